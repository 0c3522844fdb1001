import type { Caution, TestRow, Verdict } from '../../result.ts';
import { listed } from '../../text.ts';
import type { Moves } from '../changes/moves.ts';
import type { TestChanges } from '../changes/test-changes.ts';
import type { Run } from '../running/run.ts';
import type { Trials } from '../running/trials.ts';

/** What one command, the tests or the check, says about a change. */
export interface Judgement {
  verdict: Verdict;
  reason: string;
  /** Paragraphs for the model. */
  failures?: string[];
  rows?: TestRow[];
  fixed?: string[];
  broken?: string[];
  stillFailing?: string[];
  cautions?: Caution[];
}

/** One command's runs on the old and the new tree, and the means to make more. */
export interface Hearing {
  before: Run;
  after: Run;
  changes: TestChanges;
  moves: Moves;
  trials: Trials;
  oldTree: string;
  newTree: string;
  directory: string;
}

export function flakyCaution(names: readonly string[]): Caution[] {
  const text = `Flaky with the change, failing once and then passing: ${listed(names)}.`;
  return names.length > 0 ? [{ kind: 'flaky', text }] : [];
}
