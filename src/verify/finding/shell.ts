// Just enough of the shell's grammar to find the simple commands in a line, and where each lies in its text.
import { posix } from 'node:path';

export interface Word {
  /** As typed. */
  source: string;
  /** Without quotes and escapes. */
  text: string;
}

export interface Step {
  words: Word[];
  redirections: string[];
  start: number;
  end: number;
  /** The operator that follows, or "" at the end. */
  next: string;
  /** Where earlier `cd` steps lead. */
  folder: string;
}

const WORD = /(?:\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\.|[^\s;&|()<>'"`\\])+/.source;
const TOKEN = new RegExp(
  `#.*|\\\\\\n|(?<redirection>(?:\\d*|&)[<>]+&?[ \\t]*${WORD})|(?<operator>&&|\\|[|&]?|[;&()\\n])|(?<word>${WORD})`,
  'g',
);

export function stepsOf(command: string, folder = '.'): Step[] {
  const steps = new Set<Step>();
  const folders = [folder];
  let step: Step | undefined;
  for (const { 0: source, index, groups = {} } of command.matchAll(TOKEN)) {
    if (groups.operator) {
      if (step) step.next = source;
      follow(folders, step, source);
      step = undefined;
    } else if (groups.word || groups.redirection) {
      step ??= { words: [], redirections: [], start: index, end: index, next: '', folder: folders.at(-1) ?? folder };
      steps.add(step);
      step.end = index + source.length;
      if (groups.word) step.words.push({ source, text: unquoted(source) });
      else step.redirections.push(source);
    }
  }
  return [...steps];
}

/** Keeps a stack of current folders, one for each open subshell. */
function follow(folders: string[], step: Step | undefined, operator: string): void {
  const [program, target] = step?.words ?? [];
  if (program?.text === 'cd' && target) folders.push(posix.join(folders.pop() ?? '.', target.text));
  if (operator === '(') folders.push(folders.at(-1) ?? '.');
  if (operator === ')' && folders.length > 1) folders.pop();
}

function unquoted(word: string): string {
  return word.replace(/'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\(.)/g, (_, single, double, escaped) =>
    double === undefined ? (single ?? escaped) : double.replace(/\\(["\\$`])/g, '$1'),
  );
}

const LAUNCHERS =
  /^(env|time|exec|command|nice|timeout|xvfb-run|cross-env|dotenv|npx|corepack|uvx?|poetry|pipenv|pdm|hatch|rye|pixi|conda|c8|nyc)$/;
const OPTIONS_WITH_VALUE =
  /^(--(with|with-editable|with-requirements|extra|group|python|project|package|from)|-[pnu])$/;

/** The places at which the real program may stand, past variables and launchers such as `uv run`. */
export function programPositions({ words }: Step): number[] {
  const first = words.findIndex(({ text }) => !/^\w+=/.test(text));
  if (first < 0) return [];
  if (!LAUNCHERS.test(posix.basename(words[first]?.text ?? ''))) return [first];
  if (words.some(({ text }) => /^(install|add|sync)$/.test(text))) return [];
  return [...words.keys()].filter((at) => at >= first && !OPTIONS_WITH_VALUE.test(words[at - 1]?.text ?? ''));
}

/** The words from a position on, with the program's folder left out. */
export function argumentsAt({ words }: Step, position: number): string[] {
  return words.slice(position).map(({ text }, index) => (index === 0 ? posix.basename(text) : text));
}
