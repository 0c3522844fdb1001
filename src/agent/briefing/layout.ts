import { grouped } from '../../text.ts';

const MAX_BYTES = 900;
/** A project that can be listed in full within these is. */
const SMALL = { files: 150, bytes: 2000 };
const MIN_LINE_BYTES = 80;

interface Folder {
  path: string;
  /** At any depth. */
  size: number;
  files: string[];
  folders: Map<string, Folder>;
}

/** A line a folder, such as "src/: cli/ (12), index.ts": the top, the folder of the first of `focus`, and then the largest. */
export function layoutOf(paths: Iterable<string>): (focus: readonly string[]) => string {
  const top = treeOf(paths);
  return (focus) => {
    if (top.size === 0) return '(no files)';
    const full = top.size <= SMALL.files && listing(top, focus, Number.POSITIVE_INFINITY);
    return full && Buffer.byteLength(full) <= SMALL.bytes ? full : listing(top, focus, MAX_BYTES);
  };
}

function listing(top: Folder, focus: readonly string[], maxBytes: number): string {
  const lines = new Map<Folder, string>();
  const waiting = [top, ...focus.slice(0, 1).map((path) => folderOf(top, path))];
  let room = maxBytes;
  for (const folder of waiting) {
    if (lines.has(folder) || room < MIN_LINE_BYTES + Buffer.byteLength(folder.path)) continue;
    const leads = ({ path }: Folder): number => Number(focus.some((file) => file.startsWith(path)));
    const inner = [...folder.folders.values()].map(collapsed).sort((a, b) => leads(b) - leads(a) || b.size - a.size);
    const line = lineOf(folder, inner, Math.min(room, folder === top ? maxBytes / 2 : maxBytes / 4));
    lines.set(folder, line);
    room -= Buffer.byteLength(line) + 1;
    waiting.push(...inner.filter(({ path }) => !path.startsWith('.')).slice(0, SMALL.files));
  }
  return [...lines.values()].sort().join('\n');
}

function folderOf(top: Folder, path: string): Folder {
  return path.split('/').reduce((folder, step) => folder.folders.get(step) ?? folder, top);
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
