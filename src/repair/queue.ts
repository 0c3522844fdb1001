import type { Candidate } from './candidates.ts';
import type { Suspect } from './suspects.ts';

/** About the highest prior that a statement's best candidate has. */
const HIGHEST_PRIOR = 3;

interface Lane {
  suspect: Suspect;
  /** The likeliest last. */
  waiting: Candidate[];
}

/** Hands out candidates by their chance of being the fix for the time that a trial takes. */
export class Queue {
  /** How many times longer a trial takes when it imports the project afresh. */
  coldCost = 4;
  readonly #unopened: Suspect[];
  readonly #lanes: Lane[] = [];
  readonly #favoured = new Set<Suspect>();
  readonly #seen = new Set<string>();
  readonly #generate: (suspect: Suspect) => Candidate[];

  /** `suspects` come likeliest first. */
  constructor(suspects: Suspect[], generate: (suspect: Suspect) => Candidate[]) {
    this.#unopened = suspects.toReversed();
    this.#generate = generate;
  }

  /** The next candidate, if any has at least this chance. */
  take(leastChance: number): Candidate | undefined {
    let best = this.#bestLane(leastChance);
    for (let next = this.#unopened.at(-1); next; next = this.#unopened.at(-1)) {
      if (next.weight * HIGHEST_PRIOR <= Math.max(leastChance, best ? this.#urgency(best) : 0)) break;
      this.#unopened.pop();
      this.#lanes.push({ suspect: next, waiting: this.#generate(next).filter(this.#isNew, this).reverse() });
      best = this.#bestLane(leastChance);
    }
    return best?.waiting.pop();
  }

  putBack(candidate: Candidate): void {
    const waiting = this.#lanes.find((lane) => lane.suspect === candidate.suspect)?.waiting;
    waiting?.splice(waiting.findLastIndex((each) => each.prior < candidate.prior) + 1, 0, candidate);
  }

  /** A statement where some edit mends a failing test is likelier to hold the fault. */
  favour(suspect: Suspect): void {
    this.#favoured.add(suspect);
  }

  costOf(candidate: Candidate): number {
    return candidate.unit ? 1 : this.coldCost;
  }

  #isNew({ edit, unit }: Candidate): boolean {
    const size = this.#seen.size;
    return this.#seen.add(`${edit.file} ${edit.start} ${edit.end} ${Boolean(unit)} ${edit.text}`).size > size;
  }

  #urgency({ suspect, waiting }: Lane): number {
    const next = waiting.at(-1);
    return next ? (chanceOf(next) * (this.#favoured.has(suspect) ? 3 : 1)) / this.costOf(next) : 0;
  }

  #bestLane(leastChance: number): Lane | undefined {
    let best: Lane | undefined;
    for (const lane of this.#lanes) {
      const next = lane.waiting.at(-1);
      if (next && chanceOf(next) >= leastChance && (!best || this.#urgency(lane) > this.#urgency(best))) best = lane;
    }
    return best;
  }
}

export function chanceOf(candidate: Candidate): number {
  return candidate.suspect.weight * candidate.prior;
}
