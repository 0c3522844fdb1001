// Plants a bug in a copy of the calculator, runs the real command line on it, and shows the pull request.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readDotEnv } from '../src/cli/dot-env.ts';
import { newBody } from '../src/github/publishing/pull-body.ts';
import { isReady, pullRequestTitle } from '../src/report/pull-request.ts';
import type { Result } from '../src/result.ts';

const TASK = 'fix the precedence bug where 3 + 7 * 2 gives 20';
// Joined at run time, or the bundler would take these for its own assets and copy them.
const inClone = (...steps: string[]): string => resolve(process.cwd(), ...steps);

const scratch = mkdtempSync(join(tmpdir(), 'gempilot-demo-'));
const project = join(scratch, 'calculator');
const source = join(project, 'pkg', 'calculator.py');
cpSync(inClone('calculator'), project, { recursive: true });
writeFileSync(source, readFileSync(source, 'utf8').replace('{"+": 1,', '{"+": 3,'));
console.log(`Copied the calculator to ${project} and planted a bug.\n\n$ gempilot "${TASK}"`);

const model = process.env.GEMINI_API_KEY || readDotEnv().GEMINI_API_KEY ? [] : ['--model', 'offline'];
const { status } = spawnSync(
  process.execPath,
  [inClone('dist', 'index.js'), TASK, '--working-directory', project, ...model, ...process.argv.slice(2)],
  {
    stdio: 'inherit',
    env: { ...process.env, XDG_STATE_HOME: scratch },
  },
);
process.exitCode = status ?? 1;

const result = status === 0 ? lastResult(join(scratch, 'gempilot', 'runs')) : undefined;
if (result?.kind === 'changed') {
  console.log(`\nThe action would open this ${isReady(result) ? '' : 'draft '}pull request:\n`);
  // The transcript leaves out the patch, which only a hidden marker is made from.
  const body = newBody({ ...result, change: { ...result.change, patch: Buffer.alloc(0) } }, undefined, {});
  const asShown = body.replace(/<!--.*-->\n*/g, '').replace(/(<\/summary>)[\s\S]*?(<\/details>)/g, '$1…$2');
  console.log(`# ${pullRequestTitle(result)}\n\n${asShown.trimEnd()}`);
}

function lastResult(runs: string): Result {
  const transcript = readFileSync(join(runs, ...readdirSync(runs), 'transcript.jsonl'), 'utf8');
  return JSON.parse(transcript.trimEnd().split('\n').at(-1) ?? '').result;
}
