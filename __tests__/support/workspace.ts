import type { RunEvent } from '../../src/result.ts';
import { Workspace } from '../../src/workspace/workspace.ts';
import { scratchFolder } from './project.ts';

export async function openWorkspace(directory: string, state = scratchFolder()) {
  const events: RunEvent[] = [];
  const workspace = await Workspace.open(directory, { scratch: scratchFolder(), state }, (event) => events.push(event));
  return Object.assign(workspace, { events });
}
