// Turns a ranking into excerpts: which files, and how much of each.
import type { Companion } from './companions.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';
import type { Range } from './outline.ts';
import type { Candidate } from './ranking.ts';
import type { Brief } from './task.ts';
import { inlineTestsOf } from './tests.ts';

export const MAX_FILES = 5;
const MAX_BYTES = 24_000;
/** The most for each file, best first. They add up to `MAX_BYTES`. */
export const SHARES = [8000, 5500, 4000, 3500, 3000];
/** So small a file is shown whole, whatever part of it matters. */
const SMALL_BYTES = { best: 5000, other: 2000 };
/** Shares of the best score: below the first a file is left out, and above the second it is a rival. */
const [RELEVANT, LIKELY] = [0.35, 0.7];
const NO_EVIDENCE = 0.05;
const MAX_LEADING = 3;

/** For a task that says where the work is: what it names and what that calls, and nothing more. */
export function narrowExcerpts(
  pinned: readonly Candidate[],
  companions: readonly Companion[],
  { needsTest }: Brief,
): Excerpt[] {
  return assemble(pinned, pinned.length, companions, (candidate, place, share) => {
    const { outline, named, passages } = candidate;
    if (named.length === 0) return show(candidate, passages, share);
    const wanted = [...named, ...outline.calledBy(named), ...(needsTest ? inlineTestsOf(candidate) : [])];
    return show(candidate, wanted, share, place === 0 ? SMALL_BYTES.best : SMALL_BYTES.other);
  });
}

/** Those worth showing. `showAll` is for a project so small that choosing would save little. */
export function relevantOf(ranked: readonly Candidate[], showAll: boolean): Candidate[] {
  const least = Math.max(RELEVANT * (ranked[0]?.score ?? 0), NO_EVIDENCE);
  return ranked.filter(({ score, kind }) => score > least || (showAll && kind === 'source'));
}

export function broadExcerpts(
  relevant: readonly Candidate[],
  companions: readonly Companion[],
  brief: Brief,
): Excerpt[] {
  const [best] = relevant;
  // While nothing tells where a fault lies, one more suspect is worth more than a test.
  const isOpen = brief.aboutBug && best?.symbols.length === 0;
  const rivals = isOpen ? relevant.filter(({ score }) => score > LIKELY * best.score).length : 1;
  return assemble(relevant, rivals, companions, (candidate, place, share) => {
    const { outline, named, passages } = candidate;
    const leading = named.filter(isShort).slice(0, MAX_LEADING);
    const core = [...leading, ...passages.slice(0, 1)];
    const helpers = outline.calledBy(place === 0 && leading.length === 0 ? core : leading);
    const tests = place === 0 && brief.needsTest ? inlineTestsOf(candidate) : [];
    const whole = place === 0 ? passages.slice(0, MAX_LEADING).flatMap((passage) => outline.enclosing(passage)) : [];
    const next = [...passages.slice(1, MAX_LEADING), ...whole];
    return show(candidate, [...core, ...next, ...helpers, ...tests, ...passages.slice(MAX_LEADING), ...named], share);
  });
}

/** The first `assured` candidates come before the companions, and the others after them. */
function assemble(
  candidates: readonly Candidate[],
  assured: number,
  companions: readonly Companion[],
  excerpt: (candidate: Candidate, place: number, share: number) => Excerpt[],
): Excerpt[] {
  const byClaim = [...candidates.slice(0, assured), ...companions, ...candidates].map(({ path }) => path);
  const chosen = new Set([...new Set(byClaim)].slice(0, MAX_FILES));
  const beside = companions.filter(({ path }) => chosen.has(path));
  // "Fix the typo in CHANGES.md" is about a companion, which then keeps the first place and its share.
  const best = candidates[0]?.kind === 'test' ? undefined : candidates[0];
  const excerpts = candidates
    .filter(({ path }) => chosen.has(path) && (path === best?.path || !beside.some((other) => other.path === path)))
    .flatMap((candidate, place) => {
      const wanted = beside.find(({ path }) => path === candidate.path)?.wanted;
      const share = SHARES[place] ?? 0;
      if (!wanted) return excerpt(candidate, place, share);
      return show(candidate, [...candidate.named, ...wanted, ...candidate.passages], share, SMALL_BYTES.best);
    });
  for (const companion of beside.filter(({ path }) => path !== best?.path)) {
    const room = excerpts.reduce((left, { text }) => left - Buffer.byteLength(text), MAX_BYTES);
    excerpts.push(...show(companion, companion.wanted, Math.min(companion.maxBytes, room)));
  }
  return excerpts;
}

function isShort([start, end]: Range): boolean {
  return end - start < 80;
}

/** The whole file if it has at most `wholeBytes`, and its start if nothing in particular is wanted. */
export function show(
  { path, outline }: Candidate | Companion,
  wanted: readonly Range[],
  maxBytes: number,
  wholeBytes = maxBytes,
): Excerpt[] {
  const everything = [outline.whole];
  const all = excerptOf(path, outline, everything, wholeBytes);
  const excerpt = all?.whole ? all : excerptOf(path, outline, wanted.length > 0 ? wanted : everything, maxBytes);
  return excerpt?.text ? [excerpt] : [];
}
