// Whether a new version of a test still checks all that the old one did, however it is now written.

import { groupBy, take } from '../../lists.ts';
import { type Assertion, assertionsIn, isTighter, valuesIn } from './assertions.ts';
import { Heirs } from './heirs.ts';
import type { Block } from './outline.ts';
import type { Pair } from './pairs.ts';
import { keyOf, type Statement, skeletonOf } from './statements.ts';

const TOLERANCE = /^(\w+ )*(\w+_)?(tol|tolerance|eps|epsilon) :? ?= \d/i;
const LOOP = /^for\b|\. forEach \(/;

/** What one block's two versions do not share. */
interface Edit {
  pair: Pair;
  lost: Assertion[];
  gained: Assertion[];
  /** Statements that are no assertions. */
  dropped: Statement[];
  added: Statement[];
  /** An assertion that stayed as it was can now be passed by. */
  isBypassed: boolean;
}

function partsOf(block: Block | undefined): { assertions: Assertion[]; others: Statement[] } {
  const statements = block?.statements ?? [];
  const found = assertionsIn(statements);
  return { assertions: [...found.values()], others: statements.filter((statement) => !found.has(statement)) };
}

function editOf(pair: Pair): Edit {
  const [old, current] = [partsOf(pair.before), partsOf(pair.after)];
  const [oldKeys, newKeys] = [new Set(old.others.map(keyOf)), new Set(current.others.map(keyOf))];
  const gained = current.assertions;
  let isBypassed = false;
  const lost = old.assertions.filter(({ key, escapes }) => {
    const same = take(gained, (each) => each.key === key);
    isBypassed ||= (same?.escapes ?? 0) > escapes;
    return !same;
  });
  const dropped = old.others.filter((statement) => !newKeys.has(keyOf(statement)));
  const added = current.others.filter((statement) => !oldKeys.has(keyOf(statement)));
  return { pair, lost, gained, dropped, added, isBypassed };
}

/** The tests and helpers, among those in both versions, that check less than they did. */
export function loosenedPairs(changed: readonly Pair[]): Pair[] {
  const edits = changed.map(editOf);
  const moved = edits.flatMap(({ gained }) => gained);
  const helpers = edits.filter(({ pair }) => pair.after?.isTest === false);
  const isLoosened = (edit: Edit): boolean => {
    const shared = edit.added.length + edit.gained.length > 0 ? helpers.filter((helper) => helper !== edit) : [];
    const data = new Set([edit, ...shared].flatMap(({ added }) => added.flatMap(valuesIn)));
    const lost = edit.lost.filter(({ key }) => !take(moved, (each) => each.key === key));
    const inHelpers = shared.flatMap(({ gained }) => gained);
    return edit.isBypassed || !new Heirs(edit.gained, inHelpers, data).replace(lost) || hasLaxerData(edit, data);
  };
  return edits.filter((edit) => edit.pair.before && edit.pair.after && isLoosened(edit)).map(({ pair }) => pair);
}

/** A tolerance that is kept in a variable has grown, or a table that a loop goes through has only lost rows. */
function hasLaxerData({ pair, dropped, added }: Edit, data: Set<string>): boolean {
  const isWider = ({ tokens }: Statement): boolean =>
    TOLERANCE.test(skeletonOf(tokens)) && added.some((other) => isTighter(tokens, other.tokens) === false);
  const hasLoop = pair.after?.statements.some(({ tokens }) => LOOP.test(skeletonOf(tokens)));
  const newTables = groupBy(
    added.map((each) => ({ first: each.tokens[0], left: valuesIn(each) })),
    ({ first }) => first,
  );
  const hasLostRows = (table: Statement): boolean => {
    const values = valuesIn(table);
    return (newTables.get(table.tokens[0]) ?? []).some(({ left }) => {
      if (left.length === 0 || left.length >= values.length) return false;
      const old = [...values];
      return left.every((value) => take(old, (each) => each === value)) && old.some((value) => !data.has(value));
    });
  };
  return dropped.some((statement) => isWider(statement) || (hasLoop && hasLostRows(statement)));
}
