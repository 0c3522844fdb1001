// What passes between the search and a worker. shim/gempilot_protocol.py is the other side.

/** The name of the step before the first test: imports and collection, or all of a script with no framework. */
export const LOADING = '';

/** A statement's key is its file's number times this, plus its first line. */
export const LINES_PER_FILE = 1_000_000;

/** Offsets count bytes, and `text` holds one byte a character. */
export interface Edit {
  /** An index into the files that may change. */
  file: number;
  start: number;
  end: number;
  text: string;
}

/** The outermost function around an edit, and the class that holds it, if any. */
export interface Unit {
  firstLine: number;
  lastLine: number;
  owner: string;
}

export interface Job {
  /**
   * `profile` notes the statements that each test reaches, and `observe` the kinds of its variables.
   * `try` stops at the first failure. So does `vet`, which also notes what is reached in the edited code.
   */
  purpose: 'profile' | 'observe' | 'try' | 'vet';
  /** Fork with the tests collected and patch `unit`, instead of importing the project afresh. */
  warm?: boolean;
  edit?: Edit;
  unit?: Unit;
  /** Names with time limits. Without them, every test runs but the first `skip`, for `testSeconds` each. */
  tests?: [name: string, seconds: number][];
  skip?: number;
  testSeconds: number;
  loadSeconds: number;
}

export interface Step {
  name: string;
  outcome: 'passed' | 'skipped' | 'failed' | 'timeout';
  seconds?: number;
  reached?: number[];
  trace?: string;
  /** Those of the modules that were imported in this step. A compound statement ends where its body begins. */
  statements?: [key: number, lastLine: number, functionName: string][];
  /** By "file number:function name", then by a name such as `node` or `node.left`. */
  kinds?: Record<string, Record<string, Kind>>;
}

export type Kind =
  'bool' | 'number' | 'text' | 'list' | 'tuple' | 'set' | 'dict' | 'module' | 'function' | 'object' | 'unknown';

export interface Report {
  steps: Step[];
  /** Whether the run got to its end. */
  complete: boolean;
}

export function isFailure(step: Step): boolean {
  return step.outcome === 'failed' || step.outcome === 'timeout';
}
