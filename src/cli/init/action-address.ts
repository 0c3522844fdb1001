import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { Git } from '../../workspace/git/git.ts';
import { installFolder } from '../installation.ts';

const ADDRESS = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
const GITHUB_REMOTE = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/i;

/** GemPilot is published nowhere, so a guessed address could be a stranger's. It is given, or read from the clone. */
export async function actionAddress(given: string | undefined): Promise<string> {
  const address =
    given
      ?.trim()
      .replace(/^https:\/\/github\.com\//i, '')
      .replace('.git@', '@') ?? (await addressOfClone());
  if (address && ADDRESS.test(address)) return address;
  const problem = given === undefined ? 'This copy of GemPilot is not a clone from GitHub' : `--action is "${given}"`;
  throw new UserError(`${problem}: name the repository that holds the action, with --action OWNER/REPO@REF.`);
}

/** Pinned to the last commit that the remote is known to have. */
async function addressOfClone(): Promise<string | undefined> {
  const folder = installFolder();
  if (!existsSync(join(folder, '.git'))) return undefined;
  const git = new Git(folder);
  const [remote, commit] = await Promise.all([
    git.text(['config', 'remote.origin.url'], { allowExit: [1, 128] }),
    git.text(['merge-base', 'HEAD', 'origin/HEAD'], { allowExit: [1, 128] }),
  ]);
  const repository = remote.match(GITHUB_REMOTE)?.[1];
  return repository && commit ? `${repository}@${commit}` : undefined;
}
