// The conversation around a command, as it stood at the trigger and in a bounded size.

import { posix } from 'node:path';
import { messageOf } from '../../errors.ts';
import { groupBy } from '../../lists.ts';
import type { Background } from '../../result.ts';
import { count, shortened, verbatimFence } from '../../text.ts';
import type { Api, Listing } from '../api.ts';
import { readMarker } from '../markers.ts';
import type { Comment, Issue, LineComment, Posting, Review } from '../shapes.ts';
import { placeOf } from '../status.ts';
import type { Trigger } from './trigger.ts';
import { visibleText, withoutInvisibles } from './visible-text.ts';

/** In characters. */
const ROOM = { description: 16_000, comment: 6000, hunk: 1500, discussion: 20_000, addressed: 60_000 };

/** Submitting a review stamps its comments a moment after the review itself. */
const SUBMISSION_MS = 3000;

export interface Discussion {
  comments: Listing<Comment>;
  lineComments: Listing<LineComment>;
  reviews: Listing<Review>;
  /** What could not be read, for the model and the reply. */
  gap?: string;
}

/** A run can do without the thread, but not without the review comments that it is to address. */
export async function readDiscussion(api: Api, trigger: Trigger): Promise<Discussion> {
  const place = placeOf(trigger);
  const none = { items: [], unread: 0 };
  const isTheTask = Boolean(trigger.review ?? trigger.lineComment?.in_reply_to_id);
  let gap: string | undefined;
  const read = <Item>(path: string, needed = false): Promise<Listing<Item>> =>
    api.list<Item>(path).catch((error) => {
      if (needed) throw error;
      gap = `Part of the discussion was not read. ${messageOf(error)}`;
      return none;
    });
  const [comments, lineComments, reviews] = await Promise.all([
    place ? read<Comment>(`issues/${place.number}/comments`) : none,
    place?.isPull ? read<LineComment>(`pulls/${place.number}/comments`, isTheTask) : none,
    place?.isPull ? read<Review>(`pulls/${place.number}/reviews`) : none,
  ]);
  return { comments, lineComments, reviews, gap };
}

export function describeTopic(topic: Issue, kind: string): Background {
  const text = `${withoutInvisibles(topic.title)}\n\n${shortened(visibleText(topic.body), ROOM.description)}`;
  return { title: `${kind} #${topic.number}, by ${author(topic)}`, text: text.trim() };
}

/** `prefix` leads from the repository's root to the working directory, where the model's paths start. */
export function describeDiscussion(discussion: Discussion, trigger: Trigger, prefix: string): Background[] {
  const { comments, lineComments, reviews } = discussion;
  const threads = threadsOf(asItStood(lineComments.items, trigger), trigger);
  const addressed = threads.filter((thread) => thread.some((comment) => isAddressed(comment, trigger)));
  const thread = (all: LineComment[]): string => describeThread(all, trigger, prefix);
  const said = (comment: Comment): string => describeComment(comment, trigger);
  const earlier = asItStood(comments.items, trigger).filter(({ id }) => id !== trigger.comment?.id);
  const verdicts = reviews.items.filter(
    ({ id, body, submitted_at }) =>
      body && id !== trigger.review?.id && submitted_at && !isAfter(submitted_at, trigger),
  );
  const others = threads.filter((all) => !addressed.includes(all));
  return [
    { title: 'Comments', text: within(ROOM.discussion, earlier, said, 'comment', comments.unread) },
    { title: 'Earlier reviews', text: within(ROOM.discussion / 2, verdicts, describeReview, 'review', reviews.unread) },
    {
      title: 'Earlier review threads, some of which may be settled',
      text: within(ROOM.discussion, others, thread, 'thread', lineComments.unread),
    },
    {
      title: trigger.review ? 'The review that the request belongs to' : 'The review thread that the request is in',
      text: within(ROOM.addressed, addressed, thread, 'thread'),
    },
    { title: 'Missing material', text: discussion.gap ?? '' },
  ].filter(({ text }) => text);
}

function asItStood<Item extends Comment>(comments: readonly Item[], trigger: Trigger): Item[] {
  return comments.filter(
    ({ body, created_at }) => !isAfter(created_at, trigger) && readMarker('status', body)?.state !== 'working',
  );
}

/** The payload's copy of the command stands in for the listed one, which may have been edited or deleted. */
function threadsOf(comments: readonly LineComment[], { lineComment }: Trigger): LineComment[][] {
  const all = [...comments.filter(({ id }) => id !== lineComment?.id), ...(lineComment ? [lineComment] : [])];
  return [...groupBy(all, (comment) => comment.in_reply_to_id ?? comment.id).values()];
}

function isAddressed(comment: LineComment, { lineComment, review }: Trigger): boolean {
  return review ? comment.pull_request_review_id === review.id : comment.id === lineComment?.id;
}

function isAfter(time: string, trigger: Trigger): boolean {
  return Date.parse(time) > Date.parse(trigger.time ?? '') + (trigger.review ? SUBMISSION_MS : 0);
}

function describeThread(thread: LineComment[], trigger: Trigger, prefix: string): string {
  const [{ path, diff_hunk, line, start_line, original_line, side }] = thread as [LineComment];
  const lines = line && start_line ? `lines ${start_line}-${line}` : `line ${line ?? original_line}`;
  const version = (side === 'LEFT' && ' of the old version') || (line ? '' : ' of an earlier commit');
  const place = posix.relative(`/${prefix}`, `/${path}`) + (line || original_line ? `, ${lines}${version}` : '');
  // A hunk ends at the line that the comment is on.
  const hunk = diff_hunk && verbatimFence(withoutInvisibles(diff_hunk).slice(-ROOM.hunk), 'diff');
  const comments = within(ROOM.discussion, thread, (comment) => describeComment(comment, trigger), 'comment');
  return [`On ${withoutInvisibles(place)}:`, hunk, comments].filter(Boolean).join('\n');
}

function describeComment(comment: Comment, trigger: Trigger): string {
  const edited = isAfter(comment.updated_at, trigger);
  return edited ? `[A comment by ${author(comment)} is left out: it was edited after the request.]` : quoted(comment);
}

/** GitHub does not say when a review was last edited. */
function describeReview(review: Review): string {
  const known = /^(OWNER|MEMBER|COLLABORATOR)$/.test(review.author_association) || review.user?.type === 'Bot';
  return known ? quoted(review) : `[The summary of a review by ${author(review)}, an outsider, is left out.]`;
}

function quoted(posting: Posting): string {
  return `${author(posting)} wrote:\n${shortened(visibleText(posting.body), ROOM.comment)}`;
}

function author({ user }: Posting): string {
  return user?.login ?? 'a deleted account';
}

/** The first item and as many of the last as fit, with the gap named. Only those are described. */
function within<Item>(room: number, items: Item[], describe: (item: Item) => string, noun: string, unread = 0): string {
  const texts: string[] = [];
  let left = room;
  for (const item of [...items.slice(0, 1), ...items.slice(1).reverse()]) {
    const text = describe(item);
    left -= text.length;
    if (left < 0 && texts.length > 1) break;
    texts.push(text);
  }
  const omitted = items.length - texts.length + unread;
  const gap = omitted > 0 ? [`[Left out here for length: ${count(omitted, noun)}.]`] : [];
  return [...texts.slice(0, 1), ...gap, ...texts.slice(1).reverse()].join('\n\n');
}
