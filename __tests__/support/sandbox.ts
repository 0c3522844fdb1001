import { onTestFinished } from 'vitest';
import { openSandbox } from '../../src/workspace/sandbox/open.ts';
import type { SandboxSpec } from '../../src/workspace/sandbox/sandbox.ts';
import type { Workspace } from '../../src/workspace/workspace.ts';

/** A sandbox around a workspace, closed when the running test ends. */
export async function sandboxFor(workspace: Workspace, overrides: Partial<SandboxSpec> = {}) {
  const sandbox = await openSandbox({
    workingDirectory: workspace.directory,
    root: workspace.root,
    sandbox: 'on',
    passEnv: [],
    secretFiles: workspace.snapshots.secretFiles,
    privateFolders: Object.values(workspace.folders),
    hostEnvironment: process.env,
    ...overrides,
  });
  onTestFinished(() => sandbox.close());
  return sandbox;
}
