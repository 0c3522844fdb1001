import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, errors } from '../support/gemini.ts';
import { git } from '../support/project.ts';
import { fixes, scenario } from './scenario.ts';

async function interrupted(how: 'cancel' | 'kill') {
  const hang = () => {
    job[how]();
    return errors.silence;
  };
  const world = await scenario([calls(['edit_file', PRECEDENCE_FIX]), hang]);
  const job = world.start(world.comment('/gempilot fix'));
  return { ...world, ...(await job.finished) };
}

test('a cancelled run says so, keeps its patch and puts the checkout back', async () => {
  const { github, outputs, folder, replies, post } = await interrupted('cancel');

  expect(outputs.outcome).toBe('failed');
  expect(replies()).toEqual([expect.stringMatching(/state=done[\s\S]*cancelled/)]);
  expect(readFileSync(outputs['patch-path'], 'utf8')).toContain(PRECEDENCE_FIX.new_text);
  expect(git(folder, 'status', '--porcelain', '--ignored')).toBe('');
  expect(github.branches()).toEqual(['main']);
  expect(post.log).toBe('');
});

test('the post step ends the status of a run that was killed', async () => {
  const { signal, replies, post } = await interrupted('kill');

  expect(signal).toBe('SIGKILL');
  expect(post.code).toBe(0);
  expect(replies()).toEqual([expect.stringMatching(/state=done[\s\S]*ended before[\s\S]*actions\/runs/)]);
});

test('writes that landed although their replies were lost are not repeated', async () => {
  const { github, command, replies } = await scenario([fixes]);
  github.fail('POST /issues/1/comments', 'drop-after-write');
  github.fail('POST /pulls', '502-after-write');
  github.fail('GIT push', 'drop-after-write');
  github.fail(/reactions/, '502');

  expect((await command('/gempilot fix')).outputs.outcome).toBe('pull-request');
  expect(replies()).toHaveLength(1);
  expect(github.pulls).toHaveLength(1);
  expect(github.branches()).toEqual(['gempilot/issue-1', 'main']);
});

test('a status comment that was deleted is made anew', async () => {
  const tidy = () => {
    maintainer.deleteComment(github.comments[1]);
    return fixes;
  };
  const { github, maintainer, command, replies } = await scenario([tidy]);
  await command('/gempilot fix');

  expect(replies()).toEqual([expect.stringContaining('pull request #2')]);
});
