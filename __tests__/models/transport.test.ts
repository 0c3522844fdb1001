import { expect, test } from 'vitest';
import { says, startGemini } from '../support/gemini.ts';
import { openChat, useVariables } from '../support/model-chat.ts';
import { resolveEveryNameToLoopback, startProxy } from '../support/proxy.ts';

test.each([
  ['a remote host goes through the proxy', 'gemini.test', { HTTP_PROXY: 'http://%' }, [undefined]],
  ['a proxy may lack its scheme and have a password', 'gemini.test', { http_proxy: 'a:b@%' }, ['Basic YTpi']],
  ['NO_PROXY bypasses it', 'gemini.test', { HTTP_PROXY: 'http://%', NO_PROXY: 'other.example, .test' }, []],
  ['loopback bypasses it', '127.0.0.1', { HTTP_PROXY: 'http://%' }, []],
  ['localhost bypasses it', 'localhost', { HTTP_PROXY: 'http://%' }, []],
])('%s', async (_, host, variables, tunnels) => {
  resolveEveryNameToLoopback();
  const gemini = await startGemini([says('Hi')]);
  const port = Number(new URL(gemini.url).port);
  const proxy = await startProxy(port);
  const filled = Object.entries(variables).map(([name, value]) => [name, value.replace('%', proxy.host)]);
  useVariables({ ...Object.fromEntries(filled), GOOGLE_GEMINI_BASE_URL: `http://${host}:${port}` });
  const chat = await openChat({ geminiApiKey: gemini.key });

  expect(await chat.say()).toMatchObject({ text: 'Hi' });
  expect(proxy.tunnels).toEqual(tunnels);
});
