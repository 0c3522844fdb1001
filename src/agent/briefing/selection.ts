// Turns a ranking into excerpts: which files, and how much of each.
import { type Excerpt, excerptOf } from './excerpt.ts';
import type { Range } from './outline.ts';
import type { Candidate } from './ranking.ts';
import { glimpseOf } from './tests.ts';

export const MAX_FILES = 5;
/** The most for each file, best first. They add up to 24 KB. */
const SHARES = [8000, 5500, 4000, 3500, 3000];
const GLIMPSE_BYTES = 2000;
/** So small a file is shown whole, whatever part of it matters. */
const SMALL_BYTES = 2000;
/** Shares of the best score: below the first a file is left out, and below the second it makes way for a test. */
const [RELEVANT, LIKELY] = [0.35, 0.5];
const NO_EVIDENCE = 0.05;

/** For a task that says where the work is: what it names, and nothing more. */
export function narrowExcerpts(pinned: readonly Candidate[], test: Candidate | undefined): Excerpt[] {
  const excerpts = pinned.slice(0, MAX_FILES).flatMap((candidate, place) => {
    const { outline, named, passages } = candidate;
    const share = SHARES[place] ?? 0;
    if (named.length > 0) return show(candidate, named, share, SMALL_BYTES);
    return show(candidate, passages.length > 0 ? passages : [[1, outline.lines.length]], share, share);
  });
  return withGlimpse(excerpts, excerpts.length < MAX_FILES ? test : undefined);
}

/** `showAll` is for a project so small that choosing would save little. */
export function broadExcerpts(ranked: readonly Candidate[], test: Candidate | undefined, showAll: boolean): Excerpt[] {
  const best = ranked[0]?.score ?? 0;
  const relevant = ranked.filter(
    ({ score, kind }) => score > Math.max(RELEVANT * best, NO_EVIDENCE) || (showAll && kind === 'source'),
  );
  const sources = relevant.filter(({ path }) => path !== test?.path);
  const roomForTest =
    test &&
    (relevant.slice(0, MAX_FILES).some(({ path }) => path === test.path) ||
      (sources[MAX_FILES - 1]?.score ?? 0) <= LIKELY * best);
  const excerpts = sources.slice(0, roomForTest ? MAX_FILES - 1 : MAX_FILES).flatMap((candidate, place) => {
    const { outline, named, passages } = candidate;
    const wanted = [...named.filter(isShort).slice(0, 3), ...passages, ...named];
    const share = SHARES[place] ?? 0;
    return show(candidate, wanted.length > 0 ? wanted : [[1, outline.lines.length]], share, share);
  });
  return withGlimpse(excerpts, roomForTest ? test : undefined);
}

function isShort([start, end]: Range): boolean {
  return end - start < 80;
}

function withGlimpse(excerpts: Excerpt[], test: Candidate | undefined): Excerpt[] {
  if (!test || excerpts.some(({ path }) => path === test.path)) return excerpts;
  return [...excerpts, ...show(test, glimpseOf(test), GLIMPSE_BYTES, GLIMPSE_BYTES)];
}

/** The whole file if it has at most `wholeBytes`. */
function show({ path, outline }: Candidate, wanted: readonly Range[], maxBytes: number, wholeBytes: number): Excerpt[] {
  const all = excerptOf(path, outline, [[1, outline.lines.length]], wholeBytes);
  const excerpt = all?.whole ? all : excerptOf(path, outline, wanted, maxBytes);
  return excerpt ? [excerpt] : [];
}
