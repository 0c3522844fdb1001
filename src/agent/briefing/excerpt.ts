import type { Outline, Range } from './outline.ts';

export interface Excerpt {
  path: string;
  /** A whole file as it is, or stretches of it, each under a line such as "[lines 10-42 of 300]". */
  text: string;
  ranges: Range[];
  whole: boolean;
}

const MARKER_BYTES = 40;
const MAX_RANGES = 40;
/** So few lines between two stretches cost little more than a marker. */
const MAX_GAP_LINES = 2;

/** As many of `wanted`, best first, as fit in `maxBytes`. If the best is too long, its start is shown. */
export function excerptOf(
  path: string,
  outline: Outline,
  wanted: readonly Range[],
  maxBytes: number,
): Excerpt | undefined {
  let ranges: Range[] = [];
  for (const range of wanted.slice(0, MAX_RANGES)) {
    const extended = ranges.length > 0 ? merged([...ranges, range]) : startOf(outline, range, maxBytes);
    if (bytesOf(outline, extended) <= maxBytes) ranges = extended;
  }
  if (ranges.length === 0) return undefined;
  const total = outline.lines.length;
  const whole = ranges[0]?.[0] === 1 && ranges[0][1] === total;
  const marked = (range: Range): string => `[lines ${range.join('-')} of ${total}]\n${outline.text(range)}`;
  return { path, text: whole ? outline.text([1, total]) : ranges.map(marked).join(''), ranges, whole };
}

function startOf(outline: Outline, [start, end]: Range, maxBytes: number): Range[] {
  let [last, bytes] = [start - 1, MARKER_BYTES];
  for (; last < end; last++) {
    bytes += Buffer.byteLength(outline.lines[last] ?? '');
    if (bytes > maxBytes) break;
  }
  return last < start ? [] : [[start, last]];
}

function bytesOf(outline: Outline, ranges: readonly Range[]): number {
  return ranges.reduce((sum, range) => sum + MARKER_BYTES + Buffer.byteLength(outline.text(range)), 0);
}

function merged(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1] + 1 + MAX_GAP_LINES) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}
