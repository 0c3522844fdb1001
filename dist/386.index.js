export const id = 386;
export const ids = [386];
export const modules = {

/***/ 8386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/settings.js
var src_settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/cli/folders.js
var folders = __webpack_require__(2801);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/models/chain.js + 2 modules
var chain = __webpack_require__(1876);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/workspace/paths.js
var paths = __webpack_require__(663);
// EXTERNAL MODULE: ./build/src/workspace/programs.js
var programs = __webpack_require__(4514);
// EXTERNAL MODULE: ./build/src/cli/arguments.js
var cli_arguments = __webpack_require__(752);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/src/cli/dot-env.js



/** The variables of the `.env` in the current folder. */
function readDotEnv() {
    // Some projects keep their virtual environment in a folder of this name.
    if (!(0,external_node_fs_.statSync)('.env', { throwIfNoEntry: false })?.isFile())
        return {};
    const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)('.env'));
    if (text.includes('\0'))
        throw new errors/* UserError */.yo('.env is not UTF-8 text (PowerShell writes UTF-16): save it as UTF-8.');
    // Line by line: over a whole file, some versions of Node lose the line after an indented comment or a blank value.
    const lines = text.split(/[\r\n]/).map((line) => line.trim());
    return Object.assign({}, ...lines.map((line) => (0,external_node_util_.parseEnv)(line)));
}

;// CONCATENATED MODULE: ./build/src/cli/local-settings.js










const VARIABLES = {
    GEMINI_API_KEY: 'geminiApiKey',
    AI_WORKING_DIR: 'workingDirectory',
    AI_MAX_ITERS: 'maxIterations',
    MAX_CHARS: 'maxChars',
};
/** Flags outrank variables, which outrank `.env`. */
function localSettings(flags) {
    const raw = {};
    const sources = new Map();
    const take = (key, value, source) => {
        if (!key || !value?.trim())
            return;
        raw[key] = value;
        sources.set(key, source);
    };
    const file = readDotEnv();
    for (const [name, key] of Object.entries(VARIABLES)) {
        take(key, file[name], `${name} in .env`);
        take(key, environment/* environment */.c[name], name);
    }
    for (const [name, value] of flags)
        take(cli_arguments/* FLAGS */.W[name]?.setting, value, `--${name}`);
    for (const key of [file.GEMINI_API_KEY, environment/* environment */.c.GEMINI_API_KEY])
        (0,secrets/* registerSecret */.cl)(key?.trim());
    const settings = (0,src_settings/* parseSettings */.P$)(raw, (key) => sources.get(key) ?? key);
    // A .env may have come with a cloned project, so it cannot point GemPilot at the rest of the machine.
    if (sources.get('workingDirectory')?.endsWith('.env') &&
        !(0,paths/* isInside */.F)(external_node_fs_.realpathSync.native('.'), settings.workingDirectory)) {
        throw new errors/* UserError */.yo('AI_WORKING_DIR in .env is outside this folder: use --working-directory for that.');
    }
    return raw.model ? { settings } : withFallbacks(settings);
}
function withFallbacks(settings) {
    const hasOllama = environment/* environment */.c.OLLAMA_HOST || (0,programs/* findProgram */.K)('ollama');
    const fallbacks = hasOllama ? [{ kind: 'ollama' }, { kind: 'offline' }] : [{ kind: 'offline' }];
    if ((0,chain/* canUseGemini */.ht)(settings))
        return { settings: { ...settings, model: [...settings.model, ...fallbacks] } };
    const start = hasOllama ? 'starts with Ollama' : 'works offline, with no model';
    return { settings: { ...settings, model: fallbacks }, notice: `GEMINI_API_KEY is not set, so GemPilot ${start}.` };
}

// EXTERNAL MODULE: ./build/src/cli/progress.js
var progress = __webpack_require__(69);
// EXTERNAL MODULE: ./build/src/workspace/git/git.js
var git_git = __webpack_require__(700);
// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var repository = __webpack_require__(9922);
;// CONCATENATED MODULE: ./build/src/cli/review-task.js




const MAX_LOG_CHARS = 4000;
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];
/** A review of the work since `base`. Uncommitted changes are part of it. */
async function reviewTask(directory, base) {
    const root = (0,repository/* findRoot */.wg)(directory);
    if (!root)
        throw new errors/* UserError */.yo('A review compares commits, and this folder is not in a git repository.');
    const git = new git_git/* Git */.T(root, { config: [['safe.directory', '*']] });
    const mergeBase = await findMergeBase(git, base);
    const log = await git.text(['log', '--reverse', '--no-show-signature', '--format=%B', `${mergeBase}..HEAD`]);
    const background = log ? [{ title: 'Commit messages', text: (0,src_text/* shortened */.vI)(log, MAX_LOG_CHARS) }] : [];
    return { kind: 'review', request: 'Review these changes.', background, mergeBase, instructionsCommit: mergeBase };
}
async function findMergeBase(git, base) {
    for (const candidate of base ? [base] : USUAL_BASES) {
        const mergeBase = await git.text(['merge-base', '--end-of-options', candidate, 'HEAD'], { allowExit: [1, 128] });
        if (!mergeBase)
            continue;
        // A partial clone fetches the files that it is asked to compare. GemPilot's private git folder could not do so later.
        await git.text(['diff-tree', '--shortstat', mergeBase, 'HEAD']).catch((error) => {
            throw new errors/* UserError */.yo(`The files of ${candidate} cannot be read (${(0,errors/* messageOf */.bD)(error)}): fetch them with git diff ${mergeBase}.`);
        });
        return mergeBase;
    }
    if (!base)
        throw new errors/* UserError */.yo('There is no commit to compare with: make one first.');
    throw new errors/* UserError */.yo(`${base} is no branch or commit that shares history with HEAD: check the name, or fetch it.`);
}

// EXTERNAL MODULE: ./build/src/cli/run-task.js + 1 modules
var run_task = __webpack_require__(8322);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(9342);
;// CONCATENATED MODULE: ./build/src/cli/commands.js










async function runCommand(command, flags) {
    const { settings, notice: withoutKey } = localSettings(flags);
    const display = { verbose: flags.has('verbose'), json: flags.has('json') };
    const task = await taskOf(command, settings);
    if (flags.has('preview'))
        return showPreview(task, settings, display.json);
    if (command.name === 'doctor')
        return (await __webpack_require__.e(/* import() */ 49).then(__webpack_require__.bind(__webpack_require__, 1049))).doctor(settings, display.json);
    if (command.name === 'init')
        return (await __webpack_require__.e(/* import() */ 104).then(__webpack_require__.bind(__webpack_require__, 5104))).init(settings, flags).then(() => 0);
    if (command.name === 'conversation' && !process.stdin.isTTY) {
        throw new errors/* UserError */.yo('There is no task: run gempilot "task", or see gempilot --help.');
    }
    if (withoutKey)
        terminal/* stderr */.v.line((0,progress/* notice */.l)(withoutKey));
    if (task)
        return (0,run_task/* exitStatusOf */.e)(await (0,run_task/* runTask */.Z)(task, settings, display));
    await (await __webpack_require__.e(/* import() */ 533).then(__webpack_require__.bind(__webpack_require__, 533))).holdConversation(settings, display);
    return 0;
}
async function taskOf(command, settings) {
    if ('request' in command)
        return { kind: command.name, request: command.request, background: [] };
    return command.name === 'review' ? reviewTask(settings.workingDirectory, command.base) : undefined;
}
async function showPreview(task, settings, json) {
    if (!task)
        throw new errors/* UserError */.yo('--preview needs a task: run gempilot "task" --preview.');
    (0,src_settings/* refuseOversizedTask */.Dw)(task.request);
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(939), __webpack_require__.e(5), __webpack_require__.e(191), __webpack_require__.e(555)]).then(__webpack_require__.bind(__webpack_require__, 6555));
    const { text, files, bytes } = await (0,folders/* withRunFolders */.D)((folders) => preview({
        task,
        settings,
        folders,
        listener: (event) => event.kind === 'notice' && terminal/* stderr */.v.line((0,progress/* notice */.l)(event.text)),
    }));
    terminal/* stdout */.U.line(json ? JSON.stringify({ files, bytes }) : `${(0,printable/* printable */.g$)(text)}=== ${(0,src_text/* count */.U9)(bytes, 'byte')}`);
    return 0;
}


/***/ }),

/***/ 69:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ notice),
/* harmony export */   z: () => (/* binding */ ProgressView)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
/* harmony import */ var _report_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2535);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(706);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9342);




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\x1b[2K';
/** Tells what a run is doing, on standard error: one line a call, and on a terminal a live line with the time. */
class ProgressView {
    #verbose;
    #startedAt = Date.now();
    #timer;
    #activity = 'Starting';
    #call = '';
    constructor(verbose) {
        this.#verbose = verbose;
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.isLive)
            this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
    }
    show(event) {
        if (event.kind === 'step')
            this.#activity = event.text;
        if (event.kind === 'call')
            this.#activity = this.#call = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .describeCall */ .GC)(event.name, event.args);
        const text = this.#verbose ? inFull(event) : this.#inBrief(event);
        if (text)
            _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.line((_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.isLive ? CLEAR_LINE : '') + text);
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.isLive)
            this.#draw();
    }
    end() {
        clearInterval(this.#timer);
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.isLive)
            _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.write(CLEAR_LINE);
    }
    #inBrief(event) {
        if (event.kind === 'notice')
            return notice(event.text);
        if (event.kind === 'step')
            return _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.isLive ? undefined : (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.text, 200);
        if (event.kind !== 'result' || (event.name === 'finish' && event.ok))
            return undefined;
        if (event.ok)
            return `${_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('green', '✓')} ${this.#call}`;
        const [first = '', ...rest] = event.text.split('\n');
        const cause = /^std(out|err):$/.test(first) ? (rest.at(-1) ?? '') : first;
        return `${_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('red', '✗')} ${this.#call}: ${_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('dim', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause, 160))}`;
    }
    #draw() {
        const elapsed = Date.now() - this.#startedAt;
        const time = (0,_report_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(elapsed / 1000);
        const mark = _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('cyan', SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length));
        const activity = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(this.#activity, Math.max(10, _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.columns - time.length - 4));
        // Wrapping is off while it is drawn, as wide characters could push it onto a second line.
        _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.write(`${CLEAR_LINE}\x1b[?7l${mark} ${activity} ${_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('dim', time)}\x1b[?7h`);
    }
}
function notice(text) {
    return _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('yellow', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text));
}
function inFull(event) {
    const indented = (text) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).trimEnd().replace(/^/gm, '    ');
    switch (event.kind) {
        case 'step':
            return (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.text, 200);
        case 'notice':
            return notice(event.text);
        case 'reply': {
            const { input, cached, output } = event.tokens;
            const tokens = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(input)} prompt tokens (${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(cached)} cached), ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(output)} response tokens`;
            const heading = _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('dim', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(`Turn ${event.turn}, ${event.model}: ${tokens}, ${(0,_report_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(event.seconds)}`));
            return event.text ? `${heading}\n${indented(event.text)}` : heading;
        }
        case 'call':
            return _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint('cyan', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(`→ ${event.name}(${JSON.stringify(event.args ?? {})})`));
        case 'result':
            return _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .stderr */ .v.paint(event.ok ? 'dim' : 'red', indented(event.text));
        default:
            return undefined;
    }
}


/***/ }),

/***/ 8322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ exitStatusOf),
  Z: () => (/* binding */ runTask)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/report/transcript.js
var report_transcript = __webpack_require__(8504);
// EXTERNAL MODULE: ./build/src/report/usage.js
var usage = __webpack_require__(2535);
// EXTERNAL MODULE: ./build/src/settings.js
var src_settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/solve.js + 1 modules
var solve = __webpack_require__(2046);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/workspace/git/repository.js
var repository = __webpack_require__(9922);
// EXTERNAL MODULE: ./build/src/cli/folders.js
var folders = __webpack_require__(2801);
// EXTERNAL MODULE: ./build/src/cli/progress.js
var cli_progress = __webpack_require__(69);
// EXTERNAL MODULE: ./build/src/cli/result-json.js
var result_json = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/src/report/evidence.js
var report_evidence = __webpack_require__(8987);
// EXTERNAL MODULE: ./build/src/report/review-comment.js
var review_comment = __webpack_require__(1522);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(9342);
;// CONCATENATED MODULE: ./build/src/cli/result-view.js





const VERDICT_STYLES = {
    confirmed: 'green',
    passed: 'green',
    untested: 'yellow',
    failed: 'red',
};
const TONE_STYLES = { good: 'green', bad: 'red', neutral: 'yellow' };
const MAX_DIFF_LINES = 400;
/** A result for a person at a terminal. The verdict comes last, where the eye lands. */
function resultText(result) {
    return [...bodyOf(result), ...result.cautions.map(cautionText)].filter(Boolean).join('\n\n');
}
function bodyOf(result) {
    switch (result.kind) {
        case 'changed':
            return changeText(result);
        case 'unchanged':
            return [(0,printable/* printable */.g$)(result.summary)];
        case 'reviewed':
            return [(0,printable/* printable */.g$)(result.summary), ...result.comments.map(commentText)];
        default:
            return result.change ? [diffText(result.change)] : [];
    }
}
function changeText({ title, summary, change, evidence }) {
    const { verdict, reason, failures } = evidence;
    const headline = terminal/* stdout */.U.paint('bold', terminal/* stdout */.U.paint(VERDICT_STYLES[verdict], report_evidence/* VERDICT_HEADLINES */.Yr[verdict]));
    return [
        `${terminal/* stdout */.U.paint('bold', (0,printable/* oneLine */.TN)(title, 120))}\n${(0,printable/* printable */.g$)(summary)}`,
        diffText(change),
        verdict === 'failed' ? (0,printable/* printable */.g$)(failures).trimEnd() : '',
        tableText(evidence),
        `${headline}: ${(0,printable/* printable */.g$)(reason)}`,
    ];
}
function diffText({ patch }) {
    const text = (0,printable/* printable */.g$)(patch.toString().replace(/^GIT binary patch\n(?:(?!diff --git ).*\n)*/gm, 'Binary file\n'));
    const lines = text
        .replace(/^index .*\n/gm, '')
        .trimEnd()
        .split('\n');
    const rest = lines.length > MAX_DIFF_LINES ? [`… and ${(0,src_text/* count */.U9)(lines.length - MAX_DIFF_LINES, 'more line')} in the patch.`] : [];
    return [...lines.slice(0, MAX_DIFF_LINES).map(diffLine), ...rest].join('\n');
}
function diffLine(line) {
    if (/^(diff --git|\+\+\+|---) /.test(line))
        return terminal/* stdout */.U.paint('bold', line);
    const style = { '+': 'green', '-': 'red', '@': 'cyan' }[line.charAt(0)];
    return style ? terminal/* stdout */.U.paint(style, line) : line;
}
function tableText(evidence) {
    const { rows, omitted } = (0,report_evidence/* evidenceTable */.Y5)(evidence);
    if (rows.length === 0)
        return '';
    const [testHeading = '', beforeHeading = '', afterHeading = ''] = report_evidence/* EVIDENCE_COLUMNS */.UN;
    const names = rows.map(({ label, name, kind }) => label ? (0,printable/* oneLine */.TN)(`${label}: ${name}`, 80) : endOf((0,printable/* oneLine */.TN)(name, 2000) + (kind ? ` (${kind})` : ''), 80));
    const nameWidth = Math.max(testHeading.length, ...names.map((name) => name.length)) + 2;
    const cellWidth = Math.max(beforeHeading.length, ...rows.map(({ cells }) => cells[0].text.length)) + 2;
    const cell = ({ text, tone }, width) => terminal/* stdout */.U.paint(TONE_STYLES[tone], text.padEnd(width));
    return [
        terminal/* stdout */.U.paint('dim', testHeading.padEnd(nameWidth) + beforeHeading.padEnd(cellWidth) + afterHeading),
        ...rows.map(({ cells }, index) => (names[index] ?? '').padEnd(nameWidth) + cell(cells[0], cellWidth) + cell(cells[1], 0)),
        ...(omitted > 0 ? [`… and ${(0,src_text/* count */.U9)(omitted, 'more test')}`] : []),
    ].join('\n');
}
/** Tests of one file differ at the end of their names. */
function endOf(name, maxChars) {
    return name.length > maxChars ? `…${name.slice(1 - maxChars)}` : name;
}
function cautionText({ text, diff }) {
    // The whole diff stands above, so the lines around these need no repeating.
    const lines = ((0,printable/* printable */.g$)(diff ?? '').match(/^[-+].*/gm) ?? []).map(diffLine);
    return [`${terminal/* stdout */.U.paint('yellow', 'Caution:')} ${(0,printable/* printable */.g$)(text)}`, ...lines].join('\n  ');
}
function commentText(comment) {
    const { path, body, suggestion } = comment;
    const lines = [terminal/* stdout */.U.paint('bold', (0,printable/* oneLine */.TN)(`${path}, ${(0,review_comment/* lineRange */.A)(comment)}`, 300)), (0,printable/* printable */.g$)(body)];
    if (!suggestion)
        return lines.join('\n');
    const replacement = suggestion.replacement
        ? (0,printable/* printable */.g$)(suggestion.replacement).replace(/^/gm, '+')
        : '(delete these lines)';
    const mark = terminal/* stdout */.U.paint(VERDICT_STYLES[suggestion.verdict], (0,printable/* printable */.g$)((0,review_comment/* suggestionResult */.I)(suggestion)));
    return [...lines, ...replacement.split('\n').map(diffLine), mark].join('\n');
}

// EXTERNAL MODULE: ./build/src/cli/signals.js
var signals = __webpack_require__(6077);
;// CONCATENATED MODULE: ./build/src/cli/run-task.js















/** Does one task in place and shows its result. */
function runTask(task, settings, display) {
    (0,src_settings/* refuseOversizedTask */.Dw)(task.request);
    return (0,folders/* withRunFolders */.D)(async (folders) => {
        const runFolder = (0,external_node_path_.join)(folders.state, 'runs', `${new Date().toISOString().replace(/\W/g, '').slice(0, 18)}-${process.pid}`);
        const transcript = new report_transcript/* Transcript */.j((0,external_node_path_.join)(runFolder, 'transcript.jsonl'), task);
        const progress = new cli_progress/* ProgressView */.z(display.verbose);
        const listener = (event) => {
            transcript.record(event);
            progress.show(event);
        };
        const job = { task, settings, folders, startedAt: Date.now(), listener };
        const result = await (0,signals/* untilStopped */.s)((signal) => (0,solve.solve)({ ...job, signal })).finally(() => progress.end());
        transcript.end(result);
        const undo = result.change && saveForUndo(result.change, (0,external_node_path_.join)(runFolder, 'change.patch'));
        show(task, result, display, [(0,usage/* usageLine */.U0)(result), undo && `Undo: ${undo}`, `Transcript: ${transcript.path}`]);
        return result;
    });
}
function exitStatusOf(result) {
    return (0,result_json/* outcomeOf */.s)(result) === 'failed' || result.cautions.some((caution) => caution.kind === 'cut-short') ? 1 : 0;
}
function show(task, result, { json }, footer) {
    const outcome = task.kind === 'review' && result.kind === 'unchanged' ? 'no-changes' : (0,result_json/* outcomeOf */.s)(result);
    const text = json ? (0,result_json/* resultJson */.y)(result, outcome) : resultText(result);
    if (text && !json)
        terminal/* stderr */.v.line('');
    if (text)
        terminal/* stdout */.U.line(text);
    if (result.kind === 'failed')
        terminal/* stderr */.v.line(`\n${terminal/* stderr */.v.paint('red', (0,printable/* printable */.g$)(result.reason))}`);
    terminal/* stderr */.v.line(`\n${terminal/* stderr */.v.paint('dim', (0,printable/* printable */.g$)(footer.filter(Boolean).join('\n')))}`);
}
function saveForUndo({ patch, root }, file) {
    (0,external_node_fs_.writeFileSync)(file, patch, { mode: 0o600 });
    const place = root === process.cwd() ? '' : ` -C ${(0,src_text/* shellWord */.r7)(root)}`;
    // In a folder that an outer repository ignores, git would take the paths for that repository's and skip them.
    const scope = ((0,repository/* findRoot */.wg)(root) ?? root) === root ? '' : ' --work-tree=.';
    return `git${place}${scope} apply --reverse ${(0,src_text/* shellWord */.r7)(file)}`;
}


/***/ }),

/***/ 6077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ untilStopped)
/* harmony export */ });
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** The first Ctrl-C ends the work in good order. A second one meets the default, and ends the process. */
async function untilStopped(work) {
    const controller = new AbortController();
    const stop = () => controller.abort();
    for (const name of STOP_SIGNALS)
        process.once(name, stop);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of STOP_SIGNALS)
            process.off(name, stop);
    }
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
