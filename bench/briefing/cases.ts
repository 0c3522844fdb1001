import { execFileSync } from 'node:child_process';

/** One line of a cases file. */
export interface Case {
  /** "owner/name" */
  repository: string;
  /** The last commit before the fix. */
  commit: string;
  issue: string;
  fixed_file: string;
}

export function git(folder: string, ...args: string[]): string {
  return execFileSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 30 });
}

export function exitWithUsage(usage: string): never {
  console.error(`Usage: ${usage}`);
  process.exit(2);
}
