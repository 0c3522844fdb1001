// npm run bench:features: every feature through both front doors, in repositories ten times apart in size.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { BUGGY, CORRECT, finish, fixes, LINE, SOURCE, scenario, writes } from '../../__tests__/action/scenario.ts';
import { withModel } from '../../__tests__/support/command-line.ts';
import { calls, says } from '../../__tests__/support/gemini.ts';
import { commitFiles, type Files, git, scratchRepository } from '../../__tests__/support/project.ts';

const SIZES = [200, 2000, 20_000];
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

const rows = new Map<string, string[]>();

function record(feature: string, seconds: number): void {
  rows.set(feature, [...(rows.get(feature) ?? []), seconds.toFixed(seconds < 0.1 ? 3 : 2)]);
}

async function timed<Value>(feature: string, work: () => Promise<Value>): Promise<Value> {
  const started = performance.now();
  const value = await work();
  record(feature, (performance.now() - started) / 1000);
  return value;
}

/** Generated modules of about 2 KB, inside the working directory. */
function filler(size: number): Files {
  const module = (index: number): string =>
    Array.from({ length: 40 }, (_, step) => `def step_${index}_${step}(value):\n    return value + ${step}\n\n`).join(
      '',
    );
  const path = (index: number): string => `calculator/modules/group${Math.floor(index / 50)}/module${index}.py`;
  return Object.fromEntries(Array.from({ length: size }, (_, index) => [path(index), module(index)]));
}

const manyFiles = (size: number) =>
  calls(['run_command', { command: `for n in $(seq ${size / 20}); do echo $n > new$n; done` }], finish());

test.each(SIZES)('the command line, %i files', async (size) => {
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
    const { json, stderr } = await timed(`Command line: ${feature}`, () => withModel(folder, all, script.flat()));
    expect(json.outcome, stderr).toBe(outcome);
    git(folder, 'checkout', '.');
    git(folder, 'clean', '-fd');
    return stderr;
  };
  await run('ask', 'answered', ['ask', 'how are results rendered?'], [says('In a box.')]);
  await run('fix', 'changed', [TASK], [fixes]);
  await run('review with a tested suggestion', 'reviewed', ['review'], [suggests]);
  await run('offline repair', 'changed', [TASK, '--model', 'offline']);
  await run('add one file for every 20', 'changed', ['add files', '--test-command', 'true'], [manyFiles(size)]);
  const stderr = await run('every tool once', 'changed', ['use the tools', '--test-command', 'none'], [usesEveryTool]);
  const transcript = readFileSync(stderr.match(/^Transcript: (.*)$/m)?.[1] ?? '', 'utf8');
  for (const line of transcript.trim().split('\n')) {
    const { kind, name, seconds } = JSON.parse(line);
    if (kind === 'result') record(`Tool: \`${name}\``, seconds);
  }
});

test.each(SIZES)('the action, %i files', async (size) => {
  const script = [says('In a box.'), fixes, writes('notes.txt', 'one\n'), fixes, calls(finish())];
  const { github, maintainer, start, comment } = await scenario(script, { files: { ...filler(size), ...BUGGY } });
  const run = async (feature: string, outcome: string, trigger: ReturnType<typeof comment>, inputs = {}) => {
    // The checkout is made first, and is not timed.
    const job = start(trigger, { inputs });
    const { outputs, log } = await timed(`Action: ${feature}`, () => job.finished);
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

afterAll(() => {
  console.log(
    `\n| Seconds | ${SIZES.map((size) => `${size} files`).join(' | ')} |\n|---|${'---|'.repeat(SIZES.length)}`,
  );
  for (const [feature, seconds] of rows) console.log(`| ${feature} | ${seconds.join(' | ')} |`);
});
