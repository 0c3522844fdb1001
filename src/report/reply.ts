import type { Changed, Result } from '../result.ts';
import { paragraphs } from '../text.ts';
import { fitted, folded, plain } from './markdown.ts';
import {
  cautionsSection,
  type Frame,
  failuresSection,
  filesSection,
  footerSection,
  logsSection,
  patchSection,
  summarySection,
  verdictSection,
} from './sections.ts';

export interface ReplyFrame extends Frame {
  /** For a change that was not published: the patch is then all that is left of it. */
  withPatch?: boolean;
}

/** Any result, for the status comment or the job summary. */
export function replyBody(result: Result, frame: ReplyFrame): string {
  return fitted((room) =>
    paragraphs(
      frame.lead,
      cautionsSection(result.cautions, room),
      outcome(result, room),
      frame.withPatch && result.change && patchSection(result.change, room),
      footerSection(result, frame),
    ),
  );
}

function outcome(result: Result, room: number): string {
  if (result.kind === 'failed') return `❌ ${plain(result.reason)}`;
  return result.kind === 'changed' ? changeReport(result, room) : summarySection(result.summary, room);
}

function changeReport({ evidence, summary, change }: Changed, room: number): string {
  const failed = evidence.verdict === 'failed';
  const account = summarySection(summary, room);
  return paragraphs(
    verdictSection(evidence),
    failed && failuresSection(evidence, room),
    // Over failing tests, a claim of success must not read as GemPilot's.
    failed ? account && folded("The model's own account, which the tests do not bear out", account) : account,
    filesSection(change),
    logsSection(evidence, room),
  );
}
