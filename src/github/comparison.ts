// How two commits are related. A shallow checkout cannot tell.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Git } from '../workspace/git/git.ts';
import type { ApiError } from './api-error.ts';
import { Remote } from './remote.ts';
import type { Site } from './site.ts';

export interface Comparison {
  base: string;
  mergeBase: string;
  /** The head's commits that the base lacks, oldest first. */
  commits: { message: string; tree: string }[];
  /** GitHub lists 250 at most. */
  complete: boolean;
}

interface Reply {
  base_commit: { sha: string };
  merge_base_commit: { sha: string };
  total_commits: number;
  commits: { commit: { message: string; tree: { sha: string } } }[];
}

/** `base` is a branch or a commit. Throws if GitHub lacks either, or they have no history in common. */
export function compare(site: Site, base: string, head: string): Promise<Comparison> {
  return site.api.read<Reply>(`compare/${encodeURIComponent(base)}...${head}`).then(
    (reply) => ({
      base: reply.base_commit.sha,
      mergeBase: reply.merge_base_commit.sha,
      commits: reply.commits.map(({ commit }) => ({ message: commit.message, tree: commit.tree.sha })),
      complete: reply.commits.length === reply.total_commits,
    }),
    // The API works out the whole diff too, and gives up on a large one.
    (refusal: ApiError) => compareWithGit(site, base, head).catch(() => Promise.reject(refusal)),
  );
}

async function compareWithGit(site: Site, base: string, head: string): Promise<Comparison> {
  const folder = await mkdtemp(join(tmpdir(), 'gempilot-history-'));
  try {
    const git = new Git(folder, { env: { GIT_DIR: folder } });
    await git.text(['init', '--quiet', '--bare', '--template=']);
    await new Remote(git, site).fetch([`${base}:refs/base`, head], ['--filter=tree:0']);
    const [tip, mergeBase, log] = await Promise.all([
      git.text(['rev-parse', 'refs/base']),
      git.text(['merge-base', 'refs/base', head]),
      git.records(['log', '-z', '--reverse', '--format=%T %B', `refs/base..${head}`]),
    ]);
    const commits = log.map((entry) => ({ tree: entry.replace(/ .*/s, ''), message: entry.replace(/^\w+ /, '') }));
    return { base: tip, mergeBase, commits, complete: true };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
