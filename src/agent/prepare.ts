import { environment } from '../environment.ts';
import { early, UserError } from '../errors.ts';
import type { Listener, Task } from '../result.ts';
import type { Settings } from '../settings.ts';
import { findTestCommand } from '../verify/finding/plan.ts';
import { createVerifier } from '../verify/gate.ts';
import type { Verifier } from '../verify/verifier.ts';
import { ChangeGuard } from '../workspace/guard.ts';
import { openSandbox } from '../workspace/sandbox/open.ts';
import type { Sandbox } from '../workspace/sandbox/sandbox.ts';
import { type RunFolders, Workspace } from '../workspace/workspace.ts';
import { BaselineWatch } from './baseline.ts';
import { readBranchDiff } from './branch-diff.ts';
import { Budget, testingDeadline } from './budget.ts';
import type { Run } from './run.ts';
import { SeenFiles } from './seen.ts';
import { runSetup } from './setup.ts';

export interface Job {
  task: Task;
  settings: Settings;
  folders: RunFolders;
  /** In the terms of `Date.now()`. `max-minutes` counts from here. */
  startedAt: number;
  signal: AbortSignal;
  listener: Listener;
}

/**
 * Opens the workspace and the sandbox for the length of `work`, and runs `setup-command` first. `setupProblem` is what
 * went wrong in that.
 */
export async function withRun<Value>(
  job: Job,
  work: (run: Run, setupProblem: string | undefined) => Promise<Value>,
): Promise<Value> {
  const { settings, folders, startedAt, listener } = job;
  const workspace = await Workspace.locate(settings.workingDirectory, folders, listener);
  // Git scans and lists the files while the sandbox opens.
  const scanned = early(workspace.takeStart().then(() => workspace.files()));
  const sandbox = await openSandboxFor(job, workspace);
  try {
    await scanned;
    const needsSetup = settings.setupCommand && !sandbox.unavailable;
    const problem = needsSetup ? await runSetup({ ...job, sandbox }, testingDeadline(startedAt, settings)) : undefined;
    if (needsSetup && !problem) await workspace.takeStart();
    return await work(await prepareRun(job, workspace, sandbox), problem);
  } finally {
    await sandbox.close();
  }
}

function openSandboxFor({ task, settings, folders }: Job, workspace: Workspace): Promise<Sandbox> | Sandbox {
  if (task.untrustedCode) return closedSandbox('This code comes from a fork, so GemPilot does not run it.');
  if (task.kind === 'ask') return closedSandbox('A question runs no code.');
  const { root, snapshots } = workspace;
  const privateFolders = Object.values(folders);
  return openSandbox({
    ...settings,
    root,
    secretFiles: snapshots.secretFiles,
    privateFolders,
    hostEnvironment: environment,
  });
}

async function prepareRun(job: Job, workspace: Workspace, sandbox: Sandbox): Promise<Run> {
  const { task, settings, startedAt, signal, listener } = job;
  const [testCommand, branchDiff] = await Promise.all([
    findTestCommand(workspace, settings),
    readBranchDiff(workspace, task),
  ]);
  const deadline = testingDeadline(startedAt, settings);
  const verifierOf = (oldTree: string): Verifier =>
    createVerifier({ workspace, sandbox, settings, testCommand, oldTree, deadline, signal, listener });
  const fromStart = verifierOf(workspace.start);
  const oldTree =
    task.evidenceFromMergeBase && task.mergeBase ? await asAt(workspace, task.mergeBase) : workspace.start;
  const verifier = oldTree === workspace.start ? fromStart : verifierOf(oldTree);
  // The merge base's baseline is still to run when the model finishes.
  const gateSeconds = (): number => fromStart.gateSeconds() * (verifier === fromStart ? 1 : 2);
  return {
    task,
    settings,
    workspace,
    testCommand,
    branchDiff,
    sandbox,
    guard: new ChangeGuard(workspace, settings.protectedPaths),
    verifier,
    freshVerifier: () => verifierOf(oldTree),
    baseline: new BaselineWatch(fromStart, listener),
    budget: new Budget(settings, startedAt, gateSeconds),
    seen: new SeenFiles(),
    signal,
    listener,
    progress: { mayHaveChanged: false, calls: [], comments: [] },
  };
}

/** The start without the commits since `commit`, but with whatever earlier steps generated. */
async function asAt({ trees, start }: Workspace, commit: string): Promise<string> {
  return trees.mix(start, await trees.changes('HEAD', commit));
}

function closedSandbox(reason: string): Sandbox {
  const refuse = (): Promise<never> => Promise.reject(new UserError(reason));
  return {
    isolation: 'no code was run',
    unavailable: reason,
    run: refuse,
    exchangeFolder: refuse,
    close: async () => {},
  };
}
