// The parts that pull requests, replies and job summaries are made of. `room` is as in `fitted`.

import { printable } from '../printable.ts';
import type { Caution, Change, CommandEvidence, Evidence, Result, Verdict } from '../result.ts';
import { count, paragraphs, shortened } from '../text.ts';
import { EVIDENCE_COLUMNS, type EvidenceCell, evidenceTable, VERDICT_HEADLINES } from './evidence.ts';
import { code, fence, folded, plain, prose, table } from './markdown.ts';
import { notesOf, usageLine } from './usage.ts';

/** GemPilot's own Markdown around a report. It is never cut, so keep it short. */
export interface Frame {
  lead?: string;
  tail?: string;
  runUrl?: string;
}

export const VERDICT_MARKS: Record<Verdict, string> = { confirmed: '✅', passed: '✅', untested: '⚠️', failed: '❌' };
const TONE_MARKS: Record<EvidenceCell['tone'], string> = { good: '✅ ', bad: '❌ ', neutral: '' };
const MAX_LISTED = 20;

/** Redacts before it cuts, so that no half of a secret is left. */
function cut(text: string, maxChars: number): string {
  return shortened(printable(text), Math.floor(maxChars));
}

export function verdictSection(evidence: Evidence): string {
  const { rows, omitted } = evidenceTable(evidence);
  const lines = rows.map(({ label, name, kind, cells }) => [
    label ? `${label}: ${code(name)}` : code(name) + (kind ? ` (${kind})` : ''),
    ...cells.map((cell) => TONE_MARKS[cell.tone] + cell.text),
  ]);
  return paragraphs(
    `### ${VERDICT_MARKS[evidence.verdict]} ${VERDICT_HEADLINES[evidence.verdict]}`,
    plain(evidence.reason),
    lines.length > 0 && table(EVIDENCE_COLUMNS, lines),
    omitted > 0 && `The table leaves out ${count(omitted, 'more test')}.`,
  );
}

export function cautionsSection(cautions: readonly Caution[], room: number): string {
  if (cautions.length === 0) return '';
  const items = cautions.slice(0, MAX_LISTED).map(({ text, diff }) => {
    const shown = diff ? `\n${fence(cut(diff, room / 8), 'diff').replace(/^/gm, '  ')}` : '';
    return `- ${plain(text, Math.max(200, room))}${shown}`;
  });
  const rest = cautions.length > MAX_LISTED ? [`- And ${count(cautions.length - MAX_LISTED, 'more caution')}.`] : [];
  return ['[!WARNING]', '**Look harder at this:**', ...items, ...rest].join('\n').replace(/^/gm, '> ');
}

/** The model's words outlast the logs when room runs short. */
export function summarySection(summary: string, room: number): string {
  return prose(cut(summary, Math.min(room * 8, 60_000)));
}

export function filesSection({ files }: Change): string {
  const shown = files
    .slice(0, MAX_LISTED)
    .map(({ path, status }) => code(path) + (status === 'modified' ? '' : ` (${status})`));
  const rest = files.length > MAX_LISTED ? [`and ${files.length - MAX_LISTED} more`] : [];
  return `${count(files.length, 'file')} changed: ${[...shown, ...rest].join(', ')}`;
}

export function failuresSection({ failures }: Evidence, room: number): string {
  return failures && fence(cut(failures, room / 2));
}

export function patchSection({ patch }: Change, room: number): string {
  const text = printable(patch.toString());
  return folded(text.length > room ? 'The patch, cut short' : 'The patch', fence(shortened(text, room), 'diff'));
}

export function logsSection({ tests, check }: Evidence, room: number): string {
  const logs = (name: string, run: CommandEvidence | undefined): string[] =>
    [
      { title: `${name} output with the change`, log: run?.after.log },
      { title: `${name} output without it`, log: run?.before.log },
    ].flatMap(({ title, log }) => (log?.trim() ? folded(title, fence(cut(log, room / 4))) : []));
  return paragraphs(...logs('Test', tests), ...logs('Check', check));
}

export function footerSection(result: Result, { tail, runUrl }: Frame): string {
  const notes = notesOf(result).map((note) => `- ${plain(note, 600)}`);
  const usage = `<sub>${plain(usageLine(result))}${runUrl ? ` · [run](${runUrl})` : ''}</sub>`;
  return paragraphs(notes.slice(0, MAX_LISTED).join('\n'), usage, tail);
}
