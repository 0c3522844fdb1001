export const id = 224;
export const ids = [224];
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


/***/ })

};
