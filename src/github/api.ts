import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { oneLine } from '../printable.ts';
import { redact } from '../secrets.ts';
import { type Answer, ApiError, mayHaveLanded, permissionFor, type RequestFailure, retryWait } from './api-error.ts';

type Params = Record<string, unknown>;

export interface WriteOptions<Value> {
  /** Looks for the write's result. A failed request may have landed, so it is repeated only if this finds nothing. */
  landed?: () => Promise<Value | undefined>;
  /** For a write that nothing depends on: one short try. */
  optional?: boolean;
  /** The permission that it needs, where its path does not tell. */
  scope?: string;
}

export interface Listing<Item> {
  items: Item[];
  /** About how many lie on pages that were not read. */
  unread: number;
}

const MAX_WAIT_SECONDS = 180;
const TIMEOUT_MS = { usual: 30_000, optional: 4000 };
const MAX_PAGES = 30;

/** Fields that people read. File contents are not among them: a commit must hold exactly what was tested. */
const SHOWN_FIELDS = new Set(['title', 'body', 'message']);

/** The one way to GitHub's API. A path with no leading slash lies below the repository's. */
export class Api {
  readonly repository: string;
  readonly #octokit: ReturnType<typeof getOctokit>;
  readonly #notify: (text: string) => void;
  readonly #signal: AbortSignal | undefined;

  /** `signal` cuts short the waits between tries, but never a request, whose outcome would then be unknown. */
  constructor(token: string, repository: string, notify: (text: string) => void, signal?: AbortSignal) {
    this.repository = repository;
    // A `request` option here would replace the one that honours proxies.
    this.#octokit = getOctokit(token, { userAgent: 'gempilot' });
    this.#notify = notify;
    this.#signal = signal;
  }

  async read<Value>(path: string, params: Params = {}): Promise<Value> {
    return (await this.#retrying('GET', path, () => this.#send('GET', path, params))).data as Value;
  }

  /** Up to 3,000 items: past that, the first page and the last ones. `key` names a list that comes inside an object. */
  async list<Item>(path: string, params: Params = {}, key?: string): Promise<Listing<Item>> {
    const readPage = (page?: number): Promise<Answer> =>
      this.#retrying('GET', path, () => this.#send('GET', path, { ...params, per_page: 100, page }));
    const pages = [await readPage()];
    const last = linkedPage(pages[0], 'last') ?? 1;
    const more = Math.min(last, MAX_PAGES) - 1;
    pages.push(...(await Promise.all(Array.from({ length: more }, (_, index) => readPage(last - more + 1 + index)))));
    // GitHub names the last page only when it can count them.
    while (pages.length < MAX_PAGES && linkedPage(pages.at(-1), 'next')) {
      pages.push(await readPage(linkedPage(pages.at(-1), 'next')));
    }
    const items = pages.flatMap(({ data }) => (key ? (data as Params)[key] : data) as Item[]);
    return { items, unread: (last - 1 - more) * 100 };
  }

  /** The end of a text of any size. */
  tail(path: string, maxChars: number): Promise<string> {
    return this.#retrying('GET', path, async () => {
      const { data } = await this.#send('GET', path, {}, { parseSuccessResponseBody: false });
      let text = '';
      for await (const piece of (data as ReadableStream).pipeThrough(new TextDecoderStream())) {
        text = (text.length > 2 * maxChars ? text.slice(-maxChars) : text) + piece;
      }
      return text.slice(-maxChars);
    });
  }

  write<Value>(method: string, path: string, params: Params, options: WriteOptions<Value> = {}): Promise<Value> {
    const redacted = JSON.parse(JSON.stringify(params), (key, value) =>
      SHOWN_FIELDS.has(key) && typeof value === 'string' ? redact(value) : value,
    );
    const request = options.optional ? { signal: AbortSignal.timeout(TIMEOUT_MS.optional) } : {};
    const attempt = async (): Promise<Value> => (await this.#send(method, path, redacted, request)).data as Value;
    return this.#retrying(method, path, attempt, options);
  }

  graphql<Value>(query: string, variables: Params = {}): Promise<Value> {
    const request = (): Params => ({ signal: AbortSignal.timeout(TIMEOUT_MS.usual) });
    return this.#retrying('POST', '/graphql', () =>
      this.#octokit.graphql<Value>(query, { ...variables, request: request() }),
    );
  }

  async #send(method: string, path: string, params: Params, options: Params = {}): Promise<Answer> {
    const url = path.startsWith('/') ? path : `/repos/${this.repository}${path && '/'}${path}`;
    const request = { signal: AbortSignal.timeout(TIMEOUT_MS.usual), log: { warn: this.#notify }, ...options };
    const answer = await this.#octokit.request(`${method} ${url}`, { ...params, request });
    // Octokit passes on a reply that broke off as text.
    if (typeof answer.data === 'string') throw new Error('the reply was not JSON');
    return answer;
  }

  async #retrying<Value>(
    method: string,
    path: string,
    attempt: () => Promise<Value>,
    { landed, optional, scope }: WriteOptions<Value> = {},
  ): Promise<Value> {
    const route = `${method} ${path || this.repository}`;
    for (let tries = 0; ; tries += 1) {
      let failure: RequestFailure;
      try {
        return await attempt();
      } catch (error) {
        failure = error as RequestFailure;
      }
      const again = !optional && (await this.#waited(route, failure, tries));
      const found = mayHaveLanded(failure) ? await landed?.() : undefined;
      if (found !== undefined) return found;
      if (!again) throw new ApiError(failure, route, permissionFor(method, path, scope));
    }
  }

  async #waited(route: string, failure: RequestFailure, tries: number): Promise<boolean> {
    const seconds = retryWait(failure, tries);
    if (seconds === undefined || seconds > MAX_WAIT_SECONDS) return false;
    this.#notify(`GitHub failed on ${route} (${oneLine(failure.message, 100)}); trying again in ${seconds} s.`);
    return sleep(seconds * 1000, true, { signal: this.#signal }).catch(() => false);
  }
}

function linkedPage(answer: Answer | undefined, relation: 'next' | 'last'): number | undefined {
  return (
    Number(new RegExp(`[?&]page=(\\d+)[^>]*>; *rel="${relation}"`).exec(`${answer?.headers.link}`)?.[1]) || undefined
  );
}
