import { expect, test } from 'vitest';
import { changeFingerprint } from '../../../src/github/fingerprint.ts';
import { readMarker, treeInTrailer } from '../../../src/github/markers.ts';
import { checkedBranchName, taskBranchName } from '../../../src/github/publishing/work-branch.ts';
import { readTrigger } from '../../../src/github/request/trigger.ts';
import { startGitHub } from '../../support/github/github.ts';

test('events that ask for nothing are skipped from their payload alone', async () => {
  const github = await startGitHub({ 'a.txt': 'a\n' });
  const { maintainer, outsider, triggers } = github;
  const issue = maintainer.openIssue();
  const command = maintainer.comment(issue, '/gempilot fix');
  maintainer.label(issue, 'bug');
  const fork = outsider.openPull({ files: { 'a.txt': 'b\n' }, fork: true });
  maintainer.push('own', { 'a.txt': 'c\n' }, { message: `Mend\n\nGemPilot: v1 tree=${'a'.repeat(40)}` });
  const green = { jobs: [{ steps: [{ name: 'test' }] }] };
  const cases = [
    [triggers.issueComment(command, 'edited'), /new comment/],
    [triggers.issueComment(command, 'deleted'), /new comment/],
    [triggers.issueComment(maintainer.comment(issue, '<!-- gempilot:v9 new -->\n/gempilot fix')), /GemPilot wrote/],
    [triggers.review(maintainer.review(fork, { event: 'APPROVE' })), /No line/],
    [triggers.labeled(issue), /label/],
    [triggers.workflowRun(github.addRun('main', green)), /did not fail/],
    [triggers.workflowRun(github.addRun(fork)), /not on a branch of this/],
    [triggers.workflowRun(github.addRun('main', { event: 'workflow_run' })), /another run/],
    [triggers.workflowRun(github.addRun('own')), /own commit/],
  ] as const;
  for (const [event, reason] of cases) {
    expect(readTrigger({ ...event, repository: github.fullName }, 'a task')).toEqual({
      skip: expect.stringMatching(reason),
    });
  }
});

test.each([
  ['review the dependencies', { name: 'fix', text: 'review the dependencies' }],
  ['/gempilot ask why?', { name: 'ask', text: 'why?' }],
])('the task %j is a fix unless it starts with a command', (task, command) => {
  expect(readTrigger({ name: 'push', payload: {}, repository: 'a/b' }, task)).toEqual({ source: 'task', command });
});

test('what version 1 stored keeps its meaning', () => {
  const body = '<!-- gempilot:v1 review key=k lines=a.b,c later=x -->\n\nText';
  expect(readMarker('review', body)).toEqual({ key: 'k', lines: 'a.b,c', later: 'x' });
  expect(readMarker('review', `> ${body}`)).toBeUndefined();
  expect(treeInTrailer('Title\n\nGemPilot: v1 tree=abc123\nSigned-off-by: A')).toBe('abc123');
  expect(taskBranchName('Update the  dependencies, all of them!', ['', 'main'])).toBe(
    'gempilot/update-the-dependencies-all-of-49580c4f',
  );
  const patch = (place: number) =>
    Buffer.from(`--- a/f\n+++ b/f\nindex ${place}\n@@ -${place} @@\n line ${place}\n-a\n+b\n`);
  expect([changeFingerprint(patch(1)), changeFingerprint(patch(9))]).toEqual(['afb95941f55d393d', 'afb95941f55d393d']);
});

test.each(['my branch', 'a..b', '-f', 'a/', 'a.lock', 'a:b', 'refs/heads/', 'main', 'refs/heads/main'])(
  'the branch %j is refused',
  (name) => expect(() => checkedBranchName(name, ['main'])).toThrow(/^The input branch is/),
);
