import { expect, test } from 'vitest';
import { movesBetween } from '../../../src/verify/changes/moves.ts';
import { TestSources } from '../../../src/verify/source/test-sources.ts';

const runOf = (...rows: string[]) => {
  const tests = rows.map((row) => ({ name: `a.py::test_a[${row}]`, title: 'test_a', state: 'passed' }));
  return { state: 'passed', cases: new Map(tests.map((each) => [each.name, each])) } as never;
};

test('a row that is put into the middle of a table is the new one, though the rows after it are renumbered', () => {
  const moves = movesBetween(
    runOf('args0-1B', 'args1-1kB'),
    runOf('args0-1B', 'args1-1MB', 'args2-1kB'),
    new TestSources([], []),
  );
  expect([...moves].map(([name, old]) => [name, old.name])).toEqual([
    ['a.py::test_a[args2-1kB]', 'a.py::test_a[args1-1kB]'],
  ]);
});
