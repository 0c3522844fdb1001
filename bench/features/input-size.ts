// Each kind of input through both front doors, at sizes ten times apart, in a small repository.
import { expect, test } from 'vitest';
import { finish, scenario } from '../../__tests__/action/scenario.ts';
import { withModel } from '../../__tests__/support/command-line.ts';
import { calls, type Step } from '../../__tests__/support/gemini.ts';
import { commitFiles, type Files, git, scratchRepository } from '../../__tests__/support/project.ts';
import { Table } from './table.ts';

interface Job {
  files?: Files;
  /** Makes it a review of a branch with these changes. */
  branch?: Files;
  task?: string;
  script: Step[];
}

const table = new Table([1, 10, 100], (scale) => `${scale}x`);
const times = <Item>(amount: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: amount }, (_, index) => make(index));
const modules = (amount: number, value: number): Files =>
  Object.fromEntries(times(amount, (index) => [`data/m${index}.py`, `VALUE = ${value}\n`.repeat(20)]));
const suite = (amount: number): string =>
  `import unittest\nfrom app import LIMIT\n\n\nclass Test(unittest.TestCase):\n${times(
    amount,
    (index) => `    def test_${index}(self):\n        self.assertEqual(LIMIT, ${index % 10 === 0 ? 2 : 'LIMIT'})\n\n`,
  ).join('')}`;
const edit = (file_path: string, old_text: string, new_text: string): [string, unknown] => [
  'edit_file',
  { file_path, old_text, new_text },
];
const MEND = edit('app.py', 'LIMIT = 1', 'LIMIT = 2');
const PROJECT: Files = { 'app.py': 'LIMIT = 1\n', 'tests.py': suite(1) };

const JOBS: Record<string, (scale: number) => Job> = {
  '100 tests, a tenth failing, and one added': (scale) => ({
    files: { 'tests.py': suite(100 * scale) },
    script: [
      calls(
        MEND,
        edit('tests.py', '    def test_0(', '    def test_new(self):\n        assert LIMIT > 1\n\n    def test_0('),
        finish(),
      ),
    ],
  }),
  'An edit in a file of 150 KB': (scale) => ({
    files: { 'app.py': `${times(8000 * scale, (index) => `# Remark ${1e8 + index}\n`).join('')}LIMIT = 1\n` },
    script: [calls(MEND, finish())],
  }),
  'A change of 9 files': (scale) => ({
    script: [
      calls(MEND, ['run_command', { command: `for n in $(seq ${9 * scale}); do echo $n > new$n; done` }], finish()),
    ],
  }),
  '2 turns that each write a file': (scale) => ({
    script: [
      ...times(2 * scale, (index) => calls(['write_file', { file_path: `n${index}`, content: 'x\n' }])),
      calls(MEND, finish()),
    ],
  }),
  'A command that prints 2 MB': (scale) => ({
    script: [calls(MEND, ['run_command', { command: `yes | head -c ${2_000_000 * scale}` }], finish())],
  }),
  'A task of 600 bytes': (scale) => ({
    task: times(20 * scale, (index) => `raise the limit of step_${1000 + index}. `).join(''),
    script: [calls(MEND, finish())],
  }),
  'A review of 30 files': (scale) => ({
    files: modules(30 * scale, 1),
    branch: modules(30 * scale, 2),
    script: [
      calls(['add_review_comment', { file_path: 'data/m0.py', start_line: 1, end_line: 1, body: 'Why?' }], finish()),
    ],
  }),
};

const CASES = table.rounds.flatMap((scale) => Object.keys(JOBS).map((name) => ({ name, scale })));
const AMPLE = '1000';

test.each(CASES)('$name, $scale times over', async ({ name, scale }) => {
  const { files, branch, task = 'raise the limit to 2', script } = (JOBS[name] as (scale: number) => Job)(scale);
  const folder = scratchRepository({ ...PROJECT, ...files });
  git(folder, 'switch', '--create', 'work');
  if (branch) commitFiles(folder, branch);
  const args = [branch ? 'review' : task, '--max-iterations', AMPLE, '--max-cost', AMPLE];
  const { json } = await table.measure(`${name}: command line`, scale, (env) => withModel(folder, args, script, env));
  expect(branch ? json.outcome : json.verdict, json.summary).toBe(branch ? 'reviewed' : 'confirmed');

  const { maintainer, start, comment } = await scenario(script, { files: { ...PROJECT, ...files } });
  const trigger = branch
    ? comment('/gempilot review', maintainer.openPull({ files: branch }))
    : comment(`/gempilot fix ${task}`);
  const inputs = { 'working-directory': '.', 'max-iterations': AMPLE, 'max-cost': AMPLE };
  const { outputs, log } = await table.measure(
    `${name}: action`,
    scale,
    (env) => start(trigger, { inputs, env }).finished,
  );
  expect(outputs.outcome, log).toBe(branch ? 'reviewed' : 'pull-request');
});
