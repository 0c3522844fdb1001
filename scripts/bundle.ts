// Builds dist/, or the folder given as the first argument.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const target = process.argv[2] ?? 'dist';
const run = (script: string, ...args: string[]): void => {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: 'inherit' });
};
const ncc = (entry: string, folder: string): void =>
  run(
    '@vercel/ncc/dist/ncc/cli.js',
    'build',
    entry,
    '--out',
    folder,
    '--license',
    'licenses.txt',
    '--quiet',
    '--no-cache',
  );

rmSync('build', { recursive: true, force: true });
// ncc cannot drive TypeScript 7, so it gets the emitted JavaScript with the shell and Python files beside it.
run('typescript/bin/tsc');
cpSync('src', 'build/src', { recursive: true, filter: (path) => !/\.ts$|__pycache__/.test(path) });
rmSync(target, { recursive: true, force: true });
ncc('build/src/index.js', target);
// The demo is bundled too, so that it runs on a fresh clone with nothing installed.
ncc('build/scripts/demo.js', `${target}/demo`);
