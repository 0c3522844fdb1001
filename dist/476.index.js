export const id = 476;
export const ids = [476];
export const modules = {

/***/ 476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishStatus: () => (/* binding */ finishStatus)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7406);
/* harmony import */ var _github_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6283);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8921);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8194);




/** The main step was killed, or could not reach GitHub at its end. This never fails the job. */
async function finishStatus(noteFile) {
    try {
        await _github_status_js__WEBPACK_IMPORTED_MODULE_0__/* .StatusComment */ .C6.finish((0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .openSite */ .c)().api, noteFile);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .annotate */ .fz)('warning', `The status comment was not updated. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .resumeCommands */ .QL)();
}


/***/ })

};
