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

const ANY_SHAPE = new RegExp(CREDENTIAL_SHAPES.map((shape) => shape.source).join('|'), 'g');

type Span = [start: number, end: number];

const spellings = new Set<string>();

/** From now on, `redact` hides this value: plain, in hex, URL-encoded and anywhere inside base64. */
export function registerSecret(secret: string | undefined): void {
  if (!secret || unwrapped(secret).length < MIN_SECRET_LENGTH) return;
  const bytes = Buffer.from(secret);
  const forms = [secret, bytes.toString('hex'), encodeURIComponent(bytes.toString()), ...base64Cores(bytes)];
  for (const form of forms) spellings.add(unwrapped(form));
}

export function redact(text: string): string {
  const spans = secretSpans(text);
  return [...spans, [text.length]].map(([start], index) => text.slice(spans[index - 1]?.[1], start)).join(REDACTED);
}

export function findSecrets(text: string): string[] {
  return secretSpans(text).map((span) => text.slice(...span));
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

/** In order, with overlaps merged. */
function secretSpans(text: string): Span[] {
  const shaped = [...text.matchAll(ANY_SHAPE)].map((match): Span => [match.index, match.index + match[0].length]);
  const merged: Span[] = [];
  for (const span of [...shaped, ...knownSpans(text)].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else merged.push(span);
  }
  return merged;
}

/** `base64` and terminals wrap long lines, so the search overlooks line breaks. */
function knownSpans(text: string): Span[] {
  const flat = spellings.size > 0 ? unwrapped(text) : '';
  const spans: Span[] = [];
  for (const spelling of spellings) {
    let [seen, offset] = [0, 0];
    const offsetOf = (flatIndex: number): number => {
      for (; seen <= flatIndex; offset++) if (text[offset] !== '\n' && text[offset] !== '\r') seen++;
      return offset - 1;
    };
    for (let at = flat.indexOf(spelling); at >= 0; at = flat.indexOf(spelling, at + spelling.length)) {
      spans.push([offsetOf(at), offsetOf(at + spelling.length - 1) + 1]);
    }
  }
  return spans;
}

function unwrapped(text: string): string {
  return text.replace(/[\r\n]+/g, '');
}
