import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { commandLine, startCommandLine, withModel } from '../support/command-line.ts';
import { calls, errors, says, startGemini } from '../support/gemini.ts';
import { commitFiles, git, scratchFolder, scratchRepository, writeFiles } from '../support/project.ts';

const TASK = 'fix the precedence bug where 3 + 7 * 2 gives 20';
const FINISH = { title: 'Give + its proper precedence', summary: 'It bound tighter than *.' };
const FAILING = ['CalculatorTest.test_mixed_operators', 'CalculatorTest.test_precedence'];
const buggy = () => scratchRepository(calculatorFiles({ bug: true }));
const fix = () => calls(['edit_file', PRECEDENCE_FIX], ['finish', FINISH]);
const wrongEdit = { ...PRECEDENCE_FIX, new_text: '{"+": 4,' };

describe('gempilot "task"', () => {
  it('fixes the calculator in one request, which already shows the code and the failure', async () => {
    const folder = buggy();
    const { json, status, requests } = await withModel(folder, [TASK], [fix()]);
    expect(status).toBe(0);
    expect(json).toMatchObject({
      outcome: 'changed',
      verdict: 'confirmed',
      cautions: [],
      summary: FINISH.summary,
      files: ['pkg/calculator.py'],
      model: 'gemini-3.8-flash',
      requests: 1,
      tests: { fixed: FAILING, broken: [], stillFailing: [] },
    });
    expect(json.costUsd).toBeGreaterThan(0);
    expect(requests[0].prompt).toContain(PRECEDENCE_FIX.old_text);
    expect(requests[0].prompt).toContain('20.0 != 17');
    expect(JSON.stringify([requests[0].body.systemInstruction, requests[0].body.tools]).length).toBeLessThan(6000);
    expect(execFileSync('python3', ['main.py', '3 + 7 * 2'], { cwd: folder }).toString()).toContain('= 17');
  });

  it.each([
    ['a repository with uncommitted work', () => buggy()],
    ['a plain folder', () => scratchFolder(calculatorFiles({ bug: true }))],
    [
      'an ignored folder',
      () => join(scratchRepository({ '.gitignore': 'ü x', ...calculatorFiles({ bug: true, prefix: 'ü x/' }) }), 'ü x'),
    ],
  ])('shows the diff, the evidence and an undo that works in %s', async (_name, make) => {
    const folder = make();
    const file = join(folder, 'pkg/calculator.py');
    const mine = `${readFileSync(file, 'utf8')}# mine\n`;
    writeFiles(folder, { 'pkg/calculator.py': mine });
    const { stdout, stderr } = await commandLine(
      scratchFolder(),
      [TASK, '--working-directory', folder],
      (await startGemini([fix()])).env,
    );
    expect(stdout).toContain('+PRECEDENCE = {"+": 1,');
    expect(stdout).toMatch(/test_precedence +fails +passes\n.*8 passed, 2 failed +10 passed\n\nConfirmed/);
    expect(stdout + stderr).not.toMatch(/# mine|\p{Cc}\[/u);
    execSync(stderr.match(/^Undo: (.*)$/m)?.[1] ?? 'false');
    expect(readFileSync(file, 'utf8')).toBe(mine);
  });

  it('returns failures to the model, whose second attempt passes', async () => {
    const second = calls(['edit_file', { ...PRECEDENCE_FIX, old_text: wrongEdit.new_text }], ['finish', FINISH]);
    const { json, answers, requests } = await withModel(
      buggy(),
      [TASK],
      [calls(['edit_file', wrongEdit], ['finish', FINISH]), second],
    );
    expect(answers[0][1]).toMatch(/Not finished.*test_precedence.*unrelated_failures/s);
    expect(json).toMatchObject({ verdict: 'confirmed', requests: 2 });
    expect(requests[1].body.contents[0]).toEqual(requests[0].body.contents[0]);
  });

  it('fails when the model claims success over a failing test', async () => {
    const script = [calls(['edit_file', wrongEdit]), says('All tests pass!'), says('Really, they do.')];
    const { json, status } = await withModel(buggy(), [TASK], script);
    expect([status, json.outcome, json.verdict]).toEqual([1, 'failed', 'failed']);
    expect(json.tests.stillFailing).toEqual(FAILING);
  });

  it('answers a question without running anything', async () => {
    const folder = scratchFolder(calculatorFiles());
    const args = ['how does the calculator render results?', '--test-command', 'sleep 600'];
    const { json, status, requests } = await withModel(folder, args, [says('In a box.')]);
    expect([status, json.outcome, json.verdict, json.summary]).toEqual([0, 'answered', null, 'In a box.']);
    expect(requests[0].prompt).toContain('def render(');
  });

  it('hands the edits to the next model when a quota runs out', async () => {
    const { json, requests, stderr } = await withModel(
      buggy(),
      [TASK],
      [calls(['edit_file', PRECEDENCE_FIX]), errors.perDay, calls(['finish', FINISH])],
    );
    expect(json).toMatchObject({ verdict: 'confirmed', cautions: [], model: 'gemini-3.5-flash-lite' });
    expect(requests[2].body.contents).toHaveLength(1);
    expect(requests[2].prompt).toMatch(/already on disk.*\+PRECEDENCE = \{"\+": 1,/s);
    expect(stderr).toContain('Leaving gemini-3.8-flash');
  });

  it('tests the edits that exist when every model is gone', async () => {
    const { json, status } = await withModel(
      buggy(),
      [TASK],
      [calls(['edit_file', PRECEDENCE_FIX]), errors.perDay, errors.perDay],
    );
    expect([status, json.outcome, json.verdict]).toEqual([1, 'changed', 'confirmed']);
    expect(json.cautions).toEqual([expect.stringContaining('cut short')]);
  });

  it('stops at a wrong key, with no retry and no fallback', async () => {
    const folder = buggy();
    const { json, status, stderr } = await withModel(folder, [TASK], [errors.badKey]);
    expect([status, json.outcome]).toEqual([1, 'failed']);
    expect(stderr).toMatch(/key/);
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  it('stops cleanly at Ctrl-C, keeping the edits and the way to undo them', async () => {
    const folder = buggy();
    const gemini = await startGemini([
      calls(['edit_file', PRECEDENCE_FIX], ['run_command', { command: 'touch started; sleep 600' }]),
    ]);
    const { child, done } = await startCommandLine(folder, [TASK], gemini.env);
    await vi.waitUntil(() => existsSync(join(folder, 'started')), 50_000);
    child.kill('SIGINT');
    const { status, stdout, stderr } = await done;
    expect(status).toBe(1);
    expect(stderr).toMatch(/cancelled.*Undo: git/s);
    expect(stdout).toContain('+PRECEDENCE');
  });

  it('with --verbose shows calls, results and tokens, and leaves a transcript with no key in it', async () => {
    const gemini = await startGemini([calls(['get_file_content', { file_path: 'notes.txt' }]), says('Done.')]);
    const folder = scratchFolder({ 'notes.txt': `key=${gemini.key}\n` });
    const { stderr } = await commandLine(folder, ['read notes.txt', '--verbose'], gemini.env);
    expect(stderr).toMatch(/\d prompt tokens.*get_file_content\(\{"file_path":"notes.txt"\}\)\n +key=\[REDACTED\]/s);
    const transcript = readFileSync(stderr.match(/^Transcript: (.*)$/m)?.[1] ?? '', 'utf8');
    const entries = transcript
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([entries[0], entries.at(-1)]).toMatchObject([
      { kind: 'start', format: 1 },
      { kind: 'end', result: { summary: 'Done.' } },
    ]);
    expect(transcript + stderr + gemini.requests.map((request) => request.raw)).not.toContain(gemini.key);
  });

  it('with --preview shows the first request, and needs no key and runs nothing', async () => {
    const folder = buggy();
    const { stdout } = await commandLine(folder, [TASK, '--preview', '--json', '--test-command', 'touch ran']);
    expect(JSON.parse(stdout)).toEqual({
      files: expect.arrayContaining(['pkg/calculator.py']),
      bytes: expect.any(Number),
    });
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });
});

it('takes a malformed OLLAMA_HOST for bad settings at the start, and still tests the edits made before it', async () => {
  const variables = { OLLAMA_HOST: 'ftp://nowhere' };
  const atOnce = await commandLine(buggy(), [TASK], variables);
  expect([atOnce.status, atOnce.stderr]).toEqual([2, expect.stringContaining('OLLAMA_HOST')]);
  const script = [calls(['edit_file', PRECEDENCE_FIX]), errors.perDay];
  const { json } = await withModel(buggy(), [TASK, '--model', 'gemini-3.8-flash,ollama'], script, variables);
  expect(json).toMatchObject({ verdict: 'confirmed', cautions: [expect.stringContaining('OLLAMA_HOST')] });
});

it('reviews a branch with its commit messages, in a clone that lacks the files of its base', async () => {
  const origin = scratchRepository({ 'app.py': 'LIMIT = 1\n' });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(origin, 'switch', '--create', 'work');
  commitFiles(origin, { 'app.py': 'LIMIT = 2\n' }, 'Double the limit');
  const folder = scratchFolder();
  git(folder, 'clone', '--filter=blob:none', `file://${origin}`, '.');
  const { json, requests } = await withModel(folder, ['review', 'origin/main'], [says('Fine.')]);
  expect(json.outcome).toBe('reviewed');
  expect(requests[0].prompt).toMatch(/-LIMIT = 1.*Double the limit/s);
});

describe('with no key', () => {
  const offline = async (folder: string, task: string) => {
    const run = await commandLine(folder, [task, '--json']);
    return { ...run, json: JSON.parse(run.stdout) };
  };

  it('repairs the calculator, and says that no model did', async () => {
    const { json, stderr, status } = await offline(buggy(), TASK);
    expect(stderr).toContain('GEMINI_API_KEY is not set');
    expect([status, json.verdict, json.model, json.requests]).toEqual([0, 'confirmed', 'offline', 0]);
    expect(json.cautions).toEqual([expect.stringContaining('No model made this change')]);
  });

  it.each([
    ['read the contents of main.py', 'def main('],
    ['run the tests and show me the results', 'Ran 10 tests'],
  ])('can %s', async (task, expected) => {
    const { json } = await offline(buggy(), task);
    expect(json).toMatchObject({ outcome: 'answered', summary: expect.stringContaining(expected) });
  });

  it.each([
    ['create hello.py that prints a greeting', true],
    [TASK, false],
  ])('fails with the tree untouched at "%s"', async (task, bug) => {
    const folder = scratchRepository(calculatorFiles({ bug }));
    const { json, status } = await offline(folder, task);
    expect([status, json.outcome, git(folder, 'status', '--porcelain')]).toEqual([1, 'failed', '']);
    expect(json.summary).toContain('GEMINI_API_KEY');
  });
});
