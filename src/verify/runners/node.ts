// Jest, Vitest and node:test, called directly or through npm, pnpm or yarn. All three report in Jest's format.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import type { Project } from '../finding/project.ts';
import { SCRIPT_RUNNER } from '../finding/scripts.ts';
import { isTestFile } from '../finding/test-files.ts';
import { anyOf, type Call, type Preparation, type Runner, type TestCase } from './runner.ts';

const HOOK = readFileSync(new URL('./node-hook.cjs', import.meta.url));
const REPORTER = readFileSync(new URL('./node-reporter.cjs', import.meta.url));
const NODE_TEST = /\s--test(\s|$)/;
const EMPTY_FILE = /must contain at least one test|No test (suite )?found in/;
const STATES: Record<string, TestCase['state']> = { passed: 'passed', failed: 'failed' };
const LEVEL = ' > ';

interface Manifest {
  scripts: Record<string, string>;
  packageManager: string;
  workspaces: unknown;
  devDependencies: Record<string, string>;
}

interface FileResult {
  name: string;
  status: string;
  message?: string;
  assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] | null }[];
}

function managerOf({ has, upwards }: Project, manifest: Partial<Manifest>): string {
  const locks = (name: string): boolean => upwards.some((up) => has(up + name));
  const declared = String(manifest.packageManager).match(/^(npm|pnpm|yarn)@/)?.[1];
  return (
    declared ?? (locks('pnpm-lock.yaml') || locks('pnpm-workspace.yaml') ? 'pnpm' : locks('yarn.lock') ? 'yarn' : 'npm')
  );
}

function hasTestScript({ scripts }: Partial<Manifest>): boolean {
  return typeof scripts?.test === 'string' && !/^(echo\b[^&;]*(&& exit \d)?|exit \d|true|)$/.test(scripts.test);
}

async function workspaceCommand(project: Project, manager: string): Promise<string | undefined> {
  const members = project.files.filter((path) => path.endsWith('/package.json') && !isTestFile(path));
  const manifests = await Promise.all(members.map(async (path) => jsonObject<Manifest>(await project.read(path))));
  if (!manifests.some(hasTestScript)) return undefined;
  if (manager === 'pnpm') return 'pnpm -r test';
  // Yarn 1 fails on a package that has no such script, so npm runs them.
  return project.has('.yarnrc.yml') ? 'yarn workspaces foreach -A run test' : 'npm test --workspaces --if-present';
}

/** Node wants a destination for every reporter as soon as there are two. */
function reporterOptions(scripts: readonly string[], reporter: string): string[] {
  const tally = (script: string, option: RegExp): number => script.match(option)?.length ?? 0;
  const calls = scripts.filter((script) => NODE_TEST.test(script));
  const unpaired = new Set(
    calls.map((call) => tally(call, /--test-reporter[= ]/g) - tally(call, /--test-reporter-dest/g)),
  );
  if (unpaired.size !== 1) return [];
  const toOutput = '--test-reporter-destination=stdout';
  return [`--test-reporter=${reporter}`, toOutput, ...(unpaired.has(0) ? ['--test-reporter=spec'] : []), toOutput];
}

async function prepare({ folder, scripts, only, directory }: Call): Promise<Preparation> {
  const inFolder = (name: string): string => JSON.stringify(`${folder.path}/${name}`);
  const options = [
    `--require=${inFolder('node-hook.cjs')}`,
    ...reporterOptions(scripts, inFolder('node-reporter.cjs')),
  ];
  const files = [...new Set(only?.map(({ file = '' }) => posix.join(directory, file)))];
  // A subtest runs only if the tests around it match too.
  const titles = only?.flatMap(({ name, title }) =>
    scripts.some((text) => NODE_TEST.test(text)) ? name.split(LEVEL).slice(1) : title,
  );
  const namePattern = only?.some(({ name }) => !name.includes(LEVEL)) ? undefined : anyOf([...new Set(titles)]);
  const selection = only ? { files, filePatterns: files.map((file) => anyOf([file])), namePattern } : null;
  await Promise.all([
    folder.write('node-hook.cjs', HOOK),
    folder.write('node-reporter.cjs', REPORTER),
    folder.write('options', options.join(' ')),
    folder.write('only', JSON.stringify(selection)),
  ]);
  return { env: { NODE_OPTIONS: `${options.join(' ')} ` } };
}

function casesIn({ name: path, status, message = '', assertionResults }: FileResult, directory: string): TestCase[] {
  const file = posix.relative(directory, path);
  const cases = assertionResults.map(
    (test): TestCase => ({
      name: [file, ...test.ancestorTitles, test.title].filter(Boolean).join(LEVEL),
      title: test.title || posix.basename(file),
      state: STATES[test.status] ?? 'skipped',
      file,
      detail: test.failureMessages?.join('\n'),
    }),
  );
  if (status !== 'failed' || cases.some(({ state }) => state === 'failed')) return cases;
  const state = cases.length > 0 ? 'failed' : 'did-not-load';
  return [...cases, { name: file, title: posix.basename(file), state, isGroup: true, file, detail: message }];
}

export const node: Runner = {
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  absorbsFailures: true,
  prepare,
  prepareIndirect: prepare,

  async detect(project) {
    const manifest = jsonObject<Manifest>(await project.read('package.json'));
    const manager = managerOf(project, manifest);
    if (hasTestScript(manifest)) return `${manager} test`;
    const inPackages =
      (manifest.workspaces || project.has('pnpm-workspace.yaml')) && (await workspaceCommand(project, manager));
    if (inPackages) return inPackages;
    if (manifest.devDependencies?.vitest) return 'npx vitest run';
    if (manifest.devDependencies?.jest) return 'npx jest';
    const tests = project.files.filter((path) => isTestFile(path) && /\.[cm]?js$/.test(path)).slice(0, 5);
    return (await Promise.all(tests.map(project.read))).some((text) => text.includes('node:test'))
      ? 'node --test'
      : undefined;
  },

  matches([program = '', ...args]) {
    if (/^(jest|vitest)(\.m?js)?$/.test(program) || (program === 'react-scripts' && args[0] === 'test')) return true;
    const startsOthers = /^(node|tsx)$/.test(program) || SCRIPT_RUNNER.test(program);
    return startsOthers && args.some((word) => /(^|\/)(jest|vitest)(\.m?js)?$|^--test$/.test(word));
  },

  async read({ folder, directory, exitCode }) {
    const processes = [...new Set((await folder.list()).flatMap((name) => name.match(/^\d+(?=\.)/) ?? []))];
    if (processes.length === 0) return undefined;
    const texts = await Promise.all(processes.map((id) => folder.read(`${id}.json`)));
    const reports = texts.map((text) => jsonObject<{ testResults: FileResult[] }>(text).testResults);
    const cases = reports.flatMap((files) => files?.flatMap((file) => casesIn(file, directory)) ?? []);
    if (reports.includes(undefined)) return { cases, trouble: exitCode === 0 ? 'ended-early' : 'did-not-load' };
    return { cases: cases.every(({ isGroup, detail = '' }) => isGroup && EMPTY_FILE.test(detail)) ? [] : cases };
  },
};
