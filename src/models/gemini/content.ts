// Between GemPilot's messages and Gemini's contents.
import type { Content, GenerateContentResponse, Tool } from '@google/genai/web';
import type { Outcome } from '../client.ts';
import type { Message, ToolDeclaration } from '../model.ts';

const CUT_OFF = /^(MAX_TOKENS|CONTINUATION)$/;
const BLOCKED = /IMAGE|SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED_CONTENT|SPII|ESCALATION|MODEL_ARMOR|PUP_LIMITED/;

export function declared(tools: readonly ToolDeclaration[]): Tool[] | undefined {
  const functionDeclarations = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  return tools.length > 0 ? [{ functionDeclarations }] : undefined;
}

/** Text cut inside an emoji has half a surrogate pair, which is not valid in a request. */
const wellFormed = (text: string): string => Buffer.from(text).toString();

export function userTurn(message: Message, lastReply: Content | undefined, advice: string | undefined): Content {
  if (message.kind === 'text') {
    return { role: 'user', parts: [{ text: wellFormed(message.text) }, ...(advice ? [{ text: advice }] : [])] };
  }
  const calls = lastReply?.parts?.flatMap((part) => part.functionCall ?? []) ?? [];
  const parts = calls.map(({ id, name }, index) => {
    const result = Object.entries(message.results[index] ?? { error: 'The call was not run.' });
    // Vertex AI refuses text beside function responses, so the advice goes inside the last one.
    if (advice && index === calls.length - 1) result.push(['notice', advice]);
    const response = Object.fromEntries(result.map(([key, text]) => [key, wellFormed(text)]));
    return { functionResponse: { id, name, response } };
  });
  return { role: 'user', parts };
}

/** Reads the parts itself, since the response's `text` getter prints warnings. */
export function outcomeOf({ candidates, promptFeedback }: GenerateContentResponse): Outcome {
  const ending: string = candidates?.[0]?.finishReason ?? 'STOP';
  const block = promptFeedback?.blockReason ?? (BLOCKED.test(ending) ? ending : undefined);
  if (block) return { kind: 'unavailable', reason: `Gemini blocked the exchange (${block}): reword the task.` };
  if (ending === 'MISSING_THOUGHT_SIGNATURE') {
    return { kind: 'unavailable', reason: `Gemini did not accept the conversation's history (${ending}).` };
  }
  if (CUT_OFF.test(ending)) return { kind: 'cut-off', reason: `The reply was cut off (${ending}).` };
  if (ending !== 'STOP') return { kind: 'unusable', reason: `The reply was malformed (${ending}).` };

  const parts = candidates?.[0]?.content?.parts ?? [];
  const text = parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
  const calls = parts.flatMap((part) => part.functionCall ?? []).map(({ name = '', args = {} }) => ({ name, args }));
  if (calls.some(({ name }) => !name)) return { kind: 'unusable', reason: 'The reply had a call with no name.' };
  if (calls.length === 0 && !text.trim()) return { kind: 'unusable', reason: 'The reply was empty.' };
  // The history is replayed unchanged, whatever is done to the arguments.
  return { kind: 'turn', text: text.trim(), calls: structuredClone(calls) };
}
