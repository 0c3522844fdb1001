// Posts one review, without what earlier ones have said.
import { randomUUID } from 'node:crypto';
import { parsePatch } from 'diff';
import { isInsideDiff } from '../../agent/branch-diff.ts';
import { reviewBody, reviewCommentBody } from '../../report/review.ts';
import type { Result, ReviewComment } from '../../result.ts';
import { count } from '../../text.ts';
import type { Git } from '../../workspace/git/git.ts';
import type { Api } from '../api.ts';
import { ApiError } from '../api-error.ts';
import { isByGemPilot } from '../authorship.ts';
import { fingerprint } from '../fingerprint.ts';
import { marker, readMarker } from '../markers.ts';
import type { Pull, Review } from '../shapes.ts';
import type { Conclusion, Site } from '../site.ts';

export interface ReviewSpec {
  site: Site;
  git: Git;
  result: Extract<Result, { kind: 'reviewed' }>;
  pull: Pull;
  commit: string;
  prefix: string;
  /** GemPilot's earlier reviews, which this one must not repeat. */
  earlier: readonly Review[];
  /** Someone is waiting for it, so it is posted even with nothing new to say. */
  asked: boolean;
}

interface Finding {
  comment: ReviewComment;
  /** Fingerprints of its lines, which outlast a change of line numbers. */
  lines: string[];
}

const MAX_MARKED = { lines: 12, comments: 50 };

export async function ownReviews(api: Api, reviews: readonly Review[]): Promise<Review[]> {
  const marked = reviews.filter(({ body }) => readMarker('review', body));
  const isOwn = await Promise.all(marked.map((review) => isByGemPilot(api, review)));
  return marked.filter((_, index) => isOwn[index]);
}

export async function postReview(spec: ReviewSpec): Promise<Conclusion> {
  const { result, pull, earlier } = spec;
  const all = await Promise.all(result.comments.map((comment) => toFinding(spec, comment)));
  const said = earlier
    .flatMap(({ body }) => readMarker('review', body)?.lines?.split(',') ?? [])
    .map((lines) => lines.split('.'));
  const findings = all.filter(({ lines }) => !said.some((old) => isWithin(old, lines) || isWithin(lines, old)));
  if (findings.length === 0 && earlier.length > 0 && !spec.asked) {
    return { outcome: 'reviewed', text: 'There was nothing to add to the earlier review.', pull };
  }
  const review = await postAnchored(spec, findings, all.length - findings.length);
  const size = count(findings.length, 'comment');
  return {
    outcome: 'reviewed',
    text: `Posted a review with ${size}.`,
    markdown: `Posted [a review](${review.html_url}) with ${size}.`,
    pull,
  };
}

/** One anchor that GitHub rejects sinks the review, and it does not say which. Its diff can differ from git's. */
async function postAnchored(spec: ReviewSpec, findings: Finding[], repeats: number): Promise<Review> {
  const key = randomUUID();
  const inside = findings.map(({ comment }) => comment).filter(({ insideDiff }) => insideDiff);
  const attempt = (anchored: ReviewComment[]): Promise<Review> => post(spec, { key, findings, anchored, repeats });
  const unlessRejected = (error: unknown): undefined => {
    if (error instanceof ApiError && error.status === 422 && inside.length > 0) return undefined;
    throw error;
  };
  const first = await attempt(inside).catch(unlessRejected);
  if (first) return first;
  const accepted = await insideGitHubsDiff(spec, inside).catch(() => []);
  return (accepted.length < inside.length && (await attempt(accepted).catch(unlessRejected))) || attempt([]);
}

function post(
  { site, result, pull, commit, prefix }: ReviewSpec,
  {
    key,
    findings,
    anchored,
    repeats,
  }: { key: string; findings: Finding[]; anchored: ReviewComment[]; repeats: number },
): Promise<Review> {
  const lines = findings.slice(0, MAX_MARKED.comments).map((finding) => finding.lines.join('.'));
  const tail =
    repeats > 0 ? `Left out: ${count(repeats, 'comment')} on lines that an earlier review covers.` : undefined;
  const frame = { lead: marker('review', { key, lines: lines.join(',') }), tail, runUrl: site.runUrl };
  const moved = findings.map(({ comment }) => comment).filter((comment) => !anchored.includes(comment));
  const comments = anchored.map((comment) => ({
    path: prefix + comment.path,
    body: reviewCommentBody(comment, marker('review-comment')),
    ...(comment.startLine < comment.endLine && { start_line: comment.startLine, start_side: 'RIGHT' }),
    line: comment.endLine,
    side: 'RIGHT',
  }));
  const path = `pulls/${pull.number}/reviews`;
  const landed = async (): Promise<Review | undefined> =>
    (await site.api.list<Review>(path)).items.find(({ body }) => readMarker('review', body)?.key === key);
  const body = reviewBody(result, moved, prefix, frame);
  return site.api.write('POST', path, { commit_id: commit, event: 'COMMENT', body, comments }, { landed });
}

async function insideGitHubsDiff(
  { site, pull, prefix }: ReviewSpec,
  comments: ReviewComment[],
): Promise<ReviewComment[]> {
  const { items } = await site.api.list<{ filename: string; patch?: string }>(`pulls/${pull.number}/files`);
  const diff = new Map(items.map(({ filename, patch = '' }) => [filename, parsePatch(patch)[0]?.hunks ?? []]));
  return comments.filter(({ path, startLine, endLine }) => isInsideDiff(diff, prefix + path, startLine, endLine));
}

async function toFinding({ git, commit, prefix }: ReviewSpec, comment: ReviewComment): Promise<Finding> {
  const { path, startLine, endLine } = comment;
  const text = await git.text(['cat-file', 'blob', `${commit}:${prefix}${path}`], { allowExit: [128] });
  const file = text.split('\n', endLine).map((line) => line.trim());
  const lines = file.slice(startLine - 1, startLine - 1 + MAX_MARKED.lines).map((line, offset) => {
    const twins = file.slice(0, startLine - 1 + offset).filter((other) => other === line).length;
    return fingerprint([prefix + path, line, twins].join('\n'), 6);
  });
  return { comment, lines };
}

function isWithin(some: readonly string[], all: readonly string[]): boolean {
  return some.length > 0 && some.every((line) => all.includes(line));
}
