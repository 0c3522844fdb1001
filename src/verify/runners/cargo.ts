// Stable Rust has no machine-readable report, so this reads libtest's lines and checks them against its own totals.
import { stripVTControlCharacters } from 'node:util';
import { OUTPUT_FILE, type Reading, type Runner, type TestCase, titlesOf } from './runner.ts';

const TARGET = /^(?= +(?:Running .*\(.*\)|Doc-tests \S+)$)/m;
const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ignored)?/gm;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm;
const CAPTURED = /^---- (.+) stdout ----\n([\s\S]*?)^(?=---- .+ stdout ----$|failures:$|successes:$)/gm;
const DOC_TEST = /^(\S+\.\w+) - (.*?) ?\(line \d+\)$/;

const actionIndex = (args: readonly string[]): number => args.findIndex((word) => !/^[-+]/.test(word));

function casesOf(target: string): TestCase[] {
  const binary = target.match(/^ +Running .*\/([^/]+)-[0-9a-f]+(\.exe)?\)/)?.[1];
  // A test's own output may break up its line, but never the closing list of failures.
  const failed = new Set(
    [...target.matchAll(/^failures:\n((?: {4}.+\n)+)\ntest result/gm)].flatMap(([, names = '']) =>
      names.trim().split(/\n +/),
    ),
  );
  const details = new Map([...target.matchAll(CAPTURED)].map(([, name, text]) => [name, text]));
  const uncaptured = target.replace(CAPTURED, '');
  const lineOf = (name: string): number => Number(name.match(/\(line (\d+)\)$/)?.[1] ?? 0);
  // Examples of one item share a name, and are numbered in the order of their lines.
  const results = [...uncaptured.matchAll(RESULT)].sort(([, a = ''], [, b = '']) => lineOf(a) - lineOf(b));
  return results.map(([, printed = '', ignored]): TestCase => {
    const [, file, item] = printed.match(DOC_TEST) ?? [];
    const name = file ? [file, item].filter(Boolean).join(' - ') : [binary, printed].filter(Boolean).join('::');
    const title = (file ? item || file : printed).replace(/.*::/, '');
    const state = failed.has(printed) ? 'failed' : ignored ? 'skipped' : 'passed';
    const output = details.get(printed);
    // An example panics at a line of the program that is made from it, so its own line is given.
    const detail = file && output ? `In the example at ${file}:${lineOf(printed)}\n${output}` : output;
    return { name, title, state, file, detail };
  });
}

function readOutput(log: string, exitCode: number): Reading | undefined {
  const targets = log.split(TARGET).filter((target) => /^running \d+ tests?$/m.test(target));
  if (targets.length === 0) return { cases: [], trouble: exitCode === 0 ? undefined : 'did-not-load' };
  const isWhole = (target: string): boolean => target.match(TOTALS) !== null;
  const cases = targets.filter(isWhole).flatMap(casesOf);
  if (!targets.every(isWhole)) return { cases, trouble: 'ended-early' };
  const total = [...log.matchAll(TOTALS)].flatMap((match) => match.slice(1)).reduce((sum, n) => sum + Number(n), 0);
  return total === cases.length ? { cases } : undefined;
}

export const cargo: Runner = {
  sources: /\.rs$/,
  compiles: true,

  async detect({ has, read }) {
    if (!has('Cargo.toml')) return undefined;
    return /^\[workspace\]/m.test(await read('Cargo.toml')) ? 'cargo test --workspace' : 'cargo test';
  },

  matches: ([program, ...args]) => program === 'cargo' && /^t(est)?$/.test(args[actionIndex(args)] ?? ''),

  prepare({ args, only }) {
    const titles = titlesOf(only ?? []).map((title) => title.replace(/[<\s].*/, ''));
    return {
      insert: [actionIndex(args) + 1, args.includes('--no-fail-fast') ? [] : ['--no-fail-fast']],
      append: titles.length > 0 && !args.includes('--') ? ['--', ...titles] : [],
      without: /^(-q|--quiet)$/,
      keepsOutput: true,
    };
  },

  read: async ({ folder, exitCode }) =>
    readOutput(stripVTControlCharacters((await folder.read(OUTPUT_FILE)) ?? ''), exitCode),
};
