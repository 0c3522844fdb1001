/** What the sandbox costs on each route that works here: `node bench/sandbox.ts`. Times are medians, in milliseconds. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSandbox } from '../src/workspace/sandbox/open.ts';
import type { RouteName, Sandbox } from '../src/workspace/sandbox/sandbox.ts';
import { median } from './median.ts';

const ROUTES: RouteName[] = ['bubblewrap', 'root', 'user namespace', 'sudo', 'bubblewrap alone', 'sandbox-exec'];
const COMMANDS = 100;
const OPENINGS = 9;
const options = { timeoutMs: 60_000 };

const root = realpathSync(mkdtempSync(join(tmpdir(), 'gempilot-bench-')));
execFileSync('git', ['init', '--quiet', root]);
writeFileSync(join(root, '.env'), 'KEY=1\n');

function open(route: RouteName | undefined): Promise<Sandbox> {
  const files = { root, workingDirectory: root, secretFiles: [join(root, '.env')], privateFolders: [] };
  return openSandbox({ ...files, route, sandbox: route ? 'on' : 'off', passEnv: [], hostEnvironment: process.env });
}

async function timed(times: number, work: () => Promise<unknown>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < times) {
    const started = performance.now();
    await work();
    samples.push(performance.now() - started);
  }
  return median(samples);
}

const rounded = (amount: number): number => Number(amount.toFixed(1));
const rows: Record<string, object> = {};
let unconfined: number | undefined;
for (const route of [undefined, ...ROUTES]) {
  const sandbox = await open(route);
  if (!sandbox.unavailable) {
    const command = await timed(COMMANDS, () => sandbox.run('true', options));
    unconfined ??= command;
    rows[route ?? 'off'] = {
      'a command': rounded(command),
      'more than off': rounded(command - unconfined),
      'open, test and close': rounded(await timed(OPENINGS, async () => (await open(route)).close())),
    };
  }
  await sandbox.close();
}
console.table(rows);

const sandbox = await open(Object.keys(rows)[1] as RouteName);
const flood = await sandbox.run('yes | head -c 200000000', options);
const peak = process.resourceUsage().maxRSS / 1024;
console.log(
  `200 MB of output (${sandbox.isolation}): ${flood.seconds.toFixed(2)} s; ${peak.toFixed(0)} MiB at most in this process`,
);
await sandbox.close();
rmSync(root, { recursive: true });
