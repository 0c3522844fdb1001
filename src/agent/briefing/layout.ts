import { grouped } from '../../text.ts';

const MAX_BYTES = 900;
const MAX_LINE_BYTES = 360;

interface Folder {
  path: string;
  /** At any depth. */
  size: number;
  files: string[];
  folders: Map<string, Folder>;
}

/** A line a folder, such as "src/: cli/ (12) index.ts", for the top and then for the folders that lead to `focus`. */
export function layoutOf(paths: Iterable<string>): (focus: readonly string[]) => string {
  const top = treeOf(paths);
  return (focus) => {
    const leads = (path: string): boolean => focus.some((file) => file.startsWith(path));
    const priority = (folder: Folder): number =>
      (leads(folder.path) ? 1e6 : 0) + (folder.path.startsWith('.') ? 0 : folder.size);
    const lines: string[] = [];
    const waiting = [top];
    let room = MAX_BYTES;
    for (let folder = waiting.pop(); folder && room > 80 + folder.path.length; folder = waiting.pop()) {
      const inner = [...folder.folders.values()].map(collapsed).sort((a, b) => priority(b) - priority(a));
      const line = lineOf(folder, inner, Math.min(room, MAX_LINE_BYTES));
      lines.push(line);
      room -= Buffer.byteLength(line) + 1;
      waiting.push(...inner.slice(0, 30));
      waiting.sort((a, b) => priority(a) - priority(b));
    }
    return top.size === 0 ? '(no files)' : lines.sort().join('\n');
  };
}

function treeOf(paths: Iterable<string>): Folder {
  const create = (path: string): Folder => ({ path, size: 0, files: [], folders: new Map() });
  const top = create('');
  for (const path of paths) {
    const steps = path.split('/');
    let folder = top;
    for (const step of steps.slice(0, -1)) {
      const inner = folder.folders.get(step) ?? create(`${folder.path}${step}/`);
      folder.folders.set(step, inner);
      folder.size++;
      folder = inner;
    }
    folder.size++;
    folder.files.push(steps.at(-1) ?? '');
  }
  return top;
}

/** src/main/java/org/ is one step. */
function collapsed(folder: Folder): Folder {
  const [only] = folder.folders.values();
  return only?.size === folder.size ? collapsed(only) : folder;
}

function lineOf(folder: Folder, inner: readonly Folder[], maxBytes: number): string {
  const entries = [
    ...inner.map(({ path, size }) => `${path.slice(folder.path.length)} (${grouped(size)})`),
    ...folder.files,
  ].sort((a, b) => Number(a.startsWith('.')) - Number(b.startsWith('.')));
  let line = `${folder.path || './'}:`;
  for (const [index, entry] of entries.entries()) {
    const longer = `${line}${index > 0 ? ',' : ''} ${entry}`;
    if (Buffer.byteLength(longer) > maxBytes - 20) return `${line} and ${grouped(entries.length - index)} more`;
    line = longer;
  }
  return line;
}
