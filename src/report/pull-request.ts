import { oneLine, printable } from '../printable.ts';
import type { Changed } from '../result.ts';
import { paragraphs } from '../text.ts';
import { withoutReferences } from './markdown.ts';
import {
  cautionsSection,
  type Frame,
  filesSection,
  footerSection,
  logsSection,
  summarySection,
  verdictSection,
} from './sections.ts';

export interface PullRequestParts {
  evidence: string;
  account: string;
  details: string;
}

const MAX_TITLE_CHARS = 120;
const MAX_COMMIT_BODY_CHARS = 2000;

/** Otherwise a new pull request is a draft. */
export function isReady({ evidence, cautions }: Changed): boolean {
  const passes = evidence.verdict === 'untested' ? evidence.declaredNoTests : evidence.verdict !== 'failed';
  return passes && cautions.length === 0;
}

export function pullRequestTitle(result: Changed): string {
  return inert(oneLine(result.title, MAX_TITLE_CHARS));
}

export function commitMessage(result: Changed): string {
  const body = printable(result.summary).slice(0, MAX_COMMIT_BODY_CHARS).trim();
  return paragraphs(pullRequestTitle(result), inert(body));
}

/** The parts of a description, apart, since a follow-up replaces some and adds to others. `room` is as in `fitted`. */
export function pullRequestParts(result: Changed, frame: Frame, room: number): PullRequestParts {
  return {
    evidence: paragraphs(verdictSection(result.evidence), cautionsSection(result.cautions, room)),
    account: paragraphs(summarySection(result.summary, room), filesSection(result.change)),
    details: paragraphs(logsSection(result.evidence, room), footerSection(result, frame)),
  };
}

/** A change that no model made follows the failing tests, and may not be what the issue asks for. */
export function issueReference({ cautions }: Changed, issue: number): string {
  return `${cautions.some((caution) => caution.kind === 'no-model') ? 'For' : 'Closes'} #${issue}`;
}

/** In a commit message, these would also skip CI or credit a person. */
function inert(text: string): string {
  return withoutReferences(text)
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
    .replace(/^(\s*(?:[\w-]+-by|skip-checks|gempilot[\w-]*)):/gim, '$1');
}
