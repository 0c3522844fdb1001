// Decides what to read, so that time and memory stay bounded: first by the paths, and for the rest by `git grep`.
import { kindOfPath } from './kinds.ts';
import type { Survey } from './survey.ts';
import type { Brief } from './task.ts';

/** In characters. */
const BUDGETS = { named: 2_000_000, likely: 26_000_000, unlikely: 2_000_000, found: 8_000_000 };
const LIKELY = 0.8;
const MAX_NEEDLES = 8;
const MIN_NEEDLE_BYTES = 5;
export const MAX_GREP_BYTES = 4_000_000;
const DEFINERS = ['def', 'class', 'function', 'func', 'fn', 'struct', 'const'];
/** The first words of a quotation or of an error's text. */
const MESSAGE = /(?<=(?:^|[\s(])['"`“「]|(?:error|exception|warning|panic): )\p{L}{1,30}(?: \p{L}{1,30}){0,3}/gimu;

/** Reads only the given files and those that hold the given names. */
export async function readNamed(survey: Survey, brief: Brief, paths: string[], names: string[]): Promise<void> {
  if (await survey.read([...paths, ...(await grep(survey, brief, names, '--word-regexp'))], BUDGETS.named)) return;
  // A name in wide use: its definition may be among the files left over.
  const definitions = names.slice(0, 2).flatMap((name) => DEFINERS.map((keyword) => `${keyword} ${name}`));
  await survey.read(await grep(survey, brief, definitions, '--word-regexp'), BUDGETS.named);
}

export async function readWidely(survey: Survey, brief: Brief, first: string[]): Promise<void> {
  const entries = byPromise(survey, brief);
  const paths = (likely: boolean): string[] =>
    entries.filter(({ prior }) => prior >= LIKELY === likely).map(({ path }) => path);
  await survey.read(first, BUDGETS.named);
  const finished = [await survey.read(paths(true), BUDGETS.likely), await survey.read(paths(false), BUDGETS.unlikely)];
  if (!finished.includes(false)) return;
  await survey.read(await grep(survey, brief, needlesOf(survey, brief)), BUDGETS.found);
}

/** Likelier kinds first, and within a kind the paths that have the query's rarer words. */
function byPromise({ files, query }: Survey, { priors }: Brief): { path: string; prior: number }[] {
  const entries = [...files]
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

/** The names, messages and words that have been rare so far. */
function needlesOf(survey: Survey, { texts }: Brief): string[] {
  const { query } = survey;
  const best = (needles: Iterable<string>): string[] =>
    [...new Set(needles)]
      .filter((needle) => Buffer.byteLength(needle) >= MIN_NEEDLE_BYTES)
      .map((needle) => {
        const rare = query.tally(needle).terms.filter((term) => survey.isRare(term));
        return { needle, value: Math.max(0, ...rare.map((term) => survey.value(term))) };
      })
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .map(({ needle }) => needle);
  const messages = texts.flatMap((text) => text.match(MESSAGE) ?? []);
  // Without its first letter a word is found in either case, three times faster than by --ignore-case.
  const words = best(query.stems.flatMap((stems) => (stems.length === 1 ? stems : []))).map((word) => word.slice(1));
  return [...best(query.names.keys()).slice(0, 4), ...best(messages).slice(0, 2), ...words].slice(0, MAX_NEEDLES);
}

/** The files that match, those with the rarest matches first. Git finds fixed strings many times faster than patterns. */
async function grep(
  { workspace }: Survey,
  { priors }: Brief,
  needles: string[],
  ...flags: string[]
): Promise<string[]> {
  if (needles.length === 0) return [];
  const command = ['grep', '-IzoF', ...flags, ...needles.flatMap((needle) => ['-e', needle])];
  const output = await workspace.git.text(command, { allowExit: [1], maxBytes: MAX_GREP_BYTES });
  const filesWith = new Map<string, Set<string>>();
  for (const [, path = '', match = ''] of output.matchAll(/([^\0]+)\0([^\n]*)\n?/gy)) {
    filesWith.set(match, (filesWith.get(match) ?? new Set()).add(path));
  }
  const scores = new Map<string, number>();
  for (const paths of filesWith.values()) {
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + priors[kindOfPath(path)] / paths.size);
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}
