// Writes whole lines in the file's own indentation and line breaks.
import type { Source } from '../source.ts';
import { isStatement, type Node } from '../syntax.ts';
import { type Proposal, put } from './template.ts';

/** Whether a statement stands in a block, as opposed to after a semicolon or a decorator. */
export function isInBlock(node: Node): boolean {
  return isStatement(node) && /^(Body|Script)$/.test(node.parent?.type ?? '');
}

export function statementsIn(block: Node | undefined): Node[] {
  return block?.children.filter(isStatement) ?? [];
}

/** The file's step of indentation. */
export function indentStep(source: Source): string {
  return /^(?:def|class|if|for)\b.*:\s*\n([ \t]+)\S/m.exec(source.text)?.[1] ?? '    ';
}

/** `lines` are indented relative to the statement. */
export function insertBefore(node: Node, lines: string[], source: Source, share = 1): Proposal[] {
  const indent = source.indentOf(node);
  const { start } = source.linesOf(node);
  if (indent === undefined) return [];
  return [put({ start, end: start }, lines.map((line) => indent + line + source.newline).join(''), share)];
}

export function insertAfter(node: Node, lines: string[], source: Source, share = 1): Proposal[] {
  const indent = source.indentOf(node);
  const { end } = source.linesOf(node);
  if (indent === undefined) return [];
  const text = lines.map((line) => indent + line).join(source.newline);
  const endsLine = /[\r\n]/.test(source.text[end - 1] ?? '');
  return [put({ start: end, end }, endsLine ? text + source.newline : source.newline + text, share)];
}

/** A statement's whole lines at another depth. */
export function reindented(node: Node, indent: string, source: Source): string {
  const old = source.indentOf(node) ?? '';
  return source.slice(source.linesOf(node)).replace(new RegExp(`^${old}(?=[ \\t]*\\S)`, 'gm'), indent);
}
