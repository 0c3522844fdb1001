import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished, vi } from 'vitest';

/** A proxy whose every tunnel leads to one loopback port. Another `answer` refuses the tunnel, and `false` is silence. */
export async function startProxy(port: number, answer: string | false = '200 OK') {
  const tunnels: (string | undefined)[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.headers['proxy-authorization']);
    if (answer) socket.write(`HTTP/1.1 ${answer}\r\n\r\n`);
    if (answer === '200 OK') pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
    else pipeline(socket, socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { server: proxy, host: `127.0.0.1:${(proxy.address() as AddressInfo).port}`, tunnels };
}

export function resolveEveryNameToLoopback() {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, 'lookup').mockImplementation((_, options, done) => lookup('127.0.0.1', options, done));
  onTestFinished(() => spy.mockRestore());
}
