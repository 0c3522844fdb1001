import { oneLine, printable } from '../printable.ts';
import { fitted, paragraphs, withoutReferences } from './markdown.ts';
import {
  cautionsSection,
  type Frame,
  filesSection,
  footerSection,
  logsSection,
  summarySection,
  verdictSection,
} from './sections.ts';
import type { Changed } from './wording.ts';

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

export function pullRequestBody(result: Changed, frame: Frame & { issue?: number }): string {
  // A change that no model made follows the failing tests, and may not be what the issue asks for.
  const keyword = result.cautions.some((caution) => caution.kind === 'no-model') ? 'For' : 'Closes';
  return fitted((room) =>
    paragraphs(
      frame.lead,
      verdictSection(result.evidence),
      cautionsSection(result.cautions, room),
      '### What changed and why',
      summarySection(result.summary, room),
      filesSection(result.change),
      frame.issue !== undefined && `${keyword} #${frame.issue}`,
      logsSection(result.evidence, room),
      footerSection(result, frame),
    ),
  );
}

/** In a commit message, these would also skip CI or credit a person. */
function inert(text: string): string {
  return withoutReferences(text)
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
    .replace(/^(\s*(?:[\w-]+-by|skip-checks|gempilot[\w-]*)):/gim, '$1');
}
