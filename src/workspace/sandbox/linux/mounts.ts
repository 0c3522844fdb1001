import { dirname } from 'node:path';
import { byDepth } from '../host.ts';

export interface Mount {
  source: string;
  path: string;
  isWritable: boolean;
}

/**
 * A command that renamed a folder above a mount point would move a secret out from under its cover, or put a link in a
 * later mount's way. Linux refuses to rename a mount point, even one that is out of sight, so each such folder gets a
 * mount, and its writable ancestor is then mounted again over those. Files still move freely between the folders.
 */
export function withPins(mounts: readonly Mount[], mountPoints: readonly string[], emptyFolder: string): Mount[] {
  const pins = new Map(mounts.map(({ path }) => [path, new Set<string>()]));
  for (const path of mountPoints) {
    const between: string[] = [];
    let outer = dirname(path);
    for (; !pins.has(outer); outer = dirname(outer)) between.push(outer);
    for (const folder of between) pins.get(outer)?.add(folder);
  }
  return mounts.flatMap((mount) => {
    const pinned = [...(pins.get(mount.path) ?? [])].map((path) => ({ path, source: emptyFolder, isWritable: false }));
    return mount.isWritable && pinned.length > 0 ? [mount, ...pinned.sort(byDepth).reverse(), mount] : [mount];
  });
}
