import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseSettings, type RawSettings } from '../../src/settings.ts';
import { findTestCommand } from '../../src/verify/finding/plan.ts';
import type { Project } from '../../src/verify/finding/project.ts';
import { createVerifier } from '../../src/verify/gate.ts';
import type { GateOptions, VerifierSpec } from '../../src/verify/verifier.ts';
import { contentAt } from '../../src/workspace/files.ts';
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
  const outputs: string[] = [];
  const sandbox = {
    ...real,
    async run(...[command, options]: Parameters<typeof real.run>) {
      const result = await real.run(command, options);
      outputs.push(result.stdout + result.stderr);
      return result;
    },
  };
  const testCommand = await findTestCommand(workspace, settings);
  const verifier = createVerifier({
    ...{ workspace, sandbox, settings, testCommand, oldTree: workspace.start, deadline: Date.now() + 3_000_000 },
    ...{ signal: new AbortController().signal, listener() {} },
    ...spec,
  });
  onTestFinished(() => verifier.stop());

  function apply(edits: Edits | Record<string, Buffer | null>) {
    for (const [path, content] of Object.entries(edits)) {
      if (content === null) rmSync(join(directory, path));
      else writeFiles(directory, { [path]: content });
    }
  }

  /** Judges the start with these edits, and puts the start back. */
  async function judge(edits: Edits, options?: GateOptions) {
    await verifier.baseline();
    await verifier.settled();
    const saved = Object.keys(edits).map((path) => [path, contentAt(directory, path) ?? null]);
    apply(edits);
    const evidence = await verifier.gate(await workspace.snapshot(), options);
    apply(Object.fromEntries(saved));
    return evidence;
  }
  return { directory, workspace, verifier, testCommand, outputs, judge };
}

/** A project that is only read, never run. */
export function projectWith(files: Record<string, string> = {}): Project {
  return {
    files: Object.keys(files),
    upwards: [''],
    has: (path) => path in files,
    read: async (path) => files[path] ?? '',
  };
}
