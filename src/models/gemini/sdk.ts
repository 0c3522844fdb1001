import { GoogleGenAI, type HttpOptions } from '@google/genai/web';
import { addressIn, openTransport } from '../transport.ts';
import { type Access, variable } from './access.ts';

export type Sdk = Pick<GoogleGenAI['models'], 'generateContent' | 'countTokens' | 'get'>;

/** The web entry loads in a quarter of the time, so the Node entry is kept for the credentials that only it can read. */
export async function openSdk(access: Access): Promise<Sdk> {
  const vertexai = access.backend === 'vertex';
  const fetch = await openTransport();
  const baseUrl = addressIn(vertexai ? 'GOOGLE_VERTEX_BASE_URL' : 'GOOGLE_GEMINI_BASE_URL')?.href;
  const httpOptions: HttpOptions = { baseUrl, fetch };
  const common = { vertexai, apiVersion: apiVersion(vertexai), httpOptions };
  if ('key' in access) return new GoogleGenAI({ ...common, apiKey: access.key }).models;
  const node = await import('@google/genai/node');
  const { project, location } = access;
  const googleAuthOptions = { clientOptions: { transporterOptions: { fetchImplementation: fetch } } };
  return quietly(() => new node.GoogleGenAI({ ...common, project, location, googleAuthOptions })).models as Sdk;
}

/** The SDK's default is `v1`, which preview models and newer fields may not have reached. */
function apiVersion(vertexai: boolean): string {
  const version = variable('GOOGLE_GENAI_API_VERSION') ?? 'beta';
  if (version !== 'beta') return version;
  return vertexai ? 'v1beta1' : 'v1beta';
}

/** The Node constructor prints remarks about keys in the environment, some on stdout, where `--json` goes. */
function quietly<Value>(construct: () => Value): Value {
  const { debug, warn } = console;
  Object.assign(console, { debug() {}, warn() {} });
  try {
    return construct();
  } finally {
    Object.assign(console, { debug, warn });
  }
}
