// GitHub as other servers and larger repositories have it: routes that are missing, long lists, other Apps.
import { expect, test } from 'vitest';
import { CORRECT, finish, fixes, LINE, SOURCE, scenario, writes } from '../action/scenario.ts';
import { calls } from '../support/gemini.ts';
import type { GitHub } from '../support/github/github.ts';

const ALWAYS = { times: Number.POSITIVE_INFINITY };
/** Every API call but those that a run cannot do without: who asks, which pull request, and the result itself. */
const OPTIONAL =
  /^(?!GIT |GET \/collaborators|GET \/pulls(\/\d{1,3})?$|POST \/(pulls(\/\d+\/reviews)?|issues\/\d+\/comments)$)/;

const withhold = (github: GitHub, status: number, match = OPTIONAL) =>
  github.fail(match, { status, message: 'Not here' }, ALWAYS);

test.each([404, 405, 422, 501])('every optional call may get a %i', async (status) => {
  const note = { file_path: 'pkg/calculator.py', start_line: LINE, end_line: LINE, body: 'Odd.' };
  const script = [fixes, writes('notes.md', 'Notes.\n'), calls(['add_review_comment', note], finish()), fixes];
  const { github, gemini, maintainer, triggers, command, run, replies } = await scenario(script);
  const options = { inputs: { 'github-token': github.addToken('app', 'own[bot]'), labels: 'bot' } };
  withhold(github, status);
  const jobs = [await command('/gempilot fix', undefined, options)];
  maintainer.push('main', { 'later.txt': 'later\n' });
  jobs.push(await command('/gempilot fix add notes', github.pulls[0], options));
  github.fail('POST /pulls/2/reviews', { status: 422, message: 'Line could not be resolved' });
  jobs.push(await command('/gempilot review', github.pulls[0], options));
  jobs.push(await run(triggers.workflowRun(github.addRun('main')), options));

  expect(jobs.map(({ outputs }) => `${outputs.outcome} ${outputs.verdict}`)).toEqual([
    'pull-request confirmed',
    'pushed confirmed',
    'reviewed ',
    'pull-request confirmed',
  ]);
  expect(jobs.map(({ log }) => log).join()).not.toContain('trying again');
  expect(gemini.requests[0].prompt).toContain('Part of the discussion was not read');
  expect(replies().filter((reply) => reply.includes('state=done'))).toHaveLength(3);
  expect(replies()[1]).toContain('Part of the discussion was not read');
});

test('a review whose comments cannot be read is not addressed blindly', async () => {
  const { github, maintainer, triggers, openBuggyPull, run } = await scenario([], { files: CORRECT });
  const comments = [{ path: SOURCE, line: LINE, body: 'Wrong.' }];
  const review = maintainer.review(openBuggyPull(), { body: '/gempilot fix', comments });
  withhold(github, 404, /^GET \/pulls\/1\/comments/);

  expect((await run(triggers.review(review))).errors).toEqual([expect.stringContaining('GET pulls/1/comments')]);
});

test.each([true, false])('the one failing job of a large matrix is found (pages counted: %s)', async (countsPages) => {
  const { github, gemini, triggers, run } = await scenario([fixes], { countsPages });
  const passing = Array.from({ length: 250 }, (_, index) => ({ name: `job ${index}`, steps: [{ name: 'test' }] }));
  const failing = { steps: [{ name: 'test', conclusion: 'failure', log: 'Error: only on the last' }] };
  const { outputs } = await run(triggers.workflowRun(github.addRun('main', { jobs: [...passing, failing] })));

  expect(outputs.outcome).toBe('pull-request');
  expect(gemini.requests[0].prompt).toContain('only on the last');
});

test('the latest status of each other service is read, even without `actions: read`', async () => {
  const world = await scenario([fixes], { files: CORRECT, permissions: { actions: 'none' } });
  const pull = world.openBuggyPull();
  world.github.addStatus(pull.headSha, 'jenkins', 'error', 'Cannot be built <!-- HIDDEN -->');
  for (const state of ['failure', 'success']) world.github.addStatus(pull.headSha, 'HIDDEN', state);
  await world.command('/gempilot fix', pull);

  expect(world.gemini.requests[0].prompt).toMatch(/Failing check: jenkins\nCannot be built[\s\S]*failing checks pass/);
  expect(world.gemini.requests[0].prompt).not.toContain('HIDDEN');
  expect(world.replies()[0]).toContain('actions: read');
});

test.each(['app', 'personal'] as const)('a token of kind %s knows its own reviews', async (kind) => {
  const { github, triggers, openBuggyPull, run } = await scenario([calls(finish())], { files: CORRECT });
  const inputs = { 'github-token': github.addToken(kind, kind === 'app' ? 'own[bot]' : 'maintainer') };
  if (kind === 'personal') withhold(github, 404, /graphql/);
  const trigger = triggers.pullRequest(openBuggyPull());

  expect((await run(trigger, { inputs })).outputs.outcome).toBe('reviewed');
  expect((await run(trigger, { inputs })).outputs.summary).toContain('reviewed this commit already');
});

test("another bot's pull request that quotes the markers is not rewritten", async () => {
  const { github, openBuggyPull, command } = await scenario([fixes], { files: CORRECT });
  const body = 'Release notes:\n\n<!-- gempilot:v1 pull-request change=1 -->\n\nQuoted.\n\n<!-- gempilot:v1 end -->';
  const pull = openBuggyPull(github.as('renovate[bot]', { role: 'write' }), { body });

  expect((await command('/gempilot fix', pull)).outputs).toMatchObject({ outcome: 'pushed', verdict: 'confirmed' });
  expect(pull.body).toBe(body);
});
