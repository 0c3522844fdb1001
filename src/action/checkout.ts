// The job's checkout, and how it gets to the commit to work on.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { Remote, type RemoteAddress } from '../github/remote.ts';
import { oneLine } from '../printable.ts';
import { listed } from '../text.ts';
import { Git } from '../workspace/git/git.ts';
import { createPrivateGit } from '../workspace/git/private-git.ts';
import { findRepository, type Repository } from '../workspace/git/repository.ts';
import { type CheckoutRecord, recordCheckout } from './restoring.ts';

export class Checkout {
  readonly root: string;
  readonly commit: string;
  /** Absent when HEAD is detached. */
  readonly branch: string | undefined;
  readonly remote: Remote;
  readonly #repository: Repository;
  /** Obeys the checkout's configuration and attributes, so it is not used once the model has run. */
  readonly #git: Git;
  readonly #scratch: string;
  #record: Promise<CheckoutRecord> | undefined;

  private constructor(
    repository: Repository,
    commit: string,
    address: RemoteAddress,
    scratch: string,
    signal: AbortSignal,
  ) {
    this.root = repository.root;
    this.commit = commit;
    this.branch = /^ref: refs\/heads\/(?!\.)(.+)/.exec(readFileSync(join(repository.gitFolder, 'HEAD'), 'utf8'))?.[1];
    this.#repository = repository;
    this.#scratch = scratch;
    // In a container job, another user owns the checkout.
    this.#git = new Git(repository.root, { config: [['safe.directory', '*']] });
    this.remote = new Remote(this.#git, address, { signal });
  }

  static async find(
    directory: string,
    address: RemoteAddress,
    scratch: string,
    signal: AbortSignal,
  ): Promise<Checkout | undefined> {
    const repository = await findRepository(directory);
    return repository?.head ? new Checkout(repository, repository.head, address, scratch, signal) : undefined;
  }

  /** Makes these commits readable, with the files that differ between them and those at `paths`. */
  async fetch(commits: readonly string[], paths: readonly string[]): Promise<void> {
    const others = [...new Set(commits)].filter((commit) => commit !== this.commit);
    if (this.#stored('objects/pack').some((name) => name.endsWith('.promisor'))) {
      // A partial clone fetches what it is asked about. The private git folders cannot do so later.
      if (others.length > 0) await this.remote.fetch(others, this.#depth());
      for (const commit of others) await this.#online(['diff', '--shortstat', this.commit, commit]);
      const input = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}\n`)).join('');
      await this.#online(['cat-file', '--batch-check'], input);
    } else if (others.length > 0) {
      const found = await this.#git.text(['cat-file', '--batch-check'], { input: `${others.join('\n')}\n` });
      const missing = others.filter((commit) => !found.includes(`${commit} commit`));
      if (missing.length > 0) await this.remote.fetch(missing, this.#depth());
    }
  }

  /** Made after `fetch`, since it copies the list of shallow commits. */
  privateGit(): Git {
    return createPrivateGit(join(this.#scratch, 'checkout-git'), this.root, this.#repository);
  }

  record(): Promise<CheckoutRecord> {
    this.#record ??= recordCheckout(this.#repository, join(this.#scratch, 'record'));
    return this.#record;
  }

  /** Keeps what earlier steps changed, unless it is in the way. Returns notes for the reply. */
  async moveTo(commit: string): Promise<string[]> {
    const move = (...options: string[]): Promise<string> =>
      this.#online(['checkout', '--quiet', '--detach', ...options, commit]);
    try {
      await move().catch(() => move('--force'));
    } catch (error) {
      const cause = oneLine(messageOf(error), 300);
      throw new UserError(
        `The checkout could not be moved to ${commit} (${cause}): make it writable for the job's user.`,
      );
    }
    const paths = await this.#outdatedSubmodules(commit);
    if (paths.length === 0) return [];
    const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', ...this.#depth()];
    return this.#online(['--literal-pathspecs', ...update, '--', ...paths]).then(
      () => [],
      (error) => [
        `Submodules (${listed(paths)}) could not be brought to this branch's versions, so no test ran on those. ${oneLine(messageOf(error), 200)}`,
      ],
    );
  }

  /** Those that `commit` changes or adds, where the workflow checks submodules out. */
  async #outdatedSubmodules(commit: string): Promise<string[]> {
    if (this.#stored('modules').length === 0) return [];
    const changes = await this.#git.text(['diff-tree', '-r', '-z', '--ignore-submodules=none', this.commit, commit]);
    return [...changes.matchAll(/:(\d+) 160000 [^\0]*\0([^\0]*)/g)].flatMap(([, oldMode, path = '']) =>
      oldMode !== '160000' || existsSync(join(this.root, path, '.git')) ? path : [],
    );
  }

  /** For a command that may download: missing files, submodules, and LFS files where the checkout has any. */
  #online(args: string[], input?: string): Promise<string> {
    const hasLargeFiles = this.#stored('lfs/objects').length > 0;
    const env = { [hasLargeFiles ? 'GIT_LFS_SKIP_DOWNLOAD_ERRORS' : 'GIT_LFS_SKIP_SMUDGE']: '1' };
    return this.remote.run(args, { input, env });
  }

  /** Fetching to a depth would make a full clone shallow. */
  #depth(): string[] {
    return existsSync(join(this.#repository.commonFolder, 'shallow')) ? ['--depth=1'] : [];
  }

  #stored(folder: string): string[] {
    const path = join(this.#repository.commonFolder, folder);
    return existsSync(path) ? readdirSync(path) : [];
  }
}

export function missingCheckout(directory: string): UserError {
  const inner = readdirSync(directory).find((name) => existsSync(join(directory, name, '.git')));
  return new UserError(
    inner
      ? `The working directory is in no checkout, but ${inner} is one: set working-directory to it.`
      : "The working directory is in no checkout: add `uses: actions/checkout` before GemPilot's step, with git installed.",
  );
}
