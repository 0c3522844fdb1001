import { extname } from 'node:path';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Excerpt } from './excerpt.ts';
import { rankByFailures } from './failures.ts';
import { kindOfPath } from './kinds.ts';
import { layoutOf } from './layout.ts';
import { FileFinder, type Mention, note } from './mentions.ts';
import { pinnedFiles } from './pins.ts';
import { namesIn, Query } from './query.ts';
import { type Candidate, rank, study } from './ranking.ts';
import { readNamed, readWidely } from './search.ts';
import { broadExcerpts, MAX_FILES, narrowExcerpts } from './selection.ts';
import { Survey } from './survey.ts';
import { type Brief, briefOf, type Clues } from './task.ts';
import { testsOf } from './tests.ts';

export type { Clues, Excerpt };

export interface Briefing {
  layout: string;
  /** Best first. */
  excerpts: Excerpt[];
}

export interface Draft {
  /** `failures` is what the baseline's failing tests printed, or "". */
  complete(failures: string): Promise<Briefing>;
}

/** What each of these adds to a file's score. */
const HINTS = { mentioned: 0.25, changed: 1.5, pinned: 4 };
/** How much failures count beside a task that describes its own problem, and beside one that says next to nothing. */
const FAILURE_WEIGHT = { described: 0.6, terse: 2 };

interface Findings {
  brief: Brief;
  finder: FileFinder;
  survey: Survey;
  ranked: Candidate[];
  /** Set when the task needs no other files. */
  only: Candidate[] | undefined;
}

/** Does the slow part, which needs no test results. */
export async function draftBriefing(workspace: Workspace, clues: Clues): Promise<Draft> {
  const files = await workspace.files();
  const findings = await investigate(workspace, new FileFinder(files), clues);
  const layout = layoutOf(files);
  return {
    async complete(failures) {
      const excerpts = await excerptsFor(findings, failures);
      return { layout: layout(excerpts.map(({ path }) => path)), excerpts };
    },
  };
}

async function investigate(workspace: Workspace, finder: FileFinder, clues: Clues): Promise<Findings> {
  const brief = briefOf(clues);
  const survey = new Survey(workspace, new Query(brief.texts));
  const [pointed, names] = [finder.mentionedIn(brief.pointer), namesIn(brief.pointer)];
  await readNamed(survey, brief, [...pointed.keys()], names);
  const pinned = await pinnedFiles(survey, pointed, names);
  const hints = hintsOf(finder, brief, clues);
  const isSettled = brief.narrow && pinned.size > 0;
  for (const path of pinned) note(hints, path, HINTS.pinned / (isSettled ? 1 : pinned.size));
  if (!isSettled) await readWidely(survey, brief, [...hints.keys()]);
  const ranked = await rank(survey, brief.priors, hints);
  return { brief, finder, survey, ranked, only: isSettled ? ranked.filter(({ path }) => pinned.has(path)) : undefined };
}

function hintsOf(finder: FileFinder, { priors }: Brief, clues: Clues): Map<string, Mention> {
  const hints = finder.mentionedIn(`${clues.request}\n${clues.background}`);
  for (const hint of hints.values()) hint.strength *= HINTS.mentioned;
  for (const path of clues.changedPaths) note(hints, path, HINTS.changed * priors[kindOfPath(path)]);
  return hints;
}

async function excerptsFor(findings: Findings, failures: string): Promise<Excerpt[]> {
  const { brief, finder, survey, ranked, only } = findings;
  if (only && !(brief.aboutBug && failures)) return narrowExcerpts(only, await matchingTest(findings, only));
  const sources = [...survey.readings.values()].filter(({ kind }) => kind === 'source').map(({ path }) => path);
  const showAll = !only && sources.length < MAX_FILES;
  if (!failures) return broadExcerpts(ranked, await matchingTest(findings, ranked), showAll);
  const others = [...ranked.map(({ path }) => path), ...sources];
  const suspects = await rankByFailures(survey.workspace, finder, brief, failures, others);
  const combined = combine(
    only ?? ranked,
    suspects,
    brief.narrow && !only ? FAILURE_WEIGHT.terse : FAILURE_WEIGHT.described,
  );
  const failing = suspects.find(({ kind, named }) => kind === 'test' && named.length > 0);
  return broadExcerpts(combined, failing ?? (await matchingTest(findings, combined)), false);
}

function combine(ranked: readonly Candidate[], suspects: readonly Candidate[], weight: number): Candidate[] {
  const combined = new Map(ranked.map((candidate) => [candidate.path, candidate]));
  for (const suspect of suspects) {
    const known = combined.get(suspect.path);
    const both = [known?.passages ?? [], suspect.passages];
    const alternating = both.flatMap((ranges) => [...ranges.entries()]).sort((a, b) => a[0] - b[0]);
    combined.set(suspect.path, {
      ...suspect,
      score: (known?.score ?? 0) + weight * suspect.score,
      named: [...(known?.named.slice(0, 2) ?? []), ...suspect.named],
      passages: alternating.map(([, range]) => range),
    });
  }
  return [...combined.values()].sort((a, b) => b.score - a.score);
}

/** Where a regression test for the likeliest file would go. */
async function matchingTest(
  { brief, finder, survey }: Findings,
  ranked: readonly Candidate[],
): Promise<Candidate | undefined> {
  const [best] = ranked;
  if (!brief.needsTest || best?.kind !== 'source') return undefined;
  const [namesake] = testsOf(finder, best.path);
  await survey.read(namesake ? [namesake] : [], 0);
  const tests = [...survey.readings.values()].filter(
    ({ kind, path }) => kind === 'test' && extname(path) === extname(best.path),
  );
  const reading =
    tests.find(({ path }) => path === namesake) ?? tests.sort((a, b) => survey.score(b.text) - survey.score(a.text))[0];
  return reading && study(survey, reading, new Map());
}
