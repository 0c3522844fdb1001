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
import { solve } from '../solve.ts';
import { logEvent } from './log.ts';
import type { SoFar } from './page.ts';
import { type Prepared, type PrepareSpec, prepare } from './prepare.ts';

export interface WorkSpec extends PrepareSpec {
  noteFile: string;
  startedAt: number;
  soFar: SoFar;
  /** The reaction and the status comment, which are under way. */
  greeting: Promise<unknown>;
}

export async function work(spec: WorkSpec): Promise<Conclusion> {
  const [prepared] = await Promise.all([prepare(spec), spec.greeting]);
  if ('outcome' in prepared) return prepared;
  spec.signal.throwIfAborted();
  const { leave } = prepared.stage;
  const solving = solveAndKeep(spec, prepared);
  // Publishing reads only git's objects, so the checkout is put back meanwhile.
  const leaving = solving.then(leave, leave);
  try {
    const result = await solving;
    if (result.kind !== 'failed') spec.signal.throwIfAborted();
    replyUnasked(spec, prepared, result);
    return await deliver(spec, prepared, result);
  } finally {
    await leaving;
  }
}

/** Saves the transcript and the patch before anything else can fail. */
async function solveAndKeep(spec: WorkSpec, { task, stage, notes }: Prepared): Promise<Result> {
  const entered = await stage.enter();
  const { folders, startedAt, signal, soFar } = spec;
  const transcript = new Transcript(join(folders.state, 'transcript.jsonl'), task);
  soFar.transcript = transcript;
  const listener = (event: RunEvent): void => {
    transcript.record(event);
    logEvent(event);
    if (event.kind === 'step') soFar.status?.show(event.text);
  };
  const result = await solve({
    task,
    settings: { ...spec.settings, workingDirectory: entered.directory },
    folders,
    startedAt,
    signal,
    listener,
  });
  result.notes.push(...notes, ...entered.notes);
  soFar.result = result;
  const patch = result.change?.patch;
  // A redacted patch would write the marker over real values.
  if (patch && findSecrets(patch.toString()).length > 0) {
    result.notes.push('The patch was not saved as a file, since it holds what looks like a secret.');
  } else if (patch) {
    soFar.patchPath = join(folders.state, 'change.patch');
    writeFileSync(soFar.patchPath, patch);
  }
  transcript.end(result);
  return result;
}

/** Work that nobody waits for has no status comment, but a change or an answer is told on its pull request. */
function replyUnasked({ soFar, site, trigger, noteFile }: WorkSpec, { plan, task }: Prepared, result: Result): void {
  if (soFar.status || !plan.pull || !(result.kind === 'changed' || task.kind === 'ask')) return;
  const place = { number: plan.pull.number, isPull: true, since: trigger.time };
  soFar.status = new StatusComment(site.api, place, noteFile, site.runUrl);
}

async function deliver(spec: WorkSpec, prepared: Prepared, result: Result): Promise<Conclusion> {
  const { site, trigger, settings, soFar } = spec;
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
    soFar.status?.show('Publishing the change');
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
