import type { EngineUse } from '../result.ts';
import type { Settings } from '../settings.ts';
import { count } from '../text.ts';

const MAX_REPORT_MS = 60_000;
const WARNING_TURNS = 2;

/** When all testing must be over, which leaves time to publish and report. */
export function testingDeadline(startedAt: number, { maxMinutes }: Settings): number {
  const total = maxMinutes * 60_000;
  return startedAt + total - Math.min(MAX_REPORT_MS, total / 20);
}

/** The limits on turns, cost and minutes, across every model of the chain. */
export class Budget {
  readonly engines: EngineUse[] = [];
  turns = 0;
  readonly #settings: Settings;
  readonly #startedAt: number;
  readonly #gateSeconds: () => number;
  #lastTurn = { costUsd: 0, ms: 0 };
  #costBefore = 0;

  constructor(settings: Settings, startedAt: number, gateSeconds: () => number) {
    this.#settings = settings;
    this.#startedAt = startedAt;
    this.#gateSeconds = gateSeconds;
  }

  /** When the model must stop, so that the gate still fits. */
  get deadline(): number {
    return testingDeadline(this.#startedAt, this.#settings) - this.#gateSeconds() * 1000;
  }

  countTurn(seconds: number): void {
    this.turns++;
    this.#lastTurn = { costUsd: this.#costUsd - this.#costBefore, ms: seconds * 1000 };
    this.#costBefore = this.#costUsd;
  }

  /** Why no further request may be made. */
  exhausted(): string | undefined {
    const { maxIterations, maxCost } = this.#settings;
    if (this.turns >= maxIterations)
      return `The limit of ${count(maxIterations, 'turn')} was reached (max-iterations).`;
    if (!this.canAfford()) return `The limit of $${maxCost} was reached (max-cost).`;
    return Date.now() >= this.deadline ? this.outOfTime() : undefined;
  }

  canAfford(): boolean {
    return this.#costUsd < this.#settings.maxCost;
  }

  outOfTime(): string {
    return `The limit of ${count(this.#settings.maxMinutes, 'minute')} was reached (max-minutes).`;
  }

  /** For the model, once about two turns are left. */
  warning(): string | undefined {
    const turnsLeft = Math.min(
      this.#settings.maxIterations - this.turns,
      Math.ceil((this.#settings.maxCost - this.#costUsd) / (this.#lastTurn.costUsd || Number.MIN_VALUE)),
      Math.floor((this.deadline - Date.now()) / (this.#lastTurn.ms * 1.5 + 1)),
    );
    if (turnsLeft > WARNING_TURNS) return undefined;
    return `A limit is near: about ${count(Math.max(1, turnsLeft), 'turn')} left. Complete what you can and call finish.`;
  }

  /** Set when the baseline shows that the gate cannot fit. It names the value that would do. */
  tooTight(): string | undefined {
    if (this.#gateSeconds() === 0 || Date.now() < this.deadline) return undefined;
    const testingMinutes = (Date.now() - this.#startedAt) / 60_000 + this.#gateSeconds() / 60;
    const needed = Math.ceil(testingMinutes * 1.25 + 2);
    return `The tests take too long to run again within max-minutes (${this.#settings.maxMinutes}): set it to ${needed} or more.`;
  }

  get #costUsd(): number {
    return this.engines.reduce((sum, use) => sum + use.costUsd, 0);
  }
}
