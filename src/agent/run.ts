import type { Listener, ReviewComment, Task } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Verifier } from '../verify/verifier.ts';
import type { ChangeGuard } from '../workspace/guard.ts';
import type { Sandbox } from '../workspace/sandbox/sandbox.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { BaselineWatch } from './baseline.ts';
import type { BranchDiff } from './branch-diff.ts';
import type { Budget } from './budget.ts';
import type { SeenFiles } from './seen.ts';

export const CANCELLED = 'The run was cancelled.';

/** What the first request is made from. Gathering it runs no code. */
export interface Scene {
  task: Task;
  settings: Settings;
  workspace: Workspace;
  testCommand: string | undefined;
  /** Empty unless the task is about a branch. */
  branchDiff: BranchDiff;
}

/** Everything that the engines and their tools share during one task. */
export interface Run extends Scene {
  sandbox: Sandbox;
  guard: ChangeGuard;
  /** Judges changes. Its old code may be older than that of `baseline`. */
  verifier: Verifier;
  /** Another like `verifier`, which has run nothing yet. */
  freshVerifier(): Verifier;
  baseline: BaselineWatch;
  budget: Budget;
  seen: SeenFiles;
  signal: AbortSignal;
  listener: Listener;
  progress: Progress;
}

export interface Progress {
  /** A tool has written or run something, so the tree may differ from the start. */
  mayHaveChanged: boolean;
  /** A command can also have changed files that no snapshot holds. */
  ranCommands?: boolean;
  /** The last attempt that the gate turned down. */
  rejected?: { key: string; title: string; summary: string; failures: string };
  /** The dependency files as they were when setup last ran. */
  installed?: string;
  /** One line for each call so far, for a model that takes over. */
  calls: string[];
  comments: ReviewComment[];
}

/** The snapshot of the working directory. Until a tool has acted, only the baseline's litter could differ. */
export async function currentTree({ workspace, progress }: Run): Promise<string> {
  return progress.mayHaveChanged ? workspace.snapshot() : workspace.start;
}
