// What a service's client offers the retry layer.
import { oneLine } from '../printable.ts';
import type { EngineUse } from '../result.ts';
import type { Message, Reply, ToolDeclaration } from './model.ts';

/** A failure that another attempt may mend. Its reason is a sentence. */
export type Setback =
  /** The service named a time to come back. */
  | { kind: 'rate-limit'; reason: string; waitMs: number }
  | { kind: 'outage' | 'unreachable' | 'silence' | 'unusable' | 'cut-off'; reason: string };

export type Failure = Setback | Extract<Reply, { kind: 'unavailable' | 'refused' | 'overflow' }>;
export type Outcome = Extract<Reply, { kind: 'turn' }> | Failure;

export interface AttemptOptions {
  /** Fires when the run is stopped or the attempt's time is up. */
  signal: AbortSignal;
  /** What to tell the model, with the message, about its last reply. */
  advice?: string;
  notify(text: string): void;
}

/** Sends one request. Only a `turn` adds to the history. */
export type Attempt = (message: Message, options: AttemptOptions) => Promise<Outcome>;

export interface Client {
  readonly use: EngineUse;
  /** How long one reply may take. */
  readonly timeoutMs: number;
  start(system: string, tools: readonly ToolDeclaration[]): Attempt;
  /** Checks that the model is there to be used, without having it generate anything. */
  probe(signal: AbortSignal): Promise<Failure | undefined>;
}

/** A service's own words, made fit to end a sentence. */
export function quoted(text: string): string {
  return `"${oneLine(text, 300)}"`;
}
