import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf, UserError } from '../../src/errors.ts';
import { checkTasks } from './check.ts';
import { installPytest } from './downloads.ts';
import { createJudge } from './judge.ts';
import { type Measurement, measure } from './measure.ts';
import { summarize, summaryLine, taskLine } from './summary.ts';
import { loadProjects, type Project, SETS } from './tasks.ts';

const USAGE =
  'Usage: node bench/solve-rate/run.ts [--model M] [--set tuning|kept-apart|all] [--only NAME] [--json FILE] [--check]';

interface Flags {
  model?: string;
  set?: string;
  only?: string;
  json?: string;
  check?: boolean;
}

function readFlags(): Flags {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({ options: { model: text, set: text, only: text, json: text, check: { type: 'boolean' } } })
      .values;
  } catch (error) {
    throw new UserError(`${messageOf(error)}\n${USAGE}`);
  }
}

// One task at a time, so that the seconds mean something.
async function measureTasks(projects: Project[], { model, json }: Flags): Promise<void> {
  const tasks: Measurement[] = [];
  // Saved before the first task and after each, so that a bad path or an interruption wastes nothing that was paid for.
  const save = (): void => {
    if (json) writeFileSync(json, `${JSON.stringify({ model, summary: summarize(tasks), tasks }, null, 2)}\n`);
  };
  save();
  for (const project of projects) {
    const judge = await createJudge(project);
    for (const task of project.tasks) {
      const measurement = await measure(judge, task, model);
      tasks.push(measurement);
      save();
      console.log(taskLine(measurement));
    }
  }
  console.log();
  const bySet = Map.groupBy(tasks, (each) => each.set);
  for (const [set, part] of bySet) console.log(summaryLine(set, summarize(part)));
  if (bySet.size > 1) console.log(summaryLine('all', summarize(tasks)));
}

async function main(): Promise<void> {
  const flags = readFlags();
  const chosen = flags.set ?? (flags.check ? 'all' : 'tuning');
  const sets = SETS.filter((set) => chosen === set || chosen === 'all');
  if (sets.length === 0) throw new UserError(`There is no set named ${chosen}.\n${USAGE}`);
  const projects = loadProjects(sets, flags.only);
  await installPytest();
  if (!flags.check) await measureTasks(projects, flags);
  else if (!(await checkTasks(projects))) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  // A system error, such as a --json path that cannot be written, explains itself.
  if (!(error instanceof UserError || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
