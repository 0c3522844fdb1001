import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { REPOSITORY } from '../../support/project.ts';

export const PLAIN = `gempilot-plain-${process.pid}`;
export const SUDOER = `gempilot-sudo-${process.pid}`;
const SUDOERS_FILE = `/etc/sudoers.d/${SUDOER}`;

export const ROUTES = [
  { who: 'root', user: 'root', route: 'bubblewrap', name: 'bubblewrap' },
  { who: 'root', user: 'root', route: 'bubblewrap alone', name: 'bubblewrap' },
  { who: 'root', user: 'root', route: 'root', name: 'util-linux (root)' },
  { who: 'root', user: 'root', route: 'user namespace', name: 'util-linux (user namespace)' },
  { who: 'a user', user: PLAIN, route: 'bubblewrap', name: 'bubblewrap' },
  { who: 'a user', user: PLAIN, route: 'bubblewrap alone', name: 'bubblewrap' },
  { who: 'a user', user: PLAIN, route: 'user namespace', name: 'util-linux (user namespace)' },
  { who: 'a user with sudo', user: SUDOER, route: 'bubblewrap', name: 'bubblewrap' },
  { who: 'a user with sudo', user: SUDOER, route: 'sudo', name: 'util-linux (sudo)' },
];

export function asRoot(words: string[], input = '') {
  return execFileSync('sudo', ['-n', ...words], { input, encoding: 'utf8', cwd: '/', stdio: 'pipe', timeout: 180_000 });
}

/** Makes the scratch users for this file's tests. Gives a way to run a module as one, which prints JSON. */
export function withUsers() {
  // Other users may not be able to read the checkout, or the Node that runs this.
  const copy = mkdtempSync('/tmp/gempilot-copy-');
  beforeAll(() => {
    for (const path of ['src', 'package.json', '__tests__/support/canaries.ts']) {
      cpSync(join(REPOSITORY, path), join(copy, path), { recursive: true });
    }
    cpSync(process.execPath, join(copy, 'bin/node'));
    execFileSync('chmod', ['-R', 'a+rX', copy]);
    for (const user of [PLAIN, SUDOER]) asRoot(['flock', '/etc/sudoers.d', 'useradd', '--no-create-home', user]);
    asRoot(['sh', '-c', `umask 337; cat > ${SUDOERS_FILE}`], `${SUDOER} ALL=(ALL) NOPASSWD: ALL\n`);
  });
  afterAll(() => {
    asRoot(['rm', '-f', SUDOERS_FILE]);
    for (const user of [PLAIN, SUDOER]) asRoot(['flock', '/etc/sudoers.d', 'userdel', '--force', user]);
    rmSync(copy, { recursive: true });
  });
  /** `around` is a program, run as root, that sets the scene and then runs its further arguments. */
  return (user: string, program: string, around: string[] = []) => {
    const node = ['sudo', '-n', '-u', user, 'env', '-C', copy, join(copy, 'bin/node'), '--input-type=module'];
    return JSON.parse(asRoot([...around, ...node], program));
  };
}
