// A strict stand-in for the Gemini API and Vertex AI on loopback. It does not depend on a test runner.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { brokenRule, declarationsOf, historyOf, type RequestBody, type Signed } from './gemini-rules.ts';
import { type Answer, apiError, type Content, errors, type Step } from './gemini-steps.ts';

export interface ToolResponse {
  name: string;
  output?: string;
  error?: string;
  /** The output or the error. */
  text: string;
}

export interface GeminiRequest {
  model: string;
  /** 1 in a fresh conversation. A retry has the number of the request that it repeats. */
  turn: number;
  system: string;
  /** The text that opened the conversation. */
  prompt: string;
  /** The last user turn's text, which is empty when that turn holds tool responses. */
  text: string;
  /** The tool responses of the last user turn. */
  results: ToolResponse[];
  /** The names of the declared tools. */
  tools: string[];
  path: string;
  headers: IncomingHttpHeaders;
  body: RequestBody;
  raw: string;
}

/** Returning nothing means that the script has run out. */
export type Responder = (request: GeminiRequest) => Step | undefined | Promise<Step | undefined>;
export type Script = (Step | Responder)[] | Responder;

const VERTEX_PREFIX = 'v1beta1/(?:projects/[^/]+/locations/[^/]+/)?publishers/google';
const ROUTE = new RegExp(`^/(?:v1|v1beta|${VERTEX_PREFIX})/models/([\\w.-]+)(?::(generateContent|countTokens))?$`);
const KNOWN_MODEL = /^gemini-(?!1\.|2\.0|3-pro)/;

export async function serveGemini(script: Script) {
  const key = `AQ.${randomBytes(30).toString('base64url')}`;
  const accessToken = `ya29.${randomBytes(30).toString('base64url')}`;
  const signed = new Map<string, Signed>();
  /** The generate requests that had the right key, in order. */
  const requests: GeminiRequest[] = [];
  /** Broken rules, and what went wrong in the script. */
  const faults: string[] = [];
  let position = 0;

  /** A project takes an access token, and every other route a key. */
  const isAuthorised = (path: string, headers: IncomingHttpHeaders) =>
    path.includes('/projects/') ? headers.authorization === `Bearer ${accessToken}` : headers['x-goog-api-key'] === key;

  function fault(text: string) {
    faults.push(text);
    return apiError(400, 'INVALID_ARGUMENT', text);
  }

  async function generate(request: GeminiRequest): Promise<Step> {
    requests.push(request);
    const rule = brokenRule(request.body, request.model, signed);
    if (rule) return fault(rule);
    const entry = Array.isArray(script) ? script[position++] : script;
    const step = typeof entry === 'function' ? await entry(request) : entry;
    if (!step) return fault(`The script ran out at request ${requests.length}: ${lastTurnOf(request)}`);
    return 'parts' in step ? { status: 200, body: sign(step, request, signed) } : step;
  }

  async function route(incoming: IncomingMessage): Promise<Step> {
    const raw = await readText(incoming);
    const { url: path = '', headers } = incoming;
    if (path === '/token') return { status: 200, body: { access_token: accessToken, expires_in: 3600 } };
    const [, model, method] = ROUTE.exec(path) ?? [];
    if (!model || incoming.method !== (method ? 'POST' : 'GET')) return fault(`No route: ${incoming.method} ${path}`);
    if (!isAuthorised(path, headers)) return errors.badKey;
    if (!KNOWN_MODEL.test(model)) return errors.unknownModel;
    if (method === 'generateContent') return generate(describe(model, path, headers, raw));
    return { status: 200, body: lookUp(model, method, raw) };
  }

  const server = createServer(async (incoming, response) => {
    deliver(await route(incoming).catch((error) => fault(error.stack ?? String(error))), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => void server.close().closeAllConnections();
  return { url, key, env: { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: url }, requests, faults, close };
}

export function deliver(step: Step, response: ServerResponse) {
  if ('status' in step) {
    response.writeHead(step.status, { 'content-type': step.contentType ?? 'application/json' });
    response.end(typeof step.body === 'string' ? step.body : JSON.stringify(step.body));
  } else if ('connection' in step && step.connection === 'reset') {
    response.socket?.resetAndDestroy();
  }
}

const textOf = (content: Content | undefined) => content?.parts?.map((part) => part.text ?? '').join('') ?? '';
const tokensOf = (text: string) => Math.ceil(Buffer.byteLength(text) / 4);
const lookUp = (model: string, method: string | undefined, raw: string) =>
  method ? { totalTokens: tokensOf(raw) } : { name: `models/${model}` };
const lastTurnOf = (request: GeminiRequest) => JSON.stringify(request.body.contents.at(-1)).slice(0, 2000);

function describe(model: string, path: string, headers: IncomingHttpHeaders, raw: string): GeminiRequest {
  const body: RequestBody = JSON.parse(raw);
  const last = body.contents.at(-1);
  const results = (last?.parts ?? [])
    .flatMap((part) => part.functionResponse ?? [])
    .map(({ name, response }) => ({ name, ...response, text: String(response?.output ?? response?.error) }));
  const texts = { system: textOf(body.systemInstruction), prompt: textOf(body.contents[0]), text: textOf(last) };
  const tools = declarationsOf(body).map(({ name }) => name);
  return { model, turn: Math.ceil(body.contents.length / 2), ...texts, results, tools, path, headers, body, raw };
}

/** As the service does: an id on each call, and one signature, on the first call or else on the last part. */
function sign(answer: Answer, request: GeminiRequest, signed: Map<string, Signed>) {
  const content: Content = { role: 'model', parts: JSON.parse(JSON.stringify(answer.parts)) };
  for (const { functionCall } of content.parts) {
    if (functionCall && !answer.withoutIds) functionCall.id = randomBytes(4).toString('hex');
  }
  const carrier = content.parts.find((part) => part.functionCall) ?? content.parts.at(-1);
  if (carrier) {
    carrier.thoughtSignature = randomBytes(24).toString('base64');
    signed.set(carrier.thoughtSignature, { model: request.model, content, history: historyOf(request.body) });
  }
  return {
    candidates: [{ content: carrier ? content : { role: 'model' }, finishReason: answer.finishReason ?? 'STOP' }],
    usageMetadata: answer.usage ?? {
      promptTokenCount: tokensOf(request.raw),
      candidatesTokenCount: tokensOf(JSON.stringify(answer.parts)),
    },
    modelVersion: answer.modelVersion ?? request.model,
  };
}
