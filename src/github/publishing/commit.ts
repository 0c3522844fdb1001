import { isUtf8 } from 'node:buffer';
import { environment } from '../../environment.ts';
import { UserError } from '../../errors.ts';
import { commitMessage } from '../../report/pull-request.ts';
import type { Changed, ChangedFile } from '../../result.ts';
import { paragraphs } from '../../text.ts';
import type { Git } from '../../workspace/git/git.ts';
import { commitTrailer } from '../markers.ts';
import { type BranchUpdate, Remote } from '../remote.ts';
import type { Site } from '../site.ts';

/** A commit of exactly the tested tree. */
export interface Commit {
  id: string;
  /** False when someone else has moved the branch. */
  pushTo(update: BranchUpdate): Promise<boolean>;
  branches(): Promise<Map<string, string>>;
}

export interface CommitSpec {
  site: Site;
  /** A private git folder, in which nothing that the model wrote has a say. */
  git: Git;
  result: Changed;
  parent: string;
  prefix: string;
}

const IDENTITY = [
  ['user.name', 'github-actions[bot]'],
  ['user.email', '41898282+github-actions[bot]@users.noreply.github.com'],
] as const;

/** Texts up to this size travel inside the tree's request, which saves one request each. */
const MAX_INLINE_BYTES = 100_000;
const MAX_INLINE_FILES = 200;

export async function plainCommit(spec: CommitSpec): Promise<Commit> {
  const { git, result, parent } = spec;
  const options = { input: messageFor(result), env: objectsOf(result), config: IDENTITY };
  const id = await git.text(['commit-tree', result.change.tree, '-p', parent], options);
  const remote = remoteFor(spec);
  return { id, pushTo: (update) => remote.push(id, update), branches: () => remote.branches() };
}

/** GitHub signs a commit that an App makes through the API without naming an author. */
export async function signedCommit(spec: CommitSpec): Promise<Commit> {
  const { site, git, result, parent } = spec;
  const base = await git.text(['rev-parse', `${parent}^{tree}`]);
  const tree = [];
  // One at a time, as GitHub asks of writes.
  for (const [index, file] of result.change.files.entries()) tree.push(await treeEntry(spec, file, index));
  const made = await site.api.write<{ sha: string }>('POST', 'git/trees', { base_tree: base, tree });
  const params = { message: messageFor(result), tree: made.sha, parents: [parent] };
  const commit = await site.api.write<{ sha: string; tree: { sha: string } }>('POST', 'git/commits', params);
  if (commit.tree.sha !== result.change.tree) {
    throw new UserError(
      'The tree that GitHub built is not the tested one, so nothing was pushed: try without sign-commits.',
    );
  }
  const remote = remoteFor(spec);
  const pushTo = (update: BranchUpdate): Promise<boolean> => moveBranch(spec, remote, commit.sha, update);
  return { id: commit.sha, pushTo, branches: () => remote.branches() };
}

async function treeEntry({ site, git, result, prefix }: CommitSpec, file: ChangedFile, index: number): Promise<object> {
  const entry = { path: prefix + file.path, type: 'blob', mode: file.mode };
  if (file.status === 'deleted') return { ...entry, mode: '100644', sha: null };
  const bytes = await git.bytes(['cat-file', 'blob', file.blob], { env: objectsOf(result) });
  const isText = bytes.length > 0 && isUtf8(bytes) && !bytes.includes(0);
  if (isText && bytes.length <= MAX_INLINE_BYTES && index < MAX_INLINE_FILES)
    return { ...entry, content: bytes.toString() };
  const params = { content: bytes.toString('base64'), encoding: 'base64' };
  return { ...entry, sha: (await site.api.write<{ sha: string }>('POST', 'git/blobs', params)).sha };
}

/** The API has no compare-and-swap, so the branch is looked at just before. Only GemPilot's old work needs force. */
async function moveBranch(
  spec: CommitSpec,
  remote: Remote,
  sha: string,
  { branch, from }: BranchUpdate,
): Promise<boolean> {
  const { api } = spec.site;
  const tip = async (): Promise<string | undefined> => (await remote.branches()).get(branch);
  // Making a branch that exists is refused anyway.
  if (from && (await tip()) !== from) return false;
  const path = `git/refs/heads/${branch.split('/').map(encodeURIComponent).join('/')}`;
  const options = { landed: async () => ((await tip()) === from ? undefined : {}) };
  const moving: Promise<{ object?: { sha: string } }> = from
    ? api.write('PATCH', path, { sha, force: from !== spec.parent }, options)
    : api.write('POST', 'git/refs', { ref: `refs/heads/${branch}`, sha }, options);
  try {
    return ((await moving).object?.sha ?? (await tip())) === sha;
  } catch (refusal) {
    const now = await tip();
    if (now === from) throw refusal;
    return now === sha;
  }
}

function messageFor(result: Changed): string {
  return `${paragraphs(commitMessage(result), commitTrailer(result.change.tree))}\n`;
}

function objectsOf({ change }: Changed): Record<string, string> {
  // Quoted, since a colon would part the path.
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(change.objects) };
}

/** Proxies and certificates are set in the machine's own git configuration. A push runs nothing that it names. */
function remoteFor({ site, git, result }: CommitSpec): Remote {
  const { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = environment;
  const env = { ...objectsOf(result), GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM };
  return new Remote(git, site, { env, config: [['pack.compression', '6']] });
}
