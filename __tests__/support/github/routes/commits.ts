import { found, Refusal } from '../refusals.ts';
import { filled } from '../shapes/accounts.ts';
import { commitShape, fileShapes } from '../shapes/commits.ts';
import { type Call, need, ok, page, type Routes } from './route.ts';

const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

export function commitAt({ state }: Call, revision: string) {
  const sha = state.remote.resolve(revision);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${revision}`);
  return sha;
}

function compare(call: Call) {
  need(call, 'contents', 'read');
  const { state } = call;
  const { remote } = state;
  const [base, head] = call.params.range
    .split('...')
    .map((name) => found(remote.resolve(name.replace(`${state.owner}:`, ''))));
  const mergeBase = found(remote.attempt('merge-base', base, head), 'No common ancestor');
  const [ahead, behind] = [remote.log(`${base}..${head}`), remote.log(`${head}..${base}`)];
  const status = [
    ['identical', 'behind'],
    ['ahead', 'diverged'],
  ][Math.sign(ahead.length)][Math.sign(behind.length)];
  const paged = call.query.per_page || call.query.page;
  const wrap = (commits: unknown[]) => ({
    url: `${state.repoUrl}/compare/${base}...${head}`,
    ...filled('html_url permalink_url diff_url patch_url', `${state.htmlUrl}/compare/${base}...${head}`),
    base_commit: commitShape(state, remote.show(base)),
    merge_base_commit: commitShape(state, remote.show(mergeBase)),
    ...{ status, ahead_by: ahead.length, behind_by: behind.length, total_commits: ahead.length, commits },
    files: Number(call.query.page) > 1 ? undefined : fileShapes(state, base, head).slice(0, 300),
  });
  return paged
    ? page(call, ahead, commitShape, wrap)
    : ok(wrap(ahead.slice(-250).map((each) => commitShape(state, each))));
}

export const commitRoutes: Routes = {
  'GET ~/compare/{range*}': compare,

  'GET ~/commits': (call) => {
    need(call, 'contents', 'read');
    const sha = found(call.state.remote.resolve(call.query.sha ?? 'HEAD'));
    return page(call, call.state.remote.log(sha).reverse(), commitShape);
  },

  'GET ~/commits/{revision*}': (call) => {
    need(call, 'contents', 'read');
    const commit = call.state.remote.show(commitAt(call, call.params.revision));
    const files = fileShapes(call.state, commit.parents[0] ?? EMPTY_TREE, commit.sha, '..').slice(0, 300);
    return ok({ ...commitShape(call.state, commit), files });
  },

  'GET ~/branches/{name*}': (call) => {
    need(call, 'contents', 'read');
    const { state, params } = call;
    const commit = commitShape(state, state.remote.show(found(state.tip(params.name), 'Branch not found')));
    const self = `${state.repoUrl}/branches/${params.name}`;
    const enabled = state.settings.protectedBranches.includes(params.name);
    return ok({
      ...{ name: params.name, commit, _links: { self, html: `${state.htmlUrl}/tree/${params.name}` } },
      ...{ protected: enabled, protection: { enabled }, protection_url: `${self}/protection` },
    });
  },
};
