import { describe, expect, test } from 'vitest';
import { asksForFix, plainRequest } from '../../../src/agent/offline/requests.ts';

const FILES = new Set(['main.py', 'tests.py', 'README.md', 'Makefile', 'my notes.txt', 'pkg/render.py']);
const callFor = (request: string) => plainRequest(request, FILES, 'python3 tests.py');

describe('plainRequest', () => {
  test.each([
    ['ls', '.'],
    ['list files', '.'],
    ['  Please list all the files.\r\n', '.'],
    ['what files are in the root?', '.'],
    ["what's in this folder", '.'],
    ['list the contents of the current directory', '.'],
    ['list files in .', '.'],
    ['list the contents of the pkg directory', 'pkg'],
    ['What files are in `pkg/`?', 'pkg'],
    ['show me what is in pkg', 'pkg'],
    ['ls -la ./pkg', 'pkg'],
  ])('lists for %j', (request, directory) => {
    expect(callFor(request)).toEqual({ name: 'get_files_info', args: { directory } });
  });

  test.each([
    ['read main.py', 'main.py'],
    ['read the contents of main.py', 'main.py'],
    ['Could you show me the file “pkg/render.py”, please?', 'pkg/render.py'],
    ['what’s in render.py?', 'pkg/render.py'],
    ['show me what is in main.py', 'main.py'],
    ['cat pkg\\render.py', 'pkg/render.py'],
    ['open readme.md.', 'README.md'],
    ['print the Makefile', 'Makefile'],
    ['read my notes.txt', 'my notes.txt'],
    ['read missing.txt', 'missing.txt'],
  ])('reads for %j', (request, file_path) => {
    expect(callFor(request)).toEqual({ name: 'get_file_content', args: { file_path } });
  });

  test.each([
    ['run tests.py', { file_path: 'tests.py' }],
    ['run main.py with "3 + 5" and show the output', { file_path: 'main.py', args: ['3 + 5'] }],
    ['run main.py "3  + 5"', { file_path: 'main.py', args: ['3  + 5'] }],
    ["Run the script main.py with the argument 'this and that'.", { file_path: 'main.py', args: ['this and that'] }],
    ['python3 main.py --depth 2 ..', { file_path: 'main.py', args: ['--depth', '2', '..'] }],
    ['execute main.py with args $HOME ""', { file_path: 'main.py', args: ['$HOME', ''] }],
  ])('runs a script for %j', (request, args) => {
    expect(callFor(request)).toEqual({ name: 'run_python_file', args });
  });

  test.each(['run the tests', 'run the tests and show me the results', 'Run all unit tests!', 'do the tests pass?'])(
    'runs the tests for %j',
    (request) => {
      expect(callFor(request)).toMatchObject({ name: 'run_command', args: { command: 'python3 tests.py' } });
      expect(plainRequest(request, FILES, undefined)).toBeUndefined();
    },
  );

  test.each([
    '',
    'fix main.py',
    'run the tests and fix what fails',
    'run tests.py and fix what fails',
    'run tests.py, fix what fails',
    'read main.py and explain it',
    'list the functions in main.py',
    'show me how rendering works',
    'what is the project',
    'list files that import render',
    'run rm -rf pkg',
    'run README.md',
    'delete main.py',
  ])('maps %j to nothing', (request) => {
    expect(callFor(request)).toBeUndefined();
  });
});

describe('asksForFix', () => {
  test.each([
    'fix',
    "Fix the bug: 3 + 7 * 2 shouldn't be 20",
    'can you repair the calculator?',
    'make the tests pass',
    'The tests are failing',
    '3 + 7 * 2 should be 17',
    'run the tests and fix what fails',
    'Why is this red? Fix it.',
  ])('is true of %j', (request) => expect(asksForFix(request)).toBe(true));

  test.each([
    '',
    'add a power operator',
    'add a prefix to the fixtures',
    'why does the test fail?',
    'how would you fix this?',
    'write a test for the bug',
    "don't fix anything",
    'upgrade the dependencies',
  ])('is false of %j', (request) => expect(asksForFix(request)).toBe(false));
});
