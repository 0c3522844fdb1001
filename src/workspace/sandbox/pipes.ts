import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { runQuietly } from '../process.ts';
import { requireProgram } from './host.ts';

const PAIRS_A_BATCH = 8;

/** Named pipes for commands' output, which only Linux needs. Node cannot make one, so one process makes many. */
export class Pipes {
  readonly #own: string;
  readonly #pairs: Promise<string[]>[] = [];

  /** Starts on the first batch at once, while the sandbox opens. */
  constructor(own: string) {
    this.#own = own;
    if (process.platform === 'linux') this.#make();
  }

  /** For standard output and standard error. */
  take(): Promise<string[]> | undefined {
    if (process.platform === 'linux' && this.#pairs.length === 0) this.#make();
    return this.#pairs.pop();
  }

  #make(): void {
    const folder = mkdtempSync(join(this.#own, 'pipes-'));
    const pairs = Array.from({ length: PAIRS_A_BATCH }, (_, at) => [
      join(folder, `out-${at}`),
      join(folder, `err-${at}`),
    ]);
    // A failure surfaces when a pipe is opened.
    const made = runQuietly([requireProgram('mkfifo'), ...pairs.flat()]).catch(() => {});
    this.#pairs.push(...pairs.map((pair) => made.then(() => pair)));
  }
}
