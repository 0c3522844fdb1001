export const id = 5;
export const ids = [5];
export const modules = {

/***/ 1627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ conclude),
  N: () => (/* binding */ titleFrom)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/verify/finding/test-files.js
var test_files = __webpack_require__(5695);
// EXTERNAL MODULE: ./build/src/verify/changes/configuration.js
var configuration = __webpack_require__(5771);
;// CONCATENATED MODULE: ./build/src/verify/changes/dependencies.js



const LOCKFILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|go\.sum|.*\.(lock|lockfile)|pylock.*\.toml)$/;
const whole = (text) => text.replace(/(^|\s)(#|\/\/).*/g, '');
const both = (...parts) => (text) => parts.map((part) => part(text)).join('');
const PYTHON_LISTS = /\b(dependencies|requires|install_requires|extras_require|tests_require)\s*=\s*[[{](?:"[^"]*"|'[^']*'|[^\]}])*/g;
/** For each kind of manifest, the part that says what is installed. */
const PARTS = [
    [/(^|\/)package\.json$/, (0,configuration/* jsonKeys */.DM)(/^(\w*[dD]ependencies|overrides|resolutions|pnpm|catalogs?)$/)],
    [/(^|\/)pyproject\.toml$/, both((0,configuration/* sections */.V0)(/dependenc|uv\.sources/), (0,configuration/* matching */.wC)(PYTHON_LISTS))],
    [/(^|\/)setup\.py$/, (0,configuration/* matching */.wC)(PYTHON_LISTS)],
    [
        /(^|\/)setup\.cfg$/,
        both((0,configuration/* sections */.V0)(/extras_require/), (0,configuration/* matching */.wC)(/^(install_requires|tests_require).*(\n[ \t].*)*/gm)),
    ],
    [/(^|\/)Cargo\.toml$/, (0,configuration/* sections */.V0)(/dependencies|patch/)],
    [/(^|\/)go\.mod$/, (text) => whole(text).replace(/^(module|go|toolchain) .*/gm, '')],
    [/(^|\/)pom\.xml$/, (0,configuration/* matching */.wC)(/<(dependency|parent)>[\s\S]*?<\/\1>|<[\w.-]+[.-]version>.*/g)],
    [/\.gradle(\.kts)?$/, (0,configuration/* matching */.wC)(/^\s*(\w*([iI]mplementation|[aA]pi|Only|Processor)|classpath|id)[ (].*/gm)],
    [/(^|\/)(Pipfile|Gemfile|pnpm-workspace\.yaml|environment\.ya?ml|libs\.versions\.toml)$/, whole],
    [/(requirements|constraints)[^/]*\.(txt|in)$|(^|\/)requirements\/[^/]+\.(txt|in)$/, whole],
];
/** The paths among `files` in which the dependencies differ from the start's, not merely some other line. */
async function dependencyFiles(workspace, files) {
    const paths = [];
    for (const { path } of files.filter((file) => !(0,test_files/* isTestFile */.h)(file.path) || file.path.includes('requirements'))) {
        const part = PARTS.find(([pattern]) => pattern.test(path))?.[1];
        const bare = (text) => part?.(`${text ?? ''}`).replace(/\s+/g, '');
        const differs = async () => bare(await workspace.trees.read(workspace.start, path)) !== bare(await workspace.readText(path));
        if (LOCKFILE.test(external_node_path_.posix.basename(path)) || (part && (await differs())))
            paths.push(path);
    }
    return paths;
}

// EXTERNAL MODULE: ./build/src/workspace/limits.js
var limits = __webpack_require__(4579);
// EXTERNAL MODULE: ./build/src/agent/run.js
var agent_run = __webpack_require__(9158);
// EXTERNAL MODULE: ./build/src/agent/setup.js
var setup = __webpack_require__(2998);
;// CONCATENATED MODULE: ./build/src/agent/conclude.js







/** What the work comes to as it stands. Throws a `UserError` for a change that is over the limits. */
async function conclude(run, proposal) {
    const { workspace, task, progress } = run;
    const { title, summary } = proposal;
    if (task.kind === 'review')
        return { kind: 'reviewed', summary, comments: progress.comments };
    let tree = await (0,agent_run/* currentTree */.i)(run);
    const files = await workspace.trees.changes(workspace.start, tree);
    if (files.length === 0)
        return { kind: 'unchanged', summary };
    (0,limits/* refuseOversizedChange */.e7)(files.length, workspace.snapshots.sizeOf(files.map((file) => file.path)));
    const cleared = run.guard.clearUnpublishable();
    const dependencies = await dependencyFiles(workspace, files);
    const cautions = await reinstall(run, dependencies);
    if (progress.installed !== undefined)
        tree = await workspace.snapshot();
    const leak = task.willBePushed && (await secretIn(run, tree));
    if (leak)
        return unpublishable(leak, await workspace.changeTo(tree));
    // After a new install, the old code no longer has the dependencies that it was written for.
    const ranCommands = progress.ranCommands && progress.installed === undefined;
    const [evidence, change] = await Promise.all([
        run.verifier.gate(tree, { ...proposal, ranCommands }),
        workspace.changeTo(tree),
    ]);
    return {
        kind: 'changed',
        title,
        summary,
        change,
        evidence: {
            ...evidence,
            failures: withCleared(evidence.failures, cleared),
            cautions: [...evidence.cautions, ...cautions],
        },
    };
}
function withCleared(failures, cleared) {
    if (!failures || cleared.length === 0)
        return failures;
    return `${failures}\n\nRemoved before the tests, since no change can hold an ignored or secret file: ${(0,src_text/* listed */.KE)(cleared)}.`;
}
function unpublishable(path, change) {
    const reason = `The change adds what looks like a credential to ${path}, so it cannot be pushed: take that out.`;
    return { kind: 'failed', reason, change };
}
/** Installs changed dependencies where the settings allow it, and otherwise says that they were not. */
async function reinstall(run, paths) {
    const { settings, workspace, guard, progress, budget } = run;
    // An install for an edit that was since taken back must be made again without it.
    if (paths.length === 0 && progress.installed === undefined)
        return [];
    const caution = (why) => [
        { kind: 'dependencies', text: `Dependencies changed in ${(0,src_text/* listed */.KE)(paths)} and were not installed again: ${why}` },
    ];
    if (settings.sandbox !== 'network' || !settings.setupCommand) {
        return caution('that takes a setup-command and sandbox: network.');
    }
    const state = () => workspace.trees.diff(workspace.start, workspace.snapshots.latest, [], paths);
    if (progress.installed === (await state()))
        return [];
    // The old code must be tested with the old dependencies.
    await run.verifier.baseline();
    await run.verifier.settled();
    const { value: problem } = await guard.around(() => (0,setup/* runSetup */.x)(run, budget.deadline));
    if (problem)
        throw new errors/* UserError */.yo(problem);
    progress.installed = await state();
    return [];
}
/** The first file to which the change adds a credential. One that was there before, such as a test's fake, may move. */
async function secretIn({ workspace }, tree) {
    const diff = await workspace.trees.diff(workspace.start, tree, ['--text', '--unified=0']);
    const side = (text, sign) => text
        .split('\n')
        .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
        .join('\n');
    const known = new Set((0,secrets/* findSecrets */.dL)(side(diff, '-')));
    const leaking = diff
        .split(/^diff --git /m)
        .find((file) => (0,secrets/* findSecrets */.dL)(side(file, '+')).some((secret) => !known.has(secret)));
    return leaking?.match(/ "?b\/(.*?)"?\n/)?.[1] ?? (leaking && 'a file');
}
/** A reply of plain text has no title, but its first sentence usually says what was done. */
function titleFrom(summary) {
    const [sentence = ''] = summary.replace(/^[#*\s]+/, '').split(/\n|[.:!](?:\s|$)/, 1);
    const title = sentence.replace(/^I(?: have|'ve)? /, '').replaceAll('**', '');
    return title.charAt(0).toUpperCase() + title.slice(1);
}


/***/ }),

/***/ 4005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ declarationsFor),
  J: () => (/* binding */ toolsFor)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js + 1 modules
var json_schema_processors = __webpack_require__(1939);
;// CONCATENATED MODULE: ./build/src/models/model.js
/** The JSON Schema keywords that every service takes. Ollama drops all others, and Gemini may refuse them. */
const SCHEMA_KEYWORDS = ['type', 'description', 'enum', 'items', 'properties', 'required', 'anyOf'];

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(5395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/workspace/file-text.js
var file_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./build/src/agent/branch-diff.js
var branch_diff = __webpack_require__(5867);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var files = __webpack_require__(3968);
// EXTERNAL MODULE: ./build/src/workspace/limits.js
var limits = __webpack_require__(4579);
;// CONCATENATED MODULE: ./build/src/agent/tools/text-files.js
// What the file tools share: finding a text file, and saving one safely.








const COMMENT = String.raw `^\s*(#|//|/\*|\{/\*|<!--|--|;|\.\.\.|…|\(|\[)`;
const ELISION = String.raw `\b(rest|remainder) of (the )?(file|code|class|function|module|method|implementation|tests)\b|\b(rest|code|methods|functions|tests|everything else)( \w+)? (unchanged|the same|as before|omitted)\b|(\.\.\.|…).*\b(existing|unchanged|remaining|same as)\b|\bexisting (code|tests|methods)( here| ?\.\.\.)`;
const PLACEHOLDER = new RegExp(`(?=${COMMENT}).{0,80}(${ELISION})`, 'i');
/** The path and size of a regular file that exists. */
async function locateFile(workspace, given) {
    const path = await workspace.resolve(given);
    const entry = (0,external_node_fs_.statSync)((0,external_node_path_.join)(workspace.directory, path), { throwIfNoEntry: false });
    if (entry?.isFile())
        return { path, size: entry.size };
    if (entry)
        throw new errors/* UserError */.yo(`${given} is not a regular file.`);
    const namesakes = [...(await workspace.files())].filter((other) => other !== path && external_node_path_.posix.basename(other) === external_node_path_.posix.basename(path));
    throw new errors/* UserError */.yo(`${given} does not exist.${namesakes.length > 0 ? ` Did you mean ${(0,src_text/* listed */.KE)(namesakes)}?` : ''}`);
}
async function openTextFile(workspace, given) {
    const { path, size } = await locateFile(workspace, given);
    if (size > limits/* MAX_EDIT_BYTES */.eT)
        throw new errors/* UserError */.yo(`${given} is over the limit of 20 MiB for a file to edit.`);
    const bytes = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace.directory, path));
    const text = (0,file_text/* textOf */.b6)(bytes);
    refuseBinary(given, text);
    return { path, bytes, text };
}
function refuseBinary(name, text) {
    if (text.includes('\0'))
        throw new errors/* UserError */.yo(`${name} is binary or UTF-16, which the file tools do not handle.`);
}
/** The bytes of a new version of a file. Throws where the model's text would destroy what it stands for. */
function revise({ bytes, text }, newText) {
    if (newText.split(secrets/* REDACTED */.XF).length > text.split(secrets/* REDACTED */.XF).length && (0,secrets/* findSecrets */.dL)(text).length > 0) {
        throw new errors/* UserError */.yo(`${secrets/* REDACTED */.XF} stands for a hidden value and must not be written: use edit_file on the text around it.`);
    }
    const difference = (0,file_text/* differenceOf */.Pq)(text, newText);
    const [before, after] = [new Set(difference.removed), new Set(difference.added)];
    const placeholder = [...after].find((line) => !before.has(line) && PLACEHOLDER.test(line));
    if (placeholder && [...before].some((line) => !after.has(line))) {
        throw new errors/* UserError */.yo(`"${placeholder.trim()}" would replace real code. Write every line out, or change less with edit_file.`);
    }
    return (0,file_text/* encodeLike */.sx)(bytes, difference);
}
async function saveFile({ workspace, guard }, path, bytes) {
    const refusal = await guard.refusal(path);
    if (refusal)
        throw new errors/* UserError */.yo(`${path} ${refusal}.`);
    const file = (0,external_node_path_.join)(workspace.directory, path);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, bytes);
    (0,files/* dropBytecode */.JL)(workspace.directory, path);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/coerce.js
var coerce = __webpack_require__(3846);
;// CONCATENATED MODULE: ./build/src/agent/tools/tool.js

function defineTool(tool) {
    return tool;
}
const lineNumber = coerce/* number */.ai().check(schemas/* int */.Whr(), api/* _gte */.qm(1));
const someText = schemas/* string */.YjP().check(api/* _minLength */.m9(1));
const someWords = schemas/* string */.YjP().check(api/* _trim */.WN(), api/* _minLength */.m9(1));

;// CONCATENATED MODULE: ./build/src/agent/tools/add-review-comment.js








const MAX_COMMENTS = 15;
const MAX_REPLACEMENT_CHARS = 20_000;
const addReviewComment = defineTool({
    name: 'add_review_comment',
    description: "Comment on lines of one hunk of the diff, by the new version's line numbers.",
    parameters: schemas/* strictObject */.rej({
        file_path: schemas/* string */.YjP(),
        start_line: lineNumber,
        end_line: lineNumber,
        body: someWords,
        replacement: schemas/* optional */.lqM(schemas/* string */.YjP().check(api/* _maxLength */.Eb(MAX_REPLACEMENT_CHARS)))
            .check(schemas/* describe */.q0y('Whole lines, indented, to take the place of exactly these')),
    }),
    onlyIn: 'review',
    async run({ file_path, start_line: startLine, end_line: endLine, body, replacement }, run) {
        const file = await openTextFile(run.workspace, file_path);
        const { path } = file;
        const lastLine = (0,file_text/* lineCount */.IC)(file.text);
        if (startLine > endLine || endLine > lastLine) {
            throw new errors/* UserError */.yo(`Lines ${startLine}-${endLine} are no range in ${path}, which has ${(0,src_text/* count */.U9)(lastLine, 'line')}.`);
        }
        const others = run.progress.comments.filter((other) => other.path !== path || other.startLine !== startLine || other.endLine !== endLine);
        if (others.length >= MAX_COMMENTS)
            throw new errors/* UserError */.yo(`A review holds at most ${MAX_COMMENTS} comments: put the rest in the summary.`);
        const lines = replacement?.replaceAll('\r\n', '\n').replace(/\n$/, '');
        const suggestion = lines === undefined ? undefined : await trySuggestion(run, file, startLine, endLine, lines);
        const insideDiff = (0,branch_diff/* isInsideDiff */.Um)(run.branchDiff, path, startLine, endLine);
        run.progress.comments = [...others, { path, startLine, endLine, body, insideDiff, suggestion }];
        const place = insideDiff
            ? 'Added.'
            : "Added to the review's body, since these lines are not in one hunk of the diff.";
        return suggestion ? `${place} ${suggestion.reason}` : place;
    },
});
/** Tests the replacement alone, as GitHub would apply it. Throws with the failures if it breaks something. */
async function trySuggestion(run, file, startLine, endLine, replacement) {
    const { workspace, verifier, baseline, budget } = run;
    const text = withLinesReplaced(file.text, startLine, endLine, replacement);
    if (text === file.text)
        throw new errors/* UserError */.yo('The replacement equals these lines as they are.');
    if ((0,secrets/* findSecrets */.dL)(replacement).length > 0)
        throw new errors/* UserError */.yo('The replacement holds what looks like a credential.');
    const bytes = revise(file, text);
    const untested = (reason) => ({ replacement, verdict: 'untested', reason });
    const { failing } = await baseline.start();
    await baseline.settled();
    if (Date.now() >= budget.deadline)
        return untested('There was no time left to run the tests.');
    const evidence = await verifier.gate(await workspace.trees.withContent(workspace.start, file.path, bytes), {
        setAside: failing,
    });
    const { verdict, reason, cautions, failures } = evidence;
    if (verdict !== 'failed')
        return { replacement, verdict, reason: [reason, ...cautions.map((caution) => caution.text)].join(' ') };
    if (failedBeforeToo(evidence))
        return untested('The tests or the check fail with or without it.');
    throw new errors/* UserError */.yo(`Not added. ${reason}\n${failures}\nMend the replacement, or send the comment without one.`);
}
function withLinesReplaced(text, startLine, endLine, replacement) {
    const [start, end] = [(0,file_text/* lineOffset */.uO)(text, startLine - 1), (0,file_text/* lineOffset */.uO)(text, endLine)];
    const newline = text[end - 1] === '\n' ? '\n' : '';
    return text.slice(0, start) + (replacement && replacement + newline) + text.slice(end);
}
function failedBeforeToo({ broken, tests, check }) {
    const noWorse = [tests, check].every((run) => !run || run.after.state === 'passed' || run.after.state === run.before.state);
    return broken.length === 0 && noWorse;
}

;// CONCATENATED MODULE: ./build/src/workspace/replace-span.js




const ESCAPES = { n: '\n', t: '\t', r: '' };
const MAX_NEAREST_LINES = 30;
const MAX_PLACES_SHOWN = 3;
/** Replaces the one place that `oldText` can mean. Throws a `UserError` that helps where there is none, or several. */
function replaceSpan(text, oldText, newText) {
    const exact = replaceExactly(text, oldText, newText);
    if (exact !== undefined)
        return { text: exact };
    const unescaped = replaceExactly(text, withoutEscapes(oldText), withoutEscapes(newText));
    if (unescaped !== undefined)
        return { text: unescaped, tolerated: 'escaping' };
    const loose = replaceLoosely(text, oldText, newText);
    if (loose !== undefined)
        return { text: loose, tolerated: 'whitespace' };
    throw new errors/* UserError */.yo(`old_text is not in the file.${nearestLines(text, oldText)}`);
}
function withoutEscapes(text) {
    return text.replace(/\\([ntr"'`\\])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function replaceExactly(text, oldText, newText) {
    const at = uniqueIndex(text, oldText, text, (index) => index);
    return at === undefined ? undefined : text.slice(0, at) + newText + text.slice(at + oldText.length);
}
function replaceLoosely(text, oldText, newText) {
    const needle = squeezed(oldText);
    const locate = (index) => offsetOfVisible(text, index);
    const at = uniqueIndex(squeezed(text), needle, text, locate);
    if (at === undefined)
        return undefined;
    const [first, end] = [locate(at), locate(at + needle.length - 1) + 1];
    const lineStart = text.lastIndexOf('\n', first) + 1;
    const startsLine = text.slice(lineStart, first).trim() === '';
    const start = startsLine ? lineStart : first;
    const replacement = reindented(newText, oldText, text.slice(start, end));
    const dropsLine = startsLine && replacement === '' && text[end] === '\n';
    return text.slice(0, start) + replacement + text.slice(dropsLine ? end + 1 : end);
}
/** `locate` leads from an index in `haystack` to the same place in the file's `text`. */
function uniqueIndex(haystack, needle, text, locate) {
    if (needle === '')
        return undefined;
    const found = [];
    for (let at = haystack.indexOf(needle); at >= 0 && found.length < 5; at = haystack.indexOf(needle, at + 1)) {
        found.push(at);
    }
    if (found.length < 2)
        return found[0];
    throw ambiguity(text, found.map((at) => lineAt(text, locate(at))));
}
/** Shows what comes before each place, so that the model need not read the file to tell them apart. */
function ambiguity(text, places) {
    const lines = text.split('\n');
    const excerpts = [...new Set(places)].slice(0, MAX_PLACES_SHOWN).map((line) => {
        const first = Math.max(1, line - 2);
        return `Lines ${first}-${line}:\n${(0,src_text/* shortened */.vI)((0,secrets/* redact */.E$)(lines.slice(first - 1, line).join('\n')), 600)}`;
    });
    const problem = `old_text matches more than one place (lines ${(0,src_text/* listed */.KE)(places.map(String))})`;
    return new errors/* UserError */.yo([`${problem}: add neighbouring lines to make it unique.`, ...excerpts].join('\n'));
}
function squeezed(text) {
    return text.replace(/\s+/g, '');
}
/** Where the character at this index of the squeezed text really is. */
function offsetOfVisible(text, index) {
    let left = index;
    for (const word of text.matchAll(/\S+/g)) {
        if (left < word[0].length)
            return word.index + left;
        left -= word[0].length;
    }
    return text.length;
}
function lineAt(text, index) {
    return text.slice(0, index).split('\n').length;
}
/** Shifts `newText` the way that `oldText` would have to be shifted to give the real lines. */
function reindented(newText, oldText, realText) {
    const filled = (text) => text.split('\n').filter((line) => line.trim());
    const indentOf = (line) => line.slice(0, line.length - line.trimStart().length);
    const [given, real] = [filled(oldText), filled(realText)];
    const pairs = given
        .map((line, index) => [line, real[index] ?? ''])
        .filter(([line, realLine], index) => index === 0 || squeezed(line) === squeezed(realLine));
    const shifts = pairs.map(([line, realLine]) => ({ from: indentOf(line), to: indentOf(realLine) }));
    // Often only the first line lost its indentation, and then it says nothing about the others.
    const onlyFirst = shifts.length > 1 && shifts.slice(1).every(({ from, to }) => from === to);
    const usable = onlyFirst ? shifts.slice(1) : shifts;
    const tabbed = shifts.find(({ from, to }) => from.startsWith(' ') && to.startsWith('\t'));
    const tabWidth = tabbed ? Math.max(1, Math.round(tabbed.from.length / tabbed.to.length)) : undefined;
    const shifted = (line, index) => {
        const twin = pairs.find(([givenLine, realLine]) => givenLine === line && squeezed(realLine) === squeezed(line));
        if (twin && (index === 0 || twin !== pairs[0]))
            return twin[1];
        if (!line.trim())
            return '';
        const indent = indentOf(line);
        const distance = ({ from }) => Math.abs(from.length - indent.length);
        const { from, to } = (index === 0 ? shifts[0] : usable.toSorted((a, b) => distance(a) - distance(b))[0]) ?? {
            from: '',
            to: '',
        };
        const steps = Math.round((indent.length - from.length) / (tabWidth ?? 1));
        const filler = tabWidth ? '\t' : indent.slice(-1);
        return (steps >= 0 ? to + filler.repeat(steps) : to.slice(0, steps)) + line.trimStart();
    };
    const lines = newText
        .trimEnd()
        .replace(/^\s*\n/, '')
        .split('\n');
    return lines.map(shifted).join('\n');
}
/** The stretch of the file that shares most words with `oldText`. */
function nearestLines(text, oldText) {
    const wordsOf = (line) => new Set(line.match(/[\p{L}\p{N}_]+/gu));
    const wanted = wordsOf(oldText);
    const lines = (0,file_text/* linesOf */.Dx)(text);
    const scores = lines.map((line) => [...wordsOf(line)].reduce((sum, word) => sum + (wanted.has(word) ? word.length : -1), 0));
    const size = Math.min((0,file_text/* linesOf */.Dx)(oldText).length, MAX_NEAREST_LINES);
    let [sum, best, bestEnd] = [0, 0, 0];
    for (const [index, score] of scores.entries()) {
        sum += score - (scores[index - size] ?? 0);
        if (sum > best)
            [best, bestEnd] = [sum, index + 1];
    }
    if (best === 0)
        return ' Nothing in it comes close: read the file first.';
    const [from, to] = [Math.max(0, bestEnd - size - 2), Math.min(lines.length, bestEnd + 2)];
    return ` The nearest are lines ${from + 1}-${to}:\n${(0,src_text/* shortened */.vI)((0,secrets/* redact */.E$)(lines.slice(from, to).join('')), 4000)}`;
}

;// CONCATENATED MODULE: ./build/src/agent/tools/edit-file.js








const CONTEXT_LINES = 2;
const MAX_SHOWN_CHARS = 1500;
const editFile = defineTool({
    name: 'edit_file',
    description: 'Replace old_text, which must occur exactly once in the file. Shows the changed lines.',
    parameters: schemas/* strictObject */.rej({ file_path: schemas/* string */.YjP(), old_text: someText, new_text: schemas/* string */.YjP() }),
    changesFiles: true,
    async run({ file_path, old_text, new_text }, run) {
        const file = await openTextFile(run.workspace, file_path);
        const unix = (text) => text.replaceAll('\r\n', '\n');
        const { text, tolerated } = replaceSpan(file.text, unix(old_text), unix(new_text));
        if (text === file.text)
            throw new errors/* UserError */.yo('This edit would change nothing.');
        await saveFile(run, file.path, revise(file, text));
        if (run.seen.hasSeenAll(file.path, file.text))
            run.seen.show(file.path, text);
        const how = tolerated ? ` (old_text matched only when its ${tolerated} was ignored)` : '';
        return `Edited ${file.path}${how}. ${changedLines(file.text, text)}`;
    },
});
function changedLines(before, after) {
    const { head, added } = (0,file_text/* differenceOf */.Pq)(before, after);
    const first = Math.max(0, head - CONTEXT_LINES);
    const shown = after.slice((0,file_text/* lineOffset */.uO)(after, first), (0,file_text/* lineOffset */.uO)(after, head + added.length + CONTEXT_LINES));
    return `Lines ${first + 1}-${first + (0,file_text/* lineCount */.IC)(shown)} now:\n${(0,src_text/* shortened */.vI)((0,secrets/* redact */.E$)(shown), MAX_SHOWN_CHARS)}`;
}

// EXTERNAL MODULE: ./build/src/agent/conclude.js + 1 modules
var conclude = __webpack_require__(1627);
;// CONCATENATED MODULE: ./build/src/agent/tools/finish.js



const GIVE_UP = 'Mend this and call finish again. Finishing again with nothing changed ends the run as failed.';
const SET_ASIDE = 'A test that failed before too and is no part of the task can be named in unrelated_failures instead.';
const finish = defineTool({
    name: 'finish',
    description: 'End the task. If files changed, runs the tests and returns any failures.',
    parameters: schemas/* strictObject */.rej({
        title: schemas/* _default */.Rvf(schemas/* string */.YjP(), '').check(schemas/* describe */.q0y('Imperative, under 70 characters')),
        summary: someWords.check(schemas/* describe */.q0y('For the maintainer: what and why. No test results.')),
        unrelated_failures: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP()))
            .check(schemas/* describe */.q0y('Tests that failed before too and are not part of the task')),
    }),
    async run({ title, summary, unrelated_failures: setAside = [] }, run) {
        const { progress, workspace } = run;
        const proposal = { title: title.trim() || progress.rejected?.title || (0,conclude/* titleFrom */.N)(summary), summary, setAside };
        const ending = await (0,conclude/* conclude */.E)(run, proposal);
        const failures = failuresOf(ending);
        const key = JSON.stringify([workspace.snapshots.latest, setAside]);
        if (failures === undefined || key === progress.rejected?.key)
            return { status: failures ? 'failed' : 'ok', text: failures ?? 'Done.', ending };
        progress.rejected = { ...proposal, key, failures };
        const hasOldFailures = ending.kind === 'changed' && ending.evidence.stillFailing.length > 0;
        return { status: 'refused', text: `Not finished. ${failures}\n${GIVE_UP}${hasOldFailures ? ` ${SET_ASIDE}` : ''}` };
    },
});
function failuresOf(ending) {
    if (ending.kind === 'failed')
        return ending.reason;
    if (ending.kind !== 'changed' || ending.evidence.verdict !== 'failed')
        return undefined;
    return `${ending.evidence.reason}\n${ending.evidence.failures}`;
}

;// CONCATENATED MODULE: ./build/src/agent/tools/get-file-content.js










/** Extra text kept around a cut until it has been redacted, so that no half of a secret shows. */
const CUT_MARGIN = 2000;
const getFileContent = defineTool({
    name: 'get_file_content',
    description: 'Read a file, or a range of its lines. A long one says where to go on.',
    parameters: schemas/* strictObject */.rej({
        file_path: schemas/* string */.YjP(),
        start_line: schemas/* optional */.lqM(lineNumber),
        end_line: schemas/* optional */.lqM(lineNumber),
    }),
    async run({ file_path, start_line = 1, end_line = Number.POSITIVE_INFINITY }, { workspace, settings, seen, task }) {
        if (end_line < start_line)
            throw new errors/* UserError */.yo('end_line is before start_line.');
        const { path, size } = await locateFile(workspace, file_path);
        const { lines, isCut, hasMore, linesRead } = await readPage((0,external_node_path_.join)(workspace.directory, path), start_line, end_line, settings.maxChars);
        refuseBinary(file_path, lines.join(''));
        if (linesRead === 0)
            return 'The file is empty.';
        if (lines.length === 0)
            throw new errors/* UserError */.yo(`${file_path} has only ${(0,src_text/* count */.U9)(linesRead, 'line')}.`);
        const last = start_line + lines.length - 1;
        if (!isCut && size <= limits/* MAX_EDIT_BYTES */.eT)
            seen.show(path, (await openTextFile(workspace, path)).text, [[start_line, last]]);
        // A review's comments go by line number.
        const text = lines
            .map((line, index) => (task.kind === 'review' ? `${start_line + index}\t${line}` : line))
            .join('');
        return hasMore
            ? `${text}[Truncated: lines ${start_line}-${last} of a file of ${(0,src_text/* count */.U9)(size, 'byte')}. Go on with start_line=${last + 1}.]`
            : text;
    },
});
async function readPage(file, first, last, maxChars) {
    const page = { lines: [], isCut: false, hasMore: false, linesRead: 0 };
    let room = maxChars;
    for await (const raw of boundedLines(file, maxChars + CUT_MARGIN)) {
        if (++page.linesRead < first)
            continue;
        const line = raw.replace(/\r\n$/, '\n').replace(/^\uFEFF/, '');
        if (page.linesRead > last)
            break;
        if (line.length > room && page.lines.length > 0)
            return { ...page, hasMore: true };
        page.isCut = line.length > room;
        page.lines.push(page.isCut ? headAndTail((0,secrets/* redact */.E$)(line), maxChars) : line);
        room -= line.length;
    }
    return page;
}
/** Of a very long line only the ends are held, so memory stays bounded. */
async function* boundedLines(file, keepChars) {
    let open = '';
    for await (const chunk of (0,external_node_fs_.createReadStream)(file, 'utf8')) {
        const lines = (0,file_text/* linesOf */.Dx)(open + chunk);
        open = chunk.endsWith('\n') ? '' : (lines.pop() ?? '');
        if (open.length > 2 * keepChars)
            open = open.slice(0, keepChars) + open.slice(-keepChars);
        yield* lines;
    }
    if (open)
        yield open;
}
function headAndTail(line, maxChars) {
    const half = Math.ceil(maxChars / 2);
    return `${line.slice(0, half)}[… the middle of this long line is truncated …]${line.slice(-half)}`;
}

;// CONCATENATED MODULE: ./build/src/agent/tools/get-files-info.js






const MAX_ENTRIES = 300;
const getFilesInfo = defineTool({
    name: 'get_files_info',
    description: "List a folder's entries with size and kind.",
    parameters: schemas/* strictObject */.rej({ directory: schemas/* optional */.lqM(schemas/* string */.YjP()) }),
    async run({ directory = '.' }, { workspace }) {
        const path = await workspace.resolve(directory);
        const folder = (0,external_node_path_.join)(workspace.directory, path);
        if (!(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            throw new errors/* UserError */.yo(`${directory} is not a folder.`);
        const names = [];
        for (const name of (0,external_node_fs_.readdirSync)(folder).sort()) {
            if (name !== '.git' && !(await workspace.hides(external_node_path_.posix.join(path, name))))
                names.push(name);
        }
        const lines = names.slice(0, MAX_ENTRIES).map((name) => describeEntry(folder, name));
        if (names.length > MAX_ENTRIES)
            lines.push(`… and ${(0,src_text/* count */.U9)(names.length - MAX_ENTRIES, 'more item')}; search_files can narrow them.`);
        return lines.join('\n') || 'The folder is empty.';
    },
});
function describeEntry(folder, name) {
    const entry = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, name));
    if (entry.isDirectory())
        return `${name}/ (directory)`;
    return `${name} (${entry.isSymbolicLink() ? 'link' : 'file'}, ${(0,src_text/* count */.U9)(entry.size, 'byte')})`;
}

// EXTERNAL MODULE: ./build/src/verify/finding/plan.js
var plan = __webpack_require__(7058);
// EXTERNAL MODULE: ./build/src/verify/runners/python.js
var runners_python = __webpack_require__(2717);
// EXTERNAL MODULE: ./build/src/agent/run.js
var agent_run = __webpack_require__(9158);
;// CONCATENATED MODULE: ./build/src/agent/tools/run-command.js







const DEFAULT_SECONDS = 30;
const runCommand = defineTool({
    name: 'run_command',
    description: 'Run a shell command in a sandbox, normally with no network; .git is read-only (mv, not git mv). 30 s unless you ask for more.',
    parameters: schemas/* strictObject */.rej({ command: someText, timeout_seconds: schemas/* optional */.lqM(coerce/* number */.ai().check(api/* _positive */.NC())) }),
    changesFiles: true,
    async run({ command, timeout_seconds }, run) {
        // The tests run in the project's virtual environment, so `python` and `pytest` mean the same here.
        return runShell(run, (0,runners_python/* activation */.tg)(await (0,plan/* findPython */.K)(run.workspace)) + command, timeout_seconds);
    },
});
async function runShell(run, command, seconds = DEFAULT_SECONDS) {
    const { sandbox, guard, budget, settings, signal } = run;
    const timeoutMs = Math.min(seconds * 1000, budget.deadline - Date.now());
    if (timeoutMs <= 0)
        throw new errors/* UserError */.yo(`Not run. ${budget.outOfTime()}`);
    run.progress.ranCommands = true;
    let text = '';
    const execute = async () => {
        const result = await sandbox.run(command, { timeoutMs, signal, keepBytes: settings.maxChars });
        text = describe(result, timeoutMs);
        return result.exitCode;
    };
    try {
        const { value: exitCode, undone } = await guard.aroundCommand(execute);
        if (undone.length > 0)
            return { status: 'failed', text: `${text}\nRefused and undone: ${(0,src_text/* listed */.KE)(undone)}.` };
        return { status: exitCode === 0 ? 'ok' : 'failed', text };
    }
    catch (error) {
        // The command ran, and made more files than a change may hold.
        if (text && error instanceof errors/* UserError */.yo)
            return { status: 'failed', text: `${text}\n${(0,errors/* messageOf */.bD)(error)}` };
        throw error;
    }
}
function describe({ stdout, stderr, exitCode, stopped, hint }, timeoutMs) {
    const endings = {
        timeout: `Timed out after ${Math.round(timeoutMs / 1000)} s and was stopped.`,
        cancelled: agent_run/* CANCELLED */.g,
    };
    const lines = [
        stdout && `stdout:\n${stdout.trimEnd()}`,
        stderr && `stderr:\n${stderr.trimEnd()}`,
        stopped ? endings[stopped] : `Exit status ${exitCode}.`,
        hint,
    ];
    return lines.filter(Boolean).join('\n');
}

;// CONCATENATED MODULE: ./build/src/agent/tools/run-python-file.js








const runPythonFile = defineTool({
    name: 'run_python_file',
    description: 'Run a .py file, for up to 30 s.',
    parameters: schemas/* strictObject */.rej({ file_path: schemas/* string */.YjP(), args: schemas/* optional */.lqM(schemas/* array */.YOg(coerce/* string */.Yj())) }),
    changesFiles: true,
    async run({ file_path, args = [] }, run) {
        const { path } = await locateFile(run.workspace, file_path);
        if (!path.endsWith('.py'))
            throw new errors/* UserError */.yo(`${file_path} is not a Python file: use run_command.`);
        const python = await (0,plan/* findPython */.K)(run.workspace);
        return runShell(run, (0,runners_python/* activation */.tg)(python) + [python, ...[`./${path}`, ...args].map(src_text/* shellWord */.r7)].join(' '));
    },
});

// EXTERNAL MODULE: ./build/src/workspace/git/git.js
var git = __webpack_require__(700);
;// CONCATENATED MODULE: ./build/src/agent/tools/search-files.js









const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const MAX_LINE_CHARS = 240;
const TIMEOUT_MS = 20_000;
const searchFiles = defineTool({
    name: 'search_files',
    description: 'Search file contents by regular expression (PCRE), under a path or glob. Few matches come with the code around them.',
    parameters: schemas/* strictObject */.rej({ pattern: someText, path: schemas/* optional */.lqM(schemas/* string */.YjP()) }),
    async run({ pattern, path = '.' }, run) {
        const { workspace } = run;
        const inner = await workspace.resolve(path);
        const exists = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace.directory, inner));
        if (!exists && !/[*?[]/.test(inner))
            throw new errors/* UserError */.yo(`${path} does not exist.`);
        const pathspec = exists ? `:(literal)${inner || '.'}` : `:(glob)${inner.includes('/') ? '' : '**/'}${inner}`;
        await (0,agent_run/* currentTree */.i)(run);
        const { matches, note } = await grep(run, pattern, pathspec);
        if (matches.length === 0)
            return `${note}No matches. Ignored files are not searched.`;
        return (note + (matches.length <= 12 ? await withContext(run, matches) : oneLineEach(matches, run.settings.maxChars)));
    },
});
async function grep({ workspace, signal }, pattern, pathspec) {
    const search = async (syntax, text) => {
        const options = {
            allowExit: [1],
            maxBytes: MAX_OUTPUT_BYTES,
            timeoutMs: TIMEOUT_MS,
            signal,
            env: { LC_ALL: 'C.UTF-8' },
        };
        const output = await workspace.git.text(['grep', '-znI', '--column', syntax, '-e', text, '--', pathspec], options);
        const rows = [...output.matchAll(/([^\0]+)\0(\d+)\0(\d+)\0([^\n]*)\n?/g)];
        return rows.map(([, path = '', line, column, text = '']) => ({
            path,
            line: Number(line),
            column: Number(column),
            text,
        }));
    };
    if (pattern.includes('\0'))
        throw new errors/* UserError */.yo('A pattern cannot hold a NUL character.');
    try {
        // The model sees plain newlines, so `$` must also match before a carriage return.
        return { matches: await search('--perl-regexp', `(*ANYCRLF)${pattern}`), note: '' };
    }
    catch (error) {
        if (!(error instanceof git/* GitError */.X) || signal.aborted)
            throw error;
        return {
            matches: await search('--fixed-strings', pattern),
            note: `Searched as plain text, since ${error.message}\n`,
        };
    }
}
/** Enough to edit from, so that no read has to follow. */
async function withContext({ workspace, settings }, matches) {
    const reach = matches.length <= 3 ? { before: 4, after: 12, inBlock: 80 } : { before: 2, after: 4, inBlock: 25 };
    const blocks = [];
    for (const path of new Set(matches.map((match) => match.path))) {
        const own = matches.filter((match) => match.path === path);
        const lines = (await workspace.readText(path))?.replace(/\r?\n$/, '').split(/\r?\n/);
        blocks.push(...(lines
            ? spans(own, lines, reach).map((span) => excerpt(own, lines, span))
            : [oneLineEach(own, settings.maxChars)]));
    }
    const text = blocks.join('\n');
    return text.length <= settings.maxChars ? text : oneLineEach(matches, settings.maxChars);
}
function excerpt(matches, lines, [start, end]) {
    const columnOf = (line) => matches.find((match) => match.line === line)?.column ?? 0;
    const shown = lines.slice(start - 1, end).map((text, index) => clipped(text, columnOf(start + index)));
    return `== ${matches[0]?.path}:${start}-${end}\n${shown.join('\n')}`;
}
function spans(matches, lines, reach) {
    const merged = [];
    for (const { line } of matches) {
        const end = Math.min(lines.length, line + (blockLength(lines.slice(line - 1, line + reach.inBlock)) || reach.after));
        const [start, previous] = [Math.max(1, line - reach.before), merged.at(-1)];
        if (previous && start <= previous[1] + 1)
            previous[1] = Math.max(previous[1], end);
        else
            merged.push([start, end]);
    }
    return merged;
}
/** How many of the following lines belong to a block that the first one opens, such as a function's body. */
function blockLength([first = '', ...rest]) {
    const depth = first.search(/\S/);
    const outside = rest.findIndex((line) => /^[^)\]}]/.test(line.trimStart()) && line.search(/\S/) <= depth);
    const inside = rest.slice(0, outside < 0 ? undefined : outside);
    return inside.some((line) => line.search(/\S/) > depth) ? inside.findLastIndex((line) => line.trim()) + 1 : 0;
}
function oneLineEach(matches, maxChars) {
    const rows = [];
    let room = maxChars;
    for (const { path, line, column, text } of matches) {
        const row = `${path}:${line}:${clipped(text.trimEnd(), column)}`;
        room -= row.length + 1;
        if (room < 0 && rows.length > 0)
            break;
        rows.push(row);
    }
    const rest = matches.slice(rows.length);
    const files = (0,src_text/* listed */.KE)([...new Set(rest.map((match) => match.path))], 15);
    if (rest.length > 0)
        rows.push(`… and at least ${(0,src_text/* count */.U9)(rest.length, 'more line')}, in ${files}. Narrow the search.`);
    return rows.join('\n');
}
function clipped(line, column) {
    if (line.length <= MAX_LINE_CHARS)
        return line;
    const start = Math.max(0, column - MAX_LINE_CHARS / 2);
    return `${start > 0 ? '…' : ''}${(0,secrets/* redact */.E$)(line).slice(start, start + MAX_LINE_CHARS)}…`;
}

;// CONCATENATED MODULE: ./build/src/agent/tools/write-file.js








const writeFile = defineTool({
    name: 'write_file',
    description: 'Create a file, or overwrite one that you have seen whole. Makes folders.',
    parameters: schemas/* strictObject */.rej({ file_path: schemas/* string */.YjP(), content: schemas/* string */.YjP() }),
    changesFiles: true,
    async run({ file_path, content }, run) {
        const { workspace, seen } = run;
        const path = await workspace.resolve(file_path);
        const old = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace.directory, path)) ? await openTextFile(workspace, file_path) : undefined;
        const bytes = old ? revise(old, (0,file_text/* textOf */.b6)(Buffer.from(content))) : Buffer.from(content);
        if (old && !seen.hasSeenAll(path, old.text) && !run.guard.rule(path)) {
            throw new errors/* UserError */.yo(`${file_path} holds text that you have not seen. Change it with edit_file, or read all of it first.`);
        }
        await saveFile(run, path, bytes);
        seen.show(path, (0,file_text/* textOf */.b6)(bytes));
        return `${old ? 'Overwrote' : 'Created'} ${path} (${(0,src_text/* count */.U9)((0,file_text/* lineCount */.IC)(content), 'line')}).`;
    },
});

;// CONCATENATED MODULE: ./build/src/agent/tools/index.js











const TOOLS = [
    getFilesInfo,
    getFileContent,
    searchFiles,
    writeFile,
    editFile,
    runPythonFile,
    runCommand,
    addReviewComment,
    finish,
];
function toolsFor(kind) {
    return TOOLS.filter((tool) => (tool.changesFiles ? kind === 'fix' : (tool.onlyIn ?? kind) === kind));
}
function declarationsFor(kind) {
    return toolsFor(kind).map(({ name, description, parameters }) => {
        // Arguments are checked here, so no bound is lost with its keyword.
        const { $schema, ...schema } = json_schema_processors/* toJSONSchema */.bl(parameters, {
            override: ({ jsonSchema }) => {
                for (const key of Object.keys(jsonSchema))
                    if (!SCHEMA_KEYWORDS.includes(key))
                        delete jsonSchema[key];
            },
        });
        return { name, description, parameters: schema };
    });
}


/***/ })

};
