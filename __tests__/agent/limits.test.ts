import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, errors, says, using } from '../support/gemini.ts';
import { scratchFolder } from '../support/project.ts';
import { solveWith } from '../support/solver.ts';

const NO_TESTS = { testCommand: 'none' };
const write = (name: string) => calls(['write_file', { file_path: name, content: 'x\n' }]);
const cutShortBy = (setting: string) => [{ kind: 'cut-short', text: expect.stringContaining(setting) }];

describe('limits', () => {
  it('warns before the last turns, then tests and keeps what exists', async () => {
    const script = [calls(['get_files_info', {}]), write('notes'), calls(['edit_file', PRECEDENCE_FIX]), write('more')];
    const { result, answers } = await solveWith(scratchFolder(calculatorFiles({ bug: true })), script, {
      maxIterations: '4',
    });
    expect(answers.map(([answer]) => answer.match(/about (\d) turn/)?.[1])).toEqual([undefined, '2', '1']);
    expect(result).toMatchObject({
      kind: 'changed',
      evidence: { verdict: 'confirmed' },
      cautions: cutShortBy('max-iterations'),
    });
  });

  it('stops at max-cost', async () => {
    const dear = (name: string) => using(write(name), 400_000, 0);
    const { result, answers } = await solveWith(scratchFolder(), [dear('a'), dear('b')], { ...NO_TESTS, maxCost: '1' });
    expect(answers[0][0]).toContain('A limit is near');
    expect(result).toMatchObject({ cautions: cutShortBy('max-cost'), engines: [{ costUsd: expect.closeTo(1.2) }] });
  });

  it('stops at max-minutes, and fails if nothing was changed by then', async () => {
    const { result } = await solveWith(scratchFolder(), () => errors.silence, { ...NO_TESTS, maxMinutes: '0.03' });
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringContaining('max-minutes') });
  });

  it('spends nothing when the baseline shows that the gate cannot fit, and names the value needed', async () => {
    const { result } = await solveWith(scratchFolder(), [], { testCommand: 'sleep 1.5', maxMinutes: '0.045' });
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringMatching(/max-minutes.*set it to 3 or more/) });
  });

  it('changes nothing when a slow baseline shows that only after the first request', async () => {
    const folder = scratchFolder();
    const { result } = await solveWith(folder, [write('a')], { testCommand: 'sleep 600', maxMinutes: '0.2' });
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringMatching(/max-minutes.*set it to 3 or more/) });
    expect(readdirSync(folder)).toEqual([]);
  });

  it('spends nothing when every test needs the network', async () => {
    const folder = scratchFolder({ 'tests.py': 'import socket\nsocket.create_connection(("127.0.0.1", 1))\n' });
    const { result } = await solveWith(folder, []);
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringContaining('sandbox: network') });
  });

  it('starts a shorter conversation when one overflows', async () => {
    const { result, requests } = await solveWith(
      scratchFolder(),
      [write('a'), errors.tooLong, says('Done.')],
      NO_TESTS,
    );
    expect([requests[2].model, requests[2].body.contents.length]).toEqual([requests[0].model, 1]);
    expect(result).toMatchObject({ kind: 'changed', cautions: [] });
  });
});

describe('loops', () => {
  it('get a warning, then a stop', async () => {
    const { result, answers } = await solveWith(scratchFolder(), () => calls(['get_files_info', {}]), NO_TESTS);
    expect(answers.map(([answer]) => answer.includes('keep repeating'))).toEqual([false, false, true]);
    expect(result).toMatchObject({ kind: 'failed', reason: expect.stringContaining('loop') });
  });

  it('are not seen in repetitive work that moves the tree on', async () => {
    const append = calls(['run_command', { command: 'echo x >> file' }]);
    const { result } = await solveWith(scratchFolder(), [...Array(6).fill(append), says('Done.')], NO_TESTS);
    expect(result).toMatchObject({ kind: 'changed', cautions: [] });
  });
});

it('lets the model read during a slow baseline, whose result comes with the first write', async () => {
  const folder = scratchFolder({ a: '' });
  const testCommand = 'test -e b || { sleep 5; echo slow-failure; exit 1; }';
  const script = [calls(['get_files_info', {}]), write('b'), errors.badKey];
  const { requests, answers } = await solveWith(folder, script, { checkCommand: testCommand, ...NO_TESTS });
  expect(requests[0].prompt).not.toContain('Before any change');
  expect(answers.map(([answer]) => answer.includes('Before any change'))).toEqual([false, true]);
});
