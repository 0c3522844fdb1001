import { messageOf } from '../errors.ts';
import { StatusComment } from '../github/status.ts';
import { openSite } from './inputs.ts';
import { annotate, resumeCommands } from './log.ts';

/** The main step was killed, or could not reach GitHub at its end. This never fails the job. */
export async function finishStatus(noteFile: string): Promise<void> {
  try {
    await StatusComment.finish(openSite().api, noteFile);
  } catch (error) {
    annotate('warning', `The status comment was not updated. ${messageOf(error)}`);
  }
  resumeCommands();
}
