// Splits code and prose into words. It reads every byte of a project, so it makes a string only for a word new to it.

const [UNSEEN, GAP, LOWER, UPPER, DIGIT, IDEOGRAPH] = [0, 1, 2, 3, 4, 5];
const KINDS = new Uint8Array(0x10000);
const CACHE_BITS = 15;
const MAX_WORD_LENGTH = 40;
const ENDING = /(?<=.{3})(?:ations?|ating|ate[ds]?|ions?|ings?|ie[ds]|e[dr]|ers|es|(?<!s)s|e|y)$/;

export const UNKNOWN = -1;

/** Numbers the words of a task, and finds them again in other text whatever their case or ending. */
export class Vocabulary {
  /** By number. */
  readonly stems: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #cachedHashes = new Int32Array(2 ** CACHE_BITS);
  readonly #cachedNumbers = new Int32Array(2 ** CACHE_BITS);

  /** Every `learn` comes before the first `find`, which remembers its misses. */
  learn(text: string, visit: (word: number) => void): void {
    split(text, (start, end) => {
      const stem = stemOf(text.slice(start, end));
      if (!this.#numbers.has(stem)) this.#numbers.set(stem, this.stems.push(stem) - 1);
      visit(this.#numbers.get(stem) ?? UNKNOWN);
    });
  }

  find(text: string, visit: (word: number) => void): void {
    split(text, (start, end, hash) => {
      const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - CACHE_BITS);
      if (this.#cachedHashes[slot] !== hash) {
        this.#cachedHashes[slot] = hash;
        this.#cachedNumbers[slot] = this.#numbers.get(stemOf(text.slice(start, end))) ?? UNKNOWN;
      }
      visit(this.#cachedNumbers[slot] ?? UNKNOWN);
    });
  }
}

/** "parse", "Parser" and "parsing" share one; so do "skip" and "skipped". */
export function stemOf(word: string): string {
  return word
    .slice(0, MAX_WORD_LENGTH)
    .toLowerCase()
    .replace(ENDING, '')
    .replace(/(?<=..)([a-z])\1$/, '$1');
}

/** `parseHTTPHeader2` is four words. Scripts without spaces give a word a character. */
function split(text: string, visit: (start: number, end: number, hash: number) => void): void {
  let [start, hash, previous] = [0, 0, GAP];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = kindOf(code);
    if (kind === previous ? kind > LOWER && breaksRun(kind, text, at) : previous !== UPPER || kind !== LOWER) {
      if (previous !== GAP) visit(start, at, hash);
      start = at;
      hash = 0x811c9dc5 | 0;
    }
    hash = Math.imul(hash ^ code, 0x01000193);
    previous = kind;
  }
  if (previous !== GAP) visit(start, text.length, hash);
}

function breaksRun(kind: number, text: string, at: number): boolean {
  return kind === IDEOGRAPH || (kind === UPPER && at + 1 < text.length && kindOf(text.charCodeAt(at + 1)) === LOWER);
}

function kindOf(code: number): number {
  const known = KINDS[code] ?? UNSEEN;
  if (known !== UNSEEN) return known;
  KINDS[code] = classify(String.fromCharCode(code));
  return kindOf(code);
}

function classify(character: string): number {
  if (/[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/.test(character)) return IDEOGRAPH;
  if (/\d/.test(character)) return DIGIT;
  if (character !== character.toLowerCase()) return UPPER;
  const isLetter = character !== character.toUpperCase() || (character > '\x7f' && /[\p{L}\p{M}]/u.test(character));
  return isLetter ? LOWER : GAP;
}
