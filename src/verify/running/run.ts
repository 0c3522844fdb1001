import type { RunSummary, TestState } from '../../result.ts';
import type { TestCase } from '../runners/runner.ts';

/** Stands for the command itself among the names of tests: it fails when no named test explains a failure. */
export const WHOLE_COMMAND = '';

export interface Run extends RunSummary {
  cases: ReadonlyMap<string, TestCase>;
  /** The command fails for some other reason than its failing tests. */
  failsOtherwise: boolean;
  /** Only some tests were asked for. */
  isPartial: boolean;
  /** `max-minutes` ended it, which says nothing about the code. */
  ranOutOfTime: boolean;
  /** The time limit that ended it, if one did. */
  limitSeconds?: number | undefined;
  /** The tests that were under way when it stopped, where the runner tells. */
  running: string[];
  /** A script hides what a failing test keeps from running. */
  mayHideSteps: boolean;
}

/** A tree's run, and a second one of what failed in it. */
export interface Observation {
  first: Run;
  second?: Run | undefined;
}

export function isFailing(state: TestState): boolean {
  return state === 'failed' || state === 'did-not-load';
}

export function namesOf(tests: readonly { name: string }[]): string[] {
  return tests.map(({ name }) => name);
}

export function failingCases(run: Run): TestCase[] {
  return [...run.cases.values()].filter(({ state }) => isFailing(state));
}

/** Whether at least one test came to a result. */
export function ranTests({ state, counts, cases }: Run): boolean {
  if (!counts) return state === 'passed' || state === 'failed';
  return [...cases.values()].some((test) => test.state === 'passed' || test.state === 'failed');
}

export function stateIn(run: Run, name: string): TestState {
  if (name === WHOLE_COMMAND) return commandState(run);
  const test = run.cases.get(name) ?? groupOf(run, name);
  if (test) return test.state;
  const nothingLoaded = run.state === 'did-not-load' || run.state === 'missing-dependency';
  return nothingLoaded && run.cases.size === 0 ? 'did-not-load' : 'absent';
}

/** `flaky` for a test that failed and then passed. */
export function stateSeen({ first, second }: Observation, name: string): TestState {
  const state = stateIn(first, name);
  return isFailing(state) && second && stateIn(second, name) === 'passed' ? 'flaky' : state;
}

export function failsTwice({ first, second }: Observation, name: string): boolean {
  return second !== undefined && isFailing(stateIn(first, name)) && isFailing(stateIn(second, name));
}

export function summaryOf({ state, counts, seconds, log }: Run): RunSummary {
  return { state, ...(counts && { counts }), seconds, log };
}

/** The file or package that stands for a test because it did not load or was skipped whole. */
function groupOf({ cases }: Run, name: string): TestCase | undefined {
  for (const { index } of name.matchAll(/[.: ]/g)) {
    const group = cases.get(name.slice(0, index));
    if (group?.isGroup) return group;
  }
  return undefined;
}

function commandState({ state, cases, failsOtherwise, isPartial, ranOutOfTime }: Run): TestState {
  if (ranOutOfTime || state === 'no-tests') return 'absent';
  if (state === 'did-not-load' || state === 'missing-dependency') return 'did-not-load';
  if (state === 'timed-out' || state === 'ended-early') return 'failed';
  if (!failsOtherwise) return 'passed';
  // A few tests alone miss a coverage threshold, for one.
  return isPartial && cases.size > 0 ? 'absent' : 'failed';
}
