import { lstatSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { ignoreMissing } from '../../errors.ts';
import { contentAt } from '../files.ts';
import type { Git } from './git.ts';

const CACHES = [
  ...['__pycache__/', '*.py[co]', '.pytest_cache/', '.mypy_cache/', '.ruff_cache/', '.hypothesis/', '.tox/', '.nox/'],
  ...['.venv/', 'site-packages/', '*.egg-info/', '.coverage', '.coverage.*', 'htmlcov/'],
  ...['node_modules/', '.pnpm-store/', '.nyc_output/', '.turbo/', '.eslintcache', '*.tsbuildinfo'],
  ...['**/.yarn/install-state.gz', '.gradle/', '.terraform/', '.DS_Store'],
];

/** Folders that are build output only where such a file lies beside them, or inside them for "". */
const OUTPUT_BESIDE: Record<string, string> = {
  'Cargo.toml': 'target/',
  'pom.xml': 'target/',
  'build.gradle': 'build/',
  'build.gradle.kts': 'build/',
  'pyvenv.cfg': '',
};

const SECRET_FILES = ['.env*', '.npmrc', '.pypirc', '.netrc', '*.pem', '*.tfvars', '*.tfvars.json', 'gha-creds-*'];
const SECRET_TEMPLATES = ['.env*.example', '.env*.sample', '.env*.template'];

const namePattern = (globs: string[]): RegExp =>
  new RegExp(`^(${globs.join('|').replaceAll('.', '\\.').replaceAll('*', '.*')})$`, 'is');
const secretName = namePattern(SECRET_FILES);
const cacheName = namePattern(CACHES.filter((pattern) => !pattern.includes('/')));
const templateName = namePattern(SECRET_TEMPLATES);

/** Whether a file of this name is hidden, unless git tracks it. */
export function hasSecretName(path: string): boolean {
  const name = posix.basename(path);
  return secretName.test(name) && !templateName.test(name);
}

export function isCacheFile(path: string): boolean {
  return cacheName.test(posix.basename(path));
}

export interface IgnoreRules {
  /** Patterns for one ignore file at the root, which stand for all the others. */
  patterns: string[];
  /** Absolute paths of the untracked secret files. */
  secretFiles: string[];
  /** From the root, ignored ones included. */
  nestedRepositories: string[];
  /** Whether an attribute file names a filter, or is out of sight and may. */
  usesFilters: boolean;
}

/** Reads the ignore rules once, so that a later edit to one can neither hide a file from the change nor expose one. */
export async function readIgnoreRules(git: Git, root: string, outerFiles: readonly string[]): Promise<IgnoreRules> {
  const names = ['.gitignore', '.gitattributes', ...Object.keys(OUTPUT_BESIDE), ...SECRET_FILES];
  const [records, outer] = await Promise.all([
    git.records([
      ...['ls-files', '-z', '-t', '--full-name', '--cached', '--others'],
      ...CACHES.map((pattern) => `--exclude=${pattern}`),
      '--',
      ...names.map((name) => `:(top,glob,icase)**/${name}`),
      // Only a nested repository is listed with a slash at its end.
      ':(top)*/',
    ]),
    Promise.all(outerFiles.map((file) => readFile(file, 'utf8').catch(ignoreMissing))),
  ]);
  const paths = records.map((record) => record.slice(2));
  const depth = (path: string): number => path.split('/').length;
  const inner = paths
    .filter((path) => posix.basename(path) === '.gitignore')
    .filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile())
    .sort((a, b) => depth(a) - depth(b))
    .flatMap((path) => rebase(readFileSync(join(root, path), 'utf8'), folderOf(path)));
  const untracked = records.filter((record) => record.startsWith('?') && !record.endsWith('/'));
  return {
    patterns: [
      ...SECRET_FILES,
      ...SECRET_TEMPLATES.map((pattern) => `!${pattern}`),
      ...CACHES,
      ...paths.flatMap(buildOutput),
      ...outer.flatMap((text) => rebase(text ?? '', '')),
      ...inner,
    ],
    secretFiles: untracked
      .map((record) => record.slice(2))
      .filter(hasSecretName)
      .map((path) => join(root, path)),
    nestedRepositories: paths.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1)),
    usesFilters: paths
      .filter((path) => posix.basename(path) === '.gitattributes')
      .some((path) => contentAt(root, path)?.includes('filter=') ?? true),
  };
}

/** The pattern that matches this one path from the root. */
export function exactPattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}`;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

function buildOutput(path: string): string[] {
  const name = posix.basename(path);
  const output = Object.hasOwn(OUTPUT_BESIDE, name) && folderOf(path) + OUTPUT_BESIDE[name];
  return output ? [exactPattern(output)] : [];
}

/** Rewrites the patterns of the ignore file in `folder` so that they mean the same at the root. */
function rebase(text: string, folder: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  return lines
    .map((line) => line.replace(/(?<!\\) +$/, ''))
    .filter((line) => !/^(#|!?\/?$)/.test(line))
    .map((line) => {
      if (!folder) return line;
      const negation = line.startsWith('!') ? '!' : '';
      const pattern = line.slice(negation.length);
      const anchored = pattern.slice(0, -1).includes('/');
      return negation + exactPattern(folder) + (anchored ? pattern.replace(/^\//, '') : `**/${pattern}`);
    });
}
