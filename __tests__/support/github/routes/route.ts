import { isPull, type Scope, type Token } from '../records.ts';
import { found, Refusal } from '../refusals.ts';
import type { State } from '../state.ts';

export type Reply = { status: number; headers?: Record<string, string>; body?: unknown };
export type Call = {
  state: State;
  token: Token;
  url: URL;
  accept: string;
  params: Record<string, string>;
  query;
  body;
};

/** Keyed by method and path; `~` stands for /repos/OWNER/NAME, and `{name*}` may hold slashes. */
export type Routes = Record<string, (call: Call) => Reply>;

export const ok = (body: unknown) => ({ status: 200, body });
export const created = (body: unknown) => ({ status: 201, body });
export const NO_CONTENT = { status: 204 };

export function allows({ settings }: State, { permissions }: Token, scope: Scope, level: 'read' | 'write') {
  return permissions[scope] === 'write' || (level === 'read' && (permissions[scope] === 'read' || !settings.private));
}

export function inaccessible(token: Token, accepted?: string) {
  const message = `Resource not accessible by ${token.kind === 'personal' ? 'personal access token' : 'integration'}`;
  return new Refusal(403, message, { headers: accepted ? { 'x-accepted-github-permissions': accepted } : {} });
}

/** `named` is what the reply lists: for the issues API both scopes, though only the one that fits will do. */
export function need({ state, token }: Call, scope: Scope, level: 'read' | 'write', named = [scope]) {
  if (allows(state, token, scope, level)) return;
  throw inaccessible(token, named.map((name) => `${name.replace('-', '_')}=${level}`).join('; '));
}

export function reachIssue(call: Call, level: 'read' | 'write', number: number | string = call.params.number) {
  const issue = found(call.state.issue(number));
  need(call, isPull(issue) ? 'pull-requests' : 'issues', level, ['issues', 'pull-requests']);
  return issue;
}

export function reachPull(call: Call, level: 'read' | 'write', number: number | string = call.params.number) {
  need(call, 'pull-requests', level);
  return found(call.state.pull(number));
}

export const byId = <T extends { id: number }>(records: T[], id: number | string) =>
  found(records.find((record) => record.id === Number(id)));

/** One page with its Link header. `wrap` is for lists that come inside an object. */
export function page<T>({ state, url, query }: Call, items: T[], shape: (state: State, item: T) => unknown, wrap?) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const [current, last] = [Number(query.page ?? 1), Math.ceil(items.length / size)];
  const targets = {
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, ...(state.settings.countsPages && { last }) }),
  };
  const link = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', `${number}`);
    return `<${target}>; rel="${relation}"`;
  });
  const shown = items.slice((current - 1) * size, current * size).map((item) => shape(state, item));
  return { ...ok(wrap ? wrap(shown) : shown), headers: link.length > 0 ? { link: link.join(', ') } : {} };
}

export const counted = (key: string, items: unknown[]) => (shown) => ({ total_count: items.length, [key]: shown });

export function ordered<T extends { createdAt: string; updatedAt: string }>(
  records: T[],
  query,
  usual: 'asc' | 'desc',
) {
  const key = query.sort === 'updated' ? 'updatedAt' : 'createdAt';
  const sorted = records
    .filter(({ updatedAt }) => !query.since || Date.parse(updatedAt) >= Date.parse(query.since))
    .sort((a, b) => Date.parse(a[key]) - Date.parse(b[key]));
  return (query.direction ?? usual) === 'desc' ? sorted.reverse() : sorted;
}

export const inState = (record: { state: string }, { state = 'open' }) => state === 'all' || record.state === state;
