// One run of the test command or the check on what is on disk, from the shell text to a classified result.

import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { RunState, RunSummary } from '../../result.ts';
import { redact } from '../../secrets.ts';
import { shortened } from '../../text.ts';
import type { CommandResult } from '../../workspace/sandbox/sandbox.ts';
import { type Project, projectOf } from '../finding/project.ts';
import { stepsOf } from '../finding/shell.ts';
import { activation, interpreterOf } from '../runners/python.ts';
import { type Aftermath, OUTPUT_FILE, type Reading, STATUS_FILE, type TestCase } from '../runners/runner.ts';
import type { VerifierSpec } from '../verifier.ts';
import { type Instrumented, type Invocation, instrument, invocationsIn } from './instrument.ts';
import { lacksDependency } from './missing.ts';
import { isFailing, type Run } from './run.ts';

const LOG_BYTES = 20_000;
export const AS_IN_CI = { CI: 'true' };
const NOT_FOUND = 127;
/** Of a run's limit, for one test, so that the runner can say where it stands before it is killed. */
const STALL_SHARE = 0.8;
/** From Python's faulthandler. */
const STALLED = /Timeout \(\d+:[\d:.]+\)!\n/;
const RAN_NOTHING = /^(Ran 0 tests\b|=* ?no tests ran\b|\s*0 passing\b(?![\s\S]*failing)|No tests (were )?found\b)/m;
const RAN_SOMETHING = /\b[1-9]\d* (tests?|pass(ed|ing))\b/;

export type Host = Pick<VerifierSpec, 'workspace' | 'sandbox' | 'oldTree' | 'deadline' | 'signal'>;

export interface Order {
  command: string;
  /** A check is judged by its exit status alone. */
  isCheck?: boolean;
  only?: readonly TestCase[] | undefined;
  /** How long one test may take, under a runner that can watch that. */
  stallSeconds?: number | undefined;
  /** How long it may take before it counts as hanging, given whether it may have to build first. */
  limitSeconds(compiles: boolean): number;
}

interface Outcome {
  reading: Reading | undefined;
  /** Output that went to a file. */
  log: string;
  /** Its own exit status is bad, and its report does not say why. */
  failsOtherwise: boolean;
  /** Its failure is what the command's exit status shows. */
  explainsExit: boolean;
  mayHideSteps: boolean;
}

export async function execute({ workspace, sandbox, deadline, signal }: Host, order: Order): Promise<Run> {
  const { directory } = workspace;
  const project = await projectOf(workspace);
  // The rewritten command is for a POSIX shell, so on Windows only the exit status counts.
  const found = order.isCheck || process.platform === 'win32' ? [] : await invocationsIn(order.command, project);
  const { limitMs, stallSeconds } = limitsOf(order, found);
  const { command, invocations } = await instrument(order.command, found, sandbox, {
    only: order.only,
    stallSeconds,
    directory,
  });
  const leftMs = Math.max(1, deadline - Date.now());
  const script = preludeFor(order.command, project) + command;
  const timeoutMs = Math.ceil(Math.min(limitMs, leftMs));
  const result = await sandbox.run(script, { timeoutMs, signal, keepBytes: LOG_BYTES, env: AS_IN_CI });
  signal.throwIfAborted();

  const output = [result.stdout, result.stderr].filter((text) => text.trim()).join('\n');
  const locate = locator(directory, project);
  const outcomes = (
    await Promise.all(invocations.map((each) => outcomeOf(each, result, { log: output, directory }, locate)))
  ).flat();
  const readings = outcomes.flatMap(({ reading }) => reading ?? []);
  const logs = outcomes.map(({ log }) => redact(stripVTControlCharacters(log)));
  const log = shortened([...logs, output].filter(Boolean).join('\n'), 2 * LOG_BYTES);
  const cases = byName(readings.flatMap((reading) => reading.cases));
  const exitsBadly = result.exitCode !== 0 && !outcomes.some(({ explainsExit }) => explainsExit);
  const failsOtherwise = exitsBadly || outcomes.some((outcome) => outcome.failsOtherwise);
  const state = result.stopped ? 'timed-out' : stateOf({ readings, exitsBadly, failsOtherwise, log, order, project });
  return {
    state,
    ...(readings.length > 0 && { counts: countsOf([...cases.values()]) }),
    seconds: result.seconds,
    log,
    cases,
    failsOtherwise,
    isPartial: order.only !== undefined && found.length > 0,
    ranOutOfTime: result.stopped === 'timeout' && leftMs <= limitMs,
    limitSeconds: result.stopped ? timeoutMs / 1000 : state === 'timed-out' ? stallSeconds : undefined,
    running: readings.flatMap(({ running }) => running ?? []),
    mayHideSteps: outcomes.some(({ mayHideSteps }) => mayHideSteps),
  };
}

function limitsOf(order: Order, found: readonly Invocation[]): { limitMs: number; stallSeconds: number | undefined } {
  const seconds = order.limitSeconds(found.length === 0 || found.some(({ runner }) => runner.compiles));
  const stallSeconds = order.stallSeconds ?? (Number.isFinite(seconds) ? STALL_SHARE * seconds : undefined);
  return { limitMs: 1000 * seconds, stallSeconds };
}

function preludeFor(command: string, project: Project): string {
  if (process.platform === 'win32') return '';
  const python = interpreterOf(project);
  // Tests in a virtual environment start its other programs by name.
  const path = command.includes(`${posix.dirname(python)}/`) ? activation(python) : '';
  // As in a workflow's `run`, the first line that fails ends a command of several.
  return path + (command.includes('\n') ? 'set -e\n' : '');
}

/** Nothing for a step that the command never reached. */
async function outcomeOf(
  { runner, step, position, scripts, folder }: Instrumented['invocations'][number],
  result: CommandResult,
  surroundings: Pick<Aftermath, 'log' | 'directory'>,
  locate: (file: string, folder: string) => string | undefined,
): Promise<Outcome[]> {
  const status = await folder.read(STATUS_FILE);
  if (status === undefined) return [];
  const exitCode = status.trim() ? Number(status) : result.exitCode;
  const isDirect = position !== undefined;
  const read = await runner.read({ folder, exitCode, isDirect, ...surroundings });
  const reading = read && {
    ...read,
    cases: read.cases.map((test) => ({ ...test, file: test.file ? locate(test.file, step.folder) : undefined })),
  };
  const hasFailures = reading?.cases.some(({ state }) => isFailing(state)) ?? false;
  const hasFallback = step.next === '||';
  if (hasFallback && exitCode === NOT_FOUND) return [];
  const isExplained = exitCode === 0 || (hasFailures && !runner.absorbsFailures);
  const isChained = scripts.slice(1).flatMap((text) => stepsOf(text)).length > 1;
  const outcome = {
    reading,
    log: read?.log ?? (await folder.read(OUTPUT_FILE)) ?? '',
    failsOtherwise: !isExplained || reading?.trouble !== undefined,
    explainsExit: step.next === '' || (hasFallback && hasFailures),
    mayHideSteps: !isDirect && isChained && hasFailures && !runner.absorbsFailures,
  };
  return [outcome];
}

/** Runners give paths as absolute, from where they ran, or from the repository's root. */
function locator(directory: string, { has, upwards }: Project): (file: string, folder: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  return (file, folder) => {
    const key = `${folder}\0${file}`;
    if (!known.has(key)) {
      const paths = [folder, ...upwards].map((base) => posix.relative(directory, posix.resolve(directory, base, file)));
      known.set(key, paths.find(has));
    }
    return known.get(key);
  };
}

/** Tests that share a name are numbered, so that one cannot hide the other. */
function byName(cases: readonly TestCase[]): Map<string, TestCase> {
  const seen = new Map<string, number>();
  return new Map(
    cases.map((test) => {
      const nth = (seen.get(test.name) ?? 0) + 1;
      seen.set(test.name, nth);
      const name = nth > 1 ? `${test.name} (${nth})` : test.name;
      return [name, { ...test, name }];
    }),
  );
}

function countsOf(cases: readonly TestCase[]): NonNullable<RunSummary['counts']> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { state } of cases) counts[state === 'did-not-load' ? 'failed' : state] += 1;
  return counts;
}

interface Facts {
  readings: readonly Reading[];
  exitsBadly: boolean;
  failsOtherwise: boolean;
  log: string;
  order: Order;
  project: Project;
}

function stateOf(facts: Facts): RunState {
  const { readings, exitsBadly, failsOtherwise, log, project } = facts;
  if (readings.length === 0) return stateByExit(facts);
  if (readings.some(({ trouble }) => trouble === 'stalled')) return 'timed-out';
  if (readings.some(({ trouble }) => trouble === 'ended-early')) return STALLED.test(log) ? 'timed-out' : 'ended-early';
  const cases = readings.flatMap((reading) => reading.cases);
  const failing = cases.filter(({ state }) => isFailing(state));
  if (cases.some(({ state }) => state === 'passed' || state === 'failed')) {
    return failing.length > 0 || failsOtherwise ? 'failed' : 'passed';
  }
  if (failing.length === 0 && !readings.some(({ trouble }) => trouble)) return exitsBadly ? 'failed' : 'no-tests';
  const causes = failing.length > 0 ? failing.map(({ detail }) => detail || log) : [log];
  return causes.every((cause) => lacksDependency(cause, project)) ? 'missing-dependency' : 'did-not-load';
}

function stateByExit({ failsOtherwise, log, order, project }: Facts): RunState {
  const showsTests = RAN_SOMETHING.test(log);
  if (!order.isCheck && RAN_NOTHING.test(log) && !showsTests) return 'no-tests';
  if (!failsOtherwise) return 'passed';
  return !showsTests && lacksDependency(log, project) ? 'missing-dependency' : 'failed';
}
