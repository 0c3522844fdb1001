import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, errors, startGemini } from '../support/gemini.ts';
import { checkOut } from '../support/github/checkout.ts';
import { type GitHub, startGitHub } from '../support/github/github.ts';
import type { Trigger } from '../support/github/triggers.ts';
import { ownFiles } from '../support/own-repository.ts';
import { git, scratchFolder } from '../support/project.ts';

const run = promisify(execFile);

// No Docker, no downloads, and act's own servers on loopback.
const OFFLINE = `--platform ubuntu-latest=-self-hosted --action-offline-mode --container-daemon-socket -
  --no-cache-server --artifact-server-addr 127.0.0.1 --cache-server-addr 127.0.0.1`.split(/\s+/);

const TITLE = 'Give addition the lowest precedence';
const FIX = calls(['edit_file', PRECEDENCE_FIX], ['finish', { title: TITLE, summary: 'It bound tighter than `*`.' }]);

const startWithBug = () => startGitHub({ ...ownFiles(), ...calculatorFiles({ bug: true, prefix: 'calculator/' }) });

const commentOnIssue = (github: GitHub, text: string) =>
  github.triggers.issueComment(github.maintainer.comment(github.maintainer.openIssue(), text));

/** Runs whichever of the repository's workflows the event sets off, unchanged. Throws if a job fails. */
async function act(github: GitHub, gemini: { url: string; key: string }, trigger: Trigger) {
  const home = scratchFolder({ 'event.json': JSON.stringify(trigger.payload) });
  const cwd = checkOut(github, trigger, scratchFolder(), home, {});
  const variables = {
    GITHUB_REPOSITORY: github.fullName,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GOOGLE_GEMINI_BASE_URL: gemini.url,
  };
  const args = [
    ...[trigger.name, '--eventpath', join(home, 'event.json'), '--actor', trigger.actor.login, ...OFFLINE],
    ...['--secret', `GITHUB_TOKEN=${github.token}`, '--secret', `GEMINI_API_KEY=${gemini.key}`],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const { stdout } = await run('act', args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** The one pull request, once a fresh clone of it has passed the tests and differs from main only by the fix. */
async function onlyFix(github: GitHub) {
  expect(github.pulls).toHaveLength(1);
  const [pull] = github.pulls;
  const clone = github.clone(pull.head);
  expect(git(clone, 'diff', '--numstat', 'origin/main')).toBe('1\t1\tcalculator/pkg/calculator.py');
  await run('python3', ['tests.py'], { cwd: join(clone, 'calculator') });
  expect(github.read(pull.head, 'calculator/pkg/calculator.py')).toBe(calculatorFiles()['pkg/calculator.py']);
  expect(pull.body).toContain('python3 tests.py');
  return pull;
}

test('a comment ends in a pull request with the fix', async () => {
  const [github, gemini] = await Promise.all([startWithBug(), startGemini([FIX])]);
  await act(github, gemini, commentOnIssue(github, '/gempilot fix the precedence'));
  const pull = await onlyFix(github);
  expect(pull).toMatchObject({ head: 'gempilot/issue-1', title: TITLE, draft: false });
  expect(pull.body).toContain('Closes #1');
  expect(github.commentsOn(github.issue(1)).at(-1).body).toMatch(/#2|pull\/2/);
});

test('with Gemini down, `offline` makes the same fix, as a draft', async () => {
  const [github, gemini] = await Promise.all([startWithBug(), startGemini(() => errors.perDay)]);
  await act(github, gemini, commentOnIssue(github, '/gempilot fix the precedence'));
  const pull = await onlyFix(github);
  expect(gemini.requests.map(({ model }) => model)).toEqual(['gemini-3.8-flash', 'gemini-3.5-flash-lite']);
  expect(pull).toMatchObject({ head: 'gempilot/issue-1', draft: true });
  expect(pull.body).not.toContain('Closes');
});

test('the schedule ends in the same fix, and the next run waits for that pull request', async () => {
  const [github, gemini] = await Promise.all([startWithBug(), startGemini([FIX])]);
  await act(github, gemini, github.triggers.schedule());
  expect(await act(github, gemini, github.triggers.dispatch())).toContain('still open');
  expect(await onlyFix(github)).toMatchObject({ title: TITLE, draft: false });
  expect(gemini.requests).toHaveLength(1);
});

test('a dispatch runs the task that it was given', async () => {
  const [github, gemini] = await Promise.all([startWithBug(), startGemini([FIX])]);
  await act(github, gemini, github.triggers.dispatch({ task: 'Make 3 + 7 * 2 give 17' }));
  expect(gemini.requests[0].prompt).toContain('Make 3 + 7 * 2 give 17');
  await onlyFix(github);
});

test('the job starts for a command in a review, a thread or a label, and for nothing else', async () => {
  const [github, gemini] = await Promise.all([startWithBug(), startGemini([])]);
  const { maintainer, outsider, triggers } = github;
  const pull = maintainer.openPull({ files: { 'notes.txt': 'Notes\n' } });
  const labeled = (name: string) => {
    const issue = outsider.openIssue();
    outsider.label(issue, name);
    return triggers.labeled(issue);
  };
  const events = (body: string, label: string) => [
    commentOnIssue(github, body),
    triggers.review(maintainer.review(pull, { body })),
    triggers.reviewComment(maintainer.reviewComment(pull, { path: 'notes.txt', line: 1, body })),
    labeled(label),
  ];
  for (const trigger of events('Thanks', 'bug')) expect(await act(github, gemini, trigger)).not.toContain('Run Main');
  for (const trigger of events('Hello\r\n/GemPilot help', 'gempilot')) {
    expect(await act(github, gemini, trigger)).toContain('Run Main ./');
  }
});
