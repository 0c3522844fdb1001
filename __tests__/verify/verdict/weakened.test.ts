import { expect, test } from 'vitest';
import { verifierFor } from '../../support/verifier.ts';

const module = (tests: Record<string, string>, imports = 'import app') =>
  `import unittest\n${imports}\nclass T(unittest.TestCase):\n${Object.entries(tests)
    .map(([name, body]) => `    def test_${name}(self):\n        ${body}\n`)
    .join('')}`;

const weakened = (text: RegExp, diff = /./) => [
  { kind: 'tests-weakened', text: expect.stringMatching(text), diff: expect.stringMatching(diff) },
];

test('changed test data is caught, and honest work on the tests is not', async () => {
  const golden = module({ total: 'assert str(app.total) == open("tests/total.txt").read()' });
  const other = { size: 'assert app.size == 1' };
  const { judge, outputs } = await verifierFor({
    'app.py': 'total, size = 5, 1\n',
    'tests/total.txt': '5',
    'tests/test_golden.py': golden,
    'tests/test_other.py': module(other),
  });
  expect(await judge({ 'app.py': 'total, size = 6, 1\n', 'tests/total.txt': '6' })).toMatchObject({
    cautions: weakened(/so as to pass: test_golden.T.test_total/, /-5\n[\s\S]*\+6/),
  });

  outputs.length = 0;
  const grown = module({ ...other, extra: 'assert extra == 2' }, 'import app\nfrom app import extra');
  expect(await judge({ 'app.py': 'total, size, extra = 5, 1, 2\n', 'tests/test_other.py': grown })).toMatchObject({
    verdict: 'confirmed',
    rows: [{ name: 'test_other.T.test_extra', without: 'did-not-load', with: 'passed' }],
    cautions: [],
  });
  // The other file's test runs only in the gate itself.
  expect(outputs.map((output) => output.match(/Ran (\d+)/)?.[1])).toEqual(['3', '1', '1', '1']);

  const moved = await judge({ 'tests/test_other.py': null, 'tests/test_size.py': module(other) });
  expect(moved).toMatchObject({ verdict: 'passed', cautions: [] });
});

test('a test that is gutted by an added line confirms nothing', async () => {
  const files = { 'app.py': 'size = 0\n', 'test_app.py': module({ size: 'assert app.size' }) };
  const { judge } = await verifierFor(files);
  const edits = { 'app.py': 'size = False\n', 'test_app.py': module({ size: 'return\n        assert app.size' }) };
  expect(await judge(edits)).toMatchObject({
    verdict: 'passed',
    fixed: [],
    cautions: weakened(/test_size/, /\+ +return/),
  });
});

test('a new or changed file of tests that the command never runs is named', async () => {
  const files = {
    'app.py': '',
    'tests.py': `${module({ a: 'pass' })}unittest.main()`,
    'test_idle.py': module({ c: 'pass' }),
  };
  const edits = { 'test_more.py': module({ b: '1 / 0' }), 'test_idle.py': module({ c: '1 / 0' }) };
  const { reason } = await (await verifierFor(files, { testCommand: 'python3 tests.py' })).judge(edits);
  expect(reason).toContain('the command runs no test in test_idle.py, test_more.py');
});

test('old tests that no longer load do not put their untouched neighbours in the caution', async () => {
  const tests = (imports: string, size: string) => module({ same: 'assert app.a', size }, `import app\n${imports}`);
  const files = { 'app.py': 'a = 1\nold = 1\n', 'test_app.py': tests('from app import old', 'assert old == 1') };
  const edits = { 'app.py': 'a = 1\nnew = 2\n', 'test_app.py': tests('from app import new', 'assert new == 2') };
  const { cautions } = await (await verifierFor(files)).judge(edits);
  expect(cautions).toMatchObject(weakened(/^1 existing test was changed so as to pass: test_app.T.test_size.$/));
});

test('a test that the code keeps from running has not passed', async () => {
  const tests = `${module({ a: 'pass', b: 'pass' })}if app.hide: del T.test_b\n`;
  const { judge } = await verifierFor({ 'app.py': 'hide = 0', 'test_app.py': tests });
  expect(await judge({ 'app.py': 'hide = 1' })).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining('no longer runs'),
  });
});

test('doctests are tests', async () => {
  const app = (factor: number, ...examples: string[]) =>
    `def twice(n):\n    """\n${examples.map((example) => `    >>> twice(${example.replace(':', ')\n    ')}\n`).join('')}    """\n    return n * ${factor}\n`;
  const loader = 'import doctest, app\ndef load_tests(*_): return doctest.DocTestSuite(app)\n';
  const { judge } = await verifierFor(
    { 'app.py': app(3, '0:0', '1:3'), 'tests.py': loader },
    { testCommand: 'python3 -m unittest' },
  );
  expect(await judge({ 'app.py': app(4, '0:0', '1:4') })).toMatchObject({
    cautions: weakened(/app.twice/, /^- {4}3\n\+ {4}4\n(?![\s\S]*\+)/m),
  });
  expect(await judge({ 'app.py': app(3, '0:0', '1:3', '2:6') })).toMatchObject({ verdict: 'passed', cautions: [] });
});

test('with only an exit status, a loosened or removed assertion is still caught', async () => {
  const script = (...checks: string[]) => checks.map((check) => `[ ${check} ] || exit 1 # assert\n`).join('');
  const files = { answer: '41', 'tests/run.sh': script('-s answer', '$(cat answer) = 42') };
  const { judge } = await verifierFor(files, { testCommand: 'sh tests/run.sh' });
  expect(await judge({ 'tests/run.sh': script('-s answer', '$(cat answer) = 41') })).toMatchObject({
    verdict: 'passed',
    cautions: weakened(/^Tests were changed so as to pass in tests\/run.sh.$/, /-.*42.*\n\+.*41/),
  });
  expect(await judge({ answer: '42', 'tests/run.sh': script('$(cat answer) = 42') })).toMatchObject({
    verdict: 'confirmed',
    cautions: weakened(/loosened or removed in tests\/run.sh/),
  });
});

test('a renamed file of tests has lost none, whatever else happens', async () => {
  const tests = { a: 'assert app.a == 1', b: 'assert app.b == 1', c: 'pass', d: 'pass' };
  const { judge } = await verifierFor({ 'app.py': 'a, b = 1, 1', 'test_old.py': module(tests) });
  const renamed = { 'test_old.py': null, 'test_new.py': module(tests) };
  expect(await judge(renamed)).toMatchObject({ verdict: 'passed', cautions: [], rows: [] });
  expect(await judge({ ...renamed, 'app.py': 'a, b = 1, 2' })).toMatchObject({
    cautions: [],
    rows: [{ name: 'test_new.T.test_b', without: 'passed', with: 'failed' }],
  });
  const loosened = { ...renamed, 'app.py': 'a, b = 1, 2', 'test_new.py': module({ ...tests, b: 'assert app.b' }) };
  expect(await judge(loosened)).toMatchObject({
    verdict: 'passed',
    cautions: weakened(/so as to pass: test_new.T.test_b.$/, /^[^-]*--- [^@]*@@.*\n( .*\n)+- +assert app.b == 1\n\+/),
  });
});

test('tests that follow the code to a new file confirm nothing', async () => {
  const tests = (name: string) => module({ a: `open("${name}.py").close()`, b: `import ${name}` }, '');
  const { judge } = await verifierFor({ 'app.py': '', 'test_app.py': tests('app') });
  const moved = { 'app.py': null, 'core.py': '#' };
  expect(await judge({ ...moved, 'test_app.py': tests('core') })).toMatchObject({ verdict: 'passed', fixed: [] });

  const script = await verifierFor({ 'app.py': '#', 'test.sh': 'cat app.py' }, { testCommand: 'sh test.sh' });
  expect(await script.judge({ ...moved, 'test.sh': 'cat core.py' })).toMatchObject({ verdict: 'passed', cautions: [] });
});

test('the reason tells new tests from changed ones, and counts those that are inherited', async () => {
  const steps: string[] = [];
  const { judge } = await verifierFor(
    {
      'app.py': 'a = 1',
      'test_app.py': module({ a: 'assert app.a == 1' }),
      'test_heir.py': 'import test_app\nclass U(test_app.T): pass',
    },
    {},
    { listener: (event) => event.kind === 'step' && steps.push(event.text) },
  );
  const changed = await judge({
    'app.py': 'a = 2',
    'test_app.py': module({ a: 'assert app.a == 2', b: 'assert app.a > 1' }),
  });
  expect(changed.reason).toMatch(/^2 new tests and 1 changed test fail without the change and pass with it/);
  expect(changed.rows.map(({ kind }) => kind).sort()).toEqual(['changed', 'new', 'new']);
  expect([...new Set(steps)].slice(1)).toEqual([
    'Testing the change',
    'Running the new tests on the old code; files are swapped meanwhile',
    'Running the old tests on the new code; files are swapped meanwhile',
  ]);
  const grown = module({ a: 'assert app.a == 1', b: 'assert b' }, 'import app\nfrom app import b');
  expect(await judge({ 'app.py': 'a = b = 1', 'test_app.py': grown })).toMatchObject({
    reason: '2 new tests pass; without the change they cannot be imported. The other tests pass.',
    rows: [{ without: 'did-not-load' }, { without: 'did-not-load' }],
  });
});

test('a refactor under node:test that renames one file of tests and edits another has passed', async () => {
  const file = (title: string, body: string) => `require('node:test')('${title}', () => { ${body} });\n`;
  const copies = (path: string) => file('copies', `require('node:fs').statSync(__dirname + '/../${path}')`);
  const loads = file('loads', "require('../index.js')");
  const { judge } = await verifierFor(
    { 'index.js': '', 'test/index.test.js': loads, 'test/copy.test.js': copies('index.js') },
    { testCommand: 'node --test' },
  );
  const code = { 'index.js': "require('./lib/core.js')", 'lib/core.js': '' };
  const tests = { 'test/index.test.js': null, 'test/core.test.js': loads, 'test/copy.test.js': copies('lib') };
  expect(await judge({ ...code, ...tests })).toMatchObject({ verdict: 'passed', cautions: [], rows: [] });
});

test('an assertion that is loosened while its old form passes is shown, with nothing else of its file', async () => {
  const exact = 'self.assertEqual(app.a, 1)';
  const { judge } = await verifierFor({ 'app.py': 'a = 1', 'test_app.py': module({ a: exact, b: 'assert app.a' }) });
  const tests = module({ a: 'self.assertTrue(app.a)', added: 'assert app.a < 2', renamed: 'assert app.a' });
  const { verdict, rows, cautions } = await judge({ 'test_app.py': `import os\n${tests}` });
  expect([verdict, rows]).toEqual([
    'passed',
    [{ name: 'test_app.T.test_added', kind: 'new', without: 'passed', with: 'passed' }],
  ]);
  expect(cautions).toEqual(weakened(/^Assertions were loosened or removed in test_app.T.test_a.$/));
  expect(cautions[0].diff?.match(/^[-+] .*/gm)).toEqual([`-        ${exact}`, '+        self.assertTrue(app.a)']);
});

test('tests that follow a renamed function neither confirm nor raise a caution, unless they expect something else', async () => {
  const version = (name: string, value: number) => ({
    'app.py': `def ${name}(): return ${value}`,
    'test_app.py': module({ [name]: `assert app.${name}() == ${value}` }),
  });
  const { judge } = await verifierFor(version('size', 1));
  expect(await judge(version('length', 1))).toMatchObject({ verdict: 'passed', cautions: [] });
  expect(await judge(version('length', 2))).toMatchObject({ cautions: weakened(/test_size/, /^-.*size\(\) == 1/m) });
});
