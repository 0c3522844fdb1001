// The real service is reached over HTTPS, so the stand-in is too, behind a certificate made for the test.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer, getCACertificates, setDefaultCACertificates } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { says, startGemini } from '../support/gemini.ts';
import { openChat, useVariables } from '../support/model-chat.ts';
import { scratchFolder } from '../support/project.ts';
import { resolveEveryNameToLoopback, startProxy } from '../support/proxy.ts';

const MAKE_CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=gemini.test -addext subjectAltName=DNS:gemini.test';

async function overTls({ trusted = true, proxied = false }) {
  resolveEveryNameToLoopback();
  const cwd = scratchFolder();
  execFileSync('openssl', MAKE_CERTIFICATE.split(' '), { cwd, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const usual = getCACertificates();
  if (trusted) setDefaultCACertificates([cert]);
  onTestFinished(() => setDefaultCACertificates(usual));

  const gemini = await startGemini([says('Hi')]);
  const front = createServer({ key, cert }, (socket) => {
    pipeline(socket, connect(Number(new URL(gemini.url).port), '127.0.0.1'), socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  const { port } = front.address() as AddressInfo;
  const proxy = await startProxy(port);
  // An address with no scheme must not send the key in the clear.
  useVariables({ GOOGLE_GEMINI_BASE_URL: `gemini.test:${port}`, HTTPS_PROXY: proxied ? proxy.host : '' });
  const reply = await (await openChat({ geminiApiKey: gemini.key })).say();
  return { reply, tunnels: proxy.tunnels.length, requests: gemini.requests.length };
}

test.each([false, true])('a trusted certificate is accepted, with a proxy: %s', async (proxied) => {
  expect(await overTls({ proxied })).toMatchObject({ reply: { text: 'Hi' }, tunnels: Number(proxied) });
});

test.each([false, true])('an unknown certificate gets no request, with a proxy: %s', async (proxied) => {
  const reply = { kind: 'unavailable', reason: expect.stringContaining('self-signed certificate') };
  expect(await overTls({ trusted: false, proxied })).toMatchObject({ reply, requests: 0 });
});
