import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/errors.ts';
import { canUseGemini, checkEngines, loadEngines, probeModel } from '../../src/models/chain.ts';
import { parseSettings, type RawSettings } from '../../src/settings.ts';
import { errors, startGemini } from '../support/gemini.ts';
import { chainOf, geminiChat, useVariables } from '../support/model-chat.ts';

const check = (raw: RawSettings) => () => checkEngines(parseSettings(raw));
const probe = (raw: RawSettings) => probeModel(...chainOf(raw), new AbortController().signal);

describe('before a run', () => {
  test('Gemini needs a key wherever it stands in the chain, and other engines need none', () => {
    useVariables({});
    expect(check({ model: 'ollama, gemini-3.8-flash', geminiApiKey: ' ' })).toThrow(UserError);
    expect(check({})).toThrow(/no Gemini API key.*set GEMINI_API_KEY/);
    expect(check({ model: 'ollama, offline' })).not.toThrow();
    expect(check({ geminiApiKey: ' any-shape-of-key\r\n' })).not.toThrow();
    expect([{}, { geminiApiKey: 'key' }].map((raw) => canUseGemini(parseSettings(raw)))).toEqual([false, true]);
  });

  test.each([
    ['"secret-123"', 'a quotation mark'],
    ['“secret-123”', 'a quotation mark'],
    ['secret-123\nrest', 'a space or a line break'],
    ['GEMINI_API_KEY=secret-123', "its variable's name"],
    ['secret-123\u200b', 'an invisible or non-ASCII character'],
  ])('the key %j is refused without being shown', (geminiApiKey, flaw) => {
    useVariables({});
    const message = `The Gemini API key has ${flaw} in it: set GEMINI_API_KEY or gemini-api-key to the key alone.`;
    expect(check({ geminiApiKey })).toThrow(new UserError(message));
  });

  test.each([
    [{ GOOGLE_GENAI_USE_VERTEXAI: 'True' }, true],
    [{ GOOGLE_GENAI_USE_ENTERPRISE: 'true' }, true],
    [{ GOOGLE_GENAI_USE_ENTERPRISE: 'false', GOOGLE_GENAI_USE_VERTEXAI: 'true' }, false],
  ])('%j selects Vertex AI: %s', (variables, selected) => {
    useVariables(variables);
    expect(canUseGemini(parseSettings({}))).toBe(selected);
    expect(check({})).toThrow(selected ? /set GOOGLE_CLOUD_PROJECT/ : /no Gemini API key/);
  });

  test.each([
    ['GOOGLE_GEMINI_BASE_URL', 'ftp://localhost'],
    ['HTTPS_PROXY', 'socks5://user:password@localhost:1080'],
    ['OLLAMA_HOST', 'local host'],
    ['OLLAMA_CONTEXT_LENGTH', '32k'],
  ])('a %s of %s is named', async (name, value) => {
    useVariables({ [name]: value });
    const error = await loadEngines(parseSettings({ geminiApiKey: 'key', model: 'gemini-helium, ollama' })).catch(
      (e) => e,
    );
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(name);
    expect(error.message).not.toContain('password');
  });
});

test('only an entry that has another after it leaves a long wait to that one', async () => {
  const kinds: string[] = [];
  for (const model of ['gemini-helium, offline', 'gemini-helium, ollama, gemini-helium', 'gemini-helium']) {
    const chat = await geminiChat([errors.perMinute('200s')], { model });
    const stop = new AbortController();
    kinds.push((await chat.say('Fix it.', { signal: stop.signal, notify: () => stop.abort() })).kind);
  }
  expect(kinds).toEqual(['unavailable', 'unavailable', 'stopped']);
});

test('a probe checks the key and the model with no generate request', async () => {
  const { env, key } = await startGemini([]);
  useVariables({ ...env, GOOGLE_GENAI_API_VERSION: 'v1' });
  const failing = (text: RegExp) => ({ ok: false, text: expect.stringMatching(text) });

  expect(await probe({ geminiApiKey: key })).toEqual({ ok: true, text: 'gemini-3.8-flash is available.' });
  expect(await probe({ geminiApiKey: key, model: 'gemini-2.0-flash' })).toEqual(failing(/retired or unknown/));
  expect(await probe({ geminiApiKey: 'wrong' })).toEqual(failing(/not valid: set GEMINI_API_KEY/));
  expect(await probe({})).toEqual(failing(/no Gemini API key/));
});
