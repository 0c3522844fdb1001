// What the test command says about a change.
import type { Caution, TestRow, Verdict } from '../result.ts';
import { count, grouped, listed } from '../text.ts';
import { type Attribution, attribute } from './attribution.ts';
import { describeCases, describeLog, describeOutcome, RUN_PHRASES } from './failures.ts';
import {
  failingCases,
  failsTwice,
  isFailing,
  type Observation,
  type Run,
  ranTests,
  stateIn,
  stateSeen,
  WHOLE_COMMAND,
} from './run.ts';
import type { TestCase } from './runners/runner.ts';
import { testMeant } from './set-aside.ts';
import type { Trials } from './trials.ts';
import type { GateOptions } from './verifier.ts';
import { type Comparison, lostTests, testsNow, weakenedCautions } from './weakened.ts';

export interface Judgement {
  verdict: Verdict;
  reason: string;
  /** Paragraphs for the model. */
  failures?: string[];
  rows?: TestRow[];
  fixed?: string[];
  broken?: string[];
  stillFailing?: string[];
  cautions?: Caution[];
}

export interface Hearing extends Comparison {
  trials: Trials;
  oldTree: string;
  newTree: string;
  directory: string;
}

const namesOf = (tests: readonly { name: string }[]): string[] => tests.map(({ name }) => name);
const fail = (amount: number): string => `${count(amount, 'test')} ${amount === 1 ? 'fails' : 'fail'}`;

export async function judgeTests(hearing: Hearing, options: GateOptions): Promise<Judgement> {
  const { trials, before, after, oldTree } = hearing;
  const unfinished = judgeUnfinished(hearing);
  if (unfinished) return unfinished;

  const baseline = await trials.repeat(oldTree, before);
  const gate = await repeatNewFailures(hearing, baseline);
  const flaky = [...namesOf(failingCases(after)), WHOLE_COMMAND].filter((name) => stateSeen(gate, name) === 'flaky');
  const failing = failingCases(after).filter(({ name }) => stateSeen(gate, name) !== 'flaky');
  const old = failing.filter(({ name }) => isFailing(before.cases.get(name)?.state ?? 'absent'));
  const { chosen, refusals } = choose(options.setAside ?? [], old, after);
  const lost = await lostTests(hearing);
  const failsWhole = isFailing(stateSeen(gate, WHOLE_COMMAND));
  const excusable = options.cutShort ? old.length : chosen.size;
  const mayPass = !failsWhole && lost.length === 0 && excusable === failing.length;
  const attribution = mayPass ? await attribute(trials, baseline, hearing) : undefined;
  const setAside = options.cutShort && attribution?.confirming.length ? new Set(old) : chosen;
  const blocking = failing.filter((test) => !setAside.has(test));

  const findings = { baseline, gate, failing, lost, attribution };
  const cautions = [
    ...(await weakened(hearing, findings)),
    ...setAsideCaution([...setAside], after),
    ...flakyCaution(flaky.map((name) => name || trials.command)),
  ];
  const judgement = { ...listsOf(hearing, findings), cautions };
  if (attribution && blocking.length === 0) return { ...judgement, ...success(hearing, attribution, setAside.size) };
  const isOld = new Set(old);
  const [oldOnes, newOnes] = [true, false].map((wanted) => blocking.filter((test) => isOld.has(test) === wanted));
  return { ...judgement, ...failure(hearing, { newOnes, oldOnes, lost, failsWhole, refusals, gate }) };
}

/** For a gate whose tests did not run, or not to the end. */
function judgeUnfinished({ trials, before, after, directory }: Hearing): Judgement | undefined {
  const hasLostResults = before.counts && ranTests(before) && !after.counts && after.state === 'passed';
  if ((after.state === 'passed' || after.state === 'failed') && !hasLostResults) return undefined;
  const phrase = RUN_PHRASES[hasLostResults ? 'no-tests' : after.state];
  const cannotRun = after.state === 'no-tests' || after.state === 'missing-dependency';
  const endsAsBefore = after.state === 'ended-early' && before.state === after.state && !ranTests(after);
  if (!ranTests(before) && (cannotRun || endsAsBefore)) {
    return { verdict: 'untested', reason: `No test ran with or without the change: the test command ${phrase}.` };
  }
  const lead = ranTests(before) ? 'The tests ran before the change, but with it' : 'With the change,';
  const reason = after.ranOutOfTime
    ? 'The tests did not end within max-minutes: raise it, or narrow test-command.'
    : `${lead} the test command ${phrase}.`;
  const failing = failingCases(after);
  const output =
    failing.length > 0 && after.state !== 'ended-early'
      ? describeCases(failing, directory)
      : [describeLog(after, directory)];
  const rows = [...before.cases.values()]
    .filter(({ name, state }) => state === 'passed' && isFailing(stateIn(after, name)))
    .map(({ name }): TestRow => ({ name, without: 'passed', with: stateIn(after, name) }));
  const failures = [`\`${trials.command}\` ${phrase}.`, ...output];
  return { verdict: 'failed', reason, failures, rows, broken: namesOf(rows) };
}

/** A failure that the old code did not show twice gets a second chance, alone. */
async function repeatNewFailures({ trials, after, newTree }: Hearing, baseline: Observation): Promise<Observation> {
  const doubtful = failingCases(after).filter(({ name }) => !failsTwice(baseline, name));
  if (doubtful.length === 0 && failsTwice(baseline, WHOLE_COMMAND)) return { first: after };
  const gate = await trials.repeat(newTree, after, doubtful);
  const recovered = doubtful.filter(
    ({ name }) => stateSeen(gate, name) === 'flaky' && stateSeen(baseline, name) !== 'flaky',
  );
  // Passing alone is also what a test does when the change leaks state into it from another.
  if (recovered.length === 0 || !gate.second?.isPartial) return gate;
  const second = await trials.run(newTree, undefined, 2);
  return second.ranOutOfTime ? gate : { first: after, second };
}

function choose(
  typed: readonly string[],
  old: readonly TestCase[],
  after: Run,
): { chosen: Set<TestCase>; refusals: string[] } {
  const [eligible, chosen, refusals] = [new Set(old), new Set<TestCase>(), [] as string[]];
  for (const name of typed) {
    const test = testMeant(name, after);
    if (test && eligible.has(test)) chosen.add(test);
    else if (!test) refusals.push(`"${name}" (names no single failing test)`);
    else if (isFailing(test.state)) refusals.push(`"${name}" (did not fail before the change)`);
  }
  return { chosen, refusals };
}

interface Findings {
  baseline: Observation;
  gate: Observation;
  failing: readonly TestCase[];
  lost: readonly TestCase[];
  attribution: Attribution | undefined;
}

async function weakened(hearing: Hearing, { lost, attribution }: Findings): Promise<Caution[]> {
  const { after, trials, changes } = hearing;
  const eased = (attribution?.eased ?? []).map((name) => after.cases.get(name) ?? { name: trials.command });
  const cautions = await weakenedCautions(hearing, eased, new Set([...namesOf(lost), ...(attribution?.moved ?? [])]));
  if (!attribution?.isIncomplete) return cautions;
  const text = `Time ran out before the old and new versions of ${listed(changes.paths)} could be compared.`;
  return [...cautions, { kind: 'tests-weakened', text }];
}

function setAsideCaution(tests: readonly TestCase[], after: Run): Caution[] {
  if (tests.length === 0) return [];
  const hidden = after.mayHideSteps ? ' Any later steps of the test script did not run.' : '';
  const text = `Set aside, as failing both with and without the change: ${listed(namesOf(tests))}.${hidden}`;
  return [{ kind: 'set-aside', text }];
}

export function flakyCaution(names: readonly string[]): Caution[] {
  const text = `Flaky with the change, failing once and then passing: ${listed(names)}.`;
  return names.length > 0 ? [{ kind: 'flaky', text }] : [];
}

function listsOf(hearing: Hearing, { baseline, gate, failing, attribution }: Findings): Partial<Judgement> {
  const { trials, before, after, changes } = hearing;
  const row = ({ name }: { name: string }): TestRow => ({
    name,
    without: stateSeen(baseline, name),
    with: stateSeen(gate, name),
  });
  const [stillFailing = [], broken = []] = [true, false].map((didFail) =>
    failing.filter(({ name }) => isFailing(stateIn(before, name)) === didFail),
  );
  const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
  const mended = passing.filter(({ name }) => failsTwice(baseline, name)).map(row);
  const confirming = attribution?.confirming ?? mended;
  const moved = new Set(attribution?.moved);
  const rows = [
    ...broken.map(row),
    ...confirming.flatMap((each) =>
      each.name ? each : changes.paths.length > 0 ? { ...each, name: `${trials.command}, with the new tests` } : [],
    ),
    ...mended,
    ...[...testsNow('absent', hearing), ...testsNow('skipped', hearing)]
      .filter(({ name }) => !moved.has(name))
      .map(row),
    ...[...after.cases.values()].map(row).filter((each) => each.with === 'flaky' || each.without === 'flaky'),
    ...stillFailing.map(row),
    ...passing
      .filter(({ name }) => attribution && !before.cases.has(name))
      .map(({ name }): TestRow => ({ name, without: attribution?.without(name) ?? 'absent', with: 'passed' })),
  ];
  const shown = new Set<string>();
  return {
    rows: rows.filter(({ name }) => !shown.has(name) && shown.add(name)),
    fixed: namesOf(confirming).filter(Boolean),
    broken: namesOf(broken),
    stillFailing: namesOf(stillFailing),
  };
}

function success({ after }: Hearing, { confirming, eased }: Attribution, setAside: number): Judgement {
  if (after.counts?.passed === 0 && setAside > 0) {
    return { verdict: 'untested', reason: 'Every test that ran fails with and without the change, and was set aside.' };
  }
  const aside = setAside > 0 ? `, apart from ${grouped(setAside)} set aside` : '';
  const [first] = confirming;
  if (!first) {
    const lead = after.counts ? `The tests pass${aside}` : 'The test command passes, by its exit status';
    const why =
      eased.length > 0 ? 'but only because tests or their settings changed' : 'but no test depends on the change';
    return { verdict: 'passed', reason: `${lead}, ${why}.` };
  }
  const isOne = confirming.length === 1;
  const subject = first.name === WHOLE_COMMAND ? 'The test command fails' : fail(confirming.length);
  const onlyLoading = confirming.every(({ without }) => without === 'did-not-load');
  const cause = onlyLoading ? `, though only because ${isOne ? 'it' : 'they'} cannot import or compile,` : '';
  const rest =
    first.name === WHOLE_COMMAND || after.counts?.passed === confirming.length + setAside
      ? ''
      : `; the other tests pass${aside}`;
  return {
    verdict: 'confirmed',
    reason: `${subject} without the change${cause} and ${isOne ? 'passes' : 'pass'} with it${rest}.`,
  };
}

interface Faults {
  newOnes: readonly TestCase[] | undefined;
  oldOnes: readonly TestCase[] | undefined;
  lost: readonly TestCase[];
  failsWhole: boolean;
  refusals: readonly string[];
  gate: Observation;
}

function failure({ trials, after, directory }: Hearing, faults: Faults): Judgement {
  const { newOnes = [], oldOnes = [], lost, failsWhole, refusals } = faults;
  const blocking = [...newOnes, ...oldOnes];
  const sentences = {
    lost: `${count(lost.length, 'test')} that ran before the change no longer ${lost.length === 1 ? 'runs' : 'run'}`,
    named: `${fail(blocking.length)} with the change`,
    whole: after.counts ? 'No test fails, but the test command does' : 'The test command fails with the change',
  };
  const reason = `${blocking.length > 0 ? sentences.named : lost.length > 0 ? sentences.lost : sentences.whole}.`;
  const failures = [
    describeOutcome(trials.command, after),
    ...describeCases(blocking, directory),
    lost.length > 0 && `${sentences.lost}, so something ends the run early: ${listed(namesOf(lost))}.`,
    failsWhole && describeLog(after, directory),
    oldOnes.length > 0 && `Failed before the change too: ${listed(namesOf(oldOnes))}.`,
    refusals.length > 0 && `Not set aside: ${listed(refusals)}.`,
  ];
  return { verdict: 'failed', reason, failures: failures.filter((text) => typeof text === 'string') };
}
