import { setImmediate } from 'node:timers/promises';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Kind, kindOfPath, kindOfText } from './kinds.ts';
import { definedNames } from './outline.ts';
import { K, type Query, type Tally } from './query.ts';

/** What opening a file costs, as if it had this many more characters. */
const OPENING_COST = 4000;
const CHARS_BETWEEN_PAUSES = 500_000;

export interface Reading {
  path: string;
  kind: Kind;
  tally: Tally;
  /** The query's names that this file defines. */
  defines: string[];
}

/** What some of a project's files have of a query, and how rare that makes each term. It keeps no text. */
export class Survey {
  readonly query: Query;
  readonly readings = new Map<string, Reading>();
  readonly #workspace: Workspace;
  readonly #filesWithTerm: Uint32Array;
  #words = 0;

  constructor(workspace: Workspace, query: Query) {
    this.#workspace = workspace;
    this.query = query;
    this.#filesWithTerm = new Uint32Array(query.weights.length);
  }

  /** Reads in order until `budget` characters are spent, and returns the paths that it did not reach. */
  async read(paths: readonly string[], budget: number): Promise<string[]> {
    let [spent, pauseAt] = [0, CHARS_BETWEEN_PAUSES];
    for (const [index, path] of paths.entries()) {
      if (spent > budget) return paths.slice(index);
      if (!this.readings.has(path)) spent += OPENING_COST + this.#add(path, await this.#workspace.readText(path));
      if (spent < pauseAt) continue;
      // Reading never waits, so without a pause the baseline's processes would go unattended.
      await setImmediate();
      pauseAt = spent + CHARS_BETWEEN_PAUSES;
    }
    return [];
  }

  /** The share of the files read that have a term. */
  share(term: number): number {
    return (this.#filesWithTerm[term] ?? 0) / Math.max(1, this.readings.size);
  }

  /** BM25. A tally shorter than `usualLength` scores more for each match. */
  score({ terms, counts, length }: Tally, usualLength = this.#words / this.readings.size): number {
    const damping = K.k1 * (1 - K.b + (K.b * length) / (usualLength || 1));
    return terms.reduce((sum, term, index) => {
      const count = counts[index] ?? 0;
      return sum + (this.value(term) * count) / (count + damping);
    }, 0);
  }

  value(term: number): number {
    const rarity = Math.log((this.readings.size + 1) / ((this.#filesWithTerm[term] ?? 0) + 0.5));
    return (this.query.weights[term] ?? 0) * rarity;
  }

  /** Returns the cost. */
  #add(path: string, text: string | undefined): number {
    if (!text) return 0;
    const kind = kindOfText(text, kindOfPath(path));
    if (kind === 'binary') return text.length / 4;
    const tally = this.query.tally(text);
    const isCode = kind !== 'docs' && kind !== 'foreign' && tally.terms.length > 0;
    const names = new Set(isCode ? definedNames(text) : []);
    const defines = [...names].filter((name) => this.query.names.has(name)).map((name) => structuredClone(name));
    this.readings.set(path, { path, kind, tally, defines });
    for (const term of tally.terms) this.#filesWithTerm[term] = (this.#filesWithTerm[term] ?? 0) + 1;
    this.#words += tally.length;
    return text.length;
  }
}
