// The rules by which Gemini answers 400. Each check returns the broken rule, or nothing.
import { isDeepStrictEqual } from 'node:util';
import type { Content, Json } from './gemini-steps.ts';

export interface Declaration {
  name: string;
  description?: string;
  parameters?: Json;
  parametersJsonSchema?: Json;
}

export interface RequestBody {
  contents: Content[];
  systemInstruction?: Content;
  tools?: { functionDeclarations?: Declaration[] }[];
  generationConfig?: { thinkingConfig?: { thinkingLevel?: string; thinkingBudget?: number } } & Json;
}

/** What the server gave out under one signature. */
export interface Signed {
  model: string;
  content: Content;
  /** The `historyOf` the request that it answered. */
  history: string;
}

const FIELDS = 'contents systemInstruction tools toolConfig serviceTier continuationToken generationConfig'.split(' ');
// Sampling settings, penalties and several candidates are deprecated or refused.
const SETTINGS = ['thinkingConfig', 'maxOutputTokens'];
const PART_FIELDS = 'text thought thoughtSignature functionCall functionResponse inlineData'.split(' ');
const SCHEMA_KEYWORDS = (
  'type format title description enum items prefixItems minItems maxItems minimum maximum anyOf oneOf properties ' +
  'additionalProperties required $id $defs $ref $anchor'
).split(' ');

const first = (problems: (string | undefined)[]) => problems.find(Boolean);
const fieldBeyond = (known: string[], value: object) => Object.keys(value).find((field) => !known.includes(field));
const hasLoneSurrogate = (value: unknown): boolean =>
  typeof value === 'string' ? /\p{Cs}/u.test(value) : Object.values(value ?? {}).some(hasLoneSurrogate);

export const declarationsOf = (body: RequestBody) =>
  body.tools?.flatMap((tool) => tool.functionDeclarations ?? []) ?? [];

export const historyOf = (body: RequestBody, length = body.contents.length) =>
  JSON.stringify([body.systemInstruction, body.tools, body.contents.slice(0, length)]);

export function brokenRule(body: RequestBody, model: string, signed: Map<string, Signed>) {
  const parts = [body.systemInstruction ?? [], body.contents ?? []].flat().flatMap((turn) => turn.parts ?? []);
  const unknown = first([fieldBeyond(FIELDS, body), ...parts.map((part) => fieldBeyond(PART_FIELDS, part))]);
  if (unknown) return `Invalid JSON payload received. Unknown name "${unknown}".`;
  if (parts.some(hasLoneSurrogate)) return 'Invalid JSON payload received. Invalid unicode code point.';
  if (!body.contents?.length) return 'contents is not specified.';
  if (body.contents.at(-1)?.role !== 'user') return 'Requests ending with a model turn are not supported.';
  return first([
    checkSettings(body.generationConfig ?? {}),
    checkDeclarations(declarationsOf(body)),
    ...body.contents.map((turn, index) => {
      if (turn.role !== (index % 2 ? 'model' : 'user')) return 'Turns must alternate between user and model.';
      if (!turn.parts?.length) return `contents[${index}].parts must not be empty.`;
      return turn.role === 'user'
        ? checkUserTurn(turn, body.contents[index - 1])
        : checkModelTurn(turn, model, historyOf(body, index), signed);
    }),
  ]);
}

function checkSettings(config: NonNullable<RequestBody['generationConfig']>) {
  const refused = fieldBeyond(SETTINGS, config);
  if (refused) return `${refused} is not supported.`;
  const { thinkingBudget, thinkingLevel = 'LOW' } = config.thinkingConfig ?? {};
  if (thinkingBudget !== undefined) return 'thinkingBudget is not supported; use thinkingLevel.';
  return ['LOW', 'MEDIUM', 'HIGH'].includes(thinkingLevel)
    ? undefined
    : `Thinking level ${thinkingLevel} is not supported.`;
}

function checkDeclarations(declarations: Declaration[]) {
  return first(
    declarations.map(({ name, parameters, parametersJsonSchema: schema }, index) => {
      if (!/^[A-Za-z_][\w.:-]{0,127}$/.test(name)) return `Invalid function name ${name}.`;
      if (declarations.findIndex((other) => other.name === name) < index) return `Duplicate function ${name}.`;
      if (!schema) return undefined;
      if (parameters) return `${name}: parameters and parametersJsonSchema exclude each other.`;
      return schema.type === 'object' ? checkSchema(schema, name) : `${name}: the schema must describe an object.`;
    }),
  );
}

function checkSchema(schema: unknown, path: string): string | undefined {
  if (typeof schema !== 'object' || schema === null) return undefined;
  const { type, items, prefixItems, properties = {}, required = [] } = schema as Json;
  if (type === 'array' && !items && !prefixItems) return `${path}.items: missing field.`;
  const undefinedName = (required as string[]).find((name) => !Object.hasOwn(properties as Json, name));
  if (undefinedName) return `${path}: the required property ${undefinedName} is not defined.`;
  return first(
    Object.entries(schema).map(([keyword, value]) => {
      if (!SCHEMA_KEYWORDS.includes(keyword)) return `${path}: the schema keyword ${keyword} is not supported.`;
      if (Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER) return `${path}: ${keyword} gives too many states.`;
      if (keyword === 'items' || keyword === 'additionalProperties') return checkSchema(value, path);
      if (!['properties', '$defs', 'anyOf', 'oneOf', 'prefixItems'].includes(keyword)) return undefined;
      return first(Object.entries(value).map(([name, inner]) => checkSchema(inner, `${path}.${name}`)));
    }),
  );
}

function checkUserTurn(turn: Content, previous: Content | undefined) {
  const asked = previous?.parts.flatMap((part) => part.functionCall ?? []) ?? [];
  const answered = turn.parts.flatMap((part) => part.functionResponse ?? []);
  if (asked.length !== answered.length) {
    return 'Please ensure that the number of function response parts is equal to the number of function call parts.';
  }
  if (asked.length === 0) return turn.parts.every((part) => part.text) ? undefined : 'A text part must not be empty.';
  if (turn.parts.length > answered.length) return 'Function responses must not share their turn with other parts.';
  return first(
    answered.map(({ name, id, response }, index) => {
      if (name !== asked[index]?.name || id !== asked[index]?.id) return `Response ${index} does not echo its call.`;
      return response?.constructor === Object ? undefined : 'function_response.response must be an object.';
    }),
  );
}

function checkModelTurn(turn: Content, model: string, history: string, signed: Map<string, Signed>) {
  const signature = turn.parts.find((part) => part.thoughtSignature)?.thoughtSignature;
  if (!signature) return 'A model turn is missing a thought_signature.';
  const original = signed.get(signature);
  if (original?.model !== model) return 'Corrupted thought signature.';
  if (!isDeepStrictEqual(turn, original.content)) return 'Invalid thought signature: the model turn was altered.';
  // Stricter than the service, which only stops serving from its cache.
  return history === original.history ? undefined : 'The history before a model turn was rewritten.';
}
