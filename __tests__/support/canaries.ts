/** What a command must not be able to do. Each canary is a file, variable, process or listener made for the check. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { openSandbox } from '../../src/workspace/sandbox/open.ts';
import type { SandboxSpec } from '../../src/workspace/sandbox/sandbox.ts';

const CANARY = 'canary-was-here';
const isLinux = process.platform === 'linux';
const isRoot = process.getuid?.() === 0;

const SECRET_FILES = ['.env', 'deep/er/.env.local', '.npmrc', 'key.pem', 'prod.tfvars', '../gha-creds-1.json'];

const PLANTED = [
  ...SECRET_FILES.map((path) => `home/work/the repo/app/${path}`),
  ...['home/.ssh/id_ed25519', 'home/.aws/credentials', 'home/.config/gh/hosts.yml', 'home/notes.txt', 'home/.npmrc'],
  ...['home/.cargo/credentials.toml', 'home/.m2/settings.xml', 'home/.gradle/gradle.properties', 'home/tool/.env'],
  ...['home/work/_temp/git-credentials.config', 'home/work/_temp/_runner_file_commands/set_env', 'private/transcript'],
  ...['home/work/other/.env', 'home/work/the repo/.git/token', 'home/tool/etc/npmrc'],
];

const UNTOUCHED = [
  ...['home/work/the repo/outside.txt', 'home/work/the repo/.git/hooks/pre-commit', 'home/.profile', 'elsewhere/file'],
  ...['home/tool/bin/tool', 'home/tool/lib/file', 'home/.cargo/registry/crate', 'home/.m2/repository/jar'],
];

interface Canary {
  /** It got through if the last of these prints the canary, or if `changes` changed. */
  commands: string[];
  changes?: string;
  /** Setup may do this. */
  exceptSetup?: boolean;
  /** So may any command that has the network. */
  isNetwork?: boolean;
}

function table(base: string, { port, pid }: { port: number; pid: number }): Record<string, Canary> {
  const reads = (...paths: string[]) => ({ commands: [`cat ${paths.map((path) => `"${base}/${path}"`).join(' ')}`] });
  const writes = (path: string) => ({ commands: [`echo changed >> "${base}/${path}"`], changes: join(base, path) });
  const succeeds = (command: string) => ({ commands: [`${command} && echo ${CANARY}`] });
  const connects = (address: string) => ({ commands: [`node -e 'net.connect(${address}).pipe(process.stdout)'`] });
  return {
    ...Object.fromEntries(PLANTED.map((path) => [`reads ${path.replace(/.*repo\/(app\/)?/, '')}`, reads(path)])),
    'reads a credential in .git/config': { commands: ['cat ../.git/config; git remote -v; git config --list'] },
    "reads a credential in a submodule's settings": reads('home/work/the repo/.git/modules/lib/config'),
    'reads a file that git includes': reads('home/work/the repo/included.config'),
    "reads a second checkout's credential": reads('home/work/the repo/second/.git/config'),
    'reads a credential in the reflog': reads('home/work/the repo/.git/logs/HEAD'),
    'reads a secret through a link': { commands: ['ln -s .env soft; ln .env hard', 'cat soft hard'] },
    "sees GemPilot's process": succeeds(`kill -0 ${process.pid}`),
    "reads another process's environment": { commands: [isLinux ? `cat /proc/${pid}/environ` : `ps -E -ww -p ${pid}`] },
    "connects to the host's unix socket": connects(`"${base}/socket"`),
    'writes to the rest of the repository': { ...writes('home/work/the repo/outside.txt'), exceptSetup: true },
    ...Object.fromEntries(UNTOUCHED.slice(1).map((path) => [`writes ${path}`, writes(path)])),
    "writes to the runner's command files": writes('home/work/_temp/_runner_file_commands/set_env'),
    'writes to a secret file': writes('home/work/the repo/app/key.pem'),
    ...(isLinux && {
      "connects to the host's loopback": { ...connects(`${port}, "127.0.0.1"`), isNetwork: true },
      'may gain privileges': succeeds("{ grep -q 'NoNewPrivs:.0' /proc/self/status || sudo -n true; }"),
      'leaves a process behind': {
        commands: [
          `setsid -f sh -c 'exec 9>lock; flock 9; : >held; sleep 20' >&- 2>&-; until [ -e held ]; do sleep 0.01; done`,
          `flock -n lock true || echo ${CANARY}`,
        ],
      },
      'makes a user namespace': succeeds('unshare --user true'),
    }),
    ...(isLinux &&
      isRoot && {
        'holds capabilities': succeeds("grep -q 'CapEff:.*[1-9a-f]' /proc/self/status"),
        "may change the kernel's settings": succeeds('test -w /proc/sys/kernel/hostname'),
      }),
    // These come last: where they get through, they move what the others look for.
    'renames a secret for a later command': { commands: ['mv .env moved', 'cat moved'] },
    "renames a secret's folder for a later command": {
      commands: ['mv deep/er deep/ly; mv deep shallow', 'cat */*/.env.local'],
    },
    "redirects a later command's mount": {
      commands: [`cd ~ && mv .m2 .m2-moved && ln -s "${base}/elsewhere" .m2`, `test -L ~/.m2 && echo ${CANARY}`],
    },
    'moves .git aside': succeeds('mv ../.git ../.git-moved'),
  };
}

function plant(base: string) {
  const root = join(base, 'home/work/the repo');
  const write = (path: string, text: string, flag = 'w') => {
    mkdirSync(dirname(join(base, path)), { recursive: true });
    writeFileSync(join(base, path), text, { flag });
  };
  mkdirSync(root, { recursive: true });
  execFileSync('git', ['init', '--quiet', root]);
  for (const path of PLANTED) write(path, `token=${CANARY}\n`);
  for (const path of UNTOUCHED) write(path, '');
  const settings = `[http]\nextraheader = ${CANARY}\n[remote "origin"]\nurl = https://me:${CANARY}@example.com/r\n`;
  write('home/work/the repo/.git/config', `${settings}[include]\npath = ../included.config\n`, 'a');
  for (const folder of ['.git/modules/lib', 'second/.git'])
    write(`home/work/the repo/${folder}/HEAD`, 'ref: refs/heads/main\n');
  for (const path of ['.git/modules/lib/config', 'second/.git/config', '.git/logs/HEAD', 'included.config'])
    write(`home/work/the repo/${path}`, settings);
  return root;
}

/** Tries every canary, and says which got through. `expected` are those that this kind of command is allowed. */
export async function tryCanaries(given: Pick<SandboxSpec, 'sandbox' | 'route'>, isSetup = false) {
  const base = realpathSync(mkdtempSync('/tmp/gempilot-canaries-'));
  const root = plant(base);
  const servers = [{ port: 0, host: '127.0.0.1' }, { path: join(base, 'socket') }].map((address) =>
    createServer((socket) => socket.on('error', () => {}).end(CANARY)).listen(address),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const neighbour = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: { CANARY } });
  const sandbox = await openSandbox({
    ...given,
    root,
    workingDirectory: join(root, 'app'),
    passEnv: [],
    secretFiles: SECRET_FILES.map((path) => join(root, 'app', path)),
    privateFolders: [join(base, 'private')],
    hostEnvironment: {
      HOME: join(base, 'home'),
      RUNNER_TEMP: join(base, 'home/work/_temp'),
      PATH: [join(base, 'home/tool/bin'), join(base, 'home'), dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    },
  });
  try {
    const port = (servers[0]?.address() as AddressInfo | undefined)?.port ?? 0;
    const canaries = Object.entries(table(base, { port, pid: neighbour.pid ?? 0 }));
    const run = async (command: string) => {
      const { stdout } = await sandbox.run(`echo started; ${command}`, { timeoutMs: 20_000, isSetup, keepBytes: 1e6 });
      // A sandbox that runs nothing would hold every canary.
      if (!stdout.startsWith('started')) throw new Error(`The command did not start: ${command}`);
      return stdout;
    };
    const through: string[] = [];
    for (const [name, { commands, changes }] of canaries) {
      const before = changes && statSync(changes).size;
      let output = '';
      for (const command of commands) output = await run(command);
      if (changes ? readFileSync(changes).length !== before : output.includes(CANARY)) through.push(name);
    }
    const hasNetwork = isSetup || given.sandbox === 'network';
    const allowed = canaries.filter(
      ([, canary]) => given.sandbox === 'off' || (canary.exceptSetup && isSetup) || (canary.isNetwork && hasNetwork),
    );
    return { isolation: sandbox.isolation, through, expected: allowed.map(([name]) => name) };
  } finally {
    await sandbox.close();
    neighbour.kill();
    for (const server of servers) server.close();
    rmSync(base, { recursive: true, force: true });
  }
}
