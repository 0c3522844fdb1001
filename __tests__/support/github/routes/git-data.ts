import { join } from 'node:path';
import { moveRef } from '../issues.ts';
import { found, Refusal } from '../refusals.ts';
import { gitCommitShape, refShape } from '../shapes/commits.ts';
import { type Call, created, inaccessible, NO_CONTENT, need, ok, type Routes } from './route.ts';

const refuse = (message: string) => new Refusal(422, message);
const isObject = ({ state }: Call, sha: string, type: string) =>
  /^[0-9a-f]{40}$/.test(sha) && state.remote.resolve(sha, type);
const writeBlob = ({ state }: Call, content: string | Buffer) =>
  state.remote.git(['hash-object', '-w', '--stdin'], content);

function treeShape({ state }: Call, sha: string, recursive = false) {
  const listing = state.remote.ask('ls-tree', '-z', ...(recursive ? ['-r', '-t'] : []), sha);
  const entries = [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)];
  const tree = entries.map(([, mode, type, sha, path]) => ({ path, mode, type, sha }));
  return { sha, url: `${state.repoUrl}/git/trees/${sha}`, tree, truncated: false };
}

function indexLine(call: Call, { path, mode, sha, content }) {
  if (!['100644', '100755', '120000', '160000'].includes(mode)) throw refuse('Must supply a valid tree.mode');
  if ((sha === undefined) === (content === undefined)) throw refuse('Must supply either tree.sha or tree.content.');
  if (path.startsWith('.github/workflows/') && call.token.permissions.workflows !== 'write') {
    throw inaccessible(call.token, 'contents=write,workflows=write');
  }
  if (sha === null) {
    if (!call.state.remote.attempt('rev-parse', `${call.body.base_tree}:${path}`))
      throw refuse('GitRPC::BadObjectState');
    return `0 ${'0'.repeat(40)}\t${path}\0`;
  }
  if (sha && mode !== '160000' && !isObject(call, sha, 'blob')) throw refuse(`tree.sha ${sha} is not a valid blob`);
  return `${mode} ${sha ?? writeBlob(call, content)}\t${path}\0`;
}

function createTree(call: Call) {
  const { state, body } = call;
  if (!body.tree?.length) throw refuse('Invalid tree info');
  if (body.base_tree && !isObject(call, body.base_tree, 'tree')) throw refuse('base_tree is not a valid tree oid');
  const lines = body.tree.map((entry) => indexLine(call, entry)).join('');
  const env = { GIT_INDEX_FILE: join(state.remote.path, 'index') };
  state.remote.git(['read-tree', body.base_tree ?? '--empty'], '', env);
  state.remote.git(['update-index', '-z', '--index-info'], lines, env);
  return created(treeShape(call, state.remote.git(['write-tree'], '', env)));
}

function createCommit(call: Call) {
  const { state, token, body } = call;
  const { tree, parents = [], message } = body;
  if (isObject(call, tree, 'tree') !== tree) throw refuse('Tree SHA does not exist');
  if (!parents.every((sha) => isObject(call, sha, 'commit')))
    throw refuse('Parent SHA does not exist or is not a commit object');
  const author = { ...state.identity(token.user), ...body.author };
  const signed = token.kind !== 'personal' && !body.author && !body.committer && !body.signature;
  const committer = { ...author, ...(signed ? { name: 'GitHub', email: 'noreply@github.com' } : body.committer) };
  const sha = state.remote.commitTree(tree, parents, message, author, committer);
  if (signed) state.remote.signed.add(sha);
  return created(gitCommitShape(state, state.remote.show(sha)));
}

function pointRef(call: Call, ref: string) {
  const { state, token, body } = call;
  const { remote, settings } = state;
  if (!isObject(call, body.sha, 'commit')) throw refuse('Object does not exist');
  if (remote.ref(ref) && !body.force && !remote.contains(body.sha, remote.ref(ref)))
    throw refuse('Update is not a fast forward');
  if (settings.protectedBranches.includes(ref.replace('refs/heads/', ''))) {
    throw refuse('Repository rule violations found\n\nChanges must be made through a pull request.\n\n');
  }
  const fresh = () => remote.git(['rev-list', body.sha, '--not', '--branches']).split('\n').filter(Boolean);
  if (settings.requireSignatures && !fresh().every((sha) => remote.signed.has(sha))) {
    throw refuse('Repository rule violations found\n\nCommits must have verified signatures.\n\n');
  }
  if (remote.attempt('update-ref', ref, body.sha) === undefined) throw refuse('Reference update failed');
  moveRef(state, token.user, ref, body.sha);
  return refShape(state, ref);
}

function existingRef({ state, params }: Call) {
  if (!state.remote.ref(`refs/${params.ref}`)) throw refuse('Reference does not exist');
  return `refs/${params.ref}`;
}

const routes: Routes = {
  'POST ~/git/blobs': (call) => {
    const { content, encoding } = call.body;
    if (typeof content !== 'string') throw refuse('Invalid request.\n\n"content" wasn\'t supplied.');
    const sha = writeBlob(call, Buffer.from(content, encoding === 'base64' ? 'base64' : 'utf8'));
    return created({ sha, url: `${call.state.repoUrl}/git/blobs/${sha}` });
  },

  'POST ~/git/trees': createTree,

  'GET ~/git/trees/{sha}': (call) =>
    ok(treeShape(call, found(call.state.remote.resolve(call.params.sha, 'tree')), 'recursive' in call.query)),

  'POST ~/git/commits': createCommit,

  'GET ~/git/commits/{sha}': (call) =>
    ok(gitCommitShape(call.state, call.state.remote.show(found(isObject(call, call.params.sha, 'commit'))))),

  'GET ~/git/ref/{ref*}': ({ state, params }) => {
    found(state.remote.ref(`refs/${params.ref}`));
    return ok(refShape(state, `refs/${params.ref}`));
  },

  'GET ~/git/matching-refs/{ref*}': ({ state, params }) => {
    const refs = state.remote.refs('refs/heads').filter((ref) => ref.startsWith(`refs/${params.ref}`));
    return ok(refs.map((ref) => refShape(state, ref)));
  },

  'POST ~/git/refs': (call) => {
    if (!/^refs\/(heads|tags)\/./.test(call.body.ref)) throw refuse(`${call.body.ref} is not a valid ref name.`);
    if (call.state.remote.ref(call.body.ref)) throw refuse('Reference already exists');
    return created(pointRef(call, call.body.ref));
  },

  'PATCH ~/git/refs/{ref*}': (call) => ok(pointRef(call, existingRef(call))),

  'DELETE ~/git/refs/{ref*}': (call) => {
    moveRef(call.state, call.token.user, existingRef(call), undefined);
    return NO_CONTENT;
  },
};

export const gitDataRoutes: Routes = Object.fromEntries(
  Object.entries(routes).map(([key, handle]) => [
    key,
    (call: Call) => {
      need(call, 'contents', key.startsWith('GET') ? 'read' : 'write');
      return handle(call);
    },
  ]),
);
