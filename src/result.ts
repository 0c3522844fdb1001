// The plain data that the layers pass to one another. Text from a model, a test or a stranger is raw here:
// whatever shows it must redact and escape it.

export interface Task {
  kind: 'fix' | 'ask' | 'review';
  /** The requester's own words, and the only text that is an instruction. */
  request: string;
  /** Issue text, threads, logs and earlier turns: shown to the model as material. */
  background: Background[];
  /** Where the branch under discussion began. A review covers the diff since; other tasks take it as a hint. */
  mergeBase?: string;
  /** The commit that the branch's diff ends at. Without one, it ends at the working directory. */
  headCommit?: string;
  /** Compare test results with `mergeBase`, so that the evidence covers the whole branch. */
  evidenceFromMergeBase?: boolean;
  /** The commit whose instruction file counts. Without one, the working directory's does. */
  instructionsCommit?: string;
  /** The background holds a CI failure, which the baseline ought to reproduce. */
  repairsCi?: boolean;
  /** The code is a stranger's, so none of it may run. */
  untrustedCode?: boolean;
  /** The change will be pushed, so it may hold nothing that a push cannot carry. */
  willBePushed?: boolean;
}

export interface Background {
  title: string;
  text: string;
}

export type Result = Ending & RunFacts;

export type Changed = Extract<Result, { kind: 'changed' }>;

export type Ending =
  /** The tree changed and went through the gate. The verdict may still be `failed`. */
  | { kind: 'changed'; title: string; summary: string; change: Change; evidence: Evidence }
  | { kind: 'unchanged'; summary: string; change?: undefined }
  | { kind: 'reviewed'; summary: string; comments: ReviewComment[]; change?: undefined }
  /** `change` holds edits that never got a verdict, so that they are not lost. */
  | { kind: 'failed'; reason: string; change?: Change };

export interface RunFacts {
  /** The evidence's cautions and the run's own. */
  cautions: Caution[];
  /** Each entry of the model chain that was tried, in order. */
  engines: EngineUse[];
  /** What kept commands apart from the host, such as "bubblewrap, no network". */
  isolation: string;
  /** Worth telling, but no reason for doubt. */
  notes: string[];
  seconds: number;
}

export interface Change {
  files: ChangedFile[];
  /** The repository's top folder, or the working directory where there is no repository. */
  root: string;
  /** For `git apply` at the root. */
  patch: Buffer;
  /** HEAD's tree with the tested files in it: what a commit of this change must have. */
  tree: string;
  /** The git object folder that holds `tree` and its new blobs. It lasts as long as the run's folder. */
  objects: string;
}

export interface ChangedFile {
  /** Relative to the working directory, with forward slashes. A rename is a deletion and an addition. */
  path: string;
  status: 'added' | 'modified' | 'deleted';
  /** Git's mode and object id after the change; zeros when deleted. */
  mode: string;
  blob: string;
}

export type Verdict = 'failed' | 'untested' | 'confirmed' | 'passed';

export interface Evidence {
  verdict: Verdict;
  /** A plain sentence or two on why it is this verdict. */
  reason: string;
  /** The user declared that there are no tests, so `untested` is no reason for a draft. */
  declaredNoTests: boolean;
  tests?: CommandEvidence;
  check?: CommandEvidence;
  /** Every test whose result matters to the verdict, the most telling first. */
  rows: TestRow[];
  fixed: string[];
  broken: string[];
  stillFailing: string[];
  /** What fails with the change, as it was told to the model. Empty when nothing does. */
  failures: string;
  cautions: Caution[];
}

export interface CommandEvidence {
  command: string;
  before: RunSummary;
  after: RunSummary;
}

export interface RunSummary {
  state: RunState;
  /** Absent when only the exit status is known. */
  counts?: { passed: number; failed: number; skipped: number };
  seconds: number;
  log: string;
}

export type RunState =
  'passed' | 'failed' | 'no-tests' | 'missing-dependency' | 'did-not-load' | 'timed-out' | 'ended-early';

export interface TestRow {
  name: string;
  /** Absent for a test that the change leaves as it was. */
  kind?: 'new' | 'changed';
  without: TestState;
  with: TestState;
}

export type TestState = 'passed' | 'failed' | 'skipped' | 'flaky' | 'did-not-load' | 'absent';

export interface Caution {
  kind:
    | 'tests-weakened'
    | 'test-configuration'
    | 'set-aside'
    | 'flaky'
    | 'dependencies'
    | 'ci-not-reproduced'
    | 'cut-short'
    | 'no-model';
  /** One plain sentence that names what it is about. */
  text: string;
  /** Lines of a unified diff that show it, such as the old and the new assertion. */
  diff?: string;
}

export interface ReviewComment {
  /** Relative to the working directory. Lines count from 1 in the new version, and `endLine` is included. */
  path: string;
  startLine: number;
  endLine: number;
  body: string;
  /** Whether the lines lie within one hunk of the reviewed diff. */
  insideDiff: boolean;
  suggestion?: Suggestion;
}

export interface Suggestion {
  /** The lines that take the range's place, joined by "\n" with none at the end. Empty deletes the range. */
  replacement: string;
  verdict: Exclude<Verdict, 'failed'>;
  reason: string;
}

export interface Tokens {
  /** Includes `cached`. */
  input: number;
  cached: number;
  /** Includes thinking. */
  output: number;
}

export interface EngineUse {
  /** As the chain names it, with the model that `ollama` picked filled in. */
  name: string;
  /** The model that the service says answered, where that is another. */
  servedBy?: string;
  requests: number;
  tokens: Tokens;
  costUsd: number;
  leftBecause?: string;
}

/** What a run tells while it works, for progress lines, the status comment and the transcript. */
export type RunEvent =
  | { kind: 'step'; text: string }
  | { kind: 'notice'; text: string }
  | { kind: 'prompt'; model: string; text: string }
  | { kind: 'reply'; turn: number; model: string; text: string; tokens: Tokens; seconds: number }
  | { kind: 'call'; turn: number; name: string; args: unknown }
  | { kind: 'result'; turn: number; name: string; ok: boolean; text: string; seconds: number };

export type Listener = (event: RunEvent) => void;
