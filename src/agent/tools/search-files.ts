import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { redact } from '../../secrets.ts';
import { count, listed } from '../../text.ts';
import { GitError } from '../../workspace/git/git.ts';
import { currentTree, type Run } from '../run.ts';
import { defineTool, someText } from './tool.ts';

const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const MAX_LINE_CHARS = 240;
const TIMEOUT_MS = 20_000;

interface Match {
  path: string;
  line: number;
  column: number;
  text: string;
}

/** Lines to show around a match. `inBlock` takes the place of `after` where the match opens a block. */
interface Reach {
  before: number;
  after: number;
  inBlock: number;
}

type Span = [start: number, end: number];

export const searchFiles = defineTool({
  name: 'search_files',
  description:
    'Search file contents by regular expression (PCRE), under a path or glob. Few matches come with the code around them.',
  parameters: z.strictObject({ pattern: someText, path: z.optional(z.string()) }),
  async run({ pattern, path = '.' }, run) {
    const { workspace } = run;
    const inner = await workspace.resolve(path);
    const exists = existsSync(join(workspace.directory, inner));
    if (!exists && !/[*?[]/.test(inner)) throw new UserError(`${path} does not exist.`);
    const pathspec = exists ? `:(literal)${inner || '.'}` : `:(glob)${inner.includes('/') ? '' : '**/'}${inner}`;
    await currentTree(run);
    const { matches, note } = await grep(run, pattern, pathspec);
    if (matches.length === 0) return `${note}No matches. Ignored files are not searched.`;
    return (
      note + (matches.length <= 12 ? await withContext(run, matches) : oneLineEach(matches, run.settings.maxChars))
    );
  },
});

async function grep(
  { workspace, signal }: Run,
  pattern: string,
  pathspec: string,
): Promise<{ matches: Match[]; note: string }> {
  const search = async (syntax: string, text: string): Promise<Match[]> => {
    const options = {
      allowExit: [1],
      maxBytes: MAX_OUTPUT_BYTES,
      timeoutMs: TIMEOUT_MS,
      signal,
      env: { LC_ALL: 'C.UTF-8' },
    };
    const output = await workspace.git.text(['grep', '-znI', '--column', syntax, '-e', text, '--', pathspec], options);
    const rows = [...output.matchAll(/([^\0]+)\0(\d+)\0(\d+)\0([^\n]*)\n?/g)];
    return rows.map(([, path = '', line, column, text = '']) => ({
      path,
      line: Number(line),
      column: Number(column),
      text,
    }));
  };
  if (pattern.includes('\0')) throw new UserError('A pattern cannot hold a NUL character.');
  try {
    // The model sees plain newlines, so `$` must also match before a carriage return.
    return { matches: await search('--perl-regexp', `(*ANYCRLF)${pattern}`), note: '' };
  } catch (error) {
    if (!(error instanceof GitError) || signal.aborted) throw error;
    return {
      matches: await search('--fixed-strings', pattern),
      note: `Searched as plain text, since ${error.message}\n`,
    };
  }
}

/** Enough to edit from, so that no read has to follow. */
async function withContext({ workspace, settings }: Run, matches: readonly Match[]): Promise<string> {
  const reach = matches.length <= 3 ? { before: 4, after: 12, inBlock: 80 } : { before: 2, after: 4, inBlock: 25 };
  const blocks: string[] = [];
  for (const path of new Set(matches.map((match) => match.path))) {
    const own = matches.filter((match) => match.path === path);
    const lines = (await workspace.readText(path))?.replace(/\r?\n$/, '').split(/\r?\n/);
    blocks.push(
      ...(lines
        ? spans(own, lines, reach).map((span) => excerpt(own, lines, span))
        : [oneLineEach(own, settings.maxChars)]),
    );
  }
  const text = blocks.join('\n');
  return text.length <= settings.maxChars ? text : oneLineEach(matches, settings.maxChars);
}

function excerpt(matches: readonly Match[], lines: readonly string[], [start, end]: Span): string {
  const columnOf = (line: number): number => matches.find((match) => match.line === line)?.column ?? 0;
  const shown = lines.slice(start - 1, end).map((text, index) => clipped(text, columnOf(start + index)));
  return `== ${matches[0]?.path}:${start}-${end}\n${shown.join('\n')}`;
}

function spans(matches: readonly Match[], lines: readonly string[], reach: Reach): Span[] {
  const merged: Span[] = [];
  for (const { line } of matches) {
    const end = Math.min(
      lines.length,
      line + (blockLength(lines.slice(line - 1, line + reach.inBlock)) || reach.after),
    );
    const [start, previous] = [Math.max(1, line - reach.before), merged.at(-1)];
    if (previous && start <= previous[1] + 1) previous[1] = Math.max(previous[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** How many of the following lines belong to a block that the first one opens, such as a function's body. */
function blockLength([first = '', ...rest]: readonly string[]): number {
  const depth = first.search(/\S/);
  const outside = rest.findIndex((line) => /^[^)\]}]/.test(line.trimStart()) && line.search(/\S/) <= depth);
  const inside = rest.slice(0, outside < 0 ? undefined : outside);
  return inside.some((line) => line.search(/\S/) > depth) ? inside.findLastIndex((line) => line.trim()) + 1 : 0;
}

function oneLineEach(matches: readonly Match[], maxChars: number): string {
  const rows: string[] = [];
  let room = maxChars;
  for (const { path, line, column, text } of matches) {
    const row = `${path}:${line}:${clipped(text.trimEnd(), column)}`;
    room -= row.length + 1;
    if (room < 0 && rows.length > 0) break;
    rows.push(row);
  }
  const rest = matches.slice(rows.length);
  const files = listed([...new Set(rest.map((match) => match.path))], 15);
  if (rest.length > 0) rows.push(`… and at least ${count(rest.length, 'more line')}, in ${files}. Narrow the search.`);
  return rows.join('\n');
}

function clipped(line: string, column: number): string {
  if (line.length <= MAX_LINE_CHARS) return line;
  const start = Math.max(0, column - MAX_LINE_CHARS / 2);
  return `${start > 0 ? '…' : ''}${redact(line).slice(start, start + MAX_LINE_CHARS)}…`;
}
