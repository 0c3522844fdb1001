import { accessSync, constants, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { environment } from '../environment.ts';
import { UserError } from '../errors.ts';
import type { RunFolders } from '../workspace/workspace.ts';

export function stateFolder(): string {
  return resolve(environment.XDG_STATE_HOME || join(homedir(), '.local/state'), 'gempilot');
}

export async function withRunFolders<Value>(work: (folders: RunFolders) => Promise<Value>): Promise<Value> {
  const state = stateFolder();
  requireWritable(state, 'XDG_STATE_HOME');
  requireWritable(tmpdir(), 'TMPDIR');
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'gempilot-')));
  try {
    return await work({ scratch, state: realpathSync.native(state) });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function requireWritable(folder: string, variable: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(
      `GemPilot cannot write to ${folder} (${code}): set ${variable} to a folder that you can write to.`,
    );
  }
}
