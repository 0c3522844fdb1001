import { setTimeout as sleep } from 'node:timers/promises';
import { early } from '../errors.ts';
import type { Listener } from '../result.ts';
import type { Baseline, Verifier } from '../verify/verifier.ts';

/** A slow baseline holds up the work no longer than this. */
export const BASELINE_WAIT_MS = 3000;

export function isRed({ tests, check }: Baseline): boolean {
  return [tests, check].some((run) => run && run.state !== 'passed' && run.state !== 'no-tests');
}

/** Follows the baseline as it runs beside the model, so that only a write or a command has to wait for it. */
export class BaselineWatch {
  /** Set once the first run is over. */
  result: Baseline | undefined;
  readonly #verifier: Verifier;
  readonly #listener: Listener;
  #running: Promise<Baseline> | undefined;
  #told = false;

  constructor(verifier: Verifier, listener: Listener) {
    this.#verifier = verifier;
    this.#listener = listener;
  }

  start(): Promise<Baseline> {
    if (this.#running) return this.#running;
    this.#running = this.#verifier.baseline().then((result) => {
      this.result = result;
      if (result.obstacle) this.#listener({ kind: 'notice', text: result.obstacle });
      return result;
    });
    return early(this.#running);
  }

  async waitAtMost(ms: number): Promise<void> {
    if (!this.#running) return;
    await Promise.race([this.#running, sleep(ms, undefined, { ref: false })]);
  }

  /** After this the tree may change. */
  async settled(): Promise<void> {
    if (!this.#running) return;
    await this.#running;
    await this.#verifier.settled();
  }

  stop(): Promise<void> {
    this.#running = undefined;
    return this.#verifier.stop();
  }

  /** The result, the first time that there is one to tell. */
  takeNews(): Baseline | undefined {
    if (this.#told || !this.result) return undefined;
    this.#told = true;
    return this.result;
  }
}
