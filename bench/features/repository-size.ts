// Every feature through both front doors, in repositories ten times apart in size.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUGGY, CORRECT, finish, fixes, LINE, SOURCE, scenario, writes } from '../../__tests__/action/scenario.ts';
import { withModel } from '../../__tests__/support/command-line.ts';
import { calls, says } from '../../__tests__/support/gemini.ts';
import { commitFiles, type Files, git, scratchRepository } from '../../__tests__/support/project.ts';
import { Table } from './table.ts';

const table = new Table([200, 2000, 20_000], (size) => `${size} files`);
const TASK = 'fix the precedence bug where 3 + 7 * 2 gives 20';
const MENDED = CORRECT[SOURCE]?.split('\n')[LINE - 1];
const suggests = calls(
  [
    'add_review_comment',
    { file_path: 'pkg/calculator.py', start_line: LINE, end_line: LINE, body: 'Wrong.', replacement: MENDED },
  ],
  finish(),
);
const usesEveryTool = calls(
  ['get_files_info', { directory: 'modules' }],
  ['get_file_content', { file_path: 'modules/group0/module0.py' }],
  ['search_files', { pattern: 'def step_\\d+_7\\b' }],
  ['run_python_file', { file_path: 'main.py', args: ['1 + 1'] }],
  ['write_file', { file_path: 'notes.txt', content: 'one\n' }],
  ['edit_file', { file_path: 'notes.txt', old_text: 'one', new_text: 'two' }],
  ['run_command', { command: 'true' }],
  finish(),
);

/** Generated modules of about 2 KB, inside the working directory. */
function filler(size: number): Files {
  const module = (index: number): string =>
    Array.from({ length: 40 }, (_, step) => `def step_${index}_${step}(value):\n    return value + ${step}\n\n`).join(
      '',
    );
  const path = (index: number): string => `calculator/modules/group${Math.floor(index / 50)}/module${index}.py`;
  return Object.fromEntries(Array.from({ length: size }, (_, index) => [path(index), module(index)]));
}

test.each(table.rounds)('the command line, %i files', async (size) => {
  const folder = scratchRepository({ ...filler(size), ...CORRECT });
  git(folder, 'switch', '--create', 'work');
  commitFiles(folder, BUGGY);
  const run = async (
    feature: string,
    outcome: string,
    args: string[],
    ...script: Parameters<typeof withModel>[2][]
  ) => {
    const all = [...args, '--working-directory', 'calculator'];
    const { json, stderr } = await table.measure(`Command line: ${feature}`, size, (env) =>
      withModel(folder, all, script.flat(), env),
    );
    expect(json.outcome, stderr).toBe(outcome);
    git(folder, 'checkout', '.');
    git(folder, 'clean', '-fd');
    return stderr;
  };
  await run('ask', 'answered', ['ask', 'how are results rendered?'], [says('In a box.')]);
  await run('fix', 'changed', [TASK], [fixes]);
  await run('review with a tested suggestion', 'reviewed', ['review'], [suggests]);
  await run('offline repair', 'changed', [TASK, '--model', 'offline']);
  const stderr = await run('every tool once', 'changed', ['use the tools', '--test-command', 'none'], [usesEveryTool]);
  const transcript = readFileSync(stderr.match(/^Transcript: (.*)$/m)?.[1] ?? '', 'utf8');
  for (const line of transcript.trim().split('\n')) {
    const { kind, name, seconds } = JSON.parse(line);
    if (kind === 'result') table.record(`\`${name}\``, size, { seconds });
  }
});

test.each(table.rounds)('the action, %i files', async (size) => {
  const script = [says('In a box.'), fixes, writes('notes.txt', 'one\n'), fixes, calls(finish())];
  const { github, maintainer, start, comment } = await scenario(script, { files: { ...filler(size), ...BUGGY } });
  const run = async (feature: string, outcome: string, trigger: ReturnType<typeof comment>, inputs = {}) => {
    const job = (env: Record<string, string>) => start(trigger, { inputs, env }).finished;
    const { outputs, log } = await table.measure(`Action: ${feature}`, size, job);
    expect(outputs.outcome, log).toBe(outcome);
  };
  const issue = maintainer.openIssue('Wrong precedence', TASK);
  await run('ask', 'answered', comment('/gempilot ask how are results rendered?', issue));
  await run('fix to pull request', 'pull-request', comment('/gempilot fix', issue));
  await run('follow-up commit', 'pushed', comment('/gempilot fix add notes', issue));
  await run('fix with a signed commit', 'pull-request', comment(`/gempilot ${TASK}`), { 'sign-commits': 'true' });
  await run('review', 'reviewed', comment('/gempilot review', github.pulls[0]));
  await run('offline repair', 'pull-request', comment(`/gempilot ${TASK}`), { model: 'offline' });
});
