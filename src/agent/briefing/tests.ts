// The way from a test to the code that it tests, and back.
import { posix } from 'node:path';
import { kindOfPath } from './kinds.ts';
import { type FileFinder, moduleNameOf } from './mentions.ts';
import type { Outline, Range } from './outline.ts';
import type { Candidate } from './ranking.ts';

const IMPORT =
  /^[ \t]{0,8}(?:import|from|use|using|require\w*|#include|export \*)[ (].{1,300}|(?:\bfrom |\brequire\()['"].{1,300}/gm;
const IMPORT_WORD = /^(?:import|from|use|using|require\w*|include|export|as|static|type)$/;
const MAX_IMPORTS = 100;
const MAX_IMPORT_LINES = 15;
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
    tests.filter((path) => posix.extname(path) === posix.extname(source)),
  );
}

/** Enough of a test file to add a test to it: one test, and the imports. */
export function glimpseOf({ outline, named, passages }: Candidate): Range[] {
  const imports = importLines(outline);
  const rest = [...named, ...passages, ...outline.blocks().reverse()];
  const test = rest.find(
    (range) => range[0] > (imports[0]?.[1] ?? 0) && /assert|expect|should|\bt\./i.test(outline.text(range)),
  );
  return test ? [test, ...imports] : imports;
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

/** The one whose path has most steps in common. */
function nearest(path: string, others: string[]): string[] {
  const steps = new Set(path.split('/'));
  const closeness = (other: string): number =>
    other.split('/').reduce((sum, step) => sum + (steps.has(step) ? 1 : -0.1), 0);
  return others.sort((a, b) => closeness(b) - closeness(a)).slice(0, 1);
}

function isSource(path: string): boolean {
  return kindOfPath(path) === 'source';
}
