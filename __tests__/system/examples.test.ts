// Runs the action with each example's inputs, and with a token that has only the example's permissions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, startGemini } from '../support/gemini.ts';
import { type GitHub, startGitHub } from '../support/github/github.ts';
import type { Trigger } from '../support/github/triggers.ts';
import { REPOSITORY } from '../support/project.ts';
import { runAction } from '../support/runner.ts';

const FINISH = ['finish', { title: 'Mend it', summary: 'It was wrong.' }] as const;
const FIX = calls(['edit_file', PRECEDENCE_FIX], FINISH);
const BUG = calculatorFiles({ bug: true });

const jobOf = (example: string) =>
  parse(readFileSync(join(REPOSITORY, `examples/${example}.yml`), 'utf8')).jobs.gempilot;
const inputsOf = (job, action: string) => job.steps.find(({ uses }) => uses.includes(action))?.with ?? {};

function addToken(github: GitHub, kind: 'actions' | 'app', login: string, permissions: object) {
  const token = github.addToken(kind, login);
  github.tokens.get(token).permissions = permissions;
  return token;
}

/** An expression takes its value from `context`, or else from the text after `||`. */
async function runExample(example: string, github: GitHub, trigger: Trigger, steps, context = {}) {
  const job = jobOf(example);
  const gemini = await startGemini(steps);
  github.token = addToken(github, 'actions', 'github-actions[bot]', job.permissions);
  const values = { 'secrets.GEMINI_API_KEY': gemini.key, ...context };
  const evaluate = (value: unknown) =>
    `${value}`.replace(/\$\{\{ (\S+)(?: \|\| '(.*)')? \}\}/g, (_, name, fallback) => values[name] ?? fallback);
  const inputs = Object.entries(inputsOf(job, '/gempilot@')).map(([name, value]) => [name, evaluate(value)]);
  const env = { GOOGLE_GEMINI_BASE_URL: gemini.url };
  const { outputs, log } = await runAction(github, trigger, { inputs: Object.fromEntries(inputs), env });
  const forbidden = github.requests.filter(({ status }) => status === 403);
  expect(
    forbidden.map(({ call }) => call),
    log,
  ).toEqual([]);
  return { ...outputs, log, prompt: gemini.requests[0]?.prompt };
}

/** A pull request that brings the bug, and whose CI has failed. */
async function startRed() {
  const github = await startGitHub(calculatorFiles());
  const pull = github.maintainer.openPull({ files: BUG });
  return { github, pull, run: github.addRun(pull, { log: 'AssertionError: only the log says this' }) };
}

test('comments: a label opens a pull request, and a comment mends a red one', async () => {
  const { github, pull } = await startRed();
  const { maintainer, triggers } = github;
  const pushed = await runExample(
    'comments',
    github,
    triggers.issueComment(maintainer.comment(pull, '/gempilot fix')),
    [FIX],
  );
  expect(pushed).toMatchObject({ outcome: 'pushed', prompt: expect.stringContaining('only the log says this') });
  maintainer.push('main', BUG);
  const issue = maintainer.openIssue();
  maintainer.label(issue, 'gempilot');
  expect(await runExample('comments', github, triggers.labeled(issue), [FIX])).toMatchObject({
    outcome: 'pull-request',
  });
});

test('app-token: the App opens the pull request, with a signed commit', async () => {
  const github = await startGitHub(BUG, { requireSignatures: true, actionsMayOpenPulls: false });
  const asked = Object.entries(inputsOf(jobOf('app-token'), 'create-github-app-token'));
  const permissions = Object.fromEntries(asked.map(([name, level]) => [name.replace('permission-', ''), level]));
  const context = { 'steps.app.outputs.token': addToken(github, 'app', 'own-app[bot]', permissions) };
  const trigger = github.triggers.issueComment(
    github.maintainer.comment(github.maintainer.openIssue(), '/gempilot fix'),
  );
  expect(await runExample('app-token', github, trigger, [FIX], context)).toMatchObject({ outcome: 'pull-request' });
  expect(github.pulls[0].user.login).toBe('own-app[bot]');
  expect(github.remote.signed).toContain(github.pulls[0].headSha);
});

test('review: posts a suggestion that undoes the bug', async () => {
  const { github, pull } = await startRed();
  const lines = calculatorFiles()[PRECEDENCE_FIX.file_path].split('\n');
  const index = lines.findIndex((line) => line.includes(PRECEDENCE_FIX.new_text));
  const place = { file_path: PRECEDENCE_FIX.file_path, start_line: index + 1, end_line: index + 1 };
  const review = calls(['add_review_comment', { ...place, body: 'Too high.', replacement: lines[index] }], FINISH);
  expect(await runExample('review', github, github.triggers.pullRequest(pull), [review])).toMatchObject({
    outcome: 'reviewed',
  });
  github.maintainer.applySuggestion(github.reviewComments[0]);
  expect(github.git('diff', 'main', pull.head)).toBe('');
});

test('ci-repair: pushes to the red pull request', async () => {
  const { github, run } = await startRed();
  const result = await runExample('ci-repair', github, github.triggers.workflowRun(run), [FIX]);
  expect(result).toMatchObject({ outcome: 'pushed', prompt: expect.stringContaining('only the log says this') });
});

test('schedule: runs the weekly task', async () => {
  const github = await startGitHub(BUG);
  const result = await runExample('schedule', github, github.triggers.schedule(), [FIX]);
  expect(result).toMatchObject({ outcome: 'pull-request', prompt: expect.stringContaining('Add tests') });
});

test('matrix: jobs that run at once each open their own pull request', async () => {
  const github = await startGitHub(BUG);
  const { include } = jobOf('matrix').strategy.matrix;
  const runJob = ({ name, task }) =>
    runExample('matrix', github, github.triggers.schedule(), [FIX], { 'matrix.name': name, 'matrix.task': task });
  await Promise.all(include.map(runJob));
  expect(github.pulls.map(({ head }) => head).sort()).toEqual(include.map(({ name }) => `gempilot/${name}`).sort());
});

test('dependency-update: the new version is installed and tested, and its lockfile is committed', async () => {
  const manifest = { scripts: { test: 'node --test' }, dependencies: { sum: 'file:vendor/1' } };
  const github = await startGitHub({
    '.gitignore': 'node_modules/\n',
    '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
    'package.json': JSON.stringify(manifest),
    'sum.test.js': "require('node:test')('adds', () => require('node:assert').equal(require('sum')(1, 2), 3));\n",
    'vendor/1/package.json': '{"name": "sum", "version": "1.0.0"}',
    'vendor/1/index.js': 'module.exports = (a, b) => a - b;\n',
    'vendor/2/package.json': '{"name": "sum", "version": "2.0.0"}',
    'vendor/2/index.js': 'module.exports = (a, b) => a + b;\n',
  });
  const update = calls(
    ['edit_file', { file_path: 'package.json', old_text: 'vendor/1', new_text: 'vendor/2' }],
    FINISH,
  );
  const result = await runExample('dependency-update', github, github.triggers.schedule(), [update]);
  expect(result).toMatchObject({ outcome: 'pull-request' });
  expect(github.git('diff', '--name-only', 'main', result.branch)).toBe('package-lock.json\npackage.json');
  expect(github.read(result.branch, 'package-lock.json')).toContain('2.0.0');
  expect(github.pulls[0].draft).toBe(false);
});
