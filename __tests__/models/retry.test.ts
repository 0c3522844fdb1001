import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Client, Outcome } from '../../src/models/client.ts';
import { withRetries } from '../../src/models/retry.ts';
import { unused } from '../../src/models/use.ts';
import { broken, errors, says, using } from '../support/gemini.ts';
import { geminiChat } from '../support/model-chat.ts';
import { scratchFolder } from '../support/project.ts';
import { solveWith } from '../support/solver.ts';

function simulateClock() {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
}

describe('through the SDK', () => {
  test('a rate limit and a reset are waited out, with the same request', async () => {
    const chat = await geminiChat([errors.perMinute('0.01s'), errors.reset, says('Hi')]);
    expect(await chat.say()).toMatchObject({ text: 'Hi' });
    expect(new Set(chat.requests.map(({ raw }) => raw)).size).toBe(1);
    expect([chat.use.requests, chat.notices.length]).toEqual([3, 2]);
  });

  test('silence leaves time for the next model, and counts as billed', async () => {
    const chat = await geminiChat(() => {
      vi.advanceTimersByTime(31_000);
      return errors.silence;
    });
    simulateClock();
    const reply = await chat.say('x'.repeat(40_000), { deadline: 60_000 });
    expect(reply).toEqual({ kind: 'unavailable', reason: expect.stringContaining('No answer came in 30 s') });
    expect([chat.use.requests, chat.use.costUsd]).toEqual([1, expect.closeTo(0.015, 3)]);
  });

  test('the signal ends a request that is under way', async () => {
    const stop = new AbortController();
    const chat = await geminiChat(() => {
      stop.abort();
      return errors.silence;
    });
    expect(await chat.say('Fix it.', { signal: stop.signal })).toEqual({ kind: 'stopped' });
    expect([chat.use.requests, chat.notices]).toEqual([1, []]);
  });

  test('nothing is sent after the signal or the deadline', async () => {
    const chat = await geminiChat([]);
    expect(await chat.say('Fix it.', { signal: AbortSignal.abort() })).toEqual({ kind: 'stopped' });
    expect(await chat.say('Fix it.', { deadline: Date.now() })).toEqual({ kind: 'stopped' });
    expect(chat.use.requests).toBe(0);
  });

  test('retries stop at max-cost, counting what earlier models spent', async () => {
    const script = [using(broken.unsafe, 400_000, 0), using(broken.empty, 400_000, 0)];
    const settings = { model: 'gemini-3.8-flash, gemini-helium', maxCost: '1', testCommand: 'none' };
    const { result, requests } = await solveWith(scratchFolder(), script, settings);
    expect(result).toMatchObject({ kind: 'failed', reason: 'The limit of $1 was reached (max-cost).' });
    expect(requests).toHaveLength(2);
  });

  test('a service that cannot be reached costs nothing', async () => {
    const chat = await geminiChat([]);
    chat.close();
    const reason = expect.stringMatching(/cannot be reached \(http:\/\/127.*ECONNREFUSED.*after 2 attempts/);
    expect(await chat.say()).toEqual({ kind: 'unavailable', reason });
    expect([chat.use.requests, chat.use.costUsd]).toEqual([0, 0]);
  });
});

/** Sends one message on a simulated clock to a client that always ends this way, or never ends. */
async function persistence(outcome: Outcome | undefined, hasSuccessor: boolean, minutes = 50) {
  simulateClock();
  const sentAt: number[] = [];
  const attempt = () => {
    sentAt.push(Math.round(Date.now() / 1000));
    return new Promise<Outcome>((resolve) => outcome && resolve(outcome));
  };
  const client: Client = { use: unused('m'), timeoutMs: 300_000, start: () => attempt, probe: async () => undefined };
  const options = {
    deadline: minutes * 60_000,
    signal: new AbortController().signal,
    canAfford: () => true,
    notify() {},
  };
  const conversation = withRetries(client, { hasSuccessor }).start('', []);
  const reply = conversation.send({ kind: 'text', text: 'Fix it.' }, options);
  await vi.runAllTimersAsync();
  return { kind: (await reply).kind, sentAt, endedAt: Math.round(Date.now() / 1000) };
}

describe('patience', () => {
  const outage = { kind: 'outage', reason: '' } as const;
  const limited = (seconds: number) => ({ kind: 'rate-limit', reason: '', waitMs: seconds * 1000 }) as const;

  test.each([
    ['an outage', outage, [0, 1, 3, 7], [0, 1, 3, 7, 15, 31]],
    ['a minute of rate limit', limited(60), [0, 60, 120], [0, 60, 120, 180, 240, 300]],
    ['a long rate limit', limited(200), [0], [0, 200]],
    ['a delay of zero', limited(0), [0, 0, 1, 2, 4], [0, 0, 1, 2, 4, 8, 16, 32, 64]],
    ['silence', undefined, [0], [0, 300]],
    ['replies that are cut off', { kind: 'cut-off', reason: '' } as const, [0, 0, 0], [0, 0, 0]],
  ])('with %s is shorter when another model could take over', async (_, outcome, withSuccessor, alone) => {
    expect(await persistence(outcome, true)).toMatchObject({ kind: 'unavailable', sentAt: withSuccessor });
    expect(await persistence(outcome, false)).toMatchObject({ kind: 'unavailable', sentAt: alone });
  });

  test('starts no wait that would pass the deadline', async () => {
    expect(await persistence(limited(40), false, 1)).toEqual({ kind: 'unavailable', sentAt: [0, 40], endedAt: 40 });
  });

  test('ends a request at the deadline', async () => {
    expect(await persistence(undefined, false, 1)).toEqual({ kind: 'stopped', sentAt: [0], endedAt: 60 });
  });
});
