export const id = 56;
export const ids = [56];
export const modules = {

/***/ 2453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  end: () => (/* binding */ end),
  failEarly: () => (/* binding */ failEarly),
  failure: () => (/* binding */ failure)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/action/log.js
var log = __webpack_require__(8194);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/report/markdown.js
var markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/report/usage.js
var usage = __webpack_require__(2535);
;// CONCATENATED MODULE: ./build/src/report/timeline.js




/** Keeps the job summary well inside its 1 MiB. */
const MAX_ROWS = 600;
/** The turns, calls, times and tokens of a run, folded, for the job summary. */
function timeline(events) {
    let call = '';
    const rows = events.flatMap((event) => {
        const at = (0,usage/* duration */.p0)(event.at);
        switch (event.kind) {
            case 'step':
            case 'notice':
                return [[at, '', (0,markdown/* plain */.pj)(event.text, 200), '', '']];
            case 'reply': {
                const { input, cached, output } = event.tokens;
                const tokens = `${(0,src_text/* grouped */.zD)(input)} in (${(0,src_text/* grouped */.zD)(cached)} cached), ${(0,src_text/* grouped */.zD)(output)} out`;
                return [[at, `${event.turn}`, `Reply from ${(0,markdown/* code */.aY)(event.model)}`, (0,usage/* duration */.p0)(event.seconds), tokens]];
            }
            case 'call':
                call = (0,printable/* describeCall */.GC)(event.name, event.args);
                return [];
            case 'result':
                return [[at, `${event.turn}`, (0,markdown/* code */.aY)(call) + (event.ok ? '' : ' ❌'), (0,usage/* duration */.p0)(event.seconds), '']];
            default:
                return [];
        }
    });
    if (rows.length === 0)
        return '';
    const rest = rows.length > MAX_ROWS ? `\n\nThe transcript has ${(0,src_text/* count */.U9)(rows.length - MAX_ROWS, 'more row')}.` : '';
    return (0,markdown/* folded */.TM)('Timeline', (0,markdown/* table */.tp)(['At', 'Turn', 'What', 'Took', 'Tokens'], rows.slice(0, MAX_ROWS)) + rest);
}

// EXTERNAL MODULE: ./build/src/action/page.js + 1 modules
var page = __webpack_require__(2776);
;// CONCATENATED MODULE: ./build/src/action/outputs.js
// What the runner is told at the end: the outputs, the job summary, the log's last lines and the exit status.









/** A later step may put an output in a variable, and one of those holds 128 KiB. */
const MAX_OUTPUT_CHARS = 30_000;
function tellRunner(conclusion, soFar) {
    const { outcome, text, pull, branch } = conclusion;
    const { result, transcript, patchPath } = soFar;
    const { requests, costUsd } = (0,usage/* totalUse */.Ej)(result?.engines ?? []);
    const summary = summaryOf(conclusion, result);
    const outputs = {
        outcome,
        verdict: result?.kind === 'changed' ? result.evidence.verdict : undefined,
        summary,
        'pull-request-number': pull?.number,
        'pull-request-url': pull?.html_url,
        branch,
        'patch-path': patchPath,
        'transcript-path': transcript?.path,
        requests,
        'cost-usd': costUsd.toFixed(6).replace(/\.?0+$/, ''),
    };
    (0,log/* log */.Rm)([`Outcome: ${outcome}`, summary, text !== summary && text, pull?.html_url, result && (0,usage/* usageLine */.U0)(result)]
        .filter(Boolean)
        .join('\n'));
    (0,log/* resumeCommands */.QL)();
    for (const [name, value] of Object.entries(outputs)) {
        core/* setOutput */.uH(name, (0,src_text/* shortened */.vI)((0,printable/* printable */.g$)(`${value ?? ''}`), MAX_OUTPUT_CHARS));
    }
    const jobSummary = (0,src_text/* paragraphs */.qN)('## GemPilot', (0,page/* page */.M)(conclusion, soFar), transcript && timeline(transcript.events));
    if (environment/* environment */.c.GITHUB_STEP_SUMMARY)
        (0,external_node_fs_.appendFileSync)(environment/* environment */.c.GITHUB_STEP_SUMMARY, `${(0,printable/* printable */.g$)(jobSummary)}\n`);
    if (outcome !== 'failed')
        return;
    (0,log/* annotate */.fz)('error', summary);
    process.exitCode = 1;
}
/** The model's own words only where the run bore them out. */
function summaryOf({ outcome, text }, result) {
    if (result?.kind === 'failed')
        return result.reason;
    if (result?.kind === 'changed' && result.evidence.verdict === 'failed')
        return `${text} ${result.evidence.reason}`;
    return !result || outcome === 'failed' || outcome === 'skipped' ? text : result.summary;
}

;// CONCATENATED MODULE: ./build/src/action/ending.js
// How a run ends: in its comment first, then on the runner.




function failure(error) {
    const fault = `GemPilot met a fault (${(0,errors/* messageOf */.bD)(error)}). Try again, and report it if it stays.`;
    return { outcome: 'failed', text: error instanceof errors/* UserError */.yo ? error.message : fault };
}
function failEarly(error) {
    tellRunner(failure(error), {});
}
async function end(conclusion, soFar) {
    // A review has said it all already.
    const brief = conclusion.outcome === 'reviewed' ? { runUrl: soFar.runUrl } : soFar;
    const trouble = await soFar.status?.end((marker) => (0,page/* page */.M)(conclusion, brief, marker)).catch(errors/* messageOf */.bD);
    if (trouble && conclusion.outcome === 'answered') {
        return tellRunner({ outcome: 'failed', text: `The answer was not posted, but the job summary has it. ${trouble}` }, soFar);
    }
    if (trouble && trouble !== conclusion.text)
        (0,log/* annotate */.fz)('warning', `The status comment was not updated. ${trouble}`);
    tellRunner(conclusion, soFar);
}


/***/ }),

/***/ 2776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ page)
});

// EXTERNAL MODULE: ./build/src/report/markdown.js
var report_markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/report/sections.js
var sections = __webpack_require__(6286);
;// CONCATENATED MODULE: ./build/src/report/reply.js



/** Any result, for the status comment or the job summary. */
function replyBody(result, frame) {
    return (0,report_markdown/* fitted */.$5)((room) => (0,src_text/* paragraphs */.qN)(frame.lead, (0,sections/* cautionsSection */.ij)(result.cautions, room), outcome(result, room), frame.withPatch && result.change && (0,sections/* patchSection */.Ij)(result.change, room), (0,sections/* footerSection */.NG)(result, frame)));
}
function outcome(result, room) {
    if (result.kind === 'failed')
        return `❌ ${(0,report_markdown/* plain */.pj)(result.reason)}`;
    return result.kind === 'changed' ? changeReport(result, room) : (0,sections/* summarySection */.Gd)(result.summary, room);
}
function changeReport({ evidence, summary, change }, room) {
    const failed = evidence.verdict === 'failed';
    const account = (0,sections/* summarySection */.Gd)(summary, room);
    return (0,src_text/* paragraphs */.qN)((0,sections/* verdictSection */.V6)(evidence), failed && (0,sections/* failuresSection */.Lb)(evidence, room), 
    // Over failing tests, a claim of success must not read as GemPilot's.
    failed ? account && (0,report_markdown/* folded */.TM)("The model's own account, which the tests do not bear out", account) : account, (0,sections/* filesSection */.bE)(change), (0,sections/* logsSection */.XF)(evidence, room));
}

// EXTERNAL MODULE: ./build/src/report/review.js
var review = __webpack_require__(506);
;// CONCATENATED MODULE: ./build/src/action/page.js




function page(conclusion, { result, runUrl }, marker) {
    const { outcome, text, markdown = (0,report_markdown/* prose */.CS)(text) } = conclusion;
    // A failed result bears its own mark.
    const lead = (0,src_text/* paragraphs */.qN)(marker, outcome === 'failed' && result?.kind !== 'failed' ? `❌ ${markdown}` : markdown);
    if (!result)
        return (0,src_text/* paragraphs */.qN)(lead, runUrl && `<sub>[run](${runUrl})</sub>`);
    if (result.kind === 'reviewed')
        return (0,review/* reviewBody */.f)(result, result.comments, '', { lead, runUrl });
    return replyBody(result, { lead, runUrl, withPatch: outcome === 'failed' });
}


/***/ }),

/***/ 56:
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
// EXTERNAL MODULE: ./build/src/github/access.js
var access = __webpack_require__(4707);
// EXTERNAL MODULE: ./build/src/github/api-error.js
var api_error = __webpack_require__(934);
// EXTERNAL MODULE: ./build/src/github/pulls.js
var pulls = __webpack_require__(8153);
;// CONCATENATED MODULE: ./build/src/github/request/help.js
const HELP = `Start a line of a comment with one of these. You need write access.

| Command | Result |
| --- | --- |
| \`/gempilot fix [task]\` | A tested pull request on an issue, or a tested commit on a pull request. With no task, the issue, the review or the failing checks are the task. |
| \`/gempilot ask question\` | An answer. GemPilot only reads. |
| \`/gempilot review [focus]\` | On a pull request: a review with tested suggestions. |
| \`/gempilot help\` | This list. |

The label \`gempilot\` on an issue does the same as \`/gempilot fix\`.`;

// EXTERNAL MODULE: ./build/src/github/site.js
var github_site = __webpack_require__(9034);
// EXTERNAL MODULE: ./build/src/github/status.js
var github_status = __webpack_require__(6283);
// EXTERNAL MODULE: ./build/src/models/chain.js + 2 modules
var chain = __webpack_require__(1876);
// EXTERNAL MODULE: ./build/src/settings.js
var src_settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/action/ending.js + 2 modules
var ending = __webpack_require__(2453);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(8921);
// EXTERNAL MODULE: ./build/src/action/page.js + 1 modules
var page = __webpack_require__(2776);
// EXTERNAL MODULE: ./build/src/action/runner.js
var runner = __webpack_require__(8312);
;// CONCATENATED MODULE: ./build/src/action/run.js
// From a trigger to its ending: access, inputs, the work, the report.
















const CANCELLED = { outcome: 'failed', text: 'The run was cancelled. To retry, give the command again.' };
const RESTRICTED = (0,github_site/* skipped */.h)("GitHub gives this run no secrets and no write access, since it is a fork's or Dependabot's. " +
    "Give the command in a comment on the pull request's conversation tab instead.");
async function run(start) {
    const soFar = {};
    const cancellation = new AbortController();
    let concluded = false;
    // The runner kills the step ten seconds later, so the comment does not wait for the work to stop.
    const cancel = () => {
        cancellation.abort();
        if (!concluded)
            soFar.status?.end((marker) => (0,page/* page */.M)(CANCELLED, { runUrl: soFar.runUrl }, marker)).catch(() => { });
    };
    process.on('SIGINT', cancel).on('SIGTERM', cancel);
    const { signal } = cancellation;
    const conclusion = await attend(start, soFar, signal).catch((error) => (signal.aborted ? CANCELLED : (0,ending.failure)(error)));
    concluded = true;
    await (0,ending.end)(conclusion, soFar);
}
async function attend(start, soFar, signal) {
    const { event, trigger, noteFile } = start;
    const site = (0,inputs/* openSite */.c)(signal);
    soFar.runUrl = site.runUrl;
    const asking = (0,access/* refusal */.x)(site.api, trigger, (0,inputs/* readSettings */.s)(['allowedBots']).allowedBots);
    // Most of the program loads while GitHub answers.
    const loading = (0,errors/* early */.Q3)(loadWork());
    const refused = await asking;
    if (refused)
        return (0,github_site/* skipped */.h)(refused);
    const restricted = isRestricted(event, trigger);
    if (restricted && !hasEngine())
        return RESTRICTED;
    const place = trigger.source === 'person' && (0,github_status/* placeOf */.$t)(trigger);
    if (place)
        soFar.status = new github_status/* StatusComment */.C6(site.api, place, noteFile, site.runUrl);
    if (trigger.command.name === 'help')
        return { outcome: 'answered', text: HELP, markdown: HELP };
    const settings = checkedSettings(trigger);
    const { work } = await loading;
    const state = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,runner/* temporaryFolder */.yy)()), 'gempilot-'));
    const folders = { state, scratch: (0,external_node_path_.join)(state, 'scratch') };
    (0,external_node_fs_.mkdirSync)(folders.scratch);
    const greeting = Promise.all([soFar.status?.open(), place && (0,github_status/* react */.wv)(site.api, trigger)]);
    try {
        return await work({ ...start, site, settings, folders, signal, soFar, greeting });
    }
    catch (error) {
        if (!(restricted && error instanceof api_error/* ApiError */.hD && error.blamesToken))
            throw error;
        return RESTRICTED;
    }
    finally {
        // The runner empties its temporary folder anyway.
        (0,promises_.rm)(folders.scratch, { recursive: true, force: true }).catch(() => { });
    }
}
/** With `uses: ./`, GemPilot's own files lie in the checkout, so they are all loaded before that changes. */
async function loadWork() {
    const [module, { preloadSolver }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(857), __webpack_require__.e(46), __webpack_require__.e(247)]).then(__webpack_require__.bind(__webpack_require__, 8247)), Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(46)]).then(__webpack_require__.bind(__webpack_require__, 2046))]);
    await preloadSolver((0,inputs/* readSettings */.s)());
    return module;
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
function isRestricted({ name, repository }, { pull, sender }) {
    return (name !== 'pull_request_target' &&
        pull !== undefined &&
        ((0,pulls/* isFork */.B)(pull, repository) || sender?.login === 'dependabot[bot]'));
}
function hasEngine() {
    const settings = (0,inputs/* readSettings */.s)(['model']);
    return (0,chain/* canUseGemini */.ht)(settings) || settings.model.every(({ kind }) => kind !== 'gemini');
}


/***/ }),

/***/ 4707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ probePullRequests),
/* harmony export */   x: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7406);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(934);
/* harmony import */ var _authorship_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8836);



const NO_SUCH_PULL = 2 ** 31 - 1;
/** Why the sender may not set GemPilot to work, if they may not. */
async function refusal(api, trigger, allowedBots) {
    const { sender, source } = trigger;
    if (sender && (0,_authorship_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(sender)) {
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
        if (error instanceof _api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD && error.status === 401)
            throw error;
        return `The write access of ${sender.login} could not be confirmed. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
    }
}
/** An empty edit of a pull request that cannot exist: it needs the permission, and can change nothing. */
async function probePullRequests(api) {
    await api.write('PATCH', `pulls/${NO_SUCH_PULL}`, {}, { optional: true }).catch((error) => {
        if (error.blamesToken)
            throw error;
    });
}


/***/ }),

/***/ 8836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ isByGemPilot),
/* harmony export */   sw: () => (/* binding */ WORKFLOW_LOGIN),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/** Only this repository's own workflows can write under this name. */
const WORKFLOW_LOGIN = 'github-actions[bot]';
const ownLogins = new WeakMap();
async function isByGemPilot(api, { user }) {
    if (!user)
        return false;
    if (user.login === WORKFLOW_LOGIN)
        return true;
    if (!ownLogins.has(api))
        ownLogins.set(api, ownLogin(api));
    return user.login === (await ownLogins.get(api));
}
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** Only GraphQL tells an App its name. */
function ownLogin(api) {
    return api
        .graphql('{ viewer { login } }')
        .then(({ viewer }) => viewer.login)
        .catch(async () => (await api.read('/user')).login)
        .catch(() => undefined);
}


/***/ }),

/***/ 8153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isFork),
/* harmony export */   X: () => (/* binding */ pullsFrom)
/* harmony export */ });
function isFork({ head }, repository) {
    return head.repo?.full_name !== repository;
}
/** Newest first. They are found even after the branch is deleted. */
async function pullsFrom(api, branch, state) {
    const [owner] = api.repository.split('/');
    const pulls = await api.read('pulls', { head: `${owner}:${branch}`, state, per_page: 100 });
    // An organisation can fork its own repository, and GitHub ignores a filter that it cannot read.
    return pulls.filter((pull) => pull.head.ref === branch && !isFork(pull, api.repository));
}


/***/ }),

/***/ 9034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ skipped)
/* harmony export */ });
function skipped(text, pull) {
    return { outcome: 'skipped', text, pull };
}


/***/ }),

/***/ 1876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ht: () => (/* binding */ canUseGemini),
  Im: () => (/* binding */ checkEngines),
  Os: () => (/* binding */ loadEngines),
  GF: () => (/* binding */ openModel),
  aJ: () => (/* binding */ probeModel)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/models/gemini/access.js
var access = __webpack_require__(9654);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
;// CONCATENATED MODULE: ./build/src/models/timing.js
/** Gives the work a signal that fires after `timeoutMs`, and stops waiting then even if the work ignores it. */
async function within(timeoutMs, signal, work) {
    const limit = new AbortController();
    const abort = () => limit.abort();
    const silence = new Promise((resolve) => {
        limit.signal.onabort = () => resolve({ kind: 'silence', reason: `No answer came in ${seconds(timeoutMs)}.` });
    });
    // A timer may fire a millisecond early, which would leave time for one more request before the deadline.
    const timer = setTimeout(abort, timeoutMs + 2);
    signal.addEventListener('abort', abort);
    if (signal.aborted)
        abort();
    try {
        return await Promise.race([silence, work(limit.signal)]);
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', abort);
    }
}
async function pause(ms, signal) {
    await within(ms, signal, () => new Promise(() => { }));
}
function seconds(ms) {
    return `${ms < 10_000 ? Math.ceil(ms / 100) / 10 : Math.round(ms / 1000)} s`;
}

;// CONCATENATED MODULE: ./build/src/models/retry.js


/** The last engine has nobody to hand over to. */
const ALONE = {
    retries: { 'rate-limit': 8, outage: 5, unreachable: 2, silence: 1, unusable: 3, 'cut-off': 2 },
    maxWaitMs: 300_000,
    share: 1,
};
const WITH_SUCCESSOR = {
    retries: { 'rate-limit': 4, outage: 3, unreachable: 1, silence: 0, unusable: 3, 'cut-off': 2 },
    maxWaitMs: 130_000,
    share: 0.5,
};
const CUT_OFF_ADVICE = 'Your last reply ran over the output limit and was discarded. Think briefly and do less in one turn: ' +
    'make small edits, and write a long file in parts.';
const UNUSABLE_ADVICE = 'Your last reply was empty or malformed and was discarded. Reply with a well-formed tool call, or with your answer.';
/** The one retry layer. */
function withRetries(client, { hasSuccessor }) {
    const policy = { client, patience: hasSuccessor ? WITH_SUCCESSOR : ALONE };
    return {
        use: client.use,
        start(system, tools) {
            const attempt = client.start(system, tools);
            let fresh = true;
            return {
                async send(message, options) {
                    const reply = await persist(attempt, message, options, policy);
                    if (reply.kind === 'turn')
                        fresh = false;
                    if (reply.kind !== 'overflow' || !fresh)
                        return reply;
                    return { kind: 'unavailable', reason: 'The task does not fit its context window: use a larger model.' };
                },
            };
        },
    };
}
async function persist(attempt, message, options, policy) {
    const { deadline, signal, notify, canAfford } = options;
    const { client, patience } = policy;
    const setbacks = [];
    let waitedMs = 0;
    const mayGoOn = () => !signal.aborted && Date.now() < deadline && canAfford();
    while (mayGoOn()) {
        const timeoutMs = Math.min(client.timeoutMs, (deadline - Date.now()) * patience.share);
        const advice = adviceAfter(setbacks);
        const outcome = await within(timeoutMs, signal, (limit) => attempt(message, { signal: limit, advice, notify }));
        if (!isSetback(outcome))
            return outcome;
        if (!mayGoOn())
            break;
        const repeats = setbacks.filter(({ kind }) => kind === outcome.kind).length;
        const waitMs = waitAfter(outcome, repeats);
        setbacks.push(outcome);
        waitedMs += waitMs;
        const obstacle = obstacleToRetry(patience, { setback: outcome, repeats, waitMs, waitedMs, deadline });
        if (obstacle)
            return { kind: 'unavailable', reason: `${outcome.reason} ${obstacle}` };
        notify(`${client.use.name}: ${outcome.reason} Trying again${waitMs > 0 ? ` in ${seconds(waitMs)}` : ''}.`);
        await pause(waitMs, signal);
    }
    return { kind: 'stopped' };
}
function isSetback(outcome) {
    return outcome.kind in ALONE.retries;
}
/** A broken reply is mostly chance, so its first retry is a plain repeat. One that was too long would be so again. */
function adviceAfter(setbacks) {
    if (setbacks.some(({ kind }) => kind === 'cut-off'))
        return CUT_OFF_ADVICE;
    return setbacks.filter(({ kind }) => kind === 'unusable').length > 1 ? UNUSABLE_ADVICE : undefined;
}
function waitAfter(setback, repeats) {
    // The jitter keeps the jobs of a matrix from returning all at once.
    const backoffMs = 1000 * 2 ** repeats * (1 - Math.random() / 4);
    // The service rounds its delay down, so a second one can be zero.
    if (setback.kind === 'rate-limit')
        return Math.max(setback.waitMs, repeats > 0 ? backoffMs / 4 : 0);
    if (setback.kind === 'unreachable')
        return backoffMs / 2;
    return setback.kind === 'outage' ? backoffMs : 0;
}
function obstacleToRetry(patience, { setback, repeats, waitMs, waitedMs, deadline }) {
    if (repeats >= patience.retries[setback.kind])
        return `Gave up after ${(0,src_text/* count */.U9)(repeats + 1, 'attempt')}.`;
    if (Date.now() + waitMs >= deadline)
        return `A wait of ${seconds(waitMs)} would run past max-minutes.`;
    return waitedMs > patience.maxWaitMs ? `A wait of ${seconds(waitedMs)} in all is too long.` : undefined;
}

;// CONCATENATED MODULE: ./build/src/models/chain.js
// The entries of the `model` setting. This file is loaded on every run, and a client only when the chain names it.




const PROBE_TIMEOUT_MS = 15_000;
function canUseGemini(settings) {
    return Boolean(settings.geminiApiKey) || (0,access/* selectsVertex */.gZ)();
}
/** Throws a `UserError` when the chain names a Gemini model and there is nothing to reach it with. */
function checkEngines(settings) {
    if (settings.model.some(({ kind }) => kind === 'gemini'))
        (0,access/* geminiAccess */.S6)(settings);
}
/** Loads every module that the chain may need. Throws a `UserError` for a variable that no client could use. */
async function loadEngines(settings) {
    await Promise.all(settings.model.map((choice) => choice.kind !== 'offline' && openClient(choice, settings)));
}
/** Makes no request. `choice` is the very entry of `settings.model`, since an equal one may stand there twice. */
async function openModel(choice, settings) {
    return withRetries(await openClient(choice, settings), { hasSuccessor: choice !== settings.model.at(-1) });
}
/** Whether the key is good and the model is there, without spending a generate request. */
async function probeModel(choice, settings, signal) {
    try {
        const client = await openClient(choice, settings);
        const failure = await within(PROBE_TIMEOUT_MS, signal, (limit) => client.probe(limit));
        const text = failure && 'reason' in failure ? `: ${failure.reason}` : ' is available.';
        return { ok: !failure, text: client.use.name + text };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return { ok: false, text: error.message };
        throw error;
    }
}
async function openClient(choice, settings) {
    if (choice.kind === 'gemini')
        return (await Promise.all(/* import() */[__webpack_require__.e(238), __webpack_require__.e(861)]).then(__webpack_require__.bind(__webpack_require__, 6861))).openGemini(choice.id, settings);
    return (await __webpack_require__.e(/* import() */ 71).then(__webpack_require__.bind(__webpack_require__, 1071))).openOllama(choice.name, settings);
}


/***/ }),

/***/ 9654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ BASE_URL),
/* harmony export */   S6: () => (/* binding */ geminiAccess),
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   gZ: () => (/* binding */ selectsVertex),
/* harmony export */   md: () => (/* binding */ KEY_PAGE)
/* harmony export */ });
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7406);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7024);



const KEY_PAGE = 'https://aistudio.google.com/apikey';
/** The variable that names a gateway. */
const BASE_URL = { gemini: 'GOOGLE_GEMINI_BASE_URL', vertex: 'GOOGLE_VERTEX_BASE_URL' };
const variable = (name) => _environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c[name]?.trim() || undefined;
function selectsVertex() {
    return (variable('GOOGLE_GENAI_USE_ENTERPRISE') ?? variable('GOOGLE_GENAI_USE_VERTEXAI'))?.toLowerCase() === 'true';
}
/** Reads the SDK's variables with the SDK's precedence, so that the SDK is left nothing to choose. */
function geminiAccess({ geminiApiKey }) {
    if (!selectsVertex()) {
        if (geminiApiKey)
            return { backend: 'gemini', key: checkedKey(geminiApiKey) };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no Gemini API key: get one at ${KEY_PAGE} and set GEMINI_API_KEY ` +
            '(in a workflow, the gemini-api-key input), or choose the model ollama or offline.');
    }
    const project = variable('GOOGLE_CLOUD_PROJECT');
    if (project)
        return { backend: 'vertex', project, location: variable('GOOGLE_CLOUD_LOCATION') ?? 'global' };
    const key = variable('GOOGLE_API_KEY') ?? geminiApiKey;
    if (key)
        return { backend: 'vertex', key: checkedKey(key) };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('Vertex AI is selected, but has no project or key: set GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY.');
}
const KEY_FLAWS = [
    [/["'`‘’“”]/, 'a quotation mark'],
    [/\s/, 'a space or a line break'],
    [/^[A-Z_]+=/, "its variable's name"],
    [/[^!-~]/, 'an invisible or non-ASCII character'],
];
function checkedKey(key) {
    (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .registerSecret */ .cl)(key);
    const flaw = KEY_FLAWS.find(([pattern]) => pattern.test(key))?.[1];
    if (!flaw)
        return key;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The Gemini API key has ${flaw} in it: set GEMINI_API_KEY or gemini-api-key to the key alone.`);
}


/***/ }),

/***/ 8987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UN: () => (/* binding */ EVIDENCE_COLUMNS),
/* harmony export */   Y5: () => (/* binding */ evidenceTable),
/* harmony export */   Yr: () => (/* binding */ VERDICT_HEADLINES)
/* harmony export */ });
/* harmony import */ var _verify_running_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2495);

const VERDICT_HEADLINES = {
    confirmed: 'Confirmed',
    passed: 'Passed',
    untested: 'Untested',
    failed: 'Failed',
};
const TEST_STATES = {
    passed: 'passes',
    failed: 'fails',
    skipped: 'skipped',
    flaky: 'flaky',
    'did-not-load': 'cannot import or compile',
    absent: 'not there',
};
const MAX_TEST_ROWS = 10;
const EVIDENCE_COLUMNS = ['Test', 'Without the change', 'With it'];
/** The telling tests, then each command as a whole. `omitted` counts the tests that did not fit. */
function evidenceTable(evidence) {
    const testCell = (state) => ({ text: TEST_STATES[state], tone: toneOf(state) });
    const tests = evidence.rows
        .slice(0, MAX_TEST_ROWS)
        .map((row) => ({ name: row.name, kind: row.kind, cells: [testCell(row.without), testCell(row.with)] }));
    const runCell = (run) => ({ text: (0,_verify_running_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOf */ .sv)(run), tone: toneOf(run.state) });
    const whole = (label, run) => run ? [{ label, name: run.command, cells: [runCell(run.before), runCell(run.after)] }] : [];
    // The rows above may be new tests on the old code, which the old suite did not have.
    const rows = [...tests, ...whole('Whole suite, before and after', evidence.tests), ...whole('Check', evidence.check)];
    return { rows, omitted: evidence.rows.length - tests.length };
}
function toneOf(state) {
    if (state === 'passed')
        return 'good';
    return ['skipped', 'flaky', 'absent', 'no-tests'].includes(state) ? 'neutral' : 'bad';
}


/***/ }),

/***/ 1522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ lineRange),
/* harmony export */   I: () => (/* binding */ suggestionResult)
/* harmony export */ });
function lineRange({ startLine, endLine }) {
    return startLine === endLine ? `line ${endLine}` : `lines ${startLine}-${endLine}`;
}
function suggestionResult({ verdict, reason }) {
    return `${verdict === 'untested' ? 'Untested' : 'Tested alone'}: ${reason}`;
}


/***/ }),

/***/ 506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ reviewCommentBody),
/* harmony export */   f: () => (/* binding */ reviewBody)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(706);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75);
/* harmony import */ var _review_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1522);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6286);




/** `unanchored` are the comments that cannot be posted on their lines; `prefix` leads from the root to their paths. */
function reviewBody(result, unanchored, prefix, frame) {
    const moved = (comment, room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(prefix + comment.path)}, ${(0,_review_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .lineRange */ .A)(comment)}**`, (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(comment.body, room / 8), comment.suggestion && room > comment.suggestion.replacement.length && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(comment.suggestion.replacement), comment.suggestion && mark(comment.suggestion));
    const where = unanchored.some(({ insideDiff }) => insideDiff) ? '' : ' outside the diff';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)((room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(frame.lead, (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .cautionsSection */ .ij)(result.cautions, room), (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(result.summary, room), unanchored.length > 0 && `### ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unanchored.length, 'comment')}${where}`, ...unanchored.map((comment) => moved(comment, room)), (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .footerSection */ .NG)(result, frame)));
}
function reviewCommentBody({ body, suggestion }, tail) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)((room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(body, room), suggestion && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .verbatimFence */ .Ub)(suggestion.replacement, 'suggestion'), suggestion && mark(suggestion), tail));
}
function mark(suggestion) {
    return `${_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_MARKS */ .rE[suggestion.verdict]} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_review_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestionResult */ .I)(suggestion))}`;
}


/***/ }),

/***/ 6286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ summarySection),
/* harmony export */   Ij: () => (/* binding */ patchSection),
/* harmony export */   Lb: () => (/* binding */ failuresSection),
/* harmony export */   NG: () => (/* binding */ footerSection),
/* harmony export */   V6: () => (/* binding */ verdictSection),
/* harmony export */   XF: () => (/* binding */ logsSection),
/* harmony export */   bE: () => (/* binding */ filesSection),
/* harmony export */   ij: () => (/* binding */ cautionsSection),
/* harmony export */   rE: () => (/* binding */ VERDICT_MARKS)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(706);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8987);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2535);
// The parts that pull requests, replies and job summaries are made of. `room` is as in `fitted`.





const VERDICT_MARKS = { confirmed: '✅', passed: '✅', untested: '⚠️', failed: '❌' };
const TONE_MARKS = { good: '✅ ', bad: '❌ ', neutral: '' };
const MAX_LISTED = 20;
/** Redacts before it cuts, so that no half of a secret is left. */
function cut(text, maxChars) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)((0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text), Math.floor(maxChars));
}
function verdictSection(evidence) {
    const { rows, omitted } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceTable */ .Y5)(evidence);
    const lines = rows.map(({ label, name, kind, cells }) => [
        label ? `${label}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name) + (kind ? ` (${kind})` : ''),
        ...cells.map((cell) => TONE_MARKS[cell.tone] + cell.text),
    ]);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### ${VERDICT_MARKS[evidence.verdict]} ${_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_HEADLINES */ .Yr[evidence.verdict]}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(evidence.reason), lines.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN, lines), omitted > 0 && `The table leaves out ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(omitted, 'more test')}.`);
}
function cautionsSection(cautions, room) {
    if (cautions.length === 0)
        return '';
    const items = cautions.slice(0, MAX_LISTED).map(({ text, diff }) => {
        const shown = diff ? `\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(diff, room / 8), 'diff').replace(/^/gm, '  ')}` : '';
        return `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text, Math.max(200, room))}${shown}`;
    });
    const rest = cautions.length > MAX_LISTED ? [`- And ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(cautions.length - MAX_LISTED, 'more caution')}.`] : [];
    return ['[!WARNING]', '**Look harder at this:**', ...items, ...rest].join('\n').replace(/^/gm, '> ');
}
/** The model's words outlast the logs when room runs short. */
function summarySection(summary, room) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(cut(summary, Math.min(room * 8, 60_000)));
}
function filesSection({ files }) {
    const shown = files
        .slice(0, MAX_LISTED)
        .map(({ path, status }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path) + (status === 'modified' ? '' : ` (${status})`));
    const rest = files.length > MAX_LISTED ? [`and ${files.length - MAX_LISTED} more`] : [];
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(files.length, 'file')} changed: ${[...shown, ...rest].join(', ')}`;
}
function failuresSection({ failures }, room) {
    return failures && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(failures, room / 2));
}
function patchSection({ patch }, room) {
    const text = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(patch.toString());
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(text.length > room ? 'The patch, cut short' : 'The patch', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)(text, room), 'diff'));
}
function logsSection({ tests, check }, room) {
    const logs = (name, run) => [
        { title: `${name} output with the change`, log: run?.after.log },
        { title: `${name} output without it`, log: run?.before.log },
    ].flatMap(({ title, log }) => (log?.trim() ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(log, room / 4))) : []));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(...logs('Test', tests), ...logs('Check', check));
}
function footerSection(result, { tail, runUrl }) {
    const notes = (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(result).map((note) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(note, 600)}`);
    const usage = `<sub>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)((0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .usageLine */ .U0)(result))}${runUrl ? ` · [run](${runUrl})` : ''}</sub>`;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(notes.slice(0, MAX_LISTED).join('\n'), usage, tail);
}


/***/ }),

/***/ 2535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ totalUse),
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hV: () => (/* binding */ workingEngines),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(706);

function totalUse(engines) {
    const sum = (value) => engines.reduce((total, use) => total + value(use), 0);
    return {
        requests: sum((use) => use.requests),
        tokens: sum((use) => use.tokens.input + use.tokens.output),
        costUsd: Number(sum((use) => use.costUsd).toFixed(6)),
    };
}
/** Those that did some of the work, as against those that were only tried. */
function workingEngines(engines) {
    return engines.filter((use) => !use.leftBecause || use.tokens.output > 0);
}
/** Model, requests, tokens, cost, time and isolation. */
function usageLine({ engines, seconds, isolation }) {
    const { requests, tokens, costUsd } = totalUse(engines);
    const working = workingEngines(engines);
    // A request that timed out may be billed, and a cost needs a name beside it.
    const names = engines.flatMap((use) => {
        if (!working.includes(use))
            return use.costUsd > 0 ? `${use.name} (no answer)` : [];
        return use.servedBy ? `${use.name} (served by ${use.servedBy})` : use.name;
    });
    const nobody = requests > 0 ? 'no model answered' : 'no model';
    const cost = costUsd === 0 ? '$0' : `about $${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
    const parts = [names.join(', then ') || nobody, (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(requests, 'request'), (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tokens, 'token'), cost];
    return [...parts, duration(seconds), `sandbox: ${isolation}`].join(' · ');
}
/** The run's notes, and why each model was left. */
function notesOf({ engines, notes }) {
    return [...engines.flatMap((use) => (use.leftBecause ? `Left ${use.name}: ${use.leftBecause}` : [])), ...notes];
}
function duration(seconds) {
    if (seconds < 60)
        return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
    return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}


/***/ }),

/***/ 2495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ phraseOf),
/* harmony export */   SS: () => (/* binding */ describeOutcome),
/* harmony export */   ZP: () => (/* binding */ RUN_PHRASES),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(706);

const RUN_PHRASES = {
    passed: 'passes',
    failed: 'fails',
    'no-tests': 'runs no test',
    'missing-dependency': 'cannot start for a missing dependency',
    'did-not-load': 'cannot import or compile the code',
    'timed-out': 'does not end in time',
    'ended-early': 'ends before its tests do',
};
/** How a run ended, with the limit that it met and the test that it had got to. */
function phraseOf({ state, limitSeconds, running }) {
    const place = running.length > 0 ? `, having got to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(running)}` : '';
    if (limitSeconds === undefined)
        return RUN_PHRASES[state] + place;
    return `does not end within the limit of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.ceil(limitSeconds), 'second')}${place}`;
}
/** "9 passed, 1 failed" */
function tallyOf({ state, counts }) {
    if (state !== 'passed' && state !== 'failed')
        return RUN_PHRASES[state];
    if (!counts)
        return `${RUN_PHRASES[state]} (by exit status)`;
    const parts = ['passed', 'failed', 'skipped'].filter((key) => counts[key] > 0);
    const exit = state === 'failed' && counts.failed === 0 ? ['but the command fails'] : [];
    return [...parts.map((key) => `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(counts[key])} ${key}`), ...exit].join(', ');
}
/** "`npm test`: 9 passed, 1 failed." */
function describeOutcome(command, run) {
    const { state, counts, failsOtherwise } = run;
    if (state !== 'passed' && state !== 'failed')
        return `\`${command}\` ${phraseOf(run)}.`;
    const also = failsOtherwise && counts?.failed ? ', and the command fails for another reason too' : '';
    return `\`${command}\`${counts ? ':' : ''} ${tallyOf(run)}${also}.`;
}


/***/ })

};
