import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { says, startGemini } from '../support/gemini.ts';
import { openChat, useVariables } from '../support/model-chat.ts';

/** A proxy whose every tunnel leads to one loopback port. */
async function startProxy(port: number) {
  const tunnels: (string | undefined)[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.headers['proxy-authorization']);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { host: `127.0.0.1:${(proxy.address() as AddressInfo).port}`, tunnels };
}

function resolveEveryNameToLoopback() {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, 'lookup').mockImplementation((_, options, done) => lookup('127.0.0.1', options, done));
  onTestFinished(() => spy.mockRestore());
}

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
