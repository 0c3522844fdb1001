import { messageOf, UserError } from '../errors.ts';
import type { Ending } from '../result.ts';
import { conclude, titleFrom } from './conclude.ts';
import { runEngines } from './engines.ts';
import { CANCELLED, currentTree, type Run } from './run.ts';

/** Takes a run to its ending, whatever goes wrong once an engine is at work. `cutShort` is the limit or outage that ended it. */
export async function work(run: Run): Promise<{ ending: Ending; cutShort?: string }> {
  try {
    const exit = await runEngines(run);
    if (run.signal.aborted) return { ending: await abandon(run, CANCELLED) };
    if (exit.kind === 'ended') return { ending: exit.ending };
    return { ending: await salvage(run, exit.reason), cutShort: exit.reason };
  } catch (error) {
    // Nothing has been tried, so this is a mistake in the settings.
    if (error instanceof UserError && run.budget.engines.length === 0) throw error;
    return { ending: await abandon(run, run.signal.aborted ? CANCELLED : messageOf(error)) };
  }
}

/** Work that a limit or an outage ended still goes through the gate. */
async function salvage(run: Run, reason: string): Promise<Ending> {
  const { task, progress } = run;
  const title = progress.rejected?.title ?? titleFrom(task.request);
  const summary = progress.rejected?.summary ?? 'The run ended before the model had summed up its work.';
  const ending = await conclude(run, { title, summary, cutShort: true });
  run.signal.throwIfAborted();
  const isEmpty = ending.kind === 'unchanged' || (ending.kind === 'reviewed' && ending.comments.length === 0);
  return isEmpty ? { kind: 'failed', reason } : ending;
}

/** Ends without a verdict, and keeps the edits as a patch. */
async function abandon(run: Run, reason: string): Promise<Ending> {
  const { workspace } = run;
  const current = await currentTree(run).catch(() => undefined);
  const tree = current ?? workspace.snapshots.latest;
  return {
    kind: 'failed',
    reason: current ? reason : `${reason} The patch leaves out the files that took the change over its limits.`,
    change: tree === workspace.start ? undefined : await workspace.changeTo(tree),
  };
}
