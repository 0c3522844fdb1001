// The model sees a file as UTF-8 with plain newlines. Whatever it does not change keeps its very bytes.

import { isUtf8 } from 'node:buffer';
import { UserError } from '../errors.ts';
import { sharedEnds } from '../lists.ts';

const BOM = '\xEF\xBB\xBF';

export function textOf(bytes: Buffer): string {
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}

export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function lineCount(text: string): number {
  let lines = 0;
  for (let at = 0; at < text.length; at = nextLine(text, at)) lines++;
  return lines;
}

/** Where a line starts, counting from 0. Past the last line, the text's end. */
export function lineOffset(text: string, line: number): number {
  let at = 0;
  for (let left = line; left > 0; left--) at = nextLine(text, at);
  return at;
}

function nextLine(text: string, at: number): number {
  return text.indexOf('\n', at) + 1 || text.length;
}

export interface Difference {
  /** How many lines come before it. */
  head: number;
  removed: string[];
  added: string[];
}

/** From the first line that differs to the last. Only those are split apart, so a small edit in a huge file is cheap. */
export function differenceOf(before: string, after: string): Difference {
  const shared = sharedEnds(before, after);
  const start = before.slice(0, shared.head).lastIndexOf('\n') + 1;
  const rest = before.length - nextLine(before, before.length - shared.tail);
  const [old = [], fresh = []] = [before, after].map((text) => linesOf(text.slice(start, text.length - rest)));
  const { head, tail } = sharedEnds(old, fresh);
  const [removed = [], added = []] = [old, fresh].map((lines) => lines.slice(head, lines.length - tail));
  return { head: lineCount(before.slice(0, start)) + head, removed, added };
}

/** `original` with a difference in its `textOf` applied, in that file's line endings and encoding. */
export function encodeLike(original: Buffer, { head, removed, added }: Difference): Buffer {
  // In Latin-1 a character is a byte, so this string holds the file exactly.
  const raw = original.toString('latin1');
  const offsetOf = (line: number): number => lineOffset(raw, line) || (raw.startsWith(BOM) ? BOM.length : 0);
  const [start, end] = [offsetOf(head), offsetOf(head + removed.length)];
  const replaced = raw.slice(start, end);
  const endingOf = (line: string): string => (line.endsWith('\r\n') ? '\r\n' : '\n');
  const newline = endingOf(raw.slice(0, raw.indexOf('\n', start) + 1 || start));
  const endings = new Map(linesOf(replaced).map((line, at) => [removed[at], endingOf(line)]));
  const middle = added.map((line) => line.replace('\n', endings.get(line) ?? newline)).join('');
  const encoded = isUtf8(original) ? Buffer.from(middle) : Buffer.from(inLegacyBytes(middle, replaced), 'latin1');
  return Buffer.concat([original.subarray(0, start), encoded, original.subarray(end)]);
}

/** The encoding is unknown, so text beyond ASCII can be kept or dropped, but not made up. */
function inLegacyBytes(text: string, replaced: string): string {
  const beyondAscii = /\P{ASCII}+/gu;
  const [wanted, known] = [text.match(beyondAscii) ?? [], replaced.match(beyondAscii) ?? []];
  const shown = known.map((run) => Buffer.from(run, 'latin1').toString());
  if (wanted.length > 0 && wanted.join(' ') !== shown.join(' ')) {
    throw new UserError(
      'This file is not UTF-8, so its non-ASCII characters must stay as they are shown. Use escapes for new ones.',
    );
  }
  return text.replace(beyondAscii, () => known.shift() ?? '');
}
