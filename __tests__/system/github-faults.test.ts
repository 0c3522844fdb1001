// Each flow runs once without a fault to learn its calls, then once for each call and fault.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CORRECT, finish, fixes, LINE, SOURCE, scenario } from '../action/scenario.ts';
import { calls } from '../support/gemini.ts';
import type { Request } from '../support/github/traffic.ts';

const FAULTS = ['502', 'rate-limit', 'drop-after-write'] as const;
const AT_ONCE = 3;

const FLOWS = {
  async 'a fix on an issue'() {
    const world = await scenario([fixes]);
    return { world, trigger: world.comment('/gempilot fix'), inputs: { labels: 'bot' }, outcome: 'pull-request' };
  },
  async 'a signed fix in a review thread'() {
    const world = await scenario([fixes], { files: CORRECT });
    const thread = world.maintainer.reviewComment(world.openBuggyPull(), {
      path: SOURCE,
      line: LINE,
      body: '/gempilot fix',
    });
    return {
      world,
      trigger: world.triggers.reviewComment(thread),
      inputs: { 'sign-commits': 'true' },
      outcome: 'pushed',
    };
  },
  async 'a review'() {
    const note = { file_path: 'pkg/calculator.py', start_line: LINE, end_line: LINE, body: 'Too tight.' };
    const world = await scenario([calls(['add_review_comment', note], finish())], { files: CORRECT });
    return { world, trigger: world.triggers.pullRequest(world.openBuggyPull()), inputs: {}, outcome: 'reviewed' };
  },
  async 'a signed repair of a red branch'() {
    const world = await scenario([fixes]);
    const trigger = world.triggers.workflowRun(world.github.addRun('main'));
    return { world, trigger, inputs: { 'sign-commits': 'true' }, outcome: 'pull-request' };
  },
};

const nameOf = ({ call }: Request) => call.replace(/[0-9a-f]{40}|\d{6,}/g, 'ID');

/** What people see on GitHub afterwards, which no fault may change. */
async function play(flow: keyof typeof FLOWS, fault?: [call: string, kind: (typeof FAULTS)[number]]) {
  const { world, trigger, inputs, outcome } = await FLOWS[flow]();
  const { github } = world;
  if (fault) github.fail((request) => nameOf(request) === fault[0], fault[1]);
  const { outputs, log } = await world.run(trigger, { inputs });
  const made = [...github.requests, ...github.gitRequests].map(nameOf);
  expect(outputs.outcome, `${fault}\n${log}`).toBe(outcome);
  if (fault) expect(made).toContain(fault[0]);
  const state = {
    trees: github.branches().map((branch) => [branch, github.git('log', '--format=%T', branch)]),
    pulls: github.pulls.map(({ head, title, labels }) => ({ head, title, labels })),
    comments: [...github.comments, ...github.reviewComments].map(({ body }) => /state=\w+/.exec(body)?.[0]),
    reviews: github.reviews.length,
    patch: outputs['patch-path'] && readFileSync(outputs['patch-path'], 'utf8'),
  };
  return { made, state };
}

const tried = new Set<string>();

test.each(Object.keys(FLOWS) as (keyof typeof FLOWS)[])('%s ends the same after a fault at any call', async (flow) => {
  const clean = await play(flow);
  const untried = [...new Set(clean.made)].filter((call) => !tried.has(call));
  expect(untried.length).toBeGreaterThan(0);
  for (const call of untried) tried.add(call);
  // git's server has no secondary rate limit.
  const cases = untried.flatMap((call) =>
    FAULTS.filter((kind) => !(call.startsWith('GIT ') && kind === 'rate-limit')).map((kind) => [call, kind] as const),
  );
  const worker = async () => {
    for (let fault = cases.shift(); fault; fault = cases.shift()) {
      expect.soft((await play(flow, [...fault])).state, `${fault}`).toEqual(clean.state);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
});

test('an outage that outlasts the retries claims nothing and keeps the patch', async () => {
  const { github, command, replies } = await scenario([fixes]);
  github.fail('GIT push', '502', { times: 4 });
  github.fail(/^PATCH \/issues\/comments/, '502', { times: 4 });
  const { outputs, summary } = await command('/gempilot fix');

  expect(outputs).toMatchObject({ outcome: 'failed', branch: '' });
  expect(github.branches()).toEqual(['main']);
  for (const text of [replies()[0], summary, readFileSync(outputs['patch-path'], 'utf8')]) {
    expect(text).toContain(`+++ b/${SOURCE}`);
  }
});
