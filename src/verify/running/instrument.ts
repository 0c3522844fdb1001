// Rewrites a command so that each known runner in it leaves a report, and nothing else about it changes.
import { shellWord } from '../../text.ts';
import type { ExchangeFolder, Sandbox } from '../../workspace/sandbox/sandbox.ts';
import type { Project } from '../finding/project.ts';
import { scriptsBehind, stepsIn } from '../finding/scripts.ts';
import { argumentsAt, programPositions, type Step, stepsOf } from '../finding/shell.ts';
import { RUNNERS } from '../runners/index.ts';
import { type Call, OUTPUT_FILE, type Preparation, type Runner, STATUS_FILE } from '../runners/runner.ts';

export interface Invocation {
  runner: Runner;
  step: Step;
  /** Where the runner's program stands among the step's words. Absent when a script calls it. */
  position?: number;
  /** The step's own text, and that of each script which it reaches. */
  scripts: string[];
}

export interface Instrumented {
  command: string;
  invocations: (Invocation & { folder: ExchangeFolder })[];
}

/** At most one for each step of the command. */
export async function invocationsIn(command: string, project: Project): Promise<Invocation[]> {
  // The text of a here-document only looks like commands.
  if (command.includes('<<')) return [];
  const found = await Promise.all(
    stepsOf(command).map(async (step): Promise<Invocation[]> => {
      const behind = await scriptsBehind([step], project);
      const scripts = [command.slice(step.start, step.end), ...behind.map(({ text }) => text)];
      const direct = runnerOf(step);
      if (direct) return [{ ...direct, step, scripts }];
      const inner = behind.flatMap(stepsIn).map((innerStep) => runnerOf(innerStep)?.runner);
      const runner = inner.findLast((candidate) => candidate?.prepareIndirect);
      return runner ? [{ runner, step, scripts }] : [];
    }),
  );
  return found.flat();
}

function runnerOf(step: Step): { runner: Runner; position: number } | undefined {
  for (const position of programPositions(step)) {
    const runner = RUNNERS.find((candidate) => candidate.matches(argumentsAt(step, position)));
    if (runner) return { runner, position };
  }
  return undefined;
}

export async function instrument(
  command: string,
  found: readonly Invocation[],
  sandbox: Sandbox,
  wanted: Pick<Call, 'directory' | 'only' | 'stallSeconds'>,
): Promise<Instrumented> {
  const invocations: Instrumented['invocations'] = [];
  let [text, copied] = ['', 0];
  for (const invocation of found) {
    const { runner, step, position, scripts } = invocation;
    const folder = await sandbox.exchangeFolder();
    const call = { args: argumentsAt(step, position ?? 0).slice(1), scripts, folder, ...wanted };
    const preparation = await (position === undefined ? runner.prepareIndirect?.(call) : runner.prepare(call));
    text += command.slice(copied, step.start) + rewritten(invocation, preparation ?? {}, folder);
    copied = step.end;
    invocations.push({ ...invocation, folder });
  }
  return { command: text + command.slice(copied), invocations };
}

/** The step in a subshell that records its status. It succeeds if others follow, so that a failing test hides none. */
function rewritten(invocation: Invocation, preparation: Preparation, folder: ExchangeFolder): string {
  const { step } = invocation;
  const { env = {}, keepsOutput, afterwards } = preparation;
  const fileIn = (name: string): string => shellWord(`${folder.path}/${name}`);
  const output = keepsOutput ? [`>${fileIn(OUTPUT_FILE)}`, '2>&1'] : step.redirections;
  const isOutputUsed = step.next.startsWith('|') || step.redirections.some((text) => /^[1&]?>/.test(text));
  const lines = [
    `: >${fileIn(STATUS_FILE)}`,
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value)}"\${${name}-}"`),
    `${[...wordsOf(invocation, preparation), ...output].join(' ')} && status=0 || status=$?`,
    keepsOutput && isOutputUsed && ['cat', fileIn(OUTPUT_FILE), ...step.redirections].join(' '),
    afterwards,
    `echo $status >${fileIn(STATUS_FILE)}`,
    (step.next === '||' || step.next === '') && 'exit $status',
  ];
  return `( ${lines.filter(Boolean).join('; ')} )`;
}

function wordsOf({ step, position = 0 }: Invocation, preparation: Preparation): string[] {
  const { program = ['$0'], insert = [0, []], append = [], without, env = {} } = preparation;
  const words = step.words.map(({ source }) =>
    source.replace(/^(\w+)=/, (assignment, name) => assignment + (env[name] ? shellWord(env[name]) : '')),
  );
  const args = words.slice(position + 1).toSpliced(insert[0], 0, ...insert[1].map(shellWord));
  return [
    ...words.slice(0, position),
    ...program.map((word) => (word === '$0' ? (words[position] ?? '') : shellWord(word))),
    ...args.filter((word) => !without?.test(word)),
    ...append.map(shellWord),
  ];
}
