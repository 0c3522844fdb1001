import { expect, onTestFinished, test, vi } from 'vitest';
import { probeModel } from '../../../src/models/chain.ts';
import { calls, errors, type Script, says, startGemini } from '../../support/gemini.ts';
import { chainOf, openChat, useVariables } from '../../support/model-chat.ts';
import { vertexVariables } from '../../support/vertex.ts';

const MODEL = 'publishers/google/models/gemini-3.8-flash:generateContent';

async function vertexProject(script: Script, credentials?: string, extra = {}) {
  const gemini = await startGemini(script);
  useVariables({ ...vertexVariables(gemini.url, credentials), ...extra });
  return gemini;
}

test('with a key', async () => {
  const { url, key, requests } = await startGemini([says('Hi')]);
  useVariables({ GOOGLE_GENAI_USE_ENTERPRISE: 'true', GOOGLE_VERTEX_BASE_URL: url, GOOGLE_API_KEY: key });
  const chat = await openChat({ geminiApiKey: 'a-key-for-the-other-backend' });

  expect(await chat.say()).toMatchObject({ text: 'Hi' });
  expect(requests[0].path).toBe(`/v1beta1/${MODEL}`);
});

test('with a credentials file, which outranks keys without a word on the console', async () => {
  const spies = (['debug', 'warn'] as const).map((name) => vi.spyOn(console, name));
  onTestFinished(() => void vi.restoreAllMocks());
  const extra = { GEMINI_API_KEY: 'one', GOOGLE_API_KEY: 'two', GOOGLE_CLOUD_LOCATION: 'europe-west4' };
  const { requests } = await vertexProject(
    [calls(['get_file_content']), says('Hi'), errors.unknownModel],
    undefined,
    extra,
  );
  const chat = await openChat({ geminiApiKey: 'one' });
  await chat.say();

  expect(await chat.answer({ output: 'code' })).toMatchObject({ text: 'Hi' });
  expect(await chat.say()).toEqual({ kind: 'unavailable', reason: expect.stringContaining('GOOGLE_CLOUD_LOCATION') });
  expect(requests[0].path).toBe(`/v1beta1/projects/shop/locations/europe-west4/${MODEL}`);
  expect(requests[0].headers).not.toHaveProperty('x-goog-api-key');
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test('a probe uses the credentials', async () => {
  await vertexProject([]);
  expect(await probeModel(...chainOf({}), new AbortController().signal)).toMatchObject({ ok: true });
});

test('a token service that is down is no fault of the credentials', async () => {
  (await vertexProject([])).close();
  const { text } = await probeModel(...chainOf({}), new AbortController().signal);
  expect(text).toContain('cannot be reached');
});

test.each([
  ['missing', undefined, { GOOGLE_APPLICATION_CREDENTIALS: '/nowhere/credentials.json' }],
  ['incomplete', '{"type":"service_account"}', {}],
  ['damaged', '{"type":', {}],
  ['absent', undefined, { GOOGLE_APPLICATION_CREDENTIALS: '' }],
])('%s credentials stop the run with the remedy', async (_, credentials, extra) => {
  await vertexProject([], credentials, extra);
  const chat = await openChat({});
  expect(await chat.say()).toEqual({ kind: 'refused', reason: expect.stringContaining('set GOOGLE_APPLICATION_CRED') });
  expect(chat.use.requests).toBe(0);
});
