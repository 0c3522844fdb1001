import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished, vi } from 'vitest';

/** A proxy whose every tunnel leads to one loopback port. */
export async function startProxy(port: number) {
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

export function resolveEveryNameToLoopback() {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, 'lookup').mockImplementation((_, options, done) => lookup('127.0.0.1', options, done));
  onTestFinished(() => spy.mockRestore());
}
