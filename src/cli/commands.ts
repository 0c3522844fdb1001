import { UserError } from '../errors.ts';
import { printable } from '../printable.ts';
import type { Task } from '../result.ts';
import { refuseOversizedTask, type Settings } from '../settings.ts';
import { count } from '../text.ts';
import type { Command } from './arguments.ts';
import { withRunFolders } from './folders.ts';
import { localSettings } from './local-settings.ts';
import { notice } from './progress.ts';
import { reviewTask } from './review-task.ts';
import { exitStatusOf, runTask } from './run-task.ts';
import { stderr, stdout } from './terminal.ts';

export async function runCommand(command: Command, flags: ReadonlyMap<string, string>): Promise<number> {
  const { settings, notice: withoutKey } = localSettings(flags);
  const display = { verbose: flags.has('verbose'), json: flags.has('json') };
  const task = await taskOf(command, settings);
  if (flags.has('preview')) return showPreview(task, settings, display.json);
  if (command.name === 'doctor') return (await import('./doctor.ts')).doctor(settings, display.json);
  if (command.name === 'init') return (await import('./init/init.ts')).init(settings, flags).then(() => 0);
  if (command.name === 'conversation' && !process.stdin.isTTY) {
    throw new UserError('There is no task: run gempilot "task", or see gempilot --help.');
  }
  if (withoutKey) stderr.line(notice(withoutKey));
  if (task) return exitStatusOf(await runTask(task, settings, display));
  await (await import('./conversation.ts')).holdConversation(settings, display);
  return 0;
}

async function taskOf(command: Command, settings: Settings): Promise<Task | undefined> {
  if ('request' in command) return { kind: command.name, request: command.request, background: [] };
  return command.name === 'review' ? reviewTask(settings.workingDirectory, command.base) : undefined;
}

async function showPreview(task: Task | undefined, settings: Settings, json: boolean): Promise<number> {
  if (!task) throw new UserError('--preview needs a task: run gempilot "task" --preview.');
  refuseOversizedTask(task.request);
  const { preview } = await import('../agent/preview.ts');
  const { text, files, bytes } = await withRunFolders((folders) =>
    preview({
      task,
      settings,
      folders,
      listener: (event) => event.kind === 'notice' && stderr.line(notice(event.text)),
    }),
  );
  stdout.line(json ? JSON.stringify({ files, bytes }) : `${printable(text)}=== ${count(bytes, 'byte')}`);
  return 0;
}
