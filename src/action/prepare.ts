// Everything before the model: the plan, the task, the commit on disk, and proof that the result can be published.
import { realpathSync } from 'node:fs';
import { probePullRequests } from '../github/access.ts';
import { makePlan, type Plan } from '../github/plan.ts';
import { ownReviews } from '../github/publishing/review.ts';
import { buildTask, readFailures } from '../github/request/task.ts';
import { readDiscussion } from '../github/request/thread.ts';
import type { GitHubEvent, Trigger } from '../github/request/trigger.ts';
import type { Review } from '../github/shapes.ts';
import { type Conclusion, type Site, skipped } from '../github/site.ts';
import { placeOf } from '../github/status.ts';
import type { Task } from '../result.ts';
import type { Settings } from '../settings.ts';
import { findRoot, prefixOf } from '../workspace/git/repository.ts';
import type { RunFolders } from '../workspace/workspace.ts';
import { Checkout, missingCheckout } from './checkout.ts';
import { runnerVariable } from './runner.ts';
import { type Stage, setStage } from './stage.ts';

export interface PrepareSpec {
  event: GitHubEvent;
  trigger: Trigger;
  site: Site;
  settings: Settings;
  folders: RunFolders;
  signal: AbortSignal;
}

export interface Prepared {
  plan: Plan;
  task: Task;
  stage: Stage;
  /** From the repository's root to the working directory. */
  prefix: string;
  defaultBranch: string;
  earlierReviews: Review[];
  notes: string[];
}

export async function prepare(spec: PrepareSpec): Promise<Prepared | Conclusion> {
  const { trigger, site, settings, folders, signal } = spec;
  const { api } = site;
  const { workingDirectory: directory } = settings;
  const prefix = prefixOf(findRoot(directory) ?? realpathSync(runnerVariable('GITHUB_WORKSPACE')), directory);
  const [found, defaultBranch] = await Promise.all([Checkout.find(directory, site, signal), defaultBranchOf(spec)]);
  // A fork's code is read without one.
  const checkout = (): Checkout => {
    if (!found) throw missingCheckout(directory);
    return found;
  };
  const place = placeOf(trigger);
  const [plan, discussion] = await Promise.all([
    makePlan({ api, trigger, defaultBranch, checkout, prefix, branchInput: settings.branch }),
    place && readDiscussion(api, place.number, place.isPull),
  ]);
  if ('outcome' in plan) return plan;
  const { name, text } = trigger.command;
  // A review with a focus has something new to say about the same lines.
  const earlierReviews =
    name === 'review' && !(text && trigger.source === 'person')
      ? await ownReviews(api, discussion?.reviews.items ?? [])
      : [];
  if (trigger.source !== 'person' && !text && earlierReviews.some((review) => review.commit_id === plan.commit)) {
    return skipped('GemPilot has reviewed this commit already.', plan.pull);
  }
  const [stage, failures] = await Promise.all([
    setStage({ plan, checkout, address: site, prefix, scratch: folders.scratch, readOnly: name === 'ask', signal }),
    readFailures(api, trigger, plan),
    name === 'fix' && found?.remote.probePush(),
    writesToPulls(trigger, plan) && probePullRequests(api),
  ]);
  if (trigger.failedRun && failures.logs.length === 0) return skipped('The failed run has no failed job to repair.');
  const task = buildTask(trigger, plan, { discussion, failures }, prefix);
  return { plan, task, stage, prefix, defaultBranch, earlierReviews, notes: failures.note ? [failures.note] : [] };
}

async function defaultBranchOf({ event, site }: PrepareSpec): Promise<string> {
  return (
    event.payload.repository?.default_branch ?? (await site.api.read<{ default_branch: string }>('')).default_branch
  );
}

function writesToPulls({ command, source }: Trigger, { pull }: Plan): boolean {
  if (pull && source !== 'person') return true;
  return command.name === 'review' || (command.name === 'fix' && (!pull || pull.isOwn));
}
