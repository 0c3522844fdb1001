// Runs the commands one at a time, on the old tree and on each new one.
import { early } from '../errors.ts';
import { loadDiff } from '../load-diff.ts';
import type { Evidence } from '../result.ts';
import { baselineOf, gateSecondsAfter, noticesOf, type Runs } from './baseline.ts';
import { TestChanges } from './changes/test-changes.ts';
import { loadXmlParser } from './runners/junit.ts';
import type { Host } from './running/execute.ts';
import type { Run } from './running/run.ts';
import { type InTurn, Trials } from './running/trials.ts';
import { evidenceOf } from './verdict/evidence.ts';
import type { Hearing } from './verdict/judgement.ts';
import type { Baseline, GateOptions, Verifier, VerifierSpec } from './verifier.ts';

/** Loads the libraries that only some runs need. */
export async function preloadVerifier(): Promise<void> {
  await Promise.all([loadXmlParser(), loadDiff()]);
}

export function createVerifier(spec: VerifierSpec): Verifier {
  return new Gate(spec);
}

class Gate implements Verifier {
  readonly #spec: VerifierSpec;
  readonly #stopper = new AbortController();
  readonly #tests: Trials | undefined;
  readonly #check: Trials | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #baseline: Promise<Baseline> | undefined;
  #reruns: Promise<unknown> | undefined;
  #gateSeconds = 0;
  /** Set from when a gate's first runs are over. */
  #further: { newTree: string; changes?: TestChanges } | undefined;

  constructor(spec: VerifierSpec) {
    const { sandbox, testCommand, settings } = spec;
    this.#spec = spec;
    const host: Host = { ...spec, signal: AbortSignal.any([spec.signal, this.#stopper.signal]) };
    const inTurn =
      (subject: string): InTurn =>
      (tree, work) => {
        const run = this.#queue.then(() => this.#announce(subject, tree)).then(work);
        this.#queue = run.catch(() => {});
        return run;
      };
    const trialsOf = (command: string | undefined, isCheck: boolean): Trials | undefined =>
      command && !sandbox.unavailable
        ? new Trials(host, { command, isCheck }, inTurn(isCheck ? 'the check' : 'tests'))
        : undefined;
    this.#tests = trialsOf(testCommand, false);
    this.#check = trialsOf(settings.checkCommand, true);
  }

  baseline(): Promise<Baseline> {
    this.#baseline ??= this.#runBaseline();
    return this.#baseline;
  }

  async settled(): Promise<void> {
    await this.#baseline;
    await this.#reruns;
  }

  async gate(tree: string, options: GateOptions = {}): Promise<Evidence> {
    const { workspace, oldTree, listener } = this.#spec;
    await this.settled();
    this.#further = undefined;
    if (this.#tests ?? this.#check) listener({ kind: 'step', text: 'Testing the change' });
    // The new tree goes first where no baseline has begun: its time shows when the old code hangs.
    const after = await this.#runBoth(tree);
    await this.baseline();
    await this.settled();
    this.#further = { newTree: tree };
    const before = { tests: await this.#tests?.oldRun(), check: await this.#check?.oldRun() };
    const changes = await TestChanges.between(this.#spec, tree, [before.tests, after.tests]);
    this.#further = { newTree: tree, changes };
    const common = { changes, oldTree, newTree: tree, directory: workspace.directory };
    const hearing = (trials?: Trials, old?: Run, current?: Run): Hearing | undefined =>
      trials &&
      old &&
      current && { ...common, trials, before: old, after: current, moves: changes.moves(old, current) };
    const tests = hearing(this.#tests, before.tests, after.tests);
    const check = hearing(this.#check, before.check, after.check);
    return evidenceOf({ changes, tests, check }, this.#spec, options);
  }

  gateSeconds(): number {
    return this.#gateSeconds;
  }

  async stop(): Promise<void> {
    this.#stopper.abort();
    await this.#queue;
  }

  #announce(subject: string, tree: string): void {
    if (!this.#further) return;
    const { newTree, changes } = this.#further;
    const pairing = tree === this.#spec.oldTree ? undefined : changes?.pairings.get(tree);
    const swapped = `${pairing ?? `${subject} again on the old code`}; files are swapped meanwhile`;
    const text = `Running ${tree === newTree ? `${subject} again with the change` : swapped}`;
    this.#spec.listener({ kind: 'step', text });
  }

  async #runBoth(tree: string): Promise<Runs> {
    const [tests, check] = await Promise.all([this.#tests?.run(tree), this.#check?.run(tree)]);
    return { tests, check };
  }

  async #runBaseline(): Promise<Baseline> {
    const { oldTree, listener } = this.#spec;
    const announced = this.#tests ?? this.#check;
    if (announced) listener({ kind: 'step', text: `Running ${announced.command} without any change` });
    const runs = await this.#runBoth(oldTree);
    for (const text of noticesOf(runs)) listener({ kind: 'notice', text });
    this.#gateSeconds = gateSecondsAfter(runs);
    // A run that hung is repeated only if a gate has to know, and by then its usual length is known.
    const rerun = (trials?: Trials, run?: Run): unknown =>
      run && run.state !== 'timed-out' && trials?.repeat(oldTree, run);
    this.#reruns = early(Promise.all([rerun(this.#tests, runs.tests), rerun(this.#check, runs.check)]));
    return baselineOf(runs, this.#spec);
  }
}
