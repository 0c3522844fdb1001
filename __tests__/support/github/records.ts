import type { Side } from './diff.ts';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';
export type User = {
  id: number;
  login: string;
  type: 'User' | 'Bot' | 'Organization';
  role?: Role;
  association: string;
};

export type Scope = 'actions' | 'checks' | 'contents' | 'issues' | 'pull-requests' | 'statuses' | 'workflows';
export type Permissions = Partial<Record<Scope, 'read' | 'write' | 'none'>>;
export type Token = { kind: 'actions' | 'app' | 'personal'; user: User; permissions: Permissions };

type Written = { id: number; user: User; body: string | null; createdAt: string; updatedAt: string };
export type Reaction = { id: number; user: User; content: string; createdAt: string };
type Reactable = { reactions: Reaction[] };

export type Comment = Written & Reactable & { number: number };
export type IssueEvent = { id: number; event: string; actor: User; createdAt: string; label?: string };

export type Issue = Written &
  Reactable & {
    number: number;
    title: string;
    state: 'open' | 'closed';
    closedAt: string | null;
    labels: string[];
    events: IssueEvent[];
  };

export type Pull = Issue & {
  head: string;
  base: string;
  headSha: string;
  baseSha: string;
  /** The test merge while it is open (absent on a conflict), and the real one afterwards. */
  mergeSha?: string;
  draft: boolean;
  mergedBy?: User;
  fork?: { owner: User; deleted: boolean };
};

export type Review = Written & Reactable & { number: number; state: string; commit: string };

export type Anchor = { path: string; line?: number; side?: Side; start_line?: number; start_side?: Side };
export type ReviewComment = Comment &
  Anchor & { reviewId: number; commit: string; hunk: string; position: number; inReplyTo?: number };

export type Step = { name: string; conclusion: string; log: string };
/** A job is also a check run, under the same id. */
export type Job = { id: number; name: string; conclusion: string; steps: Step[]; expired?: boolean };
export type Run = {
  id: number;
  name: string;
  event: string;
  branch: string;
  sha: string;
  conclusion: string;
  actor: User;
  createdAt: string;
  jobs: Job[];
  fork?: Pull['fork'];
};

export type Annotation = { path: string; line: number; message: string };
export type Check = {
  id: number;
  sha: string;
  name: string;
  /** Null while it runs. */
  conclusion: string | null;
  createdAt: string;
  title?: string;
  summary?: string;
  text?: string;
  annotations?: Annotation[];
  runId?: number;
};
export type Status = {
  id: number;
  sha: string;
  context: string;
  state: string;
  description: string;
  createdAt: string;
};

export const isPull = (issue: Issue): issue is Pull => 'head' in issue;
