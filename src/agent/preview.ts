import { findTestCommand } from '../verify/finding/plan.ts';
import { Workspace } from '../workspace/workspace.ts';
import { readBranchDiff } from './branch-diff.ts';
import { draftOpening } from './opening.ts';
import type { Job } from './prepare.ts';
import { systemPrompt } from './system-prompt.ts';
import { declarationsFor } from './tools/index.ts';

export interface Preview {
  text: string;
  /** Those whose code it shows, best first. */
  files: string[];
  /** The system prompt, the tools and the first message, as JSON. */
  bytes: number;
}

/** The first request as it would be without test results. It calls no model and runs nothing. */
export async function preview({
  task,
  settings,
  folders,
  listener,
}: Omit<Job, 'startedAt' | 'signal'>): Promise<Preview> {
  const workspace = await Workspace.open(settings.workingDirectory, folders, listener);
  const [testCommand, branchDiff] = await Promise.all([
    findTestCommand(workspace, settings),
    readBranchDiff(workspace, task),
  ]);
  const complete = await draftOpening({ task, settings, workspace, testCommand, branchDiff });
  const { text, excerpts } = await complete();
  const [system, tools] = [systemPrompt(task.kind), declarationsFor(task.kind)];
  const toolLines = tools.map((tool) => JSON.stringify(tool)).join('\n');
  return {
    text: `=== system\n${system}\n=== tools\n${toolLines}\n=== user\n${text}`,
    files: excerpts.map(({ path }) => path),
    bytes: Buffer.byteLength(JSON.stringify([system, tools, text])),
  };
}
