import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { demand } from './programs.ts';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gempilot-solve-rate');
const PYTEST = 'pytest==9.2.0';
const VENV = join(CACHE, PYTEST.replace('==', '-'));
const VENV_BIN = join(VENV, 'bin');
const PYTHON = join(VENV_BIN, 'python');

/** The caller's variables, with the benchmark's Python first on the path. */
export const WITH_PYTEST = { ...process.env, PATH: `${VENV_BIN}${delimiter}${process.env.PATH}` };

export async function installPytest(): Promise<void> {
  if (existsSync(join(VENV_BIN, 'pytest')) && existsSync(PYTHON)) return;
  await demand('python3', ['-m', 'venv', '--clear', VENV]);
  await demand(PYTHON, ['-m', 'pip', 'install', '--quiet', PYTEST]);
}

/** The path of a package's source archive. */
export async function fetchSdist(requirement: string, sha256: string): Promise<string> {
  const folder = join(CACHE, 'sdists', sha256);
  const archive = join(folder, `${requirement.replace('==', '-')}.tar.gz`);
  if (existsSync(archive) && createHash('sha256').update(readFileSync(archive)).digest('hex') === sha256) {
    return archive;
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // Given a hash, pip checks the archive before it runs the package's build script.
  writeFileSync(join(folder, 'pin.txt'), `${requirement} --hash=sha256:${sha256}\n`);
  // The sandbox shows pip's own cache to commands, so the clean code must stay out of it.
  const flags = ['--quiet', '--no-cache-dir', '--no-deps', `--no-binary=${requirement.split('==')[0]}`];
  await demand(PYTHON, ['-m', 'pip', 'download', ...flags, '-r', 'pin.txt'], { cwd: folder });
  return archive;
}
