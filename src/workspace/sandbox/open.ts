import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, UserError } from '../../errors.ts';
import { shellWord } from '../../text.ts';
import { runQuietly } from '../process.ts';
import { Exchange } from './exchange.ts';
import { Host, realPathOf, requireProgram } from './host.ts';
import { Pipes } from './pipes.ts';
import { furnishHome } from './policy/home.ts';
import { policyFor } from './policy/policy.ts';
import { OWN_FOLDERS, type Route } from './policy/rule.ts';
import { candidatesFor } from './routes.ts';
import { Runner } from './runner.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

const SELF_TEST_MS = 10_000;
const OR_TURN_OFF = 'or set `sandbox: off` (`--sandbox off`) to run code with no isolation';

type Choice =
  | { runner: Runner; route?: Route; unavailable?: undefined }
  | { unavailable: string; runner?: undefined; route?: undefined };

export async function openSandbox(spec: SandboxSpec): Promise<Sandbox> {
  // A runner empties its temporary folder after the job, even if GemPilot was killed.
  const parent = realPathOf(spec.hostEnvironment.RUNNER_TEMP) ?? realpathSync.native(tmpdir());
  const own = mkdtempSync(join(parent, 'gempilot-'));
  for (const name of OWN_FOLDERS) mkdirSync(join(own, name));
  const { runner, route, unavailable } = await choose(spec, own).catch(async (error) => {
    await remove(own);
    throw error;
  });
  const exchange = new Exchange(join(own, 'exchange'), route?.seenAs('exchange') ?? join(own, 'exchange'));
  const network = spec.sandbox === 'on' ? 'no network' : 'with network';
  return {
    isolation: route
      ? `${route.name}, ${network}`
      : unavailable
        ? 'none available, so no code ran'
        : 'none (sandbox: off)',
    unavailable,
    run: async (command, options) => runner?.run(command, options) ?? Promise.reject(new UserError(unavailable)),
    exchangeFolder: () => exchange.newFolder(),
    async close() {
      await runner?.close();
      exchange.close();
      await remove(own);
    },
  };
}

async function choose(spec: SandboxSpec, own: string): Promise<Choice> {
  const pipes = new Pipes(own);
  if (spec.sandbox === 'off') return { runner: new Runner(spec, own, pipes) };
  if (process.platform !== 'linux' && process.platform !== 'darwin') {
    return {
      unavailable: `There is no sandbox for this system, so no code can run: use WSL on Windows, ${OR_TURN_OFF}.`,
    };
  }
  const host = new Host(spec.hostEnvironment);
  furnishHome(join(own, 'home'), host);
  const failures: string[] = [];
  for (const [name, open] of candidatesFor(spec, policyFor(spec, host, own))) {
    if (spec.route && spec.route !== name) continue;
    try {
      const route = await open();
      return { route, runner: await tested(new Runner(spec, own, pipes, route), own) };
    } catch (error) {
      failures.push(`${name}: ${messageOf(error).split(/\n|\.(?: |$)/)[0]}`);
    }
  }
  const remedy =
    process.platform === 'darwin'
      ? 'run GemPilot outside any other sandbox'
      : 'install bubblewrap 0.8 or later and allow user namespaces (a container needs --privileged)';
  return {
    unavailable: `No sandbox works on this machine, so no code can run: ${remedy}, ${OR_TURN_OFF}. Tried ${failures.join('; ')}.`,
  };
}

/** A route passes if a command runs, can write where it should, and cannot write outside. */
async function tested(runner: Runner, own: string): Promise<Runner> {
  try {
    const check = `test -w "$TMPDIR" && test ! -w ${shellWord(join(own, 'commands'))}`;
    const { exitCode, stderr } = await runner.run(check, { timeoutMs: SELF_TEST_MS });
    if (exitCode !== 0) throw new Error(stderr || 'the self-test failed');
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}

async function remove(folder: string): Promise<void> {
  const removeAll = async (): Promise<void> => rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  // Go, for one, leaves folders that cannot be written. What still resists is not worth failing a finished run for.
  await removeAll()
    .catch(() => runQuietly([requireProgram('chmod'), '-R', 'u+rwX', folder]).then(removeAll))
    .catch(() => {});
}
