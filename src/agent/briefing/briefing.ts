import { paragraphs } from '../../text.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { companionsOf } from './companions.ts';
import type { Excerpt } from './excerpt.ts';
import { rankByFailures } from './failures.ts';
import { isChangelog, kindOfPath } from './kinds.ts';
import { layoutOf } from './layout.ts';
import { FileFinder, type Mention, note } from './mentions.ts';
import { interleaved } from './outline.ts';
import { pinnedFiles } from './pins.ts';
import { namesIn, Query } from './query.ts';
import { type Candidate, rank } from './ranking.ts';
import { readNamed, readWidely } from './search.ts';
import { broadExcerpts, MAX_FILES, narrowExcerpts, relevantOf } from './selection.ts';
import { Survey } from './survey.ts';
import { type Brief, briefOf, type Clues } from './task.ts';
import { type Uses, usesOf } from './uses.ts';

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
const HINTS = { mentioned: 0.25, aside: 1, changed: 1.5, pinned: 4 };
/** How much failures count beside a task that describes its own problem, and beside one that says next to nothing. */
const FAILURE_WEIGHT = { described: 0.6, terse: 2 };
const AROUND_CHANGE = 15;

interface Findings {
  brief: Brief;
  finder: FileFinder;
  survey: Survey;
  ranked: Candidate[];
  /** Set when the task needs no other files. */
  only: Candidate[] | undefined;
  /** Set when it needs every use of a name. */
  uses: Uses | undefined;
}

/** Does the slow part, which needs no test results. */
export async function draftBriefing(workspace: Workspace, clues: Clues): Promise<Draft> {
  const files = await showableFiles(workspace, clues);
  const findings = await investigate(workspace, files, clues);
  const layout = layoutOf(files);
  return {
    async complete(failures) {
      const excerpts = await excerptsFor(findings, failures);
      return { layout: paragraphs(layout(excerpts.map(({ path }) => path)), findings.uses?.summary), excerpts };
    },
  };
}

/** Those at the start, and the changed ones made since. The last snapshot leaves out what is ignored or hidden. */
async function showableFiles(workspace: Workspace, { changedPaths }: Clues): Promise<ReadonlySet<string>> {
  const files = await workspace.files();
  const unknown = new Set(changedPaths.filter((path) => !files.has(path)));
  if (unknown.size === 0) return files;
  return new Set([...files, ...(await workspace.snapshots.files()).filter((path) => unknown.has(path))]);
}

async function investigate(workspace: Workspace, files: ReadonlySet<string>, clues: Clues): Promise<Findings> {
  const brief = briefOf(clues);
  const finder = new FileFinder(files);
  const survey = new Survey(workspace, files, new Query(brief.texts));
  const [pointed, names] = [finder.mentionedIn(brief.pointer), namesIn(brief.pointer)];
  await readNamed(survey, brief, [...pointed.keys()], names);
  const pinned = await pinnedFiles(survey, pointed, names);
  const hints = hintsOf(finder, brief, clues);
  // "…and say so in README.md" does not tell where the code is.
  const isAside = (path: string): boolean => brief.needsTest && (kindOfPath(path) === 'docs' || isChangelog(path));
  const isSettled = brief.narrow && ![...pinned].every(isAside);
  for (const path of pinned) {
    note(hints, path, isAside(path) ? HINTS.aside : HINTS.pinned / (isSettled ? 1 : pinned.size));
  }
  if (!isSettled) await readWidely(survey, brief, [...hints.keys()]);
  const ranked = (await rank(survey, brief.priors, hints)).map((candidate) => withChangedLines(candidate, clues));
  const meant = ranked.filter(({ path }) => pinned.has(path));
  const uses = brief.reachesUses ? await usesOf(survey, brief, meant) : undefined;
  return { brief, finder, survey, ranked, only: isSettled ? meant : undefined, uses };
}

/** The diff itself is shown too, so what helps is the code around it. */
function withChangedLines(candidate: Candidate, { changedLines }: Clues): Candidate {
  const around = (changedLines?.get(candidate.path) ?? []).map((range) =>
    candidate.outline.widened(range, AROUND_CHANGE),
  );
  return { ...candidate, passages: interleaved([candidate.passages, around]) };
}

function hintsOf(finder: FileFinder, { priors }: Brief, clues: Clues): Map<string, Mention> {
  const hints = finder.mentionedIn(`${clues.request}\n${clues.background}`);
  for (const hint of hints.values()) hint.strength *= HINTS.mentioned;
  for (const path of clues.changedPaths) note(hints, path, HINTS.changed * priors[kindOfPath(path)]);
  return hints;
}

async function excerptsFor(findings: Findings, failures: string): Promise<Excerpt[]> {
  const { brief, finder, survey, ranked, only, uses } = findings;
  if (uses && !brief.aboutBug) return uses.excerpts;
  if (only && !(brief.aboutBug && failures)) return narrowExcerpts(only, await companionsOf(findings, only), brief);
  const sources = [...survey.readings.values()].filter(({ kind }) => kind === 'source').map(({ path }) => path);
  const showAll = !only && sources.length < MAX_FILES;
  const broadly = async (relevant: Candidate[], failing?: Candidate): Promise<Excerpt[]> =>
    broadExcerpts(relevant, await companionsOf(findings, relevant, failing), brief);
  if (!failures) return broadly(relevantOf(ranked, showAll));
  const others = [...ranked.map(({ path }) => path), ...sources];
  const suspects = await rankByFailures(survey, finder, brief, failures, others);
  const combined = combine(
    only ?? ranked,
    suspects,
    brief.narrow && !only ? FAILURE_WEIGHT.terse : FAILURE_WEIGHT.described,
  );
  const failing = suspects.find(({ kind, named }) => kind === 'test' && named.length > 0);
  return broadly(relevantOf(combined, false), failing);
}

function combine(ranked: readonly Candidate[], suspects: readonly Candidate[], weight: number): Candidate[] {
  const combined = new Map(ranked.map((candidate) => [candidate.path, candidate]));
  for (const suspect of suspects) {
    const known = combined.get(suspect.path);
    combined.set(suspect.path, {
      ...suspect,
      score: (known?.score ?? 0) + weight * suspect.score,
      named: [...(known?.named.slice(0, 2) ?? []), ...suspect.named],
      symbols: known?.symbols ?? [],
      passages: interleaved([known?.passages ?? [], suspect.passages]),
    });
  }
  return [...combined.values()].sort((a, b) => b.score - a.score);
}
