// The words that the terminal and GitHub share. All of it is plain text.
import type {
  CommandEvidence,
  EngineUse,
  Evidence,
  Result,
  ReviewComment,
  RunState,
  RunSummary,
  Suggestion,
  TestState,
  Verdict,
} from '../result.ts';
import { count, grouped } from '../text.ts';

export type Changed = Extract<Result, { kind: 'changed' }>;

export const VERDICT_HEADLINES: Record<Verdict, string> = {
  confirmed: 'Confirmed',
  passed: 'Passed',
  untested: 'Untested',
  failed: 'Failed',
};

const TEST_STATES: Record<TestState, string> = {
  passed: 'passes',
  failed: 'fails',
  skipped: 'skipped',
  flaky: 'flaky',
  'did-not-load': 'cannot import or compile',
  absent: 'not there',
};

const RUN_STATES: Record<RunState, string> = {
  passed: 'passes',
  failed: 'fails',
  'no-tests': 'no test ran',
  'missing-dependency': 'a dependency is missing',
  'did-not-load': 'cannot import or compile',
  'timed-out': 'timed out',
  'ended-early': 'ended early',
};

const MAX_TEST_ROWS = 10;

export const EVIDENCE_COLUMNS = ['Test', 'Without the change', 'With it'];

export interface EvidenceCell {
  text: string;
  tone: 'good' | 'bad' | 'neutral';
}

export interface EvidenceRow {
  /** Set on the rows for a whole command. */
  label?: string;
  name: string;
  cells: [before: EvidenceCell, after: EvidenceCell];
}

/** The telling tests, then each command as a whole. `omitted` counts the tests that did not fit. */
export function evidenceTable(evidence: Evidence): { rows: EvidenceRow[]; omitted: number } {
  const testCell = (state: TestState): EvidenceCell => ({ text: TEST_STATES[state], tone: toneOf(state) });
  const tests = evidence.rows
    .slice(0, MAX_TEST_ROWS)
    .map((row): EvidenceRow => ({ name: row.name, cells: [testCell(row.without), testCell(row.with)] }));
  const whole = (label: string, run: CommandEvidence | undefined): EvidenceRow[] =>
    run ? [{ label, name: run.command, cells: [runCell(run.before), runCell(run.after)] }] : [];
  // The rows above may be new tests on the old code, which the old suite did not have.
  const rows = [...tests, ...whole('Whole suite, before and after', evidence.tests), ...whole('Check', evidence.check)];
  return { rows, omitted: evidence.rows.length - tests.length };
}

function toneOf(state: TestState | RunState): EvidenceCell['tone'] {
  if (state === 'passed') return 'good';
  return ['skipped', 'flaky', 'absent', 'no-tests'].includes(state) ? 'neutral' : 'bad';
}

export function runCell({ state, counts }: RunSummary): EvidenceCell {
  const tone = toneOf(state);
  if (state !== 'passed' && state !== 'failed') return { text: RUN_STATES[state], tone };
  if (!counts) return { text: `${RUN_STATES[state]} (by exit status)`, tone };
  const parts = (['passed', 'failed', 'skipped'] as const).filter((key) => counts[key] > 0);
  const exit = state === 'failed' && counts.failed === 0 ? ['but the command fails'] : [];
  return { text: [...parts.map((key) => `${grouped(counts[key])} ${key}`), ...exit].join(', '), tone };
}

export function totalUse(engines: readonly EngineUse[]): { requests: number; tokens: number; costUsd: number } {
  const sum = (value: (use: EngineUse) => number): number => engines.reduce((total, use) => total + value(use), 0);
  return {
    requests: sum((use) => use.requests),
    tokens: sum((use) => use.tokens.input + use.tokens.output),
    costUsd: Number(sum((use) => use.costUsd).toFixed(6)),
  };
}

/** Those that did some of the work, as against those that were only tried. */
export function workingEngines(engines: readonly EngineUse[]): EngineUse[] {
  return engines.filter((use) => !use.leftBecause || use.tokens.output > 0);
}

/** Model, requests, tokens, cost, time and isolation. */
export function usageLine({ engines, seconds, isolation }: Result): string {
  const { requests, tokens, costUsd } = totalUse(engines);
  const names = workingEngines(engines).map((use) =>
    use.servedBy ? `${use.name} (served by ${use.servedBy})` : use.name,
  );
  const cost = costUsd === 0 ? '$0' : `about $${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
  const parts = [names.join(', then ') || 'no model', count(requests, 'request'), count(tokens, 'token'), cost];
  return [...parts, duration(seconds), `sandbox: ${isolation}`].join(' · ');
}

/** The run's notes, and why each model was left. */
export function notesOf({ engines, notes }: Result): string[] {
  return [...engines.flatMap((use) => (use.leftBecause ? `Left ${use.name}: ${use.leftBecause}` : [])), ...notes];
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}

export function lineRange({ startLine, endLine }: ReviewComment): string {
  return startLine === endLine ? `line ${endLine}` : `lines ${startLine}-${endLine}`;
}

export function suggestionResult({ verdict, reason }: Suggestion): string {
  return `${verdict === 'untested' ? 'Untested' : 'Tested alone'}: ${reason}`;
}
