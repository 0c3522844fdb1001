import { parseArgs } from 'node:util';
import { UserError } from '../errors.ts';
import type { SettingKey } from '../settings.ts';

interface Flag {
  /** What the value stands for in the help. A flag without one is a switch. */
  value?: string;
  help: string;
  short?: string;
  setting?: SettingKey;
}

export const FLAGS: Record<string, Flag> = {
  'working-directory': {
    setting: 'workingDirectory',
    value: 'DIR',
    help: 'the only folder that may change (this one)',
  },
  'test-command': {
    setting: 'testCommand',
    value: 'COMMAND',
    help: 'runs the tests (detected); "none" if there are none',
  },
  'check-command': { setting: 'checkCommand', value: 'COMMAND', help: 'lint, types or format; part of the gate' },
  'setup-command': { setting: 'setupCommand', value: 'COMMAND', help: 'installs dependencies, with network' },
  model: { setting: 'model', value: 'LIST', help: 'Gemini ids, ollama, ollama:NAME or offline, tried in order' },
  thinking: { setting: 'thinking', value: 'LEVEL', help: 'low, medium or high' },
  'max-iterations': { setting: 'maxIterations', value: 'N', help: 'model turns (50)' },
  'max-cost': { setting: 'maxCost', value: 'USD', help: 'estimated US dollars (2)' },
  'max-minutes': { setting: 'maxMinutes', value: 'N', help: 'the whole run (50)' },
  sandbox: { setting: 'sandbox', value: 'MODE', help: 'on, network or off (on)' },
  'pass-env': { setting: 'passEnv', value: 'LIST', help: 'variables that commands and tests may see' },
  'protected-paths': { setting: 'protectedPaths', value: 'LIST', help: 'globs that may not change' },
  action: { value: 'OWNER/REPO@REF', help: 'for init: where your copy of the action lives' },
  verbose: { help: 'show every call, its result and token counts' },
  json: { help: 'print one JSON object on standard output' },
  preview: { help: 'show the first request; call no model and run nothing' },
  help: { short: 'h', help: 'show this' },
  version: { help: 'show the version' },
};

const LIST_FLAGS = ['model', 'pass-env', 'protected-paths'];

export type Command =
  | { name: 'fix' | 'ask'; request: string }
  | { name: 'review'; base?: string }
  | { name: 'conversation' | 'init' | 'doctor' | 'help' | 'version' };

export interface Arguments {
  command: Command;
  /** By flag name. A switch that is on has the value "". */
  flags: ReadonlyMap<string, string>;
}

export function parseArguments(args: readonly string[]): Arguments {
  const options = Object.entries(FLAGS).map(([name, { value, short }]) => [
    name,
    { type: value ? 'string' : 'boolean', ...(short && { short }) },
  ]);
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: Object.fromEntries(options),
    strict: false,
    tokens: true,
  });
  const flags = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const value = flagValue(token.name, token.rawName, token.value);
    const earlier = LIST_FLAGS.includes(token.name) && flags.get(token.name);
    flags.set(token.name, earlier ? `${earlier},${value}` : value);
  }
  if (flags.has('help')) return { command: { name: 'help' }, flags };
  return { command: flags.has('version') ? { name: 'version' } : commandOf(positionals), flags };
}

function flagValue(name: string, typed: string, value: string | undefined): string {
  const flag = Object.hasOwn(FLAGS, name) ? FLAGS[name] : undefined;
  if (!flag)
    throw new UserError(
      `There is no flag ${typed}: see gempilot --help, or put -- before a task that starts with a dash.`,
    );
  if (!flag.value && value !== undefined) throw new UserError(`${typed} takes no value: leave it out to turn it off.`);
  if (flag.value && (value === undefined || value.startsWith('--')))
    throw new UserError(`${typed} needs a value: ${typed} ${flag.value}.`);
  return value ?? '';
}

function commandOf(words: readonly string[]): Command {
  const [first = '', ...rest] = words;
  const name = first.trim().toLowerCase();
  if (words.length === 0) return { name: 'conversation' };
  if (name === 'ask') return { name, request: requestOf(rest, 'gempilot ask "question"') };
  if (name === 'review' && rest.length <= 1) return { name, base: rest[0] };
  if (name === 'review')
    throw new UserError(
      'review takes at most one branch or commit. To give a task that starts with that word, quote it whole.',
    );
  if (rest.length === 0 && (name === 'init' || name === 'doctor' || name === 'help')) return { name };
  return { name: 'fix', request: requestOf(words, 'gempilot "task"') };
}

function requestOf(words: readonly string[], usage: string): string {
  const request = words.join(' ').trim();
  if (!request) throw new UserError(`There is nothing to do: run ${usage}.`);
  return request;
}
