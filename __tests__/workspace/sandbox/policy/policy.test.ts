import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  commitFiles,
  type Files,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../../../support/project.ts';
import { sandboxFor, sandboxIn } from '../../../support/sandbox.ts';
import { openWorkspace } from '../../../support/workspace.ts';

/** A home in which every file of a `bin` folder is a program. */
function homeWith(files: Files, ...path: string[]) {
  const HOME = scratchFolder(files);
  for (const file of Object.keys(files).filter((name) => name.includes('bin/'))) chmodSync(join(HOME, file), 0o755);
  return { HOME, PATH: [...path.map((folder) => join(HOME, folder)), '/usr/bin', '/bin'].join(':') };
}

test('the home and the temporary folder last the run, and a local server works', async () => {
  const { sh } = await sandboxIn(scratchFolder());
  await sh('echo home > ~/kept; echo temporary > "$TMPDIR/kept"');
  const server = `const server = http.createServer((_, reply) => reply.end("served")).listen(0, "127.0.0.1", () =>
    http.get("http://localhost:" + server.address().port, (reply) => reply.pipe(process.stdout) && server.close()))`;
  expect((await sh(`cat ~/kept "$TMPDIR/kept"; node -e '${server}'`)).stdout).toBe('home\ntemporary\nserved');
});

test('git reads a linked worktree with an odd name, from a subfolder', async () => {
  const main = scratchRepository({ 'app/a.txt': 'old\n' });
  const root = join(scratchFolder(), "it's #1, a:b \\ é");
  git(main, 'worktree', 'add', '--quiet', '--detach', root);
  writeFiles(root, { 'app/.env': 'SECRET=1' });
  const { sh } = await sandboxFor(await openWorkspace(join(root, 'app')));
  const { stdout } = await sh(
    'echo new > a.txt; cat .env; git status -s -uno; git diff | tail -1; git log --format=%s',
  );
  expect(stdout).toBe(' M a.txt\n+new\nStart\n');
  expect((await sh('git commit -qam Change')).exitCode).not.toBe(0);
});

test('a submodule can be read by git, and its pointer cannot be changed', async () => {
  const root = scratchRepository({ 'a.txt': '' });
  git(
    root,
    '-c',
    'protocol.file.allow=always',
    'submodule',
    '--quiet',
    'add',
    scratchRepository({ 'b.txt': '' }),
    'lib',
  );
  commitFiles(root, {});
  const { sh } = await sandboxIn(root);
  expect((await sh('echo x > lib/.git; echo x > lib/b.txt; git -C lib status -s')).stdout).toBe(' M b.txt\n');
});

test('a secret file stays hidden when its owner saves it anew, and may be removed', async () => {
  const root = scratchFolder({ 'a/.env': 'old', 'a/file': '' });
  const { sh } = await sandboxIn(root, { secretFiles: [join(root, 'a/.env')] });
  writeFiles(root, { saved: 'new' });
  renameSync(join(root, 'saved'), join(root, 'a/.env'));
  expect((await sh('cat a/.env; ln a/file linked && echo links work')).stdout).toBe('links work\n');
  rmSync(join(root, 'a'), { recursive: true });
  expect((await sh('ls')).stdout).toBe('linked\n');
});

test('a working directory that is the home still hides its keys', async () => {
  const hostEnvironment = homeWith({ '.ssh/id_rsa': 'key', '.netrc': 'login', 'code.py': 'code' });
  const { sh } = await sandboxIn(hostEnvironment.HOME, { hostEnvironment });
  expect((await sh('cat .ssh/id_rsa .netrc code.py; touch ~/litter')).stdout).toBe('code');
  expect(existsSync(join(hostEnvironment.HOME, 'litter'))).toBe(false);
});

test('tools are found through PATH and its links, and the projects beside them are not', async () => {
  const tool = '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/data"';
  const hostEnvironment = homeWith(
    {
      ...{ '.nvm/versions/node/v24/bin/one': tool, '.nvm/versions/node/v24/lib/data': '1' },
      ...{ 'tools/2.0/bin/two': tool, 'tools/2.0/lib/data': '2', 'scripts/bin/three': '#!/bin/sh\nprintf 3' },
      ...{
        'project/bin/four': tool,
        'project/lib/data': 'private',
        'project/.git/HEAD': '',
        'scripts/private': 'private',
      },
    },
    ...['.nvm/versions/node/v24/bin', '.local/bin', 'project/bin'],
  );
  const { HOME } = hostEnvironment;
  mkdirSync(join(HOME, '.local/bin'), { recursive: true });
  symlinkSync('2.0', join(HOME, 'tools/current'));
  symlinkSync('../../tools/current/bin/two', join(HOME, '.local/bin/two'));
  symlinkSync(join(HOME, 'scripts/bin/three'), join(HOME, '.local/bin/three'));
  const { sh } = await sandboxIn(scratchFolder(), { hostEnvironment });
  expect((await sh('one; two; three; four; cat ~/scripts/private')).stdout).toBe('123');
});

test("a folder of the repository on PATH neither supplies the sandbox's programs nor shows the host's files", async () => {
  const hostEnvironment = homeWith({ 'private/bin/tool': 'private', 'private/lib/data': '' });
  const root = scratchFolder({ 'bin/bwrap': '#!/bin/sh\n: > "$0.ran"' });
  chmodSync(join(root, 'bin/bwrap'), 0o755);
  vi.stubEnv('PATH', `${root}/bin:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  symlinkSync(join(hostEnvironment.HOME, 'private/bin/tool'), join(root, 'bin/tool'));
  const { sh } = await sandboxIn(root, { hostEnvironment: { ...hostEnvironment, PATH: `${root}/bin:/usr/bin:/bin` } });
  expect((await sh('cat bin/tool; ls bin')).stdout).toBe('bwrap\ntool\n');
});

test("the user's mirrors come along, without their credentials", async () => {
  const hostEnvironment = homeWith({
    '.npmrc': 'registry=https://me:hidden@mirror.example/\r\n//mirror.example/:_authToken=hidden\n_auth=hidden=\n',
    '.cargo/config.toml': '[source.crates-io]\nreplace-with = "mirror"\n[registry]\ntoken = "hidden"\n',
    '.m2/settings.xml':
      '<settings><servers>hidden</servers><mirrors>mirror</mirrors><!-- <mirrors>hidden</mirrors> --></settings>',
  });
  const { sh } = await sandboxIn(scratchFolder(), { hostEnvironment });
  expect((await sh('cat ~/.npmrc ~/.cargo/config.toml ~/.m2/settings.xml')).stdout.split('\n')).toEqual([
    'registry=https://mirror.example/',
    ...['[source.crates-io]', 'replace-with = "mirror"', '[registry]'],
    ...['<settings>', '<mirrors>mirror</mirrors>', '</settings>', ''],
  ]);
});

test("a store that a variable moved is found in its usual place, and setup does not alter the host's", async () => {
  const crate = join(scratchFolder({ 'registry/crate': 'host' }), 'registry/crate');
  const hostEnvironment = { ...homeWith({}), CARGO_HOME: dirname(dirname(crate)) };
  const { sh } = await sandboxIn(scratchFolder(), { hostEnvironment });
  expect((await sh('cat ~/.cargo/registry/crate')).stdout).toBe('host');
  await sh('mkdir -p ~/.cargo/registry; printf setup > ~/.cargo/registry/crate', { isSetup: true });
  expect((await sh('cat ~/.cargo/registry/crate')).stdout).toBe('setup');
  expect(readFileSync(crate, 'utf8')).toBe('host');
});

test('proxies are given only with the network, and passed credentials are redacted', async () => {
  const given = {
    HTTPS_PROXY: 'http://me:Pr0xy-word@proxy',
    MY_TOKEN: 'a-long-enough-token',
    DB: 'postgres://postgres:postgres@db',
  };
  const { sh } = await sandboxIn(scratchFolder(), {
    hostEnvironment: { ...process.env, ...given },
    passEnv: ['MY_TOKEN', 'DB'],
  });
  expect((await sh('echo "$HTTPS_PROXY" "$MY_TOKEN" "$DB"')).stdout).toBe(` [REDACTED] ${given.DB}\n`);
  expect((await sh('echo "$HTTPS_PROXY"', { isSetup: true })).stdout).toBe('http://[REDACTED]proxy\n');
});
