// The verdict and its table as plain text, for the terminal and GitHub alike.
import type { CommandEvidence, Evidence, RunState, RunSummary, TestRow, TestState, Verdict } from '../result.ts';
import { tallyOf } from '../verify/running/outcome.ts';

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
  kind?: TestRow['kind'];
  cells: [before: EvidenceCell, after: EvidenceCell];
}

/** The telling tests, then each command as a whole. `omitted` counts the tests that did not fit. */
export function evidenceTable(evidence: Evidence): { rows: EvidenceRow[]; omitted: number } {
  const testCell = (state: TestState): EvidenceCell => ({ text: TEST_STATES[state], tone: toneOf(state) });
  const tests = evidence.rows
    .slice(0, MAX_TEST_ROWS)
    .map(
      (row): EvidenceRow => ({ name: row.name, kind: row.kind, cells: [testCell(row.without), testCell(row.with)] }),
    );
  const runCell = (run: RunSummary): EvidenceCell => ({ text: tallyOf(run), tone: toneOf(run.state) });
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
