export const id = 49;
export const ids = [49];
export const modules = {

/***/ 1049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doctor: () => (/* binding */ doctor)
/* harmony export */ });
/* harmony import */ var _agent_prepare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7128);
/* harmony import */ var _agent_setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2998);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7406);
/* harmony import */ var _models_chain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7098);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7094);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1272);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(706);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(992);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8287);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2801);
/* harmony import */ var _run_task_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8322);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9342);












const MARKS = {
    ok: ['✓', 'green'],
    warning: ['!', 'yellow'],
    problem: ['✗', 'red'],
};
const OLDEST_GIT = '2.31';
const INSTALL = 'Install what the project needs, or name a --setup-command that does.';
const REMEDIES = {
    failed: 'GemPilot can work with failing tests, but check that they also fail outside its sandbox.',
    'no-tests': 'Name the right command with --test-command.',
    'missing-dependency': INSTALL,
    'did-not-load': INSTALL,
    'timed-out': 'Raise --max-minutes, or name a quicker --test-command.',
    'ended-early': 'Something ends the process before the runner has reported: run the command by hand to see what.',
};
/** Checks all that a run depends on. Returns the exit status. */
async function doctor(settings, json) {
    const checks = [];
    const report = (subject, health, text) => {
        checks.push({ subject, health, text: (0,_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text) });
        const [mark, style] = MARKS[health];
        if (!json)
            _terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .stdout */ .U.line(`${_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .stdout */ .U.paint(style, mark)} ${subject}: ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text).replaceAll('\n', '\n    ')}`);
    };
    const attempt = (subject, check) => check.catch((error) => report(subject, 'problem', (0,_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)));
    await (0,_run_task_js__WEBPACK_IMPORTED_MODULE_8__/* .untilStopped */ .sZ)(async (signal) => {
        await attempt('git', checkGit(settings, report));
        const hasGit = checks.at(-1)?.health === 'ok';
        await attempt('models', checkModels(settings, signal, report));
        if (!hasGit)
            return;
        const task = { kind: 'fix', request: '', background: [] };
        const job = { task, settings, signal, startedAt: Date.now(), listener: () => { } };
        await attempt('project', (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .withRunFolders */ .Dy)((folders) => checkProject({ ...job, folders }, report)));
    });
    if (json)
        _terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .stdout */ .U.line(JSON.stringify({ checks }));
    return checks.some((check) => check.health === 'problem') ? 1 : 0;
}
async function checkGit(settings, report) {
    const [version = ''] = (await new _workspace_git_js__WEBPACK_IMPORTED_MODULE_5__/* .Git */ .T(settings.workingDirectory).text(['version'])).match(/\d[\d.]*\d/) ?? [];
    const isRecent = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0;
    report('git', isRecent ? 'ok' : 'problem', isRecent ? version : `${version} is too old: install ${OLDEST_GIT} or later.`);
}
async function checkModels(settings, signal, report) {
    if (!(0,_models_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .canUseGemini */ .ht)(settings) && !settings.model.some((choice) => choice.kind === 'gemini')) {
        report('key', 'warning', 'No key. Get one at https://aistudio.google.com/apikey and set GEMINI_API_KEY, here or in .env.');
    }
    for (const choice of settings.model) {
        if (choice.kind === 'offline') {
            report('model', 'ok', 'offline needs none, and repairs failing Python tests.');
            continue;
        }
        const { ok, text } = await (0,_models_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .probeModel */ .aJ)(choice, settings, signal);
        report('model', ok ? 'ok' : 'problem', text);
    }
}
async function checkProject(job, report) {
    const { settings, folders, listener, startedAt } = job;
    const workspace = await _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .Workspace */ .a.open(settings.workingDirectory, folders, listener);
    const sandbox = await (0,_agent_prepare_js__WEBPACK_IMPORTED_MODULE_0__/* .openSandboxFor */ .j)(job, workspace);
    try {
        if (sandbox.unavailable)
            return report('sandbox', 'problem', sandbox.unavailable);
        report('sandbox', settings.sandbox === 'off' ? 'warning' : 'ok', sandbox.isolation);
        if (settings.setupCommand) {
            const problem = await (0,_agent_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .runSetup */ .x)({ ...job, sandbox }, startedAt + settings.maxMinutes * 60_000);
            report('setup', problem ? 'problem' : 'ok', problem ?? settings.setupCommand);
            await workspace.restart();
        }
        const run = await (0,_agent_prepare_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareRun */ .Z)(job, workspace, sandbox);
        const { tests, check, obstacle } = await run.baseline.start().finally(() => run.baseline.stop());
        if (tests)
            reportRun('tests', run.testCommand, tests, obstacle, report);
        else if (settings.testCommand === 'none')
            report('tests', 'ok', 'There are none, by --test-command.');
        else
            report('tests', 'warning', 'None found, so every change would be untested: name them with --test-command.');
        if (check)
            reportRun('check', settings.checkCommand, check, undefined, report);
    }
    finally {
        await sandbox.close();
    }
}
function reportRun(subject, command, run, obstacle, report) {
    const outcome = `${command}: ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .runCell */ .Yc)(run).text}, in ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(run.seconds)}`;
    const health = run.state === 'failed' && !obstacle ? 'warning' : 'problem';
    if (run.state === 'passed')
        report(subject, 'ok', outcome);
    else
        report(subject, health, `${outcome}. ${obstacle ?? REMEDIES[run.state]}\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .shortened */ .vI)(run.log.trim(), 600)}`);
}


/***/ })

};
