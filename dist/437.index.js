export const id = 437;
export const ids = [437];
export const modules = {

/***/ 5425:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "b525ed0b399ffc0caf5d.py";

/***/ }),

/***/ 6019:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "0bd1ad93f05e59769076.py";

/***/ }),

/***/ 8349:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "385afeaf5bebbd7f7825.py";

/***/ }),

/***/ 8020:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "15da40d1f45b46797519.py";

/***/ }),

/***/ 4887:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "9cdf3f7c1f5b274efb43.py";

/***/ }),

/***/ 4484:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f6d9120338987cfc85dd.py";

/***/ }),

/***/ 4843:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "00f7f2e024cbe597b6c3.py";

/***/ }),

/***/ 3730:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "84419565f8bce92244b7.py";

/***/ }),

/***/ 2194:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "be8e6fb18d518b35f272.py";

/***/ }),

/***/ 6437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  workOffline: () => (/* binding */ workOffline)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
// EXTERNAL MODULE: ./build/src/verify/finding/test-files.js
var test_files = __webpack_require__(5695);
;// CONCATENATED MODULE: ./build/src/repair/protocol.js
// What passes between the search and a worker. shim/gempilot_protocol.py is the other side.
/** The name of the step before the first test: imports and collection, or all of a script with no framework. */
const LOADING = '';
/** A statement's key is its file's number times this, plus its first line. */
const LINES_PER_FILE = 1_000_000;
function isFailure(step) {
    return step.outcome === 'failed' || step.outcome === 'timeout';
}

// EXTERNAL MODULE: ./build/src/lists.js
var lists = __webpack_require__(2756);
// EXTERNAL MODULE: ./build/src/workspace/files.js
var files = __webpack_require__(3968);
// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 3 modules
var dist = __webpack_require__(1283);
;// CONCATENATED MODULE: ./build/src/repair/syntax.js

const EXPRESSION = /Expression$|^(VariableName|Number|String|FormatString|ContinuedString|None|Boolean)$/;
const STATEMENT = /Statement$|Definition$|^StatementGroup$/;
const LOOSE = /^(Binary|Unary|Conditional|Lambda|Named|Await|Yield)Expression$/;
/** `text` holds one byte a character, so that offsets count bytes in any encoding. */
function parse(text) {
    const legible = text
        .replace(/^\xef\xbb\xbf/, '\n\n\n')
        .replace(/[\x80-\xff]/g, '\xff')
        .replaceAll('\\\r\n', ' \\\n');
    const cursor = dist/* parser */.K.parse(legible).cursor();
    const read = () => {
        const { name, from, to } = cursor;
        const children = [];
        if (cursor.firstChild()) {
            do
                if (cursor.name !== 'Comment' && !cursor.type.isError)
                    children.push(read());
            while (cursor.nextSibling());
            cursor.parent();
        }
        // A block takes in the blank lines and comments after it.
        const end = name === 'Body' || STATEMENT.test(name) ? (children.at(-1)?.end ?? to) : to;
        return bindNot(makeNode(text, name, from, end, children), text);
    };
    return read();
}
function makeNode(source, type, start, end, children) {
    const node = { type, start, end, text: source.slice(start, end), children };
    for (const child of children)
        child.parent = node;
    return node;
}
/** The grammar reads `not a and b` as `not (a and b)`, which Python does not. */
function bindNot(node, source) {
    const [not, operand] = node.children;
    const [left, operator, right] = operand?.type === 'BinaryExpression' ? operand.children : [];
    if (node.type !== 'UnaryExpression' || !not || !left || !right || !isLogical(operator))
        return node;
    const negated = bindNot(makeNode(source, node.type, node.start, left.end, [not, left]), source);
    return makeNode(source, 'BinaryExpression', node.start, node.end, [negated, operator, right]);
}
function isLogical(operator) {
    return operator?.type === 'and' || operator?.type === 'or';
}
function isStatement(node) {
    return STATEMENT.test(node.type);
}
function isDocstring(node) {
    return node.type === 'ExpressionStatement' && /String$/.test(node.children[0]?.type ?? '');
}
function isExpression(node) {
    return EXPRESSION.test(node.type);
}
/** The node and all below it, less type annotations and whatever `isLeftOut` names. */
function descendants(node, isLeftOut, found = []) {
    found.push(node);
    for (const child of node.children) {
        if (child.type !== 'TypeDef' && !isLeftOut?.(child))
            descendants(child, isLeftOut, found);
    }
    return found;
}
/** Innermost first. */
function ancestors(node) {
    return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}
function child(node, type) {
    return node?.children.find((each) => each.type === type);
}
function sibling(node, offset) {
    const all = node.parent?.children ?? [];
    return all[all.indexOf(node) + offset];
}
function nameOf(definition) {
    return child(definition, 'VariableName')?.text ?? '';
}
function isKeywordName(node) {
    return node.parent?.type === 'ArgList' && sibling(node, 1)?.type === 'AssignOp';
}
/** The parameter, keyword or variable that an `=` gives this value to. */
function receiverOf(value) {
    if (sibling(value, -1)?.text !== '=')
        return undefined;
    return sibling(value, sibling(value, -2)?.type === 'TypeDef' ? -3 : -2)?.text;
}
function isCallee(node) {
    return node.parent?.type === 'CallExpression' && node.parent.children[0] === node;
}
/** Whether a value is stored here instead of read. */
function isTarget(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (/^(Tuple|Array|Parenthesized)Expression$/.test(parent.type))
        return isTarget(parent);
    const at = parent.children.indexOf(node);
    if (parent.children[at - 1]?.type === 'as' || /Definition$|^(Import|Scope)Statement$/.test(parent.type))
        return true;
    if (parent.type === 'ParamList')
        return parent.children[at - 1]?.type !== 'AssignOp';
    const isAssignment = /^(AssignStatement|UpdateStatement|NamedExpression)$/.test(parent.type);
    if (isAssignment)
        return parent.children.slice(at).some((each) => /^(AssignOp|UpdateOp|TypeDef)$/.test(each.type));
    return parent.children.slice(0, at).findLast((each) => each.type === 'for' || each.type === 'in')?.type === 'for';
}
/** An expression that is evaluated for its value. */
function isValue(node) {
    const isWhole = !/^(ExpressionStatement|ContinuedString|Decorator)$/.test(node.parent?.type ?? '');
    return isExpression(node) && isWhole && !isCallee(node) && !isKeywordName(node) && !isTarget(node);
}
/** The whole test of an `if`, `while` or the like. */
function isCondition(node) {
    return isExpression(node) && /^(if|elif|while)$/.test(sibling(node, -1)?.type ?? '');
}
/** A condition, or a part of one that is taken as true or false. */
function isTested(node) {
    const { parent } = node;
    if (!isExpression(node) || !parent)
        return false;
    if (parent.type === 'ParenthesizedExpression')
        return isTested(parent);
    return isCondition(node) || isLogical(parent.children[1]) || parent.children[0]?.type === 'not';
}
/** The runs of children between commas, less brackets and a leading keyword. */
function items(node) {
    const groups = [[]];
    for (const each of node?.children ?? []) {
        if (each.type === ',')
            groups.push([]);
        else if (!/^([()[\]{}]|return|yield)$/.test(each.type))
            groups.at(-1)?.push(each);
    }
    return groups.filter((group) => group.length > 0);
}
/** The node's text, safe to put before `.` or `[`. */
function tight(node) {
    return LOOSE.test(node.type) ? `(${node.text})` : node.text;
}

;// CONCATENATED MODULE: ./build/src/repair/source.js



/** A Python file, held as one byte a character so that what is not edited is written back as it was. */
class Source {
    path;
    text;
    newline;
    #lineStarts;
    #tree;
    #byType;
    constructor(directory, path) {
        this.path = path;
        this.text = (0,files/* contentAt */.xv)(directory, path)?.toString('latin1') ?? '';
        this.newline = /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
        const first = this.text.startsWith('\xef\xbb\xbf') ? 3 : 0;
        this.#lineStarts = [first, ...[...this.text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
    }
    get tree() {
        this.#tree ??= parse(this.text);
        return this.#tree;
    }
    ofType(...types) {
        this.#byType ??= (0,lists/* groupBy */.$z)(descendants(this.tree), (node) => node.type);
        return types.flatMap((type) => this.#byType?.get(type) ?? []);
    }
    lineAt(offset) {
        let [low, high] = [1, this.#lineStarts.length];
        while (low < high) {
            const middle = Math.ceil((low + high) / 2);
            if ((this.#lineStarts[middle - 1] ?? 0) <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return low;
    }
    /** Whole lines, with the last one's line break. */
    lineSpan(first, last) {
        return { start: this.#lineStarts[first - 1] ?? this.text.length, end: this.#lineStarts[last] ?? this.text.length };
    }
    linesOf(span) {
        return this.lineSpan(this.lineAt(span.start), this.lineAt(span.end));
    }
    slice(span) {
        return this.text.slice(span.start, span.end);
    }
    /** Nothing for a node that does not begin its line. */
    indentOf(node) {
        const before = this.text.slice(this.linesOf(node).start, node.start);
        return /^[ \t]*$/.test(before) ? before : undefined;
    }
    /** The statements that begin on a line, or the one whose `elif` does. */
    statementsOn(line) {
        const { start, end } = this.lineSpan(line, line);
        const search = (node) => {
            const inner = node.children.filter((each) => each.start < end && each.end > start);
            const begins = isStatement(node) && (node.start >= start || inner[0]?.type === 'elif');
            return [...(begins ? [node] : []), ...inner.flatMap(search)];
        };
        return search(this.tree);
    }
    unitAround(node) {
        const outermost = ancestors(node).findLast((each) => each.type === 'FunctionDefinition');
        if (!outermost)
            return undefined;
        const whole = outermost.parent?.type === 'DecoratedStatement' ? outermost.parent : outermost;
        const owner = nameOf(ancestors(outermost).find((each) => each.type === 'ClassDefinition'));
        return { firstLine: this.lineAt(whole.start), lastLine: this.lineAt(whole.end), owner };
    }
}

;// CONCATENATED MODULE: ./build/src/repair/clues.js



const MOST_TRACES = 12;
const LINES_OF_CONTEXT = 6;
const FRAME = /^\s*File "(.+\.py)", line (\d+)|^(\S+\.py):(\d+): in /gm;
const BLAMED = /(?:name|attribute|variable|argument|KeyError:) ['"](\w+)['"]/g;
const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|(?<![\w.])(\d+(?:\.\d+)?)\b/g;
function readClues(failing, directory, isTest) {
    const sample = failing.slice(0, MOST_TRACES);
    const stacks = sample.map((step) => framesOf(step.trace ?? '', directory));
    const traces = Buffer.from(sample.map((step) => step.trace ?? '').join('')).toString('latin1');
    const messages = traces.replace(/^(\s|Traceback).*\n/gm, '');
    const excerpts = stacks.flat().flatMap(({ path, line }) => {
        if (!isTest(path))
            return [];
        const source = new Source(directory, path);
        return source.slice(source.lineSpan(Math.max(1, line - LINES_OF_CONTEXT), line + 2));
    });
    const names = sample.map((step) => step.name).filter((name) => name !== LOADING);
    const testText = [...new Set(excerpts), ...names].join('\n');
    const literals = [...`${messages}\n${testText}`.matchAll(LITERAL)];
    return {
        stacks,
        messages,
        isEndless: sample.some((step) => step.outcome === 'timeout') || /RecursionError|MemoryError/.test(messages),
        isSyntaxError: sample[0]?.name === LOADING && /^(E +)?(Syntax|Indentation|Tab)Error: /m.test(messages),
        blamed: new Set([...messages.matchAll(BLAMED)].map((match) => match[1] ?? '')),
        testText,
        strings: [...new Set(literals.flatMap((match) => match[1] ?? match[2] ?? []))],
        numbers: [...new Set(literals.flatMap((match) => match[3] ?? []))],
    };
}
function framesOf(trace, directory) {
    const frames = [...trace.matchAll(FRAME)].map((match) => ({
        path: (0,external_node_path_.relative)(directory, (0,external_node_path_.resolve)(directory, match[1] ?? match[3] ?? '')),
        line: Number(match[2] ?? match[4]),
    }));
    return frames.filter(({ path }) => !path.startsWith('..')).reverse();
}

;// CONCATENATED MODULE: ./build/src/repair/description.js

function describeRepair({ edit, action, suspect }, source, facts) {
    const { path, text } = source;
    const { functionName, line } = suspect.statement;
    const passes = facts.ranSuite ? 'the whole suite' : 'the tests that reach this line';
    const rivals = facts.rivals > 0 ? ` It was preferred to ${(0,src_text/* count */.U9)(facts.rivals, 'other edit')} that also did well.` : '';
    return {
        path,
        content: Buffer.from(text.slice(0, edit.start) + edit.text + text.slice(edit.end), 'latin1'),
        title: `${action} in ${functionName || path}`,
        description: `${action} at line ${line} of \`${path}\`.\n\n` +
            'A search found this edit. It worked from the failing tests, not from the words of the request: it ranked lines ' +
            `by which tests run them, tried ${(0,src_text/* count */.U9)(facts.tried, 'small edit')}, and kept one that passes ${passes}.${rivals}`,
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/src/repair/naturalness.js

const TOKEN = /\w+|[<>=!+\-*/]=|\/\/|\*\*|\S/g;
const CONTEXT_CHARS = 40;
const LONGEST_PHRASE = 4;
const phrasesBySource = new WeakMap();
/** Gives the factor by which an edit is more, or less, like what the file's author would have written. */
function naturalness(scope) {
    const { source, clues } = scope;
    const known = phrasesBySource.get(source) ?? tally(phrases(tokens(source.text)));
    phrasesBySource.set(source, known);
    const reads = countReads(scope);
    return (edit) => {
        const before = tokens(source.text.slice(Math.max(0, edit.start - CONTEXT_CHARS), edit.start)).slice(1 - LONGEST_PHRASE);
        const after = tokens(source.text.slice(edit.end, edit.end + CONTEXT_CHARS)).slice(0, LONGEST_PHRASE - 1);
        const [old, fresh] = [tokens(source.slice(edit)), tokens(edit.text)];
        const [was, is] = [phrases(before.concat(old, after)), phrases(before.concat(fresh, after))];
        let factor = Math.exp(1.5 * (familiarity(is, was, known, 0) - familiarity(was, is, known, 1)));
        for (const word of new Set(old.concat(fresh))) {
            const isBlamed = clues.blamed.has(word);
            if (isBlamed || reads.has(word))
                factor *= effect(occurrences(fresh, word) - occurrences(old, word), reads.get(word), isBlamed);
        }
        return factor;
    };
}
/** A variable that nothing reads is the mark of a slip, and so is a name that an error complains of. */
function effect(growth, reads, isBlamed) {
    if (growth > 0)
        return reads === 0 ? 4 : 1;
    if (growth === 0)
        return 1;
    return (isBlamed ? 6 : 1) * (reads === -growth ? 0.15 : 1);
}
function tokens(text) {
    return text.match(TOKEN) ?? [];
}
function occurrences(words, word) {
    return words.filter((each) => each === word).length;
}
/** A hash for each run of two or more tokens. Numbers compare several times faster than joined text. */
function phrases(words) {
    const hashes = [];
    for (let first = 0; first < words.length; first++) {
        let hash = 0;
        for (let at = first; at < Math.min(words.length, first + LONGEST_PHRASE); at++) {
            hash = mixed(hash, words[at] ?? '');
            if (at > first)
                hashes.push(hash);
        }
    }
    return hashes;
}
function mixed(hash, word) {
    let result = hash + 1;
    for (let at = 0; at < word.length; at++)
        result = Math.imul(result ^ word.charCodeAt(at), 16777619) >> 2;
    return result;
}
function tally(hashes) {
    const counts = new Map();
    for (const hash of hashes)
        counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return counts;
}
/** Of the phrases that only one version has, the share that the file has more than `own` times. */
function familiarity(version, other, known, own) {
    const distinct = version.filter((phrase) => !other.includes(phrase));
    return distinct.filter((phrase) => (known.get(phrase) ?? 0) > own).length / (distinct.length + 1);
}
/** How often each variable and each private or imported global is read. */
function countReads(scope) {
    const count = (names, nodes) => {
        const counts = new Map(names.map((name) => [name, 0]));
        for (const node of nodes) {
            const seen = node.type === 'VariableName' ? counts.get(node.text) : undefined;
            if (seen !== undefined && !isTarget(node) && !isKeywordName(node))
                counts.set(node.text, seen + 1);
        }
        return [...counts];
    };
    const imported = scope.source
        .ofType('ImportStatement')
        .flatMap((node) => node.children.slice(-1).map((last) => last.text));
    const globals = scope.globals().filter((name) => /^(_[a-z]|_?[A-Z_]+$)/.test(name) || imported.includes(name));
    const locals = scope.function ? scope.variables.filter((name) => !/^(self|cls)\b/.test(name)) : [];
    return new Map([...count(globals, scope.source.ofType('VariableName')), ...count(locals, scope.nodes)]);
}

;// CONCATENATED MODULE: ./build/src/repair/scope.js

const LITERAL_KINDS = [
    [/^Number$/, 'number'],
    [/String$/, 'text'],
    [/^Boolean$/, 'bool'],
    [/^Array/, 'list'],
    [/^Tuple/, 'tuple'],
    [/^Set/, 'set'],
    [/^Dictionary/, 'dict'],
    [/^Lambda/, 'function'],
];
const RESULT_KINDS = [
    [/^(len|int|float|abs|round|sum|ord)$|\.(count|index|r?find)$/, 'number'],
    [/^(str|repr|chr)$|\.(join|format|[lr]?strip|lower|upper|replace)$/, 'text'],
    [/^(list|sorted|range|reversed|zip|enumerate)$|\.(r?split|splitlines|items|keys|values)$/, 'list'],
    [/^(isinstance|hasattr|any|all|bool|callable)$|\.(startswith|endswith|is\w+)$/, 'bool'],
];
const UNNAMED_FRAMES = ['<lambda>', '<genexpr>', '<dictcomp>', '<setcomp>', '<listcomp>'];
const MOST_VARIABLES = 24;
/** What a template may know of the place where a statement stands. */
class Scope {
    source;
    clues;
    function;
    /** The nodes of the outermost function, or of the statement where there is none. */
    nodes;
    /** Local names, and the attributes of `self` that the function uses, nearest first. */
    variables;
    #statement;
    #kinds;
    #globals;
    constructor(source, statement, clues, kindsIn) {
        const functions = ancestors(statement).filter((node) => node.type === 'FunctionDefinition');
        this.source = source;
        this.clues = clues;
        this.function = functions[0];
        this.nodes = descendants(functions.at(-1) ?? statement);
        this.#statement = statement;
        const frames = [...UNNAMED_FRAMES, ...functions.toReversed().map(nameOf)];
        this.#kinds = new Map(frames.flatMap((name) => Object.entries(kindsIn(name))));
        this.variables = this.#findVariables();
    }
    /** The distinct texts of some nodes, nearest to the statement first. */
    nearest(nodes) {
        const distance = (node) => Math.max(0, this.#statement.start - node.end, 1.5 * (node.start - this.#statement.start));
        return [...new Set(nodes.toSorted((a, b) => distance(a) - distance(b)).map((node) => node.text))];
    }
    /** What the file defines or imports at its top level. */
    globals() {
        const isInner = (node) => node.type !== 'VariableName' && /Definition$/.test(node.parent?.type ?? '');
        this.#globals ??= this.nearest(descendants(this.source.tree, isInner).filter(isBinding));
        return this.#globals;
    }
    constants() {
        return this.globals().filter((name) => /^_?[A-Z][A-Z\d_]+$/.test(name));
    }
    /** The attributes that a failing test saw on an object. */
    membersOf(owner) {
        return [...this.#kinds.keys()].flatMap((name) => name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : []);
    }
    /** The data that a failing test saw on `self`. */
    state() {
        return this.membersOf('self')
            .map((name) => `self.${name}`)
            .filter((name) => this.kindOfName(name) !== 'function');
    }
    kindOfName(name) {
        return this.#kinds.get(name) ?? 'unknown';
    }
    kindOf(node) {
        const [first, second, third] = node.children;
        const literal = LITERAL_KINDS.find(([type]) => type.test(node.type));
        if (literal)
            return literal[1];
        if (!first || !second)
            return this.kindOfName(node.text);
        if (node.type === 'CallExpression')
            return RESULT_KINDS.find(([name]) => name.test(first.text))?.[1] ?? 'unknown';
        if (node.type === 'ParenthesizedExpression')
            return this.kindOf(second);
        if (node.type === 'UnaryExpression')
            return first.type === 'not' ? 'bool' : 'number';
        if (node.type === 'BinaryExpression' && third)
            return this.#kindOfOperation(first, second, third);
        return child(second, 'Slice') || this.kindOf(first) === 'text' ? this.kindOf(first) : this.kindOfName(node.text);
    }
    /** How well the node could be one of these kinds: 1 if it is, a little less if unknown, and 0 otherwise. */
    fit(subject, ...kinds) {
        const kind = typeof subject === 'string' ? this.kindOfName(subject) : this.kindOf(subject);
        if (kind === 'unknown')
            return 0.4;
        return kinds.includes(kind) ? 1 : 0;
    }
    /** As `fit`, for whether two nodes hold the same kind of value. */
    likeKinds(first, second) {
        const kind = this.kindOf(second);
        return kind === 'unknown' ? 0.6 : this.fit(first, kind);
    }
    /** The variables that may be of these kinds. */
    variablesOf(...kinds) {
        return this.variables.filter((name) => this.fit(name, ...kinds) > 0);
    }
    /** The parameters of the function or class that a call names, if this file defines it. */
    parametersOf(callee) {
        const name = callee.slice(callee.lastIndexOf('.') + 1);
        const found = this.source.ofType('FunctionDefinition', 'ClassDefinition').find((node) => nameOf(node) === name);
        const initialiser = child(found, 'Body')?.children.find((node) => nameOf(node) === '__init__');
        return items(child(initialiser ?? found, 'ParamList')).flatMap(([first, ...rest]) => first?.type === 'VariableName' && !/^(self|cls)$/.test(first.text)
            ? { name: first.text, hasDefault: rest.some((node) => node.type === 'AssignOp') }
            : []);
    }
    #kindOfOperation(left, operator, right) {
        if (/^(CompareOp|in|not|is)$/.test(operator.type))
            return 'bool';
        if (/^(-|\/\/?|\*\*|<<|>>)$/.test(operator.text) && this.kindOf(left) !== 'set')
            return 'number';
        const kind = this.kindOf(left);
        return kind === 'unknown' && isExpression(right) ? this.kindOf(right) : kind;
    }
    #findVariables() {
        const around = this.function
            ? this.nodes
            : (this.#statement.parent?.children ?? []).flatMap((node) => node.children);
        const isVisible = (node) => {
            const owner = ancestors(node).find((each) => /^FunctionDefinition$|Comprehension|Lambda/.test(each.type));
            return !owner || (owner.start <= this.#statement.end && this.#statement.start <= owner.end);
        };
        const bindings = around.filter((node) => isBinding(node) && !/Definition$/.test(node.parent?.type ?? ''));
        const bound = new Set([...bindings, ...descendants(this.#statement).filter(isBinding)].filter(isVisible).map((node) => node.text));
        const isVariable = (node) => node.type === 'VariableName' ? bound.has(node.text) : /^self\.\w+$/.test(node.text) && !isCallee(node);
        const names = this.nearest(around.filter((node) => isExpression(node) && isVariable(node)));
        return names.filter((name) => name !== '_').slice(0, MOST_VARIABLES);
    }
}
function isBinding(node) {
    return node.type === 'VariableName' && !isKeywordName(node) && isTarget(node);
}

;// CONCATENATED MODULE: ./build/src/repair/candidates.js




/** Every edit that the templates propose for one statement, the likeliest first. */
function candidatesFor(suspect, templates, findings) {
    const { file, line } = suspect.statement;
    const source = findings.sourceOf(file);
    const inStatement = (statement) => {
        const scope = new Scope(source, statement, findings.clues, (name) => findings.kinds[`${file}:${name}`] ?? {});
        const [nodes, rate] = [nodesOf(statement, line, source), naturalness(scope)];
        const around = suspect.isCold ? undefined : source.unitAround(statement);
        const unitStart = source.lineSpan(around?.firstLine ?? 1, 1).start;
        return templates.flatMap((template) => {
            const prior = template.prior * (template.isBlunt ? suspect.failingShare ** 0.6 : 1);
            return proposals(template, nodes, scope).map((proposal) => {
                const edit = { file, ...trimmed(proposal, source) };
                const unit = edit.start > unitStart ? around : undefined;
                return {
                    suspect,
                    edit,
                    unit,
                    action: template.action,
                    prior: prior * proposal.share * rate(proposal),
                    patience: 1,
                    urgency: 1,
                };
            });
        });
    };
    const statements = source.statementsOn(line).filter((statement) => !isDocstring(statement));
    return statements.flatMap(inStatement).sort((a, b) => b.prior - a.prior);
}
function proposals({ at, propose }, nodes, scope) {
    return nodes
        .filter((node) => (typeof at === 'string' ? node.type === at : at(node)))
        .flatMap((node) => propose(node, scope))
        .filter((proposal) => proposal.share > 0 && proposal.text !== scope.source.slice(proposal));
}
/** A statement's own nodes. Each `elif` runs apart from its `if`, and so is a suspect of its own. */
function nodesOf(statement, line, source) {
    const isForeign = (node) => node.type === 'Body' || isStatement(node);
    if (statement.type !== 'IfStatement') {
        const decorators = statement.parent?.children.filter((node) => node.type === 'Decorator') ?? [];
        return [statement, ...decorators].flatMap((node) => descendants(node, isForeign));
    }
    const at = statement.children.findIndex((node) => /^(el)?if$/.test(node.type) && source.lineAt(node.start) === line);
    const clause = statement.children.slice(at, at + 2).flatMap((node) => descendants(node));
    return at === 0 ? [statement, ...clause] : clause;
}
/** The same change with the least text, so that two templates' ways to one result are tried once. */
function trimmed(proposal, source) {
    const { text } = proposal;
    const { head, tail } = (0,lists/* sharedEnds */.il)(source.slice(proposal), text);
    return { start: proposal.start + head, end: proposal.end - tail, text: text.slice(head, text.length - tail) };
}

;// CONCATENATED MODULE: ./build/src/repair/templates/template.js

function put({ start, end }, text, share = 1) {
    return { start, end, text, share };
}
/** One proposal for each text. The likelier come first, and a long list thins out. */
function oneOf(span, texts, share = 1) {
    return [...new Set(texts)].map((text, index) => put(span, text, share / (1 + index / 2)));
}
function after({ end }) {
    return { start: end, end };
}
function spanOf(nodes) {
    return { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
}
function swap(first, second, { source }, share = 1) {
    const between = source.text.slice(first.end, second.start);
    return put({ start: first.start, end: second.end }, source.slice(second) + between + source.slice(first), share);
}
function pairs(list) {
    return list.flatMap((first, index) => list.slice(index + 1, index + 4).map((second) => [first, second]));
}
/** Turns "a b c, d e" into a look-up of the others in each group that holds a word. */
function families(table) {
    const groups = table.split(',').map((group) => group.trim().split(/\s+/));
    return (word) => groups.filter((group) => group.includes(word)).flatMap((group) => group.filter((each) => each !== word));
}
/** A template for binary expressions. `not in` and `is not` count as one operator. */
function onOperation(propose) {
    return {
        at: 'BinaryExpression',
        propose(node, scope) {
            const [left, right, words] = [node.children[0], node.children.at(-1), node.children.slice(1, -1)];
            if (!left || !right || !isExpression(right))
                return [];
            const operator = { ...spanOf(words), text: words.map((word) => word.text).join(' ') };
            return propose({ left, operator, right }, node, scope);
        },
    };
}
/** Text that takes a node's place, in parentheses where its neighbours would otherwise split it. */
function grouped(node, text) {
    const { type = '', children = [] } = node.parent ?? {};
    const isOperand = /^(Unary|Member|Await)Expression$/.test(type) && children[0]?.type !== 'not';
    const isFactor = type === 'BinaryExpression' && /^(ArithOp|BitOp)$/.test(children[1]?.type ?? '');
    const isTerm = children[1]?.text === '+' || (children[1]?.text === '-' && children[0] === node);
    return isOperand || (isFactor && !isTerm) ? `(${text})` : text;
}
/** From 0 to 1: the share of letter pairs that two names have in common. */
function likeness(first, second) {
    const pairsOf = (name) => {
        const padded = `^${name.toLowerCase()}$`;
        return new Set([...padded].slice(1).map((letter, index) => padded[index] + letter));
    };
    const [a, b] = [pairsOf(first), pairsOf(second)];
    return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
}

;// CONCATENATED MODULE: ./build/src/repair/templates/strings.js



const QUOTED = /^([a-z]*(?:"""|'''|"|'))(.*?)("""|'''|"|')$/is;
const LONGEST_STRING = 200;
const relatedStrings = families('NFC NFD NFKC NFKD, utf-8 utf-8-sig ascii latin-1, r w a, rb wb ab, big little, strict ignore replace, left right');
/** Slips in regular expressions and format specifications, as what was written and what was meant. */
const PATTERN_SLIPS = [
    [/(?<!\\)\+/g, ['*', '', '+?', '?']],
    [/(?<!\\)\*/g, ['+', '*?', '?', '']],
    [/(?<![\\(])\?/g, ['', '*', '+']],
    [/\\[dwsDWS]/g, ['\\d', '\\w', '\\s', '\\S', '\\W']],
    [/(?<=\\[dws]|[\].)])(?![+*?{])/g, ['+', '?', '*']],
    [/^(?!\^)/g, ['^', '\\b', '-?']],
    [/(?<!\$)$/g, ['$', '\\b']],
    [/[$^]|\\b/g, ['']],
    [/(?<!\\)\./g, ['\\.']],
    [/(?<=\[)(?!\^)/g, ['^']],
    [/a-z|A-Z/g, ['a-zA-Z', 'a-z0-9', 'A-Z0-9']],
    [/(?=\])/g, ['_', '-', '\\d', '.', ' ', 'A-Z', 'a-z']],
];
const FORMAT_SLIPS = [
    [/(?<=[:%])(?=\d)/g, ['0', '.']],
    [/(?<=:.?)[<>^]/g, ['<', '>', '^']],
    [/(?<=%)[sr]|(?<=!)[sr]/g, ['s', 'r']],
    [/(?<=\{[\w.]+)(?=\})/g, ['!r', ':02d', ':.2f']],
    [/(?<=%)(?=[dx])/g, ['02']],
    [/(?<=%\d*)[a-zA-Z]/g, ['d', 'm', 'M', 'H', 'I', 'y', 'Y', 'x', 'X']],
];
/** A template for the text between a string's quotes. Docstrings are no values, so none is touched. */
function onString(propose) {
    return {
        at: (node) => /^(Format)?String$/.test(node.type) && (isValue(node) || node.parent?.type === 'ContinuedString'),
        propose(node, scope) {
            const [, open = '', inner = '', close = ''] = QUOTED.exec(node.text) ?? [];
            if (inner.length > LONGEST_STRING)
                return [];
            return propose(inner, node, scope).map(([text, share]) => put(node, open + text + close, share));
        },
    };
}
function slips(text, table) {
    return table.flatMap(([pattern, meant]) => [...text.matchAll(pattern)].flatMap(({ 0: written, index }) => meant.map((each, rank) => [
        text.slice(0, index) + each + text.slice(index + written.length),
        1 / (1 + rank),
    ])));
}
/** The part that differs between two strings from a failure, with a character on either side where it is empty. */
function difference(actual, expected) {
    let { head, tail } = (0,lists/* sharedEnds */.il)(actual, expected);
    if (head + tail === actual.length)
        [head, tail] = head > 0 ? [head - 1, tail] : [head, tail - 1];
    return [actual.slice(head, actual.length - tail), expected.slice(head, expected.length - tail)];
}
/** Short strings that code may have overlooked: the failing tests', their punctuation, and those nearby. */
function otherStrings(scope) {
    const tested = scope.clues.strings.slice(0, 12);
    const marks = tested.join('').match(/[^\w\s'"\\\x80-\xff]/g) ?? [];
    const nearby = scope.nearest(scope.nodes.filter((each) => each.type === 'String')).map((text) => text.slice(1, -1));
    return [...new Set([...tested.slice(0, 6), ...marks, ...nearby])]
        .filter((text) => /^[^'"]{1,20}$/.test(text))
        .slice(0, 20);
}
function isPattern(node) {
    const isRegexCall = (each) => each.type === 'CallExpression' && /^re\./.test(each.text);
    return /^b?r/i.test(node.text) || ancestors(node).some(isRegexCall);
}
const STRING_TEMPLATES = [
    {
        action: 'Correct a string',
        prior: 0.3,
        ...onString((inner, _, scope) => {
            const others = scope.nearest(scope.source.ofType('String').filter((each) => each.text.length < LONGEST_STRING));
            const nearby = others.slice(0, 40).map((text) => QUOTED.exec(text)?.[2] ?? '');
            const rated = (texts, share) => texts.map((text, rank) => [text, share * (likeness(inner, text) ** 2 * 2 + 0.3 / (1 + rank))]);
            const separators = inner.length <= 2 ? ['', ' ', ',', ', ', '\\n', '-', '_', '.', '/', ':', '0'] : [];
            const variants = [
                inner.toLowerCase(),
                inner.toUpperCase(),
                inner.trim(),
                [...inner].reverse().join(''),
                `${inner} `,
                ` ${inner}`,
                inner.slice(1),
                inner.slice(0, -1),
            ];
            return [
                ...rated(relatedStrings(inner), 2),
                ...rated(nearby, 1),
                ...rated(scope.clues.strings.slice(0, 30), 0.6),
                ...rated(separators, 0.5),
                ...rated(variants, 0.08),
            ];
        }),
    },
    {
        action: 'Correct part of a string',
        prior: 0.3,
        ...onString((inner, _, { clues }) => {
            const quoted = clues.strings.slice(0, 12);
            const alike = quoted.flatMap((a) => quoted.filter((b) => a !== b && likeness(a, b) > 0.5).map((b) => difference(a, b)));
            const words = [...new Set(clues.strings.join(' ').match(/[A-Za-z]{3,}/g))];
            const misspelt = (inner.match(/[A-Za-z]{3,}/g) ?? []).flatMap((word) => words.filter((other) => likeness(word, other) > 0.55).map((other) => [word, other]));
            return [...alike, ...misspelt].flatMap(([was = '', meant = '']) => was && inner.includes(was) ? [[inner.replace(was, () => meant), was.length > 2 ? 1 : 0.3]] : []);
        }),
    },
    {
        action: 'Correct a pattern',
        prior: 0.15,
        ...onString((inner, node) => {
            const isFormat = /[{%]/.test(inner);
            const counts = [...inner.matchAll(/\d/g)].map(({ 0: digit, index }) => [
                new RegExp(`(?<=^.{${index}})\\d`, 'gs'),
                [Number(digit) + 1, Math.abs(Number(digit) - 1)].map(String),
            ]);
            const table = [...(isPattern(node) ? PATTERN_SLIPS : []), ...(isFormat ? FORMAT_SLIPS : [])];
            return table.length > 0 ? slips(inner, [...table, ...counts]) : [];
        }),
    },
    {
        action: 'Make a string an f-string',
        prior: 1,
        at: (node) => node.type === 'String' && isValue(node) && /^["'].*\{[a-z_]/is.test(node.text),
        propose: (node) => (node.parent?.type === 'MemberExpression' ? [] : [put(node, `f${node.text}`)]),
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/arguments.js



/** Arguments that are often left out of calls to the language's library. */
const FORGOTTEN = [
    [/^sorted$|\.sort$/, ['reverse=True', 'key=len', 'key=str.lower', 'key=abs', 'key=int', 'key=lambda item: item[1]']],
    [/^(min|max)$/, ['default=0', 'default=None', 'key=len', 'key=abs', 'key=lambda item: item[1]']],
    [/^(enumerate|round)$|\.(r?split|replace|group)$/, ['1', '2']],
    [/\.(pop|get)$|^(next|getattr)$/, ['0', 'None', '[]', "''"]],
    [/^range$/, ['-1', '2']],
    [/^int$/, ['2', '16']],
    [/^re\./, ['flags=re.IGNORECASE', 'flags=re.MULTILINE', 'flags=re.DOTALL']],
    [/\.popitem$|\.move_to_end$/, ['last=False']],
];
const HAS_ITEMS = /^(ArgList|(Tuple|Array|Set|Dictionary)Expression|Subscript|ReturnStatement|YieldStatement)$/;
function calleeOf(list) {
    return list.parent?.children[0]?.text ?? '';
}
function isList(node) {
    return HAS_ITEMS.test(node.type) && !child(node, 'for');
}
/** The value of each item: `x` for `x`, `key=x` and `key: x`. */
function valuesOf(list) {
    return items(list).flatMap((item) => item.slice(-1));
}
function appended(list, texts, share = 1) {
    const last = valuesOf(list).at(-1);
    const place = after(last ?? list.children[0] ?? list);
    return oneOf(place, texts.map((text) => (last ? `, ${text}` : text)), share);
}
/** The file's functions of one argument. */
function ownUnary(scope) {
    const isUnary = (name) => scope.parametersOf(name).filter((each) => !each.hasDefault).length === 1;
    const unary = scope
        .globals()
        .slice(0, 30)
        .filter((name) => isUnary(name) && name !== nameOf(scope.function));
    return [...scope.variables.filter((name) => scope.kindOfName(name) === 'function'), ...unary].slice(0, 6);
}
const ARGUMENT_TEMPLATES = [
    {
        action: 'Swap two values',
        isBlunt: true,
        prior: 0.5,
        at: isList,
        propose(node, scope) {
            if (node.type === 'SetExpression' || /^(min|max|isinstance)$/.test(calleeOf(node)))
                return [];
            const values = valuesOf(node);
            const share = (node.type === 'ArgList' ? 1 : 0.6) / Math.max(1, values.length / 3);
            return pairs(values).map(([first, second]) => swap(first, second, scope, share * Math.max(0.15, scope.likeKinds(first, second))));
        },
    },
    {
        action: 'Swap two values',
        isBlunt: true,
        prior: 0.4,
        at: (node) => node.type === ',' && /^(AssignStatement|ForStatement|ParamList)$|Comprehension/.test(node.parent?.type ?? ''),
        propose(node, scope) {
            const all = node.parent?.children ?? [];
            const [first, second] = [all[all.indexOf(node) - 1], all[all.indexOf(node) + 1]];
            const isPair = first && second && isExpression(first) && isExpression(second) && first.text !== 'self';
            return isPair ? [swap(first, second, scope, node.parent?.type === 'ParamList' ? 0.2 : 1)] : [];
        },
    },
    {
        action: 'Swap a key and its value',
        isBlunt: true,
        prior: 0.3,
        at: 'DictionaryComprehensionExpression',
        propose: ({ children: [, key, , value] }, scope) => (key && value ? [swap(key, value, scope)] : []),
    },
    {
        action: 'Remove a value',
        prior: 0.07,
        at: isList,
        propose(node) {
            const spans = items(node).map(spanOf);
            return spans.map((span, index) => {
                const [previous, next] = [spans[index - 1], spans[index + 1]];
                const gone = previous
                    ? { start: previous.end, end: span.end }
                    : { start: span.start, end: next?.start ?? span.end };
                return put(gone, '', spans.length > 1 || node.type === 'ArgList' ? 1 : 0.1);
            });
        },
    },
    {
        action: 'Pass a missing argument',
        prior: 0.3,
        at: (node) => node.type === 'ArgList' && isList(node),
        propose(node, scope) {
            const callee = calleeOf(node);
            const given = items(node);
            const positional = given.filter((item) => item.length === 1).length;
            const missing = scope
                .parametersOf(callee)
                .slice(positional)
                .filter(({ name }) => !given.some(([first]) => first?.text === name && given.length > positional));
            const known = [...scope.variables, ...scope.state()];
            const namesakes = missing.flatMap(({ name, hasDefault }) => known
                .filter((each) => each.replace(/^self\._*/, '') === name)
                .map((each) => (hasDefault || given.length > positional ? `${name}=${each}` : each)));
            const flags = missing.flatMap(({ name }) => [`${name}=True`, `${name}=False`]);
            const variables = scope.variables.filter((name) => name !== 'self').slice(0, 8);
            const keywords = variables.flatMap((name) => /^(kw|kwargs)$/.test(name) ? `**${name}` : `${name.replace(/^self\._*/, '')}=${name}`);
            return [
                ...appended(node, namesakes, 2),
                ...appended(node, FORGOTTEN.flatMap(([name, texts]) => (name.test(callee) ? texts : []))),
                ...appended(node, /^(sorted|min|max)$|\.sort$/.test(callee) ? ownUnary(scope).map((name) => `key=${name}`) : [], 1.5),
                ...appended(node, flags, 0.15),
                ...appended(node, variables, missing.length > 0 ? 0.3 : 0.05),
                ...appended(node, keywords, 0.04),
                ...(callee === 'range' && given.length === 1
                    ? oneOf(after(node.children[0] ?? node), ['1', ...scope.variablesOf('number')].map((text) => `${text}, `))
                    : []),
            ];
        },
    },
    {
        action: 'Add a missing member',
        prior: 0.04,
        at: (node) => /^(Tuple|Array|Set)Expression$/.test(node.type) && isValue(node) && items(node).length > 0,
        propose(node, scope) {
            const [first] = valuesOf(node);
            const quote = /^["']/.exec(first?.text ?? '')?.[0];
            if (quote)
                return appended(node, otherStrings(scope).map((text) => quote + text + quote), 3);
            const types = /^(isinstance|issubclass)$/.test(calleeOf(node.parent ?? node))
                ? ['tuple', 'list', 'float', 'int', 'set', 'str', 'bytes']
                : [];
            return appended(node, [...types, ...scope.variables.slice(0, 5)]);
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/calls.js



/** What is forgotten around a value of each kind, the likeliest first. `$` is the value. */
const WRAPPERS = [
    [
        ['number'],
        [
            'abs($)',
            'int($)',
            'str($)',
            'round($)',
            'float($)',
            'max(0, $)',
            'round($, 2)',
            'max(1, $)',
            'range($)',
            '[$]',
            'chr($)',
            'math.sqrt($)',
            'math.ceil($)',
            'math.radians($)',
        ],
    ],
    [
        ['text'],
        [
            '$.strip()',
            '$.lower()',
            'int($)',
            '$.upper()',
            'len($)',
            '$.rstrip()',
            'float($)',
            '$.split()',
            '$.lstrip()',
            're.escape($)',
            '[$]',
            'list($)',
            '$[::-1]',
            'repr($)',
            'ord($)',
            '$.encode()',
            '$.decode()',
        ],
    ],
    [
        ['list', 'tuple'],
        [
            'list($)',
            'sorted($)',
            'len($)',
            'reversed($)',
            'set($)',
            'tuple($)',
            '$[::-1]',
            'sum($)',
            'enumerate($)',
            '[$]',
            'max($)',
            'min($)',
            "''.join($)",
            '*$',
            'copy.deepcopy($)',
        ],
    ],
    [['set'], ['sorted($)', 'set($)', 'list($)', 'len($)']],
    [['dict'], ['$.items()', 'dict($)', '$.values()', 'sorted($)', 'list($)', 'len($)', '**$', 'copy.deepcopy($)']],
    [['object'], ['list($)', 'str($)', '$.copy()', '[$]', 'bool($)', 'iter($)', 'next($)', 'type($)']],
    [['function'], ['$()']],
];
function isImported(wrapper, scope) {
    const module = /^(\w+)\./.exec(wrapper)?.[1];
    return !module || scope.globals().includes(module);
}
/** A value that can be wrapped: no literal, and not the object whose attribute is read. */
function isComputed(node) {
    return (isValue(node) &&
        !/^(Number|String|Boolean|None|ParenthesizedExpression|LambdaExpression)$/.test(node.type) &&
        node.text !== 'self');
}
const CALL_TEMPLATES = [
    {
        action: 'Convert a value',
        prior: 0.1,
        at: isComputed,
        propose: (node, scope) => WRAPPERS.flatMap(([kinds, wrappers]) => {
            const texts = wrappers
                .filter((each) => isImported(each, scope) && (each[0] !== '*' || node.parent?.type === 'ArgList'))
                .map((each) => each.replace('$', () => (/^\**\$/.test(each) ? tight(node) : node.text)));
            return oneOf(node, texts, scope.fit(node, ...kinds) * (node.parent?.type === 'MemberExpression' ? 0.4 : 1));
        }),
    },
    {
        action: 'Bound a value',
        prior: 0.04,
        at: isComputed,
        propose(node, scope) {
            const target = node.parent?.type === 'AssignStatement' ? node.parent.children[0]?.text : undefined;
            const bounds = (names) => names
                .filter((name) => name !== node.text)
                .flatMap((name) => [`max(${name}, ${node.text})`, `min(${name}, ${node.text})`]);
            const fit = scope.fit(node, 'number');
            return [
                ...oneOf(node, bounds(target ? [target] : []), 5 * fit),
                ...oneOf(node, bounds(scope.variablesOf('number').slice(0, 6)), fit / 2),
            ];
        },
    },
    {
        action: 'Add a missing call',
        prior: 0.04,
        at: (node) => isComputed(node) && node.parent?.type !== 'MemberExpression',
        propose(node, scope) {
            const isUnary = (call) => call.children[1]?.children.length === 3;
            const callees = scope.nearest(scope.source
                .ofType('CallExpression')
                .filter(isUnary)
                .flatMap((call) => call.children.slice(0, 1)));
            const isUsable = (name) => scope.parametersOf(name).filter((each) => !each.hasDefault).length === 1 ||
                scope.kindOfName(name) === 'function' ||
                (name.includes('.') && scope.globals().includes(name.split('.')[0] ?? ''));
            const names = [...new Set([...callees, ...scope.globals()])].filter((name) => /^[\w.]+$/.test(name));
            const calls = names
                .slice(0, 30)
                .filter(isUsable)
                .map((name) => `${name}(${node.text})`);
            return oneOf(node, calls.slice(0, 8));
        },
    },
    {
        action: 'Remove a call',
        prior: 0.12,
        at: (node) => node.type === 'CallExpression' && isValue(node),
        propose(node) {
            const [callee, list] = node.children;
            const owner = callee?.type === 'MemberExpression' ? callee.children.slice(0, 1) : [];
            const inner = list && isList(list) ? valuesOf(list) : [];
            const bare = callee && inner.length === 0 ? [callee] : [];
            const isOperand = /^(Binary|Unary|Member)Expression$/.test(node.parent?.type ?? '');
            const texts = [...(inner.length === 1 ? inner : []), ...owner, ...inner, ...bare].map((each) => isOperand ? tight(each) : each.text);
            return oneOf(node, texts);
        },
    },
    {
        action: 'Call a method',
        isBlunt: true,
        prior: 0.5,
        at: (node) => node.type === 'MemberExpression' && !isCallee(node) && child(node, 'PropertyName') !== undefined,
        propose(node, scope) {
            const isMethod = scope.kindOf(node) === 'function' || node.parent?.type === 'ExpressionStatement';
            return [put(after(node), '()', isMethod ? 1 : 0.1 * scope.fit(node))];
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/guards.js


const MOST_SUBJECTS = 10;
/** The special cases that code around `node` may have overlooked: empty, missing, zero, out of range. */
function guardsFor(node, scope) {
    const inside = descendants(node, (each) => each.type === 'Body');
    const used = inside.filter((each) => isValue(each) && /^[\w.]+$/.test(each.text)).map((each) => each.text);
    const isOwn = (text) => text !== 'self' && scope.variables.includes(text.split('.')[0] ?? '');
    const subjects = [...new Set([...used, ...scope.variables, ...scope.state()])].filter(isOwn).slice(0, MOST_SUBJECTS);
    const tested = scope.nodes.filter((each) => isTested(each) && !isLogical(each.children[1]) && !each.text.includes('\n'));
    const guards = [
        ...subjects.flatMap((name, rank) => onOne(name, 1 / (1 + rank / 2), scope)),
        ...inside.flatMap((each) => onIndexing(each, scope)),
        ...pairs(subjects).flatMap(([a, b]) => [...onTwo(a, b, scope), ...onTwo(b, a, scope)]),
        ...scope
            .nearest(tested)
            .slice(0, 4)
            .map((text) => [text, `not (${text})`, 0.1]),
    ];
    return guards.filter(([, , share]) => share > 0);
}
function onOne(name, nearness, scope) {
    const isNumber = nearness * scope.fit(name, 'number');
    const isSized = nearness * scope.fit(name, 'list', 'tuple', 'text', 'set', 'dict');
    const isFlag = scope.kindOfName(name) === 'bool' ? 1.5 : 0.2 * nearness;
    const mayBeNone = nearness * Math.max(0.3, scope.fit(name, 'object'));
    return [
        [`not ${name}`, name, Math.max(isSized, isFlag)],
        [name, `not ${name}`, isFlag * scope.fit(name, 'bool')],
        [`${name} is None`, `${name} is not None`, mayBeNone * (scope.clues.messages.includes('None') ? 1.5 : 0.3)],
        [`${name} == 0`, `${name} != 0`, isNumber * 0.7],
        [`${name} < 0`, `${name} >= 0`, isNumber * 0.5],
        [`${name} <= 0`, `${name} > 0`, isNumber * 0.4],
        [`${name} <= 1`, `${name} > 1`, isNumber * 0.2],
        [`len(${name}) <= 1`, `len(${name}) > 1`, isSized * 0.15],
    ];
}
function onIndexing(node, scope) {
    const [owner] = node.children;
    const key = child(node, 'Subscript')?.text.slice(1, -1);
    if (!owner || !key || key.includes(':'))
        return [];
    return [
        [`${key} >= len(${owner.text})`, `${key} < len(${owner.text})`, scope.fit(owner, 'list', 'tuple', 'text')],
        [`${key} not in ${owner.text}`, `${key} in ${owner.text}`, scope.fit(owner, 'dict')],
    ];
}
function onTwo(a, b, scope) {
    const isContainer = scope.kindOfName(b) === scope.kindOfName(a) ? 0 : scope.fit(b, 'set', 'dict', 'list');
    const areNumbers = scope.fit(a, 'number') * scope.fit(b, 'number');
    return [
        [`${a} in ${b}`, `${a} not in ${b}`, 0.3 * isContainer],
        [`${a} > ${b}`, `${a} <= ${b}`, 0.12 * areNumbers],
        [`${a} >= ${b}`, `${a} < ${b}`, 0.12 * areNumbers],
        [`${a} == ${b}`, `${a} != ${b}`, a < b ? 0.12 * scope.fit(a, scope.kindOfName(b)) : 0],
    ];
}

;// CONCATENATED MODULE: ./build/src/repair/templates/conditions.js




function widened(node, scope) {
    const factor = node.children[1]?.type === 'or' ? tight(node) : node.text;
    const context = node.parent ?? node;
    return guardsFor(context, scope).flatMap(([text, opposite, share]) => [
        put(node, `${opposite} and ${factor}`, share),
        put(node, `${text} or ${node.text}`, share),
        put(node, `${factor} and ${text}`, share * 0.3),
        put(node, `${node.text} or ${opposite}`, share * 0.2),
    ]);
}
function isPlain(node) {
    return /^(VariableName|MemberExpression|CallExpression)$/.test(node.type);
}
const CONDITION_TEMPLATES = [
    {
        action: 'Negate a condition',
        isBlunt: true,
        prior: 0.5,
        at: (node) => isTested(node) || (isValue(node) && node.parent?.type === 'ReturnStatement'),
        propose(node, scope) {
            const isFallback = isLogical(node.parent?.children[1]) && !ancestors(node).some(isCondition);
            const share = isTested(node) && !isFallback ? 1 : 0.3 * scope.fit(node, 'bool');
            if (isLogical(node.children[1]))
                return [put(node, `not (${node.text})`, share * 0.15)];
            return isPlain(node) ? [put(node, `not ${node.text}`, share)] : [];
        },
    },
    {
        action: 'Tell None from an empty value',
        prior: 0.4,
        at: isTested,
        propose(node, scope) {
            const [not, operand] = node.children;
            if (scope.kindOf(not?.type === 'not' && operand ? operand : node) === 'bool')
                return [];
            if (not?.type === 'not' && operand && isPlain(operand))
                return [put(node, `${operand.text} is None`)];
            return isPlain(node) && node.parent?.children[0]?.type !== 'not'
                ? [put(after(node), ' is not None'), put(after(node), ' > 0', 0.1)]
                : [];
        },
    },
    {
        action: 'Test for an empty value',
        prior: 0.5,
        ...onOperation(({ left, operator, right }, node) => {
            if (right.type === 'None')
                return [put(node, /not|!/.test(operator.text) ? left.text : `not ${left.text}`)];
            return operator.text === 'or' && !isCondition(node)
                ? [put(node, `${left.text} if ${left.text} is not None else ${right.text}`)]
                : [];
        }),
    },
    {
        action: 'Widen a comparison with text',
        prior: 0.12,
        ...onOperation(({ left, operator, right }, node, scope) => {
            const not = /not|!/.test(operator.text) ? 'not ' : '';
            const ends = (whole, part) => ['startswith', 'endswith'].map((method) => `${not}${tight(whole)}.${method}(${part.text})`);
            if (/in$/.test(operator.text))
                return oneOf(node, ends(right, left), scope.fit(right, 'text'));
            if (!/^[=!]=$/.test(operator.text) || right.type !== 'String')
                return [];
            const quote = right.text.slice(-1);
            const either = otherStrings(scope).map((text) => `${left.text} ${not}in (${right.text}, ${quote}${text}${quote})`);
            return [...oneOf(node, ends(left, right)), ...oneOf(node, either, 0.5)];
        }),
    },
    {
        action: 'Add a missing case to a condition',
        prior: 0.07,
        at: isCondition,
        propose: widened,
    },
    {
        action: 'Add a missing case to a result',
        prior: 0.04,
        at: (node) => isValue(node) && node.parent?.type === 'ReturnStatement',
        propose(node, scope) {
            if (scope.kindOf(node) !== 'bool')
                return [];
            const tests = guardsFor(node, scope).flatMap(([text, opposite, share]) => [
                put(node, text, share),
                put(node, opposite, share / 3),
            ]);
            return node.type === 'Boolean' ? tests : widened(node, scope);
        },
    },
    {
        action: 'Replace a condition',
        prior: 0.025,
        at: isCondition,
        propose: (node, scope) => guardsFor(node.parent ?? node, scope).flatMap(([text, opposite, share]) => [text, opposite].map((each) => put(node, each, share * (node.type === 'Boolean' ? 8 : 1)))),
    },
    {
        action: 'Swap two branches',
        isBlunt: true,
        prior: 0.5,
        at: 'ConditionalExpression',
        propose: ({ children: [first, , , , second] }, scope) => (first && second ? [swap(first, second, scope)] : []),
    },
    {
        action: 'Supply a default',
        prior: 0.02,
        at: (node) => isValue(node) && isPlain(node) && !/^(Member|Binary|Unary)Expression$/.test(node.parent?.type ?? ''),
        propose(node, scope) {
            const share = scope.clues.messages.includes('None') ? 3 : 0.3;
            return isTested(node)
                ? []
                : oneOf(after(node), ['0', '[]', "''", '{}', '1', 'None'].map((text) => ` or ${text}`), share);
        },
    },
    {
        action: 'Filter a comprehension',
        prior: 0.08,
        at: (node) => child(node, 'for') !== undefined && node.type !== 'ForStatement',
        propose(node, scope) {
            const last = node.children.at(-2);
            if (!last || child(node, 'if'))
                return [];
            const stripped = put(after(last), ` if ${node.children[node.children.findIndex((each) => each.type === 'for') + 1]?.text}.strip()`, 0.3);
            return [
                stripped,
                ...guardsFor(node, scope).map(([, opposite, share]) => put(after(last), ` if ${opposite}`, share)),
            ];
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/layout.js


/** Whether a statement stands in a block, as opposed to after a semicolon or a decorator. */
function isInBlock(node) {
    return isStatement(node) && /^(Body|Script)$/.test(node.parent?.type ?? '');
}
function statementsIn(block) {
    return block?.children.filter(isStatement) ?? [];
}
/** The file's step of indentation. */
function indentStep(source) {
    return /^(?:def|class|if|for)\b.*:\s*\n([ \t]+)\S/m.exec(source.text)?.[1] ?? '    ';
}
/** `lines` are indented relative to the statement. */
function insertBefore(node, lines, source, share = 1) {
    const indent = source.indentOf(node);
    const { start } = source.linesOf(node);
    if (indent === undefined)
        return [];
    return [put({ start, end: start }, lines.map((line) => indent + line + source.newline).join(''), share)];
}
function insertAfter(node, lines, source, share = 1) {
    const indent = source.indentOf(node);
    const { end } = source.linesOf(node);
    if (indent === undefined)
        return [];
    const text = lines.map((line) => indent + line).join(source.newline);
    const endsLine = /[\r\n]/.test(source.text[end - 1] ?? '');
    return [put({ start: end, end }, endsLine ? text + source.newline : source.newline + text, share)];
}
/** A statement's whole lines at another depth. */
function reindented(node, indent, source) {
    const old = source.indentOf(node) ?? '';
    return source.slice(source.linesOf(node)).replace(new RegExp(`^${old}(?=[ \\t]*\\S)`, 'gm'), indent);
}

;// CONCATENATED MODULE: ./build/src/repair/templates/statements.js



const JUMPS = /^(Break|Continue|Pass)Statement$/;
function isSimple(node) {
    return (isInBlock(node) && /^(Assign|Update|Expression|Break|Continue|Return|Raise|Delete|Yield)Statement$/.test(node.type));
}
function isInLoop(node) {
    return /^(For|While)/.test(ancestors(node).find((each) => /^(For|While)Statement$|Definition$/.test(each.type))?.type ?? '');
}
function movedTo(node, model, { source }, share = 1) {
    const indent = model && source.indentOf(model);
    return indent === undefined ? [] : [put(source.linesOf(node), reindented(node, indent, source), share)];
}
/** Takes a block's first statement out to stand before the block, or the one before it in. */
function hoisted(node, { source }) {
    const [owner, next] = [node.parent?.parent, sibling(node, 1)];
    const lines = source.linesOf(node);
    const proposals = [];
    const outer = owner && source.indentOf(owner);
    if (owner &&
        outer !== undefined &&
        next &&
        statementsIn(node.parent)[0] === node &&
        !/Definition$/.test(owner.type)) {
        const { start } = source.linesOf(owner);
        proposals.push(put({ start, end: lines.end }, reindented(node, outer, source) + source.text.slice(start, lines.start)));
    }
    const first = statementsIn(child(next, 'Body'))[0];
    const inner = first && source.indentOf(first);
    if (first && inner && !/Definition$/.test(next?.type ?? '')) {
        const end = source.linesOf(first).start;
        proposals.push(put({ start: lines.start, end }, source.text.slice(lines.end, end) + reindented(node, inner, source)));
    }
    return proposals;
}
const STATEMENT_TEMPLATES = [
    {
        action: 'Change how a loop goes on',
        prior: 0.6,
        at: (node) => JUMPS.test(node.type) || (node.type === 'ReturnStatement' && isInLoop(node)),
        propose(node) {
            const jumps = ['continue', 'break', 'return', 'raise'].filter((text) => text !== node.text);
            return oneOf(node, jumps, node.type === 'ReturnStatement' && node.children.length > 1 ? 0.15 : 1);
        },
    },
    {
        action: 'Change a branch',
        prior: 0.3,
        at: (node) => /^(if|elif|while)$/.test(node.type) && /^(If|While)Statement$/.test(node.parent?.type ?? ''),
        propose(node) {
            if (node.type !== 'if' || !node.parent)
                return [put(node, 'if', node.type === 'elif' ? 1 : 0.3)];
            const previous = sibling(node.parent, -1);
            const canChain = previous?.type === 'IfStatement' && !child(previous, 'else');
            return [
                put(node, 'elif', canChain ? 1 : 0),
                put(node, 'while', node.parent.children.length === 3 && !/\b(return|raise|break|continue)\b/.test(node.parent.text) ? 0.8 : 0),
            ];
        },
    },
    {
        action: 'Use a result that was dropped',
        prior: 0.5,
        at: 'ExpressionStatement',
        propose(node, scope) {
            const named = scope.variables.filter((name) => name !== 'self' && node.text.includes(name));
            const lead = (words, share) => oneOf(node, words.map((word) => `${word} ${node.text}`), share);
            const hasEffect = /\.(append|extend|add|update|insert|remove|sort|write)\(/.test(node.text) ? 0.03 : 1;
            return [
                ...lead(['return'], hasEffect * (sibling(node, 1) ? 0.2 : 1.5)),
                ...lead(['raise'], /^\w*(Error|Exception)\(/.test(node.text) ? 4 : 0),
                ...lead(named.map((name) => `${name} =`), 0.6 * hasEffect),
                ...lead(scope.variables.slice(0, 4).map((name) => `${name} +=`), 0.05 * hasEffect),
                ...lead(['yield from', 'yield'], scope.function?.text.includes('yield') ? hasEffect : 0),
                ...oneOf(node, [node.text.replace(' == ', ' = ')], 3),
                ...oneOf(node, [node.text.replace(/^sorted\((\w+)(?:, )?/, '$1.sort(')], 1),
            ];
        },
    },
    {
        action: 'Change how a value is handed back',
        prior: 0.15,
        at: (node) => /^(return|yield|raise)$/.test(node.type),
        propose(node, scope) {
            const next = sibling(node, 1);
            if (!next)
                return oneOf(after(node), [...scope.variables.slice(0, 6), 'True', 'False', '0', '[]'].map((text) => ` ${text}`));
            if (next.type === 'from')
                return [put({ start: node.start, end: next.end }, 'yield', 2)];
            if (node.type === 'yield')
                return oneOf(node, ['yield from', 'return'], 2);
            if (node.type === 'raise')
                return [put(node, 'return', 0.1)];
            return [
                put(node, 'raise', /^\w*(Error|Exception)\b/.test(next.text) ? 8 : 0),
                put(node, 'yield', scope.function?.text.includes('yield') ? 3 : 0),
            ];
        },
    },
    {
        action: 'Await a call',
        prior: 0.5,
        at: (node) => node.type === 'CallExpression' && node.parent?.type !== 'AwaitExpression',
        propose: (node, scope) => (child(scope.function, 'async') ? [put(node, `await ${node.text}`)] : []),
    },
    {
        action: 'Keep a value that a method changes in place',
        prior: 1,
        at: (node) => /^(Assign|Return)Statement$/.test(node.type) && /\.(sort|reverse|append|extend|update)\(.*\)$/.test(node.text),
        propose: (node) => oneOf(node, [
            node.text.replace(/([\w.]+)\.sort\((\)?)/, (_, name, close) => `sorted(${name}${close || ', '}`),
            node.text.replace(/^[\w.]+ = /, ''),
            node.text.replace(/\.reverse\(\)$/, '[::-1]'),
        ]),
    },
    {
        action: 'Catch another exception',
        prior: 0.4,
        at: 'TryStatement',
        propose(node, { clues }) {
            const raised = [...new Set(clues.messages.match(/\b[A-Z]\w*(Error|Exception|Iteration)\b/g))].filter((name) => name !== 'AssertionError');
            const caught = node.children.filter((each) => sibling(each, -1)?.type === 'except' && each.type !== 'Body');
            return caught.flatMap((each) => oneOf(each, raised.map((name) => `(${each.text.replace(/^\((.*)\)$/s, '$1')}, ${name})`)));
        },
    },
    {
        action: 'Remove a statement',
        prior: 0.04,
        at: (node) => isSimple(node) || (isInBlock(node) && node.type === 'IfStatement' && node.children.length === 3),
        propose(node, { source }) {
            const share = node.type === 'IfStatement' ? 0.2 : 1;
            const isAlone = statementsIn(node.parent).length === 1 || source.indentOf(node) === undefined;
            return [isAlone ? put(node, 'pass', share / 4) : put(source.linesOf(node), '', share)];
        },
    },
    {
        action: 'Reorder two statements',
        prior: 0.1,
        at: (node) => isInBlock(node) && !/Definition$|^(Return|Import|Decorated)/.test(node.type),
        propose(node, scope) {
            const next = sibling(node, 1);
            if (!scope.function || !next || !isStatement(next) || next.type === 'ReturnStatement')
                return [];
            return [swap(node, next, scope, isSimple(node) && isSimple(next) ? 1 : 0.5)];
        },
    },
    {
        action: 'Move a statement into or out of a block',
        prior: 0.15,
        at: (node) => isInBlock(node) && !/Definition$|^(Import|Decorated)/.test(node.type),
        propose(node, scope) {
            if (!scope.function)
                return [];
            const owner = node.parent?.parent;
            const canLeave = statementsIn(node.parent).length > 1 && owner?.end === node.end && owner !== scope.function;
            const previous = sibling(node, -1)?.children.at(-1);
            return [
                ...(canLeave ? movedTo(node, owner, scope, node.type === 'ReturnStatement' ? 3 : 1) : []),
                ...(previous?.type === 'Body' ? movedTo(node, statementsIn(previous)[0], scope, 0.6) : []),
                ...(isSimple(node) ? hoisted(node, scope).map((each) => ({ ...each, share: 0.5 })) : []),
            ];
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/missing-lines.js

function ranked(lines, share) {
    return [...new Set(lines)].map((line, rank) => [line, share / (1 + rank / 2)]);
}
/** Updates that keep a loop or an object in step, made from the variables at hand. */
function updates(scope) {
    const variables = [
        ...new Set([...scope.variables.filter((name) => name !== 'self').slice(0, 7), ...scope.state()]),
    ].slice(0, 11);
    return variables.flatMap((name, rank) => {
        const others = variables.filter((other) => other !== name);
        const alike = others.filter((other) => scope.fit(other, scope.kindOfName(name)) > 0 || scope.kindOfName(name) === 'unknown');
        const each = (share, lines) => ranked(lines, share / (1 + rank / 3));
        const calls = (...methods) => methods.flatMap((method) => others.map((other) => `${name}.${method}(${other})`));
        const is = (kind) => scope.fit(name, kind) ** 2;
        return [
            ...each(1, alike.map((other) => `${name} = ${other}`)),
            ...each(is('number'), [
                `${name} += 1`,
                `${name} -= 1`,
                `${name} = 0`,
                ...alike.flatMap((other) => [`${name} += ${other}`, `${name} -= ${other}`]),
            ]),
            ...each(is('bool'), [`${name} = True`, `${name} = False`]),
            ...each(is('list'), [...calls('append'), ...calls('extend')]),
            ...each(is('list') * 0.7, [
                `${name}.pop()`,
                `${name}.clear()`,
                `${name}.sort()`,
                `${name}.reverse()`,
                `${name} = []`,
            ]),
            ...each(is('set') * 1.5, [...calls('add'), ...calls('remove'), `${name}.clear()`]),
            ...each(is('text') * 0.4, [`${name} = ''`, ...alike.map((other) => `${name} += ${other}`)]),
            ...each(is('dict') * 0.7, [
                ...others.flatMap((key) => others.slice(0, 4).map((value) => `${name}[${key}] = ${value}`)),
            ]),
            ...each(is('dict') * 0.3, [...others.map((key) => `del ${name}[${key}]`), `${name}.clear()`]),
            ...each(is('object') * 0.3, [
                `${name} = None`,
                ...scope
                    .membersOf(name)
                    .slice(0, 4)
                    .map((member) => `${name} = ${name}.${member}`),
            ]),
        ];
    });
}
/** What a guard may do: what the function does elsewhere, or the usual answers for a special case. */
function exits(node, scope) {
    const own = scope.nearest(scope.nodes.filter((each) => /^(Return|Raise)Statement$/.test(each.type) && each.text.length < 30));
    const expected = scope.clues.testText.match(/(?<=[rR]aises\w*\(\s*)[\w.]+/g) ?? [];
    const usual = [
        '0',
        'None',
        '[]',
        'False',
        'True',
        "''",
        '1',
        ...scope.variables.filter((name) => name !== 'self').slice(0, 2),
    ];
    return [
        ...(isInLoop(node) ? ranked(['continue', 'break'], 1.5) : []),
        ...ranked(expected.map((name) => `raise ${name.split('.').at(-1)}`), 2),
        ...ranked(own.slice(0, 3), 0.6),
        ...ranked(usual.map((value) => `return ${value}`), 0.6),
    ];
}

;// CONCATENATED MODULE: ./build/src/repair/templates/insertions.js






const LIBRARIES = [
    'collections',
    'itertools',
    'functools',
    'math',
    'typing',
    'datetime',
    'pathlib',
    'dataclasses',
    'heapq',
];
function isInFunction(node) {
    return isInBlock(node) && node.parent?.type === 'Body' && node.parent.parent?.type !== 'ClassDefinition';
}
function endsFlow(node) {
    return /^(Return|Raise|Break|Continue)Statement$/.test(node.type);
}
/** Before a statement, and after it where no other follows. */
function around(node, lines, { source }) {
    const isLast = !sibling(node, 1) && !endsFlow(node);
    const present = statementsIn(node.parent).map((each) => each.text);
    return lines
        .filter(([line]) => !present.includes(line))
        .flatMap(([line, share]) => [
        ...insertBefore(node, [line], source, share),
        ...(isLast ? insertAfter(node, [line], source, 1.5 * share) : []),
    ]);
}
const INSERTION_TEMPLATES = [
    {
        action: 'Add a missing update',
        prior: 0.02,
        at: isInFunction,
        propose: (node, scope) => around(node, updates(scope), scope),
    },
    {
        action: 'Add a statement that similar code has',
        prior: 0.015,
        at: isInFunction,
        propose(node, scope) {
            const known = new Set([...scope.variables, ...scope.globals(), 'self', 'len', 'None', 'True', 'False']);
            const isUsable = ({ text }) => /^\w.{0,70}$/.test(text) &&
                (text.match(/(?<![.\w'"])[A-Za-z_]\w*(?!\w*=)/g) ?? []).every((name) => known.has(name) || name === 'del');
            return around(node, ranked(scope
                .nearest(scope.source
                .ofType('AssignStatement', 'UpdateStatement', 'ExpressionStatement', 'DeleteStatement')
                .filter(isUsable))
                .slice(0, 12), 1), scope);
        },
    },
    {
        action: 'Record what has been seen',
        prior: 0.2,
        at: isInFunction,
        propose(node, scope) {
            const lookUps = scope.nodes.filter((each) => each.type === 'BinaryExpression' && child(each, 'in'));
            const lines = lookUps.flatMap(({ children }) => {
                const [key, store] = [children[0]?.text, children.at(-1)?.text ?? ''];
                const isFilled = scope.nodes.some(({ text }) => text === `${store}.add` || text === `${store}.append`);
                if (isFilled || !/^[\w.]+$/.test(store))
                    return [];
                const entries = scope.variables.slice(0, 4).map((name) => `${store}[${key}] = ${name}`);
                return [
                    [`${store}.add(${key})`, scope.fit(store, 'set')],
                    [`${store}.append(${key})`, 0.3 * scope.fit(store, 'list')],
                    ...ranked(entries, 0.2 * scope.fit(store, 'dict')),
                ];
            });
            return around(node, lines, scope);
        },
    },
    {
        action: 'Stop sharing a default value',
        prior: 2,
        at: (node) => node.parent?.type === 'ParamList' && /^(\[\]|\{\}|set\(\))$/.test(node.text),
        propose(node, { source }) {
            const name = receiverOf(node);
            const first = statementsIn(child(node.parent?.parent, 'Body')).find((each) => !isDocstring(each));
            const guard = first
                ? insertBefore(first, [`if ${name} is None:`, `${indentStep(source)}${name} = ${node.text}`], source)
                : [];
            return guard.map(({ end, text }) => put({ start: node.start, end }, `None${source.text.slice(node.end, end)}${text}`));
        },
    },
    {
        action: 'Add a missing exit',
        prior: 0.1,
        at: (node) => isInFunction(node) && !sibling(node, 1) && !endsFlow(node),
        propose(node, scope) {
            const returns = [...scope.variables.slice(0, 6), 'True', 'False', '-1', '0'].map((value) => `return ${value}`);
            const isEnd = node.parent?.parent === scope.function;
            const lines = isEnd
                ? ranked(returns, 1)
                : [...ranked(isInLoop(node) ? ['break', 'continue', 'return'] : ['return'], 1), ...ranked(returns, 0.1)];
            return lines.flatMap(([line, share]) => insertAfter(node, [line], scope.source, share));
        },
    },
    {
        action: 'Add a guard',
        prior: 0.015,
        at: isInFunction,
        propose(node, scope) {
            const first = statementsIn(node.parent).find((each) => !isDocstring(each));
            const [step, leaving] = [indentStep(scope.source), exits(node, scope)];
            return guardsFor(node, scope).flatMap(([test, , likelihood]) => leaving.flatMap(([line, share]) => insertBefore(node, [`if ${test}:`, step + line], scope.source, likelihood * share * (node === first ? 3 : 0.6))));
        },
    },
    {
        action: 'Make a statement conditional',
        prior: 0.02,
        at: (node) => isInFunction(node) && !child(node, 'Body') && node.type !== 'ReturnStatement',
        propose(node, scope) {
            const { source } = scope;
            const indent = source.indentOf(node);
            if (indent === undefined)
                return [];
            const body = reindented(node, indent + indentStep(source), source);
            return guardsFor(node, scope).map(([, opposite, share]) => put(source.linesOf(node), `${indent}if ${opposite}:${source.newline}${body}`, share));
        },
    },
    {
        action: 'Declare or import a name',
        prior: 2,
        at: isStatement,
        propose(node, { clues, source, function: owner }) {
            const names = [...clues.blamed].filter((name) => new RegExp(`\\b${name}\\b`).test(node.text));
            const first = (block) => statementsIn(block)
                .filter((each) => !isDocstring(each) && !each.text.includes('__future__'))
                .slice(0, 1);
            const imports = (name) => node.text.includes(`${name}.`)
                ? [`import ${name}`]
                : LIBRARIES.map((library) => `from ${library} import ${name}`);
            return names.flatMap((name) => [
                ...(clues.messages.includes('UnboundLocalError') ? first(child(owner, 'Body')) : []).flatMap((place) => [`nonlocal ${name}`, `global ${name}`, `${name} = 0`, `${name} = None`].flatMap((line) => insertBefore(place, [line], source))),
                ...(clues.messages.includes('NameError') ? first(source.tree) : []).flatMap((place) => imports(name).flatMap((line) => insertBefore(place, [line], source))),
            ]);
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/literals.js


const EMPTY = ['None', '0', '[]', "''", '{}', 'False', 'True', '1', '-1', 'set()', '()', '[[]]', "float('inf')"];
const relatedNumbers = families('10 100 1000, 1000 1024, 8 16 32 64, 255 256, 12 24 60, 60 3600 86400, 7 30 31 365 366, 90 180 360, 4 100 400, 2 8 10 16, 25 26');
function written(value, like) {
    if (/^0x/i.test(like) && Number.isInteger(value) && value >= 0) {
        return `0x${/[A-F]/.test(like) ? value.toString(16).toUpperCase() : value.toString(16)}`;
    }
    const text = String(Number(value.toPrecision(12)));
    return like.includes('.') && /^-?\d+$/.test(text) ? `${text}.0` : text;
}
const LITERAL_TEMPLATES = [
    {
        action: 'Correct a number',
        prior: 0.6,
        at: 'Number',
        propose(node, scope) {
            const value = Number(node.text.replaceAll('_', ''));
            const from = (values, share) => oneOf(node, values.filter(Number.isFinite).map((each) => written(each, node.text)), share);
            const nearby = scope.nearest(scope.source.ofType('Number'));
            const step = 10 ** -(node.text.split('.')[1]?.length ?? 0);
            const reordered = [...node.text.slice(1)].map((digit, at) => node.text.slice(0, at) + digit + node.text[at] + node.text.slice(at + 2));
            return [
                // Offsets and bounds are mostly 0 or 1, so a 2 is seldom what was meant.
                ...from([value + 1], value === 1 ? 0.35 : 1),
                ...from([value - 1], value === 0 ? 0.4 : 1),
                ...from(relatedNumbers(node.text).map(Number), value > 9 ? 0.4 : 0.05),
                ...oneOf(node, nearby.filter((text) => text !== node.text).slice(0, 8), 0.25),
                ...from([0, 1, value + 2, value - 2, value * 10, value / 10, value * 2, value / 2, value + step, value - step], 0.15),
                ...from(reordered.map(Number), 0.1),
                ...from(scope.clues.numbers.slice(0, 8).map(Number), 0.02),
            ];
        },
    },
    {
        action: 'Invert a truth value',
        prior: 0.8,
        at: 'Boolean',
        propose: (node) => [put(node, node.text === 'True' ? 'False' : 'True')],
    },
    {
        action: 'Change a starting or default value',
        prior: 0.1,
        at: (node) => isValue(node) && EMPTY.includes(node.text.replaceAll('"', "'")),
        propose: (node, scope) => [
            ...oneOf(node, EMPTY, node.type === 'Number' ? 0.3 : 1),
            ...(node.text === '[]'
                ? oneOf(node, [...scope.variables.slice(0, 6), '0', '1', "''"].map((name) => `[${name}]`))
                : []),
            ...oneOf(node, [
                "float('-inf')",
                ...scope
                    .variablesOf('list')
                    .slice(0, 2)
                    .map((name) => `${name}[0]`),
            ], 0.3),
        ],
    },
    {
        action: 'Use a constant',
        prior: 0.015,
        at: (node) => isValue(node) &&
            /^(VariableName|MemberExpression|CallExpression)$/.test(node.type) &&
            node.parent?.type !== 'MemberExpression',
        propose: (node, scope) => [
            ...oneOf(node, ['0', '1', '2', '-1'], scope.fit(node, 'number')),
            ...oneOf(node, ['True', 'False'], scope.fit(node, 'bool')),
            ...(node.parent?.type === 'ReturnStatement' ? oneOf(node, EMPTY.slice(0, 4), 0.5) : []),
        ],
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/library.js
// What the templates know of Python's own names.

const BUILT_IN = /^(min|max|any|all|sum|len|sorted|reversed|list|set|tuple|int|float|round|abs|str|bytes|repr|ord|chr|map|filter|zip|range|enumerate|is(instance|subclass)|(get|has)attr|dict|bin|hex|oct|\w+method|property|\w+Error|StopIteration)$/;
/** Names from the language and its library that are taken for one another. */
const LIBRARY_NAMES = `
  min max, any all, sum len max, sorted reversed list, list set tuple, int float round, abs int, floor ceil round trunc,
  str repr, ord chr, map filter, zip product zip_longest, range enumerate, isinstance issubclass, getattr hasattr,
  dict OrderedDict, copy deepcopy, sin cos tan, log log2 log10 exp, radians degrees, sqrt isqrt, gcd lcm, mean median,
  permutations combinations product, combinations combinations_with_replacement, takewhile dropwhile, bin hex oct,
  bisect_left bisect_right, insort_left insort_right, heappush heappop, nlargest nsmallest, str bytes, int str,
  append extend insert appendleft add, pop popleft, remove discard pop, add update, sort reverse, index count find,
  get pop setdefault, keys values items, union intersection difference symmetric_difference, issubset issuperset,
  strip lstrip rstrip, lower upper casefold title capitalize, startswith endswith, find rfind, index rindex,
  split rsplit splitlines, partition rpartition, ljust rjust center zfill, removeprefix removesuffix, lstrip removeprefix, rstrip removesuffix, encode decode,
  isdigit isalpha isalnum isspace isdecimal, islower isupper, match search fullmatch, findall finditer, group groups,
  start end span, read readline readlines, load loads, dump dumps, dirname basename, isfile isdir exists, name stem suffix,
  add sub mul truediv floordiv mod pow, lt le gt ge eq ne, and_ or_ xor, seconds days total_seconds, weekday isoweekday,
  year month day, hour minute second, days hours minutes seconds weeks, quote unquote quote_plus, now utcnow,
  IGNORECASE MULTILINE DOTALL, ascii_lowercase ascii_uppercase ascii_letters, staticmethod classmethod property,
  ROUND_HALF_UP ROUND_HALF_EVEN ROUND_DOWN, ValueError TypeError KeyError IndexError AttributeError,
  KeyError LookupError, ValueError ZeroDivisionError StopIteration OSError RuntimeError`;
const siblings = families(LIBRARY_NAMES);

;// CONCATENATED MODULE: ./build/src/repair/templates/names.js



const MOST_NAMES = 16;
/** The likelier of some names to have been meant: near, spelt alike, and holding the same kind of value. */
function names_ranked(node, names, kindOf, share = 1) {
    const kind = kindOf(node.text);
    const rated = [...new Set(names)]
        .filter((name) => name !== node.text)
        .map((name, rank) => {
        const isUnsure = kind === 'unknown' || kindOf(name) === 'unknown';
        const fit = kindOf(name) === kind ? 1 : 0.08;
        return put(node, name, share * (isUnsure ? 0.5 : fit) * (1 / (2 + rank / 2) + 1.5 * likeness(node.text, name) ** 2));
    });
    return rated.sort((a, b) => b.share - a.share).slice(0, MOST_NAMES);
}
/** The attributes of an object: those used on it in this file, those seen in the test, and those of the class. */
function attributesOf(owner, scope, isCalled) {
    const uses = scope.source.ofType('PropertyName').filter((node) => node.parent && isCallee(node.parent) === isCalled);
    const own = scope.nearest(uses.filter((node) => node.parent?.children[0]?.text === owner));
    const seen = scope
        .membersOf(owner)
        .filter((name) => (scope.kindOfName(`${owner}.${name}`) === 'function') === isCalled);
    if (seen.length > 0)
        return [...own.filter((name) => seen.includes(name)), ...seen];
    const body = child(ancestors(scope.function ?? scope.source.tree).find((node) => node.type === 'ClassDefinition'), 'Body');
    const methods = /^(self|cls)$/.test(owner) ? (body?.children ?? []).map(nameOf).filter(Boolean) : [];
    return [...own, ...methods, ...scope.nearest(uses).slice(0, 6)];
}
/** The variables that elsewhere get this very literal as their value or default. */
function namesFor(literal, scope) {
    const twins = scope.source.ofType(literal.type).filter((each) => each.text === literal.text);
    const names = twins.flatMap((twin) => receiverOf(twin) ?? []);
    const isTelling = !/^(None|True|False|0|1)$/.test(literal.text);
    return [...scope.variables, ...scope.constants()].filter((name) => isTelling && names.some((each) => name === each || name === `self.${each}`));
}
function isName(node) {
    return (node.type === 'VariableName' &&
        !isKeywordName(node) &&
        !/Definition$|^ParamList$|^ImportStatement$/.test(node.parent?.type ?? ''));
}
const NAME_TEMPLATES = [
    {
        action: 'Use another variable',
        isBlunt: true,
        prior: 0.6,
        at: (node) => (isName(node) || /^self\.\w+$/.test(node.text)) && !isCallee(node),
        propose(node, scope) {
            const share = (isTarget(node) ? 0.4 : 1) * (node.text === 'self' ? 0.2 : 1);
            const variables = scope.variables.filter((name) => name !== 'self' || node.parent?.type === 'MemberExpression');
            return names_ranked(node, variables, (name) => scope.kindOfName(name), share);
        },
    },
    {
        action: 'Use another name',
        isBlunt: true,
        prior: 0.3,
        at: (node) => (isName(node) || (node.type === 'VariableName' && isValue(node))) && !isTarget(node),
        propose(node, scope) {
            const style = (name) => /^_*[A-Z][A-Z\d_]*$/.test(name) ? 'constant' : String(/^_*[A-Z]/.test(name));
            const isLocal = scope.variables.includes(node.text);
            const names = [...(isCallee(node) ? scope.variablesOf('function') : []), ...scope.globals()];
            return names_ranked(node, names, style, isLocal && !isCallee(node) ? 0.03 : 1);
        },
    },
    {
        action: 'Use a sibling function',
        prior: 0.7,
        at: (node) => node.type === 'PropertyName' || (node.type === 'VariableName' && !isTarget(node)),
        propose(node, scope) {
            const isLibrary = node.type === 'PropertyName' || isKeywordName(node) || !scope.variables.includes(node.text);
            const isThere = (name) => node.type === 'PropertyName' || isKeywordName(node) || BUILT_IN.test(name) || scope.globals().includes(name);
            return isLibrary ? oneOf(node, siblings(node.text).filter(isThere)) : [];
        },
    },
    {
        action: 'Use a sibling function',
        prior: 0.5,
        at: (node) => isCallee(node) && /^(round|int|math\.(floor|ceil|trunc))$/.test(node.text),
        propose: (node, scope) => oneOf(node, [...(scope.globals().includes('math') ? ['math.ceil', 'math.floor'] : []), 'round', 'int']),
    },
    {
        action: 'Use another attribute',
        isBlunt: true,
        prior: 0.5,
        at: 'PropertyName',
        propose(node, scope) {
            const owner = node.parent?.children[0]?.text ?? '';
            const names = attributesOf(owner, scope, node.parent !== undefined && isCallee(node.parent));
            // A module's functions are taken for their siblings, seldom for any other.
            const share = scope.kindOfName(owner) === 'module' ? 0.15 : 1;
            return names_ranked(node, names, (name) => scope.kindOfName(`${owner}.${name}`), share);
        },
    },
    {
        action: 'Correct a misspelt name',
        prior: 3,
        at: (node) => node.type === 'PropertyName' || node.type === 'VariableName',
        propose(node, { clues, source }) {
            if (!clues.blamed.has(node.text))
                return [];
            const suggested = clues.messages.match(/(?<=Did you mean:? ')\w+/g) ?? [];
            const known = new Set([...(`${LIBRARY_NAMES} ${source.text}`.match(/[A-Za-z_]\w*/g) ?? []), ...suggested]);
            const rated = [...known].map((name) => put(node, name, likeness(node.text, name) ** 2));
            return rated.filter(({ share }) => share > 0.2);
        },
    },
    {
        action: 'Use another keyword',
        prior: 0.2,
        at: isKeywordName,
        propose(node, scope) {
            const parameters = scope.parametersOf(node.parent?.parent?.children[0]?.text ?? '');
            return names_ranked(node, parameters.map(({ name }) => name), () => '');
        },
    },
    {
        action: 'Use an attribute',
        isBlunt: true,
        prior: 0.1,
        at: (node) => isName(node) && node.text !== 'self',
        propose(node, scope) {
            const inner = scope.fit(node, 'object') > 0 && isValue(node) ? attributesOf(node.text, scope, false).slice(0, 6) : [];
            const own = scope.variables.includes('self') ? attributesOf('self', scope, isCallee(node)) : [];
            return [
                ...oneOf(node, inner.map((name) => `${node.text}.${name}`), scope.fit(node, 'object') ** 2),
                ...own.filter((name) => name.replace(/^_+/, '') === node.text).map((name) => put(node, `self.${name}`, 5)),
            ];
        },
    },
    {
        action: 'Use a variable instead of a fixed value',
        prior: 0.08,
        at: (node) => isValue(node) && /^(Number|String|Boolean|None)$/.test(node.type),
        propose(node, scope) {
            const kind = scope.kindOf(node);
            return [
                ...namesFor(node, scope).map((name) => put(node, name, 8)),
                ...oneOf(node, kind === 'unknown' ? scope.variables : scope.variablesOf(kind)),
                ...oneOf(node, scope.constants().slice(0, 4), 0.2),
            ];
        },
    },
    {
        action: 'Use another value from this function',
        isBlunt: true,
        prior: 0.05,
        at: (node) => isValue(node) && /^(VariableName|Number|(Member|Call|Binary)Expression)$/.test(node.type),
        propose(node, scope) {
            const kind = scope.kindOf(node);
            const isSmall = (each) => each.children.length > 0 && each.text.length < 40 && !each.text.includes('\n');
            const donors = scope.nodes.filter((each) => isSmall(each) && isValue(each) && [kind, 'unknown'].includes(scope.kindOf(each)) && each.type !== 'String');
            const texts = scope.nearest(donors.filter((each) => !ancestors(node).includes(each))).slice(0, 8);
            const variables = node.children.length > 0 ? scope.variablesOf(kind).slice(0, 8) : [];
            const lengths = kind === 'number'
                ? scope
                    .variablesOf('list', 'text')
                    .slice(0, 3)
                    .map((name) => `len(${name})`)
                : [];
            return [...oneOf(node, variables), ...oneOf(node, [...texts, ...lengths], 0.6)];
        },
    },
    {
        action: 'Exchange two variables',
        isBlunt: true,
        prior: 0.12,
        at: (node) => /^(Assign|Update|Return|Expression)Statement$/.test(node.type) ||
            (isValue(node) && /^(If|While)Statement$/.test(node.parent?.type ?? '')),
        propose(node, scope) {
            const uses = descendants(node).filter((each) => isName(each) && scope.variables.includes(each.text) && each.text !== 'self');
            const renamed = (rename) => uses.reduceRight((text, use) => text.slice(0, use.start - node.start) + rename(use.text) + text.slice(use.end - node.start), node.text);
            const names = [...new Set(uses.map((use) => use.text))];
            const repeated = names.filter((name) => uses.filter((use) => use.text === name).length > 1);
            return [
                ...pairs(names).map(([a, b]) => put(node, renamed((name) => new Map([
                    [a, b],
                    [b, a],
                ]).get(name) ?? name), scope.fit(a, scope.kindOfName(b)))),
                ...repeated.flatMap((old) => oneOf(node, scope
                    .variablesOf(scope.kindOfName(old))
                    .slice(0, 5)
                    .map((other) => renamed((name) => (name === old ? other : name))), 0.5)),
            ];
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/operators.js


/** What each operator is written for by mistake, the likeliest first. */
const MISTAKEN_FOR = {
    '<': '<=,>,>=,!=,==',
    '<=': '<,>=,==,>,!=',
    '>': '>=,<,<=,!=,==',
    '>=': '>,<=,==,<,!=',
    '==': '!=,<=,>=,<,>,in,is',
    '!=': '==,<,>,<=,>=,not in,is not',
    is: 'is not,==,in',
    'is not': 'is,!=,not in',
    in: 'not in,==',
    'not in': 'in,!=',
    and: 'or',
    or: 'and',
    '+': '-,*,|,//,/,%',
    '-': '+,*,/,//,%,&,^',
    '*': '+,/,**,//,-,%',
    '/': '//,*,%,-,+',
    '//': '/,%,*,-,+',
    '%': '//,/,*,-,&',
    '**': '*,^,<<',
    '&': '|,^,%,-,and',
    '|': '&,^,+,-,or',
    '^': '&,|,**,-',
    '<<': '>>,**,*',
    '>>': '<<,//',
};
function alternatives(operator) {
    return MISTAKEN_FOR[operator]?.split(',') ?? [];
}
function isArithmetic(node) {
    return node?.type === 'BinaryExpression' && /^(ArithOp|BitOp)$/.test(node.children[1]?.type ?? '');
}
/** A number that is not a literal, weighted by how often its place is off by one. */
function asCount(node, scope) {
    const { type = '', parent, children = [] } = node.parent ?? {};
    if (node.type === 'Number' || /^(Member|Parenthesized)Expression$/.test(type) || /[+-] ?1$/.test(node.text))
        return 0;
    const isBound = /^(Subscript|Slice)$/.test(type) || parent?.children[0]?.text === 'range';
    const isTerm = isArithmetic(node.parent) && /^[+-]$/.test(children[1]?.text ?? '');
    if (isTerm)
        return 0.05 * scope.fit(node, 'number');
    return scope.fit(node, 'number') * (isBound || node.text.startsWith('len(') ? 1 : 0.4);
}
function isInSortKey(node) {
    return ancestors(node).some((each) => each.type === 'LambdaExpression' && sibling(each, -2)?.text === 'key');
}
function plusOrMinus(node, rest) {
    return grouped(node, `${isArithmetic(node) && !/^[+-]/.test(rest) ? tight(node) : node.text} ${rest}`);
}
const OPERATOR_TEMPLATES = [
    {
        action: 'Move a boundary',
        prior: 1,
        at: (node) => node.type === 'CompareOp' && /^[<>]/.test(node.text),
        propose: (node) => oneOf(node, alternatives(node.text).slice(0, 1)),
    },
    {
        action: 'Round a division up',
        prior: 0.2,
        ...onOperation(({ left, operator, right }, node, scope) => {
            if (operator.text !== '//')
                return [];
            const exact = scope.globals().includes('math') ? [`math.ceil(${left.text} / ${right.text})`] : [];
            return oneOf(node, [...exact, `(${left.text} + ${right.text} - 1) // ${right.text}`]);
        }),
    },
    {
        action: 'Wrap an index around',
        prior: 0.1,
        at: (node) => node.parent?.type === 'Subscript' && isExpression(node) && node.type !== 'Number',
        propose(node, scope) {
            const size = `len(${node.parent?.parent?.children[0]?.text})`;
            const share = scope.fit(node, 'number') * (scope.clues.messages.includes('IndexError') ? 3 : 0.1);
            return oneOf(node, [`${tight(node)} % ${size}`, `min(${node.text}, ${size} - 1)`], share);
        },
    },
    {
        action: 'Change an operator',
        isBlunt: true,
        prior: 1,
        ...onOperation(({ operator }) => alternatives(operator.text).map((text, index) => put(operator, text, 1 / (1 + index) ** 1.4))),
    },
    {
        action: 'Change an augmented assignment',
        isBlunt: true,
        prior: 0.6,
        at: 'UpdateOp',
        propose(node, { clues }) {
            const [first, ...others] = alternatives(node.text.slice(0, -1)).map((text) => `${text}=`);
            const isTally = node.parent?.text.endsWith('+= 1') && !clues.isEndless;
            return [put(node, '='), put(node, first ?? '=', isTally ? 0.3 : 0.8), ...oneOf(node, others, 0.2)];
        },
    },
    {
        action: 'Accumulate instead of overwriting',
        prior: 0.3,
        at: (node) => node.type === 'AssignOp' && node.parent?.type === 'AssignStatement',
        propose(node, scope) {
            const target = node.parent?.children[0];
            const earlier = scope.nodes.some((each) => each.text === target?.text && each.start < target.start);
            return earlier || target?.type === 'MemberExpression' ? oneOf(node, ['+=', '-=', '|=', '*=']) : [];
        },
    },
    {
        action: 'Remove a negation',
        isBlunt: true,
        prior: 0.6,
        at: 'UnaryExpression',
        propose: (node) => node.children.slice(1).map((operand) => put(node, operand.text)),
    },
    {
        action: 'Change a sign',
        isBlunt: true,
        prior: 0.05,
        at: isValue,
        propose: (node, scope) => /^[+-]=?$/.test(sibling(node, -1)?.text ?? '') || node.text === '0'
            ? []
            : [
                put(node, `-${tight(node)}`, scope.fit(node, 'number') * (node.type === 'Number' ? 3 : 1) * (isInSortKey(node) ? 12 : 1)),
            ],
    },
    {
        action: 'Swap two operands',
        isBlunt: true,
        prior: 0.35,
        ...onOperation(({ left, operator, right }, _, scope) => {
            if (/^(==|!=|\*|&|\^|is|is not|[<>]=?)$/.test(operator.text))
                return [];
            const commutes = operator.text === '+' && (scope.kindOf(left) === 'number' || scope.kindOf(right) === 'number');
            return commutes ? [] : [swap(left, right, scope, /^(and|in|not in)$/.test(operator.text) ? 0.3 : 1)];
        }),
    },
    {
        action: 'Drop an operand',
        prior: 0.1,
        ...onOperation(({ left, right }, node) => {
            if (isLogical(node.children[1]))
                return oneOf(node, [left.text, right.text], 0.5);
            if (!isArithmetic(node))
                return [];
            const whole = node.parent?.type === 'ParenthesizedExpression' && left.children.length === 0 ? node.parent : node;
            return [put(whole, left.text, right.text === '1' ? 7 : 1), put(node, right.text, left.text === '1' ? 4 : 0.7)];
        }),
    },
    {
        action: 'Correct an off-by-one',
        prior: 0.4,
        at: isValue,
        propose: (node, scope) => ['+ 1', '- 1'].map((rest) => put(node, plusOrMinus(node, rest), asCount(node, scope))),
    },
    {
        action: 'Add a missing term',
        isBlunt: true,
        prior: 0.025,
        at: (node) => isValue(node) && node.parent?.type !== 'MemberExpression',
        propose(node, scope) {
            const sizes = scope
                .variablesOf('list', 'text')
                .slice(0, 2)
                .map((name) => `len(${name})`);
            const numbers = scope.nearest(scope.nodes.filter((each) => each.type === 'Number' && Number(each.text) > 2));
            const variables = scope.variablesOf('number').slice(0, 8);
            const terms = [...variables, ...sizes, '2', '100', ...numbers.slice(0, 3), ...scope.constants().slice(0, 2)];
            const share = scope.fit(node, 'number') * (node.type === 'Number' ? 0.3 : 1);
            return [
                ...['+', '-', '*', '%', '/', '//'].flatMap((operator, index) => oneOf(node, terms.map((term) => plusOrMinus(node, `${operator} ${term}`)), share / (1 + index / 2))),
                ...oneOf(node, terms.map((term) => grouped(node, `${term} - ${tight(node)}`)), share / 2),
            ];
        },
    },
    {
        action: 'Add a missing part',
        isBlunt: true,
        prior: 0.03,
        at: (node) => isValue(node) && node.parent?.type !== 'MemberExpression',
        propose(node, scope) {
            const joined = (parts, share) => oneOf(node, parts
                .flatMap((part) => [`${tight(node)} + ${part}`, `${part} + ${tight(node)}`])
                .map((text) => grouped(node, text)), share);
            const elements = scope.nearest(scope.nodes.filter((each) => isValue(each) && /^\w+\[[^[]+\]$/.test(each.text)));
            const members = [...scope.variables.slice(0, 6), ...elements.slice(0, 3)].map((each) => `[${each}]`);
            const repeats = scope
                .variablesOf('number')
                .slice(0, 4)
                .map((name) => plusOrMinus(node, `* ${name}`));
            const [isList, isText] = [scope.fit(node, 'list') ** 2, scope.fit(node, 'text') ** 2];
            return [
                ...joined(members, isList),
                ...joined(scope.variablesOf('list').slice(0, 4), isList),
                ...joined([...scope.variablesOf('text').slice(0, 5), "' '", "'\\n'"], isText),
                ...oneOf(node, repeats, Math.max(isList, isText) / 2),
            ];
        },
    },
    {
        action: 'Add parentheses',
        prior: 0.7,
        ...onOperation(({ left, operator, right }, node, { source }) => {
            const around = (from, to) => {
                const span = { start: from?.start ?? 0, end: to?.end ?? 0 };
                return from && to && isExpression(from) && isExpression(to) ? [put(span, `(${source.slice(span)})`)] : [];
            };
            const isKin = (side) => side.type === node.type &&
                isArithmetic(side) === isArithmetic(node) &&
                isLogical(side.children[1]) === isLogical(node.children[1]);
            const negated = left.type === 'UnaryExpression' && operator.text !== '*' ? around(left.children[1], right) : [];
            return [
                ...negated,
                ...(isKin(left) ? around(left.children.at(-1), right) : []),
                ...(isKin(right) ? around(left, right.children[0]) : []),
            ];
        }),
    },
    {
        action: 'Remove parentheses',
        prior: 0.15,
        at: (node) => node.type === 'ParenthesizedExpression' && /^(Binary|Unary)/.test(node.parent?.type ?? ''),
        propose: (node) => [put(node, node.text.slice(1, -1))],
    },
    {
        action: 'Move an operation across a bracket',
        prior: 0.12,
        ...onOperation(({ left, operator, right }, node) => {
            if (!isArithmetic(node))
                return [];
            const tail = ` ${operator.text} ${right.text}`;
            const inward = /[)\]]$/.test(left.text) ? [put(node, left.text.slice(0, -1) + tail + left.text.slice(-1))] : [];
            const holder = /^(ArgList|Subscript)$/.test(node.parent?.type ?? '') ? node.parent?.parent : undefined;
            if (!holder || holder.end !== node.end + 1 || isCallee(holder))
                return inward;
            return [...inward, put({ start: left.end, end: holder.end }, holder.text.slice(-1) + tail)];
        }),
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/subscripts.js


function isIndexing(node) {
    return node.type === 'MemberExpression' && child(node, 'Subscript') !== undefined;
}
const SUBSCRIPT_TEMPLATES = [
    {
        action: 'Change the end that is read',
        prior: 0.4,
        at: (node) => node.parent?.type === 'Subscript' && /^(0|-?1)$/.test(node.text),
        propose: (node) => oneOf(node, ['0', '-1'].filter((text) => text !== node.text)),
    },
    {
        action: 'Take the least or the greatest',
        prior: 0.06,
        at: (node) => isIndexing(node) && isValue(node) && /\[(0|-1)\]$/.test(node.text),
        propose: (node) => oneOf(node, (node.text.endsWith('[0]') ? ['min', 'max'] : ['max', 'min']).map((name) => `${name}(${node.children[0]?.text})`)),
    },
    {
        action: 'Change a slice',
        prior: 0.25,
        at: 'Slice',
        propose(node, scope) {
            const [from = '', to = '', step] = node.text.split(':').map((part) => part.trim());
            const bounds = ['1', '-1', ...scope.variablesOf('number').slice(0, 5)];
            const slice = (start, end) => [start, end, ...(step ? [step] : [])].join(':');
            return [
                ...oneOf(node, [
                    slice(to, from),
                    from || to,
                    slice(from, ''),
                    slice('', to),
                    slice(to && `-${to}`, from && `-${from}`),
                ]),
                ...oneOf(node, [`${from}:${to}`, `${from}:${to}:-1`, `${from}:${to}:2`], 0.3),
                ...(from
                    ? []
                    : oneOf(node, bounds.map((bound) => slice(bound, to)), 0.6)),
                ...(to
                    ? []
                    : oneOf(node, bounds.map((bound) => slice(from, bound)), 0.6)),
                ...(from && to ? [put(node, slice(from, `${from} + ${to}`))] : []),
            ];
        },
    },
    {
        action: 'Take part of a sequence',
        isBlunt: true,
        prior: 0.05,
        at: (node) => isValue(node) && /^(VariableName|MemberExpression|CallExpression)$/.test(node.type),
        propose(node, scope) {
            const numbers = scope.variablesOf('number').slice(0, 4);
            const parts = [
                '[1:]',
                '[:-1]',
                '[0]',
                '[-1]',
                '[1]',
                ...numbers.flatMap((name) => [`[${name}]`, `[${name}:]`, `[:${name}]`]),
            ];
            const keys = scope.variables.slice(0, 5).map((name) => `[${name}]`);
            return [
                ...oneOf(after(node), parts, scope.fit(node, 'list', 'tuple', 'text')),
                ...oneOf(after(node), keys, scope.fit(node, 'dict') ** 2),
            ];
        },
    },
    {
        action: 'Use the whole value',
        isBlunt: true,
        prior: 0.1,
        at: (node) => node.type === 'MemberExpression' && !isCallee(node),
        propose: (node) => node.children.slice(0, 1).map((owner) => put(node, owner.text, owner.text === 'self' ? 0.1 : 1)),
    },
    {
        action: 'Swap two indices',
        prior: 0.4,
        at: isIndexing,
        propose({ children: [owner, second] }, scope) {
            const first = child(owner, 'Subscript');
            return first && second ? [swap(first, second, scope)] : [];
        },
    },
    {
        action: 'Allow for a missing key',
        prior: 0.15,
        at: (node) => isIndexing(node) && isValue(node),
        propose(node, scope) {
            const [owner, subscript] = node.children;
            if (!owner || !subscript || child(subscript, 'Slice'))
                return [];
            const key = subscript.text.slice(1, -1);
            const calls = [
                `get(${key})`,
                `get(${key}, 0)`,
                `setdefault(${key}, [])`,
                `get(${key}, [])`,
                `get(${key}, '')`,
                `pop(${key})`,
            ];
            const share = scope.fit(owner, 'dict') * (scope.clues.messages.includes('KeyError') ? 4 : 0.3);
            return [
                ...oneOf(node, calls.map((call) => `${tight(owner)}.${call}`), share),
                ...oneOf(subscript, [`[${key}:]`, `[:${key}]`], 0.4 * scope.fit(owner, 'list', 'tuple', 'text')),
            ];
        },
    },
    {
        action: 'Give each row a list of its own',
        prior: 2,
        ...onOperation(({ left, operator, right }, node) => operator.text === '*' && /^\[[[{]/.test(left.text)
            ? [put(node, `${left.text.slice(0, -1)} for _ in range(${right.text})]`)]
            : []),
    },
    {
        action: 'Insist on a key',
        prior: 0.1,
        at: (node) => node.type === 'CallExpression' && /\.(get|pop)\([^,]+\)$/.test(node.text),
        propose: (node) => [put(node, node.text.replace(/\.(?:get|pop)\(([^,]+)\)$/, '[$1]'))],
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/syntax-errors.js


const REWRITES = [
    [/(?<!:)$/, ':'],
    [/(?=:?$)/, ')'],
    [/(?=:?$)/, ']'],
    [/(?=:?$)/, '}'],
    [/\)(?=:?$)/, ''],
    [/$/, ','],
    [/ = /, ' == '],
    [/=([<>])/, '$1='],
    [/\belse if\b/, 'elif'],
    [/&&/g, 'and'],
    [/\|\|/g, 'or'],
    [/\+\+$/, ' += 1'],
    [/(["'])([^"']*?)(\)*)$/, '$1$2$1$3'],
    [/\bprint (.*)/, 'print($1)'],
];
const SYNTAX_TEMPLATES = [
    {
        action: 'Mend the syntax',
        prior: 20,
        at: isStatement,
        propose(_, { source, clues }) {
            const line = clues.stacks[0]?.[0]?.line;
            if (!clues.isSyntaxError || !line)
                return [];
            const { start, end } = source.lineSpan(line, line);
            const [, indent = '', code = ''] = /^([ \t]*)(.*?)\s*(?: {2}#.*)?\s*$/.exec(source.slice({ start, end })) ?? [];
            const span = { start: start + indent.length, end: start + indent.length + code.length };
            const depths = source.slice(source.lineSpan(Math.max(1, line - 5), line + 1)).match(/^[ \t]*(?=\S)/gm) ?? [];
            return [
                ...REWRITES.map(([slip, meant]) => put(span, code.replace(slip, meant))),
                ...oneOf({ start, end: span.start }, depths.toReversed()),
            ];
        },
    },
];

;// CONCATENATED MODULE: ./build/src/repair/templates/all.js











const TEMPLATES = [
    ...SYNTAX_TEMPLATES,
    ...OPERATOR_TEMPLATES,
    ...LITERAL_TEMPLATES,
    ...STRING_TEMPLATES,
    ...NAME_TEMPLATES,
    ...ARGUMENT_TEMPLATES,
    ...CALL_TEMPLATES,
    ...SUBSCRIPT_TEMPLATES,
    ...CONDITION_TEMPLATES,
    ...STATEMENT_TEMPLATES,
    ...INSERTION_TEMPLATES,
];

;// CONCATENATED MODULE: ./build/src/repair/queue.js


/** Long shots make most of the candidates, so they are generated only when the search gets down to them. */
const TIERS = [
    { ceiling: 1.5, templates: TEMPLATES.filter(({ prior }) => prior >= 0.2) },
    { ceiling: 0.3, templates: TEMPLATES.filter(({ prior }) => prior < 0.2 && prior > 0.05) },
    { ceiling: 0.08, templates: TEMPLATES.filter(({ prior }) => prior <= 0.05) },
];
/** Trials go on between these, however many statements are equally suspect. */
const MOST_OPENED_AT_ONCE = 25;
/** Hands out candidates by their chance of being the fix for the time that a trial takes. */
class Queue {
    /** How many times longer a trial takes when it imports the project afresh. */
    coldCost = 2;
    #unopened;
    #lanes = [];
    #favoured = new Set();
    #seen = new Set();
    #findings;
    constructor(suspects, findings) {
        this.#unopened = suspects
            .flatMap((suspect) => TIERS.map(({ ceiling, templates }) => ({ suspect, templates, ceiling: ceiling * suspect.weight })))
            .sort((a, b) => a.ceiling - b.ceiling);
        this.#findings = findings;
    }
    /** The next candidate, if any has at least this chance. */
    take(leastChance) {
        let best = this.#bestLane(leastChance);
        for (let opened = 0; !best || opened < MOST_OPENED_AT_ONCE; opened++) {
            const next = this.#unopened.at(-1);
            if (!next || next.ceiling <= Math.max(leastChance, best ? this.#urgency(best) : 0))
                break;
            this.#unopened.pop();
            const candidates = candidatesFor(next.suspect, next.templates, this.#findings);
            this.#lanes.push({ suspect: next.suspect, waiting: candidates.filter(this.#isNew, this).reverse() });
            best = this.#bestLane(leastChance);
        }
        return best?.waiting.pop();
    }
    putBack(candidate) {
        this.#lanes.push({ suspect: candidate.suspect, waiting: [candidate] });
    }
    /** A statement where some edit mends a failing test is likelier to hold the fault. */
    favour(suspect) {
        this.#favoured.add(suspect);
    }
    #isNew({ edit, unit }) {
        const size = this.#seen.size;
        return this.#seen.add(`${edit.file} ${edit.start} ${edit.end} ${Boolean(unit)} ${edit.text}`).size > size;
    }
    #urgency({ suspect, waiting }) {
        const next = waiting.at(-1);
        return next
            ? (chanceOf(next) * next.urgency * (this.#favoured.has(suspect) ? 3 : 1)) / (next.unit ? 1 : this.coldCost)
            : 0;
    }
    #bestLane(leastChance) {
        let best;
        for (const lane of this.#lanes) {
            const next = lane.waiting.at(-1);
            if (next && chanceOf(next) * next.urgency >= leastChance && (!best || this.#urgency(lane) > this.#urgency(best)))
                best = lane;
        }
        return best;
    }
}
function chanceOf(candidate) {
    return candidate.suspect.weight * candidate.prior;
}

;// CONCATENATED MODULE: ./build/src/repair/hunt.js


const BATCH_MS = 120;
const FORK_MS = 4;
const MOST_PATIENCE = 64;
/** After a first hit, only edits with at least this share of the best score are still worth a trial. */
const RIVAL_SHARE = 0.25;
const RIVAL_SHARE_IN_DOUBT = 0.03;
const LEAST_SUPPORT = 0.09;
const SHORTEST_LOOK_MS = 500;
const LONGEST_LOOK_MS = 6000;
/** Keeps every worker busy with trials until the best edit that passes the whole suite is known. */
class Hunt {
    tried = 0;
    /** The edits that passed the tests which reach them, best first. */
    hits = [];
    #queue;
    #trials;
    #sourceOf;
    #startedAt = Date.now();
    #trialMs = { warm: 20, cold: 40 };
    #lookUntil = Infinity;
    #busy = 0;
    constructor(queue, trials, sourceOf) {
        this.#queue = queue;
        this.#trials = trials;
        this.#sourceOf = sourceOf;
    }
    async run(workers) {
        for (;;) {
            await Promise.all(workers.map((worker) => this.#work(worker)));
            if (this.hits.length === 0)
                return undefined;
            // The suite runs with no other beside it, since two may share files.
            for (let best = this.hits[0]; best; best = this.hits[0]) {
                if (await this.#trials.passesSuite(best.candidate, workers[0]))
                    return best;
                this.hits.shift();
            }
            this.#lookUntil = Infinity;
        }
    }
    /** Whether the best edit is a long shot, and edits of quite another sort do as well: then the tests prove little. */
    isGuess({ candidate, isDoubtful }) {
        return isDoubtful && this.hits.some((rival) => rival.candidate.action !== candidate.action);
    }
    async #work(worker) {
        while (Date.now() < this.#lookUntil) {
            const batch = this.#nextBatch();
            if (batch.length > 0) {
                this.#busy++;
                await this.#try(batch, worker).finally(() => this.#busy--);
            }
            else if (this.#busy === 0)
                return;
            // Another worker may yet put a candidate back.
            else
                await (0,promises_.setTimeout)(5);
        }
    }
    #nextBatch() {
        const batch = [];
        const leastChance = this.#leastChance();
        for (let ms = 0; ms < BATCH_MS;) {
            const candidate = this.#queue.take(leastChance);
            if (!candidate)
                break;
            batch.push(candidate);
            ms += this.#trialMs[candidate.unit ? 'warm' : 'cold'] * candidate.patience;
        }
        return batch;
    }
    async #try(batch, worker) {
        const reports = await worker.runAll(batch.map((candidate) => this.#trials.quickJob(candidate)));
        for (const [index, candidate] of batch.entries()) {
            const report = reports[index];
            if (report)
                await this.#judge(candidate, report, worker);
        }
    }
    async #judge(candidate, quick, worker) {
        if (candidate.patience === 1)
            this.tried++;
        this.#time(candidate, quick);
        const mendsSomething = quick.steps[1]?.outcome === 'passed';
        if (mendsSomething)
            this.#queue.favour(candidate.suspect);
        if (chanceOf(candidate) < this.#leastChance())
            return;
        const report = this.#trials.passed(quick) ? await this.#trials.vet(candidate, worker) : quick;
        if (this.#trials.passed(report))
            this.#keep(candidate, report);
        else if (report.steps.at(-1)?.outcome === 'timeout' && candidate.patience < MOST_PATIENCE) {
            // Right code can be slower than wrong code that gave up early.
            const urgency = candidate.urgency * (mendsSomething ? 0.3 : 0.015);
            this.#queue.putBack({ ...candidate, urgency, patience: candidate.patience * 8 });
        }
    }
    #keep(candidate, report) {
        const liveliness = this.#trials.liveliness(candidate, report, this.#sourceOf(candidate.edit.file));
        const isDoubtful = candidate.prior * liveliness * this.#trials.strength(candidate) < LEAST_SUPPORT;
        this.hits.push({ candidate, score: chanceOf(candidate) * liveliness, isDoubtful });
        this.hits.sort((a, b) => b.score - a.score);
        if (this.hits[0]?.candidate !== candidate)
            return;
        const lookMs = Math.max(SHORTEST_LOOK_MS, Date.now() - this.#startedAt) / Math.min(1, liveliness);
        this.#lookUntil = Date.now() + (isDoubtful ? LONGEST_LOOK_MS : Math.min(LONGEST_LOOK_MS, lookMs));
    }
    #leastChance() {
        const [best] = this.hits;
        return best ? best.score * (best.isDoubtful ? RIVAL_SHARE_IN_DOUBT : RIVAL_SHARE) : 0;
    }
    #time(candidate, report) {
        const ms = FORK_MS + 1000 * report.steps.reduce((sum, step) => sum + (step.seconds ?? 0.05), 0);
        const mode = candidate.unit ? 'warm' : 'cold';
        this.#trialMs[mode] += (ms - this.#trialMs[mode]) / 8;
        this.#queue.coldCost = Math.max(1, this.#trialMs.cold / this.#trialMs.warm);
    }
}

;// CONCATENATED MODULE: ./build/src/repair/profile.js

const PROFILE_LIMITS = { testSeconds: 1, loadSeconds: 8 };
const SLOW_TEST_SECONDS = 0.15;
const PATIENT_SECONDS = 5;
async function takeProfile(worker) {
    const [loading = { name: LOADING, outcome: 'failed' }, ...tests] = await runEverything(worker);
    const statements = new Map();
    for (const step of [loading, ...tests]) {
        for (const [key, lastLine, functionName] of step.statements ?? []) {
            const place = { file: Math.floor(key / LINES_PER_FILE), line: key % LINES_PER_FILE, lastLine };
            if (!statements.has(key))
                statements.set(key, { key, ...place, functionName, steps: [] });
        }
        // A test that took its process down left no record, so it may have been anywhere.
        for (const key of step.reached ?? statements.keys())
            statements.get(key)?.steps.push(step);
    }
    return { loading, tests, statements, failing: isFailure(loading) ? [loading] : await failingAmong(tests, worker) };
}
/** Goes on after a test that takes its process down. */
async function runEverything(worker) {
    const job = { purpose: 'profile', ...PROFILE_LIMITS };
    let { steps, complete } = await worker.run(job);
    while (!complete && steps.length > 1) {
        const rest = await worker.run({ ...job, skip: steps.length - 1, testSeconds: job.testSeconds / 3 });
        steps = steps.concat(rest.steps.slice(1));
        complete = rest.complete || rest.steps.length < 2;
    }
    return steps;
}
/** A test that ran out of time may only be slow, so it counts as failing when nothing else does. */
async function failingAmong(tests, worker) {
    const failed = tests.filter((test) => test.outcome === 'failed');
    if (failed.length > 0)
        return failed;
    const overdue = tests.filter(isFailure);
    const hasSlowTests = tests.some((test) => test.outcome === 'passed' && (test.seconds ?? 0) > SLOW_TEST_SECONDS);
    if (!hasSlowTests && overdue.length > 1)
        return overdue;
    for (const [index, test] of overdue.entries()) {
        const limit = hasSlowTests ? PATIENT_SECONDS : 2 * PROFILE_LIMITS.testSeconds;
        const { steps } = await worker.run({ purpose: 'try', ...PROFILE_LIMITS, tests: [[test.name, limit]] });
        if (steps.at(-1)?.outcome === 'failed')
            return [Object.assign(test, { ...steps.at(-1), reached: test.reached })];
        if (steps.some(isFailure))
            return overdue.slice(index);
    }
    return [];
}

;// CONCATENATED MODULE: ./build/src/repair/suspects.js
// Ranks statements by how likely each is to hold the fault. It needs no parser, so only suspects are ever parsed.

const DEFINED = /^\s*(?:(?:async\s+)?def\s+|class\s+|(?:from\s+\S+\s+)?import\s+)?(\w+)/;
const WORD = /[A-Za-z_]\w*/g;
const MOST_FOLLOWED = 400;
const USE_ROUNDS = 3;
/** A constant or a table counts for more than one user of it, and a header or a function's body for less. */
const USE_SHARES = { data: 1.5, header: 0.5, body: 0.1 };
/** A file that does not compile runs no statement, so the error's own line is the one suspect. */
function syntaxSuspects(clues, files) {
    const [frame] = clues.stacks[0] ?? [];
    const file = files.indexOf(frame?.path ?? '');
    if (!frame || file < 0 || !clues.isSyntaxError)
        return undefined;
    const statement = { key: 0, file, line: frame.line, lastLine: frame.line, functionName: '', steps: [] };
    return [{ statement, isCold: true, weight: 1, failingShare: 1 }];
}
/** Weights add up to 1. */
function rankSuspects(profile, clues, sourceOf) {
    const failing = new Set(profile.failing);
    const all = [...profile.statements.values()];
    const hints = new Hints(clues, all, sourceOf);
    const inTests = all.flatMap((statement) => {
        const { weight, failingShare } = spectrum(statement.steps, failing);
        const isCold = failing.has(profile.loading);
        return weight > 0 ? { statement, isCold, failingShare, weight: weight * hints.on(statement) } : [];
    });
    followDependences(inTests, sourceOf);
    const onImport = failing.has(profile.loading) ? [] : all.filter((each) => each.steps[0] === profile.loading);
    const suspects = [...inTests, ...throughUses(onImport, inTests, clues, sourceOf)];
    const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
    return suspects.map((each) => ({ ...each, weight: each.weight / total })).sort((a, b) => b.weight - a.weight);
}
/** Ochiai's measure, sharpened: with one fault, every failing test reaches it, save through a cache or a fixture. */
function spectrum(steps, failing) {
    const failed = steps.filter((step) => failing.has(step)).length;
    const passed = steps.filter((step) => step.outcome === 'passed' && step.name).length;
    const failingShare = failed / (failed + passed || 1);
    return { failingShare, weight: (failed / failing.size) ** 4 * failingShare ** 0.8 };
}
/** What the tracebacks and the tests' names add to the spectrum. */
class Hints {
    #boosts = new Map();
    #words;
    #testText;
    #sourceOf;
    constructor(clues, statements, sourceOf) {
        this.#words = new Set(clues.testText.match(WORD));
        this.#testText = clues.testText.toLowerCase();
        this.#sourceOf = sourceOf;
        const lineBoost = clues.isEndless ? 0 : 4;
        for (const stack of clues.stacks) {
            const hits = stack.flatMap(({ path, line }) => statements.find((each) => each.line <= line && line <= each.lastLine && sourceOf(each.file).path === path) ??
                []);
            for (const [depth, hit] of [...new Set(hits)].entries()) {
                const share = (depth === 0 ? 1 : 0.4) / clues.stacks.length;
                this.#add(hit, lineBoost * share);
                this.#add(`${hit.file}:${hit.functionName}`, 1.5 * share);
            }
        }
    }
    on(statement) {
        const { file, functionName } = statement;
        const boost = (key) => 1 + (this.#boosts.get(key) ?? 0);
        const module = external_node_path_.posix.basename(this.#sourceOf(file).path, '.py').replace(/^_+/, '').toLowerCase();
        const isNamed = this.#words.has(functionName) || this.#testText.includes(`test_${functionName.toLowerCase()}`);
        const byName = (functionName && isNamed ? 1.6 : 1) * (this.#testText.includes(module) ? 1.5 : 1);
        return boost(statement) * boost(`${file}:${functionName}`) * byName;
    }
    #add(key, amount) {
        this.#boosts.set(key, (this.#boosts.get(key) ?? 0) + amount);
    }
}
function textOf({ file, line, lastLine }, sourceOf) {
    const source = sourceOf(file);
    return source.slice(source.lineSpan(line, lastLine));
}
/** Suspicion passes to the condition that leads to a statement, and to where the attributes that it reads are set. */
function followDependences(suspects, sourceOf) {
    const inOrder = suspects.toSorted((a, b) => a.statement.key - b.statement.key);
    const texts = inOrder.map(({ statement }) => textOf(statement, sourceOf));
    const reads = new Map();
    for (const [index, { weight }] of inOrder.entries()) {
        for (const name of texts[index]?.match(/\.\w+\b(?! =[^=])/g) ?? [])
            reads.set(name, Math.max(reads.get(name) ?? 0, weight));
    }
    for (const [index, suspect] of inOrder.entries()) {
        const [text = '', next] = [texts[index], inOrder[index + 1]];
        const leads = /^\s*(if|elif|while|for)\b/.test(text) && next?.statement.functionName === suspect.statement.functionName;
        const attribute = /^\s*\w+(\.\w+) =/.exec(text)?.[1] ?? '';
        suspect.weight = Math.max(suspect.weight, leads ? 0.7 * next.weight : 0, 0.25 * (reads.get(attribute) ?? 0));
    }
}
/** Every test shares what runs on import, so a table or a default is as suspect as the code that uses it. */
function throughUses(onImport, users, clues, sourceOf) {
    const strongest = users.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_FOLLOWED);
    const top = strongest[0]?.weight ?? 1;
    const uses = new Map();
    const use = (text, weight) => {
        for (const word of text.match(WORD) ?? [])
            uses.set(word, Math.max(uses.get(word) ?? 0, weight));
    };
    use(clues.testText, top * 0.3);
    for (const { statement, weight } of strongest)
        use(`${statement.functionName} ${textOf(statement, sourceOf)}`, weight);
    const suspects = onImport.map((statement) => ({ statement, isCold: true, failingShare: 1, weight: top * 0.001 }));
    for (let round = 0; round < USE_ROUNDS; round++) {
        for (const suspect of suspects.toReversed()) {
            const text = textOf(suspect.statement, sourceOf);
            const weight = weightByUse(suspect.statement, text, uses);
            if (weight <= suspect.weight)
                continue;
            suspect.weight = weight;
            use(text, weight / 2);
        }
    }
    return suspects;
}
function weightByUse({ functionName }, text, uses) {
    if (functionName)
        return USE_SHARES.body * (uses.get(functionName) ?? 0);
    const share = /^\s*[\w.]+\s*[:=[]/.test(text) ? USE_SHARES.data : USE_SHARES.header;
    return share * (uses.get(DEFINED.exec(text)?.[1] ?? '') ?? 0);
}

;// CONCATENATED MODULE: ./build/src/repair/trials.js


const MOST_TARGETS = 3;
const MOST_SENTRIES = 6;
const MOST_COVERING = 300;
const SHORTEST_LIMIT = 0.03;
const LATER_LIMIT = 0.15;
const PATIENT_LIMIT = 5;
/** The three stages that a candidate goes through, each slower and surer than the last. */
class Trials {
    #profile;
    #byName;
    /** A failing test may end early, so the passing ones tell more of how long a mended one takes. */
    #usualSeconds;
    /** The quickest failing tests. Empty when only the whole suite shows the fault. */
    #targets;
    /** Tests that have caught a wrong edit, the latest first. */
    #sentries = [];
    /** Tests that pass only in the company of others. */
    #dependent = new Set();
    constructor(profile) {
        const failing = profile.failing.filter((step) => step !== profile.loading);
        const effort = (step) => (step.reached?.length ? (step.seconds ?? 0) : Infinity);
        const durations = profile.tests
            .filter((test) => test.outcome === 'passed')
            .map(secondsOf)
            .sort((a, b) => a - b);
        this.#usualSeconds = durations[Math.floor(durations.length * 0.75)] ?? 0;
        this.#profile = profile;
        this.#byName = new Map(profile.tests.map((test) => [test.name, test]));
        this.#targets = failing.toSorted((a, b) => effort(a) - effort(b)).slice(0, MOST_TARGETS);
    }
    /** Runs the targets unedited, to see their variables and that they fail on their own. */
    async observe(worker) {
        if (this.#targets.length === 0)
            return {};
        const tests = this.#limits(this.#targets, 2);
        const { steps } = await worker.run({ purpose: 'observe', warm: true, ...PROFILE_LIMITS, tests });
        this.#targets = this.#targets.filter(({ name }) => steps.some((step) => step.name === name && isFailure(step)));
        return steps.findLast((step) => step.kinds)?.kinds ?? {};
    }
    /** The first stage: a few failing tests, then those that caught other edits. */
    quickJob(candidate) {
        const job = this.#job(candidate, 'try');
        if (this.#targets.length === 0)
            return job;
        return { ...job, tests: this.#limits([...this.#targets, ...this.#sentries], candidate.patience) };
    }
    /** The second stage: every failing test, and those that reach the statement. */
    async vet(candidate, worker) {
        const job = this.#job(candidate, 'vet');
        if (!job.warm || this.#targets.length === 0)
            return worker.run(job);
        const covering = candidate.suspect.statement.steps.filter((step) => step.outcome === 'passed');
        const stride = Math.ceil(covering.length / MOST_COVERING);
        const wanted = new Set([...this.#profile.failing, ...covering.filter((_, index) => index % stride === 0)]);
        const tests = this.#profile.tests.filter((test) => wanted.has(test) && !this.#dependent.has(test));
        const report = await worker.run({ ...job, tests: this.#limits(tests, 3 * candidate.patience) });
        return (await this.#learnFrom(report, worker)) ? this.vet(candidate, worker) : report;
    }
    /** The last stage: the whole suite, on a fresh import, in its own order. */
    async passesSuite(candidate, worker) {
        const limits = { testSeconds: 4 * PATIENT_LIMIT, loadSeconds: 4 * PATIENT_LIMIT };
        const hasSlowTests = this.#profile.tests.some((test) => test.outcome === 'timeout');
        const report = await worker.run({
            ...this.#job(candidate, 'try'),
            warm: false,
            unit: undefined,
            ...(hasSlowTests && limits),
        });
        await this.#learnFrom(report, worker);
        return this.passed(report) && report.steps.length > this.#profile.tests.length;
    }
    /** An edit that gets a test skipped has mended nothing. */
    passed(report) {
        const isDodged = (step) => step.outcome === 'skipped' && (this.#byName.get(step.name)?.outcome ?? 'skipped') !== 'skipped';
        return report.complete && !report.steps.some((step) => isFailure(step) || isDodged(step));
    }
    /** How much passing says for an edit at this statement. One failing test is easily met by chance. */
    strength({ suspect }) {
        const { failing, loading } = this.#profile;
        return failing.includes(loading)
            ? Infinity
            : failing.length ** 2 * Math.sqrt(Math.min(25, suspect.statement.steps.length));
    }
    /** Below 1 for an edit that leaves code which no test reaches any more, and above for one that revives some. */
    liveliness({ edit, unit }, report, source) {
        const ran = new Set(report.steps.map((step) => step.name));
        const reached = new Set(report.steps.flatMap((step) => step.reached ?? []));
        const [first, last] = [source.lineAt(edit.start), source.lineAt(edit.end)];
        const growth = edit.text.split('\n').length - 1 - (last - first);
        let factor = 1;
        for (const { file, line, steps } of this.#profile.statements.values()) {
            const isOutside = unit && (line <= unit.firstLine || line > unit.lastLine);
            if (file !== edit.file || isOutside || (line >= first && line <= last))
                continue;
            const isReached = reached.has(file * LINES_PER_FILE + line + (line > last ? growth : 0));
            if (isReached && steps.length === 0)
                factor *= 2;
            if (!isReached && steps.length > 0 && steps.every((step) => step.name && ran.has(step.name)))
                factor *= 0.2;
        }
        return Math.min(4, Math.max(0.04, factor));
    }
    #job({ edit, unit, patience }, purpose) {
        const { loading, tests } = this.#profile;
        const isWarm = unit !== undefined && tests.length > 0;
        const loadSeconds = isFailure(loading) ? 0.3 + secondsOf(loading) * 3 : 1 + secondsOf(loading) * 3;
        const limits = { testSeconds: PROFILE_LIMITS.testSeconds * patience * 2, loadSeconds: loadSeconds * patience };
        return { purpose, edit, ...limits, ...(isWarm && { warm: true, unit }) };
    }
    /** Most edits end at the first test, so its limit is the tightest. */
    #limits(tests, patience) {
        return tests.map((test, index) => {
            const floor = Math.max(index === 0 ? SHORTEST_LIMIT : LATER_LIMIT, 2 * this.#usualSeconds);
            return [test.name, (floor + 2 * secondsOf(test)) * patience];
        });
    }
    /** Makes a sentry of the test that stopped a run. True if that test turns out to be at fault, not the edit. */
    async #learnFrom(report, worker) {
        const test = this.#byName.get(report.steps.find(isFailure)?.name ?? '');
        // Another worker may have found that out while this run was under way.
        if (test && this.#dependent.has(test))
            return true;
        if (!test || [...this.#targets, ...this.#sentries].includes(test))
            return false;
        if (test.outcome === 'passed') {
            const alone = await worker.run({
                purpose: 'try',
                warm: true,
                ...PROFILE_LIMITS,
                tests: [[test.name, PATIENT_LIMIT]],
            });
            if (!this.passed(alone))
                return Boolean(this.#dependent.add(test));
        }
        if (test.outcome !== 'timeout')
            this.#sentries = [test, ...this.#sentries].slice(0, MOST_SENTRIES);
        return false;
    }
}
/** How long a step that ran out of time should take is unknown. */
function secondsOf(step) {
    return step.outcome === 'timeout' ? 0 : (step.seconds ?? 0);
}

;// CONCATENATED MODULE: ./build/src/repair/worker.js



// One literal address each, which is how the bundler finds them.
const SHIM = {
    'sitecustomize.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(2194), __webpack_require__.b)),
    'gempilot_code.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(5425), __webpack_require__.b)),
    'gempilot_guard.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(6019), __webpack_require__.b)),
    'gempilot_kinds.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(8349), __webpack_require__.b)),
    'gempilot_protocol.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(8020), __webpack_require__.b)),
    'gempilot_pytest.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(4887), __webpack_require__.b)),
    'gempilot_run.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(4484), __webpack_require__.b)),
    'gempilot_server.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(4843), __webpack_require__.b)),
    'gempilot_unittest.py': (0,external_node_fs_.readFileSync)(new URL(/* asset import */ __webpack_require__(3730), __webpack_require__.b)),
};
const LIFETIME_MS = 120_000;
const LONGEST_POLL_MS = 20;
/** The test command ended without taking a job, or the search was stopped. The message is the command's output. */
class WorkerGone extends Error {
}
async function installShim(sandbox, directory, files) {
    const folder = await sandbox.exchangeFolder();
    const setup = JSON.stringify({ directory, files, startedAt: Date.now() / 1000 });
    const entries = Object.entries({ ...SHIM, 'setup.json': setup });
    await Promise.all(entries.map(([name, content]) => folder.write(name, content)));
    return folder;
}
/** One copy of the test command, which the shim has turned into a server of jobs. */
class Worker {
    /** Resolves when the command has ended. */
    ended;
    #folder;
    #name;
    #batches = 0;
    #gone;
    constructor(sandbox, folder, testCommand, name, signal) {
        this.#folder = folder;
        this.#name = name;
        const options = { timeoutMs: LIFETIME_MS, signal, env: { GEMPILOT_WORKER: name } };
        this.ended = sandbox.run(withShim(testCommand, folder.path), options).then(({ stdout, stderr }) => {
            this.#gone = new WorkerGone((0,src_text/* shortened */.vI)((stderr || stdout).trim(), 400));
        }, (error) => {
            this.#gone = error;
        });
    }
    async run(job) {
        const [report] = await this.runAll([job]);
        return report ?? { steps: [], complete: false };
    }
    /** Batches run in the order in which they were given. */
    async runAll(jobs) {
        const batch = `${this.#name}-${this.#batches++}`;
        await this.#folder.write(`${batch}.jobs`, JSON.stringify(jobs));
        const sentAt = Date.now();
        while (!this.#gone) {
            await (0,promises_.setTimeout)(Math.min(LONGEST_POLL_MS, 3 + (Date.now() - sentAt) / 20));
            const reports = await this.#folder.read(`${batch}.reports`);
            if (reports)
                return JSON.parse(reports);
        }
        throw this.#gone;
    }
}
/** Puts the shim first on the module path, also where the command sets that path itself. */
function withShim(command, folder) {
    const shim = (0,src_text/* shellWord */.r7)(folder);
    // Workers must agree on the order of sets, since tests can take their names from it.
    const variables = `PYTHONPATH=${shim}\${PYTHONPATH:+:$PYTHONPATH} PYTHONHASHSEED=\${PYTHONHASHSEED:-0}`;
    return `export ${variables}\n${command.replace(/(?<=^|[\s;(&])PYTHONPATH=/g, () => `PYTHONPATH=${shim}:`)}`;
}

;// CONCATENATED MODULE: ./build/src/repair/search.js












const SEARCH_MS = 60_000;
const MOST_WORKERS = 16;
/** Looks for one small edit that makes the failing Python tests pass. It leaves the working directory as it was. */
async function searchRepair(spec) {
    const { workspace } = spec;
    if (process.platform === 'win32')
        return none('The search for a fix forks Python, which needs WSL on Windows.');
    const files = [...(await workspace.files())].filter((path) => isEditable(path, spec));
    if (files.length === 0)
        return none('The search for a fix edits only Python, and found no Python file that may change.');
    return workspace.withTree(workspace.start, () => new Search(spec, files).run());
}
function isEditable(path, spec) {
    return path.endsWith('.py') && !(0,test_files/* isTestFile */.h)(path) && spec.mayChange(path);
}
function none(reason) {
    return { kind: 'none', reason };
}
class Search {
    #spec;
    #files;
    #sources = new Map();
    #startedAt = Date.now();
    #stop = new AbortController();
    #profile;
    #hunt;
    constructor(spec, files) {
        this.#spec = spec;
        this.#files = files;
    }
    async run() {
        const { workspace, sandbox, testCommand, deadline } = this.#spec;
        const timer = setTimeout(() => this.#stop.abort(), Math.max(0, Math.min(SEARCH_MS, deadline - Date.now())));
        const signal = AbortSignal.any([this.#spec.signal, this.#stop.signal]);
        const folder = await installShim(sandbox, workspace.directory, this.#files);
        const start = (index) => new Worker(sandbox, folder, testCommand, `w${index}`, signal);
        const others = Array.from({ length: Math.min(MOST_WORKERS, (0,external_node_os_.availableParallelism)()) - 1 }, (_, at) => start(at + 1));
        const workers = [start(0), ...others];
        try {
            return await this.#search(workers);
        }
        catch (error) {
            if (!(error instanceof WorkerGone))
                throw error;
            return signal.aborted || this.#hunt ? this.#cutShort() : this.#notFollowed(error.message);
        }
        finally {
            clearTimeout(timer);
            this.#stop.abort();
            await Promise.all(workers.map((worker) => worker.ended));
        }
    }
    #sourceOf = (file) => {
        const source = this.#sources.get(file) ?? new Source(this.#spec.workspace.directory, this.#files[file] ?? '');
        this.#sources.set(file, source);
        return source;
    };
    async #search(workers) {
        const { workspace, listener } = this.#spec;
        listener({ kind: 'step', text: 'Finding the lines that the failing tests run' });
        // A worker that fails here fails again when it is first needed.
        for (const worker of workers.slice(1))
            worker.run({ purpose: 'try', warm: true, tests: [], ...PROFILE_LIMITS }).catch(() => { });
        const profile = await takeProfile(workers[0]);
        this.#profile = profile;
        if (profile.failing.length === 0)
            return none('No test fails, and the search for a fix has nothing else to go by.');
        const clues = readClues(profile.failing, workspace.directory, test_files/* isTestFile */.h);
        const suspects = syntaxSuspects(clues, this.#files) ?? rankSuspects(profile, clues, this.#sourceOf);
        if (suspects.length === 0)
            return none(`${this.#failing()} ran no Python code that may change.`);
        listener({ kind: 'step', text: `Trying small edits at ${(0,src_text/* count */.U9)(suspects.length, 'statement')}` });
        const trials = new Trials(profile);
        const kinds = await trials.observe(workers.at(-1) ?? workers[0]);
        const queue = new Queue(suspects, { clues, kinds, sourceOf: this.#sourceOf });
        this.#hunt = new Hunt(queue, trials, this.#sourceOf);
        const hit = await this.#hunt.run(workers);
        return hit ? this.#found(hit, true) : this.#nothingPassed();
    }
    #found(hit, ranSuite) {
        const { candidate } = hit;
        if (this.#hunt?.isGuess(hit)) {
            return none('Several unlikely edits make the tests pass, so any one of them would be a guess. ' +
                'Add another failing test for this bug, or use a model.');
        }
        const facts = { tried: this.#hunt?.tried ?? 0, rivals: (this.#hunt?.hits.length ?? 1) - 1, ranSuite };
        return { kind: 'found', ...describeRepair(candidate, this.#sourceOf(candidate.edit.file), facts) };
    }
    #cutShort() {
        if (this.#spec.signal.aborted)
            return none('The search for a fix was cancelled.');
        // The gate runs the whole suite in any case, so an edit that has passed all else is worth handing on.
        const hit = this.#hunt?.hits[0];
        if (hit)
            return this.#found(hit, false);
        if (this.#hunt)
            return this.#nothingPassed();
        return none(`The tests take longer than the ${this.#elapsed()} that the search for a fix has: narrow test-command.`);
    }
    #nothingPassed() {
        const tried = (0,src_text/* count */.U9)(this.#hunt?.tried ?? 0, 'small edit');
        return none(`None of ${tried} tried in ${this.#elapsed()} made the whole suite pass. This fix needs a model.`);
    }
    #notFollowed(output) {
        const reason = 'The search for a fix needs a test command that runs pytest, unittest or a script on Python 3.8 or later';
        return none(`${reason}, and \`${this.#spec.testCommand}\` ended without doing so.${output && `\n${output}`}`);
    }
    #failing() {
        const names = this.#profile?.failing.flatMap((step) => step.name || []) ?? [];
        return names.length > 0 ? `What fails (${(0,src_text/* listed */.KE)(names, 3)})` : 'The tests fail while loading, and';
    }
    #elapsed() {
        return `${Math.max(1, Math.round((Date.now() - this.#startedAt) / 1000))} s`;
    }
}

// EXTERNAL MODULE: ./build/src/agent/baseline.js
var baseline = __webpack_require__(4012);
// EXTERNAL MODULE: ./build/src/agent/conclude.js + 1 modules
var conclude = __webpack_require__(1627);
// EXTERNAL MODULE: ./build/src/agent/run.js
var agent_run = __webpack_require__(9158);
// EXTERNAL MODULE: ./build/src/agent/turn.js + 1 modules
var turn = __webpack_require__(224);
;// CONCATENATED MODULE: ./build/src/agent/offline/requests.js
// Reads the few requests that need no model. A request that only resembles one maps to nothing: doing half of
// "run the tests and add more" would look like success.

const TEST_SECONDS = 600;
const COURTESY = /^(?:(?:hi|hey|hello|ok|okay|please|pls|kindly|now|just|(?:can|could|would|will) you)[\s,!]+)+/i;
const CLOSING = /(?:[\s,]+(?:please|pls|for me|thanks|thank you))*(?:[?!]+|(?<![./\s])\.)?$/i;
const AND_SHOW = /,? and (?:show|tell|give|print|report)(?: me| us)?(?: the| its)?(?: (?:results?|output|outcome|what happens|(?:if|whether) they pass))?$/i;
const HERE = /^(?:(?:the|this|my|our) )?(?:(?:current|working|root|top|project|repo|repository|directory|folder|here) ?)*$/i;
const SHOW = "(?:(?:list|show|display|print|get|give|tell)(?: me| us)?(?: what(?:'s| is)?)?|what(?:'s| is| are)?|which)" +
    '(?: all)?(?: of)?(?: the)?';
const LISTING = [
    /^(?:ls|dir)(?: -\w+)?(?: (.+))?$/i,
    new RegExp(`^${SHOW}(?: list of)? (?:files(?: and (?:folders|directories))?|(?:directory |folder )?contents?)` +
        '(?: (?:are there|are|exist|do we have))?(?: (?:in|of|inside|under))?(?: (.+))?$', 'i'),
    new RegExp(`^(?:${SHOW} (?:in|inside)|list|show(?: me)?) (.+)$`, 'i'),
];
const READING = new RegExp(`^(?:(?:read|cat|open|view)(?: me)?(?: the)?|${SHOW})(?: contents? of| in)? (.+)$`, 'i');
const TESTING = /^(?:(?:re-?)?run|execute)(?: all)?(?: of)?(?: the| my| our)?(?: unit)? (?:tests?|test suite)(?: again)?$/i;
const ASKING_AFTER_TESTS = /^(?:test|tests|(?:do|are)(?: all)?(?: the)? tests (?:pass|passing|green))$/i;
const RUNNING = /^(?:run|execute|python3?)(?: python3?)?(?: the)?(?: script| file)? ("[^"]+"|'[^']+'|`[^`]+`|\S+)(?: script| file)?(?: (.+))?$/i;
const BEFORE_ARGUMENTS = /^(?:with|using|on|passing)(?: the)?(?: (?:arguments?|args?|input|expression|parameters?))?:? /i;
const FURTHER_WORK = /(?:^|\s)(?:and|then|but|if|to|until)\s/i;
const requests_WORD = /"([^"]*)"|'([^']*)'|`([^`]*)`|(\S+)/g;
const FIXING = /\b(?:fix|repair|debug|mend|resolve|solve|correct)\b|\b(?:make|get)\b.*\b(?:pass|passing|green)\b/i;
const COMPLAINT = /\b(?:bug|broken|fail(?:s|ed|ing|ure)?|crash(?:es)?|wrong|incorrect|should(?:n't| not)? (?:be|give|return))\b/i;
const OTHER_WORK = /^(?:what|why|how|where|which|who|when|is|are|does|do|don't|never|explain|describe|summari[sz]e|review|list|show|read|add|write|create|implement|document|rename|refactor)\b/i;
/** The one tool call that does all that the request asks, if there is one. */
function plainRequest(request, files, testCommand) {
    const text = bare(request).replace(AND_SHOW, '');
    if (TESTING.test(text) || ASKING_AFTER_TESTS.test(text)) {
        return testCommand
            ? { name: 'run_command', args: { command: testCommand, timeout_seconds: TEST_SECONDS } }
            : undefined;
    }
    return running(text, files) ?? reading(text, files) ?? listing(text, files);
}
/** Whether the request orders a repair or reports a fault, as opposed to asking a question or for new work. */
function asksForFix(request) {
    const text = bare(request);
    if (OTHER_WORK.test(text))
        return /(?:\b(?:and|then|please)|[.?!,;]) (?:fix|repair)\b/i.test(text);
    return FIXING.test(text) || COMPLAINT.test(text);
}
function bare(request) {
    const straight = request.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
    const spaced = straight.trim().replace(/("[^"]*"|(?<!\w)'[^']*')|\s+/g, (_, quoted) => quoted ?? ' ');
    return spaced.replace(COURTESY, '').replace(CLOSING, '');
}
function running(text, files) {
    const [, name, rest = ''] = RUNNING.exec(text) ?? [];
    const path = name && fileNamed(name, files);
    if (!path?.endsWith('.py') || FURTHER_WORK.test(rest.replace(/(["'`]).*?\1/g, '_')))
        return undefined;
    const args = [...rest.replace(BEFORE_ARGUMENTS, '').matchAll(requests_WORD)].map((match) => match.slice(1).join(''));
    return { name: 'run_python_file', args: { file_path: path, ...(args.length > 0 && { args }) } };
}
function reading(text, files) {
    const name = READING.exec(text)?.[1]?.replace(/^(?:the )?(?:file )?| file$/gi, '');
    const path = name && fileNamed(name, files);
    return path ? { name: 'get_file_content', args: { file_path: path } } : undefined;
}
function listing(text, files) {
    for (const pattern of LISTING) {
        const match = pattern.exec(text);
        if (!match)
            continue;
        const place = match[1] ?? '';
        const folder = pathIn(place.replace(/^(?:the )?(?:(?:directory|folder) )?| (?:directory|folder)$/gi, ''));
        const exists = [...files].some((path) => path.startsWith(`${folder}/`));
        if (exists)
            return { name: 'get_files_info', args: { directory: folder } };
        if (folder === '.' || HERE.test(place))
            return { name: 'get_files_info', args: { directory: '.' } };
    }
    return undefined;
}
/** A known file, by its path or by an ending that only one has. Any other file name is left for the tool to explain. */
function fileNamed(name, files) {
    const path = pathIn(name);
    if (files.has(path))
        return path;
    const ending = `/${path.toLowerCase()}`;
    const matches = [...files].filter((file) => `/${file.toLowerCase()}`.endsWith(ending));
    if (matches.length === 1)
        return matches[0];
    return /^\S*\.[a-z]\w*$/i.test(path) ? path : undefined;
}
function pathIn(name) {
    return external_node_path_.posix.normalize(name.replace(/^(["'`])(.*)\1$/, '$2').replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

;// CONCATENATED MODULE: ./build/src/agent/offline/engine.js









const ABILITIES = 'With no model, GemPilot can only list files, read a file, run a script, run the tests, or fix failing Python tests. ' +
    'For anything else it needs Gemini (GEMINI_API_KEY) or Ollama.';
/** The last resort of the chain: plain requests and repair, with no model. */
async function workOffline(run) {
    const { task, workspace, testCommand } = run;
    if ((await (0,agent_run/* currentTree */.i)(run)) !== workspace.start)
        return unable("It cannot carry on a model's edits.");
    const call = task.kind === 'review' ? undefined : plainRequest(task.request, await workspace.files(), testCommand);
    if (call)
        return answerWith(run, call);
    // On GitHub the command's own word was "fix".
    const wantsFix = task.kind === 'fix' && (task.willBePushed || asksForFix(task.request));
    return wantsFix ? repair(run) : unable(ABILITIES);
}
async function answerWith(run, call) {
    const [answer] = await (0,turn/* runCalls */.z)(run, [call]);
    if (!answer || answer.status === 'refused')
        return unable(answer?.text ?? ABILITIES);
    const summary = (0,src_text/* verbatimFence */.Ub)(answer.text.trimEnd(), '');
    return ended(await (0,conclude/* conclude */.E)(run, { title: run.task.request, summary }));
}
async function repair(run) {
    const { workspace, sandbox, testCommand, guard, budget, signal, listener } = run;
    if (sandbox.unavailable)
        return unable(sandbox.unavailable);
    if (!testCommand)
        return unable(`It found no tests to work from: set test-command. ${ABILITIES}`);
    await awaitOrPostponeBaseline(run);
    if (run.baseline.result?.tests?.state === 'passed')
        return unable(`No test fails, so it has nothing to work from. ${ABILITIES}`);
    const mayChange = (path) => !guard.rule(path);
    const found = await searchRepair({
        workspace,
        sandbox,
        testCommand,
        mayChange,
        deadline: budget.deadline,
        signal,
        listener,
    });
    if (found.kind === 'none')
        return unable(found.reason);
    run.progress.mayHaveChanged = true;
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(workspace.directory, await workspace.resolve(found.path)), found.content);
    const ending = await (0,conclude/* conclude */.E)(run, { title: found.title, summary: found.description });
    if (ending.kind === 'changed' && ending.evidence.verdict !== 'failed')
        return ended(ending);
    await workspace.snapshots.discardChanges(await workspace.trees.changes(workspace.snapshots.latest, workspace.start));
    return unable('The one edit that it found did not pass the gate, and was undone.');
}
/**
 * An endless loop is a common bug, and looks just like a slow suite. So a slow baseline is left to the gate, which
 * knows from the repaired code how long the tests should take.
 */
async function awaitOrPostponeBaseline(run) {
    await run.baseline.waitAtMost(baseline/* BASELINE_WAIT_MS */.tf);
    if (run.baseline.result)
        return run.baseline.settled();
    await run.baseline.stop();
    run.verifier = run.freshVerifier();
}
function ended(ending) {
    if (ending.kind === 'changed') {
        const text = "No model made this change. It comes from the failing tests alone, not from the request's words.";
        ending.evidence.cautions.push({ kind: 'no-model', text });
    }
    return { kind: 'ended', ending };
}
function unable(reason) {
    return { kind: 'unavailable', reason };
}


/***/ })

};
