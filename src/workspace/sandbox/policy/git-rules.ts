import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, type Host, realPathOf, textOf } from '../host.ts';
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

/** A workflow that checks out a second repository leaves a token in that one too. */
export function nestedCheckoutRules(host: Host, root: string): Rule[] {
  const children = foldersIn(root).filter((folder) => !/\/(\.git|node_modules)$/.test(folder));
  return [...children, ...children.flatMap(foldersIn)]
    .map((folder) => `${folder}/.git`)
    .filter((gitFolder) => mayHoldCredential(textOf(`${gitFolder}/config`)) && realPathOf(gitFolder) === gitFolder)
    .flatMap((gitFolder) => rulesWithin(host, gitFolder))
    .filter((rule) => rule.access === 'hidden');
}

function foldersIn(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.filter((entry) => entry.isDirectory()).map((entry) => join(folder, entry.name));
}

function pointedAt(host: Host, file: string, pattern: RegExp): string | undefined {
  const target = pattern.exec(textOf(file))?.[1];
  return target && host.follow(resolve(dirname(file), target));
}

/** For a git folder, or a folder with git folders somewhere below, as `modules` and `worktrees` are. */
function rulesWithin(host: Host, folder: string): Rule[] {
  if (!existsSync(join(folder, 'HEAD'))) return foldersIn(folder).flatMap((inner) => rulesWithin(host, inner));
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry): Rule[] => {
    const path = join(folder, entry.name);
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
