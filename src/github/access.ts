import { messageOf } from '../errors.ts';
import { type Api, ApiError } from './api.ts';
import type { Trigger } from './request/trigger.ts';
import type { Posting, User } from './shapes.ts';

const NO_SUCH_PULL = 2 ** 31 - 1;

const ownLogins = new WeakMap<Api, Promise<string | undefined>>();

/** Why the sender may not set GemPilot to work, if they may not. */
export async function refusal(api: Api, trigger: Trigger, allowedBots: readonly string[]): Promise<string | undefined> {
  const { sender, source } = trigger;
  if (sender && isBot(sender)) {
    const bare = (login: string): string => login.toLowerCase().replace(/^@|\[bot\]$/g, '');
    const allowed = allowedBots.some((bot) => bare(bot) === bare(sender.login));
    return allowed ? undefined : `${sender.login} is a bot that allowed-bots does not list.`;
  }
  if (source !== 'person') return undefined;
  if (!sender) return 'The event does not say who sent it.';
  try {
    const path = `collaborators/${encodeURIComponent(sender.login)}/permission`;
    const { permission } = await api.read<{ permission: string }>(path);
    return ['admin', 'write'].includes(permission) ? undefined : `${sender.login} has no write access.`;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) throw error;
    return `The write access of ${sender.login} could not be confirmed. ${messageOf(error)}`;
  }
}

/** An empty edit of a pull request that cannot exist: it needs the permission, and can change nothing. */
export async function probePullRequests(api: Api): Promise<void> {
  await api.write('PATCH', `pulls/${NO_SUCH_PULL}`, {}, { optional: true }).catch((error: ApiError) => {
    if (error.blamesToken) throw error;
  });
}

/**
 * Those of the postings whose markers count. An App cannot ask its own name, but only an owner can install one, so
 * every App is trusted. A person is trusted when the token is theirs.
 */
export async function byGemPilot<Item extends Posting>(api: Api, marked: readonly Item[]): Promise<Item[]> {
  const needsLogin = marked.some(({ user }) => user && !isBot(user));
  const login = needsLogin ? await ownLogin(api) : undefined;
  return marked.filter(({ user }) => user && (isBot(user) || user.login === login));
}

function isBot({ login, type }: User): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

function ownLogin(api: Api): Promise<string | undefined> {
  const ask = async (): Promise<string | undefined> => (await api.read<User>('/user').catch(() => undefined))?.login;
  const login = ownLogins.get(api) ?? ask();
  ownLogins.set(api, login);
  return login;
}
