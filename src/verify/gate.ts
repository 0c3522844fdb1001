import type { Caution, CommandEvidence, Evidence, Verdict } from '../result.ts';
import { paragraphs, shortened } from '../text.ts';
import { loadDiff } from './changes/inline-tests.ts';
import { type Moves, movesBetween } from './changes/moves.ts';
import { TestChanges } from './changes/test-changes.ts';
import { loadXmlParser } from './runners/junit.ts';
import type { Host } from './running/execute.ts';
import { describeCases, describeLog, describeOutcome } from './running/failures.ts';
import { lackIn, obstacleIn } from './running/missing.ts';
import { failingCases, namesOf, type Run, summaryOf } from './running/run.ts';
import { type InTurn, Trials } from './running/trials.ts';
import { judgeCheck } from './verdict/judge-check.ts';
import { judgeTests } from './verdict/judge-tests.ts';
import type { Hearing, Judgement } from './verdict/judgement.ts';
import type { Baseline, GateOptions, Verifier, VerifierSpec } from './verifier.ts';

/** The first that either command gives is the verdict. */
const VERDICT_ORDER: readonly Verdict[] = ['failed', 'untested', 'confirmed', 'passed'];
const MAX_CONFIGURATION_DIFF_CHARS = 2000;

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
  /** Why no code can run. */
  readonly #barred: string | undefined;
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
    this.#barred = sandbox.unavailable;
    const host: Host = { ...spec, signal: AbortSignal.any([spec.signal, this.#stopper.signal]) };
    const inTurn =
      (subject: string): InTurn =>
      (tree, work) => {
        const run = this.#queue.then(() => this.#announce(subject, tree)).then(work);
        this.#queue = run.catch(() => {});
        return run;
      };
    const trialsOf = (command: string | undefined, isCheck: boolean): Trials | undefined =>
      command && !this.#barred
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
    const { workspace, settings, testCommand, oldTree, listener } = this.#spec;
    await this.settled();
    this.#further = undefined;
    if (this.#tests ?? this.#check) listener({ kind: 'step', text: 'Testing the change' });
    // The new tree goes first where no baseline has begun: its time shows when the old code hangs.
    const after = await this.#runBoth(tree);
    await this.baseline();
    await this.settled();
    this.#further = { newTree: tree };
    const before = { tests: await this.#tests?.oldRun(), check: await this.#check?.oldRun() };
    const commands = [testCommand, settings.checkCommand].filter((command) => command !== undefined);
    const runs = [before.tests, after.tests].filter((run) => run !== undefined);
    const changes = await TestChanges.between(workspace, [oldTree, tree], commands, runs);
    this.#further = { newTree: tree, changes };
    const common = { changes, oldTree, newTree: tree, directory: workspace.directory };
    const movesOf = (old: Run, current: Run): Moves =>
      changes.paths.length > 0 ? movesBetween(old, current) : new Map();
    const hearing = (trials?: Trials, old?: Run, current?: Run): Hearing | undefined =>
      trials && old && current && { ...common, trials, before: old, after: current, moves: movesOf(old, current) };
    const tests = hearing(this.#tests, before.tests, after.tests);
    const check = hearing(this.#check, before.check, after.check);

    const ofTests = tests ? await judgeTests(tests, options) : this.#withoutTests();
    const judgements = check ? [ofTests, await judgeCheck(check)] : [ofTests];
    const rank = ({ verdict }: Judgement): number => VERDICT_ORDER.indexOf(verdict);
    const worst = judgements.reduce((first, other) => (rank(other) < rank(first) ? other : first));
    const { verdict } = worst;
    const telling = verdict === 'failed' ? judgements.filter((each) => each.verdict === verdict) : [worst];
    const reason = telling.map((each) => each.reason).join(' ');
    const { rows = [], fixed = [], broken = [], stillFailing = [] } = ofTests;
    const configuration = commands.length > 0 ? await configurationCautions(changes) : [];
    return {
      ...{ verdict, reason, rows, fixed, broken, stillFailing },
      declaredNoTests: settings.testCommand === 'none' && !(this.#barred && settings.checkCommand),
      ...(tests && { tests: commandEvidence(tests) }),
      ...(check && { check: commandEvidence(check) }),
      failures: paragraphs(...judgements.flatMap(({ failures }) => failures ?? [])),
      cautions: [...judgements.flatMap(({ cautions }) => cautions ?? []), ...configuration],
    };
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

  async #runBoth(tree: string): Promise<{ tests: Run | undefined; check: Run | undefined }> {
    const [tests, check] = await Promise.all([this.#tests?.run(tree), this.#check?.run(tree)]);
    return { tests, check };
  }

  async #runBaseline(): Promise<Baseline> {
    const { workspace, settings, oldTree, listener } = this.#spec;
    const announced = this.#tests ?? this.#check;
    if (announced) listener({ kind: 'step', text: `Running ${announced.command} without any change` });
    const { tests, check } = await this.#runBoth(oldTree);
    for (const text of noticesOf(tests, check)) listener({ kind: 'notice', text });
    // Where tests can be picked, the further runs are short; otherwise each is the whole suite.
    this.#gateSeconds = (tests?.seconds ?? 0) * (tests?.counts ? 1.25 : 2) + (check?.seconds ?? 0);
    // A run that hung is repeated only if a gate has to know, and by then its usual length is known.
    const rerun = (trials?: Trials, run?: Run): unknown =>
      run && run.state !== 'timed-out' && trials?.repeat(oldTree, run);
    this.#reruns = Promise.all([rerun(this.#tests, tests), rerun(this.#check, check)]);
    // A fault surfaces in `settled`.
    this.#reruns.catch(() => {});

    const describe = (trials?: Trials, run?: Run): string[] =>
      trials && run ? describeRun(trials.command, run, workspace.directory) : [];
    const ofTests = tests ? describe(this.#tests, tests) : [this.#withoutTests().reason];
    const obstacle = [tests, check].map((run) => run && obstacleIn(run, settings)).find(Boolean);
    return {
      ...(tests && { tests: summaryOf(tests) }),
      ...(check && { check: summaryOf(check) }),
      failing: tests ? namesOf(failingCases(tests)) : [],
      description: paragraphs(...ofTests, ...describe(this.#check, check)),
      ...(obstacle && { obstacle }),
    };
  }

  #withoutTests(): Judgement {
    const isDeclared = this.#spec.settings.testCommand === 'none';
    const why = isDeclared
      ? 'No test ran, because test-command is none.'
      : 'No tests were found: set test-command to run them.';
    return { verdict: 'untested', reason: this.#barred ? `No test ran. ${this.#barred}` : why };
  }
}

/** What a person should hear of the baseline before paying for the rest of the run. */
function noticesOf(tests: Run | undefined, check: Run | undefined): string[] {
  const [testsLack, checkLacks] = [tests && lackIn(tests, 'test-command'), check && lackIn(check, 'check-command')];
  const notices = testsLack ? [`The tests cannot start: ${testsLack}.`] : [];
  if (checkLacks) notices.push(`The check cannot start: ${checkLacks}.`);
  else if (check && check.state !== 'passed') {
    notices.push('The check already fails without any change, so a change has to mend that too.');
  }
  return notices;
}

function describeRun(command: string, run: Run, directory: string): string[] {
  const failing = failingCases(run);
  const needsLog = run.state !== 'passed' && (failing.length === 0 || run.failsOtherwise);
  return [
    describeOutcome(command, run),
    ...describeCases(failing, directory),
    needsLog ? describeLog(run, directory) : '',
  ];
}

function commandEvidence({ trials, before, after }: Hearing): CommandEvidence {
  return { command: trials.command, before: summaryOf(before), after: summaryOf(after) };
}

function configurationCautions(changes: TestChanges): Promise<Caution[]> {
  return Promise.all(
    changes.configuration.map(async ({ file, what }): Promise<Caution> => {
      const diff = shortened(await changes.diff([file.path]), MAX_CONFIGURATION_DIFF_CHARS);
      return { kind: 'test-configuration', text: `Test or check configuration changed: ${what}.`, diff };
    }),
  );
}
