import { expect, test } from 'vitest';
import { configurationChange } from '../../../src/verify/changes/configuration.ts';
import { dependencyFiles } from '../../../src/verify/changes/dependencies.ts';
import { scratchFolder, writeFiles } from '../../support/project.ts';
import { openWorkspace } from '../../support/workspace.ts';

const PACKAGE = JSON.stringify({
  version: '1.0',
  scripts: { test: 'npm run unit', unit: 'jest', start: 'node a' },
  dependencies: { left: '2.0' },
  jest: { roots: ['src'] },
});
const PYPROJECT = `[project]\nversion = "1.0"\ndependencies = [\n  "a[x]",\n  "b>=2.0",\n]\n[tool.pytest.ini_options]\ntestpaths = "src"\n`;
const CARGO = '[package]\nversion = "1.0"\n[dependencies]\na = "2.0"\n[[test]]\npath = "src"\n';
const POM = `<version>1.0</version><dependency><version>2.0</version></dependency>
<plugin><artifactId>maven-surefire-plugin</artifactId><includes>src</includes></plugin>`;
const GRADLE = "version = '1.0'\ndependencies {\n  implementation 'a:b:2.0'\n}\ntest {\n  include 'src'\n}\n";

/** In each, "1.0" is the project's version, "2.0" a dependency's and "src" a setting of the tests. */
const MANIFESTS = {
  'package.json': PACKAGE,
  'pyproject.toml': PYPROJECT,
  'Cargo.toml': CARGO,
  'pom.xml': POM,
  'build.gradle': GRADLE,
};

test('only a change to the dependencies counts as one', async () => {
  const files = {
    ...MANIFESTS,
    'go.mod': 'go 1.0\nrequire a v2.0\n',
    'requirements-dev.txt': '# 1.0\na==2.0\n',
    'uv.lock': '2.0',
  };
  const workspace = await openWorkspace(scratchFolder(files));
  const changing = async (pattern: RegExp) => {
    writeFiles(
      workspace.directory,
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(pattern, '9')])),
    );
    return dependencyFiles(workspace, await workspace.trees.changes(workspace.start, await workspace.snapshot()));
  };
  expect(await changing(/1\.0|src/g)).toEqual([]);
  expect(await changing(/2\.0/)).toEqual(Object.keys(files).sort());
});

const change = (path: string, before: string, from: string | RegExp, command = 'npm test') =>
  configurationChange({ path, before, after: before.replace(from, 'other') }, [command]);

test.each(Object.entries(MANIFESTS))('only the test settings in %s are configuration', async (path, text) => {
  expect(await change(path, text, /[12]\.0/g)).toBeUndefined();
  expect(await change(path, text, 'src')).toBe(`the test and check settings in ${path}`);
});

test('only the scripts and targets that the command reaches are configuration', async () => {
  expect(await change('package.json', PACKAGE, 'jest')).toBe('the "unit" script in package.json');
  expect(await change('package.json', PACKAGE, 'node a')).toBeUndefined();
  const makefile = 'FLAGS = -q\ntest:\n\tpytest $(FLAGS)\ndocs:\n\tsphinx\n';
  expect(await change('Makefile', makefile, '-q', 'make test')).toBe('the "test" target in Makefile');
  expect(await change('Makefile', makefile, 'sphinx', 'make test')).toBeUndefined();
});

test('a plain fixture in conftest.py is no configuration', async () => {
  const fixture = (options: string) => `@pytest.fixture${options}\ndef one():\n    return value\n`;
  const settings = [fixture('(autouse=True)'), 'collect_ignore = value', 'def pytest_configure(config): value'];
  for (const text of settings) expect(await change('conftest.py', text, 'value')).toContain('settings in conftest.py');
  expect(await change('conftest.py', fixture(''), 'value')).toBeUndefined();
});
