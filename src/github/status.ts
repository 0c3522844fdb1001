import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { plain } from '../report/markdown.ts';
import { paragraphs } from '../text.ts';
import type { Api } from './api.ts';
import { ApiError, ignoreStatus, NOT_OFFERED } from './api-error.ts';
import { marker, readMarker } from './markers.ts';
import type { Trigger } from './request/trigger.ts';
import type { Comment } from './shapes.ts';

export interface Place {
  number: number;
  isPull: boolean;
  /** The first comment of the review thread to reply in. */
  thread?: number;
  /** No comment of this run's is older. */
  since?: string;
}

/** What the post step needs in order to finish a comment that the run could not. */
interface StatusNote {
  place: Place;
  key: string;
  id?: number;
  lastWords: string;
}

const MIN_UPDATE_MS = 5000;

export function placeOf({ topic, pull, lineComment, time }: Trigger): Place | undefined {
  const thread = lineComment && (lineComment.in_reply_to_id ?? lineComment.id);
  return topic && { number: topic.number, isPull: Boolean(pull ?? topic.pull_request), thread, since: time };
}

export async function react(api: Api, { comment, lineComment, review, topic }: Trigger): Promise<void> {
  // A review cannot take a reaction.
  if (review) return;
  const onComment = (comment && `issues/comments/${comment.id}`) ?? (lineComment && `pulls/comments/${lineComment.id}`);
  const path = `${onComment ?? `issues/${topic?.number}`}/reactions`;
  await api.write('POST', path, { content: 'eyes' }, { optional: true }).catch(() => {});
}

/** A run's one comment. Its writes go out in order, so that no late "working" covers the ending. */
export class StatusComment {
  readonly #api: Api;
  readonly #noteFile: string;
  readonly #runLink: string;
  readonly #openedAt = Date.now();
  #note: StatusNote;
  #writes: Promise<unknown> = Promise.resolve();
  #mayExist = false;
  #ended = false;
  #step = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(api: Api, place: Place, noteFile: string, runUrl: string) {
    this.#api = api;
    this.#noteFile = noteFile;
    this.#runLink = `[run](${runUrl})`;
    const key = randomUUID();
    const killed = `❌ The job ended before GemPilot could finish. The ${this.#runLink} shows how far it got. To retry, give the command again.`;
    this.#note = { place, key, lastWords: paragraphs(marker('status', { key, state: 'done' }), killed) };
  }

  /** For the post step. */
  static async finish(api: Api, noteFile: string): Promise<void> {
    const note: StatusNote = JSON.parse(readFileSync(noteFile, 'utf8'));
    const status = new StatusComment(api, note.place, noteFile, '');
    status.#note = note;
    status.#mayExist = true;
    await status.end(() => note.lastWords);
  }

  /** Throws only if the token may not comment. After any other failure, the ending makes the comment. */
  async open(): Promise<void> {
    this.#save();
    await this.#queue(() => this.#create(this.#working())).catch((error: ApiError) => {
      if (error.blamesToken) throw error;
    });
  }

  /** Never waits. Updates thin out as the run goes on, to about 50 in its first hour. */
  show(step: string): void {
    this.#step = step;
    if (this.#timer || this.#ended) return;
    const update = async (): Promise<void> => {
      this.#timer = undefined;
      if (this.#note.id && !this.#ended) await this.#edit(this.#working(), true).catch(() => {});
    };
    const delay = Math.max(MIN_UPDATE_MS, (Date.now() - this.#openedAt) / 10);
    this.#timer = setTimeout(() => this.#queue(update), delay).unref();
  }

  /** `render` puts the marker first. This may be called again, when more is known. */
  end(render: (marker: string) => string): Promise<void> {
    const body = render(marker('status', { key: this.#note.key, state: 'done' }));
    this.#ended = true;
    this.#note.lastWords = body;
    this.#save();
    return this.#queue(async () => {
      try {
        if (this.#mayExist) this.#note.id ??= (await this.#find().catch(ignoreStatus(...NOT_OFFERED)))?.id;
        // Someone may have deleted it.
        const edited = this.#note.id && (await this.#edit(body).catch(ignoreStatus(...NOT_OFFERED)));
        if (!edited) await this.#create(body);
      } catch (error) {
        // The post step would only be refused again.
        if (error instanceof ApiError && error.blamesToken) this.#forget(body);
        throw error;
      }
      this.#forget(body);
    });
  }

  #queue(write: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(write);
    this.#writes = done.catch(() => {});
    return done;
  }

  async #create(body: string): Promise<void> {
    const { number, thread, isPull } = this.#note.place;
    const path = thread ? `pulls/${number}/comments/${thread}/replies` : `issues/${number}/comments`;
    this.#mayExist = true;
    const options = { landed: () => this.#find(), scope: isPull ? 'pull-requests' : 'issues' };
    this.#note.id = (await this.#api.write('POST', path, { body }, options)).id;
    this.#save();
  }

  #edit(body: string, optional = false): Promise<unknown> {
    return this.#api.write('PATCH', `${this.#kind()}/comments/${this.#note.id}`, { body }, { optional });
  }

  /** Nobody can know the key before the comment is posted, so the first that bears it is this run's. */
  async #find(): Promise<Comment | undefined> {
    const { place, key } = this.#note;
    const { items } = await this.#api.list<Comment>(`${this.#kind()}/${place.number}/comments`, { since: place.since });
    return items.find(({ body }) => readMarker('status', body)?.key === key);
  }

  #kind(): string {
    return this.#note.place.thread ? 'pulls' : 'issues';
  }

  #working(): string {
    const step = this.#step ? `: ${plain(this.#step, 200)}` : '';
    const text = `⏳ GemPilot is working${step} · ${this.#runLink}`;
    return paragraphs(marker('status', { key: this.#note.key, state: 'working' }), text);
  }

  #save(): void {
    writeFileSync(`${this.#noteFile}.part`, JSON.stringify(this.#note), { mode: 0o600 });
    renameSync(`${this.#noteFile}.part`, this.#noteFile);
  }

  #forget(said: string): void {
    if (this.#note.lastWords === said) rmSync(this.#noteFile, { force: true });
  }
}
