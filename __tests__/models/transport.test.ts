import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { probeModel } from '../../src/models/chain.ts';
import { type Script, says, startGemini } from '../support/gemini.ts';
import { chainOf, geminiChat, openChat, useVariables } from '../support/model-chat.ts';
import { resolveEveryNameToLoopback, startProxy } from '../support/proxy.ts';

async function behindProxy(script: Script, answer?: string | false) {
  resolveEveryNameToLoopback();
  const gemini = await startGemini(script);
  const port = Number(new URL(gemini.url).port);
  const proxy = await startProxy(port, answer);
  useVariables({ http_proxy: `a:b@${proxy.host}`, GOOGLE_GEMINI_BASE_URL: `http://gemini.test:${port}` });
  return { proxy, settings: { geminiApiKey: gemini.key } };
}

test('a proxy may lack its scheme and have a password, and causes no warning', async () => {
  const warnings = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warnings.mockRestore());
  const { proxy, settings } = await behindProxy([says('Hi')]);

  expect(await (await openChat(settings)).say()).toMatchObject({ text: 'Hi' });
  expect([proxy.tunnels, warnings.mock.calls]).toEqual([['Basic YTpi'], []]);
});

test.each(['403 Forbidden', '407 Proxy Authentication Required'])(
  "a proxy's %s is not blamed on the key",
  async (answer) => {
    const { settings } = await behindProxy([], answer);
    const { text } = await probeModel(...chainOf(settings), new AbortController().signal);
    expect(text).toMatch(`through the proxy: the proxy answered ${answer.slice(0, 3)}`);
  },
);

test('the signal closes the connection to a silent proxy', async () => {
  const { proxy, settings } = await behindProxy([], false);
  const stop = new AbortController();
  const reply = (await openChat(settings)).say('Fix it.', { signal: stop.signal });
  const [, socket] = await once(proxy.server, 'connect');
  stop.abort();

  expect(await reply).toEqual({ kind: 'stopped' });
  await vi.waitUntil(() => socket.destroyed, { interval: 5 });
});

test('a redirect is named, and costs nothing', async () => {
  const chat = await geminiChat([{ status: 308, body: '' }]);
  const stop = new AbortController();
  await chat.say('Fix it.', { signal: stop.signal, notify: (text) => stop.abort(text) });
  expect([stop.signal.reason, chat.use.costUsd]).toEqual([expect.stringContaining('redirect (308)'), 0]);
});
