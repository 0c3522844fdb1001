// Splits code and prose into words. It reads every byte of a project, so it makes a string only for a word new to it.

const GAP = 1;
const LOWER = 2;
const UPPER = 3;
const DIGIT = 4;
const IDEOGRAPH = 5;
/** By character code; 0 until first needed. */
const KINDS = new Uint8Array(0x10000);
const CACHE_BITS = 16;
const MAX_WORD_LENGTH = 40;
const ENDING = /(?<=.{3})(?:ations?|ators?|ating|ate[ds]?|ions?|ings?|ie[ds]|e[dr]|ers|es|(?<!s)s|e|y)$/;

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
    for (const words = new Words(text); words.next(); ) {
      const stem = words.stem();
      if (!this.#numbers.has(stem)) this.#numbers.set(stem, this.stems.push(stem) - 1);
      visit(this.#numbers.get(stem) ?? UNKNOWN);
    }
  }

  /** The number of the word that `words` is at. */
  find(words: Words): number {
    const slot = Math.imul(words.hash, 0x9e3779b1) >>> (32 - CACHE_BITS);
    if (this.#cachedHashes[slot] !== words.hash) {
      this.#cachedHashes[slot] = words.hash;
      this.#cachedNumbers[slot] = this.#numbers.get(words.stem()) ?? UNKNOWN;
    }
    return this.#cachedNumbers[slot] ?? UNKNOWN;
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
export class Words {
  hash = 0;
  readonly #text: string;
  #start = 0;
  #end = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Moves to the next word, if there is one. */
  next(): boolean {
    const text = this.#text;
    let at = this.#end;
    while (at < text.length && kindAt(text, at) === GAP) at++;
    if (at === text.length) return false;
    this.#start = at;
    const first = kindAt(text, at);
    let hash = mix(0x1505, text.charCodeAt(at++));
    const rest = first === UPPER && kindAt(text, at) === LOWER ? LOWER : first;
    while (rest !== IDEOGRAPH && kindAt(text, at) === rest && (rest !== UPPER || kindAt(text, at + 1) !== LOWER)) {
      hash = mix(hash, text.charCodeAt(at++));
    }
    this.#end = at;
    this.hash = hash;
    return true;
  }

  stem(): string {
    return stemOf(this.#text.slice(this.#start, this.#end));
  }
}

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

function kindAt(text: string, at: number): number {
  if (at >= text.length) return GAP;
  const code = text.charCodeAt(at);
  return KINDS[code] || learnKind(code);
}

function learnKind(code: number): number {
  KINDS[code] = classify(String.fromCharCode(code));
  return KINDS[code];
}

function classify(character: string): number {
  if (/[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/.test(character)) return IDEOGRAPH;
  if (/\d/.test(character)) return DIGIT;
  if (character !== character.toLowerCase()) return UPPER;
  const isLetter = character !== character.toUpperCase() || (character > '\x7f' && /[\p{L}\p{M}]/u.test(character));
  return isLetter ? LOWER : GAP;
}
