import type { Remote } from './remote.ts';

export type Side = 'LEFT' | 'RIGHT';

const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** The files that `head` changes since its merge base with `base`, as the API lists them. */
export function changedFiles(remote: Remote, base: string, head: string, separator = '...') {
  const range = [base, head].join(separator);
  const raw = remote.ask('diff', '--raw', '-z', '--no-abbrev', '-M', range);
  // A change of type has two sections under one heading.
  const sections = remote.ask('diff', '-M', range).split(/^(?=diff --git )/m);
  const patches = [...new Map(sections.map((section) => [section.split('\n', 1)[0], section])).values()];
  const entries = raw.matchAll(/:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|([A-Z]))\0([^\0]+)\0/g);
  return [...entries].map(([, before, after, previous, letter = 'R', filename], index) => {
    const patch = /^@@.*(?=\n)/ms.exec(patches[index])?.[0];
    const [additions, deletions] = [/^\+/gm, /^-/gm].map((mark) => patch?.match(mark)?.length ?? 0);
    const changes = additions + deletions;
    return {
      sha: letter === 'D' ? before : after,
      filename,
      previous_filename: previous,
      status: STATUS[letter],
      additions,
      deletions,
      changes,
      patch: changes > 3000 ? undefined : patch,
    };
  });
}

/** Where a line of one side lies in a patch, or undefined when the patch does not show it. */
export function locate(patch: string, side: Side, line: number) {
  const rows = patch.split('\n');
  const absent = side === 'LEFT' ? '+\\' : '-\\';
  let hunk = 0;
  let next = 0;
  for (const [position, row] of rows.entries()) {
    const header = HUNK.exec(row);
    if (header) [hunk, next] = [position, Number(header[side === 'LEFT' ? 1 : 3])];
    else if (!absent.includes(row[0]) && next++ === line) {
      return { position, hunk, text: rows.slice(hunk, position + 1).join('\n') };
    }
  }
  return undefined;
}

/** How far lines moved between two commits, or undefined when they were changed, which outdates a comment. */
export function shift(remote: Remote, from: string, to: string, path: string, first: number, last: number) {
  if (from === to) return 0;
  let moved = 0;
  for (const row of remote.ask('diff', '-U0', from, to, '--', `:(literal)${path}`).split('\n')) {
    const header = HUNK.exec(row);
    if (!header) continue;
    const [start, removed, , added] = header.slice(1).map((number) => Number(number ?? 1));
    if (start + Math.max(removed, 1) <= first) moved += added - removed;
    else if (removed ? start <= last : start < last) return undefined;
  }
  return moved;
}
