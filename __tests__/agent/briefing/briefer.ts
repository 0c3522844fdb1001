import { type Clues, draftBriefing } from '../../../src/agent/briefing/briefing.ts';
import { type Files, scratchFolder } from '../../support/project.ts';
import { openWorkspace } from '../../support/workspace.ts';

export async function briefer(files: Files | string) {
  const workspace = await openWorkspace(typeof files === 'string' ? files : scratchFolder(files));
  return async (request: string, { failures = '', ...clues }: Partial<Clues> & { failures?: string } = {}) => {
    const draft = await draftBriefing(workspace, { request, background: '', changedPaths: [], ...clues });
    const { layout, excerpts } = await draft.complete(failures);
    const text = excerpts.map((excerpt) => excerpt.text).join('');
    return { layout, excerpts, text, paths: excerpts.map(({ path }) => path), bytes: Buffer.byteLength(text) };
  };
}

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, n) => make(n));
export const steps = (count: number, name: string) =>
  times(count, (n) => `def ${name}_${n}(value):\n    return value + ${n}\n\n\n`).join('');
export const OTHERS = Object.fromEntries(times(8, (n) => [`shop/part${n}.py`, steps(3, 'step')]));
