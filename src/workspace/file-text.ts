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

/** The bytes of `text`, which has plain newlines, as a new version of `original`, with that file's BOM, line endings and encoding. */
export function encodeLike(original: Buffer, text: string): Buffer {
  // In Latin-1 a character is a byte, so these strings hold the file exactly.
  const raw = original.toString('latin1');
  const bom = raw.startsWith(BOM) ? BOM : '';
  const rawLines = linesOf(raw.slice(bom.length));
  const before = linesOf(textOf(original));
  const after = linesOf(text);
  const { head, tail } = sharedEnds(before, after);
  const replaced = rawLines.slice(head, rawLines.length - tail);
  const written = after.slice(head, after.length - tail);
  const neighbour = rawLines[head]?.endsWith('\n') ? rawLines[head] : rawLines[head - 1];
  const newline = neighbour?.endsWith('\r\n') ? '\r\n' : '\n';
  const endings = new Map(replaced.map((line, at) => [before[head + at], line.endsWith('\r\n') ? '\r\n' : '\n']));
  const middle = written.map((line) => line.replace('\n', endings.get(line) ?? newline)).join('');
  const encoded = isUtf8(original) ? Buffer.from(middle).toString('latin1') : inLegacyBytes(middle, replaced.join(''));
  const kept = [rawLines.slice(0, head).join(''), rawLines.slice(rawLines.length - tail).join('')];
  return Buffer.from(bom + kept[0] + encoded + kept[1], 'latin1');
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
