import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Where GemPilot is installed: the folder above the one that holds its entry. */
export function installFolder(): string {
  return resolve(realpathSync.native(process.argv[1] ?? '.'), '../..');
}

export function version(): string {
  return JSON.parse(readFileSync(join(installFolder(), 'package.json'), 'utf8')).version;
}
