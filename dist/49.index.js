export const id = 49;
export const ids = [49];
export const modules = {

/***/ 1049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doctor: () => (/* binding */ doctor)
/* harmony export */ });
/* harmony import */ var _agent_prepare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2345);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7406);
/* harmony import */ var _models_chain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1876);
/* harmony import */ var _models_gemini_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9654);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7094);
/* harmony import */ var _report_usage_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2535);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(706);
/* harmony import */ var _verify_running_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2495);
/* harmony import */ var _workspace_git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(700);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2801);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6077);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9342);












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
            _terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .stdout */ .U.line(`${_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .stdout */ .U.paint(style, mark)} ${subject}: ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text).replaceAll('\n', '\n    ')}`);
    };
    const attempt = (subject, check) => check.catch((error) => report(subject, 'problem', (0,_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)));
    await (0,_signals_js__WEBPACK_IMPORTED_MODULE_9__/* .untilStopped */ .s)(async (signal) => {
        await attempt('git', checkGit(settings, report));
        const hasGit = checks.at(-1)?.health === 'ok';
        await attempt('models', checkModels(settings, signal, report));
        if (!hasGit)
            return;
        const task = { kind: 'fix', request: '', background: [] };
        const job = { task, settings, signal, startedAt: Date.now(), listener: () => { } };
        await attempt('project', (0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .withRunFolders */ .D)((folders) => (0,_agent_prepare_js__WEBPACK_IMPORTED_MODULE_0__/* .withRun */ .Y)({ ...job, folders }, (run, problem) => checkProject(run, problem, report))));
    });
    if (json)
        _terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .stdout */ .U.line(JSON.stringify({ checks }));
    return checks.some((check) => check.health === 'problem') ? 1 : 0;
}
async function checkGit(settings, report) {
    const [version = ''] = (await new _workspace_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .Git */ .T(settings.workingDirectory).text(['version'])).match(/\d[\d.]*\d/) ?? [];
    const isRecent = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0;
    report('git', isRecent ? 'ok' : 'problem', isRecent ? version : `${version} is too old: install ${OLDEST_GIT} or later.`);
}
async function checkModels(settings, signal, report) {
    if (!(0,_models_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .canUseGemini */ .ht)(settings) && !settings.model.some((choice) => choice.kind === 'gemini')) {
        report('key', 'warning', `No key. Get one at ${_models_gemini_access_js__WEBPACK_IMPORTED_MODULE_2__/* .KEY_PAGE */ .md} and set GEMINI_API_KEY, here or in .env.`);
    }
    for (const choice of settings.model) {
        if (choice.kind === 'offline') {
            report('model', 'ok', 'offline needs none, and repairs failing Python tests.');
            continue;
        }
        const { ok, text } = await (0,_models_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .probeModel */ .aJ)(choice, settings, signal);
        report('model', ok ? 'ok' : 'problem', text);
    }
}
async function checkProject(run, setupProblem, report) {
    const { settings, sandbox, baseline, testCommand } = run;
    if (sandbox.unavailable)
        return report('sandbox', 'problem', sandbox.unavailable);
    report('sandbox', settings.sandbox === 'off' ? 'warning' : 'ok', sandbox.isolation);
    if (setupProblem)
        return report('setup', 'problem', setupProblem);
    if (settings.setupCommand)
        report('setup', 'ok', settings.setupCommand);
    const { tests, check, obstacle } = await baseline.start().finally(() => baseline.stop());
    if (tests)
        reportRun('tests', testCommand, tests, obstacle, report);
    else if (settings.testCommand === 'none')
        report('tests', 'ok', 'There are none, by --test-command.');
    else
        report('tests', 'warning', 'None found, so every change would be untested: name them with --test-command.');
    if (check)
        reportRun('check', settings.checkCommand, check, undefined, report);
}
function reportRun(subject, command, run, obstacle, report) {
    const outcome = `${command}: ${(0,_verify_running_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .tallyOf */ .sv)(run)}, in ${(0,_report_usage_js__WEBPACK_IMPORTED_MODULE_10__/* .duration */ .p0)(run.seconds)}`;
    const health = run.state === 'failed' && !obstacle ? 'warning' : 'problem';
    if (run.state === 'passed')
        report(subject, 'ok', outcome);
    else
        report(subject, health, `${outcome}. ${obstacle ?? REMEDIES[run.state]}\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_11__/* .shortened */ .vI)(run.log.trim(), 600)}`);
}


/***/ })

};
