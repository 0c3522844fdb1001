// How a run ends: in its comment first, then on the runner.
import { messageOf, UserError } from '../errors.ts';
import type { Conclusion } from '../github/site.ts';
import { annotate } from './log.ts';
import { tellRunner } from './outputs.ts';
import { page, type SoFar } from './page.ts';

export function failure(error: unknown): Conclusion {
  const fault = `GemPilot met a fault (${messageOf(error)}). Try again, and report it if it stays.`;
  return { outcome: 'failed', text: error instanceof UserError ? error.message : fault };
}

export function failEarly(error: unknown): void {
  tellRunner(failure(error), {});
}

export async function end(conclusion: Conclusion, soFar: SoFar): Promise<void> {
  // A review has said it all already.
  const brief = conclusion.outcome === 'reviewed' ? { runUrl: soFar.runUrl } : soFar;
  const trouble = await soFar.status?.end((marker) => page(conclusion, brief, marker)).catch(messageOf);
  if (trouble && conclusion.outcome === 'answered') {
    return tellRunner(
      { outcome: 'failed', text: `The answer was not posted, but the job summary has it. ${trouble}` },
      soFar,
    );
  }
  if (trouble && trouble !== conclusion.text) annotate('warning', `The status comment was not updated. ${trouble}`);
  tellRunner(conclusion, soFar);
}
