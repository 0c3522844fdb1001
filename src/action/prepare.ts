// Everything before the model: the plan, the task, the commit on disk, and proof that the result can be published.

import { realpathSync } from 'node:fs';
import { early } from '../errors.ts';
import { probePullRequests } from '../github/access.ts';
import { makePlan, type Plan, readPull } from '../github/plan.ts';
import { ownReviews } from '../github/publishing/review.ts';
import { isFork } from '../github/pulls.ts';
import { buildTask, readFailures } from '../github/request/task.ts';
import { type Discussion, readDiscussion } from '../github/request/thread.ts';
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

/** Each call starts as soon as what it needs is known, and the checkout is recorded while GitHub answers. */
export async function prepare(spec: PrepareSpec): Promise<Prepared | Conclusion> {
  const { trigger, site, settings, folders, signal } = spec;
  const { api } = site;
  const { workingDirectory: directory } = settings;
  const readOnly = trigger.command.name === 'ask';
  const prefix = prefixOf(findRoot(directory) ?? realpathSync(runnerVariable('GITHUB_WORKSPACE')), directory);
  const pulling = early(readPull(site, trigger));
  const reading = early(readDiscussion(api, trigger));
  const found = await Checkout.find(directory, site, folders.scratch, signal);
  // A fork's code is read without one.
  const checkout = (): Checkout => {
    if (!found) throw missingCheckout(directory);
    return found;
  };
  const [pull, defaultBranch] = await Promise.all([pulling, defaultBranchOf(spec)]);
  const planning = makePlan({ site, trigger, pull, defaultBranch, checkout, prefix, branchInput: settings.branch });
  const failing = pull || trigger.failedRun ? early(readFailures(api, trigger, pull?.head.sha)) : undefined;
  // Other runs are often skipped, and those should try no write.
  const probing = trigger.topic && !pull ? early(probe(spec, found)) : undefined;
  if (found && !readOnly && !(pull && isFork(pull, site.repository))) early(found.record());
  const plan = await planning;
  if ('outcome' in plan) return plan;
  const discussion = await reading;
  const earlierReviews = await reviewsNotToRepeat(spec, discussion);
  if (isReviewed(trigger, plan, earlierReviews))
    return skipped('GemPilot has reviewed this commit already.', plan.pull);
  const [stage, failures] = await Promise.all([
    setStage({ plan, checkout, address: site, prefix, scratch: folders.scratch, readOnly, signal }),
    failing ?? readFailures(api, trigger, plan.pull && plan.commit),
    probing ?? probe(spec, found),
  ]);
  if (trigger.failedRun && failures.logs.length === 0) return skipped('The failed run has no failed job to repair.');
  const task = buildTask(trigger, plan, { discussion, failures }, prefix);
  const notes = [discussion.gap, failures.gap].filter((gap) => gap !== undefined);
  return { plan, task, stage, prefix, defaultBranch, earlierReviews, notes };
}

async function defaultBranchOf({ event, site }: PrepareSpec): Promise<string> {
  return (
    event.payload.repository?.default_branch ?? (await site.api.read<{ default_branch: string }>('')).default_branch
  );
}

/** A review with a focus has something new to say about the same lines. */
async function reviewsNotToRepeat({ site, trigger }: PrepareSpec, { reviews }: Discussion): Promise<Review[]> {
  const { name, text } = trigger.command;
  return name === 'review' && !(text && trigger.source === 'person') ? ownReviews(site.api, reviews.items) : [];
}

function isReviewed({ source, command }: Trigger, { commit }: Plan, earlier: readonly Review[]): boolean {
  return source !== 'person' && !command.text && earlier.some((review) => review.commit_id === commit);
}

/** Throws if the token could not publish the result. A status comment on a pull request has tried that permission. */
function probe({ site, trigger }: PrepareSpec, checkout: Checkout | undefined): Promise<unknown> {
  const fixes = trigger.command.name === 'fix';
  const untried = placeOf(trigger)?.isPull ? trigger.source !== 'person' : fixes;
  return Promise.all([fixes && checkout?.remote.probePush(), untried && probePullRequests(site.api)]);
}
