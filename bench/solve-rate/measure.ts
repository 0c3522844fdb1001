import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { UserError } from '../../src/errors.ts';
import { WITH_PYTEST } from './downloads.ts';
import type { Judge } from './judge.ts';
import { attempt, demand } from './programs.ts';
import type { Project, SetName, Task } from './tasks.ts';
import { inFolder, readTree, visiblePart, withSlip } from './trees.ts';

const ENTRY = resolve(import.meta.dirname, '../..', process.env.GEMPILOT_ENTRY ?? 'dist/index.js');
const BAD_SETTINGS = 2;

const reportSchema = z.object({
  outcome: z.string(),
  verdict: z.string().nullish(),
  summary: z.string(),
  model: z.string().nullish(),
  requests: z.number(),
  costUsd: z.number(),
});

/** What GemPilot said of its own run. */
type Report = z.output<typeof reportSchema>;

export interface Measurement extends Report {
  task: string;
  set: SetName;
  passesVisible: boolean;
  passesHidden: boolean;
  seconds: number;
  diff: string;
}

export async function measure(judge: Judge, task: Task, model: string | undefined): Promise<Measurement> {
  const { project } = judge;
  const { patched, ...run } = await inFolder(visiblePart(withSlip(judge.clean, task), project), async (folder) => {
    await commitEverything(folder);
    const started = performance.now();
    const report = await runGemPilot(folder, project, task, model);
    const seconds = (performance.now() - started) / 1000;
    const diff = (await attempt('git', ['diff'], inRepository(folder))).stdout;
    return { ...report, seconds, diff, patched: readTree(folder) };
  });
  const passesVisible = await judge.passesVisible(patched);
  const passesHidden = passesVisible && (await judge.passesHidden(patched));
  return { task: task.name, set: project.set, passesVisible, passesHidden, ...run };
}

function inRepository(cwd: string): { cwd: string; env: NodeJS.ProcessEnv } {
  return { cwd, env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' } };
}

// One commit, so that the history does not give the slip away.
async function commitEverything(folder: string): Promise<void> {
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];
  for (const args of [['init'], ['add', '--all'], [...identity, 'commit', '--message', 'Start']]) {
    await demand('git', args, inRepository(folder));
  }
}

async function runGemPilot(folder: string, project: Project, task: Task, model: string | undefined): Promise<Report> {
  if (!existsSync(ENTRY)) throw new UserError(`${ENTRY} does not exist: run npm run bundle, or set GEMPILOT_ENTRY.`);
  const args = [ENTRY, task.request, '--working-directory', folder, '--json'];
  if (model) args.push('--model', model);
  if (project.testCommand) args.push('--test-command', project.testCommand);
  const exit = await attempt(process.execPath, args, { env: WITH_PYTEST });
  // A missing key or a mistyped flag is no miss of the model's, and must not be counted as one.
  if (exit.status === BAD_SETTINGS || !exit.stdout.startsWith('{'))
    throw new UserError(`GemPilot could not run ${task.name}:\n${exit.stderr.trim()}`);
  return reportSchema.parse(JSON.parse(exit.stdout));
}
