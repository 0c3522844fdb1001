// The command that runs a Node project's tests.
import { posix } from 'node:path';
import { jsonObject } from '../../json.ts';
import { shellWord } from '../../text.ts';
import { findProgram } from '../../workspace/programs.ts';
import { hasAbove, type PackageManager, packageManagerOf } from './package-manager.ts';
import type { Project } from './project.ts';
import { isTestFile } from './test-files.ts';

interface Manifest {
  scripts: Record<string, string>;
  workspaces: unknown;
  devDependencies: Record<string, string>;
}

export async function nodeTestCommand(project: Project): Promise<string | undefined> {
  const manifest = jsonObject<Manifest>(await project.read('package.json'));
  const own = await packageManagerOf(project);
  // Any manager can run a script once the dependencies are there.
  const manager = own !== 'npm' && hasAbove(project, 'node_modules') && !findProgram(own) ? 'npm' : own;
  if (hasTestScript(manifest)) return `${manager} test`;
  const isWorkspace = manifest.workspaces || project.has('pnpm-workspace.yaml');
  const inPackages = isWorkspace && (await workspaceCommand(project, manifest, manager));
  if (inPackages) return inPackages;
  if (manifest.devDependencies?.vitest) return 'npx vitest run';
  if (manifest.devDependencies?.jest) return 'npx jest';
  if (manifest.devDependencies?.mocha) return 'npx mocha';
  const tests = project.files.filter((path) => isTestFile(path) && /\.[cm]?js$/.test(path)).slice(0, 5);
  return (await Promise.all(tests.map(project.read))).some((text) => text.includes('node:test'))
    ? 'node --test'
    : undefined;
}

function hasTestScript({ scripts }: Partial<Manifest>): boolean {
  return typeof scripts?.test === 'string' && !/^(echo\b[^&;]*(&& exit \d)?|exit \d|true|)$/.test(scripts.test);
}

async function workspaceCommand(
  project: Project,
  root: Partial<Manifest>,
  manager: PackageManager,
): Promise<string | undefined> {
  const members = project.files.filter((path) => path.endsWith('/package.json') && !isTestFile(path));
  const manifests = await Promise.all(members.map(async (path) => jsonObject<Manifest>(await project.read(path))));
  const tested = members.filter((_, at) => hasTestScript(manifests[at] ?? {})).map(posix.dirname);
  if (tested.length === 0) return undefined;
  if (manager === 'pnpm') return 'pnpm -r test';
  // npm cannot read pnpm's list of packages.
  if (!root.workspaces) return tested.map((folder) => `npm test --prefix ${shellWord(folder)}`).join(' && ');
  // Yarn 1 fails on a package that has no such script, so npm runs them.
  const isNewYarn = manager === 'yarn' && project.has('.yarnrc.yml');
  return isNewYarn ? 'yarn workspaces foreach -A run test' : 'npm test --workspaces --if-present';
}
