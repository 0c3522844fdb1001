import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Files, scratchFolder } from '../../support/project.ts';
import { asRoot, PLAIN, ROUTES, withUsers } from './users.ts';

const runAs = withUsers();

/** A folder of this user's, with `project` to work in, a `home` and a `temp`. */
function sceneFor(user: string, files: Files = {}) {
  const base = scratchFolder({
    'project/in/.env': 'secret',
    'home/.m2/repository/jar': 'host',
    'temp/.keep': '',
    ...files,
  });
  asRoot(['sh', '-c', 'chown -R "$0:" "$1" && chmod 755 "$1"', user, base]);
  onTestFinished(() => void asRoot(['chown', '-R', String(process.getuid?.()), base]));
  return base;
}

/** A module that opens a sandbox in the scene and prints what `body` returns. */
function opening(base: string, route: string | undefined, body: string) {
  const root = join(base, 'project');
  const hostEnvironment = { HOME: join(base, 'home'), RUNNER_TEMP: join(base, 'temp'), PATH: '/usr/bin:/bin' };
  const spec = { root, workingDirectory: root, sandbox: 'on', route, passEnv: [], privateFolders: [], hostEnvironment };
  return `import { openSandbox } from './src/workspace/sandbox/open.ts';
    import { execFileSync } from 'node:child_process';
    import { existsSync } from 'node:fs';
    const sandbox = await openSandbox({ ...${JSON.stringify(spec)}, secretFiles: ['${root}/in/.env'] });
    const sh = (command, options) => sandbox.run(command, { timeoutMs: 60_000, ...options });
    const until = async (name) => { for (let left = 3000; left-- && !existsSync('${root}/' + name); ) await new Promise((go) => setTimeout(go, 10)); };
    console.log(JSON.stringify(await (async () => { ${body} })().finally(() => sandbox.close())));`;
}

const HOLD = `trap '' TERM HUP; kill 0; setsid flock lock sh -c ': > held; sleep 100' & wait`;
const expectLockFree = (base: string) => asRoot(['flock', '--wait', '20', join(base, 'project/lock'), 'true']);

describe.each(ROUTES)('as $who, by the route $route', ({ user, route }) => {
  test('a cancel ends every descendant, and closing leaves nothing', () => {
    const base = sceneFor(user);
    const body = `const cancel = new AbortController();
      const running = sh(${JSON.stringify(HOLD)}, { signal: cancel.signal });
      await Promise.race([until('held'), running]);
      cancel.abort();
      return (await running).stopped;`;
    expect(runAs(user, opening(base, route, body))).toBe('cancelled');
    expectLockFree(base);
    expect(readdirSync(join(base, 'temp'))).toEqual(['.keep']);
  });

  test("so does GemPilot's being killed", () => {
    const base = sceneFor(user);
    const body = `sh(${JSON.stringify(HOLD)}); await until('held'); process.kill(process.pid, 'SIGKILL');`;
    expect(() => runAs(user, opening(base, route, body))).toThrow();
    expect(existsSync(join(base, 'project/held'))).toBe(true);
    expectLockFree(base);
  });

  test('variables reach the command alone, and it runs as the caller', () => {
    const body = `const env = { LD_PRELOAD: '/not-a-library', GIVEN: 'value-' + 'of-it' };
      const running = sh('echo $UID "$GIVEN" "\${!SUDO*}" > /dev/stdout; : > up; until [ -e seen ]; do sleep 0.02; done 2>&-', { env });
      await until('up');
      const listed = execFileSync('ps', ['-ww', '-u', 'root,${user}', '-o', 'args'], { encoding: 'utf8' }).includes(env.GIVEN);
      await sh(': > seen');
      return { ...(await running), listed, uid: process.getuid() };`;
    const { stdout, stderr, listed, uid } = runAs(user, opening(sceneFor(user), route, body));
    expect(stdout).toBe(`${uid} value-of-it \n`);
    expect(listed).toBe(false);
    expect(stderr.match(/not-a-library/g)).toHaveLength(1);
  });

  test("a store takes writes that last the run and never reach the host's", () => {
    const base = sceneFor(user);
    const body = `await sh('printf " setup" >> ~/.m2/repository/jar; chmod -R a-w ~/.m2', { isSetup: true });
      return (await sh('cat ~/.m2/repository/jar')).stdout;`;
    expect(runAs(user, opening(base, route, body))).toBe(route === 'bubblewrap alone' ? ' setup' : 'host setup');
    expect(readFileSync(join(base, 'home/.m2/repository/jar'), 'utf8')).toBe('host');
    expect(readdirSync(join(base, 'temp'))).toEqual(['.keep']);
  });

  test('a mount inside a read-only folder is read-only too', () => {
    const base = sceneFor(user, { 'project/.git/objects/a mount/.keep': '' });
    const around = [
      'unshare',
      '--mount',
      'sh',
      '-c',
      'mount -t tmpfs -o noexec tmpfs "$0" && : > "$0/there" && exec "$@"',
      join(base, 'project/.git/objects/a mount'),
    ];
    const body = `return (await sh('cd .git/objects/a*; touch new; ls')).stdout;`;
    expect(runAs(user, opening(base, route, body), around)).toBe('there\n');
  });
});

test("a command that locks a secret's folder does not uncover it for the next", () => {
  const body = `await sh('chmod 0 in');
    const setup = await sh('chmod 755 in; cat in/.env', { isSetup: true }).catch((error) => error.message);
    return [setup, (await sh('chmod 755 in; cat in/.env && echo empty')).stdout];`;
  const base = sceneFor(PLAIN);
  onTestFinished(() => void asRoot(['chmod', '755', join(base, 'project/in')]));
  expect(runAs(PLAIN, opening(base, undefined, body))).toEqual([
    expect.stringMatching(/cannot be entered: restore its permissions/),
    'empty\n',
  ]);
});

test("root can work in another user's checkout", () => {
  const body = `return (await sh('cat in/.env; echo written > file; cat file; test -w /usr || echo refused')).stdout;`;
  expect(runAs('root', opening(sceneFor(PLAIN), undefined, body))).toBe('written\nrefused\n');
});
