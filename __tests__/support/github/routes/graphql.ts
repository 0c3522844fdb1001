import { noteEvent } from '../issues.ts';
import { nodeId } from '../shapes/accounts.ts';
import { allows, type Call, inaccessible, ok } from './route.ts';

// GraphQL reports failure with status 200.
const failure = (field: string, type: string, message: string) =>
  ok({ data: { [field]: null }, errors: [{ type, path: [field], message }] });

function convertToDraft({ state, token, body }: Call) {
  const field = 'convertPullRequestToDraft';
  const [, variable, literal] = /pullRequestId:\s*(?:\$(\w+)|"([^"]*)")/.exec(body.query) ?? [];
  const id = literal ?? body.variables?.[variable] ?? body.variables?.input?.pullRequestId;
  const pull = state.pulls.find((pull) => nodeId('PR', pull.id) === id);
  if (!pull) return failure(field, 'NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
  if (!allows(state, token, 'pull-requests', 'write') || !allows(state, token, 'contents', 'write')) {
    return failure(field, 'FORBIDDEN', inaccessible(token).message);
  }
  if (!state.settings.drafts)
    return failure(field, 'UNPROCESSABLE', 'Draft pull requests are not supported in this repository.');
  if (!pull.draft) noteEvent(state, pull, token.user, 'convert_to_draft');
  pull.draft = true;
  return ok({ data: { [field]: { clientMutationId: null, pullRequest: { id, number: pull.number, isDraft: true } } } });
}

/** Knows two operations, by name. Undefined for any other. */
export function graphql(call: Call) {
  const { login, id } = call.token.user;
  if (/\bconvertPullRequestToDraft\s*\(/.test(call.body.query)) return convertToDraft(call);
  return /\{\s*viewer\s*\{/.test(call.body.query) ? ok({ data: { viewer: { login, databaseId: id } } }) : undefined;
}
