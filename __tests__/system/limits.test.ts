import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine, withModel } from '../support/command-line.ts';
import { calls, says } from '../support/gemini.ts';
import { scratchFolder } from '../support/project.ts';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192' };

describe('with a small heap, GemPilot refuses', () => {
  it('a working directory of more than 500,000 files', async () => {
    const folder = scratchFolder();
    for (let group = 0; group < 501; group++) {
      mkdirSync(join(folder, `${group}`));
      for (let file = 0; file < 1000; file++) closeSync(openSync(join(folder, `${group}/${file}`), 'w'));
    }
    const { status, stderr } = await commandLine(folder, ['list files', '--model', 'offline'], SMALL_HEAP);
    expect([status, stderr]).toEqual([2, expect.stringContaining('501,000 files, over the limit of 500,000')]);
  });

  it.each([
    ['50,000 new files', 'mkdir many && cd many && seq 50000 | xargs touch', '50,000 files'],
    ['a new file of 100 GiB', 'truncate -s 100G new', '102400 MiB'],
    ['a file that grew to 100 GiB', 'truncate -s 100G old', '102400 MiB'],
  ])('a change of %s', async (_name, command, size) => {
    const script = [calls(['run_command', { command }]), says('Done.')];
    const args = ['make files', '--max-iterations', '2', '--model', 'gemini-3.8-flash'];
    const { json, answers } = await withModel(scratchFolder({ old: 'x' }), args, script, SMALL_HEAP);
    for (const text of [answers[0][0], json.summary])
      expect(text).toContain(`${size}, over the limit of 1,000 files or 50 MiB`);
    expect(json.outcome).toBe('failed');
  });
});
