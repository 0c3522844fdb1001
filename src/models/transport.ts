import type { Agent, ClientRequest, IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '../errors.ts';
import { readProxies } from './proxy.ts';

const DROPPED = ['ECONNRESET', 'EPIPE'];

export class NetworkError extends Error {
  /** A connection was made, so the service may have had the request. */
  readonly connected: boolean;

  constructor(url: URL, error: NodeJS.ErrnoException, proxied: boolean) {
    // When every address of a host fails, the error has only a code.
    super(`${url.origin}${proxied ? ' through the proxy' : ''}: ${messageOf(error) || error.code}`);
    this.connected = DROPPED.includes(error.code ?? '');
  }
}

/**
 * A `fetch` that honours the proxy variables, reads the whole body and follows no redirect. The global one would
 * compile a WebAssembly parser on every run, and give up on a reply after five minutes.
 */
export async function openTransport(base: URL | undefined): Promise<typeof fetch> {
  // Node loads these classes at their first use, which is better now, while the baseline runs.
  void Headers;
  const [http, https, tunnelTo] = await Promise.all([import('node:http'), import('node:https'), openTunnels(base)]);
  return (input, init = {}) => {
    const url = new URL(String(input));
    const signal = init.signal ?? undefined;
    const agent = tunnelTo?.(url, signal);
    const options = { method: init.method, headers: Object.fromEntries(new Headers(init.headers)), signal, agent };
    return answerTo((url.protocol === 'https:' ? https : http).request(url, options).end(init.body?.toString()))
      .then(responseOf)
      .catch((error) => Promise.reject(new NetworkError(url, error, Boolean(agent))));
  };
}

type Tunnels = (url: URL, signal?: AbortSignal) => Agent | undefined;

async function openTunnels(base: URL | undefined): Promise<Tunnels | undefined> {
  const proxyFor = readProxies(base);
  if (!proxyFor) return undefined;
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  return (url, signal) => {
    const proxy = proxyFor(url);
    return proxy && new HttpsProxyAgent(proxy, { signal });
  };
}

function answerTo(request: ClientRequest): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    // The agent would pass a proxy's refusal on as the service's, and a 403 would be blamed on the key.
    request.on('proxyConnect', ({ statusCode }) => {
      if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}`));
    });
  });
}

async function responseOf(answer: IncomingMessage): Promise<Response> {
  const { statusCode: status = 0, headers } = answer;
  const body = await buffer(answer);
  // Following it would take the key to an address that the user did not name.
  if (status >= 300 && status < 400) throw new Error(`it answered with a redirect (${status})`);
  return new Response(body, { status, headers: { 'content-type': String(headers['content-type']) } });
}
