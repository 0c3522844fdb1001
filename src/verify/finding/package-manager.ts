import { jsonObject } from '../../json.ts';
import type { Project } from './project.ts';

export type PackageManager = 'npm' | 'pnpm' | 'yarn';

/** Whether the working directory or a folder above it in the repository has this file. */
export function hasAbove({ has, upwards }: Project, name: string): boolean {
  return upwards.some((up) => has(up + name));
}

/** The one that a Node project is meant to be installed with. */
export async function packageManagerOf(project: Project): Promise<PackageManager> {
  const { packageManager } = jsonObject(await project.read('package.json'));
  const declared = (['npm', 'pnpm', 'yarn'] as const).find((name) => String(packageManager).startsWith(`${name}@`));
  if (declared) return declared;
  if (hasAbove(project, 'pnpm-lock.yaml') || hasAbove(project, 'pnpm-workspace.yaml')) return 'pnpm';
  return hasAbove(project, 'yarn.lock') ? 'yarn' : 'npm';
}
