import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../project.ts';
import type { GitHub } from './github.ts';
import type { Trigger } from './triggers.ts';

export type CheckoutOptions = {
  /** As actions/checkout's inputs. Depth 0 fetches all history and every branch. */
  depth?: number;
  path?: string;
  ref?: string;
  /** Where `persist-credentials` leaves the job's token: .git/config up to version 5, a file in RUNNER_TEMP since. */
  credential?: 'old' | 'new';
};

function persistCredential(github: GitHub, folder: string, temp: string, place: 'old' | 'new') {
  const basic = Buffer.from(`x-access-token:${github.token}`).toString('base64');
  const header = `[http "${github.serverUrl}/"]\n\textraheader = AUTHORIZATION: basic ${basic}\n`;
  if (place === 'old') return header;
  const file = join(temp, 'git-credentials-6f1c0b9e-3d52-4a87-9b41-0c2e7d5a8f13.config');
  writeFileSync(file, header);
  return ['.git', '.git/worktrees/*']
    .map((path) => `[includeIf "gitdir:${folder}/${path}"]\n\tpath = ${file}\n`)
    .join('');
}

/** Leaves what actions/checkout would for this event, and returns its folder. */
export function checkOut(github: GitHub, trigger: Trigger, workspace: string, temp: string, options: CheckoutOptions) {
  const { depth = 1, path = '.', credential } = options;
  const folder = join(workspace, path);
  const { ref, sha } = options.ref ? named(github, options.ref) : trigger;
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const tracking = ref ? ref.replace('refs/heads/', 'refs/origin/').replace('refs/', 'refs/remotes/') : undefined;
  const wanted = tracking ? `+${sha}:${tracking}` : sha;
  mkdirSync(folder, { recursive: true });
  git(folder, 'init', '--quiet', '--template=', '--initial-branch=master');
  const remote = `[remote "origin"]\n\turl = ${github.htmlUrl}\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n`;
  const secret = credential ? persistCredential(github, folder, temp, credential) : '';
  appendFileSync(join(folder, '.git/config'), `${remote}[gc]\n\tauto = 0\n${secret}`);
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-auto-gc', github.remote.path];
  if (depth === 0) git(folder, ...fetch, '+refs/heads/*:refs/remotes/origin/*');
  git(folder, ...fetch, ...(depth === 0 ? [] : [`--depth=${depth}`]), wanted);
  git(folder, 'checkout', '--quiet', '--force', ...(branch ? ['-B', branch, tracking] : [sha]));
  return folder;
}

function named(github: GitHub, name: string) {
  const ref = name.startsWith('refs/') ? name : `refs/heads/${name}`;
  const sha = github.remote.ref(ref);
  return sha ? { ref, sha } : { ref: '', sha: name };
}
