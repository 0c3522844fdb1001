import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type { Environment } from '../../../environment.ts';
import { registerSecret } from '../../../secrets.ts';
import { attempt } from '../host.ts';
import type { SandboxSpec } from '../sandbox.ts';
import { CERTIFICATES, PNPM_STORE, STORES, TOOLCHAINS, USER_SETTINGS } from './locations.ts';
import type { Route } from './rule.ts';
import { withoutLogins } from './settings-files.ts';

const MIN_CREDENTIAL_LENGTH = 12;

const anyOf = (names: string): RegExp => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`, 'i');
const namesIn = (locations: string[]): string =>
  locations
    .join(' ')
    .match(/(?<=\$)\w+/g)
    ?.join(' ') ?? '';

const ALLOWED = anyOf(`
  PATH USER LOGNAME LANG LANGUAGE LC_[A-Z]+ TZ CI CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS LD_LIBRARY_PATH
  PKG_CONFIG_PATH SDKROOT DEVELOPER_DIR PYTHONPATH PYENV_VERSION UV_PYTHON UV_PROJECT_ENVIRONMENT NODE_PATH NODE_ENV
  RUSTUP_TOOLCHAIN RUSTUP_AUTO_INSTALL RUSTFLAGS RUST_BACKTRACE CARGO_INCREMENTAL GOFLAGS GOTOOLCHAIN CGO_ENABLED
  GOPROXY GOPRIVATE GONOPROXY GOSUMDB GONOSUMDB PIP_INDEX_URL PIP_EXTRA_INDEX_URL PIP_TRUSTED_HOST UV_INDEX_URL
  UV_DEFAULT_INDEX UV_NATIVE_TLS npm_config_registry COREPACK_NPM_REGISTRY COREPACK_INTEGRITY_KEYS JAVA_HOME_\\d+_\\w+
  ${namesIn([...TOOLCHAINS, ...CERTIFICATES])}
`);

/** They lead to the host's own folders, which only unconfined commands reach. */
const HOST_FOLDERS = anyOf(`
  HOME TMPDIR TEMP TMP USERPROFILE USERNAME HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA ProgramData ProgramFiles
  ProgramFiles\\(x86\\) SystemRoot SystemDrive windir ComSpec PATHEXT PROCESSOR_ARCHITECTURE NUMBER_OF_PROCESSORS
  ${namesIn([...STORES, ...USER_SETTINGS].flatMap((store) => store.elsewhere))}
`);

const PROXIES = anyOf('HTTPS?_PROXY ALL_PROXY NO_PROXY');

/** Tools then use what they have at once, and do not first wait for a server. */
const OFFLINE = {
  UV_OFFLINE: '1',
  CARGO_NET_OFFLINE: 'true',
  GOPROXY: 'off',
  npm_config_offline: 'true',
  PIP_RETRIES: '0',
};

/** All that a command's environment holds. `route` is absent when the sandbox is off. */
export function variablesFor(spec: SandboxSpec, route: Route | undefined, hasNetwork: boolean): Environment {
  const host = Object.entries(spec.hostEnvironment);
  const pick = (isWanted: (name: string) => boolean): Environment =>
    Object.fromEntries(host.filter(([name]) => isWanted(name)));
  const allowed = host
    .filter(([name]) => ALLOWED.test(name))
    .map(([name, value]) => [name, value && withoutLogins(value)]);
  const given = pick((name) => spec.passEnv.includes(name) || (hasNetwork && PROXIES.test(name)));
  for (const [name, value] of Object.entries(given)) if (value) registerCredentials(name, value);
  return {
    ...Object.fromEntries(allowed),
    ...(route ? ownFolders(spec, route) : pick((name) => HOST_FOLDERS.test(name))),
    ...(hasNetwork ? {} : OFFLINE),
    ...given,
  };
}

function ownFolders(spec: SandboxSpec, route: Route): Environment {
  const home = route.seenAs('home');
  const pnpmStore = join(home, PNPM_STORE.slice(1));
  const path = [spec.hostEnvironment.PATH ?? '/usr/bin:/bin', join(home, '.local/bin'), dirname(process.execPath)];
  return {
    HOME: home,
    TMPDIR: route.seenAs('tmp'),
    PATH: path.join(delimiter),
    // The workspace's own target folder is read-only.
    CARGO_TARGET_DIR: hasAbove(spec, 'Cargo.toml') ? join(home, '.cache/cargo-target') : undefined,
    // Finding its home on another mount, pnpm would start a store in the repository.
    PNPM_HOME: dirname(pnpmStore),
    // Java goes by the user database and not by HOME.
    ...(home === attempt(() => userInfo().homedir)
      ? {}
      : { MAVEN_OPTS: `-Duser.home=${home}`, GRADLE_USER_HOME: join(home, '.gradle') }),
    // Root cannot give files away here.
    TAR_OPTIONS: process.getuid?.() === 0 ? '--no-same-owner' : undefined,
  };
}

function hasAbove({ root, workingDirectory }: Pick<SandboxSpec, 'root' | 'workingDirectory'>, name: string): boolean {
  const parent = dirname(workingDirectory);
  return (
    workingDirectory !== root && (existsSync(join(parent, name)) || hasAbove({ root, workingDirectory: parent }, name))
  );
}

function registerCredentials(name: string, value: string): void {
  const isNamedSo = /token|secret|passw|passphrase|credential|(^|_)(api)?(key|pass|pwd|pat|auth)(_|$)/i.test(name);
  if (isNamedSo && value.length >= MIN_CREDENTIAL_LENGTH && !existsSync(value)) registerSecret(value);
  for (const [login, password = ''] of value.matchAll(/(?<=:\/\/)[^/:@\s]*:([^/\s]+)@/g)) {
    // A service container's password is a word like "postgres", which must not vanish from every file and log.
    if (/^[a-z]+$/.test(password) && password.length < MIN_CREDENTIAL_LENGTH) continue;
    for (const secret of [login, password, attempt(() => decodeURIComponent(password))]) registerSecret(secret);
  }
}
