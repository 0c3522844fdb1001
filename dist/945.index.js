export const id = 945;
export const ids = [945];
export const modules = {

/***/ 7945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openWithCredentials: () => (/* binding */ openWithCredentials)
/* harmony export */ });
/* harmony import */ var _google_genai_node__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7964);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3669);
/* harmony import */ var node_fetch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(816);
// The SDK's Node entry, with the two packages that its sign-in would otherwise load at the first request.
// By then the action may have changed the checkout that holds its own code.



// The bundler drops an import of this package that nothing mentions.
void node_fetch__WEBPACK_IMPORTED_MODULE_2__["default"];
/** The constructor prints remarks about keys in the environment, some on stdout, where `--json` goes. */
function openWithCredentials(options) {
    const { debug, warn } = console;
    Object.assign(console, { debug() { }, warn() { } });
    try {
        return new _google_genai_node__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenAI */ .M4r(options);
    }
    finally {
        Object.assign(console, { debug, warn });
    }
}


/***/ })

};
