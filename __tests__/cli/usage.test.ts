import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { commandLine } from '../support/command-line.ts';
import { calls, says, startGemini } from '../support/gemini.ts';
import { scratchFolder } from '../support/project.ts';

describe('arguments', () => {
  it.each([
    [['fix', 'the', 'bug'], { name: 'fix', request: 'fix the bug' }],
    [['review the code'], { name: 'fix', request: 'review the code' }],
    [['init', 'the', 'database'], { name: 'fix', request: 'init the database' }],
    [['Ask', 'why?'], { name: 'ask', request: 'why?' }],
    [['review', 'main', '--json'], { name: 'review', base: 'main' }],
    [['--', '-1 is wrong'], { name: 'fix', request: '-1 is wrong' }],
    [['task', '-h'], { name: 'help' }],
  ])('%j', (args, command) => {
    expect(parseArguments(args).command).toEqual(command);
  });

  it('adds up a list flag that is given twice', () => {
    expect(parseArguments(['--pass-env', 'A', '--pass-env=B']).flags.get('pass-env')).toBe('A,B');
  });
});

describe('bad usage', () => {
  it.each([
    [[], 'There is no task'],
    [['  '], 'There is nothing to do'],
    [['task', '--modle', 'x'], 'There is no flag --modle'],
    [['task', '--model', '--verbose'], '--model needs a value'],
    [['task', '--max-cost', 'lots'], '--max-cost is "lots"'],
    [['task', '--working-directory', 'nowhere'], 'a folder that exists'],
    [['task', '--model', 'gemini-3.8-flash'], 'GEMINI_API_KEY'],
    [['review'], 'not in a git repository'],
    [[...Array(3).fill('x'.repeat(100_000)), '--model=offline'], '256 KiB'],
  ])('%# ends with status 2 and one line', async (args, message) => {
    const { status, stderr } = await commandLine(scratchFolder(), args);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
  });
});

describe('.env', () => {
  it('is read as editors and shells write it, and supplies only its four variables', async () => {
    const gemini = await startGemini([calls(['get_file_content', { file_path: 'long.txt' }]), says('Done.')]);
    const lines = [
      `\uFEFFexport GEMINI_API_KEY="${gemini.key}" # mine`,
      '  # where to work',
      "AI_WORKING_DIR = 'my app'",
      'UNSET= ',
      'OTHER=1\rMAX_CHARS=8',
      'GOOGLE_GENAI_API_VERSION=no-such-version',
    ];
    const folder = scratchFolder({ '.env': lines.join('\r\n'), 'my app/long.txt': 'one\ntwo\nthree\n' });
    const { status } = await commandLine(folder, ['ask', 'what is it?'], { GOOGLE_GEMINI_BASE_URL: gemini.url });
    expect(status).toBe(0);
    expect(gemini.requests[1].results[0].text).toMatch(/^one\ntwo\n\[Truncated.*start_line=3/);
  });

  it('is outranked by variables, which flags outrank', async () => {
    const folder = scratchFolder({ '.env': 'AI_MAX_ITERS=file' });
    const complaint = async (args: string[], variables = {}) =>
      (await commandLine(folder, ['task', ...args], variables)).stderr;
    expect(await complaint([])).toContain('AI_MAX_ITERS in .env is "file"');
    expect(await complaint([], { AI_MAX_ITERS: 'variable' })).toContain('AI_MAX_ITERS is "variable"');
    expect(await complaint(['--max-iterations=flag'], { AI_MAX_ITERS: 'variable' })).toContain(
      '--max-iterations is "flag"',
    );
  });

  it('cannot lead out of its folder', async () => {
    const folder = scratchFolder({ '.env': 'AI_WORKING_DIR=link' });
    symlinkSync(scratchFolder(), join(folder, 'link'));
    expect(await commandLine(folder, ['list files'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('outside this folder'),
    });
  });

  it('names UTF-16 as the cause', async () => {
    const folder = scratchFolder({ '.env': Buffer.from('\uFEFFMAX_CHARS=1', 'utf16le') });
    expect((await commandLine(folder, ['list files'])).stderr).toContain('save it as UTF-8');
  });
});
