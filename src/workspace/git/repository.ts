import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { environment } from '../../environment.ts';
import { messageOf, UserError } from '../../errors.ts';
import { Git, type GitSetting } from './git.ts';

/** What snapshots need to know of the user's repository, which they only ever read. */
export interface Repository {
  root: string;
  gitFolder: string;
  /** Differs from `gitFolder` in a linked worktree. */
  commonFolder: string;
  objectFormat: string;
  /** Absent before the first commit. */
  head?: string;
  headTree?: string;
  /** The settings that decide how a file on disk becomes a blob. */
  fileSettings: GitSetting[];
  /** Ignore files outside the tree, weakest first. */
  ignoreFiles: string[];
}

const READ_SETTINGS = '^core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$';

/** The nearest folder at or above this one that has a `.git`. Like git, it passes over an empty folder of that name. */
export function findRoot(folder: string): string | undefined {
  const entry = join(folder, '.git');
  if (existsSync(entry) && (statSync(entry).isFile() || existsSync(join(entry, 'HEAD')))) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}

/** The path from the root to a folder, as git writes it: "" or "some/folder/". */
export function prefixOf(root: string, folder: string): string {
  return folder === root ? '' : `${relative(root, folder).replaceAll(sep, '/')}/`;
}

/** A folder that its repository ignores counts as having none. */
export async function findRepository(folder: string): Promise<Repository | undefined> {
  const root = findRoot(folder);
  if (!root) return undefined;
  // These calls run nothing that the repository configures, so its owner does not matter.
  const git = new Git(root, { config: [['safe.directory', '*']] });
  const facts = [
    '--absolute-git-dir',
    '--git-common-dir',
    '--show-object-format',
    '--revs-only',
    'HEAD',
    'HEAD^{tree}',
  ];
  const [answers, records, ignored] = await Promise.all([
    git.text(['rev-parse', ...facts]),
    git.records(['config', '-z', '--get-regexp', READ_SETTINGS], { allowExit: [1] }),
    root !== folder && git.text(['check-ignore', '--', `./${prefixOf(root, folder).slice(0, -1)}`], { allowExit: [1] }),
  ]).catch((error) => {
    throw new UserError(`Git cannot read ${join(root, '.git')}: mend it or move it away. ${messageOf(error)}`);
  });
  if (ignored) return undefined;
  const [gitFolder = '', common = '', objectFormat = '', head, headTree] = answers.split('\n');
  const commonFolder = resolve(root, common);
  const settings = new Map(
    records.map((record) => record.split('\n')).map(([key = '', value = 'true']) => [key, value]),
  );
  const userIgnoreFile =
    settings.get('core.excludesfile')?.replace(/^~(?=\/)/, homedir()) ??
    join(environment.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  return {
    root,
    gitFolder,
    commonFolder,
    objectFormat,
    head,
    headTree,
    fileSettings: [...settings],
    ignoreFiles: [resolve(root, userIgnoreFile), join(commonFolder, 'info/exclude')],
  };
}
