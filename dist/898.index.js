export const id = 898;
export const ids = [898];
export const modules = {

/***/ 6898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./build/src/verify/plan.js
var verify_plan = __webpack_require__(2396);
// EXTERNAL MODULE: ./build/src/workspace/workspace.js + 2 modules
var workspace_workspace = __webpack_require__(8287);
// EXTERNAL MODULE: ./build/src/agent/branch-diff.js
var branch_diff = __webpack_require__(5867);
// EXTERNAL MODULE: ./build/src/agent/opening.js + 18 modules
var opening = __webpack_require__(4862);
// EXTERNAL MODULE: ./build/src/agent/system-prompt.js
var system_prompt = __webpack_require__(9517);
// EXTERNAL MODULE: ./build/src/agent/tools/index.js + 12 modules
var agent_tools = __webpack_require__(6241);
;// CONCATENATED MODULE: ./build/src/agent/preview.js






/** The first request as it would be without test results. It calls no model and runs nothing. */
async function preview({ task, settings, folders, listener, }) {
    const workspace = await workspace_workspace/* Workspace */.a.open(settings.workingDirectory, folders, listener);
    const [plan, branchDiff] = await Promise.all([(0,verify_plan/* findTests */.f)(workspace, settings), (0,branch_diff/* readBranchDiff */.o4)(workspace, task)]);
    const complete = await (0,opening/* draftOpening */.G)({ task, settings, workspace, testCommand: plan.command, branchDiff });
    const { text, excerpts } = await complete();
    const [system, tools] = [(0,system_prompt/* systemPrompt */.A)(task.kind), (0,agent_tools/* declarationsFor */.v)(task.kind)];
    const toolLines = tools.map((tool) => JSON.stringify(tool)).join('\n');
    return {
        text: `=== system\n${system}\n=== tools\n${toolLines}\n=== user\n${text}`,
        files: excerpts.map(({ path }) => path),
        bytes: Buffer.byteLength(JSON.stringify([system, tools, text])),
    };
}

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
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/models/chain.js + 1 modules
var chain = __webpack_require__(7098);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/workspace/programs.js
var programs = __webpack_require__(4514);
// EXTERNAL MODULE: ./build/src/cli/arguments.js
var cli_arguments = __webpack_require__(752);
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
        !(0,programs/* isInside */.F)(external_node_fs_.realpathSync.native('.'), settings.workingDirectory)) {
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

// EXTERNAL MODULE: ./build/src/cli/progress.js
var progress = __webpack_require__(69);
// EXTERNAL MODULE: ./build/src/workspace/git.js
var workspace_git = __webpack_require__(992);
// EXTERNAL MODULE: ./build/src/workspace/repository.js
var repository = __webpack_require__(4924);
;// CONCATENATED MODULE: ./build/src/cli/review-base.js



const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];
/** Where the work under review began. Uncommitted changes are part of it. */
async function findReviewBase(directory, base) {
    const root = (0,repository/* findRoot */.wg)(directory);
    if (!root)
        throw new errors/* UserError */.yo('A review compares commits, and this folder is not in a git repository.');
    const git = new workspace_git/* Git */.T(root, { config: [['safe.directory', '*']] });
    for (const candidate of base ? [base] : USUAL_BASES) {
        const mergeBase = await git.text(['merge-base', '--end-of-options', candidate, 'HEAD'], { allowExit: [1, 128] });
        if (mergeBase)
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
        return (0,run_task/* exitStatusOf */.et)(await (0,run_task/* runTask */.ZZ)(task, settings, display));
    await (await __webpack_require__.e(/* import() */ 533).then(__webpack_require__.bind(__webpack_require__, 533))).holdConversation(settings, display);
    return 0;
}
async function taskOf(command, settings) {
    if ('request' in command)
        return { kind: command.name, request: command.request, background: [] };
    if (command.name !== 'review')
        return undefined;
    const mergeBase = await findReviewBase(settings.workingDirectory, command.base);
    return { kind: 'review', request: 'Review these changes.', background: [], mergeBase, instructionsCommit: mergeBase };
}
async function showPreview(task, settings, json) {
    if (!task)
        throw new errors/* UserError */.yo('--preview needs a task: run gempilot "task" --preview.');
    (0,src_settings/* refuseOversizedTask */.Dw)(task.request);
    const { text, files, bytes } = await (0,folders/* withRunFolders */.Dy)((folders) => preview({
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
/* harmony export */   k: () => (/* binding */ Progress),
/* harmony export */   l: () => (/* binding */ notice)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1272);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(706);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9342);




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\x1b[2K';
/** Tells what a run is doing, on standard error: one line a call, and on a terminal a live line with the time. */
class Progress {
    #verbose;
    #startedAt = Date.now();
    #timer;
    #activity = 'Starting';
    #call = '';
    constructor(verbose) {
        this.#verbose = verbose;
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.isLive)
            this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
    }
    show(event) {
        if (event.kind === 'step')
            this.#activity = event.text;
        if (event.kind === 'call')
            this.#activity = this.#call = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .describeCall */ .GC)(event.name, event.args);
        const text = this.#verbose ? inFull(event) : this.#inBrief(event);
        if (text)
            _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.line((_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.isLive ? CLEAR_LINE : '') + text);
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.isLive)
            this.#draw();
    }
    end() {
        clearInterval(this.#timer);
        if (_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.isLive)
            _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.write(CLEAR_LINE);
    }
    #inBrief(event) {
        if (event.kind === 'notice')
            return notice(event.text);
        if (event.kind === 'step')
            return _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.isLive ? undefined : (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.text, 200);
        if (event.kind !== 'result' || (event.name === 'finish' && event.ok))
            return undefined;
        if (event.ok)
            return `${_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('green', '✓')} ${this.#call}`;
        const [first = '', ...rest] = event.text.split('\n');
        const cause = /^std(out|err):$/.test(first) ? (rest.at(-1) ?? '') : first;
        return `${_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('red', '✗')} ${this.#call}: ${_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('dim', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause, 160))}`;
    }
    #draw() {
        const elapsed = Date.now() - this.#startedAt;
        const time = (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(elapsed / 1000);
        const mark = _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('cyan', SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length));
        const activity = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(this.#activity, Math.max(10, _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.columns - time.length - 4));
        // Wrapping is off while it is drawn, as wide characters could push it onto a second line.
        _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.write(`${CLEAR_LINE}\x1b[?7l${mark} ${activity} ${_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('dim', time)}\x1b[?7h`);
    }
}
function notice(text) {
    return _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('yellow', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text));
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
            const heading = _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('dim', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(`Turn ${event.turn}, ${event.model}: ${tokens}, ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(event.seconds)}`));
            return event.text ? `${heading}\n${indented(event.text)}` : heading;
        }
        case 'call':
            return _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint('cyan', (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(`→ ${event.name}(${JSON.stringify(event.args ?? {})})`));
        case 'result':
            return _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .stderr */ .v.paint(event.ok ? 'dim' : 'red', indented(event.text));
        default:
            return undefined;
    }
}


/***/ }),

/***/ 8322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  et: () => (/* binding */ exitStatusOf),
  ZZ: () => (/* binding */ runTask),
  sZ: () => (/* binding */ untilStopped)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/report/transcript.js
var report_transcript = __webpack_require__(8504);
// EXTERNAL MODULE: ./build/src/report/wording.js
var wording = __webpack_require__(1272);
// EXTERNAL MODULE: ./build/src/settings.js
var src_settings = __webpack_require__(6212);
// EXTERNAL MODULE: ./build/src/solve.js + 5 modules
var solve = __webpack_require__(4740);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/workspace/repository.js
var repository = __webpack_require__(4924);
// EXTERNAL MODULE: ./build/src/cli/folders.js
var folders = __webpack_require__(2801);
// EXTERNAL MODULE: ./build/src/cli/progress.js
var cli_progress = __webpack_require__(69);
// EXTERNAL MODULE: ./build/src/cli/result-json.js
var result_json = __webpack_require__(6566);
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
    const headline = terminal/* stdout */.U.paint('bold', terminal/* stdout */.U.paint(VERDICT_STYLES[verdict], wording/* VERDICT_HEADLINES */.Yr[verdict]));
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
    const { rows, omitted } = (0,wording/* evidenceTable */.Y5)(evidence);
    if (rows.length === 0)
        return '';
    const [testHeading = '', beforeHeading = '', afterHeading = ''] = wording/* EVIDENCE_COLUMNS */.UN;
    const names = rows.map(({ label, name }) => label ? (0,printable/* oneLine */.TN)(`${label}: ${name}`, 80) : endOf((0,printable/* oneLine */.TN)(name, 2000), 80));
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
    const lines = [terminal/* stdout */.U.paint('bold', (0,printable/* oneLine */.TN)(`${path}, ${(0,wording/* lineRange */.Ap)(comment)}`, 300)), (0,printable/* printable */.g$)(body)];
    if (!suggestion)
        return lines.join('\n');
    const replacement = suggestion.replacement
        ? (0,printable/* printable */.g$)(suggestion.replacement).replace(/^/gm, '+')
        : '(delete these lines)';
    const mark = terminal/* stdout */.U.paint(VERDICT_STYLES[suggestion.verdict], (0,printable/* printable */.g$)((0,wording/* suggestionResult */.Id)(suggestion)));
    return [...lines, ...replacement.split('\n').map(diffLine), mark].join('\n');
}

;// CONCATENATED MODULE: ./build/src/cli/run-task.js














const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Does one task in place and shows its result. */
function runTask(task, settings, display) {
    (0,src_settings/* refuseOversizedTask */.Dw)(task.request);
    return (0,folders/* withRunFolders */.Dy)(async (folders) => {
        const runFolder = (0,external_node_path_.join)(folders.state, 'runs', `${new Date().toISOString().replace(/\W/g, '').slice(0, 18)}-${process.pid}`);
        const transcript = new report_transcript/* Transcript */.j((0,external_node_path_.join)(runFolder, 'transcript.jsonl'), task);
        const progress = new cli_progress/* Progress */.k(display.verbose);
        const listener = (event) => {
            transcript.record(event);
            progress.show(event);
        };
        const job = { task, settings, folders, startedAt: Date.now(), listener };
        const result = await untilStopped((signal) => (0,solve/* solve */.k)({ ...job, signal })).finally(() => progress.end());
        transcript.end(result);
        const undo = 'change' in result && result.change && saveForUndo(result.change, (0,external_node_path_.join)(runFolder, 'change.patch'));
        show(task, result, display, [(0,wording/* usageLine */.U0)(result), undo && `Undo: ${undo}`, `Transcript: ${transcript.path}`]);
        return result;
    });
}
function exitStatusOf(result) {
    return (0,result_json/* outcomeOf */.s)(result) === 'failed' || result.cautions.some((caution) => caution.kind === 'cut-short') ? 1 : 0;
}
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


/***/ })

};
