import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import type { Change, Listener } from '../result.ts';
import { listed } from '../text.ts';
import { keepDisplaced } from './displaced.ts';
import { isReadable } from './files.ts';
import type { Git } from './git/git.ts';
import { hasSecretName } from './git/ignore-rules.ts';
import { findRepository } from './git/repository.ts';
import { Snapshots } from './git/snapshots.ts';
import { Trees } from './git/trees.ts';
import { MAX_EDIT_BYTES } from './limits.ts';
import { confine } from './paths.ts';
import { Swap } from './swap.ts';

export interface RunFolders {
  /** This run's own. The caller makes and removes it. */
  scratch: string;
  /** Outlasts the run: it holds whatever a user may need to get back. */
  state: string;
}

/** The working directory and its snapshots. Paths are relative to it, with forward slashes. */
export class Workspace {
  readonly directory: string;
  readonly folders: RunFolders;
  readonly snapshots: Snapshots;
  readonly trees: Trees;
  /** The snapshot from before any model's work. */
  start = '';
  /** The new files that the tests or the check wrote when nothing had been changed. */
  readonly testLitter = new Set<string>();
  readonly #swap: Swap;
  readonly #headTree: string | undefined;
  #startFiles: Promise<Set<string>> | undefined;

  private constructor(directory: string, folders: RunFolders, snapshots: Snapshots, headTree?: string) {
    this.directory = directory;
    this.folders = folders;
    this.snapshots = snapshots;
    this.trees = new Trees(snapshots.git, join(folders.scratch, 'git'), snapshots.prefix);
    this.#swap = new Swap(directory, folders.state);
    this.#headTree = headTree;
  }

  /** `directory` is a real path. */
  static async open(directory: string, folders: RunFolders, listener: Listener): Promise<Workspace> {
    const workspace = await Workspace.locate(directory, folders, listener);
    await workspace.takeStart();
    return workspace;
  }

  /** The first half of `open`, which is all that a sandbox needs to know. `takeStart` is the second. */
  static async locate(directory: string, folders: RunFolders, listener: Listener): Promise<Workspace> {
    const recovered = new Swap(directory, folders.state).undo();
    if (recovered.length > 0) {
      listener({ kind: 'notice', text: `An earlier run was killed while testing; restored ${listed(recovered)}.` });
    }
    const repository = await findRepository(directory);
    const keep = (paths: readonly string[]): void => keepDisplaced(directory, paths, folders.state, listener);
    const gitFolder = join(folders.scratch, 'git');
    const snapshots = await Snapshots.open(directory, gitFolder, repository, keep, Object.values(folders));
    return new Workspace(directory, folders, snapshots, repository?.headTree);
  }

  /** The repository's top folder, or the working directory where there is no repository. */
  get root(): string {
    return this.snapshots.root;
  }

  /** From the root to the working directory: "" or "some/folder/". */
  get prefix(): string {
    return this.snapshots.prefix;
  }

  /** Runs in the working directory, on the private index: `git grep` sees the last snapshot's files. */
  get git(): Git {
    return this.snapshots.git;
  }

  /** The files at the start, less ignored and hidden ones. */
  files(): Promise<ReadonlySet<string>> {
    this.#startFiles ??= this.snapshots.files().then((paths) => new Set(paths));
    return this.#startFiles;
  }

  /** Takes what is on disk as the start, so that none of it is part of the change. */
  async takeStart(): Promise<void> {
    this.start = await this.snapshots.adopt();
    this.#startFiles = undefined;
  }

  snapshot(): Promise<string> {
    return this.snapshots.take();
  }

  /** The path as snapshots name it. Throws a `UserError` for one that leads outside or to a hidden file. */
  async resolve(path: string): Promise<string> {
    const inner = confine(this.directory, path);
    if (await this.hides(inner)) throw new UserError(`${path} may hold secrets, so it is hidden.`);
    return inner;
  }

  async hides(path: string): Promise<boolean> {
    if (!hasSecretName(path) || (await this.files()).has(path)) return false;
    return !statSync(join(this.directory, path), { throwIfNoEntry: false })?.isDirectory();
  }

  /** A file's text as it is on disk. Nothing for one that is missing, out of reach, unreadable, hidden or too large. */
  async readText(path: string, maxBytes: number = MAX_EDIT_BYTES): Promise<string | undefined> {
    const inner = await this.resolve(path).catch(() => undefined);
    if (inner === undefined || !isReadable(this.directory, inner)) return undefined;
    const file = join(this.directory, inner);
    const entry = statSync(file, { throwIfNoEntry: false });
    return entry?.isFile() && entry.size <= maxBytes ? readFileSync(file, 'utf8') : undefined;
  }

  /**
   * Runs `work` with `tree` on disk, then puts back what was there, less whatever `work` wrote. One at a time, and only
   * once GemPilot's own edits are in a snapshot.
   */
  async withTree<Value>(tree: string, work: () => Promise<Value>): Promise<Value> {
    const changes = await this.trees.changes(await this.snapshots.recent(), tree);
    const files = changes.filter((file) => !this.snapshots.index.notCheckedOut.has(file.path));
    const paths = files.map((file) => file.path);
    try {
      if (files.length > 0) await this.#swap.apply(this.trees, this.prefix, files);
      await this.snapshots.include(paths);
      return await work();
    } finally {
      const litter = await this.snapshots.discardChanges().finally(() => files.length > 0 && this.#swap.undo());
      if (tree === this.start) for (const path of litter) this.testLitter.add(path);
      await this.snapshots.include(paths);
    }
  }

  /** Everything from the start to `tree`. */
  async changeTo(tree: string): Promise<Change> {
    const files = await this.trees.changes(this.start, tree);
    const [patch, committed] = await Promise.all([
      this.trees.patch(this.start, tree),
      this.start === this.#headTree ? tree : this.trees.mix(this.#headTree, files),
    ]);
    const objects = join(this.folders.scratch, 'git/objects');
    return { files, root: this.root, patch, tree: committed, objects };
  }
}
