import { onTestFinished } from 'vitest';
import { openSandbox } from '../../src/workspace/sandbox/open.ts';
import type { CommandOptions, SandboxSpec } from '../../src/workspace/sandbox/sandbox.ts';
import type { Workspace } from '../../src/workspace/workspace.ts';

/** A sandbox around a workspace, closed when the running test ends. */
export function sandboxFor(workspace: Workspace, overrides: Partial<SandboxSpec> = {}) {
  return sandboxIn(workspace.directory, {
    root: workspace.root,
    secretFiles: workspace.snapshots.secretFiles,
    privateFolders: Object.values(workspace.folders),
    ...overrides,
  });
}

/** The same around a plain folder. `sh` runs a command with a generous timeout. */
export async function sandboxIn(folder: string, overrides: Partial<SandboxSpec> = {}) {
  const sandbox = await openSandbox({
    workingDirectory: folder,
    root: folder,
    sandbox: 'on',
    passEnv: [],
    secretFiles: [],
    privateFolders: [],
    hostEnvironment: process.env,
    ...overrides,
  });
  onTestFinished(() => sandbox.close());
  const sh = (command: string, options: Partial<CommandOptions> = {}) =>
    sandbox.run(command, { timeoutMs: 300_000, ...options });
  return { ...sandbox, sh };
}
