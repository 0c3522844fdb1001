import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Workspace } from '../../../src/workspace/workspace.ts';
import { git, scratchFolder, scratchRepository, writeFiles } from '../../support/project.ts';
import { openWorkspace } from '../../support/workspace.ts';

async function changes(workspace: Workspace) {
  const files = await workspace.trees.changes(workspace.start, await workspace.snapshot());
  return Object.fromEntries(files.map((file) => [file.path, file.status]));
}

describe('the change', () => {
  it('is the tree that git itself would commit: additions, deletions, renames, modes, links, binaries', async () => {
    const root = scratchRepository({
      'app/a.py': 'a',
      'app/old.py': 'old',
      'app/run.sh': 'x',
      'app/gone': 'g',
      top: 't',
    });
    const app = join(root, 'app');
    const workspace = await openWorkspace(app);
    writeFiles(app, { 'a.py': 'b', 'déjà vu/ファイル.bin': Buffer.from([0, 255, 1]) });
    renameSync(join(app, 'old.py'), join(app, 'new.py'));
    rmSync(join(app, 'gone'));
    chmodSync(join(app, 'run.sh'), 0o755);
    symlinkSync('a.py', join(app, 'link'));
    const change = await workspace.changeTo(await workspace.snapshot());
    git(root, 'add', '--all');
    expect(change.tree).toBe(git(root, 'write-tree'));
    execFileSync('git', ['apply', '--reverse', '--index'], { cwd: root, input: change.patch });
    expect(git(root, 'status', '--porcelain')).toBe('');
  });

  it("leaves out earlier uncommitted work, and leaves the user's index alone", async () => {
    const root = scratchRepository({ a: '1', b: '1' });
    writeFiles(root, { a: 'staged', loose: 'x' });
    git(root, 'add', 'a');
    const index = readFileSync(join(root, '.git/index'));
    const workspace = await openWorkspace(root);
    writeFiles(root, { b: '2' });
    const change = await workspace.changeTo(await workspace.snapshot());
    expect(await workspace.trees.changes('HEAD', change.tree)).toMatchObject([{ path: 'b' }]);
    expect(readFileSync(join(root, '.git/index'))).toEqual(index);
  });

  it('works in a folder that is no repository, or that its repository ignores', async () => {
    const ignored = join(scratchRepository({ '.gitignore': 'tmp/\n', 'tmp/a': '1' }), 'tmp');
    for (const folder of [scratchFolder({ a: '1' }), ignored]) {
      const workspace = await openWorkspace(folder);
      writeFiles(folder, { a: '2', b: '' });
      expect(await changes(workspace)).toEqual({ a: 'modified', b: 'added' });
      expect(existsSync(join(folder, '.git'))).toBe(false);
    }
  });

  it('goes by the ignore rules as they were at the start', async () => {
    const root = scratchRepository({ '.gitignore': '*.log\r\n', 'a [1]/.gitignore': '/out\ntmp/\n!keep.log\n' });
    const workspace = await openWorkspace(root);
    const paths = ['x.log', 'a [1]/out', 'a [1]/deep/tmp/x', 'a [1]/keep.log', 'a [1]/deep/out', 'hidden.py'];
    writeFiles(root, { '.gitignore': 'hidden.py\n', ...Object.fromEntries(paths.map((path) => [path, ''])) });
    expect(Object.keys(await changes(workspace))).toEqual([
      '.gitignore',
      'a [1]/deep/out',
      'a [1]/keep.log',
      'hidden.py',
    ]);
    const ignored = await Promise.all(paths.map((path) => workspace.snapshots.rules.match(path)));
    expect(ignored).toEqual([true, true, true, false, false, false]);
  });

  it('holds no cache, build output or secret file', async () => {
    const root = scratchRepository({ 'Cargo.toml': '', '.gitignore': 'ignored/\n', 'fixture.pem': 'tracked' });
    writeFiles(root, { 'ignored/.env.local': 'K=v', 'lib/site-packages/cacert.pem': '' });
    const workspace = await openWorkspace(root);
    writeFiles(root, { 'target/x': '', 'src/target/x': '', '__pycache__/a.pyc': '', '.env': '', '.env.example': '' });
    expect(await changes(workspace)).toEqual({ '.env.example': 'added', 'src/target/x': 'added' });
    expect(workspace.snapshots.secretFiles).toEqual([join(root, 'ignored/.env.local')]);
    expect(await workspace.readText('ignored/.env.local')).toBeUndefined();
    expect(await workspace.readText('fixture.pem')).toBe('tracked');
  });

  it('sees files that the user told git to overlook', async () => {
    const root = scratchRepository({ a: '1', b: '1' });
    git(root, 'update-index', '--assume-unchanged', 'a');
    git(root, 'update-index', '--skip-worktree', 'b');
    git(root, 'update-index', '--split-index');
    const workspace = await openWorkspace(root);
    writeFiles(root, { a: '2', b: '2' });
    expect(await changes(workspace)).toEqual({ a: 'modified', b: 'modified' });
  });

  it('does not follow a folder that became a link', async () => {
    const root = scratchRepository({ 'pkg/a': '1' });
    const workspace = await openWorkspace(root);
    rmSync(join(root, 'pkg'), { recursive: true });
    symlinkSync(scratchFolder({ a: 'private' }), join(root, 'pkg'));
    expect(await changes(workspace)).toEqual({ pkg: 'added', 'pkg/a': 'deleted' });
  });

  it("runs no filter, hook or monitor from the repository's configuration", async () => {
    const root = scratchRepository({ a: '1' });
    const canary = join(scratchFolder(), 'ran');
    for (const key of ['filter.x.clean', 'diff.x.textconv', 'core.fsmonitor'])
      git(root, 'config', key, `touch ${canary}`);
    const workspace = await openWorkspace(root);
    writeFiles(root, { '.gitattributes': '* filter=x diff=x\n', a: '2' });
    await workspace.changeTo(await workspace.snapshot());
    expect(existsSync(canary)).toBe(false);
    git(root, 'add', 'a');
    expect(existsSync(canary)).toBe(true);
  });

  it('is refused past 50 MiB, though such a file may lie there from the start', async () => {
    const root = scratchRepository({ a: '1' });
    writeFiles(root, { data: '' });
    truncateSync(join(root, 'data'), 2 ** 32);
    const workspace = await openWorkspace(root);
    expect(await changes(workspace)).toEqual({});
    renameSync(join(root, 'data'), join(root, 'more'));
    await expect(workspace.snapshot()).rejects.toThrow('4096 MiB, over the limit of 1,000 files or 50 MiB');
  });
});
