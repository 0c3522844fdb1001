// Talks to a model through the chain, as the loop does.
import { onTestFinished, vi } from 'vitest';
import { openModel } from '../../src/models/chain.ts';
import type { Message, SendOptions, ToolDeclaration, ToolResult } from '../../src/models/model.ts';
import { parseSettings, type RawSettings } from '../../src/settings.ts';
import { type Script, startGemini } from './gemini.ts';

const AMBIENT = /^(GOOGLE_|GEMINI_|OLLAMA_|(HTTPS?|NO)_PROXY$)/i;

const TOOLS = [
  {
    name: 'get_file_content',
    description: 'Reads a file.',
    parameters: { type: 'object', properties: { file_path: { type: 'string' } }, required: ['file_path'] },
  },
];

/** For the running test, these are the only variables that concern a model. */
export function useVariables(variables: Record<string, string>) {
  for (const name of Object.keys(process.env)) if (AMBIENT.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** The settings, and the first entry of their chain. */
export function chainOf(raw: RawSettings) {
  const settings = parseSettings(raw);
  const [choice] = settings.model;
  if (!choice || choice.kind === 'offline') throw new Error('The chain must start with a model.');
  return [choice, settings] as const;
}

export async function openChat(raw: RawSettings, tools: ToolDeclaration[] = TOOLS) {
  const model = await openModel(...chainOf(raw));
  const conversation = model.start('You fix bugs.', tools);
  const notices: string[] = [];
  const send = (message: Message, options?: Partial<SendOptions>) =>
    conversation.send(message, {
      deadline: Date.now() + 3_000_000,
      signal: new AbortController().signal,
      canAfford: () => true,
      notify: (text) => notices.push(text),
      ...options,
    });
  return {
    use: model.use,
    notices,
    say: (text = 'Fix it.', options?: Partial<SendOptions>) => send({ kind: 'text', text }, options),
    answer: (...results: ToolResult[]) => send({ kind: 'results', results }),
  };
}

export async function geminiChat(script: Script, raw: RawSettings = {}) {
  const gemini = await startGemini(script);
  useVariables(gemini.env);
  return { ...gemini, ...(await openChat({ geminiApiKey: gemini.key, ...raw })) };
}
