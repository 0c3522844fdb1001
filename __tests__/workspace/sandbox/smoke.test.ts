// These hold on every system, Windows included.
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/project.ts';
import { sandboxIn } from '../../support/sandbox.ts';

test('with the sandbox off, the system shell runs a command with the allowed variables and a timeout', async () => {
  const folder = scratchFolder({
    'a script.js': 'console.log(process.env.WANTED, process.env.GEMINI_API_KEY)',
    'wait.js': 'setTimeout(() => {}, 100_000)',
  });
  const hostEnvironment = { ...process.env, WANTED: 'given', GEMINI_API_KEY: 'withheld' };
  const { sh } = await sandboxIn(folder, { sandbox: 'off', hostEnvironment, passEnv: ['WANTED'] });
  expect(await sh('node "a script.js" && exit 3')).toMatchObject({ exitCode: 3, stdout: 'given undefined\n' });
  expect((await sh('node wait.js', { timeoutMs: 100 })).stopped).toBe('timeout');
});

test('by default, code runs everywhere but on Windows, where the message names WSL', async () => {
  const { sh } = await sandboxIn(scratchFolder());
  const said = await sh('echo ran').then((result) => result.stdout, String);
  expect(said).toMatch(process.platform === 'win32' ? /use WSL.*`sandbox: off`/ : /^ran\n$/);
});
