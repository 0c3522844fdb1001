import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../environment.ts';
import type { ChangedFile } from '../../result.ts';
import type { Git } from './git.ts';

const STATUS: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

/** The input for `git update-index -z --index-info` that puts these files in or takes them out. */
export function indexInfo(files: readonly ChangedFile[], prefix: string): string {
  return files.map(({ mode, blob, path }) => `${mode} ${blob}\t${prefix}${path}\0`).join('');
}

/**
 * Reads and combines git trees, without touching a file of the user's. A tree is a tree or commit id for the whole
 * repository; paths are relative to the working directory, and only what is below that is compared.
 */
export class Trees {
  readonly #git: Git;
  readonly #gitFolder: string;
  readonly #prefix: string;
  /** No tree ever changes, and nor does the private HEAD. */
  readonly #comparisons = new Map<string, string[]>();

  constructor(git: Git, gitFolder: string, prefix: string) {
    this.#git = git;
    this.#gitFolder = gitFolder;
    this.#prefix = prefix;
  }

  async changes(from: string, to: string): Promise<ChangedFile[]> {
    if (from === to) return [];
    const options = ['-r', '-z', '--relative', '--ignore-submodules'];
    const key = `${from} ${to}`;
    const records = this.#comparisons.get(key) ?? (await this.#git.records(['diff-tree', ...options, from, to]));
    this.#comparisons.set(key, records);
    return records.flatMap((header, index) => {
      if (index % 2 === 1) return [];
      const [, mode = '', , blob = '', letter = ''] = header.split(' ');
      return { path: records[index + 1] ?? '', status: STATUS[letter] ?? 'modified', mode, blob };
    });
  }

  /** A unified diff, with `options` for `git diff-tree`. */
  diff(from: string, to: string, options: readonly string[] = [], paths: readonly string[] = []): Promise<string> {
    const literal = paths.map((path) => `:(literal)${path}`);
    return this.#git.text(['diff-tree', '-p', '--relative', ...options, from, to, '--', ...literal]);
  }

  /** For `git apply` at the root. */
  patch(from: string, to: string): Promise<Buffer> {
    return this.#git.bytes(['diff-tree', '-p', '--binary', '--find-renames', from, to, '--', '.']);
  }

  async read(tree: string, path: string): Promise<Buffer | undefined> {
    return (await this.readFromRoot(tree, [this.#prefix + path]))[0];
  }

  /** Files by their paths from the root. A link is followed as long as it stays in the tree. */
  async readFromRoot(tree: string, paths: readonly string[]): Promise<(Buffer | undefined)[]> {
    const input = paths.map((path) => `${tree}:${path.replaceAll('\n', ' ')}\n`).join('');
    let rest = await this.#git.bytes(['cat-file', '--follow-symlinks', '--batch=%(objecttype) %(objectsize)'], {
      input,
    });
    return paths.map(() => {
      const start = rest.indexOf('\n') + 1;
      const [, kind, size] = rest.toString('utf8', 0, start).match(/^(\w+) (\d+)\n/) ?? [];
      const content = rest.subarray(start, start + Number(size));
      rest = rest.subarray(kind ? start + content.length + 1 : start);
      return kind === 'blob' ? content : undefined;
    });
  }

  /** `base` with these files put in or taken out. With no base, a tree of these files alone. */
  mix(base: string | undefined, files: readonly ChangedFile[]): Promise<string> {
    return this.#inScratchIndex(base, files, (env) => this.#git.text(['write-tree', '--missing-ok'], { env }));
  }

  /** `base` with new content in one regular file that it has. */
  async withContent(base: string, path: string, content: string | Buffer): Promise<string> {
    const [blob, entry] = await Promise.all([
      this.#git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: content }),
      this.#git.text(['ls-tree', base, '--', `:(literal)${path}`]),
    ]);
    return this.mix(base, [{ path, status: 'modified', mode: entry.slice(0, 6), blob }]);
  }

  /** Writes files below `folder`, at their paths from the root, as a checkout would have them. */
  async export(files: readonly ChangedFile[], folder: string): Promise<void> {
    const present = files.filter((file) => file.status !== 'deleted');
    const checkout = ['checkout-index', '--all', `--prefix=${folder}/`];
    await this.#inScratchIndex(undefined, present, (env) => this.#git.text(checkout, { env }));
  }

  /** Those of the paths that go through a filter such as Git LFS, by the attributes in `tree`. */
  filtered(tree: string, paths: readonly string[]): Promise<string[]> {
    return this.#inScratchIndex(tree, [], async (env) => {
      const input = paths.join('\0');
      const records = await this.#git.records(['check-attr', '--cached', '-z', '--stdin', 'filter'], { env, input });
      return paths.filter((_, index) => !/^(unspecified|unset)$/.test(records[index * 3 + 2] ?? ''));
    });
  }

  async #inScratchIndex<Value>(
    base: string | undefined,
    files: readonly ChangedFile[],
    work: (env: Environment) => Promise<Value>,
  ): Promise<Value> {
    const env = { GIT_INDEX_FILE: join(this.#gitFolder, `index-${randomUUID()}`) };
    const input = indexInfo(files, this.#prefix);
    try {
      if (base) await this.#git.text(['read-tree', base], { env });
      if (input) await this.#git.text(['update-index', '-z', '--index-info'], { env, input });
      return await work(env);
    } finally {
      rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }
}
