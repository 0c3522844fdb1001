// The one way to the log. The runner obeys commands that it finds there, so they are off while any text goes out.
import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import { describeCall, oneLine, printable } from '../printable.ts';
import type { RunEvent } from '../result.ts';

let resumeToken: string | undefined;

export function log(text: string): void {
  if (!resumeToken) {
    resumeToken = randomUUID();
    core.info(`::stop-commands::${resumeToken}`);
  }
  core.info(printable(text));
}

export function logEvent(event: RunEvent): void {
  if (event.kind === 'step' || event.kind === 'notice') log(event.text);
  else if (event.kind === 'call') log(`  ${describeCall(event.name, event.args)}`);
  else if (event.kind === 'result' && !event.ok) log(`    ${oneLine(event.text, 300)}`);
}

/** Shows on the run's page. */
export function annotate(level: 'warning' | 'error', text: string): void {
  resumeCommands();
  (level === 'error' ? core.error : core.warning)(oneLine(text, 2000).replaceAll('##[', '## ['));
}

export function resumeCommands(): void {
  if (resumeToken) core.info(`::${resumeToken}::`);
  resumeToken = undefined;
}
