// Jest, Vitest, Mocha and node:test, called directly or through npm, pnpm or yarn. All report in Jest's format.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import { nodeTestCommand } from '../finding/node-command.ts';
import { SCRIPT_RUNNER } from '../finding/scripts.ts';
import { anyOf, type Call, type Preparation, type Runner, type TestCase } from './runner.ts';

const HOOK = readFileSync(new URL('./node-hook.cjs', import.meta.url));
const REPORTER = readFileSync(new URL('./node-reporter.cjs', import.meta.url));
const NODE_TEST = /\s--test(\s|$)/;
const EMPTY_FILE = /must contain at least one test|No test (suite )?found in/;
const STATES: Record<string, TestCase['state']> = { passed: 'passed', failed: 'failed' };
const LEVEL = ' > ';

interface FileResult {
  name: string;
  status: string;
  message?: string;
  assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] | null }[];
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

async function prepare({ folder, scripts, only, directory, stallSeconds }: Call): Promise<Preparation> {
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
  const selection = only ? { files, filePatterns: files.map((file) => anyOf([file])), namePattern } : undefined;
  await Promise.all([
    folder.write('node-hook.cjs', HOOK),
    folder.write('node-reporter.cjs', REPORTER),
    folder.write('options', options.join(' ')),
    folder.write('order', JSON.stringify({ only: selection, stallSeconds })),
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
  detect: nodeTestCommand,

  matches([program = '', ...args]) {
    if (/^(jest|vitest|_?mocha)(\.m?js)?$/.test(program) || (program === 'react-scripts' && args[0] === 'test'))
      return true;
    const startsOthers = /^(node|tsx)$/.test(program) || SCRIPT_RUNNER.test(program);
    return startsOthers && args.some((word) => /(^|\/)(jest|vitest|_?mocha)(\.m?js)?$|^--test$/.test(word));
  },

  async read({ folder, directory, exitCode }) {
    const files = await folder.list();
    const processes = [...new Set(files.flatMap((name) => name.match(/^\d+(?=\.(started|json))/)?.[0] ?? []))];
    if (processes.length === 0) return undefined;
    const texts = await Promise.all(processes.map((id) => folder.read(`${id}.json`)));
    const reports = texts.map((text) => jsonObject<{ testResults: FileResult[] }>(text).testResults);
    const cases = reports.flatMap((results) => results?.flatMap((file) => casesIn(file, directory)) ?? []);
    if (reports.includes(undefined)) {
      const notes = await Promise.all(
        files.filter((name) => name.endsWith('.running')).map((name) => folder.read(name)),
      );
      const running = notes.flatMap((note) => note?.replace(`${directory}/`, '') || []);
      const trouble = exitCode === 0 || running.length > 0 ? 'ended-early' : 'did-not-load';
      return { cases, running, trouble: files.includes('stalled') ? 'stalled' : trouble };
    }
    return { cases: cases.every(({ isGroup, detail = '' }) => isGroup && EMPTY_FILE.test(detail)) ? [] : cases };
  },
};
