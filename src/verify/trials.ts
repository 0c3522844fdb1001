import { execute, type Host, type Order } from './execute.ts';
import { failingCases, isFailing, type Observation, type Run, stateIn, WHOLE_COMMAND } from './run.ts';
import type { TestCase } from './runners/runner.ts';

/** Past this, naming the tests would overflow a command line, and would save little. */
const MAX_SELECTION_CHARS = 20_000;
/** A first run leaves time for the model's work and for the gate. */
const FIRST_RUN_SHARE = 0.4;
const SLOWDOWN_ALLOWED = 5;
const GRACE_SECONDS = { interpreted: 30, compiled: 600 };

/** Runs one command on any tree, and never makes the same run twice. */
export class Trials {
  readonly command: string;
  readonly #host: Host;
  readonly #isCheck: boolean;
  readonly #inTurn: (work: () => Promise<Run>) => Promise<Run>;
  readonly #runs = new Map<string, Promise<Run>>();
  /** The longest that the whole command has taken to get through its tests. */
  #usualSeconds: number | undefined;

  constructor(
    host: Host,
    order: Pick<Order, 'command' | 'isCheck'>,
    inTurn: (work: () => Promise<Run>) => Promise<Run>,
  ) {
    this.command = order.command;
    this.#isCheck = order.isCheck ?? false;
    this.#host = host;
    this.#inTurn = inTurn;
  }

  /** `attempt` tells apart runs that are meant to be repeated. Falls back on all tests if `only` does not reach one. */
  async run(tree: string, only?: readonly TestCase[], attempt = 1): Promise<Run> {
    const titles = new Set(only?.map(({ title }) => title));
    if (!only?.length || [...titles].join().length > MAX_SELECTION_CHARS) return this.#once(tree, undefined, attempt);
    const run = await this.#once(tree, only, attempt);
    const wasMissed = ({ name, state, isGroup }: TestCase): boolean =>
      !isGroup && state !== 'skipped' && ['absent', 'skipped'].includes(stateIn(run, name));
    const hasEnded = run.state !== 'timed-out' && run.state !== 'ended-early';
    return run.isPartial && hasEnded && only.some(wasMissed) ? this.#once(tree, undefined, attempt) : run;
  }

  /** Runs once more what failed in `first`: the named tests alone, where nothing else fails. */
  async repeat(tree: string, first: Run, failing: readonly TestCase[] = failingCases(first)): Promise<Observation> {
    const failsWhole = isFailing(stateIn(first, WHOLE_COMMAND));
    if (first.ranOutOfTime || (failing.length === 0 && !failsWhole)) return { first };
    const isNarrow = failing.length > 0 && (!failsWhole || first.isPartial);
    return { first, second: await this.run(tree, isNarrow ? failing : undefined, 2) };
  }

  #once(tree: string, only: readonly TestCase[] | undefined, attempt: number): Promise<Run> {
    const key = JSON.stringify([tree, attempt, only?.map(({ name }) => name)]);
    const run = this.#runs.get(key) ?? this.#inTurn(() => this.#execute(tree, only));
    this.#runs.set(key, run);
    run.catch(() => this.#runs.delete(key));
    return run;
  }

  async #execute(tree: string, only: readonly TestCase[] | undefined): Promise<Run> {
    const host = this.#host;
    host.signal.throwIfAborted();
    const limitSeconds = (compiles: boolean): number => this.#limitSeconds(compiles);
    const order = { command: this.command, isCheck: this.#isCheck, only, limitSeconds };
    const run = await host.workspace.withTree(tree, () => execute(host, order));
    const gotThrough = run.state === 'passed' || (run.state === 'failed' && !run.failsOtherwise);
    if (gotThrough && !run.isPartial) this.#usualSeconds = Math.max(this.#usualSeconds ?? 0, run.seconds);
    return run;
  }

  /** So that an endless loop costs the model one attempt, not all of its time. */
  #limitSeconds(compiles: boolean): number {
    if (this.#usualSeconds !== undefined) {
      return SLOWDOWN_ALLOWED * this.#usualSeconds + GRACE_SECONDS[compiles ? 'compiled' : 'interpreted'];
    }
    const secondsLeft = (this.#host.deadline - Date.now()) / 1000;
    return this.#runs.size > 1 ? secondsLeft + 1 : Math.max(0.001, FIRST_RUN_SHARE * secondsLeft);
  }
}
