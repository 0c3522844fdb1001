import { messageOf, UserError } from '../errors.ts';
import type { Task } from '../result.ts';
import { shortened } from '../text.ts';
import { Git } from '../workspace/git/git.ts';
import { findRoot } from '../workspace/git/repository.ts';

const MAX_LOG_CHARS = 4000;
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];

/** A review of the work since `base`. Uncommitted changes are part of it. */
export async function reviewTask(directory: string, base: string | undefined): Promise<Task> {
  const root = findRoot(directory);
  if (!root) throw new UserError('A review compares commits, and this folder is not in a git repository.');
  const git = new Git(root, { config: [['safe.directory', '*']] });
  const mergeBase = await findMergeBase(git, base);
  const log = await git.text(['log', '--reverse', '--no-show-signature', '--format=%B', `${mergeBase}..HEAD`]);
  const background = log ? [{ title: 'Commit messages', text: shortened(log, MAX_LOG_CHARS) }] : [];
  return { kind: 'review', request: 'Review these changes.', background, mergeBase, instructionsCommit: mergeBase };
}

async function findMergeBase(git: Git, base: string | undefined): Promise<string> {
  for (const candidate of base ? [base] : USUAL_BASES) {
    const mergeBase = await git.text(['merge-base', '--end-of-options', candidate, 'HEAD'], { allowExit: [1, 128] });
    if (!mergeBase) continue;
    // A partial clone fetches the files that it is asked to compare. GemPilot's private git folder could not do so later.
    await git.text(['diff-tree', '--shortstat', mergeBase, 'HEAD']).catch((error) => {
      throw new UserError(
        `The files of ${candidate} cannot be read (${messageOf(error)}): fetch them with git diff ${mergeBase}.`,
      );
    });
    return mergeBase;
  }
  if (!base) throw new UserError('There is no commit to compare with: make one first.');
  throw new UserError(`${base} is no branch or commit that shares history with HEAD: check the name, or fetch it.`);
}
