import { editIssue, followBranches, openPull } from '../issues.ts';
import type { Pull } from '../records.ts';
import { invalid, Refusal } from '../refusals.ts';
import { commitShape, fileShapes } from '../shapes/commits.ts';
import { listedPullShape, pullShape } from '../shapes/pulls.ts';
import { type Call, created, inState, need, ok, ordered, page, type Routes, reachPull } from './route.ts';

function matches({ state, query }: Call, pull: Pull) {
  const label = `${pull.fork?.owner.login ?? state.owner}:${pull.head}`;
  // GitHub ignores a `head` that lacks the owner, and lists every pull request.
  const sameHead = !query.head?.includes(':') || query.head === label;
  return inState(pull, query) && sameHead && (!query.base || query.base === pull.base);
}

function diffOf({ state }: Call, { baseSha, headSha }: Pull) {
  const body = state.remote.ask('diff', '-M', `${baseSha}...${headSha}`);
  if (fileShapes(state, baseSha, headSha).length > 300 || body.split('\n').length > 20_000) {
    throw new Refusal(406, 'Sorry, the diff exceeded the maximum number of files (300) or lines (20000).');
  }
  return { ...ok(body), headers: { 'content-type': 'application/vnd.github.diff; charset=utf-8' } };
}

export const pullRoutes: Routes = {
  'GET ~/pulls': (call) => {
    need(call, 'pull-requests', 'read');
    const pulls = call.state.pulls.filter((pull) => matches(call, pull));
    return page(call, ordered(pulls, call.query, call.query.sort === 'updated' ? 'asc' : 'desc'), listedPullShape);
  },

  'POST ~/pulls': (call) => {
    const { state, token, body } = call;
    need(call, 'pull-requests', 'write');
    if (token.kind === 'actions' && !state.settings.actionsMayOpenPulls) {
      throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    const head = `${body.head}`.replace(`${state.owner}:`, '');
    return created(pullShape(state, openPull(state, token.user, { ...body, head })));
  },

  'GET ~/pulls/{number}': (call) => {
    const pull = reachPull(call, 'read');
    return call.accept.includes('diff') ? diffOf(call, pull) : ok(pullShape(call.state, pull));
  },

  // `draft` cannot be changed here, and is ignored.
  'PATCH ~/pulls/{number}': (call) => {
    const { state, token, body } = call;
    const pull = reachPull(call, 'write');
    if (body.state === 'open' && pull.mergedBy) {
      throw invalid('PullRequest', { field: 'state', message: 'state cannot be changed. The pull request is merged.' });
    }
    editIssue(state, pull, token.user, body);
    pull.base = body.base ?? pull.base;
    followBranches(state, token.user);
    return ok(pullShape(state, pull));
  },

  'GET ~/pulls/{number}/files': (call) => {
    const { baseSha, headSha } = reachPull(call, 'read');
    return page(call, fileShapes(call.state, baseSha, headSha).slice(0, 3000), (_, file) => file);
  },

  'GET ~/pulls/{number}/commits': (call) => {
    const { baseSha, headSha } = reachPull(call, 'read');
    return page(call, call.state.remote.log(`${baseSha}..${headSha}`).slice(0, 250), commitShape);
  },

  'GET ~/commits/{sha}/pulls': (call) => {
    need(call, 'pull-requests', 'read');
    const holds = ({ baseSha, headSha }: Pull) =>
      call.state.remote.log(`${baseSha}..${headSha}`).some(({ sha }) => sha === call.params.sha);
    const pulls = call.state.pulls.filter((pull) => (pull.state === 'open' || pull.mergedBy) && holds(pull));
    return page(call, pulls, listedPullShape);
  },
};
