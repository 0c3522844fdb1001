// npm run bench [-- RUNS]: GemPilot and its peers on the same jobs. Needs Linux, pip, GNU time and iproute2.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { demand } from '../solve-rate/programs.ts';
import { JOBS } from './jobs.ts';
import { PEERS } from './programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'gempilot-bench-'));
try {
  await demand('npm', [
    'install',
    '--ignore-scripts',
    '--prefix',
    folder,
    ...PEERS.flatMap((peer) => peer.package ?? []),
  ]);
  for (const job of JOBS) {
    const cwd = join(folder, job.name);
    await job.create(cwd);
    const commit =
      'git init -q && git add -A && git -c user.name=Bench -c user.email=bench@example.com commit -qm Start';
    await demand('sh', ['-c', commit], { cwd });
    console.log(
      `${job.name}: ${execFileSync('git', ['ls-files'], { cwd }).toString().trim().split('\n').length} files`,
    );
  }
  // A version manager's shim or a machine's start-up hooks cost more than the calculator's tests, and differ by machine.
  await demand('python3', ['-m', 'venv', '--without-pip', join(folder, 'venv')]);
  const env = { ...process.env, PATH: `${join(folder, 'venv/bin')}:${process.env.PATH}` };
  const namespaces = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const measure = [process.execPath, join(import.meta.dirname, 'measure.ts'), folder, process.argv[2] ?? '5'];
  execFileSync('unshare', [...namespaces, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...measure], {
    env,
    stdio: 'inherit',
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
