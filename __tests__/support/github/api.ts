import { Refusal } from './refusals.ts';
import { accountRoutes } from './routes/accounts.ts';
import { checkRoutes } from './routes/checks.ts';
import { commitRoutes } from './routes/commits.ts';
import { gitDataRoutes } from './routes/git-data.ts';
import { graphql } from './routes/graphql.ts';
import { issueRoutes } from './routes/issues.ts';
import { pullRoutes } from './routes/pulls.ts';
import { reviewRoutes } from './routes/reviews.ts';
import type { Call } from './routes/route.ts';
import type { State } from './state.ts';
import type { Request } from './traffic.ts';

// The first match wins, so /commits/{revision*} comes after the longer paths that begin like it.
const GROUPS = [accountRoutes, issueRoutes, reviewRoutes, pullRoutes, checkRoutes, commitRoutes, gitDataRoutes];
export const ROUTES = GROUPS.flatMap(Object.entries).map(([key, handle]) => {
  const source = key.replace(/\{(\w+)(\*?)\}/g, (_, name, slashes) => `(?<${name}>${slashes ? '.+' : '[^/]+'})`);
  return { key, pattern: new RegExp(`^${source}$`), handle };
});

/** Names a request as the routes do, or gives undefined when it lies outside the API's address. */
export function apiPath(state: State, url: URL) {
  const address = url.origin + url.pathname;
  if (address === state.graphqlUrl) return '/graphql';
  return address.startsWith(`${state.apiUrl}/`) && !address.endsWith('/graphql')
    ? address.slice(state.apiUrl.length)
    : undefined;
}

function route(call: Omit<Call, 'params'>, method: string, path: string) {
  if (`${method} ${path}` === 'POST /graphql') return graphql({ ...call, params: {} });
  const key = `${method} ${path.replace(`/repos/${call.state.fullName}`, '~')}`;
  if (key.includes(' /repos/')) throw new Refusal(404, 'Not Found');
  const match = ROUTES.find(({ pattern }) => pattern.test(key));
  const groups = Object.entries<string>(match?.pattern.exec(key).groups ?? {});
  return match?.handle({
    ...call,
    params: Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)])),
  });
}

/** GitHub's reply. Throws for a call that the stand-in does not know. */
export function answer(state: State, { method, url, headers, query, body, call }: Request) {
  try {
    const path = apiPath(state, url);
    if (!path) throw new Refusal(404, 'Not Found');
    const token = state.tokens.get(headers.authorization?.replace(/^(token|bearer) /i, ''));
    if (!token) throw new Refusal(401, headers.authorization ? 'Bad credentials' : 'Requires authentication');
    const reply = route({ state, token, url, query, body: body ?? {}, accept: headers.accept ?? '' }, method, path);
    if (!reply) throw new Error(`The GitHub stand-in has no route for ${call}`);
    return reply;
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}
