// What the runner is told at the end: the outputs, the job summary, the log's last lines and the exit status.
import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { environment } from '../environment.ts';
import type { Conclusion } from '../github/site.ts';
import { printable } from '../printable.ts';
import { timeline } from '../report/timeline.ts';
import { totalUse, usageLine } from '../report/usage.ts';
import type { Result } from '../result.ts';
import { paragraphs, shortened } from '../text.ts';
import { annotate, log, resumeCommands } from './log.ts';
import { page, type SoFar } from './page.ts';

/** A later step may put an output in a variable, and one of those holds 128 KiB. */
const MAX_OUTPUT_CHARS = 30_000;

export function tellRunner(conclusion: Conclusion, soFar: SoFar): void {
  const { outcome, text, pull, branch } = conclusion;
  const { result, transcript, patchPath } = soFar;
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
  const jobSummary = paragraphs('## GemPilot', page(conclusion, soFar), transcript && timeline(transcript.events));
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
