import type { Result, ReviewComment, Suggestion } from '../result.ts';
import { count, paragraphs, verbatimFence } from '../text.ts';
import { code, fence, fitted, plain } from './markdown.ts';
import { lineRange, suggestionResult } from './review-comment.ts';
import { cautionsSection, type Frame, footerSection, summarySection, VERDICT_MARKS } from './sections.ts';

type Reviewed = Extract<Result, { kind: 'reviewed' }>;

/** `unanchored` are the comments that cannot be posted on their lines; `prefix` leads from the root to their paths. */
export function reviewBody(
  result: Reviewed,
  unanchored: readonly ReviewComment[],
  prefix: string,
  frame: Frame,
): string {
  const moved = (comment: ReviewComment, room: number): string =>
    paragraphs(
      `**${code(prefix + comment.path)}, ${lineRange(comment)}**`,
      summarySection(comment.body, room / 8),
      comment.suggestion && room > comment.suggestion.replacement.length && fence(comment.suggestion.replacement),
      comment.suggestion && mark(comment.suggestion),
    );
  const where = unanchored.some(({ insideDiff }) => insideDiff) ? '' : ' outside the diff';
  return fitted((room) =>
    paragraphs(
      frame.lead,
      cautionsSection(result.cautions, room),
      summarySection(result.summary, room),
      unanchored.length > 0 && `### ${count(unanchored.length, 'comment')}${where}`,
      ...unanchored.map((comment) => moved(comment, room)),
      footerSection(result, frame),
    ),
  );
}

export function reviewCommentBody({ body, suggestion }: ReviewComment, tail?: string): string {
  return fitted((room) =>
    paragraphs(
      summarySection(body, room),
      suggestion && verbatimFence(suggestion.replacement, 'suggestion'),
      suggestion && mark(suggestion),
      tail,
    ),
  );
}

function mark(suggestion: Suggestion): string {
  return `${VERDICT_MARKS[suggestion.verdict]} ${plain(suggestionResult(suggestion))}`;
}
