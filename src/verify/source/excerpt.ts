// A diff of single tests, as against one of the files that hold them.
import { groupBy } from '../../lists.ts';
import { loadDiff } from '../../load-diff.ts';
import { linesOf } from '../../workspace/file-text.ts';
import type { Versions } from '../changes/configuration.ts';
import type { Pair } from './pairs.ts';

export interface SourceFile extends Versions {
  /** For a file of code: the same lines, with all that is no test made blank. */
  tests?: { before: string; after: string };
}

/** No caution has room for more. */
const MAX_BLOCKS = 40;

export async function diffOf(pairs: readonly Pair[], files: ReadonlyMap<string, SourceFile>): Promise<string> {
  const { structuredPatch } = await loadDiff();
  const textOf = (pair: Pair, side: keyof Pair): string => {
    const file = files.get(pair[side]?.path ?? '');
    const [lines, tests] = [linesOf(file?.[side] ?? ''), linesOf((file?.tests ?? file)?.[side] ?? '')];
    return pair[side]?.lines.map((at) => `${tests[at]?.trim() ? lines[at]?.trimEnd() : ''}\n`).join('') ?? '';
  };
  const hunks = pairs.slice(0, MAX_BLOCKS).flatMap((pair) => {
    const { before, after } = pair;
    const header = `--- a/${(before ?? after)?.path}\n+++ b/${(after ?? before)?.path}\n`;
    const patch = structuredPatch('', '', textOf(pair, 'before'), textOf(pair, 'after'), '', '', { context: 2 });
    const telling = patch.hunks.filter(({ lines }) => lines.some((line) => /^[-+]./.test(line)));
    return telling.map(({ oldStart, oldLines, newStart, newLines, lines }) => {
      const [from = -1, to = -1] = [before?.lines[oldStart - 1], after?.lines[newStart - 1]];
      const place = `@@ -${from + 1},${oldLines} +${to + 1},${newLines} @@ ${(after ?? before)?.title}`;
      return { header, text: `${[place.trimEnd(), ...lines].join('\n')}\n` };
    });
  });
  const byFile = groupBy(hunks, ({ header }) => header);
  return [...byFile].map(([header, own]) => header + own.map(({ text }) => text).join('')).join('');
}
