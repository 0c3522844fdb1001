import { cpSync, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '../result.ts';
import { listed } from '../text.ts';
import { isFileOrLink } from './files.ts';

/** A person's edit during a run looks just like a test's litter, so what GemPilot clears away is kept. */
export function keepDisplaced(directory: string, paths: readonly string[], state: string, listener: Listener): void {
  if (paths.length === 0) return;
  mkdirSync(join(state, 'displaced'), { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(state, 'displaced', `${new Date().toISOString().slice(0, 10)}-`));
  const filter = (source: string): boolean => lstatSync(source).isDirectory() || isFileOrLink(lstatSync(source));
  for (const path of paths) {
    cpSync(join(directory, path), join(folder, path), { recursive: true, verbatimSymlinks: true, filter });
  }
  listener({
    kind: 'notice',
    text: `Written during the run but no part of the change: ${listed(paths)}; kept in ${folder}.`,
  });
}
