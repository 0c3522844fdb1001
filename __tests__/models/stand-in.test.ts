// Every other test leans on the Gemini stand-in's strictness, so each of its rules is shown to bite.
import { expect, onTestFinished, test } from 'vitest';
import type { RequestBody } from '../support/gemini-rules.ts';
import { serveGemini } from '../support/gemini-server.ts';
import { type Content, calls, says } from '../support/gemini-steps.ts';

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
  ['temperature', withSettings({ temperature: 0 })],
  ['thinkingBudget', withSettings({ thinkingConfig: { thinkingBudget: 0 } })],
  ['MINIMAL', withSettings({ thinkingConfig: { thinkingLevel: 'MINIMAL' } })],
  ['must describe an object', withSchema({ type: 'string' })],
  ['$schema', withSchema({ type: 'object', $schema: '' })],
  ['too many states', withSchema({ type: 'object', properties: { x: { maximum: Number.MAX_SAFE_INTEGER } } })],
])('it objects: %s', async (fault, spoil) => {
  expect(await faultsAfter(spoil)).toContain(fault);
});
