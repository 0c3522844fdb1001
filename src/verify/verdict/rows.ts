// The tests whose results matter to a verdict, the most telling first.
import type { TestRow } from '../../result.ts';
import { formerName } from '../changes/moves.ts';
import type { TestCase } from '../runners/runner.ts';
import { failsTwice, isFailing, namesOf, type Observation, stateIn, stateSeen } from '../running/run.ts';
import type { Attribution } from './attribution.ts';
import type { Hearing, Judgement } from './judgement.ts';
import { testsNow } from './lost.ts';

export interface Findings {
  baseline: Observation;
  gate: Observation;
  failing: readonly TestCase[];
  attribution: Attribution | undefined;
}

export function listsOf(hearing: Hearing, { baseline, gate, failing, attribution }: Findings): Partial<Judgement> {
  const { trials, before, after, changes, moves } = hearing;
  const row = ({ name }: { name: string }): TestRow => ({
    name,
    without: stateSeen(baseline, formerName(moves, name)),
    with: stateSeen(gate, name),
  });
  const [stillFailing = [], broken = []] = [true, false].map((didFail) =>
    failing.filter(({ name }) => isFailing(stateIn(before, formerName(moves, name))) === didFail),
  );
  const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
  const mended = passing.filter(({ name }) => failsTwice(baseline, formerName(moves, name))).map(row);
  const confirming = attribution?.confirming ?? mended;
  const rows = [
    ...broken.map(row),
    ...confirming.flatMap((each) =>
      each.name ? each : changes.paths.length > 0 ? { ...each, name: `${trials.command}, with the new tests` } : [],
    ),
    ...mended,
    ...[...testsNow('absent', hearing), ...testsNow('skipped', hearing)].map(row),
    ...[...after.cases.values()].map(row).filter((each) => each.with === 'flaky' || each.without === 'flaky'),
    ...stillFailing.map(row),
    ...[...after.cases.values()]
      .filter(({ name }) => attribution && !before.cases.has(formerName(moves, name)))
      .map((test) => ({
        ...row(test),
        ...(test.state === 'passed' && { without: attribution?.without(test.name) ?? 'absent' }),
      })),
  ];
  const shown = new Set<string>();
  return {
    rows: rows
      .filter(({ name }) => !shown.has(name) && shown.add(name))
      .map((each) => withKind(each, hearing, attribution?.eased ?? [])),
    fixed: namesOf(confirming).filter(Boolean),
    broken: namesOf(broken),
    stillFailing: namesOf(stillFailing),
  };
}

function withKind(row: TestRow, hearing: Hearing, eased: readonly string[]): TestRow {
  const kind = kindOf(row, hearing) ?? (eased.includes(row.name) && 'changed');
  return kind ? { ...row, kind } : row;
}

/** One that passed before, and fails on the old code now, has been changed through its fixtures if not its text. */
export function kindOf({ name, without }: TestRow, { before, after, moves, changes }: Hearing): TestRow['kind'] {
  const test = after.cases.get(name);
  if (!test || test.isGroup || changes.paths.length === 0) return undefined;
  const was = stateIn(before, formerName(moves, name));
  if (was === 'absent') return 'new';
  return changes.sources.kindOf(test) ?? (!isFailing(was) && isFailing(without) ? 'changed' : undefined);
}
