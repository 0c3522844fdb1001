// One verdict out of what the tests and the check each say.
import type { Caution, CommandEvidence, Evidence, Verdict } from '../../result.ts';
import { paragraphs, shortened } from '../../text.ts';
import { whyNoTests } from '../baseline.ts';
import type { TestChanges } from '../changes/test-changes.ts';
import { summaryOf } from '../running/run.ts';
import type { GateOptions, VerifierSpec } from '../verifier.ts';
import { judgeCheck } from './judge-check.ts';
import { judgeTests } from './judge-tests.ts';
import type { Hearing, Judgement } from './judgement.ts';
import { unseenWeakening } from './weakened.ts';

/** The first that either command gives is the verdict. */
const VERDICT_ORDER: readonly Verdict[] = ['failed', 'untested', 'confirmed', 'passed'];
const MAX_CONFIGURATION_DIFF_CHARS = 2000;

interface Hearings {
  changes: TestChanges;
  tests: Hearing | undefined;
  check: Hearing | undefined;
}

export async function evidenceOf(hearings: Hearings, spec: VerifierSpec, options: GateOptions): Promise<Evidence> {
  const { changes, tests, check } = hearings;
  const { settings, sandbox, testCommand } = spec;
  const ofTests: Judgement = tests
    ? await judgeTests(tests, options)
    : { verdict: 'untested', reason: whyNoTests(spec), cautions: await unseenWeakening(changes) };
  const judgements = check ? [ofTests, await judgeCheck(check)] : [ofTests];
  const rank = ({ verdict }: Judgement): number => VERDICT_ORDER.indexOf(verdict);
  const worst = judgements.reduce((first, other) => (rank(other) < rank(first) ? other : first));
  const { verdict } = worst;
  const telling = verdict === 'failed' ? judgements.filter((each) => each.verdict === verdict) : [worst];
  const reason = telling.map((each) => each.reason).join(' ');
  const { rows = [], fixed = [], broken = [], stillFailing = [] } = ofTests;
  const configuration = (testCommand ?? settings.checkCommand) ? await configurationCautions(changes) : [];
  return {
    ...{ verdict, reason, rows, fixed, broken, stillFailing },
    declaredNoTests: settings.testCommand === 'none' && !(sandbox.unavailable && settings.checkCommand),
    ...(tests && { tests: commandEvidence(tests) }),
    ...(check && { check: commandEvidence(check) }),
    failures: paragraphs(...judgements.flatMap(({ failures }) => failures ?? [])),
    cautions: [...judgements.flatMap(({ cautions }) => cautions ?? []), ...configuration],
  };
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
