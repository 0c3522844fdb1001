// One task: prepare, solve, publish.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publish } from '../github/publishing/publish.ts';
import { postReview } from '../github/publishing/review.ts';
import type { Conclusion } from '../github/site.ts';
import { StatusComment } from '../github/status.ts';
import { Transcript } from '../report/transcript.ts';
import type { Result, RunEvent } from '../result.ts';
import { findSecrets } from '../secrets.ts';
import { preloadSolver, solve } from '../solve.ts';
import type { Progress } from './ending.ts';
import { logEvent } from './log.ts';
import { type Prepared, type PrepareSpec, prepare } from './prepare.ts';

export interface WorkSpec extends PrepareSpec {
  noteFile: string;
  startedAt: number;
  progress: Progress;
  /** The reaction and the status comment, which are under way. */
  greeting: Promise<unknown>;
}

export async function work(spec: WorkSpec): Promise<Conclusion> {
  // With `uses: ./`, GemPilot's own files lie in the checkout, so they are all loaded before that changes.
  const [prepared] = await Promise.all([prepare(spec), spec.greeting, preloadSolver(spec.settings)]);
  if ('outcome' in prepared) return prepared;
  spec.signal.throwIfAborted();
  const result = await prepared.stage.use((directory) => solveAndKeep(spec, prepared, directory));
  if (result.kind !== 'failed') spec.signal.throwIfAborted();
  replyUnasked(spec, prepared, result);
  return deliver(spec, prepared, result);
}

/** Saves the transcript and the patch before anything else can fail. */
async function solveAndKeep(spec: WorkSpec, { task, notes }: Prepared, workingDirectory: string): Promise<Result> {
  const { folders, startedAt, signal, progress } = spec;
  const transcript = new Transcript(join(folders.state, 'transcript.jsonl'), task);
  progress.transcript = transcript;
  const listener = (event: RunEvent): void => {
    transcript.record(event);
    logEvent(event);
    if (event.kind === 'step') progress.status?.show(event.text);
  };
  const result = await solve({
    task,
    settings: { ...spec.settings, workingDirectory },
    folders,
    startedAt,
    signal,
    listener,
  });
  result.notes.push(...notes);
  progress.result = result;
  const patch = result.change?.patch;
  // A redacted patch would write the marker over real values.
  if (patch && findSecrets(patch.toString()).length > 0) {
    result.notes.push('The patch was not saved as a file, since it holds what looks like a secret.');
  } else if (patch) {
    progress.patchPath = join(folders.state, 'change.patch');
    writeFileSync(progress.patchPath, patch);
  }
  transcript.end(result);
  return result;
}

/** Work that nobody waits for has no status comment, but a change or an answer is told on its pull request. */
function replyUnasked({ progress, site, trigger, noteFile }: WorkSpec, { plan, task }: Prepared, result: Result): void {
  if (progress.status || !plan.pull || !(result.kind === 'changed' || task.kind === 'ask')) return;
  const place = { number: plan.pull.number, isPull: true, since: trigger.time };
  progress.status = new StatusComment(site.api, place, noteFile, site.runUrl);
}

async function deliver(spec: WorkSpec, prepared: Prepared, result: Result): Promise<Conclusion> {
  const { site, trigger, settings, progress } = spec;
  const { plan, task, stage, prefix, defaultBranch } = prepared;
  const { git } = stage;
  if (result.kind === 'failed')
    return { outcome: 'failed', text: 'Nothing was published. Run GemPilot again to retry.' };
  if (result.kind === 'changed' && result.evidence.verdict === 'failed') {
    return {
      outcome: 'failed',
      text: 'Nothing was pushed. Apply the patch and finish it, or try again with more detail.',
    };
  }
  if (result.kind === 'changed' && task.kind === 'fix') {
    progress.status?.show('Publishing the change');
    return publish({ site, git, result, parent: plan.commit, prefix, trigger, plan, settings, defaultBranch });
  }
  if (result.kind === 'reviewed' && plan.pull) {
    const history = { earlier: prepared.earlierReviews, asked: trigger.source === 'person' };
    return postReview({ site, git, result, pull: plan.pull, commit: plan.commit, prefix, ...history });
  }
  return task.kind === 'ask'
    ? { outcome: 'answered', text: '' }
    : { outcome: 'no-changes', text: 'Nothing was changed.' };
}
