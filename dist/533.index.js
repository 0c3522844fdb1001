export const id = 533;
export const ids = [533];
export const modules = {

/***/ 533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holdConversation: () => (/* binding */ holdConversation)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(481);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7406);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7094);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(706);
/* harmony import */ var _run_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8322);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9342);






const REMEMBERED_TURNS = 12;
const REMEMBERED_CHARS = 4000;
/** Lines that arrive this close together were pasted, and make one request. */
const PASTE_MS = 20;
async function holdConversation(settings, display) {
    _terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.line(_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.paint('dim', `Working in ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(settings.workingDirectory)}. Ctrl-C stops a turn; Ctrl-D leaves.`));
    const history = [];
    const background = [];
    for (let request = await prompt(history); request !== undefined; request = await prompt(history)) {
        if (/^\/?(exit|quit)$/i.test(request))
            return;
        if (!request)
            continue;
        try {
            const result = await (0,_run_task_js__WEBPACK_IMPORTED_MODULE_2__/* .runTask */ .Z)({ kind: 'fix', request, background: background.slice(-REMEMBERED_TURNS) }, settings, display);
            const text = `The user: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)(request, REMEMBERED_CHARS)}\nYou: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)(recap(result), REMEMBERED_CHARS)}`;
            background.push({ title: 'Earlier in this conversation', text });
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo))
                throw error;
            _terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.line(_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.paint('red', (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(error.message)));
        }
    }
}
/** Nothing at the end of input. The terminal is let go afterwards, so that Ctrl-C is a signal again during the turn. */
function prompt(history) {
    _terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.line('');
    const reader = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({
        input: process.stdin,
        output: process.stderr,
        history,
        prompt: `${_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.paint('cyan', '›')} `,
    });
    const lines = [];
    let pause;
    return new Promise((resolve) => {
        reader.on('line', (line) => {
            lines.push(line);
            clearTimeout(pause);
            // A paste whose last line is still open waits for Enter.
            pause = setTimeout(() => reader.line || reader.close(), PASTE_MS);
        });
        reader.on('SIGINT', () => {
            if (reader.line)
                lines.splice(0, lines.length, '');
            _terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stderr */ .v.line('');
            reader.close();
        });
        reader.on('close', () => resolve(lines.length > 0 ? lines.join('\n').trim() : undefined));
        reader.prompt();
    });
}
function recap(result) {
    const { change } = result;
    const files = change
        ? `\nChanged ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(change.files.map((file) => file.path), 20)}:\n${change.patch}`
        : '';
    if (result.kind === 'failed')
        return `(did not finish: ${result.reason})${files}`;
    return (result.summary +
        (result.kind === 'changed' ? `\nVerdict: ${result.evidence.verdict}. ${result.evidence.reason}` : '') +
        files);
}


/***/ })

};
