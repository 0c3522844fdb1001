// Most comments hold no command and most post steps have nothing to do, so those two end before any library loads.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from '../environment.ts';
import { readTrigger } from '../github/request/trigger.ts';
import { input, readEvent, runnerVariable, temporaryFolder } from './runner.ts';

export async function runAction(): Promise<void> {
  const startedAt = Date.now();
  // Only the post step is given what the main step saved.
  const savedNoteFile = environment.STATE_statusNote;
  if (savedNoteFile) {
    if (existsSync(savedNoteFile)) await (await import('./post.ts')).finishStatus(savedNoteFile);
    return;
  }
  try {
    const noteFile = join(temporaryFolder(), `gempilot-status-${process.pid}-${startedAt}.json`);
    if (environment.GITHUB_STATE) appendFileSync(environment.GITHUB_STATE, `statusNote=${noteFile}\n`);
    const event = readEvent();
    const trigger = readTrigger(event, input('task'));
    if ('skip' in trigger) skip(trigger.skip);
    else await (await import('./run.ts')).run({ event, trigger, noteFile, startedAt });
  } catch (error) {
    (await import('./ending.ts')).failEarly(error);
  }
}

/** The reason is GemPilot's own words, on one line. */
function skip(reason: string): void {
  appendFileSync(runnerVariable('GITHUB_OUTPUT'), `outcome=skipped\nsummary=${reason}\nrequests=0\ncost-usd=0\n`);
  // process.stdout would load the stream classes.
  appendFileSync(1, `Skipped. ${reason}\n`);
}
