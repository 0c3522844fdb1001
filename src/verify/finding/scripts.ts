// Follows a command into package scripts and make targets, to see what it really runs.

import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import type { Project } from './project.ts';
import { argumentsAt, programPositions, type Step, stepsOf } from './shell.ts';

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
export const SCRIPT_RUNNER = /^(npm|pnpm|yarn|turbo|lerna|nx|run-[sp]|npm-run-all2?)$/;
const EVERY_PACKAGE = /^(-r|--recursive|-F|--filter.*|-ws?|--workspaces?(=.*)?|workspaces?|turbo|lerna|nx)$/;
const FOLDER_OPTION = /^(-C|--prefix|--dir|--cwd|--directory)$/;

export interface Script {
  file: string;
  name: string;
  text: string;
}

type Files = Pick<Project, 'files' | 'read'>;

/** Every script and recipe that these steps reach, directly or through one another. */
export async function scriptsBehind(steps: readonly Step[], project: Files): Promise<Script[]> {
  const found = new Map<string, Script>();
  const queue = [...steps];
  for (const step of queue) {
    for (const script of await scriptsCalledBy(step, project)) {
      const key = `${script.file} ${script.name}`;
      if (!found.has(key)) queue.push(...stepsIn(script));
      found.set(key, script);
    }
  }
  return [...found.values()];
}

export function stepsIn({ text, file }: Script): Step[] {
  return stepsOf(text, posix.dirname(file));
}

async function scriptsCalledBy(step: Step, project: Files): Promise<Script[]> {
  for (const position of programPositions(step)) {
    const args = argumentsAt(step, position);
    const [program = ''] = args;
    const folder = posix.join(step.folder, args.find((_, at) => FOLDER_OPTION.test(args[at - 1] ?? '')) ?? '.');
    if (SCRIPT_RUNNER.test(program)) return packageScripts(args, folder, project);
    if (/^(make|\$[({]MAKE[)}])$/.test(program)) return recipes(args, folder, project);
  }
  return [];
}

async function packageScripts(args: readonly string[], folder: string, project: Files): Promise<Script[]> {
  const own = posix.join(folder, 'package.json');
  const others = args.some((word) => EVERY_PACKAGE.test(word))
    ? project.files.filter((path) => path.endsWith('/package.json'))
    : [];
  const names = args.slice(1).map((word) => (word === 't' ? 'test' : word));
  const isCalled = (name: string): boolean =>
    names.some((word) =>
      word.endsWith('*')
        ? name.startsWith(word.replace(/\*+$/, ''))
        : ['', 'pre', 'post'].some((hook) => name === hook + word),
    );
  const scriptsIn = async (file: string): Promise<Script[]> =>
    Object.entries(jsonObject(await project.read(file)).scripts ?? {})
      .filter(([name]) => isCalled(name))
      .map(([name, text]) => ({ file, name, text: String(text) }));
  return (await Promise.all([own, ...others].map(scriptsIn))).flat();
}

async function recipes(args: readonly string[], folder: string, project: Files): Promise<Script[]> {
  const texts = await Promise.all(MAKEFILES.map((name) => project.read(posix.join(folder, name))));
  const at = texts.findIndex(Boolean);
  const makefile = (texts[at] ?? '').replace(/\r/g, '').replace(/\\\n/g, ' ');
  const variables = new Map(
    [...makefile.matchAll(/^(\w+)\s*[:?]*=[ \t]*(.*)/gm)].map(([, name, value]) => [name, value]),
  );
  const rules = makefile.matchAll(
    /^([^\s:=#][^:=\n]*)::?(?![:=])([^\n#]*).*((?:\n(?:\t.*|#.*|ifn?(?:eq|def).*|else.*|endif|(?=\n)))*)/gm,
  );
  const file = posix.join(folder, MAKEFILES[at] ?? '');
  return [...rules].flatMap(([, targets = '', needs = '', recipe = '']) => {
    const name = targets.split(/\s+/).find((target) => args.includes(target, 1));
    const prerequisites = needs.trim() && `make ${needs.trim().replace(/^;/, '\n')}`;
    const text = (prerequisites + recipe.replace(/^\t[@+]*|^#.*/gm, ''))
      .replace(/\$[({](\w+)[)}]/g, (reference, variable) => variables.get(variable) ?? reference)
      .replace(/\n+/g, '\n');
    return name ? { file, name, text: text.trim() } : [];
  });
}
