// A run's ending as Markdown, for its comment and the job summary.
import type { Conclusion } from '../github/site.ts';
import type { StatusComment } from '../github/status.ts';
import { prose } from '../report/markdown.ts';
import { replyBody } from '../report/reply.ts';
import { reviewBody } from '../report/review.ts';
import type { Transcript } from '../report/transcript.ts';
import type { Result } from '../result.ts';
import { paragraphs } from '../text.ts';

/** What a run has to show so far, however it ends. */
export interface SoFar {
  runUrl?: string;
  status?: StatusComment;
  transcript?: Transcript;
  result?: Result;
  patchPath?: string;
}

export function page(conclusion: Conclusion, { result, runUrl }: SoFar, marker?: string): string {
  const { outcome, text, markdown = prose(text) } = conclusion;
  // A failed result bears its own mark.
  const lead = paragraphs(marker, outcome === 'failed' && result?.kind !== 'failed' ? `❌ ${markdown}` : markdown);
  if (!result) return paragraphs(lead, runUrl && `<sub>[run](${runUrl})</sub>`);
  if (result.kind === 'reviewed') return reviewBody(result, result.comments, '', { lead, runUrl });
  return replyBody(result, { lead, runUrl, withPatch: outcome === 'failed' });
}
