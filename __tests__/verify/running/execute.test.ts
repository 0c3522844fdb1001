import { expect, test } from 'vitest';
import { execute } from '../../../src/verify/running/execute.ts';
import { describeOutcome } from '../../../src/verify/running/outcome.ts';
import { scratchFolder, writeFiles } from '../../support/project.ts';
import { sandboxFor } from '../../support/sandbox.ts';
import { verifierFor } from '../../support/verifier.ts';
import { openWorkspace } from '../../support/workspace.ts';

const CASE = 'import unittest\nclass T(unittest.TestCase):\n';
const PASSING = `${CASE}  def test_a(self): pass\n`;
const MAIN = 'unittest.main()';
const one = (key: string) => ({ passed: 0, failed: 0, skipped: 0, [key]: 1 });

/** What tests.py holds, the state and counts that have to come of it, and another command to run it with. */
const SCRIPTS: [name: string, source: string, expected: object, command?: string][] = [
  ['a plain script of asserts', 'assert 1 + 1 == 2', { state: 'passed', cases: new Map() }],
  ['a plain script that fails', 'assert 1 + 1 == 3', { state: 'failed' }],
  ['a plain script that exits by itself', 'import sys\nassert True\nsys.exit(0)', { state: 'passed' }],
  ['a plain script that the code ends', 'import quitter\nassert False', { state: 'ended-early' }],
  ['classes that nothing runs', PASSING, { state: 'no-tests' }],
  ['functions that nothing calls', 'def test_a(): assert False', { state: 'no-tests' }],
  ['an empty script', '', { state: 'no-tests' }],
  ['only skipped tests', `${CASE}  def test_a(self): self.skipTest("")\n${MAIN}`, { state: 'no-tests' }],
  ['a missing library', 'import not_installed_anywhere', { state: 'missing-dependency' }],
  ['a missing name', 'from broken import gone', { state: 'did-not-load' }],
  ['a missing program', '', { state: 'missing-dependency' }, 'not-installed-anywhere test'],
  ['failures under exit status 0', `${CASE}  def test_a(self): 1 / 0\nunittest.main(exit=False)`, { state: 'failed' }],
  [
    'a bad exit status after a pass',
    `${PASSING}unittest.main(exit=False)\nexit(3)`,
    { state: 'failed', counts: one('passed') },
  ],
  [
    'a failing subtest',
    `${CASE}  def test_a(self):\n    for n in 0, 1:\n      with self.subTest(n=n): assert n\n${MAIN}`,
    { counts: one('failed') },
  ],
  [
    'a failing setUpClass',
    `${PASSING}  @classmethod\n  def setUpClass(cls): 1 / 0\n${MAIN}`,
    { counts: one('failed') },
  ],
  [
    'an expected failure',
    `${CASE}  @unittest.expectedFailure\n  def test_a(self): 1 / 0\n${MAIN}`,
    { counts: one('skipped') },
  ],
  [
    'failfast',
    `${CASE}  def test_a(self): 1 / 0\n  def test_b(self): pass\n`,
    { counts: { passed: 1, failed: 1 } },
    'python3 -m unittest -f tests',
  ],
  [
    'the arguments, path and variables of the command',
    `import os, sys\nassert (sys.argv[1:], sys.path[0], os.environ["A"]) == (["-v"], os.path.dirname(__file__), "b c")\n${PASSING}${MAIN}`,
    { counts: one('passed') },
    'cd sub && A="b c" python3 -W error ../tests.py -v 2>&1 | cat',
  ],
  [
    'a failure that the command hides',
    `${CASE}  def test_a(self): 1 / 0\n${MAIN}`,
    { state: 'failed' },
    'python3 tests.py || true',
  ],
  ['a load error that the command hides', 'def', { state: 'did-not-load' }, 'python3 tests.py || true'],
  ['a terminal as in CI', '', { state: 'passed' }, '! env | grep TERM=dumb && [ "$CI" = true ]'],
  ['an unknown runner that ran nothing', '', { state: 'no-tests' }, 'echo "  0 passing (1ms)"'],
];

test('tells each way of not passing from a pass', async () => {
  const files = { 'quitter.py': 'raise SystemExit', 'broken.py': '', 'sub/file': '' };
  const workspace = await openWorkspace(scratchFolder(files));
  const host = {
    workspace,
    sandbox: await sandboxFor(workspace),
    deadline: Infinity,
    signal: new AbortController().signal,
  };
  for (const [name, source, expected, command = 'python3 tests.py'] of SCRIPTS) {
    writeFiles(workspace.directory, { 'tests.py': source });
    const run = await execute(host, { command, limitSeconds: () => 60 });
    expect.soft(run, `${name}\n${run.log}`).toMatchObject(expected);
  }
  const hung = await execute(host, { command: 'sleep 600', limitSeconds: () => 0.05 });
  expect(hung).toMatchObject({ state: 'timed-out', ranOutOfTime: false });
  expect(describeOutcome('sleep', hung)).toBe('`sleep` does not end within the limit of 1 second.');
  writeFiles(workspace.directory, { 'tests.py': `${CASE}  def test_spins(self):\n    while True: pass\n${MAIN}` });
  const stalled = await execute(host, { command: 'python3 tests.py', limitSeconds: () => 60, stallSeconds: 0.05 });
  expect(stalled).toMatchObject({ state: 'timed-out', log: expect.stringContaining('in test_spins') });
});

test('a dependency that is missing on both sides is untested, but code that does not load has failed', async () => {
  const { judge, verifier } = await verifierFor({
    'app.py': 'import not_installed_anywhere',
    'tests.py': `import app\n${PASSING}${MAIN}`,
  });
  expect(await verifier.baseline()).not.toHaveProperty('obstacle');
  expect(await judge({ 'app.py': 'import not_installed_anywhere #' })).toMatchObject({
    verdict: 'untested',
    reason: expect.stringMatching(/module not_installed_anywhere cannot be found.*setup-command/),
  });
  const { verdict, reason, failures } = await judge({ 'app.py': 'def' });
  expect([verdict, `${reason}${failures}`.match(/cannot import/g)?.length]).toEqual(['failed', 1]);
  expect(await judge({ 'app.py': '' })).toMatchObject({
    verdict: 'confirmed',
    rows: [{ name: 'T.test_a', without: 'did-not-load' }],
    reason: '1 test passes; without the change it cannot be imported.',
  });
});

test('an unknown runner counts by its exit status', async () => {
  const { judge } = await verifierFor({ answer: '41' }, { testCommand: 'grep -q 42 answer' });
  const evidence = await judge({ answer: '42' });
  expect([evidence.verdict, evidence.tests?.after.counts]).toEqual(['confirmed', undefined]);
  expect(await judge({ answer: '43' }, { setAside: ['grep -q 42 answer'], cutShort: true })).toMatchObject({
    verdict: 'failed',
  });
});

test('tests that run into the deadline have failed', async () => {
  const { judge } = await verifierFor({ answer: '' }, { testCommand: 'sleep 600' }, { deadline: Date.now() });
  expect(await judge({ answer: '1' })).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining('max-minutes'),
  });
});
