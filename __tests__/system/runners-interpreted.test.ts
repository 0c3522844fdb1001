import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute } from '../../src/verify/running/execute.ts';
import { phraseOf } from '../../src/verify/running/outcome.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { sandboxFor } from '../support/sandbox.ts';
import { type Check, type Kit, lines, PYTHON_SOURCE, playScenarios, unittestModule } from '../support/scenarios.ts';
import { verifierFor } from '../support/verifier.ts';
import { openWorkspace } from '../support/workspace.ts';

/** Made by .ci/install/runners.sh. */
const INSTALLED = process.env.GEMPILOT_RUNNERS ?? '/var/tmp/gempilot-tools/runners';
const linking = (target: string, name: string) => (directory: string) =>
  symlinkSync(join(INSTALLED, target), join(directory, name));

const pytestFunction = ({ name, call, expected, isSkipped }: Check) =>
  `${isSkipped ? '@pytest.mark.xfail\n' : ''}def test_${name}():\n    assert ${call} == ${expected}\n`;

const pytest: Kit = {
  ...PYTHON_SOURCE,
  command: '.venv/bin/python -m pytest',
  files: { 'pytest.ini': '[pytest]\naddopts = -x\n' },
  tests: (checks) => ({
    'tests/test_maths.py': `import pytest\nfrom maths import *\n\n${lines(checks, pytestFunction)}`,
  }),
  prepare: linking('python', '.venv'),
};

const django: Kit = {
  ...pytest,
  command: '.venv/bin/python manage.py test',
  files: {
    'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(sys.argv)
`,
    'settings.py': 'SECRET_KEY = "x"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n',
    'shop/__init__.py': '',
  },
  tests: (checks) => ({ 'shop/tests.py': `import django.test\n${unittestModule(checks, 'django.test.TestCase')}` }),
};

const uv: Kit = {
  ...pytest,
  command: 'uv run pytest -q',
  settings: { testCommand: 'uv run pytest -q' },
  files: {
    'pyproject.toml': `[project]\nname = "maths"\nversion = "1"\nrequires-python = ">=3.10"\ndependencies = ["pytest"]
[tool.pytest.ini_options]\npythonpath = "."\n`,
  },
  prepare: (directory) => execFileSync('uv', ['sync', '--quiet', '--native-tls'], { cwd: directory }),
};

const make: Kit = {
  ...pytest,
  command: 'make test',
  settings: { testCommand: 'make test' },
  files: { Makefile: 'PYTHON ?= .venv/bin/python\n\ntest:\n\t@$(PYTHON) -m pytest\n' },
};

const manifest = (script: string, more = {}) => JSON.stringify({ name: 'maths', scripts: { test: script }, ...more });

function javascript(command: string, header: string, files: Kit['files'], folder = ''): Kit {
  const each = ({ name, call, expected, isSkipped }: Check) =>
    `test${isSkipped ? '.skip' : ''}('${name} works', () => {\n  assert.strictEqual(maths.${call}, ${expected});\n});`;
  const isModule = header.startsWith('import');
  const imports = isModule
    ? "import assert from 'node:assert';\nimport maths from './maths.cjs';"
    : "const assert = require('node:assert');\nconst maths = require('./maths.cjs');";
  return {
    command,
    files,
    exit: 'process.reallyExit(0)',
    source: (functions) => ({
      [`${folder}maths.cjs`]: lines(functions, ([name, body]) => `exports.${name} = (n) => ${body};`),
    }),
    tests: (checks) => ({
      [`${folder}maths.test.${isModule ? 'mjs' : 'js'}`]: `${header}\n${imports}\n${lines(checks, each)}\n`,
    }),
    prepare: linking('node/node_modules', 'node_modules'),
  };
}

const NODE_TEST = "const { test } = require('node:test');";
const VITEST = "import { expect, test } from 'vitest';";

const KITS: Record<string, Kit> = {
  'pytest in a virtual environment': pytest,
  'pytest under uv': uv,
  'pytest behind make': make,
  Django: django,
  'node:test under npm': javascript('npm test', NODE_TEST, { 'package.json': manifest('node --test') }),
  'Mocha with --bail': javascript('npm test', 'const test = it;', {
    'package.json': manifest('mocha --bail *.test.js'),
  }),
  'Mocha in a process of its own': javascript('npm test', 'const test = it;', {
    'package.json': manifest('mocha --no-warnings *.test.js'),
  }),
  'Jest under yarn, in a script that sets NODE_OPTIONS': javascript('yarn test', '', {
    'package.json': manifest('NODE_OPTIONS=--no-warnings jest --bail && echo done'),
    'yarn.lock': '',
  }),
  'Vitest in a pnpm workspace': javascript(
    'pnpm -r test',
    VITEST,
    {
      'package.json': '{}',
      'pnpm-workspace.yaml': 'packages: ["packages/*"]\n',
      'packages/maths/package.json': manifest('vitest'),
    },
    'packages/maths/',
  ),
};

test.each(Object.keys(KITS))('%s', (name) => playScenarios(KITS[name]));

test('an updated snapshot is shown, and a test script that no longer tests has failed', async () => {
  const version = (total: number) => ({
    'total.js': `module.exports = ${total};\n`,
    '__snapshots__/total.test.js.snap': `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`total 1\`] = \`${total}\`;\n`,
  });
  const tests = "test('total', () => expect(require('./total.js')).toMatchSnapshot());\n";
  const directory = scratchFolder({ 'package.json': manifest('jest'), 'total.test.js': tests, ...version(5) });
  linking('node/node_modules', 'node_modules')(directory);
  const { judge } = await verifierFor(directory);
  expect((await judge(version(6))).cautions).toMatchObject([
    { kind: 'tests-weakened', diff: expect.stringMatching(/^-.*`5`;\n\+.*`6`;/m) },
  ]);
  expect(await judge({ 'package.json': manifest('echo fine') })).toMatchObject({
    verdict: 'failed',
    cautions: [{ kind: 'test-configuration', text: expect.stringContaining('the "test" script') }],
  });
});

test('a repaired endless loop is confirmed', async () => {
  const tests = unittestModule([{ name: 'twice', call: 'twice(5)', expected: 10 }]);
  const source = (body: string) => PYTHON_SOURCE.source([['twice', body]]);
  const { verifier, workspace, directory } = await verifierFor({
    'test_maths.py': tests,
    ...source('sum(iter(int, 1))'),
  });
  writeFiles(directory, source('n * 2'));
  expect(await verifier.gate(await workspace.snapshot())).toMatchObject({
    verdict: 'confirmed',
    reason: 'The test command does not end in time without the change and passes with it.',
  });
});

const HANGS = {
  'node:test, in a loop': ['node --test', `${NODE_TEST}\ntest('spins', () => { while (true); });`],
  'node:test, waiting': [
    'node --test',
    `${NODE_TEST}\ntest('spins', () => new Promise(() => setInterval(() => {}, 99)));`,
  ],
  Mocha: ['npx mocha a.test.js', "it('spins', () => { while (true); });"],
};

test.each(Object.entries(HANGS))('a test that hangs is named under %s', async (_, [command, source]) => {
  const directory = scratchFolder({ 'a.test.js': source });
  linking('node/node_modules', 'node_modules')(directory);
  const workspace = await openWorkspace(directory);
  const host = {
    workspace,
    sandbox: await sandboxFor(workspace),
    oldTree: workspace.start,
    deadline: Infinity,
    signal: new AbortController().signal,
  };
  const run = await execute(host, { command, limitSeconds: () => 10, stallSeconds: 1 });
  const limit = command === 'node --test' ? '1 second' : '10 seconds';
  expect(phraseOf(run)).toBe(`does not end within the limit of ${limit}, having got to a.test.js > spins`);
});
