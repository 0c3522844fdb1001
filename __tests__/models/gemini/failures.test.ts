import { describe, expect, test } from 'vitest';
import { apiError, errors, says } from '../../support/gemini.ts';
import { geminiChat, openChat } from '../../support/model-chat.ts';

const quota = (message: string, ...details: Record<string, unknown>[]) =>
  apiError(429, 'RESOURCE_EXHAUSTED', message, ...details);

describe('an error that no retry can mend gets one request', () => {
  test.each([
    ['a wrong key', errors.badKey, 'refused', /key is not valid: set GEMINI_API_KEY/],
    ['an unsupported location', errors.unsupportedLocation, 'refused', /location is not supported.*billing/],
    ['an obsolete key', errors.obsoleteKey, 'refused', /kind of API key.*a new key/],
    ['a leaked key', errors.leakedKey, 'refused', /leaked.*a new key/],
    ['no credits, as 402', errors.creditsDepleted(402), 'unavailable', /credits are used up/],
    ['no credits, as 429', errors.creditsDepleted(429), 'unavailable', /credits are used up/],
    ['an unknown model', errors.unknownModel, 'unavailable', /retired or unknown/],
    ['a retired model', errors.retiredModel, 'unavailable', /no longer available/],
    ['a 404 from a gateway', { status: 404, body: { detail: 'No route' } }, 'unavailable', /GOOGLE_GEMINI_BASE_URL/],
    ['a zero quota with a short delay', errors.zeroQuota, 'unavailable', /no quota for the model/],
    ['a daily quota with a short delay', errors.perDay, 'unavailable', /daily quota is used up/],
    ['a Daily quota', quota('', { violations: [{ quotaId: 'DailyTokens' }] }), 'unavailable', /daily quota/],
    ['a delay above five minutes', errors.perMinute('301s'), 'unavailable', /301 s in all is too long/],
    ['another 400', apiError(400, 'INVALID_ARGUMENT', 'Bad\nlevel.'), 'unavailable', /400 \("Bad level\."\)/],
    ['a task that is too long', errors.tooLong, 'unavailable', /does not fit its context window/],
  ])('%s', async (_, step, kind, reason) => {
    const chat = await geminiChat([step], { model: 'gemini-3.8-flash' });
    expect(await chat.say()).toEqual({ kind, reason: expect.stringMatching(reason) });
    expect([chat.use.requests, chat.use.costUsd, chat.notices]).toEqual([1, 0, []]);
  });

  test.each([errors.tooLong, { status: 413, body: 'Too large', contentType: 'text/plain' }])(
    'a history that has grown too long overflows: $status',
    async (step) => {
      const chat = await geminiChat([says('Hi'), step]);
      await chat.say();
      expect(await chat.say()).toEqual({ kind: 'overflow' });
    },
  );
});

describe('an error that may pass is announced with its wait', () => {
  const backoff = 'Trying again in (0\\.[89]|1) s\\.$';
  const html = { status: 502, body: '<html>Bad gateway</html>', contentType: 'text/html' };

  test.each([
    ['RetryInfo', errors.perMinute('34s'), 'rate limit.*in 34 s'],
    ['a fractional delay', errors.perMinute('2.25s'), 'in 2\\.3 s'],
    ['a delay in milliseconds', errors.perMinute('1500ms'), 'in 1\\.5 s'],
    ['a delay in the message alone', quota('Please retry in 1m12.4s.'), 'in 72 s'],
    ['RetryInfo before the message', quota('Please retry in 50s.', { retryDelay: '20s' }), 'in 20 s'],
    ['a per-minute quota with no delay', errors.perMinute(), 'in 60 s'],
    ['a bare 429', errors.bareQuota, `429.*${backoff}`],
    ['499', apiError(499, 'CANCELLED', 'Cancelled.'), `499.*${backoff}`],
    ['500', errors.internal, `500.*${backoff}`],
    ['503', errors.overloaded, `overloaded.*${backoff}`],
    ['504', errors.deadlineExceeded, `504.*${backoff}`],
    ['a page from a gateway', html, `502.*Bad gateway.*${backoff}`],
    ['broken JSON in an error', { status: 503, body: '{"error":' }, `not what Gemini sends.*${backoff}`],
    ['broken JSON in a 200', { status: 200, body: '{"candidates":[' }, `not what Gemini sends.*${backoff}`],
    ['a reset', errors.reset, `connection was lost.*${backoff}`],
  ])('%s', async (_, step, notice) => {
    const chat = await geminiChat([step]);
    const stop = new AbortController();
    const notify = (text: string) => stop.abort(text);

    expect(await chat.say('Fix it.', { signal: stop.signal, notify })).toEqual({ kind: 'stopped' });
    expect(stop.signal.reason).toMatch(new RegExp(`^gemini-3.8-flash: .*${notice}`));
    expect(chat.use.requests).toBe(1);
  });
});

describe('the key', () => {
  test('is checked by the service', async () => {
    await geminiChat([]);
    const chat = await openChat({ geminiApiKey: 'another-key' });
    expect(await chat.say()).toEqual({ kind: 'refused', reason: expect.stringContaining('is not valid') });
  });

  test('is not repeated from an error', async () => {
    const chat = await geminiChat(({ headers }) =>
      apiError(403, 'PERMISSION_DENIED', `${'.'.repeat(270)} api_key:${headers['x-goog-api-key']} is suspended.`),
    );
    const reply = JSON.stringify(await chat.say());
    expect(reply).toContain('[REDACTED]');
    expect(reply).not.toContain(chat.key.slice(0, 10));
  });
});
