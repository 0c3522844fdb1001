import type { Content, GenerateContentConfig, GenerateContentResponse, ThinkingLevel } from '@google/genai/web';
import type { EngineUse, Tokens } from '../../result.ts';
import type { Settings } from '../../settings.ts';
import type { Attempt, Client, Failure } from '../client.ts';
import type { ToolDeclaration } from '../model.ts';
import { costOf } from '../prices.ts';
import { countRequest, NO_TOKENS, unused } from '../use.ts';
import { type Access, geminiAccess } from './access.ts';
import { declared, outcomeOf, userTurn } from './content.ts';
import { diagnose } from './failures.ts';
import { openSdk, type Sdk } from './sdk.ts';

const BYTES_PER_TOKEN = 4;

export async function openGemini(id: string, settings: Settings): Promise<Client> {
  const access = geminiAccess(settings);
  return new Gemini(id, access, await openSdk(access), settings.thinking);
}

class Gemini implements Client {
  readonly use: EngineUse;
  readonly timeoutMs = 300_000;
  readonly #access: Access;
  readonly #sdk: Sdk;
  readonly #thinking: Settings['thinking'];
  #toldOfRetirement = false;

  constructor(id: string, access: Access, sdk: Sdk, thinking: Settings['thinking']) {
    this.use = unused(id);
    this.#access = access;
    this.#sdk = sdk;
    this.#thinking = thinking;
  }

  start(system: string, tools: readonly ToolDeclaration[]): Attempt {
    const history: Content[] = [];
    const fixed = { systemInstruction: system, tools: declared(tools), automaticContinuation: false };
    let thinking = this.#thinking;
    return async (message, { signal, advice, notify }) => {
      const turn = userTurn(message, history.at(-1), advice);
      const thinkingConfig = thinking && { thinkingLevel: thinking.toUpperCase() as ThinkingLevel };
      const response = await this.#generate([...history, turn], { ...fixed, thinkingConfig }, signal);
      if ('kind' in response) return response;
      this.#tellOfRetirement(response, notify);
      const outcome = outcomeOf(response);
      if (outcome.kind === 'turn') history.push(turn, { ...response.candidates?.[0]?.content, role: 'model' });
      thinking = outcome.kind === 'cut-off' && mostlyThought(response) ? 'low' : this.#thinking;
      return outcome;
    };
  }

  async probe(abortSignal: AbortSignal): Promise<Failure | undefined> {
    const call = this.#sdk(abortSignal);
    const request = { model: this.use.name, config: call.config };
    try {
      // Vertex AI describes its models only outside the project, which would prove nothing about access.
      if (this.#access.backend === 'vertex') await call.models.countTokens({ ...request, contents: 'Hello' });
      else await call.models.get(request);
      return undefined;
    } catch (error) {
      return diagnose(error as Error, this.#access, call.sent).failure;
    }
  }

  async #generate(
    contents: Content[],
    config: GenerateContentConfig,
    abortSignal: AbortSignal,
  ): Promise<GenerateContentResponse | Failure> {
    const call = this.#sdk(abortSignal);
    // Work that was abandoned is still billed, and nothing says for how much.
    const countLost = (): void => this.#count({ ...NO_TOKENS, input: estimatedTokens([contents, config]) });
    abortSignal.addEventListener('abort', () => call.sent && countLost());
    try {
      const request = { model: this.use.name, contents, config: { ...config, ...call.config } };
      const response = await call.models.generateContent(request);
      const servedBy = response.modelVersion?.replace(/^models\//, '');
      if (servedBy && servedBy !== this.use.name) this.use.servedBy = servedBy;
      this.#count(tokensOf(response, [contents, config]));
      return response;
    } catch (error) {
      const { failure, reach } = diagnose(error as Error, this.#access, call.sent);
      if (reach === 'rejected') this.#count(NO_TOKENS);
      if (reach === 'lost' && !abortSignal.aborted) countLost();
      return failure;
    }
  }

  #count(tokens: Tokens): void {
    countRequest(this.use, tokens, costOf(tokens, this.use.name, this.use.servedBy));
  }

  #tellOfRetirement({ modelStatus }: GenerateContentResponse, notify: (text: string) => void): void {
    const day = modelStatus?.retirementTime?.slice(0, 10);
    if (!day || this.#toldOfRetirement) return;
    this.#toldOfRetirement = true;
    notify(`${this.use.name} retires on ${day}: name a newer model before then.`);
  }
}

/** Every count is optional. Without them an estimate keeps max-cost working. */
function tokensOf({ usageMetadata: usage, candidates }: GenerateContentResponse, request: unknown): Tokens {
  if (!usage) return { input: estimatedTokens(request), cached: 0, output: estimatedTokens(candidates ?? '') };
  return {
    input: (usage.promptTokenCount ?? estimatedTokens(request)) + (usage.toolUsePromptTokenCount ?? 0),
    cached: usage.cachedContentTokenCount ?? 0,
    output: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
  };
}

function estimatedTokens(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** Thinking shares the output limit with the reply. */
function mostlyThought({ usageMetadata: usage }: GenerateContentResponse): boolean {
  return (usage?.thoughtsTokenCount ?? 0) > (usage?.candidatesTokenCount ?? 0);
}
