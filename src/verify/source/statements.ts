// Just enough of the grammar that languages share to cut a file into statements, whatever its formatting.

export interface Statement {
  /** Without comments. Every string is in double quotes and holds none, and every number in its shortest form. */
  tokens: string[];
  /** Counted from 0, and both included. */
  firstLine: number;
  lastLine: number;
  /** Greater for a statement that lies inside another. */
  level: number;
}

interface Token {
  text: string;
  line: number;
  lastLine: number;
  column: number;
  isSpaced: boolean;
}

const BY_INDENT = /\.(py|rb|sh|bats|exs|lua)$/;
const DOUBLE_QUOTED = /"""[\s\S]*?"""|"(?:\\[\s\S]|[^"\\\n])*"/.source;
const SINGLE_QUOTED = /'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'/.source;
const TEMPLATE_OR_PATTERN = /`(?:\\[\s\S]|[^`\\])*`|\/(?<=[(,=:[]\s{0,80}\/)(?:\\.|\[[^\]\n]*\]|[^/\\\n[])+\//.source;
/** A lone quote starts a lifetime, and a string may span lines. */
const RUST_STRING = /r#"[\s\S]*?"#|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'/.source;
const REST = /(?<number>\d[\d_]*\.?\d*(?:e-?\d+)?\b|\.\d+)|[\w$]+|[!=]==?|[<>]=|[-=]>|&&|\|\||\S/.source;
const OPENS_BLOCK = /^(if|else|for|while|try|catch|finally|switch|match|func|fn|fun|void|class|mod|impl)$/;
const LEADS_ON = /^([-+*/=.,?:]|[!=]==?|=>|&&|\|\|)$/;
const FOLLOWS_ON = /^([.?:{+]|&&|\|\|)$/;

export const isString = (token = ''): boolean => token.startsWith('"');
export const withoutQuotes = (text: string): string => text.replace(/\\?['"`]/g, '');
export const isNumber = (token = ''): boolean => /^\d/.test(token);

/** How many more brackets are open after this token. */
export function nesting(token: string): number {
  return Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
}

function tokensOf(path: string, text: string): Token[] {
  const quoted = `[rb]?(?:${DOUBLE_QUOTED}|${SINGLE_QUOTED})`;
  const [comment, string] = BY_INDENT.test(path)
    ? [/#.*|\\\n/.source, quoted]
    : [/\/\/.*|\/\*[\s\S]*?\*\//.source, path.endsWith('.rs') ? RUST_STRING : `${quoted}|${TEMPLATE_OR_PATTERN}`];
  const pattern = new RegExp(`(?<skipped>\\n|${comment})|(?<string>${string})|${REST}`, 'g');
  const tokens: Token[] = [];
  let [line, lineStart] = [0, 0];
  for (const { 0: source, index, groups = {} } of text.matchAll(pattern)) {
    const lastLine = line + source.split('\n').length - 1;
    const token = { line, lastLine, column: index - lineStart, isSpaced: /\s/.test(text.charAt(index - 1)) };
    if (!groups.skipped) tokens.push({ ...token, text: normalised(source, groups) });
    else if (source === '\\\n') Object.assign(tokens.at(-1) ?? {}, { lastLine });
    if (lastLine > line) [line, lineStart] = [lastLine, index + source.lastIndexOf('\n') + 1];
  }
  return tokens;
}

function normalised(source: string, { string, number }: Record<string, string | undefined>): string {
  if (number) return String(Number(source.replaceAll('_', '')));
  if (!string) return source;
  const content = withoutQuotes(source.replace(/^[rb]?#?("""|'''|.)(.*)\1#?$/s, '$2'));
  // A formatter also lays out the code in a template.
  return `"${content.replace(/\$\{[^}]*/g, (code) => code.replace(/[\s(),]/g, ''))}"`;
}

export function statementsOf(path: string, text: string): Statement[] {
  const tokens = tokensOf(path, text);
  return BY_INDENT.test(path) ? byIndent(tokens) : byBraces(tokens);
}

function byIndent(tokens: readonly Token[]): Statement[] {
  const statements: Statement[] = [];
  let current: Statement | undefined;
  let [depth, level] = [0, 0];
  for (const { text, line, lastLine, column } of tokens) {
    if (depth <= 0 && line > (statements.at(-1)?.lastLine ?? -1)) [current, depth, level] = [undefined, 0, column];
    if (!current) {
      current = { tokens: [], firstLine: line, lastLine, level };
      statements.push(current);
    }
    current.lastLine = lastLine;
    depth += nesting(text);
    if (depth === 0 && (text === ':' || text === ';')) [current, level] = [undefined, level + Number(text === ':')];
    else current.tokens.push(text);
  }
  return statements;
}

function byBraces(tokens: readonly Token[]): Statement[] {
  const statements: Statement[] = [];
  /** For each open bracket, whether it holds statements. */
  const open: boolean[] = [];
  let current: Statement | undefined;
  let level = 0;
  for (const token of tokens) {
    const { text, line, lastLine } = token;
    const isInBlock = open.at(-1) ?? true;
    if (!current || (isInBlock && endsBefore(current, token))) {
      current = { tokens: [], firstLine: line, lastLine, level };
      statements.push(current);
    }
    current.lastLine = lastLine;
    const opens = text === '{' && opensBlock(current.tokens, token, isInBlock);
    const closes = nesting(text) < 0 && open.pop() === true;
    if (nesting(text) > 0) open.push(opens);
    level += Number(opens) - Number(closes);
    // Go's `if` and `for` hold semicolons.
    const ends = isInBlock && text === ';' && !/^(if|for) [^(]/.test(current.tokens.slice(0, 2).join(' '));
    if (opens || closes || ends) current = undefined;
    else current.tokens.push(text);
  }
  return statements;
}

function endsBefore({ tokens, lastLine }: Statement, { text, line }: Token): boolean {
  return text === '}' || (line > lastLine && !LEADS_ON.test(tokens.at(-1) ?? '') && !FOLLOWS_ON.test(text));
}

/** As against an object, or a function that is part of an assertion. */
function opensBlock(before: readonly string[], brace: Token, isInBlock: boolean): boolean {
  const last = before.at(-1) ?? '';
  if (before.slice(0, 2).some((token) => /^(assert|expect)/.test(token))) return false;
  if (last === ')' || last === '=>') return true;
  return isInBlock && brace.isSpaced && last !== 'struct' && before.some((token) => OPENS_BLOCK.test(token));
}

/** The same for statements that differ only in quotes, brackets and commas. */
export function keyOf({ tokens }: Pick<Statement, 'tokens'>): string {
  return tokens.map((token) => (isString(token) ? token.slice(1, -1) : token.replace(/^[(),;]$/, ''))).join('');
}

/** The tokens outside brackets, or inside at most `depth` of them, joined by spaces and with strings emptied. */
export function skeletonOf(tokens: readonly string[], depth = Infinity): string {
  let open = 0;
  const shown = tokens.filter((token) => {
    open += nesting(token);
    return open - Math.max(0, nesting(token)) <= depth;
  });
  return shown.map((token) => (isString(token) ? '""' : token)).join(' ');
}
