import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from './refusals.ts';

export type Request = {
  /** `POST /issues/1/comments` (within the repository), `GET /user`, `GIT push`, `GIT fetch`, `GIT push refs`… */
  call: string;
  method: string;
  url: URL;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  token: string | undefined;
  body?;
  /** Absent when the connection was dropped. */
  status?: number;
};

/** The Nth API request (from 1), a `call` exactly or by pattern, or any test. */
export type Match = number | string | RegExp | ((request: Request) => boolean);

const BAD_GATEWAY = { status: 502, headers: { 'content-type': 'text/html' }, body: '<h1>502 Bad Gateway</h1>' };
const SLOW_DOWN = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
const FAULTS = {
  '502': { lands: false, reply: BAD_GATEWAY },
  '502-after-write': { lands: true, reply: BAD_GATEWAY },
  'rate-limit': { lands: false, reply: new Refusal(403, SLOW_DOWN, { headers: { 'retry-after': '1' } }).reply },
  drop: { lands: false, reply: undefined },
  'drop-after-write': { lands: true, reply: undefined },
};
export type Fault = keyof typeof FAULTS | { status: number; message: string; headers?: Record<string, string> };

type Rule = { match: Match; times: number; act: (request: Request) => unknown };

/** Records requests, and holds what a test wants to happen at some of them. */
export class Traffic {
  readonly api: Request[] = [];
  readonly git: Request[] = [];
  #rules: Rule[] = [];
  #faults = new WeakMap<Request, { lands: boolean; reply }>();

  before(match: Match, act: Rule['act'], times: number) {
    this.#rules.push({ match, act, times });
  }

  fail(match: Match, fault: Fault, times: number) {
    const effect =
      typeof fault === 'string'
        ? FAULTS[fault]
        : { lands: false, reply: new Refusal(fault.status, fault.message, fault).reply };
    this.before(match, (request) => this.#faults.set(request, effect), times);
  }

  /** Runs the hooks, and gives the fault that this request is to meet, if any. */
  async admit(request: Request) {
    (request.call.startsWith('GIT ') ? this.git : this.api).push(request);
    const due = this.#rules.filter((rule) => rule.times > 0 && this.#matches(rule.match, request));
    for (const rule of due) rule.times--;
    for (const rule of due) await rule.act(request);
    return this.#faults.get(request);
  }

  #matches(match: Match, request: Request) {
    if (typeof match === 'number') return this.api[match - 1] === request;
    if (typeof match === 'string') return match === request.call;
    return match instanceof RegExp ? match.test(request.call) : match(request);
  }
}
