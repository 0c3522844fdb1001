import { stripVTControlCharacters } from 'node:util';
import { redact } from './secrets.ts';

/** Outside text with no secret, terminal escape or reordering mark in it. */
export function printable(text: string): string {
  const lines = stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
  return redact(lines.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, ''));
}

/** One printable line of at most `maxChars`. */
export function oneLine(text: string, maxChars: number): string {
  const line = printable(text).replace(/\s+/g, ' ').trim();
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

/** A call as a person would say it: the tool and the argument that matters most. */
export function describeCall(name: string, args: unknown): string {
  const given = { ...(args as Record<string, unknown> | undefined) };
  const subject = given.file_path ?? given.command ?? given.pattern ?? given.directory ?? given.title ?? '';
  return oneLine(`${name} ${subject}`, 120);
}
