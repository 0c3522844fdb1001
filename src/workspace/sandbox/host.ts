import { existsSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from '../../environment.ts';

/** The machine's paths, as the tables of locations.ts spell them. */
export class Host {
  readonly variables: Environment;
  readonly home: string;
  /** The links that `follow` passed, each with its target: a path works inside only if they are there too. */
  readonly links = new Map<string, string>();

  constructor(variables: Environment) {
    this.variables = variables;
    const home = variables.HOME || homedir();
    this.home = this.follow(home) ?? resolve(home);
  }

  /** Nothing if its variable is not set to an absolute path. */
  expand(location: string): string | undefined {
    const [start = '', ...rest] = location.split('/');
    const base = start === '~' ? this.home : start.startsWith('$') ? this.variables[start.slice(1)] : '/';
    return base && isAbsolute(base) ? join(base, ...rest) : undefined;
  }

  /** The real paths of those locations that exist. */
  find(locations: readonly string[]): string[] {
    return locations.flatMap((location) => realPathOf(this.expand(location)) ?? []);
  }

  get searchPath(): string[] {
    return (this.variables.PATH ?? '').split(delimiter).filter(isAbsolute);
  }

  /** A path's real path, with the links on the way noted. */
  follow(path: string | undefined): string | undefined {
    const real = realPathOf(path);
    if (path && real && real !== path) this.#noteLinks(resolve(path));
    return real;
  }

  #noteLinks(path: string): void {
    const parent = this.follow(dirname(path));
    const here = join(parent ?? '', basename(path));
    if (!parent || realPathOf(here) === here || this.links.has(here)) return;
    const target = attempt(() => readlinkSync(here));
    if (target === undefined) return;
    this.links.set(here, target);
    this.follow(resolve(parent, target));
  }
}

/** For looking around a machine where any path may be missing or forbidden. */
export function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function realPathOf(path: string | undefined): string | undefined {
  return attempt(() => (path && statSync(path, { throwIfNoEntry: false }) ? realpathSync.native(path) : undefined));
}

export function isFolder(path: string): boolean {
  return attempt(() => statSync(path, { throwIfNoEntry: false })?.isDirectory()) ?? false;
}

/** Empty unless it is a regular file that can be read. */
export function textOf(path: string): string {
  return attempt(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '')) ?? '';
}

export function byDepth(a: { path: string }, b: { path: string }): number {
  // Of two paths of which one holds the other, that one is the shorter.
  return a.path.length - b.path.length;
}

/** Of entries sorted by depth, the deepest that lies above a path. */
export function nearest<Entry extends { path: string }>(entries: readonly Entry[], path: string): Entry | undefined {
  return entries.findLast((entry) => entry.path !== path && holds(entry.path, path));
}

export function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && holds(other, path)));
}

/** `isInside` for paths that are already absolute and normal, at a fraction of its cost. */
export function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', '/run/wrappers/bin', '/run/current-system/sw/bin'];

/** PATH has no say in these, since some run as root. */
export function systemProgram(name: string): string | undefined {
  return SYSTEM_PATH.map((folder) => `${folder}/${name}`).find(existsSync);
}

export function requireProgram(name: string): string {
  const program = systemProgram(name);
  if (!program) throw new Error(`${name} is not installed`);
  return program;
}
