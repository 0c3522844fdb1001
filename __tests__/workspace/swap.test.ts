import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REPOSITORY, scratchFolder, scratchRepository, writeFiles } from '../support/project.ts';
import { openWorkspace } from '../support/workspace.ts';

const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');

function killDuringSwap(folder: string, state: string) {
  const script = `
    import { writeFileSync } from 'node:fs';
    import { Workspace } from ${JSON.stringify(join(REPOSITORY, 'src/workspace/workspace.ts'))};
    const folders = ${JSON.stringify({ scratch: scratchFolder(), state })};
    const workspace = await Workspace.open(process.cwd(), folders, () => {});
    writeFileSync('a.py', 'newest');
    writeFileSync('b.py', 'added');
    await workspace.snapshot();
    await workspace.withTree(workspace.start, async () => process.kill(process.pid, 'SIGKILL'));`;
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder }).signal).toBe('SIGKILL');
  expect(read(folder, 'a.py')).toBe('old');
}

describe('running another tree in place', () => {
  it('shows the old files, then brings back the very same bytes', async () => {
    const root = scratchRepository({ '.gitattributes': '* text=auto\n', 'app/a': 'old\n', 'app/b/c': 'c' });
    const app = join(root, 'app');
    const workspace = await openWorkspace(app);
    rmSync(join(app, 'b'), { recursive: true });
    writeFiles(app, { a: 'mixed\r\nendings\n', b: 'now a file', 'new/n.py': '' });
    const tree = await workspace.snapshot();
    const seen = await workspace.withTree(workspace.start, async () => [
      read(app, 'a'),
      read(app, 'b/c'),
      readdirSync(app),
    ]);
    expect(seen).toEqual(['old\n', 'c', ['a', 'b']]);
    expect([read(app, 'a'), read(app, 'b')]).toEqual(['mixed\r\nendings\n', 'now a file']);
    expect(await workspace.snapshot()).toBe(tree);
  });

  it('never runs stale bytecode after an edit of the same size', async () => {
    const root = scratchRepository({ 'm.py': 'x = 1\n' });
    const workspace = await openWorkspace(root);
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '' };
    const value = async () => execFileSync('python3', ['-c', 'import m; print(m.x)'], { cwd: root, env }).toString();
    const values = [await value()];
    writeFiles(root, { 'm.py': 'x = 2\n' });
    const tree = await workspace.snapshot();
    for (const version of [tree, workspace.start, tree]) values.push(await workspace.withTree(version, value));
    expect(values).toEqual(['1\n', '2\n', '1\n', '2\n']);
  });

  it('clears what the tests wrote, and keeps it where the user can find it', async () => {
    const root = scratchRepository({ a: '1', b: '1' });
    const workspace = await openWorkspace(root);
    await workspace.withTree(workspace.start, async () => {
      writeFiles(root, { a: '2', 'out/report.txt': 'litter' });
      rmSync(join(root, 'b'));
    });
    expect(await workspace.snapshot()).toBe(workspace.start);
    expect(existsSync(join(root, 'out'))).toBe(false);
    const kept = JSON.stringify(workspace.events).match(/kept in (\S+)\./)?.[1] ?? '';
    expect([read(kept, 'a'), read(kept, 'out/report.txt')]).toEqual(['2', 'litter']);
  });

  it('clears a link that leads nowhere, and spares an empty folder that was there before', async () => {
    const root = scratchRepository({});
    mkdirSync(join(root, 'logs'));
    const workspace = await openWorkspace(root);
    await workspace.withTree(workspace.start, async () => symlinkSync('gone.log', join(root, 'logs/latest')));
    expect(readdirSync(join(root, 'logs'))).toEqual([]);
    const kept = JSON.stringify(workspace.events).match(/kept in (\S+)\./)?.[1] ?? '';
    expect(readlinkSync(join(kept, 'logs/latest'))).toBe('gone.log');
  });

  it('is undone at the next start after a kill', async () => {
    const [root, state] = [scratchRepository({ 'a.py': 'old' }), scratchFolder()];
    killDuringSwap(root, state);
    const workspace = await openWorkspace(root, state);
    expect([read(root, 'a.py'), read(root, 'b.py')]).toEqual(['newest', 'added']);
    expect(workspace.events).toMatchObject([{ text: expect.stringContaining('restored a.py, b.py') }]);
  });

  it('stops rather than overwrite a file that the user edited after the kill', async () => {
    const [root, state] = [scratchRepository({ 'a.py': 'old' }), scratchFolder()];
    killDuringSwap(root, state);
    writeFiles(root, { 'a.py': 'by hand' });
    const { message } = await openWorkspace(root, state).catch((error) => error);
    expect([read(root, 'a.py'), read(root, 'b.py')]).toEqual(['by hand', 'added']);
    expect(read(message.match(/is in (\S+):/)[1], 'a.py')).toBe('newest');
  });
});
