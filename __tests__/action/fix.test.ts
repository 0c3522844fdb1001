import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, says } from '../support/gemini.ts';
import { git } from '../support/project.ts';
import { BUGGY, CORRECT, finish, fixes, SOURCE, scenario, writes } from './scenario.ts';

function expectOnlyTheFix(github, branch) {
  const clone = github.clone(branch);
  expect(spawnSync('python3', ['-B', 'tests.py'], { cwd: join(clone, 'calculator') }).status).toBe(0);
  expect(git(clone, 'diff', '--name-only', 'origin/main')).toBe(SOURCE);
  expect(readFileSync(join(clone, SOURCE), 'utf8')).toBe(CORRECT[SOURCE]);
}

test('a comment on an issue ends in a tested pull request', async () => {
  const { github, gemini, command, replies } = await scenario([fixes]);
  const { outputs, summary, post } = await command('/gempilot fix the precedence', undefined, {
    inputs: { labels: 'bot, bug' },
  });

  const [pull] = github.pulls;
  expect(outputs).toMatchObject({
    outcome: 'pull-request',
    verdict: 'confirmed',
    summary: 'Addition outranked multiplication.',
    'pull-request-number': '2',
    'pull-request-url': `${github.htmlUrl}/pull/2`,
    branch: 'gempilot/issue-1',
    requests: '1',
  });
  expect(Number(outputs['cost-usd'])).toBeGreaterThan(0);
  expectOnlyTheFix(github, 'gempilot/issue-1');
  expect(pull).toMatchObject({ title: 'Give + its lower precedence', base: 'main', draft: false });
  expect(pull.labels).toEqual(['bot', 'bug']);
  for (const words of ['Closes #1', 'tests.py', 'Confirmed', '1 request', 'approves them']) {
    expect(pull.body).toContain(words);
  }
  expect(github.comments[0].reactions.map(({ content }) => content)).toEqual(['eyes']);
  expect(replies()).toEqual([expect.stringMatching(/state=done[\s\S]*pull request #2[\s\S]*actions\/runs/)]);
  expect(summary).toContain('Timeline');
  expect(gemini.requests[0].prompt).toContain('3 + 7 * 2 gives 20.');
  expect(readFileSync(outputs['patch-path'], 'utf8')).toContain(`+++ b/${SOURCE}`);
  expect(readFileSync(outputs['transcript-path'], 'utf8')).toContain('"request":"the precedence"');
  expect(post.log).toBe('');
  // How often the status comment is edited depends on the time taken.
  const requests = github.requests.map(({ call }) => call).filter((call) => !call.startsWith('PATCH /issues/comments'));
  expect(requests.sort()).toEqual([
    'GET /collaborators/maintainer/permission',
    'GET /issues/1/comments',
    'GET /pulls',
    'PATCH /pulls/2147483647',
    'POST /issues/1/comments',
    'POST /issues/2/labels',
    `POST /issues/comments/${github.comments[0].id}/reactions`,
    'POST /pulls',
  ]);
});

test('a scheduled task whose first attempt fails ends in a pull request with the second', async () => {
  const wrong = { ...PRECEDENCE_FIX, new_text: '{"+": 4,' };
  const right = { ...PRECEDENCE_FIX, old_text: wrong.new_text };
  const script = [calls(['edit_file', wrong], finish()), calls(['edit_file', right], finish())];
  const { github, gemini, triggers, run } = await scenario(script);
  const { outputs } = await run(triggers.schedule(), { inputs: { task: 'Fix the precedence bug' } });

  expect(outputs).toMatchObject({ outcome: 'pull-request', verdict: 'confirmed', requests: '2' });
  expect(outputs.branch).toMatch(/^gempilot\/fix-the-precedence-bug-[0-9a-f]{8}$/);
  expect(gemini.requests[1].results.at(-1).text).toMatch(/fail/i);
  expectOnlyTheFix(github, outputs.branch);
  expect(github.pulls[0].body).not.toContain('Closes');
  expect(github.comments).toEqual([]);
});

test('a claim of success over a failing test gets no branch and no pull request', async () => {
  const wrong = { ...PRECEDENCE_FIX, new_text: '{"+": 4,' };
  const claim = finish('Fix precedence', 'All tests pass now.');
  const { github, command, replies } = await scenario([calls(['edit_file', wrong], claim)]);
  const { outputs, summary, errors } = await command('/gempilot fix', undefined, { inputs: { 'max-iterations': '1' } });

  expect(outputs).toMatchObject({ outcome: 'failed', verdict: 'failed', branch: '' });
  expect(outputs.summary).not.toContain('All tests pass');
  expect(errors).toHaveLength(1);
  expect(github.branches()).toEqual(['main']);
  expect(github.pulls).toEqual([]);
  for (const text of [replies()[0], summary, readFileSync(outputs['patch-path'], 'utf8')]) {
    expect(text).toContain('{"+": 4,');
  }
});

test('the label works as the command does, on GitHub Enterprise and from the checked-out branch', async () => {
  const { github, maintainer, triggers, run } = await scenario([fixes], { files: CORRECT, enterprise: true });
  maintainer.push('develop', { [SOURCE]: BUGGY[SOURCE] });
  const issue = github.outsider.openIssue();
  maintainer.label(issue, 'gempilot');
  const { outputs } = await run(triggers.labeled(issue), {
    checkout: { ref: 'develop' },
    inputs: { branch: 'bot/fix' },
  });

  expect(outputs).toMatchObject({ outcome: 'pull-request', branch: 'bot/fix' });
  expect(github.pulls[0].base).toBe('develop');
  expect(issue.reactions).toHaveLength(1);
});

test('no change gets a reply and no branch', async () => {
  const { github, command, replies } = await scenario([says('It works already.')], { files: CORRECT });
  const { outputs } = await command('/gempilot fix');

  expect(outputs).toMatchObject({ outcome: 'no-changes', verdict: '', 'patch-path': '' });
  expect(replies()[0]).toContain('It works already.');
  expect(github.branches()).toEqual(['main']);
});

test.each([
  { drafts: true, title: 'Add notes.md' },
  { drafts: false, title: '[Needs review] Add notes.md' },
])('an untested change asks for review, with drafts: $drafts', async ({ drafts, title }) => {
  const files = { 'calculator/README.md': 'Sums.\n' };
  const { github, command } = await scenario([writes('notes.md', 'Notes.\n')], { files, drafts });
  const { outputs } = await command('/gempilot fix add notes');

  expect(outputs).toMatchObject({ outcome: 'pull-request', verdict: 'untested' });
  expect(github.pulls).toMatchObject([{ draft: drafts, title }]);
});

test('sign-commits makes the tested tree through the API, whatever kinds of file it holds', async () => {
  const command = 'printf "\\377\\0" > data.bin; : > empty; ln -s main.py link; chmod +x main.py; rm old.txt';
  const script = [calls(['run_command', { command }], ['edit_file', PRECEDENCE_FIX], finish())];
  const files = { ...BUGGY, 'calculator/old.txt': 'old\n' };
  const { github, run, comment } = await scenario(script, { files, requireSignatures: true });
  const inputs = { 'sign-commits': 'true', 'github-token': github.addToken('app', 'helper[bot]') };
  const { outputs } = await run(comment('/gempilot fix'), { inputs });

  expect(outputs.outcome).toBe('pull-request');
  const clone = github.clone('main');
  git(clone, 'apply', '--index', outputs['patch-path']);
  expect(github.git('rev-parse', 'gempilot/issue-1^{tree}')).toBe(git(clone, 'write-tree'));
  expect(github.git('diff', '--name-only', 'main', 'gempilot/issue-1').split('\n')).toHaveLength(6);
  expect(github.gitRequests.map(({ call }) => call)).not.toContain('GIT push');
  expect(github.pulls[0].body).not.toContain('approves them');
});
