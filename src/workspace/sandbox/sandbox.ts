import type { Environment } from '../../environment.ts';
import type { Settings } from '../../settings.ts';
import type { Exit } from '../process.ts';

export interface SandboxSpec extends Pick<Settings, 'workingDirectory' | 'sandbox' | 'passEnv'> {
  /** The repository's top folder, or the working directory where there is no repository. */
  root: string;
  /** Absolute paths of the untracked secret files in the repository. */
  secretFiles: readonly string[];
  /** GemPilot's own folders, which commands must neither read nor write. */
  privateFolders: readonly string[];
  hostEnvironment: Environment;
  /** Try this route alone. Checks and benchmarks set it; no setting does. */
  route?: RouteName;
  /** What one command may hold. Four fifths of the machine's memory unless given. */
  memoryBytes?: number;
}

/** The three between are util-linux, by where its right to mount comes from. */
export type RouteName = 'bubblewrap' | 'root' | 'user namespace' | 'sudo' | 'bubblewrap alone' | 'sandbox-exec';

export interface CommandOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Added to the allowed variables. */
  env?: Environment;
  /** `setup-command` gets the network and may write to the whole repository, but for `.git`. */
  isSetup?: boolean;
  /** How much of each stream's head and tail is kept, together. 10,000 unless given. */
  keepBytes?: number;
}

export interface CommandResult extends Exit {
  stdout: string;
  stderr: string;
  seconds: number;
  /** Where the output suggests that the sandbox blocked something: what, and the setting that allows it. */
  hint?: string;
}

export interface Sandbox {
  /** For the report, such as "bubblewrap, no network". */
  readonly isolation: string;
  /** Set when no code can run on this machine, with the remedy. `run` then throws it as a `UserError`. */
  readonly unavailable?: string;
  /** Runs a shell command in the working directory. No descendant outlives it. */
  run(command: string, options: CommandOptions): Promise<CommandResult>;
  /** A new folder for passing files to and from commands. */
  exchangeFolder(): Promise<ExchangeFolder>;
  close(): Promise<void>;
}

/** Commands can write here too, so no link is followed and only regular files are read. */
export interface ExchangeFolder {
  /** As commands see it. */
  readonly path: string;
  write(name: string, content: string | Buffer): Promise<void>;
  read(name: string): Promise<string | undefined>;
  list(): Promise<string[]>;
}
