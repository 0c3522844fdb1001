// Tests that had a result before the change, and have none with it.
import type { TestCase } from '../runners/runner.ts';
import { stateIn } from '../running/run.ts';
import type { Hearing } from './judgement.ts';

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
