import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './project.ts';

const PATHS = ['main.py', 'tests.py', 'pkg/__init__.py', 'pkg/calculator.py', 'pkg/render.py'];

/** The `edit_file` arguments that mend the planted bug, with which 3 + 7 * 2 gives 20. */
export const PRECEDENCE_FIX = { file_path: 'pkg/calculator.py', old_text: '{"+": 3,', new_text: '{"+": 1,' };

export function calculatorFiles({ bug = false, prefix = '' } = {}): Record<string, string> {
  const read = (path: string) => {
    const text = readFileSync(join(REPOSITORY, 'calculator', path), 'utf8');
    return bug ? text.replace(PRECEDENCE_FIX.new_text, PRECEDENCE_FIX.old_text) : text;
  };
  return Object.fromEntries(PATHS.map((path) => [prefix + path, read(path)]));
}
