// Which passing tests depend on the change to the code, and which on a change to the tests.
import type { TestRow, TestState } from '../result.ts';
import {
  failingCases,
  failsTwice,
  isFailing,
  type Observation,
  type Run,
  stateIn,
  stateSeen,
  WHOLE_COMMAND,
} from './run.ts';
import type { TestCase } from './runners/runner.ts';
import type { Trials } from './trials.ts';
import { type Comparison, testsNow } from './weakened.ts';

export interface Attribution {
  /** Fail without the change, twice, and pass with it. */
  confirming: TestRow[];
  /** Pass only in their new form, or with new fixtures or configuration. */
  eased: string[];
  /** Gone under their old name, but still there under another. */
  moved: string[];
  /** What each passing test did without the change. */
  without(name: string): TestState;
  /** Time ran out before the old version of the changed tests had run. */
  isIncomplete: boolean;
}

/** `baseline` is the old code with its old tests. */
export async function attribute(trials: Trials, baseline: Observation, comparison: Comparison): Promise<Attribution> {
  const { before, after, changes } = comparison;
  const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
  const names = [...passing.map(({ name }) => name), WHOLE_COMMAND].filter((name) => stateIn(after, name) === 'passed');
  const { oldCode, oldTests } = changes.paths.length > 0 ? await crossed(trials, comparison, passing) : {};
  const [oldCodeSays, oldTestsSay] = [oldCode, oldTests].map(
    (seen) =>
      (name: string): TestState =>
        seen?.covers(name) ? stateSeen(seen, name) : 'absent',
  ) as [(name: string) => TestState, (name: string) => TestState];

  /** The run that shows what a test does without the change. */
  const witness = (name: string): Observation => {
    const [was, mixed] = [stateSeen(baseline, name), oldCodeSays(name)];
    // A neighbour that cannot import says nothing about a test that passed as it was.
    if (!oldCode || mixed === 'absent' || (mixed === 'did-not-load' && was === 'passed')) return baseline;
    return was === 'flaky' || (isFailing(was) && oldTestsSay(name) === 'passed') ? baseline : oldCode;
  };
  const isEased = (name: string): boolean => {
    const hadResult = name === WHOLE_COMMAND || before.cases.has(name) || oldTests?.first.cases.has(name);
    if (isFailing(oldTestsSay(name))) return Boolean(hadResult);
    return failsTwice(baseline, name) && oldCodeSays(name) === 'passed' && oldTestsSay(name) !== 'passed';
  };
  const eased = namedFirst(names.filter(isEased));
  const unproven = (name: string): boolean => witness(name) === baseline && isFailing(oldTestsSay(name));
  const isIncomplete = [oldCode, oldTests].some((seen) => seen?.first.ranOutOfTime);
  const confirming = isIncomplete ? [] : names.filter((name) => failsTwice(witness(name), name) && !unproven(name));
  const without = (name: string): TestState => stateSeen(witness(name), name);
  const arrivals = new Set(passing.filter(({ name }) => !before.cases.has(name)).map(({ title }) => title));
  const moved = testsNow('absent', comparison).filter(
    ({ name, title }) => arrivals.has(title) && oldTestsSay(name) === 'passed',
  );
  return {
    confirming: namedFirst(confirming).map((name) => ({ name, without: without(name), with: 'passed' })),
    eased,
    moved: moved.map(({ name }) => name),
    without,
    isIncomplete,
  };
}

/** The command as a whole is worth naming only when no test is. */
function namedFirst(names: string[]): string[] {
  return names.length > 1 ? names.filter((name) => name !== WHOLE_COMMAND) : names;
}

interface Crossed extends Observation {
  /** A runner may list the tests that were not asked for as skipped. */
  covers(name: string): boolean;
}

/** Old code with the new tests, and new code with the old tests. */
async function crossed(
  trials: Trials,
  { before, after, changes }: Comparison,
  passing: readonly TestCase[],
): Promise<{ oldCode?: Crossed; oldTests?: Crossed }> {
  const mended = passing.filter(({ name }) => isFailing(stateIn(before, name)));
  const observe = async (tree: string, inChangedFiles: TestCase[] | undefined, known?: Run): Promise<Crossed> => {
    const only = inChangedFiles && !known ? [...new Set([...inChangedFiles, ...mended])] : undefined;
    const first = known ?? (await trials.run(tree, only));
    const asked = new Set(only?.map(({ name }) => name));
    const covers = (name: string): boolean => !first.isPartial || asked.has(name) || stateIn(first, name) !== 'skipped';
    const telling = passing.filter(({ name }) => isFailing(stateIn(first, name)));
    const stillFail = new Set(failingCases(after).map(({ name }) => name));
    const failing = failingCases(first).filter(({ name }) => !stillFail.has(name));
    const isWorthRepeating = telling.length > 0 || isFailing(stateIn(first, WHOLE_COMMAND));
    const wanted = failing.length > 0 ? failing : first.isPartial ? (only ?? []) : [];
    return { ...(isWorthRepeating ? await trials.repeat(tree, first, wanted) : { first }), covers };
  };
  const isTestsOnly = changes.inline.length === 0 && changes.paths.length === changes.files.length;
  const [newOnes, oldOnes] = await Promise.all([changes.testsIn(after, 'after'), changes.testsIn(before, 'before')]);
  const oldCode = await observe(await changes.oldCodeWithNewTests(), newOnes, isTestsOnly ? after : undefined);
  // New files of tests leave every old test as it was.
  const onlyAdds = newOnes !== undefined && oldOnes?.length === 0 && mended.length === 0;
  if (onlyAdds) return { oldCode };
  const selection = newOnes && oldOnes;
  return {
    oldCode,
    oldTests: await observe(await changes.newCodeWithOldTests(), selection, isTestsOnly ? before : undefined),
  };
}
