import { relative, resolve } from 'node:path';
import { LOADING, type Step } from './protocol.ts';
import { Source } from './source.ts';

const MOST_TRACES = 12;
const LINES_OF_CONTEXT = 6;
const FRAME = /^\s*File "(.+\.py)", line (\d+)|^(\S+\.py):(\d+): in /gm;
const BLAMED = /(?:name|attribute|variable|argument|KeyError:) ['"](\w+)['"]/g;
const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|(?<![\w.])(\d+(?:\.\d+)?)\b/g;

export interface Frame {
  path: string;
  line: number;
}

/** What the failures say about the fault. */
export interface Clues {
  /** For each failure, its frames in the project, innermost first. */
  stacks: Frame[][];
  /** The exceptions' own lines. */
  messages: string;
  /** The stacks were cut at an arbitrary moment, so they point at a function and at no one line. */
  isEndless: boolean;
  /** A module could not be compiled. */
  isSyntaxError: boolean;
  /** Names that an error calls missing or unexpected. */
  blamed: Set<string>;
  /** The failing tests' names and the code around their failing lines. */
  testText: string;
  strings: string[];
  numbers: string[];
}

export function readClues(failing: readonly Step[], directory: string, isTest: (path: string) => boolean): Clues {
  const sample = failing.slice(0, MOST_TRACES);
  const stacks = sample.map((step) => framesOf(step.trace ?? '', directory));
  const traces = Buffer.from(sample.map((step) => step.trace ?? '').join('')).toString('latin1');
  const messages = traces.replace(/^(\s|Traceback).*\n/gm, '');
  const excerpts = stacks.flat().flatMap(({ path, line }) => {
    if (!isTest(path)) return [];
    const source = new Source(directory, path);
    return source.slice(source.lineSpan(Math.max(1, line - LINES_OF_CONTEXT), line + 2));
  });
  const names = sample.map((step) => step.name).filter((name) => name !== LOADING);
  const testText = [...new Set(excerpts), ...names].join('\n');
  const literals = [...`${messages}\n${testText}`.matchAll(LITERAL)];
  return {
    stacks,
    messages,
    isEndless: sample.some((step) => step.outcome === 'timeout') || /RecursionError|MemoryError/.test(messages),
    isSyntaxError: sample[0]?.name === LOADING && /^(E +)?(Syntax|Indentation|Tab)Error: /m.test(messages),
    blamed: new Set([...messages.matchAll(BLAMED)].map((match) => match[1] ?? '')),
    testText,
    strings: [...new Set(literals.flatMap((match) => match[1] ?? match[2] ?? []))],
    numbers: [...new Set(literals.flatMap((match) => match[3] ?? []))],
  };
}

function framesOf(trace: string, directory: string): Frame[] {
  const frames = [...trace.matchAll(FRAME)].map((match) => ({
    path: relative(directory, resolve(directory, match[1] ?? match[3] ?? '')),
    line: Number(match[2] ?? match[4]),
  }));
  return frames.filter(({ path }) => !path.startsWith('..')).reverse();
}
