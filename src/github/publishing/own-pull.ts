// Opens GemPilot's own pull requests, and keeps them true.
import { messageOf } from '../../errors.ts';
import { isReady, pullRequestTitle } from '../../report/pull-request.ts';
import type { Changed } from '../../result.ts';
import type { Api } from '../api.ts';
import { ApiError } from '../api-error.ts';
import { WORKFLOW_LOGIN } from '../authorship.ts';
import type { Plan } from '../plan.ts';
import { pullsFrom } from '../pulls.ts';
import type { Trigger } from '../request/trigger.ts';
import type { Pull } from '../shapes.ts';
import type { Site } from '../site.ts';
import { asOwnPull, hasNewDoubt, newBody, updatedBody } from './pull-body.ts';

interface PullSpec {
  site: Site;
  trigger: Trigger;
  plan: Plan;
  result: Changed;
  settings: { labels: string[] };
}

const NEEDS_REVIEW = '[Needs review] ';
const TO_DRAFT = `mutation($pullRequestId: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $pullRequestId }) { pullRequest { isDraft } }
}`;
const APPROVAL_NOTE =
  "<sub>Checks on a pull request opened with the workflow's own token wait until someone with write access approves them. " +
  "With an App's token in `github-token`, they start by themselves.</sub>";

/** `trouble` is what went wrong after the pull request was there. */
export async function openPull(spec: PullSpec, head: string): Promise<{ pull: Pull; trouble?: string }> {
  const { site, trigger, plan, result, settings } = spec;
  const { api } = site;
  const issue = plan.pull ? undefined : trigger.topic?.number;
  const body = (tail?: string): string => newBody(result, issue, { tail, runUrl: site.runUrl });
  const params = { head, base: plan.branch, title: pullRequestTitle(result), body: body(APPROVAL_NOTE) };
  const pull = await create(api, { ...params, draft: !isReady(result) }).catch((error) => {
    if (!(error instanceof ApiError && error.status === 422 && /draft/i.test(error.answer))) throw error;
    return create(api, { ...params, title: NEEDS_REVIEW + params.title });
  });
  const { labels } = settings;
  const [trouble] = await Promise.all([
    labels.length > 0
      ? troubleOf(api.write('POST', `issues/${pull.number}/labels`, { labels }), 'The labels were not set.')
      : undefined,
    // The author shows whose token it is.
    pull.user?.login !== WORKFLOW_LOGIN &&
      api.write('PATCH', `pulls/${pull.number}`, { body: body() }, { optional: true }).catch(() => {}),
  ]);
  return { pull, trouble };
}

/** After a push: brings the evidence up to date, if the pull request is GemPilot's. Returns what went wrong. */
export async function refreshPull({ site, plan, result }: PullSpec, pull: Pull): Promise<string | undefined> {
  const { api, runUrl } = site;
  const own = plan.pull?.isOwn && (await asOwnPull(api, pull));
  if (!own) return undefined;
  const tail = pull.body?.includes(APPROVAL_NOTE) ? APPROVAL_NOTE : undefined;
  const body = updatedBody(own, result, { tail, runUrl });
  const needsDraft = !pull.draft && hasNewDoubt(own, result);
  const undraftable = needsDraft && (await troubleOf(api.graphql(TO_DRAFT, { pullRequestId: pull.node_id }), ''));
  const title =
    undraftable && !pull.title.startsWith(NEEDS_REVIEW) ? NEEDS_REVIEW + pull.title.slice(0, 240) : undefined;
  const stale = "The pull request's description still shows the earlier test results.";
  const trouble = await troubleOf(api.write('PATCH', `pulls/${pull.number}`, { body, title }), stale);
  return trouble ?? (body ? undefined : `${stale} It has no room left, or its markers were removed.`);
}

async function create(api: Api, params: { head: string } & Record<string, unknown>): Promise<Pull> {
  const landed = async (): Promise<Pull | undefined> => (await pullsFrom(api, params.head, 'open'))[0];
  return api.write('POST', 'pulls', params, { landed }).catch(async (error) => {
    // An earlier try may have landed after it was looked for.
    const existing = error instanceof ApiError && /already exists/i.test(error.answer) && (await landed());
    if (!existing) throw error;
    return existing;
  });
}

function troubleOf(work: Promise<unknown>, consequence: string): Promise<string | undefined> {
  return work.then(
    () => undefined,
    (error) => `${consequence} ${messageOf(error)}`,
  );
}
