import { setTimeout as sleep } from 'node:timers/promises';
import type { Candidate } from './candidates.ts';
import type { Report } from './protocol.ts';
import { chanceOf, type Queue } from './queue.ts';
import type { Source } from './source.ts';
import type { Trials } from './trials.ts';
import type { Worker } from './worker.ts';

const BATCH_MS = 120;
const FORK_MS = 4;
const MOST_PATIENCE = 64;
/** After a first hit, only edits with at least this share of the best score are still worth a trial. */
const RIVAL_SHARE = 0.25;
const RIVAL_SHARE_IN_DOUBT = 0.03;
const LEAST_SUPPORT = 0.09;
const SHORTEST_LOOK_MS = 500;
const LONGEST_LOOK_MS = 6000;

export interface Hit {
  candidate: Candidate;
  score: number;
  /** The edit is too unusual for so few tests to vouch for. */
  isDoubtful: boolean;
}

/** Keeps every worker busy with trials until the best edit that passes the whole suite is known. */
export class Hunt {
  tried = 0;
  /** The edits that passed the tests which reach them, best first. */
  readonly hits: Hit[] = [];
  readonly #queue: Queue;
  readonly #trials: Trials;
  readonly #sourceOf: (file: number) => Source;
  readonly #startedAt = Date.now();
  readonly #trialMs = { warm: 20, cold: 40 };
  #lookUntil = Infinity;
  #busy = 0;

  constructor(queue: Queue, trials: Trials, sourceOf: (file: number) => Source) {
    this.#queue = queue;
    this.#trials = trials;
    this.#sourceOf = sourceOf;
  }

  async run(workers: [Worker, ...Worker[]]): Promise<Hit | undefined> {
    for (;;) {
      await Promise.all(workers.map((worker) => this.#work(worker)));
      if (this.hits.length === 0) return undefined;
      // The suite runs with no other beside it, since two may share files.
      for (let best = this.hits[0]; best; best = this.hits[0]) {
        if (await this.#trials.passesSuite(best.candidate, workers[0])) return best;
        this.hits.shift();
      }
      this.#lookUntil = Infinity;
    }
  }

  /** Whether the best edit is a long shot, and edits of quite another sort do as well: then the tests prove little. */
  isGuess({ candidate, isDoubtful }: Hit): boolean {
    return isDoubtful && this.hits.some((rival) => rival.candidate.action !== candidate.action);
  }

  async #work(worker: Worker): Promise<void> {
    while (Date.now() < this.#lookUntil) {
      const batch = this.#nextBatch();
      if (batch.length > 0) {
        this.#busy++;
        await this.#try(batch, worker).finally(() => this.#busy--);
      } else if (this.#busy === 0) return;
      // Another worker may yet put a candidate back.
      else await sleep(5);
    }
  }

  #nextBatch(): Candidate[] {
    const batch: Candidate[] = [];
    const leastChance = this.#leastChance();
    for (let ms = 0; ms < BATCH_MS; ) {
      const candidate = this.#queue.take(leastChance);
      if (!candidate) break;
      batch.push(candidate);
      ms += this.#trialMs[candidate.unit ? 'warm' : 'cold'] * candidate.patience;
    }
    return batch;
  }

  async #try(batch: Candidate[], worker: Worker): Promise<void> {
    const reports = await worker.runAll(batch.map((candidate) => this.#trials.quickJob(candidate)));
    for (const [index, candidate] of batch.entries()) {
      const report = reports[index];
      if (report) await this.#judge(candidate, report, worker);
    }
  }

  async #judge(candidate: Candidate, quick: Report, worker: Worker): Promise<void> {
    if (candidate.patience === 1) this.tried++;
    this.#time(candidate, quick);
    const mendsSomething = quick.steps[1]?.outcome === 'passed';
    if (mendsSomething) this.#queue.favour(candidate.suspect);
    if (chanceOf(candidate) < this.#leastChance()) return;
    const report = this.#trials.passed(quick) ? await this.#trials.vet(candidate, worker) : quick;
    if (this.#trials.passed(report)) this.#keep(candidate, report);
    else if (report.steps.at(-1)?.outcome === 'timeout' && candidate.patience < MOST_PATIENCE) {
      // Right code can be slower than wrong code that gave up early.
      const urgency = candidate.urgency * (mendsSomething ? 0.3 : 0.015);
      this.#queue.putBack({ ...candidate, urgency, patience: candidate.patience * 8 });
    }
  }

  #keep(candidate: Candidate, report: Report): void {
    const liveliness = this.#trials.liveliness(candidate, report, this.#sourceOf(candidate.edit.file));
    const isDoubtful = candidate.prior * liveliness * this.#trials.strength(candidate) < LEAST_SUPPORT;
    this.hits.push({ candidate, score: chanceOf(candidate) * liveliness, isDoubtful });
    this.hits.sort((a, b) => b.score - a.score);
    if (this.hits[0]?.candidate !== candidate) return;
    const lookMs = Math.max(SHORTEST_LOOK_MS, Date.now() - this.#startedAt) / Math.min(1, liveliness);
    this.#lookUntil = Date.now() + (isDoubtful ? LONGEST_LOOK_MS : Math.min(LONGEST_LOOK_MS, lookMs));
  }

  #leastChance(): number {
    const [best] = this.hits;
    return best ? best.score * (best.isDoubtful ? RIVAL_SHARE_IN_DOUBT : RIVAL_SHARE) : 0;
  }

  #time(candidate: Candidate, report: Report): void {
    const ms = FORK_MS + 1000 * report.steps.reduce((sum, step) => sum + (step.seconds ?? 0.05), 0);
    const mode = candidate.unit ? 'warm' : 'cold';
    this.#trialMs[mode] += (ms - this.#trialMs[mode]) / 8;
    this.#queue.coldCost = Math.max(1, this.#trialMs.cold / this.#trialMs.warm);
  }
}
