export const id = 555;
export const ids = [555];
export const modules = {

/***/ 6555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preview: () => (/* binding */ preview)
/* harmony export */ });
/* harmony import */ var _verify_finding_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7058);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8287);
/* harmony import */ var _branch_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5867);
/* harmony import */ var _opening_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6323);
/* harmony import */ var _system_prompt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9517);
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4005);






/** The first request as it would be without test results. It calls no model and runs nothing. */
async function preview({ task, settings, folders, listener, }) {
    const workspace = await _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .Workspace */ .a.open(settings.workingDirectory, folders, listener);
    const [testCommand, branchDiff] = await Promise.all([
        (0,_verify_finding_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .findTestCommand */ .J)(workspace, settings),
        (0,_branch_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .readBranchDiff */ .o4)(workspace, task),
    ]);
    const complete = await (0,_opening_js__WEBPACK_IMPORTED_MODULE_2__/* .draftOpening */ .G)({ task, settings, workspace, testCommand, branchDiff });
    const { text, excerpts } = await complete();
    const [system, tools] = [(0,_system_prompt_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPrompt */ .A)(task.kind), (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_4__/* .declarationsFor */ .v)(task.kind)];
    const toolLines = tools.map((tool) => JSON.stringify(tool)).join('\n');
    return {
        text: `=== system\n${system}\n=== tools\n${toolLines}\n=== user\n${text}`,
        files: excerpts.map(({ path }) => path),
        bytes: Buffer.byteLength(JSON.stringify([system, tools, text])),
    };
}


/***/ })

};
