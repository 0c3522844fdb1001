export const id = 203;
export const ids = [203];
export const modules = {

/***/ 752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parseArguments),
/* harmony export */   W: () => (/* binding */ FLAGS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7406);


const FLAGS = {
    'working-directory': {
        setting: 'workingDirectory',
        value: 'DIR',
        help: 'the only folder that may change (this one)',
    },
    'test-command': {
        setting: 'testCommand',
        value: 'COMMAND',
        help: 'runs the tests (detected); "none" if there are none',
    },
    'check-command': { setting: 'checkCommand', value: 'COMMAND', help: 'lint, types or format; part of the gate' },
    'setup-command': { setting: 'setupCommand', value: 'COMMAND', help: 'installs dependencies, with network' },
    model: { setting: 'model', value: 'LIST', help: 'Gemini ids, ollama, ollama:NAME or offline, tried in order' },
    thinking: { setting: 'thinking', value: 'LEVEL', help: 'low, medium or high' },
    'max-iterations': { setting: 'maxIterations', value: 'N', help: 'model turns (50)' },
    'max-cost': { setting: 'maxCost', value: 'USD', help: 'estimated US dollars (2)' },
    'max-minutes': { setting: 'maxMinutes', value: 'N', help: 'the whole run (50)' },
    sandbox: { setting: 'sandbox', value: 'MODE', help: 'on, network or off (on)' },
    'pass-env': { setting: 'passEnv', value: 'LIST', help: 'variables that commands and tests may see' },
    'protected-paths': { setting: 'protectedPaths', value: 'LIST', help: 'globs that may not change' },
    action: { value: 'OWNER/REPO@REF', help: 'for init: where your copy of the action lives' },
    verbose: { help: 'show every call, its result and token counts' },
    json: { help: 'print one JSON object on standard output' },
    preview: { help: 'show the first request; call no model and run nothing' },
    help: { short: 'h', help: 'show this' },
    version: { help: 'show the version' },
};
const LIST_FLAGS = ['model', 'pass-env', 'protected-paths'];
function parseArguments(args) {
    const options = Object.entries(FLAGS).map(([name, { value, short }]) => [
        name,
        { type: value ? 'string' : 'boolean', ...(short && { short }) },
    ]);
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args: [...args],
        options: Object.fromEntries(options),
        strict: false,
        tokens: true,
    });
    const flags = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const value = flagValue(token.name, token.rawName, token.value);
        const earlier = LIST_FLAGS.includes(token.name) && flags.get(token.name);
        flags.set(token.name, earlier ? `${earlier},${value}` : value);
    }
    if (flags.has('help'))
        return { command: { name: 'help' }, flags };
    return { command: flags.has('version') ? { name: 'version' } : commandOf(positionals), flags };
}
function flagValue(name, typed, value) {
    const flag = Object.hasOwn(FLAGS, name) ? FLAGS[name] : undefined;
    if (!flag)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`There is no flag ${typed}: see gempilot --help, or put -- before a task that starts with a dash.`);
    if (!flag.value && value !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${typed} takes no value: leave it out to turn it off.`);
    if (flag.value && (value === undefined || value.startsWith('--')))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${typed} needs a value: ${typed} ${flag.value}.`);
    return value ?? '';
}
function commandOf(words) {
    const [first = '', ...rest] = words;
    const name = first.trim().toLowerCase();
    if (words.length === 0)
        return { name: 'conversation' };
    if (name === 'ask')
        return { name, request: requestOf(rest, 'gempilot ask "question"') };
    if (name === 'review' && rest.length <= 1)
        return { name, base: rest[0] };
    if (name === 'review')
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('review takes at most one branch or commit. To give a task that starts with that word, quote it whole.');
    if (rest.length === 0 && (name === 'init' || name === 'doctor' || name === 'help'))
        return { name };
    return { name: 'fix', request: requestOf(words, 'gempilot "task"') };
}
function requestOf(words, usage) {
    const request = words.join(' ').trim();
    if (!request)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`There is nothing to do: run ${usage}.`);
    return request;
}


/***/ }),

/***/ 2801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withRunFolders),
/* harmony export */   y: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7406);





function stateFolder() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .environment */ .c.XDG_STATE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.local/state'), 'gempilot');
}
async function withRunFolders(work) {
    const state = stateFolder();
    requireWritable(state, 'XDG_STATE_HOME');
    requireWritable((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'TMPDIR');
    const scratch = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'gempilot-')));
    try {
        return await work({ scratch, state: node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(state) });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
function requireWritable(folder, variable) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        const { code } = error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`GemPilot cannot write to ${folder} (${code}): set ${variable} to a folder that you can write to.`);
    }
}


/***/ }),

/***/ 8498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ installFolder),
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** Where GemPilot is installed: the folder above the one that holds its entry. */
function installFolder() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(process.argv[1] ?? '.'), '../..');
}
function version() {
    return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installFolder(), 'package.json'), 'utf8')).version;
}


/***/ }),

/***/ 203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommandLine: () => (/* binding */ runCommandLine)
});

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(8995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/cli/arguments.js
var cli_arguments = __webpack_require__(752);
// EXTERNAL MODULE: ./build/src/cli/folders.js
var folders = __webpack_require__(2801);
;// CONCATENATED MODULE: ./build/src/cli/help.js

function helpText() {
    const flags = Object.entries(cli_arguments/* FLAGS */.W).map(([name, { value, help }]) => `  ${`--${name} ${value ?? ''}`.padEnd(28)}${help}`);
    return `GemPilot makes a change, tests it, and shows the evidence.

Usage:
  gempilot "task" [flags]     do it in place, test it, show the diff and the verdict
  gempilot                    a conversation, when on a terminal
  gempilot ask "question"     read only
  gempilot review [BASE]      review the changes since BASE
  gempilot init               write a workflow that fits this repository
  gempilot doctor             check key, models, sandbox and test command

Flags:
${flags.join('\n')}

Variables, which a .env file here can also set:
  GEMINI_API_KEY, AI_WORKING_DIR, AI_MAX_ITERS, MAX_CHARS

Exit status: 0 done, 1 failed or cut short, 2 bad usage or settings.`;
}

// EXTERNAL MODULE: ./build/src/cli/installation.js
var installation = __webpack_require__(8498);
// EXTERNAL MODULE: ./build/src/cli/result-json.js
var result_json = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(9342);
;// CONCATENATED MODULE: ./build/src/cli/main.js










/** Returns the exit status. */
async function runCommandLine(args) {
    try {
        const { command, flags } = (0,cli_arguments/* parseArguments */.D)(args);
        if (command.name === 'help' || command.name === 'version') {
            terminal/* stdout */.U.line(command.name === 'help' ? helpText() : (0,installation/* version */.r)());
            return 0;
        }
        // Node's default place for this is the shared temporary folder. Node 20 has no such cache.
        external_node_module_.enableCompileCache?.((0,external_node_path_.join)((0,folders/* stateFolder */.y)(), 'compiled'));
        const { runCommand } = await Promise.all(/* import() */[__webpack_require__.e(846), __webpack_require__.e(6), __webpack_require__.e(46), __webpack_require__.e(386)]).then(__webpack_require__.bind(__webpack_require__, 8386));
        return await runCommand(command, flags);
    }
    catch (error) {
        const reason = (0,errors/* messageOf */.bD)(error);
        terminal/* stderr */.v.line(terminal/* stderr */.v.paint('red', `gempilot: ${(0,printable/* printable */.g$)(reason)}`));
        const nothing = { cautions: [], engines: [], notes: [], isolation: '', seconds: 0 };
        if (args.includes('--json'))
            terminal/* stdout */.U.line((0,result_json/* resultJson */.y)({ kind: 'failed', reason, ...nothing }));
        return error instanceof errors/* UserError */.yo ? 2 : 1;
    }
}


/***/ }),

/***/ 6566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf),
/* harmony export */   y: () => (/* binding */ resultJson)
/* harmony export */ });
/* harmony import */ var _report_transcript_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8504);
/* harmony import */ var _report_usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2535);


function outcomeOf(result) {
    if (result.kind === 'changed')
        return result.evidence.verdict === 'failed' ? 'failed' : 'changed';
    return result.kind === 'unchanged' ? 'answered' : result.kind;
}
/** What `--json` prints. */
function resultJson(result, outcome = outcomeOf(result)) {
    const evidence = result.kind === 'changed' ? result.evidence : undefined;
    const { requests, costUsd } = (0,_report_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .totalUse */ .Ej)(result.engines);
    return (0,_report_transcript_js__WEBPACK_IMPORTED_MODULE_0__/* .redactedJson */ .R)({
        outcome,
        verdict: evidence?.verdict ?? null,
        cautions: result.cautions.map((caution) => caution.text),
        summary: result.kind === 'failed' ? result.reason : result.summary,
        files: result.change?.files.map((file) => file.path) ?? [],
        model: (0,_report_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .workingEngines */ .hV)(result.engines).at(-1)?.name ?? null,
        requests,
        costUsd,
        tests: { fixed: evidence?.fixed ?? [], broken: evidence?.broken ?? [], stillFailing: evidence?.stillFailing ?? [] },
        comments: result.kind === 'reviewed' ? result.comments : undefined,
    });
}


/***/ }),

/***/ 9342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ stdout),
/* harmony export */   v: () => (/* binding */ stderr)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7024);
// The one way out to the terminal. Outside text goes through `printable` before it is given a colour.



class Channel {
    /** A person is watching, so a line may be redrawn. */
    isLive;
    #stream;
    constructor(stream) {
        this.#stream = stream;
        this.isLive = stream.isTTY === true && !_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .environment */ .c.NO_COLOR && _environment_js__WEBPACK_IMPORTED_MODULE_1__/* .environment */ .c.TERM !== 'dumb';
        // A reader such as `head` may leave early, and the run must still end in good order.
        stream.on('error', () => { });
    }
    get columns() {
        return this.#stream.columns || 100;
    }
    paint(style, text) {
        return this.isLive ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
    }
    write(text) {
        // A runner obeys such lines in any step's output, and the command line may be one.
        const inert = _environment_js__WEBPACK_IMPORTED_MODULE_1__/* .environment */ .c.GITHUB_ACTIONS
            ? text.replace(/^(\s*)::/gm, '$1: :').replaceAll('##[', '#\\u0023[')
            : text;
        this.#stream.write((0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(inert));
    }
    line(text) {
        this.write(`${text}\n`);
    }
}
const stdout = new Channel(process.stdout);
const stderr = new Channel(process.stderr);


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
