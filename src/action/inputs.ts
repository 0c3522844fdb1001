import { environment } from '../environment.ts';
import { UserError } from '../errors.ts';
import { Api } from '../github/api.ts';
import type { Site } from '../github/site.ts';
import { registerSecret } from '../secrets.ts';
import { parseSettings, SETTING_KEYS, type SettingKey, type Settings, settingName } from '../settings.ts';
import { log } from './log.ts';
import { input, runnerVariable } from './runner.ts';

/** With `keys`, the other inputs are left at their defaults, so that a mistake in one can be told in a reply. */
export function readSettings(keys: readonly SettingKey[] = SETTING_KEYS): Settings {
  const given = Object.fromEntries(keys.map((key) => [key, input(settingName(key))]));
  return parseSettings({ ...given, geminiApiKey: geminiKey() }, (key) => `The input ${settingName(key)}`);
}

export function openSite(signal?: AbortSignal): Site {
  const token = input('github-token');
  for (const secret of [token, geminiKey(), environment.GEMINI_API_KEY?.trim()]) registerSecret(secret);
  if (!/^[!-~]+$/.test(token)) {
    throw new UserError('The input github-token holds no token: check the name of its secret, or leave the input out.');
  }
  const repository = runnerVariable('GITHUB_REPOSITORY');
  const serverUrl = runnerVariable('GITHUB_SERVER_URL').replace(/\/+$/, '');
  const runUrl = `${serverUrl}/${repository}/actions/runs/${environment.GITHUB_RUN_ID}`;
  return { api: new Api(token, repository, log, signal), serverUrl, repository, token, runUrl };
}

function geminiKey(): string | undefined {
  return input('gemini-api-key') || environment.GEMINI_API_KEY?.trim();
}
