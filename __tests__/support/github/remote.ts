import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../project.ts';

/** A path's new content, or null to delete it. */
export type Changes = Record<string, string | Buffer | null | { mode: string; content: string }>;
export type Identity = { name: string; email: string; date: string };

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

const CONFIG = `[core]
bare = true
[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
hideRefs = refs/forks
hideRefs = refs/scratch
[receive]
autogc = false
fsckObjects = true
hideRefs = refs/pull
hideRefs = refs/forks
hideRefs = refs/scratch
`;

const sized = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];

function importChange([path, change]: [string, Changes[string]]) {
  if (change === null) return [`D ${JSON.stringify(path)}\n`];
  const plain = typeof change === 'string' || Buffer.isBuffer(change);
  const { mode, content } = plain ? { mode: '100644', content: change } : change;
  if (mode === '160000') return [`M ${mode} ${content} ${JSON.stringify(path)}\n`];
  return [`M ${mode} inline ${JSON.stringify(path)}\n`, ...sized(content)];
}

/** The bare repository behind the stand-in. Refs are never packed, so they are read and written without a process. */
export class Remote {
  readonly path = scratchFolder({ config: CONFIG, 'objects/info/packs': '', 'refs/heads/.keep': '' });
  /** Commits that GitHub would have signed. */
  readonly signed = new Set<string>();
  #answers = new Map<string, string>();

  constructor(defaultBranch: string) {
    writeFileSync(join(this.path, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
  }

  bytes(args: string[], input?: string | Buffer, env = {}) {
    const options = { cwd: this.path, env: { ...GIT_ENV, ...env }, input, stdio: 'pipe', maxBuffer: 2 ** 28 } as const;
    return execFileSync('git', args, options);
  }

  git(args: string[], input?: string | Buffer, env = {}) {
    return this.bytes(args, input, env).toString().trimEnd();
  }

  /** For questions about object ids, whose answers never change. */
  ask(...args: string[]) {
    const key = args.join('\0');
    if (!this.#answers.has(key)) this.#answers.set(key, this.bytes(args).toString());
    return this.#answers.get(key);
  }

  /** The output, or undefined when git says no. */
  attempt(...args: string[]) {
    const { status, stdout } = spawnSync('git', args, { cwd: this.path, env: GIT_ENV, encoding: 'utf8' });
    return status === 0 ? stdout.trimEnd() : undefined;
  }

  ref(name: string) {
    const path = join(this.path, name);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8').trim() : undefined;
  }

  setRef(name: string, sha: string | undefined) {
    const path = join(this.path, name);
    if (!sha) return rmSync(path, { force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${sha}\n`);
  }

  refs(prefix: string) {
    return this.git(['for-each-ref', '--format=%(refname)', prefix]).split('\n').filter(Boolean);
  }

  resolve(revision: string, type = 'commit') {
    return this.attempt('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{${type}}`);
  }

  contains(commit: string, ancestor: string) {
    return this.attempt('merge-base', '--is-ancestor', ancestor, commit) !== undefined;
  }

  /** Writes a commit and moves no branch. */
  commit(parent: string | undefined, changes: Changes, message: string, by: Identity) {
    const stream = [
      'commit refs/scratch/commit\n',
      `committer ${by.name} <${by.email}> ${Date.parse(by.date) / 1000} +0000\n`,
      ...sized(message),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(changes).flatMap(importChange),
    ];
    this.git(['fast-import', '--quiet', '--force'], Buffer.concat(stream.map((part) => Buffer.from(part))));
    return this.ref('refs/scratch/commit');
  }

  commitTree(tree: string, parents: string[], message: string, author: Identity, committer = author) {
    const variables = (role: string, { name, email, date }: Identity) => ({
      [`GIT_${role}_NAME`]: name,
      [`GIT_${role}_EMAIL`]: email,
      [`GIT_${role}_DATE`]: date,
    });
    const env = { ...variables('AUTHOR', author), ...variables('COMMITTER', committer) };
    return this.git(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], message, env);
  }

  /** The merge commit, or undefined on a conflict. */
  merge(base: string, head: string, message: string, by: Identity) {
    const tree = this.attempt('merge-tree', '--write-tree', base, head);
    return tree && this.commitTree(tree, [base, head], message, by);
  }

  /** Oldest first. Revisions are object ids. */
  log(...revisions: string[]) {
    const format = '--format=%H%n%T%n%P%n%an%n%ae%n%at%n%cn%n%ce%n%ct%n%B';
    const records = this.ask('log', '-z', '--reverse', format, ...revisions).split('\0');
    return records.filter(Boolean).map((record) => {
      const [sha, tree, parents, ...rest] = record.split('\n');
      const identity = ([name, email, time]: string[]) => ({ name, email, date: timestamp(Number(time) * 1000) });
      const [author, committer, message] = [identity(rest), identity(rest.slice(3)), rest.slice(6).join('\n').trim()];
      return { sha, tree, parents: parents.split(' ').filter(Boolean), author, committer, message };
    });
  }

  show(sha: string) {
    return this.log('-1', sha)[0];
  }
}

export const timestamp = (milliseconds: number) => new Date(milliseconds).toISOString().replace(/\.\d+/, '');
