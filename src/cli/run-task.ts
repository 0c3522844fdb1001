import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../printable.ts';
import { Transcript } from '../report/transcript.ts';
import { usageLine } from '../report/usage.ts';
import type { Change, Result, RunEvent, Task } from '../result.ts';
import { refuseOversizedTask, type Settings } from '../settings.ts';
import { solve } from '../solve.ts';
import { shellWord } from '../text.ts';
import { findRoot } from '../workspace/git/repository.ts';
import { withRunFolders } from './folders.ts';
import { ProgressView } from './progress.ts';
import { outcomeOf, resultJson } from './result-json.ts';
import { resultText } from './result-view.ts';
import { untilStopped } from './signals.ts';
import { stderr, stdout } from './terminal.ts';

export interface Display {
  verbose: boolean;
  json: boolean;
}

/** Does one task in place and shows its result. */
export function runTask(task: Task, settings: Settings, display: Display): Promise<Result> {
  refuseOversizedTask(task.request);
  return withRunFolders(async (folders) => {
    const runFolder = join(
      folders.state,
      'runs',
      `${new Date().toISOString().replace(/\W/g, '').slice(0, 18)}-${process.pid}`,
    );
    const transcript = new Transcript(join(runFolder, 'transcript.jsonl'), task);
    const progress = new ProgressView(display.verbose);
    const listener = (event: RunEvent): void => {
      transcript.record(event);
      progress.show(event);
    };
    const job = { task, settings, folders, startedAt: Date.now(), listener };
    const result = await untilStopped((signal) => solve({ ...job, signal })).finally(() => progress.end());
    transcript.end(result);
    const undo = result.change && saveForUndo(result.change, join(runFolder, 'change.patch'));
    show(task, result, display, [usageLine(result), undo && `Undo: ${undo}`, `Transcript: ${transcript.path}`]);
    return result;
  });
}

export function exitStatusOf(result: Result): number {
  return outcomeOf(result) === 'failed' || result.cautions.some((caution) => caution.kind === 'cut-short') ? 1 : 0;
}

function show(task: Task, result: Result, { json }: Display, footer: (string | false | undefined)[]): void {
  const outcome = task.kind === 'review' && result.kind === 'unchanged' ? 'no-changes' : outcomeOf(result);
  const text = json ? resultJson(result, outcome) : resultText(result);
  if (text && !json) stderr.line('');
  if (text) stdout.line(text);
  if (result.kind === 'failed') stderr.line(`\n${stderr.paint('red', printable(result.reason))}`);
  stderr.line(`\n${stderr.paint('dim', printable(footer.filter(Boolean).join('\n')))}`);
}

function saveForUndo({ patch, root }: Change, file: string): string {
  writeFileSync(file, patch, { mode: 0o600 });
  const place = root === process.cwd() ? '' : ` -C ${shellWord(root)}`;
  // In a folder that an outer repository ignores, git would take the paths for that repository's and skip them.
  const scope = (findRoot(root) ?? root) === root ? '' : ' --work-tree=.';
  return `git${place}${scope} apply --reverse ${shellWord(file)}`;
}
