// What decides how tests and checks run, as opposed to what they test.

import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import { MAKEFILES, type Script, scriptsBehind } from '../finding/scripts.ts';
import { stepsOf } from '../finding/shell.ts';
import { isTestFile } from '../finding/test-files.ts';
import { outlineOf } from '../source/outline.ts';
import { keyOf } from '../source/statements.ts';

const WHOLE_FILES = [
  /^(\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|(site|user)customize\.py|manage\.py)$/,
  /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json|\.pre-commit-config\.yaml)$/,
  /^(jest|vitest|karma|playwright|ava|eslint|prettier)\.(config|conf|workspace|setup)\./,
  /^(setupTests\.|\.(mocharc|nycrc|c8rc|eslintrc|eslintignore|prettierrc|prettierignore|oxlintrc))/,
  /^(tsconfig.*\.json|biome\.jsonc?|\.golangci\.\w+|\.?(clippy|rustfmt)\.toml|nextest\.toml)$/,
  /^(junit-platform\.properties|testng\.xml|checkstyle.*\.xml|maven\.config)$/,
];

export const matching = (pattern: RegExp) => (text: string) => text.match(pattern)?.join('\n') ?? '';

/** The sections of a TOML or INI file whose headers match. */
export const sections = (header: RegExp) => (text: string) =>
  text
    .split(/^(?=\[)/m)
    .filter((section) => header.test(section.split('\n', 1)[0] ?? ''))
    .join('')
    .replace(/^\s*(#.*)?\n/gm, '');

export const jsonKeys = (keys: RegExp) => (text: string) =>
  JSON.stringify(
    Object.entries(jsonObject(text))
      .filter(([key]) => keys.test(key))
      .sort(),
  ).replace('[]', '');

const TEST_PLUGINS = /<plugin>(?:(?!<\/plugin>)[\s\S])*?(?:surefire|failsafe|checkstyle|jacoco)[\s\S]*?<\/plugin>/;

/** Hooks, fixtures that apply unasked, and code that runs on import. Other fixtures are part of the tests. */
function pytestSettings(text: string): string {
  const blocks = outlineOf('conftest.py', text).filter(
    ({ title, statements }) =>
      !title || title.startsWith('pytest_') || statements.some(({ tokens }) => tokens.includes('autouse')),
  );
  return blocks.flatMap(({ statements }) => statements.map(keyOf)).join();
}

/** For files that hold other things too, the part that is about tests and checks. */
const PARTS: [RegExp, (text: string) => string][] = [
  [/^conftest\.py$/, pytestSettings],
  [/^package\.json$/, jsonKeys(/^(jest|vitest|mocha|ava|c8|nyc|eslintConfig|prettier|xo|workspaces)$/)],
  [/^(pyproject\.toml|setup\.cfg)$/, sections(/pytest|coverage|mypy|ruff|pyright|flake8|pylint|black|isort|tox/)],
  [
    /^Cargo\.toml$/,
    (text) => sections(/\[test\]|lints|\.test\]/)(text) + matching(/^(doctest|test|autotests|harness)\b.*/gm)(text),
  ],
  [
    /^pom\.xml$/,
    matching(new RegExp(`${TEST_PLUGINS.source}|<(skipTests|maven\\.test\\.[\\w.]+|testSourceDirectory)>.*`, 'g')),
  ],
  [/^build\.gradle(\.kts)?$/, matching(/^([ \t]*)(test|tasks\b.*[tT]est.*) *\{(.*\}$|[\s\S]*?^\1\})|^\s*test\..*/gm)],
  [/^vite\.config\./, matching(/\btest: *\{[\s\S]*/g)],
];

export interface Versions {
  path: string;
  before: string;
  after: string;
}

/** Whether a file can hold configuration at all, going by its name. */
export function mayConfigure(path: string, commands: readonly string[]): boolean {
  const name = posix.basename(path);
  return isConfiguration(path, commands) || MAKEFILES.includes(name) || PARTS.some(([pattern]) => pattern.test(name));
}

function isConfiguration(path: string, commands: readonly string[]): boolean {
  if (WHOLE_FILES.some((pattern) => pattern.test(posix.basename(path)))) return true;
  // A script that a command runs, as in `sh ci/check.sh`.
  const isScript = /(^|\/)[^.]+$|\.(ba)?sh$|(^|\/)run_?tests?\.\w+$/.test(path) && !isTestFile(path);
  const runsIt = commands
    .flatMap((command) => stepsOf(command))
    .some(({ words, folder }) => words.slice(0, 2).some(({ text }) => posix.join(folder, text) === path));
  return isScript && runsIt;
}

/** What changed about how the commands run, in words, such as `the "test" script in package.json`. */
export async function configurationChange(
  { path, before, after }: Versions,
  commands: readonly string[],
): Promise<string | undefined> {
  if (isConfiguration(path, commands)) return path;
  const name = posix.basename(path);
  const [old, current] = await Promise.all([scriptsOf(path, before, commands), scriptsOf(path, after, commands)]);
  const textOf = (scripts: Script[], script: Script): string =>
    scripts
      .filter((each) => each.name === script.name)
      .map(({ text }) => text)
      .join();
  const changed = [...old, ...current].find((script) => textOf(old, script) !== textOf(current, script));
  // A new package's own scripts weaken nothing.
  if (changed && before) return `the "${changed.name}" ${name === 'package.json' ? 'script' : 'target'} in ${path}`;
  const part = PARTS.find(([pattern]) => pattern.test(name))?.[1];
  const bare = (text: string): string | undefined => part?.(text).replace(/\s+/g, '');
  return bare(before) === bare(after) ? undefined : `the test and check settings in ${path}`;
}

/** The scripts in one version of a file that the commands reach, wherever in the project it lies. */
function scriptsOf(path: string, text: string, commands: readonly string[]): Promise<Script[]> {
  const steps = commands.flatMap((command) => stepsOf(command));
  const read = async (file: string): Promise<string> => (posix.basename(file) === posix.basename(path) ? text : '');
  return scriptsBehind(steps, { files: [], read });
}
