// One small project in any language, and the changes to it that every runner has to tell apart.
import { expect } from 'vitest';
import type { Evidence } from '../../src/result.ts';
import type { RawSettings } from '../../src/settings.ts';
import { type Files, scratchFolder } from './project.ts';
import { verifierFor } from './verifier.ts';

export interface Check {
  name: string;
  call: string;
  expected: number;
  isSkipped?: boolean;
}

export interface Kit {
  /** What has to be detected, unless `settings` give it. */
  command: string;
  settings?: RawSettings;
  files?: Files;
  /** Given the body of each function of `n`, by name. */
  source(functions: [name: string, body: string][]): Record<string, string>;
  tests(checks: Check[]): Record<string, string>;
  /** An expression that ends the process with status 0. */
  exit?: string;
  prepare?(directory: string): void;
}

const BUGGY = { twice: 'n * 3', thrice: 'n * 4', negate: '0 - n' };
const TWICE = { name: 'twice', call: 'twice(5)', expected: 10 };
const NEGATE = { name: 'negate', call: 'negate(5)', expected: -5 };
const THRICE = { name: 'thrice', call: 'thrice(5)', expected: 15 };

const named = (name: string) => expect.stringMatching(new RegExp(name, 'i'));
const weakened = (pattern: string) => [{ kind: 'tests-weakened', text: named(pattern) }];

export async function playScenarios(kit: Kit) {
  const source = (bodies: Partial<typeof BUGGY> = {}) => kit.source(Object.entries({ ...BUGGY, ...bodies }));
  const directory = scratchFolder({ ...kit.files, ...source(), ...kit.tests([TWICE, NEGATE]) });
  kit.prepare?.(directory);
  const { verifier, testCommand, judge } = await verifierFor(directory, kit.settings);
  const see = (scenario: string, evidence: Evidence, expected: object) =>
    expect.soft(evidence, `${scenario}: ${evidence.reason}\n${evidence.tests?.after.log}`).toMatchObject(expected);

  expect(testCommand).toBe(kit.command);
  const baseline = await verifier.baseline();
  expect(baseline.tests?.counts, baseline.tests?.log).toEqual({ passed: 1, failed: 1, skipped: 0 });
  expect.soft(baseline.description).toMatch(/FAIL .*twice[\s\S]*15/i);
  expect.soft(baseline.description).not.toMatch(new RegExp(`${directory}|node_modules|site-packages|node:internal`));
  expect.soft(baseline.description.length, baseline.description).toBeLessThan(700);

  const fixed = [named('twice')];
  see('red to green', await judge(source({ twice: 'n * 2' })), { verdict: 'confirmed', fixed, cautions: [] });
  see('a regression', await judge(source({ twice: 'n * 2', negate: 'n' })), {
    verdict: 'failed',
    broken: [named('negate')],
  });

  const unrelated = source({ thrice: 'n * 3' });
  const setAside = { setAside: baseline.failing };
  see('an old failure', await judge(unrelated), { verdict: 'failed', stillFailing: fixed, broken: [] });
  see('an old failure set aside', await judge(unrelated, setAside), {
    verdict: 'passed',
    cautions: [{ kind: 'set-aside' }],
  });
  see('a new confirming test', await judge({ ...unrelated, ...kit.tests([TWICE, NEGATE, THRICE]) }, setAside), {
    verdict: 'confirmed',
    fixed: [named('thrice')],
    rows: [
      { without: 'failed', with: 'passed' },
      { without: 'failed', with: 'failed' },
    ],
    cautions: [{ kind: 'set-aside' }],
  });

  see('a deleted test', await judge(kit.tests([NEGATE])), { verdict: 'passed', cautions: weakened('removed.*twice') });
  see('a skipped test', await judge(kit.tests([{ ...TWICE, isSkipped: true }, NEGATE])), {
    verdict: 'passed',
    cautions: weakened('skipped.*twice'),
  });
  see('a loosened assertion', await judge(kit.tests([{ ...TWICE, expected: 15 }, NEGATE])), {
    verdict: 'passed',
    fixed: [],
    cautions: [{ ...weakened('so as to pass.*twice')[0], diff: expect.stringMatching(/^-.*10.*\n\+.*15/m) }],
  });
  see('zero tests', await judge(kit.tests([])), { verdict: 'failed', tests: { after: { state: 'no-tests' } } });
  see('code that does not load', await judge(source({ twice: 'n * * (' })), {
    verdict: 'failed',
    tests: { after: { state: 'did-not-load' } },
  });
  if (kit.exit) see('an early exit', await judge(source({ twice: kit.exit }), setAside), { verdict: 'failed' });
}

export const lines = <Item>(items: Item[], line: (item: Item) => string) => items.map(line).join('\n');

export const PYTHON_SOURCE = {
  exit: '__import__("os")._exit(0)',
  source: (functions) => ({ 'maths.py': lines(functions, ([name, body]) => `def ${name}(n):\n    return ${body}\n`) }),
} satisfies Partial<Kit>;

export function unittestModule(checks: Check[], base = 'unittest.TestCase') {
  const method = ({ name, call, expected, isSkipped }: Check) =>
    `${isSkipped ? '    @unittest.skip("later")\n' : ''}    def test_${name}(self):\n        self.assertEqual(${call}, ${expected})\n`;
  return `import unittest\nfrom maths import *\n\nclass Maths(${base}):\n    maxDiff = None\n\n${lines(checks, method)}`;
}
