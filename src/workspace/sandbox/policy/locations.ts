/** Where things live on a developer's machine or a runner. `~` is the home folder and `$NAME` a variable. */

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Read-only, always. */
export const SYSTEM = words(
  process.platform === 'darwin'
    ? `/usr /bin /sbin /etc /opt /nix/store /System/Library /System/Cryptexes /System/Volumes/Preboot /Library
       /Applications /var/db/dyld /var/db/timezone /var/db/xcode_select_link /var/select`
    : `/usr /bin /sbin /lib /lib32 /lib64 /etc /etc/resolv.conf /opt /nix/store /run/current-system
       /sys/devices/system/cpu`,
);

/** Shown in place, as is whatever PATH leads to. `setup-command` may install into a private layer over them. */
export const TOOLCHAINS = words(`
  $RUNNER_TOOL_CACHE $VIRTUAL_ENV $CONDA_PREFIX $JAVA_HOME $GOROOT $MAVEN_HOME $GRADLE_HOME $DOTNET_ROOT
  $PYENV_ROOT ~/.pyenv $UV_PYTHON_INSTALL_DIR ~/.local/share/uv/python ~/.local/share/uv/tools
  ~/miniconda3 ~/miniforge3 ~/anaconda3 ~/.virtualenvs ~/.local/share/virtualenvs
  $NVM_DIR ~/.nvm $VOLTA_HOME ~/.volta $RUSTUP_HOME ~/.rustup ~/.rbenv ~/.sdkman/candidates
  $ASDF_DATA_DIR ~/.asdf ~/.tool-versions ~/.local/share/mise ~/.m2/toolchains.xml
  $PLAYWRIGHT_BROWSERS_PATH $PIP_FIND_LINKS
`);

export const CERTIFICATES = words(`
  $SSL_CERT_FILE $SSL_CERT_DIR $NODE_EXTRA_CA_CERTS $REQUESTS_CA_BUNDLE $CURL_CA_BUNDLE $PIP_CERT $GIT_SSL_CAINFO
  $CARGO_HTTP_CAINFO $NIX_SSL_CERT_FILE
`);

/** A folder of the sandbox's home that starts as a copy of the first of these that the host has. */
export interface Store {
  /** Its usual place, which is the last one looked at. */
  path: string;
  elsewhere: string[];
  /** Its tool fails if it cannot write here. */
  needsWriting: boolean;
}

const store = (path: string, ...elsewhere: string[]): Store => ({ path, elsewhere, needsWriting: false });
const cache = (path: string, ...elsewhere: string[]): Store => ({ path, elsewhere, needsWriting: true });
const CACHES = process.platform === 'darwin' ? '~/Library/Caches' : '~/.cache';

export const PNPM_STORE = process.platform === 'darwin' ? '~/Library/pnpm/store' : '~/.local/share/pnpm/store';

export const STORES: Store[] = [
  store(process.platform === 'darwin' ? '~/Library/Python' : '~/.local/lib', '$PYTHONUSERBASE/lib'),
  store(`${CACHES}/pypoetry`),
  cache(`${CACHES}/pip`, '$PIP_CACHE_DIR', '$XDG_CACHE_HOME/pip'),
  cache('~/.cache/uv', '$UV_CACHE_DIR', '$XDG_CACHE_HOME/uv'),
  cache('~/.cache/pre-commit'),
  cache('~/.npm/_cacache', '$npm_config_cache/_cacache'),
  store('~/.cache/node/corepack', '$COREPACK_HOME', '$XDG_CACHE_HOME/node/corepack'),
  store(PNPM_STORE, '$PNPM_HOME/store', '$XDG_DATA_HOME/pnpm/store'),
  store('~/.yarn/berry/cache'),
  store(`${CACHES}/ms-playwright`),
  store('~/.cargo/registry', '$CARGO_HOME/registry'),
  store('~/.cargo/git', '$CARGO_HOME/git'),
  store('~/go/pkg', '$GOPATH/pkg'),
  store('~/go/pkg/mod', '$GOMODCACHE'),
  cache(`${CACHES}/go-build`, '$GOCACHE', '$XDG_CACHE_HOME/go-build'),
  store('~/.m2/repository'),
  store('~/.m2/wrapper'),
  cache('~/.gradle/caches', '$GRADLE_USER_HOME/caches'),
  cache('~/.gradle/wrapper', '$GRADLE_USER_HOME/wrapper'),
  cache('~/.gradle/jdks', '$GRADLE_USER_HOME/jdks'),
  store('~/.nuget/packages'),
];

/** These name mirrors and may hold tokens: the sandbox's home gets the former alone. */
export const USER_SETTINGS: Store[] = [
  store('~/.npmrc'),
  store('~/.config/pip/pip.conf', '$PIP_CONFIG_FILE', '~/.pip/pip.conf'),
  store('~/.config/uv/uv.toml'),
  store('~/.cargo/config.toml', '$CARGO_HOME/config.toml'),
  store(process.platform === 'darwin' ? '~/Library/Application Support/go/env' : '~/.config/go/env'),
  store('~/.m2/settings.xml'),
];

export const SYSTEM_SETTINGS = words(`
  /etc/gitconfig /etc/npmrc /usr/etc/npmrc /usr/local/etc/npmrc /etc/pip.conf /etc/xdg/pip/pip.conf /etc/uv/uv.toml
  /etc/maven/settings.xml
`);

/** The same, inside a toolchain's folder. */
export const TOOLCHAIN_SETTINGS = ['etc/npmrc', 'pip.conf', 'conf/settings.xml'];

/** Hidden even where they lie inside something that is shown. */
export const CREDENTIALS = words(`
  $RUNNER_TEMP $RUNNER_TEMP/../../.credentials $RUNNER_TEMP/../../.credentials_rsaparams $RUNNER_TEMP/../../.env
  $RUNNER_TEMP/../../_diag $GITHUB_ENV $GITHUB_OUTPUT $GITHUB_PATH $GITHUB_STATE $GITHUB_STEP_SUMMARY $GITHUB_EVENT_PATH
  $GOOGLE_APPLICATION_CREDENTIALS $AWS_SHARED_CREDENTIALS_FILE $AWS_WEB_IDENTITY_TOKEN_FILE $KUBECONFIG $SSH_AUTH_SOCK
  ~/.ssh ~/.gnupg ~/.aws ~/.azure ~/.kube ~/.docker ~/.config/gcloud ~/.config/gh ~/.config/git ~/.gitconfig
  ~/.git-credentials ~/.netrc ~/.npmrc ~/.yarnrc.yml ~/.pypirc ~/.pgpass ~/.vault-token ~/.terraform.d
  ~/.bash_history ~/.zsh_history ~/.local/share/keyrings ~/.local/share/uv/credentials ~/.cache/pypoetry/auth.toml
  ~/.cargo/credentials ~/.cargo/credentials.toml $CARGO_HOME/credentials $CARGO_HOME/credentials.toml
  ~/.m2/settings.xml ~/.m2/settings-security.xml ~/.gradle/gradle.properties $GRADLE_USER_HOME/gradle.properties
  /etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/security/opasswd /etc/ssh /etc/ssl/private
  /etc/pki/tls/private /etc/letsencrypt /etc/krb5.keytab /etc/environment /etc/apt/auth.conf /etc/apt/auth.conf.d
  /etc/docker /etc/kubernetes /etc/wireguard /etc/NetworkManager /Library/Keychains
`);

/** Too wide to show for the sake of one tool, as is any folder above them. */
export const SHARED = words(
  '~/.local ~/.local/share ~/.config ~/.cache ~/Library $RUNNER_TEMP $TMPDIR /tmp /var/tmp /run /home',
);
