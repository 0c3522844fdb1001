import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { REPOSITORY } from '../../support/project.ts';

const PLAIN = `gempilot-plain-${process.pid}`;
const SUDOER = `gempilot-sudo-${process.pid}`;
const SUDOERS_FILE = `/etc/sudoers.d/${SUDOER}`;

const asRoot = (words: string[], input = '') =>
  execFileSync('sudo', ['-n', ...words], { input, encoding: 'utf8', cwd: '/' });

/** Other users may not be able to read the checkout, or the Node that runs this. */
let copy = '';

beforeAll(() => {
  copy = mkdtempSync('/tmp/gempilot-copy-');
  chmodSync(copy, 0o755);
  for (const path of ['src', 'package.json', '__tests__/support/canaries.ts']) {
    cpSync(join(REPOSITORY, path), join(copy, path), { recursive: true });
  }
  cpSync(process.execPath, join(copy, 'bin/node'));
  execFileSync('chmod', ['-R', 'a+rX', copy]);
  for (const user of [PLAIN, SUDOER]) asRoot(['useradd', '--no-create-home', user]);
  asRoot(['sh', '-c', `umask 337; cat > ${SUDOERS_FILE}`], `${SUDOER} ALL=(ALL) NOPASSWD: ALL\n`);
});

afterAll(() => {
  asRoot(['rm', '-f', SUDOERS_FILE]);
  for (const user of [PLAIN, SUDOER]) asRoot(['userdel', '--force', user]);
  rmSync(copy, { recursive: true });
});

function tryAs(user: string, given: object, isSetup = false) {
  const program = `import { tryCanaries } from '${copy}/__tests__/support/canaries.ts';
    console.log(JSON.stringify(await tryCanaries(${JSON.stringify(given)}, ${isSetup})));`;
  return JSON.parse(asRoot(['-u', user, join(copy, 'bin/node'), '--input-type=module'], program));
}

describe.each([
  ['root', 'bubblewrap', 'root', 'bubblewrap'],
  ['root', 'bubblewrap alone', 'root', 'bubblewrap'],
  ['root', 'root', 'root', 'util-linux (root)'],
  ['root', 'user namespace', 'root', 'util-linux (user namespace)'],
  ['an ordinary user', 'bubblewrap', PLAIN, 'bubblewrap'],
  ['an ordinary user', 'bubblewrap alone', PLAIN, 'bubblewrap'],
  ['an ordinary user', 'user namespace', PLAIN, 'util-linux (user namespace)'],
  ['a user with passwordless sudo', 'bubblewrap', SUDOER, 'bubblewrap'],
  ['a user with passwordless sudo', 'sudo', SUDOER, 'util-linux (sudo)'],
])('as %s, by the route "%s"', (_, route, user, name) => {
  test('no canary gets through', () => {
    expect(tryAs(user, { sandbox: 'on', route })).toMatchObject({ isolation: `${name}, no network`, through: [] });
  });

  test('sandbox: network opens the network alone', () => {
    expect(tryAs(user, { sandbox: 'network', route }).through).toEqual(["connects to the host's loopback"]);
  });

  test('setup gets the repository too', () => {
    const allowed = ['writes to the rest of the repository', "connects to the host's loopback"];
    expect(tryAs(user, { sandbox: 'on', route }, true).through).toEqual(allowed);
  });
});

test.each([
  ['root', 'root'],
  ['an ordinary user', PLAIN],
  ['a user with passwordless sudo', SUDOER],
])('as %s, every canary gets through with the sandbox off', (_, user) => {
  const { through, expected } = tryAs(user, { sandbox: 'off' });
  expect(through).toEqual(expected);
});
