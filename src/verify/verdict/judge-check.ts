// What check-command says about a change. Only its exit status counts.
import { describeLog } from '../running/failures.ts';
import { lackIn } from '../running/missing.ts';
import { describeOutcome, phraseOf } from '../running/outcome.ts';
import { failsTwice, stateSeen, WHOLE_COMMAND } from '../running/run.ts';
import { flakyCaution, type Hearing, type Judgement } from './judgement.ts';

export async function judgeCheck(hearing: Hearing): Promise<Judgement> {
  const { trials, before, after, oldTree, newTree, directory } = hearing;
  if (after.state === 'passed') {
    return (await failsWithoutChange(hearing))
      ? { verdict: 'confirmed', reason: 'The check fails without the change and passes with it.' }
      : { verdict: 'passed', reason: 'The check passes.' };
  }
  const failedBefore = failsTwice(await trials.repeat(oldTree, before), WHOLE_COMMAND);
  const mayBeFlaky = !failedBefore && after.state === 'failed';
  if (mayBeFlaky && stateSeen(await trials.repeat(newTree, after), WHOLE_COMMAND) === 'flaky') {
    return { verdict: 'passed', reason: 'The check passes.', cautions: flakyCaution(['the check']) };
  }
  const lack = lackIn(after, 'check-command');
  const outcome = `${phraseOf(after)} with the change${failedBefore ? ', and failed without it too' : ''}`;
  return {
    verdict: 'failed',
    reason: `The check ${lack ? `cannot start: ${lack}` : outcome}.`,
    failures: [describeOutcome(trials.command, after), describeLog(after, directory)],
  };
}

/** A check that passes only because its rules were eased confirms nothing. */
async function failsWithoutChange({ trials, before, changes, oldTree }: Hearing): Promise<boolean> {
  if (before.state === 'passed') return false;
  const tree = await changes.oldCodeWithNewConfiguration();
  const first = tree === oldTree ? before : await trials.run(tree);
  return failsTwice(await trials.repeat(tree, first), WHOLE_COMMAND);
}
