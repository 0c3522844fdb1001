import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/project.ts';
import { sandboxIn } from '../../support/sandbox.ts';

const CONNECTS = `node -e 'net.connect(9, "127.0.0.1")'`;

async function hintsWith(sandbox: 'on' | 'network') {
  const root = scratchFolder({ 'app/file': '' });
  const { sh } = await sandboxIn(join(root, 'app'), {
    root,
    sandbox,
    hostEnvironment: { ...process.env, DATABASE_URL: 'db' },
  });
  return async (command: string) => (await sh(command)).hint;
}

test('a block is named with the setting that lifts it', async () => {
  const hintOf = await hintsWith('on');
  expect(await hintOf(CONNECTS)).toContain('`sandbox: network`');
  expect(await hintOf('touch ../outside')).toContain('`working-directory`');
  expect(await hintOf('set -u; echo $DATABASE_URL')).toBe(
    'Commands do not see DATABASE_URL unless `pass-env` names it.',
  );
  expect(await hintOf('echo MemoryError >&2; exit 1')).toBe('The command ran out of memory.');
});

test('what the sandbox did not cause gets no hint', async () => {
  const hintOf = await hintsWith('network');
  expect(await hintOf(CONNECTS)).toBeUndefined();
  expect(await hintOf('set -u; echo $NOT_ON_THE_HOST')).toBeUndefined();
  expect(await hintOf('touch ../outside; true')).toBeUndefined();
});
