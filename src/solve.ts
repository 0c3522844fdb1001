import { setImmediate } from 'node:timers/promises';
import { isRed } from './agent/baseline.ts';
import { type Job, withRun } from './agent/prepare.ts';
import { isPlainQuestion } from './agent/question.ts';
import type { Run } from './agent/run.ts';
import { checkEngines, loadEngines } from './models/chain.ts';
import type { Caution, Ending, Result, RunFacts } from './result.ts';
import type { Settings } from './settings.ts';
import { preloadVerifier } from './verify/gate.ts';

export type { Job };

const loadWork = (): Promise<typeof import('./agent/work.ts')> => import('./agent/work.ts');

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
    // Lets the tests' process start before loading and the briefing take over this thread.
    await setImmediate();
    const { ending, cutShort } = await loadWork()
      .then(({ work }) => work(run))
      .finally(() => Promise.all([baseline.stop(), run.verifier.stop()]));
    const obstacle = baseline.result?.obstacle;
    const notes = obstacle && obstacle !== cutShort ? [obstacle] : [];
    return resultOf(ending, { cautions: cautionsOf(run, ending, cutShort), engines: budget.engines, notes });
  });
}

/** Loads every module that `solve` may import later, for a caller whose own files are about to change. */
export async function preloadSolver(settings: Settings): Promise<void> {
  await Promise.all([
    loadWork(),
    loadEngines(settings),
    preloadVerifier(),
    settings.model.some(({ kind }) => kind === 'offline') && import('./agent/offline/engine.ts'),
  ]);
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
