import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, scratchRepository } from '../../support/project.ts';
import { sandboxIn } from '../../support/sandbox.ts';

const TEST = `import os, unittest, pg8000.native
class Database(unittest.TestCase):
    def test_sum(self):
        database = pg8000.native.Connection("postgres", host="127.0.0.1", port=int(os.environ["DATABASE_PORT"]))
        self.assertEqual(database.run("select sum(n) from generate_series(1, 4) n"), [[10]])
`;

async function startPostgres() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const folder = scratchFolder();
  chmodSync(folder, 0o777);
  const programs = join('/usr/lib/postgresql', readdirSync('/usr/lib/postgresql')[0] ?? '', 'bin');
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? 'postgres' : `#${process.getuid?.()}`;
  const run = (name: string, ...args: string[]) =>
    void execFileSync('sudo', ['-n', '-u', user, join(programs, name), '-D', join(folder, 'data'), ...args], {
      cwd: folder,
    });
  run('initdb', '--auth=trust', '--username=postgres', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log=log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  onTestFinished(() => run('pg_ctl', 'stop', '--mode=immediate'));
  return port;
}

test('a project that needs PostgreSQL is told of each setting, and passes with both', async () => {
  const hostEnvironment = { ...process.env, DATABASE_PORT: String(await startPostgres()) };
  const root = scratchRepository({ 'test_database.py': TEST });
  const command = '.venv/bin/python -m unittest';

  const plain = await sandboxIn(root, { hostEnvironment });
  await plain.sh('python3 -m venv .venv && .venv/bin/pip install pg8000==1.31.2', { isSetup: true });
  expect((await plain.sh(command)).hint).toBe('Commands do not see DATABASE_PORT unless `pass-env` names it.');

  const offline = await sandboxIn(root, { hostEnvironment, passEnv: ['DATABASE_PORT'] });
  expect(await offline.sh(command)).toMatchObject({ exitCode: 1, hint: expect.stringContaining('`sandbox: network`') });

  const online = await sandboxIn(root, { hostEnvironment, passEnv: ['DATABASE_PORT'], sandbox: 'network' });
  expect(await online.sh(command)).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/Ran 1 test.*OK/s) });
});
