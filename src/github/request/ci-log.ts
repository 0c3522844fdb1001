import { count } from '../../text.ts';
import { withoutInvisibles } from './visible-text.ts';

const MAX_LINE_CHARS = 400;
const CONTEXT_LINES = { before: 3, after: 8 };
const TAIL_LINES = 25;
const ERROR_LINE =
  /(?<![\w-])(fail(ed|ure|s)?|fatal|panic(ked)?|traceback|not ok)\b(?!:? 0)|(error|exception)\b(?![./-]\w)|^E {2}|[✕✗✖×●]/i;

/** From a job's log, the steps that failed: each one's command, its errors with the lines around them, and its end. */
export function trimLog(log: string, maxChars: number): string {
  const text = withoutInvisibles(log).replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm, '');
  const steps = text.split(/^(?=##\[group\]Run |Post job cleanup\.)/m);
  const failed = steps.filter((step) => step.includes('##[error]')).slice(0, 3);
  const shown = failed.length > 0 ? failed : [text];
  return shown.map((step) => trimStep(step, maxChars / shown.length)).join('\n\n');
}

function trimStep(step: string, maxChars: number): string {
  const lines = step
    // The group below a step's command repeats the script and lists its variables.
    .replace(/^##\[group\](Run .*\n)[\s\S]*?##\[endgroup\]\n/, '$1')
    .replace(/^##\[(end)?group\]/gm, '')
    .replaceAll('##[error]', 'Error: ')
    .trim()
    .split('\n')
    .map((line) => (line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line));
  const kept = new Set<number>();
  let room = maxChars;
  for (const index of byImportance(lines)) {
    const line = lines[index];
    if (line === undefined || kept.has(index)) continue;
    room -= line.length + 1;
    if (room < 0) break;
    kept.add(index);
  }
  const order = [...kept].sort((a, b) => a - b);
  const gap = (index: number, at: number): number => index - (order[at - 1] ?? -1) - 1;
  return order
    .flatMap((index, at) => [
      ...(gap(index, at) > 0 ? [`[… ${count(gap(index, at), 'line')} cut …]`] : []),
      lines[index],
    ])
    .join('\n');
}

/** The first error is usually the cause, and the last lines sum up. */
function* byImportance(lines: readonly string[]): Generator<number> {
  yield 0;
  for (let back = 1; back <= TAIL_LINES; back += 1) yield lines.length - back;
  for (const [index, line] of lines.entries()) {
    if (!ERROR_LINE.test(line)) continue;
    for (let near = index - CONTEXT_LINES.before; near <= index + CONTEXT_LINES.after; near += 1) yield near;
  }
}
