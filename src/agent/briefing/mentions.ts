import { groupBy } from '../../lists.ts';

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
  readonly #unusual: string[];
  readonly #paths: Endings;
  readonly #modules: Endings;
  #byName: Map<string, string[]> | undefined;

  constructor(files: ReadonlySet<string>) {
    const paths = [...files];
    this.#files = files;
    this.#unusual = paths.filter((path) => UNUSUAL_PATH.test(path)).slice(0, MAX_MENTIONS);
    this.#paths = new Endings(paths, (path) => path);
    this.#modules = new Endings(paths, moduleOf);
  }

  /** The files whose `moduleNameOf` this is. */
  named(name: string): readonly string[] {
    this.#byName ??= groupBy(this.#files, moduleNameOf);
    return this.#byName.get(name) ?? [];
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
    const [files, shared] = this.#paths.closest(steps);
    // "/usr/lib/other/utils.py" is hardly this project's "utils.py", unless that lies at the top.
    if (files.length > 0) return [files, shared > 1 || steps.length === 1 ? 1 : files[0]?.includes('/') ? 0.2 : 0.7];
    return this.module(written.split(/[./]+|::/).slice(-MAX_STEPS));
  }

  /** "pkg.parser.Parser.parse" means pkg/parser.py: the match with the most steps wins, and then the last. */
  module(steps: readonly string[]): [paths: string[], strength: number] {
    let best: [paths: string[], shared: number] = [[], 0];
    for (let end = steps.length; end > 0; end--) {
      const match = this.#modules.closest(steps.slice(0, end));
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

/** Files by the steps of their paths, last step first. It branches only where it is searched. */
class Endings {
  readonly #files: string[];
  readonly #spell: (file: string) => string;
  readonly #depth: number;
  #groups: Map<string, string[]> | undefined;
  readonly #branches = new Map<string, Endings>();

  constructor(files: string[], spell: (file: string) => string, depth = 0) {
    this.#files = files;
    this.#spell = spell;
    this.#depth = depth;
  }

  /** The files that share the most trailing steps with a path, and how many. None if that leaves too many. */
  closest(steps: readonly string[]): [files: string[], shared: number] {
    const stepOf = (path: readonly string[]): string => path.at(-1 - this.#depth) ?? '';
    this.#groups ??= groupBy(this.#files, (file) => stepOf(this.#spell(file).split('/')));
    const step = stepOf(steps);
    const files = step && this.#groups.get(step);
    if (!files) return this.#depth > 0 && this.#files.length <= MAX_NAMESAKES ? [this.#files, this.#depth] : [[], 0];
    const branch = this.#branches.get(step) ?? new Endings(files, this.#spell, this.#depth + 1);
    this.#branches.set(step, branch);
    return branch.closest(steps);
  }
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

/** The one whose path has most steps in common. */
export function nearest(path: string, others: readonly string[]): string[] {
  const steps = new Set(path.split('/'));
  const closeness = (other: string): number =>
    other.split('/').reduce((sum, step) => sum + (steps.has(step) ? 1 : -0.1), 0);
  return others.length > 0 ? [others.reduce((best, other) => (closeness(other) > closeness(best) ? other : best))] : [];
}

export function isFolderModule(path: string): boolean {
  return moduleNameOf(path) !== stemOfFile(path);
}
