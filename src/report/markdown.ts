// Every piece of outside text reaches GitHub through here, so that it stays text.

import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { oneLine, printable } from '../printable.ts';
import { longestTickRun, verbatimFence } from '../text.ts';

/** GitHub refuses a longer comment, review or pull request body. */
export const MAX_BODY_CHARS = 65_536;

/** Words that GitHub acts on after rendering, which only a code span stops: mentions, references, links, commands. */
const ACTIVE_WORD = /((?:\w{0,20}:\/\/|www\.)\S*[\w/]|[\w./-]{0,140}(?:@\w[\w./-]*\w|@\w|#\d+)|GH-\d+|\/gempilot\b)/gi;

/** Fences that GitHub turns into a button or a picture. */
const ACTIVE_LANGUAGE = /^(suggestion|mermaid|math|geojson|topojson|stl)/i;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&vert;' };

/** Outside text, on one line, with no Markdown meaning at all. */
export function plain(text: string, maxChars = 2000): string {
  return escaped(oneLine(text, maxChars));
}

export function code(text: string, maxChars = 300): string {
  const line = oneLine(text, maxChars);
  const ticks = '`'.repeat(longestTickRun(line) + 1);
  return line && (line.includes('`') ? `${ticks} ${line} ${ticks}` : ticks + line + ticks);
}

export function fence(text: string, language = 'text'): string {
  return verbatimFence(printable(text).replace(/\n$/, ''), language);
}

/** A model's Markdown with its lists, emphasis and code kept. It is written anew from tokens, so nothing else survives. */
export function prose(markdown: string): string {
  const text = printable(markdown);
  const tokens = tokensOf(text);
  return tokens ? blocks(tokens) : fence(text);
}

/** Nothing for text that is nested too deep: the lexer recurses for each level. */
export function tokensOf(markdown: string): Token[] | undefined {
  return /([>*_[(+-][ \t]*){200}/.test(markdown) ? undefined : Lexer.lex(markdown);
}

/** For titles and commit messages, which are not Markdown, but where GitHub still acts on references. */
export function withoutReferences(text: string): string {
  return text.replace(ACTIVE_WORD, '`$1`').replaceAll('``', '`');
}

export function folded(title: string, markdown: string): string {
  return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // A pipe ends a cell even inside a code span.
  const cell = (markdown: string): string => markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

/** Renders with less and less `room`, in characters for each long part, until the body fits. */
export function fitted(render: (room: number) => string, room = 32_000): string {
  const body = render(room);
  return body.length <= MAX_BODY_CHARS || room < 10 ? body : fitted(render, Math.floor(room / 2));
}

function escaped(text: string): string {
  const inert = (piece: string): string =>
    piece
      .replace(/[\\`*[\]~]|(?<![a-z\d])_|_(?![a-z\d])|\$(?![\d.]+( |$))/gi, '\\$&')
      .replace(/[&<>|]/g, (character) => ENTITIES[character] ?? character)
      .replace(/^[ \t]*([#+=:-]|\d+[.)])/gm, (start) => start.replace(/.$/, '\\$&'))
      .replace(/\n\s+/g, '\n');
  return joined(text.split(ACTIVE_WORD).map((piece, index) => (index % 2 === 1 ? code(piece) : inert(piece))));
}

/** Two code spans that touch would be read as other spans. */
function joined(pieces: string[]): string {
  const filled = pieces.filter(Boolean);
  return filled.map((piece, at) => (piece[0] === '`' && filled[at - 1]?.endsWith('`') ? ` ${piece}` : piece)).join('');
}

function blocks(tokens: Token[], gap = '\n\n'): string {
  return (tokens as MarkedToken[]).map(block).filter(Boolean).join(gap);
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case 'code': {
      const language = token.lang?.match(/^[\w+-]+/)?.[0];
      return fence(token.text, language && !ACTIVE_LANGUAGE.test(language) ? language : 'text');
    }
    // A model's heading could pass for a verdict.
    case 'heading':
      return `**${inline(token.tokens)}**`;
    case 'paragraph':
    case 'text':
      return token.tokens ? inline(token.tokens).trim() : escaped(token.text.trim());
    case 'blockquote':
      return blocks(token.tokens).replace(/^/gm, '> ');
    case 'list':
      return token.items.map((item, index) => listItem(item, token.ordered ? `${index + 1}. ` : '- ')).join('\n');
    case 'table': {
      const cells = (row: Tokens.TableCell[]): string[] => row.map((cell) => inline(cell.tokens));
      return table(cells(token.header), token.rows.map(cells));
    }
    case 'space':
    case 'hr':
      return '';
    default:
      return escaped(token.raw.trim());
  }
}

function listItem(item: Tokens.ListItem, bullet: string): string {
  const tight = item.tokens.every((token, index) => index === 0 || token.type === 'list');
  return bullet + blocks(item.tokens, tight ? '\n' : '\n\n').replaceAll('\n', `\n${' '.repeat(bullet.length)}`);
}

function inline(tokens: Token[]): string {
  const pieces: string[] = [];
  // Neighbouring text is escaped as one, since an active word may be split by a backslash.
  let text = '';
  for (const token of tokens as MarkedToken[]) {
    const markup = span(token);
    if (markup === undefined) text += token.type === 'escape' ? token.text : token.raw;
    else pieces.push(escaped(text), markup);
    if (markup !== undefined) text = '';
  }
  return joined([...pieces, escaped(text)]);
}

function span(token: MarkedToken): string | undefined {
  switch (token.type) {
    case 'codespan':
      return code(token.text, 2000);
    case 'strong':
      return `**${inline(token.tokens)}**`;
    case 'em':
      return `*${inline(token.tokens)}*`;
    case 'link':
    case 'image':
      return token.raw.match(/^!?\[/) ? `\\[${plain(token.text)}\\] (${code(token.href)})` : code(token.text);
    default:
      return undefined;
  }
}
