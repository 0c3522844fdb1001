// Moves files about in a folder that sandboxed code can write to, so no step follows a link.
import {
  accessSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  symlinkSync,
} from 'node:fs';
import { join, posix } from 'node:path';

const PART_SUFFIX = '.gempilot-part';

/** The folders above a path, outermost first. */
function parentsOf(path: string): string[] {
  const steps = path.split('/').slice(0, -1);
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}

/** What is at `path`, if only real folders lead there. */
export function entryAt(folder: string, path: string): Stats | undefined {
  const look = (step: string): Stats | undefined => lstatSync(join(folder, step), { throwIfNoEntry: false });
  return parentsOf(path).every((parent) => look(parent)?.isDirectory()) ? look(path) : undefined;
}

export function isFileOrLink(entry: Stats | undefined): entry is Stats {
  return entry !== undefined && (entry.isFile() || entry.isSymbolicLink());
}

/** False for a file such as one that a container wrote as root. */
export function isReadable(folder: string, path: string): boolean {
  try {
    accessSync(join(folder, path), constants.R_OK);
    return true;
  } catch {
    return entryAt(folder, path)?.isSymbolicLink() ?? false;
  }
}

/** A file's bytes or a link's target. */
export function contentAt(folder: string, path: string): Buffer | undefined {
  const entry = entryAt(folder, path);
  if (!isFileOrLink(entry)) return undefined;
  return entry.isFile() ? readFileSync(join(folder, path)) : readlinkSync(join(folder, path), 'buffer');
}

/** Copies a file or link in one atomic step. The copy is dated now, since build tools go by that. */
export function copyEntry(from: string, to: string, path: string): void {
  for (const parent of parentsOf(path).filter((step) => !entryAt(to, step)?.isDirectory())) {
    rmSync(join(to, parent), { force: true });
    mkdirSync(join(to, parent), { recursive: true });
  }
  const [source, target] = [join(from, path), join(to, path)];
  mkdirSync(to, { recursive: true });
  rmSync(target + PART_SUFFIX, { force: true });
  if (lstatSync(source).isSymbolicLink()) symlinkSync(readlinkSync(source), target + PART_SUFFIX);
  else copyFileSync(source, target + PART_SUFFIX);
  if (entryAt(to, path)?.isDirectory()) rmSync(target, { recursive: true });
  renameSync(target + PART_SUFFIX, target);
}

/**
 * Removes an entry, and the folders that this leaves empty: Python would import one as a package. Folders made before
 * `sparedBefore`, in the terms of `Date.now()`, stay.
 */
export function removeEntry(folder: string, path: string, sparedBefore = 0): void {
  if (!entryAt(folder, path)) return;
  rmSync(join(folder, path), { recursive: true });
  dropBytecode(folder, path);
  for (const parent of parentsOf(path).reverse()) {
    if (readdirSync(join(folder, parent)).length > 0 || lstatSync(join(folder, parent)).birthtimeMs < sparedBefore)
      return;
    rmdirSync(join(folder, parent));
  }
}

/** Python checks a compiled file by size and whole seconds, so it would miss a quick edit of the same length. */
export function dropBytecode(folder: string, path: string): void {
  const { dir, name, ext } = posix.parse(path);
  const cache = posix.join(dir, '__pycache__');
  if (ext !== '.py' || !entryAt(folder, cache)?.isDirectory()) return;
  const entries = readdirSync(join(folder, cache));
  const source = entryAt(folder, path);
  // The others are left, since some projects have committed theirs.
  const stale = entries.filter(
    (entry) =>
      entry.startsWith(`${name}.`) && !(source && isSeenAsOutdated(contentAt(folder, `${cache}/${entry}`), source)),
  );
  for (const entry of stale) rmSync(join(folder, cache, entry), { recursive: true });
  if (stale.length === entries.length) rmdirSync(join(folder, cache));
}

/** The header holds a magic number, flags that are 0 where Python goes by time, and the source's time in seconds. */
function isSeenAsOutdated(compiled: Buffer | undefined, source: Stats): boolean {
  if (!compiled || compiled.length < 12 || compiled.readUInt32LE(4) !== 0 || !source.isFile()) return false;
  return compiled.readUInt32LE(8) !== Math.floor(source.mtimeMs / 1000);
}

export function partitionByPresence(folder: string, paths: readonly string[]): [present: string[], absent: string[]] {
  const present = new Set(paths.filter((path) => isFileOrLink(entryAt(folder, path))));
  return [[...present], paths.filter((path) => !present.has(path))];
}
