import { changedFiles } from '../diff.ts';
import type { Pull, Review, ReviewComment } from '../records.ts';
import { currentLines } from '../reviews.ts';
import type { State } from '../state.ts';
import { repositoryShape, userShape } from './accounts.ts';
import { countOn, reactionCounts, topicShape, writtenShape } from './issues.ts';

const links = (targets: Record<string, string>) =>
  Object.fromEntries(Object.entries(targets).map(([name, href]) => [name, { href }]));

function end(state: State, ref: string, sha: string, fork?: Pull['fork']) {
  const owner = fork?.owner ?? state.user(state.owner);
  return {
    label: `${owner.login}:${ref}`,
    ref,
    sha,
    user: userShape(state, owner),
    repo: repositoryShape(state, fork),
  };
}

/** As in lists and review events: no `merged`, `mergeable` or counts. */
export function listedPullShape(state: State, pull: Pull) {
  const topic = topicShape(state, pull);
  const [url, issue] = [`${state.repoUrl}/pulls/${pull.number}`, `${state.repoUrl}/issues/${pull.number}`];
  const related = {
    issue,
    comments: `${issue}/comments`,
    commits: `${url}/commits`,
    review_comments: `${url}/comments`,
    review_comment: `${state.repoUrl}/pulls/comments{/number}`,
    statuses: `${state.repoUrl}/statuses/${pull.headSha}`,
  };
  return {
    ...topic,
    ...{ url, diff_url: `${topic.html_url}.diff`, patch_url: `${topic.html_url}.patch` },
    ...Object.fromEntries(Object.entries(related).map(([name, href]) => [`${name}_url`, href])),
    _links: links({ self: url, html: topic.html_url, ...related }),
    head: end(state, pull.head, pull.headSha, pull.fork),
    base: end(state, pull.base, pull.baseSha),
    draft: pull.draft,
    merged_at: pull.mergedBy ? pull.closedAt : null,
    merge_commit_sha: pull.mergeSha ?? null,
    ...{ auto_merge: null, requested_reviewers: [], requested_teams: [] },
  };
}

export function pullShape(state: State, pull: Pull) {
  const files = changedFiles(state.remote, pull.baseSha, pull.headSha);
  const total = (kind: string) => files.reduce((sum, file) => sum + file[kind], 0);
  return {
    ...listedPullShape(state, pull),
    merged: Boolean(pull.mergedBy),
    merged_by: pull.mergedBy ? userShape(state, pull.mergedBy) : null,
    mergeable: pull.state === 'open' ? Boolean(pull.mergeSha) : null,
    mergeable_state: pull.mergeSha ? 'clean' : 'dirty',
    maintainer_can_modify: false,
    comments: countOn(state.comments, pull),
    review_comments: countOn(state.reviewComments, pull),
    commits: state.remote.log(`${pull.baseSha}..${pull.headSha}`).length,
    ...{ additions: total('additions'), deletions: total('deletions'), changed_files: files.length },
  };
}

export function reviewShape(state: State, review: Review) {
  const { created_at, updated_at: _, ...written } = writtenShape(state, 'PRR', review);
  const html_url = `${state.htmlUrl}/pull/${review.number}#pullrequestreview-${review.id}`;
  const pull_request_url = `${state.repoUrl}/pulls/${review.number}`;
  return {
    ...{ ...written, html_url, pull_request_url, state: review.state, commit_id: review.commit },
    submitted_at: review.state === 'PENDING' ? undefined : created_at,
    _links: links({ html: html_url, pull_request: pull_request_url }),
  };
}

/** As one review's list gives it: by position, with no line numbers. */
export function legacyReviewCommentShape(state: State, comment: ReviewComment) {
  const url = `${state.repoUrl}/pulls/comments/${comment.id}`;
  const html_url = `${state.htmlUrl}/pull/${comment.number}#discussion_r${comment.id}`;
  const pull_request_url = `${state.repoUrl}/pulls/${comment.number}`;
  return {
    ...writtenShape(state, 'PRRC', comment),
    ...{ url, html_url, pull_request_url, path: comment.path, diff_hunk: comment.hunk },
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment.inReplyTo,
    commit_id: currentLines(state, comment) ? state.pull(comment.number).headSha : comment.commit,
    original_commit_id: comment.commit,
    position: comment.position,
    original_position: comment.position,
    reactions: reactionCounts(url, comment.reactions),
    _links: links({ self: url, html: html_url, pull_request: pull_request_url }),
  };
}

export function reviewCommentShape(state: State, comment: ReviewComment) {
  const lines = currentLines(state, comment);
  return {
    ...legacyReviewCommentShape(state, comment),
    subject_type: comment.line ? 'line' : 'file',
    line: lines ? (lines.last ?? 1) : null,
    original_line: comment.line ?? 1,
    side: comment.side ?? 'RIGHT',
    start_line: (comment.start_line && lines?.first) ?? null,
    original_start_line: comment.start_line ?? null,
    start_side: comment.start_side ?? null,
  };
}
