import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import type { Environment } from '../../environment.ts';
import { UserError } from '../../errors.ts';
import { shellWord } from '../../text.ts';
import { type ProcessSpec, runProcess, windowsProgram } from '../process.ts';
import { endDescendants, watchMemory } from './descendants.ts';
import { hintFor, OUT_OF_MEMORY } from './hints.ts';
import { requireProgram, systemProgram } from './host.ts';
import { withLifeline } from './lifeline.ts';
import { Output } from './output.ts';
import type { Pipes } from './pipes.ts';
import type { Grant, Route } from './policy/rule.ts';
import { variablesFor } from './policy/variables.ts';
import type { CommandOptions, CommandResult, SandboxSpec } from './sandbox.ts';

/** Linux allows one argument 128 KiB. */
const MAX_ARGUMENT_BYTES = 100_000;
const NO_LITTER = { PYTHONDONTWRITEBYTECODE: '1' };

type Launch = Pick<ProcessSpec, 'program' | 'args' | 'cwd' | 'env' | 'input' | 'pipes' | 'beforeStop'>;

/** Runs commands by one route, or by none when the sandbox is off. */
export class Runner {
  readonly #spec: SandboxSpec;
  readonly #own: string;
  readonly #route: Route | undefined;
  readonly #closing = new AbortController();
  readonly #running = new Set<Promise<unknown>>();
  readonly #variables = new Map<boolean, Environment>();
  readonly #pipes: Pipes;
  #count = 0;

  constructor(spec: SandboxSpec, own: string, pipes: Pipes, route?: Route) {
    this.#pipes = pipes;
    this.#spec = spec;
    this.#own = own;
    this.#route = route;
  }

  async run(command: string, options: CommandOptions): Promise<CommandResult> {
    if (command.includes('\0')) throw new UserError('A command cannot hold a NUL character.');
    const script = `${this.#count++}.sh`;
    const running = this.#run(command, script, options);
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
      rmSync(join(this.#own, 'commands', script), { force: true });
    }
  }

  /** Ends the commands that still run. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#running);
    await this.#route?.close();
  }

  async #run(command: string, script: string, options: CommandOptions): Promise<CommandResult> {
    const started = process.uptime();
    const isSetup = options.isSetup ?? false;
    const grant = { isSetup, hasNetwork: isSetup || this.#spec.sandbox !== 'on' };
    const variables: Environment = {
      ...(isSetup ? {} : NO_LITTER),
      ...this.#variablesWith(grant.hasNetwork),
      ...options.env,
    };
    const launch =
      process.platform === 'win32'
        ? this.#inWindowsShell(command, variables)
        : await this.#inScript(command, script, variables, grant);
    const [stdout, stderr] = [new Output(options.keepBytes), new Output(options.keepBytes)];
    const excess = new AbortController();
    let stopWatching: (() => void) | undefined;
    const exit = await runProcess({
      ...launch,
      stdout,
      stderr,
      timeoutMs: options.timeoutMs,
      signal: AbortSignal.any([this.#closing.signal, excess.signal, ...(options.signal ? [options.signal] : [])]),
      onStart: (pid) => {
        stopWatching = watchMemory(pid, excess, this.#spec.memoryBytes);
      },
    }).finally(() => stopWatching?.());
    const result = {
      ...exit,
      stdout: stdout.text(),
      stderr: stderr.text(),
      seconds: process.uptime() - started,
    };
    if (excess.signal.aborted) return { ...result, stopped: undefined, hint: OUT_OF_MEMORY };
    const isWithheld = (name: string): boolean => !!this.#spec.hostEnvironment[name] && variables[name] === undefined;
    const hint = hintFor(exit, `${result.stdout}\n${result.stderr}`, {
      ...grant,
      isConfined: !!this.#route,
      isWithheld,
    });
    return { ...result, hint };
  }

  #variablesWith(hasNetwork: boolean): Environment {
    const variables = this.#variables.get(hasNetwork) ?? variablesFor(this.#spec, this.#route, hasNetwork);
    this.#variables.set(hasNetwork, variables);
    return variables;
  }

  #inWindowsShell(command: string, env: Environment): Launch {
    return {
      program: windowsProgram('cmd'),
      args: ['/d', '/s', '/c', `"${command}"`],
      cwd: this.#spec.workingDirectory,
      env,
    };
  }

  /** The variables travel in a file that is read last of all: no privileged program gets them, and no log shows them. */
  async #inScript(command: string, name: string, variables: Environment, grant: Grant): Promise<Launch> {
    const pipes = await this.#pipes.take();
    writeFileSync(join(this.#own, 'commands', name), scriptFor(command, variables, this.#spec.workingDirectory));
    const hasNamespace = this.#route && process.platform === 'linux';
    // In a group of its own, a command's `kill 0` does not reach the programs that confine it.
    const apart = hasNamespace ? [requireProgram('setsid')] : [];
    const folder = this.#route?.seenAs('commands') ?? join(this.#own, 'commands');
    const words = [...apart, requireProgram('sh'), join(folder, name)];
    const [program = '', ...args] = this.#route?.launch(words, grant) ?? withLifeline(words);
    return {
      program,
      args,
      cwd: '/',
      env: {},
      input: new PassThrough(),
      pipes,
      beforeStop: hasNamespace ? undefined : endDescendants,
    };
  }
}

function scriptFor(command: string, variables: Environment, directory: string): string {
  const exports = Object.entries(variables).flatMap(([name, value]) =>
    value === undefined ? [] : `export ${shellWord(`${name}=${value}`)}`,
  );
  const shell = systemProgram('bash') ?? requireProgram('sh');
  // Text pasted on Windows has CRLF, and a shell would take the CR for part of a word.
  const word = shellWord(command.replaceAll('\r\n', '\n'));
  const isLong = Buffer.byteLength(command) > MAX_ARGUMENT_BYTES;
  const run = isLong ? `exec ${shell} /dev/fd/9 9<<GEMPILOT\n$command\nGEMPILOT` : `exec ${shell} -c -- "$command"`;
  return [`cd ${shellWord(directory)} || exit`, 'unset OLDPWD', ...exports, `command=${word}`, run, ''].join('\n');
}
