// The model reads only what a maintainer can see on the page, so that nobody can hide an instruction from them.

import { stripVTControlCharacters } from 'node:util';
import type { MarkedToken, Token, Tokens } from 'marked';
import { tokensOf } from '../../report/markdown.ts';
import { verbatimFence } from '../../text.ts';

const INVISIBLE_RUN = /(?:\p{Default_Ignorable_Code_Point}|[^\P{Cc}\n\t])+/gu;
/** Emoji and some scripts need these, and one alone can spell nothing. */
const JOINER = /^(\uFE0F|\uFE0F?\u200D|\u200C)$/u;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const INVISIBLE_ENTITY =
  /^(zwn?j|lrm|rlm|shy|NoBreak|ZeroWidthSpace|Negative\w+Space|Invisible\w+|i[ct]|af|ApplyFunction)$/;

/** Comments, declarations and tags. One that is never closed hides the rest. */
const HTML =
  /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<[!?][^>]*>?|<(\/?[a-z][\w-]*)(?:"[^"]*"|'[^']*'|[^>])*>?/gi;

export function withoutInvisibles(text: string): string {
  const lines = stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
  return lines.replace(INVISIBLE_RUN, (run) => (JOINER.test(run) ? run : ''));
}

/** Markdown less its comments, attributes, image text, link titles and invisible characters. Code stays as it is. */
export function visibleText(markdown: string | null): string {
  const text = (markdown ?? '').replace(/\r\n?/g, '\n');
  const tokens = tokensOf(text);
  return withoutInvisibles(tokens ? rewrite(tokens) : withoutHtml(text)).trim();
}

function rewrite(tokens: Token[]): string {
  return (tokens as MarkedToken[]).map(visible).join('');
}

function visible(token: MarkedToken): string {
  const ending = token.raw.slice(token.raw.replace(/(?<!\n)\n+$/, '').length);
  switch (token.type) {
    case 'code':
      return verbatimFence(token.text.replace(/\n$/, ''), token.lang?.match(/^[\w+#-]{1,20}/)?.[0] ?? '') + ending;
    case 'html':
      return withoutHtml(token.raw);
    case 'def':
      return '';
    case 'image':
      return '[image]';
    case 'link':
      return token.raw.startsWith('[') ? link(token) : token.raw;
    case 'heading':
      return `${'#'.repeat(token.depth)} ${rewrite(token.tokens)}${ending}`;
    case 'blockquote':
      return rewrite(token.tokens).trim().replace(/^/gm, '> ') + ending;
    case 'list':
      return token.items.map(listItem).join('\n') + ending;
    case 'table': {
      const row = (cells: Tokens.TableCell[]): string => `| ${cells.map((cell) => rewrite(cell.tokens)).join(' | ')} |`;
      return [token.header, ...token.rows].map(row).join('\n') + ending;
    }
    case 'strong':
    case 'em':
    case 'del': {
      const mark = token.raw.slice(0, token.type === 'em' ? 1 : 2).replace(/[^*_~]/, '');
      return mark + rewrite(token.tokens) + mark;
    }
    case 'paragraph':
    case 'text':
      return token.tokens ? rewrite(token.tokens).replace(/(?<!\n)\n+$/, '') + ending : decoded(token.raw);
    default:
      return token.raw;
  }
}

/** A link with no text cannot be seen, and neither can its address. */
function link({ tokens, href }: Tokens.Link): string {
  const text = rewrite(tokens);
  return /^https?:\S{1,200}$/.test(href) && withoutInvisibles(text).trim() ? `[${text}](${href})` : text;
}

function listItem(item: Tokens.ListItem): string {
  const bullet = `${item.raw.trimStart().split(/\s/, 1)[0]} `;
  return (
    bullet +
    rewrite(item.tokens)
      .trim()
      .replaceAll('\n', `\n${' '.repeat(bullet.length)}`)
  );
}

/** A bare tag stays, since `List<String>` outside backticks is one. */
function withoutHtml(html: string): string {
  const bare = (_: string, name?: string): string => (name ? `<${name.slice(0, 30)}>` : '');
  return decoded(html.replace(HTML, bare)).replace(/<img>/gi, '[image]');
}

function decoded(text: string): string {
  return text.replace(/&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w{2,32}));/gi, (entity, decimal, hex, name) => {
    if (name) return INVISIBLE_ENTITY.test(name) ? '' : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity;
    const point = decimal ? Number(decimal) : Number.parseInt(hex, 16);
    return point > 0x10ffff ? '' : String.fromCodePoint(point);
  });
}
