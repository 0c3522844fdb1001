import { mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '../result.ts';
import { listed } from '../text.ts';
import { copyEntry, dropBytecode, entryAt, isFileOrLink } from './files.ts';

/** A person's edit during a run looks just like a test's litter, so what GemPilot clears away is kept. */
export class Displaced {
  readonly #directory: string;
  readonly #store: string;
  readonly #listener: Listener;
  /** For each path, the folders that hold a copy of it. */
  readonly #copies = new Map<string, string[]>();

  constructor(directory: string, stateFolder: string, listener: Listener) {
    this.#directory = directory;
    this.#store = join(stateFolder, 'displaced');
    this.#listener = listener;
  }

  keep(paths: readonly string[]): void {
    if (paths.length === 0) return;
    mkdirSync(this.#store, { recursive: true, mode: 0o700 });
    const folder = mkdtempSync(join(this.#store, `${new Date().toISOString().slice(0, 10)}-`));
    for (const path of paths) {
      copyWhole(this.#directory, folder, path);
      this.#copies.set(path, [...(this.#copies.get(path) ?? []), folder]);
    }
    const text = `Written during the run but no part of the change: ${listed(paths)}; kept in ${folder}.`;
    this.#listener({ kind: 'notice', text });
  }

  /** Puts back those of the paths that were written only once. Tests write the same files each time they run. */
  giveBack(paths: readonly string[]): void {
    const given = paths.filter((path) => this.#copies.get(path)?.length === 1);
    for (const path of given) {
      copyEntry(this.#copies.get(path)?.[0] ?? '', this.#directory, path);
      dropBytecode(this.#directory, path);
    }
    if (given.length === 0) return;
    const text = `Put back what was saved in ${listed(given)} while the tests ran. The tests did not see it.`;
    this.#listener({ kind: 'notice', text });
  }
}

/** Unlike `cpSync`, this takes a link that leads nowhere, and a file that has gone meanwhile. */
function copyWhole(from: string, to: string, path: string): void {
  const entry = entryAt(from, path);
  if (entry?.isDirectory()) {
    mkdirSync(join(to, path), { recursive: true });
    for (const name of readdirSync(join(from, path))) copyWhole(from, to, `${path}/${name}`);
  } else if (isFileOrLink(entry)) copyEntry(from, to, path);
}
