import { count } from '../text.ts';
import type { Attempt, Client, Outcome, Setback } from './client.ts';
import type { Message, Model, Reply, SendOptions } from './model.ts';
import { pause, seconds, within } from './timing.ts';

interface Patience {
  /** How often each kind of setback is retried for one message. */
  retries: Record<Setback['kind'], number>;
  /** For all of one message's waits together. */
  maxWaitMs: number;
  /** The part of the remaining time that one request may take. */
  share: number;
}

/** The last engine has nobody to hand over to. */
const ALONE: Patience = {
  retries: { 'rate-limit': 8, outage: 5, unreachable: 2, silence: 1, unusable: 3, 'cut-off': 2 },
  maxWaitMs: 300_000,
  share: 1,
};

const WITH_SUCCESSOR: Patience = {
  retries: { 'rate-limit': 4, outage: 3, unreachable: 1, silence: 0, unusable: 3, 'cut-off': 2 },
  maxWaitMs: 130_000,
  share: 0.5,
};

const CUT_OFF_ADVICE =
  'Your last reply ran over the output limit and was discarded. Think briefly and do less in one turn: ' +
  'make small edits, and write a long file in parts.';
const UNUSABLE_ADVICE =
  'Your last reply was empty or malformed and was discarded. Reply with a well-formed tool call, or with your answer.';

interface Policy {
  client: Client;
  patience: Patience;
}

/** The one retry layer. */
export function withRetries(client: Client, { hasSuccessor }: { hasSuccessor: boolean }): Model {
  const policy = { client, patience: hasSuccessor ? WITH_SUCCESSOR : ALONE };
  return {
    use: client.use,
    start(system, tools) {
      const attempt = client.start(system, tools);
      let fresh = true;
      return {
        async send(message, options) {
          const reply = await persist(attempt, message, options, policy);
          if (reply.kind === 'turn') fresh = false;
          if (reply.kind !== 'overflow' || !fresh) return reply;
          return { kind: 'unavailable', reason: 'The task does not fit its context window: use a larger model.' };
        },
      };
    },
  };
}

async function persist(attempt: Attempt, message: Message, options: SendOptions, policy: Policy): Promise<Reply> {
  const { deadline, signal, notify, canAfford } = options;
  const { client, patience } = policy;
  const setbacks: Setback[] = [];
  let waitedMs = 0;
  const mayGoOn = (): boolean => !signal.aborted && Date.now() < deadline && canAfford();
  while (mayGoOn()) {
    const timeoutMs = Math.min(client.timeoutMs, (deadline - Date.now()) * patience.share);
    const advice = adviceAfter(setbacks);
    const outcome = await within(timeoutMs, signal, (limit) => attempt(message, { signal: limit, advice, notify }));
    if (!isSetback(outcome)) return outcome;
    if (!mayGoOn()) break;
    const repeats = setbacks.filter(({ kind }) => kind === outcome.kind).length;
    const waitMs = waitAfter(outcome, repeats);
    setbacks.push(outcome);
    waitedMs += waitMs;
    const obstacle = obstacleToRetry(patience, { setback: outcome, repeats, waitMs, waitedMs, deadline });
    if (obstacle) return { kind: 'unavailable', reason: `${outcome.reason} ${obstacle}` };
    notify(`${client.use.name}: ${outcome.reason} Trying again${waitMs > 0 ? ` in ${seconds(waitMs)}` : ''}.`);
    await pause(waitMs, signal);
  }
  return { kind: 'stopped' };
}

function isSetback(outcome: Outcome): outcome is Setback {
  return outcome.kind in ALONE.retries;
}

/** A broken reply is mostly chance, so its first retry is a plain repeat. One that was too long would be so again. */
function adviceAfter(setbacks: Setback[]): string | undefined {
  if (setbacks.some(({ kind }) => kind === 'cut-off')) return CUT_OFF_ADVICE;
  return setbacks.filter(({ kind }) => kind === 'unusable').length > 1 ? UNUSABLE_ADVICE : undefined;
}

function waitAfter(setback: Setback, repeats: number): number {
  // The jitter keeps the jobs of a matrix from returning all at once.
  const backoffMs = 1000 * 2 ** repeats * (1 - Math.random() / 4);
  // The service rounds its delay down, so a second one can be zero.
  if (setback.kind === 'rate-limit') return Math.max(setback.waitMs, repeats > 0 ? backoffMs / 4 : 0);
  if (setback.kind === 'unreachable') return backoffMs / 2;
  return setback.kind === 'outage' ? backoffMs : 0;
}

interface Retry {
  setback: Setback;
  repeats: number;
  waitMs: number;
  waitedMs: number;
  deadline: number;
}

function obstacleToRetry(
  patience: Patience,
  { setback, repeats, waitMs, waitedMs, deadline }: Retry,
): string | undefined {
  if (repeats >= patience.retries[setback.kind]) return `Gave up after ${count(repeats + 1, 'attempt')}.`;
  if (Date.now() + waitMs >= deadline) return `A wait of ${seconds(waitMs)} would run past max-minutes.`;
  return waitedMs > patience.maxWaitMs ? `A wait of ${seconds(waitedMs)} in all is too long.` : undefined;
}
