import { withLifeline } from '../lifeline.ts';
import type { Route } from '../policy/rule.ts';
import type { Keeper } from './keeper.ts';
import type { View } from './view.ts';

/** Without a keeper there are no layers, and the whole view is mounted for each command. */
export function bubblewrap(program: string, view: View, keeper?: Keeper): Route {
  const viewFor = (isSetup: boolean): string[] => {
    const ready = keeper?.readyView(isSetup);
    if (ready) return ['--dev-bind', ready, '/', '--perms', '1777', '--tmpfs', '/dev/shm'];
    const binds = view
      .mounts(isSetup)
      .flatMap(({ source, path, isWritable }) => [isWritable ? '--bind' : '--ro-bind', source, path]);
    return [...binds, '--dev', '/dev'];
  };
  return {
    name: 'bubblewrap',
    seenAs: (folder) => view.seenAs(folder),
    launch: (words, { isSetup, hasNetwork }) =>
      withLifeline([
        ...(keeper?.enter ?? []),
        program,
        ...[
          '--unshare-user',
          '--unshare-pid',
          '--unshare-ipc',
          '--unshare-uts',
          ...(hasNetwork ? [] : ['--unshare-net']),
        ],
        ...['--uid', String(process.getuid?.()), '--gid', String(process.getgid?.())],
        ...['--disable-userns', '--cap-drop', 'ALL', '--die-with-parent'],
        ...viewFor(isSetup),
        // Root needs no capability to change the kernel's settings under /proc.
        ...['--proc', '/proc', '--remount-ro', '/proc', '--chdir', '/', '--'],
        ...words,
      ]),
    close: async () => keeper?.close(),
  };
}
