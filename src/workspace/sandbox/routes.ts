import { statSync } from 'node:fs';
import { findProgram } from '../programs.ts';
import { bubblewrap } from './linux/bubblewrap.ts';
import { Keeper, type Privilege } from './linux/keeper.ts';
import { utilLinux } from './linux/util-linux.ts';
import { View } from './linux/view.ts';
import type { Policy, Route } from './policy/rule.ts';
import type { RouteName, SandboxSpec } from './sandbox.ts';
import { seatbelt } from './seatbelt.ts';

export type Candidate = readonly [name: RouteName, open: () => Promise<Route>];

/** The routes that might work here, best first. Opening one throws if it does not. */
export function candidatesFor(spec: SandboxSpec, policy: Policy): Candidate[] {
  if (process.platform === 'darwin') return [['sandbox-exec', async () => seatbelt(policy)]];
  const view = new View(policy);
  const isRoot = process.getuid?.() === 0;
  // A user namespace maps one user, so in it root has no say over another's files.
  const overridesOwner = isRoot && statSync(spec.workingDirectory).uid !== 0;
  const kept = async (privilege: Privilege, open: (keeper: Keeper) => Route): Promise<Route> => {
    const keeper = await Keeper.start(privilege, policy.own, view);
    try {
      return open(keeper);
    } catch (error) {
      await keeper.close();
      throw error;
    }
  };
  const withUtilLinux = (privilege: Privilege): Candidate => [
    privilege,
    () => kept(privilege, (keeper) => utilLinux(view, keeper, overridesOwner)),
  ];
  const bwrap = (): string => {
    const program = findProgram('bwrap', spec.root);
    if (!program) throw new Error('bwrap is not installed');
    return program;
  };
  const withBubblewrap: Candidate = [
    'bubblewrap',
    async () => {
      const program = bwrap();
      return kept(isRoot ? 'root' : 'user namespace', (keeper) => bubblewrap(program, view, keeper));
    },
  ];
  const bubblewrapAlone: Candidate = [
    'bubblewrap alone',
    async () => {
      view.layers = new Map();
      return bubblewrap(bwrap(), view);
    },
  ];
  if (overridesOwner) return [withUtilLinux('root')];
  if (isRoot) return [withBubblewrap, withUtilLinux('root'), withUtilLinux('user namespace'), bubblewrapAlone];
  return [withBubblewrap, withUtilLinux('user namespace'), withUtilLinux('sudo'), bubblewrapAlone];
}
