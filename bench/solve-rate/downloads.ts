import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { demand } from './programs.ts';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gempilot-solve-rate');
const PYTEST = 'pytest==9.2.0';
const VENV = join(CACHE, PYTEST.replace('==', '-'));

export const VENV_BIN = join(VENV, 'bin');
export const PYTHON = join(VENV_BIN, 'python');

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
  const sourceOnly = `--no-binary=${requirement.split('==')[0]}`;
  await demand(PYTHON, ['-m', 'pip', 'download', '--quiet', '--no-deps', sourceOnly, '-r', 'pin.txt'], { cwd: folder });
  return archive;
}
