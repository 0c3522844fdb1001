import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/errors.ts';
import { confine } from '../../src/workspace/paths.ts';
import { scratchFolder } from '../support/project.ts';

function maze() {
  const top = scratchFolder({ 'work/sub/file': '', 'work/.git/config': '', 'work-twin/file': '' });
  const work = join(top, 'work');
  const links = { out: '../work-twin', up: '..', in: 'sub', dangling: '../work-twin/new', loop: 'loop', git: '.git' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(work, name));
  symlinkSync('../out/../work-twin/made', join(work, 'sub/twisted'));
  return { top, work };
}

describe('path confinement', () => {
  it('lets no path that it accepts write outside the working directory or into .git', () => {
    const { top, work } = maze();
    const steps = [
      '..',
      '.',
      '',
      'sub',
      'out',
      'up',
      'in',
      'dangling',
      'loop',
      'git',
      '.GIT',
      'twisted',
      'work',
      'work-twin',
      'new',
      top,
    ];
    let accepted = 0;
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...steps), { maxLength: 5 }), (parts) => {
        let target: string;
        try {
          target = join(work, confine(work, parts.join('/')));
        } catch (error) {
          return error instanceof UserError;
        }
        accepted++;
        mkdirSync(target, { recursive: true });
        const real = `${realpathSync(target)}/`;
        return real.startsWith(`${work}/`) && !/\/\.git\//i.test(real);
      }),
      { seed: 7, numRuns: 1500 },
    );
    expect(accepted).toBeGreaterThan(200);
    expect(readdirSync(join(top, 'work-twin'))).toEqual(['file']);
  });

  it('names a file the same way however it is reached', () => {
    const { work } = maze();
    for (const path of ['sub/file', './in/file', 'up/work/sub//file', join(work, 'sub/file')]) {
      expect(confine(work, path)).toBe('sub/file');
    }
    expect(confine(work, '..notes')).toBe('..notes');
  });
});
