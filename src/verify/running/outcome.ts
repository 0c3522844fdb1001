// How a run ended, in the words that the model, the terminal and GitHub share.
import type { RunState, RunSummary } from '../../result.ts';
import { count, grouped, listed } from '../../text.ts';
import type { Run } from './run.ts';

export const RUN_PHRASES: Record<RunState, string> = {
  passed: 'passes',
  failed: 'fails',
  'no-tests': 'runs no test',
  'missing-dependency': 'cannot start for a missing dependency',
  'did-not-load': 'cannot import or compile the code',
  'timed-out': 'does not end in time',
  'ended-early': 'ends before its tests do',
};

/** How a run ended, with the limit that it met and the test that it had got to. */
export function phraseOf({ state, limitSeconds, running }: Run): string {
  const place = running.length > 0 ? `, having got to ${listed(running)}` : '';
  if (limitSeconds === undefined) return RUN_PHRASES[state] + place;
  return `does not end within the limit of ${count(Math.ceil(limitSeconds), 'second')}${place}`;
}

/** "9 passed, 1 failed" */
export function tallyOf({ state, counts }: RunSummary): string {
  if (state !== 'passed' && state !== 'failed') return RUN_PHRASES[state];
  if (!counts) return `${RUN_PHRASES[state]} (by exit status)`;
  const parts = (['passed', 'failed', 'skipped'] as const).filter((key) => counts[key] > 0);
  const exit = state === 'failed' && counts.failed === 0 ? ['but the command fails'] : [];
  return [...parts.map((key) => `${grouped(counts[key])} ${key}`), ...exit].join(', ');
}

/** "`npm test`: 9 passed, 1 failed." */
export function describeOutcome(command: string, run: Run): string {
  const { state, counts, failsOtherwise } = run;
  if (state !== 'passed' && state !== 'failed') return `\`${command}\` ${phraseOf(run)}.`;
  const also = failsOtherwise && counts?.failed ? ', and the command fails for another reason too' : '';
  return `\`${command}\`${counts ? ':' : ''} ${tallyOf(run)}${also}.`;
}
