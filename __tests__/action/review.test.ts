import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calls, says } from '../support/gemini.ts';
import { git } from '../support/project.ts';
import { BUGGY, CORRECT, finish, LINE, SOURCE, scenario } from './scenario.ts';

const MENDED = CORRECT[SOURCE].split('\n')[LINE - 1];
const note = (line: number, body: string, replacement?: string, file_path = 'pkg/calculator.py') =>
  ['add_review_comment', { file_path, start_line: line, end_line: line, body, replacement }] as [string, unknown];
const done = finish('Review', 'One bug.');
const reviews = calls(note(LINE, 'Addition binds too tightly.', MENDED), done);

test('a pull request gets one review, whose suggestion gives the tested tree, and a push repeats nothing', async () => {
  const first = calls(
    note(LINE, 'Addition binds too tightly.', MENDED),
    note(1, 'Far away.', undefined, 'main.py'),
    done,
  );
  const again = calls(note(LINE + 1, 'The same in other words.'), done);
  const { github, maintainer, triggers, openBuggyPull, run } = await scenario([first, again], { files: CORRECT });
  const pull = openBuggyPull();
  const { outputs } = await run(triggers.pullRequest(pull));

  expect(outputs).toMatchObject({ outcome: 'reviewed', summary: 'One bug.', 'pull-request-number': '1' });
  expect(github.reviews).toMatchObject([
    { state: 'COMMENTED', commit: pull.headSha, body: expect.stringContaining('Far away.') },
  ]);
  expect(github.reviewComments).toMatchObject([
    { path: SOURCE, line: LINE, body: expect.stringContaining('Tested alone') },
  ]);
  const applied = maintainer.applySuggestion(github.reviewComments[0], { push: false });
  expect(github.git('rev-parse', `${applied}^{tree}`)).toBe(github.git('rev-parse', 'main^{tree}'));
  expect(github.branches()).toEqual(['feature', 'main']);
  expect(github.comments).toEqual([]);

  expect((await run(triggers.pullRequest(pull, 'reopened'))).outputs.outcome).toBe('skipped');
  maintainer.push(pull, { [SOURCE]: `# A new first line.\n${BUGGY[SOURCE]}` });
  expect((await run(triggers.pullRequest(pull, 'synchronize'))).outputs.outcome).toBe('reviewed');
  expect(github.reviews).toHaveLength(1);
});

test("a stranger's or another bot's copy of the marker stops no review, and a rejected anchor moves into the body", async () => {
  const { github, triggers, openBuggyPull, run } = await scenario([reviews], { files: CORRECT });
  const pull = openBuggyPull();
  for (const other of [github.outsider, github.as('other[bot]')])
    other.review(pull, { body: '<!-- gempilot:v1 review key=x -->' });
  github.fail('POST /pulls/1/reviews', { status: 422, message: 'Line could not be resolved' });

  expect((await run(triggers.pullRequest(pull))).outputs.outcome).toBe('reviewed');
  expect(github.reviews[2].body).toContain('Addition binds too tightly.');
  expect(github.reviewComments).toEqual([]);
});

test("a comment that GitHub's diff lacks moves into the body, and the others stay on their lines", async () => {
  const both = () => {
    // git's diff from the merge base still has the file, but GitHub's no longer does.
    maintainer.push('main', {}, { from: shared });
    return calls(note(LINE, 'On its line.'), note(1, 'Merged already.', undefined, 'extra.py'), done);
  };
  const { github, maintainer, triggers, openBuggyPull, run } = await scenario([both], { files: CORRECT });
  const shared = maintainer.push('feature', { 'calculator/extra.py': 'X = 1\n' });

  expect((await run(triggers.pullRequest(openBuggyPull()))).outputs.outcome).toBe('reviewed');
  expect(github.reviews).toMatchObject([{ body: expect.stringContaining('Merged already.') }]);
  expect(github.reviewComments).toMatchObject([{ line: LINE }]);
});

test('a review that cannot be posted is kept in the reply', async () => {
  const { github, openBuggyPull, command, replies } = await scenario([reviews], { files: CORRECT });
  github.fail('POST /pulls/1/reviews', { status: 403, message: 'The conversation is locked' });

  expect((await command('/gempilot review', openBuggyPull())).outputs.outcome).toBe('failed');
  expect(replies()[0]).toMatch(/locked[\s\S]*Addition binds too tightly/);
});

test("a fork's code is read and never run, and never lies in the checkout", async () => {
  let folder: string;
  const look = () => {
    expect(existsSync(join(folder, 'calculator/planted.py'))).toBe(false);
    return calls(['get_file_content', { file_path: 'planted.py' }], note(LINE, 'Too tight.', MENDED));
  };
  const { github, gemini, command, replies } = await scenario([look, says('One bug.')], { files: CORRECT });
  const files = { [SOURCE]: BUGGY[SOURCE], 'calculator/planted.py': 'print("from the fork")\n' };
  const pull = github.outsider.openPull({ files, fork: true });
  github.outsider.deleteFork(pull);
  const prepare = (checkout: string) => (folder = checkout);
  const { outputs } = await command('/gempilot review', pull, { prepare, inputs: { 'setup-command': 'exit 1' } });

  expect(outputs.outcome).toBe('reviewed');
  expect(gemini.requests[1].results[0].text).toContain('from the fork');
  expect(github.reviewComments[0].body).toContain('Untested');
  expect(() => git(folder, 'cat-file', '-e', pull.headSha)).toThrow();
  expect(replies()).toEqual([expect.stringContaining('Posted [a review]')]);

  expect((await command('/gempilot fix', pull)).outputs.outcome).toBe('skipped');
  expect(replies()[1]).toContain('comes from a fork');
});

test.each([
  ['outsider', true, /no secrets/],
  ['dependabot[bot]', false, /no secrets/],
])('a pull request of %s, which comes with no secrets, is skipped', async (login, fork, reason) => {
  const { github, triggers, openBuggyPull, run } = await scenario([], { files: CORRECT });
  const trigger = triggers.pullRequest(openBuggyPull(github.as(login), { fork }));
  const { outputs } = await run(trigger, { inputs: { 'allowed-bots': 'dependabot' } });

  expect(outputs).toMatchObject({ outcome: 'skipped', summary: expect.stringMatching(reason) });
  expect(github.requests).toEqual([]);
});

test('a review on an issue is explained', async () => {
  const { command, replies } = await scenario();

  expect((await command('/gempilot review')).outputs.outcome).toBe('skipped');
  expect(replies()[0]).toContain('on a pull request');
});
