import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, type Host, realPathOf, textOf } from './host.ts';
import { hide, type Rule } from './rule.ts';
import { mayHoldCredential, safeGitSettings } from './settings-files.ts';

/** Anything else in a git folder is hidden: logs and FETCH_HEAD quote URLs, and tools keep tokens there. */
const HARMLESS =
  /^(objects|refs|reftable|packed-refs|index|sharedindex\..*|shallow|info|hooks|branches|description|lfs|modules|worktrees|commondir|gitdir|(?!FETCH_)\w*HEAD|\w+_(EDIT)?MSG|.*\.lock)$/;

/** Lets git read the repository, without a credential and without writing to it. */
export function gitRules(host: Host, root: string): Rule[] {
  const entry = realPathOf(join(root, '.git'));
  if (!entry) return [];
  const gitFolder = pointedAt(host, entry, /^gitdir: (.*)/) ?? entry;
  const commonFolder = pointedAt(host, join(gitFolder, 'commondir'), /(.+)/) ?? gitFolder;
  if (!existsSync(join(commonFolder, 'objects'))) return [{ path: entry, access: 'read' }];
  const objects = join(commonFolder, 'objects');
  const borrowed = (textOf(join(objects, 'info/alternates')).match(/.+/g) ?? [])
    .flatMap((path) => host.follow(resolve(objects, path)) ?? [])
    .filter((path) => existsSync(join(path, 'pack')));
  return [
    ...[...new Set([entry, commonFolder, ...borrowed])].map((path): Rule => ({ path, access: 'read' })),
    ...rulesWithin(host, commonFolder),
  ];
}

function pointedAt(host: Host, file: string, pattern: RegExp): string | undefined {
  const target = pattern.exec(textOf(file))?.[1];
  return target && host.follow(resolve(dirname(file), target));
}

/** For a git folder, or a folder with git folders somewhere below, as `modules` and `worktrees` are. */
function rulesWithin(host: Host, folder: string): Rule[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  const isGitFolder = entries.some((entry) => entry.name === 'HEAD');
  return entries.flatMap((entry): Rule[] => {
    const path = join(folder, entry.name);
    if (!isGitFolder) return entry.isDirectory() ? rulesWithin(host, path) : [];
    if (/^(modules|worktrees)$/.test(entry.name)) return rulesWithin(host, path);
    if (/^config(\.worktree)?$/.test(entry.name)) return settingsRules(host, path);
    return HARMLESS.test(entry.name) || entry.isSymbolicLink() ? [] : [hide(path)];
  });
}

function settingsRules(host: Host, file: string): Rule[] {
  const text = textOf(file);
  const [checkout] = pathsIn(host, file, 'worktree');
  const pointer = checkout && realPathOf(join(checkout, '.git'));
  const included = new Set(pathsIn(host, file, 'path'));
  for (const path of included) for (const further of pathsIn(host, path, 'path')) included.add(further);
  return [
    { path: realPathOf(file) ?? file, access: 'hidden', standIn: safeGitSettings(text) },
    ...(pointer && textOf(pointer).startsWith('gitdir:') ? [{ path: pointer, access: 'read' } as const] : []),
    ...[...included].filter((path) => mayHoldCredential(textOf(path))).map(hide),
  ];
}

function pathsIn(host: Host, file: string, key: string): string[] {
  return [...textOf(file).matchAll(new RegExp(`^\\s*${key}\\s*=\\s*"?(.*?)"?\\s*$`, 'gim'))].flatMap(
    ([, path = '']) => realPathOf(resolve(dirname(file), path.replace(/^~(?=\/)/, host.home))) ?? [],
  );
}
