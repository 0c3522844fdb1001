// A test's name holds its file or class, so moving or renaming it changes the name.

import { groupBy } from '../../lists.ts';
import type { TestCase } from '../runners/runner.ts';
import { type Run, stateIn } from '../running/run.ts';
import type { TestSources } from '../source/test-sources.ts';

/** Each moved test as it was, by its new name. */
export type Moves = ReadonlyMap<string, TestCase>;

/** pytest numbers a table's rows, as in `test_a[args7-1B]`, so a new row renames those after it. */
const ROW_NUMBER = /(?<=[[-][A-Za-z_]\w*?)\d+(?=[-\]])/g;

/** Pairs the tests that are gone with those that arrived under the same title or with the same text, one for one. */
export function movesBetween(before: Run, after: Run, sources: TestSources): Moves {
  const onlyIn = (run: Run, other: Run): TestCase[] =>
    [...run.cases.values()].filter(
      ({ name, state, isGroup }) => !isGroup && state !== 'skipped' && stateIn(other, name) === 'absent',
    );
  const gone = new Set(onlyIn(before, after));
  const arrived = onlyIn(after, before);
  const moves = new Map<string, TestCase>();
  const pairBy = (identitiesOf: (test: TestCase, side: 'before' | 'after') => unknown[]): void => {
    const byIdentity = groupBy(gone, (test) => identitiesOf(test, 'before')[0]);
    for (const test of arrived.filter(({ name }) => !moves.has(name))) {
      const former = identitiesOf(test, 'after')
        .map((identity) => byIdentity.get(identity))
        .find(Boolean)
        ?.shift();
      if (former && gone.delete(former)) moves.set(test.name, former);
    }
  };
  pairBy(({ name }) => [name.replace(ROW_NUMBER, '')]);
  pairBy((test, side) => sources.identitiesOf(test, side));
  return moves;
}

export function formerName(moves: Moves, name: string): string {
  return moves.get(name)?.name ?? name;
}
