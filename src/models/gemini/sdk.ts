import { GoogleGenAI, type HttpOptions } from '@google/genai/web';
import { addressIn } from '../address.ts';
import { openTransport } from '../transport.ts';
import { type Access, BASE_URL, variable } from './access.ts';

type Models = Pick<GoogleGenAI['models'], 'generateContent' | 'countTokens' | 'get'>;

interface Call {
  models: Models;
  /** To be part of the call's `config`. */
  config: { abortSignal: AbortSignal; httpOptions: HttpOptions };
  /** False while the SDK is still getting an access token. */
  sent: boolean;
}

/** Prepares one call. */
export type Sdk = (abortSignal: AbortSignal) => Call;

export async function openSdk(access: Access): Promise<Sdk> {
  const gateway = addressIn(BASE_URL[access.backend], 'https');
  const [models, transport] = await Promise.all([openModels(access, gateway?.href), openTransport(gateway)]);
  return (abortSignal) => {
    const fetch: typeof transport = (input, init) => {
      call.sent = true;
      return transport(input, init);
    };
    const call: Call = { models, config: { abortSignal, httpOptions: { fetch } }, sent: false };
    return call;
  };
}

/** The web entry loads in a quarter of the time, so the Node entry is kept for the credentials that only it can read. */
async function openModels(access: Access, baseUrl: string | undefined): Promise<Models> {
  const vertexai = access.backend === 'vertex';
  const common = { vertexai, apiVersion: apiVersion(vertexai), httpOptions: { baseUrl } };
  if ('key' in access) return new GoogleGenAI({ ...common, apiKey: access.key }).models;
  const { openWithCredentials } = await import('./node-sdk.ts');
  return openWithCredentials({ ...common, project: access.project, location: access.location }).models;
}

/** The SDK's default is `v1`, which preview models and newer fields may not have reached. */
function apiVersion(vertexai: boolean): string {
  const version = variable('GOOGLE_GENAI_API_VERSION') ?? 'beta';
  if (version !== 'beta') return version;
  return vertexai ? 'v1beta1' : 'v1beta';
}
