import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { commandLine } from '../support/command-line.ts';
import { calls, startGemini } from '../support/gemini.ts';
import { git, REPOSITORY, scratchFolder, scratchRepository } from '../support/project.ts';
import { SAMPLE_PROJECTS } from '../support/sample-projects.ts';

async function run(cwd: string, [program, ...args]: string[], variables = {}) {
  const env = { ...process.env, GITHUB_ACTIONS: '', GEMINI_API_KEY: '', XDG_STATE_HOME: scratchFolder(), ...variables };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

function freshClone() {
  const clone = scratchFolder();
  git(clone, 'clone', '--quiet', REPOSITORY, '.');
  return clone;
}

async function packed() {
  const clone = freshClone();
  return join(clone, (await run(clone, ['npm', 'pack', '--silent'])).trim());
}

describe('installed outside the checkout', () => {
  it.each([
    ['npm pack', packed],
    ['a git URL', async () => `git+file://${freshClone()}`],
  ])('from %s, it does its main job', async (_name, source) => {
    const prefix = scratchFolder();
    await run(prefix, ['npm', 'install', '--global', '--prefix', prefix, await source()]);
    const gemini = await startGemini([
      calls(['edit_file', PRECEDENCE_FIX], ['finish', { title: 'Fix', summary: 'Fixed.' }]),
    ]);
    const project = scratchFolder(calculatorFiles({ bug: true }));
    const output = await run(project, [join(prefix, 'bin/gempilot'), 'fix the precedence bug', '--json'], gemini.env);
    expect(JSON.parse(output)).toMatchObject({ outcome: 'changed', verdict: 'confirmed' });
  });

  it('from a clone, init takes the address of that clone', async () => {
    const [clone, project] = [freshClone(), scratchRepository(SAMPLE_PROJECTS.go)];
    git(clone, 'remote', 'set-url', 'origin', 'git@github.com:_owner/gempilot.git');
    git(clone, 'update-ref', 'refs/remotes/origin/HEAD', 'HEAD');
    await run(project, [process.execPath, join(clone, 'dist/index.js'), 'init']);
    expect(await run(project, ['cat', '.github/workflows/gempilot.yml'])).toContain(
      `uses: _owner/gempilot@${git(clone, 'rev-parse', 'HEAD')}`,
    );
  });
});

it('runs the demo on a fresh clone, with no install and no key', async () => {
  const clone = freshClone();
  const output = await run(clone, ['npm', 'run', 'demo'], { TMPDIR: scratchFolder() });
  expect(output).toMatch(/\+PRECEDENCE = \{"\+": 1,.*Confirmed.*would open this draft pull request.*### ✅ Confirmed/s);
  expect(git(clone, 'status', '--porcelain')).toBe('');
});

it.each(Object.entries(SAMPLE_PROJECTS))(
  'init writes a workflow for a %s project that passes actionlint',
  async (_kind, files) => {
    const project = scratchRepository(files);
    expect((await commandLine(project, ['init', '--action', '_owner/gempilot@v1'])).status).toBe(0);
    expect(await run(project, ['actionlint'])).toBe('');
  },
);
