export const id = 787;
export const ids = [787,224];
export const modules = {

/***/ 224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ runCalls)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/util.js
var util = __webpack_require__(4723);
;// CONCATENATED MODULE: ./node_modules/zod/v4/locales/en.js

const error = () => {
    const Sizable = {
        string: { unit: "characters", verb: "to have" },
        file: { unit: "bytes", verb: "to have" },
        array: { unit: "items", verb: "to have" },
        set: { unit: "items", verb: "to have" },
        map: { unit: "entries", verb: "to have" },
    };
    function getSizing(origin) {
        return Sizable[origin] ?? null;
    }
    const FormatDictionary = {
        regex: "input",
        email: "email address",
        url: "URL",
        emoji: "emoji",
        uuid: "UUID",
        uuidv4: "UUIDv4",
        uuidv6: "UUIDv6",
        nanoid: "nanoid",
        guid: "GUID",
        cuid: "cuid",
        cuid2: "cuid2",
        ulid: "ULID",
        xid: "XID",
        ksuid: "KSUID",
        datetime: "ISO datetime",
        date: "ISO date",
        time: "ISO time",
        duration: "ISO duration",
        ipv4: "IPv4 address",
        ipv6: "IPv6 address",
        mac: "MAC address",
        cidrv4: "IPv4 range",
        cidrv6: "IPv6 range",
        base64: "base64-encoded string",
        base64url: "base64url-encoded string",
        json_string: "JSON string",
        e164: "E.164 number",
        currency_code: "currency code",
        credit_card: "credit card number",
        iban: "IBAN",
        jwt: "JWT",
        template_literal: "input",
    };
    // type names: missing keys = do not translate (use raw value via ?? fallback)
    const TypeDictionary = {
        // Compatibility: "nan" -> "NaN" for display
        nan: "NaN",
        // All other type names omitted - they fall back to raw values via ?? operator
    };
    function getTypeName(type, input) {
        if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
            return String(input);
        }
        return TypeDictionary[type] ?? type;
    }
    return (issue) => {
        switch (issue.code) {
            case "invalid_type": {
                const expected = getTypeName(issue.expected);
                const receivedType = util/* parsedType */.GW(issue.input);
                const received = getTypeName(receivedType, issue.input);
                return `Invalid input: expected ${expected}, received ${received}`;
            }
            case "invalid_value":
                if (issue.values.length === 1)
                    return `Invalid input: expected ${util/* stringifyPrimitive */.B7(issue.values[0])}`;
                return `Invalid option: expected one of ${util/* joinValues */.jw(issue.values, "|")}`;
            case "too_big": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
                const sizing = getSizing(issue.origin);
                if (sizing)
                    return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
                return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
            }
            case "too_small": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
                const sizing = getSizing(issue.origin);
                if (sizing) {
                    return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
                }
                return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
            }
            case "invalid_format": {
                const _issue = issue;
                if (_issue.format === "starts_with") {
                    return `Invalid string: must start with "${_issue.prefix}"`;
                }
                if (_issue.format === "ends_with")
                    return `Invalid string: must end with "${_issue.suffix}"`;
                if (_issue.format === "includes")
                    return `Invalid string: must include "${_issue.includes}"`;
                if (_issue.format === "regex")
                    return `Invalid string: must match pattern ${_issue.pattern}`;
                return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
            }
            case "not_multiple_of":
                return `Invalid number: must be a multiple of ${issue.divisor}`;
            case "unrecognized_keys":
                return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${util/* joinValues */.jw(issue.keys, ", ")}`;
            case "invalid_key":
                return `Invalid key in ${issue.origin}`;
            case "invalid_union":
                if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) {
                    const opts = issue.options.map((o) => `'${o}'`).join(" | ");
                    return `Invalid discriminator value. Expected ${opts}`;
                }
                if (issue.inclusive === false) {
                    return "Invalid input: more than one option matched";
                }
                return "Invalid input";
            case "invalid_element":
                return `Invalid value in ${issue.origin}`;
            default:
                return `Invalid input`;
        }
    };
};
/* harmony default export */ function en() {
    return {
        localeError: error(),
    };
}

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/agent/tools/index.js + 13 modules
var agent_tools = __webpack_require__(4005);
;// CONCATENATED MODULE: ./build/src/agent/turn.js





const MAX_CALLS_A_TURN = 100;
/** Runs one turn's calls. Each gets exactly one outcome, in the order given, whatever happens. */
async function runCalls(run, calls) {
    const answers = [];
    // A finish waits for the others, or an edit after it would be dropped.
    const order = [...calls.entries()].sort(([, a], [, b]) => Number(a.name === 'finish') - Number(b.name === 'finish'));
    for (const [index, call] of order) {
        const ended = answers.find((answer) => answer?.ending);
        const refusal = refusalFor(run, call, index, answers);
        const outcome = ended ?? (await reported(run, call, async () => (refusal ? refused(refusal) : runCall(run, call))));
        answers[index] = { ...outcome, call };
    }
    return answers;
}
function refusalFor(run, call, index, earlier) {
    if (run.signal.aborted)
        return 'Not run: the run was cancelled.';
    if (index >= MAX_CALLS_A_TURN)
        return `Not run: a reply may hold at most ${MAX_CALLS_A_TURN} calls.`;
    if (call.name !== 'finish' || earlier.every((answer) => answer.status === 'ok'))
        return undefined;
    return 'Not finished, since an earlier call in this reply went wrong. Deal with that, then call finish again.';
}
async function reported(run, call, work) {
    const { name, args } = call;
    const [turn, startedAt] = [run.budget.turns, Date.now()];
    run.listener({ kind: 'call', turn, name, args });
    const outcome = await work();
    const [text, ok] = [(0,secrets/* redact */.E$)(outcome.text), outcome.status === 'ok'];
    run.listener({ kind: 'result', turn, name, ok, text, seconds: (Date.now() - startedAt) / 1000 });
    run.progress.calls.push((0,printable/* describeCall */.GC)(name, args) + (ok ? '' : ' (went wrong)'));
    return { ...outcome, text };
}
async function runCall(run, { name, args }) {
    const tools = (0,agent_tools/* toolsFor */.J)(run.task.kind);
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool)
        return refused(`There is no tool ${name} in this task. The tools are ${tools.map((each) => each.name).join(', ')}.`);
    // Models write null for an argument that they mean to leave out.
    const parsed = tool.parameters.safeParse(Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null)), { error: en().localeError });
    if (!parsed.success) {
        const problems = parsed.error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
        return refused(`Bad arguments. ${problems.join('; ')}. ${name} takes ${Object.keys(tool.parameters.shape).join(', ')}.`);
    }
    if (tool.changesFiles) {
        await run.baseline.settled();
        // A slow baseline ends only now, and a first change is pointless if it could never be tested.
        const reason = !run.progress.mayHaveChanged && run.budget.tooTight();
        if (reason)
            return { ...refused(reason), ending: { kind: 'failed', reason } };
        run.progress.mayHaveChanged = true;
    }
    try {
        const outcome = await tool.run(parsed.data, run);
        return typeof outcome === 'string' ? { status: 'ok', text: outcome } : outcome;
    }
    catch (error) {
        // The file system's own complaints, such as a name that is too long, are the model's to mend too.
        if (error instanceof errors/* UserError */.yo || error.syscall)
            return refused((0,errors/* messageOf */.bD)(error));
        throw error;
    }
}
function refused(text) {
    return { status: 'refused', text };
}


/***/ }),

/***/ 5787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  work: () => (/* binding */ work)
});

// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/agent/conclude.js + 1 modules
var conclude = __webpack_require__(1627);
// EXTERNAL MODULE: ./build/src/models/chain.js + 2 modules
var chain = __webpack_require__(1876);
// EXTERNAL MODULE: ./build/src/models/use.js
var use = __webpack_require__(6975);
// EXTERNAL MODULE: ./build/src/workspace/file-text.js
var file_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./build/src/agent/baseline.js
var agent_baseline = __webpack_require__(4012);
// EXTERNAL MODULE: ./build/src/secrets.js
var secrets = __webpack_require__(7024);
// EXTERNAL MODULE: ./build/src/agent/opening.js + 18 modules
var opening = __webpack_require__(6323);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./build/src/agent/repeats.js

const WARN_AT = 3;
const STOP_AT = 4;
/** Durations, clock times and addresses, which differ between runs of the same command. */
const NOISE = /\d+(\.\d+)? ?(ms|s|sec|seconds)\b|\d\d:\d\d:\d\d\S*|0x[\da-f]{6,}/gi;
/** Notices a model that goes round in circles: the same calls, with the same results, on the same tree. */
class Repeats {
    #counts = new Map();
    /** Takes one turn, with the tree that it left. A turn that holds anything new is no repeat. */
    observe(turn, tree) {
        const keys = turn.map(({ call, text }) => {
            const args = call.name === 'finish' ? [] : Object.entries(call.args ?? {}).sort();
            return (0,external_node_crypto_.hash)('sha1', JSON.stringify([tree, call.name, args, text.replace(NOISE, '')]));
        });
        const counts = [...new Set(keys)].map((key) => {
            const times = (this.#counts.get(key) ?? 0) + 1;
            this.#counts.set(key, times);
            return times;
        });
        const fewest = Math.min(...counts);
        if (fewest >= STOP_AT)
            return 'stop';
        return fewest >= WARN_AT ? 'warn' : 'fine';
    }
}

// EXTERNAL MODULE: ./build/src/agent/run.js
var agent_run = __webpack_require__(9158);
// EXTERNAL MODULE: ./build/src/agent/system-prompt.js
var system_prompt = __webpack_require__(9517);
// EXTERNAL MODULE: ./build/src/agent/tools/index.js + 13 modules
var tools = __webpack_require__(4005);
// EXTERNAL MODULE: ./build/src/agent/turn.js + 1 modules
var turn = __webpack_require__(224);
;// CONCATENATED MODULE: ./build/src/agent/conversation.js







const LOOP_WARNING = 'You keep repeating calls that give the same result. Do something else or finish, or the run ends.';
/** The loop: ask the model, run its calls, return their results. */
async function converse(run, model, opening) {
    const conversation = model.start((0,system_prompt/* systemPrompt */.A)(run.task.kind), (0,tools/* declarationsFor */.v)(run.task.kind));
    const options = {
        signal: run.signal,
        canAfford: () => run.budget.canAfford(),
        notify: (text) => run.listener({ kind: 'notice', text }),
    };
    const repeats = new Repeats();
    let message = { kind: 'text', text: opening };
    run.listener({ kind: 'prompt', model: model.use.name, text: opening });
    for (;;) {
        const limit = run.budget.exhausted();
        if (limit)
            return { kind: 'refused', reason: limit };
        const sent = message;
        const reply = await timed(run, model, () => conversation.send(sent, { ...options, deadline: run.budget.deadline }));
        if (reply.kind === 'stopped')
            return { kind: 'refused', reason: run.budget.exhausted() ?? run.budget.outOfTime() };
        if (reply.kind !== 'turn')
            return reply;
        const answers = await (0,turn/* runCalls */.z)(run, reply.calls.length > 0 ? reply.calls : [asFinish(reply.text)]);
        const ending = answers.find((answer) => answer.ending)?.ending;
        if (ending)
            return { kind: 'ended', ending };
        const circling = repeats.observe(answers, await (0,agent_run/* currentTree */.i)(run).catch(() => 'over the limits'));
        if (circling === 'stop')
            return { kind: 'refused', reason: 'The model was stuck in a loop, repeating the same calls.' };
        message = nextMessage(answers, reply.calls.length > 0, notices(run, circling === 'warn'));
    }
}
async function timed(run, { use }, send) {
    const [before, startedAt] = [{ ...use.tokens }, Date.now()];
    run.listener({ kind: 'step', text: `Asking ${use.name} (turn ${run.budget.turns + 1})` });
    const reply = await send();
    if (reply.kind !== 'turn')
        return reply;
    const seconds = (Date.now() - startedAt) / 1000;
    const { input, cached, output } = use.tokens;
    const tokens = { input: input - before.input, cached: cached - before.cached, output: output - before.output };
    run.budget.countTurn(seconds);
    run.listener({ kind: 'reply', turn: run.budget.turns, model: use.name, text: reply.text, tokens, seconds });
    return reply;
}
function asFinish(text) {
    return { name: 'finish', args: { title: '', summary: text } };
}
function notices(run, circling) {
    const baseline = run.baseline.takeNews();
    const texts = [baseline && (0,opening/* describeBaseline */.F)(baseline), circling && LOOP_WARNING, run.budget.warning()];
    return texts.flatMap((text) => (text ? `\n\n[GemPilot] ${(0,secrets/* redact */.E$)(text)}` : []));
}
/** Notices ride inside the last result, since a service may refuse text beside results. */
function nextMessage(answers, answersCalls, notes) {
    const texts = answers.map(({ text }, index) => (index === answers.length - 1 ? text + notes.join('') : text));
    if (!answersCalls)
        return { kind: 'text', text: texts.join('') };
    const results = texts.map((text, index) => (answers[index]?.status === 'refused' ? { error: text } : { output: text }));
    return { kind: 'results', results };
}

// EXTERNAL MODULE: ./build/src/text.js
var src_text = __webpack_require__(706);
;// CONCATENATED MODULE: ./build/src/agent/handover.js


const MAX_CALLS = 40;
const MAX_DIFF_CHARS = 12_000;
/** Signatures do not carry from one model to another, so the next one starts afresh, with an account of the work. */
async function describeWork(run) {
    const { workspace, progress } = run;
    if (progress.calls.length === 0)
        return undefined;
    const tree = await (0,agent_run/* currentTree */.i)(run).catch(() => workspace.snapshots.latest);
    const [files, diff] = await Promise.all([
        workspace.trees.changes(workspace.start, tree),
        workspace.trees.diff(workspace.start, tree),
    ]);
    const parts = [
        `You are taking over this task. Calls so far:\n${progress.calls.slice(-MAX_CALLS).join('\n')}`,
        diff ? `These edits are already on disk:\n${(0,src_text/* shortened */.vI)(diff, MAX_DIFF_CHARS)}` : 'Nothing has been changed yet.',
        progress.rejected && `The last finish failed:\n${progress.rejected.failures}`,
    ];
    return { changedPaths: files.map((file) => file.path), text: parts.filter(Boolean).join('\n') };
}

;// CONCATENATED MODULE: ./build/src/agent/engines.js








/** Walks the `model` chain until one entry ends the task or none is left. */
async function runEngines(run) {
    const { budget, settings, listener } = run;
    for (const [index, choice] of settings.model.entries()) {
        const exit = await runEngine(run, choice);
        if (exit.kind !== 'unavailable')
            return exit;
        const use = budget.engines.at(-1);
        use.leftBecause = exit.reason;
        if (index < settings.model.length - 1)
            listener({ kind: 'notice', text: `Leaving ${use.name}: ${exit.reason}` });
    }
    const last = budget.engines.at(-1);
    return { kind: 'refused', reason: `No entry of the model chain could go on. ${last?.name}: ${last?.leftBecause}` };
}
async function runEngine(run, choice) {
    if (choice.kind === 'offline') {
        run.budget.engines.push((0,use/* unused */.x3)('offline'));
        const { workOffline } = await Promise.all(/* import() */[__webpack_require__.e(283), __webpack_require__.e(437)]).then(__webpack_require__.bind(__webpack_require__, 6437));
        return workOffline(run);
    }
    const opened = (0,chain/* openModel */.GF)(choice, run.settings).catch((error) => {
        // A mistake in a fallback's variables must not cost the work that is done by now.
        if (error instanceof errors/* UserError */.yo && run.budget.engines.length > 0)
            return error;
        throw error;
    });
    for (;;) {
        const [model, opening] = await Promise.all([opened, writeOpening(run)]);
        if (model instanceof errors/* UserError */.yo) {
            run.budget.engines.push((0,use/* unused */.x3)(choice.kind));
            return { kind: 'unavailable', reason: model.message };
        }
        const futile = run.budget.turns === 0 ? whyFutile(run) : undefined;
        if (futile)
            return { kind: 'refused', reason: futile };
        if (!run.budget.engines.includes(model.use))
            run.budget.engines.push(model.use);
        const exit = await converse(run, model, opening);
        if (exit.kind !== 'overflow')
            return exit;
        run.listener({
            kind: 'notice',
            text: `The conversation outgrew ${model.use.name}'s window; starting a shorter one.`,
        });
    }
}
async function writeOpening(run) {
    const { baseline, seen, workspace } = run;
    const patience = run.task.kind === 'fix' && run.budget.engines.length === 0 ? agent_baseline/* BASELINE_WAIT_MS */.tf : 0;
    const [complete] = await Promise.all([(0,opening/* draftOpening */.G)(run, await describeWork(run)), baseline.waitAtMost(patience)]);
    baseline.takeNews();
    const { text, excerpts } = await complete(baseline.result);
    seen.forget();
    for (const { path, ranges, whole } of excerpts) {
        seen.show(path, (0,file_text/* textOf */.b6)(Buffer.from((await workspace.readText(path)) ?? '')), whole ? undefined : ranges);
    }
    return text;
}
/** Why no change could get through the gate, where the baseline shows that before anything is spent. */
function whyFutile({ task, baseline, budget }) {
    if (task.kind !== 'fix' || !baseline.result)
        return undefined;
    const { obstacle, tests } = baseline.result;
    return obstacle && !tests?.counts?.passed ? obstacle : budget.tooTight();
}

;// CONCATENATED MODULE: ./build/src/agent/work.js




/** Takes a run to its ending, whatever goes wrong once an engine is at work. `cutShort` is the limit or outage that ended it. */
async function work(run) {
    try {
        const exit = await runEngines(run);
        if (run.signal.aborted)
            return { ending: await abandon(run, agent_run/* CANCELLED */.g) };
        if (exit.kind === 'ended')
            return { ending: exit.ending };
        return { ending: await salvage(run, exit.reason), cutShort: exit.reason };
    }
    catch (error) {
        // Nothing has been tried, so this is a mistake in the settings.
        if (error instanceof errors/* UserError */.yo && run.budget.engines.length === 0)
            throw error;
        return { ending: await abandon(run, run.signal.aborted ? agent_run/* CANCELLED */.g : (0,errors/* messageOf */.bD)(error)) };
    }
}
/** Work that a limit or an outage ended still goes through the gate. */
async function salvage(run, reason) {
    const { task, progress } = run;
    const title = progress.rejected?.title ?? (0,conclude/* titleFrom */.N)(task.request);
    const summary = progress.rejected?.summary ?? 'The run ended before the model had summed up its work.';
    const ending = await (0,conclude/* conclude */.E)(run, { title, summary, cutShort: true });
    run.signal.throwIfAborted();
    const isEmpty = ending.kind === 'unchanged' || (ending.kind === 'reviewed' && ending.comments.length === 0);
    return isEmpty ? { kind: 'failed', reason } : ending;
}
/** Ends without a verdict, and keeps the edits as a patch. */
async function abandon(run, reason) {
    const { workspace } = run;
    const current = await (0,agent_run/* currentTree */.i)(run).catch(() => undefined);
    const tree = current ?? workspace.snapshots.latest;
    return {
        kind: 'failed',
        reason: current ? reason : `${reason} The patch leaves out the files that took the change over its limits.`,
        change: tree === workspace.start ? undefined : await workspace.changeTo(tree),
    };
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jz: () => (/* binding */ NO_TOKENS),
/* harmony export */   x3: () => (/* binding */ unused),
/* harmony export */   zf: () => (/* binding */ countRequest)
/* harmony export */ });
const NO_TOKENS = { input: 0, cached: 0, output: 0 };
function unused(name) {
    return { name, requests: 0, tokens: NO_TOKENS, costUsd: 0 };
}
function countRequest(use, { input, cached, output }, costUsd = 0) {
    const sum = use.tokens;
    use.requests += 1;
    use.tokens = { input: sum.input + input, cached: sum.cached + cached, output: sum.output + output };
    use.costUsd += costUsd;
}


/***/ })

};
