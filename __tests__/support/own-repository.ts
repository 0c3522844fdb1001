import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ENTRY, git, REPOSITORY } from './project.ts';

/** This repository's tracked files as they are on disk, with the bundle under test as dist/. */
export function ownFiles(): Record<string, Buffer> {
  const bundle = dirname(ENTRY);
  const bundled = readdirSync(bundle, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const tracked = git(REPOSITORY, 'ls-files', '-z', ':!dist').split('\0');
  const sources = [
    ...tracked.map((path) => [path, join(REPOSITORY, path)]).filter(([path, source]) => path && existsSync(source)),
    ...bundled.map((source) => [join('dist', relative(bundle, source)), source]),
  ];
  return Object.fromEntries(sources.map(([path, source]) => [path, readFileSync(source)]));
}
