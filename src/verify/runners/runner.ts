import type { ExchangeFolder } from '../../workspace/sandbox/sandbox.ts';
import type { Project } from '../finding/project.ts';

/** Made when a step starts. Its exit status is added when it ends. */
export const STATUS_FILE = 'status';
export const OUTPUT_FILE = 'output';

export interface TestCase {
  /** The same from run to run. */
  name: string;
  /** The test's own name, as its source spells it, without file, class or parameters. */
  title: string;
  state: 'passed' | 'failed' | 'skipped' | 'did-not-load';
  /** Stands for a whole file or package, whose tests have names that start with this one. */
  isGroup?: boolean;
  file?: string | undefined;
  /** The assertion and the stack. */
  detail?: string | undefined;
}

export interface Reading {
  cases: TestCase[];
  /** The runner did not get to its tests, or not through them. */
  trouble?: 'did-not-load' | 'ended-early' | 'stalled' | undefined;
  /** The tests that had started last, in a run that did not get through. */
  running?: string[];
  /** What a person would have seen, where that is not what went to `OUTPUT_FILE`. */
  log?: string;
}

export interface Call {
  /** Past the program's name. */
  args: readonly string[];
  /** The text of the command, and of each script that it reaches. */
  scripts: readonly string[];
  /** A new folder, so that no report in it is stale. */
  folder: ExchangeFolder;
  /** The working directory, as an absolute path. */
  directory: string;
  /** The tests that are wanted. More may run. */
  only?: readonly TestCase[] | undefined;
  /** End the run, and show where it stands, when one test takes this long. */
  stallSeconds?: number | undefined;
}

/** How to run the command so that it leaves a report. */
export interface Preparation {
  /** Words in place of the program's name, which is given as `$0`. */
  program?: string[];
  /** Words to put before the argument with this index. */
  insert?: [index: number, words: string[]];
  /** Words for the end. */
  append?: string[];
  /** Arguments to leave out. */
  without?: RegExp;
  /** Put in front of each variable's present value. */
  env?: Record<string, string>;
  /** Sends the output to `OUTPUT_FILE` in the folder, where none of it is cut. */
  keepsOutput?: boolean;
  /** Shell text to run afterwards, whatever the exit status. */
  afterwards?: string;
}

export interface Aftermath extends Pick<Call, 'folder' | 'directory'> {
  exitCode: number;
  /** The head and tail of the whole command's output. */
  log: string;
  /** Whether the command names the runner itself, so that it certainly started. */
  isDirect: boolean;
}

export interface Runner {
  /** The source files of its language. Of several runners that fit a project, the one with most of them wins. */
  sources: RegExp;
  /** The command that runs this project's tests, if they are this runner's. */
  detect(project: Project): Promise<string | undefined> | string | undefined;
  /** Given a command from its program's name on. */
  matches(words: readonly string[]): boolean;
  prepare(call: Call): Promise<Preparation> | Preparation;
  /** Nothing if only the exit status is known. */
  read(aftermath: Aftermath): Promise<Reading | undefined>;
  /** For a call inside a script, where only `env` and `afterwards` apply. Without it, such a call is not read. */
  prepareIndirect?(call: Call): Promise<Preparation> | Preparation;
  /** Failing tests leave the exit status at 0, so any other status is a further failure. */
  absorbsFailures?: boolean;
  /** An edit may set off a build that takes far longer than the baseline did. */
  compiles?: boolean;
}

export function titlesOf(cases: readonly TestCase[]): string[] {
  return [...new Set(cases.map(({ title }) => title))];
}

/** A regular expression's source that matches any of these texts. */
export function anyOf(texts: readonly string[]): string {
  return texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
}
