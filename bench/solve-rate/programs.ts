import { execFile } from 'node:child_process';
import { UserError } from '../../src/errors.ts';

export interface Exit {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export function attempt(program: string, args: string[], options: Options = {}): Promise<Exit> {
  return new Promise((resolve) => {
    const settings = { ...options, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, settings, (error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr: stderr || (error?.message ?? '') }),
    );
    child.stdin?.end();
  });
}

/** For a step without which the benchmark cannot go on. */
export async function demand(program: string, args: string[], options: Options = {}): Promise<void> {
  const exit = await attempt(program, args, options);
  if (exit.status !== 0) throw new UserError(`${program} ${args.join(' ')} failed:\n${exit.stderr.trim()}`);
}
