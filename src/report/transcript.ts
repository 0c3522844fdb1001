import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Result, RunEvent, Task } from '../result.ts';
import { redact } from '../secrets.ts';

/** Every later release must go on reading this format. */
const FORMAT = 1;

export type TimedEvent = RunEvent & { at: number };

/** A redacted JSON Lines record of one run, written as it goes so that a killed run leaves one too. */
export class Transcript {
  readonly path: string;
  readonly events: TimedEvent[] = [];
  readonly #startedAt = Date.now();

  constructor(path: string, task: Task) {
    this.path = path;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.#write({ kind: 'start', at: 0, format: FORMAT, time: new Date(this.#startedAt).toISOString(), task });
  }

  record(event: RunEvent): void {
    const timed = { ...event, at: this.#seconds() };
    this.events.push(timed);
    this.#write(timed);
  }

  end(result: Result): void {
    const change = result.change && { files: result.change.files };
    this.#write({ kind: 'end', at: this.#seconds(), result: { ...result, change } });
  }

  #seconds(): number {
    return (Date.now() - this.#startedAt) / 1000;
  }

  #write(entry: object): void {
    appendFileSync(this.path, `${redactedJson(entry)}\n`, { mode: 0o600 });
  }
}

/** Strings are redacted before JSON's escapes can disguise a secret. */
export function redactedJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner) => (typeof inner === 'string' ? redact(inner) : inner));
}
