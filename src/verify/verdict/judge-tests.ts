// What the test command says about a change.
import type { Caution } from '../../result.ts';
import { listed } from '../../text.ts';
import { formerName } from '../changes/moves.ts';
import type { TestCase } from '../runners/runner.ts';
import {
  failingCases,
  failsTwice,
  isFailing,
  namesOf,
  type Observation,
  type Run,
  stateSeen,
  WHOLE_COMMAND,
} from '../running/run.ts';
import type { GateOptions } from '../verifier.ts';
import { type Attribution, attribute } from './attribution.ts';
import { flakyCaution, type Hearing, type Judgement } from './judgement.ts';
import { lostTests, testsNow } from './lost.ts';
import { failure, success, unfinished } from './reasons.ts';
import { listsOf } from './rows.ts';
import { testMeant } from './set-aside.ts';
import { unseenWeakening, weakenedCautions } from './weakened.ts';

export async function judgeTests(hearing: Hearing, options: GateOptions): Promise<Judgement> {
  const { trials, before, after, oldTree, moves } = hearing;
  const withoutResults = unfinished(hearing);
  if (withoutResults) return { ...withoutResults, cautions: await unseenWeakening(hearing.changes) };

  const baseline = await trials.repeat(oldTree, before);
  const gate = await repeatNewFailures(hearing, baseline);
  const flaky = [...namesOf(failingCases(after)), WHOLE_COMMAND].filter((name) => stateSeen(gate, name) === 'flaky');
  const failing = failingCases(after).filter(({ name }) => stateSeen(gate, name) !== 'flaky');
  const old = new Set(
    failing.filter(({ name }) => isFailing(before.cases.get(formerName(moves, name))?.state ?? 'absent')),
  );
  const { chosen, refusals } = choose(options.setAside ?? [], old, after);
  const failsWhole = isFailing(stateSeen(gate, WHOLE_COMMAND));
  // A step that fails keeps later ones from running, and then missing tests say nothing.
  const lost = failsWhole ? [] : await lostTests(hearing);
  const excusable = options.cutShort ? old : chosen;
  const mayPass = !failsWhole && lost.length === 0 && excusable.size === failing.length;
  const attribution = mayPass ? await attribute(hearing, baseline, options) : undefined;
  const setAside = attribution?.confirming.length ? excusable : chosen;
  const blocking = failing.filter((test) => !setAside.has(test));

  const shown = (name: string): string => name || 'the test command as a whole';
  const cautions = [
    ...(await weakened(hearing, failsWhole ? testsNow('absent', hearing) : lost, attribution)),
    ...setAsideCaution([...setAside], after),
    ...flakyCaution(flaky.map(shown)),
    ...outsideCaution(attribution?.mendedOutside.map(shown) ?? []),
  ];
  const verdict =
    attribution && blocking.length === 0
      ? await success(hearing, attribution, setAside.size)
      : failure(hearing, { blocking, old, lost, failsWhole, refusals });
  return { ...listsOf(hearing, { baseline, gate, failing, attribution }), cautions, ...verdict };
}

/** A failure that the old code did not show twice gets a second chance, alone. */
async function repeatNewFailures({ trials, after, newTree }: Hearing, baseline: Observation): Promise<Observation> {
  const doubtful = failingCases(after).filter(({ name }) => !failsTwice(baseline, name));
  if (doubtful.length === 0 && failsTwice(baseline, WHOLE_COMMAND)) return { first: after };
  const gate = await trials.repeat(newTree, after, doubtful);
  const recovered = doubtful.filter(
    ({ name }) => stateSeen(gate, name) === 'flaky' && stateSeen(baseline, name) !== 'flaky',
  );
  // Passing alone is also what a test does when the change leaks state into it from another.
  if (recovered.length === 0 || !gate.second?.isPartial) return gate;
  const second = await trials.run(newTree, undefined, 'second');
  return second.ranOutOfTime ? gate : { first: after, second };
}

function choose(
  typed: readonly string[],
  old: ReadonlySet<TestCase>,
  after: Run,
): { chosen: Set<TestCase>; refusals: string[] } {
  const chosen = new Set<TestCase>();
  const refusals: string[] = [];
  for (const name of typed) {
    const test = testMeant(name, after);
    if (test && old.has(test)) chosen.add(test);
    else if (!test) refusals.push(`"${name}" (names no single failing test)`);
    else if (isFailing(test.state)) refusals.push(`"${name}" (did not fail before the change)`);
  }
  return { chosen, refusals };
}

async function weakened(
  hearing: Hearing,
  notRemoved: readonly TestCase[],
  attribution?: Attribution,
): Promise<Caution[]> {
  const cautions = await weakenedCautions(hearing, attribution?.eased ?? [], new Set(namesOf(notRemoved)));
  if (!attribution?.isIncomplete) return cautions;
  const text = `Time ran out before the old and new versions of ${listed(hearing.changes.paths)} could be compared.`;
  return [...cautions, { kind: 'tests-weakened', text }];
}

function setAsideCaution(tests: readonly TestCase[], after: Run): Caution[] {
  if (tests.length === 0) return [];
  const hidden = after.mayHideSteps ? ' Any later steps of the test script did not run.' : '';
  const text = `Set aside, as failing both with and without the change: ${listed(namesOf(tests))}.${hidden}`;
  return [{ kind: 'set-aside', text }];
}

function outsideCaution(names: readonly string[]): Caution[] {
  const text = `Now passing on the old code too, so helped by something outside the change, such as an ignored file: ${listed(names)}.`;
  return names.length > 0 ? [{ kind: 'flaky', text }] : [];
}
