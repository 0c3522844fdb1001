const MAX_MENTIONS = 4000;
const MAX_NAMESAKES = 8;
const MAX_STEPS = 12;
/** Scripts without spaces are left out, since a path would run into the words around it. */
const PATH = /[\w\u00c0-\u052f@+./\\-]{3,300}(?:::\w+){0,8}/g;
const UNUSUAL_PATH = /[^\w\u00c0-\u052f@+./-]/;
const LINE_AFTER = /^(?:", line |:|\(|#L| line )(\d{1,7})/;
const FOLDER_FILES = /\/(?:__init__|index|mod)$/;

/** How surely a text points at a file, from 0 to 1, and at which of its lines. */
export interface Mention {
  strength: number;
  lines: number[];
}

/** Finds the files that a text means by a path, a traceback's frame, a link or a dotted module name. */
export class FileFinder {
  readonly #files: ReadonlySet<string>;
  /** Those that `PATH` cannot match, such as one with a space. */
  readonly #unusual: string[] = [];
  readonly #byStem = new Map<string, string[]>();

  constructor(files: ReadonlySet<string>) {
    this.#files = files;
    for (const path of files) {
      if (UNUSUAL_PATH.test(path) && this.#unusual.length < MAX_MENTIONS) this.#unusual.push(path);
      for (const stem of new Set([stemOfFile(path), moduleNameOf(path)])) {
        if (!this.#byStem.get(stem)?.push(path)) this.#byStem.set(stem, [path]);
      }
    }
  }

  /** The files called `stem`, whatever their folder and extension. */
  named(stem: string): readonly string[] {
    return this.#byStem.get(stem) ?? [];
  }

  mentionedIn(text: string): Map<string, Mention> {
    const mentions = new Map<string, Mention>();
    const resolved = new Map<string, [paths: string[], strength: number]>();
    for (const { 0: token, index } of text.matchAll(PATH)) {
      const written = token.replaceAll('\\', '/').replace(/^(?:\.+\/)+|\.+$/g, '');
      if (!/[./:]/.test(written) && !this.#files.has(written)) continue;
      if (!resolved.has(written) && resolved.size < MAX_MENTIONS) resolved.set(written, this.#resolve(written));
      const [paths, strength] = resolved.get(written) ?? [[], 0];
      const line = Number(LINE_AFTER.exec(text.slice(index + token.length, index + token.length + 16))?.[1]);
      for (const path of paths) note(mentions, path, strength / paths.length, line);
    }
    for (const path of this.#unusual) if (text.includes(path)) note(mentions, path, 1);
    return mentions;
  }

  #resolve(written: string): [paths: string[], strength: number] {
    const path = written.split('::')[0] ?? '';
    if (this.#files.has(path)) return [[path], 1];
    const steps = path.split('/');
    const namesakes = this.named(stemOfFile(path));
    const [files, shared] = closest(steps, namesakes, (file) => file);
    // "/usr/lib/other/utils.py" is hardly this project's "utils.py", unless that lies at the top.
    if (files.length > 0) return [files, shared > 1 || steps.length === 1 ? 1 : files[0]?.includes('/') ? 0.2 : 0.7];
    return this.module(written.split(/[./]+|::/).slice(-MAX_STEPS));
  }

  /** "pkg.parser.Parser.parse" means pkg/parser.py: the match with the most steps wins, and then the last. */
  module(steps: readonly string[]): [paths: string[], strength: number] {
    let best: [paths: string[], shared: number] = [[], 0];
    for (let end = steps.length; end > 0; end--) {
      const match = closest(steps.slice(0, end), this.named(steps[end - 1] ?? ''), moduleOf);
      if (match[1] > best[1]) best = match;
    }
    return [best[0], best[1] > 1 ? 0.6 : 0.2];
  }
}

/** Keeps the strongest of a file's mentions, and the first few lines. */
export function note(mentions: Map<string, Mention>, path: string, strength: number, line = 0): void {
  const mention = mentions.get(path) ?? { strength, lines: [] };
  mention.strength = Math.max(mention.strength, strength);
  if (line && mention.lines.length < 20) mention.lines.push(line);
  mentions.set(path, mention);
}

/** The files that share the most trailing steps with a path, and how many. None if that leaves too many. */
function closest(steps: string[], files: readonly string[], spell: (file: string) => string): [string[], number] {
  let best = files;
  let shared = 0;
  while (shared < steps.length) {
    const ending = `/${steps.slice(-shared - 1).join('/')}`;
    const closer = best.filter((file) => `/${spell(file)}`.endsWith(ending));
    if (closer.length === 0) break;
    [best, shared] = [closer, shared + 1];
  }
  return shared > 0 && best.length <= MAX_NAMESAKES ? [[...best], shared] : [[], 0];
}

/** A path as an import would spell it. */
function moduleOf(path: string): string {
  return path.replace(/(?<=[^/])\.\w+$/, '').replace(FOLDER_FILES, '');
}

/** The last step of `moduleOf`: "parser" for both parser.py and parser/index.js. */
export function moduleNameOf(path: string): string {
  return stemOfFile(moduleOf(path));
}

/** A file's name up to its first dot. */
function stemOfFile(path: string): string {
  const start = path.lastIndexOf('/') + 1;
  const dot = path.indexOf('.', start + 1);
  return path.slice(start, dot < 0 ? undefined : dot);
}

export function isFolderModule(path: string): boolean {
  return moduleNameOf(path) !== stemOfFile(path);
}
