// The entries of the `model` setting. This file is loaded on every run, and a client only when the chain names it.
import { UserError } from '../errors.ts';
import type { EngineChoice, Settings } from '../settings.ts';
import type { Client } from './client.ts';
import { geminiAccess, selectsVertex } from './gemini/access.ts';
import type { Model } from './model.ts';
import { withRetries } from './retry.ts';
import { within } from './timing.ts';

type ModelChoice = Exclude<EngineChoice, { kind: 'offline' }>;

const PROBE_TIMEOUT_MS = 15_000;

export function canUseGemini(settings: Settings): boolean {
  return Boolean(settings.geminiApiKey) || selectsVertex();
}

/** Throws a `UserError` when the chain names a Gemini model and there is nothing to reach it with. */
export function checkEngines(settings: Settings): void {
  if (settings.model.some(({ kind }) => kind === 'gemini')) geminiAccess(settings);
}

/** Loads every module that the chain may need. Throws a `UserError` for a variable that no client could use. */
export async function loadEngines(settings: Settings): Promise<void> {
  await Promise.all(settings.model.map((choice) => choice.kind !== 'offline' && openClient(choice, settings)));
}

/** Makes no request. `choice` is the very entry of `settings.model`, since an equal one may stand there twice. */
export async function openModel(choice: ModelChoice, settings: Settings): Promise<Model> {
  return withRetries(await openClient(choice, settings), { hasSuccessor: choice !== settings.model.at(-1) });
}

/** Whether the key is good and the model is there, without spending a generate request. */
export async function probeModel(
  choice: ModelChoice,
  settings: Settings,
  signal: AbortSignal,
): Promise<{ ok: boolean; text: string }> {
  try {
    const client = await openClient(choice, settings);
    const failure = await within(PROBE_TIMEOUT_MS, signal, (limit) => client.probe(limit));
    const text = failure && 'reason' in failure ? `: ${failure.reason}` : ' is available.';
    return { ok: !failure, text: client.use.name + text };
  } catch (error) {
    if (error instanceof UserError) return { ok: false, text: error.message };
    throw error;
  }
}

async function openClient(choice: ModelChoice, settings: Settings): Promise<Client> {
  if (choice.kind === 'gemini') return (await import('./gemini/gemini.ts')).openGemini(choice.id, settings);
  return (await import('./ollama/ollama.ts')).openOllama(choice.name, settings);
}
