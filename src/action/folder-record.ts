// Notes what a folder holds, so that it can be put back whatever happens in it. No step follows a link.
import {
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  type Stats,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

interface Entry {
  stats: Stats;
  target?: string;
  backup?: string;
  /** The backup is a hard link: it outlasts the file's removal or replacement, but not a write into it. */
  shared?: boolean;
}

export interface RecordSpec {
  folder: string;
  backupFolder: string;
  /** Paths that are left as they are, with all below them. */
  skip: RegExp;
  /** Files that the caller can bring back itself. */
  recoverable?: Promise<ReadonlySet<string>>;
}

/** Past this much, files are linked instead: copying a large build folder would take longer than the fix. */
const COPY_BUDGET = { files: 10_000, bytes: 256 * 1024 * 1024 };

export class FolderRecord {
  readonly #spec: RecordSpec;
  /** Shallow paths first. */
  readonly #entries = new Map<string, Entry>();
  readonly #copyBudget = { ...COPY_BUDGET };
  #recoverable: ReadonlySet<string> = new Set();

  private constructor(spec: RecordSpec) {
    this.#spec = spec;
  }

  static async take(spec: RecordSpec): Promise<FolderRecord> {
    const record = new FolderRecord(spec);
    mkdirSync(spec.backupFolder, { recursive: true, mode: 0o700 });
    const found = await record.#list('');
    for (const [path, stats] of found) {
      if (stats.isDirectory()) for (const inner of await record.#list(path)) found.push(inner);
    }
    if (spec.recoverable) record.#recoverable = await spec.recoverable;
    for (const [path, stats] of found) record.#entries.set(path, record.#keep(path, stats));
    return record;
  }

  /**
   * Removes what is new or changed and brings back the rest. `recover` gets the recoverable files that are needed.
   * Returns the files that changed and had no backup: those are gone.
   */
  async restore(recover?: (paths: string[]) => Promise<void>): Promise<string[]> {
    const missing = new Map(this.#entries);
    await this.#sweep('', missing);
    const absent = [...missing].filter(([path, entry]) => !this.#bringBack(path, entry)).map(([path]) => path);
    const isRecoverable = (path: string): boolean => this.#recoverable.has(path);
    if (absent.some(isRecoverable)) await recover?.(absent.filter(isRecoverable));
    return absent.filter((path) => !isRecoverable(path));
  }

  async #list(folder: string): Promise<[string, Stats][]> {
    // Calls to GitHub are under way meanwhile.
    await setImmediate();
    return unlessDenied(() => readdirSync(this.#file(folder)), []).flatMap((name): [string, Stats][] => {
      const path = folder ? `${folder}/${name}` : name;
      const stats = !this.#spec.skip.test(path) && lstatSync(this.#file(path), { throwIfNoEntry: false });
      return stats ? [[path, stats]] : [];
    });
  }

  #file(path: string): string {
    return `${this.#spec.folder}/${path}`;
  }

  #keep(path: string, stats: Stats): Entry {
    const file = this.#file(path);
    if (stats.isSymbolicLink()) return { stats, target: readlinkSync(file) };
    if (!stats.isFile() || this.#recoverable.has(path)) return { stats };
    const backup = join(this.#spec.backupFolder, `${this.#entries.size}`);
    const budget = this.#copyBudget;
    if ((budget.files <= 0 || stats.size > budget.bytes) && linked(file, backup))
      return { stats, backup, shared: true };
    budget.files -= 1;
    budget.bytes -= stats.size;
    const copy = (): Entry => {
      copyFileSync(file, backup, constants.COPYFILE_FICLONE);
      return { stats, backup };
    };
    return unlessDenied(copy, { stats });
  }

  async #sweep(folder: string, missing: Map<string, Entry>): Promise<void> {
    for (const [path, now] of await this.#list(folder)) {
      const [file, entry] = [this.#file(path), this.#entries.get(path)];
      const oldFolder = entry?.stats.isDirectory() ? entry.stats : undefined;
      if (now.isDirectory()) {
        // Tools such as Go make folders that cannot be emptied as they are.
        const mode = oldFolder?.mode ?? now.mode | 0o700;
        if (mode !== now.mode) chmodSync(file, mode);
        await this.#sweep(path, missing);
      }
      if (entry && isUntouched(entry, now)) missing.delete(path);
      else rmSync(file, { recursive: true, force: true });
    }
  }

  #bringBack(path: string, { stats, target, backup, shared }: Entry): boolean {
    const file = this.#file(path);
    if (stats.isDirectory()) mkdirSync(file, stats.mode | 0o700);
    else if (target !== undefined) symlinkSync(target, file);
    else if (backup && shared && hasSameContent(stats, lstatSync(backup))) linkSync(backup, file);
    else if (backup && !shared) copyFileSync(backup, file, constants.COPYFILE_FICLONE);
    else return false;
    if (stats.isFile()) chmodSync(file, stats.mode);
    return true;
  }
}

/** A program can set any time but ctime. That of a shared file also moves when a package manager links it again. */
function isUntouched({ stats, shared }: Entry, now: Stats): boolean {
  if (stats.isDirectory()) return now.isDirectory();
  return hasSameContent(stats, now) && stats.mode === now.mode && (shared || stats.ctimeMs === now.ctimeMs);
}

function hasSameContent(before: Stats, now: Stats): boolean {
  return before.ino === now.ino && before.size === now.size && before.mtimeMs === now.mtimeMs;
}

function linked(file: string, backup: string): boolean {
  try {
    linkSync(file, backup);
    return true;
  } catch {
    return false;
  }
}

/** What GemPilot may not read, such as a container's data, the model's commands may not change either. */
function unlessDenied<Value>(work: () => Value, otherwise: Value): Value {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return otherwise;
    throw error;
  }
}
