// What the runs on the old code come to, for the model and for whoever is watching.
import { paragraphs } from '../text.ts';
import { describeRun } from './running/failures.ts';
import { lackIn } from './running/missing.ts';
import { obstacleIn } from './running/obstacle.ts';
import { failingCases, namesOf, type Run, summaryOf } from './running/run.ts';
import type { Baseline, VerifierSpec } from './verifier.ts';

/** Absent for a command that is not set, or may not run. */
export interface Runs {
  tests: Run | undefined;
  check: Run | undefined;
}

export function baselineOf({ tests, check }: Runs, spec: VerifierSpec): Baseline {
  const { workspace, settings, testCommand } = spec;
  const describe = (command?: string, run?: Run): string[] =>
    command && run ? describeRun(command, run, workspace.directory) : [];
  const ofTests = tests ? describe(testCommand, tests) : [whyNoTests(spec)];
  const obstacle = [tests, check].map((run) => run && obstacleIn(run, settings)).find(Boolean);
  return {
    ...(tests && { tests: summaryOf(tests) }),
    ...(check && { check: summaryOf(check) }),
    failing: tests ? namesOf(failingCases(tests)) : [],
    description: paragraphs(...ofTests, ...describe(settings.checkCommand, check)),
    ...(obstacle && { obstacle }),
  };
}

export function whyNoTests({ sandbox, settings }: VerifierSpec): string {
  if (sandbox.unavailable) return `No test ran. ${sandbox.unavailable}`;
  return settings.testCommand === 'none'
    ? 'No test ran, because test-command is none.'
    : 'No tests were found: set test-command to run them.';
}

/** What a person should hear of the baseline before paying for the rest of the run. */
export function noticesOf({ tests, check }: Runs): string[] {
  const [testsLack, checkLacks] = [tests && lackIn(tests, 'test-command'), check && lackIn(check, 'check-command')];
  const notices = testsLack ? [`The tests cannot start: ${testsLack}.`] : [];
  if (checkLacks) notices.push(`The check cannot start: ${checkLacks}.`);
  else if (check && check.state !== 'passed') {
    notices.push('The check already fails without any change, so a change has to mend that too.');
  }
  return notices;
}

/** Where tests can be picked, a gate's further runs are short; otherwise each is the whole suite. */
export function gateSecondsAfter({ tests, check }: Runs): number {
  return (tests?.seconds ?? 0) * (tests?.counts ? 1.25 : 2) + (check?.seconds ?? 0);
}
