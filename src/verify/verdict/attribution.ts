// Which passing tests depend on the change to the code, and which on a change to the tests.
import type { TestRow, TestState } from '../../result.ts';
import { formerName } from '../changes/moves.ts';
import type { TestCase } from '../runners/runner.ts';
import {
  failingCases,
  failsTwice,
  isFailing,
  namesOf,
  type Observation,
  stateIn,
  stateSeen,
  WHOLE_COMMAND,
} from '../running/run.ts';
import type { GateOptions } from '../verifier.ts';
import { followerDetector, newFileDetector } from './following.ts';
import type { Hearing } from './judgement.ts';

export interface Attribution {
  /** Fail without the change, twice, and pass with it. */
  confirming: TestRow[];
  /** Pass only in their new form, or with new fixtures or configuration. */
  eased: string[];
  /** Would confirm, but by now pass on the old code as well. */
  mendedOutside: string[];
  /** What each passing test did without the change. */
  without(name: string): TestState;
  /** Time ran out before the old version of the changed tests had run. */
  isIncomplete: boolean;
}

/** `baseline` is the old code with its old tests. */
export async function attribute(hearing: Hearing, baseline: Observation, options: GateOptions): Promise<Attribution> {
  const { before, after, changes, moves } = hearing;
  const former = (name: string): string => formerName(moves, name);
  const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
  const names = [...namesOf(passing), WHOLE_COMMAND].filter((name) => stateIn(after, name) === 'passed');
  const { oldCode, oldTests } = changes.paths.length > 0 ? await crossed(hearing, passing) : {};
  const oldCodeSays = (name: string): TestState => oldCode?.stateOf(name) ?? 'absent';
  const oldTestsSay = (name: string): TestState => oldTests?.stateOf(former(name)) ?? 'absent';
  const lacksNewFile = oldCode && newFileDetector(hearing, oldCode.first);
  const isOnlyRenamed = moves.size > 0 && (await changes.diff(changes.paths)) === '';
  const follows = followerDetector(hearing, oldTestsSay);

  /** The run that shows what a test does without the change. */
  const witness = (name: string): Observation => {
    const [was, mixed] = [stateSeen(baseline, former(name)), oldCodeSays(name)];
    if (!oldCode || mixed === 'absent') return baseline;
    // A test that passed as it was proves nothing by a neighbour's import, or by following code to a new file or name.
    if (was === 'passed' && (mixed === 'did-not-load' || lacksNewFile?.(name) || follows(name))) return baseline;
    return was === 'flaky' || (isFailing(was) && oldTestsSay(name) === 'passed') ? baseline : oldCode;
  };
  const witnessed = (name: string): [Observation, string] =>
    witness(name) === baseline ? [baseline, former(name)] : [witness(name), name];
  const isEased = (name: string): boolean => {
    // Tests that moved along with their code cannot load where they were.
    if ((isOnlyRenamed && oldTestsSay(name) === 'did-not-load') || follows(name)) return false;
    const hadResult = name === WHOLE_COMMAND || before.cases.has(former(name)) || oldTests?.first.cases.has(name);
    if (isFailing(oldTestsSay(name))) return Boolean(hadResult);
    return failsTwice(baseline, former(name)) && oldCodeSays(name) === 'passed' && oldTestsSay(name) !== 'passed';
  };
  const unproven = (name: string): boolean => witness(name) === baseline && isFailing(oldTestsSay(name));
  const isIncomplete = [oldCode, oldTests].some((seen) => seen?.first.ranOutOfTime);
  const proven = isIncomplete
    ? []
    : namedFirst(names.filter((name) => failsTwice(...witnessed(name)) && !unproven(name)));
  const dated = options.ranCommands ? proven.filter((name) => witness(name) === baseline) : [];
  const mendedOutside = await passingByNow(hearing, dated);
  const without = (name: string): TestState => (mendedOutside.has(name) ? 'passed' : stateSeen(...witnessed(name)));
  const confirming = proven.filter((name) => !mendedOutside.has(name));
  return {
    confirming: confirming.map((name) => ({ name, without: without(name), with: 'passed' })),
    eased: namedFirst(withoutBystanders(names.filter(isEased), hearing, oldTestsSay)),
    mendedOutside: [...mendedOutside],
    without,
    isIncomplete,
  };
}

/** Old tests that no longer compile take their untouched neighbours with them. */
function withoutBystanders(
  eased: string[],
  { changes, after }: Hearing,
  oldTestsSay: (name: string) => TestState,
): string[] {
  const isChanged = (test: TestCase | undefined): boolean =>
    test !== undefined && changes.sources.kindOf(test) === 'changed';
  const own = eased.filter((name) => oldTestsSay(name) !== 'did-not-load' || isChanged(after.cases.get(name)));
  return own.some((name) => name !== WHOLE_COMMAND) ? own : eased;
}

/** The baseline ran before the model's commands, which can alter files that no change holds. */
async function passingByNow(
  { trials, oldTree, newTree, after, moves }: Hearing,
  names: readonly string[],
): Promise<Set<string>> {
  if (names.length === 0) return new Set();
  const only = names.flatMap((name) => moves.get(name) ?? after.cases.get(name) ?? []);
  const run = await trials.run(oldTree, only, `beside ${newTree}`);
  return new Set(names.filter((name) => stateIn(run, formerName(moves, name)) === 'passed'));
}

/** The command as a whole is worth naming only when no test is. */
function namedFirst(names: string[]): string[] {
  return names.length > 1 ? names.filter((name) => name !== WHOLE_COMMAND) : names;
}

interface Crossed extends Observation {
  stateOf(name: string): TestState;
}

/** Old code with the new tests, and new code with the old tests. */
async function crossed(
  hearing: Hearing,
  passing: readonly TestCase[],
): Promise<{ oldCode?: Crossed; oldTests?: Crossed }> {
  const { before, after, changes } = hearing;
  const mended = passing.filter(({ name }) => isFailing(stateIn(before, name)));
  const [newOnes, oldOnes] = await Promise.all([changes.testsIn(after, 'after'), changes.testsIn(before, 'before')]);
  // A file that did not change gains tests too, when it inherits them.
  const gained = passing.filter(({ name }) => stateIn(before, name) === 'absent');
  const asked = newOnes && [...new Set([...newOnes, ...gained, ...mended])];
  const oldCode = await observe(hearing, await changes.oldCodeWithNewTests(), asked);
  const only = newOnes && oldOnes && [...oldOnes, ...mended];
  // New files of tests leave every old test as it was.
  if (only?.length === 0) return { oldCode };
  return { oldCode, oldTests: await observe(hearing, await changes.newCodeWithOldTests(), only) };
}

async function observe(hearing: Hearing, tree: string, only: readonly TestCase[] | undefined): Promise<Crossed> {
  const { trials, after, oldTree, newTree } = hearing;
  // Where only tests changed, the pairings are the two trees that have run already.
  const first = await trials.run(tree, tree === oldTree || tree === newTree ? undefined : only);
  const failing = failingCases(first).filter(({ name }) => !isFailing(stateIn(after, name)));
  const asked = first.isPartial ? (only ?? []) : [];
  const isTelling = failing.length > 0 || isFailing(stateIn(first, WHOLE_COMMAND));
  const seen = isTelling ? await trials.repeat(tree, first, failing.length > 0 ? failing : asked) : { first };
  const names = new Set([...namesOf(asked), WHOLE_COMMAND]);
  // A runner may list the tests that were not asked for as skipped, and a build that fails takes them all with it.
  const covers = (name: string): boolean =>
    !first.isPartial || names.has(name) || ['passed', 'failed'].includes(stateIn(first, name));
  return { ...seen, stateOf: (name) => (covers(name) ? stateSeen(seen, name) : 'absent') };
}
