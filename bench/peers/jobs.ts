import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchSdist, installPytest } from '../solve-rate/downloads.ts';
import { demand } from '../solve-rate/programs.ts';

export interface Job {
  name: string;
  task: string;
  testCommand: string;
  /** What the scripted model searches for while the conversation does not name `path`. */
  pattern: string;
  path: string;
  oldText: string;
  newText: string;
  /** Fills an empty folder. It may use the network. */
  create(folder: string): Promise<void>;
}

const LARGE_PROJECTS = {
  'twisted==24.11.0': '695d0556d5ec579dcc464d2856b634880ed1319f45b10d19043f2b57eb0115b5',
  'docutils==0.21.2': '3a6b18732edf182daa3cd12775bbb338cf5691468f91eeeb109deff6ebfa986f',
};

const calculator: Job = {
  name: 'calculator',
  task: 'fix the precedence bug where 3 + 7 * 2 gives 20',
  testCommand: 'python3 tests.py',
  pattern: 'PRECEDENCE =',
  path: 'pkg/calculator.py',
  oldText: '{"+": 3,',
  newText: '{"+": 1,',
  async create(folder) {
    cpSync(join(import.meta.dirname, '../../calculator'), folder, { recursive: true });
    const file = join(folder, this.path);
    writeFileSync(file, readFileSync(file, 'utf8').replace(this.newText, this.oldText));
  },
};

const large: Job = {
  name: 'large',
  task: 'add a one-line comment above the function untilConcludes that says what it retries',
  testCommand: 'echo ok',
  pattern: 'def untilConcludes',
  path: 'twisted-24.11.0/src/twisted/python/util.py',
  oldText: 'def untilConcludes(f, *a, **kw):',
  newText: '# Retries a call that a signal interrupted.\ndef untilConcludes(f, *a, **kw):',
  async create(folder) {
    mkdirSync(folder, { recursive: true });
    await installPytest();
    for (const [requirement, sha256] of Object.entries(LARGE_PROJECTS)) {
      await demand('tar', ['-xzf', await fetchSdist(requirement, sha256), '--no-same-owner', '-C', folder]);
    }
  },
};

export const JOBS = [calculator, large];
