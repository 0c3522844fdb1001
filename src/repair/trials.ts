import type { Candidate, Kinds } from './candidates.ts';
import { PROFILE_LIMITS, type Profile } from './profile.ts';
import { isFailure, type Job, LINES_PER_FILE, type Report, type Step } from './protocol.ts';
import type { Source } from './source.ts';
import type { Worker } from './worker.ts';

const MOST_TARGETS = 3;
const MOST_SENTRIES = 6;
const MOST_COVERING = 300;
const SHORTEST_LIMIT = 0.03;
const LATER_LIMIT = 0.15;
const PATIENT_LIMIT = 5;

/** The three stages that a candidate goes through, each slower and surer than the last. */
export class Trials {
  readonly #profile: Profile;
  readonly #byName: Map<string, Step>;
  /** A failing test may end early, so the passing ones tell more of how long a mended one takes. */
  readonly #usualSeconds: number;
  /** The quickest failing tests. Empty when only the whole suite shows the fault. */
  #targets: Step[];
  /** Tests that have caught a wrong edit, the latest first. */
  #sentries: Step[] = [];
  /** Tests that pass only in the company of others. */
  readonly #dependent = new Set<Step>();

  constructor(profile: Profile) {
    const failing = profile.failing.filter((step) => step !== profile.loading);
    const effort = (step: Step): number => (step.reached?.length ? (step.seconds ?? 0) : Infinity);
    const durations = profile.tests
      .filter((test) => test.outcome === 'passed')
      .map(secondsOf)
      .sort((a, b) => a - b);
    this.#usualSeconds = durations[Math.floor(durations.length * 0.75)] ?? 0;
    this.#profile = profile;
    this.#byName = new Map(profile.tests.map((test) => [test.name, test]));
    this.#targets = failing.toSorted((a, b) => effort(a) - effort(b)).slice(0, MOST_TARGETS);
  }

  /** Runs the targets unedited, to see their variables and that they fail on their own. */
  async observe(worker: Worker): Promise<Kinds> {
    if (this.#targets.length === 0) return {};
    const tests = this.#limits(this.#targets, 2);
    const { steps } = await worker.run({ purpose: 'observe', warm: true, ...PROFILE_LIMITS, tests });
    this.#targets = this.#targets.filter(({ name }) => steps.some((step) => step.name === name && isFailure(step)));
    return steps.findLast((step) => step.kinds)?.kinds ?? {};
  }

  /** The first stage: a few failing tests, then those that caught other edits. */
  quickJob(candidate: Candidate): Job {
    const job = this.#job(candidate, 'try');
    if (this.#targets.length === 0) return job;
    return { ...job, tests: this.#limits([...this.#targets, ...this.#sentries], candidate.patience) };
  }

  /** The second stage: every failing test, and those that reach the statement. */
  async vet(candidate: Candidate, worker: Worker): Promise<Report> {
    const job = this.#job(candidate, 'vet');
    if (!job.warm || this.#targets.length === 0) return worker.run(job);
    const covering = candidate.suspect.statement.steps.filter((step) => step.outcome === 'passed');
    const stride = Math.ceil(covering.length / MOST_COVERING);
    const wanted = new Set([...this.#profile.failing, ...covering.filter((_, index) => index % stride === 0)]);
    const tests = this.#profile.tests.filter((test) => wanted.has(test) && !this.#dependent.has(test));
    const report = await worker.run({ ...job, tests: this.#limits(tests, 3 * candidate.patience) });
    return (await this.#learnFrom(report, worker)) ? this.vet(candidate, worker) : report;
  }

  /** The last stage: the whole suite, on a fresh import, in its own order. */
  async passesSuite(candidate: Candidate, worker: Worker): Promise<boolean> {
    const limits = { testSeconds: 4 * PATIENT_LIMIT, loadSeconds: 4 * PATIENT_LIMIT };
    const hasSlowTests = this.#profile.tests.some((test) => test.outcome === 'timeout');
    const report = await worker.run({
      ...this.#job(candidate, 'try'),
      warm: false,
      unit: undefined,
      ...(hasSlowTests && limits),
    });
    await this.#learnFrom(report, worker);
    return this.passed(report) && report.steps.length > this.#profile.tests.length;
  }

  /** An edit that gets a test skipped has mended nothing. */
  passed(report: Report): boolean {
    const isDodged = (step: Step): boolean =>
      step.outcome === 'skipped' && (this.#byName.get(step.name)?.outcome ?? 'skipped') !== 'skipped';
    return report.complete && !report.steps.some((step) => isFailure(step) || isDodged(step));
  }

  /** How much passing says for an edit at this statement. One failing test is easily met by chance. */
  strength({ suspect }: Candidate): number {
    const { failing, loading } = this.#profile;
    return failing.includes(loading)
      ? Infinity
      : failing.length ** 2 * Math.sqrt(Math.min(25, suspect.statement.steps.length));
  }

  /** Below 1 for an edit that leaves code which no test reaches any more, and above for one that revives some. */
  liveliness({ edit, unit }: Candidate, report: Report, source: Source): number {
    const ran = new Set(report.steps.map((step) => step.name));
    const reached = new Set(report.steps.flatMap((step) => step.reached ?? []));
    const [first, last] = [source.lineAt(edit.start), source.lineAt(edit.end)];
    const growth = edit.text.split('\n').length - 1 - (last - first);
    let factor = 1;
    for (const { file, line, steps } of this.#profile.statements.values()) {
      const isOutside = unit && (line <= unit.firstLine || line > unit.lastLine);
      if (file !== edit.file || isOutside || (line >= first && line <= last)) continue;
      const isReached = reached.has(file * LINES_PER_FILE + line + (line > last ? growth : 0));
      if (isReached && steps.length === 0) factor *= 2;
      if (!isReached && steps.length > 0 && steps.every((step) => step.name && ran.has(step.name))) factor *= 0.2;
    }
    return Math.min(4, Math.max(0.04, factor));
  }

  #job({ edit, unit, patience }: Candidate, purpose: Job['purpose']): Job {
    const { loading, tests } = this.#profile;
    const isWarm = unit !== undefined && tests.length > 0;
    const loadSeconds = isFailure(loading) ? 0.3 + secondsOf(loading) * 3 : 1 + secondsOf(loading) * 3;
    const limits = { testSeconds: PROFILE_LIMITS.testSeconds * patience * 2, loadSeconds: loadSeconds * patience };
    return { purpose, edit, ...limits, ...(isWarm && { warm: true, unit }) };
  }

  /** Most edits end at the first test, so its limit is the tightest. */
  #limits(tests: Step[], patience: number): [string, number][] {
    return tests.map((test, index) => {
      const floor = Math.max(index === 0 ? SHORTEST_LIMIT : LATER_LIMIT, 2 * this.#usualSeconds);
      return [test.name, (floor + 2 * secondsOf(test)) * patience];
    });
  }

  /** Makes a sentry of the test that stopped a run. True if that test turns out to be at fault, not the edit. */
  async #learnFrom(report: Report, worker: Worker): Promise<boolean> {
    const test = this.#byName.get(report.steps.find(isFailure)?.name ?? '');
    // Another worker may have found that out while this run was under way.
    if (test && this.#dependent.has(test)) return true;
    if (!test || [...this.#targets, ...this.#sentries].includes(test)) return false;
    if (test.outcome === 'passed') {
      const alone = await worker.run({
        purpose: 'try',
        warm: true,
        ...PROFILE_LIMITS,
        tests: [[test.name, PATIENT_LIMIT]],
      });
      if (!this.passed(alone)) return Boolean(this.#dependent.add(test));
    }
    if (test.outcome !== 'timeout') this.#sentries = [test, ...this.#sentries].slice(0, MOST_SENTRIES);
    return false;
  }
}

/** How long a step that ran out of time should take is unknown. */
function secondsOf(step: Step): number {
  return step.outcome === 'timeout' ? 0 : (step.seconds ?? 0);
}
