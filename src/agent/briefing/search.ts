// Decides what to read, so that time and memory stay bounded: first by the paths, and for the rest by `git grep`.
import { kindOfPath } from './kinds.ts';
import { KEYWORD } from './outline.ts';
import type { Survey } from './survey.ts';
import type { Brief } from './task.ts';

/** In characters. */
const BUDGETS = { named: 2_000_000, likely: 26_000_000, unlikely: 2_000_000, found: 8_000_000 };
const LIKELY = 0.8;
const RARE_SHARE = 0.01;
const MAX_NEEDLES = 8;
const MAX_GREP_BYTES = 4_000_000;

/** Reads only the given files and those that hold the given names. */
export async function readNamed(survey: Survey, brief: Brief, paths: string[], names: string[]): Promise<void> {
  const patterns = names.map((name) => `\\b\\Q${name}\\E\\b`);
  if (await survey.read([...paths, ...(await grep(survey, brief, patterns))], BUDGETS.named)) return;
  // A name in wide use: its definition may be among the files left over.
  const definitions = patterns.map((pattern) => `(?:${KEYWORD}) ${pattern}`);
  await survey.read(await grep(survey, brief, definitions), BUDGETS.named);
}

export async function readWidely(survey: Survey, brief: Brief, first: string[]): Promise<void> {
  const entries = await byPromise(survey, brief);
  const paths = (likely: boolean): string[] =>
    entries.filter(({ prior }) => prior >= LIKELY === likely).map(({ path }) => path);
  await survey.read(first, BUDGETS.named);
  const finished = [await survey.read(paths(true), BUDGETS.likely), await survey.read(paths(false), BUDGETS.unlikely)];
  if (finished.includes(false)) await survey.read(await grep(survey, brief, needlesOf(survey)), BUDGETS.found);
}

/** Likelier kinds first, and within a kind the paths that have the query's rarer words. */
async function byPromise({ workspace, query }: Survey, { priors }: Brief): Promise<{ path: string; prior: number }[]> {
  const entries = [...(await workspace.files())]
    .map((path) => ({ path, prior: priors[kindOfPath(path)], terms: query.tally(path).terms }))
    .filter(({ prior }) => prior > 0);
  const uses = new Uint32Array(query.weights.length);
  for (const { terms } of entries) for (const term of terms) uses[term] = (uses[term] ?? 0) + 1;
  const value = (term: number): number => (query.weights[term] ?? 0) * Math.log(entries.length / (uses[term] ?? 1));
  return entries
    .map(({ path, prior, terms }) => ({
      path,
      prior,
      promise: prior * terms.reduce((sum, term) => sum + value(term), 5),
    }))
    .sort((a, b) => b.promise - a.promise);
}

/** Patterns for the names, and then the words and phrases, that have been rare so far. */
function needlesOf(survey: Survey): string[] {
  const { query } = survey;
  const isRare = (term: number): boolean => survey.share(term) <= RARE_SHARE;
  const names = [...query.names]
    .filter(([name]) => name.length > 4 && query.tally(name).terms.some(isRare))
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => `\\Q${name}\\E`);
  const phrases = query.stems
    .map((stems, term) => ({ stems, term, value: survey.value(term) }))
    .filter(({ stems, term, value }) => value > 0 && isRare(term) && Buffer.byteLength(stems.join('')) > 4)
    .sort((a, b) => b.value - a.value)
    .slice(0, MAX_NEEDLES)
    .map(({ stems }) => `(?i)${stems.join('[a-z]{0,6}[^a-z\\n]{0,2}')}`);
  return [...names.slice(0, MAX_NEEDLES / 2), ...phrases].slice(0, MAX_NEEDLES);
}

/** The files that match, those with the rarest matches first. */
async function grep({ workspace }: Survey, { priors }: Brief, patterns: string[]): Promise<string[]> {
  if (patterns.length === 0) return [];
  const command = ['grep', '-IzoP', ...patterns.flatMap((pattern) => ['-e', pattern])];
  const output = await workspace.git.text(command, { allowExit: [1], maxBytes: MAX_GREP_BYTES });
  const filesWith = new Map<string, Set<string>>();
  for (const [, path = '', match = ''] of output.matchAll(/([^\0]+)\0([^\n]*)\n?/gy)) {
    filesWith.set(match.toLowerCase(), (filesWith.get(match.toLowerCase()) ?? new Set()).add(path));
  }
  const scores = new Map<string, number>();
  for (const paths of filesWith.values()) {
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + priors[kindOfPath(path)] / paths.size);
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}
