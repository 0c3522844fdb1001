import { changedFiles, locate, shift } from './diff.ts';
import type { Anchor, Pull, Review, ReviewComment, User } from './records.ts';
import { checkComment, checkLengths, unprocessable } from './refusals.ts';
import type { State } from './state.ts';

export type NewComment = Anchor & { body: string; subject_type?: string };
export type NewReview = { body?: string; event?: string; commit_id?: string; comments?: NewComment[] };

const STATES = { COMMENT: 'COMMENTED', APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED' };

function place(state: State, pull: Pull, commit: string, comment: NewComment) {
  const { path, body, line, start_line, side = 'RIGHT', start_side = side } = comment;
  checkComment('PullRequestReviewComment', body);
  const file = changedFiles(state.remote, pull.baseSha, commit).find(({ filename }) => filename === path);
  if (!file) throw unprocessable('Path could not be resolved');
  if (comment.subject_type === 'file') return { path, body, hunk: '', position: 1 };
  const end = locate(file.patch ?? '', side, line);
  if (!end) throw unprocessable('Line could not be resolved');
  const placed = { path, body, line, side, hunk: end.text, position: end.position };
  if (start_line === undefined) return placed;
  const start = locate(file.patch, start_side, start_line);
  if (start?.hunk !== end.hunk) {
    throw unprocessable('Pull request review thread start line must be part of the same hunk as the line.');
  }
  if (start.position >= end.position) {
    throw unprocessable('Pull request review thread start line must precede the end line.');
  }
  return { ...placed, start_line, start_side };
}

function checkReview(state: State, pull: Pull, user: User, { body, event, commit_id, comments = [] }: NewReview) {
  checkLengths('PullRequestReview', { body });
  if (commit_id && !state.remote.contains(pull.headSha, commit_id)) {
    throw unprocessable('The commitOID is not part of the pull request');
  }
  if (event && event !== 'COMMENT' && user === pull.user) {
    throw unprocessable(
      `Review Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`,
    );
  }
  if (event && event !== 'APPROVE' && !body && comments.length === 0) throw unprocessable('Review body is required');
}

function startReview(state: State, pull: Pull, user: User, { body = '', event, commit_id = pull.headSha }: NewReview) {
  const details = { number: pull.number, state: STATES[event] ?? 'PENDING', commit: commit_id };
  const review: Review = { ...state.written(user, body), ...details };
  state.reviews.push(review);
  return review;
}

function attach(state: State, review: Review, placed) {
  const { user, number, commit, id: reviewId, createdAt } = review;
  const comment: ReviewComment = {
    ...{ id: state.nextId(), user, number, commit, reviewId, createdAt, updatedAt: createdAt, reactions: [] },
    ...placed,
  };
  state.reviewComments.push(comment);
  return comment;
}

/** One bad anchor refuses the whole review, without saying which. */
export function addReview(state: State, pull: Pull, user: User, request: NewReview) {
  checkReview(state, pull, user, request);
  const placed = (request.comments ?? []).map((each) => place(state, pull, request.commit_id ?? pull.headSha, each));
  const review = startReview(state, pull, user, request);
  return Object.assign(review, { comments: placed.map((each) => attach(state, review, each)) });
}

/** Like a lone comment, a reply comes wrapped in a review with an empty body. */
export function addReply(state: State, parent: ReviewComment, user: User, body: string) {
  if (parent.inReplyTo) throw unprocessable('Replies to replies are not supported');
  checkComment('PullRequestReviewComment', body);
  const review = startReview(state, state.pull(parent.number), user, { event: 'COMMENT' });
  const { path, line, side, start_line, start_side, hunk, position, commit } = parent;
  const placed = { path, line, side, start_line, start_side, hunk, position, commit };
  return attach(state, review, { ...placed, body, inReplyTo: parent.id });
}

/** The comment's lines at the pull request's head, or undefined once it is outdated. */
export function currentLines(state: State, { number, commit, path, line, start_line = line, side }: ReviewComment) {
  if (side !== 'RIGHT') return { first: start_line, last: line };
  const moved = shift(state.remote, commit, state.pull(number).headSha, path, start_line, line);
  return moved === undefined ? undefined : { first: start_line + moved, last: line + moved };
}

/** The commit that the "Commit suggestion" button would make on the head. No branch moves. */
export function commitSuggestion(state: State, comment: ReviewComment, user: User) {
  const fence = /^(`{3,})suggestion[ \t]*\n(.*?)^ {0,3}\1`*[ \t]*$/ms.exec(comment.body.replaceAll('\r\n', '\n'));
  const lines = currentLines(state, comment);
  if (!fence || !lines || comment.side !== 'RIGHT') throw new Error(`No suggestion to apply in: ${comment.body}`);
  const { headSha } = state.pull(comment.number);
  const rows = state.remote.ask('show', `${headSha}:${comment.path}`).split(/(?<=\n)/);
  const newline = rows[0].endsWith('\r\n') ? '\r\n' : '\n';
  const text = rows[lines.last - 1].endsWith('\n') ? fence[2] : fence[2].replace(/\n$/, '');
  rows.splice(lines.first - 1, lines.last - lines.first + 1, text.replaceAll('\n', newline));
  const mode = state.remote.ask('ls-tree', headSha, '--', comment.path).slice(0, 6);
  const changes = { [comment.path]: { mode, content: rows.join('') } };
  return state.remote.commit(headSha, changes, 'Apply suggestion from code review', state.identity(user));
}
