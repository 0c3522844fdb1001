import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolCall } from '../../models/model.ts';
import { searchRepair } from '../../repair/search.ts';
import type { Ending } from '../../result.ts';
import { verbatimFence } from '../../text.ts';
import { BASELINE_WAIT_MS } from '../baseline.ts';
import { conclude } from '../conclude.ts';
import type { Exit } from '../conversation.ts';
import { currentTree, type Run } from '../run.ts';
import { runCalls } from '../turn.ts';
import { asksForFix, plainRequest } from './requests.ts';

type OfflineExit = Extract<Exit, { kind: 'ended' | 'unavailable' }>;

const ABILITIES =
  'With no model, GemPilot can only list files, read a file, run a script, run the tests, or fix failing Python tests. ' +
  'For anything else it needs Gemini (GEMINI_API_KEY) or Ollama.';

/** The last resort of the chain: plain requests and repair, with no model. */
export async function workOffline(run: Run): Promise<OfflineExit> {
  const { task, workspace, testCommand } = run;
  if ((await currentTree(run)) !== workspace.start) return unable("It cannot carry on a model's edits.");
  const call = task.kind === 'review' ? undefined : plainRequest(task.request, await workspace.files(), testCommand);
  if (call) return answerWith(run, call);
  // On GitHub the command's own word was "fix".
  const wantsFix = task.kind === 'fix' && (task.willBePushed || asksForFix(task.request));
  return wantsFix ? repair(run) : unable(ABILITIES);
}

async function answerWith(run: Run, call: ToolCall): Promise<OfflineExit> {
  const [answer] = await runCalls(run, [call]);
  if (!answer || answer.status === 'refused') return unable(answer?.text ?? ABILITIES);
  const summary = verbatimFence(answer.text.trimEnd(), '');
  return ended(await conclude(run, { title: run.task.request, summary }));
}

async function repair(run: Run): Promise<OfflineExit> {
  const { workspace, sandbox, testCommand, guard, budget, signal, listener } = run;
  if (sandbox.unavailable) return unable(sandbox.unavailable);
  if (!testCommand) return unable(`It found no tests to work from: set test-command. ${ABILITIES}`);
  await awaitOrPostponeBaseline(run);
  if (run.baseline.result?.tests?.state === 'passed')
    return unable(`No test fails, so it has nothing to work from. ${ABILITIES}`);
  const mayChange = (path: string): boolean => !guard.rule(path);
  const found = await searchRepair({
    workspace,
    sandbox,
    testCommand,
    mayChange,
    deadline: budget.deadline,
    signal,
    listener,
  });
  if (found.kind === 'none') return unable(found.reason);

  run.progress.mayHaveChanged = true;
  writeFileSync(join(workspace.directory, await workspace.resolve(found.path)), found.content);
  const ending = await conclude(run, { title: found.title, summary: found.description });
  if (ending.kind === 'changed' && ending.evidence.verdict !== 'failed') return ended(ending);
  await workspace.snapshots.discardChanges(await workspace.trees.changes(workspace.snapshots.latest, workspace.start));
  return unable('The one edit that it found did not pass the gate, and was undone.');
}

/**
 * An endless loop is a common bug, and looks just like a slow suite. So a slow baseline is left to the gate, which
 * knows from the repaired code how long the tests should take.
 */
async function awaitOrPostponeBaseline(run: Run): Promise<void> {
  await run.baseline.waitAtMost(BASELINE_WAIT_MS);
  if (run.baseline.result) return run.baseline.settled();
  await run.baseline.stop();
  run.verifier = run.freshVerifier();
}

function ended(ending: Ending): OfflineExit {
  if (ending.kind === 'changed') {
    const text = "No model made this change. It comes from the failing tests alone, not from the request's words.";
    ending.evidence.cautions.push({ kind: 'no-model', text });
  }
  return { kind: 'ended', ending };
}

function unable(reason: string): OfflineExit {
  return { kind: 'unavailable', reason };
}
