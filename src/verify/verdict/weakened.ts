// Existing tests that were removed, skipped or changed so as to pass.
import type { Caution } from '../../result.ts';
import { count, listed, shortened } from '../../text.ts';
import type { TestCase } from '../runners/runner.ts';
import { stateIn, WHOLE_COMMAND } from '../running/run.ts';
import type { Hearing } from './judgement.ts';

const MAX_DIFF_CHARS = 4000;
const CHECKING_LINE = /\b(assert|expect\b|should\b|def test|func Test|(it|test)\()|@Test|#\[test\]|\bt\.(Error|Fatal)/;
const SKIPPING_LINE =
  /\bskip(If|Unless|if|Test|f)?\b|\b(xfail|expectedFailure|xit|xdescribe)\b|\.(only|todo)\(|@(Disabled|Ignore)|#\[ignore|\.Skip/;

/** Tests that had a result before the change, and are now in this state. One that moved is not absent. */
export function testsNow(state: 'absent' | 'skipped', { before, after, moves }: Hearing): TestCase[] {
  const moved = new Set(moves.values());
  return [...before.cases.values()].filter(
    (test) => !test.isGroup && !moved.has(test) && test.state !== 'skipped' && stateIn(after, test.name) === state,
  );
}

/** Tests that nobody removed, yet which no longer run: the change ends or crashes the run before them. */
export async function lostTests(hearing: Hearing): Promise<TestCase[]> {
  const { after, changes } = hearing;
  const changed = new Set(changes.files.map(({ path }) => path));
  // Names that are made from data come and go with it, while the test that makes them still runs.
  const running = new Set([...after.cases.values()].map(({ file, title }) => `${file} ${title}`));
  const gone = testsNow('absent', hearing).filter(({ file, title }) => !running.has(`${file} ${title}`));
  if (gone.length === 0 || changes.configuration.length > 0) return [];
  const texts = new Map<string, string>();
  const paths = new Set(gone.flatMap(({ file }) => file ?? [...changed]));
  for (const path of paths) texts.set(path, await changes.text('before', path));
  const isUntouched = ({ file, title }: TestCase): boolean =>
    file
      ? !changed.has(file) && Boolean(texts.get(file)?.includes(title))
      : /^\w+$/.test(title) && ![...changed].some((path) => texts.get(path)?.includes(title));
  return gone.filter(isUntouched);
}

/** `eased` pass only in their new form; `excused` are gone, but are accounted for elsewhere. */
export async function weakenedCautions(
  hearing: Hearing,
  eased: readonly string[],
  excused: ReadonlySet<string>,
): Promise<Caution[]> {
  const { after, changes } = hearing;
  const removed = testsNow('absent', hearing).filter(({ name }) => !excused.has(name));
  const groups = [
    { tests: eased.flatMap((name) => after.cases.get(name) ?? []), what: 'changed so as to pass' },
    { tests: removed, what: 'removed' },
    { tests: testsNow('skipped', hearing), what: 'skipped or marked as an expected failure' },
  ];
  const cautions = eased.includes(WHOLE_COMMAND) ? [await easedFilesCaution(hearing)] : [];
  for (const { tests, what } of groups.filter((group) => group.tests.length > 0)) {
    const text = `${count(tests.length, 'existing test')} ${tests.length === 1 ? 'was' : 'were'} ${what}: ${listed(tests.map(({ name }) => name))}.`;
    cautions.push(caution(text, await changes.diff(filesBehind(tests, hearing))));
  }
  return cautions.length > 0 ? cautions : unseenWeakening(hearing);
}

/** For old tests that fail on the new code without any of them being named. */
async function easedFilesCaution({ changes }: Hearing): Promise<Caution> {
  const diff = await changes.diff(changes.paths);
  const edited = changes.paths.filter((path) => diff.includes(path));
  return caution(`Tests were changed so as to pass in ${listed(edited.length > 0 ? edited : changes.paths)}.`, diff);
}

function caution(text: string, diff: string): Caution {
  return { kind: 'tests-weakened', text, ...(diff && { diff: shortened(removalsFirst(diff), MAX_DIFF_CHARS) }) };
}

/** The tests' own files, and those that hold no test, such as snapshots and fixtures. */
function filesBehind(tests: readonly TestCase[], { before, after, changes, moves }: Hearing): string[] {
  const own = new Set(tests.map(({ file }) => file));
  // Git shows a rename as such only when it is given both names.
  for (const [name, former] of moves) {
    const files = [former.file, after.cases.get(name)?.file];
    if (files.some((file) => own.has(file))) for (const file of files) own.add(file);
  }
  const holdingTests = new Set([...before.cases.values(), ...after.cases.values()].map(({ file }) => file));
  return changes.paths.filter((path) => own.has(path) || !holdingTests.has(path));
}

/** A long diff keeps only the hunks that take something away, since the old assertion is in one of those. */
function removalsFirst(diff: string): string {
  if (diff.length <= MAX_DIFF_CHARS) return diff;
  const parts = diff.split(/^(?=@@ |--- )/m);
  return parts.filter((part) => /^-/m.test(part)).join('');
}

/** What no result shows: files that the command does not run, and any test when only the exit status is known. */
async function unseenWeakening({ before, after, changes }: Hearing): Promise<Caution[]> {
  const withResults = new Set([...before.cases.values()].flatMap(({ file, isGroup }) => (isGroup ? [] : file)));
  const hidesFiles = withResults.has(undefined);
  const unseen = changes.testFiles.filter(({ path, status }) => status !== 'added' && !withResults.has(path));
  const suspects = after.counts ? unseen.filter(({ status }) => status === 'deleted' && !hidesFiles) : unseen;
  const paths = [...suspects, ...(after.counts ? [] : changes.inline)].map(({ path }) => path);
  if (paths.length === 0) return [];
  const added = changes.testFiles.filter(({ status }) => status === 'added').map(({ path }) => path);
  const [diff, additions] = await Promise.all([changes.diff(paths), changes.diff(added)]);
  if (net(CHECKING_LINE, `${diff}\n${additions}`) >= 0 && net(SKIPPING_LINE, diff) <= 0) return [];
  return [caution(`Tests or assertions were removed or skipped in ${listed(paths)}.`, diff)];
}

export function addsChecks(diff: string): boolean {
  return net(CHECKING_LINE, diff) > 0;
}

/** Matching lines that a diff adds, less those that it removes. Comments do not count. */
function net(pattern: RegExp, diff: string): number {
  return diff
    .split('\n')
    .filter((line) => /^[-+](?![-+]{2} |\s*(#(?!\[)|\/\/))/.test(line) && pattern.test(line))
    .reduce((sum, line) => sum + (line.startsWith('+') ? 1 : -1), 0);
}
