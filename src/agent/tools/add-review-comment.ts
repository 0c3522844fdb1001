import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import type { Evidence, Suggestion } from '../../result.ts';
import { findSecrets } from '../../secrets.ts';
import { count } from '../../text.ts';
import { lineCount, lineOffset } from '../../workspace/file-text.ts';
import { isInsideDiff } from '../branch-diff.ts';
import type { Run } from '../run.ts';
import { openTextFile, revise, type TextFile } from './text-files.ts';
import { defineTool, lineNumber, someWords } from './tool.ts';

const MAX_COMMENTS = 15;
const MAX_REPLACEMENT_CHARS = 20_000;

export const addReviewComment = defineTool({
  name: 'add_review_comment',
  description: "Comment on lines of one hunk of the diff, by the new version's line numbers.",
  parameters: z.strictObject({
    file_path: z.string(),
    start_line: lineNumber,
    end_line: lineNumber,
    body: someWords,
    replacement: z
      .optional(z.string().check(z.maxLength(MAX_REPLACEMENT_CHARS)))
      .check(z.describe('Whole lines, indented, to take the place of exactly these')),
  }),
  onlyIn: 'review',
  async run({ file_path, start_line: startLine, end_line: endLine, body, replacement }, run) {
    const file = await openTextFile(run.workspace, file_path);
    const { path } = file;
    const lastLine = lineCount(file.text);
    if (startLine > endLine || endLine > lastLine) {
      throw new UserError(
        `Lines ${startLine}-${endLine} are no range in ${path}, which has ${count(lastLine, 'line')}.`,
      );
    }
    const others = run.progress.comments.filter(
      (other) => other.path !== path || other.startLine !== startLine || other.endLine !== endLine,
    );
    if (others.length >= MAX_COMMENTS)
      throw new UserError(`A review holds at most ${MAX_COMMENTS} comments: put the rest in the summary.`);
    const lines = replacement?.replaceAll('\r\n', '\n').replace(/\n$/, '');
    const suggestion = lines === undefined ? undefined : await trySuggestion(run, file, startLine, endLine, lines);
    const insideDiff = isInsideDiff(run.branchDiff, path, startLine, endLine);
    run.progress.comments = [...others, { path, startLine, endLine, body, insideDiff, suggestion }];
    const place = insideDiff
      ? 'Added.'
      : "Added to the review's body, since these lines are not in one hunk of the diff.";
    return suggestion ? `${place} ${suggestion.reason}` : place;
  },
});

/** Tests the replacement alone, as GitHub would apply it. Throws with the failures if it breaks something. */
async function trySuggestion(
  run: Run,
  file: TextFile,
  startLine: number,
  endLine: number,
  replacement: string,
): Promise<Suggestion> {
  const { workspace, verifier, baseline, budget } = run;
  const text = withLinesReplaced(file.text, startLine, endLine, replacement);
  if (text === file.text) throw new UserError('The replacement equals these lines as they are.');
  if (findSecrets(replacement).length > 0) throw new UserError('The replacement holds what looks like a credential.');
  const bytes = revise(file, text);
  const untested = (reason: string): Suggestion => ({ replacement, verdict: 'untested', reason });
  const { failing } = await baseline.start();
  await baseline.settled();
  if (Date.now() >= budget.deadline) return untested('There was no time left to run the tests.');
  const evidence = await verifier.gate(await workspace.trees.withContent(workspace.start, file.path, bytes), {
    setAside: failing,
  });
  const { verdict, reason, cautions, failures } = evidence;
  if (verdict !== 'failed')
    return { replacement, verdict, reason: [reason, ...cautions.map((caution) => caution.text)].join(' ') };
  if (failedBeforeToo(evidence)) return untested('The tests or the check fail with or without it.');
  throw new UserError(`Not added. ${reason}\n${failures}\nMend the replacement, or send the comment without one.`);
}

function withLinesReplaced(text: string, startLine: number, endLine: number, replacement: string): string {
  const [start, end] = [lineOffset(text, startLine - 1), lineOffset(text, endLine)];
  const newline = text[end - 1] === '\n' ? '\n' : '';
  return text.slice(0, start) + (replacement && replacement + newline) + text.slice(end);
}

function failedBeforeToo({ broken, tests, check }: Evidence): boolean {
  const noWorse = [tests, check].every(
    (run) => !run || run.after.state === 'passed' || run.after.state === run.before.state,
  );
  return broken.length === 0 && noWorse;
}
