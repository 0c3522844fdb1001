import { headlineOf } from './task.ts';
import { stemOf, UNKNOWN, Vocabulary, Words } from './words.ts';

/** Of a word, a run of two and a run of three. */
const WORTH_BY_LENGTH = [1, 0.5, 0.4];
const MIN_HEADLINE_WEIGHT = 2;
const REPETITION_WEIGHT = 0.6;

const IDENTIFIER = /(?<![\p{L}\w$])[\p{L}_$][\p{L}\w$]{1,120}/gu;
const COMPOUND = /_|[a-z][A-Z\d]|.[A-Z][a-z]/;
/** "URLs", "IPv6" and the names of well-known things have a compound's capitals, but are prose. */
const PROSE = /^(?:[A-Z]{2,}(?:s|v\d+)|[a-z]+OS|Git(?:Hub|Lab)|(?:Java|Type)Script|PyPI)$/;
const BEFORE_NAME = /(?:[`.:#@]|\b(?:function|method|class|def|func|fn|struct|called|named) ['"]?)$/i;
const AFTER_NAME = /^(?:\((?!e?s\))|['"]? (?:function|method|class)\b)/;

/** Rare in code, so they would pass for clues. They still count within a phrase. */
const FILLER = new Set(
  `a about actual after all also am an and any are as at be because been before behavior behaviour bug but by can could
  currently describe did do does doesn don even expected fix following for from get got had happen has have here how i
  if in instead into is isn issue it its just like ll look m make maybe me more my no not now of on one only or other
  our out please problem reproduce s same see seem should since so some something steps still such sure t than thank
  that the their them then there these they think this those to too tried us use ve very want was way we were what
  when where which while why will with without work would you your`
    .split(/\s+/)
    .map(stemOf),
);

/** How often a text has each of a query's terms. */
export interface Tally {
  terms: number[];
  counts: number[];
  /** All of the text's words. */
  length: number;
}

/**
 * A task's terms: its words, and its runs of two and three. Runs stand in for compound names and quoted messages, so
 * `--max-line-length` finds `maxLineLength`, and a message finds the template that printed it.
 */
export class Query {
  /** By term. */
  readonly weights: number[];
  /** By term: the stems that it is made of. */
  readonly stems: string[][] = [];
  /** What may be the name of a definition, and its weight. */
  readonly names = new Map<string, number>();
  readonly #vocabulary = new Vocabulary();
  readonly #termOfWord: number[] = [];
  readonly #longerTerms = new Map<number, number>();
  readonly #counts: Uint32Array;

  constructor(texts: readonly string[]) {
    const headlines = texts.map(headlineOf);
    const uses: number[] = [];
    const inHeadline = new Set<number>();
    this.#learn(texts.join('\n'), (term) => {
      uses[term] = (uses[term] ?? 0) + 1;
    });
    this.#learn(headlines.join('\n'), (term) => inHeadline.add(term));
    // The longer the logs and samples below it, the more a headline has to count.
    const headlineWeight = Math.max(MIN_HEADLINE_WEIGHT, Math.sqrt(this.stems.length / (inHeadline.size || 1)));
    this.weights = this.stems.map((stems, term) => {
      const emphasis = inHeadline.has(term) ? headlineWeight : 1;
      return emphasis * worth(stems) * (1 + REPETITION_WEIGHT * Math.log(uses[term] ?? 1));
    });
    for (const name of namesIn(texts.join('\n'))) this.names.set(name, 1);
    for (const name of namesIn(headlines.join('\n'))) this.names.set(name, 2);
    this.#counts = new Uint32Array(this.stems.length);
  }

  tally(text: string): Tally {
    const terms: number[] = [];
    const seen = this.#counts;
    let length = 0;
    let single = UNKNOWN;
    let pair = UNKNOWN;
    for (const words = new Words(text); words.next(); length++) {
      const word = this.#vocabulary.find(words);
      if (word === UNKNOWN) {
        single = pair = UNKNOWN;
        continue;
      }
      this.#count(this.#longer(pair, word), terms);
      pair = this.#count(this.#longer(single, word), terms);
      single = this.#count(this.#termOfWord[word] ?? UNKNOWN, terms);
    }
    const telling = terms.filter((term) => this.weights[term] !== 0);
    const counts = telling.map((term) => seen[term] ?? 0);
    for (const term of terms) seen[term] = 0;
    return { terms: telling, counts, length };
  }

  #count(term: number, met: number[]): number {
    if (term === UNKNOWN) return term;
    const before = this.#counts[term] ?? 0;
    if (before === 0) met.push(term);
    this.#counts[term] = before + 1;
    return term;
  }

  #longer(term: number, word: number): number {
    return term === UNKNOWN ? UNKNOWN : (this.#longerTerms.get(keyOf(term, word)) ?? UNKNOWN);
  }

  #learn(text: string, visit: (term: number) => void): void {
    for (const line of text.split('\n')) {
      let endingHere: number[] = [];
      this.#vocabulary.learn(line, (word) => {
        const stem = this.#vocabulary.stems[word] ?? '';
        const single = this.#termOfWord[word] ?? this.stems.push([stem]) - 1;
        this.#termOfWord[word] = single;
        endingHere = [single, ...endingHere.slice(0, 2).map((term) => this.#extend(term, word, stem))];
        for (const term of endingHere) visit(term);
      });
    }
  }

  #extend(term: number, word: number, stem: string): number {
    const key = keyOf(term, word);
    if (!this.#longerTerms.has(key))
      this.#longerTerms.set(key, this.stems.push([...(this.stems[term] ?? []), stem]) - 1);
    return this.#longer(term, word);
  }
}

/** The words that are written or introduced as code. */
export function namesIn(text: string): string[] {
  const isName = ({ 0: word, index }: RegExpExecArray): boolean => {
    if (COMPOUND.test(word) && !PROSE.test(word)) return true;
    const before = text.slice(Math.max(0, index - 12), index);
    const after = text.slice(index + word.length, index + word.length + 12);
    if (FILLER.has(stemOf(word))) return before.endsWith('`') || after.startsWith('(');
    return BEFORE_NAME.test(before) || AFTER_NAME.test(after);
  };
  return [...new Set([...text.matchAll(IDENTIFIER)].filter(isName).map(([word]) => word))];
}

function keyOf(term: number, word: number): number {
  return term * 0x10000 + word;
}

function worth(stems: readonly string[]): number {
  const telling = stems.filter((stem) => !FILLER.has(stem) && !/^(\d\d?|[a-z])$/.test(stem)).length;
  if (telling === 0) return 0;
  return (WORTH_BY_LENGTH[stems.length - 1] ?? 0) * (telling / stems.length);
}
