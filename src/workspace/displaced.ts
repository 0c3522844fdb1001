import { mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '../result.ts';
import { listed } from '../text.ts';
import { copyEntry, entryAt, isFileOrLink } from './files.ts';

/** A person's edit during a run looks just like a test's litter, so what GemPilot clears away is kept. */
export function keepDisplaced(directory: string, paths: readonly string[], state: string, listener: Listener): void {
  if (paths.length === 0) return;
  mkdirSync(join(state, 'displaced'), { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(state, 'displaced', `${new Date().toISOString().slice(0, 10)}-`));
  for (const path of paths) copyWhole(directory, folder, path);
  listener({
    kind: 'notice',
    text: `Written during the run but no part of the change: ${listed(paths)}; kept in ${folder}. Copy back any that you saved yourself.`,
  });
}

/** Unlike `cpSync`, this takes a link that leads nowhere, and a file that has gone meanwhile. */
function copyWhole(from: string, to: string, path: string): void {
  const entry = entryAt(from, path);
  if (entry?.isDirectory()) {
    mkdirSync(join(to, path), { recursive: true });
    for (const name of readdirSync(join(from, path))) copyWhole(from, to, `${path}/${name}`);
  } else if (isFileOrLink(entry)) copyEntry(from, to, path);
}
