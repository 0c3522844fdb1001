// Tests that merely follow a refactor, and so neither confirm it nor were eased for it.
import type { TestState } from '../../result.ts';
import { formerName } from '../changes/moves.ts';
import { isFailing, type Run, stateIn, WHOLE_COMMAND } from '../running/run.ts';
import { partsOfPath } from '../source/renames.ts';
import type { Hearing } from './judgement.ts';

/** Tells whether a test's old version fails on the new code only because names changed, or a neighbour did. */
export function followerDetector(
  hearing: Hearing,
  oldTestsSay: (name: string) => TestState,
): (name: string) => boolean {
  const { changes, before, after, moves } = hearing;
  const { sources } = changes;
  if (sources.pairs.length === 0 || changes.dataPaths.length > 0) return () => false;
  // What is gone bears on no test that is left, and what is new had no old version.
  const isSettled =
    !sources.redirectsImports &&
    sources.areSame(changes.surroundings(before).filter((pair) => pair.before && pair.after));
  const { followsRefactor } = sources;
  return (name) => {
    const [test, old] = [after.cases.get(name), oldTestsSay(name)];
    if (!isSettled || stateIn(before, formerName(moves, name)) !== 'passed') return false;
    if (!isFailing(old) || !(followsRefactor || old === 'did-not-load')) return false;
    // Tests that have names answer for themselves.
    if (!test && after.counts && old === 'did-not-load') return true;
    if (!test) return !sources.addsAssertions && sources.areSame([...sources.changed]);
    const own = sources.pairOf(test, 'after');
    return !own || sources.areSame([own]);
  };
}

/** Tells whether a test fails in `run`, on the old code, for want of a file that the change adds. */
export function newFileDetector({ changes }: Hearing, run: Run): (name: string) => boolean {
  const { files, paths, sources } = changes;
  const added = files.filter(({ path, status }) => status === 'added' && !paths.includes(path)).map(({ path }) => path);
  // An exit status may stand for new tests too, and those do confirm.
  const wholeLacks = lacksOneOf(added, run.log) && !sources.addsAssertions;
  return (name) => (name === WHOLE_COMMAND ? wholeLacks : lacksOneOf(added, run.cases.get(name)?.detail ?? ''));
}

const NOT_THERE =
  /ENOENT|No such file|NoSuchFile|FileNotFound|No module named|cannot import name|Cannot find (module|package)|Failed to (resolve|load)|: not found/i;

/** Whether the output complains that one of these files, or a folder of theirs, is not there. */
function lacksOneOf(paths: readonly string[], output: string): boolean {
  const parts = new Set(paths.flatMap(partsOfPath));
  // What follows names the importer or the folder, which may well be there.
  const complaints = output
    .split('\n')
    .filter((line) => NOT_THERE.test(line))
    .map((line) => line.replace(/ (imported )?from .*/, ''));
  const lastPart = (word: string): string[] => word.slice(word.lastIndexOf('/') + 1).split('.');
  return complaints.some((line) =>
    (line.match(/[^\s'"`:,]+/g) ?? []).flatMap(lastPart).some((part) => part && parts.has(part)),
  );
}
