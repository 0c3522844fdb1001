import { posix } from 'node:path';
import { shellWord } from '../../text.ts';
import { findProgram } from '../../workspace/programs.ts';
import type { Project } from '../finding/project.ts';

const MAX_FILES_READ = 300;
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'Pipfile.lock': 'pipenv', 'pdm.lock': 'pdm' };

export const PYTHON = /^(python(3(\.([7-9]|\d\d))?)?|pypy3)$/;

/** The project's own interpreter as one shell word: its virtual environment's, or else the machine's. */
export function interpreterOf({ upwards, has }: Pick<Project, 'upwards' | 'has'>): string {
  const environments = upwards.flatMap((up) => ['.venv', 'venv', 'env'].map((name) => up + name));
  const own = environments.find((folder) => has(`${folder}/pyvenv.cfg`) && has(`${folder}/bin/python`));
  if (own) return shellWord(`${own}/bin/python`);
  return process.platform === 'win32' ? 'python' : 'python3';
}

/** Shell text that puts a virtual environment's programs first, as activating it does. */
export function activation(interpreter: string): string {
  return interpreter.includes('/') ? `PATH="$PWD/${posix.dirname(interpreter)}:$PATH"; ` : '';
}

/** How a test command starts Python. */
export function pythonCommand(project: Project): string {
  const interpreter = interpreterOf(project);
  if (interpreter.includes('/')) return `${sourcePath(project)}${interpreter}`;
  const manager = Object.entries(MANAGERS).find(([lockfile, program]) => project.has(lockfile) && findProgram(program));
  return manager ? `${manager[1]} run python` : `${sourcePath(project)}${interpreter}`;
}

/** After a plain `pip install .`, the tests of a src layout would import the installed copy and never see a change. */
function sourcePath({ files }: Project): string {
  const isLayout = files.some((path) => /^src\/([^/]+\/__init__|[^/]+)\.py$/.test(path));
  const isBuilt = files.some((path) => /\.(pyx|c|cc|cpp|rs)$/.test(path));
  return isLayout && !isBuilt && !files.includes('src/__init__.py') ? 'PYTHONPATH=src ' : '';
}

export function testModules({ files }: Project): string[] {
  return files.filter((path) => /^(tests?|tests?_.*|.*_test)\.py$/.test(posix.basename(path)));
}

/** Whether unittest would pass over some of the tests, or the project says that it uses pytest. */
export async function wantsPytest(project: Project): Promise<boolean> {
  if (project.files.some((path) => /(^|\/)conftest\.py$|^\.?pytest\.(ini|toml)$/.test(path))) return true;
  const read = (paths: readonly string[]): Promise<string[]> => Promise.all(paths.map(project.read));
  const settings = await read(['pyproject.toml', 'setup.cfg', 'tox.ini'].filter(project.has));
  if (settings.some((text) => /^\[(tool[.:])?pytest\b/m.test(text))) return true;
  return (await read(testModules(project).slice(0, MAX_FILES_READ))).some(
    (text) =>
      /^\s*(import|from) pytest\b/m.test(text) ||
      (/^((async )?def test|class Test\w*(\((object)?\))?:)/m.test(text) && !runsItself(text)),
  );
}

/** Whether a test module has code at its top level that runs the tests. */
export function runsItself(text: string): boolean {
  return /^(if __name__|assert\b|for\b|test\w*\(|(unittest\.)?main\()/m.test(text);
}
