export const id = 861;
export const ids = [861];
export const modules = {

/***/ 4715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ jsonObject)
/* harmony export */ });
/** An empty object for text that is not a JSON object: a project's files and a gateway's answers may be in any state. */
function jsonObject(text) {
    try {
        return { ...JSON.parse((text ?? '').trim()) };
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 7548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ addressIn)
/* harmony export */ });
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7406);


/** The address that a variable holds, with `scheme` if it has none. No message shows it: it may hold a password. */
function addressIn(name, scheme, value = _environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environment */ .c[name]?.trim()) {
    if (!value)
        return undefined;
    const address = value.includes('://') ? value : `${scheme}://${value}`;
    if (/^https?:/i.test(address) && URL.canParse(address))
        return new URL(address);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${name} is not an HTTP address: write it like ${scheme}://host:port, or unset it.`);
}


/***/ }),

/***/ 8445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
// What a service's client offers the retry layer.

/** A service's own words, made fit to end a sentence. */
function quoted(text) {
    return `"${(0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 300)}"`;
}


/***/ }),

/***/ 6861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openGemini: () => (/* binding */ openGemini)
});

;// CONCATENATED MODULE: ./build/src/models/prices.js
const price = (input, cached, output) => ({ input, cached, output });
const HIGHEST = price(4, 0.2, 20);
// As of January 2027.
const PRICES = new Map([
    ['gemini-helium', price(1.5, 0.075, 7.5)],
    ['gemini-4-hydrogen', price(1.5, 0.075, 7.5)],
    ['gemini-4-neon', price(3, 0.15, 15)],
    ['gemini-4-carbon', HIGHEST],
    ['gemini-4-argon', HIGHEST],
    ['gemini-3.8-flash', price(1.5, 0.15, 7.5)],
    ['gemini-3.5-flash-lite', price(0.3, 0.03, 2.5)],
    ['gemini-3.1-flash-lite', price(0.25, 0.025, 1.5)],
    ['gemini-3.1-pro-preview', price(2, 0.2, 12)],
]);
const LONG_PROMPT_TOKENS = 200_000;
const LONG_PROMPT_PRICES = new Map([['gemini-3.1-pro-preview', price(4, 0.4, 18)]]);
/** The estimated cost of one request. An alias has the price of the model that served it. */
function costOf(tokens, id, servedBy = id) {
    const model = PRICES.has(id) ? id : servedBy;
    const longPrompt = tokens.input > LONG_PROMPT_TOKENS ? LONG_PROMPT_PRICES.get(model) : undefined;
    const { input, cached, output } = longPrompt ?? PRICES.get(model) ?? HIGHEST;
    return ((tokens.input - tokens.cached) * input + tokens.cached * cached + tokens.output * output) / 1e6;
}

// EXTERNAL MODULE: ./build/src/models/use.js
var use = __webpack_require__(6975);
// EXTERNAL MODULE: ./build/src/models/gemini/access.js
var gemini_access = __webpack_require__(9654);
;// CONCATENATED MODULE: ./build/src/models/gemini/content.js
const CUT_OFF = /^(MAX_TOKENS|CONTINUATION)$/;
const BLOCKED = /IMAGE|SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED_CONTENT|SPII|ESCALATION|MODEL_ARMOR|PUP_LIMITED/;
function declared(tools) {
    const functionDeclarations = tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
    }));
    return tools.length > 0 ? [{ functionDeclarations }] : undefined;
}
/** Text cut inside an emoji has half a surrogate pair, which is not valid in a request. */
const wellFormed = (text) => Buffer.from(text).toString();
function userTurn(message, lastReply, advice) {
    if (message.kind === 'text') {
        return { role: 'user', parts: [{ text: wellFormed(message.text) }, ...(advice ? [{ text: advice }] : [])] };
    }
    const calls = lastReply?.parts?.flatMap((part) => part.functionCall ?? []) ?? [];
    const parts = calls.map(({ id, name }, index) => {
        const result = Object.entries(message.results[index] ?? { error: 'The call was not run.' });
        // Vertex AI refuses text beside function responses, so the advice goes inside the last one.
        if (advice && index === calls.length - 1)
            result.push(['notice', advice]);
        const response = Object.fromEntries(result.map(([key, text]) => [key, wellFormed(text)]));
        return { functionResponse: { id, name, response } };
    });
    return { role: 'user', parts };
}
/** Reads the parts itself, since the response's `text` getter prints warnings. */
function outcomeOf({ candidates, promptFeedback }) {
    const ending = candidates?.[0]?.finishReason ?? 'STOP';
    const block = promptFeedback?.blockReason ?? (BLOCKED.test(ending) ? ending : undefined);
    if (block)
        return { kind: 'unavailable', reason: `Gemini blocked the exchange (${block}): reword the task.` };
    if (ending === 'MISSING_THOUGHT_SIGNATURE') {
        return { kind: 'unavailable', reason: `Gemini did not accept the conversation's history (${ending}).` };
    }
    if (CUT_OFF.test(ending))
        return { kind: 'cut-off', reason: `The reply was cut off (${ending}).` };
    if (ending !== 'STOP')
        return { kind: 'unusable', reason: `The reply was malformed (${ending}).` };
    const parts = candidates?.[0]?.content?.parts ?? [];
    const text = parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
    const calls = parts.flatMap((part) => part.functionCall ?? []).map(({ name = '', args = {} }) => ({ name, args }));
    if (calls.some(({ name }) => !name))
        return { kind: 'unusable', reason: 'The reply had a call with no name.' };
    if (calls.length === 0 && !text.trim())
        return { kind: 'unusable', reason: 'The reply was empty.' };
    // The history is replayed unchanged, whatever is done to the arguments.
    return { kind: 'turn', text: text.trim(), calls: structuredClone(calls) };
}

// EXTERNAL MODULE: ./build/src/json.js
var json = __webpack_require__(4715);
// EXTERNAL MODULE: ./build/src/models/client.js
var client = __webpack_require__(8445);
// EXTERNAL MODULE: ./build/src/models/transport.js + 1 modules
var models_transport = __webpack_require__(135);
;// CONCATENATED MODULE: ./build/src/models/gemini/failures.js




const TOO_LONG = /input token count.*exceeds|exceeds the maximum number of tokens|payload size exceeds/i;
function diagnose(error, access, sent) {
    if (!sent)
        return { failure: preparationFailure(error, access), reach: 'unsent' };
    if (error instanceof models_transport/* NetworkError */.D)
        return { failure: networkFailure(error), reach: error.connected ? 'lost' : 'unsent' };
    // Each of the SDK's entries has its own ApiError class, so the status tells.
    if (error.status)
        return { failure: classify(serviceError(error.status, error.message), access), reach: 'rejected' };
    return { failure: { kind: 'outage', reason: 'The answer was not what Gemini sends.' }, reach: 'lost' };
}
function preparationFailure({ name, message, status = 0 }, access) {
    if ('key' in access)
        return { kind: 'unavailable', reason: `The request could not be made (${(0,client/* quoted */.T)(message)}).` };
    if (status >= 500 || /^request to \S+ failed/.test(message)) {
        return { kind: 'outage', reason: `Google's token service cannot be reached (${(0,client/* quoted */.T)(message)}).` };
    }
    // A parser's message quotes the file, which holds a private key.
    const cause = name === 'SyntaxError' ? 'not JSON' : (0,client/* quoted */.T)(message);
    const remedy = 'set GOOGLE_APPLICATION_CREDENTIALS, or run "gcloud auth application-default login"';
    return { kind: 'refused', reason: `Google Cloud credentials could not be used (${cause}): ${remedy}.` };
}
function networkFailure({ connected, message }) {
    if (connected)
        return { kind: 'outage', reason: `The connection was lost (${message}).` };
    return { kind: 'unreachable', reason: `Gemini cannot be reached (${message}): check that address and the network.` };
}
function serviceError(code, body) {
    const { status, message, details } = (0,json/* jsonObject */.o)(body).error ?? {};
    return { code, status, message: String(message ?? body), details: Array.isArray(details) ? details : [] };
}
function classify(error, access) {
    const { code, message } = error;
    const refusal = refusalIn(error, access);
    if (refusal)
        return { kind: 'refused', reason: refusal };
    if (code === 402 || /prepayment credits are depleted/i.test(message)) {
        return { kind: 'unavailable', reason: "The project's prepaid credits are used up: add more in Google AI Studio." };
    }
    if (code === 404)
        return { kind: 'unavailable', reason: notFound(error, access) };
    if (code === 413 || (code === 400 && TOO_LONG.test(message)))
        return { kind: 'overflow' };
    const passing = [408, 429, 499].includes(code) || code >= 500;
    const reason = `Gemini answered ${code} (${(0,client/* quoted */.T)(message)}).`;
    return passing ? (quotaFailure(error) ?? { kind: 'outage', reason }) : { kind: 'unavailable', reason };
}
function notFound({ status, message }, access) {
    if (status !== 'NOT_FOUND') {
        const remedy = `check the model's name, and that ${gemini_access/* BASE_URL */.C1[access.backend]}, if set, has no API version in it`;
        return `The server answered 404 (${(0,client/* quoted */.T)(message)}): ${remedy}.`;
    }
    const regional = 'location' in access && access.location !== 'global';
    const elsewhere = regional ? ', or set GOOGLE_CLOUD_LOCATION to global' : '';
    return `The model is retired or unknown (${(0,client/* quoted */.T)(message)}): name a current one${elsewhere}.`;
}
function refusalIn({ code, status, message, details }, access) {
    const newKey = access.backend === 'gemini'
        ? `set GEMINI_API_KEY (in a workflow, the gemini-api-key input) to a new key from ${gemini_access/* KEY_PAGE */.md}`
        : 'check the Vertex AI key or credentials, and that the project has the API enabled';
    if (details.some(({ reason }) => reason === 'API_KEY_INVALID') || /API key (not valid|expired)/i.test(message)) {
        return `The Gemini API key is not valid: ${newKey}.`;
    }
    if (code === 401)
        return `Google does not accept this kind of API key or credential: ${newKey}.`;
    if (code === 403)
        return `Gemini denied access (${(0,client/* quoted */.T)(message)}): ${newKey}.`;
    if (status !== 'FAILED_PRECONDITION')
        return undefined;
    return `Gemini does not serve this project or region (${(0,client/* quoted */.T)(message)}): turn on billing, or use Vertex AI or Ollama.`;
}
/** In the order of Google's own client. A daily or zero quota advertises a short delay too, so those come first. */
function quotaFailure({ message, details }) {
    const quotas = details.flatMap(({ violations = [] }) => violations.map(({ quotaId }) => quotaId)).join();
    if (/limit: 0(?!\.?\d)/.test(message)) {
        return { kind: 'unavailable', reason: 'This key has no quota for the model: turn on billing to use it.' };
    }
    if (/PerDay|Daily/.test(quotas)) {
        return {
            kind: 'unavailable',
            reason: 'The daily quota is used up: wait for midnight Pacific, or turn on billing.',
        };
    }
    const delay = details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? /Please retry in (\S+)/.exec(message)?.[1];
    const waitMs = milliseconds(delay) ?? (/PerMinute/.test(quotas) ? 60_000 : undefined);
    return waitMs === undefined ? undefined : { kind: 'rate-limit', reason: 'The rate limit was reached.', waitMs };
}
const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
/** "34s", "0.5s", "800ms" or "1m30s" */
function milliseconds(duration = '') {
    const terms = [...duration.matchAll(/(\d+(?:\.\d+)?)(ms|h|m|s)/g)];
    if (terms.length === 0)
        return undefined;
    return terms.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

// EXTERNAL MODULE: ./node_modules/@google/genai/dist/web/index.mjs
var web = __webpack_require__(3238);
// EXTERNAL MODULE: ./build/src/models/address.js
var address = __webpack_require__(7548);
;// CONCATENATED MODULE: ./build/src/models/gemini/sdk.js




async function openSdk(access) {
    const gateway = (0,address/* addressIn */._)(gemini_access/* BASE_URL */.C1[access.backend], 'https');
    const [models, transport] = await Promise.all([openModels(access, gateway?.href), (0,models_transport/* openTransport */.g)(gateway)]);
    return (abortSignal) => {
        const fetch = (input, init) => {
            call.sent = true;
            return transport(input, init);
        };
        const call = { models, config: { abortSignal, httpOptions: { fetch } }, sent: false };
        return call;
    };
}
/** The web entry loads in a quarter of the time, so the Node entry is kept for the credentials that only it can read. */
async function openModels(access, baseUrl) {
    const vertexai = access.backend === 'vertex';
    const common = { vertexai, apiVersion: apiVersion(vertexai), httpOptions: { baseUrl } };
    if ('key' in access)
        return new web/* GoogleGenAI */.M4r({ ...common, apiKey: access.key }).models;
    const { openWithCredentials } = await Promise.all(/* import() */[__webpack_require__.e(669), __webpack_require__.e(964), __webpack_require__.e(945)]).then(__webpack_require__.bind(__webpack_require__, 7945));
    return openWithCredentials({ ...common, project: access.project, location: access.location }).models;
}
/** The SDK's default is `v1`, which preview models and newer fields may not have reached. */
function apiVersion(vertexai) {
    const version = (0,gemini_access/* variable */.bv)('GOOGLE_GENAI_API_VERSION') ?? 'beta';
    if (version !== 'beta')
        return version;
    return vertexai ? 'v1beta1' : 'v1beta';
}

;// CONCATENATED MODULE: ./build/src/models/gemini/gemini.js






const BYTES_PER_TOKEN = 4;
async function openGemini(id, settings) {
    const access = (0,gemini_access/* geminiAccess */.S6)(settings);
    return new Gemini(id, access, await openSdk(access), settings.thinking);
}
class Gemini {
    use;
    timeoutMs = 300_000;
    #access;
    #sdk;
    #thinking;
    #toldOfRetirement = false;
    constructor(id, access, sdk, thinking) {
        this.use = (0,use/* unused */.x3)(id);
        this.#access = access;
        this.#sdk = sdk;
        this.#thinking = thinking;
    }
    start(system, tools) {
        const history = [];
        const fixed = { systemInstruction: system, tools: declared(tools), automaticContinuation: false };
        let thinking = this.#thinking;
        return async (message, { signal, advice, notify }) => {
            const turn = userTurn(message, history.at(-1), advice);
            const thinkingConfig = thinking && { thinkingLevel: thinking.toUpperCase() };
            const response = await this.#generate([...history, turn], { ...fixed, thinkingConfig }, signal);
            if ('kind' in response)
                return response;
            this.#tellOfRetirement(response, notify);
            const outcome = outcomeOf(response);
            if (outcome.kind === 'turn')
                history.push(turn, { ...response.candidates?.[0]?.content, role: 'model' });
            thinking = outcome.kind === 'cut-off' && mostlyThought(response) ? 'low' : this.#thinking;
            return outcome;
        };
    }
    async probe(abortSignal) {
        const call = this.#sdk(abortSignal);
        const request = { model: this.use.name, config: call.config };
        try {
            // Vertex AI describes its models only outside the project, which would prove nothing about access.
            if (this.#access.backend === 'vertex')
                await call.models.countTokens({ ...request, contents: 'Hello' });
            else
                await call.models.get(request);
            return undefined;
        }
        catch (error) {
            return diagnose(error, this.#access, call.sent).failure;
        }
    }
    async #generate(contents, config, abortSignal) {
        const call = this.#sdk(abortSignal);
        // Work that was abandoned is still billed, and nothing says for how much.
        const countLost = () => this.#count({ ...use/* NO_TOKENS */.jz, input: estimatedTokens([contents, config]) });
        abortSignal.addEventListener('abort', () => call.sent && countLost());
        try {
            const request = { model: this.use.name, contents, config: { ...config, ...call.config } };
            const response = await call.models.generateContent(request);
            const servedBy = response.modelVersion?.replace(/^models\//, '');
            if (servedBy && servedBy !== this.use.name)
                this.use.servedBy = servedBy;
            this.#count(tokensOf(response, [contents, config]));
            return response;
        }
        catch (error) {
            const { failure, reach } = diagnose(error, this.#access, call.sent);
            if (reach === 'rejected')
                this.#count(use/* NO_TOKENS */.jz);
            if (reach === 'lost' && !abortSignal.aborted)
                countLost();
            return failure;
        }
    }
    #count(tokens) {
        (0,use/* countRequest */.zf)(this.use, tokens, costOf(tokens, this.use.name, this.use.servedBy));
    }
    #tellOfRetirement({ modelStatus }, notify) {
        const day = modelStatus?.retirementTime?.slice(0, 10);
        if (!day || this.#toldOfRetirement)
            return;
        this.#toldOfRetirement = true;
        notify(`${this.use.name} retires on ${day}: name a newer model before then.`);
    }
}
/** Every count is optional. Without them an estimate keeps max-cost working. */
function tokensOf({ usageMetadata: usage, candidates }, request) {
    if (!usage)
        return { input: estimatedTokens(request), cached: 0, output: estimatedTokens(candidates ?? '') };
    return {
        input: (usage.promptTokenCount ?? estimatedTokens(request)) + (usage.toolUsePromptTokenCount ?? 0),
        cached: usage.cachedContentTokenCount ?? 0,
        output: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
    };
}
function estimatedTokens(value) {
    return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}
/** Thinking shares the output limit with the reply. */
function mostlyThought({ usageMetadata: usage }) {
    return (usage?.thoughtsTokenCount ?? 0) > (usage?.candidatesTokenCount ?? 0);
}


/***/ }),

/***/ 135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ NetworkError),
  g: () => (/* binding */ openTransport)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/models/address.js
var address = __webpack_require__(7548);
;// CONCATENATED MODULE: ./build/src/models/proxy.js
// The proxy variables. Their lower-case spelling outranks the upper-case one.


const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/**
 * Which proxy leads to an address, or `undefined` when none can apply. `base` is the service's address, if the user
 * named one. Throws a `UserError` for a variable that is no address.
 */
function readProxies(base) {
    if (base && LOOPBACK.test(base.hostname))
        return undefined;
    const [plain, secure] = ['http_proxy', 'https_proxy'].map((name) => (0,address/* addressIn */._)(spelling(name), 'http'));
    if (!plain && !secure)
        return undefined;
    const exceptions = environment/* environment */.c[spelling('no_proxy')]?.toLowerCase().match(/[^\s,]+/g) ?? [];
    return (url) => {
        if (exceptions.some((exception) => covers(exception, url)))
            return undefined;
        return url.protocol === 'https:' ? (secure ?? plain) : plain;
    };
}
function spelling(lowerCase) {
    return environment/* environment */.c[lowerCase]?.trim() ? lowerCase : lowerCase.toUpperCase();
}
/** An exception is `*`, or a host with all below it, and may name a port. */
function covers(exception, { protocol, hostname, port }) {
    const domain = `.${exception.replace(/^\*?\./, '')}`;
    const hosts = [`.${hostname}`, `.${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
    return exception === '*' || hosts.some((host) => host.endsWith(domain));
}

;// CONCATENATED MODULE: ./build/src/models/transport.js



const DROPPED = ['ECONNRESET', 'EPIPE'];
class NetworkError extends Error {
    /** A connection was made, so the service may have had the request. */
    connected;
    constructor(url, error, proxied) {
        // When every address of a host fails, the error has only a code.
        super(`${url.origin}${proxied ? ' through the proxy' : ''}: ${(0,errors/* messageOf */.bD)(error) || error.code}`);
        this.connected = DROPPED.includes(error.code ?? '');
    }
}
/**
 * A `fetch` that honours the proxy variables, reads the whole body and follows no redirect. The global one would
 * compile a WebAssembly parser on every run, and give up on a reply after five minutes.
 */
async function openTransport(base) {
    // Node loads these classes at their first use, which is better now, while the baseline runs.
    void Headers;
    const [http, https, tunnelTo] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 7067, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 4708, 19)), openTunnels(base)]);
    return (input, init = {}) => {
        const url = new URL(String(input));
        const signal = init.signal ?? undefined;
        const agent = tunnelTo?.(url, signal);
        const options = { method: init.method, headers: Object.fromEntries(new Headers(init.headers)), signal, agent };
        return answerTo((url.protocol === 'https:' ? https : http).request(url, options).end(init.body?.toString()))
            .then(responseOf)
            .catch((error) => Promise.reject(new NetworkError(url, error, Boolean(agent))));
    };
}
async function openTunnels(base) {
    const proxyFor = readProxies(base);
    if (!proxyFor)
        return undefined;
    const { HttpsProxyAgent } = await __webpack_require__.e(/* import() */ 669).then(__webpack_require__.t.bind(__webpack_require__, 3669, 19));
    return (url, signal) => {
        const proxy = proxyFor(url);
        return proxy && new HttpsProxyAgent(proxy, { signal });
    };
}
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.on('response', resolve).on('error', reject);
        // The agent would pass a proxy's refusal on as the service's, and a 403 would be blamed on the key.
        request.on('proxyConnect', ({ statusCode }) => {
            if (statusCode !== 200)
                reject(new Error(`the proxy answered ${statusCode}`));
        });
    });
}
async function responseOf(answer) {
    const { statusCode: status = 0, headers } = answer;
    const body = await (0,consumers_.buffer)(answer);
    // Following it would take the key to an address that the user did not name.
    if (status >= 300 && status < 400)
        throw new Error(`it answered with a redirect (${status})`);
    return new Response(body, { status, headers: { 'content-type': String(headers['content-type']) } });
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
