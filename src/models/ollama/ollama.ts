import type { EngineUse } from '../../result.ts';
import type { Settings } from '../../settings.ts';
import type { Attempt, Client, Failure } from '../client.ts';
import type { ToolDeclaration } from '../model.ts';
import { countRequest, NO_TOKENS, unused } from '../use.ts';
import { type ChatMessage, type ChatResponse, chatMessages, declared, failureOf, outcomeOf } from './chat.ts';
import { findModel, type Installed, wantedContext } from './installed.ts';
import { openServer, type Server } from './server.ts';

/** Without a name, it takes an installed model that has tools. */
export async function openOllama(name: string | undefined, settings: Settings): Promise<Client> {
  return new Ollama(await openServer(), name, wantedContext(), settings.thinking);
}

class Ollama implements Client {
  readonly use: EngineUse;
  /** Without a GPU, one step can take many minutes. */
  readonly timeoutMs = 1_800_000;
  readonly #server: Server;
  readonly #name: string | undefined;
  readonly #wantedContext: number;
  #thinking: Settings['thinking'];
  #model: Installed | undefined;

  constructor(server: Server, name: string | undefined, contextTokens: number, thinking: Settings['thinking']) {
    this.use = unused(name ? `ollama:${name}` : 'ollama');
    this.#server = server;
    this.#name = name;
    this.#wantedContext = contextTokens;
    this.#thinking = thinking;
  }

  start(system: string, tools: readonly ToolDeclaration[]): Attempt {
    const history: ChatMessage[] = [{ role: 'system', content: system }];
    const declarations = declared(tools);
    return async (message, { signal, advice }) => {
      const model = await this.#find(signal);
      if (model.kind !== 'installed') return model;
      const added = chatMessages(message, history.at(-1), advice);
      const response = await this.#chat(model, { tools: declarations, messages: [...history, ...added] }, signal);
      if ('kind' in response) return response;
      const outcome = outcomeOf(response, model);
      if (outcome.kind === 'turn' && response.message) history.push(...added, response.message);
      return outcome;
    };
  }

  async probe(signal: AbortSignal): Promise<Failure | undefined> {
    const model = await this.#find(signal);
    return model.kind === 'installed' ? undefined : model;
  }

  async #find(signal: AbortSignal): Promise<Installed | Failure> {
    const model = this.#model ?? (await findModel(this.#server, this.#name, signal));
    if (model.kind !== 'installed') return model;
    this.use.name = `ollama:${model.name}`;
    this.#model = { ...model, contextTokens: Math.min(this.#wantedContext, model.contextTokens) };
    return this.#model;
  }

  async #chat(model: Installed, conversation: object, signal: AbortSignal): Promise<Partial<ChatResponse> | Failure> {
    const think = model.thinks ? this.#thinking : undefined;
    const options = { num_ctx: model.contextTokens };
    const request = {
      model: model.name,
      stream: false,
      truncate: false,
      shift: false,
      think,
      options,
      ...conversation,
    };
    const answer = await this.#server.call<ChatResponse>('chat', signal, request);
    if (answer.kind !== 'answer') return answer;
    const { status, body, error } = answer;
    countRequest(this.use, { ...NO_TOKENS, input: body.prompt_eval_count ?? 0, output: body.eval_count ?? 0 });
    if (error === undefined) return body;
    if (!think || status !== 400 || !/think/.test(error)) return failureOf(status, error, model);
    // Most models think without levels.
    this.#thinking = undefined;
    return this.#chat(model, conversation, signal);
  }
}
