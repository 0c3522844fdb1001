import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, constants as fileFlags, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { type Environment, environment } from '../environment.ts';

/** How long output is awaited after a process has ended, in case something it left behind holds the pipe. */
const DRAIN_MS = 250;
const PIPE_BYTES = 64 * 1024;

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
  input?: string | Buffer | Readable;
  /**
   * Named pipes for standard output and error: Node's own are sockets, which cannot be opened as /dev/stdout.
   * With these, a sink must copy what it keeps.
   */
  pipes?: readonly string[];
  timeoutMs?: number;
  signal?: AbortSignal;
  onStart?: (pid: number) => void;
  /** Awaited before the process is ended early. */
  beforeStop?: (pid: number) => Promise<void>;
}

export interface Exit {
  /** 128 plus the signal's number when one ended it, as in a shell. */
  exitCode: number;
  stopped?: 'timeout' | 'cancelled';
}

/** The one place that starts a process. Its process group ends with it. */
export async function runProcess(spec: ProcessSpec): Promise<Exit> {
  const { child, outputs } = start(spec);
  const drained = Promise.all(outputs.map((output) => new Promise((resolve) => output.on('close', resolve))));
  let stopped: Exit['stopped'];
  const stop = async (why: Exit['stopped']): Promise<void> => {
    stopped ??= why;
    if (child.pid) await spec.beforeStop?.(child.pid);
    endGroup(child);
  };
  const cancel = (): Promise<void> => stop('cancelled');
  let timer =
    spec.timeoutMs === undefined ? undefined : setTimeout(stop, Math.min(spec.timeoutMs, 2 ** 31 - 1), 'timeout');
  if (spec.signal?.aborted) void cancel();
  spec.signal?.addEventListener('abort', cancel);
  try {
    const exitCode = await exitOf(child);
    return { exitCode, stopped };
  } finally {
    clearTimeout(timer);
    spec.signal?.removeEventListener('abort', cancel);
    endGroup(child);
    // On a busy machine the timer can be due before the pipes were polled: setImmediate lets that happen first.
    timer = setTimeout(() => setImmediate(() => outputs.map((output) => output.destroy())), DRAIN_MS);
    await drained;
    clearTimeout(timer);
  }
}

/** Runs a system program with no variables, and gives what it printed on either stream. */
export async function runQuietly(
  words: readonly string[],
  extra?: Partial<ProcessSpec>,
): Promise<Exit & { output: string }> {
  const [program = '', ...args] = words;
  const chunks: Buffer[] = [];
  const sink = { write: (chunk: Buffer) => chunks.push(chunk) };
  const exit = await runProcess({ program, args, cwd: '/', env: {}, stdout: sink, stderr: sink, ...extra });
  return { ...exit, output: Buffer.concat(chunks).toString().trim() };
}

/**
 * Leaves a shell that runs `script` if this process dies before the returned function is called. It is no child of
 * this one, and it shares its standard output, for whose end a runner waits.
 */
export function runIfKilled(
  script: string,
  args: readonly string[],
  options: Pick<ProcessSpec, 'cwd' | 'env'>,
): () => void {
  const words = ['-c', `(read -r _ <&3 || { ${script}\n}) &`, 'gempilot', ...args];
  const child = spawn('/bin/sh', words, { ...options, stdio: ['ignore', 'inherit', 'ignore', 'pipe'], detached: true });
  const cue = (child.on('error', () => {}).stdio[3] as Socket).on('error', () => {}).unref();
  return () => cue.end('\n');
}

function start(spec: ProcessSpec): { child: ChildProcess; outputs: Readable[] } {
  const readers = spec.pipes?.map((path) => openSync(path, fileFlags.O_RDONLY | fileFlags.O_NONBLOCK));
  const writers = spec.pipes?.map((path) => openSync(path, fileFlags.O_WRONLY));
  const child = spawn(spec.program, spec.args, {
    cwd: spec.cwd,
    env: spec.env,
    stdio: ['pipe', ...(writers ?? (['pipe', 'pipe'] as const))],
    detached: process.platform !== 'win32',
    windowsHide: true,
    // cmd.exe has quoting rules of its own.
    windowsVerbatimArguments: /\\cmd\.exe$/i.test(spec.program),
  });
  writers?.forEach(closeSync);
  if (child.pid) spec.onStart?.(child.pid);
  const outputs = [spec.stdout, spec.stderr].flatMap((sink, index) => {
    const fd = readers?.[index];
    if (fd !== undefined) return readPipe(fd, sink);
    return (index === 0 ? child.stdout : child.stderr)?.on('data', (chunk) => sink.write(chunk)) ?? [];
  });
  // A process may end without reading its input.
  const input = child.stdin?.on('error', () => {});
  if (input && spec.input instanceof Readable) spec.input.pipe(input);
  else input?.end(spec.input);
  return { child, outputs };
}

/** Through one buffer, so that a flood of output makes no garbage. */
function readPipe(fd: number, sink: Sink): Readable {
  const buffer = Buffer.allocUnsafe(PIPE_BYTES);
  const callback = (bytes: number): boolean => {
    sink.write(buffer.subarray(0, bytes));
    return true;
  };
  return new Socket({ fd, writable: false, onread: { buffer, callback } }).resume();
}

function exitOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, endedBy) => resolve(code ?? 128 + constants.signals[endedBy ?? 'SIGKILL']));
  });
}

function endGroup(child: ChildProcess): void {
  child.stdin?.destroy();
  if (!child.pid) return;
  if (process.platform !== 'win32') endProcess(-child.pid);
  else if (child.exitCode === null && child.signalCode === null) {
    const taskkill = windowsProgram('taskkill');
    spawn(taskkill, ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => child.kill());
  }
}

export function windowsProgram(name: string): string {
  return join(environment.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}

export function endProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already, or it is root's and ends when its input closes.
  }
}
