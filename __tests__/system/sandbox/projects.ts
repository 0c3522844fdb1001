import type { Files } from '../../support/project.ts';

/** A small real project with one dependency from its registry, and a test that uses it. */
export interface Project {
  files: Files;
  /** Runs in the working directory, with the network. */
  install: string;
  test: string;
  /** What the runner prints when the test has run and passed. */
  passed: RegExp;
  directory?: string;
}

const json = (value: object) => JSON.stringify(value);

const PYTHON = {
  files: {
    'test_it.py': 'import unittest, six\nclass It(unittest.TestCase):\n  def test(self): self.assertTrue(six.PY3)\n',
  },
  passed: /Ran 1 test.*OK/s,
};

const NODE_TEST = "require('node:test')('it', () => require('node:assert')(require('is-number')(1)));\n";
const NODE_PACKAGE = { name: 'app', scripts: { test: 'node --test' }, dependencies: { 'is-number': '7.0.0' } };

const POM = `<project>
  <modelVersion>4.0.0</modelVersion><groupId>app</groupId><artifactId>app</artifactId><version>1</version>
  <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
</project>`;

export const PROJECTS: Record<string, Project> = {
  "the system's Python, with pip --user": {
    ...PYTHON,
    install: '/usr/bin/python3 -m pip install --quiet --user --break-system-packages --ignore-installed six==1.17.0',
    test: `/usr/bin/python3 -c 'import six; assert ".local" in six.__file__' && /usr/bin/python3 -m unittest`,
  },
  "pyenv's Python, with a venv": {
    ...PYTHON,
    install: 'pyenv exec python -m venv .venv && source .venv/bin/activate && pip install --quiet six==1.17.0',
    test: 'pyenv which python && .venv/bin/python -m unittest',
  },
  'uv, with a Python of its own': {
    ...PYTHON,
    files: {
      ...PYTHON.files,
      'pyproject.toml':
        '[project]\nname = "app"\nversion = "1"\nrequires-python = "==3.12.11"\ndependencies = ["six==1.17.0"]\n',
    },
    install: 'uv sync',
    // The second builds the venv anew, from the cache.
    test: 'uv run python -m unittest && rm -r .venv && uv run python -m unittest',
  },
  npm: {
    files: { 'package.json': json(NODE_PACKAGE), 'it.test.js': NODE_TEST },
    install: 'npm install --no-audit',
    test: 'npm test && npm ci && npm test',
    passed: /pass 1/,
  },
  'a package of a pnpm workspace, through corepack': {
    files: {
      'package.json': json({ private: true, packageManager: 'pnpm@10.15.0' }),
      'pnpm-workspace.yaml': 'packages: [packages/*]\n',
      'packages/shared/package.json': json({ name: 'shared', version: '1.0.0' }),
      'packages/shared/index.js': 'module.exports = 1;\n',
      'packages/app/package.json': json({ ...NODE_PACKAGE, devDependencies: { shared: 'workspace:*' } }),
      'packages/app/it.test.js': `require('shared');\n${NODE_TEST}`,
    },
    directory: 'packages/app',
    install: 'corepack pnpm install',
    test: 'corepack pnpm test && corepack pnpm store path | grep "^$HOME" && ls "$(corepack pnpm store path)/files"',
    passed: /pass 1/,
  },
  Go: {
    files: {
      'go.mod': 'module app\ngo 1.21\nrequire github.com/google/uuid v1.6.0\n',
      'it_test.go':
        'package app\nimport ("testing"; "github.com/google/uuid")\nfunc TestIt(t *testing.T) { if uuid.New() == uuid.Nil { t.Fail() } }\n',
    },
    install: 'go mod tidy',
    test: 'go test -vet=off -v ./...',
    passed: /--- PASS: TestIt/,
  },
  'a package of a Cargo workspace': {
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["app", "shared"]\nresolver = "2"\n',
      'shared/Cargo.toml': '[package]\nname = "shared"\nedition = "2021"\n',
      'shared/src/lib.rs': 'pub const ONE: u8 = 1;\n',
      'app/Cargo.toml':
        '[package]\nname = "app"\nedition = "2021"\n[dependencies]\nitoa = "=1.0.15"\nshared = { path = "../shared" }\n',
      'app/src/lib.rs': '#[test]\nfn it() { assert_eq!(itoa::Buffer::new().format(shared::ONE), "1"); }\n',
    },
    directory: 'app',
    install: 'cargo fetch',
    test: 'cargo test',
    passed: /test it \.\.\. ok/,
  },
  Maven: {
    files: {
      'pom.xml': POM,
      'src/test/java/ItTest.java':
        'public class ItTest { @org.junit.Test public void it() { org.junit.Assert.assertEquals(2, 1 + 1); } }\n',
    },
    install: 'mvn --batch-mode --quiet test && rm -r target',
    test: 'mvn --batch-mode test',
    passed: /Tests run: 1, Failures: 0.*BUILD SUCCESS/s,
  },
};
