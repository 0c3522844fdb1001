// How long the briefing takes on one folder, which is only read. Opening the workspace is not counted.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { draftBriefing } from '../../src/agent/briefing/briefing.ts';
import { Workspace } from '../../src/workspace/workspace.ts';
import { exitWithUsage } from './cases.ts';

const [folder, request] = process.argv.slice(2);
if (!folder || !request) exitWithUsage('node bench/briefing/speed.ts FOLDER "task"');

const scratch = mkdtempSync(join(tmpdir(), 'gempilot-speed-'));
try {
  const workspace = await Workspace.open(realpathSync(folder), { scratch, state: scratch }, () => {});
  const start = performance.now();
  const draft = await draftBriefing(workspace, { request, background: '', changedPaths: [] });
  const { layout, excerpts } = await draft.complete('');
  console.log({
    files: (await workspace.files()).size,
    milliseconds: Math.round(performance.now() - start),
    peakMiB: Math.round(process.resourceUsage().maxRSS / 1024),
    bytes: Buffer.byteLength(layout + excerpts.map(({ text }) => text).join('')),
    shown: excerpts.map(({ path }) => path),
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
