import * as z from 'zod/mini';
import { messageOf, UserError } from '../../errors.ts';
import { listed } from '../../text.ts';
import { findPython } from '../../verify/finding/plan.ts';
import { activation } from '../../verify/runners/python.ts';
import type { CommandResult } from '../../workspace/sandbox/sandbox.ts';
import { CANCELLED, type Run } from '../run.ts';
import { defineTool, type Outcome, someText } from './tool.ts';

const DEFAULT_SECONDS = 30;

export const runCommand = defineTool({
  name: 'run_command',
  description:
    'Run a shell command in a sandbox, normally with no network; .git is read-only (mv, not git mv). 30 s unless you ask for more.',
  parameters: z.strictObject({ command: someText, timeout_seconds: z.optional(z.coerce.number().check(z.positive())) }),
  changesFiles: true,
  async run({ command, timeout_seconds }, run) {
    // The tests run in the project's virtual environment, so `python` and `pytest` mean the same here.
    return runShell(run, activation(await findPython(run.workspace)) + command, timeout_seconds);
  },
});

export async function runShell(run: Run, command: string, seconds: number = DEFAULT_SECONDS): Promise<Outcome> {
  const { sandbox, guard, budget, settings, signal } = run;
  const timeoutMs = Math.min(seconds * 1000, budget.deadline - Date.now());
  if (timeoutMs <= 0) throw new UserError(`Not run. ${budget.outOfTime()}`);
  run.progress.ranCommands = true;
  let text = '';
  const execute = async (): Promise<number> => {
    const result = await sandbox.run(command, { timeoutMs, signal, keepBytes: settings.maxChars });
    text = describe(result, timeoutMs);
    return result.exitCode;
  };
  try {
    const { value: exitCode, undone } = await guard.aroundCommand(execute);
    if (undone.length > 0) return { status: 'failed', text: `${text}\nRefused and undone: ${listed(undone)}.` };
    return { status: exitCode === 0 ? 'ok' : 'failed', text };
  } catch (error) {
    // The command ran, and made more files than a change may hold.
    if (text && error instanceof UserError) return { status: 'failed', text: `${text}\n${messageOf(error)}` };
    throw error;
  }
}

function describe({ stdout, stderr, exitCode, stopped, hint }: CommandResult, timeoutMs: number): string {
  const endings = {
    timeout: `Timed out after ${Math.round(timeoutMs / 1000)} s and was stopped.`,
    cancelled: CANCELLED,
  };
  const lines = [
    stdout && `stdout:\n${stdout.trimEnd()}`,
    stderr && `stderr:\n${stderr.trimEnd()}`,
    stopped ? endings[stopped] : `Exit status ${exitCode}.`,
    hint,
  ];
  return lines.filter(Boolean).join('\n');
}
