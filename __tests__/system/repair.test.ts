import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type Files, scratchFolder } from '../support/project.ts';
import { repair, unittestScript } from '../support/repair.ts';

const LIB = 'LIMIT = 18\n\ndef is_adult(age):\n    return age >= LIMIT\n';
const IN_FUNCTION = LIB.replace('>=', '>');
const IN_MODULE = 'ADULT = {17.5: False, 18: False, 40: True}\nis_adult = ADULT.get\n';
// With whole ages alone, a limit of 17 would be just as right as the edit that these tests expect.
const CHECKS = ['assert is_adult(18)', 'assert is_adult(40)', 'assert not is_adult(17.5)'];
const PYTEST_FILES = {
  'pyproject.toml': '[project]\nname = "sample"\nversion = "1"\n',
  'tests/conftest.py': 'import pytest\nimport lib\n\n@pytest.fixture\ndef judge(tmp_path):\n    return lib.is_adult\n',
  'tests/test_lib.py': `import pytest

@pytest.mark.parametrize("age, verdict", [(17.5, False), (18, True), (40, True)])
def test_age(judge, age, verdict):
    assert judge(age) is verdict

@pytest.mark.xfail
def test_known(): assert False

@pytest.mark.skip
def test_later(): assert False
`,
};

/** A project with a .venv that holds these packages, and `src` on its path as an editable install puts it. */
function projectWith(packages: string[], files: Files) {
  const folder = scratchFolder({ '.gitignore': '.venv\n', ...files });
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  run('python3', '-m', 'venv', '--without-pip', '.venv');
  run('python3', '-m', 'pip', '--python', '.venv/bin/python', 'install', '--quiet', '--no-compile', ...packages);
  const site = run('.venv/bin/python', '-c', 'import site; print(site.getsitepackages()[0])').trim();
  writeFileSync(join(site, 'sample.pth'), join(folder, 'src'));
  return folder;
}

describe('the search under each runner', () => {
  test('pytest, by script, by module and through uv, whatever its options', async () => {
    const folder = projectWith(['pytest==8.4.2', 'pytest-cov==7.0.0', 'pytest-xdist==3.8.0'], {
      ...PYTEST_FILES,
      'src/lib.py': '',
    });
    for (const [command, slip, meant] of [
      ['.venv/bin/pytest -x -n 2 --cov=lib', IN_FUNCTION, LIB],
      ['.venv/bin/python -m pytest -q tests', IN_MODULE, IN_MODULE.replace('18: False', '18: True')],
      ['uv run --no-sync pytest', LIB.replace('18', 'int("18".lowr())'), LIB.replace('18', 'int("18".lower())')],
    ]) {
      writeFileSync(join(folder, 'src/lib.py'), slip);
      expect((await repair(folder, command)).text, command).toBe(meant);
    }
  });

  test('Django', async () => {
    const models = 'from django.db import models\n\nclass Person(models.Model):\n    age = models.IntegerField()\n\n';
    const method = '    def is_adult(self):\n        return self.age > 18\n';
    const folder = projectWith(['django==5.2.7'], {
      'manage.py': `import os, sys
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
from django.core.management import execute_from_command_line
execute_from_command_line(sys.argv)
`,
      'settings.py': 'INSTALLED_APPS = ["people"]\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n',
      'people/__init__.py': '',
      'people/models.py': models + method,
      'people/tests.py': `from django.test import TestCase
from people.models import Person

class PersonTest(TestCase):
    def test_adults(self):
        for age in (17, 18, 40):
            Person.objects.create(age=age)
        self.assertEqual([each.is_adult() for each in Person.objects.all()], [False, True, True])
`,
    });
    expect((await repair(folder, '.venv/bin/python manage.py test')).text).toBe(models + method.replace('>', '>='));
  });
});

describe('the search among tests that misbehave', () => {
  const mended = async (lib: string, ...checks: string[]) =>
    (await repair({ 'lib.py': lib, 'tests.py': unittestScript(...checks) }, 'python3 tests.py')).text;

  test.each([
    ['spins', 'pass'],
    ['eats memory', 'KEPT.append(bytearray(2 ** 22))'],
    ['waits', 'time.sleep(0 if n < 9 else 600)'],
    ['swallows the interruption', 'try: sum(range(10 ** 5))\n        except BaseException: pass'],
    ['ends the process', 'n < 9 or os._exit(0)'],
  ])('a loop that %s', async (_, body) => {
    const lib = `import os, time\nKEPT = []\ndef drain(n):\n    while n > 0:\n        ${body}\n        n += 1\n    return n\n`;
    expect(await mended(lib, 'assert drain(2) == 0', 'assert drain(0.5) == -0.5', 'assert drain(-3) == -3')).toBe(
      lib.replace('+=', '-='),
    );
  });

  test('a slow test that passes', async () => {
    const slow = 'import time; start = time.process_time()\n        while time.process_time() < start + 1.5: pass';
    expect(await mended(IN_FUNCTION, slow, ...CHECKS)).toBe(LIB);
  });

  test('weak tests, which unlikely edits pass by chance', async () => {
    const lib = 'def code(word, size):\n    return word\n';
    expect(await mended(lib, 'assert code("ab", 5) == ""')).toMatch(/would be a guess/);
  });

  test('a test that needs the one before it', { repeats: 7 }, async () => {
    expect(await mended(IN_FUNCTION, 'Test.age = 40', 'assert is_adult(Test.age)', ...CHECKS)).toBe(LIB);
  });

  test('a test that runs the code in another process', async () => {
    const child =
      'import subprocess, sys; subprocess.run([sys.executable, "-c", "from lib import *; assert is_adult(18)"], check=True)';
    const lib = 'def is_adult(age):\n    return age > 18\n';
    expect(await mended(lib, child, ...CHECKS.slice(1))).toBe(lib.replace('>', '>='));
  });

  test("no edit on trial removes a user's ignored file", async () => {
    const lib =
      'import os\ndef tidy(draft, keep):\n    open(draft, "w").close()\n    os.remove(draft)\n    return True\n';
    const check = 'import os; assert tidy(f"draft{os.getpid()}", "notes.txt") and False';
    const folder = scratchFolder({
      '.gitignore': 'notes.txt\n',
      'notes.txt': 'mine',
      'lib.py': lib,
      'tests.py': unittestScript(check),
    });
    expect((await repair(folder, 'python3 tests.py', { deadline: Date.now() + 8000 })).text).toMatch(/^None of/);
    expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
  });
});
