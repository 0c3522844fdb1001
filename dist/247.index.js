export const id = 247;
export const ids = [247];
export const modules = {

/***/ 8247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  work: () => (/* binding */ work)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/report/markdown.js
var report_markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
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
    return (0,src_text/* paragraphs */.qN)(pullRequestTitle(result), inert(body));
}
/** The parts of a description, apart, since a follow-up replaces some and adds to others. `room` is as in `fitted`. */
function pullRequestParts(result, frame, room) {
    return {
        evidence: (0,src_text/* paragraphs */.qN)((0,sections/* verdictSection */.V6)(result.evidence), (0,sections/* cautionsSection */.ij)(result.cautions, room)),
        account: (0,src_text/* paragraphs */.qN)((0,sections/* summarySection */.Gd)(result.summary, room), (0,sections/* filesSection */.bE)(result.change)),
        details: (0,src_text/* paragraphs */.qN)((0,sections/* logsSection */.XF)(result.evidence, room), (0,sections/* footerSection */.NG)(result, frame)),
    };
}
/** A change that no model made follows the failing tests, and may not be what the issue asks for. */
function issueReference({ cautions }, issue) {
    return `${cautions.some((caution) => caution.kind === 'no-model') ? 'For' : 'Closes'} #${issue}`;
}
/** In a commit message, these would also skip CI or credit a person. */
function inert(text) {
    return (0,report_markdown/* withoutReferences */.Xl)(text)
        .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
        .replace(/^(\s*(?:[\w-]+-by|skip-checks|gempilot[\w-]*)):/gim, '$1');
}

// EXTERNAL MODULE: ./build/src/github/api-error.js
var api_error = __webpack_require__(934);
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

// EXTERNAL MODULE: ./build/src/github/pulls.js
var github_pulls = __webpack_require__(8153);
// EXTERNAL MODULE: ./build/src/github/site.js
var github_site = __webpack_require__(9034);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/github/markers.js
var markers = __webpack_require__(1906);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/src/github/remote.js




const TIMEOUT_MS = 10 * 60_000;
const TRANSIENT = /error: (5\d\d|429)|HTTP (5\d\d|429)|hung up|early EOF|empty reply|connect|timed out|reset|RPC failed/i;
const DENIED = /error: 403|HTTP 403|Permission to .* denied|Write access to repository not granted/i;
const PUSH = ['push', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
/** The repository on GitHub, as one git folder sees it. */
class Remote {
    #git;
    #url;
    #options;
    constructor(git, { serverUrl, repository, token }, options = {}) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
        this.#git = git;
        this.#url = `${serverUrl}/${repository}.git`;
        // An empty header clears the one that checkout left, so that this token alone is sent.
        const credential = [`${serverUrl}/`, this.#url].flatMap((url) => [
            [`http.${url}.extraheader`, ''],
            [`http.${url}.extraheader`, header],
        ]);
        // Submodules are often named by their SSH address.
        const overHttp = [`url.${serverUrl}/.insteadOf`, `git@${new URL(serverUrl).hostname}:`];
        this.#options = { ...options, config: [...credential, overHttp, ...(options.config ?? [])], timeoutMs: TIMEOUT_MS };
    }
    /** Each branch's commit. */
    async branches() {
        const lines = await this.run(['ls-remote', '--heads', this.#url]).catch(explainRead);
        return new Map([...lines.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = '', name = '']) => [name, commit]));
    }
    /** Changes no ref that `wanted` does not name. */
    async fetch(wanted, limits) {
        const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', ...limits];
        await this.run(['fetch', ...options, '--', this.#url, ...wanted]).catch(explainRead);
    }
    /** Throws if the token may not push. Any other trouble is left for the real push to meet. */
    async probePush() {
        const args = [...PUSH, '--dry-run', this.#url, 'HEAD:refs/heads/gempilot-permission-probe'];
        const refusal = await this.#git.text(args, this.#options).then(() => '', errors/* messageOf */.bD);
        if (DENIED.test(refusal))
            throw new errors/* UserError */.yo((0,api_error/* missingPermission */.Up)('contents: write'));
    }
    /** False when someone else has moved the branch. */
    async push(commit, { branch, from }) {
        const lease = `--force-with-lease=refs/heads/${branch}:${from ?? ''}`;
        try {
            await this.run([...PUSH, lease, this.#url, `${commit}:refs/heads/${branch}`]);
            return true;
        }
        catch (error) {
            const now = (await this.branches().catch(() => undefined))?.get(branch);
            if (now === commit)
                return true;
            if (/stale info/.test((0,errors/* messageOf */.bD)(error)) || (now !== undefined && now !== from))
                return false;
            if (DENIED.test((0,errors/* messageOf */.bD)(error)))
                throw new errors/* UserError */.yo((0,api_error/* missingPermission */.Up)('contents: write'));
            const remedy = /signature|signed/i.test((0,errors/* messageOf */.bD)(error))
                ? 'set `sign-commits: true`'
                : "check the repository's rules for that branch, then try again";
            throw new errors/* UserError */.yo(`The push to ${branch} failed (${gitWords(error)}): ${remedy}.`);
        }
    }
    /** Runs git with the token, again if the network fails. A push that has landed finds its commit in place. */
    async run(args, { input, env } = {}) {
        const options = { ...this.#options, input, env: { ...this.#options.env, ...env } };
        for (const seconds of api_error/* BACKOFF_SECONDS */.Rs) {
            try {
                return await this.#git.text(args, options);
            }
            catch (error) {
                if (!TRANSIENT.test((0,errors/* messageOf */.bD)(error)) || DENIED.test((0,errors/* messageOf */.bD)(error)))
                    throw error;
            }
            await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal: this.#options.signal });
        }
        return this.#git.text(args, options);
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

;// CONCATENATED MODULE: ./build/src/github/publishing/commit.js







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
    // Making a branch that exists is refused anyway.
    if (from && (await tip()) !== from)
        return false;
    const path = `git/refs/heads/${branch.split('/').map(encodeURIComponent).join('/')}`;
    const options = { landed: async () => ((await tip()) === from ? undefined : {}) };
    const moving = from
        ? api.write('PATCH', path, { sha, force: from !== spec.parent }, options)
        : api.write('POST', 'git/refs', { ref: `refs/heads/${branch}`, sha }, options);
    try {
        return ((await moving).object?.sha ?? (await tip())) === sha;
    }
    catch (refusal) {
        const now = await tip();
        if (now === from)
            throw refusal;
        return now === sha;
    }
}
function messageFor(result) {
    return `${(0,src_text/* paragraphs */.qN)(commitMessage(result), (0,markers/* commitTrailer */.rU)(result.change.tree))}\n`;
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

// EXTERNAL MODULE: ./build/src/github/authorship.js
var authorship = __webpack_require__(8836);
;// CONCATENATED MODULE: ./build/src/github/publishing/pull-body.js
// The description of GemPilot's own pull requests. A follow-up replaces the two parts between markers, and no other.







const END = (0,markers/* marker */.xL)('end');
const EVIDENCE = new RegExp(`^<!-- gempilot:v1 pull-request (?:(?!^<!-- gempilot:)[\\s\\S])*^${END}`, 'm');
const DETAILS = new RegExp(`^${(0,markers/* marker */.xL)('details')}[\\s\\S]*?^${END}`, 'm');
const MAX_DOUBTS = 50;
async function asOwnPull(api, pull) {
    const facts = factsOf(pull);
    if (!facts || (0,github_pulls/* isFork */.B)(pull, api.repository))
        return undefined;
    // Another workflow may run GemPilot as an App, which takes write access to make such a branch.
    const byAnApp = pull.user && (0,authorship/* isBot */.w2)(pull.user) && pull.head.ref.startsWith('gempilot/');
    return byAnApp || (await (0,authorship/* isByGemPilot */.DS)(api, pull)) ? { pull, facts } : undefined;
}
function newBody(result, issue, frame) {
    const facts = { change: changeFingerprint(result.change.patch) };
    return (0,report_markdown/* fitted */.$5)((room) => {
        const { evidence, account, details } = markedParts(result, facts, frame, room);
        const reference = issue !== undefined && issueReference(result, issue);
        return (0,src_text/* paragraphs */.qN)(evidence, '### What changed and why', account, reference, details);
    });
}
/** Nothing when a person has removed the evidence's markers or left no room. */
function updatedBody({ pull, facts }, result, frame) {
    const old = textOf(pull);
    const body = (0,report_markdown/* fitted */.$5)((room) => {
        const { evidence, account, details } = markedParts(result, facts, frame, room);
        const addition = (0,src_text/* paragraphs */.qN)(`### Follow-up: ${(0,report_markdown/* plain */.pj)(result.title, 120)}`, account, details);
        const added = DETAILS.test(old) ? old.replace(DETAILS, () => addition) : (0,src_text/* paragraphs */.qN)(old, addition);
        return added.replace(EVIDENCE, () => evidence);
    });
    return EVIDENCE.test(old) && body.length <= report_markdown/* MAX_BODY_CHARS */.GW ? body : undefined;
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
        evidence: (0,src_text/* paragraphs */.qN)(opening, evidence, END),
        account: unmarked(account),
        details: (0,src_text/* paragraphs */.qN)((0,markers/* marker */.xL)('details'), unmarked(details), END),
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

;// CONCATENATED MODULE: ./build/src/github/publishing/own-pull.js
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
        if (!(error instanceof api_error/* ApiError */.hD && error.status === 422 && /draft/i.test(error.answer)))
            throw error;
        return create(api, { ...params, title: NEEDS_REVIEW + params.title });
    });
    const { labels } = settings;
    const [trouble] = await Promise.all([
        labels.length > 0
            ? troubleOf(api.write('POST', `issues/${pull.number}/labels`, { labels }), 'The labels were not set.')
            : undefined,
        // The author shows whose token it is.
        pull.user?.login !== authorship/* WORKFLOW_LOGIN */.sw &&
            api.write('PATCH', `pulls/${pull.number}`, { body: body() }, { optional: true }).catch(() => { }),
    ]);
    return { pull, trouble };
}
/** After a push: brings the evidence up to date, if the pull request is GemPilot's. Returns what went wrong. */
async function refreshPull({ site, plan, result }, pull) {
    const { api, runUrl } = site;
    const own = plan.pull?.isOwn && (await asOwnPull(api, pull));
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
    const landed = async () => (await (0,github_pulls/* pullsFrom */.X)(api, params.head, 'open'))[0];
    return api.write('POST', 'pulls', params, { landed }).catch(async (error) => {
        // An earlier try may have landed after it was looked for.
        const existing = error instanceof api_error/* ApiError */.hD && /already exists/i.test(error.answer) && (await landed());
        if (!existing)
            throw error;
        return existing;
    });
}
function troubleOf(work, consequence) {
    return work.then(() => undefined, (error) => `${consequence} ${(0,errors/* messageOf */.bD)(error)}`);
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/src/workspace/git/git.js
var git_git = __webpack_require__(700);
;// CONCATENATED MODULE: ./build/src/github/comparison.js
// How two commits are related. A shallow checkout cannot tell.





/** `base` is a branch or a commit. Throws if GitHub lacks either, or they have no history in common. */
function compare(site, base, head) {
    return site.api.read(`compare/${encodeURIComponent(base)}...${head}`).then((reply) => ({
        base: reply.base_commit.sha,
        mergeBase: reply.merge_base_commit.sha,
        commits: reply.commits.map(({ commit }) => ({ message: commit.message, tree: commit.tree.sha })),
        complete: reply.commits.length === reply.total_commits,
    }), 
    // The API works out the whole diff too, and gives up on a large one.
    (refusal) => compareWithGit(site, base, head).catch(() => Promise.reject(refusal)));
}
async function compareWithGit(site, base, head) {
    const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'gempilot-history-'));
    try {
        const git = new git_git/* Git */.T(folder, { env: { GIT_DIR: folder } });
        await git.text(['init', '--quiet', '--bare', '--template=']);
        await new Remote(git, site).fetch([`${base}:refs/base`, head], ['--filter=tree:0']);
        const [tip, mergeBase, log] = await Promise.all([
            git.text(['rev-parse', 'refs/base']),
            git.text(['merge-base', 'refs/base', head]),
            git.records(['log', '-z', '--reverse', '--format=%T %B', `refs/base..${head}`]),
        ]);
        const commits = log.map((entry) => ({ tree: entry.replace(/ .*/s, ''), message: entry.replace(/^\w+ /, '') }));
        return { base: tip, mergeBase, commits, complete: true };
    }
    finally {
        await (0,external_node_fs_promises_.rm)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/src/github/publishing/work-branch.js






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
async function findWork(site, name, start, listing) {
    const closed = [];
    let free;
    for (let number = 1;; number += 1) {
        const branch = sibling(name, number);
        const [pulls, branches] = await Promise.all([(0,github_pulls/* pullsFrom */.X)(site.api, branch, 'all'), listing]);
        const open = pulls.find((pull) => pull.state === 'open');
        if (open)
            return open;
        refuseObstacle(name, branches);
        closed.push(...pulls.filter((pull) => !pull.merged_at));
        const from = branches.get(branch);
        if (!free && (!from || (await isAllOwn(site, start, from))))
            free = { branch, from };
        if (free && number >= lastSibling(name, branches)) {
            const own = await Promise.all(closed.map((pull) => asOwnPull(site.api, pull)));
            return { ...free, declined: new Map(own.flatMap((old) => (old ? [[old.facts.change, old.pull]] : []))) };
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
/** A branch that cannot be compared is left alone. */
function isAllOwn(site, start, tip) {
    return compare(site, start, tip).then(({ commits, complete }) => complete && commits.every(({ message, tree }) => (0,markers/* treeInTrailer */.vl)(message) === tree), () => false);
}

;// CONCATENATED MODULE: ./build/src/github/publishing/publish.js
// Puts a tested change on GitHub: on the pull request it was asked for on, or in a new one.











async function publish(publication) {
    const { trigger, plan, result, settings } = publication;
    const declined = trigger.source !== 'person' && plan.work?.declined.get(changeFingerprint(result.change.patch));
    if (declined)
        return (0,github_site/* skipped */.h)(`Pull request ${declined.number} made this same change, and was closed unmerged.`, declined);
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
    const text = (0,src_text/* paragraphs */.qN)(`Pushed ${commit.id} to ${(0,report_markdown/* code */.aY)(plan.branch)} (#${pull.number}).`, trouble && (0,report_markdown/* prose */.CS)(trouble));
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
        const [rival] = branch && publication.trigger.source !== 'person' ? await (0,github_pulls/* pullsFrom */.X)(site.api, branch, 'open') : [];
        if (rival)
            return (0,github_site/* skipped */.h)(`Another run opened pull request ${rival.number} for this work meanwhile.`, rival);
        branch = await pushAside(publication, commit);
    }
    return announce(publication, branch ?? '', reason);
}
async function announce(publication, branch, reason) {
    try {
        const { pull, trouble } = await openPull(publication, branch);
        const opened = `Opened ${pull.draft ? 'draft ' : ''}pull request #${pull.number}`;
        const text = (0,src_text/* paragraphs */.qN)(`${opened} into ${(0,report_markdown/* code */.aY)(publication.plan.branch)}. ${reason ?? ''}`.trim(), trouble && (0,report_markdown/* prose */.CS)(trouble));
        return { outcome: 'pull-request', text, markdown: text, pull, branch };
    }
    catch (error) {
        const forbidden = error instanceof api_error/* ApiError */.hD && /not permitted to create/i.test(error.answer);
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
    const place = `The tested change is on the branch ${(0,report_markdown/* code */.aY)(branch)}`;
    return {
        text: `${cause} ${place}: ${url}`,
        markdown: `${(0,report_markdown/* prose */.CS)(cause)} ${place}: [open a pull request from it](${url}).`,
    };
}
function escapeParenthesis(parenthesis) {
    return parenthesis === '(' ? '%28' : '%29';
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(3857);
// EXTERNAL MODULE: ./build/src/agent/branch-diff.js
var branch_diff = __webpack_require__(5867);
// EXTERNAL MODULE: ./build/src/report/review.js
var review = __webpack_require__(506);
;// CONCATENATED MODULE: ./build/src/github/publishing/review.js
// Posts one review, without what earlier ones have said.









const MAX_MARKED = { lines: 12, comments: 50 };
async function ownReviews(api, reviews) {
    const marked = reviews.filter(({ body }) => (0,markers/* readMarker */.t7)('review', body));
    const isOwn = await Promise.all(marked.map((review) => (0,authorship/* isByGemPilot */.DS)(api, review)));
    return marked.filter((_, index) => isOwn[index]);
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
        if (error instanceof api_error/* ApiError */.hD && error.status === 422 && inside.length > 0)
            return undefined;
        throw error;
    };
    const first = await attempt(inside).catch(unlessRejected);
    if (first)
        return first;
    const accepted = await insideGitHubsDiff(spec, inside).catch(() => []);
    return (accepted.length < inside.length && (await attempt(accepted).catch(unlessRejected))) || attempt([]);
}
function post({ site, result, pull, commit, prefix }, { key, findings, anchored, repeats, }) {
    const lines = findings.slice(0, MAX_MARKED.comments).map((finding) => finding.lines.join('.'));
    const tail = repeats > 0 ? `Left out: ${(0,src_text/* count */.U9)(repeats, 'comment')} on lines that an earlier review covers.` : undefined;
    const frame = { lead: (0,markers/* marker */.xL)('review', { key, lines: lines.join(',') }), tail, runUrl: site.runUrl };
    const moved = findings.map(({ comment }) => comment).filter((comment) => !anchored.includes(comment));
    const comments = anchored.map((comment) => ({
        path: prefix + comment.path,
        body: (0,review/* reviewCommentBody */.W)(comment, (0,markers/* marker */.xL)('review-comment')),
        ...(comment.startLine < comment.endLine && { start_line: comment.startLine, start_side: 'RIGHT' }),
        line: comment.endLine,
        side: 'RIGHT',
    }));
    const path = `pulls/${pull.number}/reviews`;
    const landed = async () => (await site.api.list(path)).items.find(({ body }) => (0,markers/* readMarker */.t7)('review', body)?.key === key);
    const body = (0,review/* reviewBody */.f)(result, moved, prefix, frame);
    return site.api.write('POST', path, { commit_id: commit, event: 'COMMENT', body, comments }, { landed });
}
async function insideGitHubsDiff({ site, pull, prefix }, comments) {
    const { items } = await site.api.list(`pulls/${pull.number}/files`);
    const diff = new Map(items.map(({ filename, patch = '' }) => [filename, (0,parse/* parsePatch */.i)(patch)[0]?.hunks ?? []]));
    return comments.filter(({ path, startLine, endLine }) => (0,branch_diff/* isInsideDiff */.Um)(diff, prefix + path, startLine, endLine));
}
async function toFinding({ git, commit, prefix }, comment) {
    const { path, startLine, endLine } = comment;
    const text = await git.text(['cat-file', 'blob', `${commit}:${prefix}${path}`], { allowExit: [128] });
    const file = text.split('\n', endLine).map((line) => line.trim());
    const lines = file.slice(startLine - 1, startLine - 1 + MAX_MARKED.lines).map((line, offset) => {
        const twins = file.slice(0, startLine - 1 + offset).filter((other) => other === line).length;
        return fingerprint([prefix + path, line, twins].join('\n'), 6);
    });
    return { comment, lines };
}
function isWithin(some, all) {
    return some.length > 0 && some.every((line) => all.includes(line));
}

// EXTERNAL MODULE: ./build/src/github/status.js
var github_status = __webpack_require__(6283);
// EXTERNAL MODULE: ./build/src/report/transcript.js
var report_transcript = __webpack_require__(8504);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/solve.js + 1 modules
var solve = __webpack_require__(2046);
// EXTERNAL MODULE: ./build/src/action/log.js
var log = __webpack_require__(8194);
// EXTERNAL MODULE: ./build/src/github/access.js
var access = __webpack_require__(4707);
;// CONCATENATED MODULE: ./build/src/github/plan.js
// Which commit a run works on, and where its change will go. Settled before any model is called.








/** Another bot may answer each repair with a commit of its own, and the two would take turns for ever. */
const MAX_UNASKED_COMMITS = 5;
/** The pull request that the event is on. A command may have waited behind another, so it gets the head as it is now. */
async function readPull({ api }, { source, topic, pull }) {
    return source === 'person' && (pull || topic?.pull_request) ? api.read(`pulls/${topic?.number}`) : pull;
}
async function makePlan(spec) {
    const { topic, failedRun, command } = spec.trigger;
    if (failedRun)
        return planRepair(spec, failedRun);
    if (spec.pull)
        return planOnPull(spec, spec.pull);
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
        return (0,github_site/* skipped */.h)('This pull request is closed: reopen it, or give the command on an issue.', pull);
    }
    if (command.name === 'fix' && (0,github_pulls/* isFork */.B)(pull, spec.site.repository)) {
        const instead = '`/gempilot review` and `/gempilot ask` work here; for a fix, bring the branch into this repository.';
        return (0,github_site/* skipped */.h)(`This pull request comes from a fork, and GemPilot neither runs nor pushes to a fork's code. ${instead}`, pull);
    }
    const plan = await onPull(spec.site, pull);
    return (unasked && command.name === 'fix' && chainBreaker(plan)) || plan;
}
async function planRepair(spec, run) {
    const branch = run.head_branch ?? '';
    const name = workName(spec, branch, repairBranchName(branch));
    const listing = spec.checkout().remote.branches();
    const [plan, work, branches] = await Promise.all([
        planOnBranch(spec, branch, run.head_sha),
        findWork(spec.site, name, run.head_sha, listing),
        listing,
    ]);
    if ('number' in work)
        return (0,github_site/* skipped */.h)(`Pull request ${work.number}, an earlier repair of this branch, is still open.`, work);
    if (!branches.has(branch))
        return (0,github_site/* skipped */.h)('The failed run is for a tag, or for a branch that is gone.');
    if (branches.get(branch) !== run.head_sha)
        return (0,github_site/* skipped */.h)('The branch has moved on since the failed run.');
    return chainBreaker(plan) ?? { ...plan, work };
}
async function planOnBranch({ site, defaultBranch }, branch, commit) {
    const [pull] = branch === defaultBranch ? [] : await (0,github_pulls/* pullsFrom */.X)(site.api, branch, 'open');
    return pull ? onPull(site, pull, commit) : { commit, branch };
}
async function planNewWork(spec) {
    const { site, trigger, defaultBranch } = spec;
    const { commit, branch = defaultBranch } = spec.checkout();
    if (branch.startsWith('gempilot/'))
        return (0,github_site/* skipped */.h)('GemPilot starts no work of its own from one of its branches.');
    const derived = trigger.topic
        ? `gempilot/issue-${trigger.topic.number}`
        : taskBranchName(trigger.command.text, [spec.prefix, branch]);
    const name = workName(spec, branch, derived);
    const listing = spec.checkout().remote.branches();
    const [start, work] = await Promise.all([
        listing.then((branches) => startOn(site, branch, branches.get(branch), commit)),
        findWork(site, name, commit, listing),
    ]);
    if (!('number' in work))
        return { commit: start, branch, work };
    return trigger.topic ? onPull(site, work) : (0,github_site/* skipped */.h)(`Pull request ${work.number} for this task is still open.`, work);
}
/** The checkout's commit, if the branch holds it: a pull request from any other would carry more than the change. */
async function startOn(site, branch, tip, commit) {
    if (tip === commit)
        return commit;
    const comparison = tip && (await compare(site, tip, commit).catch((0,api_error/* ignoreStatus */.NK)(...api_error/* NOT_OFFERED */.aL)));
    if (tip && comparison)
        return comparison.mergeBase === commit ? commit : tip;
    throw new errors/* UserError */.yo(`The checkout is not on a pushed commit of ${branch} in ${site.repository}: ` +
        "check out this repository, and make no commit or branch before GemPilot's step.");
}
async function onPull(site, pull, commit = pull.head.sha) {
    // Once merged, the base branch holds the head itself.
    const base = pull.state === 'open' ? pull.base.ref : pull.base.sha;
    const [comparison, own] = await Promise.all([compare(site, base, commit), asOwnPull(site.api, pull)]);
    const facts = { comparison, isOwn: own !== undefined, isFork: (0,github_pulls/* isFork */.B)(pull, site.repository) };
    return { commit, branch: pull.head.ref, pull: { ...pull, ...facts } };
}
function chainBreaker({ pull }) {
    const own = pull?.comparison.commits.map(({ message }) => (0,markers/* treeInTrailer */.vl)(message)) ?? [];
    if (own.at(-1))
        return (0,github_site/* skipped */.h)("The latest commit is GemPilot's own.", pull);
    if (own.filter(Boolean).length < MAX_UNASKED_COMMITS)
        return undefined;
    return (0,github_site/* skipped */.h)(`GemPilot has ${MAX_UNASKED_COMMITS} commits on this pull request, so another needs \`/gempilot fix\`.`, pull);
}
function workName({ branchInput, defaultBranch }, base, derived) {
    return branchInput === undefined ? derived : checkedBranchName(branchInput, [defaultBranch, base]);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/src/github/request/visible-text.js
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
    const tokens = (0,report_markdown/* tokensOf */.k8)(text);
    return withoutInvisibles(tokens ? rewrite(tokens) : withoutHtml(text)).trim();
}
function rewrite(tokens) {
    return tokens.map(visible).join('');
}
function visible(token) {
    const ending = token.raw.slice(token.raw.replace(/(?<!\n)\n+$/, '').length);
    switch (token.type) {
        case 'code':
            return (0,src_text/* verbatimFence */.Ub)(token.text.replace(/\n$/, ''), token.lang?.match(/^[\w+#-]{1,20}/)?.[0] ?? '') + ending;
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

;// CONCATENATED MODULE: ./build/src/github/request/ci-log.js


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

// EXTERNAL MODULE: ./build/src/github/request/trigger.js + 1 modules
var trigger = __webpack_require__(1748);
;// CONCATENATED MODULE: ./build/src/github/request/failing-checks.js






const MAX_RUNS = 5;
/** The jobs of a matrix mostly fail alike. */
const MAX_LOGS = 3;
const LOG_CHARS = 8000;
const READ_CHARS = 4_000_000;
const hasFailed = ({ conclusion }) => /^(failure|timed_out)$/.test(`${conclusion}`);
/** The latest run of each workflow for this commit, and what other services report. */
async function failuresAt(api, commit) {
    const [ours, ...others] = await Promise.all([
        latestRuns(api, commit)
            .then(async (runs) => ({ logs: await logsOf(api, runs) }))
            .catch((error) => ({ logs: [], gap: `The pull request's workflow runs were not read. ${(0,errors/* messageOf */.bD)(error)}` })),
        // Few repositories have any, so `checks: read` and `statuses: read` are not required.
        otherChecks(api, commit).catch(() => []),
        statuses(api, commit).catch(() => []),
    ]);
    return { ...ours, logs: [...ours.logs, ...others.flat()] };
}
/** With no list of its jobs, the tests may still show what failed. */
function failuresOf(api, run) {
    return logsOf(api, [run]).then((logs) => ({ logs }), (error) => {
        const gap = `The failed run's jobs were not read. ${unlessToken(error)}`;
        return { logs: [otherFailure(run.name, [gap])], gap };
    });
}
async function logsOf(api, runs) {
    const listings = await Promise.all(runs.map(async (run) => {
        const { items } = await api.list(`actions/runs/${run.id}/jobs`, {}, 'jobs');
        return items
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
    const { items } = await api.list('actions/runs', { head_sha: commit }, 'workflow_runs');
    const oldestFirst = items.filter(trigger/* testsCode */.f).sort((a, b) => a.id - b.id);
    const latest = [...new Map(oldestFirst.map((run) => [run.workflow_id, run])).values()];
    // A run that is still going may have a failed job already.
    return [...latest.filter(hasFailed), ...latest.filter((run) => run.conclusion === null)].slice(0, MAX_RUNS);
}
async function describeJob(api, { id, name, steps = [] }) {
    const text = await api.tail(`actions/jobs/${id}/logs`, READ_CHARS).then((log) => trimLog(log, LOG_CHARS), (error) => `[The log could not be read. ${unlessToken(error)}]`);
    const failedSteps = steps.filter(hasFailed).map((step) => withoutInvisibles(step.name));
    return {
        title: `Failing check: ${name}`,
        text: (failedSteps.length > 0 ? `Failed step: ${(0,src_text/* listed */.KE)(failedSteps)}\n` : '') + text,
    };
}
async function otherChecks(api, commit) {
    const { items } = await api.list(`commits/${commit}/check-runs`, {}, 'check_runs');
    const failed = items.filter((check) => hasFailed(check) && check.app?.slug !== 'github-actions');
    return failed
        .slice(0, MAX_LOGS)
        .map(({ name, output }) => otherFailure(name, [output.title, output.summary, output.text]));
}
/** CircleCI and Jenkins report this way. Their logs lie elsewhere, so one line is all there is. */
async function statuses(api, commit) {
    const { items } = await api.list(`commits/${commit}/status`, {}, 'statuses');
    const failed = items.filter(({ state }) => state === 'failure' || state === 'error');
    return failed
        .slice(0, MAX_LOGS)
        .map(({ context, description }) => otherFailure(context, [description, '[Its log is not on GitHub.]']));
}
function otherFailure(name, texts) {
    const text = (0,src_text/* shortened */.vI)(visibleText(texts.filter(Boolean).join('\n\n')), LOG_CHARS / 2);
    return { title: `Failing check: ${withoutInvisibles(name)}`, text };
}
function unlessToken(error) {
    if (error instanceof api_error/* ApiError */.hD && error.blamesToken)
        throw error;
    return (0,errors/* messageOf */.bD)(error);
}

// EXTERNAL MODULE: ./build/src/lists.js
var lists = __webpack_require__(2756);
;// CONCATENATED MODULE: ./build/src/github/request/thread.js
// The conversation around a command, as it stood at the trigger and in a bounded size.







/** In characters. */
const ROOM = { description: 16_000, comment: 6000, hunk: 1500, discussion: 20_000, addressed: 60_000 };
/** Submitting a review stamps its comments a moment after the review itself. */
const SUBMISSION_MS = 3000;
/** A run can do without the thread, but not without the review comments that it is to address. */
async function readDiscussion(api, trigger) {
    const place = (0,github_status/* placeOf */.$t)(trigger);
    const none = { items: [], unread: 0 };
    const isTheTask = Boolean(trigger.review ?? trigger.lineComment?.in_reply_to_id);
    let gap;
    const read = (path, needed = false) => api.list(path).catch((error) => {
        if (needed)
            throw error;
        gap = `Part of the discussion was not read. ${(0,errors/* messageOf */.bD)(error)}`;
        return none;
    });
    const [comments, lineComments, reviews] = await Promise.all([
        place ? read(`issues/${place.number}/comments`) : none,
        place?.isPull ? read(`pulls/${place.number}/comments`, isTheTask) : none,
        place?.isPull ? read(`pulls/${place.number}/reviews`) : none,
    ]);
    return { comments, lineComments, reviews, gap };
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
        { title: 'Missing material', text: discussion.gap ?? '' },
    ].filter(({ text }) => text);
}
function asItStood(comments, trigger) {
    return comments.filter(({ body, created_at }) => !isAfter(created_at, trigger) && (0,markers/* readMarker */.t7)('status', body)?.state !== 'working');
}
/** The payload's copy of the command stands in for the listed one, which may have been edited or deleted. */
function threadsOf(comments, { lineComment }) {
    const all = [...comments.filter(({ id }) => id !== lineComment?.id), ...(lineComment ? [lineComment] : [])];
    return [...(0,lists/* groupBy */.$z)(all, (comment) => comment.in_reply_to_id ?? comment.id).values()];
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
    const hunk = diff_hunk && (0,src_text/* verbatimFence */.Ub)(withoutInvisibles(diff_hunk).slice(-ROOM.hunk), 'diff');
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

;// CONCATENATED MODULE: ./build/src/github/request/task.js



const NAMES_CI = /\b(ci|checks?|builds?|pipelines?|workflows?|jobs?)\b|\bfailing\b/i;
/** `head` is the commit of the pull request that the run works on, if there is one. */
async function readFailures(api, trigger, head) {
    if (trigger.failedRun)
        return failuresOf(api, trigger.failedRun);
    if (!head || trigger.command.name === 'review' || trigger.lineComment || trigger.review)
        return { logs: [] };
    return failuresAt(api, head);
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
        ...describeDiscussion(read.discussion, trigger, prefix),
        ...logs,
    ];
    const onBranch = pull && {
        mergeBase: pull.comparison.mergeBase,
        headCommit: commit,
        instructionsCommit: pull.comparison.base,
        evidenceFromMergeBase: kind === 'fix' && pull.isOwn,
        untrustedCode: pull.isFork,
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

// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var git_repository = __webpack_require__(9922);
// EXTERNAL MODULE: ./build/src/workspace/git/private-git.js
var private_git = __webpack_require__(2358);
// EXTERNAL MODULE: ./build/src/workspace/process.js
var workspace_process = __webpack_require__(6594);
// EXTERNAL MODULE: ./build/src/workspace/programs.js
var programs = __webpack_require__(4514);
;// CONCATENATED MODULE: ./build/src/action/folder-record.js
// Notes what a folder holds, so that it can be put back whatever happens in it. No step follows a link.



/** Past this much, files are linked instead: copying a large build folder would take longer than the fix. */
const COPY_BUDGET = { files: 10_000, bytes: 256 * 1024 * 1024 };
class FolderRecord {
    #spec;
    /** Shallow paths first. */
    #entries = new Map();
    #copyBudget = { ...COPY_BUDGET };
    #recoverable = new Set();
    constructor(spec) {
        this.#spec = spec;
    }
    static async take(spec) {
        const record = new FolderRecord(spec);
        (0,external_node_fs_.mkdirSync)(spec.backupFolder, { recursive: true, mode: 0o700 });
        const found = await record.#list('');
        for (const [path, stats] of found) {
            if (stats.isDirectory())
                for (const inner of await record.#list(path))
                    found.push(inner);
        }
        if (spec.recoverable)
            record.#recoverable = await spec.recoverable;
        for (const [path, stats] of found)
            record.#entries.set(path, record.#keep(path, stats));
        return record;
    }
    /**
     * Removes what is new or changed and brings back the rest. `recover` gets the recoverable files that are needed.
     * Returns the files that changed and had no backup: those are gone.
     */
    async restore(recover) {
        const missing = new Map(this.#entries);
        await this.#sweep('', missing);
        const absent = [...missing].filter(([path, entry]) => !this.#bringBack(path, entry)).map(([path]) => path);
        const isRecoverable = (path) => this.#recoverable.has(path);
        if (absent.some(isRecoverable))
            await recover?.(absent.filter(isRecoverable));
        return absent.filter((path) => !isRecoverable(path));
    }
    async #list(folder) {
        // Calls to GitHub are under way meanwhile.
        await (0,promises_.setImmediate)();
        return unlessDenied(() => (0,external_node_fs_.readdirSync)(this.#file(folder)), []).flatMap((name) => {
            const path = folder ? `${folder}/${name}` : name;
            const stats = !this.#spec.skip.test(path) && (0,external_node_fs_.lstatSync)(this.#file(path), { throwIfNoEntry: false });
            return stats ? [[path, stats]] : [];
        });
    }
    #file(path) {
        return `${this.#spec.folder}/${path}`;
    }
    #keep(path, stats) {
        const file = this.#file(path);
        if (stats.isSymbolicLink())
            return { stats, target: (0,external_node_fs_.readlinkSync)(file) };
        if (!stats.isFile() || this.#recoverable.has(path))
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
    async #sweep(folder, missing) {
        for (const [path, now] of await this.#list(folder)) {
            const [file, entry] = [this.#file(path), this.#entries.get(path)];
            const oldFolder = entry?.stats.isDirectory() ? entry.stats : undefined;
            if (now.isDirectory()) {
                // Tools such as Go make folders that cannot be emptied as they are.
                const mode = oldFolder?.mode ?? now.mode | 0o700;
                if (mode !== now.mode)
                    (0,external_node_fs_.chmodSync)(file, mode);
                await this.#sweep(path, missing);
            }
            if (entry && isUntouched(entry, now))
                missing.delete(path);
            else
                (0,external_node_fs_.rmSync)(file, { recursive: true, force: true });
        }
    }
    #bringBack(path, { stats, target, backup, shared }) {
        const file = this.#file(path);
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

;// CONCATENATED MODULE: ./build/src/action/restoring.js
// Puts a checkout back as it was found, so that later steps run none of the model's code.








/**
 * Without the record, which a kill takes with it: removes every file written since the start, and checks the tracked
 * ones out again. It waits a moment for the model's commands, which end on the same cue.
 */
const AFTER_A_KILL = `
  echo "GemPilot was killed. Removing what it wrote in the checkout."
  sleep 0.2
  find . -path ./.git -prune -o -cnewer "$1/started" \\( -type d -exec chmod u+rwx {} \\; -o -exec rm -f {} + \\)
  cp -p "$1/HEAD" "$1/git/index" "$2"
  "$3" -c safe.directory='*' -c core.hooksPath=/dev/null -c core.fsmonitor=false checkout-index --all --quiet`;
/** `folder` is the record's own. */
async function recordCheckout(repository, folder) {
    const git = (0,private_git/* createPrivateGit */.a)((0,external_node_path_.join)(folder, 'git'), repository.root, repository);
    (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(repository.gitFolder, 'HEAD'), (0,external_node_path_.join)(folder, 'HEAD'));
    const [state, files] = await Promise.all([
        FolderRecord.take({
            folder: repository.gitFolder,
            backupFolder: (0,external_node_path_.join)(folder, 'git-state'),
            // A fetch may be under way.
            skip: /^(modules\/.+\/)?(objects|lfs|shallow[\w.]*)$/,
        }),
        FolderRecord.take({
            folder: repository.root,
            backupFolder: (0,external_node_path_.join)(folder, 'files'),
            skip: /^\.git$/,
            recoverable: (0,errors/* early */.Q3)(recoverableFiles(git)),
        }),
    ]);
    const restore = async () => [
        ...(await state.restore()),
        ...(await files.restore((paths) => checkOutFiles(git, paths))),
    ];
    return {
        begin() {
            const dismiss = guardAgainstKill(repository, folder);
            return () => restore().finally(dismiss);
        },
    };
}
function guardAgainstKill({ root, gitFolder }, folder) {
    if (process.platform === 'win32')
        return undefined;
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'started'), '');
    const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: environment/* environment */.c.HOME };
    return (0,workspace_process/* runIfKilled */.sz)(AFTER_A_KILL, [folder, gitFolder, (0,programs/* findProgram */.K)('git', root) ?? 'git'], { cwd: root, env });
}
/** Those that the index can bring back byte for byte. */
async function recoverableFiles(git) {
    const [tracked, differing] = await Promise.all([
        git.records(['ls-files', '-z', '-v', '--', ':(attr:!filter)']),
        git.records(['diff-files', '-z', '--name-only', '--ignore-submodules']),
    ]);
    const recoverable = new Set(tracked.filter((record) => record.startsWith('H')).map((record) => record.slice(2)));
    for (const path of differing)
        recoverable.delete(path);
    return recoverable;
}
/** Attribute files go first, since they decide the others' line endings. */
async function checkOutFiles(git, paths) {
    for (const attributes of [true, false]) {
        const group = paths.filter((path) => (external_node_path_.posix.basename(path) === '.gitattributes') === attributes);
        await git.feed(['checkout-index', '--force'], group);
    }
}

;// CONCATENATED MODULE: ./build/src/action/checkout.js
// The job's checkout, and how it gets to the commit to work on.










class Checkout {
    root;
    commit;
    /** Absent when HEAD is detached. */
    branch;
    remote;
    #repository;
    /** Obeys the checkout's configuration and attributes, so it is not used once the model has run. */
    #git;
    #scratch;
    #record;
    constructor(repository, commit, address, scratch, signal) {
        this.root = repository.root;
        this.commit = commit;
        this.branch = /^ref: refs\/heads\/(?!\.)(.+)/.exec((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(repository.gitFolder, 'HEAD'), 'utf8'))?.[1];
        this.#repository = repository;
        this.#scratch = scratch;
        // In a container job, another user owns the checkout.
        this.#git = new git_git/* Git */.T(repository.root, { config: [['safe.directory', '*']] });
        this.remote = new Remote(this.#git, address, { signal });
    }
    static async find(directory, address, scratch, signal) {
        const repository = await (0,git_repository/* findRepository */.W1)(directory);
        return repository?.head ? new Checkout(repository, repository.head, address, scratch, signal) : undefined;
    }
    /** Makes these commits readable, with the files that differ between them and those at `paths`. */
    async fetch(commits, paths) {
        const others = [...new Set(commits)].filter((commit) => commit !== this.commit);
        if (this.#stored('objects/pack').some((name) => name.endsWith('.promisor'))) {
            // A partial clone fetches what it is asked about. The private git folders cannot do so later.
            if (others.length > 0)
                await this.remote.fetch(others, this.#depth());
            for (const commit of others)
                await this.#online(['diff', '--shortstat', this.commit, commit]);
            const input = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}\n`)).join('');
            await this.#online(['cat-file', '--batch-check'], input);
        }
        else if (others.length > 0) {
            const found = await this.#git.text(['cat-file', '--batch-check'], { input: `${others.join('\n')}\n` });
            const missing = others.filter((commit) => !found.includes(`${commit} commit`));
            if (missing.length > 0)
                await this.remote.fetch(missing, this.#depth());
        }
    }
    /** Made after `fetch`, since it copies the list of shallow commits. */
    privateGit() {
        return (0,private_git/* createPrivateGit */.a)((0,external_node_path_.join)(this.#scratch, 'checkout-git'), this.root, this.#repository);
    }
    record() {
        this.#record ??= recordCheckout(this.#repository, (0,external_node_path_.join)(this.#scratch, 'record'));
        return this.#record;
    }
    /** Keeps what earlier steps changed, unless it is in the way. Returns notes for the reply. */
    async moveTo(commit) {
        const move = (...options) => this.#online(['checkout', '--quiet', '--detach', ...options, commit]);
        try {
            await move().catch(() => move('--force'));
        }
        catch (error) {
            const cause = (0,printable/* oneLine */.TN)((0,errors/* messageOf */.bD)(error), 300);
            throw new errors/* UserError */.yo(`The checkout could not be moved to ${commit} (${cause}): make it writable for the job's user.`);
        }
        const paths = await this.#outdatedSubmodules(commit);
        if (paths.length === 0)
            return [];
        const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', ...this.#depth()];
        return this.#online(['--literal-pathspecs', ...update, '--', ...paths]).then(() => [], (error) => [
            `Submodules (${(0,src_text/* listed */.KE)(paths)}) could not be brought to this branch's versions, so no test ran on those. ${(0,printable/* oneLine */.TN)((0,errors/* messageOf */.bD)(error), 200)}`,
        ]);
    }
    /** Those that `commit` changes or adds, where the workflow checks submodules out. */
    async #outdatedSubmodules(commit) {
        if (this.#stored('modules').length === 0)
            return [];
        const changes = await this.#git.text(['diff-tree', '-r', '-z', '--ignore-submodules=none', this.commit, commit]);
        return [...changes.matchAll(/:(\d+) 160000 [^\0]*\0([^\0]*)/g)].flatMap(([, oldMode, path = '']) => oldMode !== '160000' || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.root, path, '.git')) ? path : []);
    }
    /** For a command that may download: missing files, submodules, and LFS files where the checkout has any. */
    #online(args, input) {
        const hasLargeFiles = this.#stored('lfs/objects').length > 0;
        const env = { [hasLargeFiles ? 'GIT_LFS_SKIP_DOWNLOAD_ERRORS' : 'GIT_LFS_SKIP_SMUDGE']: '1' };
        return this.remote.run(args, { input, env });
    }
    /** Fetching to a depth would make a full clone shallow. */
    #depth() {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.#repository.commonFolder, 'shallow')) ? ['--depth=1'] : [];
    }
    #stored(folder) {
        const path = (0,external_node_path_.join)(this.#repository.commonFolder, folder);
        return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readdirSync)(path) : [];
    }
}
function missingCheckout(directory) {
    const inner = (0,external_node_fs_.readdirSync)(directory).find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name, '.git')));
    return new errors/* UserError */.yo(inner
        ? `The working directory is in no checkout, but ${inner} is one: set working-directory to it.`
        : "The working directory is in no checkout: add `uses: actions/checkout` before GemPilot's step, with git installed.");
}

// EXTERNAL MODULE: ./build/src/action/runner.js
var runner = __webpack_require__(8312);
// EXTERNAL MODULE: ./build/src/agent/instruction-files.js
var instruction_files = __webpack_require__(4697);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var files = __webpack_require__(3968);
;// CONCATENATED MODULE: ./build/src/action/stage.js
// Puts the commit to work on onto the disk.









function setStage(spec) {
    const { commit, pull } = spec.plan;
    const commits = [commit, ...(pull ? [pull.comparison.mergeBase, pull.comparison.base] : [])];
    return pull?.isFork ? inScratchRepository(spec, commits) : inCheckout(spec, commits);
}
async function inCheckout(spec, commits) {
    const checkout = spec.checkout();
    const moves = spec.plan.commit !== checkout.commit;
    const [record] = await Promise.all([
        (moves || !spec.readOnly) && checkout.record(),
        checkout.fetch(commits, (0,instruction_files/* instructionPaths */.r)(spec.prefix)),
    ]);
    let restore;
    return {
        git: checkout.privateGit(),
        async enter() {
            if (record)
                restore = record.begin();
            const notes = moves ? await checkout.moveTo(spec.plan.commit) : [];
            return { directory: workingDirectory(checkout.root, spec.prefix), notes };
        },
        leave: async () => restore && putBack(restore),
    };
}
/** A stranger's files never touch the checkout. Their links become plain files, and no filter exists for them. */
async function inScratchRepository({ plan, address, prefix, scratch, signal }, commits) {
    const root = (0,external_node_path_.join)(scratch, 'fork');
    (0,external_node_fs_.mkdirSync)(root);
    const git = new git_git/* Git */.T(root, { env: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' } });
    await git.text(['init', '--quiet', '--template=']);
    await git.text(['config', 'core.symlinks', 'false']);
    await new Remote(new git_git/* Git */.T(root), address, { signal }).fetch([...new Set(commits)], ['--depth=1']);
    await git.text(['checkout', '--quiet', '--detach', plan.commit]);
    return { git, enter: async () => ({ directory: workingDirectory(root, prefix), notes: [] }), leave: async () => { } };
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














/** Each call starts as soon as what it needs is known, and the checkout is recorded while GitHub answers. */
async function prepare(spec) {
    const { trigger, site, settings, folders, signal } = spec;
    const { api } = site;
    const { workingDirectory: directory } = settings;
    const readOnly = trigger.command.name === 'ask';
    const prefix = (0,git_repository/* prefixOf */.MT)((0,git_repository/* findRoot */.wg)(directory) ?? (0,external_node_fs_.realpathSync)((0,runner/* runnerVariable */.DK)('GITHUB_WORKSPACE')), directory);
    const pulling = (0,errors/* early */.Q3)(readPull(site, trigger));
    const reading = (0,errors/* early */.Q3)(readDiscussion(api, trigger));
    const found = await Checkout.find(directory, site, folders.scratch, signal);
    // A fork's code is read without one.
    const checkout = () => {
        if (!found)
            throw missingCheckout(directory);
        return found;
    };
    const [pull, defaultBranch] = await Promise.all([pulling, defaultBranchOf(spec)]);
    const planning = makePlan({ site, trigger, pull, defaultBranch, checkout, prefix, branchInput: settings.branch });
    const failing = pull || trigger.failedRun ? (0,errors/* early */.Q3)(readFailures(api, trigger, pull?.head.sha)) : undefined;
    // Other runs are often skipped, and those should try no write.
    const probing = trigger.topic && !pull ? (0,errors/* early */.Q3)(probe(spec, found)) : undefined;
    if (found && !readOnly && !(pull && (0,github_pulls/* isFork */.B)(pull, site.repository)))
        (0,errors/* early */.Q3)(found.record());
    const plan = await planning;
    if ('outcome' in plan)
        return plan;
    const discussion = await reading;
    const earlierReviews = await reviewsNotToRepeat(spec, discussion);
    if (isReviewed(trigger, plan, earlierReviews))
        return (0,github_site/* skipped */.h)('GemPilot has reviewed this commit already.', plan.pull);
    const [stage, failures] = await Promise.all([
        setStage({ plan, checkout, address: site, prefix, scratch: folders.scratch, readOnly, signal }),
        failing ?? readFailures(api, trigger, plan.pull && plan.commit),
        probing ?? probe(spec, found),
    ]);
    if (trigger.failedRun && failures.logs.length === 0)
        return (0,github_site/* skipped */.h)('The failed run has no failed job to repair.');
    const task = buildTask(trigger, plan, { discussion, failures }, prefix);
    const notes = [discussion.gap, failures.gap].filter((gap) => gap !== undefined);
    return { plan, task, stage, prefix, defaultBranch, earlierReviews, notes };
}
async function defaultBranchOf({ event, site }) {
    return (event.payload.repository?.default_branch ?? (await site.api.read('')).default_branch);
}
/** A review with a focus has something new to say about the same lines. */
async function reviewsNotToRepeat({ site, trigger }, { reviews }) {
    const { name, text } = trigger.command;
    return name === 'review' && !(text && trigger.source === 'person') ? ownReviews(site.api, reviews.items) : [];
}
function isReviewed({ source, command }, { commit }, earlier) {
    return source !== 'person' && !command.text && earlier.some((review) => review.commit_id === commit);
}
/** Throws if the token could not publish the result. A status comment on a pull request has tried that permission. */
function probe({ site, trigger }, checkout) {
    const fixes = trigger.command.name === 'fix';
    const untried = (0,github_status/* placeOf */.$t)(trigger)?.isPull ? trigger.source !== 'person' : fixes;
    return Promise.all([fixes && checkout?.remote.probePush(), untried && (0,access/* probePullRequests */.a)(site.api)]);
}

;// CONCATENATED MODULE: ./build/src/action/work.js
// One task: prepare, solve, publish.










async function work(spec) {
    const [prepared] = await Promise.all([prepare(spec), spec.greeting]);
    if ('outcome' in prepared)
        return prepared;
    spec.signal.throwIfAborted();
    const { leave } = prepared.stage;
    const solving = solveAndKeep(spec, prepared);
    // Publishing reads only git's objects, so the checkout is put back meanwhile.
    const leaving = solving.then(leave, leave);
    try {
        const result = await solving;
        if (result.kind !== 'failed')
            spec.signal.throwIfAborted();
        replyUnasked(spec, prepared, result);
        return await deliver(spec, prepared, result);
    }
    finally {
        await leaving;
    }
}
/** Saves the transcript and the patch before anything else can fail. */
async function solveAndKeep(spec, { task, stage, notes }) {
    const entered = await stage.enter();
    const { folders, startedAt, signal, soFar } = spec;
    const transcript = new report_transcript/* Transcript */.j((0,external_node_path_.join)(folders.state, 'transcript.jsonl'), task);
    soFar.transcript = transcript;
    const listener = (event) => {
        transcript.record(event);
        (0,log/* logEvent */.$s)(event);
        if (event.kind === 'step')
            soFar.status?.show(event.text);
    };
    const result = await (0,solve.solve)({
        task,
        settings: { ...spec.settings, workingDirectory: entered.directory },
        folders,
        startedAt,
        signal,
        listener,
    });
    result.notes.push(...notes, ...entered.notes);
    soFar.result = result;
    const patch = result.change?.patch;
    // A redacted patch would write the marker over real values.
    if (patch && (0,secrets/* findSecrets */.dL)(patch.toString()).length > 0) {
        result.notes.push('The patch was not saved as a file, since it holds what looks like a secret.');
    }
    else if (patch) {
        soFar.patchPath = (0,external_node_path_.join)(folders.state, 'change.patch');
        (0,external_node_fs_.writeFileSync)(soFar.patchPath, patch);
    }
    transcript.end(result);
    return result;
}
/** Work that nobody waits for has no status comment, but a change or an answer is told on its pull request. */
function replyUnasked({ soFar, site, trigger, noteFile }, { plan, task }, result) {
    if (soFar.status || !plan.pull || !(result.kind === 'changed' || task.kind === 'ask'))
        return;
    const place = { number: plan.pull.number, isPull: true, since: trigger.time };
    soFar.status = new github_status/* StatusComment */.C6(site.api, place, noteFile, site.runUrl);
}
async function deliver(spec, prepared, result) {
    const { site, trigger, settings, soFar } = spec;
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
        soFar.status?.show('Publishing the change');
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


/***/ }),

/***/ 4697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInstructions),
/* harmony export */   r: () => (/* binding */ instructionPaths)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(706);

const NAMES = ['AGENTS.md', 'GEMINI.md'];
const MAX_CHARS = 12_000;
/** From the repository's root. */
function instructionPaths(prefix) {
    return [...new Set(['', prefix])].flatMap((folder) => NAMES.map((name) => folder + name));
}
/** The project's instructions, from the root and the working directory. They come from a commit that a pull request cannot alter. */
async function readInstructions({ workspace, task }) {
    const paths = instructionPaths(workspace.prefix);
    const files = await workspace.trees.readFromRoot(task.instructionsCommit ?? workspace.start, paths);
    const texts = new Set(files.flatMap((file) => file?.toString().trim() || []));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)([...texts].join('\n\n'), MAX_CHARS);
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
        const change = result.change && { files: result.change.files };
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
