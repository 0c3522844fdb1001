// The way from a test to the code that it tests, and back.
import { posix } from 'node:path';
import { isTestModule } from '../../verify/finding/test-files.ts';
import { kindOfPath, languageOf } from './kinds.ts';
import { type FileFinder, moduleNameOf, nearest } from './mentions.ts';
import { interleaved, type Outline, type Range } from './outline.ts';
import type { Candidate } from './ranking.ts';

const IMPORT =
  /^[ \t]{0,8}(?:import|from|use|using|require\w*|#include|export \*)[ (].{1,300}|(?:\bfrom |\brequire\()['"].{1,300}/gm;
const IMPORT_WORD = /^(?:import|from|use|using|require\w*|include|export|as|static|type)$/;
const MAX_IMPORTS = 100;
const MAX_IMPORT_LINES = 15;
const MAX_TESTS = 3;
const ASSERTION = /assert|expect|should|\bt\./i;
const INLINE_TEST = /^\s*#\[(?:\w+::)?test\b/m;
const TEST_AFFIX = /^tests?[_-]|(?:[_-](?:tests?|spec)|Tests?|Spec)$/;

/** The project's files that a file imports, in any language: each name in an import is tried as a module. */
export function importsOf(finder: FileFinder, path: string, text: string): string[] {
  const statements = (text.match(IMPORT) ?? []).slice(0, MAX_IMPORTS);
  const paths = statements.flatMap((statement) => {
    const relative = /['"](\.{1,2}\/[^'"]*)/.exec(statement)?.[1];
    const spelled = relative ? posix.join(posix.dirname(path), relative) : statement;
    const steps = (spelled.match(/[\p{L}\w-]+/gu) ?? []).filter((word) => !IMPORT_WORD.test(word));
    const lastNames = relative ? [] : steps.slice(-6).flatMap((step) => finder.module([step])[0]);
    return [...finder.module(steps)[0], ...lastNames];
  });
  return [...new Set(paths)].filter(isSource);
}

/** The source files that a test is named after. */
export function subjectsOf(finder: FileFinder, test: string): string[] {
  return nearest(test, finder.named(moduleNameOf(test).replace(TEST_AFFIX, '')).filter(isSource));
}

/** The test files that are named after a source file. */
export function testsOf(finder: FileFinder, source: string): string[] {
  const name = moduleNameOf(source).replace(/^_/, '');
  const stems = [
    `test_${name}`,
    `test-${name}`,
    ...['', '_test', '_tests', '-test', '_spec', 'Test', 'Tests', 'Spec'].map((end) => name + end),
  ];
  const tests = stems.flatMap((stem) => finder.named(stem)).filter((path) => kindOfPath(path) === 'test');
  return nearest(
    source,
    tests.filter((path) => languageOf(path) === languageOf(source) && !path.endsWith('/__init__.py')),
  );
}

export function isNamedAsTest(path: string): boolean {
  return isTestModule(path) || (TEST_AFFIX.test(moduleNameOf(path)) && kindOfPath(path) === 'test');
}

/** Enough of a test file to add a test to it: the imports, and the tests that use `symbols`, or else one test. */
export function glimpseOf({ outline, named, passages }: Candidate, symbols: readonly string[]): Range[] {
  const imports = importLines(outline);
  const body = [...named, ...passages, ...outline.blocks().reverse()].filter(([, end]) => end > (imports[0]?.[1] ?? 0));
  const asserting = body.filter((range) => ASSERTION.test(outline.text(range)));
  // A table of cases may lie apart from its assertion.
  const users = usersOf(outline, [...asserting, ...body], symbols);
  const tests = users.length > 0 ? [...named.slice(0, 1), ...users] : asserting.slice(0, 1);
  return [...tests.slice(0, 1), ...imports, ...tests.slice(1), ...outline.calledBy(tests)];
}

/** Rust keeps tests in the file that they test. */
export function inlineTestsOf({ outline, passages, symbols }: Candidate): Range[] {
  const isTest = (range: Range): boolean => INLINE_TEST.test(outline.text(range));
  if (!isTest(outline.whole)) return [];
  const users = usersOf(outline, [...passages, ...outline.blocks()].filter(isTest), symbols);
  const tests = users.length > 0 ? users : passages.filter(isTest).slice(0, 1);
  return [...tests, ...outline.calledBy(tests)];
}

export function uses(text: string, symbol: string): boolean {
  return new RegExp(`(?<![\\w$])${symbol.replaceAll('$', '\\$')}(?![\\w$])`).test(text);
}

/** The first few of `ranges` that use a symbol, with one for each symbol before a second for any. */
function usersOf(outline: Outline, ranges: readonly Range[], symbols: readonly string[]): Range[] {
  const distinct = [...new Map(ranges.map((range) => [range[0], range])).values()];
  const bySymbol = symbols.map((symbol) => distinct.filter((range) => uses(outline.text(range), symbol)));
  return [...new Set(interleaved(bySymbol))].slice(0, Math.max(MAX_TESTS, symbols.length));
}

function importLines({ lines }: Outline): Range[] {
  const found = lines.slice(0, 100).flatMap((line, index) => (line.match(IMPORT) ? [index + 1] : []));
  const [first] = found;
  if (!first) return [];
  const last = found.findLast((line) => line < first + MAX_IMPORT_LINES) ?? first;
  // An import may go on in brackets.
  const more = lines.slice(last, last + MAX_IMPORT_LINES).findIndex((line) => !/^(?:[ \t]+\S|[)}]|\r?$)/.test(line));
  return [[first, last + Math.max(0, more)]];
}

function isSource(path: string): boolean {
  return kindOfPath(path) === 'source';
}
