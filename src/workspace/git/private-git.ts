import { cpSync, existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git, type GitSetting } from './git.ts';
import type { Repository } from './repository.ts';

/** Scratch objects need neither compression nor a flush to disk. */
const SCRATCH_SETTINGS: GitSetting[] = [
  ['core.compression', '0'],
  ['core.fsync', 'none'],
  ['core.safecrlf', 'false'],
  ['core.splitIndex', 'false'],
  ['core.untrackedCache', 'false'],
  ['core.attributesFile', '/dev/null'],
];

/**
 * A git folder of GemPilot's own over the user's files. It borrows their objects and a copy of their index, but not
 * their configuration, so no attribute that a command writes can name a filter or a diff program that exists.
 */
export function createPrivateGit(gitFolder: string, directory: string, repository: Repository | undefined): Git {
  for (const folder of ['objects/info', 'refs', 'info']) mkdirSync(join(gitFolder, folder), { recursive: true });
  writeFileSync(join(gitFolder, 'HEAD'), `${repository?.head ?? 'ref: refs/heads/main'}\n`);
  const format = `[extensions]\nobjectformat = ${repository?.objectFormat ?? 'sha1'}\n`;
  writeFileSync(join(gitFolder, 'config'), `[core]\nrepositoryformatversion = 1\n${format}`);
  if (repository) borrow(repository, gitFolder);
  const root = repository?.root ?? directory;
  const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: root, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  return new Git(directory, { env, config: [...SCRATCH_SETTINGS, ...(repository?.fileSettings ?? [])] }, root);
}

function borrow(repository: Repository, gitFolder: string): void {
  writeFileSync(join(gitFolder, 'objects/info/alternates'), `${join(repository.commonFolder, 'objects')}\n`);
  for (const name of ['info/attributes', 'shallow']) {
    const source = join(repository.commonFolder, name);
    if (existsSync(source)) cpSync(source, join(gitFolder, name), { dereference: true });
  }
  for (const name of readdirSync(repository.gitFolder).filter((entry) => /^(index$|sharedindex\.)/.test(entry))) {
    const source = join(repository.gitFolder, name);
    // Git trusts a file's size and time only if it is older than the index, so the copy must not look newer.
    const seconds = Math.floor(statSync(source).mtimeMs / 1000);
    cpSync(source, join(gitFolder, name), { dereference: true });
    utimesSync(join(gitFolder, name), seconds, seconds);
  }
}
