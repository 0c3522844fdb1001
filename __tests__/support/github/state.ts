import type { Check, Comment, Issue, Pull, Review, ReviewComment, Role, Run, Status, Token, User } from './records.ts';
import { isPull } from './records.ts';
import { Remote, timestamp } from './remote.ts';

/** The repository's settings. A test may change them at any time, but for the first two. */
export const DEFAULT_SETTINGS = {
  defaultBranch: 'main',
  /** Serves the API under /api/v3 and GraphQL at /api/graphql, and nowhere else. */
  enterprise: false,
  /** Anyone may read a public repository, whatever the token's permissions. */
  private: true,
  drafts: true,
  /** GitHub leaves the last page's link out where it cannot count the pages. */
  countsPages: true,
  actionsMayOpenPulls: true,
  requireSignatures: false,
  protectedBranches: [] as string[],
};
export type Settings = typeof DEFAULT_SETTINGS;

export class State {
  readonly owner = 'octo-org';
  readonly repo = 'project';
  readonly fullName = `${this.owner}/${this.repo}`;
  readonly settings: Settings;
  readonly remote: Remote;
  readonly users = new Map<string, User>();
  readonly tokens = new Map<string, Token>();
  readonly labels = new Map<string, number>();
  /** Pull requests too, as on GitHub. */
  readonly issues: Issue[] = [];
  readonly comments: Comment[] = [];
  readonly reviews: Review[] = [];
  readonly reviewComments: ReviewComment[] = [];
  readonly runs: Run[] = [];
  readonly checks: Check[] = [];
  readonly statuses: Status[] = [];
  /** Git LFS objects, by their SHA-256. */
  readonly largeFiles = new Map<string, string>();
  serverUrl = '';
  // Real ids no longer fit in 32 bits.
  #id = 5_000_000_000;
  #time = 0;

  constructor(settings: Partial<Settings>) {
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
    this.remote = new Remote(this.settings.defaultBranch);
    this.addUser(this.owner, { type: 'Organization' });
    this.addUser('maintainer', { role: 'write' });
    this.addUser('outsider');
    this.addUser('github-actions[bot]', { id: 41898282 });
  }

  get apiUrl() {
    return this.settings.enterprise ? `${this.serverUrl}/api/v3` : this.serverUrl;
  }

  get graphqlUrl() {
    return `${this.serverUrl}${this.settings.enterprise ? '/api' : ''}/graphql`;
  }

  get repoUrl() {
    return `${this.apiUrl}/repos/${this.fullName}`;
  }

  get htmlUrl() {
    return `${this.serverUrl}/${this.fullName}`;
  }

  get pulls() {
    return this.issues.filter(isPull);
  }

  nextId() {
    return ++this.#id;
  }

  /** GitHub's times have whole seconds. Each act gets its own second here, so that their order shows. */
  now() {
    this.#time = Math.max(this.#time + 1000, Date.now());
    return timestamp(this.#time);
  }

  addUser(login: string, details: Partial<User> & { role?: Role } = {}) {
    const type = login.endsWith('[bot]') ? 'Bot' : 'User';
    const user: User = { id: this.nextId(), login, type, association: details.role ? 'MEMBER' : 'NONE', ...details };
    this.users.set(login.toLowerCase(), user);
    return user;
  }

  user(login: string) {
    return this.users.get(login.toLowerCase());
  }

  identity({ id, login }: User) {
    return { name: login, email: `${id}+${login}@users.noreply.github.com`, date: this.now() };
  }

  written(user: User, body: string | null) {
    const createdAt = this.now();
    return { id: this.nextId(), user, body, createdAt, updatedAt: createdAt, reactions: [] };
  }

  issue(number: number | string) {
    return this.issues[Number(number) - 1];
  }

  pull(number: number | string) {
    return this.pulls.find((pull) => pull.number === Number(number));
  }

  /** The commit at the tip of a branch, or undefined. */
  tip(branch = this.settings.defaultBranch) {
    return this.remote.ref(`refs/heads/${branch}`);
  }

  /** A fork's branches lie hidden in the same store, so that only refs/pull reaches them. */
  headRef({ head, fork }: Pick<Pull, 'head' | 'fork'>) {
    return fork ? `refs/forks/${fork.owner.login}/${head}` : `refs/heads/${head}`;
  }
}
