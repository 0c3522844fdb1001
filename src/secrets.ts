export const REDACTED = '[REDACTED]';

/** A shorter value would match ordinary words. */
const MIN_SECRET_LENGTH = 8;

const CREDENTIAL_SHAPES = [
  /AIza[\w-]{35}/,
  /\bAQ\.[\w-]{30,}/,
  /\bya29\.[\w-]{30,}/,
  /\bgh[pousr]_[A-Za-z0-9][\w.-]{28,}[\w-]/,
  /\bgithub_pat_\w{40,}/,
  /\bnpm_[A-Za-z0-9]{36}/,
  /\bAKIA[A-Z0-9]{16}\b/,
  // "x-access-token:" in base64, as checkout stores it.
  /eC1hY2Nlc3MtdG9rZW46[A-Za-z0-9+/]{8,}=*/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n)[\w\s+/=\\]{40,}(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/,
];

const spellings = new Set<string>();
let pattern = compile();

/** From now on, `redact` hides this value: plain, in hex, URL-encoded and anywhere inside base64. */
export function registerSecret(secret: string | undefined): void {
  if (!secret || secret.length < MIN_SECRET_LENGTH) return;
  const bytes = Buffer.from(secret);
  const forms = [secret, bytes.toString('hex'), encodeURIComponent(bytes.toString()), ...base64Cores(bytes)];
  for (const form of forms) spellings.add(form);
  pattern = compile();
}

export function redact(text: string): string {
  return text.replace(pattern, REDACTED);
}

export function findSecrets(text: string): string[] {
  return text.match(pattern) ?? [];
}

/** For each of the three alignments, the base64 characters that depend on the secret alone. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const padded = Buffer.concat([Buffer.alloc(offset), bytes]);
    const core = (encoded: string): string =>
      encoded.slice(Math.ceil((offset * 4) / 3), Math.floor((padded.length * 4) / 3));
    return [core(padded.toString('base64')), core(padded.toString('base64url'))];
  });
}

function compile(): RegExp {
  // `base64` and terminals wrap long lines, so a line break may fall anywhere.
  const literal = (spelling: string): string =>
    [...spelling].map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')).join('(?:\\r?\\n)?');
  const known = [...spellings].sort((a, b) => b.length - a.length).map(literal);
  return new RegExp([...known, ...CREDENTIAL_SHAPES.map((shape) => shape.source)].join('|'), 'g');
}
