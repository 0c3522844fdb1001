import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { UserError } from '../errors.ts';
import { oneLine } from '../printable.ts';
import { redact } from '../secrets.ts';

type Params = Record<string, unknown>;

export interface WriteOptions<Value> {
  /** Looks for the write's result. A failed request may have landed, so it is repeated only if this finds nothing. */
  landed?: () => Promise<Value | undefined>;
  /** For a write that nothing depends on: one short try. */
  optional?: boolean;
  /** The permission that it needs, where its path does not tell. */
  scope?: string;
}

interface Answer {
  data: unknown;
  headers: Record<string, string | number | undefined>;
}

interface RequestFailure extends Error {
  status?: number;
  response?: Answer;
}

export const BACKOFF_SECONDS = [0.3, 2, 6];
const MAX_WAIT_SECONDS = 180;
const TIMEOUT_MS = { usual: 30_000, optional: 4000 };
const MAX_PAGES = 30;
const SCOPES: Record<string, string> = {
  issues: 'issues',
  pulls: 'pull-requests',
  actions: 'actions',
  commits: 'checks',
};

/** Fields that people read. File contents are not among them: a commit must hold exactly what was tested. */
const SHOWN_FIELDS = new Set(['title', 'body', 'message']);

export class ApiError extends UserError {
  readonly status: number;
  /** GitHub's own words. */
  readonly answer: string;
  /** It is wrong or lacks a permission, so no further try will help. */
  readonly blamesToken: boolean;

  constructor(failure: RequestFailure, route: string, permission: string) {
    const status = failure.status ?? 500;
    const answer = oneLine(failure.message.replace(/ - https?:\S+$/, ''), 400);
    const lacksPermission = status === 403 && /not accessible by/i.test(answer);
    const remedy =
      status >= 500 || rateLimitWait(failure) !== undefined ? 'try again later' : 'mend that and try again';
    if (status === 401) super('GitHub rejected the token: check the github-token input, or leave it out.');
    else if (lacksPermission) super(missingPermission(permission));
    else super(`GitHub failed on ${route} (${failure.response ? `${status}, ` : ''}${answer}): ${remedy}.`);
    this.status = status;
    this.answer = answer;
    this.blamesToken = lacksPermission || status === 401;
  }
}

export function missingPermission(line: string): string {
  return `The token lacks a permission: add \`${line}\` under \`permissions:\` in the workflow, or grant it to your App or token.`;
}

/** For `.catch()`: these statuses give `undefined`, and every other error stays one. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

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

  /** Up to 3,000 items: past that, the first page and the last ones. */
  async list<Item>(path: string, params: Params = {}): Promise<{ items: Item[]; unread: number }> {
    const query = { ...params, per_page: 100 };
    const first = await this.#retrying('GET', path, () => this.#send('GET', path, query));
    const last = Number(/[?&]page=(\d+)[^>]*>; rel="last"/.exec(`${first.headers.link}`)?.[1] ?? 1);
    const more = Math.min(last, MAX_PAGES) - 1;
    const pages = Array.from({ length: more }, (_, index) => last - more + 1 + index);
    const rest = await Promise.all(pages.map((page) => this.read<Item[]>(path, { ...query, page })));
    return { items: (first.data as Item[]).concat(...rest), unread: (last - 1 - more) * 100 };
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

  async graphql(query: string, variables: Params): Promise<void> {
    const request = { signal: AbortSignal.timeout(TIMEOUT_MS.usual) };
    await this.#retrying('POST', '/graphql', () => this.#octokit.graphql(query, { ...variables, request }));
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
    const permission = `${scope ?? SCOPES[path.split('/')[0] ?? ''] ?? 'contents'}: ${method === 'GET' ? 'read' : 'write'}`;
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
      if (!again) throw new ApiError(failure, route, permission);
    }
  }

  async #waited(route: string, failure: RequestFailure, tries: number): Promise<boolean> {
    const seconds = rateLimitWait(failure) ?? (mayHaveLanded(failure) ? BACKOFF_SECONDS[tries] : undefined);
    if (seconds === undefined || seconds > MAX_WAIT_SECONDS || tries >= BACKOFF_SECONDS.length) return false;
    this.#notify(`GitHub failed on ${route} (${oneLine(failure.message, 100)}); trying again in ${seconds} s.`);
    return sleep(seconds * 1000, true, { signal: this.#signal }).catch(() => false);
  }
}

/** Octokit gives a broken connection the status 500, and an error inside a GraphQL reply none. */
function mayHaveLanded({ status = 500, name }: RequestFailure): boolean {
  return status >= 500 && name !== 'GraphqlResponseError';
}

function rateLimitWait({ status, message, response }: RequestFailure): number | undefined {
  const headers = response?.headers ?? {};
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']);
  if (status !== 403 && status !== 429) return undefined;
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(1, Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000));
  }
  return status === 429 || /secondary rate/i.test(message) ? 60 : undefined;
}
