import { found, Refusal } from '../refusals.ts';
import { filled, repositoryShape } from '../shapes/accounts.ts';
import { checkShape, jobShape, runShape, statusShape, stepLog } from '../shapes/checks.ts';
import { commitAt } from './commits.ts';
import { byId, type Call, counted, need, ok, page, type Routes } from './route.ts';

/** The newest record of each name, newest first. */
const latest = <T>(records: T[], key: keyof T) =>
  [...new Map(records.map((each) => [each[key], each])).values()].reverse();

function reachRun(call: Call) {
  need(call, 'actions', 'read');
  return byId(call.state.runs, call.params.id);
}

function reachJob(call: Call) {
  need(call, 'actions', 'read');
  const run = found(call.state.runs.find(({ jobs }) => jobs.some(({ id }) => id === Number(call.params.id))));
  return { run, job: byId(run.jobs, call.params.id) };
}

function listJobs(call: Call) {
  const run = reachRun(call);
  return page(call, run.jobs, (state, job) => jobShape(state, run, job), counted('jobs', run.jobs));
}

function redirectToLog(call: Call) {
  const { run, job } = reachJob(call);
  if (job.expired) throw new Refusal(410, 'Gone');
  const logs = job.steps.map((step, index) => (step.conclusion === 'skipped' ? '' : stepLog(run, step, index)));
  const text = call.params.step ? found(logs[Number(call.params.step) - 1]) : logs.join('');
  return { status: 302, download: `\ufeff${text}` };
}

function statusesOf(call: Call) {
  need(call, 'statuses', 'read');
  const sha = commitAt(call, call.params.revision);
  return { sha, statuses: call.state.statuses.filter((status) => status.sha === sha) };
}

function combinedStatus(call: Call) {
  const { sha, statuses: all } = statusesOf(call);
  const statuses = latest(all, 'context');
  const some = (...states: string[]) => statuses.some(({ state }) => states.includes(state));
  const unfailed = statuses.length === 0 || some('pending') ? 'pending' : 'success';
  return page(call, statuses, statusShape, (shown) => ({
    ...{ state: some('failure', 'error') ? 'failure' : unfailed, sha, total_count: statuses.length, statuses: shown },
    ...filled('url commit_url', `${call.state.repoUrl}/commits/${sha}`),
    repository: repositoryShape(call.state),
  }));
}

export const checkRoutes: Routes = {
  'GET ~/commits/{revision*}/check-runs': (call) => {
    need(call, 'checks', 'read');
    const sha = commitAt(call, call.params.revision);
    const { filter, status, check_name } = call.query;
    const all = call.state.checks.filter((check) => check.sha === sha && (!check_name || check.name === check_name));
    const checks = latest(all, filter === 'all' ? 'id' : 'name').filter(
      (check) => !status || (status === 'completed') === Boolean(check.conclusion),
    );
    return page(call, checks, checkShape, counted('check_runs', checks));
  },

  'GET ~/check-runs/{id}/annotations': (call) => {
    need(call, 'checks', 'read');
    const { sha, annotations = [] } = byId(call.state.checks, call.params.id);
    return page(call, annotations, (state, { path, line, message }) => ({
      ...{ path, message, start_line: line, end_line: line, annotation_level: 'failure' },
      ...filled('start_column end_column title raw_details', null),
      blob_href: `${state.htmlUrl}/blob/${sha}/${path}`,
    }));
  },

  'GET ~/commits/{revision*}/status': combinedStatus,

  'GET ~/commits/{revision*}/statuses': (call) => page(call, statusesOf(call).statuses.reverse(), statusShape),

  'GET ~/actions/runs': (call) => {
    need(call, 'actions', 'read');
    const { head_sha, branch, event, status } = call.query;
    const fits = (wanted: string | undefined, ...values: string[]) => !wanted || values.includes(wanted);
    const runs = call.state.runs
      .filter((run) => fits(head_sha, run.sha) && fits(branch, run.branch) && fits(event, run.event))
      .filter((run) => fits(status, 'completed', run.conclusion));
    return page(call, runs.reverse(), runShape, counted('workflow_runs', runs));
  },

  'GET ~/actions/runs/{id}': (call) => ok(runShape(call.state, reachRun(call))),
  'GET ~/actions/runs/{id}/jobs': listJobs,
  'GET ~/actions/runs/{id}/attempts/{attempt}/jobs': listJobs,

  'GET ~/actions/jobs/{id}': (call) => {
    const { run, job } = reachJob(call);
    return ok(jobShape(call.state, run, job));
  },

  'GET ~/actions/jobs/{id}/logs': redirectToLog,
  'GET ~/actions/jobs/{id}/steps/{step}/logs': redirectToLog,
};
