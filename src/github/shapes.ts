// The fields that GemPilot reads from GitHub's payloads and replies.

export interface User {
  login: string;
  type?: string;
}

/** `user` is null for a deleted account. */
export interface Posting {
  id: number;
  user: User | null;
  body: string | null;
}

export interface Issue extends Posting {
  number: number;
  title: string;
  updated_at: string;
  pull_request?: unknown;
}

export interface Pull extends Issue {
  node_id: string;
  html_url: string;
  state: string;
  draft?: boolean;
  merged_at: string | null;
  head: PullEnd;
  base: PullEnd;
}

interface PullEnd {
  ref: string;
  sha: string;
  /** Null when a fork was deleted. */
  repo: { full_name: string } | null;
}

export interface Comment extends Posting {
  created_at: string;
  updated_at: string;
}

export interface LineComment extends Comment {
  path: string;
  diff_hunk: string;
  side?: string;
  /** Null once the lines have changed. */
  line?: number | null;
  start_line?: number | null;
  original_line?: number | null;
  in_reply_to_id?: number;
  pull_request_review_id: number | null;
}

export interface Review extends Posting {
  html_url: string;
  commit_id: string | null;
  author_association: string;
  submitted_at?: string;
}

export interface WorkflowRun {
  id: number;
  name: string;
  workflow_id: number;
  event: string;
  conclusion: string | null;
  updated_at: string;
  head_branch: string | null;
  head_sha: string;
  head_commit: { message: string } | null;
  head_repository: { full_name: string } | null;
}

export interface Payload {
  action?: string;
  sender?: User;
  repository?: { default_branch?: string };
  issue?: Issue;
  pull_request?: Pull;
  comment?: Comment | LineComment;
  review?: Review;
  label?: { name: string };
  workflow_run?: WorkflowRun;
}
