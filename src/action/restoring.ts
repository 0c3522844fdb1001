// Puts a checkout back as it was found, so that later steps run none of the model's code.

import { copyFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { environment } from '../environment.ts';
import { early } from '../errors.ts';
import type { Git } from '../workspace/git/git.ts';
import { createPrivateGit } from '../workspace/git/private-git.ts';
import type { Repository } from '../workspace/git/repository.ts';
import { runIfKilled } from '../workspace/process.ts';
import { findProgram } from '../workspace/programs.ts';
import { FolderRecord } from './folder-record.ts';

/** Returns the files from earlier steps that were changed and could not be brought back. */
export type Restore = () => Promise<string[]>;

/**
 * Without the record, which a kill takes with it: removes every file written since the start, and checks the tracked
 * ones out again. It waits a moment for the model's commands, which end on the same cue.
 */
const AFTER_A_KILL = `
  echo "GemPilot was killed. Removing what it wrote in the checkout."
  sleep 0.2
  find . -path ./.git -prune -o -cnewer "$1/started" \\( -type d -exec chmod u+rwx {} \\; -o -exec rm -f {} + \\)
  cp -p "$1/HEAD" "$1/git/index" "$2"
  "$3" -c safe.directory='*' -c core.hooksPath=/dev/null -c core.fsmonitor=false checkout-index --all --quiet`;

/** `begin` is called before the first change, and returns the way back. */
export interface CheckoutRecord {
  begin(): Restore;
}

/** `folder` is the record's own. */
export async function recordCheckout(repository: Repository, folder: string): Promise<CheckoutRecord> {
  const git = createPrivateGit(join(folder, 'git'), repository.root, repository);
  copyFileSync(join(repository.gitFolder, 'HEAD'), join(folder, 'HEAD'));
  const [state, files] = await Promise.all([
    FolderRecord.take({
      folder: repository.gitFolder,
      backupFolder: join(folder, 'git-state'),
      // A fetch may be under way.
      skip: /^(modules\/.+\/)?(objects|lfs|shallow[\w.]*)$/,
    }),
    FolderRecord.take({
      folder: repository.root,
      backupFolder: join(folder, 'files'),
      skip: /^\.git$/,
      recoverable: early(recoverableFiles(git)),
    }),
  ]);
  const restore: Restore = async () => [
    ...(await state.restore()),
    ...(await files.restore((paths) => checkOutFiles(git, paths))),
  ];
  return {
    begin() {
      const dismiss = guardAgainstKill(repository, folder);
      return () => restore().finally(dismiss);
    },
  };
}

function guardAgainstKill({ root, gitFolder }: Repository, folder: string): (() => void) | undefined {
  if (process.platform === 'win32') return undefined;
  writeFileSync(join(folder, 'started'), '');
  const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: environment.HOME };
  return runIfKilled(AFTER_A_KILL, [folder, gitFolder, findProgram('git', root) ?? 'git'], { cwd: root, env });
}

/** Those that the index can bring back byte for byte. */
async function recoverableFiles(git: Git): Promise<Set<string>> {
  const [tracked, differing] = await Promise.all([
    git.records(['ls-files', '-z', '-v', '--', ':(attr:!filter)']),
    git.records(['diff-files', '-z', '--name-only', '--ignore-submodules']),
  ]);
  const recoverable = new Set(tracked.filter((record) => record.startsWith('H')).map((record) => record.slice(2)));
  for (const path of differing) recoverable.delete(path);
  return recoverable;
}

/** Attribute files go first, since they decide the others' line endings. */
async function checkOutFiles(git: Git, paths: readonly string[]): Promise<void> {
  for (const attributes of [true, false]) {
    const group = paths.filter((path) => (posix.basename(path) === '.gitattributes') === attributes);
    await git.feed(['checkout-index', '--force'], group);
  }
}
