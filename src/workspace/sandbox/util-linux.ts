import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bindLines, fstabLine, MOUNT_ALL } from './fstab.ts';
import { requireProgram } from './host.ts';
import type { Keeper } from './keeper.ts';
import { withLifeline } from './lifeline.ts';
import type { Route } from './rule.ts';
import { DEVICES, type View } from './view.ts';

/** This shell stays as process 1, out of the command's reach: it reaps orphans, and they all end when it does. */
const INIT = `
  "$1" ${MOUNT_ALL.join(' ')} "$2" || exit
  [ -z "$3" ] || "$3" link set lo up || exit
  shift 3; "$@"; exit`;

/** `overridesOwner` lets root work in another user's checkout. */
export function utilLinux(view: View, keeper: Keeper, overridesOwner: boolean): Route {
  const [unshare, shell, mount, ip, setpriv] = ['unshare', 'sh', 'mount', 'ip', 'setpriv'].map(requireProgram) as Five;
  const freshFolder = join(keeper.folder, 'fresh-view');
  mkdirSync(freshFolder);
  const tables = new Map<string, string>();
  const fileWith = (table: string): string => {
    const file = tables.get(table) ?? join(keeper.folder, `${tables.size}.fstab`);
    if (!tables.has(table)) writeFileSync(file, table);
    tables.set(table, file);
    return file;
  };
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const asCaller =
    keeper.privilege === 'user namespace' ? [`--map-user=${uid}`, `--map-group=${gid}`, '--keep-caps'] : [];
  const dropPrivileges = [
    ...(keeper.privilege === 'user namespace' ? [] : [`--reuid=${uid}`, `--regid=${gid}`, '--clear-groups']),
    ...['--no-new-privs', '--inh-caps=-all', `--bounding-set=-all${overridesOwner ? ',+dac_override,+fowner' : ''}`],
  ];
  return {
    name: `util-linux (${keeper.privilege})`,
    seenAs: (folder) => view.seenAs(folder),
    launch(words, { isSetup, hasNetwork }) {
      const isAsAtStart = view.isAsAtStart(isSetup);
      const base = isAsAtStart ? keeper.viewFolder : freshFolder;
      const mounts = view.mounts(isSetup).filter((entry) => !isAsAtStart || view.isInRepository(entry));
      const table = fileWith(bindLines(mounts, base, keeper.hostMounts) + kernelLines(base));
      return [
        ...keeper.elevate,
        ...withLifeline([
          ...keeper.enter,
          ...[unshare, '--mount', '--pid', '--ipc', '--uts', ...(hasNetwork ? [] : ['--net']), '--kill-child'],
          ...[shell, '-c', INIT, 'gempilot', mount, table, hasNetwork ? '' : ip],
          // Under a changed root, Linux refuses new user namespaces, in which a command could move what is mounted over.
          ...[unshare, ...asCaller, `--root=${base}`, '--wd=/', setpriv, ...dropPrivileges, '--'],
          ...words,
        ]),
      ];
    },
    close: () => keeper.close(),
  };
}

type Five = [string, string, string, string, string];

function kernelLines(base: string): string {
  return [
    fstabLine('proc', join(base, 'proc'), 'proc', 'ro,nosuid,nodev,noexec'),
    fstabLine('devpts', join(base, 'dev/pts'), 'devpts', 'newinstance,ptmxmode=0666,mode=620,nosuid,noexec'),
    fstabLine('tmpfs', join(base, 'dev/shm'), 'tmpfs', 'nosuid,nodev'),
    ...DEVICES.map((device) => fstabLine(device, join(base, device), 'none', 'bind,ro,nosuid')),
  ].join('');
}
