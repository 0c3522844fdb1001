// Failures as the model gets them: names, the assertion, and the frames inside the project.
import { stripVTControlCharacters } from 'node:util';
import { redact } from '../../secrets.ts';
import { listed, shortened } from '../../text.ts';
import type { TestCase } from '../runners/runner.ts';
import { describeOutcome } from './outcome.ts';
import { failingCases, type Run } from './run.ts';

const MAX_DETAILED = 8;
const MAX_NAMED = 20;
const MAX_NAME_CHARS = 300;
const MAX_DETAIL_CHARS = 1200;
const MAX_LOG_CHARS = 3000;

/** Once the project's paths are relative, whatever is still absolute or installed lies outside it. */
const FOREIGN_FRAMES = [
  /^ *File "(\/|<|[^"\n]*site-packages\/).*\n( {4}.*\n)*/gm,
  /^(\/|\.\.\/|<|\S*site-packages\/)\S*:\d+: in .*\n( {4}.*\n)*/gm,
  /^\s*at (.*[( ])?(node:|\/|file:\/\/\/|\S*node_modules\/|<anonymous>|index \d).*\n/gm,
  /^\s*at (\S+\/)?(java|javax|jdk|sun|junit|kotlin|org\.(junit|opentest4j|testng|assertj|hamcrest|gradle|apache\.maven)|worker)\..*\n/gm,
  /^ +\d+: (\S+::|<.* as ).*\n(?! +at \.\/)/gm,
  /^\S.*\n\t\/\S+\.(go|s):\d+.*\n/gm,
];
/** Rust's closure around each test, and then a backtrace that says no more than the line of the panic. */
const IDLE_FRAMES = [
  /^(?<=^ +\d+: (\S+)\n +at .*\n) +\d+: \1::\{\{closure\}\}\n +at .*\n/gm,
  /^stack backtrace:\n( +\d+: .*\n +at .*\n)?(?! +\d+: )/gm,
];
const PASSING_LINE = /^[ \t]*(✔|✓|√|ok)[ \t].*\n?/gm;
const NOISE =
  /^(Traceback \(most recent call last\):|[ ~^]*[~^]|note: .*`RUST_BACKTRACE.*|Hint: make sure your test modules.*|\s*)\n/gm;

function condensed(output: string, directory: string, maxChars: number): string {
  const local = `${redact(stripVTControlCharacters(output))}\n`
    .replaceAll(`file://${directory}/`, '')
    .replaceAll(`${directory}/`, '');
  const own = [...FOREIGN_FRAMES, ...IDLE_FRAMES].reduce(
    (text, frames) => text.replace(frames, ''),
    shortened(local, 40 * maxChars),
  );
  return shortened(own.replace(NOISE, '').trimEnd(), maxChars);
}

/** Bounded however many fail, and a failure that many share is shown once. */
export function describeCases(cases: readonly TestCase[], directory: string): string[] {
  const nameOf = ({ name }: TestCase): string => name.slice(0, MAX_NAME_CHARS);
  const seen = new Set<string>();
  const blocks = cases.slice(0, MAX_DETAILED).map((test) => {
    const detail = condensed(test.detail ?? '', directory, MAX_DETAIL_CHARS);
    const shown = detail && seen.has(detail) ? '(as above)' : detail;
    seen.add(detail);
    return `${test.state === 'did-not-load' ? 'CANNOT LOAD' : 'FAIL'} ${nameOf(test)}\n${shown}`.trimEnd();
  });
  const rest = cases.slice(MAX_DETAILED).map(nameOf);
  return rest.length > 0 ? [...blocks, `Also failing: ${listed(rest, MAX_NAMED)}.`] : blocks;
}

export function describeLog({ log }: Run, directory: string): string {
  return condensed(stripVTControlCharacters(log).replace(PASSING_LINE, ''), directory, MAX_LOG_CHARS);
}

/** The outcome, then each failure, then the log where that says more. */
export function describeRun(command: string, run: Run, directory: string): string[] {
  const failing = failingCases(run);
  const needsLog = run.state !== 'passed' && (failing.length === 0 || run.failsOtherwise);
  return [
    describeOutcome(command, run),
    ...describeCases(failing, directory),
    needsLog ? describeLog(run, directory) : '',
  ];
}
