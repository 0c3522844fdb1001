// What the runner tells a step. This is read on every comment, so it loads no library.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { environment } from '../environment.ts';
import { UserError } from '../errors.ts';
import type { GitHubEvent } from '../github/request/trigger.ts';

export function input(name: string): string {
  return environment[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
}

export function runnerVariable(name: string): string {
  const value = environment[name];
  if (value) return value;
  throw new UserError(
    `${name} is not set, so this is no step of a workflow. For the command line, give GemPilot a task.`,
  );
}

export function temporaryFolder(): string {
  return environment.RUNNER_TEMP || tmpdir();
}

export function readEvent(): GitHubEvent {
  return {
    name: runnerVariable('GITHUB_EVENT_NAME'),
    payload: JSON.parse(readFileSync(runnerVariable('GITHUB_EVENT_PATH'), 'utf8')),
    repository: runnerVariable('GITHUB_REPOSITORY'),
  };
}
