import type { Message, Model, Reply, ToolCall, ToolResult } from '../models/model.ts';
import type { Ending } from '../result.ts';
import { redact } from '../secrets.ts';
import { describeBaseline } from './opening.ts';
import { Repeats } from './repeats.ts';
import { currentTree, type Run } from './run.ts';
import { systemPrompt } from './system-prompt.ts';
import { declarationsFor } from './tools/index.ts';
import { type Answered, runCalls } from './turn.ts';

/** How one engine's work ended. */
export type Exit =
  | { kind: 'ended'; ending: Ending }
  /** The next engine should go on. */
  | { kind: 'unavailable'; reason: string }
  /** No engine should go on. */
  | { kind: 'refused'; reason: string }
  | { kind: 'overflow' };

const LOOP_WARNING =
  'You keep repeating calls that give the same result. Do something else or finish, or the run ends.';

/** The loop: ask the model, run its calls, return their results. */
export async function converse(run: Run, model: Model, opening: string): Promise<Exit> {
  const conversation = model.start(systemPrompt(run.task.kind), declarationsFor(run.task.kind));
  const options = {
    signal: run.signal,
    canAfford: () => run.budget.canAfford(),
    notify: (text: string) => run.listener({ kind: 'notice', text }),
  };
  const repeats = new Repeats();
  let message: Message = { kind: 'text', text: opening };
  run.listener({ kind: 'prompt', model: model.use.name, text: opening });
  for (;;) {
    const limit = run.budget.exhausted();
    if (limit) return { kind: 'refused', reason: limit };
    const sent: Message = message;
    const reply = await timed(run, model, () => conversation.send(sent, { ...options, deadline: run.budget.deadline }));
    if (reply.kind === 'stopped') return { kind: 'refused', reason: run.budget.exhausted() ?? run.budget.outOfTime() };
    if (reply.kind !== 'turn') return reply;

    const answers = await runCalls(run, reply.calls.length > 0 ? reply.calls : [asFinish(reply.text)]);
    const ending = answers.find((answer) => answer.ending)?.ending;
    if (ending) return { kind: 'ended', ending };

    const circling = repeats.observe(answers, await currentTree(run).catch(() => 'over the limits'));
    if (circling === 'stop')
      return { kind: 'refused', reason: 'The model was stuck in a loop, repeating the same calls.' };
    message = nextMessage(answers, reply.calls.length > 0, notices(run, circling === 'warn'));
  }
}

async function timed(run: Run, { use }: Model, send: () => Promise<Reply>): Promise<Reply> {
  const [before, startedAt] = [{ ...use.tokens }, Date.now()];
  run.listener({ kind: 'step', text: `Asking ${use.name} (turn ${run.budget.turns + 1})` });
  const reply = await send();
  if (reply.kind !== 'turn') return reply;
  const seconds = (Date.now() - startedAt) / 1000;
  const { input, cached, output } = use.tokens;
  const tokens = { input: input - before.input, cached: cached - before.cached, output: output - before.output };
  run.budget.countTurn(seconds);
  run.listener({ kind: 'reply', turn: run.budget.turns, model: use.name, text: reply.text, tokens, seconds });
  return reply;
}

function asFinish(text: string): ToolCall {
  return { name: 'finish', args: { title: '', summary: text } };
}

function notices(run: Run, circling: boolean): string[] {
  const baseline = run.baseline.takeNews();
  const texts = [baseline && describeBaseline(baseline), circling && LOOP_WARNING, run.budget.warning()];
  return texts.flatMap((text) => (text ? `\n\n[GemPilot] ${redact(text)}` : []));
}

/** Notices ride inside the last result, since a service may refuse text beside results. */
function nextMessage(answers: readonly Answered[], answersCalls: boolean, notes: readonly string[]): Message {
  const texts = answers.map(({ text }, index) => (index === answers.length - 1 ? text + notes.join('') : text));
  if (!answersCalls) return { kind: 'text', text: texts.join('') };
  const results = texts.map(
    (text, index): ToolResult => (answers[index]?.status === 'refused' ? { error: text } : { output: text }),
  );
  return { kind: 'results', results };
}
