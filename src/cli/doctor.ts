import { type Job, withRun } from '../agent/prepare.ts';
import type { Run } from '../agent/run.ts';
import { messageOf } from '../errors.ts';
import { canUseGemini, probeModel } from '../models/chain.ts';
import { KEY_PAGE } from '../models/gemini/access.ts';
import { printable } from '../printable.ts';
import { duration } from '../report/usage.ts';
import type { RunState, RunSummary } from '../result.ts';
import type { Settings } from '../settings.ts';
import { shortened } from '../text.ts';
import { tallyOf } from '../verify/running/outcome.ts';
import { Git } from '../workspace/git/git.ts';
import { withRunFolders } from './folders.ts';
import { untilStopped } from './signals.ts';
import { type Style, stdout } from './terminal.ts';

type Health = 'ok' | 'warning' | 'problem';
type Report = (subject: string, health: Health, text: string) => void;

const MARKS: Record<Health, [mark: string, style: Style]> = {
  ok: ['✓', 'green'],
  warning: ['!', 'yellow'],
  problem: ['✗', 'red'],
};
const OLDEST_GIT = '2.31';

const INSTALL = 'Install what the project needs, or name a --setup-command that does.';
const REMEDIES: Record<Exclude<RunState, 'passed'>, string> = {
  failed: 'GemPilot can work with failing tests, but check that they also fail outside its sandbox.',
  'no-tests': 'Name the right command with --test-command.',
  'missing-dependency': INSTALL,
  'did-not-load': INSTALL,
  'timed-out': 'Raise --max-minutes, or name a quicker --test-command.',
  'ended-early': 'Something ends the process before the runner has reported: run the command by hand to see what.',
};

/** Checks all that a run depends on. Returns the exit status. */
export async function doctor(settings: Settings, json: boolean): Promise<number> {
  const checks: { subject: string; health: Health; text: string }[] = [];
  const report: Report = (subject, health, text) => {
    checks.push({ subject, health, text: printable(text) });
    const [mark, style] = MARKS[health];
    if (!json) stdout.line(`${stdout.paint(style, mark)} ${subject}: ${printable(text).replaceAll('\n', '\n    ')}`);
  };
  const attempt = (subject: string, check: Promise<void>): Promise<void> =>
    check.catch((error) => report(subject, 'problem', messageOf(error)));
  await untilStopped(async (signal) => {
    await attempt('git', checkGit(settings, report));
    const hasGit = checks.at(-1)?.health === 'ok';
    await attempt('models', checkModels(settings, signal, report));
    if (!hasGit) return;
    const task = { kind: 'fix', request: '', background: [] } satisfies Job['task'];
    const job = { task, settings, signal, startedAt: Date.now(), listener: (): void => {} };
    await attempt(
      'project',
      withRunFolders((folders) => withRun({ ...job, folders }, (run, problem) => checkProject(run, problem, report))),
    );
  });
  if (json) stdout.line(JSON.stringify({ checks }));
  return checks.some((check) => check.health === 'problem') ? 1 : 0;
}

async function checkGit(settings: Settings, report: Report): Promise<void> {
  const [version = ''] = (await new Git(settings.workingDirectory).text(['version'])).match(/\d[\d.]*\d/) ?? [];
  const isRecent = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0;
  report(
    'git',
    isRecent ? 'ok' : 'problem',
    isRecent ? version : `${version} is too old: install ${OLDEST_GIT} or later.`,
  );
}

async function checkModels(settings: Settings, signal: AbortSignal, report: Report): Promise<void> {
  if (!canUseGemini(settings) && !settings.model.some((choice) => choice.kind === 'gemini')) {
    report('key', 'warning', `No key. Get one at ${KEY_PAGE} and set GEMINI_API_KEY, here or in .env.`);
  }
  for (const choice of settings.model) {
    if (choice.kind === 'offline') {
      report('model', 'ok', 'offline needs none, and repairs failing Python tests.');
      continue;
    }
    const { ok, text } = await probeModel(choice, settings, signal);
    report('model', ok ? 'ok' : 'problem', text);
  }
}

async function checkProject(run: Run, setupProblem: string | undefined, report: Report): Promise<void> {
  const { settings, sandbox, baseline, testCommand } = run;
  if (sandbox.unavailable) return report('sandbox', 'problem', sandbox.unavailable);
  report('sandbox', settings.sandbox === 'off' ? 'warning' : 'ok', sandbox.isolation);
  if (setupProblem) return report('setup', 'problem', setupProblem);
  if (settings.setupCommand) report('setup', 'ok', settings.setupCommand);
  const { tests, check, obstacle } = await baseline.start().finally(() => baseline.stop());
  if (tests) reportRun('tests', testCommand, tests, obstacle, report);
  else if (settings.testCommand === 'none') report('tests', 'ok', 'There are none, by --test-command.');
  else report('tests', 'warning', 'None found, so every change would be untested: name them with --test-command.');
  if (check) reportRun('check', settings.checkCommand, check, undefined, report);
}

function reportRun(
  subject: string,
  command: string | undefined,
  run: RunSummary,
  obstacle: string | undefined,
  report: Report,
): void {
  const outcome = `${command}: ${tallyOf(run)}, in ${duration(run.seconds)}`;
  const health = run.state === 'failed' && !obstacle ? 'warning' : 'problem';
  if (run.state === 'passed') report(subject, 'ok', outcome);
  else report(subject, health, `${outcome}. ${obstacle ?? REMEDIES[run.state]}\n${shortened(run.log.trim(), 600)}`);
}
