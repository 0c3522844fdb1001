import { expect, test } from 'vitest';
import { trimLog } from '../../../src/github/request/ci-log.ts';

const stamped = (lines: string[]) => lines.map((line) => `2027-01-02T10:00:00.1234567Z ${line}`).join('\r\n');
const noise = (amount: number) => Array.from({ length: amount }, (_, index) => `test_${index} ... ok`);

test('a log is cut to the failing step, its errors and its end', () => {
  const log = stamped([
    ...['##[group]Run npm ci', '##[endgroup]', 'npm error that was harmless'],
    ...['##[group]Run pytest', 'env:', '  SOME: value', '##[endgroup]'],
    ...noise(5000),
    ...['\u001b[31mAssertionError: 20 != 17\u001b[0m', 'x'.repeat(100_000)],
    ...noise(5000),
    ...['1 failed, 10000 passed', '##[error]Process completed with exit code 1.', 'Post job cleanup.', 'git version'],
  ]);
  const text = trimLog(log, 4000);

  expect(text).toMatch(/^Run pytest\n\[… 4,997 lines cut …\]\n/);
  expect(text).toContain('\nAssertionError: 20 != 17\n');
  expect(text).toMatch(/1 failed, 10000 passed\nError: Process completed with exit code 1\.$/);
  expect(text).not.toMatch(/harmless|SOME|git version|2027/);
  expect(text.length).toBeLessThan(4000);
});

test('of many errors, the first ones are kept', () => {
  const errors = Array.from({ length: 2000 }, (_, index) => `a.ts(${index}): error TS2304`);
  const text = trimLog(stamped(errors), 2000);

  expect(text).toContain('a.ts(0)');
  expect(text).not.toContain('a.ts(1000)');
  expect(text.length).toBeLessThan(2100);
});
