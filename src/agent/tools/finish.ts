import * as z from 'zod/mini';
import type { Ending } from '../../result.ts';
import { conclude, titleFrom } from '../conclude.ts';
import { defineTool, someWords } from './tool.ts';

const GIVE_UP = 'Mend this and call finish again. Finishing again with nothing changed ends the run as failed.';
const SET_ASIDE =
  'A test that failed before too and is no part of the task can be named in unrelated_failures instead.';

export const finish = defineTool({
  name: 'finish',
  description: 'End the task. If files changed, runs the tests and returns any failures.',
  parameters: z.strictObject({
    title: z._default(z.string(), '').check(z.describe('Imperative, under 70 characters')),
    summary: someWords.check(z.describe('For the maintainer: what and why. No test results.')),
    unrelated_failures: z
      .optional(z.array(z.string()))
      .check(z.describe('Tests that failed before too and are not part of the task')),
  }),
  async run({ title, summary, unrelated_failures: setAside = [] }, run) {
    const { progress, workspace } = run;
    const proposal = { title: title.trim() || progress.rejected?.title || titleFrom(summary), summary, setAside };
    const ending = await conclude(run, proposal);
    const failures = failuresOf(ending);
    const key = JSON.stringify([workspace.snapshots.latest, setAside]);
    if (failures === undefined || key === progress.rejected?.key)
      return { status: failures ? 'failed' : 'ok', text: failures ?? 'Done.', ending };
    progress.rejected = { ...proposal, key, failures };
    const hasOldFailures = ending.kind === 'changed' && ending.evidence.stillFailing.length > 0;
    return { status: 'refused', text: `Not finished. ${failures}\n${GIVE_UP}${hasOldFailures ? ` ${SET_ASIDE}` : ''}` };
  },
});

function failuresOf(ending: Ending): string | undefined {
  if (ending.kind === 'failed') return ending.reason;
  if (ending.kind !== 'changed' || ending.evidence.verdict !== 'failed') return undefined;
  return `${ending.evidence.reason}\n${ending.evidence.failures}`;
}
