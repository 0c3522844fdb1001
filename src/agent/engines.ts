import { UserError } from '../errors.ts';
import { openModel } from '../models/chain.ts';
import { unused } from '../models/use.ts';
import type { EngineUse } from '../result.ts';
import type { EngineChoice } from '../settings.ts';
import { textOf } from '../workspace/file-text.ts';
import { BASELINE_WAIT_MS } from './baseline.ts';
import { converse, type Exit } from './conversation.ts';
import { describeWork } from './handover.ts';
import { draftOpening } from './opening.ts';
import type { Run } from './run.ts';

type FinalExit = Extract<Exit, { kind: 'ended' | 'refused' }>;

/** Walks the `model` chain until one entry ends the task or none is left. */
export async function runEngines(run: Run): Promise<FinalExit> {
  const { budget, settings, listener } = run;
  for (const [index, choice] of settings.model.entries()) {
    const exit = await runEngine(run, choice);
    if (exit.kind !== 'unavailable') return exit;
    const use = budget.engines.at(-1) as EngineUse;
    use.leftBecause = exit.reason;
    if (index < settings.model.length - 1) listener({ kind: 'notice', text: `Leaving ${use.name}: ${exit.reason}` });
  }
  const last = budget.engines.at(-1);
  return { kind: 'refused', reason: `No entry of the model chain could go on. ${last?.name}: ${last?.leftBecause}` };
}

async function runEngine(run: Run, choice: EngineChoice): Promise<Exclude<Exit, { kind: 'overflow' }>> {
  if (choice.kind === 'offline') {
    run.budget.engines.push(unused('offline'));
    const { workOffline } = await import('./offline/engine.ts');
    return workOffline(run);
  }
  const opened = openModel(choice, run.settings).catch((error) => {
    // A mistake in a fallback's variables must not cost the work that is done by now.
    if (error instanceof UserError && run.budget.engines.length > 0) return error;
    throw error;
  });
  for (;;) {
    const [model, opening] = await Promise.all([opened, writeOpening(run)]);
    if (model instanceof UserError) {
      run.budget.engines.push(unused(choice.kind));
      return { kind: 'unavailable', reason: model.message };
    }
    const futile = run.budget.turns === 0 ? whyFutile(run) : undefined;
    if (futile) return { kind: 'refused', reason: futile };
    if (!run.budget.engines.includes(model.use)) run.budget.engines.push(model.use);
    const exit = await converse(run, model, opening);
    if (exit.kind !== 'overflow') return exit;
    run.listener({
      kind: 'notice',
      text: `The conversation outgrew ${model.use.name}'s window; starting a shorter one.`,
    });
  }
}

async function writeOpening(run: Run): Promise<string> {
  const { baseline, seen, workspace } = run;
  const patience = run.task.kind === 'fix' && run.budget.engines.length === 0 ? BASELINE_WAIT_MS : 0;
  const [complete] = await Promise.all([draftOpening(run, await describeWork(run)), baseline.waitAtMost(patience)]);
  baseline.takeNews();
  const { text, excerpts } = await complete(baseline.result);
  seen.forget();
  for (const { path, ranges, whole } of excerpts) {
    seen.show(path, textOf(Buffer.from((await workspace.readText(path)) ?? '')), whole ? undefined : ranges);
  }
  return text;
}

/** Why no change could get through the gate, where the baseline shows that before anything is spent. */
function whyFutile({ task, baseline, budget }: Run): string | undefined {
  if (task.kind !== 'fix' || !baseline.result) return undefined;
  const { obstacle, tests } = baseline.result;
  return obstacle && !tests?.counts?.passed ? obstacle : budget.tooTight();
}
