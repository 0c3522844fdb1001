// Tells how a run ended: in its comment, the outputs, the job summary, the log and the exit status.
import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { environment } from '../environment.ts';
import { messageOf, UserError } from '../errors.ts';
import type { Conclusion } from '../github/site.ts';
import type { StatusComment } from '../github/status.ts';
import { printable } from '../printable.ts';
import { code, fence, prose } from '../report/markdown.ts';
import { replyBody } from '../report/reply.ts';
import { lineRange } from '../report/review-comment.ts';
import { timeline } from '../report/timeline.ts';
import type { Transcript } from '../report/transcript.ts';
import { totalUse, usageLine } from '../report/usage.ts';
import type { Result } from '../result.ts';
import { paragraphs, shortened } from '../text.ts';
import { annotate, log, resumeCommands } from './log.ts';

/** What a run has to show so far, however it ends. */
export interface Progress {
  runUrl?: string;
  status?: StatusComment;
  transcript?: Transcript;
  result?: Result;
  patchPath?: string;
}

/** A later step may put an output in a variable, and one of those holds 128 KiB. */
const MAX_OUTPUT_CHARS = 30_000;

export function failure(error: unknown): Conclusion {
  const fault = `GemPilot met a fault (${messageOf(error)}). Try again, and report it if it stays.`;
  return { outcome: 'failed', text: error instanceof UserError ? error.message : fault };
}

export function failEarly(error: unknown): void {
  tellRunner(failure(error), {});
}

export async function end(conclusion: Conclusion, progress: Progress): Promise<void> {
  // A review has said it all already.
  const brief = conclusion.outcome === 'reviewed' ? { runUrl: progress.runUrl } : progress;
  const trouble = await progress.status?.end((marker) => page(conclusion, brief, marker)).catch(messageOf);
  if (trouble && conclusion.outcome === 'answered') {
    return tellRunner(
      { outcome: 'failed', text: `The answer was not posted, but the job summary has it. ${trouble}` },
      progress,
    );
  }
  if (trouble && trouble !== conclusion.text) annotate('warning', `The status comment was not updated. ${trouble}`);
  tellRunner(conclusion, progress);
}

export function page(conclusion: Conclusion, { result, runUrl }: Progress, marker?: string): string {
  const { outcome, text, markdown = prose(text) } = conclusion;
  // A failed result bears its own mark.
  const lead = paragraphs(marker, outcome === 'failed' && result?.kind !== 'failed' ? `❌ ${markdown}` : markdown);
  if (!result) return paragraphs(lead, runUrl && `<sub>[run](${runUrl})</sub>`);
  return replyBody(withFindings(result), { lead, runUrl, withPatch: outcome === 'failed' });
}

function tellRunner(conclusion: Conclusion, progress: Progress): void {
  const { outcome, text, pull, branch } = conclusion;
  const { result, transcript, patchPath } = progress;
  const { requests, costUsd } = totalUse(result?.engines ?? []);
  const summary = summaryOf(conclusion, result);
  const outputs = {
    outcome,
    verdict: result?.kind === 'changed' ? result.evidence.verdict : undefined,
    summary,
    'pull-request-number': pull?.number,
    'pull-request-url': pull?.html_url,
    branch,
    'patch-path': patchPath,
    'transcript-path': transcript?.path,
    requests,
    'cost-usd': costUsd.toFixed(6).replace(/\.?0+$/, ''),
  };
  log(
    [`Outcome: ${outcome}`, summary, text !== summary && text, pull?.html_url, result && usageLine(result)]
      .filter(Boolean)
      .join('\n'),
  );
  resumeCommands();
  for (const [name, value] of Object.entries(outputs)) {
    core.setOutput(name, shortened(printable(`${value ?? ''}`), MAX_OUTPUT_CHARS));
  }
  const jobSummary = paragraphs('## GemPilot', page(conclusion, progress), transcript && timeline(transcript.events));
  if (environment.GITHUB_STEP_SUMMARY) appendFileSync(environment.GITHUB_STEP_SUMMARY, `${printable(jobSummary)}\n`);
  if (outcome !== 'failed') return;
  annotate('error', summary);
  process.exitCode = 1;
}

/** The model's own words only where the run bore them out. */
function summaryOf({ outcome, text }: Conclusion, result: Result | undefined): string {
  if (result?.kind === 'failed') return result.reason;
  if (result?.kind === 'changed' && result.evidence.verdict === 'failed') return `${text} ${result.evidence.reason}`;
  return !result || outcome === 'failed' || outcome === 'skipped' ? text : result.summary;
}

/** Away from the diff, a review's comments have only its summary to go in. */
function withFindings(result: Result): Result {
  if (result.kind !== 'reviewed') return result;
  const findings = result.comments.map((comment) =>
    paragraphs(
      `**${code(comment.path)}, ${lineRange(comment)}**`,
      comment.body,
      comment.suggestion && fence(comment.suggestion.replacement),
    ),
  );
  return { ...result, summary: paragraphs(result.summary, ...findings) };
}
