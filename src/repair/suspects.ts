// Ranks statements by how likely each is to hold the fault. It needs no parser, so only suspects are ever parsed.
import { posix } from 'node:path';
import type { Clues } from './clues.ts';
import type { Profile, Statement } from './profile.ts';
import type { Step } from './protocol.ts';
import type { Source } from './source.ts';

export interface Suspect {
  statement: Statement;
  /** Whether a trial must import the project afresh, because the statement runs on import. */
  isCold: boolean;
  weight: number;
  /** Of the tests that reach it, the share that fail. */
  failingShare: number;
}

const DEFINED = /^\s*(?:(?:async\s+)?def\s+|class\s+|(?:from\s+\S+\s+)?import\s+)?(\w+)/;
const WORD = /[A-Za-z_]\w*/g;
const MOST_FOLLOWED = 400;
const USE_ROUNDS = 3;
/** A constant or a table counts for more than one user of it, and a header or a function's body for less. */
const USE_SHARES = { data: 1.5, header: 0.5, body: 0.1 };

/** A file that does not compile runs no statement, so the error's own line is the one suspect. */
export function syntaxSuspects(clues: Clues, files: readonly string[]): Suspect[] | undefined {
  const [frame] = clues.stacks[0] ?? [];
  const file = files.indexOf(frame?.path ?? '');
  if (!frame || file < 0 || !clues.isSyntaxError) return undefined;
  const statement = { key: 0, file, line: frame.line, lastLine: frame.line, functionName: '', steps: [] };
  return [{ statement, isCold: true, weight: 1, failingShare: 1 }];
}

/** Weights add up to 1. */
export function rankSuspects(profile: Profile, clues: Clues, sourceOf: (file: number) => Source): Suspect[] {
  const failing = new Set(profile.failing);
  const all = [...profile.statements.values()];
  const hints = new Hints(clues, all, sourceOf);
  const inTests = all.flatMap((statement) => {
    const { weight, failingShare } = spectrum(statement.steps, failing);
    const isCold = failing.has(profile.loading);
    return weight > 0 ? { statement, isCold, failingShare, weight: weight * hints.on(statement) } : [];
  });
  followDependences(inTests, sourceOf);
  const onImport = failing.has(profile.loading) ? [] : all.filter((each) => each.steps[0] === profile.loading);
  const suspects = [...inTests, ...throughUses(onImport, inTests, clues, sourceOf)];
  const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
  return suspects.map((each) => ({ ...each, weight: each.weight / total })).sort((a, b) => b.weight - a.weight);
}

/** Ochiai's measure, sharpened: with one fault, every failing test reaches it, save through a cache or a fixture. */
function spectrum(steps: Step[], failing: ReadonlySet<Step>): Pick<Suspect, 'weight' | 'failingShare'> {
  const failed = steps.filter((step) => failing.has(step)).length;
  const passed = steps.filter((step) => step.outcome === 'passed' && step.name).length;
  const failingShare = failed / (failed + passed || 1);
  return { failingShare, weight: (failed / failing.size) ** 4 * failingShare ** 0.8 };
}

/** What the tracebacks and the tests' names add to the spectrum. */
class Hints {
  readonly #boosts = new Map<Statement | string, number>();
  readonly #words: Set<string>;
  readonly #testText: string;
  readonly #sourceOf: (file: number) => Source;

  constructor(clues: Clues, statements: Statement[], sourceOf: (file: number) => Source) {
    this.#words = new Set(clues.testText.match(WORD));
    this.#testText = clues.testText.toLowerCase();
    this.#sourceOf = sourceOf;
    const lineBoost = clues.isEndless ? 0 : 4;
    for (const stack of clues.stacks) {
      const hits = stack.flatMap(
        ({ path, line }) =>
          statements.find((each) => each.line <= line && line <= each.lastLine && sourceOf(each.file).path === path) ??
          [],
      );
      for (const [depth, hit] of [...new Set(hits)].entries()) {
        const share = (depth === 0 ? 1 : 0.4) / clues.stacks.length;
        this.#add(hit, lineBoost * share);
        this.#add(`${hit.file}:${hit.functionName}`, 1.5 * share);
      }
    }
  }

  on(statement: Statement): number {
    const { file, functionName } = statement;
    const boost = (key: Statement | string): number => 1 + (this.#boosts.get(key) ?? 0);
    const module = posix.basename(this.#sourceOf(file).path, '.py').replace(/^_+/, '').toLowerCase();
    const isNamed = this.#words.has(functionName) || this.#testText.includes(`test_${functionName.toLowerCase()}`);
    const byName = (functionName && isNamed ? 1.6 : 1) * (this.#testText.includes(module) ? 1.5 : 1);
    return boost(statement) * boost(`${file}:${functionName}`) * byName;
  }

  #add(key: Statement | string, amount: number): void {
    this.#boosts.set(key, (this.#boosts.get(key) ?? 0) + amount);
  }
}

function textOf({ file, line, lastLine }: Statement, sourceOf: (file: number) => Source): string {
  const source = sourceOf(file);
  return source.slice(source.lineSpan(line, lastLine));
}

/** Suspicion passes to the condition that leads to a statement, and to where the attributes that it reads are set. */
function followDependences(suspects: Suspect[], sourceOf: (file: number) => Source): void {
  const inOrder = suspects.toSorted((a, b) => a.statement.key - b.statement.key);
  const texts = inOrder.map(({ statement }) => textOf(statement, sourceOf));
  const reads = new Map<string, number>();
  for (const [index, { weight }] of inOrder.entries()) {
    for (const name of texts[index]?.match(/\.\w+\b(?! =[^=])/g) ?? [])
      reads.set(name, Math.max(reads.get(name) ?? 0, weight));
  }
  for (const [index, suspect] of inOrder.entries()) {
    const [text = '', next] = [texts[index], inOrder[index + 1]];
    const leads =
      /^\s*(if|elif|while|for)\b/.test(text) && next?.statement.functionName === suspect.statement.functionName;
    const attribute = /^\s*\w+(\.\w+) =/.exec(text)?.[1] ?? '';
    suspect.weight = Math.max(suspect.weight, leads ? 0.7 * next.weight : 0, 0.25 * (reads.get(attribute) ?? 0));
  }
}

/** Every test shares what runs on import, so a table or a default is as suspect as the code that uses it. */
function throughUses(
  onImport: Statement[],
  users: Suspect[],
  clues: Clues,
  sourceOf: (file: number) => Source,
): Suspect[] {
  const strongest = users.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_FOLLOWED);
  const top = strongest[0]?.weight ?? 1;
  const uses = new Map<string, number>();
  const use = (text: string, weight: number): void => {
    for (const word of text.match(WORD) ?? []) uses.set(word, Math.max(uses.get(word) ?? 0, weight));
  };
  use(clues.testText, top * 0.3);
  for (const { statement, weight } of strongest)
    use(`${statement.functionName} ${textOf(statement, sourceOf)}`, weight);
  const suspects = onImport.map((statement) => ({ statement, isCold: true, failingShare: 1, weight: top * 0.001 }));
  for (let round = 0; round < USE_ROUNDS; round++) {
    for (const suspect of suspects.toReversed()) {
      const text = textOf(suspect.statement, sourceOf);
      const weight = weightByUse(suspect.statement, text, uses);
      if (weight <= suspect.weight) continue;
      suspect.weight = weight;
      use(text, weight / 2);
    }
  }
  return suspects;
}

function weightByUse({ functionName }: Statement, text: string, uses: ReadonlyMap<string, number>): number {
  if (functionName) return USE_SHARES.body * (uses.get(functionName) ?? 0);
  const share = /^\s*[\w.]+\s*[:=[]/.test(text) ? USE_SHARES.data : USE_SHARES.header;
  return share * (uses.get(DEFINED.exec(text)?.[1] ?? '') ?? 0);
}
