// Whose markers count. Anyone can copy one, and other bots quote what strangers wrote.
import type { Api } from './api.ts';
import type { Posting, User } from './shapes.ts';

/** Only this repository's own workflows can write under this name. */
export const WORKFLOW_LOGIN = 'github-actions[bot]';

const ownLogins = new WeakMap<Api, Promise<string | undefined>>();

export async function isByGemPilot(api: Api, { user }: Posting): Promise<boolean> {
  if (!user) return false;
  if (user.login === WORKFLOW_LOGIN) return true;
  if (!ownLogins.has(api)) ownLogins.set(api, ownLogin(api));
  return user.login === (await ownLogins.get(api));
}

export function isBot({ login, type }: User): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

/** Only GraphQL tells an App its name. */
function ownLogin(api: Api): Promise<string | undefined> {
  return api
    .graphql<{ viewer: User }>('{ viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(async () => (await api.read<User>('/user')).login)
    .catch(() => undefined);
}
