// Which statements of a test are assertions, and how much each one pins down.
import { Escapes } from './escapes.ts';
import { isNumber, isString, keyOf, nesting, type Statement, skeletonOf } from './statements.ts';

export interface Assertion {
  key: string;
  /** In the form that has to hold, and without its message. */
  tokens: string[];
  /** From 0, for one that cannot fail, to `EXACT`. */
  strength: number;
  /** How many conditions, handlers and early returns can keep it from counting. */
  escapes: number;
}

export const EXACT = 4;
const [EMPTY, TRUTHY, PARTIAL, CLOSE] = [0, 1, 2, 3];

const ASSERTS = [
  /^assert |(\b|_|XCT)(assert\w*|should|expect_\w+) [(.!]/i,
  // Rust's `.expect("why")` only unwraps.
  /(?<!\. )\bexpect [(.]|\. expect \( (?!"" \))/,
  /^(await |self \. |this \. )*_?(check|verify)([_A-Z]\w*)? \(/,
  /\b(pytest \. (raises|warns)|require \. \w+|t \. (is|not|true|false|ok|throws\w*|\w*[eE]qual|same)) \(/,
  /\|\| (exit|fail)\b/,
];
const FAILS = /^(\w+ \. (Error|Fatal|Fail|fail)|(fail|raise|throw|panic)\b)/;
const DEFINES = /^(async )?(def|fn|func|function) /;
const OPPOSITES: Record<string, string> = {
  ...{ '==': '!=', '===': '!=', '!=': '==', '!==': '==', '&&': '||', '||': '&&', and: 'or', or: 'and' },
  ...{ '<': '>=', '<=': '>', '>': '<=', '>=': '<' },
};
const TAKES_ONE = /(assert(_| !)?|True|False|\bok|None|Null|Nil|Error) \(/;

/** The first that fits the words outside an assertion's brackets, or else those just inside. */
const STRENGTHS: [RegExp, number][] = [
  [/ (or|\|\|) /, TRUTHY],
  [/Almost|Close|Delta|Epsilon|close\b/, CLOSE],
  [/Greater|Less|above|below| [<>]=? |In\b|Regex|[rR]aises|[tT]hrow|rejects \(|toMatch(Object)? |toContain/, PARTIAL],
  [/!=|NotEq|NotNone|NotN[ui]l|\bnot\w*Equal|_ne\b|is not|not \. to|Truthy|Falsy|Defined|Instance/, TRUTHY],
  [/[cC]alled \(|\. (exist|ok|true|false)$/, TRUTHY],
  [/==|[eE]qual|_eq\b|toBe |\bis /, EXACT],
  [/ in |[cC]ontain|includes|[mM]atch|search|(starts|ends)_?[wW]ith/, PARTIAL],
];
/** What lowers the strength, wherever it stands. */
const CEILINGS: [RegExp, number][] = [
  [/(^assert|assert\w*( !)? \(|ok \(|expect \(| or| \|\|) [tT]rue( \)|$)/, EMPTY],
  [/(==|is|toBe \(|toEqual \(|,) ([tT]rue|[fF]alse)( \))?$/, TRUTHY],
  [/([rR]aises|[tT]hrow\w*) \( ([()]|(Base)?Exception\b|Error\b|Throwable\b)/, TRUTHY],
  [/Containing\b|expect \. any|\bANY\b/, PARTIAL],
  [/approx|\b(len|round|set|sorted|type|size|toFixed) \(|[lL]ength\b|Len\b|CountEqual/, CLOSE],
];

function strengthOf(tokens: readonly string[]): number {
  const outside = skeletonOf(tokens, 0);
  const isPlain = /^(assert|if) [^.]|(assert(_| !)?|True|False|ok|true|false) \(/.test(outside);
  const stated = (text: string): number | undefined => STRENGTHS.find(([pattern]) => pattern.test(text))?.[1];
  // A project's own helper may check anything.
  const strength = stated(outside) ?? (isPlain ? (stated(skeletonOf(tokens, 1)) ?? TRUTHY) : EXACT);
  const text = skeletonOf(tokens);
  return Math.min(strength, CEILINGS.find(([pattern]) => pattern.test(text))?.[1] ?? EXACT);
}

/** A message is a string that follows the operands. */
function withoutMessage(tokens: string[]): string[] {
  const outside = skeletonOf(tokens, 0);
  const isBare = /^assert [^.(!]/.test(outside);
  let operands = isBare || TAKES_ONE.test(outside) ? 1 : 2;
  let depth = 0;
  const end = tokens.findIndex((token, at) => {
    depth += nesting(token);
    if (token !== ',' || depth !== Number(!isBare) || --operands > 0) return false;
    return isBare || /^(msg|f|".*\s.*)$/s.test(tokens[at + 1] ?? '');
  });
  const isKnown = isBare || /[eE]qual|_eq\b|assert(Is|In|Not|Greater|Less)/.test(outside) || TAKES_ONE.test(outside);
  return end < 0 || !isKnown ? tokens : [...tokens.slice(0, end), ...(isBare ? [] : [')'])];
}

export function assertionsIn(statements: readonly Statement[]): Map<Statement, Assertion> {
  const texts = statements.map(({ tokens }) => skeletonOf(tokens));
  const found = new Map<Statement, Assertion>();
  const ways = new Escapes(texts);
  for (const [at, statement] of statements.entries()) {
    const [previous = '', text = '', next = ''] = [texts[at - 1], texts[at], texts[at + 1]];
    const escapes = ways.at(statement.level);
    // `if got != want { t.Errorf(…) }` asserts the opposite of its condition.
    const isInverted = text.startsWith('if ') && FAILS.test(next);
    if (isInverted || (ASSERTS.some((pattern) => pattern.test(text)) && !DEFINES.test(text))) {
      const own = statement.tokens;
      const tokens = isInverted
        ? own.map((token) => (Object.hasOwn(OPPOSITES, token) && OPPOSITES[token]) || token)
        : withoutMessage(own);
      found.set(statement, { key: keyOf(statement), tokens, strength: strengthOf(tokens), escapes });
    } else if (!(FAILS.test(previous) && /^(return|continue|break)$/.test(text))) ways.note(text, statement.level);
  }
  return found;
}

/** The strings and numbers, each with its sign after it, but for an index and the 0 that a range starts at. */
export function valuesIn({ tokens }: Pick<Statement, 'tokens'>): string[] {
  const isIndex = (at: number): boolean =>
    /^([\w)\]]+ \[ \S+ \]|range \( 0 ,)$/.test(tokens.slice(Math.max(0, at - 2), at + 2).join(' '));
  const sign = (at: number): string => (tokens[at - 1] === '-' ? '-' : '');
  return tokens.flatMap((token, at) => ((isString(token) || isNumber(token)) && !isIndex(at) ? token + sign(at) : []));
}

/** For two statements that differ in one number only: whether the new one allows less than the old. */
export function isTighter(old: readonly string[], current: readonly string[]): boolean | undefined {
  const [at, ...others] = [...old.keys()].filter((index) => old[index] !== current[index]);
  if (at === undefined || others.length > 0 || old.length !== current.length) return undefined;
  if (!isNumber(old[at]) || !isNumber(current[at])) return undefined;
  const [lead, sign] = [skeletonOf(old.slice(0, at)), old[at - 1] === '-' ? -1 : 1];
  const growth = sign * (Number(current[at]) - Number(old[at]));
  if (/(places|decimal) =$|(toBeCloseTo \(|AlmostEqual \(.*,).*,$|(>=?|Greater\w* \((.*,)?)( -)?$/.test(lead))
    return growth > 0;
  return (
    /(delta|rel|abs|tol\w*|eps\w*) :? ?=$|(<=?|Less\w* \((.*,)?|(Delta|assertEquals) \(.*,.*,)( -)?$/i.test(lead) &&
    growth < 0
  );
}
