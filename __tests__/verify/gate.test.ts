import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { calculatorFiles } from '../support/calculator.ts';
import { writeFiles } from '../support/project.ts';
import { PYTHON_SOURCE, playScenarios, unittestModule } from '../support/scenarios.ts';
import { verifierFor } from '../support/verifier.ts';

const BUGGY = calculatorFiles({ bug: true });
const FIX = { 'pkg/calculator.py': calculatorFiles()['pkg/calculator.py'] };
const MENDED = ['CalculatorTest.test_mixed_operators', 'CalculatorTest.test_precedence'];

const suite = (tests: Record<string, string>) =>
  `import os, unittest, app\nclass T(unittest.TestCase):\n${Object.entries(tests)
    .map(([name, body]) => `    def test_${name}(self): ${body}\n`)
    .join('')}unittest.main()\n`;

/** Python for how often it has been evaluated in this sandbox, whose temporary folder outlasts a command. */
const TIMES = '(lambda file: (file.write("x"), file.tell())[1])(open(os.environ["TMPDIR"] + "/times", "a"))';

test('tells the scenarios apart under unittest', () =>
  playScenarios({
    ...PYTHON_SOURCE,
    command: 'python3 -m unittest discover -s tests',
    tests: (checks) => ({ 'tests/test_maths.py': unittestModule(checks) }),
  }));

test('a first-try fix runs the whole suite exactly twice, and judging it again runs nothing', async () => {
  const { judge, outputs, verifier } = await verifierFor(BUGGY);
  expect(verifier.gateSeconds()).toBe(0);
  expect(await judge(FIX)).toMatchObject({ verdict: 'confirmed', fixed: MENDED, cautions: [], failures: '' });
  await judge(FIX, { setAside: ['test_precedence'] });
  expect(outputs.map((output) => output.match(/Ran \d+/)?.[0])).toEqual(['Ran 10', 'Ran 2', 'Ran 10']);
  expect(verifier.gateSeconds()).toBeGreaterThan(0);
});

test('a gate that comes first runs the baseline on the old code, and leaves the new code on disk', async () => {
  const { verifier, workspace, directory } = await verifierFor(BUGGY);
  writeFiles(directory, FIX);
  expect(await verifier.gate(await workspace.snapshot())).toMatchObject({ verdict: 'confirmed', fixed: MENDED });
  expect(readFileSync(join(directory, 'pkg/calculator.py'), 'utf8')).toBe(FIX['pkg/calculator.py']);
});

test('a test that an ignored file mended confirms nothing', async () => {
  const files = { '.gitignore': 'built\n', 'app.py': '', 'tests.py': suite({ a: 'open("built").close()' }) };
  const { judge } = await verifierFor(files);
  expect(await judge({ 'app.py': '#', built: '' }, { ranCommands: true })).toMatchObject({
    verdict: 'passed',
    cautions: [{ text: expect.stringMatching(/ignored file: T.test_a/) }],
  });
});

describe('setting failures aside', () => {
  const files = {
    'app.py': 'a, b, c = 0, 0, 1\n',
    'tests.py': suite({ a: 'assert app.a', b: 'assert app.b', c: 'assert app.c' }),
  };

  test('takes an old failure, and after a limit some progress', async () => {
    const { judge } = await verifierFor(files);
    const broken = await judge({ 'app.py': 'a, b, c = 1, 0, 0\n' }, { setAside: ['test_b', 'test_c', 'test_z'] });
    expect(broken).toMatchObject({ verdict: 'failed', broken: ['T.test_c'], stillFailing: ['T.test_b'] });
    expect(broken.failures).toContain('"test_c" (did not fail before the change), "test_z" (names no single');
    expect(await judge({ 'app.py': 'a, b, c = 1, 0, 1\n' }, { cutShort: true })).toMatchObject({
      verdict: 'confirmed',
      cautions: [{ kind: 'set-aside', text: expect.stringContaining('T.test_b') }],
    });
    expect(await judge({ 'app.py': 'a, b, c = 0, 0, 2\n' }, { cutShort: true })).toMatchObject({ verdict: 'failed' });
  });

  test('hides no later step of the command', async () => {
    const { judge } = await verifierFor(files, { testCommand: 'python3 tests.py && grep -q 1 app.py' });
    const evidence = await judge({ 'app.py': 'a, b, c = 0, 0, 2\n' }, { setAside: ['test_a', 'test_b'] });
    expect(evidence).toMatchObject({ verdict: 'failed', reason: 'No test fails, but the test command does.' });
  });

  test('never makes a pass of a suite in which nothing passes', async () => {
    const { judge } = await verifierFor({ 'app.py': '', 'tests.py': suite({ a: 'assert False' }) });
    expect(await judge({ 'app.py': '#' }, { setAside: ['test_a'] })).toMatchObject({ verdict: 'untested' });
  });
});

describe('a flaky test', () => {
  test('confirms nothing', async () => {
    const { judge } = await verifierFor({ 'app.py': '', 'tests.py': suite({ a: `assert ${TIMES} > 1` }) });
    const rows = [{ name: 'T.test_a', without: 'flaky', with: 'passed' }];
    expect(await judge({ 'app.py': '#' })).toMatchObject({ verdict: 'passed', fixed: [], rows });
  });

  test('blocks nothing, and is named', async () => {
    const { judge } = await verifierFor({ 'app.py': '', 'tests.py': suite({ a: `assert ${TIMES} != 2`, b: 'pass' }) });
    const cautions = [{ kind: 'flaky', text: expect.stringContaining('T.test_a') }];
    expect(await judge({ 'app.py': '#' })).toMatchObject({ verdict: 'passed', broken: [], cautions });
  });

  test('is not one that the change makes fail after another', async () => {
    const tests = suite({ a: 'app.fresh().append(1)', b: 'assert app.fresh() == []' });
    const { judge } = await verifierFor({ 'app.py': 'def fresh(): return []', 'tests.py': tests });
    const evidence = await judge({ 'app.py': 'def fresh(items=[]): return items' });
    expect(evidence).toMatchObject({ verdict: 'failed', broken: ['T.test_b'] });
  });
});

describe('check-command', () => {
  const files = { 'app.py': '# TODO\n', 'tests.py': suite({ a: 'pass' }), 'lint.sh': '! grep TODO app.py\n' };

  test('confirms a change that mends it, but not one that eases it', async () => {
    const { judge } = await verifierFor(files, { checkCommand: 'sh lint.sh\ntrue' });
    expect(await judge({ 'app.py': '' })).toMatchObject({
      verdict: 'confirmed',
      check: { before: { state: 'failed' } },
    });
    expect(await judge({ 'app.py': '# TODO too' })).toMatchObject({
      verdict: 'failed',
      failures: expect.stringContaining('TODO too'),
    });
    expect(await judge({ 'lint.sh': 'true\n' })).toMatchObject({
      verdict: 'passed',
      cautions: [{ kind: 'test-configuration' }],
    });
  });

  test('counts when there are no tests', async () => {
    const { judge } = await verifierFor({ 'app.py': '' }, { testCommand: 'none', checkCommand: '! grep TODO app.py' });
    expect(await judge({ 'app.py': '# TODO' })).toMatchObject({ verdict: 'failed' });
    expect(await judge({ 'app.py': '#' })).toMatchObject({ verdict: 'untested', declaredNoTests: true });
  });
});

test('stop ends a run and puts the working directory back', async () => {
  const { workspace, verifier, directory } = await verifierFor({ 'app.py': 'old' }, { testCommand: 'sleep 600' });
  writeFiles(directory, { 'app.py': 'new' });
  await workspace.snapshot();
  const baseline = verifier.baseline().catch((error) => error.name);
  await expect.poll(() => readFileSync(join(directory, 'app.py'), 'utf8'), { timeout: 30_000 }).toBe('old');
  await verifier.stop();
  expect(readFileSync(join(directory, 'app.py'), 'utf8')).toBe('new');
  expect(await baseline).toBe('AbortError');
});

test('the baseline names the settings that the tests need', async () => {
  const connects =
    'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); socket.create_connection(s.getsockname())';
  const { verifier } = await verifierFor({
    'app.py': '',
    'tests.py': suite({ a: connects, b: 'os.environ["SHOP_URL"]' }),
  });
  const { obstacle, description } = await verifier.baseline();
  expect(obstacle).toMatch(/sandbox: network.*pass-env: SHOP_URL/);
  expect(description).toMatch(/FAIL T.test_a\n {2}File "tests.py", line 3, in test_a\n.*\nConnectionRefusedError/);
});

test('thousands of failures make a short description', async () => {
  const many = 'for n in range(1500): setattr(T, f"test_{n}", lambda self, n=n: self.fail(n))\nunittest.main()';
  const { verifier } = await verifierFor({
    'app.py': '',
    'tests.py': suite({ a: 'pass' }).replace('unittest.main()', many),
  });
  const { failing, description, obstacle } = await verifier.baseline();
  expect([failing.length, obstacle]).toEqual([1500, undefined]);
  expect(description).toMatch(/1 passed, 1,500 failed[\s\S]*and 1,472 more/);
  expect(description.length).toBeLessThan(3000);
});

test('a missing program and a check that already fails are told at once', async () => {
  const notices: string[] = [];
  const { verifier, judge } = await verifierFor(
    { answer: '' },
    { testCommand: 'not-installed-anywhere test', checkCommand: 'test -s answer' },
    { listener: (event) => event.kind === 'notice' && notices.push(event.text) },
  );
  await verifier.baseline();
  const lack = 'not-installed-anywhere cannot be found; install it first or in setup-command, or change test-command.';
  expect(notices).toEqual([`The tests cannot start: ${lack}`, expect.stringContaining('The check already fails')]);
  expect((await judge({ answer: '1' })).reason).toBe(`No test ran with or without the change: ${lack}`);
});

test('the model hears of both failures, and not of what passed', async () => {
  const files = { log: '  ✔ adds\nok 2 - subtracts\nnot ok 3 - divides\n' };
  const { judge } = await verifierFor(files, { testCommand: 'cat log; false', checkCommand: 'test ! -e new' });
  const { reason, failures } = await judge({ new: '' });
  expect(reason).toBe('The test command fails with the change. The check fails with the change.');
  expect(failures).toContain('exit status).\n\nnot ok 3 - divides\n');
});

test('a command that names the virtual environment finds its other programs too', async () => {
  const files = {
    '.venv/pyvenv.cfg': '',
    '.venv/bin/python': '#!/bin/sh\nown-tool\n',
    '.venv/bin/own-tool': '#!/bin/sh\n',
  };
  const stateOf = async (testCommand: string) => {
    const { directory, verifier } = await verifierFor(files, { testCommand });
    for (const name of ['python', 'own-tool']) chmodSync(join(directory, '.venv/bin', name), 0o755);
    return (await verifier.baseline()).tests?.state;
  };
  expect(await stateOf('.venv/bin/python run')).toBe('passed');
  expect(await stateOf('own-tool')).toBe('missing-dependency');
});
