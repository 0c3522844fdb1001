import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { calculatorFiles } from '../support/calculator.ts';
import { repair, unittestScript } from '../support/repair.ts';

const COMMAND = 'python3 tests.py';
const ADULT = 'def is_adult(age):\n    return age > 18\n';
const ADULT_TESTS = unittestScript('assert is_adult(18)', 'assert is_adult(40)', 'assert not is_adult(17)');
const MENDED = ADULT.replace('>', '>=');

describe('searchRepair', () => {
  test("mends the calculator's table with the natural edit, and leaves the folder as it was", async () => {
    const files = calculatorFiles({ bug: true });
    const found = await repair(files, COMMAND);
    expect(found).toMatchObject({ path: 'pkg/calculator.py', title: 'Correct a number in pkg/calculator.py' });
    expect(found.text).toBe(calculatorFiles()['pkg/calculator.py']);
    expect(found.description).toMatch(/line 14 of `pkg\/calculator.py`.*from the failing tests/s);
    const { directory } = found.workspace;
    expect(readdirSync(directory, { recursive: true }).sort()).toEqual([...Object.keys(files), 'pkg'].sort());
    expect(readFileSync(join(directory, 'pkg/calculator.py'), 'utf8')).toBe(files['pkg/calculator.py']);
  });

  test.each([
    ['a BOM and UTF-8', '\xef\xbb\xbfcaf\xc3\xa9 = "\xe2\x80\x94"'],
    ['a legacy encoding', '# coding: cp1252\r\nNAME = "\x93caf\xe9\x94"'],
  ])('keeps %s, CRLF, tabs and the missing last line break', async (_, head) => {
    const lib = `${head}\r\nclass Gate:\r\n\t__least = 18\r\n\tdef admits(self, age):\r\n\t\treturn age > \\\r\n self.__least`;
    const tests = unittestScript(
      'assert Gate().admits(18)',
      'assert Gate().admits(40)',
      'assert not Gate().admits(17)',
    );
    const found = await repair({ 'lib.py': Buffer.from(lib, 'latin1'), 'tests.py': tests }, COMMAND);
    expect(found.text).toBe(lib.replace('>', '>='));
  });

  test('mends a default argument under unittest discovery, in a src layout', async () => {
    const lib = 'def ordered(items, falling=True):\n    return sorted(items, reverse=falling)\n';
    const tests = unittestScript('assert ordered([2, 1]) == [1, 2]', 'assert ordered([1, 2], True) == [2, 1]');
    const files = { 'src/lib.py': lib, 'tests/test_lib.py': tests.replace('unittest.main()', '') };
    const found = await repair(files, 'PYTHONPATH=src python3 -m unittest discover -s tests');
    expect(found.text).toBe(lib.replace('True', 'False'));
  });

  test('mends a crash on import', async () => {
    const lib = 'FULL = math.tau\n';
    const found = await repair({ 'lib.py': lib, 'tests.py': unittestScript('assert 6 < FULL < 7') }, COMMAND);
    expect(found.text).toBe(`import math\n${lib}`);
  });

  test('mends a syntax error', async () => {
    const found = await repair({ 'lib.py': MENDED.replace(':', ''), 'tests.py': ADULT_TESTS }, COMMAND);
    expect(found.text).toBe(MENDED);
  });

  test('works from a script of bare assertions', async () => {
    const tests = 'from lib import *\nassert is_adult(18) and is_adult(40) and not is_adult(17)\n';
    expect((await repair({ 'lib.py': ADULT, 'tests.py': tests }, COMMAND)).text).toBe(MENDED);
  });

  test('mends endless recursion', async () => {
    const lib = 'def total(n):\n    return n + total(n + 1) if n else 0\n';
    const tests = unittestScript('assert total(0) == 0', 'assert total(4) == 10');
    expect((await repair({ 'lib.py': lib, 'tests.py': tests }, COMMAND)).text).toBe(lib.replace('+ 1', '- 1'));
  });

  test('passes over an edit that mends the failing test and breaks another', async () => {
    const lib = 'def is_small(n):\n    return n < 9\n\ndef fee(n):\n    return 0 if is_small(n) else 5\n';
    const checks = ['assert fee(9) == 5', 'assert fee(8) == 5', 'assert fee(7) == 0', 'assert not is_small(8)'];
    const found = await repair({ 'lib.py': lib, 'tests.py': unittestScript(...checks) }, COMMAND);
    expect(found.text).toBe(lib.replace('9', '8'));
  });

  test('edits neither a test nor a file that may not change', async () => {
    const files = { 'lib.py': ADULT, 'other.py': '', 'tests.py': ADULT_TESTS };
    const found = await repair(files, COMMAND, { mayChange: (path) => path !== 'lib.py' });
    expect(found.text).toBe('What fails (__main__.Test.test_0) ran no Python code that may change.');
  });

  test('says so when nothing fails', async () => {
    expect((await repair({ 'lib.py': MENDED, 'tests.py': ADULT_TESTS }, COMMAND)).text).toMatch(/^No test fails/);
  });

  test('says so when no edit passes', async () => {
    const files = { 'lib.py': 'ON = True\n', 'tests.py': unittestScript('assert ON', 'assert not ON') };
    expect((await repair(files, COMMAND)).text).toMatch(/^None of \d+ small edits? tried/);
  });

  test('says so when the command runs no Python tests', async () => {
    const found = await repair({ 'lib.py': ADULT }, 'echo no runner; false');
    expect(found.text).toMatch(/needs a test command that runs pytest.*\nno runner$/s);
  });

  test('stops at the deadline, and when cancelled', async () => {
    const files = { 'lib.py': ADULT, 'tests.py': unittestScript('import time; time.sleep(600)') };
    expect((await repair(files, COMMAND, { deadline: Date.now() + 100 })).text).toMatch(/^The tests take longer/);
    expect((await repair(files, COMMAND, { signal: AbortSignal.timeout(100) })).text).toMatch(/cancelled/);
  });
});
