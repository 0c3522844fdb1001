import type { Evidence, Listener, RunSummary } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Sandbox } from '../workspace/sandbox/sandbox.ts';
import type { Workspace } from '../workspace/workspace.ts';

export interface VerifierSpec {
  workspace: Workspace;
  sandbox: Sandbox;
  settings: Settings;
  /** Fixed before the model starts. Absent when none was found, or `test-command` is `none`. */
  testCommand: string | undefined;
  /** The old code: `workspace.start`, or the merge base's version of it. */
  oldTree: string;
  /** In the terms of `Date.now()`. No test run goes past it. */
  deadline: number;
  signal: AbortSignal;
  listener: Listener;
}

export interface Baseline {
  tests?: RunSummary;
  check?: RunSummary;
  /** The names of the tests that fail. */
  failing: string[];
  /** For the model: the outcome, then each failure's name, assertion and frames inside the project. */
  description: string;
  /** Set when the tests fail for want of the network or a variable. It names the setting to change. */
  obstacle?: string;
}

export interface GateOptions {
  /** Failing tests that the model says have nothing to do with the task. */
  setAside?: readonly string[];
  /** A limit ended the run, so old failures are set aside if some other test now passes. */
  cutShort?: boolean;
  /** The model ran commands, which may have altered ignored files, so the old code has to fail once more. */
  ranCommands?: boolean;
}

export interface Verifier {
  /** Runs the tests and the check on the old code, once however often it is called. */
  baseline(): Promise<Baseline>;
  /** Resolves when the baseline and the reruns of its failures are over, so that the tree may change. */
  settled(): Promise<void>;
  /** Judges a tree against the baseline, and leaves the working directory as it was. */
  gate(tree: string, options?: GateOptions): Promise<Evidence>;
  /** How long a gate may take, going by the baseline. 0 until that has ended. */
  gateSeconds(): number;
  /** Ends any run that is under way, and waits for the working directory to be put back. */
  stop(): Promise<void>;
}
