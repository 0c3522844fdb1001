import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { checkOut } from '../support/github/checkout.ts';
import { clientFor } from '../support/github/client.ts';
import { startGitHub } from '../support/github/github.ts';
import { GIT_ENV } from '../support/github/remote.ts';
import { obeyedCommands } from '../support/github/workflow-commands.ts';
import { commitFiles, git, scratchFolder } from '../support/project.ts';

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join('');
const EDITED = LINES.replace('line 2\n', 'two\n').replace('line 25\n', 'twenty-five\n');

async function start(options = {}) {
  const github = await startGitHub({ 'a.txt': LINES }, options);
  const pull = github.maintainer.openPull({ files: { 'a.txt': EDITED } });
  return { github, pull, ...clientFor(github) };
}

test('refuses a wrong token, a missing permission and the wrong address', async () => {
  const { github, call, octokit } = await start({ enterprise: true, permissions: { 'pull-requests': 'read' } });
  expect((await clientFor(github, 'wrong').call('GET /')).status).toBe(401);
  expect(await call('POST /issues/1/comments', { body: 'Hello' })).toMatchObject({
    status: 403,
    data: { message: 'Resource not accessible by integration' },
    headers: { 'x-accepted-github-permissions': 'issues=write; pull_requests=write' },
  });
  await expect(octokit.request('GET /user')).rejects.toMatchObject({ status: 403 });
  expect((await fetch(`${github.serverUrl}/repos/${github.fullName}`)).status).toBe(404);
});

test('refuses the pull requests that GitHub refuses', async () => {
  const { github, call } = await start({ drafts: false });
  github.maintainer.push('other', { 'b.txt': 'b\n' });
  const refusal = async (changes: object) => {
    const { status, data } = await call('POST /pulls', { title: 'Title', head: 'other', base: 'main', ...changes });
    return `${status} ${data.errors?.[0].message ?? data.message}`;
  };
  expect(await refusal({ head: 'feature' })).toMatch(/^422 A pull request already exists/);
  expect(await refusal({ head: 'main' })).toMatch(/^422 No commits between/);
  expect(await refusal({ draft: true })).toMatch(/^422 Draft pull requests are not supported/);
  expect(await refusal({ title: 'x'.repeat(257) })).toMatch(/^422 title is too long/);
  expect(await refusal({ body: 'x'.repeat(65_537) })).toMatch(/^422 body is too long/);
  github.settings.actionsMayOpenPulls = false;
  expect(await refusal({})).toMatch(/^403 GitHub Actions is not permitted/);
  expect(github.pulls).toHaveLength(1);
});

test('one anchor outside the diff refuses a whole review; a suggestion follows its lines', async () => {
  const { github, pull, call } = await start();
  const good = { path: 'a.txt', start_line: 24, line: 25, body: '```suggestion\nboth\n```' };
  const review = (...comments: object[]) =>
    call('POST /pulls/1/reviews', { event: 'COMMENT', body: 'Notes', comments });
  for (const bad of [{ line: 15 }, { start_line: 2 }, { start_line: 25 }, { path: 'b.txt' }]) {
    expect((await review(good, { ...good, ...bad })).status).toBe(422);
  }
  expect(github.reviews).toEqual([]);
  expect((await review(good)).status).toBe(200);
  github.maintainer.push(pull, { 'a.txt': `first\n${EDITED}` });
  expect((await call('GET /pulls/1/comments')).data).toMatchObject([{ start_line: 25, line: 26, original_line: 25 }]);
  github.maintainer.applySuggestion(github.reviewComments[0]);
  expect(github.read('feature', 'a.txt')).toBe(`first\n${EDITED.replace('line 24\ntwenty-five', 'both')}`);
  expect((await call('GET /pulls/1/comments')).data).toMatchObject([{ line: null }]);
});

test('paginates, and injects faults before or after a write', async () => {
  const { github, pull, call, octokit } = await start();
  github.fail(1, '502');
  github.fail(2, 'rate-limit');
  github.fail(3, 'drop-after-write');
  const post = () => call('POST /issues/1/comments', { body: 'Hello' });
  expect((await post()).status).toBe(502);
  expect(await post()).toMatchObject({ status: 403, headers: { 'retry-after': '1' } });
  await expect(post()).rejects.toThrow();
  expect(github.commentsOn(pull)).toHaveLength(1);
  for (let count = 0; count < 100; count++) github.outsider.comment(pull, 'Me too');
  expect((await call('GET /issues/1/comments', { per_page: 500 })).data).toHaveLength(100);
  expect(await octokit.paginate(`GET /repos/${github.fullName}/issues/1/comments`)).toHaveLength(101);
});

test('the git remote wants one credential, and guards workflows and refs/pull', async () => {
  const { github, pull } = await start();
  const trigger = github.triggers.pullRequest(pull);
  const folder = checkOut(github, trigger, scratchFolder(), scratchFolder(), { credential: 'new' });
  const env = { ...GIT_ENV, GIT_TERMINAL_PROMPT: '0' };
  const remote = (...args: string[]) => promisify(execFile)('git', args, { cwd: folder, env });
  expect(git(folder, 'log', '--format=%H %D')).toBe(`${pull.mergeSha} grafted, HEAD, pull/1/merge`);
  await expect(
    remote(
      '-c',
      'http.extraheader=Authorization: basic eA==',
      '-c',
      `http.${github.serverUrl}/.extraheader=Authorization: basic eA==`,
      'fetch',
    ),
  ).rejects.toThrow(/Duplicate header/);
  await expect(remote('-c', `http.${github.serverUrl}/.extraheader=`, 'fetch')).rejects.toThrow(
    /could not read Username/,
  );
  await remote('fetch', '--depth=1', 'origin', pull.headSha);
  git(folder, 'checkout', '--quiet', pull.headSha);
  const pushed = commitFiles(folder, { 'b.txt': 'b\n' });
  await expect(remote('push', 'origin', 'HEAD:refs/pull/1/head')).rejects.toThrow(/hidden ref/);
  await remote('push', 'origin', 'HEAD:refs/heads/feature');
  commitFiles(folder, { '.github/workflows/ci.yml': 'on: push\n' });
  await expect(remote('push', 'origin', 'HEAD:refs/heads/feature')).rejects.toThrow(/refusing to allow a GitHub App/);
  expect([pull.headSha, github.git('rev-parse', 'refs/pull/1/merge^2')]).toEqual([pushed, pushed]);
});

test('the runner obeys commands in both forms, but not while they are stopped', () => {
  const output =
    '  ::error title=x::one%0Atwo\n::stop-commands::t\n::warning::no\n::t::\nsee ##[group]three\nsee ::error::no';
  expect(obeyedCommands(output)).toEqual([
    { name: 'error', text: 'one\ntwo' },
    { name: 'group', text: 'three' },
  ]);
});
