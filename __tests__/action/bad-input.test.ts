import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errors } from '../support/gemini.ts';
import { fixes, SOURCE, scenario } from './scenario.ts';

test.each([
  ['no key', { inputs: { 'gemini-api-key': '' } }, /GEMINI_API_KEY|gemini-api-key/],
  ['a bad value', { inputs: { 'max-cost': 'lots' } }, /input max-cost is "lots"/],
  ['no such folder', { inputs: { 'working-directory': 'nope' } }, /working-directory is "nope"/],
  ['no checkout', { inputs: { 'working-directory': '.' }, checkout: false }, /actions\/checkout/],
  ['a checkout below', { inputs: { 'working-directory': '.' }, checkout: { path: 'code' } }, /code is one/],
  ['the default branch', { inputs: { branch: 'main' } }, /never pushes to the default/],
])('%s is told in the reply, before any model call', async (_, options, cause) => {
  const { command, replies } = await scenario();
  const job = await command('/gempilot fix', undefined, options);

  expect(job.outputs.outcome).toBe('failed');
  expect(job.errors).toEqual([expect.stringMatching(cause)]);
  expect(replies()).toEqual([expect.stringMatching(cause)]);
});

test('no task and a wrong token are each told in one sentence', async () => {
  const { triggers, run, command } = await scenario();

  expect((await run(triggers.dispatch())).errors).toEqual([expect.stringMatching(/no task.*`task` input/)]);
  const { errors } = await command('/gempilot fix', undefined, { inputs: { 'github-token': 'not-the-token' } });
  expect(errors).toEqual([expect.stringMatching(/rejected the token/)]);
});

test('a pull request with no checkout, and a branch that is in the way, are told before the model', async () => {
  const { maintainer, command } = await scenario();
  const pull = maintainer.openPull({ files: { 'a.txt': 'a\n' }, head: 'gempilot' });
  const bare = { inputs: { 'working-directory': '.' }, checkout: false } as const;

  expect((await command('/gempilot fix', pull, bare)).errors).toEqual([expect.stringContaining('actions/checkout')]);
  expect((await command('/gempilot fix')).errors).toEqual([expect.stringContaining('The branch gempilot keeps')]);
});

test('a wrong key is told in the reply', async () => {
  const { command, replies } = await scenario([errors.badKey]);
  const job = await command('/gempilot fix');

  expect(job.errors).toEqual([expect.stringMatching(/key/i)]);
  expect(replies()[0]).toMatch(/❌.*key/i);
});

test.each(['contents', 'issues', 'pull-requests'])(
  'a token without %s: write is found before the model',
  async (scope) => {
    const { github, command } = await scenario([], { permissions: { [scope]: 'read' } });
    const { errors, post } = await command('/gempilot fix');

    expect(errors).toEqual([expect.stringContaining(`add \`${scope}: write\``)]);
    expect(github.branches()).toEqual(['main']);
    expect(post.log).toBe('');
  },
);

test('where Actions may not open pull requests, the branch stays and the reply links to it', async () => {
  const { github, command, replies } = await scenario([fixes], { actionsMayOpenPulls: false });
  const { outputs } = await command('/gempilot fix');

  expect(outputs).toMatchObject({ outcome: 'failed', verdict: 'confirmed', branch: 'gempilot/issue-1' });
  expect(github.branches()).toContain('gempilot/issue-1');
  expect(replies()[0]).toContain(`(${github.htmlUrl}/compare/main...gempilot/issue-1?expand=1&title=Give%20%2B`);
  expect(replies()[0]).toContain('Allow GitHub Actions to create and approve pull requests');
});

test('a refused push keeps the patch and names the remedy', async () => {
  const { github, command, replies } = await scenario([fixes], { requireSignatures: true });
  const { outputs, errors } = await command('/gempilot fix');

  expect(outputs).toMatchObject({ outcome: 'failed', branch: '', 'pull-request-url': '' });
  expect(errors).toEqual([expect.stringMatching(/push to gempilot\/issue-1 failed.*sign-commits: true/)]);
  expect(github.pulls).toEqual([]);
  for (const text of [replies()[0], readFileSync(outputs['patch-path'], 'utf8')])
    expect(text).toContain(`+++ b/${SOURCE}`);
});
