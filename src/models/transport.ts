import { buffer } from 'node:stream/consumers';
import { environment } from '../environment.ts';
import { messageOf, UserError } from '../errors.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

export class NetworkError extends Error {
  /** A connection was made, so the service may have had the request. */
  readonly connected: boolean;

  constructor(url: URL, error: NodeJS.ErrnoException, proxied: boolean) {
    let root = error;
    while (root.cause instanceof Error) root = root.cause;
    super(`${url.origin}${proxied ? ' with the proxy settings' : ''}: ${messageOf(root) || root.code}`);
    this.connected = DROPPED.includes(root.code ?? '');
  }
}

type Send = (url: URL, init: RequestInit) => Promise<Response>;

/** A `fetch` with no timeout of its own that honours the proxy variables, reads the whole body and follows no redirect. */
export async function openTransport(): Promise<typeof fetch> {
  // Node loads these classes at their first use, which is better now, while the baseline runs.
  void Headers;
  const [direct, throughProxy] = await Promise.all([openDirect(), openProxied()]);
  return (input, init = {}) => {
    const url = new URL(String(input));
    const send = LOOPBACK.test(url.hostname) ? direct : (throughProxy ?? direct);
    return send(url, init).catch((error) => Promise.reject(new NetworkError(url, error, send !== direct)));
  };
}

/** The global `fetch` would compile a WebAssembly parser on every run, and gives up on a reply after five minutes. */
async function openDirect(): Promise<Send> {
  const [http, https] = await Promise.all([import('node:http'), import('node:https')]);
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const options = { method, headers: Object.fromEntries(new Headers(headers)), signal: signal ?? undefined };
      const request = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
        responseOf(response.statusCode, response.headers['content-type'], response).then(resolve, reject);
      });
      request.on('error', reject).end(body?.toString());
    });
}

async function openProxied(): Promise<Send | undefined> {
  const [httpProxy, httpsProxy] = [proxyIn('http_proxy'), proxyIn('https_proxy')];
  if (!httpProxy && !httpsProxy) return undefined;
  const { EnvHttpProxyAgent, request } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, headersTimeout: 0, bodyTimeout: 0 });
  return async (url, { method, headers, body, signal }) => {
    const verb = method as 'GET' | 'POST';
    const options = { method: verb, headers: new Headers(headers), body: body?.toString(), signal, dispatcher };
    const response = await request(url, options);
    return responseOf(response.statusCode, response.headers['content-type'], response.body);
  };
}

async function responseOf(status: number | undefined, type: unknown, body: AsyncIterable<Buffer>): Promise<Response> {
  return new Response(await buffer(body), { status, headers: { 'content-type': String(type) } });
}

function proxyIn(lowerCase: string): string {
  const name = environment[lowerCase]?.trim() ? lowerCase : lowerCase.toUpperCase();
  return addressIn(name, 'http')?.href ?? '';
}

/** The address that a variable holds, with `scheme` if it has none. No message shows it: it may hold a password. */
export function addressIn(name: string, scheme: 'http' | 'https', value = environment[name]?.trim()): URL | undefined {
  if (!value) return undefined;
  const address = value.includes('://') ? value : `${scheme}://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new UserError(`${name} is not an HTTP address: write it like ${scheme}://host:port, or unset it.`);
}
