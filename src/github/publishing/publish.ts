// Puts a tested change on GitHub: on the pull request it was asked for on, or in a new one.

import { messageOf, UserError } from '../../errors.ts';
import { code, prose } from '../../report/markdown.ts';
import { isReady, pullRequestTitle } from '../../report/pull-request.ts';
import type { Settings } from '../../settings.ts';
import { paragraphs } from '../../text.ts';
import { ApiError } from '../api-error.ts';
import { changeFingerprint } from '../fingerprint.ts';
import type { Plan } from '../plan.ts';
import { pullsFrom } from '../pulls.ts';
import type { Trigger } from '../request/trigger.ts';
import type { Pull } from '../shapes.ts';
import { type Conclusion, skipped } from '../site.ts';
import { type Commit, type CommitSpec, plainCommit, signedCommit } from './commit.ts';
import { openPull, refreshPull } from './own-pull.ts';
import { unusedName } from './work-branch.ts';

export interface Publication extends CommitSpec {
  trigger: Trigger;
  plan: Plan;
  settings: Settings;
  defaultBranch: string;
}

export async function publish(publication: Publication): Promise<Conclusion> {
  const { trigger, plan, result, settings } = publication;
  const declined = trigger.source !== 'person' && plan.work?.declined.get(changeFingerprint(result.change.patch));
  if (declined)
    return skipped(`Pull request ${declined.number} made this same change, and was closed unmerged.`, declined);
  const making = settings.signCommits ? signedCommit(publication) : plainCommit(publication);
  // It may have been closed, or its description edited, while GemPilot worked.
  const [commit, pull] = await Promise.all([
    making,
    plan.pull && publication.site.api.read<Pull>(`pulls/${plan.pull.number}`),
  ]);
  if (!pull) return propose(publication, commit);
  if (pull.state !== 'open') return park(publication, commit, pull);
  const reason = reasonNotToPush(publication);
  if (reason) return propose(publication, commit, reason);
  const pushed = await commit.pushTo({ branch: plan.branch, from: plan.commit });
  if (!pushed)
    return propose(
      publication,
      commit,
      'Someone pushed to the branch meanwhile, and the two changes were not tested together.',
    );
  const trouble = await refreshPull(publication, pull);
  const text = paragraphs(`Pushed ${commit.id} to ${code(plan.branch)} (#${pull.number}).`, trouble && prose(trouble));
  return { outcome: 'pushed', text, markdown: text, pull, branch: plan.branch };
}

function reasonNotToPush({ plan, trigger, result, defaultBranch }: Publication): string | undefined {
  if (plan.branch === defaultBranch) return 'GemPilot never pushes to the default branch.';
  return trigger.source === 'ci' && !isReady(result)
    ? 'Nobody asked for this repair, and it needs a closer look.'
    : undefined;
}

/** A new pull request into the branch that the work started from. */
async function propose(publication: Publication, commit: Commit, reason?: string): Promise<Conclusion> {
  const { site, plan } = publication;
  let branch = plan.work?.branch;
  if (!plan.work || !(await commit.pushTo(plan.work))) {
    const [rival] = branch && publication.trigger.source !== 'person' ? await pullsFrom(site.api, branch, 'open') : [];
    if (rival) return skipped(`Another run opened pull request ${rival.number} for this work meanwhile.`, rival);
    branch = await pushAside(publication, commit);
  }
  return announce(publication, branch ?? '', reason);
}

async function announce(publication: Publication, branch: string, reason?: string): Promise<Conclusion> {
  try {
    const { pull, trouble } = await openPull(publication, branch);
    const opened = `Opened ${pull.draft ? 'draft ' : ''}pull request #${pull.number}`;
    const text = paragraphs(
      `${opened} into ${code(publication.plan.branch)}. ${reason ?? ''}`.trim(),
      trouble && prose(trouble),
    );
    return { outcome: 'pull-request', text, markdown: text, pull, branch };
  } catch (error) {
    const forbidden = error instanceof ApiError && /not permitted to create/i.test(error.answer);
    const cause = forbidden
      ? 'This repository does not let Actions open pull requests: turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General.'
      : `No pull request was opened. ${messageOf(error)}`;
    return { outcome: 'failed', ...whereItIs(publication, cause, publication.plan.branch, branch), branch };
  }
}

/** Nothing goes to the branch of a pull request that is over. */
async function park(publication: Publication, commit: Commit, pull: Pull): Promise<Conclusion> {
  const branch = await pushAside(publication, commit);
  const cause = `Pull request ${pull.number} was ${pull.merged_at ? 'merged' : 'closed'} meanwhile.`;
  return { outcome: 'pushed', ...whereItIs(publication, cause, pull.base.ref, branch), branch };
}

async function pushAside({ plan }: Publication, commit: Commit): Promise<string> {
  const name = plan.work?.branch.replace(/--\d+$/, '') ?? `gempilot/pr-${plan.pull?.number}`;
  const branch = unusedName(name, await commit.branches());
  if (await commit.pushTo({ branch })) return branch;
  throw new UserError(
    `Another run took the branch ${branch} at the same moment: give the workflow a \`concurrency\` group.`,
  );
}

function whereItIs(
  { site, result }: Publication,
  cause: string,
  base: string,
  branch: string,
): Pick<Conclusion, 'text' | 'markdown'> {
  const encoded = (text: string): string => encodeURIComponent(text).replace(/[()]/g, escapeParenthesis);
  const range = [base, branch].map((name) => name.split('/').map(encoded).join('/')).join('...');
  const url = `${site.serverUrl}/${site.repository}/compare/${range}?expand=1&title=${encoded(pullRequestTitle(result))}`;
  const place = `The tested change is on the branch ${code(branch)}`;
  return {
    text: `${cause} ${place}: ${url}`,
    markdown: `${prose(cause)} ${place}: [open a pull request from it](${url}).`,
  };
}

function escapeParenthesis(parenthesis: string): string {
  return parenthesis === '(' ? '%28' : '%29';
}
