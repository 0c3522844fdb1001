// Whether a new version of a test still checks all that the old one did, however it is now written.
import { groupBy } from '../../lists.ts';
import { type Assertion, assertionsIn, EXACT, isTighter, valuesIn } from './assertions.ts';
import type { Block } from './outline.ts';
import type { Pair } from './pairs.ts';
import { isNumber, keyOf, type Statement, skeletonOf } from './statements.ts';

const TOLERANCE = /^(\w+ )*(\w+_)?(tol|tolerance|eps|epsilon) :? ?= \d/i;
const MARGIN = /^(places|decimal|delta|rel|abs)$|tol|eps/i;
const INCLUSIVE = / [<>]= |(Greater|Less)\w*Equal/;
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

/** Takes the first item that fits out of a list. */
function take<Item>(items: Item[], fits: (item: Item) => boolean): Item | undefined {
  const at = items.findIndex(fits);
  return at < 0 ? undefined : items.splice(at, 1)[0];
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
    return edit.isBypassed || !areReplaced(lost, edit.gained, inHelpers, data) || hasLaxerData(edit, data);
  };
  return edits.filter((edit) => edit.pair.before && edit.pair.after && isLoosened(edit)).map(({ pair }) => pair);
}

/** `data` holds the values of new tables and variables, which any number of assertions may draw on. */
function areReplaced(lost: Assertion[], gained: Assertion[], inHelpers: Assertion[], data: Set<string>): boolean {
  const unspent = new Map([...gained, ...inHelpers].map((assertion) => [assertion, valuesIn(assertion)]));
  const unused = new Set<Assertion | undefined>(gained);
  const isRestated = (old: Assertion): boolean => {
    const values = valuesIn(old);
    const heirs = [...unspent].filter(([heir]) => canStandFor(heir, old));
    if (values.length === 0) return heirs.some(([heir]) => inHelpers.includes(heir) || unused.delete(heir));
    const sources = values.map((value) => {
      const fits = (each: string): boolean => each === value || (old.strength < EXACT && extendsText(each, value));
      const [heir] =
        heirs.find(([each, left]) => (inHelpers.includes(each) ? left.some(fits) : take(left, fits))) ?? [];
      return heir ?? (data.has(value) ? heirs[0]?.[0] : undefined);
    });
    if (sources.includes(undefined)) return false;
    for (const heir of sources) unused.delete(heir);
    return true;
  };
  const isOutdone = (old: Assertion): boolean =>
    gained.some(
      (heir) =>
        heir.escapes <= old.escapes &&
        (isTighter(old.tokens, heir.tokens) || (heir.strength > old.strength && unused.delete(heir))),
    );
  return lost.filter((old) => !isRestated(old)).every(isOutdone);
}

/** In an inexact assertion, a further number is a tolerance or a wider bound, and so is a bound that became inclusive. */
function canStandFor(heir: Assertion, old: Assertion): boolean {
  const { tokens } = heir;
  const isOtherOption = (at: number): boolean => tokens[at - 1] === '=' && !MARGIN.test(tokens[at - 2] ?? '');
  const addsNumber = tokens.some((token, at) => isNumber(token) && !old.tokens.includes(token) && !isOtherOption(at));
  const [wasInclusive, isInclusive] = [old, heir].map((each) => INCLUSIVE.test(skeletonOf(each.tokens)));
  const mayBeWider =
    heir.strength === old.strength && old.strength < EXACT && (addsNumber || (isInclusive && !wasInclusive));
  return heir.strength >= old.strength && heir.escapes <= old.escapes && !mayBeWider;
}

function extendsText(longer: string, text: string): boolean {
  return !isNumber(text) && longer.includes(text.slice(1, -1));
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
