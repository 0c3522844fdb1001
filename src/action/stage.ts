// Puts the commit to work on onto the disk.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { instructionPaths } from '../agent/instruction-files.ts';
import { messageOf, UserError } from '../errors.ts';
import type { Plan } from '../github/plan.ts';
import { Remote, type RemoteAddress } from '../github/remote.ts';
import { listed } from '../text.ts';
import { entryAt } from '../workspace/files.ts';
import { Git } from '../workspace/git/git.ts';
import type { Checkout } from './checkout.ts';
import { annotate } from './log.ts';
import type { Restore } from './restoring.ts';

export interface Stage {
  /** Reads the commit, and runs nothing that its files name. */
  git: Git;
  /** Puts the commit into the working directory. */
  enter(): Promise<Entered>;
  /** Puts the checkout back as it was found. Never throws. */
  leave(): Promise<void>;
}

export interface Entered {
  directory: string;
  /** For the reply. */
  notes: string[];
}

export interface StageSpec {
  plan: Plan;
  checkout(): Checkout;
  address: RemoteAddress;
  prefix: string;
  scratch: string;
  readOnly: boolean;
  signal: AbortSignal;
}

export function setStage(spec: StageSpec): Promise<Stage> {
  const { commit, pull } = spec.plan;
  const commits = [commit, ...(pull ? [pull.comparison.mergeBase, pull.comparison.base] : [])];
  return pull?.isFork ? inScratchRepository(spec, commits) : inCheckout(spec, commits);
}

async function inCheckout(spec: StageSpec, commits: string[]): Promise<Stage> {
  const checkout = spec.checkout();
  const moves = spec.plan.commit !== checkout.commit;
  const [record] = await Promise.all([
    (moves || !spec.readOnly) && checkout.record(),
    checkout.fetch(commits, instructionPaths(spec.prefix)),
  ]);
  let restore: Restore | undefined;
  return {
    git: checkout.privateGit(),
    async enter() {
      if (record) restore = record.begin();
      const notes = moves ? await checkout.moveTo(spec.plan.commit) : [];
      return { directory: workingDirectory(checkout.root, spec.prefix), notes };
    },
    leave: async () => restore && putBack(restore),
  };
}

/** A stranger's files never touch the checkout. Their links become plain files, and no filter exists for them. */
async function inScratchRepository(
  { plan, address, prefix, scratch, signal }: StageSpec,
  commits: string[],
): Promise<Stage> {
  const root = join(scratch, 'fork');
  mkdirSync(root);
  const git = new Git(root, { env: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' } });
  await git.text(['init', '--quiet', '--template=']);
  await git.text(['config', 'core.symlinks', 'false']);
  await new Remote(new Git(root), address, { signal }).fetch([...new Set(commits)], ['--depth=1']);
  await git.text(['checkout', '--quiet', '--detach', plan.commit]);
  return { git, enter: async () => ({ directory: workingDirectory(root, prefix), notes: [] }), leave: async () => {} };
}

function workingDirectory(root: string, prefix: string): string {
  const inner = prefix.slice(0, -1);
  if (entryAt(root, inner)?.isDirectory()) return join(root, inner);
  throw new UserError(
    `The working directory ${inner} is not a folder on this branch: update the branch from its base.`,
  );
}

/** Trouble here must not cost the change, which is still to be published. */
async function putBack(restore: Restore): Promise<void> {
  try {
    const lost = await restore();
    if (lost.length > 0) annotate('warning', `Removed ${listed(lost)}: the run changed them, and had kept no copy.`);
  } catch (error) {
    annotate('error', `The checkout could not be put back, so check it out again before using it. ${messageOf(error)}`);
  }
}
