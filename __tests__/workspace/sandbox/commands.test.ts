import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REPOSITORY, scratchFolder } from '../../support/project.ts';
import { sandboxIn } from '../../support/sandbox.ts';

/** Holds a lock for as long as it lives, in a session of its own or in the command's. */
const HOLDER = `import fcntl, os, sys, time
if "apart" in sys.argv: os.setsid()
fcntl.flock(lock := open("lock", "w"), fcntl.LOCK_EX)
open("held", "w").close()
time.sleep(100)`;
const WAITS_FOR_LOCK = `python3 -c 'import fcntl; fcntl.flock(open("lock"), fcntl.LOCK_EX)'`;

const untilHeld = (folder: string) =>
  expect.poll(() => existsSync(join(folder, 'held')), { timeout: 30_000, interval: 20 }).toBe(true);

describe.each(['on', 'off'] as const)('with sandbox: %s, a command', (sandbox) => {
  const open = async (overrides = {}) => {
    const folder = scratchFolder({ 'holder.py': HOLDER });
    const box = await sandboxIn(folder, { sandbox, ...overrides });
    const expectNoHolder = async () =>
      expect(await box.sh(WAITS_FOR_LOCK, { timeoutMs: 20_000 })).toMatchObject({ exitCode: 0 });
    return { ...box, folder, expectNoHolder };
  };

  test('runs as in a shell, with its input closed', async () => {
    const { sh, folder } = await open();
    const result = await sh('cat; pwd\r\necho é > /dev/stderr; [[ 1 ]] && exit 3');
    expect(result).toMatchObject({ exitCode: 3, stdout: `${folder}\n`, stderr: 'é\n', stopped: undefined });
    expect((await sh('kill -TERM $$')).exitCode).toBe(143);
    expect((await sh(`echo '$x ${'y'.repeat(200_000)}' | wc -c`)).stdout.trim()).toBe('200004');
    await expect(sh('a\0b')).rejects.toThrow('A command cannot hold a NUL character.');
  });

  test('sees the allowed variables and no others', async () => {
    const odd = `it's "$(odd)"\n\\`;
    const extra = {
      GEMINI_API_KEY: 'k',
      INPUT_TASK: 't',
      WANTED: odd,
      PIP_INDEX_URL: 'https://me:pw@example.com/simple',
    };
    const { sh } = await open({ hostEnvironment: { ...process.env, ...extra }, passEnv: ['WANTED', 'UNSET'] });
    const { stdout } = await sh(
      'printf %s/ "$WANTED" "$ADDED" "$PIP_INDEX_URL" "$GEMINI_API_KEY$INPUT_TASK" "$(printenv UNSET || echo none)"',
      { env: { ADDED: '1' } },
    );
    expect(stdout).toBe(`${odd}/1/https://example.com/simple//none/`);
  });

  test('is stopped by its timeout, or by a signal that came first', async () => {
    const { sh } = await open();
    expect(await sh('trap "" TERM; sleep 100', { timeoutMs: 50 })).toMatchObject({
      stopped: 'timeout',
      hint: undefined,
    });
    expect(await sh('sleep 100', { signal: AbortSignal.abort() })).toMatchObject({ stopped: 'cancelled' });
  });

  test('ends with every descendant when cancelled', async () => {
    const { sh, folder, expectNoHolder } = await open();
    const cancel = new AbortController();
    const running = sh('echo so far; python3 holder.py apart & wait', { signal: cancel.signal });
    await untilHeld(folder);
    cancel.abort();
    expect(await running).toMatchObject({ stopped: 'cancelled', stdout: 'so far\n' });
    await expectNoHolder();
  });

  test('is not held up by a child that has its pipe', async () => {
    const { sh, expectNoHolder } = await open();
    const result = await sh('python3 holder.py & until [ -e held ]; do sleep 0.02; done; echo done');
    expect(result).toMatchObject({ exitCode: 0, stdout: 'done\n' });
    await expectNoHolder();
  });

  test('ends when GemPilot is killed', async () => {
    const { folder, expectNoHolder } = await open();
    const spec = { root: folder, workingDirectory: folder, sandbox, passEnv: [], secretFiles: [], privateFolders: [] };
    const program = `import { openSandbox } from ${JSON.stringify(join(REPOSITORY, 'src/workspace/sandbox/open.ts'))};
      const sandbox = await openSandbox({ ...${JSON.stringify(spec)}, hostEnvironment: process.env });
      await sandbox.run('python3 holder.py', { timeoutMs: 100_000 });`;
    const env = { ...process.env, RUNNER_TEMP: scratchFolder() };
    const gempilot = spawn(process.execPath, ['--input-type=module', '-e', program], { env });
    await untilHeld(folder);
    gempilot.kill('SIGKILL');
    await once(gempilot, 'exit');
    await expectNoHolder();
  });

  test('can run beside others', async () => {
    const { sh } = await open();
    const meet = (index: number) =>
      sh(`touch at-${index}; until set -- at-*; [ $# = 10 ]; do sleep 0.05; done; echo ${index}`);
    const results = await Promise.all(Array.from({ length: 10 }, (_, index) => meet(index)));
    expect(results.map((result) => Number(result.stdout))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test('that outgrows its memory ends, and the next one runs', async () => {
    const { sh } = await open({ memoryBytes: 60e6 });
    const result = await sh(`python3 -c 'import time; held = b"x" * 90_000_000; time.sleep(100)'`);
    expect(result).toMatchObject({ exitCode: 137, stopped: undefined, hint: 'The command ran out of memory.' });
    expect((await sh('echo next')).stdout).toBe('next\n');
  });
});

test('closing ends what still runs and leaves nothing behind', async () => {
  const temporary = scratchFolder();
  const { sh, close } = await sandboxIn(scratchFolder(), {
    hostEnvironment: { ...process.env, RUNNER_TEMP: temporary },
  });
  await sh('mkdir -p ~/locked/in && chmod 0 ~/locked');
  const running = sh('sleep 100');
  await close();
  expect((await running).stopped).toBe('cancelled');
  expect(readdirSync(temporary)).toEqual([]);
});

test('where no route works, no code runs and the message says what to do', async () => {
  const folder = scratchFolder();
  const route = process.platform === 'linux' ? 'sandbox-exec' : 'bubblewrap';
  const { sh, unavailable, isolation } = await sandboxIn(folder, { route });
  expect(unavailable).toMatch(/^No sandbox works on this machine.*`sandbox: off`/);
  expect(isolation).toBe('none available, so no code ran');
  await expect(sh('touch ran')).rejects.toThrow(unavailable);
  expect(readdirSync(folder)).toEqual([]);
});

test('an exchange folder passes files both ways and follows no link', async () => {
  const outside = scratchFolder({ secret: 'secret' });
  const { sh, exchangeFolder } = await sandboxIn(scratchFolder());
  const folder = await exchangeFolder();
  await folder.write('in', 'question');
  await sh(`cd ${folder.path} && cp in out && ln -s ${outside}/secret link && mkfifo pipe`);
  expect((await folder.list()).sort()).toEqual(['in', 'out']);
  const read = await Promise.all(['out', 'link', 'pipe', 'missing'].map((name) => folder.read(name)));
  expect(read).toEqual(['question', undefined, undefined, undefined]);
  await folder.write('link', 'new');
  await sh(`mv ${folder.path} ${folder.path}-moved && ln -s ${outside} ${folder.path}`);
  expect(await folder.read('secret')).toBeUndefined();
  await folder.write('secret', 'new');
  expect(readFileSync(join(outside, 'secret'), 'utf8')).toBe('secret');
});
