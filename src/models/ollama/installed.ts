// Which of the server's models to use, and what it can do.
import { environment } from '../../environment.ts';
import { UserError } from '../../errors.ts';
import { type Failure, quoted } from '../client.ts';
import type { Server } from './server.ts';

/** What Ollama advises for agents. Its own default is as low as 4,096. */
const AGENT_CONTEXT = 65_536;
/** Version 0.12.5 still ignores `truncate: false` and drops the oldest messages, which hold the task. */
const OLDEST_VERSION = '0.12.8';
const PULL_ONE = 'pull one that has them, as with "ollama pull qwen3.5"';

export interface Installed {
  kind: 'installed';
  name: string;
  contextTokens: number;
  thinks: boolean;
}

interface Description {
  capabilities: string[];
  model_info: Record<string, unknown>;
}

export function missingModel(name: string): Failure {
  return { kind: 'unavailable', reason: `Ollama has no model ${name}: run "ollama pull ${name}".` };
}

export function modelWithoutTools(name: string): Failure {
  return { kind: 'unavailable', reason: `The Ollama model ${name} does not support tools: ${PULL_ONE}.` };
}

export function wantedContext(): number {
  const written = environment.OLLAMA_CONTEXT_LENGTH?.trim() ?? '';
  if (!/^\d*$/.test(written)) throw new UserError('OLLAMA_CONTEXT_LENGTH must be a number of tokens, such as 32768.');
  return Number(written) || AGENT_CONTEXT;
}

export async function findModel(
  server: Server,
  name: string | undefined,
  signal: AbortSignal,
): Promise<Installed | Failure> {
  const answer = await server.call<{ version: string }>('version', signal);
  if (answer.kind !== 'answer') return answer;
  const { version = OLDEST_VERSION } = answer.body;
  // A build from source calls itself 0.0.0.
  if (version !== '0.0.0' && version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
    const reason = `Ollama ${version} may silently drop what does not fit: upgrade to ${OLDEST_VERSION} or later.`;
    return { kind: 'unavailable', reason };
  }
  return name ? describe(server, name, signal) : firstWithTools(server, signal);
}

async function describe(server: Server, name: string, signal: AbortSignal): Promise<Installed | Failure> {
  const answer = await server.call<Description>('show', signal, { model: name });
  if (answer.kind !== 'answer') return answer;
  if (answer.status === 404 && /model.*not found/.test(answer.error ?? '')) return missingModel(name);
  if (answer.error !== undefined) return notOllama(server, answer.error);
  const { capabilities = ['tools'], model_info: info = {} } = answer.body;
  if (!capabilities.includes('tools')) return modelWithoutTools(name);
  const contextTokens = Number(info[`${info['general.architecture']}.context_length`]) || Number.POSITIVE_INFINITY;
  return { kind: 'installed', name, contextTokens, thinks: capabilities.includes('thinking') };
}

/** The server lists the newest first. A cloud model would send the code away, so it is used only when named. */
async function firstWithTools(server: Server, signal: AbortSignal): Promise<Installed | Failure> {
  const answer = await server.call<{ models: { name: string; remote_host?: string }[] }>('tags', signal);
  if (answer.kind !== 'answer') return answer;
  if (answer.error !== undefined) return notOllama(server, answer.error);
  for (const { name, remote_host } of answer.body.models ?? []) {
    const model = remote_host ? undefined : await describe(server, name, signal);
    if (model && model.kind !== 'unavailable') return model;
  }
  return { kind: 'unavailable', reason: `Ollama has no local model that supports tools: ${PULL_ONE}.` };
}

function notOllama({ origin }: Server, error: string): Failure {
  return {
    kind: 'unavailable',
    reason: `${origin} answered ${quoted(error)}: check OLLAMA_HOST and the model's name.`,
  };
}
