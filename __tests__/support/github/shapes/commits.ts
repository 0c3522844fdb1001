import { changedFiles } from '../diff.ts';
import type { Remote } from '../remote.ts';
import type { State } from '../state.ts';
import { nodeId, userShape } from './accounts.ts';

type Commit = ReturnType<Remote['show']>;

const pointer = (state: State, sha: string) => ({
  sha,
  url: `${state.repoUrl}/git/commits/${sha}`,
  html_url: `${state.htmlUrl}/commit/${sha}`,
});

export function gitCommitShape(state: State, { sha, tree, parents, author, committer, message }: Commit) {
  const verified = state.remote.signed.has(sha);
  return {
    ...{ ...pointer(state, sha), node_id: nodeId('C', sha), author, committer, message },
    tree: { sha: tree, url: `${state.repoUrl}/git/trees/${tree}` },
    parents: parents.map((parent) => pointer(state, parent)),
    verification: {
      verified,
      reason: verified ? 'valid' : 'unsigned',
      signature: null,
      payload: null,
      verified_at: null,
    },
  };
}

export function commitShape(state: State, commit: Commit) {
  const { sha, node_id, html_url, parents, ...details } = gitCommitShape(state, commit);
  // An address proves nothing: whoever writes it into a commit is shown as that account.
  const account = ({ email }: Commit['author']) => {
    const user = state.user(/^(?:\d+\+)?(.*)@users\.noreply\./.exec(email)?.[1] ?? '');
    return user ? userShape(state, user) : null;
  };
  const url = `${state.repoUrl}/commits/${sha}`;
  return {
    ...{ sha, node_id, url, html_url, comments_url: `${url}/comments`, parents },
    commit: { ...details, comment_count: 0 },
    author: account(commit.author),
    committer: account(commit.committer),
  };
}

export const fileShapes = (state: State, base: string, head: string, separator?: string) =>
  changedFiles(state.remote, base, head, separator).map((file) => ({
    ...file,
    blob_url: `${state.htmlUrl}/blob/${head}/${encodeURIComponent(file.filename)}`,
    raw_url: `${state.htmlUrl}/raw/${head}/${encodeURIComponent(file.filename)}`,
    contents_url: `${state.repoUrl}/contents/${encodeURIComponent(file.filename)}?ref=${head}`,
  }));

export function refShape(state: State, ref: string) {
  const { sha, url } = pointer(state, state.remote.ref(ref));
  return { ref, node_id: nodeId('REF', ref), url: `${state.repoUrl}/git/${ref}`, object: { type: 'commit', sha, url } };
}
