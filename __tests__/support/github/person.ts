import { addComment, addLabels, editComment, editIssue, moveRef, noteEvent, openIssue, openPull } from './issues.ts';
import type { Comment, Issue, Pull, ReviewComment, User } from './records.ts';
import type { Changes } from './remote.ts';
import { addReply, addReview, commitSuggestion, type NewComment, type NewReview } from './reviews.ts';
import type { State } from './state.ts';

type Push = { message?: string; from?: string };
type Proposal = Push & {
  files?: Changes;
  head?: string;
  base?: string;
  title?: string;
  body?: string;
  draft?: boolean;
};

/** Someone who uses the web site or their own clone. Their acts are not requests, and return live records. */
export class Person {
  readonly user: User;
  #state: State;

  constructor(state: State, user: User) {
    this.#state = state;
    this.user = user;
  }

  openIssue(title = 'Precedence is wrong', body: string | null = '3 + 7 * 2 gives 20.') {
    return openIssue(this.#state, this.user, title, body);
  }

  comment(issue: Issue, body: string) {
    return addComment(this.#state, issue, this.user, body);
  }

  editComment(comment: Comment, body: string) {
    return editComment(this.#state, comment, body);
  }

  deleteComment(comment: Comment) {
    const list: Comment[] = 'reviewId' in comment ? this.#state.reviewComments : this.#state.comments;
    list.splice(list.indexOf(comment), 1);
  }

  edit(issue: Issue, edits: { title?: string; body?: string; state?: Issue['state'] }) {
    return editIssue(this.#state, issue, this.user, edits);
  }

  close(issue: Issue) {
    return this.edit(issue, { state: 'closed' });
  }

  label(issue: Issue, name: string) {
    addLabels(this.#state, issue, this.user, [name]);
  }

  /** Commits to a branch or a pull request's head. `from` names another parent, as for a forced push. */
  push(target: string | Pick<Pull, 'head' | 'fork'>, files: Changes, { message = 'Change files', from }: Push = {}) {
    const state = this.#state;
    const ref = state.headRef(typeof target === 'string' ? { head: target } : target);
    const parent = from ? (state.tip(from) ?? from) : (state.remote.ref(ref) ?? state.tip());
    const sha = state.remote.commit(parent, files, message, state.identity(this.user));
    moveRef(state, this.user, ref, sha);
    return sha;
  }

  deleteBranch(branch: string) {
    moveRef(this.#state, this.user, `refs/heads/${branch}`, undefined);
  }

  /** Pushes `files`, if given, and opens a pull request; with `fork`, from this person's fork. */
  openPull({ files, message, from, fork, ...details }: Proposal & { fork?: boolean }) {
    const source = { head: details.head ?? 'feature', fork: fork ? { owner: this.user, deleted: false } : undefined };
    if (files) this.push(source, files, { message, from });
    const defaults = { title: 'Change the calculator', base: this.#state.settings.defaultBranch };
    return openPull(this.#state, this.user, { ...defaults, ...details, ...source });
  }

  deleteFork(pull: Pull) {
    pull.fork.deleted = true;
  }

  markReady(pull: Pull) {
    pull.draft = false;
    noteEvent(this.#state, pull, this.user, 'ready_for_review');
  }

  merge(pull: Pull, { squash = false } = {}) {
    const state = this.#state;
    if (!pull.mergeSha) throw new Error('The pull request has conflicts.');
    const parents = squash ? [pull.baseSha] : [pull.baseSha, pull.headSha];
    const message = `${pull.title} (#${pull.number})`;
    pull.mergeSha = state.remote.commitTree(`${pull.mergeSha}^{tree}`, parents, message, state.identity(this.user));
    pull.mergedBy = this.user;
    noteEvent(state, pull, this.user, 'merged');
    this.close(pull);
    state.remote.setRef(`refs/pull/${pull.number}/merge`, undefined);
    moveRef(state, this.user, `refs/heads/${pull.base}`, pull.mergeSha);
  }

  review(pull: Pull, review: NewReview) {
    return addReview(this.#state, pull, this.user, { event: 'COMMENT', ...review });
  }

  reviewComment(pull: Pull, comment: NewComment) {
    return this.review(pull, { comments: [comment] }).comments[0];
  }

  reply(thread: ReviewComment, body: string) {
    return addReply(this.#state, thread, this.user, body);
  }

  /** Returns the commit. With `push: false` the head stays, so that each suggestion can be tried alone. */
  applySuggestion(comment: ReviewComment, { push = true } = {}) {
    const state = this.#state;
    const sha = commitSuggestion(state, comment, this.user);
    if (push) moveRef(state, this.user, state.headRef(state.pull(comment.number)), sha);
    return sha;
  }
}
