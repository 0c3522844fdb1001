import { type Environment, environment } from '../../environment.ts';
import { UserError } from '../../errors.ts';
import { runProcess } from '../process.ts';
import { findProgram } from '../programs.ts';

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  /** Settings for this call. They travel in the environment, so a credential never shows in a process list. */
  config?: readonly GitSetting[];
  /** Exit codes besides 0 that are answers and not faults. */
  allowExit?: readonly number[];
  /** Stop git once it has printed this much, and return what there is. */
  maxBytes?: number;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export type GitSetting = readonly [key: string, value: string];

export class GitError extends Error {}

const RUN_NOTHING: GitSetting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['credential.helper', ''],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['submodule.recurse', 'false'],
  ['core.quotePath', 'false'],
];

/** Variables that point git at another repository, as they do when GemPilot runs from a hook. */
const REDIRECTING = /^GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$|CEILING_DIRECTORIES$|EXEC_PATH$)/;

/** Kept for the whole process, so that the git of a submodule does not come from the project around it. */
const untrustedFolders = new Set<string>();

/** GemPilot's own git: it runs no hooks or helpers, and never prompts. */
export class Git {
  readonly #program: string;
  readonly #folder: string;
  readonly #env: Environment;
  readonly #config: readonly GitSetting[];

  /** `defaults` apply to every call. No program inside `untrustedFolder` is taken for git from now on. */
  constructor(folder: string, defaults: Pick<GitOptions, 'env' | 'config'> = {}, untrustedFolder: string = folder) {
    const program = findProgram('git', ...untrustedFolders.add(untrustedFolder));
    if (!program) throw new UserError(whyNoGit(untrustedFolder));
    const inherited = Object.entries(environment).filter(([name]) => !REDIRECTING.test(name));
    this.#program = program;
    this.#folder = folder;
    this.#env = { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: '0', LANGUAGE: 'en', ...defaults.env };
    this.#config = [...RUN_NOTHING, ...(defaults.config ?? [])];
  }

  /** Standard output, less its final newline. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  /** The records of a command that was given `-z`. */
  async records(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
  }

  /** Runs a command on paths that it reads from its input, if there are any. */
  async feed(command: readonly string[], paths: readonly string[]): Promise<void> {
    if (paths.length > 0) await this.bytes([...command, '-z', '--stdin'], { input: `${paths.join('\0')}\0` });
  }

  async bytes(args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
    const output: Buffer[] = [];
    const errors: Buffer[] = [];
    const full = new AbortController();
    let room = options.maxBytes ?? Number.POSITIVE_INFINITY;
    const collect = (chunk: Buffer): void => {
      output.push(chunk);
      room -= chunk.length;
      if (room < 0) full.abort();
    };
    const { exitCode, stopped } = await runProcess({
      program: this.#program,
      args,
      cwd: this.#folder,
      env: { ...this.#env, ...options.env, ...configVariables([...this.#config, ...(options.config ?? [])]) },
      input: options.input,
      timeoutMs: options.timeoutMs,
      signal: options.signal ? AbortSignal.any([options.signal, full.signal]) : full.signal,
      stdout: { write: collect },
      stderr: { write: (chunk) => errors.push(chunk) },
    });
    if (exitCode === 0 || full.signal.aborted || options.allowExit?.includes(exitCode)) return Buffer.concat(output);
    throw new GitError(`git ${args[0]} failed: ${stopped ?? Buffer.concat(errors).toString().trim()}`);
  }
}

function whyNoGit(folder: string): string {
  return findProgram('git')
    ? `git itself lies inside ${folder}, where commands could replace it: run GemPilot in a project's own folder.`
    : 'git is not on PATH: install git 2.31 or later.';
}

function configVariables(config: readonly GitSetting[]): Environment {
  const pairs = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(config.length) };
}
