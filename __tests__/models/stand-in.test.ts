// Every other test leans on the stand-ins' strictness, so each of their rules is shown to bite.
import { expect, onTestFinished, test } from 'vitest';
import type { RequestBody } from '../support/gemini-rules.ts';
import { serveGemini } from '../support/gemini-server.ts';
import { type Content, calls, says } from '../support/gemini-steps.ts';
import { brokenChatRule } from '../support/ollama-rules.ts';

type Spoil = (body: RequestBody) => unknown;

const withSchema =
  (parametersJsonSchema: object): Spoil =>
  (body) =>
    Object.assign(body, { tools: [{ functionDeclarations: [{ name: 'a', parametersJsonSchema }] }] });
const withSettings =
  (generationConfig: object): Spoil =>
  (body) =>
    Object.assign(body, { generationConfig });

/** The faults found in a second request, which is right until `spoil` changes it. */
async function faultsAfter(spoil: Spoil, secondModel = 'gemini-helium') {
  const gemini = await serveGemini([calls(['a', { x: 1 }], ['b']), says('Done.')]);
  onTestFinished(gemini.close);
  const post = async (model: string, body: RequestBody) => {
    const init = { method: 'POST', headers: { 'x-goog-api-key': gemini.key }, body: JSON.stringify(body) };
    return (await fetch(`${gemini.url}/v1/models/${model}:generateContent`, init)).json();
  };
  const opening = { role: 'user', parts: [{ text: 'Fix it.' }] };
  const reply: Content = (await post('gemini-helium', { contents: [opening] })).candidates[0].content;
  const parts = reply.parts.map(({ functionCall }) => ({
    functionResponse: { id: functionCall?.id, name: String(functionCall?.name), response: { output: '' } },
  }));
  const body = { contents: [opening, reply, { role: 'user', parts }] };
  spoil(body);
  await post(secondModel, body);
  return gemini.faults.join();
}

test('a right history passes, but not with another model', async () => {
  expect(await faultsAfter(() => {})).toBe('');
  expect(await faultsAfter(() => {}, 'gemini-4-neon')).toContain('Corrupted thought signature');
});

test.each<[string, Spoil]>([
  ['ending with a model turn', ({ contents }) => contents.pop()],
  ['must alternate', ({ contents }) => contents.push(contents[0])],
  ['must not be empty', ({ contents }) => contents[0].parts.pop()],
  ['number of function response parts', ({ contents }) => contents[2].parts.pop()],
  ['does not echo', ({ contents }) => contents[2].parts.reverse()],
  ['does not echo', ({ contents }) => delete contents[2].parts[0].functionResponse?.id],
  ['must not share', ({ contents }) => contents[2].parts.push({ text: 'Hurry.' })],
  ['missing a thought_signature', ({ contents }) => delete contents[1].parts[0].thoughtSignature],
  ['was altered', ({ contents }) => delete contents[1].parts[0].functionCall?.args],
  ['was rewritten', ({ contents }) => contents[0].parts.push({ text: 'More.' })],
  ['Unknown name "output"', ({ contents }) => Object.assign(contents[2].parts[0], { output: '' })],
  ['Invalid unicode', ({ contents }) => contents[0].parts.push({ text: '🙂'.slice(1) })],
  ['temperature', withSettings({ temperature: 0 })],
  ['thinkingBudget', withSettings({ thinkingConfig: { thinkingBudget: 0 } })],
  ['MINIMAL', withSettings({ thinkingConfig: { thinkingLevel: 'MINIMAL' } })],
  ['must describe an object', withSchema({ type: 'string' })],
  ['$schema', withSchema({ type: 'object', $schema: '' })],
  ['missing field', withSchema({ type: 'object', properties: { x: { type: 'array' } } })],
  ['x is not defined', withSchema({ type: 'object', required: ['x'] })],
  ['too many states', withSchema({ type: 'object', properties: { x: { maximum: Number.MAX_SAFE_INTEGER } } })],
])('Gemini objects: %s', async (fault, spoil) => {
  expect(await faultsAfter(spoil)).toContain(fault);
});

const calling = (args: unknown) => [
  { role: 'assistant', content: '', tool_calls: [{ function: { name: 'a', arguments: args } }] },
];
const offering = (x: object) => [{ type: 'function', function: { name: 'a', parameters: { properties: { x } } } }];

test.each<[string, object, string[]?]>([
  ['num_ctx would be ignored', { num_ctx: 1 }],
  ['streamed', { stream: undefined }],
  ['oldest messages', { shift: undefined }],
  ['as small as', { options: {} }],
  ['does not support thinking', { think: 'low' }],
  ['does not support tools', { tools: offering({}) }, []],
  ['minimum would be dropped', { tools: offering({ minimum: 1 }) }],
  ['must be a string', { messages: [{ role: 'tool', content: {} }] }],
  ['must be an object', { messages: calling('{}') }],
  ['lacks its result', { messages: calling({}) }],
])('Ollama objects: %s', (fault, change, capabilities = ['tools']) => {
  const right = { messages: [], stream: false, truncate: false, shift: false, options: { num_ctx: 8192 } };
  expect(brokenChatRule({ ...right, ...change }, capabilities)).toContain(fault);
});
