import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../errors.ts';

const MAX_LINKS = 40;

/** Where a path really leads, relative to `directory` and with forward slashes. Throws if that is outside. */
export function confine(directory: string, path: string): string {
  if (path.includes('\0')) throw new UserError('A path cannot hold a NUL character.');
  const real = realPath(resolve(directory, path), MAX_LINKS);
  if (!isInside(directory, real)) throw new UserError(`${path} is outside the working directory.`);
  const inner = relative(directory, real).replaceAll(sep, '/');
  if (/(^|\/)\.git(\/|$)/i.test(inner))
    throw new UserError(`${path} is git's own data, which file tools do not reach.`);
  return inner;
}

/** Like `realpath`, for a path whose end, or whose link's target, does not exist yet. */
function realPath(path: string, linksLeft: number): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' || linksLeft === 0) throw new UserError(`The path cannot be followed (${code}).`);
  }
  const parent = realPath(dirname(path), linksLeft);
  const here = join(parent, basename(path));
  if (!lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  return realPath(resolve(parent, readlinkSync(here)), linksLeft - 1);
}

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}
