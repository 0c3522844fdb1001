import { expect, onTestFinished, test, vi } from 'vitest';
import { ROUTES } from '../support/github/api.ts';
import { clientFor, OWN_AGENT } from '../support/github/client.ts';
import { departures } from '../support/github/description.ts';
import { keptExchanges } from '../support/github/exchanges.ts';
import { startGitHub } from '../support/github/github.ts';
import { scratchFolder } from '../support/project.ts';

const TEXT = { body: 'Text' };

/** A repository with one of everything, whose exchanges are kept apart from the product's. */
async function furnished() {
  const folder = scratchFolder();
  vi.stubEnv('GEMPILOT_EXCHANGES', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const github = await startGitHub({ 'a.txt': 'a\n', 'old.txt': 'moved\n' });
  const { maintainer, outsider } = github;
  const pull = maintainer.openPull({ files: { 'a.txt': 'b\nc\n', 'old.txt': null, 'new.txt': 'moved\n', bin: '\0' } });
  const issue = outsider.openIssue();
  const fork = outsider.openPull({ files: { 'a.txt': null }, fork: true });
  maintainer.push('other', { 'b.txt': 'b\n' });
  for (const each of [issue, pull]) maintainer.label(each, 'gempilot');
  const comment = maintainer.comment(pull, 'Text');
  const thread = maintainer.reviewComment(pull, { path: 'a.txt', start_line: 1, line: 2, ...TEXT });
  const run = github.addRun(pull, { log: 'FAILED' });
  github.addCheck(pull.headSha, { name: 'lint', annotations: [{ path: 'a.txt', line: 1, message: 'Wrong' }] });
  github.addStatus(pull.headSha, 'deploy');
  return { github, pull, issue, fork, comment, thread, run, kept: () => keptExchanges(folder) };
}

/** One sound call for each route, given a function that makes it and returns the data. */
async function tour({ github, pull, comment, thread, run }, call) {
  const [sha, job, review] = [pull.headSha, run.jobs[0].id, `/pulls/1/reviews/${thread.reviewId}`];
  const reads = `/ /collaborators/maintainer/permission /collaborators/outsider/permission /branches/main
    /issues /issues/1 /issues/2 /issues/1/comments /issues/2/events /issues/2/labels /issues/comments/${comment.id}
    /pulls /pulls/1 /pulls/3 /pulls/1/files /pulls/1/commits /pulls/1/comments /pulls/comments/${thread.id}
    /pulls/1/reviews ${review} ${review}/comments /compare/main...feature /commits /commits/${sha} /commits/${sha}/pulls
    /commits/${sha}/check-runs /commits/${sha}/status /commits/${sha}/statuses /check-runs/${github.checks[1].id}/annotations
    /actions/runs /actions/runs/${run.id} /actions/runs/${run.id}/jobs /actions/runs/${run.id}/attempts/1/jobs
    /actions/jobs/${job} /actions/jobs/${job}/logs /actions/jobs/${job}/steps/2/logs
    /git/commits/${sha} /git/trees/${sha} /git/ref/heads/main /git/matching-refs/heads/fea`;
  for (const path of reads.split(/\s+/)) await call(`GET ${path}`);
  for (const path of ['/issues/2', `/issues/comments/${comment.id}`, `/pulls/comments/${thread.id}`]) {
    const { id } = await call(`POST ${path}/reactions`, { content: 'eyes' });
    await call(`GET ${path}/reactions`);
    await call(`DELETE ${path}/reactions/${id}`);
    await call(`PATCH ${path}`, TEXT);
  }
  for (const route of ['POST /issues/2/comments', 'PATCH /pulls/1', `PUT ${review}`]) await call(route, TEXT);
  await call(`DELETE /issues/comments/${comment.id}`);
  await call('POST /issues/2/labels', { labels: ['bug'] });
  await call('DELETE /issues/2/labels/bug');
  await call('POST /pulls', { title: 'Title', head: 'other', base: 'main' });
  await call('POST /pulls/1/reviews', { event: 'COMMENT', ...TEXT });
  await call('POST /pulls/1/comments', { commit_id: sha, path: 'a.txt', line: 1, ...TEXT });
  await call(`POST /pulls/1/comments/${thread.id}/replies`, TEXT);
  const blob = await call('POST /git/blobs', { content: 'eA==', encoding: 'base64' });
  const entries = [
    { path: 'x/y', mode: '100755', sha: blob.sha },
    { path: 'bin', mode: '100644', sha: null },
  ];
  const tree = await call('POST /git/trees', { base_tree: github.remote.show(sha).tree, tree: entries });
  const commit = await call('POST /git/commits', { message: 'Add', tree: tree.sha, parents: [sha] });
  await call('POST /git/refs', { ref: 'refs/heads/signed', sha });
  await call('PATCH /git/refs/heads/signed', { sha: commit.sha });
  expect(github.git('diff', '--name-status', 'feature', 'signed')).toBe('D\tbin\nA\tx/y');
  await call('DELETE /git/refs/heads/signed');
}

test('what the product asked and was told in `npm test` is as GitHub describes it', () => {
  const folder = process.env.GEMPILOT_EXCHANGES;
  expect(folder, 'Set GEMPILOT_EXCHANGES to an empty folder, for `npm test` and then for this.').toBeTruthy();
  const exchanges = keptExchanges(folder).filter(({ agent }) => !agent?.includes(OWN_AGENT));
  expect(exchanges.filter(({ method, status }) => method === 'POST' && status === 201)).not.toHaveLength(0);
  expect(departures(exchanges)).toEqual([]);
});

test('every route of the stand-in answers as GitHub describes it', async () => {
  const world = await furnished();
  const { github } = world;
  github.outsider.deleteFork(world.fork);
  await tour(world, async (route: string, parameters: object) => {
    const { status, data } = await clientFor(github).call(route, parameters);
    expect(status, `${route}: ${data?.message}`).toBeLessThan(300);
    return data;
  });
  const { octokit } = clientFor(github, github.addToken('personal', 'maintainer'));
  for (const path of ['/user', '/users/outsider']) await octokit.request(`GET ${path}`);
  const calls = world.kept().map(({ method, path }) => `${method} ${path.replace(`/repos/${github.fullName}`, '~')}`);
  const visited = calls.map((call) => ROUTES.find(({ pattern }) => pattern.test(call)));
  expect(ROUTES.filter((route) => !visited.includes(route)).map(({ key }) => key)).toEqual([]);
  expect(departures(world.kept())).toEqual([]);
});

test('every payload is as GitHub describes it', async () => {
  const { github, pull, issue, fork, comment, thread, run, kept } = await furnished();
  const { triggers } = github;
  for (const action of ['created', 'edited', 'deleted']) triggers.issueComment(comment, action);
  triggers.issueComment(github.outsider.comment(issue, 'Text'));
  triggers.labeled(issue);
  for (const action of ['opened', 'synchronize', 'reopened', 'ready_for_review']) triggers.pullRequest(pull, action);
  triggers.pullRequest(fork);
  triggers.review(github.reviews[0]);
  triggers.reviewComment(github.maintainer.reply(thread, 'Text'));
  triggers.workflowRun(run);
  triggers.dispatch();
  triggers.repositoryDispatch();
  expect(kept()).toHaveLength(15);
  expect(departures(kept())).toEqual([]);
});

test('a wrong request, reply or payload is caught', async () => {
  const { github, comment, kept } = await furnished();
  await clientFor(github).call('POST /issues/1/comments', TEXT);
  github.triggers.issueComment(comment);
  const [call, event] = kept();
  const wrong = [
    { ...call, reply: { ...call.reply, id: '1' } },
    { ...call, status: 200 },
    { ...call, body: { text: 'Text' } },
    { ...call, query: { sort: 'created' } },
    { ...call, path: `${call.path}/latest/1` },
    { ...event, payload: { ...event.payload, sender: undefined } },
  ];
  expect(departures([call, event])).toEqual([]);
  expect(departures(wrong).map((problem) => problem.replace(/^.*?: /, ''))).toEqual([
    'reply/id must be integer',
    'status 200 is not described',
    'body has the unknown field text',
    "body must have required property 'body'",
    'query has the unknown parameter sort',
    'not described',
    "payload must have required property 'sender'",
  ]);
});
