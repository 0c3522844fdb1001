import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../errors.ts';
import { oneLine } from '../printable.ts';
import type { Git, GitOptions, GitSetting } from '../workspace/git/git.ts';
import { BACKOFF_SECONDS, missingPermission } from './api-error.ts';

export interface RemoteAddress {
  serverUrl: string;
  repository: string;
  token: string;
}

/** Moves `branch` to a commit, if it is still at `from`. With no `from`, the branch must not exist. */
export interface BranchUpdate {
  branch: string;
  from?: string;
}

const TIMEOUT_MS = 10 * 60_000;
const TRANSIENT =
  /error: (5\d\d|429)|HTTP (5\d\d|429)|hung up|early EOF|empty reply|connect|timed out|reset|RPC failed/i;
const DENIED = /error: 403|HTTP 403|Permission to .* denied|Write access to repository not granted/i;
const PUSH = ['push', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];

/** The repository on GitHub, as one git folder sees it. */
export class Remote {
  readonly #git: Git;
  readonly #url: string;
  readonly #options: GitOptions;

  constructor(git: Git, { serverUrl, repository, token }: RemoteAddress, options: GitOptions = {}) {
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
    this.#git = git;
    this.#url = `${serverUrl}/${repository}.git`;
    // An empty header clears the one that checkout left, so that this token alone is sent.
    const credential = [`${serverUrl}/`, this.#url].flatMap((url): GitSetting[] => [
      [`http.${url}.extraheader`, ''],
      [`http.${url}.extraheader`, header],
    ]);
    // Submodules are often named by their SSH address.
    const overHttp: GitSetting = [`url.${serverUrl}/.insteadOf`, `git@${new URL(serverUrl).hostname}:`];
    this.#options = { ...options, config: [...credential, overHttp, ...(options.config ?? [])], timeoutMs: TIMEOUT_MS };
  }

  /** Each branch's commit. */
  async branches(): Promise<Map<string, string>> {
    const lines = await this.run(['ls-remote', '--heads', this.#url]).catch(explainRead);
    return new Map(
      [...lines.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = '', name = '']) => [name, commit]),
    );
  }

  /** Changes no ref that `wanted` does not name. */
  async fetch(wanted: readonly string[], limits: readonly string[]): Promise<void> {
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', ...limits];
    await this.run(['fetch', ...options, '--', this.#url, ...wanted]).catch(explainRead);
  }

  /** Throws if the token may not push. Any other trouble is left for the real push to meet. */
  async probePush(): Promise<void> {
    const args = [...PUSH, '--dry-run', this.#url, 'HEAD:refs/heads/gempilot-permission-probe'];
    const refusal = await this.#git.text(args, this.#options).then(() => '', messageOf);
    if (DENIED.test(refusal)) throw new UserError(missingPermission('contents: write'));
  }

  /** False when someone else has moved the branch. */
  async push(commit: string, { branch, from }: BranchUpdate): Promise<boolean> {
    const lease = `--force-with-lease=refs/heads/${branch}:${from ?? ''}`;
    try {
      await this.run([...PUSH, lease, this.#url, `${commit}:refs/heads/${branch}`]);
      return true;
    } catch (error) {
      const now = (await this.branches().catch(() => undefined))?.get(branch);
      if (now === commit) return true;
      if (/stale info/.test(messageOf(error)) || (now !== undefined && now !== from)) return false;
      if (DENIED.test(messageOf(error))) throw new UserError(missingPermission('contents: write'));
      const remedy = /signature|signed/i.test(messageOf(error))
        ? 'set `sign-commits: true`'
        : "check the repository's rules for that branch, then try again";
      throw new UserError(`The push to ${branch} failed (${gitWords(error)}): ${remedy}.`);
    }
  }

  /** Runs git with the token, again if the network fails. A push that has landed finds its commit in place. */
  async run(args: string[], { input, env }: Pick<GitOptions, 'input' | 'env'> = {}): Promise<string> {
    const options = { ...this.#options, input, env: { ...this.#options.env, ...env } };
    for (const seconds of BACKOFF_SECONDS) {
      try {
        return await this.#git.text(args, options);
      } catch (error) {
        if (!TRANSIENT.test(messageOf(error)) || DENIED.test(messageOf(error))) throw error;
      }
      await sleep(seconds * 1000, undefined, { signal: this.#options.signal });
    }
    return this.#git.text(args, options);
  }
}

function explainRead(error: unknown): never {
  if (/error: 403|not found|could not read Username|Authentication failed/i.test(messageOf(error))) {
    throw new UserError(
      'git may not read the repository: check the github-token input, and that it has `contents: read`.',
    );
  }
  throw new UserError(`git could not read the repository on GitHub (${gitWords(error)}): try again.`);
}

function gitWords(error: unknown): string {
  const words = messageOf(error).replace(/^git \S+ failed: |^(To |hint:|error: failed to push).*|^remote: ?/gm, '');
  return oneLine(words, 400);
}
