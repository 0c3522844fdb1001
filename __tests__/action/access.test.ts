import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { says } from '../support/gemini.ts';
import { REPOSITORY } from '../support/project.ts';
import { CORRECT, scenario } from './scenario.ts';

test('a comment without a command is skipped before any network call, with no key and no checkout', async () => {
  const { github, command } = await scenario();
  const { outputs, post } = await command('Thanks!', undefined, { inputs: { 'gemini-api-key': '' }, checkout: false });

  expect(outputs).toMatchObject({ outcome: 'skipped', requests: '0', 'cost-usd': '0' });
  expect([...github.requests, ...github.gitRequests]).toEqual([]);
  expect(post.log).toBe('');
});

test('the way to that skip imports no library', () => {
  const importsOf = (file: string): string[] =>
    [...readFileSync(file, 'utf8').matchAll(/^import (?!type )[^;]*'(.+)';/gm)].flatMap(([, name]) =>
      name.startsWith('.') ? importsOf(join(file, '..', name)) : name,
    );

  expect(new Set(importsOf(join(REPOSITORY, 'src/action/main.ts')))).toEqual(
    new Set(['node:fs', 'node:os', 'node:path']),
  );
});

test('the permission API alone decides who may give a command', async () => {
  const { github, triggers, run, replies } = await scenario();
  const issue = github.outsider.openIssue();
  const helpFor = async (person) =>
    (await run(triggers.issueComment(person.comment(issue, '/gempilot what?')), { checkout: false })).outputs.outcome;

  expect(await helpFor(github.as('triager', { role: 'triage', association: 'MEMBER' }))).toBe('skipped');
  github.fail(/permission/, { status: 404, message: 'Not Found' });
  expect(await helpFor(github.maintainer)).toBe('skipped');
  expect(replies()).toEqual([]);
  expect(await helpFor(github.as('private', { role: 'maintain', association: 'NONE' }))).toBe('answered');
  expect(replies()).toEqual([expect.stringContaining('`/gempilot review [focus]`')]);
});

test('the person who set the label is the one who needs access', async () => {
  const { github, maintainer, triggers, run } = await scenario();
  const issue = maintainer.openIssue();
  github.as('triager', { role: 'triage' }).label(issue, 'gempilot');

  expect((await run(triggers.labeled(issue))).outputs.summary).toBe('triager has no write access.');
});

test('a bot is obeyed only when it is listed', async () => {
  const { github, triggers, run } = await scenario();
  const bot = github.as('Copilot', { type: 'Bot', role: 'write' });
  const trigger = triggers.issueComment(bot.comment(bot.openIssue(), '/gempilot help'));
  const outcome = async (bots) => (await run(trigger, { inputs: { 'allowed-bots': bots } })).outputs.outcome;

  expect(await outcome('renovate')).toBe('skipped');
  expect(await outcome('renovate, copilot[bot]')).toBe('answered');
});

test('an answer sees the thread as it stood, less hidden text, and stays text itself', async () => {
  const answer = 'Ask @someone.\n\n/gempilot fix it\n::error::forged ##[warning]forged';
  const { github, gemini, maintainer, triggers, comment, run, replies } = await scenario([says(answer)], {
    files: CORRECT,
  });
  const { outsider } = github;
  const issue = outsider.openIssue('Rendering', 'How? <!-- HIDDEN -->\n\n```html\n<!-- sample -->\n```');
  outsider.comment(issue, 'An early remark.');
  const edited = outsider.comment(issue, 'Harmless.');
  const trigger = comment('/gempilot ask how are results shown?', issue);
  outsider.editComment(edited, 'HIDDEN');
  outsider.edit(issue, { body: 'HIDDEN' });
  outsider.comment(issue, 'HIDDEN');
  const inputs = { 'github-token': github.addToken('personal', 'maintainer') };
  const { outputs, commands } = await run(trigger, { inputs });

  expect(outputs).toMatchObject({ outcome: 'answered', summary: answer });
  expect(gemini.requests[0].raw).not.toContain('HIDDEN');
  for (const words of ['<!-- sample -->', 'An early remark.', 'edited after the request']) {
    expect(gemini.requests[0].prompt).toContain(words);
  }
  expect(commands.filter(({ name }) => /error|warning/.test(name))).toEqual([]);
  expect(replies()[0]).toContain('`@someone`');
  expect(github.comments.at(-1).user).toBe(maintainer.user);
  expect((await run(triggers.issueComment(github.comments.at(-1)))).outputs.outcome).toBe('skipped');
});
