import { expect, test } from 'vitest';
import { tryCanaries } from '../../support/canaries.ts';

test('no canary gets through by default', async () => {
  const { through, isolation } = await tryCanaries({ sandbox: 'on' });
  expect(through).toEqual([]);
  expect(isolation).toMatch(/^(bubblewrap|util-linux \(.*\)|sandbox-exec), no network$/);
});

test('setup gets the network and the repository, and nothing else', async () => {
  const { through, expected } = await tryCanaries({ sandbox: 'on' }, true);
  expect(through).toEqual(expected);
});

test('every canary gets through with the sandbox off', async () => {
  const { through, expected, isolation } = await tryCanaries({ sandbox: 'off' });
  expect(through).toEqual(expected);
  expect(through.length).toBeGreaterThan(40);
  expect(isolation).toBe('none (sandbox: off)');
});
