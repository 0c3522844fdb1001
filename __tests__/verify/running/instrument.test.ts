import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellWord } from '../../../src/text.ts';
import { stepsOf } from '../../../src/verify/finding/shell.ts';
import { cargo } from '../../../src/verify/runners/cargo.ts';
import { go } from '../../../src/verify/runners/go.ts';
import { gradle, maven } from '../../../src/verify/runners/jvm.ts';
import { node } from '../../../src/verify/runners/node.ts';
import { pytest } from '../../../src/verify/runners/pytest.ts';
import { unittest } from '../../../src/verify/runners/unittest.ts';
import { invocationsIn } from '../../../src/verify/running/instrument.ts';
import { projectWith } from '../../support/verifier.ts';

const RUNNERS = Object.entries({ cargo, go, gradle, maven, node, pytest, unittest });

const project = projectWith({
  'package.json': JSON.stringify({
    scripts: {
      test: 'npm run lint && npm run unit',
      unit: 'cross-env A=1 jest',
      lint: 'eslint .',
      loop: 'npm run loop',
      all: 'run-s uni*',
    },
  }),
  'web/package.json': JSON.stringify({ scripts: { spec: 'c8 node --test' } }),
  Makefile: 'PY := python3\ntest: unit\nunit:\n\t@echo go\n\t$(PY) -m pytest \\\n\t  -q\nother:\n\t./run\n',
});

test.each([
  ['PYTHONPATH=src A="b c" pytest -q tests/', 'pytest'],
  ['cd api && uv run --with pytest python -m pytest', 'pytest'],
  ['poetry run coverage run -m pytest && coverage report', 'pytest'],
  ['.venv/bin/python -W error -m unittest discover', 'unittest'],
  ['./manage.py test shop', 'unittest'],
  ['ruff check . && timeout 60 python3 tests.py 2>&1 | tee log; go test ./...', 'unittest go'],
  ['(cd web && npm run spec)\ncargo +nightly test --all', 'node cargo'],
  ['npm test', 'node'],
  ['npm run all', 'node'],
  ['npm --prefix web run spec', 'node'],
  ['pnpm -r spec', 'node'],
  ['npx --yes vitest run', 'node'],
  ['yarn jest --ci', 'node'],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'node'],
  ['./mvnw -q verify && ./gradlew :app:test', 'maven gradle'],
  ['make test', 'pytest'],
  ['make other; npm run lint; npm run loop', ''],
  ['pip install pytest && uv pip install pytest && echo "pytest; go test" # pytest', ''],
  ['python2 tests.py && python3 manage.py migrate && go vet ./...', ''],
])('finds the runners in %j', async (command, expected) => {
  const found = await invocationsIn(command, project);
  expect(found.map(({ runner }) => RUNNERS.find(([, each]) => each === runner)?.[0]).join(' ')).toBe(expected);
});

test('reads quoted words as the shell does', () => {
  const character = fc.constantFrom(...'ab \'"\\$`;&|()<>#*\n=é');
  const words = fc.sample(fc.string({ unit: character, minLength: 1 }), { seed: 4, numRuns: 200 });
  const typed = words.map((word, at) => (at % 2 ? shellWord(word) : `"${word.replace(/["\\$`]/g, '\\$&')}"`));
  const command = `printf '%s\\0' ${typed.join(' ')}`;
  const [step, ...others] = stepsOf(command);
  expect(others).toEqual([]);
  const printed = execFileSync('sh', ['-c', command], { encoding: 'utf8' });
  expect(step.words.slice(2).map(({ text }) => text)).toEqual(printed.split('\0').slice(0, -1));
});
