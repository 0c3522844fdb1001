export const id = 71;
export const ids = [71];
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

/***/ 1071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openOllama: () => (/* binding */ openOllama)
});

// EXTERNAL MODULE: ./build/src/models/use.js
var use = __webpack_require__(6975);
// EXTERNAL MODULE: ./build/src/models/client.js
var client = __webpack_require__(8445);
// EXTERNAL MODULE: ./build/src/environment.js
var environment = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
;// CONCATENATED MODULE: ./build/src/models/ollama/installed.js
// Which of the server's models to use, and what it can do.



/** What Ollama advises for agents. Its own default is as low as 4,096. */
const AGENT_CONTEXT = 65_536;
/** Version 0.12.5 still ignores `truncate: false` and drops the oldest messages, which hold the task. */
const OLDEST_VERSION = '0.12.8';
const PULL_ONE = 'pull one that has them, as with "ollama pull qwen3.5"';
function missingModel(name) {
    return { kind: 'unavailable', reason: `Ollama has no model ${name}: run "ollama pull ${name}".` };
}
function modelWithoutTools(name) {
    return { kind: 'unavailable', reason: `The Ollama model ${name} does not support tools: ${PULL_ONE}.` };
}
function wantedContext() {
    const written = environment/* environment */.c.OLLAMA_CONTEXT_LENGTH?.trim() ?? '';
    if (!/^\d*$/.test(written))
        throw new errors/* UserError */.yo('OLLAMA_CONTEXT_LENGTH must be a number of tokens, such as 32768.');
    return Number(written) || AGENT_CONTEXT;
}
async function findModel(server, name, signal) {
    const answer = await server.call('version', signal);
    if (answer.kind !== 'answer')
        return answer;
    const { version = OLDEST_VERSION } = answer.body;
    // A build from source calls itself 0.0.0.
    if (version !== '0.0.0' && version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
        const reason = `Ollama ${version} may silently drop what does not fit: upgrade to ${OLDEST_VERSION} or later.`;
        return { kind: 'unavailable', reason };
    }
    return name ? describe(server, name, signal) : firstWithTools(server, signal);
}
async function describe(server, name, signal) {
    const answer = await server.call('show', signal, { model: name });
    if (answer.kind !== 'answer')
        return answer;
    if (answer.status === 404 && /model.*not found/.test(answer.error ?? ''))
        return missingModel(name);
    if (answer.error !== undefined)
        return notOllama(server, answer.error);
    const { capabilities = ['tools'], model_info: info = {} } = answer.body;
    if (!capabilities.includes('tools'))
        return modelWithoutTools(name);
    const contextTokens = Number(info[`${info['general.architecture']}.context_length`]) || Number.POSITIVE_INFINITY;
    return { kind: 'installed', name, contextTokens, thinks: capabilities.includes('thinking') };
}
/** The server lists the newest first. A cloud model would send the code away, so it is used only when named. */
async function firstWithTools(server, signal) {
    const answer = await server.call('tags', signal);
    if (answer.kind !== 'answer')
        return answer;
    if (answer.error !== undefined)
        return notOllama(server, answer.error);
    for (const { name, remote_host } of answer.body.models ?? []) {
        const model = remote_host ? undefined : await describe(server, name, signal);
        if (model && model.kind !== 'unavailable')
            return model;
    }
    return { kind: 'unavailable', reason: `Ollama has no local model that supports tools: ${PULL_ONE}.` };
}
function notOllama({ origin }, error) {
    return {
        kind: 'unavailable',
        reason: `${origin} answered ${(0,client/* quoted */.T)(error)}: check OLLAMA_HOST and the model's name.`,
    };
}

;// CONCATENATED MODULE: ./build/src/models/ollama/chat.js
// Between GemPilot's messages and those of Ollama's /api/chat.


const TAGGED_CALL = /^(<tool_call>|<function=)|<\/tool_call>$/;
const JSON_CALL = /^(```\w*)?[\s[]*\{.{0,60}"name"\s*:.{0,150}"(arguments|parameters)"\s*:/s;
// Each family of models has its own parser of calls, whose error the server passes on as it is.
const MALFORMED_CALL = /tool call|function name|XML syntax|^(failed to parse|expected element|(unexpected )?EOF$|tool .* not (found|declared))/;
const LOAD_FAILURE = /memory|(unable|failed) to load|error loading model|process has terminated/i;
function declared(tools) {
    return tools.map((tool) => ({ type: 'function', function: tool }));
}
function chatMessages(message, lastReply, advice) {
    const notice = advice ? [{ role: 'user', content: advice }] : [];
    if (message.kind === 'text')
        return [{ role: 'user', content: message.text }, ...notice];
    const results = message.results.map((result, index) => {
        const call = lastReply?.tool_calls?.[index];
        const content = 'error' in result ? `Error: ${result.error}` : result.output;
        return { role: 'tool', tool_name: call?.function.name, tool_call_id: call?.id, content };
    });
    return [...results, ...notice];
}
function outcomeOf(response, model) {
    const { message, done, done_reason, prompt_eval_count = 0, eval_count = 0 } = response;
    if (done_reason === 'length') {
        // When the history takes most of the window, no shorter reply would help for long.
        const crowded = prompt_eval_count + eval_count >= model.contextTokens - 1 && prompt_eval_count > eval_count;
        return crowded ? { kind: 'overflow' } : { kind: 'cut-off', reason: 'The reply was cut off.' };
    }
    if (done === false)
        return { kind: 'unusable', reason: 'The reply ended early.' };
    const text = message?.content?.trim() ?? '';
    const calls = (message?.tool_calls ?? []).map((call) => ({
        name: call.function.name,
        args: structuredClone(call.function.arguments ?? {}),
    }));
    if (calls.length > 0)
        return { kind: 'turn', text, calls };
    if (!text)
        return { kind: 'unusable', reason: 'The reply was empty.' };
    // Plain text ends the run, and a call that was only printed must not.
    const printed = TAGGED_CALL.test(text) || JSON_CALL.test(text);
    return printed ? { kind: 'unusable', reason: 'The reply printed a call as text.' } : { kind: 'turn', text, calls };
}
function failureOf(status, error, { name }) {
    // This one may quote the model, so it comes before the others.
    if (MALFORMED_CALL.test(error))
        return { kind: 'unusable', reason: 'The reply had a malformed call.' };
    if (/does not support tools/.test(error))
        return modelWithoutTools(name);
    if (status === 404)
        return missingModel(name);
    if (/context (length|size|window)/i.test(error))
        return { kind: 'overflow' };
    const reason = `Ollama answered ${status} (${(0,client/* quoted */.T)(error)})`;
    if (LOAD_FAILURE.test(error)) {
        return { kind: 'unavailable', reason: `${reason}: use a smaller model, or a lower OLLAMA_CONTEXT_LENGTH.` };
    }
    const refused = status >= 400 && status < 500 && status !== 429;
    return { kind: refused ? 'unavailable' : 'outage', reason: `${reason}.` };
}

// EXTERNAL MODULE: ./build/src/json.js
var json = __webpack_require__(4715);
// EXTERNAL MODULE: ./build/src/models/address.js
var address = __webpack_require__(7548);
// EXTERNAL MODULE: ./build/src/models/transport.js + 1 modules
var transport = __webpack_require__(135);
;// CONCATENATED MODULE: ./build/src/models/ollama/server.js




const DEFAULT_PORT = '11434';
async function openServer() {
    const address = ollamaAddress();
    const { origin } = address;
    const fetch = await (0,transport/* openTransport */.g)(address);
    return {
        origin,
        async call(path, signal, request) {
            const init = request && { method: 'POST', body: JSON.stringify(request) };
            try {
                const url = `${address.href.replace(/\/+$/, '')}/api/${path}`;
                const response = await fetch(url, { ...init, signal, headers: { 'content-type': 'application/json' } });
                const text = await response.text();
                const body = (0,json/* jsonObject */.o)(text);
                const failed = !response.ok || 'error' in body || Object.keys(body).length === 0;
                const error = typeof body.error === 'string' ? body.error : text;
                return { kind: 'answer', status: response.status, body, error: failed ? error : undefined };
            }
            catch (error) {
                if (!(error instanceof transport/* NetworkError */.D))
                    throw error;
                if (error.connected)
                    return { kind: 'outage', reason: `The connection to Ollama was lost (${error.message}).` };
                const remedy = 'start it with "ollama serve", or set OLLAMA_HOST to its address';
                return { kind: 'unavailable', reason: `Ollama cannot be reached (${error.message}): ${remedy}.` };
            }
        },
    };
}
/** Takes what Ollama takes: `host`, `host:port`, `:port`, an IPv6 address or a URL. Only a URL implies port 80 or 443. */
function ollamaAddress() {
    const written = (environment/* environment */.c.OLLAMA_HOST ?? '').trim().replace(/^["']|["']$/g, '');
    const bracketed = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(written) ? `[${written}]` : written;
    const host = bracketed.replace(/^(?=:\d|$)/, '127.0.0.1');
    const url = (0,address/* addressIn */._)('OLLAMA_HOST', 'http', host);
    if (!host.includes('://') && !/:\d+(\/|$)/.test(host))
        url.port = DEFAULT_PORT;
    // The server's own setting for "every interface" is no address to connect to.
    if (url.hostname === '0.0.0.0')
        url.hostname = '127.0.0.1';
    if (url.hostname === '[::]')
        url.hostname = '[::1]';
    // Other programs want the OpenAI-style or the API path in their setting.
    url.pathname = url.pathname.replace(/\/(v1|api)\/?$/, '');
    return url;
}

;// CONCATENATED MODULE: ./build/src/models/ollama/ollama.js




/** Without a name, it takes an installed model that has tools. */
async function openOllama(name, settings) {
    return new Ollama(await openServer(), name, wantedContext(), settings.thinking);
}
class Ollama {
    use;
    /** Without a GPU, one step can take many minutes. */
    timeoutMs = 1_800_000;
    #server;
    #name;
    #wantedContext;
    #thinking;
    #model;
    constructor(server, name, contextTokens, thinking) {
        this.use = (0,use/* unused */.x3)(name ? `ollama:${name}` : 'ollama');
        this.#server = server;
        this.#name = name;
        this.#wantedContext = contextTokens;
        this.#thinking = thinking;
    }
    start(system, tools) {
        const history = [{ role: 'system', content: system }];
        const declarations = declared(tools);
        return async (message, { signal, advice }) => {
            const model = await this.#find(signal);
            if (model.kind !== 'installed')
                return model;
            const added = chatMessages(message, history.at(-1), advice);
            const response = await this.#chat(model, { tools: declarations, messages: [...history, ...added] }, signal);
            if ('kind' in response)
                return response;
            const outcome = outcomeOf(response, model);
            if (outcome.kind === 'turn' && response.message)
                history.push(...added, response.message);
            return outcome;
        };
    }
    async probe(signal) {
        const model = await this.#find(signal);
        return model.kind === 'installed' ? undefined : model;
    }
    async #find(signal) {
        const model = this.#model ?? (await findModel(this.#server, this.#name, signal));
        if (model.kind !== 'installed')
            return model;
        this.use.name = `ollama:${model.name}`;
        this.#model = { ...model, contextTokens: Math.min(this.#wantedContext, model.contextTokens) };
        return this.#model;
    }
    async #chat(model, conversation, signal) {
        const think = model.thinks ? this.#thinking : undefined;
        const options = { num_ctx: model.contextTokens };
        const request = {
            model: model.name,
            stream: false,
            truncate: false,
            shift: false,
            think,
            options,
            ...conversation,
        };
        const answer = await this.#server.call('chat', signal, request);
        if (answer.kind !== 'answer')
            return answer;
        const { status, body, error } = answer;
        (0,use/* countRequest */.zf)(this.use, { ...use/* NO_TOKENS */.jz, input: body.prompt_eval_count ?? 0, output: body.eval_count ?? 0 });
        if (error === undefined)
            return body;
        if (!think || status !== 400 || !/think/.test(error))
            return failureOf(status, error, model);
        // Most models think without levels.
        this.#thinking = undefined;
        return this.#chat(model, conversation, signal);
    }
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
