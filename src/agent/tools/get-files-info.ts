import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { count } from '../../text.ts';
import { defineTool } from './tool.ts';

const MAX_ENTRIES = 300;

export const getFilesInfo = defineTool({
  name: 'get_files_info',
  description: "List a folder's entries with size and kind.",
  parameters: z.strictObject({ directory: z.optional(z.string()) }),
  async run({ directory = '.' }, { workspace }) {
    const path = await workspace.resolve(directory);
    const folder = join(workspace.directory, path);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`${directory} is not a folder.`);
    const names: string[] = [];
    for (const name of readdirSync(folder).sort()) {
      if (name !== '.git' && !(await workspace.hides(posix.join(path, name)))) names.push(name);
    }
    const lines = names.slice(0, MAX_ENTRIES).map((name) => describeEntry(folder, name));
    if (names.length > MAX_ENTRIES)
      lines.push(`… and ${count(names.length - MAX_ENTRIES, 'more item')}; search_files can narrow them.`);
    return lines.join('\n') || 'The folder is empty.';
  },
});

function describeEntry(folder: string, name: string): string {
  const entry = lstatSync(join(folder, name));
  if (entry.isDirectory()) return `${name}/ (directory)`;
  return `${name} (${entry.isSymbolicLink() ? 'link' : 'file'}, ${count(entry.size, 'byte')})`;
}
