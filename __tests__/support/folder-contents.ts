import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Every entry below a folder with its mode and content, less git's stores of objects. */
export function folderContents(folder: string, below = ''): Record<string, string> {
  const entries = readdirSync(join(folder, below)).flatMap((name) => {
    const path = join(below, name);
    if (/^\.git\/(modules\/.+\/)?(objects|shallow|lfs)$/.test(path)) return [];
    const stats = lstatSync(join(folder, path));
    if (stats.isDirectory()) return [[path, `${stats.mode}`], ...Object.entries(folderContents(folder, path))];
    const read = stats.isFile() ? readFileSync : readlinkSync;
    return [[path, `${stats.mode} ${read(join(folder, path), 'latin1')}`]];
  });
  return Object.fromEntries(entries);
}
