// The verdict's sentence, and what the model is told of a failure.
import type { TestRow } from '../../result.ts';
import { count, grouped, listed } from '../../text.ts';
import type { TestCase } from '../runners/runner.ts';
import { describeCases, describeLog } from '../running/failures.ts';
import { lackIn } from '../running/missing.ts';
import { describeOutcome, phraseOf, RUN_PHRASES } from '../running/outcome.ts';
import { failingCases, isFailing, namesOf, type Run, ranTests, stateIn, WHOLE_COMMAND } from '../running/run.ts';
import type { Attribution } from './attribution.ts';
import type { Hearing, Judgement } from './judgement.ts';
import { kindOf } from './rows.ts';

const COMPILED = /\.(go|rs|java|kt|scala)$/;

const fail = (amount: number): string => `${count(amount, 'test')} ${amount === 1 ? 'fails' : 'fail'}`;

/** For a gate whose tests did not run, or not to the end. */
export function unfinished({ trials, before, after, directory }: Hearing): Judgement | undefined {
  const hasLostResults = before.counts && ranTests(before) && !after.counts && after.state === 'passed';
  if ((after.state === 'passed' || after.state === 'failed') && !hasLostResults) return undefined;
  const lack = lackIn(after, 'test-command');
  const phrase = hasLostResults ? RUN_PHRASES['no-tests'] : stoppage(after, lack);
  const cannotRun = after.state === 'no-tests' || after.state === 'missing-dependency';
  const endsAsBefore = after.state === 'ended-early' && before.state === after.state && !ranTests(after);
  if (!ranTests(before) && (cannotRun || endsAsBefore)) {
    const why = lack ?? `the test command ${phrase}`;
    return { verdict: 'untested', reason: `No test ran with or without the change: ${why}.` };
  }
  const lead = ranTests(before) ? 'The tests ran before the change, but with it' : 'With the change,';
  const reason = after.ranOutOfTime
    ? 'The tests did not end within max-minutes: raise it, or narrow test-command.'
    : `${lead} the test command ${phrase}.`;
  const output = outputOf(after, directory);
  const rows = [...before.cases.values()]
    .filter(({ name, state }) => state === 'passed' && isFailing(stateIn(after, name)))
    .map(({ name }): TestRow => ({ name, without: 'passed', with: stateIn(after, name) }));
  // The model reads the reason first, so that is repeated only where there is no output.
  const failures = output.some(Boolean) ? output : [`\`${trials.command}\` ${phrase}.`];
  return { verdict: 'failed', reason, failures, rows, broken: namesOf(rows) };
}

function outputOf(run: Run, directory: string): string[] {
  const failing = failingCases(run);
  const isNamed = failing.length > 0 && run.state !== 'ended-early';
  return isNamed ? describeCases(failing, directory) : [describeLog(run, directory)];
}

function stoppage(run: Run, lack: string | undefined): string {
  return lack ? `cannot start, since ${lack}` : phraseOf(run);
}

export async function success(
  hearing: Hearing,
  { confirming, eased }: Attribution,
  setAside: number,
): Promise<Judgement> {
  const { counts } = hearing.after;
  if (counts?.passed === 0 && setAside > 0) {
    return { verdict: 'untested', reason: 'Every test that ran fails with and without the change, and was set aside.' };
  }
  const aside = setAside > 0 ? `, apart from ${grouped(setAside)} set aside` : '';
  // A reader takes a file of tests in the diff for one that ran.
  const unrun = await hearing.changes.neverRun(hearing.after);
  const end = unrun.length > 0 ? `; the command runs no test in ${listed(unrun)}.` : '.';
  if (confirming.length === 0) {
    const lead = counts ? `The tests pass${aside}` : 'The test command passes, by its exit status';
    const why = eased.length > 0 ? 'only because tests or their settings changed' : 'no test depends on the change';
    return { verdict: 'passed', reason: `${lead}, but ${why}${end}` };
  }
  const hasOthers = confirming[0]?.name !== WHOLE_COMMAND && (counts?.passed ?? 0) > confirming.length;
  const onlyLoading = confirming.every(({ without }) => without === 'did-not-load');
  const others = hasOthers ? `${onlyLoading ? '. The' : '; the'} other tests pass` : '';
  return { verdict: 'confirmed', reason: `${proof(confirming, onlyLoading, hearing)}${others}${aside}${end}` };
}

function proof(confirming: readonly TestRow[], onlyLoading: boolean, hearing: Hearing): string {
  const { before, changes } = hearing;
  if (confirming[0]?.name === WHOLE_COMMAND) {
    const phrase = RUN_PHRASES[onlyLoading ? 'did-not-load' : before.state === 'timed-out' ? 'timed-out' : 'failed'];
    return `The test command ${phrase} without the change and passes with it`;
  }
  const [they, fails, pass] = confirming.length === 1 ? ['it', 'fails', 'passes'] : ['they', 'fail', 'pass'];
  const subject = byKind(confirming, hearing);
  if (!onlyLoading) return `${subject} ${fails} without the change and ${pass} with it`;
  const loaded = changes.files.some(({ path }) => COMPILED.test(path)) ? 'compiled' : 'imported';
  return `${subject} ${pass}; without the change ${they} cannot be ${loaded}`;
}

/** "1 new test and 4 changed tests" */
function byKind(tests: readonly TestRow[], hearing: Hearing): string {
  const kinds = tests.map((row) => kindOf(row, hearing) ?? 'existing');
  if (kinds.every((kind) => kind === 'existing')) return count(tests.length, 'test');
  const parts = ['existing', 'new', 'changed'].flatMap((kind) => {
    const amount = kinds.filter((each) => each === kind).length;
    return amount > 0 ? count(amount, `${kind} test`) : [];
  });
  return parts.join(', ').replace(/, (?!.*, )/, ' and ');
}

export interface Faults {
  /** Failing tests that were not set aside. */
  blocking: readonly TestCase[];
  /** Tests that failed by name before the change. */
  old: ReadonlySet<TestCase>;
  lost: readonly TestCase[];
  failsWhole: boolean;
  refusals: readonly string[];
}

export function failure({ trials, after, directory }: Hearing, faults: Faults): Judgement {
  const { blocking, old, lost, failsWhole, refusals } = faults;
  const oldOnes = blocking.filter((test) => old.has(test));
  const sentences = {
    lost: `${count(lost.length, 'test')} that ran before the change no longer ${lost.length === 1 ? 'runs' : 'run'}`,
    named: `${fail(blocking.length)} with the change`,
    whole: after.counts ? 'No test fails, but the test command does' : 'The test command fails with the change',
  };
  const reason = `${blocking.length > 0 ? sentences.named : lost.length > 0 ? sentences.lost : sentences.whole}.`;
  const failures = [
    describeOutcome(trials.command, after),
    ...describeCases([...blocking.filter((test) => !old.has(test)), ...oldOnes], directory),
    lost.length > 0 && `${sentences.lost}, so something ends the run early: ${listed(namesOf(lost))}.`,
    failsWhole && describeLog(after, directory),
    oldOnes.length > 0 && `Failed before the change too: ${listed(namesOf(oldOnes))}.`,
    refusals.length > 0 && `Not set aside: ${listed(refusals)}.`,
  ];
  return { verdict: 'failed', reason, failures: failures.filter((text) => typeof text === 'string') };
}
