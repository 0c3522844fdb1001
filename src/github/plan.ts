// Which commit a run works on, and where its change will go. Settled before any model is called.
import { UserError } from '../errors.ts';
import { ignoreStatus, NOT_OFFERED } from './api-error.ts';
import { type Comparison, compare } from './comparison.ts';
import { treeInTrailer } from './markers.ts';
import { asOwnPull } from './publishing/pull-body.ts';
import {
  checkedBranchName,
  findWork,
  repairBranchName,
  taskBranchName,
  type WorkBranch,
} from './publishing/work-branch.ts';
import { isFork, pullsFrom } from './pulls.ts';
import type { Remote } from './remote.ts';
import type { Trigger } from './request/trigger.ts';
import type { Pull, WorkflowRun } from './shapes.ts';
import { type Conclusion, type Site, skipped } from './site.ts';

export interface Plan {
  commit: string;
  /** The branch that `commit` is on. */
  branch: string;
  /** The pull request that `commit` belongs to, with how it differs from its base. */
  pull?: Pull & { comparison: Comparison; isOwn: boolean; isFork: boolean };
  /** Where a change goes that is not pushed to `pull`. */
  work?: WorkBranch;
}

export interface PlanSpec {
  site: Site;
  trigger: Trigger;
  /** From `readPull`. */
  pull?: Pull;
  defaultBranch: string;
  /** Throws if there is none. */
  checkout(): { commit: string; branch?: string; remote: Remote };
  branchInput?: string;
  /** From the repository's root to the working directory. */
  prefix: string;
}

/** Another bot may answer each repair with a commit of its own, and the two would take turns for ever. */
const MAX_UNASKED_COMMITS = 5;

/** The pull request that the event is on. A command may have waited behind another, so it gets the head as it is now. */
export async function readPull({ api }: Site, { source, topic, pull }: Trigger): Promise<Pull | undefined> {
  return source === 'person' && (pull || topic?.pull_request) ? api.read<Pull>(`pulls/${topic?.number}`) : pull;
}

export async function makePlan(spec: PlanSpec): Promise<Plan | Conclusion> {
  const { topic, failedRun, command } = spec.trigger;
  if (failedRun) return planRepair(spec, failedRun);
  if (spec.pull) return planOnPull(spec, spec.pull);
  if (command.name === 'review') {
    const text = 'There is nothing to review here: give `/gempilot review` on a pull request.';
    return { outcome: topic ? 'skipped' : 'failed', text };
  }
  return command.name === 'fix' ? planNewWork(spec) : { branch: spec.defaultBranch, commit: spec.checkout().commit };
}

async function planOnPull(spec: PlanSpec, pull: Pull): Promise<Plan | Conclusion> {
  const { source, command } = spec.trigger;
  const unasked = source !== 'person';
  if (pull.state !== 'open' && (unasked || command.name === 'fix')) {
    return skipped('This pull request is closed: reopen it, or give the command on an issue.', pull);
  }
  if (command.name === 'fix' && isFork(pull, spec.site.repository)) {
    const instead =
      '`/gempilot review` and `/gempilot ask` work here; for a fix, bring the branch into this repository.';
    return skipped(
      `This pull request comes from a fork, and GemPilot neither runs nor pushes to a fork's code. ${instead}`,
      pull,
    );
  }
  const plan = await onPull(spec.site, pull);
  return (unasked && command.name === 'fix' && chainBreaker(plan)) || plan;
}

async function planRepair(spec: PlanSpec, run: WorkflowRun): Promise<Plan | Conclusion> {
  const branch = run.head_branch ?? '';
  const name = workName(spec, branch, repairBranchName(branch));
  const listing = spec.checkout().remote.branches();
  const [plan, work, branches] = await Promise.all([
    planOnBranch(spec, branch, run.head_sha),
    findWork(spec.site, name, run.head_sha, listing),
    listing,
  ]);
  if ('number' in work)
    return skipped(`Pull request ${work.number}, an earlier repair of this branch, is still open.`, work);
  if (!branches.has(branch)) return skipped('The failed run is for a tag, or for a branch that is gone.');
  if (branches.get(branch) !== run.head_sha) return skipped('The branch has moved on since the failed run.');
  return chainBreaker(plan) ?? { ...plan, work };
}

async function planOnBranch({ site, defaultBranch }: PlanSpec, branch: string, commit: string): Promise<Plan> {
  const [pull] = branch === defaultBranch ? [] : await pullsFrom(site.api, branch, 'open');
  return pull ? onPull(site, pull, commit) : { commit, branch };
}

async function planNewWork(spec: PlanSpec): Promise<Plan | Conclusion> {
  const { site, trigger, defaultBranch } = spec;
  const { commit, branch = defaultBranch } = spec.checkout();
  if (branch.startsWith('gempilot/')) return skipped('GemPilot starts no work of its own from one of its branches.');
  const derived = trigger.topic
    ? `gempilot/issue-${trigger.topic.number}`
    : taskBranchName(trigger.command.text, [spec.prefix, branch]);
  const name = workName(spec, branch, derived);
  const listing = spec.checkout().remote.branches();
  const [start, work] = await Promise.all([
    listing.then((branches) => startOn(site, branch, branches.get(branch), commit)),
    findWork(site, name, commit, listing),
  ]);
  if (!('number' in work)) return { commit: start, branch, work };
  return trigger.topic ? onPull(site, work) : skipped(`Pull request ${work.number} for this task is still open.`, work);
}

/** The checkout's commit, if the branch holds it: a pull request from any other would carry more than the change. */
async function startOn(site: Site, branch: string, tip: string | undefined, commit: string): Promise<string> {
  if (tip === commit) return commit;
  const comparison = tip && (await compare(site, tip, commit).catch(ignoreStatus(...NOT_OFFERED)));
  if (tip && comparison) return comparison.mergeBase === commit ? commit : tip;
  throw new UserError(
    `The checkout is not on a pushed commit of ${branch} in ${site.repository}: ` +
      "check out this repository, and make no commit or branch before GemPilot's step.",
  );
}

async function onPull(site: Site, pull: Pull, commit = pull.head.sha): Promise<Plan> {
  // Once merged, the base branch holds the head itself.
  const base = pull.state === 'open' ? pull.base.ref : pull.base.sha;
  const [comparison, own] = await Promise.all([compare(site, base, commit), asOwnPull(site.api, pull)]);
  const facts = { comparison, isOwn: own !== undefined, isFork: isFork(pull, site.repository) };
  return { commit, branch: pull.head.ref, pull: { ...pull, ...facts } };
}

function chainBreaker({ pull }: Plan): Conclusion | undefined {
  const own = pull?.comparison.commits.map(({ message }) => treeInTrailer(message)) ?? [];
  if (own.at(-1)) return skipped("The latest commit is GemPilot's own.", pull);
  if (own.filter(Boolean).length < MAX_UNASKED_COMMITS) return undefined;
  return skipped(
    `GemPilot has ${MAX_UNASKED_COMMITS} commits on this pull request, so another needs \`/gempilot fix\`.`,
    pull,
  );
}

function workName({ branchInput, defaultBranch }: PlanSpec, base: string, derived: string): string {
  return branchInput === undefined ? derived : checkedBranchName(branchInput, [defaultBranch, base]);
}
