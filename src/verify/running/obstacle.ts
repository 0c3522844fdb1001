import type { Settings } from '../../settings.ts';
import { listed } from '../../text.ts';
import { FAILED_CONNECTION, missingVariables } from '../../workspace/sandbox/hints.ts';
import { failingCases, type Run } from './run.ts';

/** What the sandbox withholds from a failing run, and the setting that gives it. */
export function obstacleIn(run: Run, { sandbox, passEnv }: Settings): string | undefined {
  if (run.state === 'passed' || run.state === 'no-tests') return undefined;
  const details = failingCases(run)
    .slice(0, 200)
    .map(({ detail }) => detail ?? '');
  const output = (details.length > 0 && !run.failsOtherwise ? details : [...details, run.log]).join('\n');
  const names = listed(missingVariables(output).filter((name) => !passEnv.includes(name)));
  const sentences = [
    sandbox === 'on' &&
      FAILED_CONNECTION.test(output) &&
      'The tests fail on connections that the sandbox does not allow: set "sandbox: network" to let them through, and name any variables that they need in pass-env.',
    names &&
      `The tests miss ${names}, and commands see only the variables that are passed on: set "pass-env: ${names}".`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
