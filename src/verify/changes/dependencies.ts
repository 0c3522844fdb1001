import { posix } from 'node:path';
import type { ChangedFile } from '../../result.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isTestFile } from '../finding/test-files.ts';
import { jsonKeys, matching, sections } from './configuration.ts';

const LOCKFILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|go\.sum|.*\.(lock|lockfile)|pylock.*\.toml)$/;

const whole = (text: string): string => text.replace(/(^|\s)(#|\/\/).*/g, '');
const both =
  (...parts: ((text: string) => string)[]) =>
  (text: string): string =>
    parts.map((part) => part(text)).join('');
const PYTHON_LISTS =
  /\b(dependencies|requires|install_requires|extras_require|tests_require)\s*=\s*[[{](?:"[^"]*"|'[^']*'|[^\]}])*/g;

/** For each kind of manifest, the part that says what is installed. */
const PARTS: [RegExp, (text: string) => string][] = [
  [/(^|\/)package\.json$/, jsonKeys(/^(\w*[dD]ependencies|overrides|resolutions|pnpm|catalogs?)$/)],
  [/(^|\/)pyproject\.toml$/, both(sections(/dependenc|uv\.sources/), matching(PYTHON_LISTS))],
  [/(^|\/)setup\.py$/, matching(PYTHON_LISTS)],
  [
    /(^|\/)setup\.cfg$/,
    both(sections(/extras_require/), matching(/^(install_requires|tests_require).*(\n[ \t].*)*/gm)),
  ],
  [/(^|\/)Cargo\.toml$/, sections(/dependencies|patch/)],
  [/(^|\/)go\.mod$/, (text) => whole(text).replace(/^(module|go|toolchain) .*/gm, '')],
  [/(^|\/)pom\.xml$/, matching(/<(dependency|parent)>[\s\S]*?<\/\1>|<[\w.-]+[.-]version>.*/g)],
  [/\.gradle(\.kts)?$/, matching(/^\s*(\w*([iI]mplementation|[aA]pi|Only|Processor)|classpath|id)[ (].*/gm)],
  [/(^|\/)(Pipfile|Gemfile|pnpm-workspace\.yaml|environment\.ya?ml|libs\.versions\.toml)$/, whole],
  [/(requirements|constraints)[^/]*\.(txt|in)$|(^|\/)requirements\/[^/]+\.(txt|in)$/, whole],
];

/** The paths among `files` in which the dependencies differ from the start's, not merely some other line. */
export async function dependencyFiles(workspace: Workspace, files: readonly ChangedFile[]): Promise<string[]> {
  const paths: string[] = [];
  for (const { path } of files.filter((file) => !isTestFile(file.path) || file.path.includes('requirements'))) {
    const part = PARTS.find(([pattern]) => pattern.test(path))?.[1];
    const bare = (text: Buffer | string | undefined): string | undefined => part?.(`${text ?? ''}`).replace(/\s+/g, '');
    const differs = async (): Promise<boolean> =>
      bare(await workspace.trees.read(workspace.start, path)) !== bare(await workspace.readText(path));
    if (LOCKFILE.test(posix.basename(path)) || (part && (await differs()))) paths.push(path);
  }
  return paths;
}
