import { expect, test } from 'vitest';
import { says } from '../support/gemini.ts';
import { CORRECT, fixes, scenario, writes } from './scenario.ts';

const inputs = { task: 'Fix the precedence bug' };

test('a schedule converges: it waits while open, respects a refusal, and spares what a person committed', async () => {
  const { github, gemini, maintainer, triggers, run } = await scenario([fixes, fixes, fixes]);
  const fire = async () => (await run(triggers.schedule(), { inputs })).outputs;
  const { branch } = await fire();
  const [first] = github.pulls;

  expect(await fire()).toMatchObject({ outcome: 'skipped', 'pull-request-number': '1', requests: '0' });

  maintainer.close(first);
  maintainer.push('main', { 'later.txt': 'later\n' });
  expect(await fire()).toMatchObject({ outcome: 'skipped', summary: expect.stringContaining('closed unmerged') });
  expect(github.pulls).toHaveLength(1);

  maintainer.edit(first, { body: 'No marker is left.' });
  const theirs = maintainer.push(branch, { 'theirs.txt': 'x\n' });
  expect(await fire()).toMatchObject({ outcome: 'pull-request', branch: `${branch}--2` });
  expect(github.tip(branch)).toBe(theirs);
  expect(await fire()).toMatchObject({ outcome: 'skipped', 'pull-request-number': '2' });
  expect(gemini.requests).toHaveLength(3);
});

test.each(['false', 'true'])("GemPilot's old branch is used again for a new change (signed: %s)", async (signed) => {
  const { github, maintainer, triggers, run } = await scenario([writes('a.md', 'a\n'), writes('b.md', 'b\n')], {
    files: CORRECT,
  });
  const fire = async () => (await run(triggers.dispatch(), { inputs: { ...inputs, 'sign-commits': signed } })).outputs;
  const { branch } = await fire();
  maintainer.close(github.pulls[0]);

  expect(await fire()).toMatchObject({ outcome: 'pull-request', branch, 'pull-request-number': '2' });
  expect(github.git('diff', '--name-only', 'main', branch)).toBe('calculator/b.md');
});

test('a task may be a question, on any event', async () => {
  const { triggers, run } = await scenario([says('With a box.')]);
  const { outputs, summary } = await run(triggers.repositoryDispatch(), { inputs: { task: '/gempilot ask how?' } });

  expect(outputs).toMatchObject({ outcome: 'answered', summary: 'With a box.' });
  expect(summary).toContain('With a box.');
});

test('a red run on a pull request gets one commit, which can set off no other', async () => {
  const { github, gemini, triggers, openBuggyPull, run, replies } = await scenario([fixes], { files: CORRECT });
  const pull = openBuggyPull();
  const trigger = triggers.workflowRun(github.addRun(pull, { log: 'AssertionError: only in CI' }));

  expect((await run(trigger)).outputs).toMatchObject({ outcome: 'pushed', branch: 'feature' });
  expect(gemini.requests[0].prompt).toContain('only in CI');
  expect(replies()).toEqual([expect.stringContaining('Pushed')]);
  expect((await run(trigger)).outputs.summary).toContain('moved on');
  expect((await run(triggers.workflowRun(github.addRun(pull)))).outputs.summary).toContain('own commit');
  expect((await run(triggers.pullRequest(pull, 'synchronize'), { inputs })).outputs.summary).toContain(
    "GemPilot's own",
  );
});

test('taking turns with another committer ends', async () => {
  const { github, maintainer, triggers, openBuggyPull, run } = await scenario([], { files: CORRECT });
  const pull = openBuggyPull();
  for (const turn of '12345') maintainer.push(pull, { turn }, { message: `Mend\n\nGemPilot: v1 tree=${turn}` });
  maintainer.push(pull, { turn: 'formatted' });

  expect((await run(triggers.workflowRun(github.addRun(pull)))).outputs.summary).toContain('5 commits');
});

test('a repair that was not reproduced becomes a draft against the failing branch', async () => {
  const { github, maintainer, triggers, run } = await scenario([writes('a.md', 'a\n')], { files: CORRECT });
  const pull = maintainer.openPull({ files: { 'other.txt': 'x\n' } });
  const head = github.tip('feature');
  const { outputs } = await run(triggers.workflowRun(github.addRun(pull)));

  expect(outputs).toMatchObject({ outcome: 'pull-request', branch: 'gempilot/ci-feature' });
  expect(github.tip('feature')).toBe(head);
  expect(github.pulls[1]).toMatchObject({
    base: 'feature',
    draft: true,
    body: expect.stringContaining('not reproduced'),
  });
});

test('a red default branch gets one pull request', async () => {
  const { github, triggers, run } = await scenario([fixes]);
  const head = github.tip();
  const fire = async () => (await run(triggers.workflowRun(github.addRun('main')))).outputs;

  expect(await fire()).toMatchObject({ outcome: 'pull-request', branch: 'gempilot/ci-main' });
  expect(await fire()).toMatchObject({ outcome: 'skipped', 'pull-request-number': '1' });
  expect(github.tip()).toBe(head);
});

test('a repair without actions: read names the line to add', async () => {
  const { github, triggers, run } = await scenario([], { permissions: { actions: 'none' } });
  const { errors } = await run(triggers.workflowRun(github.addRun('main')));

  expect(errors).toEqual([expect.stringContaining('add `actions: read`')]);
});
