import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { calculatorFiles } from '../support/calculator.ts';
import { commandLine } from '../support/command-line.ts';
import { REPOSITORY, scratchRepository } from '../support/project.ts';
import { SAMPLE_PROJECTS } from '../support/sample-projects.ts';

const WORKFLOW = '.github/workflows/gempilot.yml';
const INIT = ['init', '--action', '_owner/gempilot@v1'];
const read = (folder: string, path = WORKFLOW) => readFileSync(join(folder, path), 'utf8');
const stepsIn = (folder: string) => parse(read(folder)).jobs.gempilot.steps;
const inputsIn = (folder: string) => stepsIn(folder).find((step) => step.id === 'gempilot').with;

describe('gempilot init', () => {
  it.each([
    [
      'python',
      'setup-python',
      "python3 -m venv .venv && .venv/bin/pip install -e '.[test]' pytest ruff",
      '.venv/bin/python -m pytest',
      '.venv/bin/ruff check .',
    ],
    ['node', 'setup-node', 'pnpm install --frozen-lockfile', 'pnpm test', 'pnpm run typecheck'],
    ['go', 'setup-go', 'go mod download', 'go test ./...', 'go vet ./...'],
  ])('fits a %s project', async (kind, toolchain, setup, test, check) => {
    const folder = scratchRepository(SAMPLE_PROJECTS[kind]);
    const { stdout } = await commandLine(folder, INIT);
    expect(stepsIn(folder)[1].uses).toContain(toolchain);
    expect(inputsIn(folder)).toMatchObject({ 'setup-command': setup, 'test-command': test, 'check-command': check });
    expect(stdout).toMatch(/GEMINI_API_KEY.*create and approve pull requests/s);
  });

  it("writes the example's triggers and permissions at the root, and keeps flags as they were typed", async () => {
    const folder = scratchRepository(calculatorFiles({ prefix: 'my: app/' }));
    const check = 'echo "a: b" # c';
    await commandLine(join(folder, 'my: app'), [...INIT, '--check-command', check, '--sandbox', 'off']);
    expect(inputsIn(folder)).toMatchObject({
      'working-directory': 'my: app',
      'test-command': 'python3 tests.py',
      'check-command': check,
      sandbox: 'off',
    });
    const frame = (text: string) => ({ on: parse(text).on, ...parse(text).jobs.gempilot, steps: [] });
    const queued = read(folder).replace(/# (?=concurrency:| {2})/g, '');
    expect(frame(queued)).toEqual(frame(read(REPOSITORY, 'examples/comments.yml')));
  });

  it('overwrites no workflow, and guesses no address', async () => {
    const folder = scratchRepository({ [WORKFLOW]: 'mine' });
    expect(await commandLine(folder, INIT)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('left as it is'),
    });
    expect((await commandLine(folder, ['init', '--action', 'gempilot'])).stderr).toContain('--action OWNER/REPO@REF');
    expect(read(folder)).toBe('mine');
  });
});
