import { groupBy } from '../../lists.ts';
import type { Versions } from '../changes/configuration.ts';

const DEFINITIONS = [
  /\b(?:def|class|function|fn|fun|func(?: \([^)\n]*\))?|struct|enum|trait|interface) (\w+)/g,
  /\b(?:exports|self)\.(\w+) =/g,
  // A variable inside a function is nothing that a test can name.
  /^(?:export |pub )?(?:(?:const|type|var) )?(\w+)(?: *[:=]| struct| interface)/gm,
  // A method.
  /^[ \t]*(?:[\w<>[\],]+ )*(\w+)\(.*\{$/gm,
];

/** The folders and the stem of a path, which is how an import names it. */
export function partsOfPath(path: string): string[] {
  return path.replace(/\.\w+$/, '').split('/');
}

/** Each name that the code defines, with where: the rest of the file from its line on. Empty for a part of a path. */
function definitionsOn(code: readonly Versions[], side: 'before' | 'after'): Map<string, string> {
  const entries = code.flatMap(({ path, [side]: text }): [string, string][] => [
    ...(text ? partsOfPath(path) : []).map((part): [string, string] => [part, '']),
    ...DEFINITIONS.flatMap((pattern) => [...text.matchAll(pattern)]).map(
      ({ 1: name = '', index }): [string, string] => [name, text.slice(text.lastIndexOf('\n', index) + 1)],
    ),
  ]);
  return new Map(entries);
}

/** The first line, and those that are indented further or close a bracket. */
const FIRST_DEFINITION = /^([ \t]*).*(?:\n(?:\1[ \t)\]}].*|[ \t]*(?=\n)))*/;

/**
 * The old and new names of what a change renames, each with a mark that the two share. Their definitions must be the
 * same but for such names: a test that turns from `OK` to a new `FAILED` follows no rename.
 */
export function renamedIn(code: readonly Versions[]): Map<string, string> {
  const [before, after] = [definitionsOn(code, 'before'), definitionsOn(code, 'after')];
  const oneSided = new Map([...before, ...after].filter(([name]) => before.has(name) !== after.has(name)));
  const bareText = (name: string): string =>
    (FIRST_DEFINITION.exec(oneSided.get(name) ?? '')?.[0] ?? '')
      .replace(/\w+/g, (word) => (oneSided.has(word) ? '…' : word))
      .replace(/[\s,]+/g, '');
  const renames = [...groupBy(oneSided.keys(), bareText).values()].filter(
    (names) => names.some((name) => before.has(name)) && names.some((name) => after.has(name)),
  );
  return new Map(renames.flatMap((names, at) => names.map((name) => [name, `…${at}`])));
}
