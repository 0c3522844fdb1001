import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseSettings, type RawSettings } from '../../src/settings.ts';
import { createVerifier } from '../../src/verify/gate.ts';
import { findTests } from '../../src/verify/plan.ts';
import type { GateOptions, VerifierSpec } from '../../src/verify/verifier.ts';
import { type Files, scratchFolder, writeFiles } from './project.ts';
import { sandboxFor } from './sandbox.ts';
import { openWorkspace } from './workspace.ts';

/** `null` deletes a file. */
export type Edits = Record<string, string | null>;

/** A verifier for a new project of these files, or for a folder that is ready. */
export async function verifierFor(project: Files | string, raw: RawSettings = {}, spec: Partial<VerifierSpec> = {}) {
  const directory = typeof project === 'string' ? project : scratchFolder(project);
  const settings = parseSettings({ ...raw, workingDirectory: directory });
  const workspace = await openWorkspace(directory);
  const real = await sandboxFor(workspace, { sandbox: settings.sandbox, passEnv: settings.passEnv });
  const runs: { command: string; output: string }[] = [];
  const sandbox = Object.assign(Object.create(real), {
    exchangeFolder: () => real.exchangeFolder(),
    async run(...[command, options]: Parameters<typeof real.run>) {
      const result = await real.run(command, options);
      runs.push({ command, output: result.stdout + result.stderr });
      return result;
    },
  });
  const plan = await findTests(workspace, settings);
  const verifier = createVerifier({
    ...{ workspace, sandbox, settings, plan, oldTree: workspace.start, deadline: Date.now() + 3_000_000 },
    ...{ task: { kind: 'fix', request: '', background: [] }, signal: new AbortController().signal, listener() {} },
    ...spec,
  });
  onTestFinished(() => verifier.stop());

  /** Judges the start with these edits, and puts the start back. */
  async function judge(edits: Edits, options?: GateOptions) {
    await verifier.settled();
    const tree = await workspace.withTree(workspace.start, async () => {
      for (const [path, text] of Object.entries(edits)) {
        if (text === null) rmSync(join(directory, path));
        else writeFiles(directory, { [path]: text });
      }
      const edited = await workspace.snapshot();
      const undone = await workspace.trees.changes(edited, workspace.start);
      for (const { path } of undone) {
        const content = await workspace.trees.read(workspace.start, path);
        if (content) writeFiles(directory, { [path]: content });
        else rmSync(join(directory, path));
      }
      await workspace.snapshot();
      return edited;
    });
    return verifier.gate(tree, options);
  }
  return { directory, workspace, verifier, plan, runs, judge };
}
