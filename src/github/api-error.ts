// What a failed request means: whether to try again, and what to tell a person.
import { UserError } from '../errors.ts';
import { oneLine } from '../printable.ts';

export interface Answer {
  data: unknown;
  headers: Record<string, string | number | undefined>;
}

export interface RequestFailure extends Error {
  status?: number;
  response?: Answer;
}

export const BACKOFF_SECONDS = [0.3, 2, 6];
/** What a server answers for a thing or a route that it does not have. */
export const NOT_OFFERED = [404, 405, 422, 501];

const SCOPES: [path: RegExp, scope: string][] = [
  [/^issues/, 'issues'],
  [/^pulls/, 'pull-requests'],
  [/^actions/, 'actions'],
  [/\/check-runs$/, 'checks'],
  [/\/status$/, 'statuses'],
];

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
    const remedy = retryWait(failure, 0) === undefined ? 'mend that and try again' : 'try again later';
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

/** The line of a workflow's `permissions` that a request needs. */
export function permissionFor(method: string, path: string, scope?: string): string {
  const name = scope ?? SCOPES.find(([pattern]) => pattern.test(path))?.[1] ?? 'contents';
  return `${name}: ${method === 'GET' ? 'read' : 'write'}`;
}

/** In seconds. Nothing when a further try could not help. */
export function retryWait(failure: RequestFailure, tries: number): number | undefined {
  if (tries >= BACKOFF_SECONDS.length) return undefined;
  return rateLimitWait(failure) ?? (mayHaveLanded(failure) ? BACKOFF_SECONDS[tries] : undefined);
}

/** Octokit gives a broken connection the status 500, and an error inside a GraphQL reply none. */
export function mayHaveLanded({ status = 500, name }: RequestFailure): boolean {
  return status >= 500 && !NOT_OFFERED.includes(status) && name !== 'GraphqlResponseError';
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
