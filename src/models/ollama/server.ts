import { environment } from '../../environment.ts';
import { jsonObject } from '../../json.ts';
import { addressIn } from '../address.ts';
import type { Failure } from '../client.ts';
import { NetworkError, openTransport } from '../transport.ts';

const DEFAULT_PORT = '11434';

export type Answer<Body> = { kind: 'answer'; status: number; body: Partial<Body>; error?: string };

export interface Server {
  readonly origin: string;
  /** A POST when there is a request body. */
  call<Body>(path: string, signal: AbortSignal, request?: object): Promise<Answer<Body> | Failure>;
}

export async function openServer(): Promise<Server> {
  const address = ollamaAddress();
  const { origin } = address;
  const fetch = await openTransport(address);
  return {
    origin,
    async call<Body>(path: string, signal: AbortSignal, request?: object): Promise<Answer<Body> | Failure> {
      const init = request && { method: 'POST', body: JSON.stringify(request) };
      try {
        const url = `${address.href.replace(/\/+$/, '')}/api/${path}`;
        const response = await fetch(url, { ...init, signal, headers: { 'content-type': 'application/json' } });
        const text = await response.text();
        const body = jsonObject<Body & { error: unknown }>(text);
        const failed = !response.ok || 'error' in body || Object.keys(body).length === 0;
        const error = typeof body.error === 'string' ? body.error : text;
        return { kind: 'answer', status: response.status, body, error: failed ? error : undefined };
      } catch (error) {
        if (!(error instanceof NetworkError)) throw error;
        if (error.connected) return { kind: 'outage', reason: `The connection to Ollama was lost (${error.message}).` };
        const remedy = 'start it with "ollama serve", or set OLLAMA_HOST to its address';
        return { kind: 'unavailable', reason: `Ollama cannot be reached (${error.message}): ${remedy}.` };
      }
    },
  };
}

/** Takes what Ollama takes: `host`, `host:port`, `:port`, an IPv6 address or a URL. Only a URL implies port 80 or 443. */
function ollamaAddress(): URL {
  const written = (environment.OLLAMA_HOST ?? '').trim().replace(/^["']|["']$/g, '');
  const bracketed = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(written) ? `[${written}]` : written;
  const host = bracketed.replace(/^(?=:\d|$)/, '127.0.0.1');
  const url = addressIn('OLLAMA_HOST', 'http', host) as URL;
  if (!host.includes('://') && !/:\d+(\/|$)/.test(host)) url.port = DEFAULT_PORT;
  // The server's own setting for "every interface" is no address to connect to.
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  if (url.hostname === '[::]') url.hostname = '[::1]';
  // Other programs want the OpenAI-style or the API path in their setting.
  url.pathname = url.pathname.replace(/\/(v1|api)\/?$/, '');
  return url;
}
