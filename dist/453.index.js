export const id = 453;
export const ids = [453];
export const modules = {

/***/ 2453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  end: () => (/* binding */ end),
  failEarly: () => (/* binding */ failEarly),
  failure: () => (/* binding */ failure)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/action/log.js
var log = __webpack_require__(8194);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/report/markdown.js
var markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/report/usage.js
var usage = __webpack_require__(2535);
;// CONCATENATED MODULE: ./build/src/report/timeline.js




/** Keeps the job summary well inside its 1 MiB. */
const MAX_ROWS = 600;
/** The turns, calls, times and tokens of a run, folded, for the job summary. */
function timeline(events) {
    let call = '';
    const rows = events.flatMap((event) => {
        const at = (0,usage/* duration */.p0)(event.at);
        switch (event.kind) {
            case 'step':
            case 'notice':
                return [[at, '', (0,markdown/* plain */.pj)(event.text, 200), '', '']];
            case 'reply': {
                const { input, cached, output } = event.tokens;
                const tokens = `${(0,src_text/* grouped */.zD)(input)} in (${(0,src_text/* grouped */.zD)(cached)} cached), ${(0,src_text/* grouped */.zD)(output)} out`;
                return [[at, `${event.turn}`, `Reply from ${(0,markdown/* code */.aY)(event.model)}`, (0,usage/* duration */.p0)(event.seconds), tokens]];
            }
            case 'call':
                call = (0,printable/* describeCall */.GC)(event.name, event.args);
                return [];
            case 'result':
                return [[at, `${event.turn}`, (0,markdown/* code */.aY)(call) + (event.ok ? '' : ' ❌'), (0,usage/* duration */.p0)(event.seconds), '']];
            default:
                return [];
        }
    });
    if (rows.length === 0)
        return '';
    const rest = rows.length > MAX_ROWS ? `\n\nThe transcript has ${(0,src_text/* count */.U9)(rows.length - MAX_ROWS, 'more row')}.` : '';
    return (0,markdown/* folded */.TM)('Timeline', (0,markdown/* table */.tp)(['At', 'Turn', 'What', 'Took', 'Tokens'], rows.slice(0, MAX_ROWS)) + rest);
}

// EXTERNAL MODULE: ./build/src/action/page.js + 1 modules
var page = __webpack_require__(2776);
;// CONCATENATED MODULE: ./build/src/action/outputs.js
// What the runner is told at the end: the outputs, the job summary, the log's last lines and the exit status.









/** A later step may put an output in a variable, and one of those holds 128 KiB. */
const MAX_OUTPUT_CHARS = 30_000;
function tellRunner(conclusion, soFar) {
    const { outcome, text, pull, branch } = conclusion;
    const { result, transcript, patchPath } = soFar;
    const { requests, costUsd } = (0,usage/* totalUse */.Ej)(result?.engines ?? []);
    const summary = summaryOf(conclusion, result);
    const outputs = {
        outcome,
        verdict: result?.kind === 'changed' ? result.evidence.verdict : undefined,
        summary,
        'pull-request-number': pull?.number,
        'pull-request-url': pull?.html_url,
        branch,
        'patch-path': patchPath,
        'transcript-path': transcript?.path,
        requests,
        'cost-usd': costUsd.toFixed(6).replace(/\.?0+$/, ''),
    };
    (0,log/* log */.Rm)([`Outcome: ${outcome}`, summary, text !== summary && text, pull?.html_url, result && (0,usage/* usageLine */.U0)(result)]
        .filter(Boolean)
        .join('\n'));
    (0,log/* resumeCommands */.QL)();
    for (const [name, value] of Object.entries(outputs)) {
        core/* setOutput */.uH(name, (0,src_text/* shortened */.vI)((0,printable/* printable */.g$)(`${value ?? ''}`), MAX_OUTPUT_CHARS));
    }
    const jobSummary = (0,src_text/* paragraphs */.qN)('## GemPilot', (0,page/* page */.M)(conclusion, soFar), transcript && timeline(transcript.events));
    if (environment/* environment */.c.GITHUB_STEP_SUMMARY)
        (0,external_node_fs_.appendFileSync)(environment/* environment */.c.GITHUB_STEP_SUMMARY, `${(0,printable/* printable */.g$)(jobSummary)}\n`);
    if (outcome !== 'failed')
        return;
    (0,log/* annotate */.fz)('error', summary);
    process.exitCode = 1;
}
/** The model's own words only where the run bore them out. */
function summaryOf({ outcome, text }, result) {
    if (result?.kind === 'failed')
        return result.reason;
    if (result?.kind === 'changed' && result.evidence.verdict === 'failed')
        return `${text} ${result.evidence.reason}`;
    return !result || outcome === 'failed' || outcome === 'skipped' ? text : result.summary;
}

;// CONCATENATED MODULE: ./build/src/action/ending.js
// How a run ends: in its comment first, then on the runner.




function failure(error) {
    const fault = `GemPilot met a fault (${(0,errors/* messageOf */.bD)(error)}). Try again, and report it if it stays.`;
    return { outcome: 'failed', text: error instanceof errors/* UserError */.yo ? error.message : fault };
}
function failEarly(error) {
    tellRunner(failure(error), {});
}
async function end(conclusion, soFar) {
    // A review has said it all already.
    const brief = conclusion.outcome === 'reviewed' ? { runUrl: soFar.runUrl } : soFar;
    const trouble = await soFar.status?.end((marker) => (0,page/* page */.M)(conclusion, brief, marker)).catch(errors/* messageOf */.bD);
    if (trouble && conclusion.outcome === 'answered') {
        return tellRunner({ outcome: 'failed', text: `The answer was not posted, but the job summary has it. ${trouble}` }, soFar);
    }
    if (trouble && trouble !== conclusion.text)
        (0,log/* annotate */.fz)('warning', `The status comment was not updated. ${trouble}`);
    tellRunner(conclusion, soFar);
}


/***/ }),

/***/ 8194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ logEvent),
/* harmony export */   QL: () => (/* binding */ resumeCommands),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   fz: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6421);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7094);
// The one way to the log. The runner obeys commands that it finds there, so they are off while any text goes out.



let resumeToken;
function log(text) {
    if (!resumeToken) {
        resumeToken = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::stop-commands::${resumeToken}`);
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(text));
}
function logEvent(event) {
    if (event.kind === 'step' || event.kind === 'notice')
        log(event.text);
    else if (event.kind === 'call')
        log(`  ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCall */ .GC)(event.name, event.args)}`);
    else if (event.kind === 'result' && !event.ok)
        log(`    ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(event.text, 300)}`);
}
/** Shows on the run's page. */
function annotate(level, text) {
    resumeCommands();
    (level === 'error' ? _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text, 2000).replaceAll('##[', '## ['));
}
function resumeCommands() {
    if (resumeToken)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::${resumeToken}::`);
    resumeToken = undefined;
}


/***/ }),

/***/ 2776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ page)
});

// EXTERNAL MODULE: ./build/src/report/markdown.js
var report_markdown = __webpack_require__(75);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/report/sections.js
var sections = __webpack_require__(6286);
;// CONCATENATED MODULE: ./build/src/report/reply.js



/** Any result, for the status comment or the job summary. */
function replyBody(result, frame) {
    return (0,report_markdown/* fitted */.$5)((room) => (0,src_text/* paragraphs */.qN)(frame.lead, (0,sections/* cautionsSection */.ij)(result.cautions, room), outcome(result, room), frame.withPatch && result.change && (0,sections/* patchSection */.Ij)(result.change, room), (0,sections/* footerSection */.NG)(result, frame)));
}
function outcome(result, room) {
    if (result.kind === 'failed')
        return `❌ ${(0,report_markdown/* plain */.pj)(result.reason)}`;
    return result.kind === 'changed' ? changeReport(result, room) : (0,sections/* summarySection */.Gd)(result.summary, room);
}
function changeReport({ evidence, summary, change }, room) {
    const failed = evidence.verdict === 'failed';
    const account = (0,sections/* summarySection */.Gd)(summary, room);
    return (0,src_text/* paragraphs */.qN)((0,sections/* verdictSection */.V6)(evidence), failed && (0,sections/* failuresSection */.Lb)(evidence, room), 
    // Over failing tests, a claim of success must not read as GemPilot's.
    failed ? account && (0,report_markdown/* folded */.TM)("The model's own account, which the tests do not bear out", account) : account, (0,sections/* filesSection */.bE)(change), (0,sections/* logsSection */.XF)(evidence, room));
}

// EXTERNAL MODULE: ./build/src/report/review.js
var review = __webpack_require__(506);
;// CONCATENATED MODULE: ./build/src/action/page.js




function page(conclusion, { result, runUrl }, marker) {
    const { outcome, text, markdown = (0,report_markdown/* prose */.CS)(text) } = conclusion;
    // A failed result bears its own mark.
    const lead = (0,src_text/* paragraphs */.qN)(marker, outcome === 'failed' && result?.kind !== 'failed' ? `❌ ${markdown}` : markdown);
    if (!result)
        return (0,src_text/* paragraphs */.qN)(lead, runUrl && `<sub>[run](${runUrl})</sub>`);
    if (result.kind === 'reviewed')
        return (0,review/* reviewBody */.f)(result, result.comments, '', { lead, runUrl });
    return replyBody(result, { lead, runUrl, withPatch: outcome === 'failed' });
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

/***/ 75:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   GW: () => (/* binding */ MAX_BODY_CHARS),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Xl: () => (/* binding */ withoutReferences),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var marked__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8022);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7094);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(706);
// Every piece of outside text reaches GitHub through here, so that it stays text.



/** GitHub refuses a longer comment, review or pull request body. */
const MAX_BODY_CHARS = 65_536;
/** Words that GitHub acts on after rendering, which only a code span stops: mentions, references, links, commands. */
const ACTIVE_WORD = /((?:\w{0,20}:\/\/|www\.)\S*[\w/]|[\w./-]{0,140}(?:@\w[\w./-]*\w|@\w|#\d+)|GH-\d+|\/gempilot\b)/gi;
/** Fences that GitHub turns into a button or a picture. */
const ACTIVE_LANGUAGE = /^(suggestion|mermaid|math|geojson|topojson|stl)/i;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&vert;' };
/** Outside text, on one line, with no Markdown meaning at all. */
function plain(text, maxChars = 2000) {
    return escaped((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text, maxChars));
}
function code(text, maxChars = 300) {
    const line = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text, maxChars);
    const ticks = '`'.repeat((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .longestTickRun */ .bl)(line) + 1);
    return line && (line.includes('`') ? `${ticks} ${line} ${ticks}` : ticks + line + ticks);
}
function fence(text, language = 'text') {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .verbatimFence */ .Ub)((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replace(/\n$/, ''), language);
}
/** A model's Markdown with its lists, emphasis and code kept. It is written anew from tokens, so nothing else survives. */
function prose(markdown) {
    const text = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(markdown);
    const tokens = tokensOf(text);
    return tokens ? blocks(tokens) : fence(text);
}
/** Nothing for text that is nested too deep: the lexer recurses for each level. */
function tokensOf(markdown) {
    return /([>*_[(+-][ \t]*){200}/.test(markdown) ? undefined : marked__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG.lex(markdown);
}
/** For titles and commit messages, which are not Markdown, but where GitHub still acts on references. */
function withoutReferences(text) {
    return text.replace(ACTIVE_WORD, '`$1`').replaceAll('``', '`');
}
function folded(title, markdown) {
    return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
function table(header, rows) {
    // A pipe ends a cell even inside a code span.
    const cell = (markdown) => markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
    return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}
/** Renders with less and less `room`, in characters for each long part, until the body fits. */
function fitted(render, room = 32_000) {
    const body = render(room);
    return body.length <= MAX_BODY_CHARS || room < 10 ? body : fitted(render, Math.floor(room / 2));
}
function escaped(text) {
    const inert = (piece) => piece
        .replace(/[\\`*[\]~]|(?<![a-z\d])_|_(?![a-z\d])|\$(?![\d.]+( |$))/gi, '\\$&')
        .replace(/[&<>|]/g, (character) => ENTITIES[character] ?? character)
        .replace(/^[ \t]*([#+=:-]|\d+[.)])/gm, (start) => start.replace(/.$/, '\\$&'))
        .replace(/\n\s+/g, '\n');
    return joined(text.split(ACTIVE_WORD).map((piece, index) => (index % 2 === 1 ? code(piece) : inert(piece))));
}
/** Two code spans that touch would be read as other spans. */
function joined(pieces) {
    const filled = pieces.filter(Boolean);
    return filled.map((piece, at) => (piece[0] === '`' && filled[at - 1]?.endsWith('`') ? ` ${piece}` : piece)).join('');
}
function blocks(tokens, gap = '\n\n') {
    return tokens.map(block).filter(Boolean).join(gap);
}
function block(token) {
    switch (token.type) {
        case 'code': {
            const language = token.lang?.match(/^[\w+-]+/)?.[0];
            return fence(token.text, language && !ACTIVE_LANGUAGE.test(language) ? language : 'text');
        }
        // A model's heading could pass for a verdict.
        case 'heading':
            return `**${inline(token.tokens)}**`;
        case 'paragraph':
        case 'text':
            return token.tokens ? inline(token.tokens).trim() : escaped(token.text.trim());
        case 'blockquote':
            return blocks(token.tokens).replace(/^/gm, '> ');
        case 'list':
            return token.items.map((item, index) => listItem(item, token.ordered ? `${index + 1}. ` : '- ')).join('\n');
        case 'table': {
            const cells = (row) => row.map((cell) => inline(cell.tokens));
            return table(cells(token.header), token.rows.map(cells));
        }
        case 'space':
        case 'hr':
            return '';
        default:
            return escaped(token.raw.trim());
    }
}
function listItem(item, bullet) {
    const tight = item.tokens.every((token, index) => index === 0 || token.type === 'list');
    return bullet + blocks(item.tokens, tight ? '\n' : '\n\n').replaceAll('\n', `\n${' '.repeat(bullet.length)}`);
}
function inline(tokens) {
    const pieces = [];
    // Neighbouring text is escaped as one, since an active word may be split by a backslash.
    let text = '';
    for (const token of tokens) {
        const markup = span(token);
        if (markup === undefined)
            text += token.type === 'escape' ? token.text : token.raw;
        else
            pieces.push(escaped(text), markup);
        if (markup !== undefined)
            text = '';
    }
    return joined([...pieces, escaped(text)]);
}
function span(token) {
    switch (token.type) {
        case 'codespan':
            return code(token.text, 2000);
        case 'strong':
            return `**${inline(token.tokens)}**`;
        case 'em':
            return `*${inline(token.tokens)}*`;
        case 'link':
        case 'image':
            return token.raw.match(/^!?\[/) ? `\\[${plain(token.text)}\\] (${code(token.href)})` : code(token.text);
        default:
            return undefined;
    }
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

/***/ 506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ reviewCommentBody),
/* harmony export */   f: () => (/* binding */ reviewBody)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(706);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75);
/* harmony import */ var _review_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1522);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6286);




/** `unanchored` are the comments that cannot be posted on their lines; `prefix` leads from the root to their paths. */
function reviewBody(result, unanchored, prefix, frame) {
    const moved = (comment, room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(prefix + comment.path)}, ${(0,_review_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .lineRange */ .A)(comment)}**`, (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(comment.body, room / 8), comment.suggestion && room > comment.suggestion.replacement.length && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(comment.suggestion.replacement), comment.suggestion && mark(comment.suggestion));
    const where = unanchored.some(({ insideDiff }) => insideDiff) ? '' : ' outside the diff';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)((room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(frame.lead, (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .cautionsSection */ .ij)(result.cautions, room), (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(result.summary, room), unanchored.length > 0 && `### ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unanchored.length, 'comment')}${where}`, ...unanchored.map((comment) => moved(comment, room)), (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .footerSection */ .NG)(result, frame)));
}
function reviewCommentBody({ body, suggestion }, tail) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)((room) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .summarySection */ .Gd)(body, room), suggestion && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .verbatimFence */ .Ub)(suggestion.replacement, 'suggestion'), suggestion && mark(suggestion), tail));
}
function mark(suggestion) {
    return `${_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_MARKS */ .rE[suggestion.verdict]} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)((0,_review_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestionResult */ .I)(suggestion))}`;
}


/***/ }),

/***/ 6286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ summarySection),
/* harmony export */   Ij: () => (/* binding */ patchSection),
/* harmony export */   Lb: () => (/* binding */ failuresSection),
/* harmony export */   NG: () => (/* binding */ footerSection),
/* harmony export */   V6: () => (/* binding */ verdictSection),
/* harmony export */   XF: () => (/* binding */ logsSection),
/* harmony export */   bE: () => (/* binding */ filesSection),
/* harmony export */   ij: () => (/* binding */ cautionsSection),
/* harmony export */   rE: () => (/* binding */ VERDICT_MARKS)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(706);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8987);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2535);
// The parts that pull requests, replies and job summaries are made of. `room` is as in `fitted`.





const VERDICT_MARKS = { confirmed: '✅', passed: '✅', untested: '⚠️', failed: '❌' };
const TONE_MARKS = { good: '✅ ', bad: '❌ ', neutral: '' };
const MAX_LISTED = 20;
/** Redacts before it cuts, so that no half of a secret is left. */
function cut(text, maxChars) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)((0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text), Math.floor(maxChars));
}
function verdictSection(evidence) {
    const { rows, omitted } = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceTable */ .Y5)(evidence);
    const lines = rows.map(({ label, name, kind, cells }) => [
        label ? `${label}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name) + (kind ? ` (${kind})` : ''),
        ...cells.map((cell) => TONE_MARKS[cell.tone] + cell.text),
    ]);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### ${VERDICT_MARKS[evidence.verdict]} ${_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_HEADLINES */ .Yr[evidence.verdict]}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(evidence.reason), lines.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_COLUMNS */ .UN, lines), omitted > 0 && `The table leaves out ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(omitted, 'more test')}.`);
}
function cautionsSection(cautions, room) {
    if (cautions.length === 0)
        return '';
    const items = cautions.slice(0, MAX_LISTED).map(({ text, diff }) => {
        const shown = diff ? `\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(diff, room / 8), 'diff').replace(/^/gm, '  ')}` : '';
        return `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text, Math.max(200, room))}${shown}`;
    });
    const rest = cautions.length > MAX_LISTED ? [`- And ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(cautions.length - MAX_LISTED, 'more caution')}.`] : [];
    return ['[!WARNING]', '**Look harder at this:**', ...items, ...rest].join('\n').replace(/^/gm, '> ');
}
/** The model's words outlast the logs when room runs short. */
function summarySection(summary, room) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(cut(summary, Math.min(room * 8, 60_000)));
}
function filesSection({ files }) {
    const shown = files
        .slice(0, MAX_LISTED)
        .map(({ path, status }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path) + (status === 'modified' ? '' : ` (${status})`));
    const rest = files.length > MAX_LISTED ? [`and ${files.length - MAX_LISTED} more`] : [];
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(files.length, 'file')} changed: ${[...shown, ...rest].join(', ')}`;
}
function failuresSection({ failures }, room) {
    return failures && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(failures, room / 2));
}
function patchSection({ patch }, room) {
    const text = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(patch.toString());
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(text.length > room ? 'The patch, cut short' : 'The patch', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)(text, room), 'diff'));
}
function logsSection({ tests, check }, room) {
    const logs = (name, run) => [
        { title: `${name} output with the change`, log: run?.after.log },
        { title: `${name} output without it`, log: run?.before.log },
    ].flatMap(({ title, log }) => (log?.trim() ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(cut(log, room / 4))) : []));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(...logs('Test', tests), ...logs('Check', check));
}
function footerSection(result, { tail, runUrl }) {
    const notes = (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(result).map((note) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(note, 600)}`);
    const usage = `<sub>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)((0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .usageLine */ .U0)(result))}${runUrl ? ` · [run](${runUrl})` : ''}</sub>`;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(notes.slice(0, MAX_LISTED).join('\n'), usage, tail);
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
