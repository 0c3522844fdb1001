import { UserError } from '../errors.ts';
import { redact } from '../secrets.ts';
import { listed, shortened } from '../text.ts';
import { linesOf } from './file-text.ts';

export interface Replaced {
  text: string;
  /** What had to be overlooked to find the span. */
  tolerated?: 'escaping' | 'whitespace';
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '' };
const MAX_NEAREST_LINES = 30;
const MAX_PLACES_SHOWN = 3;

/** Replaces the one place that `oldText` can mean. Throws a `UserError` that helps where there is none, or several. */
export function replaceSpan(text: string, oldText: string, newText: string): Replaced {
  const exact = replaceExactly(text, oldText, newText);
  if (exact !== undefined) return { text: exact };
  const unescaped = replaceExactly(text, withoutEscapes(oldText), withoutEscapes(newText));
  if (unescaped !== undefined) return { text: unescaped, tolerated: 'escaping' };
  const loose = replaceLoosely(text, oldText, newText);
  if (loose !== undefined) return { text: loose, tolerated: 'whitespace' };
  throw new UserError(`old_text is not in the file.${nearestLines(text, oldText)}`);
}

function withoutEscapes(text: string): string {
  return text.replace(/\\([ntr"'`\\])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function replaceExactly(text: string, oldText: string, newText: string): string | undefined {
  const at = uniqueIndex(text, oldText, text, (index) => index);
  return at === undefined ? undefined : text.slice(0, at) + newText + text.slice(at + oldText.length);
}

function replaceLoosely(text: string, oldText: string, newText: string): string | undefined {
  const needle = squeezed(oldText);
  const locate = (index: number): number => offsetOfVisible(text, index);
  const at = uniqueIndex(squeezed(text), needle, text, locate);
  if (at === undefined) return undefined;
  const [first, end] = [locate(at), locate(at + needle.length - 1) + 1];
  const lineStart = text.lastIndexOf('\n', first) + 1;
  const startsLine = text.slice(lineStart, first).trim() === '';
  const start = startsLine ? lineStart : first;
  const replacement = reindented(newText, oldText, text.slice(start, end));
  const dropsLine = startsLine && replacement === '' && text[end] === '\n';
  return text.slice(0, start) + replacement + text.slice(dropsLine ? end + 1 : end);
}

/** `locate` leads from an index in `haystack` to the same place in the file's `text`. */
function uniqueIndex(
  haystack: string,
  needle: string,
  text: string,
  locate: (index: number) => number,
): number | undefined {
  if (needle === '') return undefined;
  const found: number[] = [];
  for (let at = haystack.indexOf(needle); at >= 0 && found.length < 5; at = haystack.indexOf(needle, at + 1)) {
    found.push(at);
  }
  if (found.length < 2) return found[0];
  throw ambiguity(
    text,
    found.map((at) => lineAt(text, locate(at))),
  );
}

/** Shows what comes before each place, so that the model need not read the file to tell them apart. */
function ambiguity(text: string, places: readonly number[]): UserError {
  const lines = text.split('\n');
  const excerpts = [...new Set(places)].slice(0, MAX_PLACES_SHOWN).map((line) => {
    const first = Math.max(1, line - 2);
    return `Lines ${first}-${line}:\n${shortened(redact(lines.slice(first - 1, line).join('\n')), 600)}`;
  });
  const problem = `old_text matches more than one place (lines ${listed(places.map(String))})`;
  return new UserError([`${problem}: add neighbouring lines to make it unique.`, ...excerpts].join('\n'));
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Where the character at this index of the squeezed text really is. */
function offsetOfVisible(text: string, index: number): number {
  let left = index;
  for (const word of text.matchAll(/\S+/g)) {
    if (left < word[0].length) return word.index + left;
    left -= word[0].length;
  }
  return text.length;
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

/** Shifts `newText` the way that `oldText` would have to be shifted to give the real lines. */
function reindented(newText: string, oldText: string, realText: string): string {
  const filled = (text: string): string[] => text.split('\n').filter((line) => line.trim());
  const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);
  const [given, real] = [filled(oldText), filled(realText)];
  const pairs = given
    .map((line, index): [given: string, real: string] => [line, real[index] ?? ''])
    .filter(([line, realLine], index) => index === 0 || squeezed(line) === squeezed(realLine));
  const shifts = pairs.map(([line, realLine]) => ({ from: indentOf(line), to: indentOf(realLine) }));
  // Often only the first line lost its indentation, and then it says nothing about the others.
  const onlyFirst = shifts.length > 1 && shifts.slice(1).every(({ from, to }) => from === to);
  const usable = onlyFirst ? shifts.slice(1) : shifts;
  const tabbed = shifts.find(({ from, to }) => from.startsWith(' ') && to.startsWith('\t'));
  const tabWidth = tabbed ? Math.max(1, Math.round(tabbed.from.length / tabbed.to.length)) : undefined;
  const shifted = (line: string, index: number): string => {
    const twin = pairs.find(([givenLine, realLine]) => givenLine === line && squeezed(realLine) === squeezed(line));
    if (twin && (index === 0 || twin !== pairs[0])) return twin[1];
    if (!line.trim()) return '';
    const indent = indentOf(line);
    const distance = ({ from }: { from: string }): number => Math.abs(from.length - indent.length);
    const { from, to } = (index === 0 ? shifts[0] : usable.toSorted((a, b) => distance(a) - distance(b))[0]) ?? {
      from: '',
      to: '',
    };
    const steps = Math.round((indent.length - from.length) / (tabWidth ?? 1));
    const filler = tabWidth ? '\t' : indent.slice(-1);
    return (steps >= 0 ? to + filler.repeat(steps) : to.slice(0, steps)) + line.trimStart();
  };
  const lines = newText
    .trimEnd()
    .replace(/^\s*\n/, '')
    .split('\n');
  return lines.map(shifted).join('\n');
}

/** The stretch of the file that shares most words with `oldText`. */
function nearestLines(text: string, oldText: string): string {
  const wordsOf = (line: string): Set<string> => new Set(line.match(/[\p{L}\p{N}_]+/gu));
  const wanted = wordsOf(oldText);
  const lines = linesOf(text);
  const scores = lines.map((line) =>
    [...wordsOf(line)].reduce((sum, word) => sum + (wanted.has(word) ? word.length : -1), 0),
  );
  const size = Math.min(linesOf(oldText).length, MAX_NEAREST_LINES);
  let [sum, best, bestEnd] = [0, 0, 0];
  for (const [index, score] of scores.entries()) {
    sum += score - (scores[index - size] ?? 0);
    if (sum > best) [best, bestEnd] = [sum, index + 1];
  }
  if (best === 0) return ' Nothing in it comes close: read the file first.';
  const [from, to] = [Math.max(0, bestEnd - size - 2), Math.min(lines.length, bestEnd + 2)];
  return ` The nearest are lines ${from + 1}-${to}:\n${shortened(redact(lines.slice(from, to).join('')), 4000)}`;
}
