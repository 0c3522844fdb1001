export const id = 46;
export const ids = [46];
export const modules = {

/***/ 4012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iI: () => (/* binding */ isRed),
/* harmony export */   r$: () => (/* binding */ BaselineWatch),
/* harmony export */   tf: () => (/* binding */ BASELINE_WAIT_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7406);


/** A slow baseline holds up the work no longer than this. */
const BASELINE_WAIT_MS = 3000;
function isRed({ tests, check }) {
    return [tests, check].some((run) => run && run.state !== 'passed' && run.state !== 'no-tests');
}
/** Follows the baseline as it runs beside the model, so that only a write or a command has to wait for it. */
class BaselineWatch {
    /** Set once the first run is over. */
    result;
    #verifier;
    #listener;
    #running;
    #told = false;
    constructor(verifier, listener) {
        this.#verifier = verifier;
        this.#listener = listener;
    }
    start() {
        if (this.#running)
            return this.#running;
        this.#running = this.#verifier.baseline().then((result) => {
            this.result = result;
            if (result.obstacle)
                this.#listener({ kind: 'notice', text: result.obstacle });
            return result;
        });
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .early */ .Q3)(this.#running);
    }
    async waitAtMost(ms) {
        if (!this.#running)
            return;
        await Promise.race([this.#running, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { ref: false })]);
    }
    /** After this the tree may change. */
    async settled() {
        if (!this.#running)
            return;
        await this.#running;
        await this.#verifier.settled();
    }
    stop() {
        this.#running = undefined;
        return this.#verifier.stop();
    }
    /** The result, the first time that there is one to tell. */
    takeNews() {
        if (this.#told || !this.result)
            return undefined;
        this.#told = true;
        return this.result;
    }
}


/***/ }),

/***/ 5867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ changedLinesOf),
/* harmony export */   Tk: () => (/* binding */ showBranchDiff),
/* harmony export */   Um: () => (/* binding */ isInsideDiff),
/* harmony export */   o4: () => (/* binding */ readBranchDiff)
/* harmony export */ });
/* harmony import */ var _load_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3269);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(706);


const GENERATED = /(^|\/)(dist|vendor|__snapshots__)\/|[.-]lock(\.\w+)?$|\.(min\.\w+|map|snap|svg)$|(^|\/)go\.sum$/;
const MAX_LINE_CHARS = 400;
const MAX_NAMED = 60;
async function readBranchDiff({ trees, start }, { mergeBase, headCommit }) {
    if (!mergeBase)
        return new Map();
    const [{ parsePatch }, diff] = await Promise.all([
        (0,_load_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDiff */ .u)(),
        trees.diff(mergeBase, headCommit ?? start, ['--find-renames']),
    ]);
    const patches = parsePatch(`${diff}\n`);
    return new Map(patches.flatMap(({ oldFileName, newFileName, hunks }) => {
        const name = newFileName === '/dev/null' ? oldFileName : newFileName;
        return name ? [[name.slice('b/'.length), hunks]] : [];
    }));
}
/** GitHub takes a comment only on lines that all lie in one hunk. */
function isInsideDiff(diff, path, startLine, endLine) {
    return (diff.get(path) ?? []).some(({ newStart, newLines }) => newStart <= startLine && endLine < newStart + newLines);
}
function changedLinesOf(diff) {
    return new Map([...diff].map(([path, hunks]) => [
        path,
        hunks.map(({ newStart, newLines }) => [newStart, newStart + newLines - 1]),
    ]));
}
/** As many whole files as fit, generated ones last, with the new version's line numbers. The rest are named. */
function showBranchDiff(diff, maxChars) {
    const paths = [...diff.keys()].sort((a, b) => Number(GENERATED.test(a)) - Number(GENERATED.test(b)));
    const shown = [];
    const omitted = [];
    let room = maxChars;
    for (const path of paths) {
        const text = [`=== ${path}`, ...(diff.get(path) ?? []).map(numbered)].join('\n');
        const fits = text.length <= (GENERATED.test(path) ? Math.min(room, 2000) : room);
        if (fits)
            room -= text.length;
        (fits ? shown : omitted).push(fits ? text : path);
    }
    if (omitted.length > 0)
        shown.push(`Also changed, but too much to show: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(omitted, MAX_NAMED)}`);
    return shown.join('\n');
}
function numbered({ newStart, lines }) {
    let number = newStart;
    const rows = lines.map((line) => `${/^[ +]/.test(line) ? number++ : ''}\t${line.slice(0, MAX_LINE_CHARS).replace(/\r$/, '')}`);
    return ['@@', ...rows].join('\n');
}


/***/ }),

/***/ 2345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ withRun)
});

// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/verify/finding/plan.js
var plan = __webpack_require__(7058);
// EXTERNAL MODULE: ./build/src/verify/gate.js + 31 modules
var gate = __webpack_require__(7175);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var files = __webpack_require__(3968);
// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var repository = __webpack_require__(9922);
// EXTERNAL MODULE: ./build/src/workspace/git/snapshots.js + 3 modules
var git_snapshots = __webpack_require__(6973);
;// CONCATENATED MODULE: ./build/src/workspace/guard.js







const ALWAYS_PROTECTED = '.github/workflows/**';
const FILTERED = 'goes through a git filter such as LFS, which GemPilot cannot commit';
const IN_SUBMODULE = 'belongs to a submodule, which is another repository';
const NOT_CHECKED_OUT = 'is in the repository but left out of this checkout, which is sparse';
const TEST_LITTER = 'is output of the tests, so it stays out of the change';
/** Keeps out of the change whatever may not, or could not, be published. */
class ChangeGuard {
    #workspace;
    #isProtected;
    #submodules;
    #changedInSubmodules = [];
    /** Files that commands made under names that no change can hold. */
    #unpublishable = new Set();
    constructor(workspace, protectedPaths) {
        this.#workspace = workspace;
        const matches = picomatch([ALWAYS_PROTECTED, ...protectedPaths.flatMap(spellings)], { dot: true, nocase: true });
        // People write these from the repository's root or from the working directory, and both should protect.
        this.#isProtected = (path) => matches(path) || matches(workspace.prefix + path);
    }
    /** Why this path may not change, by the rules that need no look at the disk. */
    rule(path) {
        if (this.#isProtected(path))
            return 'is protected (workflows always are; see protected-paths)';
        if (this.#workspace.snapshots.index.notCheckedOut.has(path))
            return NOT_CHECKED_OUT;
        return this.#workspace.snapshots.index.submodules.some((folder) => path.startsWith(`${folder}/`))
            ? IN_SUBMODULE
            : undefined;
    }
    /** Why a file tool may not write this path. */
    async refusal(path) {
        const isKnown = (await this.#workspace.files()).has(path);
        if (!isKnown && !this.rule(path) && (await this.#workspace.snapshots.rules.match(path))) {
            return 'is ignored by git or is a cache, so it could not be part of the change';
        }
        return this.rule(path) ?? ((await this.#filtered([path])).length > 0 ? FILTERED : undefined);
    }
    /** Runs one of the model's commands as `around` does, and notes the ignored files that it makes. */
    async aroundCommand(command) {
        const { snapshots } = this.#workspace;
        const before = new Set(await snapshots.rules.ignoredFiles());
        return this.around(command).finally(async () => {
            for (const path of await snapshots.rules.ignoredFiles())
                if (!before.has(path))
                    this.#unpublishable.add(path);
        });
    }
    /** Removes those files, so that the tests cannot pass by one that a commit would lack. Returns their paths. */
    clearUnpublishable() {
        const [present] = (0,files/* partitionByPresence */.V4)(this.#workspace.directory, [...this.#unpublishable]);
        this.#workspace.snapshots.clearAway(present);
        this.#unpublishable.clear();
        return present;
    }
    /** Runs a command, then undoes what it may not change. `undone` says what and why. */
    async around(command) {
        this.#submodules ??= this.#openSubmodules();
        const submodules = await this.#submodules;
        await Promise.all(submodules.map((submodule) => submodule.adopt()));
        const { directory, snapshots, testLitter } = this.#workspace;
        const [, unwritten] = (0,files/* partitionByPresence */.V4)(directory, [...testLitter, ...snapshots.index.notCheckedOut]);
        const value = await command();
        const [strays] = (0,files/* partitionByPresence */.V4)(directory, unwritten);
        snapshots.clearAway(strays);
        this.#changedInSubmodules = [];
        await Promise.all(submodules.map((submodule) => submodule.discardChanges()));
        const inSubmodules = this.#changedInSubmodules.map((path) => `${path} ${IN_SUBMODULE}`);
        const cleared = strays.map((path) => `${path} ${this.rule(path) ?? TEST_LITTER}`);
        return { value, undone: [...inSubmodules, ...cleared, ...(await this.undoForbidden())] };
    }
    /** Takes a snapshot, and puts back each file in it that may not change. Returns what and why. */
    async undoForbidden() {
        const { trees, snapshots, start } = this.#workspace;
        const originals = await trees.changes(await this.#workspace.snapshot(), start);
        const filtered = new Set(await this.#filtered(originals.map((file) => file.path)));
        const why = (path) => this.rule(path) ?? (filtered.has(path) ? FILTERED : undefined);
        const forbidden = originals.filter((file) => why(file.path));
        if (forbidden.length > 0)
            await snapshots.discardChanges(forbidden);
        return forbidden.map(({ path }) => `${path} ${why(path)}`);
    }
    async #filtered(paths) {
        const { trees, start, snapshots } = this.#workspace;
        return snapshots.usesFilters && paths.length > 0 ? trees.filtered(start, paths) : [];
    }
    #openSubmodules() {
        const { directory, folders, snapshots } = this.#workspace;
        const present = snapshots.index.submodules.filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, folder, '.git')));
        return Promise.all(present.map(async (folder) => {
            const record = (paths) => {
                this.#changedInSubmodules.push(...paths.map((path) => `${folder}/${path}`));
                snapshots.keep(paths.map((path) => `${folder}/${path}`));
            };
            const inner = (0,external_node_path_.join)(directory, folder);
            return git_snapshots/* Snapshots */.q.open(inner, (0,external_node_path_.join)(folders.scratch, (0,external_node_crypto_.randomUUID)()), await (0,repository/* findRepository */.W1)(inner), record);
        }));
    }
}
/** As in an ignore file: a folder covers what is in it, and a bare name matches at any depth. */
function spellings(pattern) {
    const glob = pattern.replace(/^(["'])(.*)\1$/, '$2').replace(/\/+$/, '');
    const placed = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    return [placed, `${placed}/**`];
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/workspace/process.js
var workspace_process = __webpack_require__(6594);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./build/src/workspace/limits.js
var limits = __webpack_require__(4579);
;// CONCATENATED MODULE: ./build/src/workspace/sandbox/exchange.js




const MAX_READ_BYTES = 256 * limits/* MIB */.D6;
/**
 * Hands out folders that both GemPilot and commands write to. Making and filling one never yields to the event loop,
 * so a test run starts before other work, such as loading a client, can hold it up.
 */
class Exchange {
    #folder;
    #seenAs;
    #descriptors = [];
    constructor(folder, seenAs) {
        this.#folder = folder;
        this.#seenAs = seenAs;
    }
    async newFolder() {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.#folder, 'files-'));
        const anchor = this.#anchor(folder);
        const pathOf = (name) => {
            if (name !== (0,external_node_path_.basename)(name))
                throw new Error(`${name} is a path, not a file's name.`);
            return (0,external_node_path_.join)(anchor, name);
        };
        return {
            path: (0,external_node_path_.join)(this.#seenAs, (0,external_node_path_.basename)(folder)),
            async write(name, content) {
                (0,external_node_fs_.rmSync)(pathOf(name), { recursive: true, force: true });
                (0,external_node_fs_.writeFileSync)(pathOf(name), content, { flag: 'wx' });
            },
            read: async (name) => readRegularFile(pathOf(name)),
            async list() {
                const entries = await (0,promises_.readdir)(anchor, { withFileTypes: true }).catch(() => []);
                return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
            },
        };
    }
    close() {
        for (const descriptor of this.#descriptors.splice(0))
            (0,external_node_fs_.closeSync)(descriptor);
    }
    /** A path that leads to this very folder, even if a command puts a link in its place. On macOS, none can. */
    #anchor(folder) {
        if (process.platform !== 'linux')
            return folder;
        const descriptor = (0,external_node_fs_.openSync)(folder, external_node_fs_.constants.O_DIRECTORY | external_node_fs_.constants.O_NOFOLLOW);
        this.#descriptors.push(descriptor);
        return `/proc/self/fd/${descriptor}`;
    }
}
async function readRegularFile(path) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const file = await (0,promises_.open)(path, external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK).catch(() => undefined);
    try {
        const entry = await file?.stat();
        return entry?.isFile() && entry.size <= MAX_READ_BYTES ? await file?.readFile('utf8') : undefined;
    }
    finally {
        await file?.close();
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/host.js



/** The machine's paths, as the tables of locations.ts spell them. */
class Host {
    variables;
    home;
    /** The links that `follow` passed, each with its target: a path works inside only if they are there too. */
    links = new Map();
    constructor(variables) {
        this.variables = variables;
        const home = variables.HOME || (0,external_node_os_.homedir)();
        this.home = this.follow(home) ?? (0,external_node_path_.resolve)(home);
    }
    /** Nothing if its variable is not set to an absolute path. */
    expand(location) {
        const [start = '', ...rest] = location.split('/');
        const base = start === '~' ? this.home : start.startsWith('$') ? this.variables[start.slice(1)] : '/';
        return base && (0,external_node_path_.isAbsolute)(base) ? (0,external_node_path_.join)(base, ...rest) : undefined;
    }
    /** The real paths of those locations that exist. */
    find(locations) {
        return locations.flatMap((location) => realPathOf(this.expand(location)) ?? []);
    }
    get searchPath() {
        return (this.variables.PATH ?? '').split(external_node_path_.delimiter).filter(external_node_path_.isAbsolute);
    }
    /** A path's real path, with the links on the way noted. */
    follow(path) {
        const real = realPathOf(path);
        if (path && real && real !== path)
            this.#noteLinks((0,external_node_path_.resolve)(path));
        return real;
    }
    #noteLinks(path) {
        const parent = this.follow((0,external_node_path_.dirname)(path));
        const here = (0,external_node_path_.join)(parent ?? '', (0,external_node_path_.basename)(path));
        if (!parent || realPathOf(here) === here || this.links.has(here))
            return;
        const target = attempt(() => (0,external_node_fs_.readlinkSync)(here));
        if (target === undefined)
            return;
        this.links.set(here, target);
        this.follow((0,external_node_path_.resolve)(parent, target));
    }
}
/** For looking around a machine where any path may be missing or forbidden. */
function attempt(look) {
    try {
        return look();
    }
    catch {
        return undefined;
    }
}
function realPathOf(path) {
    return attempt(() => (path && (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false }) ? external_node_fs_.realpathSync.native(path) : undefined));
}
function isFolder(path) {
    return attempt(() => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) ?? false;
}
/** Empty unless it is a regular file that can be read. */
function textOf(path) {
    return attempt(() => ((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '')) ?? '';
}
function byDepth(a, b) {
    // Of two paths of which one holds the other, that one is the shorter.
    return a.path.length - b.path.length;
}
/** Of entries sorted by depth, the deepest that lies above a path. */
function nearest(entries, path) {
    return entries.findLast((entry) => entry.path !== path && holds(entry.path, path));
}
function outermost(paths) {
    return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && holds(other, path)));
}
/** `isInside` for paths that are already absolute and normal, at a fraction of its cost. */
function holds(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}
const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', '/run/wrappers/bin', '/run/current-system/sw/bin'];
/** PATH has no say in these, since some run as root. */
function systemProgram(name) {
    return SYSTEM_PATH.map((folder) => `${folder}/${name}`).find(external_node_fs_.existsSync);
}
function requireProgram(name) {
    const program = systemProgram(name);
    if (!program)
        throw new Error(`${name} is not installed`);
    return program;
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/pipes.js




const PAIRS_A_BATCH = 8;
/** Named pipes for commands' output, which only Linux needs. Node cannot make one, so one process makes many. */
class Pipes {
    #own;
    #pairs = [];
    /** Starts on the first batch at once, while the sandbox opens. */
    constructor(own) {
        this.#own = own;
        if (process.platform === 'linux')
            this.#make();
    }
    /** For standard output and standard error. */
    take() {
        if (process.platform === 'linux' && this.#pairs.length === 0)
            this.#make();
        return this.#pairs.pop();
    }
    #make() {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.#own, 'pipes-'));
        const pairs = Array.from({ length: PAIRS_A_BATCH }, (_, at) => [
            (0,external_node_path_.join)(folder, `out-${at}`),
            (0,external_node_path_.join)(folder, `err-${at}`),
        ]);
        // A failure surfaces when a pipe is opened.
        const made = (0,workspace_process/* runQuietly */.rj)([requireProgram('mkfifo'), ...pairs.flat()]).catch(() => { });
        this.#pairs.push(...pairs.map((pair) => made.then(() => pair)));
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/locations.js
/** Where things live on a developer's machine or a runner. `~` is the home folder and `$NAME` a variable. */
const words = (text) => text.trim().split(/\s+/);
/** Read-only, always. */
const SYSTEM = words(process.platform === 'darwin'
    ? `/usr /bin /sbin /etc /opt /nix/store /System/Library /System/Cryptexes /System/Volumes/Preboot /Library
       /Applications /var/db/dyld /var/db/timezone /var/db/xcode_select_link /var/select`
    : `/usr /bin /sbin /lib /lib32 /lib64 /etc /etc/resolv.conf /opt /nix/store /run/current-system
       /sys/devices/system/cpu`);
/** Shown in place, as is whatever PATH leads to. `setup-command` may install into a private layer over them. */
const TOOLCHAINS = words(`
  $RUNNER_TOOL_CACHE $VIRTUAL_ENV $CONDA_PREFIX $JAVA_HOME $GOROOT $MAVEN_HOME $GRADLE_HOME $DOTNET_ROOT
  $PYENV_ROOT ~/.pyenv $UV_PYTHON_INSTALL_DIR ~/.local/share/uv/python ~/.local/share/uv/tools
  ~/miniconda3 ~/miniforge3 ~/anaconda3 ~/.virtualenvs ~/.local/share/virtualenvs
  $NVM_DIR ~/.nvm $VOLTA_HOME ~/.volta $RUSTUP_HOME ~/.rustup ~/.rbenv ~/.sdkman/candidates
  $ASDF_DATA_DIR ~/.asdf ~/.tool-versions ~/.local/share/mise ~/.m2/toolchains.xml
  $PLAYWRIGHT_BROWSERS_PATH $PIP_FIND_LINKS
`);
const CERTIFICATES = words(`
  $SSL_CERT_FILE $SSL_CERT_DIR $NODE_EXTRA_CA_CERTS $REQUESTS_CA_BUNDLE $CURL_CA_BUNDLE $PIP_CERT $GIT_SSL_CAINFO
  $CARGO_HTTP_CAINFO $NIX_SSL_CERT_FILE
`);
const store = (path, ...elsewhere) => ({ path, elsewhere, needsWriting: false });
const cache = (path, ...elsewhere) => ({ path, elsewhere, needsWriting: true });
const CACHES = process.platform === 'darwin' ? '~/Library/Caches' : '~/.cache';
const PNPM_STORE = process.platform === 'darwin' ? '~/Library/pnpm/store' : '~/.local/share/pnpm/store';
const STORES = [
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
const USER_SETTINGS = [
    store('~/.npmrc'),
    store('~/.config/pip/pip.conf', '$PIP_CONFIG_FILE', '~/.pip/pip.conf'),
    store('~/.config/uv/uv.toml'),
    store('~/.cargo/config.toml', '$CARGO_HOME/config.toml'),
    store(process.platform === 'darwin' ? '~/Library/Application Support/go/env' : '~/.config/go/env'),
    store('~/.m2/settings.xml'),
];
const SYSTEM_SETTINGS = words(`
  /etc/gitconfig /etc/npmrc /usr/etc/npmrc /usr/local/etc/npmrc /etc/pip.conf /etc/xdg/pip/pip.conf /etc/uv/uv.toml
  /etc/maven/settings.xml
`);
/** The same, inside a toolchain's folder. */
const TOOLCHAIN_SETTINGS = ['etc/npmrc', 'pip.conf', 'conf/settings.xml'];
/** Hidden even where they lie inside something that is shown. */
const CREDENTIALS = words(`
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
const SHARED = words('~/.local ~/.local/share ~/.config ~/.cache ~/Library $RUNNER_TEMP $TMPDIR /tmp /var/tmp /run /home');

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/settings-files.js
/** Settings files mix what builds need with credentials. These keep the former, by lists of what is known to be safe. */
const GIT_KEYS = /^(repositoryformatversion|objectformat|refstorage|worktreeconfig|relativeworktrees|partialclone\w*|promisor|bare|worktree|filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|sparse\w*|url|fetch|remote|merge|active)$/i;
const MIRROR_KEYS = /^((@[\w.-]+:)?registry|(extra-)?index(-url)?|url|default|replace-with|protocol|trusted-host|cert|cafile|cainfo|GO(FLAGS|PROXY|PRIVATE|NOPROXY|SUMDB|NOSUMDB|TOOLCHAIN))$/;
function withoutLogins(text) {
    return text.replace(/(:\/\/)[^/\s]*@/g, '$1');
}
function mayHoldCredential(text) {
    return text !== withoutLogins(text) || /header|pass|token|secret|oauth|cookie/i.test(text);
}
function safeGitSettings(text) {
    return keepKeys(text, GIT_KEYS);
}
function safeMirrorSettings(path, text) {
    return path.endsWith('.xml') ? mavenMirrors(text) : keepKeys(text, MIRROR_KEYS);
}
function keepKeys(text, keys) {
    const kept = text.split(/\r?\n/).flatMap((line) => {
        const section = /^\s*\[+[^\]=]*\]+/.exec(line)?.[0];
        // A value that goes on over further lines is left out whole.
        const key = /^\s*([^=\s]+)\s*=.*[^\s\\[]\s*$/.exec(line)?.[1] ?? '';
        return section ?? (keys.test(key) ? line : []);
    });
    return withoutLogins(`${kept.join('\n')}\n`).replace(/(:\/\/[^\s?"']*)\?[^\s"']*/g, '$1');
}
function mavenMirrors(text) {
    const bare = text.replace(/<!--.*?-->|<properties>.*?<\/properties>/gs, '');
    const parts = bare.match(/<(mirrors|profiles|activeProfiles)>.*?<\/\1>/gs) ?? [];
    return withoutLogins(`<settings>\n${parts.join('\n')}\n</settings>\n`);
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/home.js





/** Tests that make commits need a name, and the checkout may be another user's. */
const GIT_SETTINGS = '[user]\nname = GemPilot\nemail = gempilot@localhost\n[safe]\ndirectory = *\n';
/** Gives the sandbox's new home the user's mirrors, without their credentials. */
function furnishHome(folder, host) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, '.gitconfig'), GIT_SETTINGS);
    for (const { path, elsewhere } of USER_SETTINGS) {
        const [source] = host.find([...elsewhere, path]);
        if (!source)
            continue;
        const copy = (0,external_node_path_.join)(folder, path.slice(1));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(copy), { recursive: true });
        (0,external_node_fs_.writeFileSync)(copy, safeMirrorSettings(path, textOf(source)));
    }
}

// EXTERNAL MODULE: ./build/src/workspace/git/ignore-rules.js
var ignore_rules = __webpack_require__(4602);
;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/rule.js
function hide(path) {
    return { path, access: 'hidden' };
}
function isWritable(rule, isSetup) {
    return rule.access === 'write' || (rule.access === 'setup' && isSetup);
}
const OWN_FOLDERS = ['home', 'tmp', 'exchange', 'commands'];

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/git-rules.js





/** Anything else in a git folder is hidden: logs and FETCH_HEAD quote URLs, and tools keep tokens there. */
const HARMLESS = /^(objects|refs|reftable|packed-refs|index|sharedindex\..*|shallow|info|hooks|branches|description|lfs|modules|worktrees|commondir|gitdir|(?!FETCH_)\w*HEAD|\w+_(EDIT)?MSG|.*\.lock)$/;
/** Lets git read the repository, without a credential and without writing to it. */
function gitRules(host, root) {
    const entry = realPathOf((0,external_node_path_.join)(root, '.git'));
    if (!entry)
        return [];
    const gitFolder = pointedAt(host, entry, /^gitdir: (.*)/) ?? entry;
    const commonFolder = pointedAt(host, (0,external_node_path_.join)(gitFolder, 'commondir'), /(.+)/) ?? gitFolder;
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonFolder, 'objects')))
        return [{ path: entry, access: 'read' }];
    const objects = (0,external_node_path_.join)(commonFolder, 'objects');
    const borrowed = (textOf((0,external_node_path_.join)(objects, 'info/alternates')).match(/.+/g) ?? [])
        .flatMap((path) => host.follow((0,external_node_path_.resolve)(objects, path)) ?? [])
        .filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, 'pack')));
    return [
        ...[...new Set([entry, commonFolder, ...borrowed])].map((path) => ({ path, access: 'read' })),
        ...rulesWithin(host, commonFolder),
    ];
}
/** A workflow that checks out a second repository leaves a token in that one too. */
function nestedCheckoutRules(host, root) {
    const children = foldersIn(root).filter((folder) => !/\/(\.git|node_modules)$/.test(folder));
    return [...children, ...children.flatMap(foldersIn)]
        .map((folder) => `${folder}/.git`)
        .filter((gitFolder) => mayHoldCredential(textOf(`${gitFolder}/config`)) && realPathOf(gitFolder) === gitFolder)
        .flatMap((gitFolder) => rulesWithin(host, gitFolder))
        .filter((rule) => rule.access === 'hidden');
}
function foldersIn(folder) {
    const entries = attempt(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) ?? [];
    return entries.filter((entry) => entry.isDirectory()).map((entry) => (0,external_node_path_.join)(folder, entry.name));
}
function pointedAt(host, file, pattern) {
    const target = pattern.exec(textOf(file))?.[1];
    return target && host.follow((0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), target));
}
/** For a git folder, or a folder with git folders somewhere below, as `modules` and `worktrees` are. */
function rulesWithin(host, folder) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'HEAD')))
        return foldersIn(folder).flatMap((inner) => rulesWithin(host, inner));
    return (attempt(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (/^(modules|worktrees)$/.test(entry.name))
            return rulesWithin(host, path);
        if (/^config(\.worktree)?$/.test(entry.name))
            return settingsRules(host, path);
        return HARMLESS.test(entry.name) || entry.isSymbolicLink() ? [] : [hide(path)];
    });
}
function settingsRules(host, file) {
    const text = textOf(file);
    const [checkout] = pathsIn(host, file, 'worktree');
    const pointer = checkout && realPathOf((0,external_node_path_.join)(checkout, '.git'));
    const included = new Set(pathsIn(host, file, 'path'));
    for (const path of included)
        for (const further of pathsIn(host, path, 'path'))
            included.add(further);
    return [
        { path: realPathOf(file) ?? file, access: 'hidden', standIn: safeGitSettings(text) },
        ...(pointer && textOf(pointer).startsWith('gitdir:') ? [{ path: pointer, access: 'read' }] : []),
        ...[...included].filter((path) => mayHoldCredential(textOf(path))).map(hide),
    ];
}
function pathsIn(host, file, key) {
    return [...textOf(file).matchAll(new RegExp(`^\\s*${key}\\s*=\\s*"?(.*?)"?\\s*$`, 'gim'))].flatMap(([, path = '']) => realPathOf((0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), path.replace(/^~(?=\/)/, host.home))) ?? []);
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/toolchains.js




/** Large, and their links stay among the system's folders. Under WSL, /mnt/c holds Windows' programs. */
const NOT_SEARCHED = /^(\/usr)?\/s?bin$|^\/mnt\/[a-z]\//;
/**
 * The folders and files that the host's tools need, outermost only. Nothing in the repository has a say: its links
 * and settings may be a stranger's.
 */
function findToolchains(host, root, privateFolders) {
    const search = new Search(host, root, privateFolders);
    for (const folder of host.searchPath)
        search.addProgramFolder(folder);
    search.addProgram(process.execPath);
    for (const location of [...TOOLCHAINS, ...CERTIFICATES])
        search.add(host.expand(location));
    return outermost(search.found);
}
class Search {
    found = [];
    #searched = new Set();
    #host;
    #root;
    #shared;
    #closed;
    constructor(host, root, privateFolders) {
        this.#host = host;
        this.#root = root;
        this.#shared = [host.home, root, ...host.find(SHARED)];
        // Setup actions unpack tools in the runner's temporary folder, so what lies inside that may be shown.
        this.#closed = [
            root,
            ...privateFolders,
            ...host.find(CREDENTIALS.filter((location) => location !== '$RUNNER_TEMP')),
        ];
    }
    add(location) {
        const path = this.#follow(location);
        if (path)
            this.found.push(path);
    }
    addProgram(link) {
        const program = this.#follow(link);
        if (!program || isFolder(program))
            return;
        if (this.#installationOf((0,external_node_path_.dirname)(program)))
            this.addProgramFolder((0,external_node_path_.dirname)(program));
        else
            this.found.push(program);
    }
    addProgramFolder(path) {
        const folder = NOT_SEARCHED.test(path) ? undefined : this.#follow(path);
        if (!folder || this.#searched.has(folder))
            return;
        this.#searched.add(folder);
        const installation = this.#installationOf(folder) ?? folder;
        this.found.push(installation);
        const links = attempt(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }))?.filter((entry) => entry.isSymbolicLink());
        for (const link of (links ?? []).map((entry) => (0,external_node_path_.join)(folder, entry.name))) {
            if (!holds(installation, (0,external_node_path_.resolve)(folder, attempt(() => (0,external_node_fs_.readlinkSync)(link)) ?? '')))
                this.addProgram(link);
        }
        const basePython = /^home *= *(\/.*)/m.exec(textOf((0,external_node_path_.join)(folder, '../pyvenv.cfg')))?.[1];
        if (basePython)
            this.addProgramFolder(basePython);
    }
    #installationOf(folder) {
        const installation = installationOf(folder);
        return installation && this.#mayShow(installation) ? installation : undefined;
    }
    #follow(path) {
        const real = path && !holds(this.#root, path) ? this.#host.follow(path) : undefined;
        return real && this.#mayShow(real) ? real : undefined;
    }
    #mayShow(path) {
        return !this.#shared.some((folder) => holds(path, folder)) && !this.#closed.some((folder) => holds(folder, path));
    }
}
/** The folder that holds the rest of the programs in `folder`, if there is one and it is not somebody's project. */
function installationOf(folder) {
    const modules = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
    if (modules)
        return modules;
    const parent = (0,external_node_path_.dirname)(folder);
    const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, name));
    if (!/^(s?bin|shims)$/.test((0,external_node_path_.basename)(folder)))
        return undefined;
    const isPackageManager = has('Cellar') || has('shims');
    return isPackageManager || (['lib', 'libexec', 'conda-meta'].some(has) && !has('.git')) ? parent : undefined;
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/policy.js









/** Programs that confine a command load their libraries from here, so not even setup gets a layer over it. */
const NEVER_LAYERED = /^\/(usr|etc|nix|lib\w*|s?bin|System|Library)(\/|$)/;
/** Everything that commands may see and change, whichever route enforces it. */
function policyFor(spec, host, own) {
    const { root, workingDirectory } = spec;
    const system = outermost(SYSTEM.flatMap((path) => host.follow(path) ?? []));
    const home = homePath(host.home, root, system);
    const privateFolders = [own, ...spec.privateFolders].flatMap((folder) => realPathOf(folder) ?? []);
    const toolchains = findToolchains(host, root, privateFolders).filter((path) => !NEVER_LAYERED.test(path));
    const git = [...gitRules(host, root), ...nestedCheckoutRules(host, root)];
    const gitFolders = git.filter((rule) => rule.access !== 'hidden');
    const shown = [
        ...system.map((path) => ({ path, access: 'read' })),
        ...toolRules(host, home, toolchains, root),
        { path: root, access: 'setup' },
        { path: workingDirectory, access: 'write' },
        ...gitFolders,
    ];
    const hidden = [
        ...[...spec.secretFiles, ...secretFilesIn(host, toolchains)].filter(isRegularFile).map(hide),
        ...[...privateFolders, ...host.find(CREDENTIALS)].map(hide),
        ...policy_settingsRules(host, toolchains),
        ...git.filter((rule) => rule.access === 'hidden'),
    ];
    const byPath = new Map([...shown, ...hidden.flatMap((rule) => whereShown(rule, shown))].map((rule) => [rule.path, rule]));
    const repository = [root, ...gitFolders.map((rule) => rule.path)];
    return { rules: [...byPath.values()].sort(byDepth), links: host.links, repository, home, own };
}
/** The home keeps the host's path where it can, since installed tools are full of absolute paths. */
function homePath(hostHome, root, system) {
    const isTaken = holds(root, hostHome) || [...system, '/tmp', '/var/tmp'].some((path) => holds(hostHome, path));
    return isTaken || !isFolder(hostHome) ? '/run/gempilot/home' : hostHome;
}
function toolRules(host, home, toolchains, root) {
    const rules = toolchains.map((path) => (isFolder(path) ? { path, access: 'setup', layer: 'toolchain' } : { path, access: 'read' }));
    for (const store of STORES) {
        const path = (0,external_node_path_.join)(home, store.path.slice(1));
        const [source] = host.find([...store.elsewhere, store.path]).filter(isFolder);
        if (!source || holds(source, host.home) || holds(source, root) || holds(root, path))
            continue;
        // Inside another of the host's folders, there may be nowhere to put it.
        const outer = nearest(rules, path);
        const place = outer && (outer.source ?? outer.path) + path.slice(outer.path.length);
        if (place && (realPathOf(place) !== place || place === source))
            continue;
        rules.push({ path, source, access: 'write', layer: store.needsWriting ? 'cache' : 'store' });
    }
    return rules;
}
function policy_settingsRules(host, toolchains) {
    const inToolchains = toolchains.flatMap((folder) => TOOLCHAIN_SETTINGS.map((name) => (0,external_node_path_.join)(folder, name)));
    return host
        .find([...SYSTEM_SETTINGS, ...inToolchains])
        .map((path) => ({ ...hide(path), standIn: safeMirrorSettings(path, textOf(path)) }));
}
/** A hidden path needs a rule wherever something shown holds it, and nowhere else. */
function whereShown(hidden, shown) {
    return shown.flatMap(({ path, source = path }) => {
        if (source === hidden.path || !holds(source, hidden.path))
            return [];
        const seenAt = (0,external_node_path_.join)(path, hidden.path.slice(source.length));
        return shown.some((rule) => rule.path === seenAt) ? [] : { ...hidden, path: seenAt, source: hidden.path };
    });
}
function secretFilesIn(host, toolchains) {
    const certificates = host.find(CERTIFICATES);
    return toolchains
        .flatMap((folder) => (attempt(() => (0,external_node_fs_.readdirSync)(folder)) ?? []).map((name) => `${folder}/${name}`))
        .filter((path) => (0,ignore_rules/* hasSecretName */._o)(path) || (0,external_node_path_.basename)(path).startsWith('credentials'))
        .filter((path) => !certificates.some((certificate) => holds(certificate, path)));
}
/** A link hides nothing: what it leads to is shown or hidden in its own right. */
function isRegularFile(path) {
    return attempt(() => (0,external_node_fs_.lstatSync)(path).isFile()) ?? false;
}

// EXTERNAL MODULE: ./build/src/workspace/programs.js
var programs = __webpack_require__(4514);
;// CONCATENATED MODULE: ./build/src/workspace/sandbox/lifeline.js

/**
 * Leaves a watcher that ends the process group once standard input closes, which works even if GemPilot was killed or
 * may not signal the group. Also offers the command to the kernel as the first to go when memory runs out.
 */
const SCRIPT = `
  exec 3<&0 </dev/null
  ( (trap '' HUP INT QUIT TERM USR1 USR2; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
  echo 1000 2>/dev/null >/proc/self/oom_score_adj
  exec "$@" 3<&-`;
function withLifeline(words) {
    return [requireProgram('sh'), '-c', SCRIPT, 'gempilot', ...words];
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/bubblewrap.js

/** Without a keeper there are no layers, and the whole view is mounted for each command. */
function bubblewrap(program, view, keeper) {
    const viewFor = (isSetup) => {
        const ready = keeper?.readyView(isSetup);
        if (ready)
            return ['--dev-bind', ready, '/', '--perms', '1777', '--tmpfs', '/dev/shm'];
        const binds = view
            .mounts(isSetup)
            .flatMap(({ source, path, isWritable }) => [isWritable ? '--bind' : '--ro-bind', source, path]);
        return [...binds, '--dev', '/dev'];
    };
    return {
        name: 'bubblewrap',
        seenAs: (folder) => view.seenAs(folder),
        launch: (words, { isSetup, hasNetwork }) => withLifeline([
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

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/mounts.js


/**
 * A command that renamed a folder above a mount point would move a secret out from under its cover, or put a link in a
 * later mount's way. Linux refuses to rename a mount point, even one that is out of sight, so each such folder gets a
 * mount, and its writable ancestor is then mounted again over those. Files still move freely between the folders.
 */
function withPins(mounts, mountPoints, emptyFolder) {
    const pins = new Map(mounts.map(({ path }) => [path, new Set()]));
    for (const path of mountPoints) {
        const between = [];
        let outer = (0,external_node_path_.dirname)(path);
        for (; !pins.has(outer); outer = (0,external_node_path_.dirname)(outer))
            between.push(outer);
        for (const folder of between)
            pins.get(outer)?.add(folder);
    }
    return mounts.flatMap((mount) => {
        const pinned = [...(pins.get(mount.path) ?? [])].map((path) => ({ path, source: emptyFolder, isWritable: false }));
        return mount.isWritable && pinned.length > 0 ? [mount, ...pinned.sort(byDepth).reverse(), mount] : [mount];
    });
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/view.js






const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'].map((name) => `/dev/${name}`);
const DEVICE_LINKS = Object.entries({
    '/dev/fd': '/proc/self/fd',
    '/dev/stdin': '/proc/self/fd/0',
    '/dev/stdout': '/proc/self/fd/1',
    '/dev/stderr': '/proc/self/fd/2',
    '/dev/ptmx': 'pts/ptmx',
});
/** A policy as Linux mounts: the file tree that commands see. */
class View {
    /** For each folder of the host, the mounted layer over it. */
    layers = new Map();
    #policy;
    #rules;
    #emptyFolder;
    #hasRunSetup = false;
    constructor(policy) {
        this.#policy = policy;
        this.#emptyFolder = this.#ownFolder('empty');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(policy.own, 'empty-file'), '');
        const own = [
            { path: '/', source: this.#ownFolder('root'), access: 'read' },
            { path: '/var/tmp', source: this.#ownFolder('var-tmp'), access: 'write' },
            ...['home', 'tmp', 'exchange', 'commands'].map((name) => ({
                path: this.seenAs(name),
                source: (0,external_node_path_.join)(policy.own, name),
                access: name === 'commands' ? 'read' : 'write',
            })),
        ];
        const free = own.filter((rule) => !policy.rules.some(({ path }) => path === rule.path));
        const all = [...free, ...policy.rules.map((rule, index) => this.#withStandIn(rule, index))].sort(byDepth);
        // A folder of the sandbox's own has nothing of the host's to hide.
        this.#rules = all.filter((rule) => rule.access !== 'hidden' || !this.#isOwn(nearest(all, rule.path)));
        this.#makeMountPoints();
    }
    seenAs(folder) {
        if (folder === 'home')
            return this.#policy.home;
        return folder === 'tmp' ? '/tmp' : `/run/gempilot/${folder}`;
    }
    /** The host's folders that want a layer. */
    get layered() {
        return [...new Set(this.#rules.filter((rule) => rule.layer).map(({ path, source = path }) => source))];
    }
    /** In the order of mounting. Setup cannot write to a store that has no layer, so from then on it is left out. */
    mounts(isSetup) {
        this.#hasRunSetup ||= isSetup;
        const isLeftOut = (rule) => !!rule && !this.#layerOf(rule) && (rule.layer === 'cache' || (rule.layer === 'store' && this.#hasRunSetup));
        const rules = this.#rules
            .filter((rule) => rule.access !== 'hidden' || !isLeftOut(nearest(this.#rules, rule.path)))
            .filter((rule) => !this.#policy.repository.some((folder) => holds(folder, rule.path)) || isPresent(rule.path));
        const mounts = rules
            .filter((rule) => !isLeftOut(rule))
            .map((rule) => {
            const layer = this.#layerOf(rule);
            const source = layer ?? rule.source ?? rule.path;
            return { path: rule.path, source, isWritable: isWritable(rule, isSetup) && (!rule.layer || !!layer) };
        });
        return withPins(mounts, rules.map((rule) => rule.path), this.#emptyFolder);
    }
    /** Whether a command other than setup still gets the mounts that the first one got. */
    get isAsAtStart() {
        return !this.#hasRunSetup || this.layers.size === this.layered.length;
    }
    #layerOf(rule) {
        return rule.layer && this.layers.get(rule.source ?? rule.path);
    }
    #isOwn(rule) {
        return holds(this.#policy.own, rule?.source ?? '');
    }
    #withStandIn(rule, index) {
        if (rule.access !== 'hidden')
            return rule;
        if (isFolder(rule.source ?? rule.path))
            return { ...rule, source: this.#ownFolder(`stand-in-${index}`) };
        const source = (0,external_node_path_.join)(this.#policy.own, rule.standIn ? `stand-in-${index}` : 'empty-file');
        if (rule.standIn)
            (0,external_node_fs_.writeFileSync)(source, rule.standIn);
        return { ...rule, source };
    }
    /** Made once, before any command has run, so that no privileged program ever creates a path. */
    #makeMountPoints() {
        const ownFolders = this.#rules.filter((rule) => this.#isOwn(rule));
        const make = (path, create) => {
            const outer = nearest(ownFolders, path);
            if (!outer?.source)
                return;
            const place = (0,external_node_path_.join)(outer.source, path.slice(outer.path.length));
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(place), { recursive: true });
            if (!(0,external_node_fs_.lstatSync)(place, { throwIfNoEntry: false }))
                create(place);
        };
        const makeFile = (place) => (0,external_node_fs_.writeFileSync)(place, '');
        for (const { path, source = path, access } of this.#rules) {
            const outer = nearest(this.#rules, path);
            // A store may be left out later, and what lay inside it then needs a place.
            if (access !== 'hidden' && (this.#isOwn(outer) || outer?.access === 'write'))
                make(path, isFolder(source) ? external_node_fs_.mkdirSync : makeFile);
        }
        for (const path of ['/proc', '/dev/pts', '/dev/shm'])
            make(path, external_node_fs_.mkdirSync);
        for (const path of DEVICES)
            make(path, makeFile);
        const links = [...this.#policy.links, ...DEVICE_LINKS].filter(([path]) => this.#isOwn(nearest(this.#rules, path)));
        for (const [path, target] of links)
            make(path, (place) => (0,external_node_fs_.symlinkSync)(target, place));
    }
    #ownFolder(name) {
        const folder = (0,external_node_path_.join)(this.#policy.own, name);
        (0,external_node_fs_.mkdirSync)(folder);
        return folder;
    }
}
/** A file that the user has since removed needs no mount. One that a command has locked away still does. */
function isPresent(path) {
    try {
        return external_node_fs_.realpathSync.native(path) === path;
    }
    catch (error) {
        if (error.code !== 'EACCES')
            return (0,errors/* ignoreMissing */.bt)(error) ?? false;
        throw new errors/* UserError */.yo(`${path} must be protected from commands, but a folder above it cannot be entered: restore its permissions.`);
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/fstab.js




/** One `mount --all` makes any number of mounts for the price of one process. */
function fstabLine(source, target, type, options) {
    // A line with a bare space in a path would be skipped in silence.
    const escaped = (path) => path.replace(/[ \t\r\n\\#]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
    return `${escaped(source)} ${escaped(target)} ${type} ${options} 0 0\n`;
}
const MOUNT_ALL = ['--no-mtab', '--no-canonicalize', '--internal-only', '--all', '--fstab'];
function mountTableOf(pid) {
    return (0,external_node_fs_.readFileSync)(`/proc/${pid}/mountinfo`, 'utf8');
}
/** A process's mount points, each with its options. */
function mountsOf(pid) {
    const lines = mountTableOf(pid).trimEnd().split('\n');
    const plain = (path) => path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
    return new Map(lines.map((line) => line.split(' ')).map(([, , , , path = '', options = '']) => [plain(path), options.split(',')]));
}
/** Renders the mounts and the devices below the folder `base`. */
function viewLines(mounts, base, hostMounts) {
    return [
        bindLines(mounts, base, hostMounts),
        fstabLine('devpts', (0,external_node_path_.join)(base, 'dev/pts'), 'devpts', 'newinstance,ptmxmode=0666,mode=620,nosuid,noexec'),
        ...DEVICES.map((device) => fstabLine(device, (0,external_node_path_.join)(base, device), 'none', 'bind,ro,nosuid')),
    ].join('');
}
function bindLines(mounts, base, hostMounts) {
    const points = [...hostMounts.keys()].sort((a, b) => a.length - b.length);
    const line = ({ source, path, isWritable }) => {
        // In a user namespace, a mount's restrictions cannot be lifted, so they must be repeated.
        const inherited = hostMounts.get(points.findLast((point) => holds(point, source)) ?? '') ?? [];
        const options = new Set([
            ...(isWritable ? [] : ['ro']),
            ...inherited.filter((option) => /^(ro|noexec)$/.test(option)),
        ]);
        return fstabLine(source, (0,external_node_path_.join)(base, path), 'none', ['rbind', 'nosuid', 'nodev', ...options].join());
    };
    // A recursive bind is read-only at its top alone.
    const below = (mount) => points
        .filter((point) => !mount.isWritable && point !== mount.source && holds(mount.source, point) && (0,external_node_fs_.existsSync)(point))
        .map((source) => ({ source, path: mount.path + source.slice(mount.source.length), isWritable: false }));
    return mounts
        .flatMap((mount) => [mount, ...below(mount)])
        .map(line)
        .join('');
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/keeper.js







const START_MS = 10_000;
/**
 * Mounts the layers (some may fail), gives its process id, mounts the view when told to, and waits for its input to
 * close, as it also does when GemPilot is killed. Only it may remove what the kernel wrote in the layers.
 */
const keeper_SCRIPT = `
  mount=$1 rm=$2; cd "$3" || exit; shift 3
  "$mount" "$@" layers.fstab 2>/dev/null
  echo $$
  read -r _ && "$mount" "$@" view.fstab && echo ready && read -r _
  exec "$rm" -rf --one-file-system changes`;
/**
 * A process that keeps a mount namespace for the whole run, with a private writable layer over each toolchain and
 * store, and with the view mounted ahead of time. Each command starts from a copy of that namespace.
 */
class Keeper {
    privilege;
    folder;
    hostMounts = mountsOf('self');
    #view;
    #viewFolder;
    #input = new external_node_stream_.PassThrough();
    #output = new external_node_stream_.PassThrough();
    #ended;
    #pid;
    #mountTable = '';
    constructor(privilege, own, view) {
        this.privilege = privilege;
        this.folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(own, 'keeper-'));
        this.#view = view;
        this.#viewFolder = (0,external_node_path_.join)(this.folder, 'view');
    }
    static async start(privilege, own, view) {
        const keeper = new Keeper(privilege, own, view);
        try {
            await keeper.#mount();
            return keeper;
        }
        catch (error) {
            await keeper.close();
            throw error;
        }
    }
    /**
     * The folder with the view ready in it, if that still fits. When git or an editor replaces a file, Linux takes off
     * what was mounted over it, and from then on each command needs a view of its own.
     */
    readyView(isSetup) {
        const fits = !isSetup && this.#view.isAsAtStart && this.#pid && mountTableOf(this.#pid) === this.#mountTable;
        return fits ? this.#viewFolder : undefined;
    }
    /** Put before any program that needs the privilege. Sudo adds variables, /etc/environment's among them. */
    get elevate() {
        return this.privilege === 'sudo' ? [requireProgram('sudo'), '-n', '--', requireProgram('env'), '-i'] : [];
    }
    /** Put before a program to start it in the namespace. */
    get enter() {
        // The id of a process that has ended may be another's by now.
        if (!this.#pid)
            throw new Error('The process that kept the sandbox has ended.');
        const user = this.privilege === 'user namespace' ? ['--user', '--preserve-credentials'] : [];
        return [requireProgram('nsenter'), `--target=${this.#pid}`, ...user, '--mount', '--root', '--'];
    }
    async close() {
        this.#input.end();
        await this.#ended;
    }
    async #mount() {
        const view = this.#view;
        const sources = view.layered;
        (0,external_node_fs_.mkdirSync)(this.#viewFolder);
        // Root owns the devices, and could otherwise change the host's from inside.
        const devices = fstabLine('/dev', '/dev', 'none', 'rbind,ro,nosuid');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, 'layers.fstab'), sources.map((source, index) => this.#layer(source, index)).join('') + devices);
        this.#spawn();
        const pid = Number(await this.#answer());
        const mounted = mountsOf(pid);
        const layers = sources.map((source, index) => [source, (0,external_node_path_.join)(this.folder, `layer-${index}`)]);
        view.layers = new Map(layers.filter(([, layer]) => mounted.has(layer)));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, 'view.fstab'), viewLines(view.mounts(false), this.#viewFolder, this.hostMounts));
        this.#input.write('\n');
        await this.#answer();
        this.#mountTable = mountTableOf(pid);
        this.#pid = pid;
    }
    /** Relative paths and a link keep commas and colons in the host's paths out of the options. */
    #layer(source, index) {
        const [lower, upper, work] = [`host-${index}`, `changes/${index}`, `changes/work-${index}`];
        (0,external_node_fs_.symlinkSync)(source, (0,external_node_path_.join)(this.folder, lower));
        for (const folder of [upper, work, `layer-${index}`])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.folder, folder), { recursive: true });
        const userOptions = this.privilege === 'user namespace' ? ',userxattr' : '';
        const options = `lowerdir=${lower},upperdir=${upper},workdir=${work},volatile${userOptions}`;
        return fstabLine('overlay', (0,external_node_path_.join)(this.folder, `layer-${index}`), 'overlay', options);
    }
    #spawn() {
        const user = this.privilege === 'user namespace' ? ['--user', '--map-root-user'] : [];
        const shell = [requireProgram('sh'), '-c', keeper_SCRIPT, 'gempilot', requireProgram('mount'), requireProgram('rm')];
        const words = [...this.elevate, requireProgram('unshare'), ...user, '--mount', ...shell, this.folder, ...MOUNT_ALL];
        this.#ended = (0,workspace_process/* runQuietly */.rj)(words, { input: this.#input, stdout: this.#output }).then(({ output }) => {
            this.#pid = undefined;
            return output;
        });
    }
    async #answer() {
        const answer = (0,external_node_events_.once)(this.#output, 'data', { signal: AbortSignal.timeout(START_MS) });
        const failure = this.#ended?.then((output) => Promise.reject(new Error(output)));
        return String(await Promise.race([answer, failure]));
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/linux/util-linux.js





const PROGRAMS = ['unshare', 'sh', 'mount', 'ip', 'setpriv'];
/** This shell stays as process 1, out of the command's reach: it reaps orphans, and they all end when it does. */
const INIT = `
  "$1" ${MOUNT_ALL.join(' ')} "$2" || exit
  [ -z "$3" ] || "$3" link set lo up || exit
  shift 3; "$@"; exit`;
/** `overridesOwner` lets root work in another user's checkout. */
function utilLinux(view, keeper, overridesOwner) {
    const [unshare = '', shell = '', mount = '', ip = '', setpriv = ''] = PROGRAMS.map(requireProgram);
    const freshFolder = (0,external_node_path_.join)(keeper.folder, 'fresh-view');
    (0,external_node_fs_.mkdirSync)(freshFolder);
    const tables = new Map();
    const fileWith = (table) => {
        const file = tables.get(table) ?? (0,external_node_path_.join)(keeper.folder, `${tables.size}.fstab`);
        if (!tables.has(table))
            (0,external_node_fs_.writeFileSync)(file, table);
        tables.set(table, file);
        return file;
    };
    const [uid, gid] = [process.getuid?.(), process.getgid?.()];
    const asCaller = keeper.privilege === 'user namespace' ? [`--map-user=${uid}`, `--map-group=${gid}`, '--keep-caps'] : [];
    const dropPrivileges = [
        ...(keeper.privilege === 'user namespace' ? [] : [`--reuid=${uid}`, `--regid=${gid}`, '--clear-groups']),
        ...['--no-new-privs', '--inh-caps=-all', `--bounding-set=-all${overridesOwner ? ',+dac_override,+fowner' : ''}`],
    ];
    return {
        name: `util-linux (${keeper.privilege})`,
        seenAs: (folder) => view.seenAs(folder),
        launch(words, { isSetup, hasNetwork }) {
            const ready = keeper.readyView(isSetup);
            const base = ready ?? freshFolder;
            const table = fileWith((ready ? '' : viewLines(view.mounts(isSetup), base, keeper.hostMounts)) +
                fstabLine('proc', (0,external_node_path_.join)(base, 'proc'), 'proc', 'ro,nosuid,nodev,noexec') +
                fstabLine('tmpfs', (0,external_node_path_.join)(base, 'dev/shm'), 'tmpfs', 'nosuid,nodev'));
            return [
                ...keeper.elevate,
                ...withLifeline([
                    ...keeper.enter,
                    ...[unshare, '--mount', '--pid', '--ipc', '--uts', ...(hasNetwork ? [] : ['--net']), '--kill-child'],
                    ...[shell, '-c', INIT, 'gempilot', mount, table, hasNetwork ? '' : ip],
                    // Under a changed root, Linux refuses new user namespaces, in which a command could move what is mounted over.
                    ...[unshare, ...asCaller, `--root=${base}`, '--wd=/', setpriv, ...dropPrivileges, '--'],
                    ...words,
                ]),
            ];
        },
        close: () => keeper.close(),
    };
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/seatbelt.js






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
const quoted = (path) => `"${path.replace(/["\\]/g, '\\$&')}"`;
/** macOS has no mounts to give: paths are the host's, there are no layers, and the home has links to the tools. */
function seatbelt(policy) {
    const program = requireProgram('sandbox-exec');
    const storeLinks = linkTools(policy);
    return {
        name: 'sandbox-exec',
        seenAs: (folder) => (0,external_node_path_.join)(policy.own, folder),
        launch(words, grant) {
            // Setup cannot write to the host's stores, so it fills its own.
            if (grant.isSetup)
                storeLinks.splice(0).filter(isUnmovedLink).forEach(external_node_fs_.unlinkSync);
            return withLifeline([program, '-p', profileFor(policy, grant), ...words]);
        },
        close: async () => { },
    };
}
/** The last line that matches decides. */
function profileFor(policy, { isSetup, hasNetwork }) {
    const own = (name) => `(subpath ${quoted((0,external_node_path_.join)(policy.own, name))})`;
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
function linesFor(rule, isSetup) {
    const path = rule.source ?? rule.path;
    const filter = `(subpath ${quoted(path)})`;
    // No stand-in can be shown, and tools fail on settings that they may not read.
    const isHarmless = rule.standIn !== undefined && !mayHoldCredential(textOf(path));
    if (rule.access === 'hidden' && !isHarmless)
        return [`(deny file-read-data file-write* ${filter})`];
    const mayWrite = isWritable(rule, isSetup) && !rule.layer;
    return [`(allow file-read* file-read-data ${filter})`, `(${mayWrite ? 'allow' : 'deny'} file-write* ${filter})`];
}
function ancestry(path) {
    return path === '/' ? [] : [path, ...ancestry((0,external_node_path_.dirname)(path))];
}
/** Gives the links that lead to stores. */
function linkTools({ rules, home, own }) {
    const linked = [];
    const linkOf = (rule) => (0,external_node_path_.join)(own, 'home', rule.path.slice(home.length));
    for (const rule of rules.filter(({ layer, path }) => layer && layer !== 'cache' && holds(home, path))) {
        if (linked.some(({ path }) => holds(path, rule.path)) || (0,external_node_fs_.lstatSync)(linkOf(rule), { throwIfNoEntry: false }))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(linkOf(rule)), { recursive: true });
        (0,external_node_fs_.symlinkSync)(rule.source ?? rule.path, linkOf(rule));
        linked.push(rule);
    }
    return linked.filter((rule) => rule.layer === 'store').map(linkOf);
}
function isUnmovedLink(path) {
    return realPathOf((0,external_node_path_.dirname)(path)) === (0,external_node_path_.dirname)(path) && !!(0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink();
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/routes.js







/** The routes that might work here, best first. Opening one throws if it does not. */
function candidatesFor(spec, policy) {
    if (process.platform === 'darwin')
        return [['sandbox-exec', async () => seatbelt(policy)]];
    const view = new View(policy);
    const isRoot = process.getuid?.() === 0;
    // A user namespace maps one user, so in it root has no say over another's files.
    const overridesOwner = isRoot && (0,external_node_fs_.statSync)(spec.workingDirectory).uid !== 0;
    const kept = async (privilege, open) => {
        const keeper = await Keeper.start(privilege, policy.own, view);
        try {
            return open(keeper);
        }
        catch (error) {
            await keeper.close();
            throw error;
        }
    };
    const withUtilLinux = (privilege) => [
        privilege,
        () => kept(privilege, (keeper) => utilLinux(view, keeper, overridesOwner)),
    ];
    const bwrap = () => {
        const program = (0,programs/* findProgram */.K)('bwrap', spec.root);
        if (!program)
            throw new Error('bwrap is not installed');
        return program;
    };
    const withBubblewrap = [
        'bubblewrap',
        async () => {
            const program = bwrap();
            return kept(isRoot ? 'root' : 'user namespace', (keeper) => bubblewrap(program, view, keeper));
        },
    ];
    const bubblewrapAlone = [
        'bubblewrap alone',
        async () => {
            view.layers = new Map();
            return bubblewrap(bwrap(), view);
        },
    ];
    if (overridesOwner)
        return [withUtilLinux('root')];
    if (isRoot)
        return [withBubblewrap, withUtilLinux('root'), withUtilLinux('user namespace'), bubblewrapAlone];
    return [withBubblewrap, withUtilLinux('user namespace'), withUtilLinux('sudo'), bubblewrapAlone];
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/descendants.js



const WATCH_MS = 100;
/** Reaches those that left the process group, where no namespace holds them. */
async function endDescendants(pid) {
    for (const descendant of await family(pid))
        (0,workspace_process/* endProcess */.JZ)(descendant.pid);
}
/** Leaves the machine enough to stay responsive. */
function memoryLimit() {
    return 0.8 * Math.min((0,external_node_os_.totalmem)(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}
/**
 * Aborts `excess` if a process and its descendants come to hold more than the limit, before the machine swaps to a
 * halt or the kernel ends a whole service. Gives the function that stops watching.
 */
function watchMemory(pid, excess, givenLimit) {
    let isLooking = false;
    const timer = setInterval(async () => {
        const limit = givenLimit ?? memoryLimit();
        // Forked processes count shared pages many times over, so the machine's own figure must agree.
        if (isLooking || (0,external_node_os_.totalmem)() - (0,external_node_os_.freemem)() < limit)
            return;
        isLooking = true;
        if ((await family(pid)).reduce((sum, { bytes }) => sum + bytes, 0) > limit)
            excess.abort();
        isLooking = false;
    }, WATCH_MS);
    return () => clearInterval(timer);
}
/** Empty on a machine without `ps`. */
async function family(pid) {
    const ps = systemProgram('ps');
    const listing = ps && (await (0,workspace_process/* runQuietly */.rj)([ps, '-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss=']).catch(() => undefined));
    const all = (listing ? listing.output.split('\n') : []).map((line) => {
        const [id = 0, parent = 0, kibibytes = 0] = line.trim().split(/\s+/).map(Number);
        return { pid: id, parent, bytes: kibibytes * 1024 };
    });
    const members = all.filter((listed) => listed.pid === pid);
    for (const member of members)
        members.push(...all.filter((listed) => listed.parent === member.pid));
    return members;
}

// EXTERNAL MODULE: ./build/src/workspace/sandbox/hints.js
var hints = __webpack_require__(2701);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
;// CONCATENATED MODULE: ./build/src/workspace/sandbox/output.js



/** Held beyond each cut, so that a secret lying across one is seen whole. */
const MARGIN_BYTES = 64 * 1024;
/** The head and tail of a stream of any length, as plain text without secrets. */
class Output {
    #half;
    #head = [];
    #tail = Buffer.alloc(0);
    #headBytes = 0;
    #tailBytes = 0;
    #totalBytes = 0;
    constructor(keepBytes = 10_000) {
        this.#half = Math.ceil(keepBytes / 2);
    }
    write(chunk) {
        const room = this.#half + MARGIN_BYTES;
        this.#totalBytes += chunk.length;
        if (this.#headBytes < room) {
            this.#head.push(Buffer.from(chunk));
            this.#headBytes += chunk.length;
            return;
        }
        if (this.#tail.length === 0)
            this.#tail = Buffer.allocUnsafe(2 * room);
        const latest = chunk.subarray(-room);
        if (latest.length < chunk.length)
            this.#tailBytes = 0;
        if (this.#tailBytes + latest.length > this.#tail.length) {
            this.#tailBytes = this.#tail.copy(this.#tail, 0, this.#tailBytes - room, this.#tailBytes);
        }
        this.#tailBytes += latest.copy(this.#tail, this.#tailBytes);
    }
    text() {
        const isWhole = this.#headBytes + this.#tailBytes === this.#totalBytes;
        const latest = this.#tail.subarray(0, this.#tailBytes);
        const start = plain(isWhole ? [...this.#head, latest] : this.#head);
        if (isWhole && start.length <= 2 * this.#half)
            return (0,secrets/* redact */.E$)(start);
        const end = isWhole ? start : plain([latest]);
        const head = start.slice(0, uncuttableAround(start, this.#half).from);
        const tail = end.slice(uncuttableAround(end, Math.max(0, end.length - this.#half)).to);
        const cut = this.#totalBytes - Buffer.byteLength(head) - Buffer.byteLength(tail);
        return `${(0,secrets/* redact */.E$)(head)}\n[… ${(0,src_text/* count */.U9)(Math.max(cut, 0), 'byte')} cut …]\n${(0,secrets/* redact */.E$)(tail)}`;
    }
}
function plain(chunks) {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
    return (0,external_node_util_.stripVTControlCharacters)(Buffer.concat(chunks).toString()).replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g, '');
}
/** The secret or surrogate pair that a cut at `position` would split; otherwise the empty span there. */
function uncuttableAround(text, position) {
    let to = 0;
    for (const secret of (0,secrets/* findSecrets */.dL)(text)) {
        const from = text.indexOf(secret, to);
        to = from + secret.length;
        if (from < position && position < to)
            return { from, to };
    }
    const splitsPair = (text.codePointAt(position - 1) ?? 0) > 0xffff;
    return splitsPair ? { from: position - 1, to: position + 1 } : { from: position, to: position };
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/policy/variables.js







const MIN_CREDENTIAL_LENGTH = 12;
const anyOf = (names) => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`, 'i');
const namesIn = (locations) => locations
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
function variablesFor(spec, route, hasNetwork) {
    const host = Object.entries(spec.hostEnvironment);
    const pick = (isWanted) => Object.fromEntries(host.filter(([name]) => isWanted(name)));
    const allowed = host
        .filter(([name]) => ALLOWED.test(name))
        .map(([name, value]) => [name, value && withoutLogins(value)]);
    const given = pick((name) => spec.passEnv.includes(name) || (hasNetwork && PROXIES.test(name)));
    for (const [name, value] of Object.entries(given))
        if (value)
            registerCredentials(name, value);
    return {
        ...Object.fromEntries(allowed),
        ...(route ? ownFolders(spec, route) : pick((name) => HOST_FOLDERS.test(name))),
        ...(hasNetwork ? {} : OFFLINE),
        ...given,
    };
}
function ownFolders(spec, route) {
    const home = route.seenAs('home');
    const pnpmStore = (0,external_node_path_.join)(home, PNPM_STORE.slice(1));
    const path = [spec.hostEnvironment.PATH ?? '/usr/bin:/bin', (0,external_node_path_.join)(home, '.local/bin'), (0,external_node_path_.dirname)(process.execPath)];
    return {
        HOME: home,
        TMPDIR: route.seenAs('tmp'),
        PATH: path.join(external_node_path_.delimiter),
        // The workspace's own target folder is read-only.
        CARGO_TARGET_DIR: hasAbove(spec, 'Cargo.toml') ? (0,external_node_path_.join)(home, '.cache/cargo-target') : undefined,
        // Finding its home on another mount, pnpm would start a store in the repository.
        PNPM_HOME: (0,external_node_path_.dirname)(pnpmStore),
        // Java goes by the user database and not by HOME.
        ...(home === attempt(() => (0,external_node_os_.userInfo)().homedir)
            ? {}
            : { MAVEN_OPTS: `-Duser.home=${home}`, GRADLE_USER_HOME: (0,external_node_path_.join)(home, '.gradle') }),
        // Root cannot give files away here.
        TAR_OPTIONS: process.getuid?.() === 0 ? '--no-same-owner' : undefined,
    };
}
function hasAbove({ root, workingDirectory }, name) {
    const parent = (0,external_node_path_.dirname)(workingDirectory);
    return (workingDirectory !== root && ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, name)) || hasAbove({ root, workingDirectory: parent }, name)));
}
function registerCredentials(name, value) {
    const isNamedSo = /token|secret|passw|passphrase|credential|(^|_)(api)?(key|pass|pwd|pat|auth)(_|$)/i.test(name);
    if (isNamedSo && value.length >= MIN_CREDENTIAL_LENGTH && !(0,external_node_fs_.existsSync)(value))
        (0,secrets/* registerSecret */.cl)(value);
    for (const [login, password = ''] of value.matchAll(/(?<=:\/\/)[^/:@\s]*:([^/\s]+)@/g)) {
        // A service container's password is a word like "postgres", which must not vanish from every file and log.
        if (/^[a-z]+$/.test(password) && password.length < MIN_CREDENTIAL_LENGTH)
            continue;
        for (const secret of [login, password, attempt(() => decodeURIComponent(password))])
            (0,secrets/* registerSecret */.cl)(secret);
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/runner.js












/** Linux allows one argument 128 KiB. */
const MAX_ARGUMENT_BYTES = 100_000;
const NO_LITTER = { PYTHONDONTWRITEBYTECODE: '1' };
/** Runs commands by one route, or by none when the sandbox is off. */
class Runner {
    #spec;
    #own;
    #route;
    #closing = new AbortController();
    #running = new Set();
    #variables = new Map();
    #pipes;
    #count = 0;
    constructor(spec, own, pipes, route) {
        this.#pipes = pipes;
        this.#spec = spec;
        this.#own = own;
        this.#route = route;
    }
    async run(command, options) {
        if (command.includes('\0'))
            throw new errors/* UserError */.yo('A command cannot hold a NUL character.');
        const script = `${this.#count++}.sh`;
        const running = this.#run(command, script, options);
        this.#running.add(running);
        try {
            return await running;
        }
        finally {
            this.#running.delete(running);
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.#own, 'commands', script), { force: true });
        }
    }
    /** Ends the commands that still run. */
    async close() {
        this.#closing.abort();
        await Promise.allSettled(this.#running);
        await this.#route?.close();
    }
    async #run(command, script, options) {
        const started = process.uptime();
        const isSetup = options.isSetup ?? false;
        const grant = { isSetup, hasNetwork: isSetup || this.#spec.sandbox !== 'on' };
        const variables = {
            ...(isSetup ? {} : NO_LITTER),
            ...this.#variablesWith(grant.hasNetwork),
            ...options.env,
        };
        const launch = process.platform === 'win32'
            ? this.#inWindowsShell(command, variables)
            : await this.#inScript(command, script, variables, grant);
        const [stdout, stderr] = [new Output(options.keepBytes), new Output(options.keepBytes)];
        const excess = new AbortController();
        let stopWatching;
        const exit = await (0,workspace_process/* runProcess */.R3)({
            ...launch,
            stdout,
            stderr,
            timeoutMs: options.timeoutMs,
            signal: AbortSignal.any([this.#closing.signal, excess.signal, ...(options.signal ? [options.signal] : [])]),
            onStart: (pid) => {
                stopWatching = watchMemory(pid, excess, this.#spec.memoryBytes);
            },
        }).finally(() => stopWatching?.());
        const result = {
            ...exit,
            stdout: stdout.text(),
            stderr: stderr.text(),
            seconds: process.uptime() - started,
        };
        if (excess.signal.aborted)
            return { ...result, stopped: undefined, hint: hints/* OUT_OF_MEMORY */.TZ };
        const isWithheld = (name) => !!this.#spec.hostEnvironment[name] && variables[name] === undefined;
        const hint = (0,hints/* hintFor */.JR)(exit, `${result.stdout}\n${result.stderr}`, {
            ...grant,
            isConfined: !!this.#route,
            isWithheld,
        });
        return { ...result, hint };
    }
    #variablesWith(hasNetwork) {
        const variables = this.#variables.get(hasNetwork) ?? variablesFor(this.#spec, this.#route, hasNetwork);
        this.#variables.set(hasNetwork, variables);
        return variables;
    }
    #inWindowsShell(command, env) {
        return {
            program: (0,workspace_process/* windowsProgram */.E)('cmd'),
            args: ['/d', '/s', '/c', `"${command}"`],
            cwd: this.#spec.workingDirectory,
            env,
        };
    }
    /** The variables travel in a file that is read last of all: no privileged program gets them, and no log shows them. */
    async #inScript(command, name, variables, grant) {
        const pipes = await this.#pipes.take();
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#own, 'commands', name), scriptFor(command, variables, this.#spec.workingDirectory));
        const hasNamespace = this.#route && process.platform === 'linux';
        // In a group of its own, a command's `kill 0` does not reach the programs that confine it.
        const apart = hasNamespace ? [requireProgram('setsid')] : [];
        const folder = this.#route?.seenAs('commands') ?? (0,external_node_path_.join)(this.#own, 'commands');
        const words = [...apart, requireProgram('sh'), (0,external_node_path_.join)(folder, name)];
        const [program = '', ...args] = this.#route?.launch(words, grant) ?? withLifeline(words);
        return {
            program,
            args,
            cwd: '/',
            env: {},
            input: new external_node_stream_.PassThrough(),
            pipes,
            beforeStop: hasNamespace ? undefined : endDescendants,
        };
    }
}
function scriptFor(command, variables, directory) {
    const exports = Object.entries(variables).flatMap(([name, value]) => value === undefined ? [] : `export ${(0,src_text/* shellWord */.r7)(`${name}=${value}`)}`);
    const shell = systemProgram('bash') ?? requireProgram('sh');
    // Text pasted on Windows has CRLF, and a shell would take the CR for part of a word.
    const word = (0,src_text/* shellWord */.r7)(command.replaceAll('\r\n', '\n'));
    const isLong = Buffer.byteLength(command) > MAX_ARGUMENT_BYTES;
    const run = isLong ? `exec ${shell} /dev/fd/9 9<<GEMPILOT\n$command\nGEMPILOT` : `exec ${shell} -c -- "$command"`;
    return [`cd ${(0,src_text/* shellWord */.r7)(directory)} || exit`, 'unset OLDPWD', ...exports, `command=${word}`, run, ''].join('\n');
}

;// CONCATENATED MODULE: ./build/src/workspace/sandbox/open.js














const SELF_TEST_MS = 10_000;
const OR_TURN_OFF = 'or set `sandbox: off` (`--sandbox off`) to run code with no isolation';
async function openSandbox(spec) {
    // A runner empties its temporary folder after the job, even if GemPilot was killed.
    const parent = realPathOf(spec.hostEnvironment.RUNNER_TEMP) ?? external_node_fs_.realpathSync.native((0,external_node_os_.tmpdir)());
    const own = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'gempilot-'));
    for (const name of OWN_FOLDERS)
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(own, name));
    const { runner, route, unavailable } = await choose(spec, own).catch(async (error) => {
        await remove(own);
        throw error;
    });
    const exchange = new Exchange((0,external_node_path_.join)(own, 'exchange'), route?.seenAs('exchange') ?? (0,external_node_path_.join)(own, 'exchange'));
    const network = spec.sandbox === 'on' ? 'no network' : 'with network';
    return {
        isolation: route
            ? `${route.name}, ${network}`
            : unavailable
                ? 'none available, so no code ran'
                : 'none (sandbox: off)',
        unavailable,
        run: async (command, options) => runner?.run(command, options) ?? Promise.reject(new errors/* UserError */.yo(unavailable)),
        exchangeFolder: () => exchange.newFolder(),
        async close() {
            await runner?.close();
            exchange.close();
            await remove(own);
        },
    };
}
async function choose(spec, own) {
    const pipes = new Pipes(own);
    if (spec.sandbox === 'off')
        return { runner: new Runner(spec, own, pipes) };
    if (process.platform !== 'linux' && process.platform !== 'darwin') {
        return {
            unavailable: `There is no sandbox for this system, so no code can run: use WSL on Windows, ${OR_TURN_OFF}.`,
        };
    }
    const host = new Host(spec.hostEnvironment);
    furnishHome((0,external_node_path_.join)(own, 'home'), host);
    const failures = [];
    for (const [name, open] of candidatesFor(spec, policyFor(spec, host, own))) {
        if (spec.route && spec.route !== name)
            continue;
        try {
            const route = await open();
            return { route, runner: await tested(new Runner(spec, own, pipes, route), own) };
        }
        catch (error) {
            failures.push(`${name}: ${(0,errors/* messageOf */.bD)(error).split(/\n|\.(?: |$)/)[0]}`);
        }
    }
    const remedy = process.platform === 'darwin'
        ? 'run GemPilot outside any other sandbox'
        : 'install bubblewrap 0.8 or later and allow user namespaces (a container needs --privileged)';
    return {
        unavailable: `No sandbox works on this machine, so no code can run: ${remedy}, ${OR_TURN_OFF}. Tried ${failures.join('; ')}.`,
    };
}
/** A route passes if a command runs, can write where it should, and cannot write outside. */
async function tested(runner, own) {
    try {
        const check = `test -w "$TMPDIR" && test ! -w ${(0,src_text/* shellWord */.r7)((0,external_node_path_.join)(own, 'commands'))}`;
        const { exitCode, stderr } = await runner.run(check, { timeoutMs: SELF_TEST_MS });
        if (exitCode !== 0)
            throw new Error(stderr || 'the self-test failed');
        return runner;
    }
    catch (error) {
        await runner.close();
        throw error;
    }
}
async function remove(folder) {
    const removeAll = async () => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 2 });
    // Go, for one, leaves folders that cannot be written. What still resists is not worth failing a finished run for.
    await removeAll()
        .catch(() => (0,workspace_process/* runQuietly */.rj)([requireProgram('chmod'), '-R', 'u+rwX', folder]).then(removeAll))
        .catch(() => { });
}

// EXTERNAL MODULE: ./build/src/workspace/workspace.js + 2 modules
var workspace_workspace = __webpack_require__(8287);
// EXTERNAL MODULE: ./build/src/agent/baseline.js
var baseline = __webpack_require__(4012);
// EXTERNAL MODULE: ./build/src/agent/branch-diff.js
var branch_diff = __webpack_require__(5867);
;// CONCATENATED MODULE: ./build/src/agent/budget.js

const MAX_REPORT_MS = 60_000;
const WARNING_TURNS = 2;
/** When all testing must be over, which leaves time to publish and report. */
function testingDeadline(startedAt, { maxMinutes }) {
    const total = maxMinutes * 60_000;
    return startedAt + total - Math.min(MAX_REPORT_MS, total / 20);
}
/** The limits on turns, cost and minutes, across every model of the chain. */
class Budget {
    engines = [];
    turns = 0;
    #settings;
    #startedAt;
    #gateSeconds;
    #lastTurn = { costUsd: 0, ms: 0 };
    #costBefore = 0;
    constructor(settings, startedAt, gateSeconds) {
        this.#settings = settings;
        this.#startedAt = startedAt;
        this.#gateSeconds = gateSeconds;
    }
    /** When the model must stop, so that the gate still fits. */
    get deadline() {
        return testingDeadline(this.#startedAt, this.#settings) - this.#gateSeconds() * 1000;
    }
    countTurn(seconds) {
        this.turns++;
        this.#lastTurn = { costUsd: this.#costUsd - this.#costBefore, ms: seconds * 1000 };
        this.#costBefore = this.#costUsd;
    }
    /** Why no further request may be made. */
    exhausted() {
        const { maxIterations, maxCost } = this.#settings;
        if (this.turns >= maxIterations)
            return `The limit of ${(0,src_text/* count */.U9)(maxIterations, 'turn')} was reached (max-iterations).`;
        if (!this.canAfford())
            return `The limit of $${maxCost} was reached (max-cost).`;
        return Date.now() >= this.deadline ? this.outOfTime() : undefined;
    }
    canAfford() {
        return this.#costUsd < this.#settings.maxCost;
    }
    outOfTime() {
        return `The limit of ${(0,src_text/* count */.U9)(this.#settings.maxMinutes, 'minute')} was reached (max-minutes).`;
    }
    /** For the model, once about two turns are left. */
    warning() {
        const turnsLeft = Math.min(this.#settings.maxIterations - this.turns, Math.ceil((this.#settings.maxCost - this.#costUsd) / (this.#lastTurn.costUsd || Number.MIN_VALUE)), Math.floor((this.deadline - Date.now()) / (this.#lastTurn.ms * 1.5 + 1)));
        if (turnsLeft > WARNING_TURNS)
            return undefined;
        return `A limit is near: about ${(0,src_text/* count */.U9)(Math.max(1, turnsLeft), 'turn')} left. Complete what you can and call finish.`;
    }
    /** Set when the baseline shows that the gate cannot fit. It names the value that would do. */
    tooTight() {
        if (this.#gateSeconds() === 0 || Date.now() < this.deadline)
            return undefined;
        const testingMinutes = (Date.now() - this.#startedAt) / 60_000 + this.#gateSeconds() / 60;
        const needed = Math.ceil(testingMinutes * 1.25 + 2);
        return `The tests take too long to run again within max-minutes (${this.#settings.maxMinutes}): set it to ${needed} or more.`;
    }
    get #costUsd() {
        return this.engines.reduce((sum, use) => sum + use.costUsd, 0);
    }
}

// EXTERNAL MODULE: ./build/src/workspace/file-text.js
var file_text = __webpack_require__(1033);
;// CONCATENATED MODULE: ./build/src/agent/seen.js


const EVERY_LINE = [1, Number.POSITIVE_INFINITY];
/** Which lines of which version of a file the model has been shown, so that it overwrites nothing blindly. */
class SeenFiles {
    #files = new Map();
    /** `text` is the whole file, as `textOf` gives it. */
    show(path, text, ranges = [EVERY_LINE]) {
        this.#files.set(path, { version: (0,external_node_crypto_.hash)('sha1', text), ranges: [...this.#ranges(path, text), ...ranges] });
    }
    hasSeenAll(path, text) {
        let next = 1;
        for (const [start, end] of this.#ranges(path, text).toSorted((a, b) => a[0] - b[0])) {
            if (start <= next)
                next = Math.max(next, end + 1);
        }
        return next > (0,file_text/* lineCount */.IC)(text);
    }
    /** For a fresh conversation. */
    forget() {
        this.#files.clear();
    }
    #ranges(path, text) {
        const known = this.#files.get(path);
        return known?.version === (0,external_node_crypto_.hash)('sha1', text) ? known.ranges : [];
    }
}

// EXTERNAL MODULE: ./build/src/agent/setup.js
var setup = __webpack_require__(2998);
;// CONCATENATED MODULE: ./build/src/agent/prepare.js












/**
 * Opens the workspace and the sandbox for the length of `work`, and runs `setup-command` first. `setupProblem` is what
 * went wrong in that.
 */
async function withRun(job, work) {
    const { settings, folders, startedAt, listener } = job;
    const workspace = await workspace_workspace/* Workspace */.a.locate(settings.workingDirectory, folders, listener);
    // Git scans and lists the files while the sandbox opens.
    const scanned = (0,errors/* early */.Q3)(workspace.takeStart().then(() => workspace.files()));
    const sandbox = await openSandboxFor(job, workspace);
    try {
        await scanned;
        const needsSetup = settings.setupCommand && !sandbox.unavailable;
        const problem = needsSetup ? await (0,setup/* runSetup */.x)({ ...job, sandbox }, testingDeadline(startedAt, settings)) : undefined;
        if (needsSetup && !problem)
            await workspace.takeStart();
        return await work(await prepareRun(job, workspace, sandbox), problem);
    }
    finally {
        await sandbox.close();
    }
}
function openSandboxFor({ task, settings, folders }, workspace) {
    if (task.untrustedCode)
        return closedSandbox('This code comes from a fork, so GemPilot does not run it.');
    if (task.kind === 'ask')
        return closedSandbox('A question runs no code.');
    const { root, snapshots } = workspace;
    const privateFolders = Object.values(folders);
    return openSandbox({
        ...settings,
        root,
        secretFiles: snapshots.secretFiles,
        privateFolders,
        hostEnvironment: environment/* environment */.c,
    });
}
async function prepareRun(job, workspace, sandbox) {
    const { task, settings, startedAt, signal, listener } = job;
    const [testCommand, branchDiff] = await Promise.all([
        (0,plan/* findTestCommand */.J)(workspace, settings),
        (0,branch_diff/* readBranchDiff */.o4)(workspace, task),
    ]);
    const deadline = testingDeadline(startedAt, settings);
    const verifierOf = (oldTree) => (0,gate/* createVerifier */.$)({ workspace, sandbox, settings, testCommand, oldTree, deadline, signal, listener });
    const fromStart = verifierOf(workspace.start);
    const oldTree = task.evidenceFromMergeBase && task.mergeBase ? await asAt(workspace, task.mergeBase) : workspace.start;
    const verifier = oldTree === workspace.start ? fromStart : verifierOf(oldTree);
    // The merge base's baseline is still to run when the model finishes.
    const gateSeconds = () => fromStart.gateSeconds() * (verifier === fromStart ? 1 : 2);
    return {
        task,
        settings,
        workspace,
        testCommand,
        branchDiff,
        sandbox,
        guard: new ChangeGuard(workspace, settings.protectedPaths),
        verifier,
        freshVerifier: () => verifierOf(oldTree),
        baseline: new baseline/* BaselineWatch */.r$(fromStart, listener),
        budget: new Budget(settings, startedAt, gateSeconds),
        seen: new SeenFiles(),
        signal,
        listener,
        progress: { mayHaveChanged: false, calls: [], comments: [] },
    };
}
/** The start without the commits since `commit`, but with whatever earlier steps generated. */
async function asAt({ trees, start }, commit) {
    return trees.mix(start, await trees.changes('HEAD', commit));
}
function closedSandbox(reason) {
    const refuse = () => Promise.reject(new errors/* UserError */.yo(reason));
    return {
        isolation: 'no code was run',
        unavailable: reason,
        run: refuse,
        exchangeFolder: refuse,
        close: async () => { },
    };
}


/***/ }),

/***/ 9158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ CANCELLED),
/* harmony export */   i: () => (/* binding */ currentTree)
/* harmony export */ });
const CANCELLED = 'The run was cancelled.';
/** The snapshot of the working directory. Until a tool has acted, only the baseline's litter could differ. */
async function currentTree({ workspace, progress }) {
    return progress.mayHaveChanged ? workspace.snapshot() : workspace.start;
}


/***/ }),

/***/ 2998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ runSetup)
/* harmony export */ });
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7024);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9158);


/** Runs `setup-command`, and returns what went wrong. */
async function runSetup({ sandbox, settings, signal, listener }, deadline) {
    if (!settings.setupCommand || sandbox.unavailable)
        return undefined;
    listener({ kind: 'step', text: 'Running setup-command' });
    const options = { timeoutMs: Math.max(1, deadline - Date.now()), signal, isSetup: true, keepBytes: 1500 };
    const { exitCode, stopped, stdout, stderr, hint } = await sandbox.run(settings.setupCommand, options);
    if (exitCode === 0)
        return undefined;
    if (stopped === 'cancelled')
        return _run_js__WEBPACK_IMPORTED_MODULE_1__/* .CANCELLED */ .g;
    const cause = stopped === 'timeout' ? 'did not end within max-minutes' : `failed with exit status ${exitCode}`;
    const lines = [`setup-command ${cause}, so mend it or what it installs.`, hint, stderr.trim() || stdout.trim()];
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(lines.filter(Boolean).join('\n'));
}


/***/ }),

/***/ 4715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ jsonObject)
/* harmony export */ });
/** An empty object for text that is not a JSON object: a project's files and a gateway's answers may be in any state. */
function jsonObject(text) {
    try {
        return { ...JSON.parse((text ?? '').trim()) };
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 2756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   il: () => (/* binding */ sharedEnds),
/* harmony export */   s: () => (/* binding */ take)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** How many lines or characters two versions share at the start, and how many more at the end. */
function sharedEnds(before, after) {
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === after[head])
        head++;
    while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail])
        tail++;
    return { head, tail };
}
/** Takes the first item that fits out of a list. */
function take(items, fits) {
    const at = items.findIndex(fits);
    return at < 0 ? undefined : items.splice(at, 1)[0];
}


/***/ }),

/***/ 3269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ loadDiff)
/* harmony export */ });
/** Most runs compare no texts themselves, so the library loads on demand. */
const loadDiff = () => Promise.all(/* import() */[__webpack_require__.e(857), __webpack_require__.e(242)]).then(__webpack_require__.bind(__webpack_require__, 5242));


/***/ }),

/***/ 2046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preloadSolver: () => (/* binding */ preloadSolver),
  solve: () => (/* binding */ solve)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/src/agent/baseline.js
var agent_baseline = __webpack_require__(4012);
// EXTERNAL MODULE: ./build/src/agent/prepare.js + 27 modules
var prepare = __webpack_require__(2345);
;// CONCATENATED MODULE: ./build/src/agent/question.js
const ASKING = /^\W*(please\W+)?(how|what|why|where|which|who|when|is|are|does|explain|describe|summari[sz]e|list|read|tell)\b/i;
const NEEDS_TESTS = /\b(fix|add|create|write|change|update|remove|rename|make|implement|refactor|tests?|fail\w*)\b/i;
/** Such a request starts no baseline. If it leads to a change after all, the gate runs one then. */
function isPlainQuestion(request) {
    return ASKING.test(request) && !NEEDS_TESTS.test(request);
}

// EXTERNAL MODULE: ./build/src/models/chain.js + 2 modules
var chain = __webpack_require__(1876);
// EXTERNAL MODULE: ./build/src/verify/gate.js + 31 modules
var gate = __webpack_require__(7175);
;// CONCATENATED MODULE: ./build/src/solve.js






const loadWork = () => Promise.all(/* import() */[__webpack_require__.e(939), __webpack_require__.e(5), __webpack_require__.e(191), __webpack_require__.e(787)]).then(__webpack_require__.bind(__webpack_require__, 5787));
/** Does one task, and leaves any change in the working directory. Throws only before anything has changed. */
async function solve(job) {
    (0,chain/* checkEngines */.Im)(job.settings);
    return (0,prepare/* withRun */.Y)(job, async (run, setupProblem) => {
        const { task, sandbox, baseline, budget } = run;
        const resultOf = (ending, facts) => {
            const seconds = (Date.now() - job.startedAt) / 1000;
            return { ...ending, cautions: [], engines: [], notes: [], isolation: sandbox.isolation, seconds, ...facts };
        };
        if (setupProblem)
            return resultOf({ kind: 'failed', reason: setupProblem });
        if (task.kind === 'review' && run.branchDiff.size === 0) {
            return resultOf({ kind: 'unchanged', summary: 'There are no changes to review.' });
        }
        if (task.kind !== 'ask' && !isPlainQuestion(task.request))
            baseline.start();
        // Lets the tests' process start before loading and the briefing take over this thread.
        await (0,promises_.setImmediate)();
        const { ending, cutShort } = await loadWork()
            .then(({ work }) => work(run))
            .finally(() => Promise.all([baseline.stop(), run.verifier.stop()]));
        const obstacle = baseline.result?.obstacle;
        const notes = obstacle && obstacle !== cutShort ? [obstacle] : [];
        return resultOf(ending, { cautions: cautionsOf(run, ending, cutShort), engines: budget.engines, notes });
    });
}
/** Loads every module that `solve` may import later, for a caller whose own files are about to change. */
async function preloadSolver(settings) {
    await Promise.all([
        loadWork(),
        (0,chain/* loadEngines */.Os)(settings),
        (0,gate/* preloadVerifier */.i)(),
        settings.model.some(({ kind }) => kind === 'offline') && Promise.all(/* import() */[__webpack_require__.e(939), __webpack_require__.e(283), __webpack_require__.e(5), __webpack_require__.e(437), __webpack_require__.e(224)]).then(__webpack_require__.bind(__webpack_require__, 6437)),
    ]);
}
function cautionsOf({ task, baseline }, ending, cutShort) {
    const cautions = ending.kind === 'changed' ? [...ending.evidence.cautions] : [];
    if (cutShort && ending.kind !== 'failed')
        cautions.push({ kind: 'cut-short', text: `The work was cut short. ${cutShort}` });
    if (ending.kind === 'changed' && task.repairsCi && !(baseline.result && (0,agent_baseline/* isRed */.iI)(baseline.result))) {
        const text = 'The CI failure was not reproduced: nothing failed here before the change, so no test shows that it is mended.';
        cautions.push({ kind: 'ci-not-reproduced', text });
    }
    return cautions;
}


/***/ }),

/***/ 5771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ jsonKeys),
/* harmony export */   Df: () => (/* binding */ configurationChange),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   o_: () => (/* binding */ mayConfigure),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4715);
/* harmony import */ var _finding_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9865);
/* harmony import */ var _finding_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4395);
/* harmony import */ var _finding_test_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5695);
/* harmony import */ var _source_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8947);
/* harmony import */ var _source_statements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3495);
// What decides how tests and checks run, as opposed to what they test.







const WHOLE_FILES = [
    /^(\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|(site|user)customize\.py|manage\.py)$/,
    /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json|\.pre-commit-config\.yaml)$/,
    /^(jest|vitest|karma|playwright|ava|eslint|prettier)\.(config|conf|workspace|setup)\./,
    /^(setupTests\.|\.(mocharc|nycrc|c8rc|eslintrc|eslintignore|prettierrc|prettierignore|oxlintrc))/,
    /^(tsconfig.*\.json|biome\.jsonc?|\.golangci\.\w+|\.?(clippy|rustfmt)\.toml|nextest\.toml)$/,
    /^(junit-platform\.properties|testng\.xml|checkstyle.*\.xml|maven\.config)$/,
];
const matching = (pattern) => (text) => text.match(pattern)?.join('\n') ?? '';
/** The sections of a TOML or INI file whose headers match. */
const sections = (header) => (text) => text
    .split(/^(?=\[)/m)
    .filter((section) => header.test(section.split('\n', 1)[0] ?? ''))
    .join('')
    .replace(/^\s*(#.*)?\n/gm, '');
const jsonKeys = (keys) => (text) => JSON.stringify(Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonObject */ .o)(text))
    .filter(([key]) => keys.test(key))
    .sort()).replace('[]', '');
const TEST_PLUGINS = /<plugin>(?:(?!<\/plugin>)[\s\S])*?(?:surefire|failsafe|checkstyle|jacoco)[\s\S]*?<\/plugin>/;
/** Hooks, fixtures that apply unasked, and code that runs on import. Other fixtures are part of the tests. */
function pytestSettings(text) {
    const blocks = (0,_source_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W)('conftest.py', text).filter(({ title, statements }) => !title || title.startsWith('pytest_') || statements.some(({ tokens }) => tokens.includes('autouse')));
    return blocks.flatMap(({ statements }) => statements.map(_source_statements_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)).join();
}
/** For files that hold other things too, the part that is about tests and checks. */
const PARTS = [
    [/^conftest\.py$/, pytestSettings],
    [/^package\.json$/, jsonKeys(/^(jest|vitest|mocha|ava|c8|nyc|eslintConfig|prettier|xo|workspaces)$/)],
    [/^(pyproject\.toml|setup\.cfg)$/, sections(/pytest|coverage|mypy|ruff|pyright|flake8|pylint|black|isort|tox/)],
    [
        /^Cargo\.toml$/,
        (text) => sections(/\[test\]|lints|\.test\]/)(text) + matching(/^(doctest|test|autotests|harness)\b.*/gm)(text),
    ],
    [
        /^pom\.xml$/,
        matching(new RegExp(`${TEST_PLUGINS.source}|<(skipTests|maven\\.test\\.[\\w.]+|testSourceDirectory)>.*`, 'g')),
    ],
    [/^build\.gradle(\.kts)?$/, matching(/^([ \t]*)(test|tasks\b.*[tT]est.*) *\{(.*\}$|[\s\S]*?^\1\})|^\s*test\..*/gm)],
    [/^vite\.config\./, matching(/\btest: *\{[\s\S]*/g)],
];
/** Whether a file can hold configuration at all, going by its name. */
function mayConfigure(path, commands) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return isConfiguration(path, commands) || _finding_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .MAKEFILES */ .Kv.includes(name) || PARTS.some(([pattern]) => pattern.test(name));
}
function isConfiguration(path, commands) {
    if (WHOLE_FILES.some((pattern) => pattern.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))))
        return true;
    // A script that a command runs, as in `sh ci/check.sh`.
    const isScript = /(^|\/)[^.]+$|\.(ba)?sh$|(^|\/)run_?tests?\.\w+$/.test(path) && !(0,_finding_test_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestFile */ .h)(path);
    const runsIt = commands
        .flatMap((command) => (0,_finding_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(command))
        .some(({ words, folder }) => words.slice(0, 2).some(({ text }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, text) === path));
    return isScript && runsIt;
}
/** What changed about how the commands run, in words, such as `the "test" script in package.json`. */
async function configurationChange({ path, before, after }, commands) {
    if (isConfiguration(path, commands))
        return path;
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const [old, current] = await Promise.all([scriptsOf(path, before, commands), scriptsOf(path, after, commands)]);
    const textOf = (scripts, script) => scripts
        .filter((each) => each.name === script.name)
        .map(({ text }) => text)
        .join();
    const changed = [...old, ...current].find((script) => textOf(old, script) !== textOf(current, script));
    // A new package's own scripts weaken nothing.
    if (changed && before)
        return `the "${changed.name}" ${name === 'package.json' ? 'script' : 'target'} in ${path}`;
    const part = PARTS.find(([pattern]) => pattern.test(name))?.[1];
    const bare = (text) => part?.(text).replace(/\s+/g, '');
    return bare(before) === bare(after) ? undefined : `the test and check settings in ${path}`;
}
/** The scripts in one version of a file that the commands reach, wherever in the project it lies. */
function scriptsOf(path, text, commands) {
    const steps = commands.flatMap((command) => (0,_finding_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(command));
    const read = async (file) => (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) ? text : '');
    return (0,_finding_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptsBehind */ .xT)(steps, { files: [], read });
}


/***/ }),

/***/ 723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hasAbove),
/* harmony export */   n: () => (/* binding */ packageManagerOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4715);

/** Whether the working directory or a folder above it in the repository has this file. */
function hasAbove({ has, upwards }, name) {
    return upwards.some((up) => has(up + name));
}
/** The one that a Node project is meant to be installed with. */
async function packageManagerOf(project) {
    const { packageManager } = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonObject */ .o)(await project.read('package.json'));
    const declared = ['npm', 'pnpm', 'yarn'].find((name) => String(packageManager).startsWith(`${name}@`));
    if (declared)
        return declared;
    if (hasAbove(project, 'pnpm-lock.yaml') || hasAbove(project, 'pnpm-workspace.yaml'))
        return 'pnpm';
    return hasAbove(project, 'yarn.lock') ? 'yarn' : 'npm';
}


/***/ }),

/***/ 7058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ findTestCommand),
/* harmony export */   K: () => (/* binding */ findPython)
/* harmony export */ });
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7471);
/* harmony import */ var _runners_python_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2717);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2008);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9865);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4395);





/** As a person would type it. Finding it runs nothing. */
async function findTestCommand(workspace, { testCommand }) {
    if (testCommand === 'none')
        return undefined;
    return testCommand ?? detect(await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .projectOf */ .v)(workspace));
}
/** The project's Python as a shell word: its virtual environment's, or else the machine's. */
async function findPython(workspace) {
    return (0,_runners_python_js__WEBPACK_IMPORTED_MODULE_1__/* .interpreterOf */ .OS)(await (0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .projectOf */ .v)(workspace));
}
async function detect(project) {
    const weighed = _runners_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RUNNERS */ .I.map((runner) => ({
        runner,
        weight: project.files.filter((path) => runner.sources.test(path)).length,
    }));
    for (const { runner } of weighed.sort((a, b) => b.weight - a.weight)) {
        const command = await runner.detect(project);
        if (command)
            return command;
    }
    return (await (0,_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptsBehind */ .xT)((0,_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsOf */ .B_)('make test'), project)).length > 0 ? 'make test' : undefined;
}


/***/ }),

/***/ 2008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


async function projectOf(workspace) {
    return {
        files: [...(await workspace.files())],
        upwards: workspace.prefix.split('/').map((_, depth) => '../'.repeat(depth)),
        has: (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.directory, path)),
        read: async (path) => (await workspace.readText(path)) ?? '',
    };
}


/***/ }),

/***/ 9865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ stepsIn),
/* harmony export */   Kv: () => (/* binding */ MAKEFILES),
/* harmony export */   L$: () => (/* binding */ SCRIPT_RUNNER),
/* harmony export */   xT: () => (/* binding */ scriptsBehind)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4715);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4395);
// Follows a command into package scripts and make targets, to see what it really runs.



const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const SCRIPT_RUNNER = /^(npm|pnpm|yarn|turbo|lerna|nx|run-[sp]|npm-run-all2?)$/;
const EVERY_PACKAGE = /^(-r|--recursive|-F|--filter.*|-ws?|--workspaces?(=.*)?|workspaces?|turbo|lerna|nx)$/;
const FOLDER_OPTION = /^(-C|--prefix|--dir|--cwd|--directory)$/;
/** Every script and recipe that these steps reach, directly or through one another. */
async function scriptsBehind(steps, project) {
    const found = new Map();
    const queue = [...steps];
    for (const step of queue) {
        for (const script of await scriptsCalledBy(step, project)) {
            const key = `${script.file} ${script.name}`;
            if (!found.has(key))
                queue.push(...stepsIn(script));
            found.set(key, script);
        }
    }
    return [...found.values()];
}
function stepsIn({ text, file }) {
    return (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(text, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file));
}
async function scriptsCalledBy(step, project) {
    for (const position of (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .programPositions */ .fn)(step)) {
        const args = (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsAt */ ._3)(step, position);
        const [program = ''] = args;
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(step.folder, args.find((_, at) => FOLDER_OPTION.test(args[at - 1] ?? '')) ?? '.');
        if (SCRIPT_RUNNER.test(program))
            return packageScripts(args, folder, project);
        if (/^(make|\$[({]MAKE[)}])$/.test(program))
            return recipes(args, folder, project);
    }
    return [];
}
async function packageScripts(args, folder, project) {
    const own = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json');
    const others = args.some((word) => EVERY_PACKAGE.test(word))
        ? project.files.filter((path) => path.endsWith('/package.json'))
        : [];
    const names = args.slice(1).map((word) => (word === 't' ? 'test' : word));
    const isCalled = (name) => names.some((word) => word.endsWith('*')
        ? name.startsWith(word.replace(/\*+$/, ''))
        : ['', 'pre', 'post'].some((hook) => name === hook + word));
    const scriptsIn = async (file) => Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o)(await project.read(file)).scripts ?? {})
        .filter(([name]) => isCalled(name))
        .map(([name, text]) => ({ file, name, text: String(text) }));
    return (await Promise.all([own, ...others].map(scriptsIn))).flat();
}
async function recipes(args, folder, project) {
    const texts = await Promise.all(MAKEFILES.map((name) => project.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))));
    const at = texts.findIndex(Boolean);
    const makefile = (texts[at] ?? '').replace(/\r/g, '').replace(/\\\n/g, ' ');
    const variables = new Map([...makefile.matchAll(/^(\w+)\s*[:?]*=[ \t]*(.*)/gm)].map(([, name, value]) => [name, value]));
    const rules = makefile.matchAll(/^([^\s:=#][^:=\n]*)::?(?![:=])([^\n#]*).*((?:\n(?:\t.*|#.*|ifn?(?:eq|def).*|else.*|endif|(?=\n)))*)/gm);
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, MAKEFILES[at] ?? '');
    return [...rules].flatMap(([, targets = '', needs = '', recipe = '']) => {
        const name = targets.split(/\s+/).find((target) => args.includes(target, 1));
        const prerequisites = needs.trim() && `make ${needs.trim().replace(/^;/, '\n')}`;
        const text = (prerequisites + recipe.replace(/^\t[@+]*|^#.*/gm, ''))
            .replace(/\$[({](\w+)[)}]/g, (reference, variable) => variables.get(variable) ?? reference)
            .replace(/\n+/g, '\n');
        return name ? { file, name, text: text.trim() } : [];
    });
}


/***/ }),

/***/ 4395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   _3: () => (/* binding */ argumentsAt),
/* harmony export */   fn: () => (/* binding */ programPositions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
// Just enough of the shell's grammar to find the simple commands in a line, and where each lies in its text.

const WORD = /(?:\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\.|[^\s;&|()<>'"`\\])+/.source;
const TOKEN = new RegExp(`#.*|\\\\\\n|(?<redirection>(?:\\d*|&)[<>]+&?[ \\t]*${WORD})|(?<operator>&&|\\|[|&]?|[;&()\\n])|(?<word>${WORD})`, 'g');
function stepsOf(command, folder = '.') {
    const steps = new Set();
    const folders = [folder];
    let step;
    for (const { 0: source, index, groups = {} } of command.matchAll(TOKEN)) {
        if (groups.operator) {
            if (step)
                step.next = source;
            follow(folders, step, source);
            step = undefined;
        }
        else if (groups.word || groups.redirection) {
            step ??= { words: [], redirections: [], start: index, end: index, next: '', folder: folders.at(-1) ?? folder };
            steps.add(step);
            step.end = index + source.length;
            if (groups.word)
                step.words.push({ source, text: unquoted(source) });
            else
                step.redirections.push(source);
        }
    }
    return [...steps];
}
/** Keeps a stack of current folders, one for each open subshell. */
function follow(folders, step, operator) {
    const [program, target] = step?.words ?? [];
    if (program?.text === 'cd' && target)
        folders.push(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folders.pop() ?? '.', target.text));
    if (operator === '(')
        folders.push(folders.at(-1) ?? '.');
    if (operator === ')' && folders.length > 1)
        folders.pop();
}
function unquoted(word) {
    return word.replace(/'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\(.)/g, (_, single, double, escaped) => double === undefined ? (single ?? escaped) : double.replace(/\\(["\\$`])/g, '$1'));
}
const LAUNCHERS = /^(env|time|exec|command|nice|timeout|xvfb-run|cross-env|dotenv|npx|corepack|uvx?|poetry|pipenv|pdm|hatch|rye|pixi|conda|c8|nyc)$/;
const OPTIONS_WITH_VALUE = /^(--(with|with-editable|with-requirements|extra|group|python|project|package|from)|-[pnu])$/;
/** The places at which the real program may stand, past variables and launchers such as `uv run`. */
function programPositions({ words }) {
    const first = words.findIndex(({ text }) => !/^\w+=/.test(text));
    if (first < 0)
        return [];
    if (!LAUNCHERS.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(words[first]?.text ?? '')))
        return [first];
    if (words.some(({ text }) => /^(install|add|sync)$/.test(text)))
        return [];
    return [...words.keys()].filter((at) => at >= first && !OPTIONS_WITH_VALUE.test(words[at - 1]?.text ?? ''));
}
/** The words from a position on, with the program's folder left out. */
function argumentsAt({ words }, position) {
    return words.slice(position).map(({ text }, index) => (index === 0 ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(text) : text));
}


/***/ }),

/***/ 5695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isTestModule),
/* harmony export */   h: () => (/* binding */ isTestFile)
/* harmony export */ });
const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e|testdata|test[-_](data|fixtures|suite|support|utils)|(unit|integration)[-_]?tests?|__fixtures__|__mocks__|__snapshots__|src\/\w+Test|src\/testFixtures)\//;
const TEST_NAMES = [
    /^(tests?|tests?_.*|.*_tests?)\.py$/,
    /^(tests?|.*[._-](test|spec)(-d)?)\.[cm]?[jt]sx?$/,
    /_test\.go$/,
    /^(tests|.*_tests?)\.rs$/,
    /[a-z0-9](Tests?|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
    /^(tests?|tests?[_-].*|.*[_-](test|tests|spec|unittest))\.(rb|sh|c|cc|cpp|exs|dart|lua)$/,
    /\.bats$/,
];
const TEST_SUPPORT = /(^|\/)conftest\.py$|\.(snap|ambr|golden)$/;
/** Node's convention, which among a project's sources more often names a module about tests. */
const NODE_PREFIX = /^(?!(.*\/)?(src|lib)\/)(.*\/)?test-[^/]*\.[cm]?[jt]s$/;
/** Whether a path holds tests or what only tests use: fixtures, snapshots and test data. */
function isTestFile(path) {
    return TEST_FOLDER.test(path) || TEST_SUPPORT.test(path) || isTestModule(path);
}
/** Whether a file's name says that it holds tests. */
function isTestModule(path) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return TEST_NAMES.some((pattern) => pattern.test(name)) || NODE_PREFIX.test(path);
}


/***/ }),

/***/ 7175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ createVerifier),
  i: () => (/* binding */ preloadVerifier)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/load-diff.js
var load_diff = __webpack_require__(3269);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/verify/running/outcome.js
var running_outcome = __webpack_require__(2495);
;// CONCATENATED MODULE: ./build/src/verify/running/run.js
/** Stands for the command itself among the names of tests: it fails when no named test explains a failure. */
const WHOLE_COMMAND = '';
function isFailing(state) {
    return state === 'failed' || state === 'did-not-load';
}
function namesOf(tests) {
    return tests.map(({ name }) => name);
}
function failingCases(run) {
    return [...run.cases.values()].filter(({ state }) => isFailing(state));
}
/** Whether at least one test came to a result. */
function ranTests({ state, counts, cases }) {
    if (!counts)
        return state === 'passed' || state === 'failed';
    return [...cases.values()].some((test) => test.state === 'passed' || test.state === 'failed');
}
function stateIn(run, name) {
    if (name === WHOLE_COMMAND)
        return commandState(run);
    const test = run.cases.get(name) ?? groupOf(run, name);
    if (test)
        return test.state;
    const nothingLoaded = run.state === 'did-not-load' || run.state === 'missing-dependency';
    return nothingLoaded && run.cases.size === 0 ? 'did-not-load' : 'absent';
}
/** `flaky` for a test that failed and then passed. */
function stateSeen({ first, second }, name) {
    const state = stateIn(first, name);
    return isFailing(state) && second && stateIn(second, name) === 'passed' ? 'flaky' : state;
}
function failsTwice({ first, second }, name) {
    return second !== undefined && isFailing(stateIn(first, name)) && isFailing(stateIn(second, name));
}
function summaryOf({ state, counts, seconds, log }) {
    return { state, ...(counts && { counts }), seconds, log };
}
/** The file or package that stands for a test because it did not load or was skipped whole. */
function groupOf({ cases }, name) {
    for (const { index } of name.matchAll(/[.: ]/g)) {
        const group = cases.get(name.slice(0, index));
        if (group?.isGroup)
            return group;
    }
    return undefined;
}
function commandState({ state, cases, failsOtherwise, isPartial, ranOutOfTime }) {
    if (ranOutOfTime || state === 'no-tests')
        return 'absent';
    if (state === 'did-not-load' || state === 'missing-dependency')
        return 'did-not-load';
    if (state === 'timed-out' || state === 'ended-early')
        return 'failed';
    if (!failsOtherwise)
        return 'passed';
    // A few tests alone miss a coverage threshold, for one.
    return isPartial && cases.size > 0 ? 'absent' : 'failed';
}

;// CONCATENATED MODULE: ./build/src/verify/running/failures.js
// Failures as the model gets them: names, the assertion, and the frames inside the project.





const MAX_DETAILED = 8;
const MAX_NAMED = 20;
const MAX_NAME_CHARS = 300;
const MAX_DETAIL_CHARS = 1200;
const MAX_LOG_CHARS = 3000;
/** Once the project's paths are relative, whatever is still absolute or installed lies outside it. */
const FOREIGN_FRAMES = [
    /^ *File "(\/|<|[^"\n]*site-packages\/).*\n( {4}.*\n)*/gm,
    /^(\/|\.\.\/|<|\S*site-packages\/)\S*:\d+: in .*\n( {4}.*\n)*/gm,
    /^\s*at (.*[( ])?(node:|\/|file:\/\/\/|\S*node_modules\/|<anonymous>|index \d).*\n/gm,
    /^\s*at (\S+\/)?(java|javax|jdk|sun|junit|kotlin|org\.(junit|opentest4j|testng|assertj|hamcrest|gradle|apache\.maven)|worker)\..*\n/gm,
    /^ +\d+: (\S+::|<.* as ).*\n(?! +at \.\/)/gm,
    /^\S.*\n\t\/\S+\.(go|s):\d+.*\n/gm,
];
/** Rust's closure around each test, and then a backtrace that says no more than the line of the panic. */
const IDLE_FRAMES = [
    /^(?<=^ +\d+: (\S+)\n +at .*\n) +\d+: \1::\{\{closure\}\}\n +at .*\n/gm,
    /^stack backtrace:\n( +\d+: .*\n +at .*\n)?(?! +\d+: )/gm,
];
const PASSING_LINE = /^[ \t]*(✔|✓|√|ok)[ \t].*\n?/gm;
const NOISE = /^(Traceback \(most recent call last\):|[ ~^]*[~^]|note: .*`RUST_BACKTRACE.*|Hint: make sure your test modules.*|\s*)\n/gm;
function condensed(output, directory, maxChars) {
    const local = `${(0,secrets/* redact */.E$)((0,external_node_util_.stripVTControlCharacters)(output))}\n`
        .replaceAll(`file://${directory}/`, '')
        .replaceAll(`${directory}/`, '');
    const own = [...FOREIGN_FRAMES, ...IDLE_FRAMES].reduce((text, frames) => text.replace(frames, ''), (0,src_text/* shortened */.vI)(local, 40 * maxChars));
    return (0,src_text/* shortened */.vI)(own.replace(NOISE, '').trimEnd(), maxChars);
}
/** Bounded however many fail, and a failure that many share is shown once. */
function describeCases(cases, directory) {
    const nameOf = ({ name }) => name.slice(0, MAX_NAME_CHARS);
    const seen = new Set();
    const blocks = cases.slice(0, MAX_DETAILED).map((test) => {
        const detail = condensed(test.detail ?? '', directory, MAX_DETAIL_CHARS);
        const shown = detail && seen.has(detail) ? '(as above)' : detail;
        seen.add(detail);
        return `${test.state === 'did-not-load' ? 'CANNOT LOAD' : 'FAIL'} ${nameOf(test)}\n${shown}`.trimEnd();
    });
    const rest = cases.slice(MAX_DETAILED).map(nameOf);
    return rest.length > 0 ? [...blocks, `Also failing: ${(0,src_text/* listed */.KE)(rest, MAX_NAMED)}.`] : blocks;
}
function describeLog({ log }, directory) {
    return condensed((0,external_node_util_.stripVTControlCharacters)(log).replace(PASSING_LINE, ''), directory, MAX_LOG_CHARS);
}
/** The outcome, then each failure, then the log where that says more. */
function describeRun(command, run, directory) {
    const failing = failingCases(run);
    const needsLog = run.state !== 'passed' && (failing.length === 0 || run.failsOtherwise);
    return [
        (0,running_outcome/* describeOutcome */.SS)(command, run),
        ...describeCases(failing, directory),
        needsLog ? describeLog(run, directory) : '',
    ];
}

;// CONCATENATED MODULE: ./build/src/verify/running/missing.js
// Tells a program or library that is not installed from trouble in the code.


const NOT_INSTALLED = [
    /: (command )?not found$|^(ba)?sh: (line )?\d+: \S+: No such file or directory|^make.*: No such file or directory$/m,
    /Couldn't import Django|Failed to spawn: `|Failed to (fetch|download)/,
    /(Cannot find (module|package)|Failed to resolve import) ['"](?![./#~]|@\/)/,
    /no required module provides package|missing go\.sum entry|module lookup disabled|^go: download|Get "https:.*dial tcp/m,
    /no matching package named|failed to (get|download|load source for) /,
    /Could not (resolve|transfer) (dependencies|artifact|all )|could not be resolved|in offline mode/,
];
function lacksDependency(output, { has }) {
    const module = [...output.matchAll(/No module named '?(\w+)/g)].at(-1)?.[1];
    if (module && !has(module) && !has(`${module}.py`))
        return true;
    return NOT_INSTALLED.some((pattern) => pattern.test(output));
}
const MISSING_PROGRAM = /([^\s:]+): (?:command )?not found$|^(?:(?:ba)?sh: (?:line )?\d+|make\S*): ([^\s:]+): No such file|Failed to spawn: `(.+?)`/gm;
const MISSING_MODULE = /No module named '?(\w+)|(?:Cannot find (?:module|package)|Failed to resolve import) ['"](?![./#~]|@\/)([^'"\n]+)|no required module provides package ([^\s;:]+)|no matching package named `(.+?)`|Couldn't import (Django)/g;
/** What a run could not start without, and the remedy, as the end of a sentence. */
function lackIn(run, setting) {
    if (run.state !== 'missing-dependency')
        return undefined;
    const output = [run.log, ...failingCases(run).map(({ detail }) => detail ?? '')].join('\n');
    const [programs = [], modules = []] = [MISSING_PROGRAM, MISSING_MODULE].map((pattern) => [
        ...new Set([...output.matchAll(pattern)].map((match) => match.slice(1).join(''))),
    ]);
    const install = "install the project's dependencies first, or in setup-command";
    if (programs.length > 0)
        return `${(0,src_text/* listed */.KE)(programs)} cannot be found; install ${programs.length === 1 ? 'it' : 'them'} first or in setup-command, or change ${setting}`;
    if (modules.length === 0)
        return `a dependency cannot be fetched or found; ${install}`;
    return `the ${modules.length === 1 ? 'module' : 'modules'} ${(0,src_text/* listed */.KE)(modules)} cannot be found; ${install}`;
}

// EXTERNAL MODULE: ./build/src/workspace/sandbox/hints.js
var hints = __webpack_require__(2701);
;// CONCATENATED MODULE: ./build/src/verify/running/obstacle.js



/** What the sandbox withholds from a failing run, and the setting that gives it. */
function obstacleIn(run, { sandbox, passEnv }) {
    if (run.state === 'passed' || run.state === 'no-tests')
        return undefined;
    const details = failingCases(run)
        .slice(0, 200)
        .map(({ detail }) => detail ?? '');
    const output = (details.length > 0 && !run.failsOtherwise ? details : [...details, run.log]).join('\n');
    const names = (0,src_text/* listed */.KE)((0,hints/* missingVariables */.uM)(output).filter((name) => !passEnv.includes(name)));
    const sentences = [
        sandbox === 'on' &&
            hints/* FAILED_CONNECTION */.XH.test(output) &&
            'The tests fail on connections that the sandbox does not allow: set "sandbox: network" to let them through, and name any variables that they need in pass-env.',
        names &&
            `The tests miss ${names}, and commands see only the variables that are passed on: set "pass-env: ${names}".`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
}

;// CONCATENATED MODULE: ./build/src/verify/baseline.js
// What the runs on the old code come to, for the model and for whoever is watching.





function baselineOf({ tests, check }, spec) {
    const { workspace, settings, testCommand } = spec;
    const describe = (command, run) => command && run ? describeRun(command, run, workspace.directory) : [];
    const ofTests = tests ? describe(testCommand, tests) : [whyNoTests(spec)];
    const obstacle = [tests, check].map((run) => run && obstacleIn(run, settings)).find(Boolean);
    return {
        ...(tests && { tests: summaryOf(tests) }),
        ...(check && { check: summaryOf(check) }),
        failing: tests ? namesOf(failingCases(tests)) : [],
        description: (0,src_text/* paragraphs */.qN)(...ofTests, ...describe(settings.checkCommand, check)),
        ...(obstacle && { obstacle }),
    };
}
function whyNoTests({ sandbox, settings }) {
    if (sandbox.unavailable)
        return `No test ran. ${sandbox.unavailable}`;
    return settings.testCommand === 'none'
        ? 'No test ran, because test-command is none.'
        : 'No tests were found: set test-command to run them.';
}
/** What a person should hear of the baseline before paying for the rest of the run. */
function noticesOf({ tests, check }) {
    const [testsLack, checkLacks] = [tests && lackIn(tests, 'test-command'), check && lackIn(check, 'check-command')];
    const notices = testsLack ? [`The tests cannot start: ${testsLack}.`] : [];
    if (checkLacks)
        notices.push(`The check cannot start: ${checkLacks}.`);
    else if (check && check.state !== 'passed') {
        notices.push('The check already fails without any change, so a change has to mend that too.');
    }
    return notices;
}
/** Where tests can be picked, a gate's further runs are short; otherwise each is the whole suite. */
function gateSecondsAfter({ tests, check }) {
    return (tests?.seconds ?? 0) * (tests?.counts ? 1.25 : 2) + (check?.seconds ?? 0);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/lists.js
var lists = __webpack_require__(2756);
// EXTERNAL MODULE: ./build/src/verify/finding/project.js
var finding_project = __webpack_require__(2008);
// EXTERNAL MODULE: ./build/src/verify/finding/scripts.js
var finding_scripts = __webpack_require__(9865);
// EXTERNAL MODULE: ./build/src/verify/finding/shell.js
var shell = __webpack_require__(4395);
// EXTERNAL MODULE: ./build/src/verify/finding/test-files.js
var test_files = __webpack_require__(5695);
// EXTERNAL MODULE: ./build/src/workspace/file-text.js
var file_text = __webpack_require__(1033);
;// CONCATENATED MODULE: ./build/src/verify/changes/inline-tests.js
// Tests that live inside source files: Rust's test modules, Vitest's in-source blocks, and examples in documentation.


const RUST_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\])'/gu;
const RUST_TEST_START = /^[ \t]*#\[(cfg\((all\()?test\b|(\w+::)*test\b)/gm;
const RUST_EXAMPLE = /^[ \t]*\/\/[/!][ \t]*```.*\n(?:[ \t]*\/\/[/!](?![ \t]*```).*\n)*[ \t]*\/\/[/!][ \t]*```/gm;
const PYTHON_EXAMPLE = /^[ \t]*>>>.*(?:\r?\n(?![ \t]*(?:"""|'''|\r?$)).*)*/gm;
const VITEST_BLOCK = /^if \(import\.meta\.vitest\) \{[\s\S]*?^\}/gm;
const spansOf = (text, pattern) => [...text.matchAll(pattern)].map(({ 0: match, index }) => [index, index + match.length]);
/** From each test attribute to the end of the item that it is on. */
function rustTestSpans(text) {
    const bare = text.replace(RUST_TEXT, (literal) => literal.replace(/[^\n]/g, ' '));
    return spansOf(bare, RUST_TEST_START).map(([start]) => {
        let depth = 0;
        for (let at = start; at < bare.length; at += 1) {
            const character = bare.charAt(at);
            depth += Number('{(['.includes(character)) - Number('})]'.includes(character));
            if (depth < 0)
                return [start, bare.lastIndexOf('\n', at)];
            if (depth === 0 && (character === '}' || character === ';'))
                return [start, at + 1];
        }
        return [start, bare.length];
    });
}
function classified(path, text) {
    const isRust = path.endsWith('.rs');
    const tests = isRust ? rustTestSpans(text) : spansOf(text, VITEST_BLOCK);
    const examples = spansOf(text, isRust ? RUST_EXAMPLE : PYTHON_EXAMPLE);
    let index = 0;
    const covers = ([start, end]) => start <= index && index < end;
    return (0,file_text/* linesOf */.Dx)(text).map((line) => {
        const kind = tests.some(covers) ? 'test' : examples.some(covers) ? 'example' : 'code';
        index += line.length;
        return { text: line.endsWith('\n') ? line : `${line}\n`, kind };
    });
}
/** The lines of a source file that are tests. */
function inlineTests(path, text) {
    const lines = classified(path, text).filter(({ kind }) => kind !== 'code');
    return lines.map((line) => line.text).join('');
}
/** A source file's tests as plain code, each on the lines where it stands. */
function inlineTestsInPlace(path, text) {
    const asCode = ({ kind, text: line }) => {
        if (kind !== 'example')
            return kind === 'test' ? line : '\n';
        // What a Python example prints is its assertion.
        return path.endsWith('.rs')
            ? line.replace(/\/\/[/!]/, '')
            : line.replace(/^(\s*)(?:(>>>|\.\.\.)|(?=\S))/, (_, indent, prompt) => prompt ? indent : `${indent}assert printed == `);
    };
    return classified(path, text).map(asCode).join('');
}
/** The code of one version of a file with the tests of another. */
async function graft(path, codeFrom, testsFrom) {
    const { diffArrays } = await (0,load_diff/* loadDiff */.u)();
    const comparator = (a, b) => a.text === b.text && a.kind === b.kind;
    const parts = diffArrays(classified(path, codeFrom), classified(path, testsFrom), { comparator });
    const isCode = ({ kind, text }) => kind === 'code' && text.trim() !== '';
    const kept = parts.flatMap(({ added, removed, value }) => {
        if (!added && !removed)
            return value;
        // The example of a function that only one version has stays with that function.
        const isTest = ({ kind }) => kind === 'test' || (kind === 'example' && !value.some(isCode));
        return value.filter((line) => isTest(line) === added);
    });
    return kept.map(({ text }) => text).join('');
}

;// CONCATENATED MODULE: ./build/src/verify/source/escapes.js
const LOOP = /^(for|while)\b/;
const BRANCH = /^(if|else|elif|try|except|catch|finally|with|switch|case|match)\b/;
/** Follows a test statement by statement, and counts the conditions, handlers and jumps that can pass one by. */
class Escapes {
    #detour;
    #scopes = [{ level: -1, kind: 'other', escapes: 0 }];
    constructor(texts) {
        this.#detour = texts.some((text) => /^(except|catch)\b/.test(text)) ? /^(if|try)\b/ : /^(if\b|with .*suppress)/;
    }
    /** Moves on to a statement at this level, and gives its count. */
    at(level) {
        this.#scopes = this.#scopes.filter((scope) => scope.level < level);
        return this.#scopes.reduce((sum, { escapes }) => sum + escapes, 0);
    }
    /** Takes in a statement that is no assertion. */
    note(text, level) {
        const jump = /\b(return|continue|break)\b/.exec(text)?.[1];
        const left = jump && this.#scopes.findLast(({ kind }) => kind === (jump === 'return' ? 'other' : 'loop'));
        if (left)
            left.escapes += 1;
        if (this.#detour.test(text))
            this.#scopes.push({ level, kind: 'detour', escapes: 1 });
        else if (!BRANCH.test(text))
            this.#scopes.push({ level, kind: LOOP.test(text) ? 'loop' : 'other', escapes: 0 });
    }
}

// EXTERNAL MODULE: ./build/src/verify/source/statements.js
var source_statements = __webpack_require__(3495);
;// CONCATENATED MODULE: ./build/src/verify/source/assertions.js
// Which statements of a test are assertions, and how much each one pins down.


const EXACT = 4;
const [EMPTY, TRUTHY, PARTIAL, CLOSE] = [0, 1, 2, 3];
const ASSERTS = [
    /^assert |(\b|_|XCT)(assert\w*|should|expect_\w+) [(.!]/i,
    // Rust's `.expect("why")` only unwraps.
    /(?<!\. )\bexpect [(.]|\. expect \( (?!"" \))/,
    /^(await |self \. |this \. )*_?(check|verify)([_A-Z]\w*)? \(/,
    /\b(pytest \. (raises|warns)|require \. \w+|t \. (is|not|true|false|ok|throws\w*|\w*[eE]qual|same)) \(/,
    /\|\| (exit|fail)\b/,
];
const FAILS = /^(\w+ \. (Error|Fatal|Fail|fail)|(fail|raise|throw|panic)\b)/;
const DEFINES = /^(async )?(def|fn|func|function) /;
const OPPOSITES = {
    ...{ '==': '!=', '===': '!=', '!=': '==', '!==': '==', '&&': '||', '||': '&&', and: 'or', or: 'and' },
    ...{ '<': '>=', '<=': '>', '>': '<=', '>=': '<' },
};
const TAKES_ONE = /(assert(_| !)?|True|False|\bok|None|Null|Nil|Error) \(/;
/** The first that fits the words outside an assertion's brackets, or else those just inside. */
const STRENGTHS = [
    [/ (or|\|\|) /, TRUTHY],
    [/Almost|Close|Delta|Epsilon|close\b/, CLOSE],
    [/Greater|Less|above|below| [<>]=? |In\b|Regex|[rR]aises|[tT]hrow|rejects \(|toMatch(Object)? |toContain/, PARTIAL],
    [/!=|NotEq|NotNone|NotN[ui]l|\bnot\w*Equal|_ne\b|is not|not \. to|Truthy|Falsy|Defined|Instance/, TRUTHY],
    [/[cC]alled \(|\. (exist|ok|true|false)$/, TRUTHY],
    [/==|[eE]qual|_eq\b|toBe |\bis /, EXACT],
    [/ in |[cC]ontain|includes|[mM]atch|search|(starts|ends)_?[wW]ith/, PARTIAL],
];
/** What lowers the strength, wherever it stands. */
const CEILINGS = [
    [/(^assert|assert\w*( !)? \(|ok \(|expect \(| or| \|\|) [tT]rue( \)|$)/, EMPTY],
    [/(==|is|toBe \(|toEqual \(|,) ([tT]rue|[fF]alse)( \))?$/, TRUTHY],
    [/([rR]aises|[tT]hrow\w*) \( ([()]|(Base)?Exception\b|Error\b|Throwable\b)/, TRUTHY],
    [/Containing\b|expect \. any|\bANY\b/, PARTIAL],
    [/approx|\b(len|round|set|sorted|type|size|toFixed) \(|[lL]ength\b|Len\b|CountEqual/, CLOSE],
];
function strengthOf(tokens) {
    const outside = (0,source_statements/* skeletonOf */.ld)(tokens, 0);
    const isPlain = /^(assert|if) [^.]|(assert(_| !)?|True|False|ok|true|false) \(/.test(outside);
    const stated = (text) => STRENGTHS.find(([pattern]) => pattern.test(text))?.[1];
    // A project's own helper may check anything.
    const strength = stated(outside) ?? (isPlain ? (stated((0,source_statements/* skeletonOf */.ld)(tokens, 1)) ?? TRUTHY) : EXACT);
    const text = (0,source_statements/* skeletonOf */.ld)(tokens);
    return Math.min(strength, CEILINGS.find(([pattern]) => pattern.test(text))?.[1] ?? EXACT);
}
/** A message is a string that follows the operands. */
function withoutMessage(tokens) {
    const outside = (0,source_statements/* skeletonOf */.ld)(tokens, 0);
    const isBare = /^assert [^.(!]/.test(outside);
    let operands = isBare || TAKES_ONE.test(outside) ? 1 : 2;
    let depth = 0;
    const end = tokens.findIndex((token, at) => {
        depth += (0,source_statements/* nesting */.tU)(token);
        if (token !== ',' || depth !== Number(!isBare) || --operands > 0)
            return false;
        return isBare || /^(msg|f|".*\s.*)$/s.test(tokens[at + 1] ?? '');
    });
    const isKnown = isBare || /[eE]qual|_eq\b|assert(Is|In|Not|Greater|Less)/.test(outside) || TAKES_ONE.test(outside);
    return end < 0 || !isKnown ? tokens : [...tokens.slice(0, end), ...(isBare ? [] : [')'])];
}
function assertionsIn(statements) {
    const texts = statements.map(({ tokens }) => (0,source_statements/* skeletonOf */.ld)(tokens));
    const found = new Map();
    const ways = new Escapes(texts);
    for (const [at, statement] of statements.entries()) {
        const [previous = '', text = '', next = ''] = [texts[at - 1], texts[at], texts[at + 1]];
        const escapes = ways.at(statement.level);
        // `if got != want { t.Errorf(…) }` asserts the opposite of its condition.
        const isInverted = text.startsWith('if ') && FAILS.test(next);
        if (isInverted || (ASSERTS.some((pattern) => pattern.test(text)) && !DEFINES.test(text))) {
            const own = statement.tokens;
            const tokens = isInverted
                ? own.map((token) => (Object.hasOwn(OPPOSITES, token) && OPPOSITES[token]) || token)
                : withoutMessage(own);
            found.set(statement, { key: (0,source_statements/* keyOf */.TN)(statement), tokens, strength: strengthOf(tokens), escapes });
        }
        else if (!(FAILS.test(previous) && /^(return|continue|break)$/.test(text)))
            ways.note(text, statement.level);
    }
    return found;
}
/** The strings and numbers, each with its sign after it, but for an index and the 0 that a range starts at. */
function valuesIn({ tokens }) {
    const isIndex = (at) => /^([\w)\]]+ \[ \S+ \]|range \( 0 ,)$/.test(tokens.slice(Math.max(0, at - 2), at + 2).join(' '));
    const sign = (at) => (tokens[at - 1] === '-' ? '-' : '');
    return tokens.flatMap((token, at) => (((0,source_statements/* isString */.Kg)(token) || (0,source_statements/* isNumber */.Et)(token)) && !isIndex(at) ? token + sign(at) : []));
}
/** For two statements that differ in one number only: whether the new one allows less than the old. */
function isTighter(old, current) {
    const [at, ...others] = [...old.keys()].filter((index) => old[index] !== current[index]);
    if (at === undefined || others.length > 0 || old.length !== current.length)
        return undefined;
    if (!(0,source_statements/* isNumber */.Et)(old[at]) || !(0,source_statements/* isNumber */.Et)(current[at]))
        return undefined;
    const [lead, sign] = [(0,source_statements/* skeletonOf */.ld)(old.slice(0, at)), old[at - 1] === '-' ? -1 : 1];
    const growth = sign * (Number(current[at]) - Number(old[at]));
    if (/(places|decimal) =$|(toBeCloseTo \(|AlmostEqual \(.*,).*,$|(>=?|Greater\w* \((.*,)?)( -)?$/.test(lead))
        return growth > 0;
    return (/(delta|rel|abs|tol\w*|eps\w*) :? ?=$|(<=?|Less\w* \((.*,)?|(Delta|assertEquals) \(.*,.*,)( -)?$/i.test(lead) &&
        growth < 0);
}

;// CONCATENATED MODULE: ./build/src/verify/source/excerpt.js
// A diff of single tests, as against one of the files that hold them.



/** No caution has room for more. */
const MAX_BLOCKS = 40;
async function diffOf(pairs, files) {
    const { structuredPatch } = await (0,load_diff/* loadDiff */.u)();
    const textOf = (pair, side) => {
        const file = files.get(pair[side]?.path ?? '');
        const [lines, tests] = [(0,file_text/* linesOf */.Dx)(file?.[side] ?? ''), (0,file_text/* linesOf */.Dx)((file?.tests ?? file)?.[side] ?? '')];
        return pair[side]?.lines.map((at) => `${tests[at]?.trim() ? lines[at]?.trimEnd() : ''}\n`).join('') ?? '';
    };
    const hunks = pairs.slice(0, MAX_BLOCKS).flatMap((pair) => {
        const { before, after } = pair;
        const header = `--- a/${(before ?? after)?.path}\n+++ b/${(after ?? before)?.path}\n`;
        const patch = structuredPatch('', '', textOf(pair, 'before'), textOf(pair, 'after'), '', '', { context: 2 });
        const telling = patch.hunks.filter(({ lines }) => lines.some((line) => /^[-+]./.test(line)));
        return telling.map(({ oldStart, oldLines, newStart, newLines, lines }) => {
            const [from = -1, to = -1] = [before?.lines[oldStart - 1], after?.lines[newStart - 1]];
            const place = `@@ -${from + 1},${oldLines} +${to + 1},${newLines} @@ ${(after ?? before)?.title}`;
            return { header, text: `${[place.trimEnd(), ...lines].join('\n')}\n` };
        });
    });
    const byFile = (0,lists/* groupBy */.$z)(hunks, ({ header }) => header);
    return [...byFile].map(([header, own]) => header + own.map(({ text }) => text).join('')).join('');
}

;// CONCATENATED MODULE: ./build/src/verify/source/heirs.js



const MARGIN = /^(places|decimal|delta|rel|abs)$|tol|eps/i;
const INCLUSIVE = / [<>]= |(Greater|Less)\w*Equal/;
/** The assertions that a test has gained, which may stand for those that it has lost. */
class Heirs {
    #gained;
    /** These can stand for any number of old ones. */
    #inHelpers;
    #data;
    #unused;
    /** Each with those of its values that no old assertion has claimed. */
    #unspent;
    /** `data` holds the values of new tables and variables, which any number of assertions may draw on. */
    constructor(gained, inHelpers, data) {
        this.#gained = gained;
        this.#inHelpers = new Set(inHelpers);
        this.#data = data;
        this.#unused = new Set(gained);
        this.#unspent = [...gained, ...inHelpers].map((heir) => ({ heir, values: valuesIn(heir) }));
    }
    replace(lost) {
        return lost.filter((old) => !this.#restate(old)).every((old) => this.#outdo(old));
    }
    #restate(old) {
        const answers = new Map();
        const isAble = (heir) => {
            if (!answers.has(heir))
                answers.set(heir, canStandFor(heir, old));
            return answers.get(heir) === true;
        };
        const values = valuesIn(old);
        const isFree = (heir) => this.#inHelpers.has(heir) || this.#unused.has(heir);
        const sources = values.length > 0
            ? values.map((value) => this.#claim(value, old, isAble))
            : [this.#unspent.find(({ heir }) => isFree(heir) && isAble(heir))?.heir];
        if (sources.includes(undefined))
            return false;
        for (const heir of sources)
            if (heir)
                this.#unused.delete(heir);
        return true;
    }
    /** The assertion that checks one of an old one's values now. */
    #claim(value, old, isAble) {
        const fits = (each) => each === value || (old.strength < EXACT && extendsText(each, value));
        const holder = this.#unspent.find(({ heir, values }) => values.some(fits) && isAble(heir));
        if (!holder)
            return this.#data.has(value) ? this.#unspent.find(({ heir }) => isAble(heir))?.heir : undefined;
        if (!this.#inHelpers.has(holder.heir))
            (0,lists/* take */.s)(holder.values, fits);
        return holder.heir;
    }
    #outdo(old) {
        return this.#gained.some((heir) => heir.escapes <= old.escapes &&
            (isTighter(old.tokens, heir.tokens) || (heir.strength > old.strength && this.#unused.delete(heir))));
    }
}
/** In an inexact assertion, a further number is a tolerance or a wider bound, and so is a bound that became inclusive. */
function canStandFor(heir, old) {
    const [{ tokens }, known] = [heir, new Set(old.tokens)];
    const isOtherOption = (at) => tokens[at - 1] === '=' && !MARGIN.test(tokens[at - 2] ?? '');
    const addsNumber = tokens.some((token, at) => (0,source_statements/* isNumber */.Et)(token) && !known.has(token) && !isOtherOption(at));
    const [wasInclusive, isInclusive] = [old, heir].map((each) => INCLUSIVE.test((0,source_statements/* skeletonOf */.ld)(each.tokens)));
    const mayBeWider = heir.strength === old.strength && old.strength < EXACT && (addsNumber || (isInclusive && !wasInclusive));
    return heir.strength >= old.strength && heir.escapes <= old.escapes && !mayBeWider;
}
function extendsText(longer, text) {
    return !(0,source_statements/* isNumber */.Et)(text) && longer.includes(text.slice(1, -1));
}

;// CONCATENATED MODULE: ./build/src/verify/source/loosening.js
// Whether a new version of a test still checks all that the old one did, however it is now written.




const TOLERANCE = /^(\w+ )*(\w+_)?(tol|tolerance|eps|epsilon) :? ?= \d/i;
const loosening_LOOP = /^for\b|\. forEach \(/;
function partsOf(block) {
    const statements = block?.statements ?? [];
    const found = assertionsIn(statements);
    return { assertions: [...found.values()], others: statements.filter((statement) => !found.has(statement)) };
}
function editOf(pair) {
    const [old, current] = [partsOf(pair.before), partsOf(pair.after)];
    const [oldKeys, newKeys] = [new Set(old.others.map(source_statements/* keyOf */.TN)), new Set(current.others.map(source_statements/* keyOf */.TN))];
    const gained = current.assertions;
    let isBypassed = false;
    const lost = old.assertions.filter(({ key, escapes }) => {
        const same = (0,lists/* take */.s)(gained, (each) => each.key === key);
        isBypassed ||= (same?.escapes ?? 0) > escapes;
        return !same;
    });
    const dropped = old.others.filter((statement) => !newKeys.has((0,source_statements/* keyOf */.TN)(statement)));
    const added = current.others.filter((statement) => !oldKeys.has((0,source_statements/* keyOf */.TN)(statement)));
    return { pair, lost, gained, dropped, added, isBypassed };
}
/** The tests and helpers, among those in both versions, that check less than they did. */
function loosenedPairs(changed) {
    const edits = changed.map(editOf);
    const moved = edits.flatMap(({ gained }) => gained);
    const helpers = edits.filter(({ pair }) => pair.after?.isTest === false);
    const isLoosened = (edit) => {
        const shared = edit.added.length + edit.gained.length > 0 ? helpers.filter((helper) => helper !== edit) : [];
        const data = new Set([edit, ...shared].flatMap(({ added }) => added.flatMap(valuesIn)));
        const lost = edit.lost.filter(({ key }) => !(0,lists/* take */.s)(moved, (each) => each.key === key));
        const inHelpers = shared.flatMap(({ gained }) => gained);
        return edit.isBypassed || !new Heirs(edit.gained, inHelpers, data).replace(lost) || hasLaxerData(edit, data);
    };
    return edits.filter((edit) => edit.pair.before && edit.pair.after && isLoosened(edit)).map(({ pair }) => pair);
}
/** A tolerance that is kept in a variable has grown, or a table that a loop goes through has only lost rows. */
function hasLaxerData({ pair, dropped, added }, data) {
    const isWider = ({ tokens }) => TOLERANCE.test((0,source_statements/* skeletonOf */.ld)(tokens)) && added.some((other) => isTighter(tokens, other.tokens) === false);
    const hasLoop = pair.after?.statements.some(({ tokens }) => loosening_LOOP.test((0,source_statements/* skeletonOf */.ld)(tokens)));
    const newTables = (0,lists/* groupBy */.$z)(added.map((each) => ({ first: each.tokens[0], left: valuesIn(each) })), ({ first }) => first);
    const hasLostRows = (table) => {
        const values = valuesIn(table);
        return (newTables.get(table.tokens[0]) ?? []).some(({ left }) => {
            if (left.length === 0 || left.length >= values.length)
                return false;
            const old = [...values];
            return left.every((value) => (0,lists/* take */.s)(old, (each) => each === value)) && old.some((value) => !data.has(value));
        });
    };
    return dropped.some((statement) => isWider(statement) || (hasLoop && hasLostRows(statement)));
}

// EXTERNAL MODULE: ./build/src/verify/source/outline.js
var outline = __webpack_require__(8947);
;// CONCATENATED MODULE: ./build/src/verify/source/pairs.js
// Which block of the new tests is which of the old, through moves and renames.

const IDENTITIES = [
    ({ path, groups, title }) => [path, groups, title],
    ({ groups, title }) => [groups, title],
    ({ title }) => [title],
];
function pairsOf(before, after, keyOf) {
    const heirs = new Map();
    const arrived = new Set(after);
    const match = (findHeir) => {
        for (const old of before.filter((block) => !heirs.has(block))) {
            const heir = findHeir(old);
            if (heir && arrived.delete(heir))
                heirs.set(old, heir);
        }
    };
    for (const identity of IDENTITIES) {
        const namesakes = (0,lists/* groupBy */.$z)(arrived, (block) => JSON.stringify(identity(block)));
        match((old) => namesakes.get(JSON.stringify(identity(old)))?.shift());
    }
    // One that was renamed or split has all of its statements in new blocks. The rarest tells which is its heir.
    const placed = [...arrived].flatMap((block) => block.statements.map((each) => ({ block, key: keyOf(each) })));
    const holders = (0,lists/* groupBy */.$z)(placed, ({ key }) => key);
    match(({ statements, isTest }) => {
        const [rarest] = statements.map((each) => holders.get(keyOf(each)) ?? []).sort((a, b) => a.length - b.length);
        return rarest?.find(({ block }) => block.isTest === isTest && arrived.has(block))?.block;
    });
    return [
        ...before.map((old) => ({ before: old, after: heirs.get(old) })),
        ...[...arrived].map((each) => ({ after: each })),
    ];
}

;// CONCATENATED MODULE: ./build/src/verify/source/renames.js

const DEFINITIONS = [
    /\b(?:def|class|function|fn|fun|func(?: \([^)\n]*\))?|struct|enum|trait|interface) (\w+)/g,
    /\b(?:exports|self)\.(\w+) =/g,
    // A variable inside a function is nothing that a test can name.
    /^(?:export |pub )?(?:(?:const|type|var) )?(\w+)(?: *[:=]| struct| interface)/gm,
    // A method.
    /^[ \t]*(?:[\w<>[\],]+ )*(\w+)\(.*\{$/gm,
];
/** The folders and the stem of a path, which is how an import names it. */
function partsOfPath(path) {
    return path.replace(/\.\w+$/, '').split('/');
}
/** Each name that the code defines, with where: the rest of the file from its line on. Empty for a part of a path. */
function definitionsOn(code, side) {
    const entries = code.flatMap(({ path, [side]: text }) => [
        ...(text ? partsOfPath(path) : []).map((part) => [part, '']),
        ...DEFINITIONS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ 1: name = '', index }) => [name, text.slice(text.lastIndexOf('\n', index) + 1)]),
    ]);
    return new Map(entries);
}
/** The first line, and those that are indented further or close a bracket. */
const FIRST_DEFINITION = /^([ \t]*).*(?:\n(?:\1[ \t)\]}].*|[ \t]*(?=\n)))*/;
/**
 * The old and new names of what a change renames, each with a mark that the two share. Their definitions must be the
 * same but for such names: a test that turns from `OK` to a new `FAILED` follows no rename.
 */
function renamedIn(code) {
    const [before, after] = [definitionsOn(code, 'before'), definitionsOn(code, 'after')];
    const oneSided = new Map([...before, ...after].filter(([name]) => before.has(name) !== after.has(name)));
    const bareText = (name) => (FIRST_DEFINITION.exec(oneSided.get(name) ?? '')?.[0] ?? '')
        .replace(/\w+/g, (word) => (oneSided.has(word) ? '…' : word))
        .replace(/[\s,]+/g, '');
    const renames = [...(0,lists/* groupBy */.$z)(oneSided.keys(), bareText).values()].filter((names) => names.some((name) => before.has(name)) && names.some((name) => after.has(name)));
    return new Map(renames.flatMap((names, at) => names.map((name) => [name, `…${at}`])));
}

;// CONCATENATED MODULE: ./build/src/verify/source/test-sources.js
// What a change does to the text of each test, which no run shows.








const IMPORTED_WORD = /\b(?!(?:import|from|as|use|const|let|var|require)\b)[\w-]+/g;
const PLACEHOLDER = /%[a-z#]|\$\{.*?\}|\$[\w.]+/;
function fillsIn(title, template) {
    const parts = template.split(PLACEHOLDER);
    return (parts.some((part) => /\w/.test(part)) &&
        parts.length > 1 &&
        title.startsWith(parts[0] ?? '') &&
        parts.every((part) => title.includes(part)));
}
class TestSources {
    pairs;
    /** Those whose statements differ, as against their layout. */
    changed;
    #files;
    #renamed;
    #codeNames;
    /** Tests such as `it.each(rows)('adds %i')`, whose titles are filled in at run time. */
    #templates;
    #byTitle;
    /** `code` is the rest of the change. */
    constructor(files, code) {
        this.#files = new Map(files.map((file) => [file.path, file]));
        this.#renamed = renamedIn(code);
        this.#codeNames = new Set(code.flatMap(({ path }) => partsOfPath(path)));
        const blocksOn = (side) => files.flatMap((file) => (file[side] ? (0,outline/* outlineOf */.W)(file.path, (file.tests ?? file)[side]) : []));
        this.pairs = pairsOf(blocksOn('before'), blocksOn('after'), (statement) => this.#unnamed(statement));
        const textOf = (block) => block?.statements.map(source_statements/* keyOf */.TN).join('');
        this.changed = new Set(this.pairs.filter(({ before, after }) => textOf(before) !== textOf(after)));
        const byTitle = (side) => (0,lists/* groupBy */.$z)(this.pairs, (pair) => pair[side]?.title);
        this.#templates = this.pairs.filter(({ before, after }) => PLACEHOLDER.test(`${before?.title} ${after?.title}`));
        this.#byTitle = { before: byTitle('before'), after: byTitle('after') };
    }
    /** Nothing for a test in a file that did not change, or whose title is computed. */
    pairOf({ name, title, file }, side) {
        const isInFile = (pair) => !file || pair[side]?.path === file;
        const namesakes = (this.#byTitle[side].get((0,source_statements/* withoutQuotes */.Yg)(title)) ?? []).filter(isInFile);
        const isFilledIn = (pair) => isInFile(pair) && fillsIn((0,source_statements/* withoutQuotes */.Yg)(title), pair[side]?.title ?? '');
        const fitting = namesakes.length > 0 ? namesakes : this.#templates.filter(isFilledIn);
        const closeness = (pair) => pair[side]?.groups.filter((group) => (0,source_statements/* withoutQuotes */.Yg)(name).includes(group)).length ?? 0;
        const isElsewhere = (pair) => closeness(pair) === 0 && pair[side]?.groups.length !== 0;
        const [closest] = fitting.sort((a, b) => closeness(b) - closeness(a));
        return closest && !isElsewhere(closest) ? closest : undefined;
    }
    /** The same for a test before and after it was moved or renamed. A doctest is named after its function. */
    identitiesOf(test, side) {
        return [this.pairOf(test, side) ?? [], this.#withoutRenamed(test.title)].flat();
    }
    kindOf(test) {
        const pair = this.pairOf(test, 'after');
        return pair && this.changed.has(pair) ? (pair.before ? 'changed' : 'new') : undefined;
    }
    loosened() {
        return loosenedPairs([...this.changed]).filter((pair) => !this.#isSame(pair));
    }
    /** Whether the code renames something, or the tests now import it from elsewhere. */
    get followsRefactor() {
        return this.#renamed.size > 0 || this.#importsOnlyIn('before').length > 0;
    }
    /** Whether a name is now imported from somewhere other than the changed code, such as a stand-in. */
    get redirectsImports() {
        const wordsIn = ({ tokens }) => tokens.join(' ').match(IMPORTED_WORD) ?? [];
        const lost = new Set(this.#importsOnlyIn('before').flatMap(wordsIn));
        return this.#importsOnlyIn('after')
            .map(wordsIn)
            .some((words) => words.some((word) => lost.has(word)) && !words.some((word) => this.#codeNames.has(word)));
    }
    get addsAssertions() {
        const amount = (block) => assertionsIn(block?.statements ?? []).size;
        return [...this.changed].reduce((sum, { before, after }) => sum + amount(after) - amount(before), 0) > 0;
    }
    /** Whether these blocks do what they did, but for names that the code has changed and for further assertions. */
    areSame(pairs) {
        return pairs.every((pair) => !this.changed.has(pair) || this.#isSame(pair));
    }
    /** The old and new lines of these blocks, and of no others. */
    diff(pairs) {
        return diffOf(pairs, this.#files);
    }
    /** The old statements are all there, in their order, and only assertions have come between them. */
    #isSame({ before, after }) {
        if (!before || !after)
            return false;
        const old = before.statements.map((statement) => this.#unnamed(statement));
        const assertions = assertionsIn(after.statements);
        let kept = 0;
        const isExpected = (statement) => this.#unnamed(statement) === old[kept] && ++kept > 0;
        return after.statements.every((each) => isExpected(each) || assertions.has(each)) && kept === old.length;
    }
    #importsOnlyIn(side) {
        const importsOn = (each) => this.pairs.flatMap((pair) => pair[each]?.imports ?? []);
        const others = new Set(importsOn(side === 'before' ? 'after' : 'before').map((each) => this.#unnamed(each)));
        return importsOn(side).filter((statement) => !others.has(this.#unnamed(statement)));
    }
    /** The same for statements that differ only in names that the code has changed. */
    #unnamed({ tokens }) {
        // A string names code only as a path. Any other may be what the test expects.
        const isText = (token) => (0,source_statements/* isString */.Kg)(token) && !/^"[\w@-]*[./]\S*\w"$/.test(token);
        return (0,source_statements/* keyOf */.TN)({ tokens: tokens.map((token) => (isText(token) ? token : this.#withoutRenamed(token))) });
    }
    #withoutRenamed(text) {
        return text.replace(/\w+/g, (word) => this.#renamed.get(word) ?? word);
    }
}

;// CONCATENATED MODULE: ./build/src/verify/source/read.js



const SOURCE = /\.(py|[cm]?[jt]sx?|go|rs|java|kt|scala|groovy|cs|php|swift|rb|sh|bats|c|cc|cpp|exs|dart|lua)$/;
const DATA_FOLDER = /(^|\/)(test[-_]?data|(__)?fixtures(__)?|__snapshots__)\//;
/** A longer file is generated. */
const MAX_CHARS = 1_000_000;
function isSource(path) {
    return SOURCE.test(path) && !DATA_FOLDER.test(path);
}
/** Reads nothing for a change that leaves the tests alone. */
async function readSources({ trees, prefix }, sides, { files, testFiles, inline }) {
    const tests = new Set(testFiles.map(({ path }) => path).filter(isSource));
    if (tests.size + inline.length === 0)
        return new TestSources([], []);
    const paths = files.map(({ path }) => path).filter(isSource);
    const fromRoot = paths.map((path) => prefix + path);
    const [old, current] = await Promise.all(sides.map((tree) => trees.readFromRoot(tree, fromRoot)));
    const text = (bytes) => (bytes ? (0,file_text/* textOf */.b6)(bytes) : '');
    const all = paths
        .map((path, at) => ({ path, before: text(old?.[at]), after: text(current?.[at]) }))
        .filter(({ before, after }) => Math.max(before.length, after.length) <= MAX_CHARS);
    const inSources = inline.map((file) => ({
        ...file,
        tests: { before: inlineTestsInPlace(file.path, file.before), after: inlineTestsInPlace(file.path, file.after) },
    }));
    const code = all.filter(({ path }) => !tests.has(path));
    return new TestSources([...all.filter(({ path }) => tests.has(path)), ...inSources], code);
}

// EXTERNAL MODULE: ./build/src/verify/changes/configuration.js
var configuration = __webpack_require__(5771);
;// CONCATENATED MODULE: ./build/src/verify/changes/moves.js
// A test's name holds its file or class, so moving or renaming it changes the name.


/** pytest numbers a table's rows, as in `test_a[args7-1B]`, so a new row renames those after it. */
const ROW_NUMBER = /(?<=[[-][A-Za-z_]\w*?)\d+(?=[-\]])/g;
/** Pairs the tests that are gone with those that arrived under the same title or with the same text, one for one. */
function movesBetween(before, after, sources) {
    const onlyIn = (run, other) => [...run.cases.values()].filter(({ name, state, isGroup }) => !isGroup && state !== 'skipped' && stateIn(other, name) === 'absent');
    const gone = new Set(onlyIn(before, after));
    const arrived = onlyIn(after, before);
    const moves = new Map();
    const pairBy = (identitiesOf) => {
        const byIdentity = (0,lists/* groupBy */.$z)(gone, (test) => identitiesOf(test, 'before')[0]);
        for (const test of arrived.filter(({ name }) => !moves.has(name))) {
            const former = identitiesOf(test, 'after')
                .map((identity) => byIdentity.get(identity))
                .find(Boolean)
                ?.shift();
            if (former && gone.delete(former))
                moves.set(test.name, former);
        }
    };
    pairBy(({ name }) => [name.replace(ROW_NUMBER, '')]);
    pairBy((test, side) => sources.identitiesOf(test, side));
    return moves;
}
function formerName(moves, name) {
    return moves.get(name)?.name ?? name;
}

;// CONCATENATED MODULE: ./build/src/verify/changes/test-changes.js
// Splits a change into its code and its tests, and builds the two trees that pair each with the other's old version.











class TestChanges {
    /** Every changed file. */
    files;
    /** Files of tests, fixtures, snapshots and test data. */
    testFiles = [];
    /** Source files whose own tests changed. */
    inline = [];
    configuration = [];
    /** What each mixed tree that was built holds, in words. */
    pairings = new Map();
    sources = new TestSources([], []);
    #workspace;
    #oldTree;
    #newTree;
    constructor(workspace, oldTree, newTree, files) {
        this.#workspace = workspace;
        this.#oldTree = oldTree;
        this.#newTree = newTree;
        this.files = files;
    }
    /** `runs` are the baseline and the gate, which show whether examples in a source file are run as tests. */
    static async between({ workspace, oldTree, testCommand, settings }, newTree, runs) {
        const commands = [testCommand, settings.checkCommand].filter((command) => command !== undefined);
        const changes = new TestChanges(workspace, oldTree, newTree, await workspace.trees.changes(oldTree, newTree));
        const steps = commands.flatMap((command) => (0,shell/* stepsOf */.B_)(command));
        const scripts = await (0,finding_scripts/* scriptsBehind */.xT)(steps, await (0,finding_project/* projectOf */.v)(workspace));
        const reached = [...commands, ...scripts.map(({ text }) => text)];
        const withTests = new Set(runs.flatMap((run) => [...(run?.cases.values() ?? [])].map(({ file }) => file)));
        const runsExamples = reached.some((command) => command.includes('doctest'));
        for (const file of changes.files) {
            await changes.#sort(file, reached, file.path.endsWith('.rs') || withTests.has(file.path) || runsExamples);
        }
        changes.sources = await readSources(workspace, [oldTree, newTree], changes);
        return changes;
    }
    /** The paths on the tests' side of the change. */
    get paths() {
        return [...this.#wholeFiles, ...this.inline].map(({ path }) => path);
    }
    /** Those of `paths` that hold no test's text: snapshots, test data and configuration. */
    get dataPaths() {
        const data = this.testFiles.filter(({ path }) => !isSource(path));
        return [...data, ...this.configuration.map(({ file }) => file)].map(({ path }) => path);
    }
    /** The old blocks that are no test of `run`, and so may bear on any: helpers, fixtures, imports. */
    surroundings(run) {
        const tests = new Set([...run.cases.values()].map((test) => this.sources.pairOf(test, 'before')));
        return this.sources.pairs.filter((pair) => !tests.has(pair) && (pair.before ?? !pair.after?.isTest));
    }
    moves(before, after) {
        return this.paths.length > 0 ? movesBetween(before, after, this.sources) : new Map();
    }
    oldCodeWithNewTests() {
        const grafts = this.inline.map(({ path, before, after }) => ({ path, text: graft(path, before, after) }));
        return this.#mixed('the new tests on the old code', this.#oldTree, this.#wholeFiles, grafts);
    }
    async newCodeWithOldTests() {
        const paths = new Set(this.#wholeFiles.map(({ path }) => path));
        const undone = await this.#workspace.trees.changes(this.#newTree, this.#oldTree);
        const grafts = this.inline.map(({ path, before, after }) => ({ path, text: graft(path, after, before) }));
        const files = undone.filter(({ path }) => paths.has(path));
        return this.#mixed('the old tests on the new code', this.#newTree, files, grafts);
    }
    oldCodeWithNewConfiguration() {
        const files = this.configuration.map(({ file }) => file);
        return this.#mixed('the new configuration on the old code', this.#oldTree, files, []);
    }
    /**
     * The tests of `run` that lie in the changed files. Nothing if some changed file holds no test: any test may use a
     * fixture, a helper or a snapshot.
     */
    async testsIn(run, side) {
        if (this.configuration.length > 0 || !run.counts)
            return undefined;
        const absent = side === 'before' ? 'added' : 'deleted';
        const present = [...this.testFiles.filter(({ status }) => status !== absent), ...this.inline];
        const selected = [];
        for (const { path } of present) {
            const own = await this.#testsOf(path, run, side);
            if (own.length === 0)
                return undefined;
            selected.push(...own);
        }
        return selected;
    }
    /** The new and changed files that hold tests, of which the gate's run has none. */
    async neverRun(after) {
        const ran = new Set([...after.cases.values()].map(({ title }) => title));
        const tests = (0,lists/* groupBy */.$z)(this.sources.pairs.flatMap(({ after: block }) => (block?.isTest ? block : [])), ({ path }) => path);
        const paths = [];
        for (const { path } of after.counts ? this.testFiles : []) {
            // A base class's tests run under the names of other files.
            const mayBeUnrun = tests.get(path)?.every(({ title }) => !ran.has(title));
            if (mayBeUnrun && (await this.#testsOf(path, after, 'after')).length === 0)
                paths.push(path);
        }
        return paths;
    }
    async text(side, path) {
        return ((await this.#workspace.trees.read(side === 'before' ? this.#oldTree : this.#newTree, path))?.toString() ?? '');
    }
    /** The change to these files. For a source file, only the change to its tests. A mere rename shows nothing. */
    async diff(paths) {
        if (paths.length === 0)
            return '';
        const tree = this.inline.length > 0 ? await this.oldCodeWithNewTests() : this.#newTree;
        const diff = await this.#workspace.trees.diff(this.#oldTree, tree, ['--unified=2', '--find-renames'], paths);
        return diff.replace(/^(diff --git|(similarity )?index|rename (from|to)|(new|deleted) file mode) .*\n/gm, '');
    }
    async #testsOf(path, run, side) {
        // The runners of these languages name no file, but for Rust's doctests.
        const words = new Set(/\.(go|rs|java|kt|groovy|scala)$/.test(path) ? (await this.text(side, path)).match(/\w+/g) : []);
        const stem = external_node_path_.posix.parse(path).name;
        const isNamedSo = ({ name, title }) => words.has(title) || name.split(/\W+/).includes(stem);
        return [...run.cases.values()].filter((test) => test.file ? test.file === path : words.size > 0 && isNamedSo(test));
    }
    get #wholeFiles() {
        return [...this.testFiles, ...this.configuration.map(({ file }) => file)];
    }
    async #sort(file, commands, mayHoldTests) {
        const { path, status } = file;
        const versions = async () => {
            const [before, after] = await Promise.all([this.text('before', path), this.text('after', path)]);
            return { path, before, after };
        };
        const what = (0,configuration/* mayConfigure */.o_)(path, commands) && (await (0,configuration/* configurationChange */.Df)(await versions(), commands));
        if (what)
            this.configuration.push({ file, what });
        else if ((0,test_files/* isTestFile */.h)(path) || commands.some((command) => isNamedAsTest(path, command)))
            this.testFiles.push(file);
        else if (mayHoldTests && status === 'modified') {
            const both = await versions();
            if (inlineTests(path, both.before) !== inlineTests(path, both.after))
                this.inline.push(both);
        }
    }
    async #mixed(description, base, files, grafts) {
        const { trees } = this.#workspace;
        let tree = files.length > 0 ? await trees.mix(base, files) : base;
        for (const { path, text } of grafts)
            tree = await trees.withContent(tree, path, await text);
        if (!this.pairings.has(tree))
            this.pairings.set(tree, description);
        return tree;
    }
}
/** A script such as the one in `python3 check.py` is the test, whatever it is called. */
function isNamedAsTest(path, command) {
    return (/(check|verify|spec|test)[^/]*\.\w+$/.test(path) && (0,shell/* stepsOf */.B_)(command).some(({ words }) => words[1]?.text === path));
}

// EXTERNAL MODULE: ./build/src/verify/runners/junit.js
var junit = __webpack_require__(2543);
// EXTERNAL MODULE: ./build/src/verify/runners/python.js
var runners_python = __webpack_require__(2717);
// EXTERNAL MODULE: ./build/src/verify/runners/runner.js
var runners_runner = __webpack_require__(1813);
// EXTERNAL MODULE: ./build/src/verify/runners/index.js + 7 modules
var runners = __webpack_require__(7471);
;// CONCATENATED MODULE: ./build/src/verify/running/instrument.js
// Rewrites a command so that each known runner in it leaves a report, and nothing else about it changes.





/** At most one for each step of the command. */
async function invocationsIn(command, project) {
    // The text of a here-document only looks like commands.
    if (command.includes('<<'))
        return [];
    const found = await Promise.all((0,shell/* stepsOf */.B_)(command).map(async (step) => {
        const behind = await (0,finding_scripts/* scriptsBehind */.xT)([step], project);
        const scripts = [command.slice(step.start, step.end), ...behind.map(({ text }) => text)];
        const direct = runnerOf(step);
        if (direct)
            return [{ ...direct, step, scripts }];
        const inner = behind.flatMap(finding_scripts/* stepsIn */.FZ).map((innerStep) => runnerOf(innerStep)?.runner);
        const runner = inner.findLast((candidate) => candidate?.prepareIndirect);
        return runner ? [{ runner, step, scripts }] : [];
    }));
    return found.flat();
}
function runnerOf(step) {
    for (const position of (0,shell/* programPositions */.fn)(step)) {
        const runner = runners/* RUNNERS */.I.find((candidate) => candidate.matches((0,shell/* argumentsAt */._3)(step, position)));
        if (runner)
            return { runner, position };
    }
    return undefined;
}
async function instrument(command, found, sandbox, wanted) {
    const invocations = [];
    let [text, copied] = ['', 0];
    for (const invocation of found) {
        const { runner, step, position, scripts } = invocation;
        const folder = await sandbox.exchangeFolder();
        const call = { args: (0,shell/* argumentsAt */._3)(step, position ?? 0).slice(1), scripts, folder, ...wanted };
        const preparation = await (position === undefined ? runner.prepareIndirect?.(call) : runner.prepare(call));
        text += command.slice(copied, step.start) + rewritten(invocation, preparation ?? {}, folder);
        copied = step.end;
        invocations.push({ ...invocation, folder });
    }
    return { command: text + command.slice(copied), invocations };
}
/** The step in a subshell that records its status. It succeeds if others follow, so that a failing test hides none. */
function rewritten(invocation, preparation, folder) {
    const { step } = invocation;
    const { env = {}, keepsOutput, afterwards } = preparation;
    const fileIn = (name) => (0,src_text/* shellWord */.r7)(`${folder.path}/${name}`);
    const output = keepsOutput ? [`>${fileIn(runners_runner/* OUTPUT_FILE */.f4)}`, '2>&1'] : step.redirections;
    const isOutputUsed = step.next.startsWith('|') || step.redirections.some((text) => /^[1&]?>/.test(text));
    const lines = [
        `: >${fileIn(runners_runner/* STATUS_FILE */.C5)}`,
        ...Object.entries(env).map(([name, value]) => `export ${name}=${(0,src_text/* shellWord */.r7)(value)}"\${${name}-}"`),
        `${[...wordsOf(invocation, preparation), ...output].join(' ')} && status=0 || status=$?`,
        keepsOutput && isOutputUsed && ['cat', fileIn(runners_runner/* OUTPUT_FILE */.f4), ...step.redirections].join(' '),
        afterwards,
        `echo $status >${fileIn(runners_runner/* STATUS_FILE */.C5)}`,
        (step.next === '||' || step.next === '') && 'exit $status',
    ];
    return `( ${lines.filter(Boolean).join('; ')} )`;
}
function wordsOf({ step, position = 0 }, preparation) {
    const { program = ['$0'], insert = [0, []], append = [], without, env = {} } = preparation;
    const words = step.words.map(({ source }) => source.replace(/^(\w+)=/, (assignment, name) => assignment + (env[name] ? (0,src_text/* shellWord */.r7)(env[name]) : '')));
    const args = words.slice(position + 1).toSpliced(insert[0], 0, ...insert[1].map(src_text/* shellWord */.r7));
    return [
        ...words.slice(0, position),
        ...program.map((word) => (word === '$0' ? (words[position] ?? '') : (0,src_text/* shellWord */.r7)(word))),
        ...args.filter((word) => !without?.test(word)),
        ...append.map(src_text/* shellWord */.r7),
    ];
}

;// CONCATENATED MODULE: ./build/src/verify/running/execute.js
// One run of the test command or the check on what is on disk, from the shell text to a classified result.











const LOG_BYTES = 20_000;
const AS_IN_CI = { CI: 'true' };
const NOT_FOUND = 127;
/** Of a run's limit, for one test, so that the runner can say where it stands before it is killed. */
const STALL_SHARE = 0.8;
/** From Python's faulthandler. */
const STALLED = /Timeout \(\d+:[\d:.]+\)!\n/;
const RAN_NOTHING = /^(Ran 0 tests\b|=* ?no tests ran\b|\s*0 passing\b(?![\s\S]*failing)|No tests (were )?found\b)/m;
const RAN_SOMETHING = /\b[1-9]\d* (tests?|pass(ed|ing))\b/;
async function execute({ workspace, sandbox, deadline, signal }, order) {
    const { directory } = workspace;
    const project = await (0,finding_project/* projectOf */.v)(workspace);
    // The rewritten command is for a POSIX shell, so on Windows only the exit status counts.
    const found = order.isCheck || process.platform === 'win32' ? [] : await invocationsIn(order.command, project);
    const { limitMs, stallSeconds } = limitsOf(order, found);
    const { command, invocations } = await instrument(order.command, found, sandbox, {
        only: order.only,
        stallSeconds,
        directory,
    });
    const leftMs = Math.max(1, deadline - Date.now());
    const script = preludeFor(order.command, project) + command;
    const timeoutMs = Math.ceil(Math.min(limitMs, leftMs));
    const result = await sandbox.run(script, { timeoutMs, signal, keepBytes: LOG_BYTES, env: AS_IN_CI });
    signal.throwIfAborted();
    const output = [result.stdout, result.stderr].filter((text) => text.trim()).join('\n');
    const locate = locator(directory, project);
    const outcomes = (await Promise.all(invocations.map((each) => outcomeOf(each, result, { log: output, directory }, locate)))).flat();
    const readings = outcomes.flatMap(({ reading }) => reading ?? []);
    const logs = outcomes.map(({ log }) => (0,secrets/* redact */.E$)((0,external_node_util_.stripVTControlCharacters)(log)));
    const log = (0,src_text/* shortened */.vI)([...logs, output].filter(Boolean).join('\n'), 2 * LOG_BYTES);
    const cases = byName(readings.flatMap((reading) => reading.cases));
    const exitsBadly = result.exitCode !== 0 && !outcomes.some(({ explainsExit }) => explainsExit);
    const failsOtherwise = exitsBadly || outcomes.some((outcome) => outcome.failsOtherwise);
    const state = result.stopped ? 'timed-out' : stateOf({ readings, exitsBadly, failsOtherwise, log, order, project });
    return {
        state,
        ...(readings.length > 0 && { counts: countsOf([...cases.values()]) }),
        seconds: result.seconds,
        log,
        cases,
        failsOtherwise,
        isPartial: order.only !== undefined && found.length > 0,
        ranOutOfTime: result.stopped === 'timeout' && leftMs <= limitMs,
        limitSeconds: result.stopped ? timeoutMs / 1000 : state === 'timed-out' ? stallSeconds : undefined,
        running: readings.flatMap(({ running }) => running ?? []),
        mayHideSteps: outcomes.some(({ mayHideSteps }) => mayHideSteps),
    };
}
function limitsOf(order, found) {
    const seconds = order.limitSeconds(found.length === 0 || found.some(({ runner }) => runner.compiles));
    const stallSeconds = order.stallSeconds ?? (Number.isFinite(seconds) ? STALL_SHARE * seconds : undefined);
    return { limitMs: 1000 * seconds, stallSeconds };
}
function preludeFor(command, project) {
    if (process.platform === 'win32')
        return '';
    const python = (0,runners_python/* interpreterOf */.OS)(project);
    // Tests in a virtual environment start its other programs by name.
    const path = command.includes(`${external_node_path_.posix.dirname(python)}/`) ? (0,runners_python/* activation */.tg)(python) : '';
    // As in a workflow's `run`, the first line that fails ends a command of several.
    return path + (command.includes('\n') ? 'set -e\n' : '');
}
/** Nothing for a step that the command never reached. */
async function outcomeOf({ runner, step, position, scripts, folder }, result, surroundings, locate) {
    const status = await folder.read(runners_runner/* STATUS_FILE */.C5);
    if (status === undefined)
        return [];
    const exitCode = status.trim() ? Number(status) : result.exitCode;
    const isDirect = position !== undefined;
    const read = await runner.read({ folder, exitCode, isDirect, ...surroundings });
    const reading = read && {
        ...read,
        cases: read.cases.map((test) => ({ ...test, file: test.file ? locate(test.file, step.folder) : undefined })),
    };
    const hasFailures = reading?.cases.some(({ state }) => isFailing(state)) ?? false;
    const hasFallback = step.next === '||';
    if (hasFallback && exitCode === NOT_FOUND)
        return [];
    const isExplained = exitCode === 0 || (hasFailures && !runner.absorbsFailures);
    const isChained = scripts.slice(1).flatMap((text) => (0,shell/* stepsOf */.B_)(text)).length > 1;
    const outcome = {
        reading,
        log: read?.log ?? (await folder.read(runners_runner/* OUTPUT_FILE */.f4)) ?? '',
        failsOtherwise: !isExplained || reading?.trouble !== undefined,
        explainsExit: step.next === '' || (hasFallback && hasFailures),
        mayHideSteps: !isDirect && isChained && hasFailures && !runner.absorbsFailures,
    };
    return [outcome];
}
/** Runners give paths as absolute, from where they ran, or from the repository's root. */
function locator(directory, { has, upwards }) {
    const known = new Map();
    return (file, folder) => {
        const key = `${folder}\0${file}`;
        if (!known.has(key)) {
            const paths = [folder, ...upwards].map((base) => external_node_path_.posix.relative(directory, external_node_path_.posix.resolve(directory, base, file)));
            known.set(key, paths.find(has));
        }
        return known.get(key);
    };
}
/** Tests that share a name are numbered, so that one cannot hide the other. */
function byName(cases) {
    const seen = new Map();
    return new Map(cases.map((test) => {
        const nth = (seen.get(test.name) ?? 0) + 1;
        seen.set(test.name, nth);
        const name = nth > 1 ? `${test.name} (${nth})` : test.name;
        return [name, { ...test, name }];
    }));
}
function countsOf(cases) {
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const { state } of cases)
        counts[state === 'did-not-load' ? 'failed' : state] += 1;
    return counts;
}
function stateOf(facts) {
    const { readings, exitsBadly, failsOtherwise, log, project } = facts;
    if (readings.length === 0)
        return stateByExit(facts);
    if (readings.some(({ trouble }) => trouble === 'stalled'))
        return 'timed-out';
    if (readings.some(({ trouble }) => trouble === 'ended-early'))
        return STALLED.test(log) ? 'timed-out' : 'ended-early';
    const cases = readings.flatMap((reading) => reading.cases);
    const failing = cases.filter(({ state }) => isFailing(state));
    if (cases.some(({ state }) => state === 'passed' || state === 'failed')) {
        return failing.length > 0 || failsOtherwise ? 'failed' : 'passed';
    }
    if (failing.length === 0 && !readings.some(({ trouble }) => trouble))
        return exitsBadly ? 'failed' : 'no-tests';
    const causes = failing.length > 0 ? failing.map(({ detail }) => detail || log) : [log];
    return causes.every((cause) => lacksDependency(cause, project)) ? 'missing-dependency' : 'did-not-load';
}
function stateByExit({ failsOtherwise, log, order, project }) {
    const showsTests = RAN_SOMETHING.test(log);
    if (!order.isCheck && RAN_NOTHING.test(log) && !showsTests)
        return 'no-tests';
    if (!failsOtherwise)
        return 'passed';
    return !showsTests && lacksDependency(log, project) ? 'missing-dependency' : 'failed';
}

;// CONCATENATED MODULE: ./build/src/verify/running/trials.js


/** Past this, naming the tests would overflow a command line, and would save little. */
const MAX_SELECTION_CHARS = 20_000;
/** Of the time left, for a run that may hang: the rest is for the model's work and the gate. */
const UNTRIED_SHARE = 0.4;
const SLOWDOWN_ALLOWED = 5;
/** The old code has no new tests that could take longer. */
const GRACE_SECONDS = { oldCode: 5, newCode: 30, build: 600 };
/** The model's first edit waits for the baseline, so one test that takes this long ends it. */
const STALL_SECONDS = 120;
/** Runs one command on any tree, and never makes the same run twice. */
class Trials {
    command;
    #host;
    #isCheck;
    #inTurn;
    #runs = new Map();
    /** The longest that the whole command has taken to get through its tests. */
    #usualSeconds;
    #hasHung = false;
    constructor(host, order, inTurn) {
        this.command = order.command;
        this.#isCheck = order.isCheck ?? false;
        this.#host = host;
        this.#inTurn = inTurn;
    }
    /** `attempt` tells apart runs that are meant to be repeated. Falls back on all tests if `only` does not reach one. */
    async run(tree, only, attempt = 'first') {
        const titles = new Set(only?.map(({ title }) => title));
        if (!only?.length || [...titles].join().length > MAX_SELECTION_CHARS)
            return this.#once(tree, undefined, attempt);
        const run = await this.#once(tree, only, attempt);
        const wasMissed = ({ name, state, isGroup }) => !isGroup && state !== 'skipped' && ['absent', 'skipped'].includes(stateIn(run, name));
        const hasEnded = run.state !== 'timed-out' && run.state !== 'ended-early';
        return run.isPartial && hasEnded && only.some(wasMissed) ? this.#once(tree, undefined, attempt) : run;
    }
    /** Runs once more what failed in `first`: the named tests alone, where nothing else fails. */
    async repeat(tree, first, failing = failingCases(first)) {
        const failsWhole = isFailing(stateIn(first, WHOLE_COMMAND));
        if (first.ranOutOfTime || (failing.length === 0 && !failsWhole))
            return { first };
        const isNarrow = failing.length > 0 && (!failsWhole || first.isPartial);
        return { first, second: await this.run(tree, isNarrow ? failing : undefined, 'second') };
    }
    /** A baseline that was given up on may only have been slow. If it ends this time, that run takes its place. */
    async oldRun() {
        const { oldTree } = this.#host;
        const first = await this.run(oldTree);
        if (first.state !== 'timed-out' || this.#usualSeconds === undefined)
            return first;
        const second = await this.run(oldTree, undefined, 'second');
        if (second.state === 'timed-out')
            return first;
        this.#runs.set(keyOf(oldTree, undefined, 'first'), Promise.resolve(second));
        this.#runs.delete(keyOf(oldTree, undefined, 'second'));
        return second;
    }
    #once(tree, only, attempt) {
        const key = keyOf(tree, only, attempt);
        const run = this.#runs.get(key) ?? this.#inTurn(tree, () => this.#execute(tree, only));
        this.#runs.set(key, run);
        run.catch(() => this.#runs.delete(key));
        return run;
    }
    async #execute(tree, only) {
        const host = this.#host;
        host.signal.throwIfAborted();
        const limitSeconds = (compiles) => this.#limitSeconds(tree, compiles);
        const stallSeconds = tree === host.oldTree && this.#usualSeconds === undefined ? STALL_SECONDS : undefined;
        const order = { command: this.command, isCheck: this.#isCheck, only, limitSeconds, stallSeconds };
        const run = await host.workspace.withTree(tree, () => execute(host, order));
        this.#hasHung ||= run.state === 'timed-out';
        const gotThrough = run.state === 'passed' || (run.state === 'failed' && !run.failsOtherwise);
        if (gotThrough && !run.isPartial)
            this.#usualSeconds = Math.max(this.#usualSeconds ?? 0, run.seconds);
        return run;
    }
    /** So that an endless loop costs the model one attempt, not all of its time. */
    #limitSeconds(tree, compiles) {
        const isOld = tree === this.#host.oldTree;
        const grace = GRACE_SECONDS[compiles ? 'build' : isOld ? 'oldCode' : 'newCode'];
        if (this.#usualSeconds !== undefined)
            return SLOWDOWN_ALLOWED * this.#usualSeconds + grace;
        const secondsLeft = (this.#host.deadline - Date.now()) / 1000;
        return isOld || this.#hasHung ? Math.max(0.001, UNTRIED_SHARE * secondsLeft) : Infinity;
    }
}
function keyOf(tree, only, attempt) {
    return JSON.stringify([tree, attempt, only && namesOf(only)]);
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/judgement.js

function flakyCaution(names) {
    const text = `Flaky with the change, failing once and then passing: ${(0,src_text/* listed */.KE)(names)}.`;
    return names.length > 0 ? [{ kind: 'flaky', text }] : [];
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/judge-check.js
// What check-command says about a change. Only its exit status counts.





async function judgeCheck(hearing) {
    const { trials, before, after, oldTree, newTree, directory } = hearing;
    if (after.state === 'passed') {
        return (await failsWithoutChange(hearing))
            ? { verdict: 'confirmed', reason: 'The check fails without the change and passes with it.' }
            : { verdict: 'passed', reason: 'The check passes.' };
    }
    const failedBefore = failsTwice(await trials.repeat(oldTree, before), WHOLE_COMMAND);
    const mayBeFlaky = !failedBefore && after.state === 'failed';
    if (mayBeFlaky && stateSeen(await trials.repeat(newTree, after), WHOLE_COMMAND) === 'flaky') {
        return { verdict: 'passed', reason: 'The check passes.', cautions: flakyCaution(['the check']) };
    }
    const lack = lackIn(after, 'check-command');
    const outcome = `${(0,running_outcome/* phraseOf */.J8)(after)} with the change${failedBefore ? ', and failed without it too' : ''}`;
    return {
        verdict: 'failed',
        reason: `The check ${lack ? `cannot start: ${lack}` : outcome}.`,
        failures: [(0,running_outcome/* describeOutcome */.SS)(trials.command, after), describeLog(after, directory)],
    };
}
/** A check that passes only because its rules were eased confirms nothing. */
async function failsWithoutChange({ trials, before, changes, oldTree }) {
    if (before.state === 'passed')
        return false;
    const tree = await changes.oldCodeWithNewConfiguration();
    const first = tree === oldTree ? before : await trials.run(tree);
    return failsTwice(await trials.repeat(tree, first), WHOLE_COMMAND);
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/following.js



/** Tells whether a test's old version fails on the new code only because names changed, or a neighbour did. */
function followerDetector(hearing, oldTestsSay) {
    const { changes, before, after, moves } = hearing;
    const { sources } = changes;
    if (sources.pairs.length === 0 || changes.dataPaths.length > 0)
        return () => false;
    // What is gone bears on no test that is left, and what is new had no old version.
    const isSettled = !sources.redirectsImports &&
        sources.areSame(changes.surroundings(before).filter((pair) => pair.before && pair.after));
    const { followsRefactor } = sources;
    return (name) => {
        const [test, old] = [after.cases.get(name), oldTestsSay(name)];
        if (!isSettled || stateIn(before, formerName(moves, name)) !== 'passed')
            return false;
        if (!isFailing(old) || !(followsRefactor || old === 'did-not-load'))
            return false;
        // Tests that have names answer for themselves.
        if (!test && after.counts && old === 'did-not-load')
            return true;
        if (!test)
            return !sources.addsAssertions && sources.areSame([...sources.changed]);
        const own = sources.pairOf(test, 'after');
        return !own || sources.areSame([own]);
    };
}
/** Tells whether a test fails in `run`, on the old code, for want of a file that the change adds. */
function newFileDetector({ changes }, run) {
    const { files, paths, sources } = changes;
    const added = files.filter(({ path, status }) => status === 'added' && !paths.includes(path)).map(({ path }) => path);
    // An exit status may stand for new tests too, and those do confirm.
    const wholeLacks = lacksOneOf(added, run.log) && !sources.addsAssertions;
    return (name) => (name === WHOLE_COMMAND ? wholeLacks : lacksOneOf(added, run.cases.get(name)?.detail ?? ''));
}
const NOT_THERE = /ENOENT|No such file|NoSuchFile|FileNotFound|No module named|cannot import name|Cannot find (module|package)|Failed to (resolve|load)|: not found/i;
/** Whether the output complains that one of these files, or a folder of theirs, is not there. */
function lacksOneOf(paths, output) {
    const parts = new Set(paths.flatMap(partsOfPath));
    // What follows names the importer or the folder, which may well be there.
    const complaints = output
        .split('\n')
        .filter((line) => NOT_THERE.test(line))
        .map((line) => line.replace(/ (imported )?from .*/, ''));
    const lastPart = (word) => word.slice(word.lastIndexOf('/') + 1).split('.');
    return complaints.some((line) => (line.match(/[^\s'"`:,]+/g) ?? []).flatMap(lastPart).some((part) => part && parts.has(part)));
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/attribution.js



/** `baseline` is the old code with its old tests. */
async function attribute(hearing, baseline, options) {
    const { before, after, changes, moves } = hearing;
    const former = (name) => formerName(moves, name);
    const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
    const names = [...namesOf(passing), WHOLE_COMMAND].filter((name) => stateIn(after, name) === 'passed');
    const { oldCode, oldTests } = changes.paths.length > 0 ? await crossed(hearing, passing) : {};
    const oldCodeSays = (name) => oldCode?.stateOf(name) ?? 'absent';
    const oldTestsSay = (name) => oldTests?.stateOf(former(name)) ?? 'absent';
    const lacksNewFile = oldCode && newFileDetector(hearing, oldCode.first);
    const isOnlyRenamed = moves.size > 0 && (await changes.diff(changes.paths)) === '';
    const follows = followerDetector(hearing, oldTestsSay);
    /** The run that shows what a test does without the change. */
    const witness = (name) => {
        const [was, mixed] = [stateSeen(baseline, former(name)), oldCodeSays(name)];
        if (!oldCode || mixed === 'absent')
            return baseline;
        // A test that passed as it was proves nothing by a neighbour's import, or by following code to a new file or name.
        if (was === 'passed' && (mixed === 'did-not-load' || lacksNewFile?.(name) || follows(name)))
            return baseline;
        return was === 'flaky' || (isFailing(was) && oldTestsSay(name) === 'passed') ? baseline : oldCode;
    };
    const witnessed = (name) => witness(name) === baseline ? [baseline, former(name)] : [witness(name), name];
    const isEased = (name) => {
        // Tests that moved along with their code cannot load where they were.
        if ((isOnlyRenamed && oldTestsSay(name) === 'did-not-load') || follows(name))
            return false;
        const hadResult = name === WHOLE_COMMAND || before.cases.has(former(name)) || oldTests?.first.cases.has(name);
        if (isFailing(oldTestsSay(name)))
            return Boolean(hadResult);
        return failsTwice(baseline, former(name)) && oldCodeSays(name) === 'passed' && oldTestsSay(name) !== 'passed';
    };
    const unproven = (name) => witness(name) === baseline && isFailing(oldTestsSay(name));
    const isIncomplete = [oldCode, oldTests].some((seen) => seen?.first.ranOutOfTime);
    const proven = isIncomplete
        ? []
        : namedFirst(names.filter((name) => failsTwice(...witnessed(name)) && !unproven(name)));
    const dated = options.ranCommands ? proven.filter((name) => witness(name) === baseline) : [];
    const mendedOutside = await passingByNow(hearing, dated);
    const without = (name) => (mendedOutside.has(name) ? 'passed' : stateSeen(...witnessed(name)));
    const confirming = proven.filter((name) => !mendedOutside.has(name));
    return {
        confirming: confirming.map((name) => ({ name, without: without(name), with: 'passed' })),
        eased: namedFirst(withoutBystanders(names.filter(isEased), hearing, oldTestsSay)),
        mendedOutside: [...mendedOutside],
        without,
        isIncomplete,
    };
}
/** Old tests that no longer compile take their untouched neighbours with them. */
function withoutBystanders(eased, { changes, after }, oldTestsSay) {
    const isChanged = (test) => test !== undefined && changes.sources.kindOf(test) === 'changed';
    const own = eased.filter((name) => oldTestsSay(name) !== 'did-not-load' || isChanged(after.cases.get(name)));
    return own.some((name) => name !== WHOLE_COMMAND) ? own : eased;
}
/** The baseline ran before the model's commands, which can alter files that no change holds. */
async function passingByNow({ trials, oldTree, newTree, after, moves }, names) {
    if (names.length === 0)
        return new Set();
    const only = names.flatMap((name) => moves.get(name) ?? after.cases.get(name) ?? []);
    const run = await trials.run(oldTree, only, `beside ${newTree}`);
    return new Set(names.filter((name) => stateIn(run, formerName(moves, name)) === 'passed'));
}
/** The command as a whole is worth naming only when no test is. */
function namedFirst(names) {
    return names.length > 1 ? names.filter((name) => name !== WHOLE_COMMAND) : names;
}
/** Old code with the new tests, and new code with the old tests. */
async function crossed(hearing, passing) {
    const { before, after, changes } = hearing;
    const mended = passing.filter(({ name }) => isFailing(stateIn(before, name)));
    const [newOnes, oldOnes] = await Promise.all([changes.testsIn(after, 'after'), changes.testsIn(before, 'before')]);
    // A file that did not change gains tests too, when it inherits them.
    const gained = passing.filter(({ name }) => stateIn(before, name) === 'absent');
    const asked = newOnes && [...new Set([...newOnes, ...gained, ...mended])];
    const oldCode = await observe(hearing, await changes.oldCodeWithNewTests(), asked);
    const only = newOnes && oldOnes && [...oldOnes, ...mended];
    // New files of tests leave every old test as it was.
    if (only?.length === 0)
        return { oldCode };
    return { oldCode, oldTests: await observe(hearing, await changes.newCodeWithOldTests(), only) };
}
async function observe(hearing, tree, only) {
    const { trials, after, oldTree, newTree } = hearing;
    // Where only tests changed, the pairings are the two trees that have run already.
    const first = await trials.run(tree, tree === oldTree || tree === newTree ? undefined : only);
    const failing = failingCases(first).filter(({ name }) => !isFailing(stateIn(after, name)));
    const asked = first.isPartial ? (only ?? []) : [];
    const isTelling = failing.length > 0 || isFailing(stateIn(first, WHOLE_COMMAND));
    const seen = isTelling ? await trials.repeat(tree, first, failing.length > 0 ? failing : asked) : { first };
    const names = new Set([...namesOf(asked), WHOLE_COMMAND]);
    // A runner may list the tests that were not asked for as skipped, and a build that fails takes them all with it.
    const covers = (name) => !first.isPartial || names.has(name) || ['passed', 'failed'].includes(stateIn(first, name));
    return { ...seen, stateOf: (name) => (covers(name) ? stateSeen(seen, name) : 'absent') };
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/lost.js

/** Tests that had a result before the change, and are now in this state. One that moved is not absent. */
function testsNow(state, { before, after, moves }) {
    const moved = new Set(moves.values());
    return [...before.cases.values()].filter((test) => !test.isGroup && !moved.has(test) && test.state !== 'skipped' && stateIn(after, test.name) === state);
}
/** Tests that nobody removed, yet which no longer run: the change ends or crashes the run before them. */
async function lostTests(hearing) {
    const { after, changes } = hearing;
    const changed = new Set(changes.files.map(({ path }) => path));
    // Names that are made from data come and go with it, while the test that makes them still runs.
    const running = new Set([...after.cases.values()].map(({ file, title }) => `${file} ${title}`));
    const gone = testsNow('absent', hearing).filter(({ file, title }) => !running.has(`${file} ${title}`));
    if (gone.length === 0 || changes.configuration.length > 0)
        return [];
    const texts = new Map();
    const paths = new Set(gone.flatMap(({ file }) => file ?? [...changed]));
    for (const path of paths)
        texts.set(path, await changes.text('before', path));
    const isUntouched = ({ file, title }) => file
        ? !changed.has(file) && Boolean(texts.get(file)?.includes(title))
        : /^\w+$/.test(title) && ![...changed].some((path) => texts.get(path)?.includes(title));
    return gone.filter(isUntouched);
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/rows.js



function listsOf(hearing, { baseline, gate, failing, attribution }) {
    const { trials, before, after, changes, moves } = hearing;
    const row = ({ name }) => ({
        name,
        without: stateSeen(baseline, formerName(moves, name)),
        with: stateSeen(gate, name),
    });
    const [stillFailing = [], broken = []] = [true, false].map((didFail) => failing.filter(({ name }) => isFailing(stateIn(before, formerName(moves, name))) === didFail));
    const passing = [...after.cases.values()].filter(({ state }) => state === 'passed');
    const mended = passing.filter(({ name }) => failsTwice(baseline, formerName(moves, name))).map(row);
    const confirming = attribution?.confirming ?? mended;
    const rows = [
        ...broken.map(row),
        ...confirming.flatMap((each) => each.name ? each : changes.paths.length > 0 ? { ...each, name: `${trials.command}, with the new tests` } : []),
        ...mended,
        ...[...testsNow('absent', hearing), ...testsNow('skipped', hearing)].map(row),
        ...[...after.cases.values()].map(row).filter((each) => each.with === 'flaky' || each.without === 'flaky'),
        ...stillFailing.map(row),
        ...[...after.cases.values()]
            .filter(({ name }) => attribution && !before.cases.has(formerName(moves, name)))
            .map((test) => ({
            ...row(test),
            ...(test.state === 'passed' && { without: attribution?.without(test.name) ?? 'absent' }),
        })),
    ];
    const shown = new Set();
    return {
        rows: rows
            .filter(({ name }) => !shown.has(name) && shown.add(name))
            .map((each) => withKind(each, hearing, attribution?.eased ?? [])),
        fixed: namesOf(confirming).filter(Boolean),
        broken: namesOf(broken),
        stillFailing: namesOf(stillFailing),
    };
}
function withKind(row, hearing, eased) {
    const kind = kindOf(row, hearing) ?? (eased.includes(row.name) && 'changed');
    return kind ? { ...row, kind } : row;
}
/** One that passed before, and fails on the old code now, has been changed through its fixtures if not its text. */
function kindOf({ name, without }, { before, after, moves, changes }) {
    const test = after.cases.get(name);
    if (!test || test.isGroup || changes.paths.length === 0)
        return undefined;
    const was = stateIn(before, formerName(moves, name));
    if (was === 'absent')
        return 'new';
    return changes.sources.kindOf(test) ?? (!isFailing(was) && isFailing(without) ? 'changed' : undefined);
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/reasons.js






const COMPILED = /\.(go|rs|java|kt|scala)$/;
const fail = (amount) => `${(0,src_text/* count */.U9)(amount, 'test')} ${amount === 1 ? 'fails' : 'fail'}`;
/** For a gate whose tests did not run, or not to the end. */
function unfinished({ trials, before, after, directory }) {
    const hasLostResults = before.counts && ranTests(before) && !after.counts && after.state === 'passed';
    if ((after.state === 'passed' || after.state === 'failed') && !hasLostResults)
        return undefined;
    const lack = lackIn(after, 'test-command');
    const phrase = hasLostResults ? running_outcome/* RUN_PHRASES */.ZP['no-tests'] : stoppage(after, lack);
    const cannotRun = after.state === 'no-tests' || after.state === 'missing-dependency';
    const endsAsBefore = after.state === 'ended-early' && before.state === after.state && !ranTests(after);
    if (!ranTests(before) && (cannotRun || endsAsBefore)) {
        const why = lack ?? `the test command ${phrase}`;
        return { verdict: 'untested', reason: `No test ran with or without the change: ${why}.` };
    }
    const lead = ranTests(before) ? 'The tests ran before the change, but with it' : 'With the change,';
    const reason = after.ranOutOfTime
        ? 'The tests did not end within max-minutes: raise it, or narrow test-command.'
        : `${lead} the test command ${phrase}.`;
    const output = outputOf(after, directory);
    const rows = [...before.cases.values()]
        .filter(({ name, state }) => state === 'passed' && isFailing(stateIn(after, name)))
        .map(({ name }) => ({ name, without: 'passed', with: stateIn(after, name) }));
    // The model reads the reason first, so that is repeated only where there is no output.
    const failures = output.some(Boolean) ? output : [`\`${trials.command}\` ${phrase}.`];
    return { verdict: 'failed', reason, failures, rows, broken: namesOf(rows) };
}
function outputOf(run, directory) {
    const failing = failingCases(run);
    const isNamed = failing.length > 0 && run.state !== 'ended-early';
    return isNamed ? describeCases(failing, directory) : [describeLog(run, directory)];
}
function stoppage(run, lack) {
    return lack ? `cannot start, since ${lack}` : (0,running_outcome/* phraseOf */.J8)(run);
}
async function success(hearing, { confirming, eased }, setAside) {
    const { counts } = hearing.after;
    if (counts?.passed === 0 && setAside > 0) {
        return { verdict: 'untested', reason: 'Every test that ran fails with and without the change, and was set aside.' };
    }
    const aside = setAside > 0 ? `, apart from ${(0,src_text/* grouped */.zD)(setAside)} set aside` : '';
    // A reader takes a file of tests in the diff for one that ran.
    const unrun = await hearing.changes.neverRun(hearing.after);
    const end = unrun.length > 0 ? `; the command runs no test in ${(0,src_text/* listed */.KE)(unrun)}.` : '.';
    if (confirming.length === 0) {
        const lead = counts ? `The tests pass${aside}` : 'The test command passes, by its exit status';
        const why = eased.length > 0 ? 'only because tests or their settings changed' : 'no test depends on the change';
        return { verdict: 'passed', reason: `${lead}, but ${why}${end}` };
    }
    const hasOthers = confirming[0]?.name !== WHOLE_COMMAND && (counts?.passed ?? 0) > confirming.length;
    const onlyLoading = confirming.every(({ without }) => without === 'did-not-load');
    const others = hasOthers ? `${onlyLoading ? '. The' : '; the'} other tests pass` : '';
    return { verdict: 'confirmed', reason: `${proof(confirming, onlyLoading, hearing)}${others}${aside}${end}` };
}
function proof(confirming, onlyLoading, hearing) {
    const { before, changes } = hearing;
    if (confirming[0]?.name === WHOLE_COMMAND) {
        const phrase = running_outcome/* RUN_PHRASES */.ZP[onlyLoading ? 'did-not-load' : before.state === 'timed-out' ? 'timed-out' : 'failed'];
        return `The test command ${phrase} without the change and passes with it`;
    }
    const [they, fails, pass] = confirming.length === 1 ? ['it', 'fails', 'passes'] : ['they', 'fail', 'pass'];
    const subject = byKind(confirming, hearing);
    if (!onlyLoading)
        return `${subject} ${fails} without the change and ${pass} with it`;
    const loaded = changes.files.some(({ path }) => COMPILED.test(path)) ? 'compiled' : 'imported';
    return `${subject} ${pass}; without the change ${they} cannot be ${loaded}`;
}
/** "1 new test and 4 changed tests" */
function byKind(tests, hearing) {
    const kinds = tests.map((row) => kindOf(row, hearing) ?? 'existing');
    if (kinds.every((kind) => kind === 'existing'))
        return (0,src_text/* count */.U9)(tests.length, 'test');
    const parts = ['existing', 'new', 'changed'].flatMap((kind) => {
        const amount = kinds.filter((each) => each === kind).length;
        return amount > 0 ? (0,src_text/* count */.U9)(amount, `${kind} test`) : [];
    });
    return parts.join(', ').replace(/, (?!.*, )/, ' and ');
}
function failure({ trials, after, directory }, faults) {
    const { blocking, old, lost, failsWhole, refusals } = faults;
    const oldOnes = blocking.filter((test) => old.has(test));
    const sentences = {
        lost: `${(0,src_text/* count */.U9)(lost.length, 'test')} that ran before the change no longer ${lost.length === 1 ? 'runs' : 'run'}`,
        named: `${fail(blocking.length)} with the change`,
        whole: after.counts ? 'No test fails, but the test command does' : 'The test command fails with the change',
    };
    const reason = `${blocking.length > 0 ? sentences.named : lost.length > 0 ? sentences.lost : sentences.whole}.`;
    const failures = [
        (0,running_outcome/* describeOutcome */.SS)(trials.command, after),
        ...describeCases([...blocking.filter((test) => !old.has(test)), ...oldOnes], directory),
        lost.length > 0 && `${sentences.lost}, so something ends the run early: ${(0,src_text/* listed */.KE)(namesOf(lost))}.`,
        failsWhole && describeLog(after, directory),
        oldOnes.length > 0 && `Failed before the change too: ${(0,src_text/* listed */.KE)(namesOf(oldOnes))}.`,
        refusals.length > 0 && `Not set aside: ${(0,src_text/* listed */.KE)(refusals)}.`,
    ];
    return { verdict: 'failed', reason, failures: failures.filter((text) => typeof text === 'string') };
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/set-aside.js

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
/**
 * The failing test that a model means by a name. It may leave out the file or class, or put the parts in another
 * runner's order, as long as no other test fits as well.
 */
function testMeant(typed, run) {
    const exact = run.cases.get(typed.trim());
    if (exact)
        return exact;
    const given = new Set(wordsIn(typed));
    const scored = [...run.cases.values()].flatMap((test) => {
        const title = wordsIn(test.title);
        if (title.length === 0 || !title.every((word) => given.has(word)))
            return [];
        return { test, score: new Set(wordsIn(test.name).filter((word) => given.has(word))).size };
    });
    const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
    const fitting = scored.filter(({ test, score }) => score === best && isFailing(test.state));
    return fitting.length === 1 ? fitting[0]?.test : undefined;
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/weakened.js
// Existing tests that were removed, skipped, loosened or changed so as to pass.






const MAX_DIFF_CHARS = 4000;
const SKIP = /(@|\b(it|test|describe|suite|context|t|self|this|pytest|mark|unittest) \.) ([sS]kip\w*|xfail|expectedFailure|only|todo|Disabled|Ignore)\b|^x(it|test|describe)\b|# \[ ignore|\bskip : true/;
const ONLY = /^(it|test|describe) \. only\b/;
/** `eased` pass only in their new form; `excused` are gone, but are accounted for elsewhere. */
async function weakenedCautions(hearing, eased, excused) {
    const { after, changes } = hearing;
    const cautions = eased.includes(WHOLE_COMMAND) ? [await easedFilesCaution(changes)] : [];
    if (cautions.length > 0 && !after.counts)
        return cautions;
    const removed = testsNow('absent', hearing).filter(({ name }) => !excused.has(name));
    const groups = [
        { tests: eased.flatMap((name) => after.cases.get(name) ?? []), side: 'after', what: 'changed so as to pass' },
        { tests: removed, side: 'before', what: 'removed' },
        { tests: testsNow('skipped', hearing), side: 'before', what: 'skipped or marked as an expected failure' },
    ];
    const told = new Set();
    for (const { tests, side, what } of groups.filter((group) => group.tests.length > 0)) {
        const pairs = tests.map((test) => changes.sources.pairOf(test, side));
        const shown = pairsBehind(pairs, hearing);
        const usesData = side === 'after' || shown.length === 0;
        const text = `${(0,src_text/* count */.U9)(tests.length, 'existing test')} ${tests.length === 1 ? 'was' : 'were'} ${what}: ${(0,src_text/* listed */.KE)(namesOf(tests))}.`;
        const data = usesData ? removalsFirst(await changes.diff(changes.dataPaths)) : '';
        cautions.push(caution(text, (await changes.sources.diff(shown)) + data));
        for (const pair of shown)
            told.add(pair);
    }
    return [...cautions, ...(await unseenWeakening(changes, hearing.before, told))];
}
/** The tests' own text. Where that has not changed, the helpers, fixtures and imports around it. */
function pairsBehind(pairs, { changes, before }) {
    const own = [...changes.sources.changed].filter((pair) => pairs.includes(pair));
    const isExplained = pairs.every((pair) => pair && changes.sources.changed.has(pair));
    return isExplained ? own : [...own, ...changes.surroundings(before)];
}
/** For old tests that fail on the new code without any of them being named. */
async function easedFilesCaution(changes) {
    const diff = await changes.diff(changes.paths);
    const edited = changes.paths.filter((path) => diff.includes(path));
    const text = `Tests were changed so as to pass in ${(0,src_text/* listed */.KE)(edited.length > 0 ? edited : changes.paths)}.`;
    return caution(text, removalsFirst(diff));
}
function caution(text, diff) {
    return { kind: 'tests-weakened', text, ...(diff && { diff: (0,src_text/* shortened */.vI)(diff, MAX_DIFF_CHARS) }) };
}
/** Keeps only the hunks that take something away, if there are any, since the old assertion is in one of those. */
function removalsFirst(diff) {
    const files = diff.split(/^(?=--- .*\n\+\+\+ )/m).map((file) => file.split(/^(?=@@ )/m));
    const kept = files.map(([header, ...hunks]) => [header, ...hunks.filter((hunk) => /^-/m.test(hunk))]);
    return kept.flatMap((parts) => (parts.length > 1 ? parts : [])).join('') || diff;
}
/**
 * What only the text shows: a looser assertion whose old form still passes, and the loss of a test that had no result,
 * since it was not run or only the exit status is known. `told` have their caution already.
 */
async function unseenWeakening({ sources }, before, told = new Set()) {
    if (sources.changed.size === 0)
        return [];
    const results = (0,lists/* groupBy */.$z)(before?.cases.values() ?? [], (test) => sources.pairOf(test, 'before'));
    const nameOf = (pair) => nameIn(pair, results.get(pair) ?? []);
    const unseen = [...sources.changed].filter((pair) => (pair.before ? !results.has(pair) : !before?.counts));
    const groups = [
        { pairs: sources.loosened(), what: 'Assertions were loosened or removed in' },
        { pairs: unseen.filter((pair) => isRemoved(pair) || isSkipped(pair)), what: 'Tests were removed or skipped in' },
    ];
    const cautions = [];
    for (const { pairs, what } of groups) {
        const untold = pairs.filter((pair) => !told.has(pair));
        const text = `${what} ${(0,src_text/* listed */.KE)([...new Set(untold.map(nameOf))])}.`;
        if (untold.length > 0)
            cautions.push(caution(text, await sources.diff(untold)));
    }
    return cautions;
}
function nameIn({ before, after = before }, [test, ...others]) {
    const isNamed = test && others.length === 0 && before?.title === after?.title;
    return isNamed ? test.name : `${after?.path}${after?.title ? ` (${after.title})` : ''}`;
}
function isRemoved({ before, after }) {
    return (!after && before !== undefined && (before.isTest || (!before.title && assertionsIn(before.statements).size > 0)));
}
/** A new test may be skipped itself, but `only` on it skips the others. */
function isSkipped({ before, after }) {
    const mark = before ? SKIP : ONLY;
    const skips = (block) => block?.statements.filter(({ tokens }) => mark.test((0,source_statements/* skeletonOf */.ld)(tokens))).length ?? 0;
    return skips(after) > skips(before);
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/judge-tests.js










async function judgeTests(hearing, options) {
    const { trials, before, after, oldTree, moves } = hearing;
    const withoutResults = unfinished(hearing);
    if (withoutResults)
        return { ...withoutResults, cautions: await unseenWeakening(hearing.changes) };
    const baseline = await trials.repeat(oldTree, before);
    const gate = await repeatNewFailures(hearing, baseline);
    const flaky = [...namesOf(failingCases(after)), WHOLE_COMMAND].filter((name) => stateSeen(gate, name) === 'flaky');
    const failing = failingCases(after).filter(({ name }) => stateSeen(gate, name) !== 'flaky');
    const old = new Set(failing.filter(({ name }) => isFailing(before.cases.get(formerName(moves, name))?.state ?? 'absent')));
    const { chosen, refusals } = choose(options.setAside ?? [], old, after);
    const failsWhole = isFailing(stateSeen(gate, WHOLE_COMMAND));
    // A step that fails keeps later ones from running, and then missing tests say nothing.
    const lost = failsWhole ? [] : await lostTests(hearing);
    const excusable = options.cutShort ? old : chosen;
    const mayPass = !failsWhole && lost.length === 0 && excusable.size === failing.length;
    const attribution = mayPass ? await attribute(hearing, baseline, options) : undefined;
    const setAside = attribution?.confirming.length ? excusable : chosen;
    const blocking = failing.filter((test) => !setAside.has(test));
    const shown = (name) => name || 'the test command as a whole';
    const cautions = [
        ...(await weakened(hearing, failsWhole ? testsNow('absent', hearing) : lost, attribution)),
        ...setAsideCaution([...setAside], after),
        ...flakyCaution(flaky.map(shown)),
        ...outsideCaution(attribution?.mendedOutside.map(shown) ?? []),
    ];
    const verdict = attribution && blocking.length === 0
        ? await success(hearing, attribution, setAside.size)
        : failure(hearing, { blocking, old, lost, failsWhole, refusals });
    return { ...listsOf(hearing, { baseline, gate, failing, attribution }), cautions, ...verdict };
}
/** A failure that the old code did not show twice gets a second chance, alone. */
async function repeatNewFailures({ trials, after, newTree }, baseline) {
    const doubtful = failingCases(after).filter(({ name }) => !failsTwice(baseline, name));
    if (doubtful.length === 0 && failsTwice(baseline, WHOLE_COMMAND))
        return { first: after };
    const gate = await trials.repeat(newTree, after, doubtful);
    const recovered = doubtful.filter(({ name }) => stateSeen(gate, name) === 'flaky' && stateSeen(baseline, name) !== 'flaky');
    // Passing alone is also what a test does when the change leaks state into it from another.
    if (recovered.length === 0 || !gate.second?.isPartial)
        return gate;
    const second = await trials.run(newTree, undefined, 'second');
    return second.ranOutOfTime ? gate : { first: after, second };
}
function choose(typed, old, after) {
    const chosen = new Set();
    const refusals = [];
    for (const name of typed) {
        const test = testMeant(name, after);
        if (test && old.has(test))
            chosen.add(test);
        else if (!test)
            refusals.push(`"${name}" (names no single failing test)`);
        else if (isFailing(test.state))
            refusals.push(`"${name}" (did not fail before the change)`);
    }
    return { chosen, refusals };
}
async function weakened(hearing, notRemoved, attribution) {
    const cautions = await weakenedCautions(hearing, attribution?.eased ?? [], new Set(namesOf(notRemoved)));
    if (!attribution?.isIncomplete)
        return cautions;
    const text = `Time ran out before the old and new versions of ${(0,src_text/* listed */.KE)(hearing.changes.paths)} could be compared.`;
    return [...cautions, { kind: 'tests-weakened', text }];
}
function setAsideCaution(tests, after) {
    if (tests.length === 0)
        return [];
    const hidden = after.mayHideSteps ? ' Any later steps of the test script did not run.' : '';
    const text = `Set aside, as failing both with and without the change: ${(0,src_text/* listed */.KE)(namesOf(tests))}.${hidden}`;
    return [{ kind: 'set-aside', text }];
}
function outsideCaution(names) {
    const text = `Now passing on the old code too, so helped by something outside the change, such as an ignored file: ${(0,src_text/* listed */.KE)(names)}.`;
    return names.length > 0 ? [{ kind: 'flaky', text }] : [];
}

;// CONCATENATED MODULE: ./build/src/verify/verdict/evidence.js






/** The first that either command gives is the verdict. */
const VERDICT_ORDER = ['failed', 'untested', 'confirmed', 'passed'];
const MAX_CONFIGURATION_DIFF_CHARS = 2000;
async function evidenceOf(hearings, spec, options) {
    const { changes, tests, check } = hearings;
    const { settings, sandbox, testCommand } = spec;
    const ofTests = tests
        ? await judgeTests(tests, options)
        : { verdict: 'untested', reason: whyNoTests(spec), cautions: await unseenWeakening(changes) };
    const judgements = check ? [ofTests, await judgeCheck(check)] : [ofTests];
    const rank = ({ verdict }) => VERDICT_ORDER.indexOf(verdict);
    const worst = judgements.reduce((first, other) => (rank(other) < rank(first) ? other : first));
    const { verdict } = worst;
    const telling = verdict === 'failed' ? judgements.filter((each) => each.verdict === verdict) : [worst];
    const reason = telling.map((each) => each.reason).join(' ');
    const { rows = [], fixed = [], broken = [], stillFailing = [] } = ofTests;
    const configuration = (testCommand ?? settings.checkCommand) ? await configurationCautions(changes) : [];
    return {
        ...{ verdict, reason, rows, fixed, broken, stillFailing },
        declaredNoTests: settings.testCommand === 'none' && !(sandbox.unavailable && settings.checkCommand),
        ...(tests && { tests: commandEvidence(tests) }),
        ...(check && { check: commandEvidence(check) }),
        failures: (0,src_text/* paragraphs */.qN)(...judgements.flatMap(({ failures }) => failures ?? [])),
        cautions: [...judgements.flatMap(({ cautions }) => cautions ?? []), ...configuration],
    };
}
function commandEvidence({ trials, before, after }) {
    return { command: trials.command, before: summaryOf(before), after: summaryOf(after) };
}
function configurationCautions(changes) {
    return Promise.all(changes.configuration.map(async ({ file, what }) => {
        const diff = (0,src_text/* shortened */.vI)(await changes.diff([file.path]), MAX_CONFIGURATION_DIFF_CHARS);
        return { kind: 'test-configuration', text: `Test or check configuration changed: ${what}.`, diff };
    }));
}

;// CONCATENATED MODULE: ./build/src/verify/gate.js
// Runs the commands one at a time, on the old tree and on each new one.







/** Loads the libraries that only some runs need. */
async function preloadVerifier() {
    await Promise.all([(0,junit/* loadXmlParser */.N)(), (0,load_diff/* loadDiff */.u)()]);
}
function createVerifier(spec) {
    return new Gate(spec);
}
class Gate {
    #spec;
    #stopper = new AbortController();
    #tests;
    #check;
    #queue = Promise.resolve();
    #baseline;
    #reruns;
    #gateSeconds = 0;
    /** Set from when a gate's first runs are over. */
    #further;
    constructor(spec) {
        const { sandbox, testCommand, settings } = spec;
        this.#spec = spec;
        const host = { ...spec, signal: AbortSignal.any([spec.signal, this.#stopper.signal]) };
        const inTurn = (subject) => (tree, work) => {
            const run = this.#queue.then(() => this.#announce(subject, tree)).then(work);
            this.#queue = run.catch(() => { });
            return run;
        };
        const trialsOf = (command, isCheck) => command && !sandbox.unavailable
            ? new Trials(host, { command, isCheck }, inTurn(isCheck ? 'the check' : 'tests'))
            : undefined;
        this.#tests = trialsOf(testCommand, false);
        this.#check = trialsOf(settings.checkCommand, true);
    }
    baseline() {
        this.#baseline ??= this.#runBaseline();
        return this.#baseline;
    }
    async settled() {
        await this.#baseline;
        await this.#reruns;
    }
    async gate(tree, options = {}) {
        const { workspace, oldTree, listener } = this.#spec;
        await this.settled();
        this.#further = undefined;
        if (this.#tests ?? this.#check)
            listener({ kind: 'step', text: 'Testing the change' });
        // The new tree goes first where no baseline has begun: its time shows when the old code hangs.
        const after = await this.#runBoth(tree);
        await this.baseline();
        await this.settled();
        this.#further = { newTree: tree };
        const before = { tests: await this.#tests?.oldRun(), check: await this.#check?.oldRun() };
        const changes = await TestChanges.between(this.#spec, tree, [before.tests, after.tests]);
        this.#further = { newTree: tree, changes };
        const common = { changes, oldTree, newTree: tree, directory: workspace.directory };
        const hearing = (trials, old, current) => trials &&
            old &&
            current && { ...common, trials, before: old, after: current, moves: changes.moves(old, current) };
        const tests = hearing(this.#tests, before.tests, after.tests);
        const check = hearing(this.#check, before.check, after.check);
        return evidenceOf({ changes, tests, check }, this.#spec, options);
    }
    gateSeconds() {
        return this.#gateSeconds;
    }
    async stop() {
        this.#stopper.abort();
        await this.#queue;
    }
    #announce(subject, tree) {
        if (!this.#further)
            return;
        const { newTree, changes } = this.#further;
        const pairing = tree === this.#spec.oldTree ? undefined : changes?.pairings.get(tree);
        const swapped = `${pairing ?? `${subject} again on the old code`}; files are swapped meanwhile`;
        const text = `Running ${tree === newTree ? `${subject} again with the change` : swapped}`;
        this.#spec.listener({ kind: 'step', text });
    }
    async #runBoth(tree) {
        const [tests, check] = await Promise.all([this.#tests?.run(tree), this.#check?.run(tree)]);
        return { tests, check };
    }
    async #runBaseline() {
        const { oldTree, listener } = this.#spec;
        const announced = this.#tests ?? this.#check;
        if (announced)
            listener({ kind: 'step', text: `Running ${announced.command} without any change` });
        const runs = await this.#runBoth(oldTree);
        for (const text of noticesOf(runs))
            listener({ kind: 'notice', text });
        this.#gateSeconds = gateSecondsAfter(runs);
        // A run that hung is repeated only if a gate has to know, and by then its usual length is known.
        const rerun = (trials, run) => run && run.state !== 'timed-out' && trials?.repeat(oldTree, run);
        this.#reruns = (0,errors/* early */.Q3)(Promise.all([rerun(this.#tests, runs.tests), rerun(this.#check, runs.check)]));
        return baselineOf(runs, this.#spec);
    }
}


/***/ }),

/***/ 7471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/verify/runners/runner.js
var runner = __webpack_require__(1813);
;// CONCATENATED MODULE: ./build/src/verify/runners/cargo.js
// Stable Rust has no machine-readable report, so this reads libtest's lines and checks them against its own totals.


const TARGET = /^(?= +(?:Running .*\(.*\)|Doc-tests \S+)$)/m;
const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ignored)?/gm;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm;
const CAPTURED = /^---- (.+) stdout ----\n([\s\S]*?)^(?=---- .+ stdout ----$|failures:$|successes:$)/gm;
const DOC_TEST = /^(\S+\.\w+) - (.*?) ?\(line \d+\)$/;
const actionIndex = (args) => args.findIndex((word) => !/^[-+]/.test(word));
function casesOf(target) {
    const binary = target.match(/^ +Running .*\/([^/]+)-[0-9a-f]+(\.exe)?\)/)?.[1];
    // A test's own output may break up its line, but never the closing list of failures.
    const failed = new Set([...target.matchAll(/^failures:\n((?: {4}.+\n)+)\ntest result/gm)].flatMap(([, names = '']) => names.trim().split(/\n +/)));
    const details = new Map([...target.matchAll(CAPTURED)].map(([, name, text]) => [name, text]));
    const uncaptured = target.replace(CAPTURED, '');
    const lineOf = (name) => Number(name.match(/\(line (\d+)\)$/)?.[1] ?? 0);
    // Examples of one item share a name, and are numbered in the order of their lines.
    const results = [...uncaptured.matchAll(RESULT)].sort(([, a = ''], [, b = '']) => lineOf(a) - lineOf(b));
    return results.map(([, printed = '', ignored]) => {
        const [, file, item] = printed.match(DOC_TEST) ?? [];
        const name = file ? [file, item].filter(Boolean).join(' - ') : [binary, printed].filter(Boolean).join('::');
        const title = (file ? item || file : printed).replace(/.*::/, '');
        const state = failed.has(printed) ? 'failed' : ignored ? 'skipped' : 'passed';
        const output = details.get(printed);
        // An example panics at a line of the program that is made from it, so its own line is given.
        const detail = file && output ? `In the example at ${file}:${lineOf(printed)}\n${output}` : output;
        return { name, title, state, file, detail };
    });
}
function readOutput(log, exitCode) {
    const targets = log.split(TARGET).filter((target) => /^running \d+ tests?$/m.test(target));
    if (targets.length === 0)
        return { cases: [], trouble: exitCode === 0 ? undefined : 'did-not-load' };
    const isWhole = (target) => target.match(TOTALS) !== null;
    const cases = targets.filter(isWhole).flatMap(casesOf);
    if (!targets.every(isWhole))
        return { cases, trouble: 'ended-early' };
    const total = [...log.matchAll(TOTALS)].flatMap((match) => match.slice(1)).reduce((sum, n) => sum + Number(n), 0);
    return total === cases.length ? { cases } : undefined;
}
const cargo = {
    sources: /\.rs$/,
    compiles: true,
    async detect({ has, read }) {
        if (!has('Cargo.toml'))
            return undefined;
        return /^\[workspace\]/m.test(await read('Cargo.toml')) ? 'cargo test --workspace' : 'cargo test';
    },
    matches: ([program, ...args]) => program === 'cargo' && /^t(est)?$/.test(args[actionIndex(args)] ?? ''),
    prepare({ args, only }) {
        const titles = (0,runner/* titlesOf */.B7)(only ?? []).map((title) => title.replace(/[<\s].*/, ''));
        return {
            insert: [actionIndex(args) + 1, args.includes('--no-fail-fast') ? [] : ['--no-fail-fast']],
            append: titles.length > 0 && !args.includes('--') ? ['--', ...titles] : [],
            without: /^(-q|--quiet)$/,
            keepsOutput: true,
        };
    },
    read: async ({ folder, exitCode }) => readOutput((0,external_node_util_.stripVTControlCharacters)((await folder.read(runner/* OUTPUT_FILE */.f4)) ?? ''), exitCode),
};

// EXTERNAL MODULE: ./build/src/json.js
var json = __webpack_require__(4715);
;// CONCATENATED MODULE: ./build/src/verify/runners/go.js


const ENDINGS = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- PASS)/;
function follow(output) {
    const progress = new Map();
    let [log, plain] = ['', ''];
    for (const line of output.split('\n').filter(Boolean)) {
        const event = (0,json/* jsonObject */.o)(line);
        const text = event.Action ? (event.Output ?? '') : `${line}\n`;
        if (FRAMING.test(text))
            continue;
        log += text;
        if (event.Action)
            record(progress, event);
        else
            plain += text;
    }
    return { progress, log, plain };
}
function record(progress, event) {
    const { Action = '', Package = '', ImportPath, Test: test, Output = '', FailedBuild } = event;
    const key = ImportPath ? `build ${ImportPath}` : [Package, test].filter(Boolean).join('.');
    const entry = progress.get(key) ?? { pkg: Package, test, output: '' };
    if (!Output.startsWith(`--- FAIL: ${test} `))
        entry.output += Output;
    entry.failedBuild ??= FailedBuild;
    // With -count, one failure outweighs the passes.
    if (ENDINGS[Action] && entry.ending !== 'failed')
        entry.ending = ENDINGS[Action];
    progress.set(key, entry);
}
function readEvents(output, exitCode) {
    const { progress, log, plain } = follow(output);
    const tests = [...progress].filter(([name, { test }]) => test && (!test.startsWith('Benchmark') || progress.get(name)?.ending));
    const cases = tests.map(([name, { test = '', ending = 'failed', output: detail }]) => {
        return { name, title: test.replace(/\/.*/s, ''), state: ending, detail };
    });
    const explained = new Set(tests.filter(([, { ending = 'failed' }]) => ending === 'failed').map(([, { pkg }]) => pkg));
    const packages = [...progress.values()].filter(({ pkg, test }) => pkg && !test);
    for (const { pkg, failedBuild, output: own } of packages.filter((each) => each.ending === 'failed' && !explained.has(each.pkg))) {
        const state = /\[(build|setup) failed\]/.test(own) ? 'did-not-load' : 'failed';
        const detail = progress.get(`build ${failedBuild}`)?.output ?? plain + own;
        cases.push({ name: pkg, title: pkg.replace(/.*\//, ''), state, isGroup: true, detail });
    }
    const isCutOff = tests.some(([, { pkg, ending }]) => !ending && progress.get(pkg)?.ending !== 'failed');
    const neverBuilt = packages.length === 0 && exitCode !== 0 && !plain.includes('no packages to test');
    return { cases, log, trouble: isCutOff ? 'ended-early' : neverBuilt ? 'did-not-load' : undefined };
}
const go = {
    sources: /\.go$/,
    compiles: true,
    detect({ has, upwards, files }) {
        if (upwards.some((up) => has(`${up}go.mod`)))
            return files.some((path) => path.endsWith('.go')) ? 'go test ./...' : undefined;
        return has('go.work') ? "go test $(go list -m -f '{{.Dir}}/...')" : undefined;
    },
    matches: ([program, action]) => program === 'go' && action === 'test',
    prepare({ only }) {
        const selection = only && !only.some(({ isGroup }) => isGroup) ? ['-run', `^(${(0,runner/* anyOf */.EB)((0,runner/* titlesOf */.B7)(only))})$`] : [];
        return { insert: [1, ['-json', ...selection]], without: /^--?failfast$/, keepsOutput: true };
    },
    read: async ({ folder, exitCode }) => readEvents((await folder.read(runner/* OUTPUT_FILE */.f4)) ?? '', exitCode),
};

// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/verify/runners/junit.js
var junit = __webpack_require__(2543);
;// CONCATENATED MODULE: ./build/src/verify/runners/jvm.js
// Maven and Gradle. Both leave JUnit reports in their build folders, beside those of earlier runs.



const CRASH = /forked VM terminated|Could not complete execution for Gradle Test Executor|Test process encountered an unexpected/;
const gradleSetup = (filters) => `
allprojects {
  tasks.withType(Test).configureEach { task ->
    task.ignoreFailures = true
    task.outputs.upToDateWhen { false }
    task.outputs.doNotCacheIf('every test has to run') { true }
    // After System.exit(0), Gradle calls what was running skipped, and succeeds.
    task.addTestListener([beforeSuite: {}, beforeTest: {}, afterTest: { test, result -> }, afterSuite: { suite, result ->
      if (suite.name.startsWith('Gradle Test Executor') && result.resultType.name() == 'SKIPPED') println 'The forked VM terminated early.'
    }] as TestListener)
    task.doFirst { it.failFast = false };
    ${JSON.stringify(filters).replaceAll('$', '\\$')}.each {
      task.filter.includeTestsMatching(it)
      task.filter.failOnNoMatchingTests = false
    }
  }
}`;
/** Joins the reports that were written since the step began. */
function collectReports({ folder }) {
    const fresh = `-type f -name 'TEST-*.xml' -newer ${(0,src_text/* shellWord */.r7)(`${folder.path}/${runner/* STATUS_FILE */.C5}`)}`;
    return `find . -name node_modules -prune -o ${fresh} -exec cat {} + >${(0,src_text/* shellWord */.r7)(`${folder.path}/reports.xml`)} || :`;
}
/** Each wanted test as its class, and its method where the report names one. */
function selectors({ only = [] }, separator) {
    const selector = ({ name, title }) => name.slice(0, name.indexOf('#')) + (/^\w+$/.test(title) ? separator + title : '');
    return [...new Set(only.map(selector))];
}
async function read({ folder, exitCode, log }) {
    const cases = ((await (0,junit/* readJunit */.f)((await folder.read('reports.xml')) ?? '')) ?? []).map(({ classname, name, state, detail }) => ({
        name: `${classname}#${name.replace(/\(\)$/, '')}`,
        title: name.replace(/(?<=\w)[([{].*/s, '') || classname.replace(/.*\./, ''),
        state,
        detail,
    }));
    const neverBuilt = cases.length === 0 && exitCode !== 0 && !/did not discover any tests|No tests were executed/.test(log);
    return { cases, trouble: CRASH.test(log) ? 'ended-early' : neverBuilt ? 'did-not-load' : undefined };
}
const common = { sources: /\.(java|kt|scala|groovy)$/, compiles: true, absorbsFailures: true, read };
const maven = {
    ...common,
    detect: ({ has }) => (has('pom.xml') ? `${has('mvnw') ? './mvnw' : 'mvn'} -B test` : undefined),
    matches: ([program = '', ...args]) => /^mvn[wd]?$/.test(program) && args.some((goal) => /^(test|package|verify|install|surefire:test)$/.test(goal)),
    prepare(call) {
        const tests = selectors(call, '#');
        const selection = [`-Dtest=${tests.join()}`, '-DfailIfNoTests=false', '-Dsurefire.failIfNoSpecifiedTests=false'];
        // Otherwise a failing test keeps every later module from being tested.
        const append = ['-Dmaven.test.failure.ignore=true', ...(tests.length > 0 ? selection : [])];
        return { append, afterwards: collectReports(call) };
    },
};
const gradle = {
    ...common,
    detect({ has }) {
        const isGradle = ['build', 'settings'].some((name) => has(`${name}.gradle`) || has(`${name}.gradle.kts`));
        return isGradle ? `${has('gradlew') ? './gradlew' : 'gradle'} test` : undefined;
    },
    matches: ([program = '', ...args]) => /^gradlew?$/.test(program) && args.some((task) => /(^|:)(\w*[tT]est\w*|check|build)$/.test(task)),
    async prepare(call) {
        await call.folder.write('setup.gradle', gradleSetup(selectors(call, '.')));
        const options = ['--no-daemon', '--init-script', `${call.folder.path}/setup.gradle`];
        return { insert: [0, options], without: /^--(daemon|fail-fast)$/, afterwards: collectReports(call) };
    },
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/workspace/programs.js
var programs = __webpack_require__(4514);
// EXTERNAL MODULE: ./build/src/verify/finding/package-manager.js
var package_manager = __webpack_require__(723);
// EXTERNAL MODULE: ./build/src/verify/finding/test-files.js
var test_files = __webpack_require__(5695);
;// CONCATENATED MODULE: ./build/src/verify/finding/node-command.js
// The command that runs a Node project's tests.






async function nodeTestCommand(project) {
    const manifest = (0,json/* jsonObject */.o)(await project.read('package.json'));
    const own = await (0,package_manager/* packageManagerOf */.n)(project);
    // Any manager can run a script once the dependencies are there.
    const manager = own !== 'npm' && (0,package_manager/* hasAbove */.M)(project, 'node_modules') && !(0,programs/* findProgram */.K)(own) ? 'npm' : own;
    if (hasTestScript(manifest))
        return `${manager} test`;
    const isWorkspace = manifest.workspaces || project.has('pnpm-workspace.yaml');
    const inPackages = isWorkspace && (await workspaceCommand(project, manifest, manager));
    if (inPackages)
        return inPackages;
    if (manifest.devDependencies?.vitest)
        return 'npx vitest run';
    if (manifest.devDependencies?.jest)
        return 'npx jest';
    if (manifest.devDependencies?.mocha)
        return 'npx mocha';
    const tests = project.files.filter((path) => (0,test_files/* isTestFile */.h)(path) && /\.[cm]?js$/.test(path)).slice(0, 5);
    return (await Promise.all(tests.map(project.read))).some((text) => text.includes('node:test'))
        ? 'node --test'
        : undefined;
}
function hasTestScript({ scripts }) {
    return typeof scripts?.test === 'string' && !/^(echo\b[^&;]*(&& exit \d)?|exit \d|true|)$/.test(scripts.test);
}
async function workspaceCommand(project, root, manager) {
    const members = project.files.filter((path) => path.endsWith('/package.json') && !(0,test_files/* isTestFile */.h)(path));
    const manifests = await Promise.all(members.map(async (path) => (0,json/* jsonObject */.o)(await project.read(path))));
    const tested = members.filter((_, at) => hasTestScript(manifests[at] ?? {})).map(external_node_path_.posix.dirname);
    if (tested.length === 0)
        return undefined;
    if (manager === 'pnpm')
        return 'pnpm -r test';
    // npm cannot read pnpm's list of packages.
    if (!root.workspaces)
        return tested.map((folder) => `npm test --prefix ${(0,src_text/* shellWord */.r7)(folder)}`).join(' && ');
    // Yarn 1 fails on a package that has no such script, so npm runs them.
    const isNewYarn = manager === 'yarn' && project.has('.yarnrc.yml');
    return isNewYarn ? 'yarn workspaces foreach -A run test' : 'npm test --workspaces --if-present';
}

// EXTERNAL MODULE: ./build/src/verify/finding/scripts.js
var scripts = __webpack_require__(9865);
;// CONCATENATED MODULE: ./build/src/verify/runners/node.js
// Jest, Vitest, Mocha and node:test, called directly or through npm, pnpm or yarn. All report in Jest's format.






const HOOK = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "node-hook.cjs");
const REPORTER = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "node-reporter.cjs");
const NODE_TEST = /\s--test(\s|$)/;
const EMPTY_FILE = /must contain at least one test|No test (suite )?found in/;
const STATES = { passed: 'passed', failed: 'failed' };
const LEVEL = ' > ';
/** Node wants a destination for every reporter as soon as there are two. */
function reporterOptions(scripts, reporter) {
    const tally = (script, option) => script.match(option)?.length ?? 0;
    const calls = scripts.filter((script) => NODE_TEST.test(script));
    const unpaired = new Set(calls.map((call) => tally(call, /--test-reporter[= ]/g) - tally(call, /--test-reporter-dest/g)));
    if (unpaired.size !== 1)
        return [];
    const toOutput = '--test-reporter-destination=stdout';
    return [`--test-reporter=${reporter}`, toOutput, ...(unpaired.has(0) ? ['--test-reporter=spec'] : []), toOutput];
}
async function prepare({ folder, scripts, only, directory, stallSeconds }) {
    const inFolder = (name) => JSON.stringify(`${folder.path}/${name}`);
    const options = [
        `--require=${inFolder('node-hook.cjs')}`,
        ...reporterOptions(scripts, inFolder('node-reporter.cjs')),
    ];
    const files = [...new Set(only?.map(({ file = '' }) => external_node_path_.posix.join(directory, file)))];
    // A subtest runs only if the tests around it match too.
    const titles = only?.flatMap(({ name, title }) => scripts.some((text) => NODE_TEST.test(text)) ? name.split(LEVEL).slice(1) : title);
    const namePattern = only?.some(({ name }) => !name.includes(LEVEL)) ? undefined : (0,runner/* anyOf */.EB)([...new Set(titles)]);
    const selection = only ? { files, filePatterns: files.map((file) => (0,runner/* anyOf */.EB)([file])), namePattern } : undefined;
    await Promise.all([
        folder.write('node-hook.cjs', HOOK),
        folder.write('node-reporter.cjs', REPORTER),
        folder.write('options', options.join(' ')),
        folder.write('order', JSON.stringify({ only: selection, stallSeconds })),
    ]);
    return { env: { NODE_OPTIONS: `${options.join(' ')} ` } };
}
function casesIn({ name: path, status, message = '', assertionResults }, directory) {
    const file = external_node_path_.posix.relative(directory, path);
    const cases = assertionResults.map((test) => ({
        name: [file, ...test.ancestorTitles, test.title].filter(Boolean).join(LEVEL),
        title: test.title || external_node_path_.posix.basename(file),
        state: STATES[test.status] ?? 'skipped',
        file,
        detail: test.failureMessages?.join('\n'),
    }));
    if (status !== 'failed' || cases.some(({ state }) => state === 'failed'))
        return cases;
    const state = cases.length > 0 ? 'failed' : 'did-not-load';
    return [...cases, { name: file, title: external_node_path_.posix.basename(file), state, isGroup: true, file, detail: message }];
}
const node = {
    sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
    absorbsFailures: true,
    prepare,
    prepareIndirect: prepare,
    detect: nodeTestCommand,
    matches([program = '', ...args]) {
        if (/^(jest|vitest|_?mocha)(\.m?js)?$/.test(program) || (program === 'react-scripts' && args[0] === 'test'))
            return true;
        const startsOthers = /^(node|tsx)$/.test(program) || scripts/* SCRIPT_RUNNER */.L$.test(program);
        return startsOthers && args.some((word) => /(^|\/)(jest|vitest|_?mocha)(\.m?js)?$|^--test$/.test(word));
    },
    async read({ folder, directory, exitCode }) {
        const files = await folder.list();
        const processes = [...new Set(files.flatMap((name) => name.match(/^\d+(?=\.(started|json))/)?.[0] ?? []))];
        if (processes.length === 0)
            return undefined;
        const texts = await Promise.all(processes.map((id) => folder.read(`${id}.json`)));
        const reports = texts.map((text) => (0,json/* jsonObject */.o)(text).testResults);
        const cases = reports.flatMap((results) => results?.flatMap((file) => casesIn(file, directory)) ?? []);
        if (reports.includes(undefined)) {
            const notes = await Promise.all(files.filter((name) => name.endsWith('.running')).map((name) => folder.read(name)));
            const running = notes.flatMap((note) => note?.replace(`${directory}/`, '') || []);
            const trouble = exitCode === 0 || running.length > 0 ? 'ended-early' : 'did-not-load';
            return { cases, running, trouble: files.includes('stalled') ? 'stalled' : trouble };
        }
        return { cases: cases.every(({ isGroup, detail = '' }) => isGroup && EMPTY_FILE.test(detail)) ? [] : cases };
    },
};

// EXTERNAL MODULE: ./build/src/verify/runners/python.js
var runners_python = __webpack_require__(2717);
;// CONCATENATED MODULE: ./build/src/verify/runners/pytest.js





const INTERRUPTED_OR_CRASHED = [2, 3];
function options({ folder, only, stallSeconds }) {
    const titles = (0,runner/* titlesOf */.B7)(only ?? []);
    const canSelect = titles.length > 0 && titles.every((title) => /^[\w.-]+$/.test(title));
    return [
        ...[`--junitxml=${folder.path}/report.xml`, '-o', 'junit_family=xunit1', '--tb=short'],
        // Every test gets its turn: none is left out for an earlier failure, in this run or a past one.
        ...['--maxfail=0', '--continue-on-collection-errors', '--override-ini', `cache_dir=${folder.path}/cache`],
        ...(stallSeconds ? ['-o', `faulthandler_timeout=${stallSeconds}`, '-o', 'faulthandler_exit_on_timeout=true'] : []),
        ...(canSelect ? ['-k', titles.join(' or ')] : []),
    ];
}
function caseOf({ classname, name, file = '', state, message, detail }) {
    if (/^collection (failure|skipped)$/.test(message)) {
        const path = file || name;
        const group = { name: path, title: external_node_path_.posix.basename(path), file, isGroup: true, detail };
        return { ...group, state: state === 'failed' ? 'did-not-load' : 'skipped' };
    }
    const module = file.replace(/\.\w+$/, '').replaceAll('/', '.');
    // An inherited test names the file of its base class.
    const isOwnFile = classname === module || classname.startsWith(`${module}.`);
    const [, ownModule = '', classes = ''] = isOwnFile
        ? ['', module, classname.slice(module.length)]
        : (classname.match(/^(.*?)((?:\.[A-Z]\w*)*)$/) ?? []);
    const path = isOwnFile ? file : `${ownModule.replaceAll('.', '/')}.py`;
    const title = name.replace(/\[.*/s, '');
    return { name: `${path}${classes.replaceAll('.', '::')}::${name}`, title, file: path, state, detail };
}
const pytest = {
    sources: /\.py$/,
    async detect(project) {
        const modules = (0,runners_python/* testModules */.k2)(project);
        if (modules.length === 0 && !(await (0,runners_python/* wantsPytest */.Tw)(project)))
            return undefined;
        // pytest does not look for these names by itself.
        const unusual = modules.filter((path) => !/(^|\/)test_[^/]*$|_test\.py$/.test(path));
        const named = unusual.length === modules.length && modules.length <= 5 ? modules.map(src_text/* shellWord */.r7) : [];
        return [(0,runners_python/* pythonCommand */.Mr)(project), '-m pytest', ...named].join(' ');
    },
    matches([program = '', ...args]) {
        if (/^py\.?test(-3)?$/.test(program))
            return true;
        const isPython = runners_python/* PYTHON */.ZB.test(program) || program === 'coverage';
        return isPython && args.some((word, at) => word === 'pytest' && args[at - 1] === '-m');
    },
    prepare(call) {
        const separator = call.args.indexOf('--');
        return separator < 0 ? { append: options(call) } : { insert: [separator, options(call)] };
    },
    prepareIndirect: (call) => ({ env: { PYTEST_ADDOPTS: `${options(call).map(src_text/* shellWord */.r7).join(' ')} ` } }),
    async read({ folder, exitCode, log, isDirect }) {
        const entries = await (0,junit/* readJunit */.f)((await folder.read('report.xml')) ?? '');
        const hasStarted = /test session starts|most recent call first/.test(log);
        if (!entries && !isDirect && !hasStarted)
            return undefined;
        if (!entries)
            return { cases: [], trouble: exitCode === 0 || hasStarted ? 'ended-early' : 'did-not-load' };
        // A test that fails and then fails its teardown is listed twice.
        const cases = new Map();
        for (const test of entries.filter(({ name }) => name).map(caseOf)) {
            if (cases.get(test.name)?.state !== 'failed')
                cases.set(test.name, test);
        }
        const wasStopped = /^!+ .*(outcomes\.Exit|Interrupt|stopping after).* !+$/m.test(log);
        const isCutOff = wasStopped || (isDirect && INTERRUPTED_OR_CRASHED.includes(exitCode));
        return { cases: [...cases.values()], trouble: isCutOff ? 'ended-early' : undefined };
    },
};

;// CONCATENATED MODULE: ./build/src/verify/runners/unittest.js





const SHIM = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "unittest_report.py");
const TEST_SCRIPT = /(^|\/)((run_?)?tests?|tests?_[^/]*|[^/]*_tests?)\.py$/;
/** Where the script or `-m` stands among the arguments, past the interpreter's options and `coverage run`. */
function targetIndex(args) {
    return args.findIndex((word, at) => word.endsWith('.py') || (word === '-m' && args[at + 1] !== 'coverage'));
}
function runsTests([first = '', second, third]) {
    if (first === '-m')
        return second === 'unittest' || (second === 'django' && third === 'test');
    return external_node_path_.posix.basename(first) === 'manage.py' ? second === 'test' : TEST_SCRIPT.test(first);
}
/** Arguments for `-m unittest` that find every one of the modules, if there are such. */
function discovery({ files }, modules) {
    const packages = new Set(files.filter((path) => path.endsWith('/__init__.py')).map(external_node_path_.posix.dirname));
    const isReached = (folder, start) => folder === start || (packages.has(folder) && isReached(external_node_path_.posix.dirname(folder), start));
    const starts = ['.', ...new Set(modules.flatMap((path) => path.match(/^[^/]+(?=\/)/) ?? []))];
    const start = starts.find((folder) => modules.every((path) => isReached(external_node_path_.posix.dirname(path), folder)));
    if (start === undefined)
        return undefined;
    const pattern = modules.every((path) => external_node_path_.posix.basename(path).startsWith('test')) ? '' : " -p '*test*.py'";
    return start === '.' && !pattern ? '' : ` discover -s ${(0,src_text/* shellWord */.r7)(start)}${pattern}`;
}
/** unittest, Django's runner on top of it, and plain scripts of asserts. */
const unittest = {
    sources: /\.py$/,
    async detect(project) {
        const modules = (0,runners_python/* testModules */.k2)(project);
        const isDjango = project.has('manage.py') && /django/i.test(await project.read('manage.py'));
        if ((modules.length === 0 && !isDjango) || (await (0,runners_python/* wantsPytest */.Tw)(project)))
            return undefined;
        const python = (0,runners_python/* pythonCommand */.Mr)(project);
        if (isDjango)
            return `${python} manage.py test`;
        const [only = ''] = modules;
        if (modules.length === 1 && !only.includes('/') && (0,runners_python/* runsItself */._s)(await project.read(only))) {
            return `${python} ${(0,src_text/* shellWord */.r7)(only)}`;
        }
        const args = discovery(project, modules);
        return args === undefined ? undefined : `${python} -m unittest${args}`;
    },
    matches([program = '', ...args]) {
        if (program.endsWith('.py'))
            return runsTests([program, ...args]);
        return (runners_python/* PYTHON */.ZB.test(program) || program === 'coverage') && runsTests(args.slice(targetIndex(args)));
    },
    async prepare({ args, folder, only, stallSeconds }) {
        const order = JSON.stringify({ only: only?.map(({ name }) => name), stallSeconds });
        await Promise.all([folder.write('unittest_report.py', SHIM), folder.write('order.json', order)]);
        const shim = `${folder.path}/unittest_report.py`;
        const at = targetIndex(args);
        return runsTests(args.slice(at)) && at >= 0 ? { insert: [at, [shim]] } : { program: ['python3', shim, '$0'] };
    },
    async read({ folder, exitCode }) {
        const report = await folder.read('report.json');
        if (report === undefined)
            return { cases: [], trouble: exitCode === 0 ? 'ended-early' : 'did-not-load' };
        const { cases, trouble, isPlainScript } = (0,json/* jsonObject */.o)(report);
        if (isPlainScript)
            return undefined;
        return cases ? { cases, trouble: trouble ?? undefined } : { cases: [], trouble: 'ended-early' };
    },
};

;// CONCATENATED MODULE: ./build/src/verify/runners/index.js






/** Within one language, the first that fits a project wins. */
const RUNNERS = [unittest, pytest, node, go, cargo, maven, gradle];


/***/ }),

/***/ 2543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ loadXmlParser),
/* harmony export */   f: () => (/* binding */ readJunit)
/* harmony export */ });
const loadXmlParser = () => __webpack_require__.e(/* import() */ 642).then(__webpack_require__.bind(__webpack_require__, 6642));
/** The cases in one JUnit document, or in several that were joined. Nothing for text that is cut off. */
async function readJunit(xml) {
    if (!/(<\/testsuites?>|<testsuites?\b[^>]*\/>)\s*$/.test(xml.slice(-2000)))
        return undefined;
    const { XMLParser } = await loadXmlParser();
    const parser = new XMLParser({
        ignoreAttributes: false,
        alwaysCreateTextNode: true,
        parseTagValue: false,
        trimValues: false,
        htmlEntities: true,
        processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
        isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    });
    try {
        return casesIn(parser.parse(xml));
    }
    catch {
        return undefined;
    }
}
const children = (element, ...tags) => tags.flatMap((tag) => element[tag] ?? []);
const attribute = (element, name) => String(element?.[`@_${name}`] ?? '');
function casesIn(element) {
    return [
        ...children(element, 'testcase').map(caseOf),
        ...children(element, 'testsuites', 'testsuite').flatMap(casesIn),
    ];
}
function caseOf(element) {
    const [failure] = children(element, 'failure', 'error');
    const [skip] = children(element, 'skipped');
    const message = attribute(failure ?? skip, 'message');
    return {
        classname: attribute(element, 'classname'),
        name: attribute(element, 'name'),
        file: attribute(element, 'file') || undefined,
        state: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message,
        detail: failure ? String(failure['#text'] ?? '').trim() || message : '',
    };
}


/***/ }),

/***/ 2717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pythonCommand),
/* harmony export */   OS: () => (/* binding */ interpreterOf),
/* harmony export */   Tw: () => (/* binding */ wantsPytest),
/* harmony export */   ZB: () => (/* binding */ PYTHON),
/* harmony export */   _s: () => (/* binding */ runsItself),
/* harmony export */   k2: () => (/* binding */ testModules),
/* harmony export */   tg: () => (/* binding */ activation)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(706);
/* harmony import */ var _workspace_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4514);



const MAX_FILES_READ = 300;
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'Pipfile.lock': 'pipenv', 'pdm.lock': 'pdm' };
const PYTHON = /^(python(3(\.([7-9]|\d\d))?)?|pypy3)$/;
/** The project's own interpreter as one shell word: its virtual environment's, or else the machine's. */
function interpreterOf({ upwards, has }) {
    const environments = upwards.flatMap((up) => ['.venv', 'venv', 'env'].map((name) => up + name));
    const own = environments.find((folder) => has(`${folder}/pyvenv.cfg`) && has(`${folder}/bin/python`));
    if (own)
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(`${own}/bin/python`);
    return process.platform === 'win32' ? 'python' : 'python3';
}
/** Shell text that puts a virtual environment's programs first, as activating it does. */
function activation(interpreter) {
    return interpreter.includes('/') ? `PATH="$PWD/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(interpreter)}:$PATH"; ` : '';
}
/** How a test command starts Python. */
function pythonCommand(project) {
    const interpreter = interpreterOf(project);
    if (interpreter.includes('/'))
        return `${sourcePath(project)}${interpreter}`;
    const manager = Object.entries(MANAGERS).find(([lockfile, program]) => project.has(lockfile) && (0,_workspace_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .K)(program));
    return manager ? `${manager[1]} run python` : `${sourcePath(project)}${interpreter}`;
}
/** After a plain `pip install .`, the tests of a src layout would import the installed copy and never see a change. */
function sourcePath({ files }) {
    const isLayout = files.some((path) => /^src\/([^/]+\/__init__|[^/]+)\.py$/.test(path));
    const isBuilt = files.some((path) => /\.(pyx|c|cc|cpp|rs)$/.test(path));
    return isLayout && !isBuilt && !files.includes('src/__init__.py') ? 'PYTHONPATH=src ' : '';
}
function testModules({ files }) {
    return files.filter((path) => /^(tests?|tests?_.*|.*_test)\.py$/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
}
/** Whether unittest would pass over some of the tests, or the project says that it uses pytest. */
async function wantsPytest(project) {
    if (project.files.some((path) => /(^|\/)conftest\.py$|^\.?pytest\.(ini|toml)$/.test(path)))
        return true;
    const read = (paths) => Promise.all(paths.map(project.read));
    const settings = await read(['pyproject.toml', 'setup.cfg', 'tox.ini'].filter(project.has));
    if (settings.some((text) => /^\[(tool[.:])?pytest\b/m.test(text)))
        return true;
    return (await read(testModules(project).slice(0, MAX_FILES_READ))).some((text) => /^\s*(import|from) pytest\b/m.test(text) ||
        (/^((async )?def test|class Test\w*(\((object)?\))?:)/m.test(text) && !runsItself(text)));
}
/** Whether a test module has code at its top level that runs the tests. */
function runsItself(text) {
    return /^(if __name__|assert\b|for\b|test\w*\(|(unittest\.)?main\()/m.test(text);
}


/***/ }),

/***/ 1813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ titlesOf),
/* harmony export */   C5: () => (/* binding */ STATUS_FILE),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   f4: () => (/* binding */ OUTPUT_FILE)
/* harmony export */ });
/** Made when a step starts. Its exit status is added when it ends. */
const STATUS_FILE = 'status';
const OUTPUT_FILE = 'output';
function titlesOf(cases) {
    return [...new Set(cases.map(({ title }) => title))];
}
/** A regular expression's source that matches any of these texts. */
function anyOf(texts) {
    return texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
}


/***/ }),

/***/ 8947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _workspace_file_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3495);
// A file of tests as its tests, its other functions, and what stands outside them.


const FUNCTION = /\b(?:def|fn|fun|func|function|void) (?:\( [^)]*\) )?(\w+) [(<]/;
const TEST_CALL = /^(await )?(t \. )?(x?it|x?test|specify)( \. \w+)* (\(|"")/;
const SUITE_CALL = /^(x?describe|suite|context)( \. \w+)* (\(|"")/;
const CLASS = /^(?:\w+ )*(?:class|mod) (\w+)/;
const DECORATOR = /^(@|# \[)/;
const IMPORT = /^(import|from|use|package|require) [^.]|^(const|let|var) .*= require \( "" \)( \. \w+)?$/;
/** The first string among a call's own arguments. */
function titleIn(tokens) {
    let depth = 0;
    return tokens.find((token, at) => {
        depth += (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .nesting */ .tU)(token);
        return (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .isString */ .Kg)(token) && depth <= 1 && (at === 1 || tokens[at - 1] === '(');
    });
}
const unquoted = (token) => ((0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .isString */ .Kg)(token) ? token.slice(1, -1) : token);
/** The block that a statement starts, if it is a test's or a function's header. */
function blockAt(header, decorators, { block, groups }) {
    const text = (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .skeletonOf */ .ld)(header.tokens);
    const isCall = TEST_CALL.test(text);
    const name = isCall ? titleIn(header.tokens) : block.title ? undefined : text.match(FUNCTION)?.[1];
    if (!name)
        return undefined;
    const marks = [...decorators, header].map(({ tokens }) => (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .skeletonOf */ .ld)(tokens)).join(' ');
    const isTest = isCall || /^test/i.test(name) || /@ \w*Test\b|# \[ [\w :]*test\b/.test(marks);
    const statements = [...decorators, { ...header, tokens: header.tokens.toSpliced(header.tokens.indexOf(name), 1) }];
    return { path: block.path, title: unquoted(name), isTest, groups, statements, imports: [], lines: [] };
}
function groupAt({ tokens }) {
    const text = (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .skeletonOf */ .ld)(tokens);
    return SUITE_CALL.test(text) ? titleIn(tokens) : text.match(CLASS)?.[1];
}
function outlineOf(path, text) {
    const top = { path, title: '', isTest: false, groups: [], statements: [], imports: [], lines: [] };
    const blocks = [top];
    const outermost = { level: -1, block: top, groups: [] };
    let scopes = [];
    let decorators = [];
    for (const statement of (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsOf */ .GX)(path, text)) {
        const { level, tokens } = statement;
        scopes = scopes.filter((scope) => scope.level < level);
        const scope = scopes.at(-1) ?? outermost;
        const block = blockAt(statement, decorators, scope);
        const group = groupAt(statement);
        if (block) {
            blocks.push(block);
            scopes.push({ ...scope, level, block });
        }
        else if (group) {
            // Of a suite's header, only a mark such as `describe.skip` bears on its tests.
            const marks = /^x|^\w+ \./.test((0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .skeletonOf */ .ld)(tokens)) ? [{ ...statement, tokens: tokens.slice(0, 3) }] : [];
            scope.block.statements.push(...decorators, ...marks);
            scopes.push({ ...scope, level, groups: [...scope.groups, unquoted(group)] });
        }
        else if (DECORATOR.test(tokens.slice(0, 2).join(' '))) {
            decorators.push(statement);
            continue;
        }
        else
            scope.block[IMPORT.test((0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .skeletonOf */ .ld)(tokens)) ? 'imports' : 'statements'].push(...decorators, statement);
        decorators = [];
    }
    shareLines(blocks, (0,_workspace_file_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text).length);
    return blocks.map((block) => ({ ...block, statements: block.statements.filter(_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN) }));
}
/** Each line goes to the innermost block around it. */
function shareLines([top, ...blocks], lineCount) {
    const owners = new Array(lineCount).fill(top);
    for (const block of blocks) {
        owners.fill(block, block.statements[0]?.firstLine, (block.statements.at(-1)?.lastLine ?? 0) + 1);
    }
    for (const [line, owner] of owners.entries())
        owner?.lines.push(line);
}


/***/ }),

/***/ 3495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Yg: () => (/* binding */ withoutQuotes),
/* harmony export */   ld: () => (/* binding */ skeletonOf),
/* harmony export */   tU: () => (/* binding */ nesting)
/* harmony export */ });
// Just enough of the grammar that languages share to cut a file into statements, whatever its formatting.
const BY_INDENT = /\.(py|rb|sh|bats|exs|lua)$/;
const DOUBLE_QUOTED = /"""[\s\S]*?"""|"(?:\\[\s\S]|[^"\\\n])*"/.source;
const SINGLE_QUOTED = /'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'/.source;
const TEMPLATE_OR_PATTERN = /`(?:\\[\s\S]|[^`\\])*`|\/(?<=[(,=:[]\s{0,80}\/)(?:\\.|\[[^\]\n]*\]|[^/\\\n[])+\//.source;
/** A lone quote starts a lifetime, and a string may span lines. */
const RUST_STRING = /r#"[\s\S]*?"#|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'/.source;
const REST = /(?<number>\d[\d_]*\.?\d*(?:e-?\d+)?\b|\.\d+)|[\w$]+|[!=]==?|[<>]=|[-=]>|&&|\|\||\S/.source;
const OPENS_BLOCK = /^(if|else|for|while|try|catch|finally|switch|match|func|fn|fun|void|class|mod|impl)$/;
const LEADS_ON = /^([-+*/=.,?:]|[!=]==?|=>|&&|\|\|)$/;
const FOLLOWS_ON = /^([.?:{+]|&&|\|\|)$/;
const isString = (token = '') => token.startsWith('"');
const withoutQuotes = (text) => text.replace(/\\?['"`]/g, '');
const isNumber = (token = '') => /^\d/.test(token);
/** How many more brackets are open after this token. */
function nesting(token) {
    return Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
}
function tokensOf(path, text) {
    const quoted = `[rb]?(?:${DOUBLE_QUOTED}|${SINGLE_QUOTED})`;
    const [comment, string] = BY_INDENT.test(path)
        ? [/#.*|\\\n/.source, quoted]
        : [/\/\/.*|\/\*[\s\S]*?\*\//.source, path.endsWith('.rs') ? RUST_STRING : `${quoted}|${TEMPLATE_OR_PATTERN}`];
    const pattern = new RegExp(`(?<skipped>\\n|${comment})|(?<string>${string})|${REST}`, 'g');
    const tokens = [];
    let [line, lineStart] = [0, 0];
    for (const { 0: source, index, groups = {} } of text.matchAll(pattern)) {
        const lastLine = line + source.split('\n').length - 1;
        const token = { line, lastLine, column: index - lineStart, isSpaced: /\s/.test(text.charAt(index - 1)) };
        if (!groups.skipped)
            tokens.push({ ...token, text: normalised(source, groups) });
        else if (source === '\\\n')
            Object.assign(tokens.at(-1) ?? {}, { lastLine });
        if (lastLine > line)
            [line, lineStart] = [lastLine, index + source.lastIndexOf('\n') + 1];
    }
    return tokens;
}
function normalised(source, { string, number }) {
    if (number)
        return String(Number(source.replaceAll('_', '')));
    if (!string)
        return source;
    const content = withoutQuotes(source.replace(/^[rb]?#?("""|'''|.)(.*)\1#?$/s, '$2'));
    // A formatter also lays out the code in a template.
    return `"${content.replace(/\$\{[^}]*/g, (code) => code.replace(/[\s(),]/g, ''))}"`;
}
function statementsOf(path, text) {
    const tokens = tokensOf(path, text);
    return BY_INDENT.test(path) ? byIndent(tokens) : byBraces(tokens);
}
function byIndent(tokens) {
    const statements = [];
    let current;
    let [depth, level] = [0, 0];
    for (const { text, line, lastLine, column } of tokens) {
        if (depth <= 0 && line > (statements.at(-1)?.lastLine ?? -1))
            [current, depth, level] = [undefined, 0, column];
        if (!current) {
            current = { tokens: [], firstLine: line, lastLine, level };
            statements.push(current);
        }
        current.lastLine = lastLine;
        depth += nesting(text);
        if (depth === 0 && (text === ':' || text === ';'))
            [current, level] = [undefined, level + Number(text === ':')];
        else
            current.tokens.push(text);
    }
    return statements;
}
function byBraces(tokens) {
    const statements = [];
    /** For each open bracket, whether it holds statements. */
    const open = [];
    let current;
    let level = 0;
    for (const token of tokens) {
        const { text, line, lastLine } = token;
        const isInBlock = open.at(-1) ?? true;
        if (!current || (isInBlock && endsBefore(current, token))) {
            current = { tokens: [], firstLine: line, lastLine, level };
            statements.push(current);
        }
        current.lastLine = lastLine;
        const opens = text === '{' && opensBlock(current.tokens, token, isInBlock);
        const closes = nesting(text) < 0 && open.pop() === true;
        if (nesting(text) > 0)
            open.push(opens);
        level += Number(opens) - Number(closes);
        // Go's `if` and `for` hold semicolons.
        const ends = isInBlock && text === ';' && !/^(if|for) [^(]/.test(current.tokens.slice(0, 2).join(' '));
        if (opens || closes || ends)
            current = undefined;
        else
            current.tokens.push(text);
    }
    return statements;
}
function endsBefore({ tokens, lastLine }, { text, line }) {
    return text === '}' || (line > lastLine && !LEADS_ON.test(tokens.at(-1) ?? '') && !FOLLOWS_ON.test(text));
}
/** As against an object, or a function that is part of an assertion. */
function opensBlock(before, brace, isInBlock) {
    const last = before.at(-1) ?? '';
    if (before.slice(0, 2).some((token) => /^(assert|expect)/.test(token)))
        return false;
    if (last === ')' || last === '=>')
        return true;
    return isInBlock && brace.isSpaced && last !== 'struct' && before.some((token) => OPENS_BLOCK.test(token));
}
/** The same for statements that differ only in quotes, brackets and commas. */
function keyOf({ tokens }) {
    return tokens.map((token) => (isString(token) ? token.slice(1, -1) : token.replace(/^[(),;]$/, ''))).join('');
}
/** The tokens outside brackets, or inside at most `depth` of them, joined by spaces and with strings emptied. */
function skeletonOf(tokens, depth = Infinity) {
    let open = 0;
    const shown = tokens.filter((token) => {
        open += nesting(token);
        return open - Math.max(0, nesting(token)) <= depth;
    });
    return shown.map((token) => (isString(token) ? '""' : token)).join(' ');
}


/***/ }),

/***/ 1033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   IC: () => (/* binding */ lineCount),
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   sx: () => (/* binding */ encodeLike),
/* harmony export */   uO: () => (/* binding */ lineOffset)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7406);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2756);
// The model sees a file as UTF-8 with plain newlines. Whatever it does not change keeps its very bytes.



const BOM = '\xEF\xBB\xBF';
function textOf(bytes) {
    return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}
function linesOf(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function lineCount(text) {
    let lines = 0;
    for (let at = 0; at < text.length; at = nextLine(text, at))
        lines++;
    return lines;
}
/** Where a line starts, counting from 0. Past the last line, the text's end. */
function lineOffset(text, line) {
    let at = 0;
    for (let left = line; left > 0; left--)
        at = nextLine(text, at);
    return at;
}
function nextLine(text, at) {
    return text.indexOf('\n', at) + 1 || text.length;
}
/** From the first line that differs to the last. Only those are split apart, so a small edit in a huge file is cheap. */
function differenceOf(before, after) {
    const shared = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedEnds */ .il)(before, after);
    const start = before.slice(0, shared.head).lastIndexOf('\n') + 1;
    const rest = before.length - nextLine(before, before.length - shared.tail);
    const [old = [], fresh = []] = [before, after].map((text) => linesOf(text.slice(start, text.length - rest)));
    const { head, tail } = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedEnds */ .il)(old, fresh);
    const [removed = [], added = []] = [old, fresh].map((lines) => lines.slice(head, lines.length - tail));
    return { head: lineCount(before.slice(0, start)) + head, removed, added };
}
/** `original` with a difference in its `textOf` applied, in that file's line endings and encoding. */
function encodeLike(original, { head, removed, added }) {
    // In Latin-1 a character is a byte, so this string holds the file exactly.
    const raw = original.toString('latin1');
    const offsetOf = (line) => lineOffset(raw, line) || (raw.startsWith(BOM) ? BOM.length : 0);
    const [start, end] = [offsetOf(head), offsetOf(head + removed.length)];
    const replaced = raw.slice(start, end);
    const endingOf = (line) => (line.endsWith('\r\n') ? '\r\n' : '\n');
    const newline = endingOf(raw.slice(0, raw.indexOf('\n', start) + 1 || start));
    const endings = new Map(linesOf(replaced).map((line, at) => [removed[at], endingOf(line)]));
    const middle = added.map((line) => line.replace('\n', endings.get(line) ?? newline)).join('');
    const encoded = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(original) ? Buffer.from(middle) : Buffer.from(inLegacyBytes(middle, replaced), 'latin1');
    return Buffer.concat([original.subarray(0, start), encoded, original.subarray(end)]);
}
/** The encoding is unknown, so text beyond ASCII can be kept or dropped, but not made up. */
function inLegacyBytes(text, replaced) {
    const beyondAscii = /\P{ASCII}+/gu;
    const [wanted, known] = [text.match(beyondAscii) ?? [], replaced.match(beyondAscii) ?? []];
    const shown = known.map((run) => Buffer.from(run, 'latin1').toString());
    if (wanted.length > 0 && wanted.join(' ') !== shown.join(' ')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('This file is not UTF-8, so its non-ASCII characters must stay as they are shown. Use escapes for new ones.');
    }
    return text.replace(beyondAscii, () => known.shift() ?? '');
}


/***/ }),

/***/ 3968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JL: () => (/* binding */ dropBytecode),
/* harmony export */   V4: () => (/* binding */ partitionByPresence),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b4: () => (/* binding */ removeEntry),
/* harmony export */   hS: () => (/* binding */ isReadable),
/* harmony export */   ox: () => (/* binding */ copyEntry),
/* harmony export */   sA: () => (/* binding */ isFileOrLink),
/* harmony export */   xv: () => (/* binding */ contentAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
// Moves files about in a folder that sandboxed code can write to, so no step follows a link.


const PART_SUFFIX = '.gempilot-part';
/** The folders above a path, outermost first. */
function parentsOf(path) {
    const steps = path.split('/').slice(0, -1);
    return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}
/** What is at `path`, if only real folders lead there. */
function entryAt(folder, path) {
    const look = (step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, step), { throwIfNoEntry: false });
    return parentsOf(path).every((parent) => look(parent)?.isDirectory()) ? look(path) : undefined;
}
function isFileOrLink(entry) {
    return entry !== undefined && (entry.isFile() || entry.isSymbolicLink());
}
/** False for a file such as one that a container wrote as root. */
function isReadable(folder, path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return true;
    }
    catch {
        return entryAt(folder, path)?.isSymbolicLink() ?? false;
    }
}
/** A file's bytes or a link's target. */
function contentAt(folder, path) {
    const entry = entryAt(folder, path);
    if (!isFileOrLink(entry))
        return undefined;
    return entry.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), 'buffer');
}
/** Copies a file or link in one atomic step. The copy is dated now, since build tools go by that. */
function copyEntry(from, to, path) {
    for (const parent of parentsOf(path).filter((step) => !entryAt(to, step)?.isDirectory())) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, parent), { force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, parent), { recursive: true });
    }
    const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, path)];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target + PART_SUFFIX, { force: true });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(source).isSymbolicLink())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(source), target + PART_SUFFIX);
    else
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, target + PART_SUFFIX);
    if (entryAt(to, path)?.isDirectory())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(target + PART_SUFFIX, target);
}
/**
 * Removes an entry, and the folders that this leaves empty: Python would import one as a package. Folders made before
 * `sparedBefore`, in the terms of `Date.now()`, stay.
 */
function removeEntry(folder, path, sparedBefore = 0) {
    if (!entryAt(folder, path))
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), { recursive: true });
    dropBytecode(folder, path);
    for (const parent of parentsOf(path).reverse()) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, parent)).length > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, parent)).birthtimeMs < sparedBefore)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, parent));
    }
}
/** Python checks a compiled file by size and whole seconds, so it would miss a quick edit of the same length. */
function dropBytecode(folder, path) {
    const { dir, name, ext } = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.parse(path);
    const cache = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(dir, '__pycache__');
    if (ext !== '.py' || !entryAt(folder, cache)?.isDirectory())
        return;
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, cache));
    const source = entryAt(folder, path);
    // The others are left, since some projects have committed theirs.
    const stale = entries.filter((entry) => entry.startsWith(`${name}.`) && !(source && isSeenAsOutdated(contentAt(folder, `${cache}/${entry}`), source)));
    for (const entry of stale)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, cache, entry), { recursive: true });
    if (stale.length === entries.length)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, cache));
}
/** The header holds a magic number, flags that are 0 where Python goes by time, and the source's time in seconds. */
function isSeenAsOutdated(compiled, source) {
    if (!compiled || compiled.length < 12 || compiled.readUInt32LE(4) !== 0 || !source.isFile())
        return false;
    return compiled.readUInt32LE(8) !== Math.floor(source.mtimeMs / 1000);
}
function partitionByPresence(folder, paths) {
    const present = new Set(paths.filter((path) => isFileOrLink(entryAt(folder, path))));
    return [[...present], paths.filter((path) => !present.has(path))];
}


/***/ }),

/***/ 700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7406);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6594);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4514);




class GitError extends Error {
}
const RUN_NOTHING = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['credential.helper', ''],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['submodule.recurse', 'false'],
    ['core.quotePath', 'false'],
];
/** Variables that point git at another repository, as they do when GemPilot runs from a hook. */
const REDIRECTING = /^GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$|CEILING_DIRECTORIES$|EXEC_PATH$)/;
/** Kept for the whole process, so that the git of a submodule does not come from the project around it. */
const untrustedFolders = new Set();
/** GemPilot's own git: it runs no hooks or helpers, and never prompts. */
class Git {
    #program;
    #folder;
    #env;
    #config;
    /** `defaults` apply to every call. No program inside `untrustedFolder` is taken for git from now on. */
    constructor(folder, defaults = {}, untrustedFolder = folder) {
        const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)('git', ...untrustedFolders.add(untrustedFolder));
        if (!program)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(whyNoGit(untrustedFolder));
        const inherited = Object.entries(_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c).filter(([name]) => !REDIRECTING.test(name));
        this.#program = program;
        this.#folder = folder;
        this.#env = { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: '0', LANGUAGE: 'en', ...defaults.env };
        this.#config = [...RUN_NOTHING, ...(defaults.config ?? [])];
    }
    /** Standard output, less its final newline. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, '');
    }
    /** The records of a command that was given `-z`. */
    async records(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** Runs a command on paths that it reads from its input, if there are any. */
    async feed(command, paths) {
        if (paths.length > 0)
            await this.bytes([...command, '-z', '--stdin'], { input: `${paths.join('\0')}\0` });
    }
    async bytes(args, options = {}) {
        const output = [];
        const errors = [];
        const full = new AbortController();
        let room = options.maxBytes ?? Number.POSITIVE_INFINITY;
        const collect = (chunk) => {
            output.push(chunk);
            room -= chunk.length;
            if (room < 0)
                full.abort();
        };
        const { exitCode, stopped } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)({
            program: this.#program,
            args,
            cwd: this.#folder,
            env: { ...this.#env, ...options.env, ...configVariables([...this.#config, ...(options.config ?? [])]) },
            input: options.input,
            timeoutMs: options.timeoutMs,
            signal: options.signal ? AbortSignal.any([options.signal, full.signal]) : full.signal,
            stdout: { write: collect },
            stderr: { write: (chunk) => errors.push(chunk) },
        });
        if (exitCode === 0 || full.signal.aborted || options.allowExit?.includes(exitCode))
            return Buffer.concat(output);
        throw new GitError(`git ${args[0]} failed: ${stopped ?? Buffer.concat(errors).toString().trim()}`);
    }
}
function whyNoGit(folder) {
    return (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)('git')
        ? `git itself lies inside ${folder}, where commands could replace it: run GemPilot in a project's own folder.`
        : 'git is not on PATH: install git 2.31 or later.';
}
function configVariables(config) {
    const pairs = config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(config.length) };
}


/***/ }),

/***/ 4602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _o: () => (/* binding */ hasSecretName),
/* harmony export */   gc: () => (/* binding */ exactPattern),
/* harmony export */   pF: () => (/* binding */ isCacheFile),
/* harmony export */   yH: () => (/* binding */ readIgnoreRules)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7406);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3968);





const CACHES = [
    ...['__pycache__/', '*.py[co]', '.pytest_cache/', '.mypy_cache/', '.ruff_cache/', '.hypothesis/', '.tox/', '.nox/'],
    ...['.venv/', 'site-packages/', '*.egg-info/', '.coverage', '.coverage.*', 'htmlcov/'],
    ...['node_modules/', '.pnpm-store/', '.nyc_output/', '.turbo/', '.eslintcache', '*.tsbuildinfo'],
    ...['**/.yarn/install-state.gz', '.gradle/', '.terraform/', '.DS_Store'],
];
/** Folders that are build output only where such a file lies beside them, or inside them for "". */
const OUTPUT_BESIDE = {
    'Cargo.toml': 'target/',
    'pom.xml': 'target/',
    'build.gradle': 'build/',
    'build.gradle.kts': 'build/',
    'pyvenv.cfg': '',
};
const SECRET_FILES = ['.env*', '.npmrc', '.pypirc', '.netrc', '*.pem', '*.tfvars', '*.tfvars.json', 'gha-creds-*'];
const SECRET_TEMPLATES = ['.env*.example', '.env*.sample', '.env*.template'];
const namePattern = (globs) => new RegExp(`^(${globs.join('|').replaceAll('.', '\\.').replaceAll('*', '.*')})$`, 'is');
const secretName = namePattern(SECRET_FILES);
const cacheName = namePattern(CACHES.filter((pattern) => !pattern.includes('/')));
const templateName = namePattern(SECRET_TEMPLATES);
/** Whether a file of this name is hidden, unless git tracks it. */
function hasSecretName(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path);
    return secretName.test(name) && !templateName.test(name);
}
function isCacheFile(path) {
    return cacheName.test(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path));
}
/** Reads the ignore rules once, so that a later edit to one can neither hide a file from the change nor expose one. */
async function readIgnoreRules(git, root, outerFiles) {
    const names = ['.gitignore', '.gitattributes', ...Object.keys(OUTPUT_BESIDE), ...SECRET_FILES];
    const [records, outer] = await Promise.all([
        git.records([
            ...['ls-files', '-z', '-t', '--full-name', '--cached', '--others'],
            ...CACHES.map((pattern) => `--exclude=${pattern}`),
            '--',
            ...names.map((name) => `:(top,glob,icase)**/${name}`),
            // Only a nested repository is listed with a slash at its end.
            ':(top)*/',
        ]),
        Promise.all(outerFiles.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8').catch(_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreMissing */ .bt))),
    ]);
    const paths = records.map((record) => record.slice(2));
    const depth = (path) => path.split('/').length;
    const inner = paths
        .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path) === '.gitignore')
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { throwIfNoEntry: false })?.isFile())
        .sort((a, b) => depth(a) - depth(b))
        .flatMap((path) => rebase((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), 'utf8'), folderOf(path)));
    const untracked = records.filter((record) => record.startsWith('?') && !record.endsWith('/'));
    return {
        patterns: [
            ...SECRET_FILES,
            ...SECRET_TEMPLATES.map((pattern) => `!${pattern}`),
            ...CACHES,
            ...paths.flatMap(buildOutput),
            ...outer.flatMap((text) => rebase(text ?? '', '')),
            ...inner,
        ],
        secretFiles: untracked
            .map((record) => record.slice(2))
            .filter(hasSecretName)
            .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)),
        nestedRepositories: paths.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1)),
        usesFilters: paths
            .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path) === '.gitattributes')
            .some((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .contentAt */ .xv)(root, path)?.includes('filter=') ?? true),
    };
}
/** The pattern that matches this one path from the root. */
function exactPattern(path) {
    return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}`;
}
function folderOf(path) {
    return path.slice(0, path.lastIndexOf('/') + 1);
}
function buildOutput(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(path);
    const output = Object.hasOwn(OUTPUT_BESIDE, name) && folderOf(path) + OUTPUT_BESIDE[name];
    return output ? [exactPattern(output)] : [];
}
/** Rewrites the patterns of the ignore file in `folder` so that they mean the same at the root. */
function rebase(text, folder) {
    const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
    return lines
        .map((line) => line.replace(/(?<!\\) +$/, ''))
        .filter((line) => !/^(#|!?\/?$)/.test(line))
        .map((line) => {
        if (!folder)
            return line;
        const negation = line.startsWith('!') ? '!' : '';
        const pattern = line.slice(negation.length);
        const anchored = pattern.slice(0, -1).includes('/');
        return negation + exactPattern(folder) + (anchored ? pattern.replace(/^\//, '') : `**/${pattern}`);
    });
}


/***/ }),

/***/ 2358:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ createPrivateGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(700);



/** Scratch objects need neither compression nor a flush to disk. */
const SCRATCH_SETTINGS = [
    ['core.compression', '0'],
    ['core.fsync', 'none'],
    ['core.safecrlf', 'false'],
    ['core.splitIndex', 'false'],
    ['core.untrackedCache', 'false'],
    ['core.attributesFile', '/dev/null'],
];
/**
 * A git folder of GemPilot's own over the user's files. It borrows their objects and a copy of their index, but not
 * their configuration, so no attribute that a command writes can name a filter or a diff program that exists.
 */
function createPrivateGit(gitFolder, directory, repository) {
    for (const folder of ['objects/info', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, folder), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'HEAD'), `${repository?.head ?? 'ref: refs/heads/main'}\n`);
    const format = `[extensions]\nobjectformat = ${repository?.objectFormat ?? 'sha1'}\n`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'config'), `[core]\nrepositoryformatversion = 1\n${format}`);
    if (repository)
        borrow(repository, gitFolder);
    const root = repository?.root ?? directory;
    const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: root, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
    return new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(directory, { env, config: [...SCRATCH_SETTINGS, ...(repository?.fileSettings ?? [])] }, root);
}
function borrow(repository, gitFolder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonFolder, 'objects')}\n`);
    for (const name of ['info/attributes', 'shallow']) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonFolder, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, name), { dereference: true });
    }
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(repository.gitFolder).filter((entry) => /^(index$|sharedindex\.)/.test(entry))) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.gitFolder, name);
        // Git trusts a file's size and time only if it is older than the index, so the copy must not look newer.
        const seconds = Math.floor((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(source).mtimeMs / 1000);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, name), { dereference: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, name), seconds, seconds);
    }
}


/***/ }),

/***/ 9922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ prefixOf),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   wg: () => (/* binding */ findRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7406);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(700);






const READ_SETTINGS = '^core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$';
/** The nearest folder at or above this one that has a `.git`. Like git, it passes over an empty folder of that name. */
function findRoot(folder) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.git');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry) && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(entry).isFile() || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entry, 'HEAD'))))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder) === folder ? undefined : findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}
/** The path from the root to a folder, as git writes it: "" or "some/folder/". */
function prefixOf(root, folder) {
    return folder === root ? '' : `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, folder).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '/')}/`;
}
/** A folder that its repository ignores counts as having none. */
async function findRepository(folder) {
    const root = findRoot(folder);
    if (!root)
        return undefined;
    // These calls run nothing that the repository configures, so its owner does not matter.
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .T(root, { config: [['safe.directory', '*']] });
    const facts = [
        '--absolute-git-dir',
        '--git-common-dir',
        '--show-object-format',
        '--revs-only',
        'HEAD',
        'HEAD^{tree}',
    ];
    const [answers, records, ignored] = await Promise.all([
        git.text(['rev-parse', ...facts]),
        git.records(['config', '-z', '--get-regexp', READ_SETTINGS], { allowExit: [1] }),
        root !== folder && git.text(['check-ignore', '--', `./${prefixOf(root, folder).slice(0, -1)}`], { allowExit: [1] }),
    ]).catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`Git cannot read ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.git')}: mend it or move it away. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
    });
    if (ignored)
        return undefined;
    const [gitFolder = '', common = '', objectFormat = '', head, headTree] = answers.split('\n');
    const commonFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, common);
    const settings = new Map(records.map((record) => record.split('\n')).map(([key = '', value = 'true']) => [key, value]));
    const userIgnoreFile = settings.get('core.excludesfile')?.replace(/^~(?=\/)/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()) ??
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .environment */ .c.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config'), 'git/ignore');
    return {
        root,
        gitFolder,
        commonFolder,
        objectFormat,
        head,
        headTree,
        fileSettings: [...settings],
        ignoreFiles: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, userIgnoreFile), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(commonFolder, 'info/exclude')],
    };
}


/***/ }),

/***/ 6973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ Snapshots)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var workspace_files = __webpack_require__(3968);
// EXTERNAL MODULE: ./build/src/workspace/limits.js
var limits = __webpack_require__(4579);
// EXTERNAL MODULE: ./build/src/workspace/git/ignore-rules.js
var ignore_rules = __webpack_require__(4602);
;// CONCATENATED MODULE: ./build/src/workspace/git/frozen-rules.js



/** The ignore rules as they stood at the start, in one file that no command reaches. */
class FrozenRules {
    #git;
    #gitFolder;
    #prefix;
    #file;
    constructor(git, gitFolder, prefix, patterns) {
        this.#git = git;
        this.#gitFolder = gitFolder;
        this.#prefix = prefix;
        this.#file = (0,external_node_path_.join)(gitFolder, 'frozen-ignore-rules');
        (0,external_node_fs_.writeFileSync)(this.#file, `${patterns.join('\n')}\n`);
    }
    add(paths) {
        (0,external_node_fs_.appendFileSync)(this.#file, paths.map((path) => `${(0,ignore_rules/* exactPattern */.gc)(this.#prefix + path)}\n`).join(''));
    }
    /** What is on disk, but neither in the index nor ignored. A nested repository ends in a slash. */
    untracked() {
        return this.#others();
    }
    /** The files that the rules keep out, less caches and whatever lies in an ignored folder. */
    async ignoredFiles() {
        return (await this.#others('--ignored', '--directory')).filter((path) => !path.endsWith('/') && !(0,ignore_rules/* isCacheFile */.pF)(path));
    }
    /** Whether the rules match a path, which need not exist. They do not apply to a file in the snapshot. */
    async match(path) {
        const matched = await this.#git.text(['check-ignore', '--no-index', '-z', '--stdin'], {
            input: `./${this.#prefix}${path}`,
            // In an empty work tree, no .gitignore but the frozen one has a say.
            env: { GIT_WORK_TREE: (0,external_node_path_.join)(this.#gitFolder, 'refs') },
            config: [['core.excludesFile', this.#file]],
            allowExit: [1],
        });
        return matched !== '';
    }
    #others(...options) {
        return this.#git.records(['ls-files', '-z', '--others', ...options, `--exclude-from=${this.#file}`]);
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/git/index-entries.js
// The user's index as they left it, and what must be done to its private copy before it can hold snapshots.



const SUBMODULE_MODE = '160000';
const MANY_FILES = 1000;
async function readIndex(git) {
    // Each record is "TAG MODE BLOB STAGE\tPATH".
    const records = await git.records(['ls-files', '-z', '--stage', '-v', '--full-name', '--', ':/']);
    const pathOf = (record) => record.slice(record.indexOf('\t') + 1);
    return {
        paths: records.map(pathOf),
        submodules: records.filter((record) => record.startsWith(SUBMODULE_MODE, 2)).map(pathOf),
        overlooked: records.filter((record) => /^[a-zS]/.test(record)).map(pathOf),
        resolutions: records.filter((record) => /^m/i.test(record)).map((record) => record.slice(2).replace(/\d\t/, '0\t')),
    };
}
async function takeOver(git, entries, { directory, prefix, gitFolder }) {
    const below = (paths) => paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
    const [marked, absent] = (0,workspace_files/* partitionByPresence */.V4)(directory, below(entries.overlooked));
    // Git writes no tree while a merge has a conflict anywhere in the repository.
    if (entries.resolutions.length > 0) {
        await git.bytes(['update-index', '-z', '--index-info'], { input: `${entries.resolutions.join('\0')}\0` });
    }
    await git.feed(['update-index', '--no-assume-unchanged'], marked);
    await git.feed(['update-index', '--no-skip-worktree'], marked);
    const paths = below(entries.paths);
    if (paths.length > MANY_FILES && isJustCheckedOut((0,workspace_files/* entryAt */._f)(directory, paths.at(-1) ?? ''), gitFolder)) {
        await git.bytes(['update-index', '-q', '--ignore-submodules', '--refresh'], { allowExit: [1] });
    }
    return { size: paths.length, submodules: below(entries.submodules), notCheckedOut: new Set(absent) };
}
/** Git reads, on every scan, each file that was written in the same second as the index, until that is written anew. */
function isJustCheckedOut(lastFile, gitFolder) {
    return lastFile !== undefined && lastFile.mtimeMs >= (0,external_node_fs_.statSync)((0,external_node_path_.join)(gitFolder, 'index')).mtimeMs;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/src/workspace/git/private-git.js
var private_git = __webpack_require__(2358);
// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var git_repository = __webpack_require__(9922);
;// CONCATENATED MODULE: ./build/src/workspace/git/nested-secrets.js






/** Git's listings stop at a submodule or a nested repository, so each is searched apart. Returns absolute paths. */
async function nestedSecretFiles(root, nested, scratch) {
    const found = [];
    for (const folder of nested.map((path) => (0,external_node_path_.join)(root, path)).filter((path) => (0,git_repository/* findRoot */.wg)(path) === path)) {
        // Where git cannot tell what is tracked, every such file is hidden.
        const repository = await (0,git_repository/* findRepository */.W1)(folder).catch(() => undefined);
        const git = (0,private_git/* createPrivateGit */.a)((0,external_node_path_.join)(scratch, (0,external_node_crypto_.randomUUID)()), folder, repository);
        const [rules, { submodules }] = await Promise.all([(0,ignore_rules/* readIgnoreRules */.yH)(git, folder, []), readIndex(git)]);
        const deeper = await nestedSecretFiles(folder, [...rules.nestedRepositories, ...submodules], scratch);
        found.push(...rules.secretFiles, ...deeper);
    }
    return found;
}

// EXTERNAL MODULE: ./build/src/workspace/git/trees.js
var trees = __webpack_require__(9153);
;// CONCATENATED MODULE: ./build/src/workspace/git/snapshots.js











const RECENT_MS = 250;
/** Records the working directory as git trees, through a private index. */
class Snapshots {
    git;
    root;
    prefix;
    rules;
    index;
    /** Absolute paths. */
    secretFiles;
    usesFilters;
    keep;
    #directory;
    #latest;
    #adoptedAt = 0;
    /** When the disk was last known to equal the latest snapshot. */
    #matchedAt = 0;
    #hadGitFolder = false;
    constructor({ directory, root, git, rules, index, secretFiles, usesFilters, keep }) {
        this.git = git;
        this.root = root;
        this.prefix = (0,git_repository/* prefixOf */.MT)(root, directory);
        this.rules = rules;
        this.index = index;
        this.secretFiles = secretFiles;
        this.usesFilters = usesFilters;
        this.keep = keep;
        this.#directory = directory;
    }
    /**
     * Takes no snapshot: `adopt` comes next. `ownFolders` are GemPilot's, which lie inside the working directory when that
     * is the home folder.
     */
    static async open(directory, gitFolder, repository, keep, ownFolders = []) {
        const git = (0,private_git/* createPrivateGit */.a)(gitFolder, directory, repository);
        const root = repository?.root ?? directory;
        const prefix = (0,git_repository/* prefixOf */.MT)(root, directory);
        const [found, entries] = await Promise.all([
            (0,ignore_rules/* readIgnoreRules */.yH)(git, root, repository?.ignoreFiles ?? []),
            readIndex(git),
        ]);
        const own = ownFolders.map((folder) => (0,ignore_rules/* exactPattern */.gc)((0,git_repository/* prefixOf */.MT)(root, folder)));
        const rules = new FrozenRules(git, gitFolder, prefix, [...found.patterns, ...own]);
        const nested = await nestedSecretFiles(root, [...found.nestedRepositories, ...entries.submodules], gitFolder);
        const index = await takeOver(git, entries, { directory, prefix, gitFolder });
        const secretFiles = [...found.secretFiles, ...nested];
        return new Snapshots({ directory, root, git, rules, index, secretFiles, usesFilters: found.usesFilters, keep });
    }
    /** The last snapshot, without looking at the disk. */
    get latest() {
        return this.#latest ?? '';
    }
    /** A snapshot of files that no model wrote: what a change could never hold is ignored from now on. */
    async adopt() {
        this.#adoptedAt = Date.now();
        this.#hadGitFolder = (0,workspace_files/* entryAt */._f)(this.#directory, '.git') !== undefined;
        const dirt = await this.#dirt();
        (0,limits/* refuseOversizedWorkspace */.$4)(this.index.size + dirt.added.length);
        const unfit = new Set(dirt.added.filter((path) => this.#size(path) > limits/* MAX_CHANGE_BYTES */.EQ || !(0,workspace_files/* isReadable */.hS)(this.#directory, path)));
        this.rules.add([...dirt.nestedRepositories, ...unfit]);
        return this.#record({ ...dirt, added: dirt.added.filter((path) => !unfit.has(path)) });
    }
    /** Throws a `UserError`, before reading them, if the new files are more than a change may hold. */
    async take() {
        const dirt = await this.#dirtWithoutRepositories();
        const largest = dirt.touched.reduce((most, path) => Math.max(most, this.#size(path)), 0);
        (0,limits/* refuseOversizedChange */.e7)(dirt.added.length, Math.max(this.sizeOf(dirt.added), largest));
        for (const path of [...dirt.added, ...dirt.touched])
            (0,workspace_files/* dropBytecode */.JL)(this.#directory, path);
        return this.#record(dirt);
    }
    /** Spares a scan that would follow straight on another. Whoever writes a file must `take` a snapshot of it first. */
    async recent() {
        return Date.now() - this.#matchedAt < RECENT_MS ? this.latest : this.take();
    }
    /** Puts the disk back to the last snapshot, with `files` as given. Returns the new files that it removed. */
    async discardChanges(files = []) {
        if (files.length > 0) {
            await this.git.bytes(['update-index', '-z', '--index-info'], { input: (0,trees/* indexInfo */.v)(files, this.prefix) });
            this.#latest = await this.git.text(['write-tree', '--missing-ok']);
        }
        const { added, touched, removed } = await this.#dirtWithoutRepositories();
        const differing = new Set(touched.length > 0 ? await this.git.records(['ls-files', '-z', '--modified']) : []);
        const modified = touched.filter((path) => differing.has(path));
        this.keep([...added, ...modified]);
        for (const path of added)
            (0,workspace_files/* removeEntry */.b4)(this.#directory, path, this.#adoptedAt);
        await this.git.feed(['checkout-index', '--force', '--index'], [...modified, ...removed]);
        for (const path of [...modified, ...removed])
            (0,workspace_files/* dropBytecode */.JL)(this.#directory, path);
        this.#matchedAt = Date.now();
        return added;
    }
    /** Removes files that no snapshot holds. */
    clearAway(paths) {
        this.keep(paths);
        for (const path of paths)
            (0,workspace_files/* removeEntry */.b4)(this.#directory, path, this.#adoptedAt);
    }
    /** Records these paths as they are on disk, whatever the ignore rules say. */
    async include(paths) {
        const [touched, removed] = (0,workspace_files/* partitionByPresence */.V4)(this.#directory, paths);
        return this.#record({ added: [], touched, removed, nestedRepositories: [] });
    }
    /** The bytes that these paths take on disk. */
    sizeOf(paths) {
        return paths.reduce((sum, path) => sum + this.#size(path), 0);
    }
    /** Every file on disk that is in the last snapshot. */
    async files() {
        const paths = await this.git.records(['ls-files', '-z']);
        return paths.filter((path) => !this.index.submodules.includes(path) && !this.index.notCheckedOut.has(path));
    }
    async #dirt() {
        this.#matchedAt = 0;
        const [untracked, differing] = await Promise.all([
            this.rules.untracked(),
            this.git.records(['diff-files', '-z', '--name-only', '--relative', '--ignore-submodules']),
        ]);
        const [touched, removed] = (0,workspace_files/* partitionByPresence */.V4)(this.#directory, differing.filter(isUtf8Name));
        return {
            added: untracked.filter((path) => !path.endsWith('/') && !(0,ignore_rules/* hasSecretName */._o)(path) && isUtf8Name(path)),
            touched,
            removed,
            nestedRepositories: untracked.filter((path) => path.endsWith('/')),
        };
    }
    /**
     * Git does not look inside a nested repository, so a new one loses its `.git` and becomes plain files. So does the
     * working directory, since the user's own git would obey the settings in a new `.git` there.
     */
    async #dirtWithoutRepositories() {
        const dirt = await this.#dirt();
        const own = !this.#hadGitFolder && (0,workspace_files/* entryAt */._f)(this.#directory, '.git') ? [''] : [];
        const gitFolders = [...own, ...dirt.nestedRepositories].map((folder) => `${folder}.git`);
        if (gitFolders.length === 0)
            return dirt;
        this.keep(gitFolders);
        for (const path of gitFolders)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.#directory, path), { recursive: true });
        return this.#dirtWithoutRepositories();
    }
    async #record({ added, touched, removed }) {
        await this.git.feed(['update-index', '--force-remove'], removed);
        // With --remove, a file may vanish meanwhile, as an editor's temporary ones do.
        await this.git.feed(['update-index', '--add', '--replace', '--remove'], [...touched, ...added]);
        if (!this.#latest || added.length + touched.length + removed.length > 0) {
            this.#latest = await this.git.text(['write-tree', '--missing-ok']);
        }
        this.#matchedAt = Date.now();
        return this.#latest;
    }
    #size(path) {
        return (0,workspace_files/* entryAt */._f)(this.#directory, path)?.size ?? 0;
    }
}
/** Any other name has lost bytes in decoding, and no longer leads to its file. */
function isUtf8Name(path) {
    return !path.includes('\uFFFD');
}


/***/ }),

/***/ 9153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees),
/* harmony export */   v: () => (/* binding */ indexInfo)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const STATUS = { A: 'added', D: 'deleted' };
/** The input for `git update-index -z --index-info` that puts these files in or takes them out. */
function indexInfo(files, prefix) {
    return files.map(({ mode, blob, path }) => `${mode} ${blob}\t${prefix}${path}\0`).join('');
}
/**
 * Reads and combines git trees, without touching a file of the user's. A tree is a tree or commit id for the whole
 * repository; paths are relative to the working directory, and only what is below that is compared.
 */
class Trees {
    #git;
    #gitFolder;
    #prefix;
    /** No tree ever changes, and nor does the private HEAD. */
    #comparisons = new Map();
    constructor(git, gitFolder, prefix) {
        this.#git = git;
        this.#gitFolder = gitFolder;
        this.#prefix = prefix;
    }
    async changes(from, to) {
        if (from === to)
            return [];
        const options = ['-r', '-z', '--relative', '--ignore-submodules'];
        const key = `${from} ${to}`;
        const records = this.#comparisons.get(key) ?? (await this.#git.records(['diff-tree', ...options, from, to]));
        this.#comparisons.set(key, records);
        return records.flatMap((header, index) => {
            if (index % 2 === 1)
                return [];
            const [, mode = '', , blob = '', letter = ''] = header.split(' ');
            return { path: records[index + 1] ?? '', status: STATUS[letter] ?? 'modified', mode, blob };
        });
    }
    /** A unified diff, with `options` for `git diff-tree`. */
    diff(from, to, options = [], paths = []) {
        const literal = paths.map((path) => `:(literal)${path}`);
        return this.#git.text(['diff-tree', '-p', '--relative', ...options, from, to, '--', ...literal]);
    }
    /** For `git apply` at the root. */
    patch(from, to) {
        return this.#git.bytes(['diff-tree', '-p', '--binary', '--find-renames', from, to, '--', '.']);
    }
    async read(tree, path) {
        return (await this.readFromRoot(tree, [this.#prefix + path]))[0];
    }
    /** Files by their paths from the root. A link is followed as long as it stays in the tree. */
    async readFromRoot(tree, paths) {
        const input = paths.map((path) => `${tree}:${path.replaceAll('\n', ' ')}\n`).join('');
        let rest = await this.#git.bytes(['cat-file', '--follow-symlinks', '--batch=%(objecttype) %(objectsize)'], {
            input,
        });
        return paths.map(() => {
            const start = rest.indexOf('\n') + 1;
            const [, kind, size] = rest.toString('utf8', 0, start).match(/^(\w+) (\d+)\n/) ?? [];
            const content = rest.subarray(start, start + Number(size));
            rest = rest.subarray(kind ? start + content.length + 1 : start);
            return kind === 'blob' ? content : undefined;
        });
    }
    /** `base` with these files put in or taken out. With no base, a tree of these files alone. */
    mix(base, files) {
        return this.#inScratchIndex(base, files, (env) => this.#git.text(['write-tree', '--missing-ok'], { env }));
    }
    /** `base` with new content in one regular file that it has. */
    async withContent(base, path, content) {
        const [blob, entry] = await Promise.all([
            this.#git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: content }),
            this.#git.text(['ls-tree', base, '--', `:(literal)${path}`]),
        ]);
        return this.mix(base, [{ path, status: 'modified', mode: entry.slice(0, 6), blob }]);
    }
    /** Writes files below `folder`, at their paths from the root, as a checkout would have them. */
    async export(files, folder) {
        const present = files.filter((file) => file.status !== 'deleted');
        const checkout = ['checkout-index', '--all', `--prefix=${folder}/`];
        await this.#inScratchIndex(undefined, present, (env) => this.#git.text(checkout, { env }));
    }
    /** Those of the paths that go through a filter such as Git LFS, by the attributes in `tree`. */
    filtered(tree, paths) {
        return this.#inScratchIndex(tree, [], async (env) => {
            const input = paths.join('\0');
            const records = await this.#git.records(['check-attr', '--cached', '-z', '--stdin', 'filter'], { env, input });
            return paths.filter((_, index) => !/^(unspecified|unset)$/.test(records[index * 3 + 2] ?? ''));
        });
    }
    async #inScratchIndex(base, files, work) {
        const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.#gitFolder, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`) };
        const input = indexInfo(files, this.#prefix);
        try {
            if (base)
                await this.#git.text(['read-tree', base], { env });
            if (input)
                await this.#git.text(['update-index', '-z', '--index-info'], { env, input });
            return await work(env);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(env.GIT_INDEX_FILE, { force: true });
        }
    }
}


/***/ }),

/***/ 4579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ refuseOversizedWorkspace),
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   EQ: () => (/* binding */ MAX_CHANGE_BYTES),
/* harmony export */   e7: () => (/* binding */ refuseOversizedChange),
/* harmony export */   eT: () => (/* binding */ MAX_EDIT_BYTES)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7406);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(706);


const MIB = 1024 * 1024;
const MAX_EDIT_BYTES = 20 * MIB;
const MAX_CHANGE_BYTES = 50 * MIB;
const MAX_CHANGE_FILES = 1000;
const MAX_WORKSPACE_FILES = 500_000;
function refuseOversizedChange(files, bytes) {
    if (files <= MAX_CHANGE_FILES && bytes <= MAX_CHANGE_BYTES)
        return;
    const size = files > MAX_CHANGE_FILES ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(files, 'file') : `${Math.ceil(bytes / MIB)} MiB`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The change holds ${size}, over the limit of 1,000 files or 50 MiB: remove generated files, or split the task.`);
}
function refuseOversizedWorkspace(files) {
    if (files <= MAX_WORKSPACE_FILES)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The working directory holds ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(files, 'file')}, over the limit of 500,000: set working-directory to a smaller folder.`);
}


/***/ }),

/***/ 663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ confine),
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7406);



const MAX_LINKS = 40;
/** Where a path really leads, relative to `directory` and with forward slashes. Throws if that is outside. */
function confine(directory, path) {
    if (path.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('A path cannot hold a NUL character.');
    const real = realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, path), MAX_LINKS);
    if (!isInside(directory, real))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} is outside the working directory.`);
    const inner = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, real).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    if (/(^|\/)\.git(\/|$)/i.test(inner))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} is git's own data, which file tools do not reach.`);
    return inner;
}
/** Like `realpath`, for a path whose end, or whose link's target, does not exist yet. */
function realPath(path, linksLeft) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch (error) {
        const { code } = error;
        if (code !== 'ENOENT' || linksLeft === 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The path cannot be followed (${code}).`);
    }
    const parent = realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const here = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(here, { throwIfNoEntry: false })?.isSymbolicLink())
        return here;
    return realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(here)), linksLeft - 1);
}
function isInside(folder, path) {
    const steps = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return steps !== '..' && !steps.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(steps);
}


/***/ }),

/***/ 6594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ windowsProgram),
/* harmony export */   JZ: () => (/* binding */ endProcess),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   rj: () => (/* binding */ runQuietly),
/* harmony export */   sz: () => (/* binding */ runIfKilled)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7030);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7075);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);







/** How long output is awaited after a process has ended, in case something it left behind holds the pipe. */
const DRAIN_MS = 250;
const PIPE_BYTES = 64 * 1024;
/** The one place that starts a process. Its process group ends with it. */
async function runProcess(spec) {
    const { child, outputs } = start(spec);
    const drained = Promise.all(outputs.map((output) => new Promise((resolve) => output.on('close', resolve))));
    let stopped;
    const stop = async (why) => {
        stopped ??= why;
        if (child.pid)
            await spec.beforeStop?.(child.pid);
        endGroup(child);
    };
    const cancel = () => stop('cancelled');
    let timer = spec.timeoutMs === undefined ? undefined : setTimeout(stop, Math.min(spec.timeoutMs, 2 ** 31 - 1), 'timeout');
    if (spec.signal?.aborted)
        void cancel();
    spec.signal?.addEventListener('abort', cancel);
    try {
        const exitCode = await exitOf(child);
        return { exitCode, stopped };
    }
    finally {
        clearTimeout(timer);
        spec.signal?.removeEventListener('abort', cancel);
        endGroup(child);
        // On a busy machine the timer can be due before the pipes were polled: setImmediate lets that happen first.
        timer = setTimeout(() => setImmediate(() => outputs.map((output) => output.destroy())), DRAIN_MS);
        await drained;
        clearTimeout(timer);
    }
}
/** Runs a system program with no variables, and gives what it printed on either stream. */
async function runQuietly(words, extra) {
    const [program = '', ...args] = words;
    const chunks = [];
    const sink = { write: (chunk) => chunks.push(chunk) };
    const exit = await runProcess({ program, args, cwd: '/', env: {}, stdout: sink, stderr: sink, ...extra });
    return { ...exit, output: Buffer.concat(chunks).toString().trim() };
}
/**
 * Leaves a shell that runs `script` if this process dies before the returned function is called. It is no child of
 * this one, and it shares its standard output, for whose end a runner waits.
 */
function runIfKilled(script, args, options) {
    const words = ['-c', `(read -r _ <&3 || { ${script}\n}) &`, 'gempilot', ...args];
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', words, { ...options, stdio: ['ignore', 'inherit', 'ignore', 'pipe'], detached: true });
    const cue = child.on('error', () => { }).stdio[3].on('error', () => { }).unref();
    return () => cue.end('\n');
}
function start(spec) {
    const readers = spec.pipes?.map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK));
    const writers = spec.pipes?.map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_WRONLY));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(spec.program, spec.args, {
        cwd: spec.cwd,
        env: spec.env,
        stdio: ['pipe', ...(writers ?? ['pipe', 'pipe'])],
        detached: process.platform !== 'win32',
        windowsHide: true,
        // cmd.exe has quoting rules of its own.
        windowsVerbatimArguments: /\\cmd\.exe$/i.test(spec.program),
    });
    writers?.forEach(node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync);
    if (child.pid)
        spec.onStart?.(child.pid);
    const outputs = [spec.stdout, spec.stderr].flatMap((sink, index) => {
        const fd = readers?.[index];
        if (fd !== undefined)
            return readPipe(fd, sink);
        return (index === 0 ? child.stdout : child.stderr)?.on('data', (chunk) => sink.write(chunk)) ?? [];
    });
    // A process may end without reading its input.
    const input = child.stdin?.on('error', () => { });
    if (input && spec.input instanceof node_stream__WEBPACK_IMPORTED_MODULE_5__.Readable)
        spec.input.pipe(input);
    else
        input?.end(spec.input);
    return { child, outputs };
}
/** Through one buffer, so that a flood of output makes no garbage. */
function readPipe(fd, sink) {
    const buffer = Buffer.allocUnsafe(PIPE_BYTES);
    const callback = (bytes) => {
        sink.write(buffer.subarray(0, bytes));
        return true;
    };
    return new node_net__WEBPACK_IMPORTED_MODULE_2__.Socket({ fd, writable: false, onread: { buffer, callback } }).resume();
}
function exitOf(child) {
    return new Promise((resolve, reject) => {
        child.on('error', reject);
        child.on('exit', (code, endedBy) => resolve(code ?? 128 + node_os__WEBPACK_IMPORTED_MODULE_3__.constants.signals[endedBy ?? 'SIGKILL']));
    });
}
function endGroup(child) {
    child.stdin?.destroy();
    if (!child.pid)
        return;
    if (process.platform !== 'win32')
        endProcess(-child.pid);
    else if (child.exitCode === null && child.signalCode === null) {
        const taskkill = windowsProgram('taskkill');
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(taskkill, ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => child.kill());
    }
}
function windowsProgram(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .environment */ .c.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}
function endProcess(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already, or it is root's and ends when its input closes.
    }
}


/***/ }),

/***/ 4514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(663);




/** The real path of a program on PATH, passing over `untrustedFolders`, where sandboxed code could plant one. */
function findProgram(name, ...untrustedFolders) {
    const file = process.platform === 'win32' ? `${name}.exe` : name;
    const trusted = (path) => !untrustedFolders.some((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(folder, path));
    for (const folder of (_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        }
        catch {
            continue;
        }
        const program = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
        if ([folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder), program].every(trusted))
            return program;
    }
    return undefined;
}


/***/ }),

/***/ 2701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JR: () => (/* binding */ hintFor),
/* harmony export */   TZ: () => (/* binding */ OUT_OF_MEMORY),
/* harmony export */   XH: () => (/* binding */ FAILED_CONNECTION),
/* harmony export */   uM: () => (/* binding */ missingVariables)
/* harmony export */ });
const KILLED = 137;
const FAILED_CONNECTION = /network is unreachable|ENETUNREACH|EAI_AGAIN|\bENOTFOUND\b|in name resolution|name or service not known|nodename nor servname|could(?: not|n't) (?:resolve|translate) host|UnknownHostException|dial tcp|connection ?refused|ECONNREFUSED|(?:failed to|couldn't|can't) connect to/i;
const FAILED_DOWNLOAD = /GOPROXY=off|ENOTCACHED|network (?:connectivity is|was) disabled|offline mode|--offline was specified|Could not transfer artifact/i;
const READ_ONLY = /read-only file system|EROFS/i;
const NO_MEMORY = /\bMemoryError\b|out of memory|OutOfMemoryError|cannot allocate memory|memory allocation of \d+ bytes failed|bad_alloc/i;
const PRIVILEGES = /"no new privileges" flag|sudo: .*(?:must be|owned by uid|setresuid|unable to)/;
const NO_VARIABLE = [
    /environ(?:\.__getitem__)?\b[\s\S]{0,400}?KeyError: '([A-Z][A-Z0-9_]+)'/g,
    /[Ee]nv(?:ironment)?[ _-]var(?:iable)?s?:? ["'`$]*([A-Z][A-Z0-9_]{2,})/g,
    /\b([A-Z][A-Z0-9_]{2,})["'`]?:? (?:env(?:ironment)? var(?:iable)?|unbound variable|parameter (?:null or )?not set)/g,
    /\b([A-Z][A-Z0-9]*_[A-Z0-9_]+)["'`]? (?:(?:is )?(?:not set|unset)|must be set|is required)/g,
];
const OUT_OF_MEMORY = 'The command ran out of memory.';
/** The environment variables whose absence the output complains of. */
function missingVariables(output) {
    return [...new Set(NO_VARIABLE.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = '']) => name)))];
}
/** What a failed command's output says that the sandbox kept from it, and the setting that allows it. */
function hintFor(exit, output, given) {
    if (exit.exitCode === 0)
        return undefined;
    const withheld = missingVariables(output).filter(given.isWithheld);
    const writable = given.isSetup ? 'the repository' : 'the folder named by `working-directory`';
    const hints = [
        !given.hasNetwork &&
            (FAILED_CONNECTION.test(output) || FAILED_DOWNLOAD.test(output)) &&
            'The sandbox has no network: install dependencies in `setup-command`, or set `sandbox: network` to reach a service.',
        withheld.length > 0 &&
            `Commands do not see ${withheld.join(', ')} unless \`pass-env\` names ${withheld.length > 1 ? 'them' : 'it'}.`,
        given.isConfined &&
            READ_ONLY.test(output) &&
            `The sandbox lets this command write only to ${writable} (but not .git or secret files), $HOME and $TMPDIR.`,
        given.isConfined &&
            PRIVILEGES.test(output) &&
            'Nothing gains privileges in the sandbox: install system packages before GemPilot runs.',
        NO_MEMORY.test(output)
            ? OUT_OF_MEMORY
            : exit.exitCode === KILLED && !exit.stopped && 'The command was killed, most likely because memory ran out.',
    ];
    return hints.filter(Boolean).join(' ') || undefined;
}


/***/ }),

/***/ 8287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Workspace)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var workspace_files = __webpack_require__(3968);
;// CONCATENATED MODULE: ./build/src/workspace/displaced.js




/** A person's edit during a run looks just like a test's litter, so what GemPilot clears away is kept. */
function keepDisplaced(directory, paths, state, listener) {
    if (paths.length === 0)
        return;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(state, 'displaced'), { recursive: true, mode: 0o700 });
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(state, 'displaced', `${new Date().toISOString().slice(0, 10)}-`));
    for (const path of paths)
        copyWhole(directory, folder, path);
    listener({
        kind: 'notice',
        text: `Written during the run but no part of the change: ${(0,src_text/* listed */.KE)(paths)}; kept in ${folder}. Copy back any that you saved yourself.`,
    });
}
/** Unlike `cpSync`, this takes a link that leads nowhere, and a file that has gone meanwhile. */
function copyWhole(from, to, path) {
    const entry = (0,workspace_files/* entryAt */._f)(from, path);
    if (entry?.isDirectory()) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(to, path), { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(from, path)))
            copyWhole(from, to, `${path}/${name}`);
    }
    else if ((0,workspace_files/* isFileOrLink */.sA)(entry))
        (0,workspace_files/* copyEntry */.ox)(from, to, path);
}

// EXTERNAL MODULE: ./build/src/workspace/git/ignore-rules.js
var ignore_rules = __webpack_require__(4602);
// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var git_repository = __webpack_require__(9922);
// EXTERNAL MODULE: ./build/src/workspace/git/snapshots.js + 3 modules
var git_snapshots = __webpack_require__(6973);
// EXTERNAL MODULE: ./build/src/workspace/git/trees.js
var trees = __webpack_require__(9153);
// EXTERNAL MODULE: ./build/src/workspace/limits.js
var limits = __webpack_require__(4579);
// EXTERNAL MODULE: ./build/src/workspace/paths.js
var paths = __webpack_require__(663);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./build/src/workspace/swap.js
// Other versions of the code run in place, since editable installs and build caches point there. Both versions and a
// note are saved first, so that the next start can undo a swap that was killed half-way.






class Swap {
    #directory;
    #folder;
    #noteFile;
    #yours;
    constructor(directory, stateFolder) {
        this.#directory = directory;
        this.#folder = (0,external_node_path_.join)(stateFolder, 'recovery', (0,external_node_crypto_.createHash)('sha256').update(directory).digest('hex').slice(0, 16));
        this.#noteFile = (0,external_node_path_.join)(this.#folder, 'note.json');
        this.#yours = (0,external_node_path_.join)(this.#folder, 'yours');
    }
    /** Puts these versions of files in the working directory, until `undo`. */
    async apply(trees, prefix, files) {
        this.undo();
        const paths = files.map((file) => file.path);
        const note = { format: 1, directory: this.#directory, pid: process.pid, prefix, paths };
        (0,external_node_fs_.rmSync)(this.#folder, { recursive: true, force: true });
        (0,external_node_fs_.mkdirSync)(this.#folder, { recursive: true, mode: 0o700 });
        await trees.export(files, (0,external_node_path_.join)(this.#folder, 'stand-in'));
        for (const path of paths) {
            if ((0,workspace_files/* isFileOrLink */.sA)((0,workspace_files/* entryAt */._f)(this.#directory, path)))
                (0,workspace_files/* copyEntry */.ox)(this.#directory, this.#yours, path);
        }
        (0,external_node_fs_.writeFileSync)(`${this.#noteFile}.part`, JSON.stringify(note), { flush: true });
        (0,external_node_fs_.renameSync)(`${this.#noteFile}.part`, this.#noteFile);
        this.#place(this.#standIns(note), paths);
    }
    /** Undoes this run's swap or a killed run's, and returns the paths it covered. */
    undo() {
        if (!(0,external_node_fs_.existsSync)(this.#noteFile))
            return [];
        const note = JSON.parse((0,external_node_fs_.readFileSync)(this.#noteFile, 'utf8'));
        if (note.pid !== process.pid && isRunning(note.pid)) {
            throw new errors/* UserError */.yo(`Another GemPilot (process ${note.pid}) is testing in this folder: wait for it to end.`);
        }
        const isAsIn = (folder, path) => {
            const [now, saved] = [(0,workspace_files/* contentAt */.xv)(this.#directory, path), (0,workspace_files/* contentAt */.xv)(folder, path)];
            return now && saved ? now.equals(saved) : now === saved;
        };
        const edited = new Set(note.paths.filter((path) => !isAsIn(this.#standIns(note), path) && !isAsIn(this.#yours, path)));
        const untouched = note.paths.filter((path) => !edited.has(path));
        this.#place(this.#yours, untouched);
        if (edited.size > 0) {
            (0,external_node_fs_.writeFileSync)(this.#noteFile, JSON.stringify({ ...note, paths: [...edited] }));
            throw new errors/* UserError */.yo(`${(0,src_text/* listed */.KE)([...edited])} changed while older code stood in for a test, so GemPilot left it alone. ` +
                `The version from before is in ${this.#yours}: take what you need, then delete ${this.#folder}.`);
        }
        (0,external_node_fs_.rmSync)(this.#noteFile);
        (0,external_node_fs_.rmSync)(this.#folder, { recursive: true });
        return note.paths;
    }
    #standIns(note) {
        return (0,external_node_path_.join)(this.#folder, 'stand-in', note.prefix);
    }
    #place(source, paths) {
        const present = new Set(paths.filter((path) => (0,workspace_files/* isFileOrLink */.sA)((0,workspace_files/* entryAt */._f)(source, path))));
        for (const path of paths) {
            if (!present.has(path) && (0,workspace_files/* isFileOrLink */.sA)((0,workspace_files/* entryAt */._f)(this.#directory, path)))
                (0,workspace_files/* removeEntry */.b4)(this.#directory, path);
        }
        for (const path of present) {
            (0,workspace_files/* copyEntry */.ox)(source, this.#directory, path);
            (0,workspace_files/* dropBytecode */.JL)(this.#directory, path);
        }
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/src/workspace/workspace.js













/** The working directory and its snapshots. Paths are relative to it, with forward slashes. */
class Workspace {
    directory;
    folders;
    snapshots;
    trees;
    /** The snapshot from before any model's work. */
    start = '';
    /** The new files that the tests or the check wrote when nothing had been changed. */
    testLitter = new Set();
    #swap;
    #headTree;
    #startFiles;
    constructor(directory, folders, snapshots, headTree) {
        this.directory = directory;
        this.folders = folders;
        this.snapshots = snapshots;
        this.trees = new trees/* Trees */.Y(snapshots.git, (0,external_node_path_.join)(folders.scratch, 'git'), snapshots.prefix);
        this.#swap = new Swap(directory, folders.state);
        this.#headTree = headTree;
    }
    /** `directory` is a real path. */
    static async open(directory, folders, listener) {
        const workspace = await Workspace.locate(directory, folders, listener);
        await workspace.takeStart();
        return workspace;
    }
    /** The first half of `open`, which is all that a sandbox needs to know. `takeStart` is the second. */
    static async locate(directory, folders, listener) {
        const recovered = new Swap(directory, folders.state).undo();
        if (recovered.length > 0) {
            listener({ kind: 'notice', text: `An earlier run was killed while testing; restored ${(0,src_text/* listed */.KE)(recovered)}.` });
        }
        const repository = await (0,git_repository/* findRepository */.W1)(directory);
        const keep = (paths) => keepDisplaced(directory, paths, folders.state, listener);
        const gitFolder = (0,external_node_path_.join)(folders.scratch, 'git');
        const snapshots = await git_snapshots/* Snapshots */.q.open(directory, gitFolder, repository, keep, Object.values(folders));
        return new Workspace(directory, folders, snapshots, repository?.headTree);
    }
    /** The repository's top folder, or the working directory where there is no repository. */
    get root() {
        return this.snapshots.root;
    }
    /** From the root to the working directory: "" or "some/folder/". */
    get prefix() {
        return this.snapshots.prefix;
    }
    /** Runs in the working directory, on the private index: `git grep` sees the last snapshot's files. */
    get git() {
        return this.snapshots.git;
    }
    /** The files at the start, less ignored and hidden ones. */
    files() {
        this.#startFiles ??= this.snapshots.files().then((paths) => new Set(paths));
        return this.#startFiles;
    }
    /** Takes what is on disk as the start, so that none of it is part of the change. */
    async takeStart() {
        this.start = await this.snapshots.adopt();
        this.#startFiles = undefined;
    }
    snapshot() {
        return this.snapshots.take();
    }
    /** The path as snapshots name it. Throws a `UserError` for one that leads outside or to a hidden file. */
    async resolve(path) {
        const inner = (0,paths/* confine */.D)(this.directory, path);
        if (await this.hides(inner))
            throw new errors/* UserError */.yo(`${path} may hold secrets, so it is hidden.`);
        return inner;
    }
    async hides(path) {
        if (!(0,ignore_rules/* hasSecretName */._o)(path) || (await this.files()).has(path))
            return false;
        return !(0,external_node_fs_.statSync)((0,external_node_path_.join)(this.directory, path), { throwIfNoEntry: false })?.isDirectory();
    }
    /** A file's text as it is on disk. Nothing for one that is missing, out of reach, unreadable, hidden or too large. */
    async readText(path, maxBytes = limits/* MAX_EDIT_BYTES */.eT) {
        const inner = await this.resolve(path).catch(() => undefined);
        if (inner === undefined || !(0,workspace_files/* isReadable */.hS)(this.directory, inner))
            return undefined;
        const file = (0,external_node_path_.join)(this.directory, inner);
        const entry = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
        return entry?.isFile() && entry.size <= maxBytes ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
    }
    /**
     * Runs `work` with `tree` on disk, then puts back what was there, less whatever `work` wrote. One at a time, and only
     * once GemPilot's own edits are in a snapshot.
     */
    async withTree(tree, work) {
        const changes = await this.trees.changes(await this.snapshots.recent(), tree);
        const files = changes.filter((file) => !this.snapshots.index.notCheckedOut.has(file.path));
        const paths = files.map((file) => file.path);
        try {
            if (files.length > 0)
                await this.#swap.apply(this.trees, this.prefix, files);
            await this.snapshots.include(paths);
            return await work();
        }
        finally {
            const litter = await this.snapshots.discardChanges().finally(() => files.length > 0 && this.#swap.undo());
            if (tree === this.start)
                for (const path of litter)
                    this.testLitter.add(path);
            await this.snapshots.include(paths);
        }
    }
    /** Everything from the start to `tree`. */
    async changeTo(tree) {
        const files = await this.trees.changes(this.start, tree);
        const [patch, committed] = await Promise.all([
            this.trees.patch(this.start, tree),
            this.start === this.#headTree ? tree : this.trees.mix(this.#headTree, files),
        ]);
        const objects = (0,external_node_path_.join)(this.folders.scratch, 'git/objects');
        return { files, root: this.root, patch, tree: committed, objects };
    }
}


/***/ })

};
