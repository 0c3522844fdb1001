export const id = 861;
export const ids = [861];
export const modules = {

/***/ 8445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted),
/* harmony export */   U: () => (/* binding */ parsedJson)
/* harmony export */ });
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7024);

/** A service's own words, made fit to end a sentence. */
function quoted(text) {
    const line = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text).replace(/\s+/g, ' ').trim();
    return `"${line.length > 300 ? `${line.slice(0, 300)}…` : line}"`;
}
/** The value of JSON text, or nothing when a gateway answered with something else. */
function parsedJson(text) {
    try {
        return JSON.parse(text) ?? undefined;
    }
    catch {
        return undefined;
    }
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
// EXTERNAL MODULE: ./build/src/models/schema.js
var schema = __webpack_require__(2085);
;// CONCATENATED MODULE: ./build/src/models/gemini/content.js

const SCHEMA_KEYWORDS = ('type format title description enum items prefixItems minItems maxItems minimum maximum anyOf oneOf properties ' +
    'additionalProperties required $id $defs $ref $anchor').split(' ');
const CUT_OFF = /^(MAX_TOKENS|CONTINUATION)$/;
const BLOCKED = /SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED_CONTENT|SPII|ESCALATION|MODEL_ARMOR|PUP_LIMITED/;
function declared(tools) {
    const functionDeclarations = tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: (0,schema/* schemaWithin */.l)(SCHEMA_KEYWORDS, parameters),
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

// EXTERNAL MODULE: ./build/src/models/client.js
var client = __webpack_require__(8445);
// EXTERNAL MODULE: ./build/src/models/transport.js
var models_transport = __webpack_require__(9737);
;// CONCATENATED MODULE: ./build/src/models/gemini/failures.js



const TOO_LONG = /input token count.*exceeds|exceeds the maximum number of tokens|payload size exceeds/i;
function diagnose(error, access, sent) {
    if (!sent)
        return { failure: preparationFailure(error, access), reach: 'unsent' };
    if (error instanceof models_transport/* NetworkError */.Dr)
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
    return { kind: 'unreachable', reason: `Gemini cannot be reached (${message}): check the network.` };
}
function serviceError(code, body) {
    const { status, message, details } = (0,client/* parsedJson */.U)(body)?.error ?? {};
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
    if (code === 404) {
        const reason = message.trim()
            ? `The model is retired or unknown (${(0,client/* quoted */.T)(message)}): name a current one.`
            : "The server answered 404 and no more: check the model's name, and GOOGLE_GEMINI_BASE_URL if it is set.";
        return { kind: 'unavailable', reason };
    }
    if (code === 413 || (code === 400 && TOO_LONG.test(message)))
        return { kind: 'overflow' };
    const passing = [408, 429, 499].includes(code) || code >= 500;
    const reason = `Gemini answered ${code} (${(0,client/* quoted */.T)(message)}).`;
    return passing ? (quotaFailure(error) ?? { kind: 'outage', reason }) : { kind: 'unavailable', reason };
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
;// CONCATENATED MODULE: ./build/src/models/gemini/sdk.js



async function openSdk(access) {
    const [models, transport] = await Promise.all([openModels(access), (0,models_transport/* openTransport */.g2)()]);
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
async function openModels(access) {
    const vertexai = access.backend === 'vertex';
    const baseUrl = (0,models_transport/* addressIn */._Q)(vertexai ? 'GOOGLE_VERTEX_BASE_URL' : 'GOOGLE_GEMINI_BASE_URL', 'https')?.href;
    const common = { vertexai, apiVersion: apiVersion(vertexai), httpOptions: { baseUrl } };
    if ('key' in access)
        return new web/* GoogleGenAI */.M4r({ ...common, apiKey: access.key }).models;
    const node = await __webpack_require__.e(/* import() */ 964).then(__webpack_require__.bind(__webpack_require__, 7964));
    return quietly(() => new node.GoogleGenAI({ ...common, project: access.project, location: access.location })).models;
}
/** The SDK's default is `v1`, which preview models and newer fields may not have reached. */
function apiVersion(vertexai) {
    const version = (0,gemini_access/* variable */.bv)('GOOGLE_GENAI_API_VERSION') ?? 'beta';
    if (version !== 'beta')
        return version;
    return vertexai ? 'v1beta1' : 'v1beta';
}
/** The Node constructor prints remarks about keys in the environment, some on stdout, where `--json` goes. */
function quietly(construct) {
    const { debug, warn } = console;
    Object.assign(console, { debug() { }, warn() { } });
    try {
        return construct();
    }
    finally {
        Object.assign(console, { debug, warn });
    }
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

/***/ 2085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ schemaWithin)
/* harmony export */ });
const SCHEMA_LISTS = ['anyOf', 'oneOf', 'prefixItems'];
const SCHEMA_MAPS = ['properties', '$defs'];
const WORTH_TELLING = ['minimum', 'maximum', 'default'];
/** Keeps only the keywords that a service takes. A bound or default that it does not take moves to the description. */
function schemaWithin(keywords, schema) {
    // zod bounds every integer at the safe range, which says nothing and can be refused as too complex.
    const entries = Object.entries(schema).filter(([, value]) => typeof value !== 'number' || Math.abs(value) < Number.MAX_SAFE_INTEGER);
    const kept = entries
        .filter(([keyword]) => keywords.includes(keyword))
        .map(([keyword, value]) => [keyword, inner(keywords, keyword, value)]);
    const told = entries
        .filter(([keyword]) => !keywords.includes(keyword) && WORTH_TELLING.includes(keyword))
        .map(([keyword, value]) => `${keyword} ${JSON.stringify(value)}`);
    if (told.length > 0)
        kept.push(['description', `${schema.description ?? ''} (${told.join(', ')})`.trim()]);
    return Object.fromEntries(kept);
}
function inner(keywords, keyword, value) {
    if (typeof value !== 'object' || value === null)
        return value;
    const narrowed = (schema) => schemaWithin(keywords, schema);
    if (Array.isArray(value))
        return SCHEMA_LISTS.includes(keyword) ? value.map(narrowed) : value;
    if (!SCHEMA_MAPS.includes(keyword))
        return narrowed(value);
    return Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, narrowed(schema)]));
}


/***/ }),

/***/ 9737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ NetworkError),
/* harmony export */   _Q: () => (/* binding */ addressIn),
/* harmony export */   g2: () => (/* binding */ openTransport)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7406);



const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
class NetworkError extends Error {
    /** A connection was made, so the service may have had the request. */
    connected;
    constructor(url, error, proxied) {
        let root = error;
        while (root.cause instanceof Error)
            root = root.cause;
        super(`${url.origin}${proxied ? ' with the proxy settings' : ''}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(root) || root.code}`);
        this.connected = DROPPED.includes(root.code ?? '');
    }
}
/** A `fetch` with no timeout of its own that honours the proxy variables, reads the whole body and follows no redirect. */
async function openTransport() {
    // Node loads these classes at their first use, which is better now, while the baseline runs.
    void Headers;
    const [direct, throughProxy] = await Promise.all([openDirect(), openProxied()]);
    return (input, init = {}) => {
        const url = new URL(String(input));
        const send = LOOPBACK.test(url.hostname) ? direct : (throughProxy ?? direct);
        return send(url, init).catch((error) => Promise.reject(new NetworkError(url, error, send !== direct)));
    };
}
/** The global `fetch` would compile a WebAssembly parser on every run, and gives up on a reply after five minutes. */
async function openDirect() {
    const [http, https] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 7067, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 4708, 19))]);
    return (url, { method, headers, body, signal }) => new Promise((resolve, reject) => {
        const options = { method, headers: Object.fromEntries(new Headers(headers)), signal: signal ?? undefined };
        const request = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
            responseOf(response.statusCode, response.headers['content-type'], response).then(resolve, reject);
        });
        request.on('error', reject).end(body?.toString());
    });
}
async function openProxied() {
    const [httpProxy, httpsProxy] = [proxyIn('http_proxy'), proxyIn('https_proxy')];
    if (!httpProxy && !httpsProxy)
        return undefined;
    const { EnvHttpProxyAgent, request } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, headersTimeout: 0, bodyTimeout: 0 });
    return async (url, { method, headers, body, signal }) => {
        const verb = method;
        const options = { method: verb, headers: new Headers(headers), body: body?.toString(), signal, dispatcher };
        const response = await request(url, options);
        return responseOf(response.statusCode, response.headers['content-type'], response.body);
    };
}
async function responseOf(status, type, body) {
    return new Response(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(body), { status, headers: { 'content-type': String(type) } });
}
function proxyIn(lowerCase) {
    const name = _environment_js__WEBPACK_IMPORTED_MODULE_1__/* .environment */ .c[lowerCase]?.trim() ? lowerCase : lowerCase.toUpperCase();
    return addressIn(name, 'http')?.href ?? '';
}
/** The address that a variable holds, with `scheme` if it has none. No message shows it: it may hold a password. */
function addressIn(name, scheme, value = _environment_js__WEBPACK_IMPORTED_MODULE_1__/* .environment */ .c[name]?.trim()) {
    if (!value)
        return undefined;
    const address = value.includes('://') ? value : `${scheme}://${value}`;
    if (/^https?:/i.test(address) && URL.canParse(address))
        return new URL(address);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is not an HTTP address: write it like ${scheme}://host:port, or unset it.`);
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
