// For a task that must change every use of a name, such as a rename: the definition, and the lines that use it.
import { groupBy } from '../../lists.ts';
import { count, listed } from '../../text.ts';
import type { Excerpt } from './excerpt.ts';
import { kindOfPath } from './kinds.ts';
import { type Candidate, study } from './ranking.ts';
import { MAX_GREP_BYTES } from './search.ts';
import { MAX_FILES, SHARES, show } from './selection.ts';
import type { Survey } from './survey.ts';
import type { Brief } from './task.ts';

const AROUND_USE = 3;
const MAX_LISTED = 30;
/** A file this small is shown whole. */
const SMALL_BYTES = 2000;

export interface Uses {
  excerpts: Excerpt[];
  /** Every file that has the names, so that the model knows what it has not been shown. */
  summary: string;
}

/** `definers` are the files that the task points at. Nothing if they define none of its names. */
export async function usesOf(survey: Survey, brief: Brief, definers: readonly Candidate[]): Promise<Uses | undefined> {
  const symbols = [...new Set(definers.flatMap((definer) => definer.symbols))];
  if (symbols.length === 0) return undefined;
  const lines = await linesWith(survey, symbols);
  const priorOf = (path: string): number => brief.priors[kindOfPath(path)];
  const users = [...lines.keys()].sort((a, b) => priorOf(b) - priorOf(a));
  const paths = [...new Set([...definers.map(({ path }) => path), ...users])].slice(0, MAX_FILES);
  const excerpts: Excerpt[] = [];
  for (const [place, path] of paths.entries()) {
    const file = await study(survey, { path, kind: kindOfPath(path) }, new Map());
    const around = (lines.get(path) ?? []).map(({ line }) => file.outline.widened([line, line], AROUND_USE));
    excerpts.push(...show(file, [...around, ...file.named], SHARES[place] ?? 0, SMALL_BYTES));
  }
  const tallies = users.map((path) => `${path} (${count(lines.get(path)?.length ?? 0, 'line')})`);
  return { excerpts, summary: `Files that have ${symbols.join(' or ')}: ${listed(tallies, MAX_LISTED)}` };
}

async function linesWith({ workspace }: Survey, symbols: readonly string[]): Promise<Map<string, { line: number }[]>> {
  const command = ['grep', '-IznF', '--word-regexp', ...symbols.flatMap((symbol) => ['-e', symbol])];
  const output = await workspace.git.text(command, { allowExit: [1], maxBytes: MAX_GREP_BYTES });
  const rows = [...output.matchAll(/([^\0]+)\0(\d+)\0[^\n]*\n?/gy)];
  return groupBy(
    rows.map(([, path = '', line]) => ({ path, line: Number(line) })),
    ({ path }) => path,
  );
}
