// Holds detection, counts and verdicts against published projects, and prints a Markdown table.
//   node bench/projects/run.ts [--clones FOLDER] [NAME...]
// FOLDER has a clone of each project under its name; without it they are cloned from GitHub.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { messageOf } from '../../src/errors.ts';
import type { Evidence } from '../../src/result.ts';
import { parseSettings } from '../../src/settings.ts';
import { findTestCommand } from '../../src/verify/finding/plan.ts';
import { createVerifier } from '../../src/verify/gate.ts';
import { AS_IN_CI } from '../../src/verify/running/execute.ts';
import { openSandbox } from '../../src/workspace/sandbox/open.ts';
import type { Sandbox } from '../../src/workspace/sandbox/sandbox.ts';
import { Workspace } from '../../src/workspace/workspace.ts';
import { type Counts, PROJECTS, type Project } from './projects.ts';

const LIMIT_MS = 50 * 60_000;
const { values, positionals } = parseArgs({ options: { clones: { type: 'string' } }, allowPositionals: true });
const listener = (): void => {};

function checkOut({ repository, commit }: Project, directory: string): void {
  const git = (...args: string[]): unknown => execFileSync('git', args, { stdio: 'pipe' });
  const source = values.clones ? join(values.clones, basename(repository)) : `https://github.com/${repository}.git`;
  git('clone', '--no-checkout', source, directory);
  git('-C', directory, 'sparse-checkout', 'set', '--no-cone', '/*', '!/.github/');
  git('-C', directory, 'checkout', commit);
}

async function output(sandbox: Sandbox, command: string, isSetup = false): Promise<string> {
  const options = { timeoutMs: LIMIT_MS, keepBytes: 10_000_000, isSetup, env: AS_IN_CI };
  const { exitCode, stdout, stderr } = await sandbox.run(command, options);
  if (exitCode !== 0) throw new Error(`${command} ended with ${exitCode}:\n${(stdout + stderr).slice(-3000)}`);
  return stdout + stderr;
}

function plant({ fault: [path, line, from, to] }: Project, directory: string): void {
  const lines = readFileSync(join(directory, path), 'utf8').split('\n');
  writeFileSync(join(directory, path), lines.with(line - 1, lines[line - 1]?.replace(from, to) ?? '').join('\n'));
}

async function measure(project: Project, workspace: Workspace, sandbox: Sandbox): Promise<string[]> {
  if (project.setup) await output(sandbox, project.setup, true);
  await workspace.takeStart();
  const settings = parseSettings({ workingDirectory: workspace.directory });
  const testCommand = await findTestCommand(workspace, settings);
  if (testCommand !== project.command) throw new Error(`Detected ${testCommand}.`);
  const sound = workspace.start;
  const own = project.countIn(
    await workspace.withTree(sound, () => output(sandbox, project.ownCommand ?? project.command)),
  );
  plant(project, workspace.directory);
  const faulty = await workspace.snapshot();

  const judge = async (oldTree: string, tree: string, expected: Evidence['verdict']): Promise<Evidence> => {
    const verifier = createVerifier({
      workspace,
      sandbox,
      settings,
      testCommand,
      oldTree,
      deadline: Date.now() + LIMIT_MS,
      signal: new AbortController().signal,
      listener,
    });
    const evidence = await verifier.gate(tree);
    if (evidence.verdict === expected && evidence.cautions.length === 0) return evidence;
    throw new Error(`Expected ${expected} and no caution: ${JSON.stringify(evidence, undefined, 1).slice(0, 5000)}`);
  };
  const fault = await judge(sound, faulty, 'failed');
  const repair = await judge(faulty, sound, 'confirmed');
  const read = repair.tests?.after.counts;
  if (!isDeepStrictEqual(read, own)) throw new Error(`Read ${JSON.stringify(read)}, not ${JSON.stringify(own)}.`);
  const tally = ({ passed, skipped }: Counts): string => `${passed} + ${skipped}`;
  return [
    tally(own),
    tally(read ?? own),
    `\`${fault.verdict}\` (${fault.broken.length})`,
    `\`${repair.verdict}\` (${repair.fixed.length})`,
  ];
}

async function rowOf(project: Project, folder: string): Promise<string[]> {
  const [directory, scratch, state] = [join(folder, 'project'), join(folder, 'scratch'), join(folder, 'state')];
  for (const path of [scratch, state]) mkdirSync(path);
  checkOut(project, directory);
  const workspace = await Workspace.open(directory, { scratch, state }, listener);
  const sandbox = await openSandbox({
    ...{
      workingDirectory: directory,
      root: directory,
      sandbox: 'on',
      passEnv: [],
      secretFiles: [],
    },
    ...{ privateFolders: [scratch, state], hostEnvironment: process.env },
  });
  return measure(project, workspace, sandbox).finally(() => sandbox.close());
}

const print = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
print(['Project', 'Runner', 'Detected command', "Runner's count", 'Count read', 'Fault', 'Repair']);
print(Array(7).fill('---'));
for (const project of PROJECTS) {
  if (positionals.length > 0 && !positionals.includes(basename(project.repository))) continue;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gempilot-projects-')));
  try {
    print([project.repository, project.runner, `\`${project.command}\``, ...(await rowOf(project, folder))]);
  } catch (error) {
    console.error(`${project.repository}: ${messageOf(error)}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
