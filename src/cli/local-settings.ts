import { realpathSync } from 'node:fs';
import { environment } from '../environment.ts';
import { UserError } from '../errors.ts';
import { canUseGemini } from '../models/chain.ts';
import { registerSecret } from '../secrets.ts';
import { type EngineChoice, parseSettings, type RawSettings, type SettingKey, type Settings } from '../settings.ts';
import { isInside } from '../workspace/paths.ts';
import { findProgram } from '../workspace/programs.ts';
import { FLAGS } from './arguments.ts';
import { readDotEnv } from './dot-env.ts';

const VARIABLES: Record<string, SettingKey> = {
  GEMINI_API_KEY: 'geminiApiKey',
  AI_WORKING_DIR: 'workingDirectory',
  AI_MAX_ITERS: 'maxIterations',
  MAX_CHARS: 'maxChars',
};

export interface LocalSettings {
  settings: Settings;
  /** Set when Gemini was left out of the chain for want of a key. */
  notice?: string;
}

/** Flags outrank variables, which outrank `.env`. */
export function localSettings(flags: ReadonlyMap<string, string>): LocalSettings {
  const raw: RawSettings = {};
  const sources = new Map<SettingKey, string>();
  const take = (key: SettingKey | undefined, value: string | undefined, source: string): void => {
    if (!key || !value?.trim()) return;
    raw[key] = value;
    sources.set(key, source);
  };
  const file = readDotEnv();
  for (const [name, key] of Object.entries(VARIABLES)) {
    take(key, file[name], `${name} in .env`);
    take(key, environment[name], name);
  }
  for (const [name, value] of flags) take(FLAGS[name]?.setting, value, `--${name}`);
  for (const key of [file.GEMINI_API_KEY, environment.GEMINI_API_KEY]) registerSecret(key?.trim());

  const settings = parseSettings(raw, (key) => sources.get(key) ?? key);
  // A .env may have come with a cloned project, so it cannot point GemPilot at the rest of the machine.
  if (
    sources.get('workingDirectory')?.endsWith('.env') &&
    !isInside(realpathSync.native('.'), settings.workingDirectory)
  ) {
    throw new UserError('AI_WORKING_DIR in .env is outside this folder: use --working-directory for that.');
  }
  return raw.model ? { settings } : withFallbacks(settings);
}

function withFallbacks(settings: Settings): LocalSettings {
  const hasOllama = environment.OLLAMA_HOST || findProgram('ollama');
  const fallbacks: EngineChoice[] = hasOllama ? [{ kind: 'ollama' }, { kind: 'offline' }] : [{ kind: 'offline' }];
  if (canUseGemini(settings)) return { settings: { ...settings, model: [...settings.model, ...fallbacks] } };
  const start = hasOllama ? 'starts with Ollama' : 'works offline, with no model';
  return { settings: { ...settings, model: fallbacks }, notice: `GEMINI_API_KEY is not set, so GemPilot ${start}.` };
}
