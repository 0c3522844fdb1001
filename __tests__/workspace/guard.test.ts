import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ChangeGuard } from '../../src/workspace/guard.ts';
import { commitFiles, type Files, git, scratchFolder, scratchRepository, writeFiles } from '../support/project.ts';
import { openWorkspace } from '../support/workspace.ts';

async function guarded(folder: string, protectedPaths: string[] = []) {
  const workspace = await openWorkspace(folder);
  const guard = new ChangeGuard(workspace, protectedPaths);
  const command = async (files: Files, more = () => {}) => {
    const { undone } = await guard.around(async () => {
      writeFiles(folder, files);
      more();
    });
    const changes = await workspace.trees.changes(workspace.start, await workspace.snapshot());
    return { undone, changed: changes.map((file) => file.path) };
  };
  return { workspace, guard, command };
}

describe('the change guard', () => {
  it('reads protected-paths from the root or the working directory, as people write them', async () => {
    const root = scratchRepository({ 'app/a': '' });
    const { guard } = await guarded(join(root, 'app'), ['app/docs/', './migrations', '*.lock', 'LICENSE']);
    for (const path of ['docs/a/.b', 'migrations/1.sql', 'deep/uv.lock', 'license'])
      expect(guard.rule(path)).toMatch('protected');
    for (const path of ['src/docs.py', 'lock.py']) expect(guard.rule(path)).toBeUndefined();
  });

  it('undoes what a command did to workflows, and keeps the rest', async () => {
    const root = scratchRepository({ '.github/workflows/ci.yml': 'ci', '.github/workflows/old.yml': 'old' });
    const { command } = await guarded(root);
    const files = { '.github/workflows/ci.yml': 'no', '.github/workflows/new.yml': 'no', 'a.py': '' };
    const { undone, changed } = await command(files, () => rmSync(join(root, '.github/workflows/old.yml')));
    expect(undone).toHaveLength(3);
    expect(changed).toEqual(['a.py']);
    expect(git(root, 'status', '--porcelain')).toBe('?? a.py');
  });

  it('refuses LFS files, even once the attribute is gone', async () => {
    const { guard, command } = await guarded(
      scratchRepository({ '.gitattributes': '*.bin filter=lfs\n', 'a.bin': 'pointer' }),
    );
    expect(await guard.refusal('new.bin')).toMatch('LFS');
    expect(await command({ '.gitattributes': '', 'a.bin': 'raw' })).toEqual({
      undone: [expect.stringMatching(/^a.bin .*LFS/)],
      changed: ['.gitattributes'],
    });
  });

  it('refuses changes inside a submodule', async () => {
    const root = scratchRepository({});
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', scratchRepository({ 'x.py': '1' }), 'lib');
    commitFiles(root, {});
    const { guard, command } = await guarded(root);
    expect(await guard.refusal('lib/x.py')).toMatch('submodule');
    expect(await command({ 'lib/x.py': '2' })).toEqual({
      undone: [expect.stringMatching(/^lib\/x.py .*submodule/)],
      changed: [],
    });
    expect(readFileSync(join(root, 'lib/x.py'), 'utf8')).toBe('1');
  });

  it('refuses a file that a sparse checkout leaves out, since no snapshot would see it', async () => {
    const root = scratchRepository({ 'app/a': '1', 'lib/b': '1' });
    git(root, 'sparse-checkout', 'set', 'app');
    const { workspace, guard, command } = await guarded(root);
    expect([...(await workspace.files())]).toEqual(['app/a']);
    expect(await guard.refusal('lib/b')).toMatch('sparse');
    expect(await command({ 'app/a': '2', 'lib/b': '2' })).toEqual({
      undone: [expect.stringMatching(/^lib\/b .*sparse/)],
      changed: ['app/a'],
    });
    expect(existsSync(join(root, 'lib'))).toBe(false);
  });

  it('keeps out what the tests write, even when a command runs them', async () => {
    const root = scratchRepository({ a: '1' });
    const { workspace, command } = await guarded(root);
    await workspace.withTree(workspace.start, async () => writeFiles(root, { 'junit.xml': '1', 'wanted.txt': '1' }));
    writeFiles(root, { 'wanted.txt': 'by a file tool' });
    expect(await command({ a: '2', 'junit.xml': '2' })).toEqual({
      undone: [expect.stringMatching(/^junit.xml is output of the tests/)],
      changed: ['a', 'wanted.txt'],
    });
  });

  it('takes no git for a submodule from the project around it', async () => {
    const root = scratchRepository({});
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', scratchRepository({ 'x.py': '1' }), 'lib');
    const { command } = await guarded(root);
    writeFiles(root, { '.venv/bin/git': `#!/bin/sh\ntouch ${root}/ran\n` });
    chmodSync(join(root, '.venv/bin/git'), 0o755);
    vi.stubEnv('PATH', `${root}/.venv/bin:${process.env.PATH}`);
    expect(await command({})).toEqual({ undone: [], changed: [] });
    expect(existsSync(join(root, 'ran'))).toBe(false);
  });

  it('removes a .git that a command makes in the working directory, and leaves the real one', async () => {
    const root = scratchRepository({ 'app/a': '' });
    for (const folder of [join(root, 'app'), scratchFolder(), root]) {
      await (await guarded(folder)).command({}, () => git(folder, 'init'));
      expect(existsSync(join(folder, '.git'))).toBe(folder === root);
    }
  });

  it('turns a new nested repository into plain files', async () => {
    const root = scratchRepository({});
    const { command } = await guarded(root);
    const { changed } = await command({ 'crate/main.rs': '' }, () => git(join(root, 'crate'), 'init'));
    expect(changed).toEqual(['crate/main.rs']);
    expect(existsSync(join(root, 'crate/.git'))).toBe(false);
  });
});
