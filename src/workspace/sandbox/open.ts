import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProcess } from '../process.ts';
import { Exchange } from './exchange.ts';
import { Output } from './output.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

export async function openSandbox(spec: SandboxSpec): Promise<Sandbox> {
  const own = mkdtempSync(join(tmpdir(), 'gempilot-sandbox-'));
  const exchange = new Exchange(own, own);
  const names = ['PATH', 'HOME', 'LANG', ...spec.passEnv];
  const allowed = Object.fromEntries(names.map((name) => [name, spec.hostEnvironment[name]]));
  const isOff = spec.sandbox === 'off';
  return {
    isolation: isOff ? 'no sandbox' : `bubblewrap, ${spec.sandbox === 'on' ? 'no network' : 'with network'}`,
    async run(command, { timeoutMs, signal, env, isSetup, keepBytes }) {
      const [stdout, stderr, started] = [new Output(keepBytes), new Output(keepBytes), performance.now()];
      const writable = isSetup ? spec.root : spec.workingDirectory;
      const confine = [
        ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--bind', mkdtempSync(join(own, 't')), '/tmp'],
        ...['--tmpfs', join(homedir(), '.cache'), '--bind', own, own, '--ro-bind', spec.root, spec.root],
        ...['--bind', writable, writable, '--ro-bind-try', join(spec.root, '.git'), join(spec.root, '.git')],
        ...spec.secretFiles.filter(existsSync).flatMap((file) => ['--ro-bind', '/dev/null', file]),
        ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
        ...(isSetup || spec.sandbox === 'network' ? ['--share-net'] : []),
      ];
      const [program = '', ...args] = [...(isOff ? [] : ['/usr/bin/bwrap', ...confine]), '/bin/bash', '-c', command];
      const cwd = spec.workingDirectory;
      const exit = await runProcess({
        program,
        args,
        cwd,
        env: { ...allowed, ...env },
        stdout,
        stderr,
        timeoutMs,
        signal,
      });
      return { ...exit, stdout: stdout.text(), stderr: stderr.text(), seconds: (performance.now() - started) / 1000 };
    },
    exchangeFolder: () => exchange.newFolder(),
    async close() {
      await exchange.close();
      rmSync(own, { recursive: true, force: true });
    },
  };
}
