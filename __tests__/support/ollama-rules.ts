// What a request to Ollama's /api/chat must be. The server refuses some of these faults and suffers others in silence.
import type { Json } from './gemini-steps.ts';

interface Message {
  role: string;
  content: unknown;
  tool_calls?: { id?: string; function: { name: string; arguments: unknown } }[];
  tool_name?: string;
  tool_call_id?: string;
}

export interface ChatRequest extends Json {
  messages: Message[];
  tools?: { type: string; function: { name: string; parameters: Json } }[];
  options?: { num_ctx?: number };
}

const FIELDS = 'model messages tools options think keep_alive truncate shift stream'.split(' ');
const SCHEMA_KEYWORDS = 'type description enum items properties required anyOf'.split(' ');

export function brokenChatRule(request: ChatRequest, capabilities: string[]) {
  const { messages, tools = [] } = request;
  const unknown = Object.keys(request).find((field) => !FIELDS.includes(field));
  if (unknown) return `The field ${unknown} would be ignored.`;
  if (request.stream !== false) return 'The reply would be streamed.';
  if (request.truncate !== false || request.shift !== false) return 'The oldest messages could be dropped.';
  if (!request.options?.num_ctx) return 'The context could be as small as 4,096 tokens.';
  if (request.think && !capabilities.includes('thinking')) return 'The model does not support thinking.';
  if (tools.length > 0 && !capabilities.includes('tools')) return 'The model does not support tools.';
  const keywords = tools.flatMap((tool) => keywordsOf(tool.function.parameters));
  const keyword = keywords.find((name) => !SCHEMA_KEYWORDS.includes(name));
  if (keyword) return `The schema keyword ${keyword} would be dropped.`;
  return messages.map((message, index) => checkMessage(message, messages.slice(index + 1))).find(Boolean);
}

function keywordsOf(schema: Json): string[] {
  return [...Object.keys(schema), ...Object.values(schema.properties ?? {}).flatMap(keywordsOf)];
}

function checkMessage({ content, tool_calls: calls = [] }: Message, following: Message[]) {
  if (typeof content !== 'string') return 'The content must be a string.';
  if (calls.some((call) => typeof call.function.arguments !== 'object')) return 'The arguments must be an object.';
  const answered = calls.every(({ id, function: { name } }, index) => {
    const result = following[index];
    return result?.role === 'tool' && result.tool_name === name && result.tool_call_id === id;
  });
  return answered ? undefined : 'A call lacks its result.';
}
