import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { declarationsFor } from '../src/agent/tools/index.ts';
import { FLAGS } from '../src/cli/arguments.ts';
import { parseSettings, SETTING_KEYS, settingName } from '../src/settings.ts';
import { REPOSITORY } from './support/project.ts';

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');
const action = parse(read('action.yml'));
const section = (heading: string) => read('docs/reference.md').split(`# ${heading}\n`)[1].split('\n#')[0];
const firstColumn = (heading: string) => [...section(heading).matchAll(/^\| `(.*?)`/gm)].map(([, name]) => name);
const INPUT_KEYS = SETTING_KEYS.filter((key) => key !== 'maxChars');

describe('action.yml, the flags and the reference page', () => {
  it('name the same inputs and outputs', () => {
    expect(Object.keys(action.inputs).sort()).toEqual(INPUT_KEYS.map(settingName).sort());
    expect(firstColumn('Action inputs').sort()).toEqual(Object.keys(action.inputs).sort());
    expect(firstColumn('Action outputs').sort()).toEqual(Object.keys(action.outputs).sort());
  });

  it('give the same defaults', () => {
    const keys = INPUT_KEYS.filter((key) => key !== 'githubToken');
    const defaults = keys
      .map((key) => [key, action.inputs[settingName(key)].default?.toString()])
      .filter(([, value]) => value);
    expect(parseSettings(Object.fromEntries(defaults))).toEqual(parseSettings({}));
    for (const [key, value] of defaults)
      expect(section('Action inputs')).toContain(`| \`${settingName(key)}\` | \`${value}\` |`);
  });

  it('name the same flags, each spelled like its input', () => {
    const documented = new Set([...section('Flags').matchAll(/`--([\w-]+)`/g)].map(([, name]) => name));
    expect([...documented].sort()).toEqual(Object.keys(FLAGS).sort());
    for (const [name, { setting }] of Object.entries(FLAGS)) expect(setting ? settingName(setting) : name).toBe(name);
  });

  it('name the same tools and arguments', () => {
    const declared = [...declarationsFor('fix'), ...declarationsFor('review')].map(({ name, parameters }) => {
      const args = Object.keys(parameters.properties).map((arg) =>
        parameters.required?.includes(arg) ? arg : `${arg}?`,
      );
      return `${name}(${args.join(', ')})`;
    });
    expect(firstColumn("The model's tools").sort()).toEqual([...new Set(declared)].sort());
  });
});
