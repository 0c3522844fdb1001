// The job's checkout, and how it gets to the commit to work on.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { Remote, type RemoteAddress } from '../github/remote.ts';
import { oneLine } from '../printable.ts';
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

  /** Makes these commits and their files readable. */
  async fetch(commits: readonly string[]): Promise<void> {
    const { commonFolder } = this.#repository;
    const config = this.remote.credential;
    const wanted = [...new Set(commits)].filter((commit) => commit !== this.commit);
    if (wanted.length === 0) return;
    // Fetching to a depth would make a full clone shallow.
    const limits = existsSync(join(commonFolder, 'shallow')) ? ['--depth=1'] : [];
    const packs = join(commonFolder, 'objects/pack');
    if (existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'))) {
      // A partial clone fetches what it is asked to show. The private git folders cannot do so later.
      await this.remote.fetch(wanted, limits);
      const show = (commit: string): Promise<string> =>
        this.#git.text(['diff', '--shortstat', this.commit, commit], { config });
      for (const commit of wanted) await show(commit);
      return;
    }
    const found = await this.#git.text(['cat-file', '--batch-check'], { input: `${wanted.join('\n')}\n` });
    const missing = wanted.filter((commit) => !found.includes(`${commit} commit`));
    if (missing.length > 0) await this.remote.fetch(missing, limits);
  }

  /** Made after `fetch`, since it copies the list of shallow commits. */
  privateGit(): Git {
    return createPrivateGit(join(this.#scratch, 'checkout-git'), this.root, this.#repository);
  }

  record(): Promise<CheckoutRecord> {
    this.#record ??= recordCheckout(this.#repository, join(this.#scratch, 'record'));
    return this.#record;
  }

  /** Keeps what earlier steps changed, unless it is in the way. */
  async moveTo(commit: string): Promise<void> {
    const move = (...options: string[]): Promise<string> =>
      this.#git.text(['checkout', '--quiet', '--detach', ...options, commit], { config: this.remote.credential });
    try {
      await move().catch(() => move('--force'));
    } catch (error) {
      const cause = oneLine(messageOf(error), 300);
      throw new UserError(
        `The checkout could not be moved to ${commit} (${cause}): make it writable for the job's user.`,
      );
    }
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
