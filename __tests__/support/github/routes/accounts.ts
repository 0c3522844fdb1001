import { found } from '../refusals.ts';
import { filled, profileShape, repositoryShape, userShape } from '../shapes/accounts.ts';
import { inaccessible, ok, type Routes } from './route.ts';

const LEGACY = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };
const RIGHTS = { pull: 'read', triage: 'triage', push: 'write', maintain: 'maintain', admin: 'admin' };

function rights(role: string | undefined) {
  const rank = Object.values(RIGHTS).indexOf(role);
  return Object.fromEntries(Object.keys(RIGHTS).map((right, index) => [right, index <= rank]));
}

export const accountRoutes: Routes = {
  'GET /user': ({ state, token }) => {
    if (token.kind !== 'personal') throw inaccessible(token);
    return ok(profileShape(state, token.user));
  },

  'GET /users/{login}': ({ state, params }) => ok(profileShape(state, found(state.user(params.login)))),

  // `permissions` describes a user, so it is all false for an installation token, whatever that may do.
  'GET ~': ({ state, token }) =>
    ok({
      ...repositoryShape(state),
      ...filled('network_count subscribers_count', 0),
      permissions: rights(token.user.role),
    }),

  'GET ~/collaborators/{login}/permission': ({ state, params }) => {
    const user = found(state.user(params.login), `${params.login} is not a user`);
    const role = user.role ?? (state.settings.private || user.type === 'Bot' ? undefined : 'read');
    const role_name = role ?? '';
    const details = { ...userShape(state, user), role_name, permissions: rights(role) };
    return ok({ permission: LEGACY[role] ?? 'none', role_name, user: details });
  },
};
