import { isFailure, type Job, LINES_PER_FILE, LOADING, type Step } from './protocol.ts';
import type { Worker } from './worker.ts';

export const PROFILE_LIMITS = { testSeconds: 1, loadSeconds: 8 };
const SLOW_TEST_SECONDS = 0.15;
const PATIENT_SECONDS = 5;

export interface Statement {
  key: number;
  file: number;
  line: number;
  lastLine: number;
  /** Empty at module and class level. */
  functionName: string;
  /** The steps that reach it, in the suite's order. */
  steps: Step[];
}

/** What the unedited tests do. */
export interface Profile {
  loading: Step;
  tests: Step[];
  /** The steps that show the fault: failing tests, or else `loading`. */
  failing: Step[];
  statements: Map<number, Statement>;
}

export async function takeProfile(worker: Worker): Promise<Profile> {
  const [loading = { name: LOADING, outcome: 'failed' }, ...tests] = await runEverything(worker);
  const statements = new Map<number, Statement>();
  for (const step of [loading, ...tests]) {
    for (const [key, lastLine, functionName] of step.statements ?? []) {
      const place = { file: Math.floor(key / LINES_PER_FILE), line: key % LINES_PER_FILE, lastLine };
      if (!statements.has(key)) statements.set(key, { key, ...place, functionName, steps: [] });
    }
    // A test that took its process down left no record, so it may have been anywhere.
    for (const key of step.reached ?? statements.keys()) statements.get(key)?.steps.push(step);
  }
  return { loading, tests, statements, failing: isFailure(loading) ? [loading] : await failingAmong(tests, worker) };
}

/** Goes on after a test that takes its process down. */
async function runEverything(worker: Worker): Promise<Step[]> {
  const job: Job = { purpose: 'profile', ...PROFILE_LIMITS };
  let { steps, complete } = await worker.run(job);
  while (!complete && steps.length > 1) {
    const rest = await worker.run({ ...job, skip: steps.length - 1, testSeconds: job.testSeconds / 3 });
    steps = steps.concat(rest.steps.slice(1));
    complete = rest.complete || rest.steps.length < 2;
  }
  return steps;
}

/** A test that ran out of time may only be slow, so it counts as failing when nothing else does. */
async function failingAmong(tests: Step[], worker: Worker): Promise<Step[]> {
  const failed = tests.filter((test) => test.outcome === 'failed');
  if (failed.length > 0) return failed;
  const overdue = tests.filter(isFailure);
  const hasSlowTests = tests.some((test) => test.outcome === 'passed' && (test.seconds ?? 0) > SLOW_TEST_SECONDS);
  if (!hasSlowTests && overdue.length > 1) return overdue;
  for (const [index, test] of overdue.entries()) {
    const limit = hasSlowTests ? PATIENT_SECONDS : 2 * PROFILE_LIMITS.testSeconds;
    const { steps } = await worker.run({ purpose: 'try', ...PROFILE_LIMITS, tests: [[test.name, limit]] });
    if (steps.at(-1)?.outcome === 'failed') return [Object.assign(test, { ...steps.at(-1), reached: test.reached })];
    if (steps.some(isFailure)) return overdue.slice(index);
  }
  return [];
}
