import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { count } from '../../text.ts';
import { lineCount, textOf } from '../../workspace/file-text.ts';
import { openTextFile, revise, saveFile } from './text-files.ts';
import { defineTool } from './tool.ts';

export const writeFile = defineTool({
  name: 'write_file',
  description: 'Create a file, or overwrite one that you have seen whole. Makes folders.',
  parameters: z.strictObject({ file_path: z.string(), content: z.string() }),
  changesFiles: true,
  async run({ file_path, content }, run) {
    const { workspace, seen } = run;
    const path = await workspace.resolve(file_path);
    const old = existsSync(join(workspace.directory, path)) ? await openTextFile(workspace, file_path) : undefined;
    const bytes = old ? revise(old, textOf(Buffer.from(content))) : Buffer.from(content);
    if (old && !seen.hasSeenAll(path, old.text) && !run.guard.rule(path)) {
      throw new UserError(
        `${file_path} holds text that you have not seen. Change it with edit_file, or read all of it first.`,
      );
    }
    await saveFile(run, path, bytes);
    seen.show(path, textOf(bytes));
    return `${old ? 'Overwrote' : 'Created'} ${path} (${count(lineCount(content), 'line')}).`;
  },
});
