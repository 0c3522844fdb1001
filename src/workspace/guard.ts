import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { partitionByPresence } from './files.ts';
import { findRepository } from './git/repository.ts';
import { Snapshots } from './git/snapshots.ts';
import type { Workspace } from './workspace.ts';

const ALWAYS_PROTECTED = '.github/workflows/**';
const FILTERED = 'goes through a git filter such as LFS, which GemPilot cannot commit';
const IN_SUBMODULE = 'belongs to a submodule, which is another repository';
const NOT_CHECKED_OUT = 'is in the repository but left out of this checkout, which is sparse';
const TEST_LITTER = 'is output of the tests, so it stays out of the change';

/** Keeps out of the change whatever may not, or could not, be published. */
export class ChangeGuard {
  readonly #workspace: Workspace;
  readonly #isProtected: (path: string) => boolean;
  #submodules: Promise<Snapshots[]> | undefined;
  #changedInSubmodules: string[] = [];
  /** Files that commands made under names that no change can hold. */
  readonly #unpublishable = new Set<string>();

  constructor(workspace: Workspace, protectedPaths: readonly string[]) {
    this.#workspace = workspace;
    const matches = picomatch([ALWAYS_PROTECTED, ...protectedPaths.flatMap(spellings)], { dot: true, nocase: true });
    // People write these from the repository's root or from the working directory, and both should protect.
    this.#isProtected = (path) => matches(path) || matches(workspace.prefix + path);
  }

  /** Why this path may not change, by the rules that need no look at the disk. */
  rule(path: string): string | undefined {
    if (this.#isProtected(path)) return 'is protected (workflows always are; see protected-paths)';
    if (this.#workspace.snapshots.index.notCheckedOut.has(path)) return NOT_CHECKED_OUT;
    return this.#workspace.snapshots.index.submodules.some((folder) => path.startsWith(`${folder}/`))
      ? IN_SUBMODULE
      : undefined;
  }

  /** Why a file tool may not write this path. */
  async refusal(path: string): Promise<string | undefined> {
    const isKnown = (await this.#workspace.files()).has(path);
    if (!isKnown && !this.rule(path) && (await this.#workspace.snapshots.rules.match(path))) {
      return 'is ignored by git or is a cache, so it could not be part of the change';
    }
    return this.rule(path) ?? ((await this.#filtered([path])).length > 0 ? FILTERED : undefined);
  }

  /** Runs one of the model's commands as `around` does, and notes the ignored files that it makes. */
  async aroundCommand<Value>(command: () => Promise<Value>): Promise<{ value: Value; undone: string[] }> {
    const { snapshots } = this.#workspace;
    const before = new Set(await snapshots.rules.ignoredFiles());
    return this.around(command).finally(async () => {
      for (const path of await snapshots.rules.ignoredFiles()) if (!before.has(path)) this.#unpublishable.add(path);
    });
  }

  /** Removes those files, so that the tests cannot pass by one that a commit would lack. Returns their paths. */
  clearUnpublishable(): string[] {
    const [present] = partitionByPresence(this.#workspace.directory, [...this.#unpublishable]);
    this.#workspace.snapshots.clearAway(present);
    this.#unpublishable.clear();
    return present;
  }

  /** Runs a command, then undoes what it may not change. `undone` says what and why. */
  async around<Value>(command: () => Promise<Value>): Promise<{ value: Value; undone: string[] }> {
    this.#submodules ??= this.#openSubmodules();
    const submodules = await this.#submodules;
    await Promise.all(submodules.map((submodule) => submodule.adopt()));
    const { directory, snapshots, testLitter } = this.#workspace;
    const [, unwritten] = partitionByPresence(directory, [...testLitter, ...snapshots.index.notCheckedOut]);
    const value = await command();
    const [strays] = partitionByPresence(directory, unwritten);
    snapshots.clearAway(strays);
    this.#changedInSubmodules = [];
    await Promise.all(submodules.map((submodule) => submodule.discardChanges()));
    const inSubmodules = this.#changedInSubmodules.map((path) => `${path} ${IN_SUBMODULE}`);
    const cleared = strays.map((path) => `${path} ${this.rule(path) ?? TEST_LITTER}`);
    return { value, undone: [...inSubmodules, ...cleared, ...(await this.undoForbidden())] };
  }

  /** Takes a snapshot, and puts back each file in it that may not change. Returns what and why. */
  async undoForbidden(): Promise<string[]> {
    const { trees, snapshots, start } = this.#workspace;
    const originals = await trees.changes(await this.#workspace.snapshot(), start);
    const filtered = new Set(await this.#filtered(originals.map((file) => file.path)));
    const why = (path: string): string | undefined => this.rule(path) ?? (filtered.has(path) ? FILTERED : undefined);
    const forbidden = originals.filter((file) => why(file.path));
    if (forbidden.length > 0) await snapshots.discardChanges(forbidden);
    return forbidden.map(({ path }) => `${path} ${why(path)}`);
  }

  async #filtered(paths: readonly string[]): Promise<string[]> {
    const { trees, start, snapshots } = this.#workspace;
    return snapshots.usesFilters && paths.length > 0 ? trees.filtered(start, paths) : [];
  }

  #openSubmodules(): Promise<Snapshots[]> {
    const { directory, folders, snapshots } = this.#workspace;
    const present = snapshots.index.submodules.filter((folder) => existsSync(join(directory, folder, '.git')));
    return Promise.all(
      present.map(async (folder) => {
        const record = (paths: readonly string[]): void => {
          this.#changedInSubmodules.push(...paths.map((path) => `${folder}/${path}`));
          snapshots.keep(paths.map((path) => `${folder}/${path}`));
        };
        const inner = join(directory, folder);
        return Snapshots.open(inner, join(folders.scratch, randomUUID()), await findRepository(inner), record);
      }),
    );
  }
}

/** As in an ignore file: a folder covers what is in it, and a bare name matches at any depth. */
function spellings(pattern: string): string[] {
  const glob = pattern.replace(/^(["'])(.*)\1$/, '$2').replace(/\/+$/, '');
  const placed = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
  return [placed, `${placed}/**`];
}
