// Between GemPilot's messages and those of Ollama's /api/chat.
import { type Failure, type Outcome, quoted } from '../client.ts';
import type { Message, ToolDeclaration } from '../model.ts';
import { type Installed, missingModel, modelWithoutTools } from './installed.ts';

const TAGGED_CALL = /^(<tool_call>|<function=)|<\/tool_call>$/;
const JSON_CALL = /^(```\w*)?[\s[]*\{.{0,60}"name"\s*:.{0,150}"(arguments|parameters)"\s*:/s;
// Each family of models has its own parser of calls, whose error the server passes on as it is.
const MALFORMED_CALL =
  /tool call|function name|XML syntax|^(failed to parse|expected element|(unexpected )?EOF$|tool .* not (found|declared))/;
const LOAD_FAILURE = /memory|(unable|failed) to load|error loading model|process has terminated/i;

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  tool_calls?: { id?: string; function: { name: string; arguments?: unknown } }[];
  tool_name?: string;
  tool_call_id?: string;
}

export interface ChatResponse {
  message: ChatMessage;
  done: boolean;
  done_reason: string;
  prompt_eval_count: number;
  eval_count: number;
}

export function declared(tools: readonly ToolDeclaration[]): object[] {
  return tools.map((tool) => ({ type: 'function', function: tool }));
}

export function chatMessages(message: Message, lastReply: ChatMessage | undefined, advice?: string): ChatMessage[] {
  const notice: ChatMessage[] = advice ? [{ role: 'user', content: advice }] : [];
  if (message.kind === 'text') return [{ role: 'user', content: message.text }, ...notice];
  const results = message.results.map((result, index): ChatMessage => {
    const call = lastReply?.tool_calls?.[index];
    const content = 'error' in result ? `Error: ${result.error}` : result.output;
    return { role: 'tool', tool_name: call?.function.name, tool_call_id: call?.id, content };
  });
  return [...results, ...notice];
}

export function outcomeOf(response: Partial<ChatResponse>, model: Installed): Outcome {
  const { message, done, done_reason, prompt_eval_count = 0, eval_count = 0 } = response;
  if (done_reason === 'length') {
    // When the history takes most of the window, no shorter reply would help for long.
    const crowded = prompt_eval_count + eval_count >= model.contextTokens - 1 && prompt_eval_count > eval_count;
    return crowded ? { kind: 'overflow' } : { kind: 'cut-off', reason: 'The reply was cut off.' };
  }
  if (done === false) return { kind: 'unusable', reason: 'The reply ended early.' };
  const text = message?.content?.trim() ?? '';
  const calls = (message?.tool_calls ?? []).map((call) => ({
    name: call.function.name,
    args: structuredClone(call.function.arguments ?? {}),
  }));
  if (calls.length > 0) return { kind: 'turn', text, calls };
  if (!text) return { kind: 'unusable', reason: 'The reply was empty.' };
  // Plain text ends the run, and a call that was only printed must not.
  const printed = TAGGED_CALL.test(text) || JSON_CALL.test(text);
  return printed ? { kind: 'unusable', reason: 'The reply printed a call as text.' } : { kind: 'turn', text, calls };
}

export function failureOf(status: number, error: string, { name }: Installed): Failure {
  // This one may quote the model, so it comes before the others.
  if (MALFORMED_CALL.test(error)) return { kind: 'unusable', reason: 'The reply had a malformed call.' };
  if (/does not support tools/.test(error)) return modelWithoutTools(name);
  if (status === 404) return missingModel(name);
  if (/context (length|size|window)/i.test(error)) return { kind: 'overflow' };
  const reason = `Ollama answered ${status} (${quoted(error)})`;
  if (LOAD_FAILURE.test(error)) {
    return { kind: 'unavailable', reason: `${reason}: use a smaller model, or a lower OLLAMA_CONTEXT_LENGTH.` };
  }
  const refused = status >= 400 && status < 500 && status !== 429;
  return { kind: refused ? 'unavailable' : 'outage', reason: `${reason}.` };
}
