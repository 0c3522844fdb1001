import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isInsideDiff, readBranchDiff, showBranchDiff } from '../../src/agent/branch-diff.ts';
import { calculatorFiles } from '../support/calculator.ts';
import { withModel } from '../support/command-line.ts';
import { calls } from '../support/gemini.ts';
import { commitFiles, git, scratchRepository, writeFiles } from '../support/project.ts';
import { solveWith } from '../support/solver.ts';
import { openWorkspace } from '../support/workspace.ts';

const FINISH = ['finish', { title: 'Review', summary: 'One bug.' }] as const;
const MENDED = 'PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}';
const LINE = calculatorFiles()['pkg/calculator.py'].split('\n').indexOf(MENDED) + 1;

const comment = (line: number, replacement?: string) =>
  [
    'add_review_comment',
    { file_path: 'pkg/calculator.py', start_line: line, end_line: line, body: 'Wrong.', replacement },
  ] as const;

function branchWithBug() {
  const folder = scratchRepository(calculatorFiles());
  git(folder, 'switch', '--create', 'wïp');
  commitFiles(folder, calculatorFiles({ bug: true }));
  return folder;
}

describe('a review', () => {
  it('offers only replacements that pass, and changes nothing', async () => {
    const folder = branchWithBug();
    const script = [
      calls(comment(LINE, 'PRECEDENCE = {}'), FINISH),
      calls(comment(LINE, `${MENDED}\n`), comment(1), FINISH),
    ];
    const { json, answers, requests, status } = await withModel(folder, ['review'], script);
    expect(requests[0].prompt).toContain(`${LINE}\t+PRECEDENCE = {"+": 3`);
    expect(answers[0][0]).toMatch(/^Not added.*test_addition/s);
    expect([status, json.outcome]).toEqual([0, 'reviewed']);
    expect(json.comments).toMatchObject([
      { startLine: LINE, insideDiff: true, suggestion: { replacement: MENDED, verdict: 'confirmed' } },
      { startLine: 1, insideDiff: false },
    ]);
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  it("marks a suggestion on a fork's code as untested", async () => {
    const folder = branchWithBug();
    const task = { kind: 'review', mergeBase: git(folder, 'rev-parse', 'main'), untrustedCode: true } as const;
    const { result } = await solveWith(folder, [calls(comment(LINE, MENDED), FINISH)], { setupCommand: 'false' }, task);
    expect(result).toMatchObject({
      comments: [{ suggestion: { verdict: 'untested', reason: expect.stringContaining('fork') } }],
    });
  });

  it("is shown the code around a long file's change, and not its head", async () => {
    const module = (edit: string) =>
      Array.from({ length: 900 }, (_, at) => `value_${at} = ${at === 700 ? edit : 0}\n`).join('');
    const folder = scratchRepository({ 'long.py': module('0') });
    writeFiles(folder, { 'long.py': module('1') });
    const { requests } = await solveWith(folder, [calls(FINISH)], {}, { kind: 'review', mergeBase: 'HEAD' });
    expect(requests[0].prompt).toContain('[lines 683-719 of 900]');
    expect(requests[0].prompt).not.toContain('value_0 =');
  });

  it('calls no model when nothing differs from the base', async () => {
    const { json, status } = await withModel(scratchRepository({ a: '' }), ['review', 'main'], []);
    expect([status, json.outcome]).toEqual([0, 'no-changes']);
  });
});

it('anchors a comment exactly on the lines within three of a change, whatever the file is called', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => index + 1);
  const samples = fc.sample(fc.subarray(lines, { minLength: 1, maxLength: 5 }), { seed: 5, numRuns: 40 });
  const names = ['a b', 'ü/日本', 'q"uote', 'tab\t', 'b/x'];
  const files = (edited: boolean) =>
    Object.fromEntries(
      samples.map((changed, index) => [
        `${names[index % names.length]}${index}`,
        lines.map((line) => (edited && changed.includes(line) ? `++ b/new${line}\r\n` : `-- a/${line}\r\n`)).join(''),
      ]),
    );
  const folder = scratchRepository(files(false));
  writeFiles(folder, files(true));
  const diff = await readBranchDiff(await openWorkspace(folder), {
    kind: 'review',
    request: '',
    background: [],
    mergeBase: 'HEAD',
  });
  for (const [index, path] of Object.keys(files(true)).entries()) {
    const near = (line: number) => samples[index].some((changed) => Math.abs(changed - line) <= 3);
    expect(lines.filter((line) => isInsideDiff(diff, path, line, line))).toEqual(lines.filter(near));
    expect(
      lines.filter((line) => isInsideDiff(diff, path, line, line + 4) && ![1, 2, 3].every((step) => near(line + step))),
    ).toEqual([]);
  }
  expect(showBranchDiff(diff, 2000)).toMatch(/^.{1000,2100}\nAlso changed, but too much to show: /s);
});
