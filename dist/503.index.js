export const id = 503;
export const ids = [503];
export const modules = {

/***/ 1503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAction: () => (/* binding */ runAction)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _github_request_trigger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1748);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8312);
// Most comments hold no command and most post steps have nothing to do, so those two end before any library loads.





async function runAction() {
    const startedAt = Date.now();
    // Only the post step is given what the main step saved.
    const savedNoteFile = _environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c.STATE_statusNote;
    if (savedNoteFile) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(savedNoteFile))
            await (await Promise.all(/* import() */[__webpack_require__.e(738), __webpack_require__.e(846), __webpack_require__.e(413), __webpack_require__.e(699), __webpack_require__.e(476)]).then(__webpack_require__.bind(__webpack_require__, 476))).finishStatus(savedNoteFile);
        return;
    }
    try {
        const noteFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .temporaryFolder */ .yy)(), `gempilot-status-${process.pid}-${startedAt}.json`);
        if (_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c.GITHUB_STATE)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c.GITHUB_STATE, `statusNote=${noteFile}\n`);
        const event = (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .readEvent */ .j_)();
        const trigger = (0,_github_request_trigger_js__WEBPACK_IMPORTED_MODULE_3__/* .readTrigger */ .v)(event, (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .input */ .hF)('task'));
        if ('skip' in trigger)
            skip(trigger.skip);
        else
            await (await Promise.all(/* import() */[__webpack_require__.e(738), __webpack_require__.e(846), __webpack_require__.e(413), __webpack_require__.e(699), __webpack_require__.e(56)]).then(__webpack_require__.bind(__webpack_require__, 56))).run({ event, trigger, noteFile, startedAt });
    }
    catch (error) {
        (await Promise.all(/* import() */[__webpack_require__.e(738), __webpack_require__.e(453)]).then(__webpack_require__.bind(__webpack_require__, 2453))).failEarly(error);
    }
}
/** The reason is GemPilot's own words, on one line. */
function skip(reason) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runnerVariable */ .DK)('GITHUB_OUTPUT'), `outcome=skipped\nsummary=${reason}\nrequests=0\ncost-usd=0\n`);
    // process.stdout would load the stream classes.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(1, `Skipped. ${reason}\n`);
}


/***/ }),

/***/ 8312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ runnerVariable),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   yy: () => (/* binding */ temporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7406);
// What the runner tells a step. This is read on every comment, so it loads no library.




function input(name) {
    return _environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
}
function runnerVariable(name) {
    const value = _environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c[name];
    if (value)
        return value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} is not set, so this is no step of a workflow. For the command line, give GemPilot a task.`);
}
function temporaryFolder() {
    return _environment_js__WEBPACK_IMPORTED_MODULE_2__/* .environment */ .c.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
}
function readEvent() {
    return {
        name: runnerVariable('GITHUB_EVENT_NAME'),
        payload: JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(runnerVariable('GITHUB_EVENT_PATH'), 'utf8')),
        repository: runnerVariable('GITHUB_REPOSITORY'),
    };
}


/***/ }),

/***/ 7406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q3: () => (/* binding */ early),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   bt: () => (/* binding */ ignoreMissing),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A problem that its reader can mend. The message names the cause and the remedy, and is shown with no stack. */
class UserError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** For `.catch()`: a path that does not exist gives `undefined`, and every other error stays one. */
function ignoreMissing(error) {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR')
        return undefined;
    throw error;
}
/** For work that starts before it is needed: its failure counts only where it is awaited. */
function early(work) {
    work.catch(() => { });
    return work;
}


/***/ }),

/***/ 1906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rU: () => (/* binding */ commitTrailer),
/* harmony export */   rZ: () => (/* binding */ isMarked),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   vl: () => (/* binding */ treeInTrailer),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
// What GemPilot leaves on GitHub for later runs to read. Every later release must go on reading version 1:
// docs/action.md has the format.
const MARKER = /^<!-- gempilot:v1 ([\w-]+)((?: \w+=\S*)*) -->/;
const TRAILER = /^GemPilot: v1 tree=([0-9a-f]+)\s*$/m;
/** Values hold no spaces. */
function marker(kind, fields = {}) {
    const pairs = Object.entries(fields).map(([name, value]) => (value ? ` ${name}=${value}` : ''));
    return `<!-- gempilot:v1 ${kind}${pairs.join('')} -->`;
}
/** The marker must open the text, so that a quoted one counts for nothing. */
function readMarker(kind, body) {
    const [, found, pairs = ''] = MARKER.exec(body ?? '') ?? [];
    if (found !== kind)
        return undefined;
    return Object.fromEntries([...pairs.matchAll(/(\w+)=(\S*)/g)].map(([, name, value]) => [name, value]));
}
/** By any release, so that an older one never answers a newer one. */
function isMarked(body) {
    return /^<!-- gempilot:/m.test(body);
}
function commitTrailer(tree) {
    return `GemPilot: v1 tree=${tree}`;
}
/** The tree that GemPilot committed. A commit that now has another was amended or rebased by a person. */
function treeInTrailer(message) {
    return TRAILER.exec(message)?.[1];
}


/***/ }),

/***/ 1748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readTrigger),
  f: () => (/* binding */ testsCode)
});

// EXTERNAL MODULE: ./build/src/github/markers.js
var markers = __webpack_require__(1906);
;// CONCATENATED MODULE: ./build/src/github/request/command.js
// This runs on every comment in a repository, so it loads no library.
const COMMAND = /^\/gempilot(?![\w/-]|\.\w)[\s,:]*(?:(fix|ask|review)(?![\w/-]|\.\w)(?:[,:]|[.!](?!\S))?)?/i;
/** What a mail program adds below a reply. It may quote anyone, so it is neither a command nor part of one. */
const MAIL_TRAILER = anyOf('my', [
    /(?:On|Am|Le|El|Il|Em|Op) (?=.*\d).{0,200}(?:\n.{0,200})?(?:wrote|écrit|schrieb|escribió|scritto|escreveu|schreef).{0,100}: *$/,
    /-- $/,
    /-{3,} ?Original Message ?-{3,}/,
    /(?:_{10,}\n+)?From: .*\n(?:Sent|Date): /,
    /(?:Sent from (?:my |Mail |Outlook|Yahoo)|Get Outlook for ).{0,40}$/,
]);
/** Fences, comments, HTML that shows or quotes text, and code spans. A block that is never closed runs to the end. */
const INERT = anyOf('gim', [
    /^[ \t]*(?:(?:[-+*]|\d+[.)])[ \t]+)*(?<fence>`{3,}(?![^`\n]*`)|~{3,}(?!~))[\s\S]*?(?:\n[ \t]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/,
    /^ {0,3}<!--[\s\S]*?(?:-->|(?![\s\S]))|<!--(?:(?!<!--)[\s\S])*?-->/,
    /<(?<tag>pre|code|blockquote)\b[\s\S]*?(?:<\/\k<tag>>|(?![\s\S]))/,
    /(?<![`\\])(?<ticks>`+)(?!`)(?:(?!\n[ \t]*(?:\n|```|~~~))[\s\S])*?(?<!`)\k<ticks>(?!`)/,
]);
/** The first command that starts a line, outside quotes, code and HTML comments. */
function findCommand(comment) {
    if (!/\/gempilot/i.test(comment))
        return undefined;
    const text = comment.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ');
    const bare = text.replace(INERT, (inert) => inert.replace(/[^\n]/g, '#'));
    const own = text.slice(0, trailerStart(bare));
    // Four spaces make a line code. Phones and right-to-left keyboards put invisible marks before the slash.
    const starts = bare.slice(0, own.length).matchAll(/(?<=^|\n)\p{Cf}{0,4} {0,3}\p{Cf}{0,4}(?=\/gempilot)/giu);
    for (const start of starts) {
        const command = leadingCommand(own.slice(start.index + start[0].length));
        if (command)
            return command;
    }
    return undefined;
}
/** Anything after `/gempilot` that is no command asks for help. */
function leadingCommand(text) {
    const match = COMMAND.exec(text);
    if (!match)
        return undefined;
    const name = (match[1]?.toLowerCase() ?? 'help');
    return { name, text: name === 'help' ? '' : text.slice(match[0].length).trim() };
}
function trailerStart(text) {
    for (const { index } of text.matchAll(/^(?! *\/gempilot)./gim)) {
        MAIL_TRAILER.lastIndex = index;
        if (MAIL_TRAILER.test(text))
            return index;
    }
    return text.length;
}
function anyOf(flags, patterns) {
    return new RegExp(patterns.map((pattern) => pattern.source).join('|'), flags);
}

;// CONCATENATED MODULE: ./build/src/github/request/trigger.js
// What an event asks for, from its payload alone. This runs on every comment, so it loads no library.


const LABEL = 'gempilot';
const FIX = { name: 'fix', text: '' };
function readTrigger({ name, payload, repository }, task) {
    const { issue, pull_request: pull, comment, review, sender } = payload;
    const asked = { source: 'person', sender, topic: issue ?? pull, pull };
    switch (name) {
        case 'issue_comment':
            return commanded(payload.action === 'created', comment?.body, { ...asked, comment, time: comment?.created_at });
        case 'pull_request_review_comment': {
            const place = { lineComment: comment, time: comment?.updated_at };
            return commanded(payload.action === 'created', comment?.body, { ...asked, ...place });
        }
        case 'pull_request_review':
            return commanded(payload.action === 'submitted', review?.body, { ...asked, review, time: review?.submitted_at });
        case 'issues':
            return payload.action === 'labeled' && payload.label?.name.toLowerCase() === LABEL
                ? { ...asked, command: FIX, time: issue?.updated_at }
                : { skip: `The event does not add the label "${LABEL}".` };
        case 'pull_request':
        case 'pull_request_target': {
            const command = task ? taskCommand(task) : { name: 'review', text: '' };
            return { ...asked, source: 'pull-request', command, time: pull?.updated_at };
        }
        case 'workflow_run':
            return failureTrigger(payload, repository);
        default:
            return { source: 'task', command: taskCommand(task) };
    }
}
function commanded(isNew, body, rest) {
    if (!isNew)
        return { skip: 'Only a new comment or review can give a command.' };
    if ((0,markers/* isMarked */.rZ)(body ?? ''))
        return { skip: 'GemPilot wrote this comment.' };
    const command = findCommand(body ?? '');
    return command ? { ...rest, command } : { skip: 'No line starts with /gempilot.' };
}
function taskCommand(task) {
    return leadingCommand(task) ?? { name: 'fix', text: task };
}
function failureTrigger({ workflow_run: run, sender }, repository) {
    if (run?.conclusion !== 'failure' && run?.conclusion !== 'timed_out')
        return { skip: 'The run did not fail.' };
    if (run.head_repository?.full_name !== repository || !run.head_branch) {
        return { skip: 'The failed run is not on a branch of this repository.' };
    }
    if (!testsCode(run))
        return { skip: 'The failed run answers a comment, an issue or another run, not a commit.' };
    if ((0,markers/* treeInTrailer */.vl)(run.head_commit?.message ?? ''))
        return { skip: "The failed run is for GemPilot's own commit." };
    return { source: 'ci', command: FIX, sender, failedRun: run, time: run.updated_at };
}
/** The others include GemPilot's own runs, and repairing those would never end. */
function testsCode(run) {
    return !/^(workflow_run|issue|pull_request_review)/.test(run.event);
}


/***/ })

};
