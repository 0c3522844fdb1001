import { expect, test } from 'vitest';
import type { Run } from '../../../src/verify/running/run.ts';
import { testMeant } from '../../../src/verify/verdict/set-aside.ts';

const CASES = [
  ['tests/test_a.py::Shop::test_total', 'test_total', 'failed'],
  ['tests/test_a.py::Cart::test_total', 'test_total', 'passed'],
  ['tests/test_a.py::test_tax[1]', 'test_tax', 'failed'],
  ['tests/test_a.py::test_tax[2]', 'test_tax', 'failed'],
  ['a.test.js > cart > adds an item', 'adds an item', 'failed'],
];
const run = { cases: new Map(CASES.map(([name, title, state]) => [name, { name, title, state }])) } as unknown as Run;

test.each([
  ['test_total', 0],
  ['test_total (tests.test_a.Shop.test_total)', 0],
  ['FAIL `Shop.test_total`', 0],
  ['test_tax[2]', 3],
  ['cart › adds an item', 4],
  ['Cart.test_total', undefined],
  ['test_tax', undefined],
  ['total', undefined],
  ['', undefined],
])('%j means test %s', (typed, index) => {
  expect(testMeant(typed, run)?.name).toBe(index === undefined ? undefined : CASES[index][0]);
});
