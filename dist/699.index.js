export const id = 699;
export const ids = [699];
export const modules = {

/***/ 8921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ openSite),
  s: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/github/api-error.js
var api_error = __webpack_require__(934);
;// CONCATENATED MODULE: ./build/src/github/api.js





const MAX_WAIT_SECONDS = 180;
const TIMEOUT_MS = { usual: 30_000, optional: 4000 };
const MAX_PAGES = 30;
/** Fields that people read. File contents are not among them: a commit must hold exactly what was tested. */
const SHOWN_FIELDS = new Set(['title', 'body', 'message']);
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
        this.#octokit = (0,github/* getOctokit */.Q)(token, { userAgent: 'gempilot' });
        this.#notify = notify;
        this.#signal = signal;
    }
    async read(path, params = {}) {
        return (await this.#retrying('GET', path, () => this.#send('GET', path, params))).data;
    }
    /** Up to 3,000 items: past that, the first page and the last ones. `key` names a list that comes inside an object. */
    async list(path, params = {}, key) {
        const readPage = (page) => this.#retrying('GET', path, () => this.#send('GET', path, { ...params, per_page: 100, page }));
        const pages = [await readPage()];
        const last = linkedPage(pages[0], 'last') ?? 1;
        const more = Math.min(last, MAX_PAGES) - 1;
        pages.push(...(await Promise.all(Array.from({ length: more }, (_, index) => readPage(last - more + 1 + index)))));
        // GitHub names the last page only when it can count them.
        while (pages.length < MAX_PAGES && linkedPage(pages.at(-1), 'next')) {
            pages.push(await readPage(linkedPage(pages.at(-1), 'next')));
        }
        const items = pages.flatMap(({ data }) => (key ? data[key] : data));
        return { items, unread: (last - 1 - more) * 100 };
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
        const redacted = JSON.parse(JSON.stringify(params), (key, value) => SHOWN_FIELDS.has(key) && typeof value === 'string' ? (0,secrets/* redact */.E$)(value) : value);
        const request = options.optional ? { signal: AbortSignal.timeout(TIMEOUT_MS.optional) } : {};
        const attempt = async () => (await this.#send(method, path, redacted, request)).data;
        return this.#retrying(method, path, attempt, options);
    }
    graphql(query, variables = {}) {
        const request = () => ({ signal: AbortSignal.timeout(TIMEOUT_MS.usual) });
        return this.#retrying('POST', '/graphql', () => this.#octokit.graphql(query, { ...variables, request: request() }));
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
        for (let tries = 0;; tries += 1) {
            let failure;
            try {
                return await attempt();
            }
            catch (error) {
                failure = error;
            }
            const again = !optional && (await this.#waited(route, failure, tries));
            const found = (0,api_error/* mayHaveLanded */.I7)(failure) ? await landed?.() : undefined;
            if (found !== undefined)
                return found;
            if (!again)
                throw new api_error/* ApiError */.hD(failure, route, (0,api_error/* permissionFor */.Tj)(method, path, scope));
        }
    }
    async #waited(route, failure, tries) {
        const seconds = (0,api_error/* retryWait */.y_)(failure, tries);
        if (seconds === undefined || seconds > MAX_WAIT_SECONDS)
            return false;
        this.#notify(`GitHub failed on ${route} (${(0,printable/* oneLine */.TN)(failure.message, 100)}); trying again in ${seconds} s.`);
        return (0,promises_.setTimeout)(seconds * 1000, true, { signal: this.#signal }).catch(() => false);
    }
}
function linkedPage(answer, relation) {
    return (Number(new RegExp(`[?&]page=(\\d+)[^>]*>; *rel="${relation}"`).exec(`${answer?.headers.link}`)?.[1]) || undefined);
}

// EXTERNAL MODULE: ./build/src/settings.js
var settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/action/log.js
var log = __webpack_require__(8194);
// EXTERNAL MODULE: ./build/src/action/runner.js
var runner = __webpack_require__(8312);
;// CONCATENATED MODULE: ./build/src/action/inputs.js







/** With `keys`, the other inputs are left at their defaults, so that a mistake in one can be told in a reply. */
function readSettings(keys = settings/* SETTING_KEYS */.GS) {
    const given = Object.fromEntries(keys.map((key) => [key, (0,runner/* input */.hF)((0,settings/* settingName */.QX)(key))]));
    return (0,settings/* parseSettings */.P$)({ ...given, geminiApiKey: geminiKey() }, (key) => `The input ${(0,settings/* settingName */.QX)(key)}`);
}
function openSite(signal) {
    const token = (0,runner/* input */.hF)('github-token');
    for (const secret of [token, geminiKey(), environment/* environment */.c.GEMINI_API_KEY?.trim()])
        (0,secrets/* registerSecret */.cl)(secret);
    if (!/^[!-~]+$/.test(token)) {
        throw new errors/* UserError */.yo('The input github-token holds no token: check the name of its secret, or leave the input out.');
    }
    const repository = (0,runner/* runnerVariable */.DK)('GITHUB_REPOSITORY');
    const serverUrl = (0,runner/* runnerVariable */.DK)('GITHUB_SERVER_URL').replace(/\/+$/, '');
    const runUrl = `${serverUrl}/${repository}/actions/runs/${environment/* environment */.c.GITHUB_RUN_ID}`;
    return { api: new Api(token, repository, log/* log */.Rm, signal), serverUrl, repository, token, runUrl };
}
function geminiKey() {
    return (0,runner/* input */.hF)('gemini-api-key') || environment/* environment */.c.GEMINI_API_KEY?.trim();
}


/***/ }),

/***/ 8194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ logEvent),
/* harmony export */   QL: () => (/* binding */ resumeCommands),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   fz: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6421);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7094);
// The one way to the log. The runner obeys commands that it finds there, so they are off while any text goes out.



let resumeToken;
function log(text) {
    if (!resumeToken) {
        resumeToken = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::stop-commands::${resumeToken}`);
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(text));
}
function logEvent(event) {
    if (event.kind === 'step' || event.kind === 'notice')
        log(event.text);
    else if (event.kind === 'call')
        log(`  ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCall */ .GC)(event.name, event.args)}`);
    else if (event.kind === 'result' && !event.ok)
        log(`    ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(event.text, 300)}`);
}
/** Shows on the run's page. */
function annotate(level, text) {
    resumeCommands();
    (level === 'error' ? _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text, 2000).replaceAll('##[', '## ['));
}
function resumeCommands() {
    if (resumeToken)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::${resumeToken}::`);
    resumeToken = undefined;
}


/***/ }),

/***/ 934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ mayHaveLanded),
/* harmony export */   NK: () => (/* binding */ ignoreStatus),
/* harmony export */   Rs: () => (/* binding */ BACKOFF_SECONDS),
/* harmony export */   Tj: () => (/* binding */ permissionFor),
/* harmony export */   Up: () => (/* binding */ missingPermission),
/* harmony export */   aL: () => (/* binding */ NOT_OFFERED),
/* harmony export */   hD: () => (/* binding */ ApiError),
/* harmony export */   y_: () => (/* binding */ retryWait)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7406);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
// What a failed request means: whether to try again, and what to tell a person.


const BACKOFF_SECONDS = [0.3, 2, 6];
/** What a server answers for a thing or a route that it does not have. */
const NOT_OFFERED = [404, 405, 422, 501];
const SCOPES = [
    [/^issues/, 'issues'],
    [/^pulls/, 'pull-requests'],
    [/^actions/, 'actions'],
    [/\/check-runs$/, 'checks'],
    [/\/status$/, 'statuses'],
];
class ApiError extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    status;
    /** GitHub's own words. */
    answer;
    /** It is wrong or lacks a permission, so no further try will help. */
    blamesToken;
    constructor(failure, route, permission) {
        const status = failure.status ?? 500;
        const answer = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(failure.message.replace(/ - https?:\S+$/, ''), 400);
        const lacksPermission = status === 403 && /not accessible by/i.test(answer);
        const remedy = retryWait(failure, 0) === undefined ? 'mend that and try again' : 'try again later';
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
/** The line of a workflow's `permissions` that a request needs. */
function permissionFor(method, path, scope) {
    const name = scope ?? SCOPES.find(([pattern]) => pattern.test(path))?.[1] ?? 'contents';
    return `${name}: ${method === 'GET' ? 'read' : 'write'}`;
}
/** In seconds. Nothing when a further try could not help. */
function retryWait(failure, tries) {
    if (tries >= BACKOFF_SECONDS.length)
        return undefined;
    return rateLimitWait(failure) ?? (mayHaveLanded(failure) ? BACKOFF_SECONDS[tries] : undefined);
}
/** Octokit gives a broken connection the status 500, and an error inside a GraphQL reply none. */
function mayHaveLanded({ status = 500, name }) {
    return status >= 500 && !NOT_OFFERED.includes(status) && name !== 'GraphqlResponseError';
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
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(706);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(934);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1906);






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
        this.#note = { place, key, lastWords: (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)((0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .marker */ .xL)('status', { key, state: 'done' }), killed) };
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
        const body = render((0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .marker */ .xL)('status', { key: this.#note.key, state: 'done' }));
        this.#ended = true;
        this.#note.lastWords = body;
        this.#save();
        return this.#queue(async () => {
            try {
                if (this.#mayExist)
                    this.#note.id ??= (await this.#find().catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreStatus */ .NK)(..._api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_OFFERED */ .aL)))?.id;
                // Someone may have deleted it.
                const edited = this.#note.id && (await this.#edit(body).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreStatus */ .NK)(..._api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_OFFERED */ .aL)));
                if (!edited)
                    await this.#create(body);
            }
            catch (error) {
                // The post step would only be refused again.
                if (error instanceof _api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ApiError */ .hD && error.blamesToken)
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
        return items.find(({ body }) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .readMarker */ .t7)('status', body)?.key === key);
    }
    #kind() {
        return this.#note.place.thread ? 'pulls' : 'issues';
    }
    #working() {
        const step = this.#step ? `: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(this.#step, 200)}` : '';
        const text = `⏳ GemPilot is working${step} · ${this.#runLink}`;
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)((0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .marker */ .xL)('status', { key: this.#note.key, state: 'working' }), text);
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

/***/ 7094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ describeCall),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7024);


/** Outside text with no secret, terminal escape or reordering mark in it. */
function printable(text) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\r\n?/g, '\n');
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(lines.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, ''));
}
/** One printable line of at most `maxChars`. */
function oneLine(text, maxChars) {
    const line = printable(text).replace(/\s+/g, ' ').trim();
    return line.length > maxChars ? `${line.slice(0, maxChars - 1).replace(/\p{Cs}$/u, '')}…` : line;
}
/** A call as a person would say it: the tool and the argument that matters most. */
function describeCall(name, args) {
    const given = { ...args };
    const subject = given.file_path ?? given.command ?? given.pattern ?? given.directory ?? given.title ?? '';
    return oneLine(`${name} ${subject}`, 120);
}


/***/ }),

/***/ 75:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   GW: () => (/* binding */ MAX_BODY_CHARS),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Xl: () => (/* binding */ withoutReferences),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var marked__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8022);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7094);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(706);
// Every piece of outside text reaches GitHub through here, so that it stays text.



/** GitHub refuses a longer comment, review or pull request body. */
const MAX_BODY_CHARS = 65_536;
/** Words that GitHub acts on after rendering, which only a code span stops: mentions, references, links, commands. */
const ACTIVE_WORD = /((?:\w{0,20}:\/\/|www\.)\S*[\w/]|[\w./-]{0,140}(?:@\w[\w./-]*\w|@\w|#\d+)|GH-\d+|\/gempilot\b)/gi;
/** Fences that GitHub turns into a button or a picture. */
const ACTIVE_LANGUAGE = /^(suggestion|mermaid|math|geojson|topojson|stl)/i;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&vert;' };
/** Outside text, on one line, with no Markdown meaning at all. */
function plain(text, maxChars = 2000) {
    return escaped((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text, maxChars));
}
function code(text, maxChars = 300) {
    const line = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text, maxChars);
    const ticks = '`'.repeat((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .longestTickRun */ .bl)(line) + 1);
    return line && (line.includes('`') ? `${ticks} ${line} ${ticks}` : ticks + line + ticks);
}
function fence(text, language = 'text') {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .verbatimFence */ .Ub)((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replace(/\n$/, ''), language);
}
/** A model's Markdown with its lists, emphasis and code kept. It is written anew from tokens, so nothing else survives. */
function prose(markdown) {
    const text = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(markdown);
    const tokens = tokensOf(text);
    return tokens ? blocks(tokens) : fence(text);
}
/** Nothing for text that is nested too deep: the lexer recurses for each level. */
function tokensOf(markdown) {
    return /([>*_[(+-][ \t]*){200}/.test(markdown) ? undefined : marked__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG.lex(markdown);
}
/** For titles and commit messages, which are not Markdown, but where GitHub still acts on references. */
function withoutReferences(text) {
    return text.replace(ACTIVE_WORD, '`$1`').replaceAll('``', '`');
}
function folded(title, markdown) {
    return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
function table(header, rows) {
    // A pipe ends a cell even inside a code span.
    const cell = (markdown) => markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
    return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}
/** Renders with less and less `room`, in characters for each long part, until the body fits. */
function fitted(render, room = 32_000) {
    const body = render(room);
    return body.length <= MAX_BODY_CHARS || room < 10 ? body : fitted(render, Math.floor(room / 2));
}
function escaped(text) {
    const inert = (piece) => piece
        .replace(/[\\`*[\]~]|(?<![a-z\d])_|_(?![a-z\d])|\$(?![\d.]+( |$))/gi, '\\$&')
        .replace(/[&<>|]/g, (character) => ENTITIES[character] ?? character)
        .replace(/^[ \t]*([#+=:-]|\d+[.)])/gm, (start) => start.replace(/.$/, '\\$&'))
        .replace(/\n\s+/g, '\n');
    return joined(text.split(ACTIVE_WORD).map((piece, index) => (index % 2 === 1 ? code(piece) : inert(piece))));
}
/** Two code spans that touch would be read as other spans. */
function joined(pieces) {
    const filled = pieces.filter(Boolean);
    return filled.map((piece, at) => (piece[0] === '`' && filled[at - 1]?.endsWith('`') ? ` ${piece}` : piece)).join('');
}
function blocks(tokens, gap = '\n\n') {
    return tokens.map(block).filter(Boolean).join(gap);
}
function block(token) {
    switch (token.type) {
        case 'code': {
            const language = token.lang?.match(/^[\w+-]+/)?.[0];
            return fence(token.text, language && !ACTIVE_LANGUAGE.test(language) ? language : 'text');
        }
        // A model's heading could pass for a verdict.
        case 'heading':
            return `**${inline(token.tokens)}**`;
        case 'paragraph':
        case 'text':
            return token.tokens ? inline(token.tokens).trim() : escaped(token.text.trim());
        case 'blockquote':
            return blocks(token.tokens).replace(/^/gm, '> ');
        case 'list':
            return token.items.map((item, index) => listItem(item, token.ordered ? `${index + 1}. ` : '- ')).join('\n');
        case 'table': {
            const cells = (row) => row.map((cell) => inline(cell.tokens));
            return table(cells(token.header), token.rows.map(cells));
        }
        case 'space':
        case 'hr':
            return '';
        default:
            return escaped(token.raw.trim());
    }
}
function listItem(item, bullet) {
    const tight = item.tokens.every((token, index) => index === 0 || token.type === 'list');
    return bullet + blocks(item.tokens, tight ? '\n' : '\n\n').replaceAll('\n', `\n${' '.repeat(bullet.length)}`);
}
function inline(tokens) {
    const pieces = [];
    // Neighbouring text is escaped as one, since an active word may be split by a backslash.
    let text = '';
    for (const token of tokens) {
        const markup = span(token);
        if (markup === undefined)
            text += token.type === 'escape' ? token.text : token.raw;
        else
            pieces.push(escaped(text), markup);
        if (markup !== undefined)
            text = '';
    }
    return joined([...pieces, escaped(text)]);
}
function span(token) {
    switch (token.type) {
        case 'codespan':
            return code(token.text, 2000);
        case 'strong':
            return `**${inline(token.tokens)}**`;
        case 'em':
            return `*${inline(token.tokens)}*`;
        case 'link':
        case 'image':
            return token.raw.match(/^!?\[/) ? `\\[${plain(token.text)}\\] (${code(token.href)})` : code(token.text);
        default:
            return undefined;
    }
}


/***/ }),

/***/ 7024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   cl: () => (/* binding */ registerSecret),
/* harmony export */   dL: () => (/* binding */ findSecrets)
/* harmony export */ });
const REDACTED = '[REDACTED]';
/** A shorter value would match ordinary words. */
const MIN_SECRET_LENGTH = 8;
const CREDENTIAL_SHAPES = [
    /AIza[\w-]{35}/,
    /\bAQ\.[\w-]{30,}/,
    /\bya29\.[\w-]{30,}/,
    /\bgh[pousr]_[A-Za-z0-9][\w.-]{28,}[\w-]/,
    /\bgithub_pat_\w{40,}/,
    /\bnpm_[A-Za-z0-9]{36}/,
    /\bAKIA[A-Z0-9]{16}\b/,
    // "x-access-token:" in base64, as checkout stores it.
    /eC1hY2Nlc3MtdG9rZW46[A-Za-z0-9+/]{8,}=*/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n)[\w\s+/=\\]{40,}(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/,
];
const ANY_SHAPE = new RegExp(CREDENTIAL_SHAPES.map((shape) => shape.source).join('|'), 'g');
const spellings = new Set();
/** From now on, `redact` hides this value: plain, in hex, URL-encoded and anywhere inside base64. */
function registerSecret(secret) {
    if (!secret || unwrapped(secret).length < MIN_SECRET_LENGTH)
        return;
    const bytes = Buffer.from(secret);
    const forms = [secret, bytes.toString('hex'), encodeURIComponent(bytes.toString()), ...base64Cores(bytes)];
    for (const form of forms)
        spellings.add(unwrapped(form));
}
function redact(text) {
    const spans = secretSpans(text);
    return [...spans, [text.length]].map(([start], index) => text.slice(spans[index - 1]?.[1], start)).join(REDACTED);
}
function findSecrets(text) {
    return secretSpans(text).map((span) => text.slice(...span));
}
/** For each of the three alignments, the base64 characters that depend on the secret alone. */
function base64Cores(bytes) {
    return [0, 1, 2].flatMap((offset) => {
        const padded = Buffer.concat([Buffer.alloc(offset), bytes]);
        const core = (encoded) => encoded.slice(Math.ceil((offset * 4) / 3), Math.floor((padded.length * 4) / 3));
        return [core(padded.toString('base64')), core(padded.toString('base64url'))];
    });
}
/** In order, with overlaps merged. */
function secretSpans(text) {
    const shaped = [...text.matchAll(ANY_SHAPE)].map((match) => [match.index, match.index + match[0].length]);
    const merged = [];
    for (const span of [...shaped, ...knownSpans(text)].sort((a, b) => a[0] - b[0])) {
        const last = merged.at(-1);
        if (last && span[0] < last[1])
            last[1] = Math.max(last[1], span[1]);
        else
            merged.push(span);
    }
    return merged;
}
/** `base64` and terminals wrap long lines, so the search overlooks line breaks. */
function knownSpans(text) {
    const flat = spellings.size > 0 ? unwrapped(text) : '';
    const spans = [];
    for (const spelling of spellings) {
        let [seen, offset] = [0, 0];
        const offsetOf = (flatIndex) => {
            for (; seen <= flatIndex; offset++)
                if (text[offset] !== '\n' && text[offset] !== '\r')
                    seen++;
            return offset - 1;
        };
        for (let at = flat.indexOf(spelling); at >= 0; at = flat.indexOf(spelling, at + spelling.length)) {
            spans.push([offsetOf(at), offsetOf(at + spelling.length - 1) + 1]);
        }
    }
    return spans;
}
function unwrapped(text) {
    return text.replace(/[\r\n]+/g, '');
}


/***/ }),

/***/ 6212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ refuseOversizedTask),
/* harmony export */   GS: () => (/* binding */ SETTING_KEYS),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   QX: () => (/* binding */ settingName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3846);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7406);



const DEFAULT_MODELS = 'gemini-3.8-flash, gemini-3.5-flash-lite';
const MAX_TASK_BYTES = 256 * 1024;
const text = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const textOr = (otherwise) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), otherwise);
const mapped = (input, map) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(input, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(map));
// A comma inside braces belongs to a glob.
const items = (value) => (value.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
const list = (otherwise = '') => mapped(textOr(otherwise), items);
const matching = (pattern, expected) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(pattern, expected));
const oneOf = (...words) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._toLowerCase */ .Il()), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `one of ${words.join(', ')}`));
const positive = (expected) => zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai(expected).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._positive */ .NC(expected));
const wholeNumber = positive('a whole number above 0').check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YPB(Number.isSafeInteger, 'a whole number above 0'));
// The final dot asks for a folder that may be entered.
const isFolder = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${path}/.`);
const MODEL_ENTRY = /^(ollama:\s*\S+|(models\/)?[\w.-]+)$/i;
const MODEL_LIST = 'a list of Gemini ids, ollama, ollama:NAME or offline, separated by commas';
function engineChoice(entry) {
    const word = entry.toLowerCase();
    if (word === 'offline' || word === 'ollama')
        return { kind: word };
    if (word.startsWith('ollama:'))
        return { kind: 'ollama', name: entry.slice('ollama:'.length).trim() };
    return { kind: 'gemini', id: word.replace(/^models\//, '') };
}
const shape = {
    geminiApiKey: text,
    workingDirectory: mapped(textOr('.').check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YPB(isFolder, 'a folder that exists and that you can enter')), (path) => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)),
    testCommand: mapped(text, (command) => (command?.toLowerCase() === 'none' ? 'none' : command)),
    checkCommand: text,
    setupCommand: text,
    model: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(list(DEFAULT_MODELS), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(mapped(matching(MODEL_ENTRY, MODEL_LIST), engineChoice)).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._minLength */ .m9(1, MODEL_LIST))),
    thinking: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(oneOf('low', 'medium', 'high')),
    maxIterations: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf(wholeNumber, 50),
    maxCost: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(mapped(textOr('2'), (amount) => amount.replace(/^\$/, '')), positive('an amount of US dollars above 0, such as 0.50')),
    maxMinutes: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf(positive('a number of minutes above 0').check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._lte */ .Zm(7200, 'at most 7200')), 50),
    maxChars: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf(wholeNumber, 10_000),
    sandbox: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf(oneOf('on', 'network', 'off'), 'on'),
    passEnv: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(list(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(matching(/^[A-Za-z_]\w*$/, 'a list of variable names, without values'))),
    protectedPaths: list(),
    githubToken: text,
    task: text,
    branch: text,
    labels: list(),
    signCommits: mapped(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(oneOf('true', 'false')), (word) => word === 'true'),
    allowedBots: list(),
};
const schema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(shape);
const SETTING_KEYS = Object.keys(shape);
/** The spelling of inputs and flags: `maxCost` is `max-cost`. */
function settingName(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
/** `describe` names where a value came from, such as "The input max-cost". A blank value counts as not given. */
function parseSettings(raw, describe = settingName) {
    const given = Object.fromEntries(Object.entries(raw).map(([key, value]) => [key, value?.trim() || undefined]));
    const parsed = schema.safeParse(given);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const key = issue?.path[0];
    // A mistaken `NAME=value` in pass-env may hold a secret.
    const shown = key === 'passEnv' ? given[key]?.replace(/=.*/s, '=…') : given[key]?.slice(0, 200);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${describe(key)} is ${JSON.stringify(shown)}, but it must be ${issue?.message}.`);
}
function refuseOversizedTask(task) {
    if (Buffer.byteLength(task) <= MAX_TASK_BYTES)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('The task is over the limit of 256 KiB: shorten it, or put the details in a file and name that.');
}


/***/ }),

/***/ 706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Ub: () => (/* binding */ verbatimFence),
/* harmony export */   bl: () => (/* binding */ longestTickRun),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** `count(1, 'test')` is "1 test"; `count(1200, 'test')` is "1,200 tests". */
function count(amount, noun) {
    return `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
/** Thousands separators without `toLocaleString`, whose first call loads ICU data. */
function grouped(amount) {
    return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** "a, b, c and 4 more" */
function listed(items, most = 5) {
    const rest = items.length - most;
    return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${grouped(rest)} more` : '');
}
/** Keeps the head and the tail, which is where logs and long texts say most. */
function shortened(text, maxChars) {
    if (text.length <= maxChars)
        return text;
    const half = Math.floor(maxChars / 2);
    const gap = `\n[… ${count(text.length - 2 * half, 'character')} cut …]\n`;
    // A cut through a surrogate pair would leave half of it.
    return (text.slice(0, half) + gap + text.slice(text.length - half)).replace(/\p{Cs}/gu, '');
}
/** Quotes one word for a POSIX shell. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** A Markdown code block that no text can close. It hides no secret. */
function verbatimFence(text, language) {
    const ticks = '`'.repeat(Math.max(3, longestTickRun(text) + 1));
    return `${ticks}${language}\n${text && `${text}\n`}${ticks}`;
}
function longestTickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}


/***/ })

};
