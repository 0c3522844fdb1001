import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../../src/errors.ts';
import { commitFiles, git, REPOSITORY, scratchFolder, scratchRepository, writeFiles } from '../../support/project.ts';
import { openWorkspace } from '../../support/workspace.ts';

const FILES = { 'app/a.py': 'x = 1\n', 'lib/b.py': '1' };

function inConflict() {
  const root = scratchRepository(FILES);
  git(root, 'switch', '--quiet', '--create', 'other');
  commitFiles(root, { 'lib/b.py': 'theirs', 'app/c': 'theirs' });
  git(root, 'switch', '--quiet', 'main');
  commitFiles(root, { 'lib/b.py': 'ours', 'app/c': 'ours' });
  expect(() => git(root, 'merge', 'other')).toThrow();
  return root;
}

/** A repository after `act` has been done in it. */
const after = (act: (root: string) => unknown) => () => {
  const root = scratchRepository(FILES);
  act(root);
  return root;
};

function commitBytecode(root: string) {
  utimesSync(join(root, 'app/a.py'), 1e9, 1e9);
  execFileSync('python3', ['-m', 'compileall', 'app'], { cwd: root });
  commitFiles(root, {});
}

/** Root may read and write anything, so the script gives that up once its modules are loaded. */
function asOrdinaryUser(script: string, env = {}) {
  const whole = `
    import { withRunFolders } from ${JSON.stringify(join(REPOSITORY, 'src/cli/folders.ts'))};
    import { Workspace } from ${JSON.stringify(join(REPOSITORY, 'src/workspace/workspace.ts'))};
    if (process.getuid() === 0) process.setuid(65534);
    console.log(await (${script}).catch((error) => error.message));`;
  const options = { env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  return execFileSync(process.execPath, ['--input-type=module', '-e', whole], options).trim();
}

function folderWithMode(mode: number, files = {}) {
  const folder = scratchFolder(files);
  chmodSync(folder, mode);
  return folder;
}

describe('an edit is the whole change, and is tested in place', () => {
  it.each([
    ['during a merge with conflicts in and beside the working directory', inConflict],
    ['before the first commit', after((root) => git(root, 'update-ref', '-d', 'HEAD'))],
    ['in a sparse checkout', after((root) => git(root, 'sparse-checkout', 'set', '--sparse-index', 'app'))],
    ['beside an empty .git folder', after((root) => mkdirSync(join(root, 'app/.git')))],
    ['where compiled Python was committed', after(commitBytecode)],
  ])('%s', async (_name, make) => {
    const root = make();
    const app = join(root, 'app');
    const workspace = await openWorkspace(app);
    writeFiles(app, { 'a.py': 'x = 2\n' });
    await workspace.snapshot();
    const read = async () => readFileSync(join(app, 'a.py'), 'utf8');
    expect([await workspace.withTree(workspace.start, read), await read()]).toEqual(['x = 1\n', 'x = 2\n']);
    expect(await workspace.changeTo(await workspace.snapshot())).toMatchObject({ root, files: [{ path: 'a.py' }] });
  });

  it('beside a file whose name is not UTF-8', async () => {
    const root = scratchRepository({});
    const file = Buffer.from(`${root}/caf\xE9`, 'latin1');
    writeFileSync(file, '1');
    commitFiles(root, {});
    utimesSync(file, 1e9, 1e9);
    const workspace = await openWorkspace(root);
    await workspace.withTree(workspace.start, async () => {});
    expect(await workspace.snapshot()).toBe(workspace.start);
  });
});

describe('opening a folder', () => {
  it('finds the untracked secret files of submodules and nested repositories, ignored or not', async () => {
    const root = scratchRepository({ '.gitignore': 'clones/\n' });
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', scratchRepository({ 'test.pem': '' }), 'lib');
    for (const folder of ['clones/a', 'clones/a/b']) git(root, 'init', '--quiet', folder);
    const secrets = ['clones/a/.env', 'clones/a/b/key.pem', 'lib/.npmrc'];
    writeFiles(root, Object.fromEntries(secrets.map((path) => [path, 'secret'])));
    const { snapshots } = await openWorkspace(root);
    expect(snapshots.secretFiles.toSorted()).toEqual(secrets.map((path) => join(root, path)));
  });

  it('names a worktree whose repository is gone', async () => {
    const error = await openWorkspace(scratchFolder({ '.git': 'gitdir: /gone\n' })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(/cannot read .*\.git: mend it or move it away/);
  });

  it('passes over a file that the user may not read', () => {
    const folder = folderWithMode(0o755, { 'a.py': '', 'dump.rdb': 'data' });
    chmodSync(join(folder, 'dump.rdb'), 0);
    const script = `withRunFolders(async (folders) => {
      const workspace = await Workspace.open(${JSON.stringify(folder)}, folders, () => {});
      return JSON.stringify([[...(await workspace.files())], await workspace.readText('dump.rdb')]);
    })`;
    expect(asOrdinaryUser(script, { XDG_STATE_HOME: folderWithMode(0o777) })).toBe('[["a.py"],null]');
  });

  it('names the variable to set when the home folder is read-only', () => {
    const env = { HOME: folderWithMode(0o555), XDG_STATE_HOME: '' };
    expect(asOrdinaryUser('withRunFolders(async () => {})', env)).toMatch(/cannot write to .*: set XDG_STATE_HOME/);
  });
});
