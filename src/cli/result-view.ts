import { oneLine, printable } from '../printable.ts';
import { EVIDENCE_COLUMNS, type EvidenceCell, evidenceTable, VERDICT_HEADLINES } from '../report/evidence.ts';
import { lineRange, suggestionResult } from '../report/review-comment.ts';
import type { Caution, Change, Changed, Evidence, Result, ReviewComment, Verdict } from '../result.ts';
import { count } from '../text.ts';
import { type Style, stdout } from './terminal.ts';

const VERDICT_STYLES: Record<Verdict, Style> = {
  confirmed: 'green',
  passed: 'green',
  untested: 'yellow',
  failed: 'red',
};
const TONE_STYLES: Record<EvidenceCell['tone'], Style> = { good: 'green', bad: 'red', neutral: 'yellow' };
const MAX_DIFF_LINES = 400;

/** A result for a person at a terminal. The verdict comes last, where the eye lands. */
export function resultText(result: Result): string {
  return [...bodyOf(result), ...result.cautions.map(cautionText)].filter(Boolean).join('\n\n');
}

function bodyOf(result: Result): string[] {
  switch (result.kind) {
    case 'changed':
      return changeText(result);
    case 'unchanged':
      return [printable(result.summary)];
    case 'reviewed':
      return [printable(result.summary), ...result.comments.map(commentText)];
    default:
      return result.change ? [diffText(result.change)] : [];
  }
}

function changeText({ title, summary, change, evidence }: Changed): string[] {
  const { verdict, reason, failures } = evidence;
  const headline = stdout.paint('bold', stdout.paint(VERDICT_STYLES[verdict], VERDICT_HEADLINES[verdict]));
  return [
    `${stdout.paint('bold', oneLine(title, 120))}\n${printable(summary)}`,
    diffText(change),
    verdict === 'failed' ? printable(failures).trimEnd() : '',
    tableText(evidence),
    `${headline}: ${printable(reason)}`,
  ];
}

function diffText({ patch }: Change): string {
  const text = printable(patch.toString().replace(/^GIT binary patch\n(?:(?!diff --git ).*\n)*/gm, 'Binary file\n'));
  const lines = text
    .replace(/^index .*\n/gm, '')
    .trimEnd()
    .split('\n');
  const rest =
    lines.length > MAX_DIFF_LINES ? [`… and ${count(lines.length - MAX_DIFF_LINES, 'more line')} in the patch.`] : [];
  return [...lines.slice(0, MAX_DIFF_LINES).map(diffLine), ...rest].join('\n');
}

function diffLine(line: string): string {
  if (/^(diff --git|\+\+\+|---) /.test(line)) return stdout.paint('bold', line);
  const style = ({ '+': 'green', '-': 'red', '@': 'cyan' } as const)[line.charAt(0)];
  return style ? stdout.paint(style, line) : line;
}

function tableText(evidence: Evidence): string {
  const { rows, omitted } = evidenceTable(evidence);
  if (rows.length === 0) return '';
  const [testHeading = '', beforeHeading = '', afterHeading = ''] = EVIDENCE_COLUMNS;
  const names = rows.map(({ label, name, kind }) =>
    label ? oneLine(`${label}: ${name}`, 80) : endOf(oneLine(name, 2000) + (kind ? ` (${kind})` : ''), 80),
  );
  const nameWidth = Math.max(testHeading.length, ...names.map((name) => name.length)) + 2;
  const cellWidth = Math.max(beforeHeading.length, ...rows.map(({ cells }) => cells[0].text.length)) + 2;
  const cell = ({ text, tone }: EvidenceCell, width: number): string =>
    stdout.paint(TONE_STYLES[tone], text.padEnd(width));
  return [
    stdout.paint('dim', testHeading.padEnd(nameWidth) + beforeHeading.padEnd(cellWidth) + afterHeading),
    ...rows.map(
      ({ cells }, index) => (names[index] ?? '').padEnd(nameWidth) + cell(cells[0], cellWidth) + cell(cells[1], 0),
    ),
    ...(omitted > 0 ? [`… and ${count(omitted, 'more test')}`] : []),
  ].join('\n');
}

/** Tests of one file differ at the end of their names. */
function endOf(name: string, maxChars: number): string {
  return name.length > maxChars ? `…${name.slice(1 - maxChars)}` : name;
}

function cautionText({ text, diff }: Caution): string {
  // The whole diff stands above, so the lines around these need no repeating.
  const lines = (printable(diff ?? '').match(/^[-+].*/gm) ?? []).map(diffLine);
  return [`${stdout.paint('yellow', 'Caution:')} ${printable(text)}`, ...lines].join('\n  ');
}

function commentText(comment: ReviewComment): string {
  const { path, body, suggestion } = comment;
  const lines = [stdout.paint('bold', oneLine(`${path}, ${lineRange(comment)}`, 300)), printable(body)];
  if (!suggestion) return lines.join('\n');
  const replacement = suggestion.replacement
    ? printable(suggestion.replacement).replace(/^/gm, '+')
    : '(delete these lines)';
  const mark = stdout.paint(VERDICT_STYLES[suggestion.verdict], printable(suggestionResult(suggestion)));
  return [...lines, ...replacement.split('\n').map(diffLine), mark].join('\n');
}
