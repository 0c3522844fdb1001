// Tells trouble in the surroundings of the tests from trouble in the code.

import type { Settings } from '../../settings.ts';
import { listed } from '../../text.ts';
import { FAILED_CONNECTION } from '../../workspace/sandbox/hints.ts';
import type { Project } from '../finding/project.ts';
import { failingCases, type Run } from './run.ts';

const NOT_INSTALLED = [
  /: (command )?not found$|^(ba)?sh: (line )?\d+: \S+: No such file or directory|^make.*: No such file or directory$/m,
  /Couldn't import Django|Failed to spawn: `|Failed to (fetch|download)/,
  /(Cannot find (module|package)|Failed to resolve import) ['"](?![./#~]|@\/)/,
  /no required module provides package|missing go\.sum entry|module lookup disabled|^go: download|Get "https:.*dial tcp/m,
  /no matching package named|failed to (get|download|load source for) /,
  /Could not (resolve|transfer) (dependencies|artifact|all )|could not be resolved|in offline mode/,
];

export function lacksDependency(output: string, { has }: Project): boolean {
  const module = [...output.matchAll(/No module named '?(\w+)/g)].at(-1)?.[1];
  if (module && !has(module) && !has(`${module}.py`)) return true;
  return NOT_INSTALLED.some((pattern) => pattern.test(output));
}

const MISSING_PROGRAM =
  /([^\s:]+): (?:command )?not found$|^(?:(?:ba)?sh: (?:line )?\d+|make\S*): ([^\s:]+): No such file|Failed to spawn: `(.+?)`/gm;
const MISSING_MODULE =
  /No module named '?(\w+)|(?:Cannot find (?:module|package)|Failed to resolve import) ['"](?![./#~]|@\/)([^'"\n]+)|no required module provides package ([^\s;:]+)|no matching package named `(.+?)`|Couldn't import (Django)/g;

/** What a run could not start without, and the remedy, as the end of a sentence. */
export function lackIn(run: Run, setting: 'test-command' | 'check-command'): string | undefined {
  if (run.state !== 'missing-dependency') return undefined;
  const output = [run.log, ...failingCases(run).map(({ detail }) => detail ?? '')].join('\n');
  const [programs = [], modules = []] = [MISSING_PROGRAM, MISSING_MODULE].map((pattern) => [
    ...new Set([...output.matchAll(pattern)].map((match) => match.slice(1).join(''))),
  ]);
  const install = "install the project's dependencies first, or in setup-command";
  if (programs.length > 0)
    return `${listed(programs)} cannot be found; install ${programs.length === 1 ? 'it' : 'them'} first or in setup-command, or change ${setting}`;
  if (modules.length === 0) return `a dependency cannot be fetched or found; ${install}`;
  return `the ${modules.length === 1 ? 'module' : 'modules'} ${listed(modules)} cannot be found; ${install}`;
}

const NOT_THERE =
  /ENOENT|No such file|NoSuchFile|FileNotFound|No module named|cannot import name|Cannot find (module|package)|Failed to (resolve|load)|: not found/i;

/** Whether the output complains that one of these files, or a folder of theirs, is not there. */
export function lacksOneOf(paths: readonly string[], output: string): boolean {
  const parts = new Set(paths.flatMap((path) => path.replace(/\.\w+$/, '').split('/')));
  // What follows names the importer or the folder, which may well be there.
  const complaints = output
    .split('\n')
    .filter((line) => NOT_THERE.test(line))
    .map((line) => line.replace(/ (imported )?from .*/, ''));
  const lastPart = (word: string): string[] => word.slice(word.lastIndexOf('/') + 1).split('.');
  return complaints.some((line) =>
    (line.match(/[^\s'"`:,]+/g) ?? []).flatMap(lastPart).some((part) => part && parts.has(part)),
  );
}

const NO_VARIABLE = [
  /environ(?:\.__getitem__)?\b[\s\S]{0,400}?KeyError: '([A-Z][A-Z0-9_]+)'/g,
  /[Ee]nv(?:ironment)?[ _-]var(?:iable)?s?:? ["'`$]*([A-Z][A-Z0-9_]{2,})/g,
  /\b([A-Z][A-Z0-9_]{2,})["'`]?:? (?:env(?:ironment)? var(?:iable)?|unbound variable|parameter (?:null or )?not set)/g,
  /\b([A-Z][A-Z0-9]*_[A-Z0-9_]+)["'`]? (?:is not set|must be set|is required)/g,
];

/** What the sandbox withholds from a failing run, and the setting that gives it. */
export function obstacleIn(run: Run, { sandbox, passEnv }: Settings): string | undefined {
  if (run.state === 'passed' || run.state === 'no-tests') return undefined;
  const details = failingCases(run)
    .slice(0, 200)
    .map(({ detail }) => detail ?? '');
  const output = (details.length > 0 && !run.failsOtherwise ? details : [...details, run.log]).join('\n');
  const variables = NO_VARIABLE.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = '']) => name));
  const names = listed([...new Set(variables)].filter((name) => !passEnv.includes(name)));
  const sentences = [
    sandbox === 'on' &&
      FAILED_CONNECTION.test(output) &&
      'The tests fail on connections that the sandbox does not allow: set "sandbox: network" to let them through, and name any variables that they need in pass-env.',
    names &&
      `The tests miss ${names}, and commands see only the variables that are passed on: set "pass-env: ${names}".`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
