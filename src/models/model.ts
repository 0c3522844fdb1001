import type { EngineUse } from '../result.ts';

/** The JSON Schema keywords that every service takes. Ollama drops all others, and Gemini may refuse them. */
export const SCHEMA_KEYWORDS = ['type', 'description', 'enum', 'items', 'properties', 'required', 'anyOf'];

export interface ToolDeclaration {
  name: string;
  description: string;
  /** A JSON Schema for an object, within `SCHEMA_KEYWORDS`. */
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  name: string;
  args: unknown;
}

export type ToolResult = { output: string } | { error: string };

/** Text opens a conversation or follows a reply without calls. Results answer the last reply's calls, in order. */
export type Message = { kind: 'text'; text: string } | { kind: 'results'; results: ToolResult[] };

export type Reply =
  /** Has text or calls, or both: an empty or broken reply is retried and never returned. */
  | { kind: 'turn'; text: string; calls: ToolCall[] }
  /** The history no longer fits the model's window, but a fresh conversation may. */
  | { kind: 'overflow' }
  /** This model cannot go on, and the next in the chain should. */
  | { kind: 'unavailable'; reason: string }
  /** No model should go on, as with a wrong key. */
  | { kind: 'refused'; reason: string }
  /** The signal fired, the deadline came or the money ran out. */
  | { kind: 'stopped' };

export interface SendOptions {
  /** In the terms of `Date.now()`. No request or wait goes past it. */
  deadline: number;
  signal: AbortSignal;
  /** Whether the run, with all its models, has money left for another request. */
  canAfford(): boolean;
  /** Tells the user of waits and retries. */
  notify(text: string): void;
}

/** History only grows, so that each request extends the last byte for byte. */
export interface Conversation {
  send(message: Message, options: SendOptions): Promise<Reply>;
}

export interface Model {
  /** Kept up to date after every request, retried ones included. */
  readonly use: EngineUse;
  start(system: string, tools: readonly ToolDeclaration[]): Conversation;
}
