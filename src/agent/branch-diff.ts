import type { StructuredPatchHunk } from 'diff';
import { loadDiff } from '../load-diff.ts';
import type { Task } from '../result.ts';
import { listed } from '../text.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Each changed file's hunks, with the three lines of context that GitHub also shows. */
export type BranchDiff = ReadonlyMap<string, readonly StructuredPatchHunk[]>;

const GENERATED = /(^|\/)(dist|vendor|__snapshots__)\/|[.-]lock(\.\w+)?$|\.(min\.\w+|map|snap|svg)$|(^|\/)go\.sum$/;
const MAX_LINE_CHARS = 400;
const MAX_NAMED = 60;

export async function readBranchDiff(
  { trees, start }: Workspace,
  { mergeBase, headCommit }: Task,
): Promise<BranchDiff> {
  if (!mergeBase) return new Map();
  const [{ parsePatch }, diff] = await Promise.all([
    loadDiff(),
    trees.diff(mergeBase, headCommit ?? start, ['--find-renames']),
  ]);
  const patches = parsePatch(`${diff}\n`);
  return new Map(
    patches.flatMap(({ oldFileName, newFileName, hunks }) => {
      const name = newFileName === '/dev/null' ? oldFileName : newFileName;
      return name ? [[name.slice('b/'.length), hunks] as const] : [];
    }),
  );
}

/** GitHub takes a comment only on lines that all lie in one hunk. */
export function isInsideDiff(diff: BranchDiff, path: string, startLine: number, endLine: number): boolean {
  return (diff.get(path) ?? []).some(
    ({ newStart, newLines }) => newStart <= startLine && endLine < newStart + newLines,
  );
}

export function changedLinesOf(diff: BranchDiff): Map<string, [start: number, end: number][]> {
  return new Map(
    [...diff].map(([path, hunks]) => [
      path,
      hunks.map(({ newStart, newLines }) => [newStart, newStart + newLines - 1]),
    ]),
  );
}

/** As many whole files as fit, generated ones last, with the new version's line numbers. The rest are named. */
export function showBranchDiff(diff: BranchDiff, maxChars: number): string {
  const paths = [...diff.keys()].sort((a, b) => Number(GENERATED.test(a)) - Number(GENERATED.test(b)));
  const shown: string[] = [];
  const omitted: string[] = [];
  let room = maxChars;
  for (const path of paths) {
    const text = [`=== ${path}`, ...(diff.get(path) ?? []).map(numbered)].join('\n');
    const fits = text.length <= (GENERATED.test(path) ? Math.min(room, 2000) : room);
    if (fits) room -= text.length;
    (fits ? shown : omitted).push(fits ? text : path);
  }
  if (omitted.length > 0) shown.push(`Also changed, but too much to show: ${listed(omitted, MAX_NAMED)}`);
  return shown.join('\n');
}

function numbered({ newStart, lines }: StructuredPatchHunk): string {
  let number = newStart;
  const rows = lines.map(
    (line) => `${/^[ +]/.test(line) ? number++ : ''}\t${line.slice(0, MAX_LINE_CHARS).replace(/\r$/, '')}`,
  );
  return ['@@', ...rows].join('\n');
}
