import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Environment } from '../environment.ts';

export interface Sink {
  write(chunk: Buffer): void;
}

export interface ProcessSpec {
  /** An absolute path, so that no folder on PATH decides what runs. */
  program: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
  stdout: Sink;
  stderr: Sink;
  /** Standard input is closed after this. */
  input?: string | Buffer;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface Exit {
  /** 128 plus the signal's number when one ended it, as in a shell. */
  exitCode: number;
  stopped?: 'timeout' | 'cancelled';
}

/** The one place that starts a process. */
export function runProcess(spec: ProcessSpec): Promise<Exit> {
  return new Promise((resolve, reject) => {
    const { cwd, env, signal } = spec;
    const child = spawn(spec.program, spec.args, { cwd, env, detached: process.platform !== 'win32' });
    let stopped: Exit['stopped'];
    const stop = (why: Exit['stopped']): void => {
      stopped ??= why;
      child.kill('SIGKILL');
    };
    const cancel = (): void => stop('cancelled');
    const timer = spec.timeoutMs === undefined ? undefined : setTimeout(stop, spec.timeoutMs, 'timeout');
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    child.stdout.on('data', (chunk) => spec.stdout.write(chunk));
    child.stderr.on('data', (chunk) => spec.stderr.write(chunk));
    // A process may end without reading its input.
    child.stdin.on('error', () => {}).end(spec.input);
    child.on('error', reject);
    child.on('close', (code, endedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      resolve({ exitCode: code ?? 128 + constants.signals[endedBy ?? 'SIGKILL'], stopped });
    });
  });
}
