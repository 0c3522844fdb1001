import type { Scope } from './scope.ts';
import type { Source } from './source.ts';
import { isKeywordName, isTarget, type Node } from './syntax.ts';
import type { Proposal } from './templates/template.ts';

const TOKEN = /\w+|[<>=!+\-*/]=|\/\/|\*\*|\S/g;
const CONTEXT_CHARS = 40;
const LONGEST_PHRASE = 4;

const phrasesBySource = new WeakMap<Source, Map<number, number>>();

/** Gives the factor by which an edit is more, or less, like what the file's author would have written. */
export function naturalness(scope: Scope): (edit: Proposal) => number {
  const { source, clues } = scope;
  const known = phrasesBySource.get(source) ?? tally(phrases(tokens(source.text)));
  phrasesBySource.set(source, known);
  const reads = countReads(scope);
  return (edit) => {
    const before = tokens(source.text.slice(Math.max(0, edit.start - CONTEXT_CHARS), edit.start)).slice(
      1 - LONGEST_PHRASE,
    );
    const after = tokens(source.text.slice(edit.end, edit.end + CONTEXT_CHARS)).slice(0, LONGEST_PHRASE - 1);
    const [old, fresh] = [tokens(source.slice(edit)), tokens(edit.text)];
    const [was, is] = [phrases(before.concat(old, after)), phrases(before.concat(fresh, after))];
    let factor = Math.exp(1.5 * (familiarity(is, was, known, 0) - familiarity(was, is, known, 1)));
    for (const word of new Set(old.concat(fresh))) {
      const isBlamed = clues.blamed.has(word);
      if (isBlamed || reads.has(word))
        factor *= effect(occurrences(fresh, word) - occurrences(old, word), reads.get(word), isBlamed);
    }
    return factor;
  };
}

/** A variable that nothing reads is the mark of a slip, and so is a name that an error complains of. */
function effect(growth: number, reads: number | undefined, isBlamed: boolean): number {
  if (growth > 0) return reads === 0 ? 4 : 1;
  if (growth === 0) return 1;
  return (isBlamed ? 6 : 1) * (reads === -growth ? 0.15 : 1);
}

function tokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

function occurrences(words: string[], word: string): number {
  return words.filter((each) => each === word).length;
}

/** A hash for each run of two or more tokens. Numbers compare several times faster than joined text. */
function phrases(words: string[]): number[] {
  const hashes: number[] = [];
  for (let first = 0; first < words.length; first++) {
    let hash = 0;
    for (let at = first; at < Math.min(words.length, first + LONGEST_PHRASE); at++) {
      hash = mixed(hash, words[at] ?? '');
      if (at > first) hashes.push(hash);
    }
  }
  return hashes;
}

function mixed(hash: number, word: string): number {
  let result = hash + 1;
  for (let at = 0; at < word.length; at++) result = Math.imul(result ^ word.charCodeAt(at), 16777619) >> 2;
  return result;
}

function tally(hashes: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return counts;
}

/** Of the phrases that only one version has, the share that the file has more than `own` times. */
function familiarity(version: number[], other: number[], known: Map<number, number>, own: number): number {
  const distinct = version.filter((phrase) => !other.includes(phrase));
  return distinct.filter((phrase) => (known.get(phrase) ?? 0) > own).length / (distinct.length + 1);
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
  const imported = scope.source
    .ofType('ImportStatement')
    .flatMap((node) => node.children.slice(-1).map((last) => last.text));
  const globals = scope.globals().filter((name) => /^(_[a-z]|_?[A-Z_]+$)/.test(name) || imported.includes(name));
  const locals = scope.function ? scope.variables.filter((name) => !/^(self|cls)\b/.test(name)) : [];
  return new Map([...count(globals, scope.source.ofType('VariableName')), ...count(locals, scope.nodes)]);
}
