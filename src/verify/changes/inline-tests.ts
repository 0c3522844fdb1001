// Tests that live inside source files: Rust's test modules, Vitest's in-source blocks, and examples in documentation.
import { loadDiff } from '../../load-diff.ts';
import { linesOf } from '../../workspace/file-text.ts';

interface Line {
  text: string;
  /** A `test` line stands by itself. An `example` makes sense only with the code around it. */
  kind: 'code' | 'test' | 'example';
}

const RUST_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\])'/gu;
const RUST_TEST_START = /^[ \t]*#\[(cfg\((all\()?test\b|(\w+::)*test\b)/gm;
const RUST_EXAMPLE = /^[ \t]*\/\/[/!][ \t]*```.*\n(?:[ \t]*\/\/[/!](?![ \t]*```).*\n)*[ \t]*\/\/[/!][ \t]*```/gm;
const PYTHON_EXAMPLE = /^[ \t]*>>>.*(?:\r?\n(?![ \t]*(?:"""|'''|\r?$)).*)*/gm;
const VITEST_BLOCK = /^if \(import\.meta\.vitest\) \{[\s\S]*?^\}/gm;

type Span = [start: number, end: number];

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ 0: match, index }) => [index, index + match.length]);

/** From each test attribute to the end of the item that it is on. */
function rustTestSpans(text: string): Span[] {
  const bare = text.replace(RUST_TEXT, (literal) => literal.replace(/[^\n]/g, ' '));
  return spansOf(bare, RUST_TEST_START).map(([start]) => {
    let depth = 0;
    for (let at = start; at < bare.length; at += 1) {
      const character = bare.charAt(at);
      depth += Number('{(['.includes(character)) - Number('})]'.includes(character));
      if (depth < 0) return [start, bare.lastIndexOf('\n', at)];
      if (depth === 0 && (character === '}' || character === ';')) return [start, at + 1];
    }
    return [start, bare.length];
  });
}

function classified(path: string, text: string): Line[] {
  const isRust = path.endsWith('.rs');
  const tests = isRust ? rustTestSpans(text) : spansOf(text, VITEST_BLOCK);
  const examples = spansOf(text, isRust ? RUST_EXAMPLE : PYTHON_EXAMPLE);
  let index = 0;
  const covers = ([start, end]: Span): boolean => start <= index && index < end;
  return linesOf(text).map((line) => {
    const kind = tests.some(covers) ? 'test' : examples.some(covers) ? 'example' : 'code';
    index += line.length;
    return { text: line.endsWith('\n') ? line : `${line}\n`, kind };
  });
}

/** The lines of a source file that are tests. */
export function inlineTests(path: string, text: string): string {
  const lines = classified(path, text).filter(({ kind }) => kind !== 'code');
  return lines.map((line) => line.text).join('');
}

/** A source file's tests as plain code, each on the lines where it stands. */
export function inlineTestsInPlace(path: string, text: string): string {
  const asCode = ({ kind, text: line }: Line): string => {
    if (kind !== 'example') return kind === 'test' ? line : '\n';
    // What a Python example prints is its assertion.
    return path.endsWith('.rs')
      ? line.replace(/\/\/[/!]/, '')
      : line.replace(/^(\s*)(?:(>>>|\.\.\.)|(?=\S))/, (_, indent, prompt) =>
          prompt ? indent : `${indent}assert printed == `,
        );
  };
  return classified(path, text).map(asCode).join('');
}

/** The code of one version of a file with the tests of another. */
export async function graft(path: string, codeFrom: string, testsFrom: string): Promise<string> {
  const { diffArrays } = await loadDiff();
  const comparator = (a: Line, b: Line): boolean => a.text === b.text && a.kind === b.kind;
  const parts = diffArrays(classified(path, codeFrom), classified(path, testsFrom), { comparator });
  const isCode = ({ kind, text }: Line): boolean => kind === 'code' && text.trim() !== '';
  const kept = parts.flatMap(({ added, removed, value }) => {
    if (!added && !removed) return value;
    // The example of a function that only one version has stays with that function.
    const isTest = ({ kind }: Line): boolean => kind === 'test' || (kind === 'example' && !value.some(isCode));
    return value.filter((line) => isTest(line) === added);
  });
  return kept.map(({ text }) => text).join('');
}
