import { execFileSync } from 'node:child_process';
import { existsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderRecord } from '../../src/action/folder-record.ts';
import { folderContents } from '../support/folder-contents.ts';
import { scratchFolder } from '../support/project.ts';

const record = (folder: string) => FolderRecord.take({ folder, backupFolder: scratchFolder(), skip: /^\.git$/ });
const shell = (cwd: string, script: string) => execFileSync('sh', ['-ec', script], { cwd });

test('every kind of change is undone, and no link is followed out of the folder', async () => {
  const outside = scratchFolder({ 'b.txt': 'outside' });
  const folder = scratchFolder({ 'dir/b.txt': 'b', file: 'f', same: 'aa', mode: 'm', 'gone/deep/c': 'c' });
  shell(folder, 'ln -s file link; mkdir empty');
  const before = folderContents(folder);
  const taken = await record(folder);
  shell(
    folder,
    `rm -r dir file gone link empty; ln -s ${outside} dir; mkdir file; ln -s mode link; chmod +x mode; mkfifo pipe
     cp -p same copy; printf bb > same; touch -r copy same; mkdir -p new/locked; touch new/locked/x; chmod 0 new/locked`,
  );

  expect(await taken.restore()).toEqual([]);
  expect(folderContents(folder)).toEqual(before);
  expect(folderContents(outside)['b.txt']).toContain('outside');
});

test('a file too large to copy survives its removal, and is removed and named once written into', async () => {
  const size = 300 * 1024 * 1024;
  const folder = scratchFolder({ removed: '', written: '' });
  for (const name of ['removed', 'written']) truncateSync(join(folder, name), size);
  const taken = await record(folder);
  shell(folder, 'rm removed; echo x >> written');

  expect(await taken.restore()).toEqual(['written']);
  expect(statSync(join(folder, 'removed')).size).toBe(size);
  expect(existsSync(join(folder, 'written'))).toBe(false);
});
