// From a trigger to its ending: access, inputs, the work, the report.
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { early, UserError } from '../errors.ts';
import { refusal } from '../github/access.ts';
import { ApiError } from '../github/api-error.ts';
import { isFork } from '../github/pulls.ts';
import { HELP } from '../github/request/help.ts';
import type { GitHubEvent, Trigger } from '../github/request/trigger.ts';
import { type Conclusion, skipped } from '../github/site.ts';
import { placeOf, react, StatusComment } from '../github/status.ts';
import { canUseGemini, checkEngines } from '../models/chain.ts';
import { refuseOversizedTask, type Settings } from '../settings.ts';
import { end, failure } from './ending.ts';
import { openSite, readSettings } from './inputs.ts';
import { page, type SoFar } from './page.ts';
import { temporaryFolder } from './runner.ts';

export interface Start {
  event: GitHubEvent;
  trigger: Trigger;
  /** Where the post step looks for a status comment to finish. */
  noteFile: string;
  startedAt: number;
}

const CANCELLED: Conclusion = { outcome: 'failed', text: 'The run was cancelled. To retry, give the command again.' };
const RESTRICTED = skipped(
  "GitHub gives this run no secrets and no write access, since it is a fork's or Dependabot's. " +
    "Give the command in a comment on the pull request's conversation tab instead.",
);

export async function run(start: Start): Promise<void> {
  const soFar: SoFar = {};
  const cancellation = new AbortController();
  let concluded = false;
  // The runner kills the step ten seconds later, so the comment does not wait for the work to stop.
  const cancel = (): void => {
    cancellation.abort();
    if (!concluded) soFar.status?.end((marker) => page(CANCELLED, { runUrl: soFar.runUrl }, marker)).catch(() => {});
  };
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  const { signal } = cancellation;
  const conclusion = await attend(start, soFar, signal).catch((error) => (signal.aborted ? CANCELLED : failure(error)));
  concluded = true;
  await end(conclusion, soFar);
}

async function attend(start: Start, soFar: SoFar, signal: AbortSignal): Promise<Conclusion> {
  const { event, trigger, noteFile } = start;
  const site = openSite(signal);
  soFar.runUrl = site.runUrl;
  const asking = refusal(site.api, trigger, readSettings(['allowedBots']).allowedBots);
  // Most of the program loads while GitHub answers.
  const loading = early(loadWork());
  const refused = await asking;
  if (refused) return skipped(refused);
  const restricted = isRestricted(event, trigger);
  if (restricted && !hasEngine()) return RESTRICTED;
  const place = trigger.source === 'person' && placeOf(trigger);
  if (place) soFar.status = new StatusComment(site.api, place, noteFile, site.runUrl);
  if (trigger.command.name === 'help') return { outcome: 'answered', text: HELP, markdown: HELP };
  const settings = checkedSettings(trigger);
  const { work } = await loading;
  const state = mkdtempSync(join(realpathSync(temporaryFolder()), 'gempilot-'));
  const folders = { state, scratch: join(state, 'scratch') };
  mkdirSync(folders.scratch);
  const greeting = Promise.all([soFar.status?.open(), place && react(site.api, trigger)]);
  try {
    return await work({ ...start, site, settings, folders, signal, soFar, greeting });
  } catch (error) {
    if (!(restricted && error instanceof ApiError && error.blamesToken)) throw error;
    return RESTRICTED;
  } finally {
    // The runner empties its temporary folder anyway.
    rm(folders.scratch, { recursive: true, force: true }).catch(() => {});
  }
}

/** With `uses: ./`, GemPilot's own files lie in the checkout, so they are all loaded before that changes. */
async function loadWork(): Promise<typeof import('./work.ts')> {
  const [module, { preloadSolver }] = await Promise.all([import('./work.ts'), import('../solve.ts')]);
  await preloadSolver(readSettings());
  return module;
}

function checkedSettings({ source, command }: Trigger): Settings {
  const settings = readSettings();
  if (source === 'task' && !command.text && command.name !== 'review') {
    throw new UserError('There is no task: this event carries no command, so set the `task` input.');
  }
  refuseOversizedTask(command.text);
  checkEngines(settings);
  return settings;
}

/** GitHub gives these runs no secrets and a token that only reads, unless the repository has chosen otherwise. */
function isRestricted({ name, repository }: GitHubEvent, { pull, sender }: Trigger): boolean {
  return (
    name !== 'pull_request_target' &&
    pull !== undefined &&
    (isFork(pull, repository) || sender?.login === 'dependabot[bot]')
  );
}

function hasEngine(): boolean {
  const settings = readSettings(['model']);
  return canUseGemini(settings) || settings.model.every(({ kind }) => kind !== 'gemini');
}
