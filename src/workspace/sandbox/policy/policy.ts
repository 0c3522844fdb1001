import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hasSecretName } from '../../git/ignore-rules.ts';
import { attempt, byDepth, type Host, holds, isFolder, nearest, outermost, realPathOf, textOf } from '../host.ts';
import type { SandboxSpec } from '../sandbox.ts';
import { gitRules, nestedCheckoutRules } from './git-rules.ts';
import { CERTIFICATES, CREDENTIALS, STORES, SYSTEM, SYSTEM_SETTINGS, TOOLCHAIN_SETTINGS } from './locations.ts';
import { hide, type Policy, type Rule } from './rule.ts';
import { safeMirrorSettings } from './settings-files.ts';
import { findToolchains } from './toolchains.ts';

/** Programs that confine a command load their libraries from here, so not even setup gets a layer over it. */
const NEVER_LAYERED = /^\/(usr|etc|nix|lib\w*|s?bin|System|Library)(\/|$)/;

/** Everything that commands may see and change, whichever route enforces it. */
export function policyFor(spec: SandboxSpec, host: Host, own: string): Policy {
  const { root, workingDirectory } = spec;
  const system = outermost(SYSTEM.flatMap((path) => host.follow(path) ?? []));
  const home = homePath(host.home, root, system);
  const privateFolders = [own, ...spec.privateFolders].flatMap((folder) => realPathOf(folder) ?? []);
  const toolchains = findToolchains(host, root, privateFolders).filter((path) => !NEVER_LAYERED.test(path));
  const git = [...gitRules(host, root), ...nestedCheckoutRules(host, root)];
  const gitFolders = git.filter((rule) => rule.access !== 'hidden');
  const shown: Rule[] = [
    ...system.map((path): Rule => ({ path, access: 'read' })),
    ...toolRules(host, home, toolchains, root),
    { path: root, access: 'setup' },
    { path: workingDirectory, access: 'write' },
    ...gitFolders,
  ];
  const hidden = [
    ...[...spec.secretFiles, ...secretFilesIn(host, toolchains)].filter(isRegularFile).map(hide),
    ...[...privateFolders, ...host.find(CREDENTIALS)].map(hide),
    ...settingsRules(host, toolchains),
    ...git.filter((rule) => rule.access === 'hidden'),
  ];
  const byPath = new Map(
    [...shown, ...hidden.flatMap((rule) => whereShown(rule, shown))].map((rule) => [rule.path, rule]),
  );
  const repository = [root, ...gitFolders.map((rule) => rule.path)];
  return { rules: [...byPath.values()].sort(byDepth), links: host.links, repository, home, own };
}

/** The home keeps the host's path where it can, since installed tools are full of absolute paths. */
function homePath(hostHome: string, root: string, system: readonly string[]): string {
  const isTaken = holds(root, hostHome) || [...system, '/tmp', '/var/tmp'].some((path) => holds(hostHome, path));
  return isTaken || !isFolder(hostHome) ? '/run/gempilot/home' : hostHome;
}

function toolRules(host: Host, home: string, toolchains: readonly string[], root: string): Rule[] {
  const rules = toolchains.map(
    (path): Rule => (isFolder(path) ? { path, access: 'setup', layer: 'toolchain' } : { path, access: 'read' }),
  );
  for (const store of STORES) {
    const path = join(home, store.path.slice(1));
    const [source] = host.find([...store.elsewhere, store.path]).filter(isFolder);
    if (!source || holds(source, host.home) || holds(source, root) || holds(root, path)) continue;
    // Inside another of the host's folders, there may be nowhere to put it.
    const outer = nearest(rules, path);
    const place = outer && (outer.source ?? outer.path) + path.slice(outer.path.length);
    if (place && (realPathOf(place) !== place || place === source)) continue;
    rules.push({ path, source, access: 'write', layer: store.needsWriting ? 'cache' : 'store' });
  }
  return rules;
}

function settingsRules(host: Host, toolchains: readonly string[]): Rule[] {
  const inToolchains = toolchains.flatMap((folder) => TOOLCHAIN_SETTINGS.map((name) => join(folder, name)));
  return host
    .find([...SYSTEM_SETTINGS, ...inToolchains])
    .map((path) => ({ ...hide(path), standIn: safeMirrorSettings(path, textOf(path)) }));
}

/** A hidden path needs a rule wherever something shown holds it, and nowhere else. */
function whereShown(hidden: Rule, shown: readonly Rule[]): Rule[] {
  return shown.flatMap(({ path, source = path }) => {
    if (source === hidden.path || !holds(source, hidden.path)) return [];
    const seenAt = join(path, hidden.path.slice(source.length));
    return shown.some((rule) => rule.path === seenAt) ? [] : { ...hidden, path: seenAt, source: hidden.path };
  });
}

function secretFilesIn(host: Host, toolchains: readonly string[]): string[] {
  const certificates = host.find(CERTIFICATES);
  return toolchains
    .flatMap((folder) => (attempt(() => readdirSync(folder)) ?? []).map((name) => `${folder}/${name}`))
    .filter((path) => hasSecretName(path) || basename(path).startsWith('credentials'))
    .filter((path) => !certificates.some((certificate) => holds(certificate, path)));
}

/** A link hides nothing: what it leads to is shown or hidden in its own right. */
function isRegularFile(path: string): boolean {
  return attempt(() => lstatSync(path).isFile()) ?? false;
}
