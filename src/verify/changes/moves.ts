// A test's name holds its file or class, so moving or renaming it changes the name.

import { groupBy } from '../../lists.ts';
import type { TestCase } from '../runners/runner.ts';
import { type Run, stateIn } from '../running/run.ts';
import type { TestSources } from '../source/test-sources.ts';

/** Each moved test as it was, by its new name. */
export type Moves = ReadonlyMap<string, TestCase>;

/** Pairs the tests that are gone with those that arrived under the same title or with the same text, one for one. */
export function movesBetween(before: Run, after: Run, sources: TestSources): Moves {
  const onlyIn = (run: Run, other: Run): TestCase[] =>
    [...run.cases.values()].filter(
      ({ name, state, isGroup }) => !isGroup && state !== 'skipped' && stateIn(other, name) === 'absent',
    );
  const gone = groupBy(onlyIn(before, after), (test) => sources.identitiesOf(test, 'before')[0]);
  const moves = new Map<string, TestCase>();
  for (const test of onlyIn(after, before)) {
    const former = sources
      .identitiesOf(test, 'after')
      .map((identity) => gone.get(identity))
      .find(Boolean)
      ?.shift();
    if (former) moves.set(test.name, former);
  }
  return moves;
}

export function formerName(moves: Moves, name: string): string {
  return moves.get(name)?.name ?? name;
}
