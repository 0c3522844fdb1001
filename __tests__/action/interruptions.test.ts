import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, errors } from '../support/gemini.ts';
import { git, writeFiles } from '../support/project.ts';
import { CORRECT, fixes, scenario } from './scenario.ts';

async function interrupted(how: 'cancel' | 'kill') {
  const hang = () => {
    job[how]();
    return errors.silence;
  };
  const edits = calls(['edit_file', PRECEDENCE_FIX], ['write_file', { file_path: 'new/hook.py', content: 'x = 1\n' }]);
  const world = await scenario([edits, hang], { files: CORRECT });
  const prepare = (folder: string) => writeFiles(folder, { 'report.txt': 'From an earlier step.' });
  const job = world.start(world.comment('/gempilot fix', world.openBuggyPull()), { prepare });
  return { ...world, ...(await job.finished) };
}

const expectAsFound = (folder: string) =>
  expect(git(folder, 'status', '--short', '--branch', '--ignored')).toBe('## main...origin/main\n?? report.txt');

test('a cancelled run says so, keeps its patch and puts the checkout back', async () => {
  const { github, outputs, folder, replies, post } = await interrupted('cancel');

  expect(outputs.outcome).toBe('failed');
  expect(replies()).toEqual([expect.stringMatching(/state=done[\s\S]*cancelled/)]);
  expect(readFileSync(outputs['patch-path'], 'utf8')).toContain(PRECEDENCE_FIX.new_text);
  expectAsFound(folder);
  expect(github.git('rev-list', '--count', '--branches')).toBe('2');
  expect(post.log).toBe('');
});

test('a killed run leaves none of its edits, and the post step ends its status', async () => {
  const { signal, folder, replies, post } = await interrupted('kill');

  expect(signal).toBe('SIGKILL');
  expectAsFound(folder);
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
