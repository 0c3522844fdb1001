import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attempt } from '../../bench/solve-rate/programs.ts';
import { calls, type Script, startGemini } from '../support/gemini.ts';
import { REPOSITORY, scratchFolder } from '../support/project.ts';

const benchmark = (args: string[], variables = {}) =>
  attempt(process.execPath, [join(REPOSITORY, 'bench/solve-rate/run.ts'), ...args], {
    env: { ...process.env, XDG_STATE_HOME: scratchFolder(), ...variables },
  });

const edits = (file_path: string, old_text: string, new_text: string) =>
  calls(['edit_file', { file_path, old_text, new_text }], ['finish', { title: 'Fix it', summary: 'Fixed.' }]);

async function measured(only: string, script: Script) {
  const gemini = await startGemini(script);
  const file = join(scratchFolder(), 'results.json');
  const run = await benchmark(['--model', 'gemini-3.8-flash', '--only', only, '--json', file], gemini.env);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return { stdout: run.stdout, ...JSON.parse(readFileSync(file, 'utf8')) };
}

test('in every task the clean code passes the visible and hidden tests, and the slip fails both', async () => {
  const run = await benchmark(['--check']);

  expect(run.stdout).not.toContain('FAULT');
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^(\d{2,}) of \1 tasks are sound/m) });
});

test('a patch is judged by its behaviour, not by its text or by the visible tests alone', async () => {
  const { stdout, summary } = await measured('readings', ({ prompt }) =>
    prompt.includes('fix the median')
      ? edits('readings.py', 'ordered[middle - 1] + ordered[middle] / 2', 'sum(ordered[middle - 1 : middle + 1]) / 2')
      : edits('readings.py', 'value - centre > tolerance', 'value < 0 or value - centre > tolerance'),
  );

  expect(stdout).toMatch(/^right +readings\/even-median +confirmed/m);
  expect(stdout).toMatch(/^wrong +readings\/cold-spikes +confirmed/m);
  expect(summary).toMatchObject({ tasks: 2, passVisible: 2, passHidden: 1, requests: 2 });
});

test('changing a test solves nothing', async () => {
  const { summary } = await measured('paging/last-page', [edits('test_paging.py', '(21, 3)', '(21, 2)')]);

  expect(summary).toMatchObject({ tasks: 1, passVisible: 0, medianSeconds: null });
});

test('a missing key stops the benchmark instead of counting as a miss', async () => {
  const run = await benchmark(['--model', 'gemini-3.8-flash', '--only', 'paging'], { GEMINI_API_KEY: '' });

  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('GEMINI_API_KEY') });
});
