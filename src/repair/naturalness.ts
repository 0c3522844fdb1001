import type { Scope } from './scope.ts';
import type { Source } from './source.ts';
import { isKeywordName, isTarget, type Node } from './syntax.ts';
import type { Proposal } from './templates/template.ts';

const TOKEN = /\w+|[<>=!+\-*/]=|\/\/|\*\*|\S/g;
const CONTEXT_CHARS = 60;
const LENGTHS = [2, 3, 4, 5];
const SEPARATOR = ' ';

const phrasesBySource = new WeakMap<Source, Map<string, number>>();

/** Gives the factor by which an edit is more, or less, like what the file's author would have written. */
export function naturalness(scope: Scope): (edit: Proposal) => number {
  const { source, clues } = scope;
  const phrases = phrasesBySource.get(source) ?? countPhrases(tokens(source.text));
  phrasesBySource.set(source, phrases);
  const reads = countReads(scope);
  return (edit) => {
    const before = tokens(source.text.slice(Math.max(0, edit.start - CONTEXT_CHARS), edit.start)).slice(-4);
    const after = tokens(source.text.slice(edit.end, edit.end + CONTEXT_CHARS)).slice(0, 4);
    const [old, fresh] = [tokens(source.slice(edit)), tokens(edit.text)];
    const [was, is] = [countPhrases([...before, ...old, ...after]), countPhrases([...before, ...fresh, ...after])];
    let factor = Math.exp(1.5 * (familiarity(is, was, phrases, 0) - familiarity(was, is, phrases, 1)));
    for (const word of new Set([...old, ...fresh])) {
      const growth = occurrences(fresh, word) - occurrences(old, word);
      if (growth < 0 && clues.blamed.has(word)) factor *= 6;
      // A variable that nothing reads is the mark of a slip.
      if (growth > 0 && reads.get(word) === 0) factor *= 6;
      if (growth < 0 && reads.get(word) === -growth) factor *= 0.15;
    }
    return factor;
  };
}

function tokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

function occurrences(words: string[], word: string): number {
  return words.filter((each) => each === word).length;
}

function countPhrases(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const length of LENGTHS) {
    for (let at = 0; at + length <= words.length; at++) {
      const phrase = words.slice(at, at + length).join(SEPARATOR);
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    }
  }
  return counts;
}

/** Of the phrases that only one version has, the share that the file has more than `own` times. */
function familiarity(
  version: Map<string, number>,
  other: Map<string, number>,
  file: Map<string, number>,
  own: number,
): number {
  const distinct = [...version.keys()].filter((phrase) => !other.has(phrase));
  return distinct.filter((phrase) => (file.get(phrase) ?? 0) > own).length / (distinct.length + 1);
}

/** How often each variable and each private or imported global is read. */
function countReads(scope: Scope): Map<string, number> {
  const count = (names: string[], nodes: Node[]): [string, number][] => {
    const counts = new Map(names.map((name) => [name, 0]));
    for (const node of nodes) {
      const seen = node.type === 'VariableName' ? counts.get(node.text) : undefined;
      if (seen !== undefined && !isTarget(node) && !isKeywordName(node)) counts.set(node.text, seen + 1);
    }
    return [...counts];
  };
  const globals = scope.globals().filter((name) => /^(_[a-z]|_?[A-Z_]+$)/.test(name));
  const locals = scope.function ? scope.variables.filter((name) => !/^(self|cls)\b/.test(name)) : [];
  return new Map([...count(globals, scope.source.ofType('VariableName')), ...count(locals, scope.nodes)]);
}
