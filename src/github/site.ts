import type { Api } from './api.ts';

/** The repository that a run works on, and the run itself. */
export interface Site {
  api: Api;
  serverUrl: string;
  /** "owner/name" */
  repository: string;
  token: string;
  runUrl: string;
}

export type Outcome = 'pull-request' | 'pushed' | 'reviewed' | 'answered' | 'no-changes' | 'skipped' | 'failed';

/** How a run ended on GitHub. */
export interface Conclusion {
  outcome: Outcome;
  /** What happened and why, as text with code spans. */
  text: string;
  /** Markdown for a page, with links, in place of `text`. */
  markdown?: string;
  pull?: { number: number; html_url: string };
  branch?: string;
}

export function skipped(text: string, pull?: Conclusion['pull']): Conclusion {
  return { outcome: 'skipped', text, pull };
}
