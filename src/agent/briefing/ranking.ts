import { extname } from 'node:path';
import type { Kind } from './kinds.ts';
import type { Mention } from './mentions.ts';
import { Outline, type Range } from './outline.ts';
import type { Reading, Survey } from './survey.ts';

const FINALISTS = 16;
const WEIGHTS = { text: 1, passage: 1.3, path: 0.45, headings: 0.35, defines: 0.2 };
const USUAL_WORDS = { passage: 120, path: 6, headings: 100 };
/** The prior of a source file in a language that the project has little of. */
const MINOR_LANGUAGE = 0.8;
/** A passage with less than this share of its file's best score is not worth showing. */
const PASSAGE_CUTOFF = 0.4;

export interface Candidate {
  path: string;
  kind: Kind;
  /** About 3 for a file that leads on every signal. */
  score: number;
  outline: Outline;
  /** The definitions and lines that the query names. */
  named: Range[];
  /** The stretches that match the query, best first. */
  passages: Range[];
}

/** Each mention's strength is added to its file's score. */
export type Hints = ReadonlyMap<string, Mention>;

/** The likeliest files, best first. Whole files pick the finalists, and their best passages settle the order. */
export async function rank(survey: Survey, priors: Record<Kind, number>, hints: Hints): Promise<Candidate[]> {
  const readings = [...survey.readings.values()];
  const priorOf = withLanguages(readings, priors);
  const names = valuesOfNames(survey);
  const signal = (weight: number, score: (reading: Reading) => number): number[] =>
    scaled(
      weight,
      readings.map((reading) => priorOf(reading) * score(reading)),
    );
  const signals = [
    signal(WEIGHTS.text, ({ text }) => survey.score(text)),
    signal(WEIGHTS.path, ({ path }) => survey.score(survey.query.tally(path), USUAL_WORDS.path)),
    signal(WEIGHTS.headings, ({ headings }) => survey.score(headings, USUAL_WORDS.headings)),
    readings.map(
      (each) => WEIGHTS.defines * priorOf(each) * Math.log1p(sum(each.defines.map((name) => names.get(name)))),
    ),
    readings.map(({ path }) => hints.get(path)?.strength ?? 0),
  ];
  const finalists = readings
    .map((reading, index) => ({ reading, score: sum(signals.map((scores) => scores[index])) }))
    .sort(
      (a, b) =>
        b.score - a.score || priorOf(b.reading) * b.reading.text.length - priorOf(a.reading) * a.reading.text.length,
    )
    .slice(0, FINALISTS);
  const candidates = await Promise.all(finalists.map(({ reading }) => study(survey, reading, hints)));
  const best = scaled(
    WEIGHTS.passage,
    finalists.map(({ reading }, index) => priorOf(reading) * (candidates[index]?.score ?? 0)),
  );
  return candidates
    .map((candidate, index) => ({ ...candidate, score: sum([finalists[index]?.score, best[index]]) }))
    .sort((a, b) => b.score - a.score);
}

/** Finds what is worth showing of a file. The score is that of its best passage. */
export async function study(survey: Survey, { path, kind, defines }: Reading, hints: Hints): Promise<Candidate> {
  const outline = new Outline((await survey.workspace.readText(path)) ?? '');
  const blocks = outline.blocks();
  const scored = (ranges: Range[]): { range: Range; score: number }[] =>
    ranges
      .map((range) => ({ range, score: survey.score(survey.query.tally(outline.text(range)), USUAL_WORDS.passage) }))
      .sort((a, b) => b.score - a.score);
  const passages = scored(blocks);
  const score = passages[0]?.score ?? 0;
  const lines = hints.get(path)?.lines ?? [];
  const named = scored([...outline.definitionsOf(defines), ...lines.flatMap((line) => outline.around(line, blocks))]);
  const worthShowing = passages.filter((passage) => passage.score > PASSAGE_CUTOFF * score);
  return {
    path,
    kind,
    score,
    outline,
    named: named.map(({ range }) => range),
    passages: worthShowing.map(({ range }) => range),
  };
}

function withLanguages(readings: readonly Reading[], priors: Record<Kind, number>): (reading: Reading) => number {
  const files = new Map<string, number>();
  for (const { path, kind } of readings)
    if (kind === 'source') files.set(extname(path), sum([files.get(extname(path)), 1]));
  const most = [...files.values()].reduce((a, b) => Math.max(a, b), 0);
  return ({ path, kind }) =>
    kind === 'source' && sum([files.get(extname(path))]) < most / 8 ? MINOR_LANGUAGE : priors[kind];
}

/** A name that many files define says little about each. */
function valuesOfNames({ readings, query }: Survey): Map<string, number> {
  const definers = new Map<string, number>();
  for (const { defines } of readings.values())
    for (const name of defines) definers.set(name, sum([definers.get(name), 1]));
  return new Map([...definers].map(([name, files]) => [name, (query.names.get(name) ?? 0) / files]));
}

/** So that the best is `weight`. */
function scaled(weight: number, scores: number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.map((score) => (weight * score) / (best || 1));
}

function sum(values: readonly (number | undefined)[]): number {
  return values.reduce((total: number, value) => total + (value ?? 0), 0);
}
