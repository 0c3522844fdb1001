import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { redact } from '../../secrets.ts';
import { shortened } from '../../text.ts';
import { differenceOf, lineCount, lineOffset } from '../../workspace/file-text.ts';
import { replaceSpan } from '../../workspace/replace-span.ts';
import { openTextFile, revise, saveFile } from './text-files.ts';
import { defineTool, someText } from './tool.ts';

const CONTEXT_LINES = 2;
const MAX_SHOWN_CHARS = 1500;

export const editFile = defineTool({
  name: 'edit_file',
  description: 'Replace old_text, which must occur exactly once in the file. Shows the changed lines.',
  parameters: z.strictObject({ file_path: z.string(), old_text: someText, new_text: z.string() }),
  changesFiles: true,
  async run({ file_path, old_text, new_text }, run) {
    const file = await openTextFile(run.workspace, file_path);
    const unix = (text: string): string => text.replaceAll('\r\n', '\n');
    const { text, tolerated } = replaceSpan(file.text, unix(old_text), unix(new_text));
    if (text === file.text) throw new UserError('This edit would change nothing.');
    await saveFile(run, file.path, revise(file, text));
    if (run.seen.hasSeenAll(file.path, file.text)) run.seen.show(file.path, text);
    const how = tolerated ? ` (old_text matched only when its ${tolerated} was ignored)` : '';
    return `Edited ${file.path}${how}. ${changedLines(file.text, text)}`;
  },
});

function changedLines(before: string, after: string): string {
  const { head, added } = differenceOf(before, after);
  const first = Math.max(0, head - CONTEXT_LINES);
  const shown = after.slice(lineOffset(after, first), lineOffset(after, head + added.length + CONTEXT_LINES));
  return `Lines ${first + 1}-${first + lineCount(shown)} now:\n${shortened(redact(shown), MAX_SHOWN_CHARS)}`;
}
