import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram } from '../host.ts';
import { withLifeline } from '../lifeline.ts';
import type { Route } from '../policy/rule.ts';
import { fstabLine, MOUNT_ALL, viewLines } from './fstab.ts';
import type { Keeper } from './keeper.ts';
import type { View } from './view.ts';

const PROGRAMS = ['unshare', 'sh', 'mount', 'ip', 'setpriv'];

/** This shell stays as process 1, out of the command's reach: it reaps orphans, and they all end when it does. */
const INIT = `
  "$1" ${MOUNT_ALL.join(' ')} "$2" || exit
  [ -z "$3" ] || "$3" link set lo up || exit
  shift 3; "$@"; exit`;

/** `overridesOwner` lets root work in another user's checkout. */
export function utilLinux(view: View, keeper: Keeper, overridesOwner: boolean): Route {
  const [unshare = '', shell = '', mount = '', ip = '', setpriv = ''] = PROGRAMS.map(requireProgram);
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
      const ready = keeper.readyView(isSetup);
      const base = ready ?? freshFolder;
      const table = fileWith(
        (ready ? '' : viewLines(view.mounts(isSetup), base, keeper.hostMounts)) +
          fstabLine('proc', join(base, 'proc'), 'proc', 'ro,nosuid,nodev,noexec') +
          fstabLine('tmpfs', join(base, 'dev/shm'), 'tmpfs', 'nosuid,nodev'),
      );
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
