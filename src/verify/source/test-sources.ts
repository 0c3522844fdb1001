// What a change does to the text of each test, which no run shows.
import { groupBy } from '../../lists.ts';
import type { TestRow } from '../../result.ts';
import type { Versions } from '../changes/configuration.ts';
import type { TestCase } from '../runners/runner.ts';
import { assertionsIn } from './assertions.ts';
import { diffOf, type SourceFile } from './excerpt.ts';
import { loosenedPairs } from './loosening.ts';
import { type Block, outlineOf } from './outline.ts';
import { type Pair, pairsOf } from './pairs.ts';
import { partsOfPath, renamedIn } from './renames.ts';
import { isString, keyOf, type Statement, withoutQuotes } from './statements.ts';

const IMPORTED_WORD = /\b(?!(?:import|from|as|use|const|let|var|require)\b)[\w-]+/g;

const PLACEHOLDER = /%[a-z#]|\$\{.*?\}|\$[\w.]+/;

function fillsIn(title: string, template: string): boolean {
  const parts = template.split(PLACEHOLDER);
  return (
    parts.some((part) => /\w/.test(part)) &&
    parts.length > 1 &&
    title.startsWith(parts[0] ?? '') &&
    parts.every((part) => title.includes(part))
  );
}

type Side = 'before' | 'after';

export class TestSources {
  readonly pairs: readonly Pair[];
  /** Those whose statements differ, as against their layout. */
  readonly changed: ReadonlySet<Pair>;
  readonly #files: ReadonlyMap<string, SourceFile>;
  readonly #renamed: ReadonlyMap<string, string>;
  readonly #codeNames: ReadonlySet<string>;
  /** Tests such as `it.each(rows)('adds %i')`, whose titles are filled in at run time. */
  readonly #templates: readonly Pair[];
  readonly #byTitle: Record<Side, Map<string | undefined, Pair[]>>;

  /** `code` is the rest of the change. */
  constructor(files: readonly SourceFile[], code: readonly Versions[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
    this.#renamed = renamedIn(code);
    this.#codeNames = new Set(code.flatMap(({ path }) => partsOfPath(path)));
    const blocksOn = (side: Side): Block[] =>
      files.flatMap((file) => (file[side] ? outlineOf(file.path, (file.tests ?? file)[side]) : []));
    this.pairs = pairsOf(blocksOn('before'), blocksOn('after'), (statement) => this.#unnamed(statement));
    const textOf = (block?: Block): string | undefined => block?.statements.map(keyOf).join('');
    this.changed = new Set(this.pairs.filter(({ before, after }) => textOf(before) !== textOf(after)));
    const byTitle = (side: Side): Map<string | undefined, Pair[]> => groupBy(this.pairs, (pair) => pair[side]?.title);
    this.#templates = this.pairs.filter(({ before, after }) => PLACEHOLDER.test(`${before?.title} ${after?.title}`));
    this.#byTitle = { before: byTitle('before'), after: byTitle('after') };
  }

  /** Nothing for a test in a file that did not change, or whose title is computed. */
  pairOf({ name, title, file }: TestCase, side: Side): Pair | undefined {
    const isInFile = (pair: Pair): boolean => !file || pair[side]?.path === file;
    const namesakes = (this.#byTitle[side].get(withoutQuotes(title)) ?? []).filter(isInFile);
    const isFilledIn = (pair: Pair): boolean =>
      isInFile(pair) && fillsIn(withoutQuotes(title), pair[side]?.title ?? '');
    const fitting = namesakes.length > 0 ? namesakes : this.#templates.filter(isFilledIn);
    const closeness = (pair: Pair): number =>
      pair[side]?.groups.filter((group) => withoutQuotes(name).includes(group)).length ?? 0;
    const isElsewhere = (pair: Pair): boolean => closeness(pair) === 0 && pair[side]?.groups.length !== 0;
    const [closest] = fitting.sort((a, b) => closeness(b) - closeness(a));
    return closest && !isElsewhere(closest) ? closest : undefined;
  }

  /** The same for a test before and after it was moved or renamed. A doctest is named after its function. */
  identitiesOf(test: TestCase, side: Side): (Pair | string)[] {
    return [this.pairOf(test, side) ?? [], this.#withoutRenamed(test.title)].flat();
  }

  kindOf(test: TestCase): TestRow['kind'] {
    const pair = this.pairOf(test, 'after');
    return pair && this.changed.has(pair) ? (pair.before ? 'changed' : 'new') : undefined;
  }

  loosened(): Pair[] {
    return loosenedPairs([...this.changed]).filter((pair) => !this.#isSame(pair));
  }

  /** Whether the code renames something, or the tests now import it from elsewhere. */
  get followsRefactor(): boolean {
    return this.#renamed.size > 0 || this.#importsOnlyIn('before').length > 0;
  }

  /** Whether a name is now imported from somewhere other than the changed code, such as a stand-in. */
  get redirectsImports(): boolean {
    const wordsIn = ({ tokens }: Statement): string[] => tokens.join(' ').match(IMPORTED_WORD) ?? [];
    const lost = new Set(this.#importsOnlyIn('before').flatMap(wordsIn));
    return this.#importsOnlyIn('after')
      .map(wordsIn)
      .some((words) => words.some((word) => lost.has(word)) && !words.some((word) => this.#codeNames.has(word)));
  }

  get addsAssertions(): boolean {
    const amount = (block?: Block): number => assertionsIn(block?.statements ?? []).size;
    return [...this.changed].reduce((sum, { before, after }) => sum + amount(after) - amount(before), 0) > 0;
  }

  /** Whether these blocks do what they did, but for names that the code has changed and for further assertions. */
  areSame(pairs: readonly Pair[]): boolean {
    return pairs.every((pair) => !this.changed.has(pair) || this.#isSame(pair));
  }

  /** The old and new lines of these blocks, and of no others. */
  diff(pairs: readonly Pair[]): Promise<string> {
    return diffOf(pairs, this.#files);
  }

  /** The old statements are all there, in their order, and only assertions have come between them. */
  #isSame({ before, after }: Pair): boolean {
    if (!before || !after) return false;
    const old = before.statements.map((statement) => this.#unnamed(statement));
    const assertions = assertionsIn(after.statements);
    let kept = 0;
    const isExpected = (statement: Statement): boolean => this.#unnamed(statement) === old[kept] && ++kept > 0;
    return after.statements.every((each) => isExpected(each) || assertions.has(each)) && kept === old.length;
  }

  #importsOnlyIn(side: Side): Statement[] {
    const importsOn = (each: Side): Statement[] => this.pairs.flatMap((pair) => pair[each]?.imports ?? []);
    const others = new Set(importsOn(side === 'before' ? 'after' : 'before').map((each) => this.#unnamed(each)));
    return importsOn(side).filter((statement) => !others.has(this.#unnamed(statement)));
  }

  /** The same for statements that differ only in names that the code has changed. */
  #unnamed({ tokens }: Statement): string {
    // A string names code only as a path. Any other may be what the test expects.
    const isText = (token: string): boolean => isString(token) && !/^"[\w@-]*[./]\S*\w"$/.test(token);
    return keyOf({ tokens: tokens.map((token) => (isText(token) ? token : this.#withoutRenamed(token))) });
  }

  #withoutRenamed(text: string): string {
    return text.replace(/\w+/g, (word) => this.#renamed.get(word) ?? word);
  }
}
