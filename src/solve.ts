import { setImmediate } from 'node:timers/promises';
import { isRed } from './agent/baseline.ts';
import { conclude, titleFrom } from './agent/conclude.ts';
import { loadOffline, runEngines } from './agent/engines.ts';
import { type Job, withRun } from './agent/prepare.ts';
import { isPlainQuestion } from './agent/question.ts';
import { CANCELLED, currentTree, type Run } from './agent/run.ts';
import { messageOf } from './errors.ts';
import { checkEngines, loadEngines } from './models/chain.ts';
import type { Caution, Ending, Result, RunFacts } from './result.ts';
import type { Settings } from './settings.ts';
import { preloadVerifier } from './verify/gate.ts';

export type { Job };

/** Does one task, and leaves any change in the working directory. Throws only before anything has changed. */
export async function solve(job: Job): Promise<Result> {
  checkEngines(job.settings);
  return withRun(job, async (run, setupProblem) => {
    const { task, sandbox, baseline, budget } = run;
    const resultOf = (ending: Ending, facts?: Partial<RunFacts>): Result => {
      const seconds = (Date.now() - job.startedAt) / 1000;
      return { ...ending, cautions: [], engines: [], notes: [], isolation: sandbox.isolation, seconds, ...facts };
    };
    if (setupProblem) return resultOf({ kind: 'failed', reason: setupProblem });
    if (task.kind === 'review' && run.branchDiff.size === 0) {
      return resultOf({ kind: 'unchanged', summary: 'There are no changes to review.' });
    }
    if (task.kind !== 'ask' && !isPlainQuestion(task.request)) baseline.start();
    // Lets the tests' process start before the client and the briefing take over this thread.
    await setImmediate();
    const { ending, cutShort } = await work(run).finally(() => Promise.all([baseline.stop(), run.verifier.stop()]));
    const obstacle = baseline.result?.obstacle;
    const notes = obstacle && obstacle !== cutShort ? [obstacle] : [];
    return resultOf(ending, { cautions: cautionsOf(run, ending, cutShort), engines: budget.engines, notes });
  });
}

/** Loads every module that `solve` may import later, for a caller whose own files are about to change. */
export async function preloadSolver(settings: Settings): Promise<void> {
  await Promise.all([
    loadEngines(settings),
    preloadVerifier(),
    settings.model.some(({ kind }) => kind === 'offline') && loadOffline(),
  ]);
}

async function work(run: Run): Promise<{ ending: Ending; cutShort?: string }> {
  try {
    const exit = await runEngines(run);
    if (run.signal.aborted) return { ending: await abandon(run, CANCELLED) };
    if (exit.kind === 'ended') return { ending: exit.ending };
    return { ending: await salvage(run, exit.reason), cutShort: exit.reason };
  } catch (error) {
    return { ending: await abandon(run, run.signal.aborted ? CANCELLED : messageOf(error)) };
  }
}

/** Work that a limit or an outage ended still goes through the gate. */
async function salvage(run: Run, reason: string): Promise<Ending> {
  const { task, progress } = run;
  const title = progress.rejected?.title ?? titleFrom(task.request);
  const summary = progress.rejected?.summary ?? 'The run ended before the model had summed up its work.';
  const ending = await conclude(run, { title, summary, cutShort: true });
  run.signal.throwIfAborted();
  const isEmpty = ending.kind === 'unchanged' || (ending.kind === 'reviewed' && ending.comments.length === 0);
  return isEmpty ? { kind: 'failed', reason } : ending;
}

/** Ends without a verdict, and keeps the edits as a patch. */
async function abandon(run: Run, reason: string): Promise<Ending> {
  const { workspace } = run;
  const current = await currentTree(run).catch(() => undefined);
  const tree = current ?? workspace.snapshots.latest;
  return {
    kind: 'failed',
    reason: current ? reason : `${reason} The patch leaves out the files that took the change over its limits.`,
    change: tree === workspace.start ? undefined : await workspace.changeTo(tree),
  };
}

function cautionsOf({ task, baseline }: Run, ending: Ending, cutShort: string | undefined): Caution[] {
  const cautions = ending.kind === 'changed' ? [...ending.evidence.cautions] : [];
  if (cutShort && ending.kind !== 'failed')
    cautions.push({ kind: 'cut-short', text: `The work was cut short. ${cutShort}` });
  if (ending.kind === 'changed' && task.repairsCi && !(baseline.result && isRed(baseline.result))) {
    const text =
      'The CI failure was not reproduced: nothing failed here before the change, so no test shows that it is mended.';
    cautions.push({ kind: 'ci-not-reproduced', text });
  }
  return cautions;
}
