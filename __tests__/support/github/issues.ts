// What happens to issues and pull requests, whether a person or the API asks.
import type { Comment, Issue, Pull, User } from './records.ts';
import { checkComment, checkLengths, invalid } from './refusals.ts';
import type { State } from './state.ts';

export function openIssue(state: State, user: User, title: string, body: string | null) {
  if (!title?.trim()) throw invalid('Issue', { field: 'title', code: 'missing_field' });
  checkLengths('Issue', { title, body });
  const number = state.issues.length + 1;
  const issue: Issue = {
    ...state.written(user, body),
    number,
    title,
    state: 'open',
    closedAt: null,
    labels: [],
    events: [],
  };
  state.issues.push(issue);
  return issue;
}

export function noteEvent(state: State, issue: Issue, actor: User, event: string, details = {}) {
  issue.updatedAt = state.now();
  issue.events.push({ id: state.nextId(), event, actor, createdAt: issue.updatedAt, ...details });
}

export function editIssue(state: State, issue: Issue, actor: User, edits: Partial<Issue>) {
  checkLengths('Issue', edits);
  const { title = issue.title, body = issue.body, state: next = issue.state } = edits;
  if (title !== issue.title) noteEvent(state, issue, actor, 'renamed', { rename: { from: issue.title, to: title } });
  if (next !== issue.state) {
    noteEvent(state, issue, actor, next === 'closed' ? 'closed' : 'reopened');
    issue.closedAt = next === 'closed' ? issue.updatedAt : null;
  }
  return Object.assign(issue, { title, body, state: next, updatedAt: state.now() });
}

export function addLabels(state: State, issue: Issue, actor: User, names: string[]) {
  if (names.some((name) => name.length > 50)) throw invalid('Label', { field: 'name', code: 'invalid' });
  for (const label of names) {
    if (!state.labels.has(label)) state.labels.set(label, state.nextId());
    if (issue.labels.includes(label)) continue;
    issue.labels.push(label);
    noteEvent(state, issue, actor, 'labeled', { label });
  }
}

export function addComment(state: State, issue: Issue, user: User, body: string) {
  checkComment('IssueComment', body);
  const comment: Comment = { ...state.written(user, body), number: issue.number };
  state.comments.push(comment);
  issue.updatedAt = comment.createdAt;
  return comment;
}

export function editComment<T extends Comment>(state: State, comment: T, body: string) {
  checkComment('IssueComment', body);
  return Object.assign(comment, { body, updatedAt: state.now() });
}

export type NewPull = {
  title: string;
  body?: string;
  head: string;
  base: string;
  draft?: boolean;
  fork?: Pull['fork'];
};

export function openPull(state: State, user: User, { title, body, head, base, draft = false, fork }: NewPull) {
  const [headSha, baseSha] = [state.remote.ref(state.headRef({ head, fork })), state.tip(base)];
  if (!headSha || !baseSha) throw invalid('PullRequest', { field: baseSha ? 'head' : 'base', code: 'invalid' });
  const same = (pull: Pull) => pull.base === base && state.headRef(pull) === state.headRef({ head, fork });
  if (state.pulls.some((pull) => pull.state === 'open' && same(pull))) {
    throw invalid('PullRequest', { message: `A pull request already exists for ${state.owner}:${head}.` });
  }
  if (state.remote.contains(baseSha, headSha)) {
    throw invalid('PullRequest', { message: `No commits between ${base} and ${head}` });
  }
  if (draft && !state.settings.drafts) {
    throw invalid('PullRequest', { message: 'Draft pull requests are not supported in this repository.' });
  }
  const pull = Object.assign(openIssue(state, user, title, body || null), { head, base, draft, fork }) as Pull;
  followBranches(state, user);
  return pull;
}

/** Brings open pull requests and refs/pull up to date after a ref has moved. */
export function followBranches(state: State, actor: User) {
  for (const pull of state.pulls.filter((pull) => pull.state === 'open')) {
    const [headSha, baseSha] = [state.remote.ref(state.headRef(pull)), state.tip(pull.base)];
    if (!headSha || !baseSha) editIssue(state, pull, actor, { state: 'closed' });
    else if (headSha !== pull.headSha || baseSha !== pull.baseSha) {
      const mergeSha = state.remote.merge(baseSha, headSha, `Merge ${headSha} into ${baseSha}`, state.identity(actor));
      Object.assign(pull, { headSha, baseSha, mergeSha, updatedAt: state.now() });
      state.remote.setRef(`refs/pull/${pull.number}/head`, headSha);
      state.remote.setRef(`refs/pull/${pull.number}/merge`, mergeSha);
    }
  }
}

export function moveRef(state: State, actor: User, ref: string, sha: string | undefined) {
  state.remote.setRef(ref, sha);
  followBranches(state, actor);
}
