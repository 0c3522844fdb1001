// The user's index as they left it, and what must be done to its private copy before it can hold snapshots.

import { type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { entryAt, partitionByPresence } from '../files.ts';
import type { Git } from './git.ts';

const SUBMODULE_MODE = '160000';
const MANY_FILES = 1000;

/** Paths are from the repository's root. */
interface IndexEntries {
  paths: string[];
  submodules: string[];
  /** Marked assume-unchanged or skip-worktree, so that git is blind to changes in them. */
  overlooked: string[];
  /** Input for `update-index --index-info` that takes one side of each conflict. */
  resolutions: string[];
}

/** Paths are relative to the working directory. */
export interface PrivateIndex {
  /** How many files of the working directory it started with. */
  size: number;
  submodules: string[];
  /** Tracked but not on disk, as in a sparse checkout. No snapshot sees a file at such a path. */
  notCheckedOut: ReadonlySet<string>;
}

export async function readIndex(git: Git): Promise<IndexEntries> {
  // Each record is "TAG MODE BLOB STAGE\tPATH".
  const records = await git.records(['ls-files', '-z', '--stage', '-v', '--full-name', '--', ':/']);
  const pathOf = (record: string): string => record.slice(record.indexOf('\t') + 1);
  return {
    paths: records.map(pathOf),
    submodules: records.filter((record) => record.startsWith(SUBMODULE_MODE, 2)).map(pathOf),
    overlooked: records.filter((record) => /^[a-zS]/.test(record)).map(pathOf),
    resolutions: records.filter((record) => /^m/i.test(record)).map((record) => record.slice(2).replace(/\d\t/, '0\t')),
  };
}

export async function takeOver(
  git: Git,
  entries: IndexEntries,
  { directory, prefix, gitFolder }: { directory: string; prefix: string; gitFolder: string },
): Promise<PrivateIndex> {
  const below = (paths: readonly string[]): string[] =>
    paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const [marked, absent] = partitionByPresence(directory, below(entries.overlooked));
  // Git writes no tree while a merge has a conflict anywhere in the repository.
  if (entries.resolutions.length > 0) {
    await git.bytes(['update-index', '-z', '--index-info'], { input: `${entries.resolutions.join('\0')}\0` });
  }
  await git.feed(['update-index', '--no-assume-unchanged'], marked);
  await git.feed(['update-index', '--no-skip-worktree'], marked);
  const paths = below(entries.paths);
  if (paths.length > MANY_FILES && isJustCheckedOut(entryAt(directory, paths.at(-1) ?? ''), gitFolder)) {
    await git.bytes(['update-index', '-q', '--ignore-submodules', '--refresh'], { allowExit: [1] });
  }
  return { size: paths.length, submodules: below(entries.submodules), notCheckedOut: new Set(absent) };
}

/** Git reads, on every scan, each file that was written in the same second as the index, until that is written anew. */
function isJustCheckedOut(lastFile: Stats | undefined, gitFolder: string): boolean {
  return lastFile !== undefined && lastFile.mtimeMs >= statSync(join(gitFolder, 'index')).mtimeMs;
}
