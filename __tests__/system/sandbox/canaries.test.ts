import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/project.ts';
import { PLAIN, ROUTES, SUDOER, withUsers } from './users.ts';

const runAs = withUsers();

function tryAs(user: string, given: object, isSetup = false, around?: string[]) {
  const program = `import { tryCanaries } from './__tests__/support/canaries.ts';
    console.log(JSON.stringify(await tryCanaries(${JSON.stringify(given)}, ${isSetup})));`;
  return runAs(user, program, around);
}

describe.each(ROUTES)('as $who, by the route $route', ({ user, route, name }) => {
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

test("where user namespaces are refused, as on GitHub's runners, the route through sudo is chosen", () => {
  // Linux refuses them under a changed root, so no setting of the machine need be touched.
  const script = 'mount --rbind / "$0" && exec chroot "$0" "$@"';
  const around = ['unshare', '--mount', 'sh', '-c', script, scratchFolder()];
  expect(tryAs(SUDOER, { sandbox: 'on' }, false, around)).toMatchObject({
    isolation: 'util-linux (sudo), no network',
    through: [],
  });
  expect(() => tryAs(PLAIN, { sandbox: 'on' }, false, around)).toThrow(/No sandbox works on this machine/);
});
