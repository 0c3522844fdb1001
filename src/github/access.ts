import { messageOf } from '../errors.ts';
import type { Api } from './api.ts';
import { ApiError } from './api-error.ts';
import { isBot } from './authorship.ts';
import type { Trigger } from './request/trigger.ts';

const NO_SUCH_PULL = 2 ** 31 - 1;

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
