export const id = 347;
export const ids = [347];
export const modules = {

/***/ 3991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ openSite),
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7406);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7024);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6212);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8194);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8312);







/** With `keys`, the other inputs are left at their defaults, so that a mistake in one can be told in a reply. */
function readSettings(keys = _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTING_KEYS */ .GS) {
    const given = Object.fromEntries(keys.map((key) => [key, (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)((0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingName */ .QX)(key))]));
    return (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettings */ .P$)({ ...given, geminiApiKey: geminiKey() }, (key) => `The input ${(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingName */ .QX)(key)}`);
}
function openSite(signal) {
    const token = (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)('github-token');
    for (const secret of [token, geminiKey(), _environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c.GEMINI_API_KEY?.trim()])
        (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .registerSecret */ .cl)(secret);
    if (!/^[!-~]+$/.test(token)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo('The input github-token holds no token: check the name of its secret, or leave the input out.');
    }
    const repository = (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .runnerVariable */ .DK)('GITHUB_REPOSITORY');
    const serverUrl = (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .runnerVariable */ .DK)('GITHUB_SERVER_URL').replace(/\/+$/, '');
    const runUrl = `${serverUrl}/${repository}/actions/runs/${_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c.GITHUB_RUN_ID}`;
    return { api: new _github_api_js__WEBPACK_IMPORTED_MODULE_1__/* .Api */ .jI(token, repository, _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .Rm, signal), serverUrl, repository, token, runUrl };
}
function geminiKey() {
    return (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .input */ .hF)('gemini-api-key') || _environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c.GEMINI_API_KEY?.trim();
}


/***/ }),

/***/ 8347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/github/api.js
var github_api = __webpack_require__(8713);
;// CONCATENATED MODULE: ./build/src/github/access.js


const NO_SUCH_PULL = 2 ** 31 - 1;
const ownLogins = new WeakMap();
/** Why the sender may not set GemPilot to work, if they may not. */
async function refusal(api, trigger, allowedBots) {
    const { sender, source } = trigger;
    if (sender && isBot(sender)) {
        const bare = (login) => login.toLowerCase().replace(/^@|\[bot\]$/g, '');
        const allowed = allowedBots.some((bot) => bare(bot) === bare(sender.login));
        return allowed ? undefined : `${sender.login} is a bot that allowed-bots does not list.`;
    }
    if (source !== 'person')
        return undefined;
    if (!sender)
        return 'The event does not say who sent it.';
    try {
        const path = `collaborators/${encodeURIComponent(sender.login)}/permission`;
        const { permission } = await api.read(path);
        return ['admin', 'write'].includes(permission) ? undefined : `${sender.login} has no write access.`;
    }
    catch (error) {
        if (error instanceof github_api/* ApiError */.hD && error.status === 401)
            throw error;
        return `The write access of ${sender.login} could not be confirmed. ${(0,errors/* messageOf */.bD)(error)}`;
    }
}
/** An empty edit of a pull request that cannot exist: it needs the permission, and can change nothing. */
async function probePullRequests(api) {
    await api.write('PATCH', `pulls/${NO_SUCH_PULL}`, {}, { optional: true }).catch((error) => {
        if (error.blamesToken)
            throw error;
    });
}
/**
 * Those of the postings whose markers count. An App cannot ask its own name, but only an owner can install one, so
 * every App is trusted. A person is trusted when the token is theirs.
 */
async function byGemPilot(api, marked) {
    const needsLogin = marked.some(({ user }) => user && !isBot(user));
    const login = needsLogin ? await ownLogin(api) : undefined;
    return marked.filter(({ user }) => user && (isBot(user) || user.login === login));
}
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
function ownLogin(api) {
    const ask = async () => (await api.read('/user').catch(() => undefined))?.login;
    const login = ownLogins.get(api) ?? ask();
    ownLogins.set(api, login);
    return login;
}

;// CONCATENATED MODULE: ./build/src/github/help.js
const HELP = `Start a line of a comment with one of these. You need write access.

| Command | Result |
| --- | --- |
| \`/gempilot fix [task]\` | A tested pull request on an issue, or a tested commit on a pull request. With no task, the issue, the review or the failing checks are the task. |
| \`/gempilot ask question\` | An answer. GemPilot only reads. |
| \`/gempilot review [focus]\` | On a pull request: a review with tested suggestions. |
| \`/gempilot help\` | This list. |

The label \`gempilot\` on an issue does the same as \`/gempilot fix\`.`;

;// CONCATENATED MODULE: ./build/src/github/pulls.js
function isFork({ head, base }) {
    return !head.repo || head.repo.full_name !== base.repo?.full_name;
}
/** Newest first. They are found even after the branch is deleted. */
async function pullsFrom(api, branch, state) {
    const [owner] = api.repository.split('/');
    const pulls = await api.read('pulls', { head: `${owner}:${branch}`, state, per_page: 100 });
    // An organisation can fork its own repository.
    return pulls.filter((pull) => !isFork(pull));
}
function compare(api, base, head) {
    return api.read(`compare/${encodeURIComponent(base)}...${head}`);
}

;// CONCATENATED MODULE: ./build/src/github/site.js
function skipped(text, pull) {
    return { outcome: 'skipped', text, pull };
}

// EXTERNAL MODULE: ./build/src/github/status.js
var github_status = __webpack_require__(6283);
// EXTERNAL MODULE: ./build/src/models/chain.js + 1 modules
var chain = __webpack_require__(7098);
// EXTERNAL MODULE: ./build/src/settings.js
var src_settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/action/ending.js + 2 modules
var ending = __webpack_require__(3381);
// EXTERNAL MODULE: ./build/src/action/inputs.js
var inputs = __webpack_require__(3991);
// EXTERNAL MODULE: ./build/src/action/runner.js
var runner = __webpack_require__(8312);
// EXTERNAL MODULE: ./build/src/report/markdown.js
var markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/report/sections.js
var sections = __webpack_require__(6286);
;// CONCATENATED MODULE: ./build/src/report/pull-request.js



const MAX_TITLE_CHARS = 120;
const MAX_COMMIT_BODY_CHARS = 2000;
/** Otherwise a new pull request is a draft. */
function isReady({ evidence, cautions }) {
    const passes = evidence.verdict === 'untested' ? evidence.declaredNoTests : evidence.verdict !== 'failed';
    return passes && cautions.length === 0;
}
function pullRequestTitle(result) {
    return inert((0,printable/* oneLine */.TN)(result.title, MAX_TITLE_CHARS));
}
function commitMessage(result) {
    const body = (0,printable/* printable */.g$)(result.summary).slice(0, MAX_COMMIT_BODY_CHARS).trim();
    return (0,markdown/* paragraphs */.qN)(pullRequestTitle(result), inert(body));
}
/** The parts of a description, apart, since a follow-up replaces some and adds to others. `room` is as in `fitted`. */
function pullRequestParts(result, frame, room) {
    return {
        evidence: (0,markdown/* paragraphs */.qN)((0,sections/* verdictSection */.V6)(result.evidence), (0,sections/* cautionsSection */.ij)(result.cautions, room)),
        account: (0,markdown/* paragraphs */.qN)((0,sections/* summarySection */.Gd)(result.summary, room), (0,sections/* filesSection */.bE)(result.change)),
        details: (0,markdown/* paragraphs */.qN)((0,sections/* logsSection */.XF)(result.evidence, room), (0,sections/* footerSection */.NG)(result, frame)),
    };
}
/** A change that no model made follows the failing tests, and may not be what the issue asks for. */
function issueReference({ cautions }, issue) {
    return `${cautions.some((caution) => caution.kind === 'no-model') ? 'For' : 'Closes'} #${issue}`;
}
/** In a commit message, these would also skip CI or credit a person. */
function inert(text) {
    return (0,markdown/* withoutReferences */.Xl)(text)
        .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
        .replace(/^(\s*(?:[\w-]+-by|skip-checks|gempilot[\w-]*)):/gim, '$1');
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/github/markers.js
var markers = __webpack_require__(1906);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/src/github/remote.js




const TIMEOUT_MS = 10 * 60_000;
const TRANSIENT = /error: (5\d\d|429)|HTTP (5\d\d|429)|hung up|early EOF|empty reply|connect|timed out|reset|RPC failed/i;
const DENIED = /error: 403|HTTP 403|Permission to .* denied|Write access to repository not granted/i;
const PUSH = ['push', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
/** The repository on GitHub, as one git folder sees it. */
class Remote {
    /** Lets git reach the server with this token alone: an empty header clears the one that checkout left. */
    credential;
    #git;
    #url;
    #options;
    constructor(git, { serverUrl, repository, token }, options = {}) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
        this.#git = git;
        this.#url = `${serverUrl}/${repository}.git`;
        this.credential = [`${serverUrl}/`, this.#url].flatMap((url) => [
            [`http.${url}.extraheader`, ''],
            [`http.${url}.extraheader`, header],
        ]);
        this.#options = { ...options, config: [...this.credential, ...(options.config ?? [])], timeoutMs: TIMEOUT_MS };
    }
    /** Each branch's commit. */
    async branches() {
        const lines = await this.#run(['ls-remote', '--heads', this.#url]).catch(explainRead);
        return new Map([...lines.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = '', name = '']) => [name, commit]));
    }
    /** Changes no ref. Fetching to a depth would make a full clone shallow. */
    async fetch(commits, shallow) {
        const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
        await this.#run(['fetch', ...options, ...(shallow ? ['--depth=1'] : []), this.#url, ...commits]).catch(explainRead);
    }
    /** Throws if the token may not push. Any other trouble is left for the real push to meet. */
    async probePush() {
        const args = [...PUSH, '--dry-run', this.#url, 'HEAD:refs/heads/gempilot-permission-probe'];
        const refusal = await this.#git.text(args, this.#options).then(() => '', errors/* messageOf */.bD);
        if (DENIED.test(refusal))
            throw new errors/* UserError */.yo((0,github_api/* missingPermission */.Up)('contents: write'));
    }
    /** False when someone else has moved the branch. */
    async push(commit, { branch, from }) {
        const lease = `--force-with-lease=refs/heads/${branch}:${from ?? ''}`;
        try {
            await this.#run([...PUSH, lease, this.#url, `${commit}:refs/heads/${branch}`]);
            return true;
        }
        catch (error) {
            const now = (await this.branches().catch(() => undefined))?.get(branch);
            if (now === commit)
                return true;
            if (/stale info/.test((0,errors/* messageOf */.bD)(error)) || (now !== undefined && now !== from))
                return false;
            if (DENIED.test((0,errors/* messageOf */.bD)(error)))
                throw new errors/* UserError */.yo((0,github_api/* missingPermission */.Up)('contents: write'));
            const remedy = /signature|signed/i.test((0,errors/* messageOf */.bD)(error))
                ? 'set `sign-commits: true`'
                : "check the repository's rules for that branch, then try again";
            throw new errors/* UserError */.yo(`The push to ${branch} failed (${gitWords(error)}): ${remedy}.`);
        }
    }
    /** Safe to repeat: a push that has landed finds its commit in place. */
    async #run(args) {
        for (const seconds of github_api/* BACKOFF_SECONDS */.Rs) {
            try {
                return await this.#git.text(args, this.#options);
            }
            catch (error) {
                if (!TRANSIENT.test((0,errors/* messageOf */.bD)(error)) || DENIED.test((0,errors/* messageOf */.bD)(error)))
                    throw error;
            }
            await (0,external_node_timers_promises_.setTimeout)(seconds * 1000, undefined, { signal: this.#options.signal });
        }
        return this.#git.text(args, this.#options);
    }
}
function explainRead(error) {
    if (/error: 403|not found|could not read Username|Authentication failed/i.test((0,errors/* messageOf */.bD)(error))) {
        throw new errors/* UserError */.yo('git may not read the repository: check the github-token input, and that it has `contents: read`.');
    }
    throw new errors/* UserError */.yo(`git could not read the repository on GitHub (${gitWords(error)}): try again.`);
}
function gitWords(error) {
    const words = (0,errors/* messageOf */.bD)(error).replace(/^git \S+ failed: |^(To |hint:|error: failed to push).*|^remote: ?/gm, '');
    return (0,printable/* oneLine */.TN)(words, 400);
}

;// CONCATENATED MODULE: ./build/src/github/commit.js








const IDENTITY = [
    ['user.name', 'github-actions[bot]'],
    ['user.email', '41898282+github-actions[bot]@users.noreply.github.com'],
];
/** Texts up to this size travel inside the tree's request, which saves one request each. */
const MAX_INLINE_BYTES = 100_000;
const MAX_INLINE_FILES = 200;
async function plainCommit(spec) {
    const { git, result, parent } = spec;
    const options = { input: messageFor(result), env: objectsOf(result), config: IDENTITY };
    const id = await git.text(['commit-tree', result.change.tree, '-p', parent], options);
    const remote = remoteFor(spec);
    return { id, pushTo: (update) => remote.push(id, update), branches: () => remote.branches() };
}
/** GitHub signs a commit that an App makes through the API without naming an author. */
async function signedCommit(spec) {
    const { site, git, result, parent } = spec;
    const base = await git.text(['rev-parse', `${parent}^{tree}`]);
    const tree = [];
    // One at a time, as GitHub asks of writes.
    for (const [index, file] of result.change.files.entries())
        tree.push(await treeEntry(spec, file, index));
    const made = await site.api.write('POST', 'git/trees', { base_tree: base, tree });
    const params = { message: messageFor(result), tree: made.sha, parents: [parent] };
    const commit = await site.api.write('POST', 'git/commits', params);
    if (commit.tree.sha !== result.change.tree) {
        throw new errors/* UserError */.yo('The tree that GitHub built is not the tested one, so nothing was pushed: try without sign-commits.');
    }
    const remote = remoteFor(spec);
    const pushTo = (update) => moveBranch(spec, remote, commit.sha, update);
    return { id: commit.sha, pushTo, branches: () => remote.branches() };
}
async function treeEntry({ site, git, result, prefix }, file, index) {
    const entry = { path: prefix + file.path, type: 'blob', mode: file.mode };
    if (file.status === 'deleted')
        return { ...entry, mode: '100644', sha: null };
    const bytes = await git.bytes(['cat-file', 'blob', file.blob], { env: objectsOf(result) });
    const isText = bytes.length > 0 && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0);
    if (isText && bytes.length <= MAX_INLINE_BYTES && index < MAX_INLINE_FILES)
        return { ...entry, content: bytes.toString() };
    const params = { content: bytes.toString('base64'), encoding: 'base64' };
    return { ...entry, sha: (await site.api.write('POST', 'git/blobs', params)).sha };
}
/** The API has no compare-and-swap, so the branch is looked at just before. Only GemPilot's old work needs force. */
async function moveBranch(spec, remote, sha, { branch, from }) {
    const { api } = spec.site;
    const tip = async () => (await remote.branches()).get(branch);
    if ((await tip()) !== from)
        return false;
    const options = { landed: async () => ((await tip()) === from ? undefined : {}) };
    const path = `git/refs/heads/${branch.split('/').map(encodeURIComponent).join('/')}`;
    const moving = from
        ? api.write('PATCH', path, { sha, force: from !== spec.parent }, options)
        : api.write('POST', 'git/refs', { ref: `refs/heads/${branch}`, sha }, options);
    const refusal = await moving.then(() => undefined).catch((error) => error);
    const now = await tip();
    if (refusal instanceof github_api/* ApiError */.hD && now === from)
        throw refusal;
    return now === sha;
}
function messageFor(result) {
    return `${(0,markdown/* paragraphs */.qN)(commitMessage(result), (0,markers/* commitTrailer */.rU)(result.change.tree))}\n`;
}
function objectsOf({ change }) {
    // Quoted, since a colon would part the path.
    return { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(change.objects) };
}
/** Proxies and certificates are set in the machine's own git configuration. A push runs nothing that it names. */
function remoteFor({ site, git, result }) {
    const { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = environment/* environment */.c;
    const env = { ...objectsOf(result), GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM };
    return new Remote(git, site, { env, config: [['pack.compression', '6']] });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./build/src/github/fingerprint.js

/** Stored in markers and branch names, so it may never change. */
function fingerprint(text, length = 8) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, length);
}
/** The same for the same edits, wherever they have moved to in their files. */
function changeFingerprint(patch) {
    const edits = patch.toString('latin1').split('\n');
    return fingerprint(edits.filter((line) => !/^( |@@|index |similarity |$)/.test(line)).join('\n'), 16);
}

;// CONCATENATED MODULE: ./build/src/github/pull-body.js
// The description of GemPilot's own pull requests. A follow-up replaces the two parts between markers, and no other.






const END = (0,markers/* marker */.xL)('end');
const EVIDENCE = new RegExp(`^<!-- gempilot:v1 pull-request (?:(?!^<!-- gempilot:)[\\s\\S])*^${END}`, 'm');
const DETAILS = new RegExp(`^${(0,markers/* marker */.xL)('details')}[\\s\\S]*?^${END}`, 'm');
const MAX_DOUBTS = 50;
async function ownPulls(api, pulls) {
    const marked = pulls.filter((pull) => !isFork(pull) && factsOf(pull));
    return (await byGemPilot(api, marked)).map((pull) => ({ pull, facts: factsOf(pull) ?? {} }));
}
function newBody(result, issue, frame) {
    const facts = { change: changeFingerprint(result.change.patch) };
    return (0,markdown/* fitted */.$5)((room) => {
        const { evidence, account, details } = markedParts(result, facts, frame, room);
        const reference = issue !== undefined && issueReference(result, issue);
        return (0,markdown/* paragraphs */.qN)(evidence, '### What changed and why', account, reference, details);
    });
}
/** Nothing when a person has removed the evidence's markers or left no room. */
function updatedBody({ pull, facts }, result, frame) {
    const old = textOf(pull);
    const body = (0,markdown/* fitted */.$5)((room) => {
        const { evidence, account, details } = markedParts(result, facts, frame, room);
        const addition = (0,markdown/* paragraphs */.qN)(`### Follow-up: ${(0,markdown/* plain */.pj)(result.title, 120)}`, account, details);
        const added = DETAILS.test(old) ? old.replace(DETAILS, () => addition) : (0,markdown/* paragraphs */.qN)(old, addition);
        return added.replace(EVIDENCE, () => evidence);
    });
    return EVIDENCE.test(old) && body.length <= markdown/* MAX_BODY_CHARS */.GW ? body : undefined;
}
/** Whether there is a reason for a draft that the description did not give before. */
function hasNewDoubt({ facts }, result) {
    return doubts(result).some((doubt) => !facts.doubts?.split(',').includes(doubt));
}
function markedParts(result, facts, frame, room) {
    const { evidence, account, details } = pullRequestParts(result, frame, room);
    // A log or a code sample may hold a line that looks like a marker.
    const unmarked = (text) => text.replace(/^(?=<!-- gempilot:)/gm, ' ');
    const opening = (0,markers/* marker */.xL)('pull-request', { ...facts, doubts: doubts(result).slice(0, MAX_DOUBTS).join(',') });
    return {
        evidence: (0,markdown/* paragraphs */.qN)(opening, evidence, END),
        account: unmarked(account),
        details: (0,markdown/* paragraphs */.qN)((0,markers/* marker */.xL)('details'), unmarked(details), END),
    };
}
function doubts(result) {
    const untested = isReady({ ...result, cautions: [] }) ? [] : ['untested'];
    return [...untested, ...result.cautions.map(({ kind, text }) => fingerprint(`${kind} ${text}`))];
}
/** The web editor saves CRLF. */
function textOf(pull) {
    return (pull.body ?? '').replaceAll('\r\n', '\n');
}
/** People write above the marker too. */
function factsOf(pull) {
    return (0,markers/* readMarker */.t7)('pull-request', /^<!-- gempilot:.*/m.exec(textOf(pull))?.[0] ?? '');
}

;// CONCATENATED MODULE: ./build/src/github/own-pull.js
// Opens GemPilot's own pull requests, and keeps them true.





const NEEDS_REVIEW = '[Needs review] ';
const TO_DRAFT = `mutation($pullRequestId: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $pullRequestId }) { pullRequest { isDraft } }
}`;
const APPROVAL_NOTE = "<sub>Checks on a pull request opened with the workflow's own token wait until someone with write access approves them. " +
    "With an App's token in `github-token`, they start by themselves.</sub>";
/** `trouble` is what went wrong after the pull request was there. */
async function openPull(spec, head) {
    const { site, trigger, plan, result, settings } = spec;
    const { api } = site;
    const issue = plan.pull ? undefined : trigger.topic?.number;
    const body = (tail) => newBody(result, issue, { tail, runUrl: site.runUrl });
    const params = { head, base: plan.branch, title: pullRequestTitle(result), body: body(APPROVAL_NOTE) };
    const pull = await create(api, { ...params, draft: !isReady(result) }).catch((error) => {
        if (!(error instanceof github_api/* ApiError */.hD && error.status === 422 && /draft/i.test(error.answer)))
            throw error;
        return create(api, { ...params, title: NEEDS_REVIEW + params.title });
    });
    // Only the pull request's author tells whose token it is.
    if (pull.user?.login !== 'github-actions[bot]') {
        await api.write('PATCH', `pulls/${pull.number}`, { body: body() }, { optional: true }).catch(() => { });
    }
    if (settings.labels.length === 0)
        return { pull };
    const labelling = api.write('POST', `issues/${pull.number}/labels`, { labels: settings.labels });
    return { pull, trouble: await troubleOf(labelling, 'The labels were not set.') };
}
/** After a push: brings the evidence up to date, if the pull request is GemPilot's. Returns what went wrong. */
async function refreshPull({ site, plan, result }, pull) {
    const { api, runUrl } = site;
    const [own] = plan.pull?.isOwn ? await ownPulls(api, [pull]) : [];
    if (!own)
        return undefined;
    const tail = pull.body?.includes(APPROVAL_NOTE) ? APPROVAL_NOTE : undefined;
    const body = updatedBody(own, result, { tail, runUrl });
    const needsDraft = !pull.draft && hasNewDoubt(own, result);
    const undraftable = needsDraft && (await troubleOf(api.graphql(TO_DRAFT, { pullRequestId: pull.node_id }), ''));
    const title = undraftable && !pull.title.startsWith(NEEDS_REVIEW) ? NEEDS_REVIEW + pull.title.slice(0, 240) : undefined;
    const stale = "The pull request's description still shows the earlier test results.";
    const trouble = await troubleOf(api.write('PATCH', `pulls/${pull.number}`, { body, title }), stale);
    return trouble ?? (body ? undefined : `${stale} It has no room left, or its markers were removed.`);
}
async function create(api, params) {
    const landed = async () => (await pullsFrom(api, params.head, 'open'))[0];
    return api.write('POST', 'pulls', params, { landed }).catch(async (error) => {
        // An earlier try may have landed after it was looked for.
        const existing = error instanceof github_api/* ApiError */.hD && /already exists/i.test(error.answer) && (await landed());
        if (!existing)
            throw error;
        return existing;
    });
}
function troubleOf(work, consequence) {
    return work.then(() => undefined, (error) => `${consequence} ${(0,errors/* messageOf */.bD)(error)}`);
}

;// CONCATENATED MODULE: ./build/src/github/work-branch.js






/** What git refuses in a branch's name. */
const BAD_NAME = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[/-]|[/.]$|^(@|HEAD)$/u;
function checkedBranchName(input, reserved) {
    const name = input.replace(/^refs\/heads\//, '');
    if (BAD_NAME.test(name) || !name) {
        throw new errors/* UserError */.yo(`The input branch is ${JSON.stringify(input)}, but it must be a name that git allows for a branch.`);
    }
    if (!reserved.includes(name))
        return name;
    throw new errors/* UserError */.yo(`The input branch is "${name}", but GemPilot never pushes to the default or the base branch: name another.`);
}
/** The same from run to run, and different for each job of a matrix. `identity` is what tells such jobs apart. */
function taskBranchName(task, identity) {
    const words = task.toLowerCase().match(/[a-z\d]+/g) ?? [];
    const slug = words.slice(0, 5).join('-').slice(0, 40).replace(/-$/, '') || 'task';
    return `gempilot/${slug}-${fingerprint([task.replace(/\s+/g, ' '), ...identity].join('\n'))}`;
}
function repairBranchName(failingBranch) {
    return `gempilot/ci-${failingBranch.replaceAll('/', '--')}`;
}
function unusedName(name, branches) {
    let number = 1;
    while (branches.has(sibling(name, number)))
        number += 1;
    return sibling(name, number);
}
/**
 * The open pull request for this work, or else the branch for a new one. An old branch is reused when GemPilot alone
 * has committed to it since `start`. Otherwise `name--2` is tried, and so on.
 */
async function findWork(api, name, start, listing) {
    const closed = [];
    let free;
    for (let number = 1;; number += 1) {
        const branch = sibling(name, number);
        const [pulls, branches] = await Promise.all([pullsFrom(api, branch, 'all'), listing]);
        const open = pulls.find((pull) => pull.state === 'open');
        if (open)
            return open;
        refuseObstacle(name, branches);
        closed.push(...pulls.filter((pull) => !pull.merged_at));
        const from = branches.get(branch);
        if (!free && (!from || (await isAllOwn(api, start, from))))
            free = { branch, from };
        if (free && number >= lastSibling(name, branches)) {
            const declined = (await ownPulls(api, closed)).map(({ pull, facts }) => [facts.change, pull]);
            return { ...free, declined: new Map(declined) };
        }
    }
}
/** git cannot have both `gempilot` and `gempilot/issue-1`, and people do add the workflow on a branch of that name. */
function refuseObstacle(name, branches) {
    const obstacle = [...branches.keys()].find((other) => name.startsWith(`${other}/`) || other.startsWith(`${name}/`));
    if (!obstacle)
        return;
    throw new errors/* UserError */.yo(`The branch ${obstacle} keeps git from making ${name}: rename or delete it, or set the input branch.`);
}
function sibling(name, number) {
    return number === 1 ? name : `${name}--${number}`;
}
function lastSibling(name, branches) {
    const suffixes = [...branches.keys()].flatMap((other) => (other.startsWith(name) ? other.slice(name.length) : []));
    return Math.max(1, ...suffixes.map((suffix) => Number(/^--(\d\d?)$/.exec(suffix)?.[1] ?? 1)));
}
async function isAllOwn(api, start, tip) {
    // Branches with no history in common cannot be compared.
    const { commits = [], total_commits } = (await compare(api, start, tip).catch((0,github_api/* ignoreStatus */.NK)(404))) ?? {};
    return (commits.length === total_commits && commits.every(({ commit }) => (0,markers/* treeInTrailer */.vl)(commit.message) === commit.tree.sha));
}

;// CONCATENATED MODULE: ./build/src/github/publish.js
// Puts a tested change on GitHub: on the pull request it was asked for on, or in a new one.










async function publish(publication) {
    const { trigger, plan, result, settings } = publication;
    const declined = trigger.source !== 'person' && plan.work?.declined.get(changeFingerprint(result.change.patch));
    if (declined)
        return skipped(`Pull request ${declined.number} made this same change, and was closed unmerged.`, declined);
    const making = settings.signCommits ? signedCommit(publication) : plainCommit(publication);
    // It may have been closed, or its description edited, while GemPilot worked.
    const [commit, pull] = await Promise.all([
        making,
        plan.pull && publication.site.api.read(`pulls/${plan.pull.number}`),
    ]);
    if (!pull)
        return propose(publication, commit);
    if (pull.state !== 'open')
        return park(publication, commit, pull);
    const reason = reasonNotToPush(publication);
    if (reason)
        return propose(publication, commit, reason);
    const pushed = await commit.pushTo({ branch: plan.branch, from: plan.commit });
    if (!pushed)
        return propose(publication, commit, 'Someone pushed to the branch meanwhile, and the two changes were not tested together.');
    const trouble = await refreshPull(publication, pull);
    const text = (0,markdown/* paragraphs */.qN)(`Pushed ${commit.id} to ${(0,markdown/* code */.aY)(plan.branch)} (#${pull.number}).`, trouble && (0,markdown/* prose */.CS)(trouble));
    return { outcome: 'pushed', text, markdown: text, pull, branch: plan.branch };
}
function reasonNotToPush({ plan, trigger, result, defaultBranch }) {
    if (plan.branch === defaultBranch)
        return 'GemPilot never pushes to the default branch.';
    return trigger.source === 'ci' && !isReady(result)
        ? 'Nobody asked for this repair, and it needs a closer look.'
        : undefined;
}
/** A new pull request into the branch that the work started from. */
async function propose(publication, commit, reason) {
    const { site, plan } = publication;
    let branch = plan.work?.branch;
    if (!plan.work || !(await commit.pushTo(plan.work))) {
        const [rival] = branch && publication.trigger.source !== 'person' ? await pullsFrom(site.api, branch, 'open') : [];
        if (rival)
            return skipped(`Another run opened pull request ${rival.number} for this work meanwhile.`, rival);
        branch = await pushAside(publication, commit);
    }
    return announce(publication, branch ?? '', reason);
}
async function announce(publication, branch, reason) {
    try {
        const { pull, trouble } = await openPull(publication, branch);
        const opened = `Opened ${pull.draft ? 'draft ' : ''}pull request #${pull.number}`;
        const text = (0,markdown/* paragraphs */.qN)(`${opened} into ${(0,markdown/* code */.aY)(publication.plan.branch)}. ${reason ?? ''}`.trim(), trouble && (0,markdown/* prose */.CS)(trouble));
        return { outcome: 'pull-request', text, markdown: text, pull, branch };
    }
    catch (error) {
        const forbidden = error instanceof github_api/* ApiError */.hD && /not permitted to create/i.test(error.answer);
        const cause = forbidden
            ? 'This repository does not let Actions open pull requests: turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General.'
            : `No pull request was opened. ${(0,errors/* messageOf */.bD)(error)}`;
        return { outcome: 'failed', ...whereItIs(publication, cause, publication.plan.branch, branch), branch };
    }
}
/** Nothing goes to the branch of a pull request that is over. */
async function park(publication, commit, pull) {
    const branch = await pushAside(publication, commit);
    const cause = `Pull request ${pull.number} was ${pull.merged_at ? 'merged' : 'closed'} meanwhile.`;
    return { outcome: 'pushed', ...whereItIs(publication, cause, pull.base.ref, branch), branch };
}
async function pushAside({ plan }, commit) {
    const name = plan.work?.branch.replace(/--\d+$/, '') ?? `gempilot/pr-${plan.pull?.number}`;
    const branch = unusedName(name, await commit.branches());
    if (await commit.pushTo({ branch }))
        return branch;
    throw new errors/* UserError */.yo(`Another run took the branch ${branch} at the same moment: give the workflow a \`concurrency\` group.`);
}
function whereItIs({ site, result }, cause, base, branch) {
    const encoded = (text) => encodeURIComponent(text).replace(/[()]/g, escapeParenthesis);
    const range = [base, branch].map((name) => name.split('/').map(encoded).join('/')).join('...');
    const url = `${site.serverUrl}/${site.repository}/compare/${range}?expand=1&title=${encoded(pullRequestTitle(result))}`;
    const place = `The tested change is on the branch ${(0,markdown/* code */.aY)(branch)}`;
    return {
        text: `${cause} ${place}: ${url}`,
        markdown: `${(0,markdown/* prose */.CS)(cause)} ${place}: [open a pull request from it](${url}).`,
    };
}
function escapeParenthesis(parenthesis) {
    return parenthesis === '(' ? '%28' : '%29';
}

// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/report/wording.js
var wording = __webpack_require__(1272);
;// CONCATENATED MODULE: ./build/src/report/review.js




/** `unanchored` are the comments that cannot be posted on their lines; `prefix` leads from the root to their paths. */
function reviewBody(result, unanchored, prefix, frame) {
    const moved = (comment, room) => (0,markdown/* paragraphs */.qN)(`**${(0,markdown/* code */.aY)(prefix + comment.path)}, ${(0,wording/* lineRange */.Ap)(comment)}**`, (0,sections/* summarySection */.Gd)(comment.body, room / 8), comment.suggestion && room > comment.suggestion.replacement.length && (0,markdown/* fence */.EU)(comment.suggestion.replacement), comment.suggestion && mark(comment.suggestion));
    return (0,markdown/* fitted */.$5)((room) => (0,markdown/* paragraphs */.qN)(frame.lead, (0,sections/* cautionsSection */.ij)(result.cautions, room), (0,sections/* summarySection */.Gd)(result.summary, room), unanchored.length > 0 && `### ${(0,src_text/* count */.U9)(unanchored.length, 'comment')} outside the diff`, ...unanchored.map((comment) => moved(comment, room)), (0,sections/* footerSection */.NG)(result, frame)));
}
function reviewCommentBody({ body, suggestion }, tail) {
    return (0,markdown/* fitted */.$5)((room) => (0,markdown/* paragraphs */.qN)((0,sections/* summarySection */.Gd)(body, room), suggestion && (0,markdown/* verbatimFence */.Ub)(suggestion.replacement, 'suggestion'), suggestion && mark(suggestion), tail));
}
function mark(suggestion) {
    return `${sections/* VERDICT_MARKS */.rE[suggestion.verdict]} ${(0,markdown/* plain */.pj)((0,wording/* suggestionResult */.Id)(suggestion))}`;
}

// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
;// CONCATENATED MODULE: ./build/src/github/review.js
// Posts one review, without what earlier ones have said.








const MAX_MARKED = { lines: 12, comments: 50 };
function ownReviews(api, reviews) {
    return byGemPilot(api, reviews.filter(({ body }) => (0,markers/* readMarker */.t7)('review', body)));
}
async function postReview(spec) {
    const { result, pull, earlier } = spec;
    const all = await Promise.all(result.comments.map((comment) => toFinding(spec, comment)));
    const said = earlier
        .flatMap(({ body }) => (0,markers/* readMarker */.t7)('review', body)?.lines?.split(',') ?? [])
        .map((lines) => lines.split('.'));
    const findings = all.filter(({ lines }) => !said.some((old) => isWithin(old, lines) || isWithin(lines, old)));
    if (findings.length === 0 && earlier.length > 0 && !spec.asked) {
        return { outcome: 'reviewed', text: 'There was nothing to add to the earlier review.', pull };
    }
    const review = await postAnchored(spec, findings, all.length - findings.length);
    const size = (0,src_text/* count */.U9)(findings.length, 'comment');
    return {
        outcome: 'reviewed',
        text: `Posted a review with ${size}.`,
        markdown: `Posted [a review](${review.html_url}) with ${size}.`,
        pull,
    };
}
/** One anchor that GitHub rejects sinks the review, and it does not say which. Its diff can differ from git's. */
async function postAnchored(spec, findings, repeats) {
    const key = (0,external_node_crypto_.randomUUID)();
    const inside = findings.map(({ comment }) => comment).filter(({ insideDiff }) => insideDiff);
    const attempt = (anchored) => post(spec, { key, findings, anchored, repeats });
    const unlessRejected = (error) => {
        if (error instanceof github_api/* ApiError */.hD && error.status === 422 && inside.length > 0)
            return undefined;
        throw error;
    };
    const first = await attempt(inside).catch(unlessRejected);
    if (first)
        return first;
    const accepted = await insideGitHubsDiff(spec, inside);
    return (accepted.length < inside.length && (await attempt(accepted).catch(unlessRejected))) || attempt([]);
}
function post({ site, result, pull, commit, prefix }, { key, findings, anchored, repeats, }) {
    const lines = findings.slice(0, MAX_MARKED.comments).map((finding) => finding.lines.join('.'));
    const tail = repeats > 0 ? `Left out: ${(0,src_text/* count */.U9)(repeats, 'comment')} on lines that an earlier review covers.` : undefined;
    const frame = { lead: (0,markers/* marker */.xL)('review', { key, lines: lines.join(',') }), tail, runUrl: site.runUrl };
    const moved = findings.map(({ comment }) => comment).filter((comment) => !anchored.includes(comment));
    const comments = anchored.map((comment) => ({
        path: prefix + comment.path,
        body: reviewCommentBody(comment, (0,markers/* marker */.xL)('review-comment')),
        ...(comment.startLine < comment.endLine && { start_line: comment.startLine, start_side: 'RIGHT' }),
        line: comment.endLine,
        side: 'RIGHT',
    }));
    const path = `pulls/${pull.number}/reviews`;
    const landed = async () => (await site.api.list(path)).items.find(({ body }) => (0,markers/* readMarker */.t7)('review', body)?.key === key);
    const body = reviewBody(result, moved, prefix, frame);
    return site.api.write('POST', path, { commit_id: commit, event: 'COMMENT', body, comments }, { landed });
}
async function insideGitHubsDiff({ site, pull, prefix }, comments) {
    const { items } = await site.api.list(`pulls/${pull.number}/files`);
    const patches = new Map(items.map(({ filename, patch }) => [filename, patch]));
    return comments.filter(({ path, startLine, endLine }) => [...(patches.get(prefix + path) ?? '').matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(([, start, length = 1]) => Number(start) <= startLine && endLine < Number(start) + Number(length)));
}
async function toFinding({ git, commit, prefix }, comment) {
    const { path, startLine, endLine, suggestion } = comment;
    const text = await git.text(['cat-file', 'blob', `${commit}:${prefix}${path}`], { allowExit: [128] });
    const file = text.split('\n', endLine).map((line) => line.trim());
    const lines = file.slice(startLine - 1, startLine - 1 + MAX_MARKED.lines).map((line, offset) => {
        const twins = file.slice(0, startLine - 1 + offset).filter((other) => other === line).length;
        return fingerprint([prefix + path, line, twins].join('\n'), 6);
    });
    // Redaction would turn it into code that was never tested.
    const unsafe = suggestion && (0,secrets/* findSecrets */.dL)(suggestion.replacement).length > 0;
    return { comment: unsafe ? { ...comment, suggestion: undefined } : comment, lines };
}
function isWithin(some, all) {
    return some.length > 0 && some.every((line) => all.includes(line));
}

// EXTERNAL MODULE: ./build/src/report/transcript.js
var report_transcript = __webpack_require__(8504);
// EXTERNAL MODULE: ./build/src/solve.js + 5 modules
var solve = __webpack_require__(4740);
// EXTERNAL MODULE: ./build/src/action/log.js
var log = __webpack_require__(8194);
;// CONCATENATED MODULE: ./build/src/github/plan.js
// Which commit a run works on, and where its change will go. Settled before any model is called.







/** Another bot may answer each repair with a commit of its own, and the two would take turns for ever. */
const MAX_UNASKED_COMMITS = 5;
async function makePlan(spec) {
    const { api, trigger } = spec;
    const { topic, failedRun, command } = trigger;
    if (failedRun)
        return planRepair(spec, failedRun);
    if (trigger.source === 'pull-request' && trigger.pull)
        return planOnPull(spec, trigger.pull);
    // A command may have waited behind another, so it starts from the head as it is now.
    if (topic && (trigger.pull || topic.pull_request))
        return planOnPull(spec, await api.read(`pulls/${topic.number}`));
    if (command.name === 'review') {
        const text = 'There is nothing to review here: give `/gempilot review` on a pull request.';
        return { outcome: topic ? 'skipped' : 'failed', text };
    }
    return command.name === 'fix' ? planNewWork(spec) : { branch: spec.defaultBranch, commit: spec.checkout().commit };
}
async function planOnPull(spec, pull) {
    const { source, command } = spec.trigger;
    const unasked = source !== 'person';
    if (pull.state !== 'open' && (unasked || command.name === 'fix')) {
        return skipped('This pull request is closed: reopen it, or give the command on an issue.', pull);
    }
    if (command.name === 'fix' && isFork(pull)) {
        const instead = '`/gempilot review` and `/gempilot ask` work here; for a fix, bring the branch into this repository.';
        return skipped(`This pull request comes from a fork, and GemPilot neither runs nor pushes to a fork's code. ${instead}`, pull);
    }
    const plan = await onPull(spec.api, pull);
    return (unasked && command.name === 'fix' && chainBreaker(plan)) || plan;
}
async function planRepair(spec, run) {
    const branch = run.head_branch ?? '';
    const name = workName(spec, branch, repairBranchName(branch));
    const listing = spec.checkout().remote.branches();
    const [[pull], work, branches] = await Promise.all([
        pullsFrom(spec.api, branch, 'open'),
        findWork(spec.api, name, run.head_sha, listing),
        listing,
    ]);
    if ('number' in work)
        return skipped(`Pull request ${work.number}, an earlier repair of this branch, is still open.`, work);
    if (!branches.has(branch))
        return skipped('The failed run is for a tag, or for a branch that is gone.');
    if (branches.get(branch) !== run.head_sha)
        return skipped('The branch has moved on since the failed run.');
    if (!pull || branch === spec.defaultBranch)
        return { commit: run.head_sha, branch, work };
    const plan = await onPull(spec.api, pull, run.head_sha);
    return chainBreaker(plan) ?? { ...plan, work };
}
async function planNewWork(spec) {
    const { api, trigger, defaultBranch } = spec;
    const { commit, branch = defaultBranch } = spec.checkout();
    if (branch.startsWith('gempilot/'))
        return skipped('GemPilot starts no work of its own from one of its branches.');
    const derived = trigger.topic
        ? `gempilot/issue-${trigger.topic.number}`
        : taskBranchName(trigger.command.text, [spec.prefix, branch]);
    const name = workName(spec, branch, derived);
    const listing = spec.checkout().remote.branches();
    const [start, work] = await Promise.all([
        listing.then((branches) => startOn(api, branch, branches.get(branch), commit)),
        findWork(api, name, commit, listing),
    ]);
    if (!('number' in work))
        return { commit: start, branch, work };
    return trigger.topic ? onPull(api, work) : skipped(`Pull request ${work.number} for this task is still open.`, work);
}
/** The checkout's commit, if the branch holds it: a pull request from any other would carry more than the change. */
async function startOn(api, branch, tip, commit) {
    if (tip === commit)
        return commit;
    const comparison = tip && (await compare(api, tip, commit).catch((0,github_api/* ignoreStatus */.NK)(404, 422)));
    if (tip && comparison)
        return comparison.status === 'behind' ? commit : tip;
    throw new errors/* UserError */.yo(`The checkout is not on a pushed commit of ${branch} in ${api.repository}: ` +
        "check out this repository, and make no commit or branch before GemPilot's step.");
}
async function onPull(api, pull, commit = pull.head.sha) {
    // Once merged, the base branch holds the head itself.
    const base = pull.state === 'open' ? pull.base.ref : pull.base.sha;
    const [comparison, own] = await Promise.all([compare(api, base, commit), ownPulls(api, [pull])]);
    return { commit, branch: pull.head.ref, pull: { ...pull, comparison, isOwn: own.length > 0 } };
}
function chainBreaker({ pull }) {
    const own = pull?.comparison.commits.map(({ commit }) => (0,markers/* treeInTrailer */.vl)(commit.message)) ?? [];
    if (own.at(-1))
        return skipped("The latest commit is GemPilot's own.", pull);
    if (own.filter(Boolean).length < MAX_UNASKED_COMMITS)
        return undefined;
    return skipped(`GemPilot has ${MAX_UNASKED_COMMITS} commits on this pull request, so another needs \`/gempilot fix\`.`, pull);
}
function workName({ branchInput, defaultBranch }, base, derived) {
    return branchInput === undefined ? derived : checkedBranchName(branchInput, [defaultBranch, base]);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/marked/lib/marked.esm.js
var marked_esm = __webpack_require__(8022);
;// CONCATENATED MODULE: ./build/src/github/visible-text.js
// The model reads only what a maintainer can see on the page, so that nobody can hide an instruction from them.



const INVISIBLE_RUN = /(?:\p{Default_Ignorable_Code_Point}|[^\P{Cc}\n\t])+/gu;
/** Emoji and some scripts need these, and one alone can spell nothing. */
const JOINER = /^(\uFE0F|\uFE0F?\u200D|\u200C)$/u;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const INVISIBLE_ENTITY = /^(zwn?j|lrm|rlm|shy|NoBreak|ZeroWidthSpace|Negative\w+Space|Invisible\w+|i[ct]|af|ApplyFunction)$/;
/** Comments, declarations and tags. One that is never closed hides the rest. */
const HTML = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<[!?][^>]*>?|<(\/?[a-z][\w-]*)(?:"[^"]*"|'[^']*'|[^>])*>?/gi;
function withoutInvisibles(text) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(text).replace(/\r\n?/g, '\n');
    return lines.replace(INVISIBLE_RUN, (run) => (JOINER.test(run) ? run : ''));
}
/** Markdown less its comments, attributes, image text, link titles and invisible characters. Code stays as it is. */
function visibleText(markdown) {
    const text = (markdown ?? '').replace(/\r\n?/g, '\n');
    // The lexer recurses for each level of nesting.
    const tooDeep = /([>*_[(+-][ \t]*){200}/.test(text);
    return withoutInvisibles(tooDeep ? withoutHtml(text) : rewrite(marked_esm/* Lexer */.JG.lex(text))).trim();
}
function rewrite(tokens) {
    return tokens.map(visible).join('');
}
function visible(token) {
    const ending = token.raw.slice(token.raw.replace(/(?<!\n)\n+$/, '').length);
    switch (token.type) {
        case 'code':
            return (0,markdown/* verbatimFence */.Ub)(token.text.replace(/\n$/, ''), token.lang?.match(/^[\w+#-]{1,20}/)?.[0] ?? '') + ending;
        case 'html':
            return withoutHtml(token.raw);
        case 'def':
            return '';
        case 'image':
            return '[image]';
        case 'link':
            return token.raw.startsWith('[') ? visible_text_link(token) : token.raw;
        case 'heading':
            return `${'#'.repeat(token.depth)} ${rewrite(token.tokens)}${ending}`;
        case 'blockquote':
            return rewrite(token.tokens).trim().replace(/^/gm, '> ') + ending;
        case 'list':
            return token.items.map(listItem).join('\n') + ending;
        case 'table': {
            const row = (cells) => `| ${cells.map((cell) => rewrite(cell.tokens)).join(' | ')} |`;
            return [token.header, ...token.rows].map(row).join('\n') + ending;
        }
        case 'strong':
        case 'em':
        case 'del': {
            const mark = token.raw.slice(0, token.type === 'em' ? 1 : 2).replace(/[^*_~]/, '');
            return mark + rewrite(token.tokens) + mark;
        }
        case 'paragraph':
        case 'text':
            return token.tokens ? rewrite(token.tokens).replace(/(?<!\n)\n+$/, '') + ending : decoded(token.raw);
        default:
            return token.raw;
    }
}
/** A link with no text cannot be seen, and neither can its address. */
function visible_text_link({ tokens, href }) {
    const text = rewrite(tokens);
    return /^https?:\S{1,200}$/.test(href) && withoutInvisibles(text).trim() ? `[${text}](${href})` : text;
}
function listItem(item) {
    const bullet = `${item.raw.trimStart().split(/\s/, 1)[0]} `;
    return (bullet +
        rewrite(item.tokens)
            .trim()
            .replaceAll('\n', `\n${' '.repeat(bullet.length)}`));
}
/** A bare tag stays, since `List<String>` outside backticks is one. */
function withoutHtml(html) {
    const bare = (_, name) => (name ? `<${name.slice(0, 30)}>` : '');
    return decoded(html.replace(HTML, bare)).replace(/<img>/gi, '[image]');
}
function decoded(text) {
    return text.replace(/&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w{2,32}));/gi, (entity, decimal, hex, name) => {
        if (name)
            return INVISIBLE_ENTITY.test(name) ? '' : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity;
        const point = decimal ? Number(decimal) : Number.parseInt(hex, 16);
        return point > 0x10ffff ? '' : String.fromCodePoint(point);
    });
}

;// CONCATENATED MODULE: ./build/src/github/ci-log.js


const MAX_LINE_CHARS = 400;
const CONTEXT_LINES = { before: 3, after: 8 };
const TAIL_LINES = 25;
const ERROR_LINE = /(?<![\w-])(fail(ed|ure|s)?|fatal|panic(ked)?|traceback|not ok)\b(?!:? 0)|(error|exception)\b(?![./-]\w)|^E {2}|[✕✗✖×●]/i;
/** From a job's log, the steps that failed: each one's command, its errors with the lines around them, and its end. */
function trimLog(log, maxChars) {
    const text = withoutInvisibles(log).replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm, '');
    const steps = text.split(/^(?=##\[group\]Run |Post job cleanup\.)/m);
    const failed = steps.filter((step) => step.includes('##[error]')).slice(0, 3);
    const shown = failed.length > 0 ? failed : [text];
    return shown.map((step) => trimStep(step, maxChars / shown.length)).join('\n\n');
}
function trimStep(step, maxChars) {
    const lines = step
        // The group below a step's command repeats the script and lists its variables.
        .replace(/^##\[group\](Run .*\n)[\s\S]*?##\[endgroup\]\n/, '$1')
        .replace(/^##\[(end)?group\]/gm, '')
        .replaceAll('##[error]', 'Error: ')
        .trim()
        .split('\n')
        .map((line) => (line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line));
    const kept = new Set();
    let room = maxChars;
    for (const index of byImportance(lines)) {
        const line = lines[index];
        if (line === undefined || kept.has(index))
            continue;
        room -= line.length + 1;
        if (room < 0)
            break;
        kept.add(index);
    }
    const order = [...kept].sort((a, b) => a - b);
    const gap = (index, at) => index - (order[at - 1] ?? -1) - 1;
    return order
        .flatMap((index, at) => [
        ...(gap(index, at) > 0 ? [`[… ${(0,src_text/* count */.U9)(gap(index, at), 'line')} cut …]`] : []),
        lines[index],
    ])
        .join('\n');
}
/** The first error is usually the cause, and the last lines sum up. */
function* byImportance(lines) {
    yield 0;
    for (let back = 1; back <= TAIL_LINES; back += 1)
        yield lines.length - back;
    for (const [index, line] of lines.entries()) {
        if (!ERROR_LINE.test(line))
            continue;
        for (let near = index - CONTEXT_LINES.before; near <= index + CONTEXT_LINES.after; near += 1)
            yield near;
    }
}

// EXTERNAL MODULE: ./build/src/github/trigger.js + 1 modules
var trigger = __webpack_require__(5397);
;// CONCATENATED MODULE: ./build/src/github/failing-checks.js






const MAX_RUNS = 5;
/** The jobs of a matrix mostly fail alike. */
const MAX_LOGS = 3;
const LOG_CHARS = 8000;
const READ_CHARS = 4_000_000;
const hasFailed = ({ conclusion }) => /^(failure|timed_out)$/.test(`${conclusion}`);
/** The latest run of each workflow for this commit, and other services' checks. */
async function failuresAt(api, commit) {
    const [fromRuns, fromOthers] = await Promise.all([
        latestRuns(api, commit).then((runs) => failuresOf(api, runs)),
        // Few repositories have any, so `checks: read` is not required.
        otherChecks(api, commit).catch(() => []),
    ]);
    return [...fromRuns, ...fromOthers];
}
async function failuresOf(api, runs) {
    const listings = await Promise.all(runs.map(async (run) => {
        const { jobs } = await api.read(`actions/runs/${run.id}/jobs`, { per_page: 100 });
        return jobs
            .filter((job) => hasFailed(job) && !isGemPilot(run, job))
            .map((job, rank) => ({ ...job, rank, name: withoutInvisibles(`${run.name} / ${job.name}`) }));
    }));
    // Each workflow gets a turn before any gets a second.
    const jobs = listings.flat().sort((a, b) => a.rank - b.rank);
    const logs = await Promise.all(jobs.slice(0, MAX_LOGS).map((job) => describeJob(api, job)));
    const rest = jobs.slice(MAX_LOGS).map(({ name }) => name);
    return rest.length === 0 ? logs : [...logs, { title: 'More failing checks, logs left out', text: (0,src_text/* listed */.KE)(rest, 20) }];
}
/** A review that ran out of quota is a red check too, but no change to the code would mend it. */
function isGemPilot(run, { steps = [] }) {
    return /^gempilot\b/i.test(run.name) || steps.some((step) => hasFailed(step) && /\/gempilot@/i.test(step.name));
}
async function latestRuns(api, commit) {
    const reply = await api.read('actions/runs', { head_sha: commit, per_page: 100 });
    const oldestFirst = reply.workflow_runs.filter(trigger/* testsCode */.f).sort((a, b) => a.id - b.id);
    const latest = [...new Map(oldestFirst.map((run) => [run.workflow_id, run])).values()];
    // A run that is still going may have a failed job already.
    return [...latest.filter(hasFailed), ...latest.filter((run) => run.conclusion === null)].slice(0, MAX_RUNS);
}
async function describeJob(api, { id, name, steps = [] }) {
    const text = await api.tail(`actions/jobs/${id}/logs`, READ_CHARS).then((log) => trimLog(log, LOG_CHARS), (error) => {
        if (error instanceof github_api/* ApiError */.hD && error.blamesToken)
            throw error;
        return `[The log could not be read. ${(0,errors/* messageOf */.bD)(error)}]`;
    });
    const failedSteps = steps.filter(hasFailed).map((step) => withoutInvisibles(step.name));
    return {
        title: `Failing check: ${name}`,
        text: (failedSteps.length > 0 ? `Failed step: ${(0,src_text/* listed */.KE)(failedSteps)}\n` : '') + text,
    };
}
async function otherChecks(api, commit) {
    const reply = await api.read(`commits/${commit}/check-runs`, { per_page: 100 });
    const failed = reply.check_runs.filter((check) => hasFailed(check) && check.app?.slug !== 'github-actions');
    return failed.slice(0, MAX_LOGS).map(({ name, output }) => ({
        title: `Failing check: ${withoutInvisibles(name)}`,
        text: (0,src_text/* shortened */.vI)(visibleText([output.title, output.summary, output.text].filter(Boolean).join('\n\n')), LOG_CHARS / 2),
    }));
}

;// CONCATENATED MODULE: ./build/src/github/thread.js
// The conversation around a command, as it stood at the trigger and in a bounded size.





/** In characters. */
const ROOM = { description: 16_000, comment: 6000, hunk: 1500, discussion: 20_000, addressed: 60_000 };
/** Submitting a review stamps its comments a moment after the review itself. */
const SUBMISSION_MS = 3000;
async function readDiscussion(api, number, isPull) {
    const none = { items: [], unread: 0 };
    const [comments, lineComments, reviews] = await Promise.all([
        api.list(`issues/${number}/comments`),
        isPull ? api.list(`pulls/${number}/comments`) : none,
        isPull ? api.list(`pulls/${number}/reviews`) : none,
    ]);
    return { comments, lineComments, reviews };
}
function describeTopic(topic, kind) {
    const text = `${withoutInvisibles(topic.title)}\n\n${(0,src_text/* shortened */.vI)(visibleText(topic.body), ROOM.description)}`;
    return { title: `${kind} #${topic.number}, by ${author(topic)}`, text: text.trim() };
}
/** `prefix` leads from the repository's root to the working directory, where the model's paths start. */
function describeDiscussion(discussion, trigger, prefix) {
    const { comments, lineComments, reviews } = discussion;
    const threads = threadsOf(asItStood(lineComments.items, trigger), trigger);
    const addressed = threads.filter((thread) => thread.some((comment) => isAddressed(comment, trigger)));
    const thread = (all) => describeThread(all, trigger, prefix);
    const said = (comment) => describeComment(comment, trigger);
    const earlier = asItStood(comments.items, trigger).filter(({ id }) => id !== trigger.comment?.id);
    const verdicts = reviews.items.filter(({ id, body, submitted_at }) => body && id !== trigger.review?.id && submitted_at && !isAfter(submitted_at, trigger));
    const others = threads.filter((all) => !addressed.includes(all));
    return [
        { title: 'Comments', text: within(ROOM.discussion, earlier, said, 'comment', comments.unread) },
        { title: 'Earlier reviews', text: within(ROOM.discussion / 2, verdicts, describeReview, 'review', reviews.unread) },
        {
            title: 'Earlier review threads, some of which may be settled',
            text: within(ROOM.discussion, others, thread, 'thread', lineComments.unread),
        },
        {
            title: trigger.review ? 'The review that the request belongs to' : 'The review thread that the request is in',
            text: within(ROOM.addressed, addressed, thread, 'thread'),
        },
    ].filter(({ text }) => text);
}
function asItStood(comments, trigger) {
    return comments.filter(({ body, created_at }) => !isAfter(created_at, trigger) && (0,markers/* readMarker */.t7)('status', body)?.state !== 'working');
}
/** The payload's copy of the command stands in for the listed one, which may have been edited or deleted. */
function threadsOf(comments, { lineComment }) {
    const threads = new Map();
    for (const comment of [
        ...comments.filter(({ id }) => id !== lineComment?.id),
        ...(lineComment ? [lineComment] : []),
    ]) {
        const first = comment.in_reply_to_id ?? comment.id;
        if (!threads.get(first)?.push(comment))
            threads.set(first, [comment]);
    }
    return [...threads.values()];
}
function isAddressed(comment, { lineComment, review }) {
    return review ? comment.pull_request_review_id === review.id : comment.id === lineComment?.id;
}
function isAfter(time, trigger) {
    return Date.parse(time) > Date.parse(trigger.time ?? '') + (trigger.review ? SUBMISSION_MS : 0);
}
function describeThread(thread, trigger, prefix) {
    const [{ path, diff_hunk, line, start_line, original_line, side }] = thread;
    const lines = line && start_line ? `lines ${start_line}-${line}` : `line ${line ?? original_line}`;
    const version = (side === 'LEFT' && ' of the old version') || (line ? '' : ' of an earlier commit');
    const place = external_node_path_.posix.relative(`/${prefix}`, `/${path}`) + (line || original_line ? `, ${lines}${version}` : '');
    // A hunk ends at the line that the comment is on.
    const hunk = diff_hunk && (0,markdown/* verbatimFence */.Ub)(withoutInvisibles(diff_hunk).slice(-ROOM.hunk), 'diff');
    const comments = within(ROOM.discussion, thread, (comment) => describeComment(comment, trigger), 'comment');
    return [`On ${withoutInvisibles(place)}:`, hunk, comments].filter(Boolean).join('\n');
}
function describeComment(comment, trigger) {
    const edited = isAfter(comment.updated_at, trigger);
    return edited ? `[A comment by ${author(comment)} is left out: it was edited after the request.]` : quoted(comment);
}
/** GitHub does not say when a review was last edited. */
function describeReview(review) {
    const known = /^(OWNER|MEMBER|COLLABORATOR)$/.test(review.author_association) || review.user?.type === 'Bot';
    return known ? quoted(review) : `[The summary of a review by ${author(review)}, an outsider, is left out.]`;
}
function quoted(posting) {
    return `${author(posting)} wrote:\n${(0,src_text/* shortened */.vI)(visibleText(posting.body), ROOM.comment)}`;
}
function author({ user }) {
    return user?.login ?? 'a deleted account';
}
/** The first item and as many of the last as fit, with the gap named. Only those are described. */
function within(room, items, describe, noun, unread = 0) {
    const texts = [];
    let left = room;
    for (const item of [...items.slice(0, 1), ...items.slice(1).reverse()]) {
        const text = describe(item);
        left -= text.length;
        if (left < 0 && texts.length > 1)
            break;
        texts.push(text);
    }
    const omitted = items.length - texts.length + unread;
    const gap = omitted > 0 ? [`[Left out here for length: ${(0,src_text/* count */.U9)(omitted, noun)}.]`] : [];
    return [...texts.slice(0, 1), ...gap, ...texts.slice(1).reverse()].join('\n\n');
}

;// CONCATENATED MODULE: ./build/src/github/task.js





const NAMES_CI = /\b(ci|checks?|builds?|pipelines?|workflows?|jobs?)\b|\bfailing\b/i;
async function readFailures(api, trigger, { pull, commit }) {
    if (trigger.failedRun)
        return { logs: await failuresOf(api, [trigger.failedRun]) };
    if (!pull || trigger.command.name === 'review' || trigger.lineComment || trigger.review)
        return { logs: [] };
    return failuresAt(api, commit).then((logs) => ({ logs }), (error) => ({ logs: [], note: `The pull request's checks were not read. ${(0,errors/* messageOf */.bD)(error)}` }));
}
/** Only the command's own words become the request. All else is material. */
function buildTask(trigger, { pull, commit }, read, prefix) {
    const { topic, command, source } = trigger;
    const kind = command.name;
    const words = source === 'person' ? visibleText(command.text) : command.text;
    const { logs } = read.failures;
    const background = [
        ...(topic ? [describeTopic(topic, topic.number === pull?.number ? 'Pull request' : 'Issue')] : []),
        ...(pull && pull.number !== topic?.number ? [describeTopic(pull, 'The work so far: pull request')] : []),
        ...(read.discussion ? describeDiscussion(read.discussion, trigger, prefix) : []),
        ...logs,
    ];
    const onBranch = pull && {
        mergeBase: pull.comparison.merge_base_commit.sha,
        headCommit: commit,
        instructionsCommit: pull.comparison.base_commit.sha,
        evidenceFromMergeBase: kind === 'fix' && pull.isOwn,
        untrustedCode: isFork(pull),
    };
    return {
        kind,
        request: words || defaultRequest(trigger, pull !== undefined, logs.length > 0),
        background,
        ...onBranch,
        // Someone who asks for a rename on a red branch has not asked for a repair.
        repairsCi: kind === 'fix' && logs.length > 0 && (!words || NAMES_CI.test(words)),
        willBePushed: kind === 'fix',
    };
}
function defaultRequest({ command, topic, pull, lineComment, review }, onPull, red) {
    if (command.name === 'review')
        return 'Review the changes.';
    if (command.name === 'ask')
        return 'Answer the question that the discussion raises.';
    if (lineComment)
        return 'Address the review thread that this request is in, with its suggestion if it has one.';
    if (review)
        return 'Address every comment of the review that this request belongs to, suggestions included.';
    if (red || !topic)
        return 'Make the failing checks pass, by mending their cause.';
    if (pull || topic.pull_request)
        return 'Address what the comments and reviews on the pull request ask for.';
    return onPull ? 'Resolve what is left of the issue.' : 'Resolve the issue.';
}

// EXTERNAL MODULE: ./build/src/workspace/repository.js
var workspace_repository = __webpack_require__(4924);
// EXTERNAL MODULE: ./build/src/workspace/git.js
var workspace_git = __webpack_require__(992);
// EXTERNAL MODULE: ./build/src/workspace/private-git.js
var private_git = __webpack_require__(3833);
;// CONCATENATED MODULE: ./build/src/action/folder-record.js
// Notes what a folder holds, so that it can be put back whatever happens in it. No step follows a link.


/** Past this much, files are linked instead: copying a large build folder would take longer than the fix. */
const COPY_BUDGET = { files: 10_000, bytes: 256 * 1024 * 1024 };
class FolderRecord {
    #spec;
    /** Shallow paths first. */
    #entries = new Map();
    #copyBudget = { ...COPY_BUDGET };
    constructor(spec) {
        this.#spec = spec;
        (0,external_node_fs_.mkdirSync)(spec.backupFolder, { recursive: true, mode: 0o700 });
        const folders = [''];
        for (const folder of folders) {
            for (const [path, stats] of this.#list(folder)) {
                this.#entries.set(path, this.#keep(path, stats));
                if (stats.isDirectory())
                    folders.push(path);
            }
        }
    }
    /**
     * Removes what is new or changed and brings back the rest. `recover` gets the recoverable files that are needed.
     * Returns the files that changed and had no backup: those are gone.
     */
    async restore(recover) {
        const missing = new Map(this.#entries);
        this.#sweep('', missing);
        const absent = [...missing].filter(([path, entry]) => !this.#bringBack(path, entry)).map(([path]) => path);
        const isRecoverable = (path) => this.#spec.recoverable?.has(path) ?? false;
        if (absent.some(isRecoverable))
            await recover?.(absent.filter(isRecoverable));
        return absent.filter((path) => !isRecoverable(path));
    }
    #list(folder) {
        const full = (0,external_node_path_.join)(this.#spec.folder, folder);
        return unlessDenied(() => (0,external_node_fs_.readdirSync)(full), []).flatMap((name) => {
            const path = external_node_path_.posix.join(folder, name);
            const stats = !this.#spec.skip.test(path) && (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(full, name), { throwIfNoEntry: false });
            return stats ? [[path, stats]] : [];
        });
    }
    #keep(path, stats) {
        const file = (0,external_node_path_.join)(this.#spec.folder, path);
        if (stats.isSymbolicLink())
            return { stats, target: (0,external_node_fs_.readlinkSync)(file) };
        if (!stats.isFile() || this.#spec.recoverable?.has(path))
            return { stats };
        const backup = (0,external_node_path_.join)(this.#spec.backupFolder, `${this.#entries.size}`);
        const budget = this.#copyBudget;
        if ((budget.files <= 0 || stats.size > budget.bytes) && linked(file, backup))
            return { stats, backup, shared: true };
        budget.files -= 1;
        budget.bytes -= stats.size;
        const copy = () => {
            (0,external_node_fs_.copyFileSync)(file, backup, external_node_fs_.constants.COPYFILE_FICLONE);
            return { stats, backup };
        };
        return unlessDenied(copy, { stats });
    }
    #sweep(folder, missing) {
        for (const [path, now] of this.#list(folder)) {
            const [file, entry] = [(0,external_node_path_.join)(this.#spec.folder, path), this.#entries.get(path)];
            const oldFolder = entry?.stats.isDirectory() ? entry.stats : undefined;
            if (now.isDirectory()) {
                // Tools such as Go make folders that cannot be emptied as they are.
                const mode = oldFolder?.mode ?? now.mode | 0o700;
                if (mode !== now.mode)
                    (0,external_node_fs_.chmodSync)(file, mode);
                this.#sweep(path, missing);
            }
            if (entry && isUntouched(entry, now))
                missing.delete(path);
            else
                (0,external_node_fs_.rmSync)(file, { recursive: true, force: true });
        }
    }
    #bringBack(path, { stats, target, backup, shared }) {
        const file = (0,external_node_path_.join)(this.#spec.folder, path);
        if (stats.isDirectory())
            (0,external_node_fs_.mkdirSync)(file, stats.mode | 0o700);
        else if (target !== undefined)
            (0,external_node_fs_.symlinkSync)(target, file);
        else if (backup && shared && hasSameContent(stats, (0,external_node_fs_.lstatSync)(backup)))
            (0,external_node_fs_.linkSync)(backup, file);
        else if (backup && !shared)
            (0,external_node_fs_.copyFileSync)(backup, file, external_node_fs_.constants.COPYFILE_FICLONE);
        else
            return false;
        if (stats.isFile())
            (0,external_node_fs_.chmodSync)(file, stats.mode);
        return true;
    }
}
/** A program can set any time but ctime. That of a shared file also moves when a package manager links it again. */
function isUntouched({ stats, shared }, now) {
    if (stats.isDirectory())
        return now.isDirectory();
    return hasSameContent(stats, now) && stats.mode === now.mode && (shared || stats.ctimeMs === now.ctimeMs);
}
function hasSameContent(before, now) {
    return before.ino === now.ino && before.size === now.size && before.mtimeMs === now.mtimeMs;
}
function linked(file, backup) {
    try {
        (0,external_node_fs_.linkSync)(file, backup);
        return true;
    }
    catch {
        return false;
    }
}
/** What GemPilot may not read, such as a container's data, the model's commands may not change either. */
function unlessDenied(work, otherwise) {
    try {
        return work();
    }
    catch (error) {
        if (error.code === 'EACCES')
            return otherwise;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/src/action/checkout.js
// The job's checkout: moved to the commit to work on, and afterwards put back as it was found.









class Checkout {
    root;
    commit;
    /** Absent when HEAD is detached. */
    branch;
    remote;
    #repository;
    /** Obeys the checkout's configuration and attributes, so it is not used once the model has run. */
    #git;
    constructor(repository, commit, address, signal) {
        this.root = repository.root;
        this.commit = commit;
        this.branch = /^ref: refs\/heads\/(?!\.)(.+)/.exec((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(repository.gitFolder, 'HEAD'), 'utf8'))?.[1];
        this.#repository = repository;
        // In a container job, another user owns the checkout.
        this.#git = new workspace_git/* Git */.T(repository.root, { config: [['safe.directory', '*']] });
        this.remote = new Remote(this.#git, address, { signal });
    }
    static async find(directory, address, signal) {
        const repository = await (0,workspace_repository/* findRepository */.W1)(directory);
        return repository?.head ? new Checkout(repository, repository.head, address, signal) : undefined;
    }
    /** Makes these commits and their files readable. */
    async fetch(commits) {
        const { commonFolder } = this.#repository;
        const config = this.remote.credential;
        const wanted = [...new Set(commits)].filter((commit) => commit !== this.commit);
        if (wanted.length === 0)
            return;
        const packs = (0,external_node_path_.join)(commonFolder, 'objects/pack');
        if ((0,external_node_fs_.existsSync)(packs) && (0,external_node_fs_.readdirSync)(packs).some((name) => name.endsWith('.promisor'))) {
            // A partial clone fetches what it is asked to show. The private git folders cannot do so later.
            await this.remote.fetch(wanted, (0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonFolder, 'shallow')));
            const show = (commit) => this.#git.text(['diff', '--shortstat', this.commit, commit], { config });
            for (const commit of wanted)
                await show(commit);
            return;
        }
        const found = await this.#git.text(['cat-file', '--batch-check'], { input: `${wanted.join('\n')}\n` });
        const missing = wanted.filter((commit) => !found.includes(`${commit} commit`));
        if (missing.length > 0)
            await this.remote.fetch(missing, (0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonFolder, 'shallow')));
    }
    privateGit(scratch) {
        return (0,private_git/* createPrivateGit */.a)((0,external_node_path_.join)(scratch, 'checkout-git'), this.root, this.#repository);
    }
    /** `git` is from `privateGit`, and still has the index as it was found. */
    async record(git, scratch) {
        const [tracked, differing] = await Promise.all([
            git.records(['ls-files', '-z', '-v', '--', ':(attr:!filter)']),
            git.records(['diff-files', '-z', '--name-only', '--ignore-submodules']),
        ]);
        const recoverable = new Set(tracked.filter((record) => record.startsWith('H')).map((record) => record.slice(2)));
        for (const path of differing)
            recoverable.delete(path);
        const files = new FolderRecord({
            folder: this.root,
            backupFolder: (0,external_node_path_.join)(scratch, 'files'),
            skip: /^\.git$/,
            recoverable,
        });
        const skip = /^(objects|shallow|lfs|modules)$/;
        const state = new FolderRecord({
            folder: this.#repository.gitFolder,
            backupFolder: (0,external_node_path_.join)(scratch, 'git-state'),
            skip,
        });
        return async () => [...(await state.restore()), ...(await files.restore((paths) => checkOutFiles(git, paths)))];
    }
    /** Keeps what earlier steps changed, unless it is in the way. */
    async moveTo(commit) {
        const move = (...options) => this.#git.text(['checkout', '--quiet', '--detach', ...options, commit], { config: this.remote.credential });
        try {
            await move().catch(() => move('--force'));
        }
        catch (error) {
            const cause = (0,printable/* oneLine */.TN)((0,errors/* messageOf */.bD)(error), 300);
            throw new errors/* UserError */.yo(`The checkout could not be moved to ${commit} (${cause}): make it writable for the job's user.`);
        }
    }
}
function missingCheckout(directory) {
    const inner = (0,external_node_fs_.readdirSync)(directory).find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name, '.git')));
    return new errors/* UserError */.yo(inner
        ? `The working directory is in no checkout, but ${inner} is one: set working-directory to it.`
        : "The working directory is in no checkout: add `uses: actions/checkout` before GemPilot's step, with git installed.");
}
/** Attribute files go first, since they decide the others' line endings. */
async function checkOutFiles(git, paths) {
    for (const attributes of [true, false]) {
        const group = paths.filter((path) => (external_node_path_.posix.basename(path) === '.gitattributes') === attributes);
        if (group.length > 0)
            await git.bytes(['checkout-index', '--force', '-z', '--stdin'], { input: `${group.join('\0')}\0` });
    }
}

// EXTERNAL MODULE: ./build/src/workspace/files.js
var files = __webpack_require__(3968);
;// CONCATENATED MODULE: ./build/src/action/stage.js
// Puts the commit to work on onto the disk.









function setStage(spec) {
    const { commit, pull } = spec.plan;
    const commits = [commit, ...(pull ? [pull.comparison.merge_base_commit.sha, pull.comparison.base_commit.sha] : [])];
    return pull && isFork(pull) ? inScratchRepository(spec, commits) : inCheckout(spec, commits);
}
async function inCheckout(spec, commits) {
    const { plan, scratch } = spec;
    const checkout = spec.checkout();
    await checkout.fetch(commits);
    const git = checkout.privateGit(scratch);
    const moves = plan.commit !== checkout.commit;
    const restore = (moves || !spec.readOnly) && (await checkout.record(git, scratch));
    return {
        git,
        async use(work) {
            try {
                if (moves)
                    await checkout.moveTo(plan.commit);
                return await work(workingDirectory(checkout.root, spec.prefix));
            }
            finally {
                if (restore)
                    await putBack(restore);
            }
        },
    };
}
/** A stranger's files never touch the checkout. Their links become plain files, and no filter exists for them. */
async function inScratchRepository({ plan, address, prefix, scratch, signal }, commits) {
    const root = (0,external_node_path_.join)(scratch, 'fork');
    (0,external_node_fs_.mkdirSync)(root);
    const git = new workspace_git/* Git */.T(root, { env: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' } });
    await git.text(['init', '--quiet', '--template=']);
    await git.text(['config', 'core.symlinks', 'false']);
    await new Remote(new workspace_git/* Git */.T(root), address, { signal }).fetch([...new Set(commits)], true);
    await git.text(['checkout', '--quiet', '--detach', plan.commit]);
    return { git, use: async (work) => work(workingDirectory(root, prefix)) };
}
function workingDirectory(root, prefix) {
    const inner = prefix.slice(0, -1);
    if ((0,files/* entryAt */._f)(root, inner)?.isDirectory())
        return (0,external_node_path_.join)(root, inner);
    throw new errors/* UserError */.yo(`The working directory ${inner} is not a folder on this branch: update the branch from its base.`);
}
/** Trouble here must not cost the change, which is still to be published. */
async function putBack(restore) {
    try {
        const lost = await restore();
        if (lost.length > 0)
            (0,log/* annotate */.fz)('warning', `Removed ${(0,src_text/* listed */.KE)(lost)}: the run changed them, and had kept no copy.`);
    }
    catch (error) {
        (0,log/* annotate */.fz)('error', `The checkout could not be put back, so check it out again before using it. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./build/src/action/prepare.js
// Everything before the model: the plan, the task, the commit on disk, and proof that the result can be published.












async function prepare(spec) {
    const { trigger, site, settings, folders, signal } = spec;
    const { api } = site;
    const { workingDirectory: directory } = settings;
    const prefix = (0,workspace_repository/* prefixOf */.MT)((0,workspace_repository/* findRoot */.wg)(directory) ?? (0,external_node_fs_.realpathSync)((0,runner/* runnerVariable */.DK)('GITHUB_WORKSPACE')), directory);
    const [found, defaultBranch] = await Promise.all([Checkout.find(directory, site, signal), defaultBranchOf(spec)]);
    // A fork's code is read without one.
    const checkout = () => {
        if (!found)
            throw missingCheckout(directory);
        return found;
    };
    const place = (0,github_status/* placeOf */.$t)(trigger);
    const [plan, discussion] = await Promise.all([
        makePlan({ api, trigger, defaultBranch, checkout, prefix, branchInput: settings.branch }),
        place && readDiscussion(api, place.number, place.isPull),
    ]);
    if ('outcome' in plan)
        return plan;
    const { name, text } = trigger.command;
    // A review with a focus has something new to say about the same lines.
    const earlierReviews = name === 'review' && !(text && trigger.source === 'person')
        ? await ownReviews(api, discussion?.reviews.items ?? [])
        : [];
    if (trigger.source !== 'person' && !text && earlierReviews.some((review) => review.commit_id === plan.commit)) {
        return skipped('GemPilot has reviewed this commit already.', plan.pull);
    }
    const [stage, failures] = await Promise.all([
        setStage({ plan, checkout, address: site, prefix, scratch: folders.scratch, readOnly: name === 'ask', signal }),
        readFailures(api, trigger, plan),
        name === 'fix' && found?.remote.probePush(),
        writesToPulls(trigger, plan) && probePullRequests(api),
    ]);
    if (trigger.failedRun && failures.logs.length === 0)
        return skipped('The failed run has no failed job to repair.');
    const task = buildTask(trigger, plan, { discussion, failures }, prefix);
    return { plan, task, stage, prefix, defaultBranch, earlierReviews, notes: failures.note ? [failures.note] : [] };
}
async function defaultBranchOf({ event, site }) {
    return (event.payload.repository?.default_branch ?? (await site.api.read('')).default_branch);
}
function writesToPulls({ command, source }, { pull }) {
    if (pull && source !== 'person')
        return true;
    return command.name === 'review' || (command.name === 'fix' && (!pull || pull.isOwn));
}

;// CONCATENATED MODULE: ./build/src/action/work.js
// One task: prepare, solve, publish.










async function work(spec) {
    // With `uses: ./`, GemPilot's own files lie in the checkout, so they are all loaded before that changes.
    const [prepared] = await Promise.all([prepare(spec), spec.greeting, (0,solve/* preloadSolver */.$)(spec.settings)]);
    if ('outcome' in prepared)
        return prepared;
    spec.signal.throwIfAborted();
    const result = await prepared.stage.use((directory) => solveAndKeep(spec, prepared, directory));
    if (result.kind !== 'failed')
        spec.signal.throwIfAborted();
    replyUnasked(spec, prepared, result);
    return deliver(spec, prepared, result);
}
/** Saves the transcript and the patch before anything else can fail. */
async function solveAndKeep(spec, { task, notes }, workingDirectory) {
    const { folders, startedAt, signal, progress } = spec;
    const transcript = new report_transcript/* Transcript */.j((0,external_node_path_.join)(folders.state, 'transcript.jsonl'), task);
    progress.transcript = transcript;
    const listener = (event) => {
        transcript.record(event);
        (0,log/* logEvent */.$s)(event);
        if (event.kind === 'step')
            progress.status?.show(event.text);
    };
    const result = await (0,solve/* solve */.k)({
        task,
        settings: { ...spec.settings, workingDirectory },
        folders,
        startedAt,
        signal,
        listener,
    });
    result.notes.push(...notes);
    progress.result = result;
    const patch = 'change' in result ? result.change?.patch : undefined;
    // A redacted patch would write the marker over real values.
    if (patch && (0,secrets/* findSecrets */.dL)(patch.toString()).length > 0) {
        result.notes.push('The patch was not saved as a file, since it holds what looks like a secret.');
    }
    else if (patch) {
        progress.patchPath = (0,external_node_path_.join)(folders.state, 'change.patch');
        (0,external_node_fs_.writeFileSync)(progress.patchPath, patch);
    }
    transcript.end(result);
    return result;
}
/** Work that nobody waits for has no status comment, but a change or an answer is told on its pull request. */
function replyUnasked({ progress, site, trigger, noteFile }, { plan, task }, result) {
    if (progress.status || !plan.pull || !(result.kind === 'changed' || task.kind === 'ask'))
        return;
    const place = { number: plan.pull.number, isPull: true, since: trigger.time };
    progress.status = new github_status/* StatusComment */.C6(site.api, place, noteFile, site.runUrl);
}
async function deliver(spec, prepared, result) {
    const { site, trigger, settings, progress } = spec;
    const { plan, task, stage, prefix, defaultBranch } = prepared;
    const { git } = stage;
    if (result.kind === 'failed')
        return { outcome: 'failed', text: 'Nothing was published. Run GemPilot again to retry.' };
    if (result.kind === 'changed' && result.evidence.verdict === 'failed') {
        return {
            outcome: 'failed',
            text: 'Nothing was pushed. Apply the patch and finish it, or try again with more detail.',
        };
    }
    if (result.kind === 'changed' && task.kind === 'fix') {
        progress.status?.show('Publishing the change');
        return publish({ site, git, result, parent: plan.commit, prefix, trigger, plan, settings, defaultBranch });
    }
    if (result.kind === 'reviewed' && plan.pull) {
        const history = { earlier: prepared.earlierReviews, asked: trigger.source === 'person' };
        return postReview({ site, git, result, pull: plan.pull, commit: plan.commit, prefix, ...history });
    }
    return task.kind === 'ask'
        ? { outcome: 'answered', text: '' }
        : { outcome: 'no-changes', text: 'Nothing was changed.' };
}

;// CONCATENATED MODULE: ./build/src/action/run.js
// From a trigger to its ending: access, inputs, the work, the report.
















const CANCELLED = { outcome: 'failed', text: 'The run was cancelled. To retry, give the command again.' };
const RESTRICTED = skipped("GitHub gives this run no secrets and no write access, since it is a fork's or Dependabot's. " +
    "Give the command in a comment on the pull request's conversation tab instead.");
async function run(start) {
    const progress = {};
    const cancellation = new AbortController();
    let concluded = false;
    // The runner kills the step ten seconds later, so the comment does not wait for the work to stop.
    const cancel = () => {
        cancellation.abort();
        if (!concluded)
            progress.status?.end((marker) => (0,ending.page)(CANCELLED, { runUrl: progress.runUrl }, marker)).catch(() => { });
    };
    process.on('SIGINT', cancel).on('SIGTERM', cancel);
    const { signal } = cancellation;
    const conclusion = await attend(start, progress, signal).catch((error) => signal.aborted ? CANCELLED : (0,ending.failure)(error));
    concluded = true;
    await (0,ending.end)(conclusion, progress);
}
async function attend(start, progress, signal) {
    const { event, trigger, noteFile } = start;
    const site = (0,inputs/* openSite */.c)(signal);
    progress.runUrl = site.runUrl;
    const refused = await refusal(site.api, trigger, (0,inputs/* readSettings */.s)(['allowedBots']).allowedBots);
    if (refused)
        return skipped(refused);
    const restricted = isRestricted(event, trigger);
    if (restricted && !hasEngine())
        return RESTRICTED;
    const place = trigger.source === 'person' && (0,github_status/* placeOf */.$t)(trigger);
    if (place)
        progress.status = new github_status/* StatusComment */.C6(site.api, place, noteFile, site.runUrl);
    if (trigger.command.name === 'help')
        return { outcome: 'answered', text: HELP, markdown: HELP };
    const settings = checkedSettings(trigger);
    const state = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,runner/* temporaryFolder */.yy)()), 'gempilot-'));
    const folders = { state, scratch: (0,external_node_path_.join)(state, 'scratch') };
    (0,external_node_fs_.mkdirSync)(folders.scratch);
    const greeting = Promise.all([progress.status?.open(), place && (0,github_status/* react */.wv)(site.api, trigger)]);
    try {
        return await work({ ...start, site, settings, folders, signal, progress, greeting });
    }
    catch (error) {
        if (!(restricted && error instanceof github_api/* ApiError */.hD && error.blamesToken))
            throw error;
        return RESTRICTED;
    }
    finally {
        // The runner empties its temporary folder anyway.
        (0,promises_.rm)(folders.scratch, { recursive: true, force: true }).catch(() => { });
    }
}
function checkedSettings({ source, command }) {
    const settings = (0,inputs/* readSettings */.s)();
    if (source === 'task' && !command.text && command.name !== 'review') {
        throw new errors/* UserError */.yo('There is no task: this event carries no command, so set the `task` input.');
    }
    (0,src_settings/* refuseOversizedTask */.Dw)(command.text);
    (0,chain/* checkEngines */.Im)(settings);
    return settings;
}
/** GitHub gives these runs no secrets and a token that only reads, unless the repository has chosen otherwise. */
function isRestricted({ name }, { pull, sender }) {
    return name !== 'pull_request_target' && pull !== undefined && (isFork(pull) || sender?.login === 'dependabot[bot]');
}
function hasEngine() {
    const settings = (0,inputs/* readSettings */.s)(['model']);
    return (0,chain/* canUseGemini */.ht)(settings) || settings.model.every(({ kind }) => kind !== 'gemini');
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NK: () => (/* binding */ ignoreStatus),
/* harmony export */   Rs: () => (/* binding */ BACKOFF_SECONDS),
/* harmony export */   Up: () => (/* binding */ missingPermission),
/* harmony export */   hD: () => (/* binding */ ApiError),
/* harmony export */   jI: () => (/* binding */ Api)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2413);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7406);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7094);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7024);





const BACKOFF_SECONDS = [0.3, 2, 6];
const MAX_WAIT_SECONDS = 180;
const TIMEOUT_MS = { usual: 30_000, optional: 4000 };
const MAX_PAGES = 30;
const SCOPES = {
    issues: 'issues',
    pulls: 'pull-requests',
    actions: 'actions',
    commits: 'checks',
};
/** Fields that people read. File contents are not among them: a commit must hold exactly what was tested. */
const SHOWN_FIELDS = new Set(['title', 'body', 'message']);
class ApiError extends _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    status;
    /** GitHub's own words. */
    answer;
    /** It is wrong or lacks a permission, so no further try will help. */
    blamesToken;
    constructor(failure, route, permission) {
        const status = failure.status ?? 500;
        const answer = (0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(failure.message.replace(/ - https?:\S+$/, ''), 400);
        const lacksPermission = status === 403 && /not accessible by/i.test(answer);
        const remedy = status >= 500 || rateLimitWait(failure) !== undefined ? 'try again later' : 'mend that and try again';
        if (status === 401)
            super('GitHub rejected the token: check the github-token input, or leave it out.');
        else if (lacksPermission)
            super(missingPermission(permission));
        else
            super(`GitHub failed on ${route} (${failure.response ? `${status}, ` : ''}${answer}): ${remedy}.`);
        this.status = status;
        this.answer = answer;
        this.blamesToken = lacksPermission || status === 401;
    }
}
function missingPermission(line) {
    return `The token lacks a permission: add \`${line}\` under \`permissions:\` in the workflow, or grant it to your App or token.`;
}
/** For `.catch()`: these statuses give `undefined`, and every other error stays one. */
function ignoreStatus(...statuses) {
    return (error) => {
        if (error instanceof ApiError && statuses.includes(error.status))
            return undefined;
        throw error;
    };
}
/** The one way to GitHub's API. A path with no leading slash lies below the repository's. */
class Api {
    repository;
    #octokit;
    #notify;
    #signal;
    /** `signal` cuts short the waits between tries, but never a request, whose outcome would then be unknown. */
    constructor(token, repository, notify, signal) {
        this.repository = repository;
        // A `request` option here would replace the one that honours proxies.
        this.#octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, { userAgent: 'gempilot' });
        this.#notify = notify;
        this.#signal = signal;
    }
    async read(path, params = {}) {
        return (await this.#retrying('GET', path, () => this.#send('GET', path, params))).data;
    }
    /** Up to 3,000 items: past that, the first page and the last ones. */
    async list(path, params = {}) {
        const query = { ...params, per_page: 100 };
        const first = await this.#retrying('GET', path, () => this.#send('GET', path, query));
        const last = Number(/[?&]page=(\d+)[^>]*>; rel="last"/.exec(`${first.headers.link}`)?.[1] ?? 1);
        const more = Math.min(last, MAX_PAGES) - 1;
        const pages = Array.from({ length: more }, (_, index) => last - more + 1 + index);
        const rest = await Promise.all(pages.map((page) => this.read(path, { ...query, page })));
        return { items: first.data.concat(...rest), unread: (last - 1 - more) * 100 };
    }
    /** The end of a text of any size. */
    tail(path, maxChars) {
        return this.#retrying('GET', path, async () => {
            const { data } = await this.#send('GET', path, {}, { parseSuccessResponseBody: false });
            let text = '';
            for await (const piece of data.pipeThrough(new TextDecoderStream())) {
                text = (text.length > 2 * maxChars ? text.slice(-maxChars) : text) + piece;
            }
            return text.slice(-maxChars);
        });
    }
    write(method, path, params, options = {}) {
        const redacted = JSON.parse(JSON.stringify(params), (key, value) => SHOWN_FIELDS.has(key) && typeof value === 'string' ? (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .redact */ .E$)(value) : value);
        const request = options.optional ? { signal: AbortSignal.timeout(TIMEOUT_MS.optional) } : {};
        const attempt = async () => (await this.#send(method, path, redacted, request)).data;
        return this.#retrying(method, path, attempt, options);
    }
    async graphql(query, variables) {
        const request = { signal: AbortSignal.timeout(TIMEOUT_MS.usual) };
        await this.#retrying('POST', '/graphql', () => this.#octokit.graphql(query, { ...variables, request }));
    }
    async #send(method, path, params, options = {}) {
        const url = path.startsWith('/') ? path : `/repos/${this.repository}${path && '/'}${path}`;
        const request = { signal: AbortSignal.timeout(TIMEOUT_MS.usual), log: { warn: this.#notify }, ...options };
        const answer = await this.#octokit.request(`${method} ${url}`, { ...params, request });
        // Octokit passes on a reply that broke off as text.
        if (typeof answer.data === 'string')
            throw new Error('the reply was not JSON');
        return answer;
    }
    async #retrying(method, path, attempt, { landed, optional, scope } = {}) {
        const route = `${method} ${path || this.repository}`;
        const permission = `${scope ?? SCOPES[path.split('/')[0] ?? ''] ?? 'contents'}: ${method === 'GET' ? 'read' : 'write'}`;
        for (let tries = 0;; tries += 1) {
            let failure;
            try {
                return await attempt();
            }
            catch (error) {
                failure = error;
            }
            const again = !optional && (await this.#waited(route, failure, tries));
            const found = mayHaveLanded(failure) ? await landed?.() : undefined;
            if (found !== undefined)
                return found;
            if (!again)
                throw new ApiError(failure, route, permission);
        }
    }
    async #waited(route, failure, tries) {
        const seconds = rateLimitWait(failure) ?? (mayHaveLanded(failure) ? BACKOFF_SECONDS[tries] : undefined);
        if (seconds === undefined || seconds > MAX_WAIT_SECONDS || tries >= BACKOFF_SECONDS.length)
            return false;
        this.#notify(`GitHub failed on ${route} (${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(failure.message, 100)}); trying again in ${seconds} s.`);
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000, true, { signal: this.#signal }).catch(() => false);
    }
}
/** Octokit gives a broken connection the status 500, and an error inside a GraphQL reply none. */
function mayHaveLanded({ status = 500, name }) {
    return status >= 500 && name !== 'GraphqlResponseError';
}
function rateLimitWait({ status, message, response }) {
    const headers = response?.headers ?? {};
    if (Number(headers['retry-after']) >= 0)
        return Number(headers['retry-after']);
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers['x-ratelimit-remaining'] === '0') {
        return Math.max(1, Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000));
    }
    return status === 429 || /secondary rate/i.test(message) ? 60 : undefined;
}


/***/ }),

/***/ 6283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   C6: () => (/* binding */ StatusComment),
/* harmony export */   wv: () => (/* binding */ react)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1906);





const MIN_UPDATE_MS = 5000;
function placeOf({ topic, pull, lineComment, time }) {
    const thread = lineComment && (lineComment.in_reply_to_id ?? lineComment.id);
    return topic && { number: topic.number, isPull: Boolean(pull ?? topic.pull_request), thread, since: time };
}
async function react(api, { comment, lineComment, review, topic }) {
    // A review cannot take a reaction.
    if (review)
        return;
    const onComment = (comment && `issues/comments/${comment.id}`) ?? (lineComment && `pulls/comments/${lineComment.id}`);
    const path = `${onComment ?? `issues/${topic?.number}`}/reactions`;
    await api.write('POST', path, { content: 'eyes' }, { optional: true }).catch(() => { });
}
/** A run's one comment. Its writes go out in order, so that no late "working" covers the ending. */
class StatusComment {
    #api;
    #noteFile;
    #runLink;
    #openedAt = Date.now();
    #note;
    #writes = Promise.resolve();
    #mayExist = false;
    #ended = false;
    #step = '';
    #timer;
    constructor(api, place, noteFile, runUrl) {
        this.#api = api;
        this.#noteFile = noteFile;
        this.#runLink = `[run](${runUrl})`;
        const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const killed = `❌ The job ended before GemPilot could finish. The ${this.#runLink} shows how far it got. To retry, give the command again.`;
        this.#note = { place, key, lastWords: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .marker */ .xL)('status', { key, state: 'done' }), killed) };
    }
    /** For the post step. */
    static async finish(api, noteFile) {
        const note = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(noteFile, 'utf8'));
        const status = new StatusComment(api, note.place, noteFile, '');
        status.#note = note;
        status.#mayExist = true;
        await status.end(() => note.lastWords);
    }
    /** Throws only if the token may not comment. After any other failure, the ending makes the comment. */
    async open() {
        this.#save();
        await this.#queue(() => this.#create(this.#working())).catch((error) => {
            if (error.blamesToken)
                throw error;
        });
    }
    /** Never waits. Updates thin out as the run goes on, to about 50 in its first hour. */
    show(step) {
        this.#step = step;
        if (this.#timer || this.#ended)
            return;
        const update = async () => {
            this.#timer = undefined;
            if (this.#note.id && !this.#ended)
                await this.#edit(this.#working(), true).catch(() => { });
        };
        const delay = Math.max(MIN_UPDATE_MS, (Date.now() - this.#openedAt) / 10);
        this.#timer = setTimeout(() => this.#queue(update), delay).unref();
    }
    /** `render` puts the marker first. This may be called again, when more is known. */
    end(render) {
        const body = render((0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .marker */ .xL)('status', { key: this.#note.key, state: 'done' }));
        this.#ended = true;
        this.#note.lastWords = body;
        this.#save();
        return this.#queue(async () => {
            try {
                if (this.#mayExist)
                    this.#note.id ??= (await this.#find())?.id;
                // Someone may have deleted it.
                const edited = this.#note.id && (await this.#edit(body).catch((0,_api_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreStatus */ .NK)(404)));
                if (!edited)
                    await this.#create(body);
            }
            catch (error) {
                // The post step would only be refused again.
                if (error instanceof _api_js__WEBPACK_IMPORTED_MODULE_3__/* .ApiError */ .hD && error.blamesToken)
                    this.#forget(body);
                throw error;
            }
            this.#forget(body);
        });
    }
    #queue(write) {
        const done = this.#writes.then(write);
        this.#writes = done.catch(() => { });
        return done;
    }
    async #create(body) {
        const { number, thread, isPull } = this.#note.place;
        const path = thread ? `pulls/${number}/comments/${thread}/replies` : `issues/${number}/comments`;
        this.#mayExist = true;
        const options = { landed: () => this.#find(), scope: isPull ? 'pull-requests' : 'issues' };
        this.#note.id = (await this.#api.write('POST', path, { body }, options)).id;
        this.#save();
    }
    #edit(body, optional = false) {
        return this.#api.write('PATCH', `${this.#kind()}/comments/${this.#note.id}`, { body }, { optional });
    }
    /** Nobody can know the key before the comment is posted, so the first that bears it is this run's. */
    async #find() {
        const { place, key } = this.#note;
        const { items } = await this.#api.list(`${this.#kind()}/${place.number}/comments`, { since: place.since });
        return items.find(({ body }) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .readMarker */ .t7)('status', body)?.key === key);
    }
    #kind() {
        return this.#note.place.thread ? 'pulls' : 'issues';
    }
    #working() {
        const step = this.#step ? `: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(this.#step, 200)}` : '';
        const text = `⏳ GemPilot is working${step} · ${this.#runLink}`;
        return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .marker */ .xL)('status', { key: this.#note.key, state: 'working' }), text);
    }
    #save() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${this.#noteFile}.part`, JSON.stringify(this.#note), { mode: 0o600 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(`${this.#noteFile}.part`, this.#noteFile);
    }
    #forget(said) {
        if (this.#note.lastWords === said)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.#noteFile, { force: true });
    }
}


/***/ }),

/***/ 8504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ redactedJson),
/* harmony export */   j: () => (/* binding */ Transcript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7024);



/** Every later release must go on reading this format. */
const FORMAT = 1;
/** A redacted JSON Lines record of one run, written as it goes so that a killed run leaves one too. */
class Transcript {
    path;
    events = [];
    #startedAt = Date.now();
    constructor(path, task) {
        this.path = path;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true, mode: 0o700 });
        this.#write({ kind: 'start', at: 0, format: FORMAT, time: new Date(this.#startedAt).toISOString(), task });
    }
    record(event) {
        const timed = { ...event, at: this.#seconds() };
        this.events.push(timed);
        this.#write(timed);
    }
    end(result) {
        const change = 'change' in result && result.change ? { files: result.change.files } : undefined;
        this.#write({ kind: 'end', at: this.#seconds(), result: { ...result, change } });
    }
    #seconds() {
        return (Date.now() - this.#startedAt) / 1000;
    }
    #write(entry) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.path, `${redactedJson(entry)}\n`, { mode: 0o600 });
    }
}
/** Strings are redacted before JSON's escapes can disguise a secret. */
function redactedJson(value) {
    return JSON.stringify(value, (_key, inner) => (typeof inner === 'string' ? (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(inner) : inner));
}


/***/ })

};
