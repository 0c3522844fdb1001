// The user's index as they left it, and what must be done to its private copy before it can hold snapshots.
import { entryAt, isFileOrLink } from '../files.ts';
import type { Git } from './git.ts';

const SUBMODULE_MODE = '160000';

/** Paths are from the repository's root. */
export interface IndexEntries {
  paths: string[];
  submodules: string[];
  /** Marked assume-unchanged or skip-worktree, so that git is blind to changes in them. */
  overlooked: string[];
  /** Input for `update-index --index-info` that takes one side of each conflict. */
  resolutions: string[];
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

/** Those of the paths from the root that lie below `prefix`, relative to it. */
export function pathsBelow(prefix: string, paths: readonly string[]): string[] {
  return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

export function partitionByPresence(folder: string, paths: readonly string[]): [present: string[], absent: string[]] {
  const present = new Set(paths.filter((path) => isFileOrLink(entryAt(folder, path))));
  return [[...present], paths.filter((path) => !present.has(path))];
}
