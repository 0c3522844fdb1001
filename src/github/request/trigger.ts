// What an event asks for, from its payload alone. This runs on every comment, so it loads no library.

import { isMarked, treeInTrailer } from '../markers.ts';
import type { Comment, Issue, LineComment, Payload, Pull, Review, User, WorkflowRun } from '../shapes.ts';
import { type Command, findCommand, leadingCommand } from './command.ts';

export interface GitHubEvent {
  name: string;
  payload: Payload;
  /** "owner/name" */
  repository: string;
}

export interface Trigger {
  /** A `person` gave a command or set the label, needs write access, and is waiting for a reply. */
  source: 'person' | 'pull-request' | 'ci' | 'task';
  command: Command;
  sender?: User;
  /** The issue or pull request, as it stood at the trigger. */
  topic?: Issue;
  /** Set when the payload describes the pull request in full. */
  pull?: Pull;
  comment?: Comment;
  lineComment?: LineComment;
  review?: Review;
  failedRun?: WorkflowRun;
  /** By GitHub's clock. */
  time?: string;
}

export interface Skip {
  skip: string;
}

const LABEL = 'gempilot';
const FIX: Command = { name: 'fix', text: '' };

export function readTrigger({ name, payload, repository }: GitHubEvent, task: string): Trigger | Skip {
  const { issue, pull_request: pull, comment, review, sender } = payload;
  const asked = { source: 'person', sender, topic: issue ?? pull, pull } as const;
  switch (name) {
    case 'issue_comment':
      return commanded(payload.action === 'created', comment?.body, { ...asked, comment, time: comment?.created_at });
    case 'pull_request_review_comment': {
      const place = { lineComment: comment as LineComment, time: comment?.updated_at };
      return commanded(payload.action === 'created', comment?.body, { ...asked, ...place });
    }
    case 'pull_request_review':
      return commanded(payload.action === 'submitted', review?.body, { ...asked, review, time: review?.submitted_at });
    case 'issues':
      return payload.action === 'labeled' && payload.label?.name.toLowerCase() === LABEL
        ? { ...asked, command: FIX, time: issue?.updated_at }
        : { skip: `The event does not add the label "${LABEL}".` };
    case 'pull_request':
    case 'pull_request_target': {
      const command = task ? taskCommand(task) : ({ name: 'review', text: '' } as const);
      return { ...asked, source: 'pull-request', command, time: pull?.updated_at };
    }
    case 'workflow_run':
      return failureTrigger(payload, repository);
    default:
      return { source: 'task', command: taskCommand(task) };
  }
}

function commanded(isNew: boolean, body: string | null | undefined, rest: Omit<Trigger, 'command'>): Trigger | Skip {
  if (!isNew) return { skip: 'Only a new comment or review can give a command.' };
  if (isMarked(body ?? '')) return { skip: 'GemPilot wrote this comment.' };
  const command = findCommand(body ?? '');
  return command ? { ...rest, command } : { skip: 'No line starts with /gempilot.' };
}

function taskCommand(task: string): Command {
  return leadingCommand(task) ?? { name: 'fix', text: task };
}

function failureTrigger({ workflow_run: run, sender }: Payload, repository: string): Trigger | Skip {
  if (run?.conclusion !== 'failure' && run?.conclusion !== 'timed_out') return { skip: 'The run did not fail.' };
  if (run.head_repository?.full_name !== repository || !run.head_branch) {
    return { skip: 'The failed run is not on a branch of this repository.' };
  }
  if (!testsCode(run)) return { skip: 'The failed run answers a comment, an issue or another run, not a commit.' };
  if (treeInTrailer(run.head_commit?.message ?? '')) return { skip: "The failed run is for GemPilot's own commit." };
  return { source: 'ci', command: FIX, sender, failedRun: run, time: run.updated_at };
}

/** The others include GemPilot's own runs, and repairing those would never end. */
export function testsCode(run: WorkflowRun): boolean {
  return !/^(workflow_run|issue|pull_request_review)/.test(run.event);
}
