import { setImmediate } from 'node:timers/promises';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Kind, kindOfPath, kindOfText } from './kinds.ts';
import type { Query, Tally } from './query.ts';

/** What opening a file costs, as if it had this many more characters. */
const OPENING_COST = 4000;
const CHARS_BETWEEN_PAUSES = 500_000;
/** A larger file is nearly always data or generated, and would cost every run seconds. The model can still search it. */
const MAX_FILE_BYTES = { source: 4_000_000, other: 1_000_000 };
const RARE_SHARE = 0.01;
/** BM25's k1 and b. */
const [SATURATION, LENGTH_PENALTY] = [2, 0.6];

export interface Reading {
  path: string;
  kind: Kind;
  text: Tally;
}

/** What some of a project's files have of a query, and how rare that makes each term. It keeps no text. */
export class Survey {
  readonly workspace: Workspace;
  /** Those that may be read. */
  readonly files: ReadonlySet<string>;
  readonly query: Query;
  readonly readings = new Map<string, Reading>();
  readonly #filesWithTerm: Uint32Array;
  readonly #opened = new Set<string>();
  #words = 0;

  constructor(workspace: Workspace, files: ReadonlySet<string>, query: Query) {
    this.workspace = workspace;
    this.files = files;
    this.query = query;
    this.#filesWithTerm = new Uint32Array(query.weights.length);
  }

  /** Reads in order until `budget` characters are spent. Tells whether that was enough for all. */
  async read(paths: readonly string[], budget: number): Promise<boolean> {
    let [spent, pauseAt] = [0, CHARS_BETWEEN_PAUSES];
    for (const path of paths) {
      if (this.#opened.has(path) || !this.files.has(path)) continue;
      if (spent > budget) return false;
      this.#opened.add(path);
      const text = await this.text(path);
      this.#add(path, text);
      // One huge file must not use up what the others need.
      spent += OPENING_COST + Math.min(text.length, budget / 8);
      if (spent < pauseAt) continue;
      // Reading never waits, so without a pause the baseline's processes would go unattended.
      await setImmediate();
      pauseAt = spent + CHARS_BETWEEN_PAUSES;
    }
    return true;
  }

  /** Empty for a file that cannot be read, or is too large. */
  async text(path: string): Promise<string> {
    return (
      (await this.workspace.readText(path, MAX_FILE_BYTES[kindOfPath(path) === 'source' ? 'source' : 'other'])) ?? ''
    );
  }

  isRare(term: number): boolean {
    return (this.#filesWithTerm[term] ?? 0) <= 2 + RARE_SHARE * this.readings.size;
  }

  value(term: number): number {
    const rarity = Math.log((this.readings.size + 1) / ((this.#filesWithTerm[term] ?? 0) + 0.5));
    return (this.query.weights[term] ?? 0) * rarity;
  }

  /** BM25, among texts that usually have `usualWords`. */
  score({ terms, counts, length }: Tally, usualWords = this.#words / this.readings.size): number {
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / (usualWords || 1));
    return terms.reduce((sum, term, index) => {
      const count = counts[index] ?? 0;
      return sum + (this.value(term) * count) / (count + damping);
    }, 0);
  }

  #add(path: string, content: string): void {
    const kind = kindOfText(content, kindOfPath(path));
    if (kind === 'binary' || content === '') return;
    const text = this.query.tally(content);
    this.readings.set(path, { path, kind, text });
    for (const term of text.terms) this.#filesWithTerm[term] = (this.#filesWithTerm[term] ?? 0) + 1;
    this.#words += text.length;
  }
}
