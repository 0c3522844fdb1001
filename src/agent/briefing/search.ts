// Decides what to read. A project of usual size is read whole; a larger one by its paths, and then by `git grep`.
import type { Workspace } from '../../workspace/workspace.ts';
import { type Kind, kindOfPath } from './kinds.ts';
import type { Query } from './query.ts';
import { Survey } from './survey.ts';

const FIRST_BUDGET = 24_000_000;
const SECOND_BUDGET = 12_000_000;
const MAX_NEEDLES = 12;
const RARE_SHARE = 0.02;
const MAX_GREP_BYTES = 8_000_000;

export async function surveyProject(
  workspace: Workspace,
  query: Query,
  named: readonly string[],
  priors: Record<Kind, number>,
): Promise<Survey> {
  const survey = new Survey(workspace, query);
  const paths = byPromise([...(await workspace.files())], query, priors);
  const unread = await survey.read([...named, ...paths], FIRST_BUDGET);
  if (unread.some((path) => kindOfPath(path) === 'source')) {
    await survey.read(await grep(workspace, survey, priors), SECOND_BUDGET);
  }
  return survey;
}

/** Likelier kinds first, and within a kind the paths that have the query's rarer words. */
function byPromise(paths: string[], query: Query, priors: Record<Kind, number>): string[] {
  const entries = paths.map((path) => ({ path, prior: priors[kindOfPath(path)], terms: query.tally(path).terms }));
  const uses = new Uint32Array(query.weights.length);
  for (const { terms } of entries) for (const term of terms) uses[term] = (uses[term] ?? 0) + 1;
  const value = (term: number): number => (query.weights[term] ?? 0) * Math.log(paths.length / (uses[term] ?? 1));
  return entries
    .filter(({ prior }) => prior > 0)
    .map(({ path, prior, terms }) => ({
      path,
      promise: prior ** 3 * terms.reduce((sum, term) => sum + value(term), 5),
    }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ path }) => path);
}

async function grep(workspace: Workspace, survey: Survey, priors: Record<Kind, number>): Promise<string[]> {
  const { query } = survey;
  const rarest = (name: string): number => Math.min(...query.tally(name).terms.map((term) => survey.share(term)));
  const needles = [...query.names]
    .filter(([name]) => rarest(name) <= RARE_SHARE)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_NEEDLES)
    .map(([name]) => name);
  if (needles.length === 0) return [];
  const output = await workspace.git.text(['grep', '-IzoP', '-e', needles.join('|').replaceAll('$', '\\$')], {
    allowExit: [1],
    maxBytes: MAX_GREP_BYTES,
  });
  const filesWith = new Map<string, Set<string>>();
  for (const [, path = '', needle = ''] of output.matchAll(/([^\0]+)\0(.*)\n?/g)) {
    filesWith.set(needle, (filesWith.get(needle) ?? new Set()).add(path));
  }
  const scores = new Map<string, number>();
  for (const paths of filesWith.values()) {
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + priors[kindOfPath(path)] / paths.size);
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}
