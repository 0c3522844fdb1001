import type { Check, Job, Run, Status, Step } from '../records.ts';
import type { State } from '../state.ts';
import { filled, LONG_AGO, nodeId, repositoryShape, urls, userShape } from './accounts.ts';

const progress = (conclusion: string | null) => ({ status: conclusion ? 'completed' : 'in_progress', conclusion });

/** Pull requests from forks are never listed. */
function pullsOn(state: State, wanted: (pull) => boolean) {
  const { id, url, name } = repositoryShape(state);
  const end = (ref: string, sha: string) => ({ ref, sha, repo: { id, url, name } });
  return state.pulls
    .filter((pull) => pull.state === 'open' && !pull.fork && wanted(pull))
    .map((pull) => ({
      ...{ id: pull.id, number: pull.number, url: `${url}/pulls/${pull.number}` },
      ...{ head: end(pull.head, pull.headSha), base: end(pull.base, pull.baseSha) },
    }));
}

export function workflowShape(state: State, { name }: Run) {
  const id = state.runs.findIndex((run) => run.name === name) + 1;
  return {
    ...{ id, node_id: nodeId('W', id), name, path: `.github/workflows/${name.toLowerCase()}.yml`, state: 'active' },
    ...filled('url html_url badge_url', `${state.repoUrl}/actions/workflows/${id}`),
    ...filled('created_at updated_at', LONG_AGO),
  };
}

export function runShape(state: State, run: Run) {
  const { id, name, event } = run;
  const url = `${state.repoUrl}/actions/runs/${id}`;
  const { tree, message, author, committer } = state.remote.show(run.sha);
  const person = ({ name, email }) => ({ name, email });
  const workflow = workflowShape(state, run);
  return {
    ...{ id, node_id: nodeId('WFR', id), name, event, url, ...progress(run.conclusion) },
    ...{ path: workflow.path, workflow_id: workflow.id, workflow_url: workflow.url },
    ...{ head_branch: run.branch, head_sha: run.sha, display_title: message.split('\n')[0] },
    ...{ run_number: state.runs.indexOf(run) + 1, run_attempt: 1, previous_attempt_url: null },
    ...{ check_suite_id: id, check_suite_node_id: nodeId('CS', id) },
    ...urls(url, 'jobs logs check_suite cancel rerun artifacts'),
    ...filled('created_at updated_at run_started_at', run.createdAt),
    ...filled('actor triggering_actor', userShape(state, run.actor)),
    html_url: `${state.htmlUrl}/actions/runs/${id}`,
    head_commit: {
      ...{ id: run.sha, tree_id: tree, message, timestamp: committer.date },
      ...{ author: person(author), committer: person(committer) },
    },
    repository: repositoryShape(state),
    head_repository: repositoryShape(state, run.fork),
    pull_requests: pullsOn(state, (pull) => !run.fork && pull.head === run.branch),
  };
}

const stepTime = (run: Run, index: number) =>
  new Date(Date.parse(run.createdAt) + index * 2000).toISOString().slice(0, 19);

export const jobShape = (state: State, run: Run, { id, name, conclusion, steps }: Job) => ({
  ...{ id, node_id: nodeId('CR', id), name, ...progress(conclusion), labels: ['ubuntu-latest'] },
  ...{ run_id: run.id, run_attempt: 1, workflow_name: run.name, head_sha: run.sha, head_branch: run.branch },
  url: `${state.repoUrl}/actions/jobs/${id}`,
  run_url: `${state.repoUrl}/actions/runs/${run.id}`,
  check_run_url: `${state.repoUrl}/check-runs/${id}`,
  html_url: `${state.htmlUrl}/actions/runs/${run.id}/job/${id}`,
  ...filled('created_at started_at', run.createdAt),
  completed_at: `${stepTime(run, steps.length)}Z`,
  ...filled('runner_id runner_name runner_group_id runner_group_name', null),
  steps: steps.map((step, index) => ({
    ...{ name: step.name, number: index + 1, ...progress(step.conclusion) },
    ...{ started_at: `${stepTime(run, index)}Z`, completed_at: `${stepTime(run, index + 0.5)}Z` },
  })),
});

/** A step's log as the runner stores it: a time on each line, the command in a group, and the exit code last. */
export function stepLog(run: Run, { name, conclusion, log }: Step, index: number) {
  const lines = [`##[group]Run ${name}`, `\x1b[36;1m${name}\x1b[0m`, 'shell: /usr/bin/bash -e {0}', '##[endgroup]'];
  const ending = conclusion === 'failure' ? ['##[error]Process completed with exit code 1.'] : [];
  return [...lines, ...log.trimEnd().split('\n'), ...ending]
    .map((line) => `${stepTime(run, index)}.1234567Z ${line}\n`)
    .join('');
}

function appShape(state: State, { runId }: Check) {
  const [id, slug, name] = runId ? [15368, 'github-actions', 'GitHub Actions'] : [1, 'other-ci', 'Other CI'];
  return {
    ...{ id, node_id: nodeId('A', id), slug, name, description: '', permissions: {}, events: [] },
    owner: userShape(state, state.user(state.owner)),
    ...filled('external_url html_url', `${state.serverUrl}/apps/${slug}`),
    ...filled('created_at updated_at', LONG_AGO),
  };
}

export function checkShape(state: State, check: Check) {
  const { id, name, runId, title = null, summary = null, text = null, annotations = [] } = check;
  const url = `${state.repoUrl}/check-runs/${id}`;
  return {
    ...{
      id,
      node_id: nodeId('CR', id),
      name,
      url,
      head_sha: check.sha,
      external_id: '',
      ...progress(check.conclusion),
    },
    ...filled('html_url details_url', `${state.htmlUrl}/${runId ? `actions/runs/${runId}/job` : 'runs'}/${id}`),
    ...{ started_at: check.createdAt, completed_at: check.conclusion && check.createdAt },
    check_suite: { id: runId ?? id },
    output: { title, summary, text, annotations_count: annotations.length, annotations_url: `${url}/annotations` },
    app: appShape(state, check),
    pull_requests: pullsOn(state, (pull) => pull.headSha === check.sha),
  };
}

export const statusShape = (state: State, { id, sha, createdAt, ...details }: Status) => ({
  ...{ id, node_id: nodeId('SC', id), url: `${state.repoUrl}/statuses/${sha}`, ...details },
  ...filled('avatar_url target_url creator', null),
  ...filled('created_at updated_at', createdAt),
});
