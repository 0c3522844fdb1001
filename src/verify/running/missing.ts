// Tells a program or library that is not installed from trouble in the code.

import { listed } from '../../text.ts';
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
