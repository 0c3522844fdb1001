import { UserError } from '../errors.ts';
import { count } from '../text.ts';

export const MIB = 1024 * 1024;
export const MAX_EDIT_BYTES = 20 * MIB;
export const MAX_CHANGE_BYTES = 50 * MIB;
const MAX_CHANGE_FILES = 1000;
const MAX_WORKSPACE_FILES = 500_000;

export function refuseOversizedChange(files: number, bytes: number): void {
  if (files <= MAX_CHANGE_FILES && bytes <= MAX_CHANGE_BYTES) return;
  const size = files > MAX_CHANGE_FILES ? count(files, 'file') : `${Math.ceil(bytes / MIB)} MiB`;
  throw new UserError(
    `The change holds ${size}, over the limit of 1,000 files or 50 MiB: remove generated files, or split the task.`,
  );
}

export function refuseOversizedWorkspace(files: number): void {
  if (files <= MAX_WORKSPACE_FILES) return;
  throw new UserError(
    `The working directory holds ${count(files, 'file')}, over the limit of 500,000: set working-directory to a smaller folder.`,
  );
}
