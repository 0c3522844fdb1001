import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import { shellWord } from '../../text.ts';
import type { Project } from '../finding/project.ts';
import { PYTHON, pythonCommand, runsItself, testModules, wantsPytest } from './python.ts';
import type { Reading, Runner } from './runner.ts';

const SHIM = readFileSync(new URL('./unittest_report.py', import.meta.url));
const TEST_SCRIPT = /(^|\/)((run_?)?tests?|tests?_[^/]*|[^/]*_tests?)\.py$/;

/** Where the script or `-m` stands among the arguments, past the interpreter's options and `coverage run`. */
function targetIndex(args: readonly string[]): number {
  return args.findIndex((word, at) => word.endsWith('.py') || (word === '-m' && args[at + 1] !== 'coverage'));
}

function runsTests([first = '', second, third]: readonly string[]): boolean {
  if (first === '-m') return second === 'unittest' || (second === 'django' && third === 'test');
  return posix.basename(first) === 'manage.py' ? second === 'test' : TEST_SCRIPT.test(first);
}

/** Arguments for `-m unittest` that find every one of the modules, if there are such. */
function discovery({ files }: Project, modules: readonly string[]): string | undefined {
  const packages = new Set(files.filter((path) => path.endsWith('/__init__.py')).map(posix.dirname));
  const isReached = (folder: string, start: string): boolean =>
    folder === start || (packages.has(folder) && isReached(posix.dirname(folder), start));
  const starts = ['.', ...new Set(modules.flatMap((path) => path.match(/^[^/]+(?=\/)/) ?? []))];
  const start = starts.find((folder) => modules.every((path) => isReached(posix.dirname(path), folder)));
  if (start === undefined) return undefined;
  const pattern = modules.every((path) => posix.basename(path).startsWith('test')) ? '' : " -p '*test*.py'";
  return start === '.' && !pattern ? '' : ` discover -s ${shellWord(start)}${pattern}`;
}

/** unittest, Django's runner on top of it, and plain scripts of asserts. */
export const unittest: Runner = {
  sources: /\.py$/,

  async detect(project) {
    const modules = testModules(project);
    const isDjango = project.has('manage.py') && /django/i.test(await project.read('manage.py'));
    if ((modules.length === 0 && !isDjango) || (await wantsPytest(project))) return undefined;
    const python = pythonCommand(project);
    if (isDjango) return `${python} manage.py test`;
    const [only = ''] = modules;
    if (modules.length === 1 && !only.includes('/') && runsItself(await project.read(only))) {
      return `${python} ${shellWord(only)}`;
    }
    const args = discovery(project, modules);
    return args === undefined ? undefined : `${python} -m unittest${args}`;
  },

  matches([program = '', ...args]) {
    if (program.endsWith('.py')) return runsTests([program, ...args]);
    return (PYTHON.test(program) || program === 'coverage') && runsTests(args.slice(targetIndex(args)));
  },

  async prepare({ args, folder, only, stallSeconds }) {
    const order = JSON.stringify({ only: only?.map(({ name }) => name), stallSeconds });
    await Promise.all([folder.write('unittest_report.py', SHIM), folder.write('order.json', order)]);
    const shim = `${folder.path}/unittest_report.py`;
    const at = targetIndex(args);
    return runsTests(args.slice(at)) && at >= 0 ? { insert: [at, [shim]] } : { program: ['python3', shim, '$0'] };
  },

  async read({ folder, exitCode }) {
    const report = await folder.read('report.json');
    if (report === undefined) return { cases: [], trouble: exitCode === 0 ? 'ended-early' : 'did-not-load' };
    const { cases, trouble, isPlainScript } = jsonObject<Reading & { isPlainScript: true }>(report);
    if (isPlainScript) return undefined;
    return cases ? { cases, trouble: trouble ?? undefined } : { cases: [], trouble: 'ended-early' };
  },
};
