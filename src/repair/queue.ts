import { type Candidate, candidatesFor, type Findings } from './candidates.ts';
import type { Suspect } from './suspects.ts';
import { TEMPLATES } from './templates/all.ts';
import type { Template } from './templates/template.ts';

/** Long shots make most of the candidates, so they are generated only when the search gets down to them. */
const TIERS = [
  { ceiling: 1.5, templates: TEMPLATES.filter(({ prior }) => prior >= 0.2) },
  { ceiling: 0.3, templates: TEMPLATES.filter(({ prior }) => prior < 0.2 && prior > 0.05) },
  { ceiling: 0.08, templates: TEMPLATES.filter(({ prior }) => prior <= 0.05) },
];

/** Trials go on between these, however many statements are equally suspect. */
const MOST_OPENED_AT_ONCE = 25;

interface Unopened {
  suspect: Suspect;
  templates: Template[];
  /** About the best chance that one of its candidates can have. */
  ceiling: number;
}

interface Lane {
  suspect: Suspect;
  /** The likeliest last. */
  waiting: Candidate[];
}

/** Hands out candidates by their chance of being the fix for the time that a trial takes. */
export class Queue {
  /** How many times longer a trial takes when it imports the project afresh. */
  coldCost = 2;
  readonly #unopened: Unopened[];
  readonly #lanes: Lane[] = [];
  readonly #favoured = new Set<Suspect>();
  readonly #seen = new Set<string>();
  readonly #findings: Findings;

  constructor(suspects: Suspect[], findings: Findings) {
    this.#unopened = suspects
      .flatMap((suspect) =>
        TIERS.map(({ ceiling, templates }) => ({ suspect, templates, ceiling: ceiling * suspect.weight })),
      )
      .sort((a, b) => a.ceiling - b.ceiling);
    this.#findings = findings;
  }

  /** The next candidate, if any has at least this chance. */
  take(leastChance: number): Candidate | undefined {
    let best = this.#bestLane(leastChance);
    for (let opened = 0; !best || opened < MOST_OPENED_AT_ONCE; opened++) {
      const next = this.#unopened.at(-1);
      if (!next || next.ceiling <= Math.max(leastChance, best ? this.#urgency(best) : 0)) break;
      this.#unopened.pop();
      const candidates = candidatesFor(next.suspect, next.templates, this.#findings);
      this.#lanes.push({ suspect: next.suspect, waiting: candidates.filter(this.#isNew, this).reverse() });
      best = this.#bestLane(leastChance);
    }
    return best?.waiting.pop();
  }

  putBack(candidate: Candidate): void {
    this.#lanes.push({ suspect: candidate.suspect, waiting: [candidate] });
  }

  /** A statement where some edit mends a failing test is likelier to hold the fault. */
  favour(suspect: Suspect): void {
    this.#favoured.add(suspect);
  }

  #isNew({ edit, unit }: Candidate): boolean {
    const size = this.#seen.size;
    return this.#seen.add(`${edit.file} ${edit.start} ${edit.end} ${Boolean(unit)} ${edit.text}`).size > size;
  }

  #urgency({ suspect, waiting }: Lane): number {
    const next = waiting.at(-1);
    return next
      ? (chanceOf(next) * next.urgency * (this.#favoured.has(suspect) ? 3 : 1)) / (next.unit ? 1 : this.coldCost)
      : 0;
  }

  #bestLane(leastChance: number): Lane | undefined {
    let best: Lane | undefined;
    for (const lane of this.#lanes) {
      const next = lane.waiting.at(-1);
      if (next && chanceOf(next) * next.urgency >= leastChance && (!best || this.#urgency(lane) > this.#urgency(best)))
        best = lane;
    }
    return best;
  }
}

export function chanceOf(candidate: Candidate): number {
  return candidate.suspect.weight * candidate.prior;
}
