import { expect, test } from 'vitest';
import { calls } from '../support/gemini.ts';
import { BUGGY, CORRECT, finish, fixes, LINE, SOURCE, scenario, writes } from './scenario.ts';

const onBug = (body: string) => ({ path: SOURCE, line: LINE, body });

const weaken = calls(
  ['run_command', { command: "sed -i 's/def test_/def off_/;T;:a;n;ba' tests.py" }],
  finish('Drop a test'),
);

/** The model's turn comes after `act`, as when someone is quicker than GemPilot. */
const meanwhile = (act: () => unknown) => () => {
  act();
  return fixes;
};

test("a command on a red pull request pushes one tested commit, with the logs and the base's instructions", async () => {
  const files = { ...CORRECT, 'calculator/AGENTS.md': 'Rule of the base.\n' };
  const { github, gemini, maintainer, openBuggyPull, command } = await scenario([fixes], { files });
  const pull = openBuggyPull(maintainer, { body: 'My own words.' });
  const head = maintainer.push(pull, { 'calculator/AGENTS.md': 'Rule of the branch.\n' });
  maintainer.push('main', { 'later.txt': 'later\n' });
  github.addRun(pull, { log: 'AssertionError: only in CI' });
  github.addRun(pull, { name: 'GemPilot review', log: 'Out of quota' });
  github.addCheck(head, { name: 'Lint service', summary: 'Line too long' });
  github.addStatus(head, 'ci/circleci: test', 'failure', 'Your tests failed');
  const { outputs } = await command('/gempilot fix', pull);

  expect(outputs).toMatchObject({
    outcome: 'pushed',
    verdict: 'confirmed',
    branch: 'feature',
    'pull-request-number': '1',
  });
  expect(github.git('rev-parse', 'feature^')).toBe(head);
  expect(github.git('diff', '--name-only', head, 'feature')).toBe(SOURCE);
  expect(pull.body).toBe('My own words.');
  expect(gemini.requests[0].text).not.toContain('Out of quota');
  for (const words of [
    'failing checks pass',
    'only in CI',
    'Line too long',
    'Your tests failed',
    'Rule of the base.',
  ]) {
    expect(gemini.requests[0].text).toContain(words);
  }
});

test('a command in a review thread gets the whole thread, and is answered there', async () => {
  const { github, gemini, maintainer, triggers, openBuggyPull, run } = await scenario([fixes], { files: CORRECT });
  const thread = github.outsider.reviewComment(openBuggyPull(), onBug('Is 3 right?'));
  const { outputs } = await run(triggers.reviewComment(maintainer.reply(thread, '/gempilot fix')));

  expect(outputs.outcome).toBe('pushed');
  expect(gemini.requests[0].prompt).toMatch(
    new RegExp(`On pkg/calculator.py, line ${LINE}:[^]*\\+.*"\\+": 3[^]*Is 3 right`),
  );
  expect(github.reviewComments.slice(2)).toMatchObject([
    { inReplyTo: thread.id, body: expect.stringContaining('Pushed') },
  ]);
  expect(github.comments).toEqual([]);
  expect(github.git('rev-list', '--count', '--merges', 'feature')).toBe('0');
});

test('a command in a review gets all of its comments, suggestions included', async () => {
  const { gemini, maintainer, triggers, openBuggyPull, run } = await scenario([fixes], { files: CORRECT });
  const suggestion = '```suggestion\n    <!-- as written -->\n```';
  const comments = [onBug(suggestion), { ...onBug('And explain it.'), line: LINE + 1 }];
  const review = maintainer.review(openBuggyPull(), { body: '/gempilot fix', comments });

  expect((await run(triggers.review(review))).outputs.outcome).toBe('pushed');
  const [, addressed] = gemini.requests[0].prompt.split('The review that the request belongs to');
  expect(addressed).toContain(suggestion);
  expect(addressed).toContain('And explain it.');
});

test('further commands on an issue continue its pull request, and a new caution makes it a draft', async () => {
  const script = [fixes, writes('notes.md', 'Notes.\n'), weaken, writes('more.md', 'More.\n')];
  const { github, maintainer, command } = await scenario(script);
  const issue = maintainer.openIssue();
  await command('/gempilot fix', issue);
  const [pull] = github.pulls;
  maintainer.edit(pull, {
    body: `Above.\n\n${pull.body.replace('outranked', 'beat')}\n\nBelow.`.replaceAll('\n', '\r\n'),
  });

  const { outputs } = await command('/gempilot fix add notes', issue);
  expect(outputs).toMatchObject({ outcome: 'pushed', verdict: 'confirmed', 'pull-request-number': '2' });
  expect(pull.body).toMatch(/^Above\.[\s\S]*Addition beat[\s\S]*Closes #1[\s\S]*Add notes\.md[\s\S]*Below\.$/);
  expect(pull.body.match(/Confirmed|1 request/g)).toHaveLength(2);
  expect(pull.draft).toBe(false);

  await command('/gempilot fix drop a test', pull);
  expect(pull).toMatchObject({ draft: true, body: expect.stringContaining('Look harder') });
  maintainer.markReady(pull);
  await command('/gempilot fix add more', pull);
  expect(pull).toMatchObject({ draft: false, body: expect.stringContaining('Look harder') });
  expect(github.pulls).toHaveLength(1);
  expect(github.git('rev-list', '--count', 'main..gempilot/issue-1')).toBe('4');
});

test('where there are no drafts, a new caution marks the title', async () => {
  const { github, command } = await scenario([fixes, weaken], { drafts: false });
  await command('/gempilot fix');
  await command('/gempilot fix drop a test', github.pulls[0]);

  expect(github.pulls[0].title).toBe('[Needs review] Give + its lower precedence');
});

test.each(['false', 'true'])('a push meanwhile survives, and the fix goes beside it (signed: %s)', async (signed) => {
  let theirs: string;
  const act = () => (theirs = maintainer.push(pull, { 'theirs.txt': 'x\n' }));
  const { github, maintainer, openBuggyPull, command } = await scenario([meanwhile(act)], { files: CORRECT });
  const pull = openBuggyPull();
  const { outputs } = await command('/gempilot fix', pull, { inputs: { 'sign-commits': signed } });

  expect(outputs).toMatchObject({ outcome: 'pull-request', branch: 'gempilot/pr-1' });
  expect(github.tip('feature')).toBe(theirs);
  expect(github.pulls[1]).toMatchObject({ head: 'gempilot/pr-1', base: 'feature' });
  expect(github.pulls[1].body).not.toContain('Closes');
});

test('nothing goes to a branch that was merged meanwhile, and a later command is declined', async () => {
  const act = () => maintainer.merge(pull);
  const { github, maintainer, openBuggyPull, command, replies } = await scenario([meanwhile(act)], { files: CORRECT });
  const pull = openBuggyPull();
  const head = github.tip('feature');
  const { outputs } = await command('/gempilot fix', pull);

  expect(outputs).toMatchObject({ outcome: 'pushed', branch: 'gempilot/pr-1' });
  expect(github.tip('feature')).toBe(head);
  expect(replies()[0]).toMatch(/merged meanwhile.*compare\/main\.\.\.gempilot\/pr-1/);
  expect((await command('/gempilot fix', pull)).outputs.outcome).toBe('skipped');
  expect(replies()[1]).toContain('is closed');
});

test('a pull request from the default branch gets its fix in another', async () => {
  const { github, maintainer, command } = await scenario([fixes], { files: CORRECT });
  maintainer.push('release', { 'release.txt': '1\n' });
  const head = maintainer.push('main', { [SOURCE]: BUGGY[SOURCE] });
  const { outputs } = await command('/gempilot fix', maintainer.openPull({ head: 'main', base: 'release' }));

  expect(outputs.outcome).toBe('pull-request');
  expect(github.tip('main')).toBe(head);
});
