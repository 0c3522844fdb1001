import { messageOf } from '../../errors.ts';
import type { Background } from '../../result.ts';
import { listed, shortened } from '../../text.ts';
import { type Api, ApiError } from '../api.ts';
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

const MAX_RUNS = 5;
/** The jobs of a matrix mostly fail alike. */
const MAX_LOGS = 3;
const LOG_CHARS = 8000;
const READ_CHARS = 4_000_000;

const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean =>
  /^(failure|timed_out)$/.test(`${conclusion}`);

/** The latest run of each workflow for this commit, and other services' checks. */
export async function failuresAt(api: Api, commit: string): Promise<Background[]> {
  const [fromRuns, fromOthers] = await Promise.all([
    latestRuns(api, commit).then((runs) => failuresOf(api, runs)),
    // Few repositories have any, so `checks: read` is not required.
    otherChecks(api, commit).catch(() => []),
  ]);
  return [...fromRuns, ...fromOthers];
}

export async function failuresOf(api: Api, runs: readonly WorkflowRun[]): Promise<Background[]> {
  const listings = await Promise.all(
    runs.map(async (run) => {
      const { jobs } = await api.read<{ jobs: Job[] }>(`actions/runs/${run.id}/jobs`, { per_page: 100 });
      return jobs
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
  const reply = await api.read<{ workflow_runs: WorkflowRun[] }>('actions/runs', { head_sha: commit, per_page: 100 });
  const oldestFirst = reply.workflow_runs.filter(testsCode).sort((a, b) => a.id - b.id);
  const latest = [...new Map(oldestFirst.map((run) => [run.workflow_id, run])).values()];
  // A run that is still going may have a failed job already.
  return [...latest.filter(hasFailed), ...latest.filter((run) => run.conclusion === null)].slice(0, MAX_RUNS);
}

async function describeJob(api: Api, { id, name, steps = [] }: Job): Promise<Background> {
  const text = await api.tail(`actions/jobs/${id}/logs`, READ_CHARS).then(
    (log) => trimLog(log, LOG_CHARS),
    (error) => {
      if (error instanceof ApiError && error.blamesToken) throw error;
      return `[The log could not be read. ${messageOf(error)}]`;
    },
  );
  const failedSteps = steps.filter(hasFailed).map((step) => withoutInvisibles(step.name));
  return {
    title: `Failing check: ${name}`,
    text: (failedSteps.length > 0 ? `Failed step: ${listed(failedSteps)}\n` : '') + text,
  };
}

async function otherChecks(api: Api, commit: string): Promise<Background[]> {
  const reply = await api.read<{ check_runs: CheckRun[] }>(`commits/${commit}/check-runs`, { per_page: 100 });
  const failed = reply.check_runs.filter((check) => hasFailed(check) && check.app?.slug !== 'github-actions');
  return failed.slice(0, MAX_LOGS).map(({ name, output }) => ({
    title: `Failing check: ${withoutInvisibles(name)}`,
    text: shortened(
      visibleText([output.title, output.summary, output.text].filter(Boolean).join('\n\n')),
      LOG_CHARS / 2,
    ),
  }));
}
