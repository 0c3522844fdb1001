import { jsonObject } from '../../json.ts';
import { type Failure, quoted } from '../client.ts';
import { NetworkError } from '../transport.ts';
import { type Access, BASE_URL, KEY_PAGE } from './access.ts';

interface Detail {
  reason?: string;
  retryDelay?: string;
  violations?: { quotaId?: string }[];
}

interface ServiceError {
  code: number;
  status?: string;
  message: string;
  details: Detail[];
}

interface Diagnosis {
  failure: Failure;
  /** The service turned the request down, may have worked on it, or never saw it. */
  reach: 'rejected' | 'lost' | 'unsent';
}

const TOO_LONG = /input token count.*exceeds|exceeds the maximum number of tokens|payload size exceeds/i;

export function diagnose(error: Error & { status?: number }, access: Access, sent: boolean): Diagnosis {
  if (!sent) return { failure: preparationFailure(error, access), reach: 'unsent' };
  if (error instanceof NetworkError)
    return { failure: networkFailure(error), reach: error.connected ? 'lost' : 'unsent' };
  // Each of the SDK's entries has its own ApiError class, so the status tells.
  if (error.status) return { failure: classify(serviceError(error.status, error.message), access), reach: 'rejected' };
  return { failure: { kind: 'outage', reason: 'The answer was not what Gemini sends.' }, reach: 'lost' };
}

function preparationFailure({ name, message, status = 0 }: Error & { status?: number }, access: Access): Failure {
  if ('key' in access) return { kind: 'unavailable', reason: `The request could not be made (${quoted(message)}).` };
  if (status >= 500 || /^request to \S+ failed/.test(message)) {
    return { kind: 'outage', reason: `Google's token service cannot be reached (${quoted(message)}).` };
  }
  // A parser's message quotes the file, which holds a private key.
  const cause = name === 'SyntaxError' ? 'not JSON' : quoted(message);
  const remedy = 'set GOOGLE_APPLICATION_CREDENTIALS, or run "gcloud auth application-default login"';
  return { kind: 'refused', reason: `Google Cloud credentials could not be used (${cause}): ${remedy}.` };
}

function networkFailure({ connected, message }: NetworkError): Failure {
  if (connected) return { kind: 'outage', reason: `The connection was lost (${message}).` };
  return { kind: 'unreachable', reason: `Gemini cannot be reached (${message}): check that address and the network.` };
}

function serviceError(code: number, body: string): ServiceError {
  const { status, message, details } = jsonObject<{ error: Partial<ServiceError> }>(body).error ?? {};
  return { code, status, message: String(message ?? body), details: Array.isArray(details) ? details : [] };
}

function classify(error: ServiceError, access: Access): Failure {
  const { code, message } = error;
  const refusal = refusalIn(error, access);
  if (refusal) return { kind: 'refused', reason: refusal };
  if (code === 402 || /prepayment credits are depleted/i.test(message)) {
    return { kind: 'unavailable', reason: "The project's prepaid credits are used up: add more in Google AI Studio." };
  }
  if (code === 404) return { kind: 'unavailable', reason: notFound(error, access) };
  if (code === 413 || (code === 400 && TOO_LONG.test(message))) return { kind: 'overflow' };
  const passing = [408, 429, 499].includes(code) || code >= 500;
  const reason = `Gemini answered ${code} (${quoted(message)}).`;
  return passing ? (quotaFailure(error) ?? { kind: 'outage', reason }) : { kind: 'unavailable', reason };
}

function notFound({ status, message }: ServiceError, access: Access): string {
  if (status !== 'NOT_FOUND') {
    const remedy = `check the model's name, and that ${BASE_URL[access.backend]}, if set, has no API version in it`;
    return `The server answered 404 (${quoted(message)}): ${remedy}.`;
  }
  const regional = 'location' in access && access.location !== 'global';
  const elsewhere = regional ? ', or set GOOGLE_CLOUD_LOCATION to global' : '';
  return `The model is retired or unknown (${quoted(message)}): name a current one${elsewhere}.`;
}

function refusalIn({ code, status, message, details }: ServiceError, access: Access): string | undefined {
  const newKey =
    access.backend === 'gemini'
      ? `set GEMINI_API_KEY (in a workflow, the gemini-api-key input) to a new key from ${KEY_PAGE}`
      : 'check the Vertex AI key or credentials, and that the project has the API enabled';
  if (details.some(({ reason }) => reason === 'API_KEY_INVALID') || /API key (not valid|expired)/i.test(message)) {
    return `The Gemini API key is not valid: ${newKey}.`;
  }
  if (code === 401) return `Google does not accept this kind of API key or credential: ${newKey}.`;
  if (code === 403) return `Gemini denied access (${quoted(message)}): ${newKey}.`;
  if (status !== 'FAILED_PRECONDITION') return undefined;
  return `Gemini does not serve this project or region (${quoted(message)}): turn on billing, or use Vertex AI or Ollama.`;
}

/** In the order of Google's own client. A daily or zero quota advertises a short delay too, so those come first. */
function quotaFailure({ message, details }: ServiceError): Failure | undefined {
  const quotas = details.flatMap(({ violations = [] }) => violations.map(({ quotaId }) => quotaId)).join();
  if (/limit: 0(?!\.?\d)/.test(message)) {
    return { kind: 'unavailable', reason: 'This key has no quota for the model: turn on billing to use it.' };
  }
  if (/PerDay|Daily/.test(quotas)) {
    return {
      kind: 'unavailable',
      reason: 'The daily quota is used up: wait for midnight Pacific, or turn on billing.',
    };
  }
  const delay = details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? /Please retry in (\S+)/.exec(message)?.[1];
  const waitMs = milliseconds(delay) ?? (/PerMinute/.test(quotas) ? 60_000 : undefined);
  return waitMs === undefined ? undefined : { kind: 'rate-limit', reason: 'The rate limit was reached.', waitMs };
}

const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** "34s", "0.5s", "800ms" or "1m30s" */
function milliseconds(duration = ''): number | undefined {
  const terms = [...duration.matchAll(/(\d+(?:\.\d+)?)(ms|h|m|s)/g)];
  if (terms.length === 0) return undefined;
  return terms.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}
