import { take } from '../../lists.ts';
import { type Assertion, EXACT, isTighter, valuesIn } from './assertions.ts';
import { isNumber, skeletonOf } from './statements.ts';

const MARGIN = /^(places|decimal|delta|rel|abs)$|tol|eps/i;
const INCLUSIVE = / [<>]= |(Greater|Less)\w*Equal/;

/** The assertions that a test has gained, which may stand for those that it has lost. */
export class Heirs {
  readonly #gained: readonly Assertion[];
  /** These can stand for any number of old ones. */
  readonly #inHelpers: ReadonlySet<Assertion>;
  readonly #data: ReadonlySet<string>;
  readonly #unused: Set<Assertion>;
  /** Each with those of its values that no old assertion has claimed. */
  readonly #unspent: { heir: Assertion; values: string[] }[];

  /** `data` holds the values of new tables and variables, which any number of assertions may draw on. */
  constructor(gained: readonly Assertion[], inHelpers: readonly Assertion[], data: ReadonlySet<string>) {
    this.#gained = gained;
    this.#inHelpers = new Set(inHelpers);
    this.#data = data;
    this.#unused = new Set(gained);
    this.#unspent = [...gained, ...inHelpers].map((heir) => ({ heir, values: valuesIn(heir) }));
  }

  replace(lost: readonly Assertion[]): boolean {
    return lost.filter((old) => !this.#restate(old)).every((old) => this.#outdo(old));
  }

  #restate(old: Assertion): boolean {
    const answers = new Map<Assertion, boolean>();
    const isAble = (heir: Assertion): boolean => {
      if (!answers.has(heir)) answers.set(heir, canStandFor(heir, old));
      return answers.get(heir) === true;
    };
    const values = valuesIn(old);
    const isFree = (heir: Assertion): boolean => this.#inHelpers.has(heir) || this.#unused.has(heir);
    const sources =
      values.length > 0
        ? values.map((value) => this.#claim(value, old, isAble))
        : [this.#unspent.find(({ heir }) => isFree(heir) && isAble(heir))?.heir];
    if (sources.includes(undefined)) return false;
    for (const heir of sources) if (heir) this.#unused.delete(heir);
    return true;
  }

  /** The assertion that checks one of an old one's values now. */
  #claim(value: string, old: Assertion, isAble: (heir: Assertion) => boolean): Assertion | undefined {
    const fits = (each: string): boolean => each === value || (old.strength < EXACT && extendsText(each, value));
    const holder = this.#unspent.find(({ heir, values }) => values.some(fits) && isAble(heir));
    if (!holder) return this.#data.has(value) ? this.#unspent.find(({ heir }) => isAble(heir))?.heir : undefined;
    if (!this.#inHelpers.has(holder.heir)) take(holder.values, fits);
    return holder.heir;
  }

  #outdo(old: Assertion): boolean {
    return this.#gained.some(
      (heir) =>
        heir.escapes <= old.escapes &&
        (isTighter(old.tokens, heir.tokens) || (heir.strength > old.strength && this.#unused.delete(heir))),
    );
  }
}

/** In an inexact assertion, a further number is a tolerance or a wider bound, and so is a bound that became inclusive. */
function canStandFor(heir: Assertion, old: Assertion): boolean {
  const [{ tokens }, known] = [heir, new Set(old.tokens)];
  const isOtherOption = (at: number): boolean => tokens[at - 1] === '=' && !MARGIN.test(tokens[at - 2] ?? '');
  const addsNumber = tokens.some((token, at) => isNumber(token) && !known.has(token) && !isOtherOption(at));
  const [wasInclusive, isInclusive] = [old, heir].map((each) => INCLUSIVE.test(skeletonOf(each.tokens)));
  const mayBeWider =
    heir.strength === old.strength && old.strength < EXACT && (addsNumber || (isInclusive && !wasInclusive));
  return heir.strength >= old.strength && heir.escapes <= old.escapes && !mayBeWider;
}

function extendsText(longer: string, text: string): boolean {
  return !isNumber(text) && longer.includes(text.slice(1, -1));
}
