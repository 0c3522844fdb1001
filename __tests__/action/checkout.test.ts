import { appendFileSync, chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRECEDENCE_FIX } from '../support/calculator.ts';
import { folderContents } from '../support/folder-contents.ts';
import { calls } from '../support/gemini.ts';
import { commitFiles, git, scratchFolder, writeFiles } from '../support/project.ts';
import { CORRECT, finish, fixes, SOURCE, scenario } from './scenario.ts';

const files = { ...CORRECT, '.gitignore': 'built/\n', 'calculator/config.txt': 'as committed\n' };
const EARLIER = {
  'calculator/built/tool.js': 'tool',
  'calculator/report.txt': 'report',
  'calculator/config.txt': 'set up',
};

test.each([
  { depth: 1, credential: 'old' },
  { depth: 0, credential: 'new', path: 'code' },
] as const)('the checkout is left as it was found, and only the change is committed: %o', async (checkout) => {
  const mess = 'echo x >> built/tool.js; mkdir -p built/new/deep; echo x > built/new/deep/x; echo new > added.txt';
  const script = [calls(['run_command', { command: mess }], ['edit_file', PRECEDENCE_FIX], finish())];
  const { github, maintainer, openBuggyPull, command } = await scenario(script, { files });
  const pull = openBuggyPull();
  const head = maintainer.push(pull, { 'calculator/only/here.txt': 'x\n' });
  maintainer.push('main', { 'later.txt': 'later\n' });
  let before: object;
  const prepare = (folder: string) => {
    writeFiles(folder, EARLIER);
    before = folderContents(folder);
  };
  const token = github.addToken('app', 'helper[bot]');
  const inputs = { 'github-token': token, 'working-directory': join(checkout.path ?? '.', 'calculator') };
  const { outputs, folder } = await command('/gempilot fix', pull, { checkout, prepare, inputs });

  expect(outputs.outcome).toBe('pushed');
  expect(github.git('diff', '--name-only', head, 'feature')).toBe(`calculator/added.txt\n${SOURCE}`);
  expect(folderContents(folder)).toEqual(before);
  expect(git(folder, 'rev-parse', '--is-shallow-repository')).toBe(`${checkout.depth === 1}`);
  expect(new Set(github.gitRequests.map((request) => request.token))).toEqual(new Set([token]));
});

test("no hook runs, and no filter that the model's attributes name", async () => {
  const witness = join(scratchFolder(), 'ran');
  const attributes = ['write_file', { file_path: '.gitattributes', content: '*.md filter=spy\n*.py diff=spy\n' }];
  const script = [calls(attributes, ['edit_file', PRECEDENCE_FIX], finish())];
  const { openBuggyPull, command } = await scenario(script, { files: { ...files, 'calculator/a.md': 'a\n' } });
  const prepare = (folder: string) => {
    for (const hook of ['pre-push', 'post-checkout', 'reference-transaction', 'post-index-change']) {
      writeFiles(folder, { [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch ${witness}\n` });
      chmodSync(join(folder, '.git/hooks', hook), 0o755);
    }
    const spy = `touch ${witness}; cat`;
    appendFileSync(
      join(folder, '.git/config'),
      `[filter "spy"]\nclean = "${spy}"\nsmudge = "${spy}"\n[diff "spy"]\ntextconv = "${spy}"\n`,
    );
  };

  expect((await command('/gempilot fix', openBuggyPull(), { prepare })).outputs.outcome).toBe('pushed');
  expect(existsSync(witness)).toBe(false);
});

test('work starts from the pinned commit although the branch has moved, but never from an unpushed one', async () => {
  const { github, maintainer, comment, run } = await scenario([fixes]);
  const pinned = github.tip();
  const trigger = comment('/gempilot fix');
  const local = await run(trigger, { prepare: (folder) => commitFiles(folder, { 'local.txt': 'x\n' }) });
  expect(local.errors).toEqual([expect.stringContaining('not on a pushed commit')]);

  maintainer.push('main', { 'later.txt': 'later\n' });
  expect((await run(trigger)).outputs.outcome).toBe('pull-request');
  expect(github.git('rev-parse', 'gempilot/issue-1^')).toBe(pinned);
});
