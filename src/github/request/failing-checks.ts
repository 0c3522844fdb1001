import { messageOf } from '../../errors.ts';
import type { Background } from '../../result.ts';
import { listed, shortened } from '../../text.ts';
import type { Api } from '../api.ts';
import { ApiError } from '../api-error.ts';
import type { WorkflowRun } from '../shapes.ts';
import { trimLog } from './ci-log.ts';
import { testsCode } from './trigger.ts';
import { visibleText, withoutInvisibles } from './visible-text.ts';

interface Job {
  id: number;
  name: string;
  conclusion: string | null;
  steps?: { name: string; conclusion: string | null }[];
}

interface CheckRun extends Job {
  app: { slug?: string } | null;
  output: { title: string | null; summary: string | null; text: string | null };
}

interface Status {
  context: string;
  state: string;
  description: string | null;
}

export interface Failures {
  logs: Background[];
  /** What could not be read, for the reply. */
  gap?: string;
}

const MAX_RUNS = 5;
/** The jobs of a matrix mostly fail alike. */
const MAX_LOGS = 3;
const LOG_CHARS = 8000;
const READ_CHARS = 4_000_000;

const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean =>
  /^(failure|timed_out)$/.test(`${conclusion}`);

/** The latest run of each workflow for this commit, and what other services report. */
export async function failuresAt(api: Api, commit: string): Promise<Failures> {
  const [ours, ...others] = await Promise.all([
    latestRuns(api, commit)
      .then(async (runs): Promise<Failures> => ({ logs: await logsOf(api, runs) }))
      .catch((error) => ({ logs: [], gap: `The pull request's workflow runs were not read. ${messageOf(error)}` })),
    // Few repositories have any, so `checks: read` and `statuses: read` are not required.
    otherChecks(api, commit).catch(() => []),
    statuses(api, commit).catch(() => []),
  ]);
  return { ...ours, logs: [...ours.logs, ...others.flat()] };
}

/** With no list of its jobs, the tests may still show what failed. */
export function failuresOf(api: Api, run: WorkflowRun): Promise<Failures> {
  return logsOf(api, [run]).then(
    (logs) => ({ logs }),
    (error) => {
      const gap = `The failed run's jobs were not read. ${unlessToken(error)}`;
      return { logs: [otherFailure(run.name, [gap])], gap };
    },
  );
}

async function logsOf(api: Api, runs: readonly WorkflowRun[]): Promise<Background[]> {
  const listings = await Promise.all(
    runs.map(async (run) => {
      const { items } = await api.list<Job>(`actions/runs/${run.id}/jobs`, {}, 'jobs');
      return items
        .filter((job) => hasFailed(job) && !isGemPilot(run, job))
        .map((job, rank) => ({ ...job, rank, name: withoutInvisibles(`${run.name} / ${job.name}`) }));
    }),
  );
  // Each workflow gets a turn before any gets a second.
  const jobs = listings.flat().sort((a, b) => a.rank - b.rank);
  const logs = await Promise.all(jobs.slice(0, MAX_LOGS).map((job) => describeJob(api, job)));
  const rest = jobs.slice(MAX_LOGS).map(({ name }) => name);
  return rest.length === 0 ? logs : [...logs, { title: 'More failing checks, logs left out', text: listed(rest, 20) }];
}

/** A review that ran out of quota is a red check too, but no change to the code would mend it. */
function isGemPilot(run: WorkflowRun, { steps = [] }: Job): boolean {
  return /^gempilot\b/i.test(run.name) || steps.some((step) => hasFailed(step) && /\/gempilot@/i.test(step.name));
}

async function latestRuns(api: Api, commit: string): Promise<WorkflowRun[]> {
  const { items } = await api.list<WorkflowRun>('actions/runs', { head_sha: commit }, 'workflow_runs');
  const oldestFirst = items.filter(testsCode).sort((a, b) => a.id - b.id);
  const latest = [...new Map(oldestFirst.map((run) => [run.workflow_id, run])).values()];
  // A run that is still going may have a failed job already.
  return [...latest.filter(hasFailed), ...latest.filter((run) => run.conclusion === null)].slice(0, MAX_RUNS);
}

async function describeJob(api: Api, { id, name, steps = [] }: Job): Promise<Background> {
  const text = await api.tail(`actions/jobs/${id}/logs`, READ_CHARS).then(
    (log) => trimLog(log, LOG_CHARS),
    (error) => `[The log could not be read. ${unlessToken(error)}]`,
  );
  const failedSteps = steps.filter(hasFailed).map((step) => withoutInvisibles(step.name));
  return {
    title: `Failing check: ${name}`,
    text: (failedSteps.length > 0 ? `Failed step: ${listed(failedSteps)}\n` : '') + text,
  };
}

async function otherChecks(api: Api, commit: string): Promise<Background[]> {
  const { items } = await api.list<CheckRun>(`commits/${commit}/check-runs`, {}, 'check_runs');
  const failed = items.filter((check) => hasFailed(check) && check.app?.slug !== 'github-actions');
  return failed
    .slice(0, MAX_LOGS)
    .map(({ name, output }) => otherFailure(name, [output.title, output.summary, output.text]));
}

/** CircleCI and Jenkins report this way. Their logs lie elsewhere, so one line is all there is. */
async function statuses(api: Api, commit: string): Promise<Background[]> {
  const { items } = await api.list<Status>(`commits/${commit}/status`, {}, 'statuses');
  const failed = items.filter(({ state }) => state === 'failure' || state === 'error');
  return failed
    .slice(0, MAX_LOGS)
    .map(({ context, description }) => otherFailure(context, [description, '[Its log is not on GitHub.]']));
}

function otherFailure(name: string, texts: (string | null)[]): Background {
  const text = shortened(visibleText(texts.filter(Boolean).join('\n\n')), LOG_CHARS / 2);
  return { title: `Failing check: ${withoutInvisibles(name)}`, text };
}

function unlessToken(error: unknown): string {
  if (error instanceof ApiError && error.blamesToken) throw error;
  return messageOf(error);
}
