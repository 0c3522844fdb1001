import { hash } from 'node:crypto';
import { lineCount } from '../workspace/file-text.ts';

export type LineRange = readonly [start: number, end: number];

const EVERY_LINE: LineRange = [1, Number.POSITIVE_INFINITY];

/** Which lines of which version of a file the model has been shown, so that it overwrites nothing blindly. */
export class SeenFiles {
  readonly #files = new Map<string, { version: string; ranges: LineRange[] }>();

  /** `text` is the whole file, as `textOf` gives it. */
  show(path: string, text: string, ranges: readonly LineRange[] = [EVERY_LINE]): void {
    this.#files.set(path, { version: hash('sha1', text), ranges: [...this.#ranges(path, text), ...ranges] });
  }

  hasSeenAll(path: string, text: string): boolean {
    let next = 1;
    for (const [start, end] of this.#ranges(path, text).toSorted((a, b) => a[0] - b[0])) {
      if (start <= next) next = Math.max(next, end + 1);
    }
    return next > lineCount(text);
  }

  /** For a fresh conversation. */
  forget(): void {
    this.#files.clear();
  }

  #ranges(path: string, text: string): LineRange[] {
    const known = this.#files.get(path);
    return known?.version === hash('sha1', text) ? known.ranges : [];
  }
}
