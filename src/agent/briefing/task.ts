// What a task's wording says about the kind of work it is.

import { shortened } from '../../text.ts';
import type { Kind } from './kinds.ts';
import type { Range } from './outline.ts';

export interface Clues {
  request: string;
  background: string;
  /** What the branch under discussion changed. */
  changedPaths: readonly string[];
  /** Where a branch's diff touches each file. */
  changedLines?: ReadonlyMap<string, readonly Range[]>;
}

export interface Brief {
  /** The request and the background, cut to a size that bounds the work. */
  texts: string[];
  /** The part that is so short that whatever it names is surely meant. */
  pointer: string;
  /** Whether what the pointer names is all that the task needs. */
  narrow: boolean;
  /** Whether every use of what it names has to change too. */
  reachesUses: boolean;
  aboutBug: boolean;
  /** Whether it changes behaviour, or asks for tests. */
  needsTest: boolean;
  needsChangelog: boolean;
  needsExport: boolean;
  /** How likely each kind of file is to need the change. */
  priors: Record<Kind, number>;
}

const MAX_CHARS = 24_000;
const SENTENCE_CHARS = 160;
const NOTE_CHARS = 400;
const BUG =
  /\b(?:fix|bug|crash|fail|wrong|incorrect|broken|break|regression|traceback|panic|should|instead|expected)|error|exception|n't\b|\bnot\b/i;
const ASKS_FOR_TESTS = /\b(?:add|write|more|missing|flaky|update|remove) (?:\w+ ){0,2}(?:tests?|specs?)\b/i;
/** "Add a short comment above…" and "fix the typo in…", but neither "add support for comments" nor "fix comment parsing". */
const ONLY_WORDS =
  /^\W*(?:please )?(?:document\b|\w+ (?:(?!(?:for|to|of|in|that|with|and) )[\w-]+ ){0,3}(?:comment|docstring|doc|documentation|readme|typo|spelling|type hint|changelog(?: entry)?)s?(?:\.md)?(?: (?:to|in|on|for|of|above|about|that|with)\b|[.:,]|\s*$))/i;
const ONLY_READS = /^\W*(?:please )?(?:review|explain|describe|summari[sz]e|what|where|which|who|why|how)\b/i;
/** Not within a link. */
const CHANGELOG =
  /(?<![\w/-])(?:[Cc]hange ?[Ll]og|[Rr]elease notes|CHANGELOG|CHANGES|HISTORY|NEWS|(?:[Hh]istory|[Cc]hanges)\.(?:md|rst|txt))\b/;
const EXPORT = /\b(?:re-?)?export(?:ed|s)? (?:it|them|from)\b/i;
const EVERY_USE =
  /\b(?:rename|callers|call ?sites|usages|signature|everywhere|(?:every|all(?: the| its)?) (?:caller|call|use)s?)\b/i;
const FAR_REACHING = /\b(?:rename|move|remove|delete|replace|callers?|usages?|use[sd]|every\w*|all|signature)\b/i;
/** "Resolve the issue" points at the background, and says nothing about code. */
const REFERRAL =
  /\b(?:resolve|address|answer|review|change|comment|question|discussion|thread|pull|request|suggestion|failing|check|pass)s?\b/gi;
/** An issue template's comments, and lists of installed versions. */
const NOISE =
  /<!--[^<]{0,2000}?-->|^[-* ]{0,4}[\w .-]{1,40}(?:: {0,9}|==| {1,40})(?:v?\d+\.\d[\w.+-]{0,30}|None)\r?$/gm;

export function briefOf({ request, background, changedPaths }: Clues): Brief {
  const task = `${request}\n${background}`.trim();
  const aboutBug = BUG.test(task);
  // A bug report names where a fault shows, which is often not where it lies.
  const isShort = task.length <= (aboutBug ? SENTENCE_CHARS : NOTE_CHARS);
  const pointer = [isShort ? task : '', request.length <= SENTENCE_CHARS ? request : ''].find(Boolean) ?? '';
  const needsExport = EXPORT.test(task);
  return {
    texts: [background || changedPaths.length > 0 ? request.replace(REFERRAL, '') : request, background].map(gistOf),
    pointer,
    narrow: isShort && changedPaths.length === 0 && !FAR_REACHING.test(task) && !needsExport,
    reachesUses: changedPaths.length === 0 && EVERY_USE.test(pointer),
    aboutBug,
    needsTest: ASKS_FOR_TESTS.test(request) || (!ONLY_WORDS.test(request) && (aboutBug || !ONLY_READS.test(request))),
    needsChangelog: CHANGELOG.test(task),
    needsExport,
    priors: priorsFor(`${headlineOf(request)}\n${headlineOf(background)}`),
  };
}

export function gistOf(text: string): string {
  const headline = headlineOf(text);
  return headline + shortened(text.slice(headline.length), MAX_CHARS).replace(NOISE, '');
}

/** The first line, and the next if that is only a label. */
export function headlineOf(text: string): string {
  return /^\s{0,200}[\s\S]{0,30}.{0,170}/.exec(text)?.[0] ?? '';
}

function priorsFor(headline: string): Record<Kind, number> {
  const ifAsked = (pattern: RegExp, otherwise: number): number => (pattern.test(headline) ? 0.9 : otherwise);
  return {
    source: 1,
    config: ifAsked(/\b(?:workflow|dependenc(?:y|ies)|bump|translations?|dockerfile|makefile|CI)\b/i, 0.5),
    test: ifAsked(ASKS_FOR_TESTS, 0.35),
    docs: ifAsked(/\b(?:docs|documentation|readme|typos?|guide|tutorial)\b/i, 0.35),
    example: ifAsked(/\b(?:examples?|benchmarks?|demos?|website)\b/i, 0.4),
    foreign: 0.2,
    binary: 0,
  };
}
