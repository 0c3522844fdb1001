import { keepExchange } from './exchanges.ts';
import type { Comment, Issue, Pull, Review, ReviewComment, Run, User } from './records.ts';
import { repositoryShape, userShape } from './shapes/accounts.ts';
import { runShape, workflowShape } from './shapes/checks.ts';
import { commentShape, issueShape, labelShape } from './shapes/issues.ts';
import { listedPullShape, pullShape, reviewCommentShape, reviewShape } from './shapes/pulls.ts';
import type { State } from './state.ts';

export type Trigger = {
  name: string;
  payload;
  actor: User;
  /** What actions/checkout takes by default. */
  ref: string;
  sha: string;
  pull?: Pull;
  /** A fork's or Dependabot's run: no secrets, and a token that only reads. */
  restricted?: boolean;
};

/** Events as a workflow receives them. Each is frozen when it is built, whatever happens afterwards. */
export class Triggers {
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  issueComment(comment: Comment, action = 'created') {
    const state = this.#state;
    const payload = {
      action,
      issue: issueShape(state, state.issue(comment.number)),
      comment: commentShape(state, comment),
    };
    const changes = action === 'edited' ? { body: { from: '' } } : undefined;
    return this.#onBranch('issue_comment', comment.user, { ...payload, changes });
  }

  /** For the label that was last put on the issue, from the person who put it there. */
  labeled(issue: Issue) {
    const { actor, label } = issue.events.findLast(({ event }) => event === 'labeled');
    const payload = { action: 'labeled', issue: issueShape(this.#state, issue), label: labelShape(this.#state, label) };
    return this.#onBranch('issues', actor, payload);
  }

  pullRequest(pull: Pull, action = 'opened', sender = pull.user) {
    const pushed = action === 'synchronize' && {
      before: this.#state.remote.show(pull.headSha).parents[0],
      after: pull.headSha,
    };
    const payload = { action, number: pull.number, pull_request: pullShape(this.#state, pull), ...pushed };
    return this.#onPull('pull_request', sender, pull, payload);
  }

  review(review: Review) {
    const shape = { ...reviewShape(this.#state, review), state: review.state.toLowerCase(), body: review.body || null };
    return this.#onReview('pull_request_review', review, { action: 'submitted', review: shape });
  }

  reviewComment(comment: ReviewComment) {
    const payload = { action: 'created', comment: reviewCommentShape(this.#state, comment) };
    return this.#onReview('pull_request_review_comment', comment, payload);
  }

  workflowRun(run: Run) {
    const payload = {
      action: 'completed',
      workflow: workflowShape(this.#state, run),
      workflow_run: runShape(this.#state, run),
    };
    return this.#onBranch('workflow_run', run.actor, payload);
  }

  /** It has no `sender` and no `repository` to rely on. */
  schedule(): Trigger {
    const { defaultBranch } = this.#state.settings;
    const where = { ref: `refs/heads/${defaultBranch}`, sha: this.#state.tip() };
    return { name: 'schedule', payload: { schedule: '17 4 * * 1' }, actor: this.#state.user('maintainer'), ...where };
  }

  dispatch(inputs: Record<string, string> | null = null, branch = this.#state.settings.defaultBranch) {
    const payload = { inputs, ref: `refs/heads/${branch}`, workflow: '.github/workflows/gempilot.yml' };
    return this.#onBranch('workflow_dispatch', this.#state.user('maintainer'), payload, branch);
  }

  /** One of the events that GemPilot knows nothing about. */
  repositoryDispatch(action = 'maintenance') {
    const payload = {
      action,
      branch: this.#state.settings.defaultBranch,
      client_payload: {},
      installation: { id: 1, node_id: 'I_1' },
    };
    return this.#onBranch('repository_dispatch', this.#state.user('maintainer'), payload);
  }

  #onBranch(name: string, actor: User, details: object, branch = this.#state.settings.defaultBranch): Trigger {
    const payload = { ...details, repository: repositoryShape(this.#state), sender: userShape(this.#state, actor) };
    keepExchange({ event: name, payload });
    return { name, payload, actor, ref: `refs/heads/${branch}`, sha: this.#state.tip(branch) };
  }

  #onPull(name: string, actor: User, pull: Pull, details: object): Trigger {
    if (!pull.mergeSha) throw new Error(`GitHub runs no ${name} workflow while a pull request has conflicts.`);
    const ref = pull.mergedBy ? `refs/heads/${pull.base}` : `refs/pull/${pull.number}/merge`;
    const restricted = Boolean(pull.fork) || actor.login === 'dependabot[bot]';
    return { ...this.#onBranch(name, actor, details), ref, sha: pull.mergeSha, pull, restricted };
  }

  #onReview(name: string, { number, user }: Comment, details: object) {
    const pull = this.#state.pull(number);
    return this.#onPull(name, user, pull, { ...details, pull_request: listedPullShape(this.#state, pull) });
  }
}
