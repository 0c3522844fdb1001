import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { redact } from '../../secrets.ts';
import { count } from '../../text.ts';
import { linesOf } from '../../workspace/file-text.ts';
import { MAX_EDIT_BYTES } from '../../workspace/limits.ts';
import { locateFile, openTextFile, refuseBinary } from './text-files.ts';
import { defineTool, lineNumber } from './tool.ts';

/** Extra text kept around a cut until it has been redacted, so that no half of a secret shows. */
const CUT_MARGIN = 2000;

export const getFileContent = defineTool({
  name: 'get_file_content',
  description: 'Read a file, or a range of its lines. A long one says where to go on.',
  parameters: z.strictObject({
    file_path: z.string(),
    start_line: z.optional(lineNumber),
    end_line: z.optional(lineNumber),
  }),
  async run({ file_path, start_line = 1, end_line = Number.POSITIVE_INFINITY }, { workspace, settings, seen, task }) {
    if (end_line < start_line) throw new UserError('end_line is before start_line.');
    const { path, size } = await locateFile(workspace, file_path);
    const { lines, isCut, hasMore, linesRead } = await readPage(
      join(workspace.directory, path),
      start_line,
      end_line,
      settings.maxChars,
    );
    refuseBinary(file_path, lines.join(''));
    if (linesRead === 0) return 'The file is empty.';
    if (lines.length === 0) throw new UserError(`${file_path} has only ${count(linesRead, 'line')}.`);
    const last = start_line + lines.length - 1;
    if (!isCut && size <= MAX_EDIT_BYTES)
      seen.show(path, (await openTextFile(workspace, path)).text, [[start_line, last]]);
    // A review's comments go by line number.
    const text = lines
      .map((line, index) => (task.kind === 'review' ? `${start_line + index}\t${line}` : line))
      .join('');
    return hasMore
      ? `${text}[Truncated: lines ${start_line}-${last} of a file of ${count(size, 'byte')}. Go on with start_line=${last + 1}.]`
      : text;
  },
});

interface Page {
  lines: string[];
  /** The one line was too long to show whole. */
  isCut: boolean;
  hasMore: boolean;
  linesRead: number;
}

async function readPage(file: string, first: number, last: number, maxChars: number): Promise<Page> {
  const page: Page = { lines: [], isCut: false, hasMore: false, linesRead: 0 };
  let room = maxChars;
  for await (const raw of boundedLines(file, maxChars + CUT_MARGIN)) {
    if (++page.linesRead < first) continue;
    const line = raw.replace(/\r\n$/, '\n').replace(/^\uFEFF/, '');
    if (page.linesRead > last) break;
    if (line.length > room && page.lines.length > 0) return { ...page, hasMore: true };
    page.isCut = line.length > room;
    page.lines.push(page.isCut ? headAndTail(redact(line), maxChars) : line);
    room -= line.length;
  }
  return page;
}

/** Of a very long line only the ends are held, so memory stays bounded. */
async function* boundedLines(file: string, keepChars: number): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = linesOf(open + chunk);
    open = chunk.endsWith('\n') ? '' : (lines.pop() ?? '');
    if (open.length > 2 * keepChars) open = open.slice(0, keepChars) + open.slice(-keepChars);
    yield* lines;
  }
  if (open) yield open;
}

function headAndTail(line: string, maxChars: number): string {
  const half = Math.ceil(maxChars / 2);
  return `${line.slice(0, half)}[… the middle of this long line is truncated …]${line.slice(-half)}`;
}
