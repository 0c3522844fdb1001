// Builds dist/, or the folder given as the first argument.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const target = process.argv[2] ?? 'dist';
const run = (script: string, ...args: string[]): void => {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: 'inherit' });
};

rmSync('build/src', { recursive: true, force: true });
// ncc cannot drive TypeScript 7, so it gets the emitted JavaScript with the shell and Python files beside it.
run('typescript/bin/tsc');
cpSync('src', 'build/src', { recursive: true, filter: (path) => !/\.ts$|__pycache__/.test(path) });
rmSync(target, { recursive: true, force: true });
run('@vercel/ncc/dist/ncc/cli.js', 'build', 'build/src/index.js', '-o', target, '--license', 'licenses.txt', '-qC');
