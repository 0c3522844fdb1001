/** The least that makes a folder look like a project of each kind. */
export const SAMPLE_PROJECTS = {
  python: {
    'pyproject.toml': '[project]\nname = "x"\n[project.optional-dependencies]\ntest = ["pytest"]\n[tool.ruff]\n',
    'tests/test_x.py': 'def test_x():\n    assert True\n',
  },
  uv: { 'pyproject.toml': '[project]\nname = "x"\n', 'uv.lock': '', 'test_x.py': 'import pytest\n' },
  node: {
    'package.json': JSON.stringify({ scripts: { test: 'vitest run', lint: 'eslint --fix .', typecheck: 'tsc' } }),
    'pnpm-lock.yaml': '',
    '.nvmrc': '22\n',
    'a.test.js': '',
  },
  go: { 'go.mod': 'module x\n', 'x_test.go': 'package x\n' },
  maven: { 'pom.xml': '<project/>', 'src/test/java/XTest.java': '' },
};
