import type { Task } from '../../result.ts';
import type { Api } from '../api.ts';
import type { Plan } from '../plan.ts';
import { type Failures, failuresAt, failuresOf } from './failing-checks.ts';
import { type Discussion, describeDiscussion, describeTopic } from './thread.ts';
import type { Trigger } from './trigger.ts';
import { visibleText } from './visible-text.ts';

const NAMES_CI = /\b(ci|checks?|builds?|pipelines?|workflows?|jobs?)\b|\bfailing\b/i;

/** `head` is the commit of the pull request that the run works on, if there is one. */
export async function readFailures(api: Api, trigger: Trigger, head: string | undefined): Promise<Failures> {
  if (trigger.failedRun) return failuresOf(api, trigger.failedRun);
  if (!head || trigger.command.name === 'review' || trigger.lineComment || trigger.review) return { logs: [] };
  return failuresAt(api, head);
}

/** Only the command's own words become the request. All else is material. */
export function buildTask(
  trigger: Trigger,
  { pull, commit }: Plan,
  read: { discussion: Discussion; failures: Failures },
  prefix: string,
): Task {
  const { topic, command, source } = trigger;
  const kind = command.name as Task['kind'];
  const words = source === 'person' ? visibleText(command.text) : command.text;
  const { logs } = read.failures;
  const background = [
    ...(topic ? [describeTopic(topic, topic.number === pull?.number ? 'Pull request' : 'Issue')] : []),
    ...(pull && pull.number !== topic?.number ? [describeTopic(pull, 'The work so far: pull request')] : []),
    ...describeDiscussion(read.discussion, trigger, prefix),
    ...logs,
  ];
  const onBranch = pull && {
    mergeBase: pull.comparison.mergeBase,
    headCommit: commit,
    instructionsCommit: pull.comparison.base,
    evidenceFromMergeBase: kind === 'fix' && pull.isOwn,
    untrustedCode: pull.isFork,
  };
  return {
    kind,
    request: words || defaultRequest(trigger, pull !== undefined, logs.length > 0),
    background,
    ...onBranch,
    // Someone who asks for a rename on a red branch has not asked for a repair.
    repairsCi: kind === 'fix' && logs.length > 0 && (!words || NAMES_CI.test(words)),
    willBePushed: kind === 'fix',
  };
}

function defaultRequest({ command, topic, pull, lineComment, review }: Trigger, onPull: boolean, red: boolean): string {
  if (command.name === 'review') return 'Review the changes.';
  if (command.name === 'ask') return 'Answer the question that the discussion raises.';
  if (lineComment) return 'Address the review thread that this request is in, with its suggestion if it has one.';
  if (review) return 'Address every comment of the review that this request belongs to, suggestions included.';
  if (red || !topic) return 'Make the failing checks pass, by mending their cause.';
  if (pull || topic.pull_request) return 'Address what the comments and reviews on the pull request ask for.';
  return onPull ? 'Resolve what is left of the issue.' : 'Resolve the issue.';
}
