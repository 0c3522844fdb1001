import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REDACTED, redact, registerSecret } from '../src/secrets.ts';

const seeded = { seed: 20270102, numRuns: 40 };
const secrets = fc.stringMatching(/^[A-Za-z0-9._+/$-]{20,60}$/);

describe('redaction', () => {
  it('hides a known secret wherever it stands, and nothing else', () => {
    fc.assert(
      fc.property(secrets, fc.stringMatching(/^[ :"=é\n]{0,9}$/), (secret, around) => {
        registerSecret(secret);
        expect(redact(around + secret + around)).toBe(around + REDACTED + around);
      }),
      seeded,
    );
  });

  it('hides it inside base64 at any offset, wrapped or not', () => {
    fc.assert(
      fc.property(secrets, fc.string({ maxLength: 80 }), fc.boolean(), (secret, before, wrap) => {
        registerSecret(secret);
        const encoded = Buffer.from(`${before}${secret}\n`).toString('base64');
        const shown = redact(wrap ? encoded.replace(/.{76}/g, '$&\n') : encoded);
        const left = shown.replace(REDACTED, '').replaceAll('\n', '');
        expect(left.length).toBeLessThanOrEqual(encoded.length - secret.length);
      }),
      seeded,
    );
  });

  it.each([
    `AIza${'x'.repeat(35)}`,
    `AQ.${'Ab-_9'.repeat(9)}`,
    `ghp_${'a1'.repeat(18)}`,
    `ghs_1_${'eyJ-a_b.'.repeat(60)}end`,
    `github_pat_${'A_1'.repeat(25)}`,
    Buffer.from('x-access-token:some-other-token').toString('base64'),
    `-----BEGIN ${'RSA PRIVATE'} KEY-----\n${'MIIE\n'.repeat(20)}-----END RSA PRIVATE KEY-----`,
  ])('hides a credential that it was never told of: %#', (credential) => {
    expect(redact(`key: ${credential}.`)).toBe(`key: ${REDACTED}.`);
  });

  it('leaves ordinary text alone, even when a secret is set to a short word', () => {
    registerSecret('test');
    const text = 'test the FAQ.entries and ghp_short, commit 0123456789abcdef0123456789abcdef01234567';
    expect(redact(text)).toBe(text);
  });
});
