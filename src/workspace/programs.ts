import { accessSync, constants, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { environment } from '../environment.ts';
import { isInside } from './paths.ts';

/** The real path of a program on PATH, passing over `untrustedFolders`, where sandboxed code could plant one. */
export function findProgram(name: string, ...untrustedFolders: string[]): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const trusted = (path: string): boolean => !untrustedFolders.some((folder) => isInside(folder, path));
  for (const folder of (environment.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    try {
      accessSync(join(folder, file), constants.X_OK);
    } catch {
      continue;
    }
    const program = realpathSync.native(join(folder, file));
    if ([folder, realpathSync.native(folder), program].every(trusted)) return program;
  }
  return undefined;
}
