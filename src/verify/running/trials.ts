import type { TestCase } from '../runners/runner.ts';
import { execute, type Host, type Order } from './execute.ts';
import { failingCases, isFailing, namesOf, type Observation, type Run, stateIn, WHOLE_COMMAND } from './run.ts';

/** Past this, naming the tests would overflow a command line, and would save little. */
const MAX_SELECTION_CHARS = 20_000;
/** Of the time left, for a run that may hang: the rest is for the model's work and the gate. */
const UNTRIED_SHARE = 0.4;
const SLOWDOWN_ALLOWED = 5;
/** The old code has no new tests that could take longer. */
const GRACE_SECONDS = { oldCode: 5, newCode: 30, build: 600 };
/** The model's first edit waits for the baseline, so one test that takes this long ends it. */
const STALL_SECONDS = 120;

/** Does the work of a run on `tree` once no other run is under way. */
export type InTurn = (tree: string, work: () => Promise<Run>) => Promise<Run>;

/** Runs one command on any tree, and never makes the same run twice. */
export class Trials {
  readonly command: string;
  readonly #host: Host;
  readonly #isCheck: boolean;
  readonly #inTurn: InTurn;
  readonly #runs = new Map<string, Promise<Run>>();
  /** The longest that the whole command has taken to get through its tests. */
  #usualSeconds: number | undefined;
  #hasHung = false;

  constructor(host: Host, order: Pick<Order, 'command' | 'isCheck'>, inTurn: InTurn) {
    this.command = order.command;
    this.#isCheck = order.isCheck ?? false;
    this.#host = host;
    this.#inTurn = inTurn;
  }

  /** `attempt` tells apart runs that are meant to be repeated. Falls back on all tests if `only` does not reach one. */
  async run(tree: string, only?: readonly TestCase[], attempt = 'first'): Promise<Run> {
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
    return { first, second: await this.run(tree, isNarrow ? failing : undefined, 'second') };
  }

  /** A baseline that was given up on may only have been slow. If it ends this time, that run takes its place. */
  async oldRun(): Promise<Run> {
    const { oldTree } = this.#host;
    const first = await this.run(oldTree);
    if (first.state !== 'timed-out' || this.#usualSeconds === undefined) return first;
    const second = await this.run(oldTree, undefined, 'second');
    if (second.state === 'timed-out') return first;
    this.#runs.set(keyOf(oldTree, undefined, 'first'), Promise.resolve(second));
    this.#runs.delete(keyOf(oldTree, undefined, 'second'));
    return second;
  }

  #once(tree: string, only: readonly TestCase[] | undefined, attempt: string): Promise<Run> {
    const key = keyOf(tree, only, attempt);
    const run = this.#runs.get(key) ?? this.#inTurn(tree, () => this.#execute(tree, only));
    this.#runs.set(key, run);
    run.catch(() => this.#runs.delete(key));
    return run;
  }

  async #execute(tree: string, only: readonly TestCase[] | undefined): Promise<Run> {
    const host = this.#host;
    host.signal.throwIfAborted();
    const limitSeconds = (compiles: boolean): number => this.#limitSeconds(tree, compiles);
    const stallSeconds = tree === host.oldTree && this.#usualSeconds === undefined ? STALL_SECONDS : undefined;
    const order = { command: this.command, isCheck: this.#isCheck, only, limitSeconds, stallSeconds };
    const run = await host.workspace.withTree(tree, () => execute(host, order));
    this.#hasHung ||= run.state === 'timed-out';
    const gotThrough = run.state === 'passed' || (run.state === 'failed' && !run.failsOtherwise);
    if (gotThrough && !run.isPartial) this.#usualSeconds = Math.max(this.#usualSeconds ?? 0, run.seconds);
    return run;
  }

  /** So that an endless loop costs the model one attempt, not all of its time. */
  #limitSeconds(tree: string, compiles: boolean): number {
    const isOld = tree === this.#host.oldTree;
    const grace = GRACE_SECONDS[compiles ? 'build' : isOld ? 'oldCode' : 'newCode'];
    if (this.#usualSeconds !== undefined) return SLOWDOWN_ALLOWED * this.#usualSeconds + grace;
    const secondsLeft = (this.#host.deadline - Date.now()) / 1000;
    return isOld || this.#hasHung ? Math.max(0.001, UNTRIED_SHARE * secondsLeft) : Infinity;
  }
}

function keyOf(tree: string, only: readonly TestCase[] | undefined, attempt: string): string {
  return JSON.stringify([tree, attempt, only && namesOf(only)]);
}
