// Other versions of the code run in place, since editable installs and build caches point there. Both versions and a
// note are saved first, so that the next start can undo a swap that was killed half-way.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import type { ChangedFile } from '../result.ts';
import { listed } from '../text.ts';
import { contentAt, copyEntry, dropBytecode, entryAt, isFileOrLink, removeEntry } from './files.ts';
import type { Trees } from './git/trees.ts';

/** Stored as note.json. Every later release must go on reading this format. */
interface RecoveryNote {
  format: 1;
  directory: string;
  pid: number;
  /** From the repository's root to `directory`: the stand-ins lie below it. */
  prefix: string;
  paths: string[];
}

export class Swap {
  readonly #directory: string;
  readonly #folder: string;
  readonly #noteFile: string;
  readonly #yours: string;

  constructor(directory: string, stateFolder: string) {
    this.#directory = directory;
    this.#folder = join(stateFolder, 'recovery', createHash('sha256').update(directory).digest('hex').slice(0, 16));
    this.#noteFile = join(this.#folder, 'note.json');
    this.#yours = join(this.#folder, 'yours');
  }

  /** Puts these versions of files in the working directory, until `undo`. */
  async apply(trees: Trees, prefix: string, files: readonly ChangedFile[]): Promise<void> {
    this.undo();
    const paths = files.map((file) => file.path);
    const note: RecoveryNote = { format: 1, directory: this.#directory, pid: process.pid, prefix, paths };
    rmSync(this.#folder, { recursive: true, force: true });
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    await trees.export(files, join(this.#folder, 'stand-in'));
    for (const path of paths) {
      if (isFileOrLink(entryAt(this.#directory, path))) copyEntry(this.#directory, this.#yours, path);
    }
    writeFileSync(`${this.#noteFile}.part`, JSON.stringify(note), { flush: true });
    renameSync(`${this.#noteFile}.part`, this.#noteFile);
    this.#place(this.#standIns(note), paths);
  }

  /** Undoes this run's swap or a killed run's, and returns the paths it covered. */
  undo(): string[] {
    if (!existsSync(this.#noteFile)) return [];
    const note: RecoveryNote = JSON.parse(readFileSync(this.#noteFile, 'utf8'));
    if (note.pid !== process.pid && isRunning(note.pid)) {
      throw new UserError(`Another GemPilot (process ${note.pid}) is testing in this folder: wait for it to end.`);
    }
    const isAsIn = (folder: string, path: string): boolean => {
      const [now, saved] = [contentAt(this.#directory, path), contentAt(folder, path)];
      return now && saved ? now.equals(saved) : now === saved;
    };
    const edited = new Set(
      note.paths.filter((path) => !isAsIn(this.#standIns(note), path) && !isAsIn(this.#yours, path)),
    );
    const untouched = note.paths.filter((path) => !edited.has(path));
    this.#place(this.#yours, untouched);
    if (edited.size > 0) {
      writeFileSync(this.#noteFile, JSON.stringify({ ...note, paths: [...edited] }));
      throw new UserError(
        `${listed([...edited])} changed while older code stood in for a test, so GemPilot left it alone. ` +
          `The version from before is in ${this.#yours}: take what you need, then delete ${this.#folder}.`,
      );
    }
    rmSync(this.#noteFile);
    rmSync(this.#folder, { recursive: true });
    return note.paths;
  }

  #standIns(note: RecoveryNote): string {
    return join(this.#folder, 'stand-in', note.prefix);
  }

  #place(source: string, paths: readonly string[]): void {
    const present = new Set(paths.filter((path) => isFileOrLink(entryAt(source, path))));
    for (const path of paths) {
      if (!present.has(path) && isFileOrLink(entryAt(this.#directory, path))) removeEntry(this.#directory, path);
    }
    for (const path of present) {
      copyEntry(source, this.#directory, path);
      dropBytecode(this.#directory, path);
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
