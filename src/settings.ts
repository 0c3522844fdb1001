import { existsSync, realpathSync } from 'node:fs';
import * as z from 'zod/mini';
import { UserError } from './errors.ts';

const DEFAULT_MODELS = 'gemini-3.8-flash, gemini-3.5-flash-lite';
const MAX_TASK_BYTES = 256 * 1024;

export type EngineChoice = { kind: 'gemini'; id: string } | { kind: 'ollama'; name?: string } | { kind: 'offline' };

const text = z.optional(z.string());
const textOr = (otherwise: string) => z._default(z.string(), otherwise);
const mapped = <Input extends z.ZodMiniType, Output>(input: Input, map: (value: z.output<Input>) => Output) =>
  z.pipe(input, z.transform(map));
// A comma inside braces belongs to a glob.
const items = (value: string): string[] =>
  (value.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
const list = (otherwise = '') => mapped(textOr(otherwise), items);
const matching = (pattern: RegExp, expected: string) => z.string().check(z.regex(pattern, expected));
const oneOf = <const Word extends string>(...words: Word[]) =>
  z.pipe(z.string().check(z.toLowerCase()), z.enum(words, `one of ${words.join(', ')}`));
const positive = (expected: string) => z.coerce.number(expected).check(z.positive(expected));
const wholeNumber = positive('a whole number above 0').check(z.refine(Number.isSafeInteger, 'a whole number above 0'));
// The final dot asks for a folder that may be entered.
const isFolder = (path: string): boolean => existsSync(`${path}/.`);

const MODEL_ENTRY = /^(ollama:\s*\S+|(models\/)?[\w.-]+)$/i;
const MODEL_LIST = 'a list of Gemini ids, ollama, ollama:NAME or offline, separated by commas';

function engineChoice(entry: string): EngineChoice {
  const word = entry.toLowerCase();
  if (word === 'offline' || word === 'ollama') return { kind: word };
  if (word.startsWith('ollama:')) return { kind: 'ollama', name: entry.slice('ollama:'.length).trim() };
  return { kind: 'gemini', id: word.replace(/^models\//, '') };
}

const shape = {
  geminiApiKey: text,
  workingDirectory: mapped(
    textOr('.').check(z.refine(isFolder, 'a folder that exists and that you can enter')),
    (path) => realpathSync.native(path),
  ),
  testCommand: mapped(text, (command) => (command?.toLowerCase() === 'none' ? 'none' : command)),
  checkCommand: text,
  setupCommand: text,
  model: z.pipe(
    list(DEFAULT_MODELS),
    z.array(mapped(matching(MODEL_ENTRY, MODEL_LIST), engineChoice)).check(z.minLength(1, MODEL_LIST)),
  ),
  thinking: z.optional(oneOf('low', 'medium', 'high')),
  maxIterations: z._default(wholeNumber, 50),
  maxCost: z.pipe(
    mapped(textOr('2'), (amount): unknown => amount.replace(/^\$/, '')),
    positive('an amount of US dollars above 0, such as 0.50'),
  ),
  maxMinutes: z._default(positive('a number of minutes above 0').check(z.lte(7200, 'at most 7200')), 50),
  maxChars: z._default(wholeNumber, 10_000),
  sandbox: z._default(oneOf('on', 'network', 'off'), 'on'),
  passEnv: z.pipe(list(), z.array(matching(/^[A-Za-z_]\w*$/, 'a list of variable names, without values'))),
  protectedPaths: list(),
  githubToken: text,
  task: text,
  branch: text,
  labels: list(),
  signCommits: mapped(z.optional(oneOf('true', 'false')), (word) => word === 'true'),
  allowedBots: list(),
};

const schema = z.object(shape);

export type Settings = z.output<typeof schema>;
export type SettingKey = keyof Settings;
export type RawSettings = Partial<Record<SettingKey, string | undefined>>;

export const SETTING_KEYS = Object.keys(shape) as SettingKey[];

/** The spelling of inputs and flags: `maxCost` is `max-cost`. */
export function settingName(key: SettingKey): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** `describe` names where a value came from, such as "The input max-cost". A blank value counts as not given. */
export function parseSettings(raw: RawSettings, describe: (key: SettingKey) => string = settingName): Settings {
  const given = Object.fromEntries(Object.entries(raw).map(([key, value]) => [key, value?.trim() || undefined]));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const key = issue?.path[0] as SettingKey;
  // A mistaken `NAME=value` in pass-env may hold a secret.
  const shown = key === 'passEnv' ? given[key]?.replace(/=.*/s, '=…') : given[key]?.slice(0, 200);
  throw new UserError(`${describe(key)} is ${JSON.stringify(shown)}, but it must be ${issue?.message}.`);
}

export function refuseOversizedTask(task: string): void {
  if (Buffer.byteLength(task) <= MAX_TASK_BYTES) return;
  throw new UserError('The task is over the limit of 256 KiB: shorten it, or put the details in a file and name that.');
}
