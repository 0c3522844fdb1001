import { type Comment, type Issue, type IssueEvent, isPull, type Reaction } from '../records.ts';
import type { State } from '../state.ts';
import { filled, nodeId, urls, userShape } from './accounts.ts';

export const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'eyes', 'rocket'];

export const writtenShape = (
  state: State,
  prefix: string,
  { id, user, body, createdAt, updatedAt }: Issue | Comment,
) => ({
  ...{ id, node_id: nodeId(prefix, id), body, created_at: createdAt, updated_at: updatedAt },
  user: userShape(state, user),
  author_association: user.association,
});

export const reactionCounts = (url: string, reactions: Reaction[]) => ({
  url: `${url}/reactions`,
  total_count: reactions.length,
  ...Object.fromEntries(REACTIONS.map((kind) => [kind, reactions.filter(({ content }) => content === kind).length])),
});

export const reactionShape = (state: State, { id, user, content, createdAt }: Reaction) => ({
  ...{ id, node_id: nodeId('REA', id), content, created_at: createdAt },
  user: userShape(state, user),
});

export const labelShape = (state: State, name: string) => ({
  id: state.labels.get(name),
  node_id: nodeId('LA', name),
  url: `${state.repoUrl}/labels/${encodeURIComponent(name)}`,
  ...{ name, color: 'ededed', default: false, description: '', archived_at: null, archived_by: null },
});

export const pageUrl = (state: State, issue: Issue) =>
  `${state.htmlUrl}/${isPull(issue) ? 'pull' : 'issues'}/${issue.number}`;

/** The fields that issues and pull requests share. */
export const topicShape = (state: State, issue: Issue) => ({
  ...writtenShape(state, isPull(issue) ? 'PR' : 'I', issue),
  ...{ number: issue.number, title: issue.title, state: issue.state, closed_at: issue.closedAt },
  html_url: pageUrl(state, issue),
  labels: issue.labels.map((name) => labelShape(state, name)),
  ...filled('assignee milestone active_lock_reason', null),
  assignees: [],
  locked: false,
});

export const countOn = (comments: Comment[], issue: Issue) =>
  comments.filter(({ number }) => number === issue.number).length;

export function issueShape(state: State, issue: Issue) {
  const url = `${state.repoUrl}/issues/${issue.number}`;
  const html_url = pageUrl(state, issue);
  const pull = isPull(issue) && {
    draft: issue.draft,
    pull_request: {
      ...{ url: `${state.repoUrl}/pulls/${issue.number}`, html_url },
      ...{ diff_url: `${html_url}.diff`, patch_url: `${html_url}.patch` },
      merged_at: issue.mergedBy ? issue.closedAt : null,
    },
  };
  return {
    ...topicShape(state, issue),
    ...{ url, repository_url: state.repoUrl, ...urls(url, 'comments events labels timeline') },
    comments: countOn(state.comments, issue),
    reactions: reactionCounts(url, issue.reactions),
    ...pull,
  };
}

export function commentShape(state: State, comment: Comment) {
  const url = `${state.repoUrl}/issues/comments/${comment.id}`;
  return {
    ...writtenShape(state, 'IC', comment),
    url,
    html_url: `${pageUrl(state, state.issue(comment.number))}#issuecomment-${comment.id}`,
    issue_url: `${state.repoUrl}/issues/${comment.number}`,
    reactions: reactionCounts(url, comment.reactions),
    performed_via_github_app: null,
  };
}

export const eventShape = (state: State, { id, actor, createdAt, label, ...details }: IssueEvent) => ({
  ...{ id, node_id: nodeId('IE', id), url: `${state.repoUrl}/issues/events/${id}`, created_at: createdAt },
  actor: userShape(state, actor),
  label: label && { name: label, color: 'ededed' },
  ...filled('commit_id commit_url performed_via_github_app', null),
  ...details,
});
