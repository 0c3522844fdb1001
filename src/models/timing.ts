import type { Setback } from './client.ts';

/** Gives the work a signal that fires after `timeoutMs`, and stops waiting then even if the work ignores it. */
export async function within<Value>(
  timeoutMs: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | Setback> {
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const silence = new Promise<Setback>((resolve) => {
    limit.signal.onabort = () => resolve({ kind: 'silence', reason: `No answer came in ${seconds(timeoutMs)}.` });
  });
  // A timer may fire a millisecond early, which would leave time for one more request before the deadline.
  const timer = setTimeout(abort, timeoutMs + 2);
  signal.addEventListener('abort', abort);
  if (signal.aborted) abort();
  try {
    return await Promise.race([silence, work(limit.signal)]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await within(ms, signal, () => new Promise(() => {}));
}

export function seconds(ms: number): string {
  return `${ms < 10_000 ? Math.ceil(ms / 100) / 10 : Math.round(ms / 1000)} s`;
}
