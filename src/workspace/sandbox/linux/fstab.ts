import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holds } from '../host.ts';
import type { Mount } from './mounts.ts';
import { DEVICES } from './view.ts';

/** One `mount --all` makes any number of mounts for the price of one process. */
export function fstabLine(source: string, target: string, type: string, options: string): string {
  // A line with a bare space in a path would be skipped in silence.
  const escaped = (path: string): string =>
    path.replace(/[ \t\r\n\\#]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `${escaped(source)} ${escaped(target)} ${type} ${options} 0 0\n`;
}

export const MOUNT_ALL = ['--no-mtab', '--no-canonicalize', '--internal-only', '--all', '--fstab'];

export function mountTableOf(pid: number | 'self'): string {
  return readFileSync(`/proc/${pid}/mountinfo`, 'utf8');
}

/** A process's mount points, each with its options. */
export function mountsOf(pid: number | 'self'): Map<string, string[]> {
  const lines = mountTableOf(pid).trimEnd().split('\n');
  const plain = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return new Map(
    lines.map((line) => line.split(' ')).map(([, , , , path = '', options = '']) => [plain(path), options.split(',')]),
  );
}

/** Renders the mounts and the devices below the folder `base`. */
export function viewLines(mounts: readonly Mount[], base: string, hostMounts: ReadonlyMap<string, string[]>): string {
  return [
    bindLines(mounts, base, hostMounts),
    fstabLine('devpts', join(base, 'dev/pts'), 'devpts', 'newinstance,ptmxmode=0666,mode=620,nosuid,noexec'),
    ...DEVICES.map((device) => fstabLine(device, join(base, device), 'none', 'bind,ro,nosuid')),
  ].join('');
}

function bindLines(mounts: readonly Mount[], base: string, hostMounts: ReadonlyMap<string, string[]>): string {
  const points = [...hostMounts.keys()].sort((a, b) => a.length - b.length);
  const line = ({ source, path, isWritable }: Mount): string => {
    // In a user namespace, a mount's restrictions cannot be lifted, so they must be repeated.
    const inherited = hostMounts.get(points.findLast((point) => holds(point, source)) ?? '') ?? [];
    const options = new Set([
      ...(isWritable ? [] : ['ro']),
      ...inherited.filter((option) => /^(ro|noexec)$/.test(option)),
    ]);
    return fstabLine(source, join(base, path), 'none', ['rbind', 'nosuid', 'nodev', ...options].join());
  };
  // A recursive bind is read-only at its top alone.
  const below = (mount: Mount): Mount[] =>
    points
      .filter((point) => !mount.isWritable && point !== mount.source && holds(mount.source, point) && existsSync(point))
      .map((source) => ({ source, path: mount.path + source.slice(mount.source.length), isWritable: false }));
  return mounts
    .flatMap((mount) => [mount, ...below(mount)])
    .map(line)
    .join('');
}
