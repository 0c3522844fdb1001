import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Buffer>;

export const REPOSITORY = join(import.meta.dirname, '../..');

/** What end-to-end tests launch. GEMPILOT_ENTRY=src/index.ts tries the source without bundling it. */
export const ENTRY = join(REPOSITORY, process.env.GEMPILOT_ENTRY ?? 'dist/index.js');

/** A folder that is removed when the running test ends. */
export function scratchFolder(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gempilot-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function git(folder: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const options = { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 } as const;
  return execFileSync('git', [...identity, ...args], options).trimEnd();
}

export function commitFiles(folder: string, files: Files, message = 'Change files') {
  writeFiles(folder, files);
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(folder, 'rev-parse', 'HEAD');
}

/** A scratch repository with one commit on `main`. */
export function scratchRepository(files: Files) {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--initial-branch=main');
  commitFiles(folder, files, 'Start');
  return folder;
}
