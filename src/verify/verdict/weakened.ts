// Existing tests that were removed, skipped, loosened or changed so as to pass.
import { groupBy } from '../../lists.ts';
import type { Caution } from '../../result.ts';
import { count, listed, shortened } from '../../text.ts';
import type { TestChanges } from '../changes/test-changes.ts';
import type { TestCase } from '../runners/runner.ts';
import { namesOf, type Run, WHOLE_COMMAND } from '../running/run.ts';
import { assertionsIn } from '../source/assertions.ts';
import type { Block } from '../source/outline.ts';
import type { Pair } from '../source/pairs.ts';
import { skeletonOf } from '../source/statements.ts';
import type { Hearing } from './judgement.ts';
import { testsNow } from './lost.ts';

const MAX_DIFF_CHARS = 4000;
const SKIP =
  /(@|\b(it|test|describe|suite|context|t|self|this|pytest|mark|unittest) \.) ([sS]kip\w*|xfail|expectedFailure|only|todo|Disabled|Ignore)\b|^x(it|test|describe)\b|# \[ ignore|\bskip : true/;
const ONLY = /^(it|test|describe) \. only\b/;

/** `eased` pass only in their new form; `excused` are gone, but are accounted for elsewhere. */
export async function weakenedCautions(
  hearing: Hearing,
  eased: readonly string[],
  excused: ReadonlySet<string>,
): Promise<Caution[]> {
  const { after, changes } = hearing;
  const cautions = eased.includes(WHOLE_COMMAND) ? [await easedFilesCaution(changes)] : [];
  if (cautions.length > 0 && !after.counts) return cautions;
  const removed = testsNow('absent', hearing).filter(({ name }) => !excused.has(name));
  const groups = [
    { tests: eased.flatMap((name) => after.cases.get(name) ?? []), side: 'after', what: 'changed so as to pass' },
    { tests: removed, side: 'before', what: 'removed' },
    { tests: testsNow('skipped', hearing), side: 'before', what: 'skipped or marked as an expected failure' },
  ] as const;
  const told = new Set<Pair>();
  for (const { tests, side, what } of groups.filter((group) => group.tests.length > 0)) {
    const pairs = tests.map((test) => changes.sources.pairOf(test, side));
    const shown = pairsBehind(pairs, hearing);
    const usesData = side === 'after' || shown.length === 0;
    const text = `${count(tests.length, 'existing test')} ${tests.length === 1 ? 'was' : 'were'} ${what}: ${listed(namesOf(tests))}.`;
    const data = usesData ? removalsFirst(await changes.diff(changes.dataPaths)) : '';
    cautions.push(caution(text, (await changes.sources.diff(shown)) + data));
    for (const pair of shown) told.add(pair);
  }
  return [...cautions, ...(await unseenWeakening(changes, hearing.before, told))];
}

/** The tests' own text. Where that has not changed, the helpers, fixtures and imports around it. */
function pairsBehind(pairs: readonly (Pair | undefined)[], { changes, before }: Hearing): Pair[] {
  const own = [...changes.sources.changed].filter((pair) => pairs.includes(pair));
  const isExplained = pairs.every((pair) => pair && changes.sources.changed.has(pair));
  return isExplained ? own : [...own, ...changes.surroundings(before)];
}

/** For old tests that fail on the new code without any of them being named. */
async function easedFilesCaution(changes: TestChanges): Promise<Caution> {
  const diff = await changes.diff(changes.paths);
  const edited = changes.paths.filter((path) => diff.includes(path));
  const text = `Tests were changed so as to pass in ${listed(edited.length > 0 ? edited : changes.paths)}.`;
  return caution(text, removalsFirst(diff));
}

function caution(text: string, diff: string): Caution {
  return { kind: 'tests-weakened', text, ...(diff && { diff: shortened(diff, MAX_DIFF_CHARS) }) };
}

/** Keeps only the hunks that take something away, if there are any, since the old assertion is in one of those. */
function removalsFirst(diff: string): string {
  const files = diff.split(/^(?=--- .*\n\+\+\+ )/m).map((file) => file.split(/^(?=@@ )/m));
  const kept = files.map(([header, ...hunks]) => [header, ...hunks.filter((hunk) => /^-/m.test(hunk))]);
  return kept.flatMap((parts) => (parts.length > 1 ? parts : [])).join('') || diff;
}

/**
 * What only the text shows: a looser assertion whose old form still passes, and the loss of a test that had no result,
 * since it was not run or only the exit status is known. `told` have their caution already.
 */
export async function unseenWeakening(
  { sources }: TestChanges,
  before?: Run,
  told: ReadonlySet<Pair> = new Set(),
): Promise<Caution[]> {
  if (sources.changed.size === 0) return [];
  const results = groupBy(before?.cases.values() ?? [], (test) => sources.pairOf(test, 'before'));
  const nameOf = (pair: Pair): string => nameIn(pair, results.get(pair) ?? []);
  const unseen = [...sources.changed].filter((pair) => (pair.before ? !results.has(pair) : !before?.counts));
  const groups = [
    { pairs: sources.loosened(), what: 'Assertions were loosened or removed in' },
    { pairs: unseen.filter((pair) => isRemoved(pair) || isSkipped(pair)), what: 'Tests were removed or skipped in' },
  ];
  const cautions: Caution[] = [];
  for (const { pairs, what } of groups) {
    const untold = pairs.filter((pair) => !told.has(pair));
    const text = `${what} ${listed([...new Set(untold.map(nameOf))])}.`;
    if (untold.length > 0) cautions.push(caution(text, await sources.diff(untold)));
  }
  return cautions;
}

function nameIn({ before, after = before }: Pair, [test, ...others]: readonly TestCase[]): string {
  const isNamed = test && others.length === 0 && before?.title === after?.title;
  return isNamed ? test.name : `${after?.path}${after?.title ? ` (${after.title})` : ''}`;
}

function isRemoved({ before, after }: Pair): boolean {
  return (
    !after && before !== undefined && (before.isTest || (!before.title && assertionsIn(before.statements).size > 0))
  );
}

/** A new test may be skipped itself, but `only` on it skips the others. */
function isSkipped({ before, after }: Pair): boolean {
  const mark = before ? SKIP : ONLY;
  const skips = (block?: Block): number =>
    block?.statements.filter(({ tokens }) => mark.test(skeletonOf(tokens))).length ?? 0;
  return skips(after) > skips(before);
}
