// What a script can make the Gemini stand-in do.

export type Json = Record<string, unknown>;

export interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { id?: string; name: string; args?: unknown };
  functionResponse?: { id?: string; name: string; response: Json };
}

export interface Content {
  role: string;
  parts: Part[];
}

/** An HTTP 200. The server adds signatures, call ids and, unless given, token counts of four bytes a token. */
export interface Answer {
  parts: Part[];
  finishReason?: string;
  usage?: Json;
  modelVersion?: string;
  withoutIds?: boolean;
}

export interface RawResponse {
  status: number;
  body: Json | string;
  contentType?: string;
}

export type Step = Answer | RawResponse | { connection: 'reset' | 'silent' };

/** One turn of tool calls: `calls(['edit_file', {…}], ['finish', {…}])`. */
export const calls = (...list: [name: string, args?: unknown][]): Answer => ({
  parts: list.map(([name, args]) => ({ functionCall: { name, args } })),
});

export const says = (text: string): Answer => ({ parts: [{ text }] });

/** `using(says('Hi'), 1000, 50)` reports these token counts. */
export const using = (answer: Answer, input: number, output: number, cached = 0): Answer => ({
  ...answer,
  usage: { promptTokenCount: input, candidatesTokenCount: output, cachedContentTokenCount: cached },
});

/** Replies that are HTTP 200 and still of no use. */
export const broken = {
  empty: { parts: [] },
  onlyThoughts: { parts: [{ text: 'Let me think.', thought: true }] },
  malformedCall: { parts: [], finishReason: 'MALFORMED_FUNCTION_CALL' },
  cutOff: { ...calls(['write_file', { file_path: 'cut.py', content: 'def ha' }]), finishReason: 'MAX_TOKENS' },
  unsafe: { parts: [], finishReason: 'SAFETY' },
  blockedPrompt: { status: 200, body: { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } } },
} satisfies Record<string, Step>;

export const apiError = (code: number, status: string, message: string, ...details: Json[]): RawResponse => ({
  status: code,
  body: { error: { code, message, status, ...(details.length > 0 && { details }) } },
});

const detail = (type: string, fields: Json) => ({ '@type': `type.googleapis.com/google.rpc.${type}`, ...fields });

const PER_MINUTE = 'GenerateRequestsPerMinutePerProjectPerModel-FreeTier';
const PER_DAY = 'GenerateRequestsPerDayPerProjectPerModel-FreeTier';
const METRIC = 'generativelanguage.googleapis.com/generate_content_free_tier_requests';

function quotaError(quotaIds: string[], limit: number, retryDelay?: string) {
  const violations = quotaIds.map((quotaId) => ({ quotaMetric: METRIC, quotaId, quotaValue: String(limit) }));
  const message = `You exceeded your current quota.\n* Quota exceeded for metric: ${METRIC}, limit: ${limit}`;
  const retry = retryDelay ? [detail('RetryInfo', { retryDelay })] : [];
  const advice = retryDelay ? `\nPlease retry in ${retryDelay}.` : '';
  return apiError(429, 'RESOURCE_EXHAUSTED', message + advice, detail('QuotaFailure', { violations }), ...retry);
}

export const errors = {
  badKey: apiError(
    400,
    'INVALID_ARGUMENT',
    'API key not valid. Please pass a valid API key.',
    detail('ErrorInfo', { reason: 'API_KEY_INVALID', domain: 'googleapis.com' }),
  ),
  unsupportedLocation: apiError(400, 'FAILED_PRECONDITION', 'User location is not supported for the API use.'),
  tooLong: apiError(
    400,
    'INVALID_ARGUMENT',
    'The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).',
  ),
  obsoleteKey: apiError(
    401,
    'UNAUTHENTICATED',
    'Request had invalid authentication credentials. Expected OAuth 2 access token, login cookie or other valid authentication credential.',
  ),
  creditsDepleted: (code: 402 | 429) => apiError(code, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'),
  leakedKey: apiError(403, 'PERMISSION_DENIED', 'Your API key was reported as leaked. Please use another API key.'),
  unknownModel: apiError(404, 'NOT_FOUND', 'This model is not found for API version v1beta.'),
  retiredModel: apiError(404, 'NOT_FOUND', 'This model is no longer available to new users.'),
  /** With no delay, it has no RetryInfo. */
  perMinute: (retryDelay?: string) => quotaError([PER_MINUTE], 5, retryDelay),
  perDay: quotaError([PER_MINUTE, PER_DAY], 20, '2s'),
  zeroQuota: quotaError([PER_MINUTE], 0, '2s'),
  bareQuota: apiError(429, 'RESOURCE_EXHAUSTED', 'Resource exhausted. Please try again later.'),
  internal: apiError(500, 'INTERNAL', 'An internal error has occurred.'),
  overloaded: apiError(503, 'UNAVAILABLE', 'The model is overloaded. Please try again later.'),
  deadlineExceeded: apiError(504, 'DEADLINE_EXCEEDED', 'Deadline expired before operation could complete.'),
  reset: { connection: 'reset' } as Step,
  silence: { connection: 'silent' } as Step,
};
