import { shortened } from '../text.ts';
import type { Handover } from './opening.ts';
import { currentTree, type Run } from './run.ts';

const MAX_CALLS = 40;
const MAX_DIFF_CHARS = 12_000;

/** Signatures do not carry from one model to another, so the next one starts afresh, with an account of the work. */
export async function describeWork(run: Run): Promise<Handover | undefined> {
  const { workspace, progress } = run;
  if (progress.calls.length === 0) return undefined;
  const tree = await currentTree(run).catch(() => workspace.snapshots.latest);
  const [files, diff] = await Promise.all([
    workspace.trees.changes(workspace.start, tree),
    workspace.trees.diff(workspace.start, tree),
  ]);
  const parts = [
    `You are taking over this task. Calls so far:\n${progress.calls.slice(-MAX_CALLS).join('\n')}`,
    diff ? `These edits are already on disk:\n${shortened(diff, MAX_DIFF_CHARS)}` : 'Nothing has been changed yet.',
    progress.rejected && `The last finish failed:\n${progress.rejected.failures}`,
  ];
  return { changedPaths: files.map((file) => file.path), text: parts.filter(Boolean).join('\n') };
}
