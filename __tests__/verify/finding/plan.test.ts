import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSettings } from '../../../src/settings.ts';
import { nodeTestCommand } from '../../../src/verify/finding/node-command.ts';
import { findPython, findTestCommand } from '../../../src/verify/finding/plan.ts';
import { isTestFile } from '../../../src/verify/finding/test-files.ts';
import { scratchFolder, scratchRepository } from '../../support/project.ts';
import { projectWith } from '../../support/verifier.ts';
import { openWorkspace } from '../../support/workspace.ts';

const CLASS = 'import unittest\nclass T(unittest.TestCase): pass\n';
const FUNCTION = 'def test_a(): pass\n';
const scripts = (test: string, more = {}) => JSON.stringify({ scripts: { test }, ...more });

const PROJECTS: [command: string | undefined, files: Record<string, string>][] = [
  ['python3 tests.py', { 'tests.py': `${CLASS}if __name__ == "__main__": unittest.main()` }],
  ['python3 -m unittest', { 'tests.py': CLASS }],
  ['python3 -m unittest', { 'tests/__init__.py': '', 'tests/test_a.py': CLASS }],
  ["python3 -m unittest discover -s . -p '*test*.py'", { 'a_test.py': CLASS }],
  ['python3 -m pytest', { 'tests/a/test_a.py': CLASS, 'tests/b/test_b.py': CLASS }],
  ['python3 -m pytest', { 'test_a.py': CLASS, 'test_b.py': FUNCTION }],
  ['python3 -m pytest tests.py', { 'tests.py': FUNCTION }],
  ['PYTHONPATH=src python3 -m pytest', { 'src/shop/__init__.py': '', 'tests/test_a.py': FUNCTION }],
  ['venv/bin/python -m pytest', { 'venv/pyvenv.cfg': '', 'venv/bin/python': '', 'test_a.py': FUNCTION }],
  ['python3 manage.py test', { 'manage.py': 'import django', 'shop/tests.py': CLASS }],
  ['npm test', { 'package.json': `\uFEFF${scripts('jest')}` }],
  ['yarn test', { 'package.json': scripts('jest', { packageManager: 'yarn@4.1.0' }) }],
  ['pnpm test', { 'package.json': scripts('vitest'), 'pnpm-lock.yaml': '' }],
  [
    'npm test --workspaces --if-present',
    { 'package.json': '{"workspaces": ["a"]}', 'a/package.json': scripts('jest') },
  ],
  ['node --test', { 'a.test.js': "require('node:test')" }],
  ['go test ./...', { 'go.mod': '', 'a.go': '', 'b.go': '', 'tools/test_a.py': FUNCTION }],
  ['cargo test --workspace', { 'Cargo.toml': '[workspace]\n' }],
  ['./mvnw -B test', { 'pom.xml': '', mvnw: '' }],
  ['./gradlew test', { 'build.gradle.kts': '', gradlew: '' }],
  ['make test', { Makefile: 'all:\r\n\tcc a.c\r\ntest: all\r\n\t./a.out\r\n' }],
  [undefined, { 'package.json': scripts('echo "Error: no test specified" && exit 1'), Makefile: '.PHONY: test\n' }],
  [undefined, { 'package.json': '{ broken' }],
];

test.each(PROJECTS)('finds %s in %j', async (command, files) => {
  const workspace = await openWorkspace(scratchFolder(files));
  expect(await findTestCommand(workspace, parseSettings({}))).toBe(command);
});

test('npm runs the tests of a project whose own package manager is not installed', async () => {
  vi.stubEnv('PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const commandFor = (files: Record<string, string>) => nodeTestCommand(projectWith({ node_modules: '', ...files }));
  expect(await commandFor({ 'package.json': scripts('jest'), 'yarn.lock': '' })).toBe('npm test');
  const packages = { 'a/package.json': scripts('jest'), 'b/package.json': scripts('jest'), 'c/package.json': '{}' };
  expect(await commandFor({ 'pnpm-workspace.yaml': '', ...packages })).toBe(
    'npm test --prefix a && npm test --prefix b',
  );
});

test('test-command wins, and a folder uses the environment of its repository', async () => {
  const root = scratchRepository({ '.venv/pyvenv.cfg': '', '.venv/bin/python': '', 'app/tests.py': CLASS });
  const workspace = await openWorkspace(join(root, 'app'));
  expect(await findTestCommand(workspace, parseSettings({ testCommand: 'tox' }))).toBe('tox');
  expect(await findTestCommand(workspace, parseSettings({ testCommand: 'None' }))).toBeUndefined();
  expect(await findPython(workspace)).toBe('../.venv/bin/python');
});

test('knows test files by their paths', () => {
  const tests = 'tests.py a/test_b.py a_test.go a.spec.tsx src/test/java/A.java a/testdata/b.json __snapshots__/a.snap';
  const others = 'contest.py latest/a.js src/attestation.rs src/main/java/Contest.java django/testing.py';
  expect(`${tests} ${others}`.split(' ').filter(isTestFile)).toEqual(tests.split(' '));
});
