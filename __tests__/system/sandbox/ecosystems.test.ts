import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { RouteName } from '../../../src/workspace/sandbox/sandbox.ts';
import { scratchFolder, scratchRepository } from '../../support/project.ts';
import { sandboxIn } from '../../support/sandbox.ts';
import { PROJECTS, type Project } from './projects.ts';

const TOOLS = process.env.GEMPILOT_TOOLS ?? '/var/tmp/gempilot-tools';

/** The machine's toolchains with a new home, so that nothing is there but what the test installs. */
function machineFor(project: Project) {
  const home = scratchFolder();
  // Go leaves its modules read-only.
  onTestFinished(() => void execFileSync('chmod', ['-R', 'u+w', home]));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|XDG_|GOPATH$|CARGO_HOME$)/i.test(name));
  const env = {
    PYENV_ROOT: join(homedir(), '.pyenv'),
    RUSTUP_HOME: join(homedir(), '.rustup'),
    ...Object.fromEntries(inherited),
    HOME: home,
    MAVEN_OPTS: `-Duser.home=${home}`,
    UV_PYTHON_INSTALL_DIR: join(TOOLS, 'sandbox/uv-pythons'),
    PATH: [join(TOOLS, 'bin'), join(TOOLS, 'sandbox/node_modules/.bin'), process.env.PATH].join(':'),
  };
  const root = scratchRepository(project.files);
  const directory = join(root, project.directory ?? '');
  return {
    onHost: (command: string) =>
      execFileSync('bash', ['-c', command], { cwd: directory, env, stdio: ['ignore', 'pipe', 'pipe'] }),
    open: (route: RouteName) => sandboxIn(directory, { root, route, hostEnvironment: env }),
    homeListing: () => execFileSync('find', [home, '-printf', '%p %s %T@\n'], { encoding: 'utf8', maxBuffer: 2 ** 28 }),
  };
}

async function expectToPass(project: Project, sandbox: Awaited<ReturnType<typeof sandboxIn>>) {
  const { exitCode, stdout, stderr } = await sandbox.sh(project.test);
  expect(stdout + stderr).toMatch(project.passed);
  expect(exitCode, stdout + stderr).toBe(0);
}

describe.each(Object.entries(PROJECTS))('%s', (_, project) => {
  test("passes with what an earlier step installed, and leaves the host's copies alone", async () => {
    const machine = machineFor(project);
    machine.onHost(project.install);
    const before = machine.homeListing();
    await expectToPass(project, await machine.open('bubblewrap'));
    expect(machine.homeListing()).toBe(before);
  });

  test('passes with what setup installed', async () => {
    const machine = machineFor(project);
    const before = machine.homeListing();
    const sandbox = await machine.open('user namespace');
    const setup = await sandbox.sh(project.install, { isSetup: true });
    expect(setup.exitCode, setup.stdout + setup.stderr).toBe(0);
    await expectToPass(project, sandbox);
    expect(machine.homeListing()).toBe(before);
  });
});

test("setup installs into pyenv's own Python, for this run only", async () => {
  const machine = machineFor({ files: { 'README.md': '' }, install: '', test: '', passed: /./ });
  const sandbox = await machine.open('bubblewrap');
  const usesIt = 'pyenv exec python -c "import roman; print(roman.__file__)"';
  await sandbox.sh('pyenv exec python -m pip install --quiet roman==5.0', { isSetup: true });
  expect((await sandbox.sh(usesIt)).stdout).toContain('.pyenv/versions');
  expect(() => machine.onHost(usesIt)).toThrow(/No module named/);
});
