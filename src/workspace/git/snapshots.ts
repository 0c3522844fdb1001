import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile } from '../../result.ts';
import { dropBytecode, entryAt, isReadable, partitionByPresence, removeEntry } from '../files.ts';
import { MAX_CHANGE_BYTES, refuseOversizedChange, refuseOversizedWorkspace } from '../limits.ts';
import { FrozenRules } from './frozen-rules.ts';
import type { Git } from './git.ts';
import { exactPattern, hasSecretName, readIgnoreRules } from './ignore-rules.ts';
import { type PrivateIndex, readIndex, takeOver } from './index-entries.ts';
import { nestedSecretFiles } from './nested-secrets.ts';
import { createPrivateGit } from './private-git.ts';
import { prefixOf, type Repository } from './repository.ts';
import { indexInfo } from './trees.ts';

const RECENT_MS = 250;

/** How the disk differs from the private index. */
interface Dirt {
  added: string[];
  /** Their size or time differs; their content may not. */
  touched: string[];
  removed: string[];
  nestedRepositories: string[];
}

/** Saves these paths elsewhere, as they are about to be removed or overwritten. */
type Keep = (paths: readonly string[]) => void;

interface Parts {
  directory: string;
  root: string;
  git: Git;
  rules: FrozenRules;
  index: PrivateIndex;
  secretFiles: string[];
  usesFilters: boolean;
  keep: Keep;
}

/** Records the working directory as git trees, through a private index. */
export class Snapshots {
  readonly git: Git;
  readonly root: string;
  readonly prefix: string;
  readonly rules: FrozenRules;
  readonly index: PrivateIndex;
  /** Absolute paths. */
  readonly secretFiles: string[];
  readonly usesFilters: boolean;
  readonly keep: Keep;
  readonly #directory: string;
  #latest: string | undefined;
  #adoptedAt = 0;
  /** When the disk was last known to equal the latest snapshot. */
  #matchedAt = 0;
  #hadGitFolder = false;

  private constructor({ directory, root, git, rules, index, secretFiles, usesFilters, keep }: Parts) {
    this.git = git;
    this.root = root;
    this.prefix = prefixOf(root, directory);
    this.rules = rules;
    this.index = index;
    this.secretFiles = secretFiles;
    this.usesFilters = usesFilters;
    this.keep = keep;
    this.#directory = directory;
  }

  /**
   * Takes no snapshot: `adopt` comes next. `ownFolders` are GemPilot's, which lie inside the working directory when that
   * is the home folder.
   */
  static async open(
    directory: string,
    gitFolder: string,
    repository: Repository | undefined,
    keep: Keep,
    ownFolders: readonly string[] = [],
  ): Promise<Snapshots> {
    const git = createPrivateGit(gitFolder, directory, repository);
    const root = repository?.root ?? directory;
    const prefix = prefixOf(root, directory);
    const [found, entries] = await Promise.all([
      readIgnoreRules(git, root, repository?.ignoreFiles ?? []),
      readIndex(git),
    ]);
    const own = ownFolders.map((folder) => exactPattern(prefixOf(root, folder)));
    const rules = new FrozenRules(git, gitFolder, prefix, [...found.patterns, ...own]);
    const nested = await nestedSecretFiles(root, [...found.nestedRepositories, ...entries.submodules], gitFolder);
    const index = await takeOver(git, entries, { directory, prefix, gitFolder });
    const secretFiles = [...found.secretFiles, ...nested];
    return new Snapshots({ directory, root, git, rules, index, secretFiles, usesFilters: found.usesFilters, keep });
  }

  /** The last snapshot, without looking at the disk. */
  get latest(): string {
    return this.#latest ?? '';
  }

  /** A snapshot of files that no model wrote: what a change could never hold is ignored from now on. */
  async adopt(): Promise<string> {
    this.#adoptedAt = Date.now();
    this.#hadGitFolder = entryAt(this.#directory, '.git') !== undefined;
    const dirt = await this.#dirt();
    refuseOversizedWorkspace(this.index.size + dirt.added.length);
    const unfit = new Set(
      dirt.added.filter((path) => this.#size(path) > MAX_CHANGE_BYTES || !isReadable(this.#directory, path)),
    );
    this.rules.add([...dirt.nestedRepositories, ...unfit]);
    return this.#record({ ...dirt, added: dirt.added.filter((path) => !unfit.has(path)) });
  }

  /** Throws a `UserError`, before reading them, if the new files are more than a change may hold. */
  async take(): Promise<string> {
    const dirt = await this.#dirtWithoutRepositories();
    const largest = dirt.touched.reduce((most, path) => Math.max(most, this.#size(path)), 0);
    refuseOversizedChange(dirt.added.length, Math.max(this.sizeOf(dirt.added), largest));
    for (const path of [...dirt.added, ...dirt.touched]) dropBytecode(this.#directory, path);
    return this.#record(dirt);
  }

  /** Spares a scan that would follow straight on another. Whoever writes a file must `take` a snapshot of it first. */
  async recent(): Promise<string> {
    return Date.now() - this.#matchedAt < RECENT_MS ? this.latest : this.take();
  }

  /** Puts the disk back to the last snapshot, with `files` as given. Returns the new files that it removed. */
  async discardChanges(files: readonly ChangedFile[] = []): Promise<string[]> {
    if (files.length > 0) {
      await this.git.bytes(['update-index', '-z', '--index-info'], { input: indexInfo(files, this.prefix) });
      this.#latest = await this.git.text(['write-tree', '--missing-ok']);
    }
    const { added, touched, removed } = await this.#dirtWithoutRepositories();
    const differing = new Set(touched.length > 0 ? await this.git.records(['ls-files', '-z', '--modified']) : []);
    const modified = touched.filter((path) => differing.has(path));
    this.keep([...added, ...modified]);
    for (const path of added) removeEntry(this.#directory, path, this.#adoptedAt);
    await this.git.feed(['checkout-index', '--force', '--index'], [...modified, ...removed]);
    for (const path of [...modified, ...removed]) dropBytecode(this.#directory, path);
    this.#matchedAt = Date.now();
    return added;
  }

  /** Removes files that no snapshot holds. */
  clearAway(paths: readonly string[]): void {
    this.keep(paths);
    for (const path of paths) removeEntry(this.#directory, path, this.#adoptedAt);
  }

  /** Records these paths as they are on disk, whatever the ignore rules say. */
  async include(paths: readonly string[]): Promise<string> {
    const [touched, removed] = partitionByPresence(this.#directory, paths);
    return this.#record({ added: [], touched, removed, nestedRepositories: [] });
  }

  /** The bytes that these paths take on disk. */
  sizeOf(paths: readonly string[]): number {
    return paths.reduce((sum, path) => sum + this.#size(path), 0);
  }

  /** Every file on disk that is in the last snapshot. */
  async files(): Promise<string[]> {
    const paths = await this.git.records(['ls-files', '-z']);
    return paths.filter((path) => !this.index.submodules.includes(path) && !this.index.notCheckedOut.has(path));
  }

  async #dirt(): Promise<Dirt> {
    this.#matchedAt = 0;
    const [untracked, differing] = await Promise.all([
      this.rules.untracked(),
      this.git.records(['diff-files', '-z', '--name-only', '--relative', '--ignore-submodules']),
    ]);
    const [touched, removed] = partitionByPresence(this.#directory, differing.filter(isUtf8Name));
    return {
      added: untracked.filter((path) => !path.endsWith('/') && !hasSecretName(path) && isUtf8Name(path)),
      touched,
      removed,
      nestedRepositories: untracked.filter((path) => path.endsWith('/')),
    };
  }

  /**
   * Git does not look inside a nested repository, so a new one loses its `.git` and becomes plain files. So does the
   * working directory, since the user's own git would obey the settings in a new `.git` there.
   */
  async #dirtWithoutRepositories(): Promise<Dirt> {
    const dirt = await this.#dirt();
    const own = !this.#hadGitFolder && entryAt(this.#directory, '.git') ? [''] : [];
    const gitFolders = [...own, ...dirt.nestedRepositories].map((folder) => `${folder}.git`);
    if (gitFolders.length === 0) return dirt;
    this.keep(gitFolders);
    for (const path of gitFolders) rmSync(join(this.#directory, path), { recursive: true });
    return this.#dirtWithoutRepositories();
  }

  async #record({ added, touched, removed }: Dirt): Promise<string> {
    await this.git.feed(['update-index', '--force-remove'], removed);
    // With --remove, a file may vanish meanwhile, as an editor's temporary ones do.
    await this.git.feed(['update-index', '--add', '--replace', '--remove'], [...touched, ...added]);
    if (!this.#latest || added.length + touched.length + removed.length > 0) {
      this.#latest = await this.git.text(['write-tree', '--missing-ok']);
    }
    this.#matchedAt = Date.now();
    return this.#latest;
  }

  #size(path: string): number {
    return entryAt(this.#directory, path)?.size ?? 0;
  }
}

/** Any other name has lost bytes in decoding, and no longer leads to its file. */
function isUtf8Name(path: string): boolean {
  return !path.includes('\uFFFD');
}
