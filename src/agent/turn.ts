import inEnglish from 'zod/v4/locales/en.js';
import { messageOf, UserError } from '../errors.ts';
import type { ToolCall } from '../models/model.ts';
import { describeCall } from '../printable.ts';
import { redact } from '../secrets.ts';
import type { Run } from './run.ts';
import { toolsFor } from './tools/index.ts';
import type { Outcome } from './tools/tool.ts';

const MAX_CALLS_A_TURN = 100;

export interface Answered extends Outcome {
  call: ToolCall;
}

/** Runs one turn's calls. Each gets exactly one outcome, in the order given, whatever happens. */
export async function runCalls(run: Run, calls: readonly ToolCall[]): Promise<Answered[]> {
  const answers: Answered[] = [];
  // A finish waits for the others, or an edit after it would be dropped.
  const order = [...calls.entries()].sort(([, a], [, b]) => Number(a.name === 'finish') - Number(b.name === 'finish'));
  for (const [index, call] of order) {
    const ended = answers.find((answer) => answer?.ending);
    const refusal = refusalFor(run, call, index, answers);
    const outcome = ended ?? (await reported(run, call, async () => (refusal ? refused(refusal) : runCall(run, call))));
    answers[index] = { ...outcome, call };
  }
  return answers;
}

function refusalFor(run: Run, call: ToolCall, index: number, earlier: readonly Answered[]): string | undefined {
  if (run.signal.aborted) return 'Not run: the run was cancelled.';
  if (index >= MAX_CALLS_A_TURN) return `Not run: a reply may hold at most ${MAX_CALLS_A_TURN} calls.`;
  if (call.name !== 'finish' || earlier.every((answer) => answer.status === 'ok')) return undefined;
  return 'Not finished, since an earlier call in this reply went wrong. Deal with that, then call finish again.';
}

async function reported(run: Run, call: ToolCall, work: () => Promise<Outcome>): Promise<Outcome> {
  const { name, args } = call;
  const [turn, startedAt] = [run.budget.turns, Date.now()];
  run.listener({ kind: 'call', turn, name, args });
  const outcome = await work();
  const [text, ok] = [redact(outcome.text), outcome.status === 'ok'];
  run.listener({ kind: 'result', turn, name, ok, text, seconds: (Date.now() - startedAt) / 1000 });
  run.progress.calls.push(describeCall(name, args) + (ok ? '' : ' (went wrong)'));
  return { ...outcome, text };
}

async function runCall(run: Run, { name, args }: ToolCall): Promise<Outcome> {
  const tools = toolsFor(run.task.kind);
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool)
    return refused(
      `There is no tool ${name} in this task. The tools are ${tools.map((each) => each.name).join(', ')}.`,
    );
  // Models write null for an argument that they mean to leave out.
  const parsed = tool.parameters.safeParse(
    Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null)),
    { error: inEnglish().localeError },
  );
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) =>
      [issue.path.join('.'), issue.message].filter(Boolean).join(': '),
    );
    return refused(
      `Bad arguments. ${problems.join('; ')}. ${name} takes ${Object.keys(tool.parameters.shape).join(', ')}.`,
    );
  }
  if (tool.changesFiles) {
    await run.baseline.settled();
    // A slow baseline ends only now, and a first change is pointless if it could never be tested.
    const reason = !run.progress.mayHaveChanged && run.budget.tooTight();
    if (reason) return { ...refused(reason), ending: { kind: 'failed', reason } };
    run.progress.mayHaveChanged = true;
  }
  try {
    const outcome = await tool.run(parsed.data, run);
    return typeof outcome === 'string' ? { status: 'ok', text: outcome } : outcome;
  } catch (error) {
    // The file system's own complaints, such as a name that is too long, are the model's to mend too.
    if (error instanceof UserError || (error as NodeJS.ErrnoException).syscall) return refused(messageOf(error));
    throw error;
  }
}

function refused(text: string): Outcome {
  return { status: 'refused', text };
}
