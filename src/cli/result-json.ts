import { redactedJson } from '../report/transcript.ts';
import { totalUse, workingEngines } from '../report/usage.ts';
import type { Result } from '../result.ts';

export type Outcome = 'changed' | 'answered' | 'reviewed' | 'no-changes' | 'failed';

export function outcomeOf(result: Result): Outcome {
  if (result.kind === 'changed') return result.evidence.verdict === 'failed' ? 'failed' : 'changed';
  return result.kind === 'unchanged' ? 'answered' : result.kind;
}

/** What `--json` prints. */
export function resultJson(result: Result, outcome: Outcome = outcomeOf(result)): string {
  const evidence = result.kind === 'changed' ? result.evidence : undefined;
  const { requests, costUsd } = totalUse(result.engines);
  return redactedJson({
    outcome,
    verdict: evidence?.verdict ?? null,
    cautions: result.cautions.map((caution) => caution.text),
    summary: result.kind === 'failed' ? result.reason : result.summary,
    files: result.change?.files.map((file) => file.path) ?? [],
    model: workingEngines(result.engines).at(-1)?.name ?? null,
    requests,
    costUsd,
    tests: { fixed: evidence?.fixed ?? [], broken: evidence?.broken ?? [], stillFailing: evidence?.stillFailing ?? [] },
    comments: result.kind === 'reviewed' ? result.comments : undefined,
  });
}
