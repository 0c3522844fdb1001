import { lstatSync, mkdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { holds, realPathOf, requireProgram, textOf } from './host.ts';
import { withLifeline } from './lifeline.ts';
import { type Grant, isWritable, type Policy, type Route, type Rule } from './policy/rule.ts';
import { mayHoldCredential } from './policy/settings-files.ts';

/** No keychain, pasteboard, launchd job or Apple event: only what the C library and language runtimes ask for. */
const BASE = `(version 1)
(deny default)
(allow process-exec process-fork file-read-metadata file-map-executable ipc-posix-sem ipc-posix-shm pseudo-tty sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(deny process-info*)
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.system.opendirectoryd.membership"
  "com.apple.system.notification_center" "com.apple.system.logger" "com.apple.logd" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/autofs_nowait"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/ptmx" "/dev/dtracehelper") (subpath "/dev/fd"))
(allow file-read* file-write* file-ioctl (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))`;

const NETWORK = `(allow system-socket)
(allow network-bind network-inbound (local ip "*:*"))
(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
(allow file-read* (literal "/private/var/run/resolv.conf"))
(allow mach-lookup (global-name "com.apple.trustd" "com.apple.trustd.agent" "com.apple.networkd" "com.apple.dnssd.service"
  "com.apple.SystemConfiguration.configd" "com.apple.SystemConfiguration.DNSConfiguration"))`;

const quoted = (path: string): string => `"${path.replace(/["\\]/g, '\\$&')}"`;

/** macOS has no mounts to give: paths are the host's, there are no layers, and the home has links to the tools. */
export function seatbelt(policy: Policy): Route {
  const program = requireProgram('sandbox-exec');
  const storeLinks = linkTools(policy);
  return {
    name: 'sandbox-exec',
    seenAs: (folder) => join(policy.own, folder),
    launch(words, grant) {
      // Setup cannot write to the host's stores, so it fills its own.
      if (grant.isSetup) storeLinks.splice(0).filter(isUnmovedLink).forEach(unlinkSync);
      return withLifeline([program, '-p', profileFor(policy, grant), ...words]);
    },
    close: async () => {},
  };
}

/** The last line that matches decides. */
function profileFor(policy: Policy, { isSetup, hasNetwork }: Grant): string {
  const own = (name: string): string => `(subpath ${quoted(join(policy.own, name))})`;
  const rules = policy.rules.filter((rule) => rule.layer !== 'cache');
  const fixed = rules.filter((rule) => policy.repository.some((folder) => holds(folder, rule.path)));
  const pinned = new Set(fixed.flatMap((rule) => ancestry(rule.path)));
  const sockets = `${own('tmp')} ${own('home')}`;
  return [
    BASE,
    ...(hasNetwork ? [NETWORK] : []),
    ...rules.flatMap((rule) => linesFor(rule, isSetup)),
    `(allow file-read* file-read-data ${own('commands')})`,
    `(allow file-read* file-read-data file-write* ${sockets} ${own('exchange')})`,
    `(allow network-bind network-inbound network-outbound ${sockets})`,
    // Renaming a folder would take what it holds out from under its rule.
    `(deny file-write-unlink ${[...pinned].map((path) => `(literal ${quoted(path)})`).join(' ')})`,
    `(deny file-write-unlink (require-all ${own('exchange')} (vnode-type DIRECTORY)))`,
  ].join('\n');
}

function linesFor(rule: Rule, isSetup: boolean): string[] {
  const path = rule.source ?? rule.path;
  const filter = `(subpath ${quoted(path)})`;
  // No stand-in can be shown, and tools fail on settings that they may not read.
  const isHarmless = rule.standIn !== undefined && !mayHoldCredential(textOf(path));
  if (rule.access === 'hidden' && !isHarmless) return [`(deny file-read-data file-write* ${filter})`];
  const mayWrite = isWritable(rule, isSetup) && !rule.layer;
  return [`(allow file-read* file-read-data ${filter})`, `(${mayWrite ? 'allow' : 'deny'} file-write* ${filter})`];
}

function ancestry(path: string): string[] {
  return path === '/' ? [] : [path, ...ancestry(dirname(path))];
}

/** Gives the links that lead to stores. */
function linkTools({ rules, home, own }: Policy): string[] {
  const linked: Rule[] = [];
  const linkOf = (rule: Rule): string => join(own, 'home', rule.path.slice(home.length));
  for (const rule of rules.filter(({ layer, path }) => layer && layer !== 'cache' && holds(home, path))) {
    if (linked.some(({ path }) => holds(path, rule.path)) || lstatSync(linkOf(rule), { throwIfNoEntry: false }))
      continue;
    mkdirSync(dirname(linkOf(rule)), { recursive: true });
    symlinkSync(rule.source ?? rule.path, linkOf(rule));
    linked.push(rule);
  }
  return linked.filter((rule) => rule.layer === 'store').map(linkOf);
}

function isUnmovedLink(path: string): boolean {
  return realPathOf(dirname(path)) === dirname(path) && !!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
}
