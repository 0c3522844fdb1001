import { extname } from 'node:path';
import type { Kind } from './kinds.ts';
import type { Mention } from './mentions.ts';
import { Outline, type Range } from './outline.ts';
import type { Tally } from './query.ts';
import type { Reading, Survey } from './survey.ts';

const FINALISTS = 20;
/** Size only breaks ties. */
const WEIGHTS = { text: 1, passage: 1.3, path: 0.45, headings: 0.35, defines: 0.2, size: 0.01 };
const USUAL_WORDS = { passage: 120, path: 6, headings: 100 };
/** The prior of a source file in a language that the project has little of. */
const MINOR_LANGUAGE = 0.8;
/** A passage with less than this share of its file's best score is not worth showing. */
const PASSAGE_CUTOFF = 0.4;

type Placed = Pick<Reading, 'path' | 'kind'>;

export interface Candidate extends Placed {
  /** About 3 for a file that leads on every signal. */
  score: number;
  outline: Outline;
  /** The definitions and lines that the query names. */
  named: Range[];
  /** The names of those definitions. */
  symbols: string[];
  /** The stretches that match the query, best first. */
  passages: Range[];
}

/** Each mention's strength is added to its file's score. */
export type Hints = ReadonlyMap<string, Mention>;

/** The likeliest files, best first. Whole files pick the finalists, and their best passages settle the order. */
export async function rank(survey: Survey, priors: Record<Kind, number>, hints: Hints): Promise<Candidate[]> {
  const readings = [...survey.readings.values()];
  const priorOf = withLanguages(readings, priors);
  const signal = <Item extends Placed>(items: Item[], weight: number, score: (item: Item) => number): number[] =>
    scaled(
      weight,
      items.map((item) => priorOf(item) * score(item)),
    );
  const finalists = bestFirst(readings, [
    signal(readings, WEIGHTS.text, ({ text }) => survey.score(text)),
    signal(readings, WEIGHTS.path, ({ path }) => survey.score(survey.query.tally(path), USUAL_WORDS.path)),
    signal(readings, WEIGHTS.size, ({ text }) => Math.log1p(text.length)),
    readings.map(({ path }) => hints.get(path)?.strength ?? 0),
  ]).slice(0, FINALISTS);
  const candidates = await Promise.all(finalists.map((reading) => study(survey, reading, hints)));
  const headings = ({ outline }: Candidate): Tally => survey.query.tally(outline.definedNames().join(' '));
  return bestFirst(candidates, [
    finalists.map(({ score }) => score),
    signal(candidates, WEIGHTS.passage, ({ score }) => score),
    signal(candidates, WEIGHTS.headings, (each) => survey.score(headings(each), USUAL_WORDS.headings)),
    definitionValues(survey, candidates).map((value) => WEIGHTS.defines * Math.log1p(value)),
  ]);
}

/** Finds what is worth showing of a file. The score is that of its best passage. */
export async function study(survey: Survey, { path, kind }: Placed, hints: Hints): Promise<Candidate> {
  const outline = new Outline(await survey.text(path));
  const blocks = outline.blocks();
  const scored = (ranges: Range[]): { range: Range; score: number }[] =>
    ranges
      .map((range) => ({ range, score: survey.score(survey.query.tally(outline.text(range)), USUAL_WORDS.passage) }))
      .sort((a, b) => b.score - a.score);
  const passages = scored(blocks);
  const score = passages[0]?.score ?? 0;
  const lines = (hints.get(path)?.lines ?? []).flatMap((line) => outline.around(line, blocks));
  const definitions = outline.definitionsOf(survey.query.names);
  const named = scored([...definitions, ...lines]).map(({ range }) => range);
  const worthShowing = passages.filter((passage) => passage.score > PASSAGE_CUTOFF * score).map(({ range }) => range);
  return { path, kind, score, outline, named, symbols: outline.namesOf(definitions), passages: worthShowing };
}

function bestFirst<Item>(items: readonly Item[], signals: readonly number[][]): (Item & { score: number })[] {
  return items
    .map((item, index) => ({ ...item, score: sum(signals.map((scores) => scores[index])) }))
    .sort((a, b) => b.score - a.score);
}

function withLanguages(readings: readonly Reading[], priors: Record<Kind, number>): (file: Placed) => number {
  const files = new Map<string, number>();
  for (const { path, kind } of readings)
    if (kind === 'source') files.set(extname(path), sum([files.get(extname(path)), 1]));
  const most = [...files.values()].reduce((a, b) => Math.max(a, b), 0);
  return ({ path, kind }) =>
    kind === 'source' && sum([files.get(extname(path))]) < most / 8 ? MINOR_LANGUAGE : priors[kind];
}

/** What the query's names that each file defines are worth. A name that several define says less about each. */
function definitionValues({ query }: Survey, candidates: readonly Candidate[]): number[] {
  const defined = candidates.map(({ outline }) => outline.definedNames().filter((name) => query.names.has(name)));
  const definers = (name: string): number => defined.filter((names) => names.includes(name)).length;
  return defined.map((names) => sum(names.map((name) => (query.names.get(name) ?? 0) / definers(name))));
}

/** So that the best is `weight`. */
function scaled(weight: number, scores: number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.map((score) => (weight * score) / (best || 1));
}

function sum(values: readonly (number | undefined)[]): number {
  return values.reduce((total: number, value) => total + (value ?? 0), 0);
}
