// Runs inside a network namespace that has only loopback. Usage: node measure.ts FOLDER RUNS

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../median.ts';
import { attempt, demand } from '../solve-rate/programs.ts';
import { JOBS, type Job } from './jobs.ts';
import { serveModel } from './model.ts';
import { ENTRY, GEMPILOT, PEERS, type Program } from './programs.ts';

interface Sample {
  requests: number;
  bytes: number;
  seconds: number;
  mebibytes: number;
}

const [folder = '', runsText = ''] = process.argv.slice(2);
const runs = Number(runsText);

async function timed(
  argv: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<Pick<Sample, 'seconds' | 'mebibytes'>> {
  const memoryFile = join(folder, 'memory');
  const started = performance.now();
  const exit = await attempt('/usr/bin/time', ['-f', '%M', '-o', memoryFile, process.execPath, ...argv], {
    cwd,
    env,
  });
  const seconds = (performance.now() - started) / 1000;
  if (exit.status !== 0) throw new Error(`${argv[0]} ended with ${exit.status}:\n${exit.stdout}\n${exit.stderr}`);
  return { seconds, mebibytes: Number(readFileSync(memoryFile, 'utf8')) / 1024 };
}

async function sample(program: Program, job: Job, delayMs: number): Promise<Sample> {
  const [project, home] = [join(folder, job.name), join(folder, 'homes', program.name.replaceAll(' ', '-'))];
  await demand('git', ['checkout', '--quiet', '.'], { cwd: project });
  await demand('git', ['clean', '-qfdx'], { cwd: project });
  mkdirSync(home, { recursive: true });
  const model = await serveModel(program, job, delayMs);
  const { argv, env } = program.launch(job, { url: model.url, home, bin: join(folder, 'node_modules/.bin') });
  const common = {
    PATH: process.env.PATH,
    HOME: home,
    GEMINI_API_KEY: 'scripted-model',
    METADATA_SERVER_DETECTION: 'none',
  };
  const cost = await timed(argv, project, { ...common, ...env }).finally(model.close);
  if (!readFileSync(join(project, job.path), 'utf8').includes(job.newText))
    throw new Error(`${program.name} made no edit.`);
  return { ...model.traffic, ...cost };
}

/** Programs take turns, so that a slow spell of the machine falls on all. The first round only warms the caches. */
async function compare(job: Job): Promise<void> {
  const programs = [GEMPILOT, ...PEERS];
  const samples = programs.map(() => ({ instant: [] as Sample[], slow: [] as Sample[] }));
  for (let round = 0; round <= runs; round++) {
    for (const [index, program] of programs.entries()) {
      const instant = await sample(program, job, 0);
      if (round === 0) continue;
      samples[index]?.instant.push(instant);
      samples[index]?.slow.push(await sample(program, job, 1000));
    }
  }
  const rows = samples.map(({ instant, slow }) => {
    const of = (list: Sample[], key: keyof Sample): number => median(list.map((each) => each[key]));
    return [
      of(instant, 'requests'),
      of(instant, 'bytes'),
      of(instant, 'seconds'),
      of(slow, 'seconds'),
      of(instant, 'mebibytes'),
    ];
  });
  const [own = [], ...peers] = rows;
  const ratios = own.map(
    (value, column) => `${(value / Math.min(...peers.map((row) => row[column] ?? 0))).toFixed(2)}x`,
  );
  const digits = [0, 0, 2, 2, 0];
  console.log(`\n| ${job.name} | Requests | Bytes sent | Seconds, instant model | Seconds, 1 s a request | Peak MiB |`);
  console.log('|---|---|---|---|---|---|');
  for (const [index, row] of rows.entries()) {
    console.log(
      `| ${programs[index]?.name} | ${row.map((value, column) => value.toFixed(digits[column])).join(' | ')} |`,
    );
  }
  console.log(`| Ratio to the best peer | ${ratios.join(' | ')} |`);
}

async function commentWithoutCommand(): Promise<void> {
  const [event, outputs] = [join(folder, 'event.json'), join(folder, 'outputs')];
  writeFileSync(event, JSON.stringify({ action: 'created', issue: { number: 1 }, comment: { body: 'Thanks!' } }));
  writeFileSync(outputs, '');
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'issue_comment',
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: outputs,
    GITHUB_STATE: outputs,
    GITHUB_REPOSITORY: 'octo-org/project',
    RUNNER_TEMP: folder,
  };
  const [action, bare]: [number[], number[]] = [[], []];
  for (let round = 0; round < runs * 8; round++) {
    action.push((await timed([ENTRY], folder, env)).seconds * 1000);
    bare.push((await timed(['-e', '0'], folder, env)).seconds * 1000);
  }
  if (!readFileSync(outputs, 'utf8').includes('skipped')) throw new Error('The comment was not skipped.');
  const ratio = (median(action) / median(bare)).toFixed(2);
  console.log(
    `\nA comment without a command: ${median(action).toFixed(0)} ms; node -e 0: ${median(bare).toFixed(0)} ms; ${ratio}x`,
  );
}

for (const job of JOBS) await compare(job);
await commentWithoutCommand();
