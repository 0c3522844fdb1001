import type { Workspace } from '../../workspace/workspace.ts';
import type { Kind } from './kinds.ts';
import { type Mention, moduleOf } from './mentions.ts';
import { Outline, type Range } from './outline.ts';
import type { Reading, Survey } from './survey.ts';

const FINALISTS = 20;
const USUAL_BLOCK_WORDS = 120;
export const WEIGHTS = { text: 1, passage: 0.6, name: 0.4, folder: 0.1, defines: 0.4, mention: 0.6 };

export interface Passage {
  range: Range;
  score: number;
  /** The task names this definition or one of these lines. */
  named: boolean;
}

export interface Candidate {
  path: string;
  kind: Kind;
  score: number;
  /** The task names this file, or a definition that hardly any other file has. */
  named: boolean;
  outline: Outline;
  /** Best first. */
  passages: Passage[];
  signals?: any;
}

export interface Evidence {
  survey: Survey;
  mentions: ReadonlyMap<string, Mention>;
  priors: Record<Kind, number>;
}

/** The likeliest files, best first. Whole files pick the finalists, and their best passages settle the order. */
export async function rank(workspace: Workspace, evidence: Evidence): Promise<Candidate[]> {
  const { survey, mentions, priors } = evidence;
  const readings = [...survey.readings.values()];
  const nameValues = valuesOfNames(survey);
  const prior = ({ path, kind }: Reading): number => Math.max(priors[kind], 0.7 * (mentions.get(path)?.strength ?? 0));
  const scaled = (signal: (reading: Reading) => number): number[] => toBest(readings.map((r) => prior(r) * signal(r)));
  const text = scaled(({ tally }) => survey.score(tally));
  const name = scaled(({ path }) => nameScore(survey, moduleOf(path).split('/').at(-1) ?? ''));
  const folder = scaled(({ path }) => survey.score(survey.query.tally(path), 6));
  const scored = readings.map((reading, index) => {
    const defined = reading.defines.reduce((sum, each) => sum + (nameValues.get(each) ?? 0), 0);
    const signals = {
      text: text[index] ?? 0,
      name: name[index] ?? 0,
      folder: folder[index] ?? 0,
      defines: prior(reading) * Math.log1p(defined),
      mention: prior(reading) * (mentions.get(reading.path)?.strength ?? 0),
    };
    const score = Object.entries(signals).reduce((sum, [key, value]) => sum + (WEIGHTS as any)[key] * value, 0);
    return { reading, score, signals };
  });
  const finalists = scored.sort((a, b) => b.score - a.score).slice(0, FINALISTS);
  const candidates = await Promise.all(
    finalists.map(async ({ reading, score, signals }): Promise<Candidate> => {
      const { path, kind } = reading;
      const outline = new Outline((await workspace.readText(path)) ?? '');
      const mention = mentions.get(path);
      const names = reading.defines.filter((each) => (nameValues.get(each) ?? 0) >= 0.7);
      const passages = passagesOf(outline, survey, names, mention?.lines ?? []);
      return { path, kind, score, named: names.length > 0 || mention?.strength === 1, outline, passages, signals };
    }),
  );
  const best = toBest(
    candidates.map(({ passages, kind }) => priors[kind] * Math.max(0, ...passages.slice(0, 50).map((p) => p.score))),
  );
  return candidates
    .map((candidate, index) => ({
      ...candidate,
      signals: { ...candidate.signals, passage: best[index] },
      score: candidate.score + WEIGHTS.passage * (best[index] ?? 0),
    }))
    .sort((a, b) => b.score - a.score);
}

function toBest(scores: number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), Number.MIN_VALUE);
  return scores.map((score) => score / best);
}

/** A name that many files define says little about each. */
function valuesOfNames({ readings, query }: Survey): Map<string, number> {
  const definers = new Map<string, number>();
  for (const { defines, kind } of readings.values()) {
    for (const name of defines) definers.set(name, (definers.get(name) ?? 0) + (kind === 'source' ? 1 : 0.3));
  }
  return new Map([...definers].map(([name, files]) => [name, (query.names.get(name) ?? 0) / Math.max(1, files)]));
}

function nameScore(survey: Survey, name: string): number {
  const { terms, length } = survey.query.tally(name);
  return terms.reduce((sum, term) => sum + survey.value(term), 0) / Math.max(1, length);
}

function passagesOf(outline: Outline, survey: Survey, names: readonly string[], lines: readonly number[]): Passage[] {
  const passage = (range: Range, named: boolean): Passage => {
    const score = survey.score(survey.query.tally(outline.text(range)), USUAL_BLOCK_WORDS);
    return { range, score, named: named || lines.some((line) => line >= range[0] && line <= range[1]) };
  };
  const named = outline.definitions.filter(({ name }) => names.includes(name)).slice(0, 20);
  const passages = [
    ...named.map((definition) => passage(outline.extent(definition), true)),
    ...outline.blocks().map((range) => passage(range, false)),
  ];
  return passages.sort((a, b) => Number(b.named) - Number(a.named) || b.score - a.score);
}
