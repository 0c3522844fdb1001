import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '../../workspace/workspace.ts';

/** What finding the tests may look at. Paths are relative to the working directory. */
export interface Project {
  /** The files at the start, less ignored ones. */
  files: readonly string[];
  /** The way to each folder from the working directory up to the repository's root: "", "../" and so on. */
  upwards: readonly string[];
  /** Sees ignored files too, such as a virtual environment's. */
  has(path: string): boolean;
  /** Empty for a file that is not there. */
  read(path: string): Promise<string>;
}

export async function projectOf(workspace: Workspace): Promise<Project> {
  return {
    files: [...(await workspace.files())],
    upwards: workspace.prefix.split('/').map((_, depth) => '../'.repeat(depth)),
    has: (path) => existsSync(join(workspace.directory, path)),
    read: async (path) => (await workspace.readText(path)) ?? '',
  };
}
