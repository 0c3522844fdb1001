// npm run bench:features: the action against a GitHub that answers each call after 100 ms.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { CORRECT, finish, fixes, scenario } from '../../__tests__/action/scenario.ts';
import { calls } from '../../__tests__/support/gemini.ts';

const DELAY_MS = 100;
const ROUNDS = 5;

type World = Awaited<ReturnType<typeof scenario>>;

function redPull({ github, openBuggyPull }: World) {
  const pull = openBuggyPull();
  return { pull, run: github.addRun(pull, { log: 'AssertionError' }) };
}

const FLOWS = {
  'fix on an issue': { outcome: 'pull-request', trigger: (world: World) => world.comment('/gempilot fix') },
  'the same, signed by an App, with labels': {
    outcome: 'pull-request',
    trigger: (world: World) => world.comment('/gempilot fix'),
    inputs: ({ github }: World) => ({
      'sign-commits': 'true',
      labels: 'bot',
      'github-token': github.addToken('app', 'own[bot]'),
    }),
  },
  'fix on a red pull request': {
    files: CORRECT,
    outcome: 'pushed',
    trigger: (world: World) => world.comment('/gempilot fix', redPull(world).pull),
  },
  'repair of a red run': {
    files: CORRECT,
    outcome: 'pushed',
    trigger: (world: World) => world.triggers.workflowRun(redPull(world).run),
  },
  review: {
    files: CORRECT,
    reply: calls(finish()),
    outcome: 'reviewed',
    trigger: (world: World) => world.comment('/gempilot review', world.openBuggyPull()),
  },
};

/** The most calls of which each began after the one before was answered. */
function serial(arrivals: number[]): number {
  let [trips, answeredAt] = [0, 0];
  for (const time of arrivals) if (time >= answeredAt) [trips, answeredAt] = [trips + 1, time + DELAY_MS];
  return trips;
}

async function measure({ files, reply = fixes, outcome, trigger, inputs }): Promise<number[]> {
  const arrivals: number[] = [];
  let askedAt = 0;
  const model = () => {
    askedAt = performance.now();
    return reply;
  };
  const world = await scenario([model], { files });
  const answerLate = () => {
    arrivals.push(performance.now());
    return sleep(DELAY_MS);
  };
  world.github.before(/./, answerLate, { times: Number.POSITIVE_INFINITY });
  const job = world.start(trigger(world), { inputs: inputs?.(world) });
  const startedAt = performance.now();
  const { outputs, log } = await job.finished;
  expect(outputs.outcome, log).toBe(outcome);
  return [
    serial(arrivals.filter((time) => time < askedAt)),
    Math.round(askedAt - startedAt),
    serial(arrivals.filter((time) => time > askedAt)),
    Math.round(performance.now() - askedAt),
  ];
}

const rows: string[] = [];

test.each(Object.keys(FLOWS))('%s', async (name) => {
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await measure(FLOWS[name]));
  const least = rounds[0].map((_, column) => Math.min(...rounds.map((round) => round[column])));
  rows.push(`| ${name} | ${least.join(' | ')} |`);
});

afterAll(() => {
  const head = '| Action | Round trips before the model | ms | Round trips after it | ms |\n|---|---|---|---|---|';
  console.log(['', head, ...rows].join('\n'));
});
