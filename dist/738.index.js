export const id = 738;
export const ids = [738];
export const modules = {

/***/ 770:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__(218);


/***/ }),

/***/ 218:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



var net = __webpack_require__(9278);
var tls = __webpack_require__(4756);
var http = __webpack_require__(8611);
var https = __webpack_require__(5692);
var events = __webpack_require__(4434);
var assert = __webpack_require__(2613);
var util = __webpack_require__(9023);


exports.httpOverHttp = httpOverHttp;
exports.httpsOverHttp = httpsOverHttp;
exports.httpOverHttps = httpOverHttps;
exports.httpsOverHttps = httpsOverHttps;


function httpOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  return agent;
}

function httpsOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}

function httpOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  return agent;
}

function httpsOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}


function TunnelingAgent(options) {
  var self = this;
  self.options = options || {};
  self.proxyOptions = self.options.proxy || {};
  self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
  self.requests = [];
  self.sockets = [];

  self.on('free', function onFree(socket, host, port, localAddress) {
    var options = toOptions(host, port, localAddress);
    for (var i = 0, len = self.requests.length; i < len; ++i) {
      var pending = self.requests[i];
      if (pending.host === options.host && pending.port === options.port) {
        // Detect the request to connect same origin server,
        // reuse the connection.
        self.requests.splice(i, 1);
        pending.request.onSocket(socket);
        return;
      }
    }
    socket.destroy();
    self.removeSocket(socket);
  });
}
util.inherits(TunnelingAgent, events.EventEmitter);

TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
  var self = this;
  var options = mergeOptions({request: req}, self.options, toOptions(host, port, localAddress));

  if (self.sockets.length >= this.maxSockets) {
    // We are over limit so we'll add it to the queue.
    self.requests.push(options);
    return;
  }

  // If we are under maxSockets create a new one.
  self.createSocket(options, function(socket) {
    socket.on('free', onFree);
    socket.on('close', onCloseOrRemove);
    socket.on('agentRemove', onCloseOrRemove);
    req.onSocket(socket);

    function onFree() {
      self.emit('free', socket, options);
    }

    function onCloseOrRemove(err) {
      self.removeSocket(socket);
      socket.removeListener('free', onFree);
      socket.removeListener('close', onCloseOrRemove);
      socket.removeListener('agentRemove', onCloseOrRemove);
    }
  });
};

TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
  var self = this;
  var placeholder = {};
  self.sockets.push(placeholder);

  var connectOptions = mergeOptions({}, self.proxyOptions, {
    method: 'CONNECT',
    path: options.host + ':' + options.port,
    agent: false,
    headers: {
      host: options.host + ':' + options.port
    }
  });
  if (options.localAddress) {
    connectOptions.localAddress = options.localAddress;
  }
  if (connectOptions.proxyAuth) {
    connectOptions.headers = connectOptions.headers || {};
    connectOptions.headers['Proxy-Authorization'] = 'Basic ' +
        new Buffer(connectOptions.proxyAuth).toString('base64');
  }

  debug('making CONNECT request');
  var connectReq = self.request(connectOptions);
  connectReq.useChunkedEncodingByDefault = false; // for v0.6
  connectReq.once('response', onResponse); // for v0.6
  connectReq.once('upgrade', onUpgrade);   // for v0.6
  connectReq.once('connect', onConnect);   // for v0.7 or later
  connectReq.once('error', onError);
  connectReq.end();

  function onResponse(res) {
    // Very hacky. This is necessary to avoid http-parser leaks.
    res.upgrade = true;
  }

  function onUpgrade(res, socket, head) {
    // Hacky.
    process.nextTick(function() {
      onConnect(res, socket, head);
    });
  }

  function onConnect(res, socket, head) {
    connectReq.removeAllListeners();
    socket.removeAllListeners();

    if (res.statusCode !== 200) {
      debug('tunneling socket could not be established, statusCode=%d',
        res.statusCode);
      socket.destroy();
      var error = new Error('tunneling socket could not be established, ' +
        'statusCode=' + res.statusCode);
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    if (head.length > 0) {
      debug('got illegal response body from proxy');
      socket.destroy();
      var error = new Error('got illegal response body from proxy');
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    debug('tunneling connection has established');
    self.sockets[self.sockets.indexOf(placeholder)] = socket;
    return cb(socket);
  }

  function onError(cause) {
    connectReq.removeAllListeners();

    debug('tunneling socket could not be established, cause=%s\n',
          cause.message, cause.stack);
    var error = new Error('tunneling socket could not be established, ' +
                          'cause=' + cause.message);
    error.code = 'ECONNRESET';
    options.request.emit('error', error);
    self.removeSocket(placeholder);
  }
};

TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
  var pos = this.sockets.indexOf(socket)
  if (pos === -1) {
    return;
  }
  this.sockets.splice(pos, 1);

  var pending = this.requests.shift();
  if (pending) {
    // If we have pending requests and a socket gets closed a new one
    // needs to be created to take over in the pool for the one that closed.
    this.createSocket(pending, function(socket) {
      pending.request.onSocket(socket);
    });
  }
};

function createSecureSocket(options, cb) {
  var self = this;
  TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
    var hostHeader = options.request.getHeader('host');
    var tlsOptions = mergeOptions({}, self.options, {
      socket: socket,
      servername: hostHeader ? hostHeader.replace(/:.*$/, '') : options.host
    });

    // 0 is dummy port for v0.6
    var secureSocket = tls.connect(0, tlsOptions);
    self.sockets[self.sockets.indexOf(socket)] = secureSocket;
    cb(secureSocket);
  });
}


function toOptions(host, port, localAddress) {
  if (typeof host === 'string') { // since v0.10
    return {
      host: host,
      port: port,
      localAddress: localAddress
    };
  }
  return host; // for v0.11 or later
}

function mergeOptions(target) {
  for (var i = 1, len = arguments.length; i < len; ++i) {
    var overrides = arguments[i];
    if (typeof overrides === 'object') {
      var keys = Object.keys(overrides);
      for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
        var k = keys[j];
        if (overrides[k] !== undefined) {
          target[k] = overrides[k];
        }
      }
    }
  }
  return target;
}


var debug;
if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
  debug = function() {
    var args = Array.prototype.slice.call(arguments);
    if (typeof args[0] === 'string') {
      args[0] = 'TUNNEL: ' + args[0];
    } else {
      args.unshift('TUNNEL:');
    }
    console.error.apply(console, args);
  }
} else {
  debug = function() {};
}
exports.debug = debug; // for test


/***/ }),

/***/ 6421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z3: () => (/* binding */ error),
  pq: () => (/* binding */ info),
  uH: () => (/* binding */ setOutput),
  $e: () => (/* binding */ warning)
});

// UNUSED EXPORTS: ExitCode, addPath, debug, endGroup, exportVariable, getBooleanInput, getIDToken, getInput, getMultilineInput, getState, group, isDebug, markdownSummary, notice, platform, saveState, setCommandEcho, setFailed, setSecret, startGroup, summary, toPlatformPath, toPosixPath, toWin32Path

// EXTERNAL MODULE: external "os"
var external_os_ = __webpack_require__(857);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function utils_toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function utils_toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function command_issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function command_issue(name, message = '') {
    command_issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __webpack_require__(6982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(9896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function file_command_issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${utils_toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function file_command_prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = utils_toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __webpack_require__(6928);
// EXTERNAL MODULE: external "http"
var external_http_ = __webpack_require__(8611);
// EXTERNAL MODULE: external "https"
var external_https_ = __webpack_require__(5692);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map
// EXTERNAL MODULE: ./node_modules/tunnel/index.js
var node_modules_tunnel = __webpack_require__(770);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(6752);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/index.js
/* eslint-disable @typescript-eslint/no-explicit-any */
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};





var HttpCodes;
(function (HttpCodes) {
    HttpCodes[HttpCodes["OK"] = 200] = "OK";
    HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
    HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
    HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
    HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
    HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
    HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
    HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
    HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
    HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
    HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
    HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
    HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
    HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
    HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
    HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
    HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
    HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
    HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
    HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
    HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
    HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
    HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
    HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
    HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
    HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
    HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function (Headers) {
    Headers["Accept"] = "accept";
    Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function (MediaTypes) {
    MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
/**
 * Returns the proxy URL, depending upon the supplied url and proxy environment variables.
 * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
 */
function lib_getProxyUrl(serverUrl) {
    const proxyUrl = pm.getProxyUrl(new URL(serverUrl));
    return proxyUrl ? proxyUrl.href : '';
}
const HttpRedirectCodes = [
    HttpCodes.MovedPermanently,
    HttpCodes.ResourceMoved,
    HttpCodes.SeeOther,
    HttpCodes.TemporaryRedirect,
    HttpCodes.PermanentRedirect
];
const HttpResponseRetryCodes = [
    HttpCodes.BadGateway,
    HttpCodes.ServiceUnavailable,
    HttpCodes.GatewayTimeout
];
const RetryableHttpVerbs = (/* unused pure expression or super */ null && (['OPTIONS', 'GET', 'DELETE', 'HEAD']));
const ExponentialBackoffCeiling = 10;
const ExponentialBackoffTimeSlice = 5;
class HttpClientError extends Error {
    constructor(message, statusCode) {
        super(message);
        this.name = 'HttpClientError';
        this.statusCode = statusCode;
        Object.setPrototypeOf(this, HttpClientError.prototype);
    }
}
class HttpClientResponse {
    constructor(message) {
        this.message = message;
    }
    readBody() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                let output = Buffer.alloc(0);
                this.message.on('data', (chunk) => {
                    output = Buffer.concat([output, chunk]);
                });
                this.message.on('end', () => {
                    resolve(output.toString());
                });
            }));
        });
    }
    readBodyBuffer() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                const chunks = [];
                this.message.on('data', (chunk) => {
                    chunks.push(chunk);
                });
                this.message.on('end', () => {
                    resolve(Buffer.concat(chunks));
                });
            }));
        });
    }
}
function isHttps(requestUrl) {
    const parsedUrl = new URL(requestUrl);
    return parsedUrl.protocol === 'https:';
}
class lib_HttpClient {
    constructor(userAgent, handlers, requestOptions) {
        this._ignoreSslError = false;
        this._allowRedirects = true;
        this._allowRedirectDowngrade = false;
        this._maxRedirects = 50;
        this._allowRetries = false;
        this._maxRetries = 1;
        this._keepAlive = false;
        this._disposed = false;
        this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
        this.handlers = handlers || [];
        this.requestOptions = requestOptions;
        if (requestOptions) {
            if (requestOptions.ignoreSslError != null) {
                this._ignoreSslError = requestOptions.ignoreSslError;
            }
            this._socketTimeout = requestOptions.socketTimeout;
            if (requestOptions.allowRedirects != null) {
                this._allowRedirects = requestOptions.allowRedirects;
            }
            if (requestOptions.allowRedirectDowngrade != null) {
                this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
            }
            if (requestOptions.maxRedirects != null) {
                this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
            }
            if (requestOptions.keepAlive != null) {
                this._keepAlive = requestOptions.keepAlive;
            }
            if (requestOptions.allowRetries != null) {
                this._allowRetries = requestOptions.allowRetries;
            }
            if (requestOptions.maxRetries != null) {
                this._maxRetries = requestOptions.maxRetries;
            }
        }
    }
    options(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('OPTIONS', requestUrl, null, additionalHeaders || {});
        });
    }
    get(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('GET', requestUrl, null, additionalHeaders || {});
        });
    }
    del(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('DELETE', requestUrl, null, additionalHeaders || {});
        });
    }
    post(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('POST', requestUrl, data, additionalHeaders || {});
        });
    }
    patch(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PATCH', requestUrl, data, additionalHeaders || {});
        });
    }
    put(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PUT', requestUrl, data, additionalHeaders || {});
        });
    }
    head(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('HEAD', requestUrl, null, additionalHeaders || {});
        });
    }
    sendStream(verb, requestUrl, stream, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request(verb, requestUrl, stream, additionalHeaders);
        });
    }
    /**
     * Gets a typed object from an endpoint
     * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
     */
    getJson(requestUrl_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            const res = yield this.get(requestUrl, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    postJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.post(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    putJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.put(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    patchJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.patch(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    /**
     * Makes a raw http request.
     * All other methods such as get, post, patch, and request ultimately call this.
     * Prefer get, del, post and patch
     */
    request(verb, requestUrl, data, headers) {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._disposed) {
                throw new Error('Client has already been disposed.');
            }
            const parsedUrl = new URL(requestUrl);
            let info = this._prepareRequest(verb, parsedUrl, headers);
            // Only perform retries on reads since writes may not be idempotent.
            const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb)
                ? this._maxRetries + 1
                : 1;
            let numTries = 0;
            let response;
            do {
                response = yield this.requestRaw(info, data);
                // Check if it's an authentication challenge
                if (response &&
                    response.message &&
                    response.message.statusCode === HttpCodes.Unauthorized) {
                    let authenticationHandler;
                    for (const handler of this.handlers) {
                        if (handler.canHandleAuthentication(response)) {
                            authenticationHandler = handler;
                            break;
                        }
                    }
                    if (authenticationHandler) {
                        return authenticationHandler.handleAuthentication(this, info, data);
                    }
                    else {
                        // We have received an unauthorized response but have no handlers to handle it.
                        // Let the response return to the caller.
                        return response;
                    }
                }
                let redirectsRemaining = this._maxRedirects;
                while (response.message.statusCode &&
                    HttpRedirectCodes.includes(response.message.statusCode) &&
                    this._allowRedirects &&
                    redirectsRemaining > 0) {
                    const redirectUrl = response.message.headers['location'];
                    if (!redirectUrl) {
                        // if there's no location to redirect to, we won't
                        break;
                    }
                    const parsedRedirectUrl = new URL(redirectUrl);
                    if (parsedUrl.protocol === 'https:' &&
                        parsedUrl.protocol !== parsedRedirectUrl.protocol &&
                        !this._allowRedirectDowngrade) {
                        throw new Error('Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.');
                    }
                    // we need to finish reading the response before reassigning response
                    // which will leak the open socket.
                    yield response.readBody();
                    // strip authorization header if redirected to a different hostname
                    if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
                        for (const header in headers) {
                            // header names are case insensitive
                            if (header.toLowerCase() === 'authorization') {
                                delete headers[header];
                            }
                        }
                    }
                    // let's make the request with the new redirectUrl
                    info = this._prepareRequest(verb, parsedRedirectUrl, headers);
                    response = yield this.requestRaw(info, data);
                    redirectsRemaining--;
                }
                if (!response.message.statusCode ||
                    !HttpResponseRetryCodes.includes(response.message.statusCode)) {
                    // If not a retry code, return immediately instead of retrying
                    return response;
                }
                numTries += 1;
                if (numTries < maxTries) {
                    yield response.readBody();
                    yield this._performExponentialBackoff(numTries);
                }
            } while (numTries < maxTries);
            return response;
        });
    }
    /**
     * Needs to be called if keepAlive is set to true in request options.
     */
    dispose() {
        if (this._agent) {
            this._agent.destroy();
        }
        this._disposed = true;
    }
    /**
     * Raw request.
     * @param info
     * @param data
     */
    requestRaw(info, data) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => {
                function callbackForResult(err, res) {
                    if (err) {
                        reject(err);
                    }
                    else if (!res) {
                        // If `err` is not passed, then `res` must be passed.
                        reject(new Error('Unknown error'));
                    }
                    else {
                        resolve(res);
                    }
                }
                this.requestRawWithCallback(info, data, callbackForResult);
            });
        });
    }
    /**
     * Raw request with callback.
     * @param info
     * @param data
     * @param onResult
     */
    requestRawWithCallback(info, data, onResult) {
        if (typeof data === 'string') {
            if (!info.options.headers) {
                info.options.headers = {};
            }
            info.options.headers['Content-Length'] = Buffer.byteLength(data, 'utf8');
        }
        let callbackCalled = false;
        function handleResult(err, res) {
            if (!callbackCalled) {
                callbackCalled = true;
                onResult(err, res);
            }
        }
        const req = info.httpModule.request(info.options, (msg) => {
            const res = new HttpClientResponse(msg);
            handleResult(undefined, res);
        });
        let socket;
        req.on('socket', sock => {
            socket = sock;
        });
        // If we ever get disconnected, we want the socket to timeout eventually
        req.setTimeout(this._socketTimeout || 3 * 60000, () => {
            if (socket) {
                socket.end();
            }
            handleResult(new Error(`Request timeout: ${info.options.path}`));
        });
        req.on('error', function (err) {
            // err has statusCode property
            // res should have headers
            handleResult(err);
        });
        if (data && typeof data === 'string') {
            req.write(data, 'utf8');
        }
        if (data && typeof data !== 'string') {
            data.on('close', function () {
                req.end();
            });
            data.pipe(req);
        }
        else {
            req.end();
        }
    }
    /**
     * Gets an http agent. This function is useful when you need an http agent that handles
     * routing through a proxy server - depending upon the url and proxy environment variables.
     * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
     */
    getAgent(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        return this._getAgent(parsedUrl);
    }
    getAgentDispatcher(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        const proxyUrl = pm.getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (!useProxy) {
            return;
        }
        return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
    }
    _prepareRequest(method, requestUrl, headers) {
        const info = {};
        info.parsedUrl = requestUrl;
        const usingSsl = info.parsedUrl.protocol === 'https:';
        info.httpModule = usingSsl ? https : http;
        const defaultPort = usingSsl ? 443 : 80;
        info.options = {};
        info.options.host = info.parsedUrl.hostname;
        info.options.port = info.parsedUrl.port
            ? parseInt(info.parsedUrl.port)
            : defaultPort;
        info.options.path =
            (info.parsedUrl.pathname || '') + (info.parsedUrl.search || '');
        info.options.method = method;
        info.options.headers = this._mergeHeaders(headers);
        if (this.userAgent != null) {
            info.options.headers['user-agent'] = this.userAgent;
        }
        info.options.agent = this._getAgent(info.parsedUrl);
        // gives handlers an opportunity to participate
        if (this.handlers) {
            for (const handler of this.handlers) {
                handler.prepareRequest(info.options);
            }
        }
        return info;
    }
    _mergeHeaders(headers) {
        if (this.requestOptions && this.requestOptions.headers) {
            return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
        }
        return lowercaseKeys(headers || {});
    }
    /**
     * Gets an existing header value or returns a default.
     * Handles converting number header values to strings since HTTP headers must be strings.
     * Note: This returns string | string[] since some headers can have multiple values.
     * For headers that must always be a single string (like Content-Type), use the
     * specialized _getExistingOrDefaultContentTypeHeader method instead.
     */
    _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
            if (headerValue) {
                clientHeader =
                    typeof headerValue === 'number' ? headerValue.toString() : headerValue;
            }
        }
        const additionalValue = additionalHeaders[header];
        if (additionalValue !== undefined) {
            return typeof additionalValue === 'number'
                ? additionalValue.toString()
                : additionalValue;
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    /**
     * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
     * Always returns a single string (not an array) since Content-Type should be a single value.
     * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
     * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
     * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
     */
    _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
            if (headerValue) {
                if (typeof headerValue === 'number') {
                    clientHeader = String(headerValue);
                }
                else if (Array.isArray(headerValue)) {
                    clientHeader = headerValue.join(', ');
                }
                else {
                    clientHeader = headerValue;
                }
            }
        }
        const additionalValue = additionalHeaders[Headers.ContentType];
        // Return the first non-undefined value, converting numbers or arrays to strings if necessary
        if (additionalValue !== undefined) {
            if (typeof additionalValue === 'number') {
                return String(additionalValue);
            }
            else if (Array.isArray(additionalValue)) {
                return additionalValue.join(', ');
            }
            else {
                return additionalValue;
            }
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    _getAgent(parsedUrl) {
        let agent;
        const proxyUrl = pm.getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (this._keepAlive && useProxy) {
            agent = this._proxyAgent;
        }
        if (!useProxy) {
            agent = this._agent;
        }
        // if agent is already assigned use that agent.
        if (agent) {
            return agent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        let maxSockets = 100;
        if (this.requestOptions) {
            maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
        }
        // This is `useProxy` again, but we need to check `proxyURl` directly for TypeScripts's flow analysis.
        if (proxyUrl && proxyUrl.hostname) {
            const agentOptions = {
                maxSockets,
                keepAlive: this._keepAlive,
                proxy: Object.assign(Object.assign({}, ((proxyUrl.username || proxyUrl.password) && {
                    proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
                })), { host: proxyUrl.hostname, port: proxyUrl.port })
            };
            let tunnelAgent;
            const overHttps = proxyUrl.protocol === 'https:';
            if (usingSsl) {
                tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
            }
            else {
                tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
            }
            agent = tunnelAgent(agentOptions);
            this._proxyAgent = agent;
        }
        // if tunneling agent isn't assigned create a new agent
        if (!agent) {
            const options = { keepAlive: this._keepAlive, maxSockets };
            agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
            this._agent = agent;
        }
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            agent.options = Object.assign(agent.options || {}, {
                rejectUnauthorized: false
            });
        }
        return agent;
    }
    _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
        let proxyAgent;
        if (this._keepAlive) {
            proxyAgent = this._proxyAgentDispatcher;
        }
        // if agent is already assigned use that agent.
        if (proxyAgent) {
            return proxyAgent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        proxyAgent = new ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, ((proxyUrl.username || proxyUrl.password) && {
            token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString('base64')}`
        })));
        this._proxyAgentDispatcher = proxyAgent;
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
                rejectUnauthorized: false
            });
        }
        return proxyAgent;
    }
    _getUserAgentWithOrchestrationId(userAgent) {
        const baseUserAgent = userAgent || 'actions/http-client';
        const orchId = process.env['ACTIONS_ORCHESTRATION_ID'];
        if (orchId) {
            // Sanitize the orchestration ID to ensure it contains only valid characters
            // Valid characters: 0-9, a-z, _, -, .
            const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, '_');
            return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
        }
        return baseUserAgent;
    }
    _performExponentialBackoff(retryNumber) {
        return __awaiter(this, void 0, void 0, function* () {
            retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
            const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
            return new Promise(resolve => setTimeout(() => resolve(), ms));
        });
    }
    _processResponse(res, options) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                const statusCode = res.message.statusCode || 0;
                const response = {
                    statusCode,
                    result: null,
                    headers: {}
                };
                // not found leads to null obj returned
                if (statusCode === HttpCodes.NotFound) {
                    resolve(response);
                }
                // get the result from the body
                function dateTimeDeserializer(key, value) {
                    if (typeof value === 'string') {
                        const a = new Date(value);
                        if (!isNaN(a.valueOf())) {
                            return a;
                        }
                    }
                    return value;
                }
                let obj;
                let contents;
                try {
                    contents = yield res.readBody();
                    if (contents && contents.length > 0) {
                        if (options && options.deserializeDates) {
                            obj = JSON.parse(contents, dateTimeDeserializer);
                        }
                        else {
                            obj = JSON.parse(contents);
                        }
                        response.result = obj;
                    }
                    response.headers = res.message.headers;
                }
                catch (err) {
                    // Invalid resource (contents not json);  leaving result obj null
                }
                // note that 3xx redirects are handled by the http layer.
                if (statusCode > 299) {
                    let msg;
                    // if exception/error in body, attempt to get better error
                    if (obj && obj.message) {
                        msg = obj.message;
                    }
                    else if (contents && contents.length > 0) {
                        // it may be the case that the exception is in the body message as string
                        msg = contents;
                    }
                    else {
                        msg = `Failed request: (${statusCode})`;
                    }
                    const err = new HttpClientError(msg, statusCode);
                    err.result = response.result;
                    reject(err);
                }
                else {
                    resolve(response);
                }
            }));
        });
    }
}
const lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => ((c[k.toLowerCase()] = obj[k]), c), {});
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/auth.js
var auth_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class BasicCredentialHandler {
    constructor(username, password) {
        this.username = username;
        this.password = password;
    }
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`${this.username}:${this.password}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return auth_awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class auth_BearerCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Bearer ${this.token}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return auth_awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class PersonalAccessTokenCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`PAT:${this.token}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return auth_awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
//# sourceMappingURL=auth.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/oidc-utils.js
var oidc_utils_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



class oidc_utils_OidcClient {
    static createHttpClient(allowRetry = true, maxRetry = 10) {
        const requestOptions = {
            allowRetries: allowRetry,
            maxRetries: maxRetry
        };
        return new HttpClient('actions/oidc-client', [new BearerCredentialHandler(oidc_utils_OidcClient.getRequestToken())], requestOptions);
    }
    static getRequestToken() {
        const token = process.env['ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
        if (!token) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable');
        }
        return token;
    }
    static getIDTokenUrl() {
        const runtimeUrl = process.env['ACTIONS_ID_TOKEN_REQUEST_URL'];
        if (!runtimeUrl) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable');
        }
        return runtimeUrl;
    }
    static getCall(id_token_url) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            var _a;
            const httpclient = oidc_utils_OidcClient.createHttpClient();
            const res = yield httpclient
                .getJson(id_token_url)
                .catch(error => {
                throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
            });
            const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
            if (!id_token) {
                throw new Error('Response json body do not have ID Token field');
            }
            return id_token;
        });
    }
    static getIDToken(audience) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            try {
                // New ID Token is requested from action service
                let id_token_url = oidc_utils_OidcClient.getIDTokenUrl();
                if (audience) {
                    const encodedAudience = encodeURIComponent(audience);
                    id_token_url = `${id_token_url}&audience=${encodedAudience}`;
                }
                debug(`ID token url is ${id_token_url}`);
                const id_token = yield oidc_utils_OidcClient.getCall(id_token_url);
                setSecret(id_token);
                return id_token;
            }
            catch (error) {
                throw new Error(`Error message: ${error.message}`);
            }
        });
    }
}
//# sourceMappingURL=oidc-utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/summary.js
var summary_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return summary_awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return summary_awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return summary_awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = (/* unused pure expression or super */ null && (_summary));
const summary = (/* unused pure expression or super */ null && (_summary));
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, path.sep);
}
//# sourceMappingURL=path-utils.js.map
// EXTERNAL MODULE: external "string_decoder"
var external_string_decoder_ = __webpack_require__(3193);
// EXTERNAL MODULE: external "events"
var external_events_ = __webpack_require__(4434);
// EXTERNAL MODULE: external "child_process"
var external_child_process_ = __webpack_require__(5317);
// EXTERNAL MODULE: external "assert"
var external_assert_ = __webpack_require__(2613);
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io-util.js
var io_util_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open: io_util_open, readdir, rename, rm, rmdir, stat, symlink, unlink } = external_fs_.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        const result = yield fs.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = external_fs_.constants.O_RDONLY;
function exists(fsPath) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return io_util_awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = external_path_.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = external_path_.dirname(filePath);
                        const upperName = external_path_.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = external_path_.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io.js
var io_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield ioUtil.exists(dest)) ? yield ioUtil.stat(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path.join(dest, path.basename(source))
            : dest;
        if (!(yield ioUtil.exists(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield ioUtil.stat(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield io_copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield ioUtil.exists(dest)) {
            let destExists = true;
            if (yield ioUtil.isDirectory(dest)) {
                // If dest is directory copy src into dest
                dest = path.join(dest, path.basename(source));
                destExists = yield ioUtil.exists(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path.dirname(dest));
        yield ioUtil.rename(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (ioUtil.IS_WINDOWS) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield ioUtil.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        ok(fsPath, 'a path argument must be provided');
        yield ioUtil.mkdir(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (IS_WINDOWS) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (IS_WINDOWS && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(external_path_.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (isRooted(tool)) {
            const filePath = yield tryGetExecutablePath(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(external_path_.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(external_path_.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield tryGetExecutablePath(external_path_.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield ioUtil.readdir(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield ioUtil.lstat(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield io_copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield ioUtil.chmod(destDir, (yield ioUtil.stat(sourceDir)).mode);
    });
}
// Buffered file copy
function io_copyFile(srcFile, destFile, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        if ((yield ioUtil.lstat(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield ioUtil.lstat(destFile);
                yield ioUtil.unlink(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield ioUtil.chmod(destFile, '0666');
                    yield ioUtil.unlink(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield ioUtil.readlink(srcFile);
            yield ioUtil.symlink(symlinkFull, destFile, ioUtil.IS_WINDOWS ? 'junction' : null);
        }
        else if (!(yield ioUtil.exists(destFile)) || force) {
            yield ioUtil.copyFile(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map
// EXTERNAL MODULE: external "timers"
var external_timers_ = __webpack_require__(3557);
;// CONCATENATED MODULE: ./node_modules/@actions/exec/lib/toolrunner.js
var toolrunner_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};







/* eslint-disable @typescript-eslint/unbound-method */
const toolrunner_IS_WINDOWS = process.platform === 'win32';
/*
 * Class for running command line tools. Handles quoting and arg parsing in a platform agnostic way.
 */
class ToolRunner extends external_events_.EventEmitter {
    constructor(toolPath, args, options) {
        super();
        if (!toolPath) {
            throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args || [];
        this.options = options || {};
    }
    _debug(message) {
        if (this.options.listeners && this.options.listeners.debug) {
            this.options.listeners.debug(message);
        }
    }
    _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args = this._getSpawnArgs(options);
        let cmd = noPrefix ? '' : '[command]'; // omit prefix when piped to a second tool
        if (toolrunner_IS_WINDOWS) {
            // Windows + cmd file
            if (this._isCmdFile()) {
                cmd += toolPath;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows + verbatim
            else if (options.windowsVerbatimArguments) {
                cmd += `"${toolPath}"`;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows (regular)
            else {
                cmd += this._windowsQuoteCmdArg(toolPath);
                for (const a of args) {
                    cmd += ` ${this._windowsQuoteCmdArg(a)}`;
                }
            }
        }
        else {
            // OSX/Linux - this can likely be improved with some form of quoting.
            // creating processes on Unix is fundamentally different than Windows.
            // on Unix, execvp() takes an arg array.
            cmd += toolPath;
            for (const a of args) {
                cmd += ` ${a}`;
            }
        }
        return cmd;
    }
    _processLineBuffer(data, strBuffer, onLine) {
        try {
            let s = strBuffer + data.toString();
            let n = s.indexOf(external_os_.EOL);
            while (n > -1) {
                const line = s.substring(0, n);
                onLine(line);
                // the rest of the string ...
                s = s.substring(n + external_os_.EOL.length);
                n = s.indexOf(external_os_.EOL);
            }
            return s;
        }
        catch (err) {
            // streaming lines to console is best effort.  Don't fail a build.
            this._debug(`error processing line. Failed with error ${err}`);
            return '';
        }
    }
    _getSpawnFileName() {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                return process.env['COMSPEC'] || 'cmd.exe';
            }
        }
        return this.toolPath;
    }
    _getSpawnArgs(options) {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
                for (const a of this.args) {
                    argline += ' ';
                    argline += options.windowsVerbatimArguments
                        ? a
                        : this._windowsQuoteCmdArg(a);
                }
                argline += '"';
                return [argline];
            }
        }
        return this.args;
    }
    _endsWith(str, end) {
        return str.endsWith(end);
    }
    _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return (this._endsWith(upperToolPath, '.CMD') ||
            this._endsWith(upperToolPath, '.BAT'));
    }
    _windowsQuoteCmdArg(arg) {
        // for .exe, apply the normal quoting rules that libuv applies
        if (!this._isCmdFile()) {
            return this._uvQuoteCmdArg(arg);
        }
        // otherwise apply quoting rules specific to the cmd.exe command line parser.
        // the libuv rules are generic and are not designed specifically for cmd.exe
        // command line parser.
        //
        // for a detailed description of the cmd.exe command line parser, refer to
        // http://stackoverflow.com/questions/4094699/how-does-the-windows-command-interpreter-cmd-exe-parse-scripts/7970912#7970912
        // need quotes for empty arg
        if (!arg) {
            return '""';
        }
        // determine whether the arg needs to be quoted
        const cmdSpecialChars = [
            ' ',
            '\t',
            '&',
            '(',
            ')',
            '[',
            ']',
            '{',
            '}',
            '^',
            '=',
            ';',
            '!',
            "'",
            '+',
            ',',
            '`',
            '~',
            '|',
            '<',
            '>',
            '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
            if (cmdSpecialChars.some(x => x === char)) {
                needsQuotes = true;
                break;
            }
        }
        // short-circuit if quotes not needed
        if (!needsQuotes) {
            return arg;
        }
        // the following quoting rules are very similar to the rules that by libuv applies.
        //
        // 1) wrap the string in quotes
        //
        // 2) double-up quotes - i.e. " => ""
        //
        //    this is different from the libuv quoting rules. libuv replaces " with \", which unfortunately
        //    doesn't work well with a cmd.exe command line.
        //
        //    note, replacing " with "" also works well if the arg is passed to a downstream .NET console app.
        //    for example, the command line:
        //          foo.exe "myarg:""my val"""
        //    is parsed by a .NET console app into an arg array:
        //          [ "myarg:\"my val\"" ]
        //    which is the same end result when applying libuv quoting rules. although the actual
        //    command line from libuv quoting rules would look like:
        //          foo.exe "myarg:\"my val\""
        //
        // 3) double-up slashes that precede a quote,
        //    e.g.  hello \world    => "hello \world"
        //          hello\"world    => "hello\\""world"
        //          hello\\"world   => "hello\\\\""world"
        //          hello world\    => "hello world\\"
        //
        //    technically this is not required for a cmd.exe command line, or the batch argument parser.
        //    the reasons for including this as a .cmd quoting rule are:
        //
        //    a) this is optimized for the scenario where the argument is passed from the .cmd file to an
        //       external program. many programs (e.g. .NET console apps) rely on the slash-doubling rule.
        //
        //    b) it's what we've been doing previously (by deferring to node default behavior) and we
        //       haven't heard any complaints about that aspect.
        //
        // note, a weakness of the quoting rules chosen here, is that % is not escaped. in fact, % cannot be
        // escaped when used on the command line directly - even though within a .cmd file % can be escaped
        // by using %%.
        //
        // the saving grace is, on the command line, %var% is left as-is if var is not defined. this contrasts
        // the line parsing rules within a .cmd file, where if var is not defined it is replaced with nothing.
        //
        // one option that was explored was replacing % with ^% - i.e. %var% => ^%var^%. this hack would
        // often work, since it is unlikely that var^ would exist, and the ^ character is removed when the
        // variable is used. the problem, however, is that ^ is not removed when %* is used to pass the args
        // to an external program.
        //
        // an unexplored potential solution for the % escaping problem, is to create a wrapper .cmd file.
        // % can be escaped within a .cmd file.
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\'; // double the slash
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '"'; // double the quote
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _uvQuoteCmdArg(arg) {
        // Tool runner wraps child_process.spawn() and needs to apply the same quoting as
        // Node in certain cases where the undocumented spawn option windowsVerbatimArguments
        // is used.
        //
        // Since this function is a port of quote_cmd_arg from Node 4.x (technically, lib UV,
        // see https://github.com/nodejs/node/blob/v4.x/deps/uv/src/win/process.c for details),
        // pasting copyright notice from Node within this function:
        //
        //      Copyright Joyent, Inc. and other Node contributors. All rights reserved.
        //
        //      Permission is hereby granted, free of charge, to any person obtaining a copy
        //      of this software and associated documentation files (the "Software"), to
        //      deal in the Software without restriction, including without limitation the
        //      rights to use, copy, modify, merge, publish, distribute, sublicense, and/or
        //      sell copies of the Software, and to permit persons to whom the Software is
        //      furnished to do so, subject to the following conditions:
        //
        //      The above copyright notice and this permission notice shall be included in
        //      all copies or substantial portions of the Software.
        //
        //      THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
        //      IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
        //      FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
        //      AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
        //      LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
        //      FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS
        //      IN THE SOFTWARE.
        if (!arg) {
            // Need double quotation for empty argument
            return '""';
        }
        if (!arg.includes(' ') && !arg.includes('\t') && !arg.includes('"')) {
            // No quotation needed
            return arg;
        }
        if (!arg.includes('"') && !arg.includes('\\')) {
            // No embedded double quotes or backslashes, so I can just wrap
            // quote marks around the whole thing.
            return `"${arg}"`;
        }
        // Expected input/output:
        //   input : hello"world
        //   output: "hello\"world"
        //   input : hello""world
        //   output: "hello\"\"world"
        //   input : hello\world
        //   output: hello\world
        //   input : hello\\world
        //   output: hello\\world
        //   input : hello\"world
        //   output: "hello\\\"world"
        //   input : hello\\"world
        //   output: "hello\\\\\"world"
        //   input : hello world\
        //   output: "hello world\\" - note the comment in libuv actually reads "hello world\"
        //                             but it appears the comment is wrong, it should be "hello world\\"
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\';
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '\\';
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _cloneExecOptions(options) {
        options = options || {};
        const result = {
            cwd: options.cwd || process.cwd(),
            env: options.env || process.env,
            silent: options.silent || false,
            windowsVerbatimArguments: options.windowsVerbatimArguments || false,
            failOnStdErr: options.failOnStdErr || false,
            ignoreReturnCode: options.ignoreReturnCode || false,
            delay: options.delay || 10000
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
    }
    _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result['windowsVerbatimArguments'] =
            options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
            result.argv0 = `"${toolPath}"`;
        }
        return result;
    }
    /**
     * Exec a tool.
     * Output will be streamed to the live console.
     * Returns promise with return code
     *
     * @param     tool     path to tool to exec
     * @param     options  optional exec options.  See ExecOptions
     * @returns   number
     */
    exec() {
        return toolrunner_awaiter(this, void 0, void 0, function* () {
            // root the tool path if it is unrooted and contains relative pathing
            if (!isRooted(this.toolPath) &&
                (this.toolPath.includes('/') ||
                    (toolrunner_IS_WINDOWS && this.toolPath.includes('\\')))) {
                // prefer options.cwd if it is specified, however options.cwd may also need to be rooted
                this.toolPath = external_path_.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
            }
            // if the tool is only a file name, then resolve it from the PATH
            // otherwise verify it exists (add extension on Windows if necessary)
            this.toolPath = yield which(this.toolPath, true);
            return new Promise((resolve, reject) => toolrunner_awaiter(this, void 0, void 0, function* () {
                this._debug(`exec tool: ${this.toolPath}`);
                this._debug('arguments:');
                for (const arg of this.args) {
                    this._debug(`   ${arg}`);
                }
                const optionsNonNull = this._cloneExecOptions(this.options);
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                    optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + external_os_.EOL);
                }
                const state = new ExecState(optionsNonNull, this.toolPath);
                state.on('debug', (message) => {
                    this._debug(message);
                });
                if (this.options.cwd && !(yield exists(this.options.cwd))) {
                    return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
                }
                const fileName = this._getSpawnFileName();
                const cp = external_child_process_.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
                let stdbuffer = '';
                if (cp.stdout) {
                    cp.stdout.on('data', (data) => {
                        if (this.options.listeners && this.options.listeners.stdout) {
                            this.options.listeners.stdout(data);
                        }
                        if (!optionsNonNull.silent && optionsNonNull.outStream) {
                            optionsNonNull.outStream.write(data);
                        }
                        stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.stdline) {
                                this.options.listeners.stdline(line);
                            }
                        });
                    });
                }
                let errbuffer = '';
                if (cp.stderr) {
                    cp.stderr.on('data', (data) => {
                        state.processStderr = true;
                        if (this.options.listeners && this.options.listeners.stderr) {
                            this.options.listeners.stderr(data);
                        }
                        if (!optionsNonNull.silent &&
                            optionsNonNull.errStream &&
                            optionsNonNull.outStream) {
                            const s = optionsNonNull.failOnStdErr
                                ? optionsNonNull.errStream
                                : optionsNonNull.outStream;
                            s.write(data);
                        }
                        errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.errline) {
                                this.options.listeners.errline(line);
                            }
                        });
                    });
                }
                cp.on('error', (err) => {
                    state.processError = err.message;
                    state.processExited = true;
                    state.processClosed = true;
                    state.CheckComplete();
                });
                cp.on('exit', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                cp.on('close', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    state.processClosed = true;
                    this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                state.on('done', (error, exitCode) => {
                    if (stdbuffer.length > 0) {
                        this.emit('stdline', stdbuffer);
                    }
                    if (errbuffer.length > 0) {
                        this.emit('errline', errbuffer);
                    }
                    cp.removeAllListeners();
                    if (error) {
                        reject(error);
                    }
                    else {
                        resolve(exitCode);
                    }
                });
                if (this.options.input) {
                    if (!cp.stdin) {
                        throw new Error('child process missing stdin');
                    }
                    cp.stdin.end(this.options.input);
                }
            }));
        });
    }
}
/**
 * Convert an arg string to an array of args. Handles escaping
 *
 * @param    argString   string of arguments
 * @returns  string[]    array of arguments
 */
function argStringToArray(argString) {
    const args = [];
    let inQuotes = false;
    let escaped = false;
    let arg = '';
    function append(c) {
        // we only escape double quotes.
        if (escaped && c !== '"') {
            arg += '\\';
        }
        arg += c;
        escaped = false;
    }
    for (let i = 0; i < argString.length; i++) {
        const c = argString.charAt(i);
        if (c === '"') {
            if (!escaped) {
                inQuotes = !inQuotes;
            }
            else {
                append(c);
            }
            continue;
        }
        if (c === '\\' && escaped) {
            append(c);
            continue;
        }
        if (c === '\\' && inQuotes) {
            escaped = true;
            continue;
        }
        if (c === ' ' && !inQuotes) {
            if (arg.length > 0) {
                args.push(arg);
                arg = '';
            }
            continue;
        }
        append(c);
    }
    if (arg.length > 0) {
        args.push(arg.trim());
    }
    return args;
}
class ExecState extends external_events_.EventEmitter {
    constructor(options, toolPath) {
        super();
        this.processClosed = false; // tracks whether the process has exited and stdio is closed
        this.processError = '';
        this.processExitCode = 0;
        this.processExited = false; // tracks whether the process has exited
        this.processStderr = false; // tracks whether stderr was written to
        this.delay = 10000; // 10 seconds
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
            throw new Error('toolPath must not be empty');
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
            this.delay = options.delay;
        }
    }
    CheckComplete() {
        if (this.done) {
            return;
        }
        if (this.processClosed) {
            this._setResult();
        }
        else if (this.processExited) {
            this.timeout = (0,external_timers_.setTimeout)(ExecState.HandleTimeout, this.delay, this);
        }
    }
    _debug(message) {
        this.emit('debug', message);
    }
    _setResult() {
        // determine whether there is an error
        let error;
        if (this.processExited) {
            if (this.processError) {
                error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
            }
            else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
                error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
            }
            else if (this.processStderr && this.options.failOnStdErr) {
                error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
            }
        }
        // clear the timeout
        if (this.timeout) {
            clearTimeout(this.timeout);
            this.timeout = null;
        }
        this.done = true;
        this.emit('done', error, this.processExitCode);
    }
    static HandleTimeout(state) {
        if (state.done) {
            return;
        }
        if (!state.processClosed && state.processExited) {
            const message = `The STDIO streams did not close within ${state.delay / 1000} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
            state._debug(message);
        }
        state._setResult();
    }
}
//# sourceMappingURL=toolrunner.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/exec/lib/exec.js
var exec_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


/**
 * Exec a command.
 * Output will be streamed to the live console.
 * Returns promise with return code
 *
 * @param     commandLine        command to execute (can include additional args). Must be correctly escaped.
 * @param     args               optional arguments for tool. Escaping is handled by the lib.
 * @param     options            optional exec options.  See ExecOptions
 * @returns   Promise<number>    exit code
 */
function exec_exec(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        const commandArgs = tr.argStringToArray(commandLine);
        if (commandArgs.length === 0) {
            throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
        }
        // Path to tool to execute should be first arg
        const toolPath = commandArgs[0];
        args = commandArgs.slice(1).concat(args || []);
        const runner = new tr.ToolRunner(toolPath, args, options);
        return runner.exec();
    });
}
/**
 * Exec a command and get the output.
 * Output will be streamed to the live console.
 * Returns promise with the exit code and collected stdout and stderr
 *
 * @param     commandLine           command to execute (can include additional args). Must be correctly escaped.
 * @param     args                  optional arguments for tool. Escaping is handled by the lib.
 * @param     options               optional exec options.  See ExecOptions
 * @returns   Promise<ExecOutput>   exit code, stdout, and stderr
 */
function getExecOutput(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        var _a, _b;
        let stdout = '';
        let stderr = '';
        //Using string decoder covers the case where a mult-byte character is split
        const stdoutDecoder = new StringDecoder('utf8');
        const stderrDecoder = new StringDecoder('utf8');
        const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
        const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
        const stdErrListener = (data) => {
            stderr += stderrDecoder.write(data);
            if (originalStdErrListener) {
                originalStdErrListener(data);
            }
        };
        const stdOutListener = (data) => {
            stdout += stdoutDecoder.write(data);
            if (originalStdoutListener) {
                originalStdoutListener(data);
            }
        };
        const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
        const exitCode = yield exec_exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
        //flush any remaining characters
        stdout += stdoutDecoder.end();
        stderr += stderrDecoder.end();
        return {
            exitCode,
            stdout,
            stderr
        };
    });
}
//# sourceMappingURL=exec.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/platform.js
var platform_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const getWindowsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout: version } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', undefined, {
        silent: true
    });
    const { stdout: name } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', undefined, {
        silent: true
    });
    return {
        name: name.trim(),
        version: version.trim()
    };
});
const getMacOsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c, _d;
    const { stdout } = yield exec.getExecOutput('sw_vers', undefined, {
        silent: true
    });
    const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : '';
    const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : '';
    return {
        name,
        version
    };
});
const getLinuxInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout } = yield exec.getExecOutput('lsb_release', ['-i', '-r', '-s'], {
        silent: true
    });
    const [name, version] = stdout.trim().split('\n');
    return {
        name,
        version
    };
});
const platform = external_os_.platform();
const arch = external_os_.arch();
const isWindows = platform === 'win32';
const isMacOS = platform === 'darwin';
const isLinux = platform === 'linux';
function getDetails() {
    return platform_awaiter(this, void 0, void 0, function* () {
        return Object.assign(Object.assign({}, (yield (isWindows
            ? getWindowsInfo()
            : isMacOS
                ? getMacOsInfo()
                : getLinuxInfo()))), { platform,
            arch,
            isWindows,
            isMacOS,
            isLinux });
    });
}
//# sourceMappingURL=platform.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function core_setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${path.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return file_command_issueFileCommand('OUTPUT', file_command_prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    command_issueCommand('set-output', { name }, utils_toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function core_debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    command_issueCommand('error', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    command_issueCommand('warning', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map

/***/ }),

/***/ 8022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ q)
/* harmony export */ });
/* unused harmony exports Hooks, Marked, Parser, Renderer, TextRenderer, Tokenizer, defaults, getDefaults, lexer, marked, options, parse, parseInline, parser, setOptions, use, walkTokens */
/**
 * marked v18.4.5 - a markdown parser
 * Copyright (c) 2018-2026, MarkedJS. (MIT License)
 * Copyright (c) 2011-2018, Christopher Jeffrey. (MIT License)
 * https://github.com/markedjs/marked
 */

/**
 * DO NOT EDIT THIS FILE
 * The code in this file is generated from files in ./src/
 */

function we(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var W=we();function ht(i){W=i}var Pe={exec:()=>null};function me(i){let e=[];return n=>{let t=Math.max(0,Math.min(3,n-1)),r=e[t];return r||(r=i(t),e[t]=r),r}}var Kt=/(^|[^\[])\^/g;function x(i,e=""){let n=typeof i=="string"?i:i.source,t={replace:(r,s)=>{let o=typeof s=="string"?s:s.source;return o=o.replace(Kt,"$1"),n=n.replace(r,o),t},getRegex:()=>new RegExp(n,e)};return t}var gt=((i="")=>{try{return!!new RegExp("(?<=1)(?<!1)"+i)}catch{return!1}})(),Xt=/(?!-[ \t])(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?/,Vt=x(/^ *([^\n ][^\n]*)\n {0,3}(delimiter)/).replace("delimiter",Xt).getRegex(),ft=/\[[\t\fxX\p{Z}]\]/u,Yt={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,codeTrailingBlankLine:/\n[ \t]+$/,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,onlyMarkers:/^[-*+>\d.) \t]*[-*+>.)][ \t]*$/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:x(/^marker[ \t]+\S/,"u").replace("marker",ft).getRegex(),listReplaceTask:x(/^marker[ \t]+/,"u").replace("marker",ft).getRegex(),listTaskCheckbox:ft,anyLine:/\n.*\n/,hrefBrackets:/^<([^\n]*)>$/,tableHeader:x(/^header(?:\n|$)/).replace("header",Vt).getRegex(),tableDelimiter:/[:|]/,tableDelimiterRow:x(/^(?=[- \t]*[:|])[ \t]*delimiter$/).replace("delimiter",Xt).getRegex(),tableContent:/[^ \t\r\n]/,tableRowBlankLine:/\n[ \t]*$/,tableAlignChars:/^\||\|[ \t]*$/g,tableAlignRight:/^[ \t]*-+:[ \t]*$/,tableAlignCenter:/^[ \t]*:-+:[ \t]*$/,tableAlignLeft:/^[ \t]*:-+[ \t]*$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}\p{M}\p{Cf}]/u,backtickRunOrEscape:/`+|\\([\p{P}\p{S}])/gu,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,caret:Kt,percentDecode:/%25/g,unchangedUrl:/^[\w\-.!~*'();/?:@&=+$,#%]*$/,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:i=>new RegExp(`^( {0,3}${i})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:me(i=>new RegExp(`^ {0,${i}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:me(i=>new RegExp(`^ {0,${i}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:me(i=>new RegExp(`^ {0,${i}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:me(i=>new RegExp(`^ {0,${i}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:me(i=>new RegExp(`^ {0,${i}}#`)),htmlBeginRegex:me(i=>new RegExp(`^ {0,${i}}(?:</?(?:${mt})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,"i")),blockquoteBeginRegex:me(i=>new RegExp(`^ {0,${i}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,nestedListMarkerSpace:/^([*+-]|\d{1,9}[.)])[ \t]+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/,orderedListText:/^ {0,3}\d{1,9}[.)][ \t]+[^ \t\n]/},Kn=/^(?:[ \t]*(?:\n|$))+/,Xn=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,Vn=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,Ze=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,Yn=/^ {0,3}(#{1,6})(?=[ \t\n]|$)([^\n]*)(?:\n+|$)/,pe=/ {0,3}#{1,6}(?:[ \t\n]|$)/,Jt=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,mt="address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul",xt=x(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").replace("tag",mt).getRegex(),en=/^(?!bull |blockCode|fences|blockquote|heading|html)((?:lineChar|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,Se=(i,e,n=Yt.listInterruptsParagraph)=>x(i).replace(/listInterrupt/g,n).replace(/bull/g,Jt).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/html/g,xt).getRegex(),Jn=Se(x(en).replace("lineChar",/[^\n]/).getRegex(),pe),er=/^(?!listInterrupt|fences|blockquote|heading|html)((?:[^\n]|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,tr=/^(?:bull |blockCode)/,nr=/^(?:[ \t]*(?:\n|$)|listInterrupt|fences|blockquote|heading|hr|html)/,rr=/\n(?:[ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)/,w={...Yt,lheadingStartBlocker:Se(tr,pe),lheadingLineInterrupt:Se(nr,pe),lheadingContInterrupt:Se(rr,pe)},tn=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,sr=/^[^\n]+/,bt=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,ir=x(/^ {0,3}\[(label)\]:[ \t]*(?:\n[ \t]*)?([^<\x00-\x20\x7f][^\x00-\x20\x7f]*|<(?:\\.|[^\n<>\\])*>)(?:(?:[ \t]+(?:\n[ \t]*)?|[ \t]*\n[ \t]*)(title))?[ \t]*(?:\n+|$)/).replace("label",bt).replace("title",/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex(),or=x(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,Jt).getRegex(),Rt=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,nn=/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/,ar=x("^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))","i").replace("comment",Rt).replace("tag",mt).replace("attribute",nn).getRegex(),Ue=(i,e=pe,n=!1)=>x(tn).replace("hr",Ze).replace("heading",e).replace("|lheading","").replace(n?"table":"|table",n?w.tableHeader:"").replace("blockquote"," {0,3}>").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list",i).replace("html",xt).getRegex(),rn=Ue(w.listInterruptsParagraph),sn=Ue(w.listInterruptsParagraph,pe,!0);function on(i){return i===sn?rn:i}var Ot=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,lr=Ue(Ot),Ut=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,an=i=>x(/^(first)(?:next)*/).replace("first",x(Ut).replace("blank",/[ \t]*(?:\n|$)| {4}/).getRegex()).replace("next",x(Ut).replace("blank",/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,i).getRegex(),ur=an(lr),Tt={blockquote:ur,code:Xn,def:ir,fences:Vn,heading:Yn,hr:Ze,html:ar,lheading:Jn,lheadingAfterDef:Se(er,pe),list:or,newline:Kn,paragraph:rn,table:Pe,text:sr},cr=x(/ {0,3}<(?:(?!(?:script|pre|style|textarea)(?![a-z0-9-]))[a-z][a-z0-9-]*(?:attribute)*?[ \t]*\/?|\/[a-z][a-z0-9-]*[ \t]*)>[ \t]*(?:\n|$)/,"i").replace("attribute",nn).getRegex(),pr=x(/^header(?:\n((?:(?![ \t]*\n|hr|heading|blockquote|code|fences|list|html|tagLine)[^\n]*(?:\n|$))*)\n*|$)/,"i").replace("header",Vt).replace("hr",Ze).replace("heading",pe).replace("blockquote"," {0,3}>").replace("code","(?: {4}| {0,3}	)[^\\n]").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list",Ot).replace("html",xt).replace("tagLine",cr).getRegex(),dr={...Tt,table:pr,paragraph:sn},ln=/ {0,3}#{1,6}(?:\s|$)/,hr=Se(x(en).replace("lineChar",/./).getRegex(),ln,/bull /),fr={...Tt,blockquote:an(Ue(Ot,ln)),html:x(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment",Rt).replace(/tag/g,"(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:Pe,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:x(tn).replace("hr",Ze).replace("heading",` *#{1,6} *[^
]`).replace("|table","").replace("blockquote"," {0,3}>").replace("|fences","").replace("|list","").replace("|html","").replace("lheading",hr).getRegex()},gr=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,kr=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,un=/^( {2,}|\\)\n(?![ \t\n]*$)[ \t]*/,mr=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,le=/[\p{P}\p{S}]/u,ye=/[\s\p{P}\p{S}]/u,Ce=/[^\s\p{P}\p{S}]/u,xr=x(/^((?![*_])punctSpace)/,"u").replace(/punctSpace/g,ye).getRegex(),br=/[\p{Pi}\p{Ps}"']/u,cn=/(?!~)[\p{P}\p{S}]/u,Rr=/(?!~)[\s\p{P}\p{S}]/u,Or=/(?:[^\s\p{P}\p{S}]|~)/u,Tr=x(/link|precode-code|html/,"g").replace("link",/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace("precode-",gt?"(?<!`)()":"(^^|[^`])").replace("code",/(?<b>`+)[^`]+\k<b>(?!`)/).replace("html",/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),pn=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,wr=x(pn,"u").replace(/punct/g,le).getRegex(),Pr=x(pn,"u").replace(/punct/g,cn).getRegex(),Sr=/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,yr=x(Sr,"u").replace(/openQuote/g,br).replace(/punct/g,le).getRegex(),dn="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)",Cr=x(dn,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Ir=x(dn,"gu").replace(/\(\?=\[\\s\]\|\$\)/g,"(?=~*(?:[\\s]|$))").replace(/\(\?=punctSpace\|\$\)/g,"(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g,`(?=~*${Ce.source})`).replace(/\(\?=punct\)/g,"(?=~*punct)").replace(/notPunctSpace/g,Or).replace(/punctSpace/g,Rr).replace(/punct/g,cn).getRegex(),Lr="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)",_r=x(Lr,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Ar=x("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)","gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Er="^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)",$r=x(Er,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Mr=x(/^~~?(?:((?!~)punct)|[^\s~])/,"u").replace(/punct/g,le).getRegex(),Br="^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)",Hr=x(Br,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Dr=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,zr=x(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,"gu").replace(/punct/g,le).getRegex(),qr=x(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace("scheme",/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email",/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex(),Fr=x(Rt).replace("(?:-->|$)","-->").getRegex(),jr=x("^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z][\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").replace("comment",Fr).replace("attribute",/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),hn=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,Ge=x(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace("brackets",hn).getRegex(),Qe=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,Nr=x(/\((?:char)*\)/).replace("char",Qe).getRegex(),vr=x(/\((?:char|p1)*\)/).replace("char",Qe).replace("p1",Nr).getRegex(),Wr=x(/\((?:char|p2)*\)/).replace("char",Qe).replace("p2",vr).getRegex(),Gr=x(/(?!<)(?:char|p3)+/).replace("char",Qe).replace("p3",Wr).getRegex(),Zr=x(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace("label",Ge).replace("href",x(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace("bareHref",Gr).getRegex()).replace("title",/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex(),Ur=x(/^!?\[(label)\]\[(ref)\]/).replace("label",Ge).replace("ref",bt).getRegex(),Qr=x(/^!?\[(ref)\](?:\[\])?/).replace("ref",bt).getRegex(),Qt=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,Kr=x(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace("brackets",hn).getRegex(),Xr=x("reflink|nolink(?!\\()","g").replace("reflink",x(/^!?\[(label)\]\[(ref)\]/).replace("label",Kr).replace("ref",Qt).getRegex()).replace("nolink",x(/^!?\[(ref)\](?:\[\])?/).replace("ref",Qt).getRegex()).getRegex(),wt=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,Vr=/(?:[\w-]|\\[-_])/,Yr=/\\?\.(?=[a-zA-Z0-9])/,Pt=x(/(?:char+dot)+char*[a-zA-Z0-9](?!char|dot)/).replace(/char/g,Vr).replace(/dot/g,Yr).getRegex(),Jr=x(/(?:[A-Za-z0-9._+-]|\\[._+-])+(@)domain/).replace("domain",Pt).getRegex(),es=x(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,/(?:[A-Za-z0-9._+-]|\\[._+-])+@domain/).replace(/domain/g,Pt).getRegex(),St={anyPunctuation:Dr,anyPunctuationOutsideCode:zr,autolink:qr,blockSkip:Tr,br:un,code:kr,del:Pe,delLDelim:Pe,delRDelim:Pe,emStrongLDelim:wr,emStrongRDelimAst:Cr,emStrongRDelimUnd:Ar,escape:gr,link:Zr,nolink:Qr,punctuation:xr,reflink:Ur,reflinkSearch:Xr,tag:jr,text:mr,url:Pe},ts={...St,emStrongLDelim:yr,emStrongRDelimAst:_r,emStrongRDelimUnd:$r,link:x(/^!?\[(label)\]\((.*?)\)/).replace("label",Ge).getRegex(),reflink:x(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label",Ge).getRegex()},ns=/(?:[\w-]+\.){0,10}?[a-zA-Z0-9-]*_(?:[\w-]*\.[\w-]+|[\w-]+|(?=[^\s<]))(?!\.?[\w-])/;function fn(i){return x(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace("emailHead",i?/[A-Za-z0-9.+-]+(?=@)|/:"").replace("emailAhead",i?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:"").replace("emailTail",i?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:"").replace("protocolStart",gt?"(?<![a-zA-Z])":"").replace("protocol",wt).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace("wwwStart",gt?"(?<![^\\s*_~(])www\\.":"www\\.").getRegex()}function gn(i){return x(i).replace(/\{2,\}/g,"*").getRegex()}var Ae={...St,emStrongRDelimAst:Ir,emStrongLDelim:Pr,delLDelim:Mr,delRDelim:Hr,url:x(/^emailProtocol|^((?:protocol):\/\/|www\.)(?!invalidDomain)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace("invalidDomain",ns).replace("emailProtocol",es).replace("protocol",wt).replace("email",Jr).getRegex(),del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:fn(!0)},kn={...Ae,br:x(un).replace("{2,}","*").getRegex(),text:gn(Ae.text)},kt={bare:x(/(^|[^A-Za-z0-9._+\\-]|\\(?![._+-]))(?:[A-Za-z0-9._+-]|\\[._+-])+(?=@domain)/,"g").replace("domain",Pt).getRegex(),urlStart:x(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace("protocol",wt).getRegex(),text:fn(!1)},rs={...kt,text:gn(kt.text)};function mn(i){if(i.url===Ae.url){if(i.text===Ae.text)return kt;if(i.text===kn.text)return rs}}var de={normal:Tt,gfm:dr,pedantic:fr},G={normal:St,gfm:Ae,breaks:kn,pedantic:ts};var ss={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"},xn=i=>ss[i];function N(i,e){if(e){if(w.escapeTest.test(i))return i.replace(w.escapeReplace,xn)}else if(w.escapeTestNoEncode.test(i))return i.replace(w.escapeReplaceNoEncode,xn);return i}function On(i){return w.numericCharacterReference.test(i)?i.replace(w.numericCharacterReferenceOrAmpersand,(e,n,t)=>{if(n===void 0&&t===void 0)return"&amp;";let r=n===void 0?Number.parseInt(t,16):Number.parseInt(n,10);return r===0||r>1114111||r>=55296&&r<=57343?"\uFFFD":r===38?"&amp;":String.fromCodePoint(r)}):i}function yt(i){if(w.unchangedUrl.test(i))return i;try{i=encodeURI(i).replace(w.percentDecode,"%")}catch{return null}return i}function is(i){let e=[],n=0;for(let t=i.indexOf("|");t!==-1;t=i.indexOf("|",t+1)){let r=t;for(;r>n&&i[r-1]==="\\";)r--;(t-r)%2||(e.push(i.slice(n,t)),n=t+1)}return e.push(i.slice(n)),e}function Ke(i,e){let n=i.includes("\\|"),t=n?is(i):i.split("|");if(w.tableContent.test(t[0])||t.shift(),t.length>0&&!w.tableContent.test(t[t.length-1])&&t.pop(),e)for(t.length>e&&(t.length=e);t.length<e;)t.push("");for(let r=0;r<t.length;r++){let s=t[r],o=s.search(w.tableContent);if(o===-1){t[r]="";continue}let a=s.length;for(;!w.tableContent.test(s[a-1]);)a--;let l=s.slice(o,a);t[r]=n?l.replace(w.slashPipe,"|"):l}return t}function Y(i,e){let n=i.length;for(;n>0&&i[n-1]===e;)n--;return i.slice(0,n)}function xe(i){let e=i.length;for(;e>0;){let n=i.charCodeAt(e-1);if(n!==32&&n!==9&&n!==10)break;e--}return i.slice(0,e)}function Ct(i){let e=i.length;for(;e>0;){let t=i.charCodeAt(e-1);if(t!==32&&t!==9&&t!==10)break;e--}let n=i.indexOf(`
`,e);return n===-1?i:e===0?"":i.indexOf(`
`,n+1)===-1?i:i.slice(0,n)}function Ie(i,e=!1){let n=e?w.multipleSpaceGlobal:w.multipleSpaceTabGlobal,t=i.trim().replace(n," ").toLowerCase();return t.includes("\u0131")?t.split("\u0131").map(r=>r.toUpperCase().toLowerCase()).join("\u0131"):t.toUpperCase().toLowerCase()}function It(i,e){if(i.indexOf(e[0])===-1&&i.indexOf(e[1])===-1)return-1;let n=0;for(let t=0;t<i.length;t++)if(i[t]==="\\")t++;else if(i[t]===e[0])n++;else if(i[t]===e[1]&&(n--,n<0))return t;return n>0?-2:-1}var os=`?!.,:*_'"~`;function as(i){return i>=48&&i<=57||i>=65&&i<=90||i>=97&&i<=122}function bn(i,e,n,t){let r=0;for(let s=0;s<e;s++)i[s]===n?r--:i[s]===t&&r++;return r}function Tn(i){let e=i.length,n,t;for(;e>0;){let r=i[e-1];if(r===")"){if(n??=bn(i,e,"(",")"),n<=0)break;n--,e--}else if(r==="]"){if(t??=bn(i,e,"[","]"),t<=0)break;t--,e--}else if(r===";"){let s=e-2;for(;s>=0&&as(i.charCodeAt(s));)s--;e=s>=0&&s<e-2&&i[s]==="&"?s:e-1}else if(os.includes(r))e--;else break}return e}var ue=new WeakMap,Lt=0;function _t(i){let e={"*":-1,_:-1},n=-1,t=i.length;for(let r=0;r<t;r++){let s=i[r];if(s!=="*"&&s!=="_"&&s!=="~")continue;let o=r===0?`
`:i[r-1],a=r+1;for(;a<t&&i[a]===s;)a++;o!==" "&&o!=="	"&&o!==`
`&&o!=="\r"&&o!=="\f"&&(s==="~"?n=r:e[s]=r),r=a-1}return{maskedSrc:i,lastPossibleEmStrongCloserIndex:e,lastPossibleDelCloserIndex:n}}function Rn(i){let e={"*":[],_:[]},n={"*":[],_:[]},t=i.length;for(let s=0;s<t;s++){let o=i[s];if(o!=="*"&&o!=="_")continue;let a=s===0?`
`:i[s-1],l=s+1;for(;l<t&&i[l]===o;)l++;a!==" "&&a!=="	"&&a!==`
`&&a!=="\r"&&a!=="\f"&&(e[o].push(s),n[o].push(l-s)),s=l-1}let r={"*":[],_:[]};for(let s of["*","_"]){let o=n[s],a=new Array(o.length),l=0;for(let c=o.length-1;c>=0;c--)l+=o[c],a[c]=l;r[s]=a}return{closerRunStarts:e,closerCharSuffix:r}}function wn(i,e,n,t){let r=e===void 0?{}:_t(e);n&&(r.tag=n),t&&(r.code=t,Lt++);let s=ue.get(i);s?s.push(r):ue.set(i,[r])}function Pn(i){let e=ue.get(i);e&&(e.pop()?.code&&Lt--,e.length===0&&ue.delete(i))}function Xe(i,e,n){let t=ue.get(i)?.at(-1);return t?.maskedSrc===e?t.lastPossibleEmStrongCloserIndex[n]:_t(e).lastPossibleEmStrongCloserIndex[n]}function Sn(i,e,n,t){let r=ue.get(i)?.at(-1),s;r&&r.maskedSrc===e?(r.closerRunIndex||(r.closerRunIndex=Rn(e)),s=r.closerRunIndex):s=Rn(e);let o=s.closerRunStarts[n],a=0,l=o.length;for(;a<l;){let c=a+l>>>1;o[c]<t?a=c+1:l=c}return a<o.length?s.closerCharSuffix[n][a]:0}function Ve(i,e){let n=ue.get(i)?.at(-1);return n?.maskedSrc===e?n.lastPossibleDelCloserIndex:_t(e).lastPossibleDelCloserIndex}function At(i,e){let n=ue.get(i)?.at(-1)?.tag;return n&&n.currentSrc===e?n:void 0}function Ee(i,e){let n=i.lastGt??=i.src.lastIndexOf(">");if(n<=e)return!1;let t=i.src,r=t.charCodeAt(e+1);return r===63?(i.lastPiEnd??=t.lastIndexOf("?>"))>=e+2:r===33?t.charCodeAt(e+2)===45&&t.charCodeAt(e+3)===45?(i.lastCommentEnd??=t.lastIndexOf("-->"))>=e+2:t.startsWith("<![CDATA[",e)?(i.lastCdataEnd??=t.lastIndexOf("]]>"))>=e+9:n>=e+3:!0}function yn(i,e){if(Lt===0)return;let n=ue.get(i)?.at(-1)?.code;return n&&n.currentSrc===e?n:void 0}function Ye(i,e){let n=e;for(;i.charCodeAt(n)===96;)n++;return n-e}function Je(i,e,n){for(;(e=i.indexOf("`",e))!==-1;){let t=Ye(i,e);if(t===n)return e;e+=t}return-1}function $e(i,e=0){let n=e,t="";for(let r of i)if(r==="	"){let s=4-n%4;t+=" ".repeat(s),n+=s}else t+=r,n++;return t}function Et(i,e,n){let t=n.blockquoteFenceClose.exec(i)?.[1];return t&&t[0]===e[0]&&t.length>=e.length}function Cn(i,e){let n=0,t=0;for(;i[t]===" "||i[t]==="	";){let r=i[t]==="	"?4-n%4:1;if(n+r>e)return n<e?" ".repeat(n+r-e)+i.slice(t+1):i.slice(t);n+=r,t++}return i.slice(t)}function In(i){let e="",n=0;for(let t=0;t<i.length;t++){let r=i[t],s="",o=0,a=0,l=0,c=0,d=0;for(;d<r.length&&l<c+4;d++)if(r[d]===" "||r[d]==="	")l+=r[d]===" "?1:4-l%4;else if(r[d]===">"&&(!e||o<n))s+=" ".repeat(l-s.length)+">",l++,o++,a=d+1,c=l+ +(r[a]===" "||r[a]==="	");else break;o!==n&&(e="");let p=o?s+" ".repeat(l-s.length)+r.slice(d):r,f=p.slice(c);if(e){if(!Et(f,e,w)){r[a]==="	"&&s.length%4!==3&&(s+=" ".repeat(4-s.length%4),a++),i[t]=s+r.slice(a);continue}e=""}else{if(w.blockquoteListItemStart.test(f))break;e=w.blockquoteFenceOpen.exec(f)?.[1]??"",n=o}i[t]=p}}var at=G.normal.tag,$t=G.normal.autolink,Dn=G.normal.code,Mt=G.normal.anyPunctuationOutsideCode;function zn(i,e,n,t){if(n===Dn){let s=Ye(i,e);if(!t.has(s)){let o=Je(i,e+s,s);if(o!==-1)return o+s-1;t.add(s)}return e+s-1}let r=n.exec(i.slice(e));return r?e+r[0].length-1:e}function ls(i,e){if(!i.includes("\\")||!i.includes("\\[")&&!i.includes("\\]"))return i;let n="",t=0,r;for(let s=0;s<i.length;s++){if(i[s]==="\\"&&i[s+1]!==void 0){(i[s+1]==="["||i[s+1]==="]")&&(n+=i.slice(t,s)+i[s+1],t=s+2),s++;continue}i[s]==="`"&&(s=zn(i,s,e.inline.code,r??=new Set))}return t===0?i:n+i.slice(t)}function Ln(i,e,n,t,r){let s=e.href,o=e.title||null,a=ls(i[1],r),l=i[0].charAt(0)==="!",c=t.state.inLink,d=t.state.linkEmitted,p=t.state.inRawBlock;t.state.inLink=!0,t.state.linkEmitted=!1;let f,b=!1,h=!1;try{f=t.inlineTokens(i[1]),b=t.state.linkEmitted,h=!0}finally{t.state.linkEmitted=d,t.state.inLink=c,(l||!h)&&(t.state.inRawBlock=p)}if(!l){if(b){t.state.inRawBlock=p;return}t.state.linkEmitted=!0}return{type:l?"image":"link",raw:n,href:s,title:o,text:a,tokens:f}}function us(i,e,n,t){let r=n.other.indentCodeCompensation.exec(i);if(r===null)return e;let s=r[1].length;return e.split(`
`).map(o=>{let a=n.other.beginningSpace.exec(o);if(a===null)return o;let[l]=a,c=l.indexOf("	");if(c!==-1&&c<s){if(t)return" ".repeat(4-s)+o.slice(c+1);if(i[s]==="~")return o}return o.slice(Math.min(l.length,s))}).join(`
`)}function et(i,e,n){return i.includes("	")?i.replace(n.leadingSpaceTab,t=>$e(t,e)):i}function tt(i){let e=i.indexOf(`
`);return e<0?i:i.slice(0,e)}function nt(i,e,n){let t=e.listTextInterrupt.exec(i);return!t||n&&t[0]==="|"}function _n(i,e,{other:n}){if(i==="?")return i;if(i)return Et(e,i,n)?"":i;let t=0;for(;t<3&&e[t]===" ";)t++;return e[t]==="<"||e[t]===">"||n.blockquoteListItemStart.test(e)?"?":e[t]!=="`"&&e[t]!=="~"?"":n.blockquoteFenceOpen.exec(e)?.[1]??""}function cs(i,e,n,t,r){let s=n.split(`
`),o=0,a=0;for(let l of i){if(!e.startsWith(l.raw,o))return;let c=a,d=l.raw.split(`
`);if(o+=l.raw.length,a+=d.length-1,l.type!=="code"||l.codeBlockStyle==="indented")continue;let p=d.at(-1)?d:d.slice(0,-1),f=r.blockquoteFenceOpen.exec(p[0])?.[1],b=r.blockquoteFenceClose.exec(p.at(-1))?.[1];if(!f)continue;let h=r.indentCodeCompensation.exec(l.raw)?.[1].length??0,P=s.slice(c+1,c+p.length-(b?.[0]===f[0]&&b.length>=f.length?1:0));if(!P.some(u=>u.includes("	")))continue;let m=P.map(u=>Cn(u,t+h)).join(`
`);l.text=!m||m.endsWith(`
`)?m+`
`:m}}function An(i,e,n){let t=i,r=0,s=i.startsWith(" >")?1:0,o=!0,a;for(;!e.test(t)&&(a=n.other.nestedBlockMarker.exec(t));){let c=i.length-t.length+a[0].search(n.other.nonSpaceChar);o&&(r+=c-s,s=c),o=i[c]!==">",t=t.slice(a[0].length),o||(s=i.length-t.length)}let l=i.search(n.other.nonSpaceChar);return l>1&&i[l]===">"?[t,-1]:[t,o?r+i.length-t.length+t.search(n.other.nonSpaceChar)-s:r]}function En(i,e){return e.orderedListText.test(i)&&!e.listInterruptsParagraph.test(i)}function ps(i,e,n){let t="",r;for(;r=n.other.nestedListMarkerSpace.exec(i);){let s=$e(r[0],e);if(t+=s,e+=s.length,i=i.slice(r[0].length),s.length-r[1].length>4)break}return t+i}function $n(i,e,n,t,r){if(!e.includes("<"))return!1;let s=t.inline.tag===at,o=t.inline.autolink===$t,a=s||o?At(r,i)??{src:i,currentSrc:i}:void 0,l=a?a.src.length-i.length:0,c=a?a.lastGt??=a.src.lastIndexOf(">"):0;if(s&&o&&c<=l+n)return!1;let d;for(let p=0;p<e.length;p++){if(e[p]==="\\"){p++;continue}if(e[p]==="`"){p=zn(e,p,t.inline.code,d??=new Set);continue}if(e[p]!=="<")continue;let f=l+n+p;if(s&&o&&c<=f)return!1;let b=i.slice(n+p),h=(!s||Ee(a,f)?t.inline.tag.exec(b):null)||(!o||c>f?t.inline.autolink.exec(b):null);if(h){if(h[0].length>e.length-p)return!0;p+=h[0].length-1}}return!1}function it(i){if(!i)return!1;let e=i.length-1;for(;e>=0&&i[e].type==="space";){if(i[e].raw.includes(`
`))return!1;e--}let n=i[e];return!n||n.raw.endsWith(`
`)?!1:n.type==="paragraph"||n.type==="text"||n.type==="def"?!0:n.type==="list"?it(n.items.at(-1)?.tokens):n.type==="blockquote"?it(n.tokens):!1}var Mn=new WeakMap;function Bn(i,e){if(i.ahead&&(i.ahead.left-=e)<0)throw new Error}function ds(i,e,n,t){let{state:r,inlineQueue:s,tokens:o}=i,{links:a}=o;n.left-=e.length,n.depth++,i.state={...r,top:!1,lineColumn:t,ahead:n},i.inlineQueue=[],o.links=Object.create(null);try{return it(i.blockTokens(e,[]))}catch{return!0}finally{i.state=r,i.inlineQueue=s,o.links=a,n.depth--}}function Hn(i,e){return i.includes("	")&&i.split(`
`).some(n=>e.tableDelimiterRow.test(n.trimStart().replace(e.nestedContainerMarkers,"")))}function rt(i,e){return e?.lineColumn?.(i.length-i.indexOf(`
`)-1)===-1}function st(i,e){if(!i||!e.other.tableDelimiter.test(i[2]))return;let n=Ke(i[1]),t=Ke(i[2]);if(n.length===t.length)return[n,t]}var hs=new Set(["code","heading","hr","html","table"]),z=class i{options;rules;lexer;constructor(e){this.options=e||W}space(e){let n=this.rules.block.newline.exec(e);if(n&&n[0].length>0)return{type:"space",raw:n[0]}}code(e){let n=this.lexer?.state.lastToken?.type;if(!this.options.pedantic&&(n==="def"||this.options.gfm&&(n==="paragraph"||n==="text")))return;let t=this.rules.block.code.exec(e);if(t){let r=this.options.pedantic?t[0]:Ct(t[0]).replace(this.rules.other.codeTrailingBlankLine,""),s=r.replace(this.rules.other.codeRemoveIndent,"");return{type:"code",raw:r,codeBlockStyle:"indented",text:s}}}fences(e){let n=this.rules.block.fences.exec(e);if(n){let t=n[0],r=us(t,n[3]||"",this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);n[3]!==void 0&&(r===""||r.endsWith(`
`))&&(r+=`
`);let s=n[2];if(s){let o=0,a=s.length;for(;o<a&&(s[o]===" "||s[o]==="	");)o++;for(;a>o&&(s[a-1]===" "||s[a-1]==="	");)a--;s=s.slice(o,a).replace(this.rules.inline.anyPunctuation,"$1")}return{type:"code",raw:t,lang:s,text:r}}}heading(e){let n=this.rules.block.heading.exec(e);if(n){let t;if(this.options.pedantic)t=n[2].trim(),this.rules.other.endingHash.test(t)&&(t=Y(t,"#").trim());else{if(t=xe(n[2]),this.rules.other.endingHash.test(t)){let r=Y(t,"#");(!r||this.rules.other.endingSpaceTabChar.test(r))&&(t=xe(r))}t=t.replace(this.rules.other.leadingSpaceTab,"")}return{type:"heading",raw:Y(n[0],`
`),depth:n[1].length,text:t,tokens:this.lexer.inline(t)}}}hr(e){let n=this.rules.block.hr.exec(e);if(n)return{type:"hr",raw:Y(n[0],`
`)}}blockquote(e){let n=this.rules.block.blockquote.exec(e);if(n){let t=Y(n[0],`
`).split(`
`),r=t.length,s=[],o=[],{pedantic:a,gfm:l}=this.options,c=l&&!a,{state:d}=this.lexer,{other:p}=this.rules,{top:f,lineColumn:b,inBlockquote:h,lastToken:P}=d,m=n[0].includes("	"),u=b&&m?new Map:void 0,k=0,S=0,y=0,L,O="";Bn(d,n[0].length),d.inBlockquote=!0,d.lineColumn=u&&(g=>u.get(k-1-g)??0);try{for(;S<r;){let g=L?r:S;for(;g<r&&!p.blockquoteStart.test(t[g])&&!(g>S&&c&&p.tableDelimiterRow.test(t[g]));)g++;for(;g<r&&p.blockquoteStart.test(t[g]);)g++;let _=t.slice(S,g);m&&!L&&f&&!h&&In(_);let T=y;for(let I=0;I<_.length;I++){let E=_[I];if(E[0]===">"||p.blockquoteStart.test(E)){let Z=E.indexOf(">")+1;E=E.slice(Z);let ee=E[0]===" "||E[0]==="	";if(m){let A=(b?.(e.length-T)??0)+Z;E[0]==="	"&&L?.type!=="blockquote"&&(E=et(E,A,p)),u?.set(k,A+Number(ee))}ee&&(E=E.slice(1))}else!L&&I&&p.listSetextUnderline.test(E)?E="    "+E.trimStart():L?.type==="list"&&c&&p.tableDelimiterRow.test(E)&&(E=E.trimStart());T+=t[S+I].length+1,k+=E.length+1,_[I]=E}let R=_.join(`
`);if(L){let I=L.raw+O,E=I+`
`+R;d.lastToken=o.at(-1),d.top=f;let Z=this[L.type](E);o.push(Z);let ee=Z.raw.slice(I.length).split(`
`).length-1;if(L.type==="blockquote"){E.slice(Z.raw.length)===`
`&&(ee=_.length);let A=s.pop();s.push(A.slice(0,Math.max(0,A.length-O.length-L.text.length))+Z.text)}for(let A=0;A<ee;A++){let ie=t[S++];y+=ie.length+1,L.type==="list"&&s.push(p.blockquoteStart.test(ie)?_[A]:ie)}if(L=void 0,S===r||!p.blockquoteStart.test(t[S]))break;continue}if(S=g,y=T,s.push(R),d.top=!0,d.lastToken=P,this.lexer.blockTokens(R,o,!0),g===r)break;let C=o.length-1;if(O="",!a)for(;o[C]?.type==="space";)O=o[C--].raw+O;let H=o[C]?.type;if(hs.has(H)||H==="list"&&!a&&!it(o[C].items.at(-1)?.tokens))break;(H==="blockquote"||H==="list")&&(L=o[C],o.length=C)}}finally{d.lineColumn=b,d.top=f,d.inBlockquote=h,d.lastToken=P}return{type:"blockquote",raw:e.slice(0,y-1),tokens:o,text:s.join(`
`)}}}list(e){let{block:n,other:t}=this.rules,r=n.list.exec(e);if(r){let{state:s,inlineQueue:o}=this.lexer,{pedantic:a,gfm:l}=this.options,c=l&&!a,d=s.lastToken?.type;if(!a&&(d==="text"||d==="def")&&!t.listInterruptsParagraph.test(e))return;let p=e,f=r[1].trim(),b=f.length>1,h={type:"list",raw:"",ordered:b,start:b?+f.slice(0,-1):"",loose:!1,items:[]},P=t.listItemRegex(b?"\\d{1,9}\\"+f.slice(-1):a?"[*+-]":"\\"+f),{lineColumn:m,top:u,ahead:k}=s,S=[],y=!1,L=!this.options.pedantic&&this.fences===i.prototype.fences&&!this.options.extensions?.block?.length,O=[];for(;e&&(r=P.exec(e))&&!n.hr.test(e);){let T="",R,C=0,H=!1,I=m?.(e.length)??0,E=e;e=e.slice(r[0].length);let Z=tt(r[2]),ee=r[1].length,A=a?$e(Z,ee):et(Z,I+ee,t),ie=t.blankLine.test(A),D=ie?tt(e):"",ze=ie?1:A.search(t.nonSpaceChar);ze>4&&(ze=1);let U=a?2:ee+ze;if(a?T=A.replace(t.leadingSpaceTab,""):ie||(A=A.slice(ze),s.top&&!s.inBlockquote&&A.includes("	")&&(A=ps(A,U,this.rules)),T=A),ie&&t.blankLine.test(D))do e=e.slice(D.length+1),D=tt(e);while(e&&t.blankLine.test(D));else if(e){let qe=t.nextBulletRegex(U),Re=t.hrRegex(U),jt=t.fencesBeginRegex(U),Nt=(a?t.pedanticHeadingBeginRegex:t.headingBeginRegex)(U),vt=t.htmlBeginRegex(U),Un=t.blockquoteBeginRegex(U),fe=!1,B=a?-2:-1,Oe=0,X=0,Wt=!1,Gt=!0,Fe=0,je="";for(;e;){let pt=tt(e);if(D=a?pt.replace(t.listReplaceNesting,"  "):pt,qe.test(D)||Un.test(D)||jt.test(D)||Nt.test(D)||vt.test(D)||Re.test(D))break;let ge=a?D:et(D,0,t),Te=ge.search(t.nonSpaceChar);if(Te>=U||t.blankLine.test(D))T+=`
`+ge.slice(U),fe=!1;else{if(ie)break;let te=c&&t.tableDelimiterRow.test(D);if(!a&&!fe){let V=!1,re="";for(let v of T.slice(Fe).split(`
`)){if(je=_n(je,v,this.rules),B===-2)continue;let F=v.search(t.nonSpaceChar),Le=(B===-1||X<0)&&!Gt;if(Gt=F<0,Fe+=v.length+1,re&&(F<0||F>=B)){re=_n(re,v.slice(B),this.rules);continue}if(re="",te&&F<0&&B>0&&!Oe){V=!0;continue}if(V&&F>=B+4)continue;if(V=!1,F<0){B=-1;continue}let Q=v.slice(F);if(te&&(X=-1),B>=0){let se=X>=0?X:B;if(F>=se+4||nt(Q,t,te)||te&&t.blockquoteListItemStart.test(Q)&&!t.listInterruptsParagraph.test(Q)||F>=B&&X===B&&En(Q,t)||Wt&&F>=se&&Q[0]===">"&&En(Q.replace(t.blockquoteSetextReplace2,""),t))continue}B=-1;let K=te?$e(v,I+U):v,[ae,Zt]=K.includes("	")?[K,F]:An(K,Re,this.rules),We=ae.search(t.nonSpaceChar);if(We<0)continue;let _e=ae.slice(We);if(We<4&&nt(_e,t,te)){B=K.length-_e.length;let se=K.indexOf(">");te&&se>=0&&se<B&&(B=se),Oe=ae===K?B+4:0,X=Zt,Wt=se===Zt&&K.lastIndexOf(">",B)===se,(Le&&Q[0]!==">"&&!t.listInterruptsParagraph.test(Q)||n.def.test(_e)||te&&(K.includes("|")||K.includes(">")))&&(X=-1)}else if(te&&ae!==K&&!t.blockquoteStart.test(K)){if(_e[0]==="<"){let se=ae+T.slice(Fe-1);n.html.exec(se)?.[0]===se&&(re="?")}else re=t.blockquoteFenceOpen.exec(ae)?.[1]??"";B=K.length-ae.length,Oe=0,V=!0}else We<4&&"`~<".includes(_e[0])&&(B=-2)}if(re||je&&je!=="?")break;if(t.onlyMarkers.test(A)&&(k?k.depth<2:fs(this))){let v=xe(T),F=2*T.length+100,Le=k?0:Mn.get(o)??2e4,Q=k??{left:F+Le-C,depth:0};if(v.length<=Q.left){let K=ds(this.lexer,v,Q,R||te||c&&Hn(v,t)?ae=>R?.has(v.length-ae)?-1:I+U:void 0);if(k||(C=F-Math.max(Q.left-Le,0),Q.left<Le&&Mn.set(o,Math.max(Q.left,0))),!K){H=!!te&&v.includes("	");break}}}V&&(B=-1)}let ke=A;if(!a&&!T.includes(`
`)&&!A.includes("	")&&([ke]=An(A,Re,this.rules),t.blankLine.test(ke)))break;let dt=!fe&&ke.replace(t.tabCharGlobal,"    ").search(t.nonSpaceChar)>=4;if(!fe){if(dt&&B<0||jt.test(ke)||Nt.test(ke)||vt.test(ke)||Re.test(ke))break;if(!a){let V=A.replace(t.nestedContainerMarkers,"");if(n.fences.test(V)||n.heading.test(V)||n.hr.test(V))break}}let Qn=!a&&t.listSetextUnderline.test(D)&&(dt||fe||!D.includes("	")&&n.lheading.test(`${A}
${D}`)),Ne=ge.slice(Te),ve=Qn?" ".repeat(dt?Oe:B>=0&&!Oe?0:4)+D.trimStart():D;if(te)(R??=new Set).add(T.length+1),ve=D.trimStart();else if(B>=0&&!Oe&&X>=0&&Te>=4&&X+4<=Te+U)ve=!l&&B>X&&nt(Ne,t)?Ne:" ".repeat(Math.max(X+4,B>X?Te:0))+Ne;else{let V=!a&&!fe&&ge.startsWith("    ")?n.list.exec(A):null;if(V?.[2]){let re=V[1].length,v=et(V[2],re,t),F=v.search(t.nonSpaceChar);F>0&&F<=4&&!t.nestedBlockMarker.test(v.slice(F))&&Te>=re+F&&t.listInterruptsParagraph.test(ge.slice(re+F))&&(ve=`    ${ge}`)}nt(Ne,t)||(X=-1)}T+=`
`+ve,Fe=T.length+1,fe=!0}ie=t.blankLine.test(D),e=e.slice(pt.length+1),A=ge.slice(U)}}let Ft=E.slice(0,E.length-e.length);if(h.loose||(h.loose=y,y=t.doubleBlankLine.test(Ft)),R||H||c&&Hn(T,t)){let qe=h.items.length;S[qe]=Re=>R?.has(h.items[qe].text.length-Re)?-1:I+U}h.items.push({type:"list_item",raw:Ft,task:!!l&&t.listIsTask.test(T),loose:!1,text:T,tokens:[]}),L&&O.push(U)}let g=h.items.at(-1);if(g)g.raw=xe(g.raw),g.text=xe(g.text);else return;if(h.raw=xe(p.slice(0,p.length-e.length)),k&&e)return h;let _=[];for(let T=k?h.items.length-1:0;T<h.items.length;T++){let R=h.items[T];s.top=!1,_.push(o.length),s.lineColumn=S[T];try{Bn(s,R.text.length),R.tokens=this.lexer.blockTokens(R.text,[])}finally{s.lineColumn=m,s.top=u}if(k)return h;if(L&&R.raw.includes("	")&&R.tokens.some(C=>C.type==="code")&&cs(R.tokens,R.text,R.raw,O[T],t),!h.loose){for(let C of R.tokens)if(C.type==="space"&&t.anyLine.test(C.raw)){h.loose=!0;break}}}for(let T=0;T<h.items.length;T++){let R=h.items[T],C=R.tokens[0];if(R.task&&(C?.type==="text"||C?.type==="paragraph")){R.text=R.text.replace(t.listReplaceTask,""),C.raw=C.raw.replace(t.listReplaceTask,""),C.text=C.text.replace(t.listReplaceTask,"");for(let I=_[T];I<o.length;I++)if(o[I].tokens===C.tokens){o[I].src=o[I].src.replace(t.listReplaceTask,"");break}let H=t.listTaskCheckbox.exec(R.raw);if(H){let I={type:"checkbox",raw:H[0]+" ",checked:H[0][1]==="x"||H[0][1]==="X"};R.checked=I.checked,h.loose?C.tokens?(C.raw=I.raw+C.raw,C.text=I.raw+C.text,C.tokens.unshift(I)):R.tokens.unshift({type:"paragraph",raw:I.raw,text:I.raw,tokens:[I]}):R.tokens.unshift(I)}}else R.task&&(R.task=!1);if(h.loose){R.loose=!0;for(let H of R.tokens)H.type==="text"&&(H.type="paragraph")}}return h}}html(e){let n=this.rules.block.html.exec(e);if(n){let t=this.lexer.state.lastToken?.type;if(!this.options.pedantic&&(t==="paragraph"||t==="text"||t==="def")&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=Ct(n[0]),s=r===n[0]?r:r+`
`;return{type:"html",block:!0,raw:r,pre:n[1]==="pre"||n[1]==="script"||n[1]==="style",text:s}}}def(e){let n=this.rules.block.def.exec(e);if(n){if(!this.rules.other.startAngleBracket.test(n[2])&&It(n[2],"()")!==-1)return;let t=Ie(n[1],this.options.pedantic),r=n[2]?n[2].replace(this.rules.other.hrefBrackets,"$1").replace(this.rules.inline.anyPunctuation,"$1"):"",s=n[3]?n[3].substring(1,n[3].length-1).replace(this.rules.inline.anyPunctuation,"$1"):n[3];return{type:"def",tag:t,raw:Y(n[0],`
`),href:r,title:s}}}table(e){let{block:n,other:t}=this.rules,r;if(this.options.gfm&&!this.options.pedantic){let p=e.includes(`
`)&&t.tableHeader.exec(e);if(!p)return;if(r=st(p,this.rules),!r||rt(e,this.lexer?.state)){this.lexer&&(this.lexer.state.rejectedTable=p[0]);return}}let s=n.table.exec(e);if(!s||(r??=st(s,this.rules),!r))return;let[o,a]=r,l=s[3]&&t.tableContent.test(s[3])?s[3].replace(t.tableRowBlankLine,"").split(`
`):[],c=a.map(p=>t.tableAlignRight.test(p)?"right":t.tableAlignCenter.test(p)?"center":t.tableAlignLeft.test(p)?"left":null),d=(p,f)=>p.map((b,h)=>({text:b,tokens:this.lexer.inline(b),header:f,align:c[h]}));return{type:"table",raw:Y(s[0],`
`),header:d(o,!0),align:c,rows:l.map(p=>d(Ke(p,o.length),!1))}}lheading(e){let{block:n,other:t}=this.rules,s=(!this.options.pedantic&&this.lexer?.state.lastToken?.type==="def"?n.lheadingAfterDef:n.lheading).exec(e);if(s){if(this.options.gfm&&!this.options.pedantic&&t.tableDelimiter.test(s[1]))for(let a=0,l;(l=s[1].indexOf(`
`,a))>=0;a=l+1){let c=t.tableHeader.exec(s[1].slice(a));if(c&&!rt(e.slice(a),this.lexer?.state)){if(st(c,this.rules)){this.lexer&&(this.lexer.state.lheadingTableStop=e.length-a);return}break}}let o=s[1].trim();return!this.options.pedantic&&o.includes(`
`)&&(o=o.replace(t.setextContinuationIndent,`
`)),{type:"heading",raw:Y(s[0],`
`),depth:s[2].charAt(0)==="="?1:2,text:o,tokens:this.lexer.inline(o)}}}paragraph(e){let{block:n,other:t}=this.rules,r=this.lexer.state.rejectedTable,o=(r&&e.startsWith(r)?on(n.paragraph):n.paragraph).exec(e);if(o){let a=o[1].endsWith(`
`)?o[1].slice(0,-1):o[1],l=a.indexOf(`
`)===-1&&a.charCodeAt(0)>32?a:a.replace(t.leadingSpaceTabGlobal,"");return{type:"paragraph",raw:o[0],text:l,tokens:this.lexer.inline(l)}}}text(e){let{block:n,other:t}=this.rules,r=n.text.exec(e);if(r){let s=this.lexer?.state,o=this.options.gfm&&!this.options.pedantic,a=t.textIndentedContinuation.exec(e.slice(r[0].length))?.[0]??"",l=r[0]+a;if(a&&o){let d=l.lastIndexOf(`
`),p=e.slice(d+1);st(t.tableHeader.exec(p),this.rules)&&!rt(p,s)&&(l=l.slice(0,d))}let c=l;return o&&(a||rt(e,s)||s?.lastToken?.type==="text"&&(s.inBlockquote||n.code.test(l)))?c=l.replace(t.leadingSpaceTabGlobal,""):a&&(c=r[0]+a.replace(t.codeRemoveIndent,"")),{type:"text",raw:l,text:c,tokens:this.lexer.inline(c)}}}escape(e){if(e.charCodeAt(0)!==92)return;let n=this.rules.inline.escape.exec(e);if(n)return{type:"escape",raw:n[0],text:n[1]}}tag(e){if(e.charCodeAt(0)!==60)return;if(this.rules.inline.tag===at){let t=At(this,e);if(t&&!Ee(t,t.src.length-e.length))return}let n=this.rules.inline.tag.exec(e);if(n)return!this.lexer.state.inLink&&this.rules.other.startATag.test(n[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(n[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.test(n[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(n[0])&&(this.lexer.state.inRawBlock=!1),{type:"html",raw:n[0],inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:n[0]}}link(e){if(this.lexer.state.linkParenPossible===!1)return;let n=e.charCodeAt(0);if(n!==91&&n!==33)return;let t=this.rules.inline.link.exec(e);if(t){let r=t[0].charAt(0)==="!"?2:1;if(!this.options.pedantic&&$n(e,t[1],r,this.rules,this))return;let s=t[2];if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(s)){if(!this.rules.other.endAngleBracket.test(s))return;let c=Y(s.slice(0,-1),"\\");if((s.length-c.length)%2===0)return}else{let c=It(t[2],"()");if(c===-2)return;if(c>-1){let p=(t[0].charAt(0)==="!"?5:4)+t[1].length+c;t[2]=t[2].substring(0,c),t[0]=t[0].substring(0,p).trim(),t[3]=""}}let o=Y(t[0].slice(0,-1),"\\");if((t[0].length-o.length)%2===0)return;let a=t[2],l="";if(this.options.pedantic){let c=this.rules.other.pedanticHrefTitle.exec(a);c&&(a=c[1],l=c[3])}else l=t[3]?t[3].slice(1,-1):"";return this.options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(this.options.pedantic&&!this.rules.other.endAngleBracket.test(s.trim())?a=a.slice(1):a=a.slice(1,-1)),Ln(t,{href:a&&a.replace(this.rules.inline.anyPunctuation,"$1"),title:l&&l.replace(this.rules.inline.anyPunctuation,"$1")},t[0],this.lexer,this.rules)}}reflink(e,n){let t=e.charCodeAt(0);if(t!==91&&t!==33)return;let r;if((r=this.rules.inline.reflink.exec(e))||(r=this.rules.inline.nolink.exec(e))){let s=r[0].charAt(0)==="!"?2:1;if(!this.options.pedantic&&$n(e,r[1],s,this.rules,this))return;let o=n[Ie(r[2]||r[1],this.options.pedantic)];if(!o){let a=r[0].charAt(0);return this.lexer.state.inRawBlock?{type:"text",raw:a,text:a,escaped:!0}:{type:"text",raw:a,text:a}}return Ln(r,o,r[0],this.lexer,this.rules)}}emStrong(e,n,t=""){let r=e[0];if(r!=="*"&&r!=="_")return;let s=n.length-e.length,o=Xe(this,n,r);if(o<=s)return;let a=this.rules.inline.emStrongLDelim.exec(e);if(!a||!a[1]&&!a[2]&&!a[3]&&!a[4])return;let l=t===r,c=s;for(;!this.options.pedantic&&c>0&&n[c-1]===r;)c--;let d=[...n.slice(Math.max(0,c-2),c)].at(-1)??"",p=d==="*"||d==="_"||this.rules.inline.punctuation.test(d);c<s&&(t=d);let f=c<s?p:t==="*"||t==="_"||this.rules.inline.punctuation.test(t);if(a[4]&&this.rules.other.unicodeAlphaNumeric.test(t))return;let b=a[1]||a[3]||"";if(!b||!t||f){let h=[...a[0]].length-1,P,m,u=h,k=0,S=0,y=0,L=0,O=r==="*"?"_":"*",g=s-c+h,_=!this.options.pedantic&&!!d.trim()&&(!!b||r==="*"&&!p),T=r==="*"?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,R=s+h;if(o<R)return;n=n.slice(-1*e.length+h);let C=o-R;for(T.lastIndex=0;(a=T.exec(n))!==null&&!(a.index>C);){if(P=a[1]||a[2]||a[3]||a[4]||a[5]||a[6],!P)continue;m=[...P].length;let H=m>u-h,I=m<=S&&!!((y+m)%3||!(y%3||m%3));if(I){for(;L<a.index&&n[L]!==O;)L++;I=L>=a.index}if(a[3]||a[4]){u+=m;continue}else if((a[5]||a[6]||_&&H)&&g%3&&!((g+m)%3)){if(l&&(a[5]||a[6]))break;I?(k-=m,S-=m):(k+=m,!this.options.pedantic&&(a[5]||a[6])&&(S+=m,y=m));continue}if(I&&u<=m){if(m!==S||T.lastIndex>C)break;S=0,k-=m,C=n.indexOf(r,T.lastIndex);continue}if(u-=m,H&&(S=0),u>0)continue;m=Math.min(m,m+u+k);let E=[...a[0]][0].length,Z=e.slice(0,h+a.index+E+m);if(Math.min(h,m)%2){let A=Z.slice(1,-1);return{type:"em",raw:Z,text:A,tokens:this.lexer.inlineTokens(A)}}let ee=Z.slice(2,-2);return{type:"strong",raw:Z,text:ee,tokens:this.lexer.inlineTokens(ee)}}}}codespan(e){if(e.charCodeAt(0)!==96)return;let n=this.rules.inline.code===Dn?yn(this,e):void 0,t=n?Ye(e,0):0;if(n?.unclosed?.has(t))return;let r=this.rules.inline.code.exec(e);if(!r){n&&(n.unclosed??=new Set).add(t);return}let s=r[2].replace(this.rules.other.newLineCharGlobal," "),o=this.rules.other.nonSpaceChar.test(s),a=this.rules.other.startingSpaceChar.test(s)&&this.rules.other.endingSpaceChar.test(s);return o&&a&&(s=s.substring(1,s.length-1)),{type:"codespan",raw:r[0],text:s}}br(e){let n=e.charCodeAt(0);if(n!==32&&n!==92&&n!==10)return;let t=this.rules.inline.br.exec(e);if(t)return{type:"br",raw:t[0]}}del(e,n,t=""){if(e.charCodeAt(0)!==126)return;let r=n.length-e.length,s=Ve(this,n);if(s<=r)return;let o=this.rules.inline.delLDelim.exec(e);if(!o)return;if(!(o[1]||"")||!t||t==="*"||t==="_"||r>0&&n[r-1]==="_"||this.rules.inline.punctuation.test(t)){let l=[...o[0]].length-1,c,d,p=l,f=this.rules.inline.delRDelim,b=r+l;if(s<b)return;n=n.slice(-1*e.length+l);let h=s-b;for(f.lastIndex=0;(o=f.exec(n))!==null&&!(o.index>h);){if(c=o[1]||o[2]||o[3]||o[4]||o[5]||o[6],!c||(d=[...c].length,d!==l))continue;if(o[3]||o[4]){p+=d;continue}if(p-=d,p>0)continue;d=Math.min(d,d+p);let P=[...o[0]][0].length,m=e.slice(0,l+o.index+P+d),u=m.slice(l,-l);return{type:"del",raw:m,text:u,tokens:this.lexer.inlineTokens(u)}}}}autolink(e){if(e.charCodeAt(0)!==60)return;let n=this.rules.inline.autolink.exec(e);if(n){let t,r;return n[2]==="@"?(t=n[1],r="mailto:"+t):(t=n[1],r=t),{type:"link",raw:n[0],text:t,href:r,autolink:!0,tokens:[{type:"text",raw:t,text:t}]}}}url(e){let n;if(n=this.rules.inline.url.exec(e)){let t=n[2]==="@",r=t?n[0]:n[0].slice(0,Tn(n[0])),s=!n[1]&&r.includes("\\")?r.replace(this.rules.inline.anyPunctuation,"$1"):r,o=s;return t?o="mailto:"+s:n[1]==="www."&&(o="http://"+s),{type:"link",raw:r,text:s,href:o,autolink:!0,tokens:[{type:"text",raw:s,text:s}]}}}inlineText(e){return Bt(e,this.rules.inline.text,this.lexer.state.inRawBlock)}},{prototype:J}=z,ot={space:J.space,code:J.code,fences:J.fences,heading:J.heading,hr:J.hr,blockquote:J.blockquote,list:J.list,html:J.html,def:J.def,table:J.table,lheading:J.lheading,paragraph:J.paragraph,text:J.text},Me={};function fs(i){let{lexer:e}=i,n=e.options?.extensions;if(e.tokenizer!==i||n?.block?.length||n?.startBlock?.length||e.blockTokens!==Me.blockTokens||e.inline!==Me.inline)return!1;for(let t in ot){let r=t;if(i[r]!==ot[r])return!1}return!0}function Bt(i,e,n){let t=e.exec(i);if(t)return{type:"text",raw:t[0],text:n?t[0]:On(t[0]),escaped:n}}var qn=9,Fn=10,Be=32,jn=33,gs=35,He=42,ks=43,Nn=45,ms=48,xs=57,lt=60,bs=62,Rs=70,Os=72,ut=91,vn=92,Ht=95,Wn=96,Ts=102,ws=104,Ps=109,Ss=119,ys=120,ct=126,Cs={...de.normal},Is={...de.gfm},Ls={...de.pedantic},_s={...G.normal},As={...G.gfm},Es={...G.breaks},$s={...G.pedantic},Ms=G.normal.blockSkip,M={...ot,emStrong:z.prototype.emStrong,del:z.prototype.del,escape:z.prototype.escape,tag:z.prototype.tag,link:z.prototype.link,reflink:z.prototype.reflink,codespan:z.prototype.codespan,br:z.prototype.br,autolink:z.prototype.autolink,url:z.prototype.url,inlineText:z.prototype.inlineText};function Bs(i){if(!i)return!1;for(let e in i)if(Object.hasOwn(i,e))return!0;return!1}function Hs(i){let{backtickRunOrEscape:e}=w,n=new Set,t="",r=0,s;for(e.lastIndex=0;s=e.exec(i);){let o=s.index,a=s[0].length;if(s[1])t+=i.slice(r,o)+"+".repeat(a),r=o+a;else if(!n.has(a)){let l=Je(i,o+a,a);l===-1?n.add(a):(t+=i.slice(r,o+a)+i.slice(o+a,l).replaceAll("`","+"),r=l,e.lastIndex=l+a)}}return t+i.slice(r)}var Dt=new WeakSet;function Gn(i,e,n){let t=n||W,r=t.tokenizer;if(e&&i.includes("\r")&&(i=i.replace(w.carriageReturn,`
`)),!r&&!t.extensions&&!t.hooks?.emStrongMask){let c=new q(n);return e?c.inlineTokens(i):c.lex(i)}let s=r?.lexer,o=r?.options,a=r?.rules,l=new q(n);Dt.add(l);try{return e?l.inlineTokens(i):l.lex(i)}finally{Dt.delete(l),r&&s&&o&&a&&Dt.has(s)&&(r.lexer=s,r.options=o,r.rules=a)}}var q=class{tokens;options;state;inlineQueue;tokenizer;#e;#t=!1;constructor(e){this.tokens=[],this.tokens.links=Object.create(null),this.options=e||W,this.options.tokenizer=this.options.tokenizer||new z,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,inBlockquote:!1};let n={other:w,block:de.normal,inline:G.normal};this.options.pedantic?(n.block=de.pedantic,n.inline=G.pedantic):this.options.gfm&&(n.block=de.gfm,this.options.breaks?n.inline=G.breaks:n.inline=G.gfm),this.tokenizer.rules=n}#n(e,n){let t=e===this.#e?this.#t:e.raw.endsWith(`
`);e.raw+=(t?"":`
`)+n,this.#e=e,this.#t=n.length>0?n.endsWith(`
`):!0}static get rules(){return{block:de,inline:G}}static lex(e,n){return Gn(e,!1,n)}static lexInline(e,n){return Gn(e,!0,n)}lex(e){e.includes("\r")&&(e=e.replace(w.carriageReturn,`
`)),this.blockTokens(e,this.tokens);for(let n=0;n<this.inlineQueue.length;n++){let t=this.inlineQueue[n];this.state.inRawBlock=!1,this.state.inLink=!1,this.inlineTokens(t.src,t.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,n=[],t=!1){let r=this.tokenizer;r.lexer=this;let s=this.state.lastToken,o=this.state.top,a=this.options.pedantic;a&&(e=e.replace(w.tabCharGlobal,"    ").replace(w.spaceLine,""));let l=!1,c=0,d=1/0,p,f=this.options.gfm&&!a,b=f&&r.paragraph===M.paragraph,h=r.rules.block,P=a?Ls:this.options.gfm?Is:Cs,m=h.newline===P.newline&&h.code===P.code&&h.fences===P.fences&&h.heading===P.heading&&h.hr===P.hr&&h.blockquote===P.blockquote&&h.list===P.list&&h.html===P.html&&h.def===P.def&&h.table===P.table&&h.lheading===P.lheading&&h.lheadingAfterDef===P.lheadingAfterDef&&h.text===P.text&&r.space===M.space&&r.code===M.code&&r.fences===M.fences&&r.heading===M.heading&&r.hr===M.hr&&r.blockquote===M.blockquote&&r.list===M.list&&r.html===M.html&&r.def===M.def&&r.table===M.table&&r.lheading===M.lheading;for(;e;){if(e.length<d)d=e.length;else{this.#r(e.charCodeAt(0));break}this.state.lastToken=n.at(-1);let u;if(this.options.extensions?.block?.some(g=>(u=g.call({lexer:this},e,n))?(e=e.substring(u.raw.length),n.push(u),l=!1,!0):!1))continue;let k=0,S=0,y=0;if(m)if(S=e.charCodeAt(0),S===Be){for(k=1;k<4&&e.charCodeAt(k)===Be;)k++;y=k<4?e.charCodeAt(k):Be}else y=S;if((!m||S===Fn||S===Be||S===qn)&&(u=r.space(e))){e=e.substring(u.raw.length);let g=n.at(-1);u.raw.length===1&&g!==void 0?(g.raw+=u.raw,g===this.#e&&(this.#t=u.raw===`
`)):(n.push(u),l=!1);continue}if((!m||k===4||y===qn)&&(u=r.code(e))){e=e.substring(u.raw.length);let g=n.at(-1);g?.type==="paragraph"||g?.type==="text"?(this.#n(g,u.raw),g.text+=`
`+Y(u.text,`
`).replace(w.leadingSpaceTabGlobal,""),this.inlineQueue.at(-1).src=g.text,l&&u.raw.includes(`
`)&&w.lheadingContInterrupt.test(u.raw)&&(l=!1)):(n.push(u),l=!1);continue}if((!m||!a&&k<4&&(y===Wn||y===ct))&&(u=r.fences(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&y===gs)&&(u=r.heading(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&(y===Nn||y===Ht||y===He))&&(u=r.hr(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&y===bs)&&(u=r.blockquote(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&(y===He||y===ks||y===Nn||y>=ms&&y<=xs))&&(u=r.list(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||(a?k===4||y===lt:k<4&&y===lt))&&(u=r.html(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||(a?k===4||y===ut:k<4&&y===ut))&&(u=r.def(e))){e=e.substring(u.raw.length);let g=n.at(-1);g?.type==="paragraph"||g?.type==="text"?(this.#n(g,u.raw),g.text+=`
`+u.raw.replace(w.leadingSpaceTabGlobal,""),this.inlineQueue.at(-1).src=g.text,l&&u.raw.includes(`
`)&&w.lheadingContInterrupt.test(u.raw)&&(l=!1)):(this.tokens.links[u.tag]||(this.tokens.links[u.tag]={href:u.href,title:u.title}),n.push(u),l=!1);continue}let L;if((!m||f&&(L=e.indexOf(`
`)!==-1))&&(u=r.table(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if(l&&e.length<c&&(l=!1,c=0),!l&&(!m||(L??e.indexOf(`
`)!==-1))){if(u=r.lheading(e)){e=e.substring(u.raw.length),n.push(u),c=0;continue}this.state.lheadingTableStop?(c=this.state.lheadingTableStop,this.state.lheadingTableStop=void 0):c=0}let O=e;if(this.options.extensions?.startBlock){let g=1/0,_=e.slice(1),T;this.options.extensions.startBlock.forEach(R=>{T=R.call({lexer:this},_),typeof T=="number"&&T>=0&&(g=Math.min(g,T))}),g<1/0&&g>=0&&(O=e.substring(0,g+1))}if(this.state.top&&(u=r.paragraph(O))){let g=n.at(-1);(t||g===p&&b)&&g?.type==="paragraph"?(this.#n(g,u.raw),g.text+=`
`+u.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=g.text,p=g):(n.push(u),p=u),t=O.length!==e.length,e=e.substring(u.raw.length),l=!1;continue}if(u=r.text(e)){e=e.substring(u.raw.length),e.indexOf(`
`,1)!==-1&&!a&&m&&r.text===M.text&&(l?w.lheadingLineInterrupt.test(u.raw)&&(l=!1):!w.lheadingStartBlocker.test(u.raw)&&!w.lheadingLineInterrupt.test(u.raw)&&(l=!0));let g=n.at(-1);g?.type==="text"?(this.#n(g,u.raw),g.text+=`
`+u.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=g.text):n.push(u);continue}if(e){this.#r(e.charCodeAt(0));break}}return this.state.top=o,this.state.rejectedTable=void 0,this.state.lastToken=s,n}inline(e,n=[]){return this.inlineQueue.push({src:e,tokens:n}),n}#i(e){if(!e.includes("["))return!1;let n=this.tokenizer.rules.inline.link;for(let t of e.matchAll(this.tokenizer.rules.inline.blockSkip))if(n.test(t[0])&&e.charAt(t.index-1)!=="!")return!0;for(let t of e.matchAll(this.tokenizer.rules.inline.reflinkSearch)){let r=t[0],s=r.lastIndexOf("[");if(!(r.charAt(0)==="!"||!Object.hasOwn(this.tokens.links,Ie(r.slice(s+1,-1),this.options.pedantic)))&&!(s>1&&this.#i(r.slice(1,s-1))))return!0}return!1}inlineTokens(e,n=[]){this.tokenizer.lexer=this;let t=this.state.linkParenPossible;this.state.linkParenPossible=e.includes(")");try{return this.#a(e,n)}finally{this.state.linkParenPossible=t}}#a(e,n){let t=e.includes("*")||e.includes("_")||e.includes("~"),r=e.indexOf("<"),s=r!==-1&&e.indexOf("<",r+1)!==-1?{src:e,currentSrc:e}:void 0,o=e.includes("\\`")?{currentSrc:e}:void 0,a=this.tokenizer,l=a.emStrong===M.emStrong&&a.del===M.del,c=l&&a.escape===M.escape&&a.tag===M.tag&&a.link===M.link&&a.reflink===M.reflink&&a.codespan===M.codespan&&a.br===M.br&&a.autolink===M.autolink,d=a.rules.inline,p=this.options.pedantic?$s:this.options.gfm?this.options.breaks?Es:As:_s,f=c&&d.escape===p.escape&&d.tag===p.tag&&d.link===p.link&&d.reflink===p.reflink&&d.nolink===p.nolink&&d.emStrongLDelim===p.emStrongLDelim&&d.code===p.code&&d.br===p.br&&d.delLDelim===p.delLDelim&&d.autolink===p.autolink,b=t||this.options.hooks?.emStrongMask||!l||d.emStrongLDelim!==p.emStrongLDelim||d.delLDelim!==p.delLDelim?this.#u(e,o!==void 0,s):e;if(!t&&!s&&!o)return this.#o(e,b,n,!1,f);let h=t&&f&&!this.options.extensions?.inline?.length&&a.url===M.url&&a.inlineText===M.inlineText;wn(a,t?b:void 0,s,o);try{return this.#o(e,b,n,h,f,s,o)}finally{Pn(a)}}#s(e,n){let t=e.at(-1);t?.type==="text"&&!!t.escaped===this.state.inRawBlock?(t.raw+=n,t.text+=n):e.push({type:"text",raw:n,text:n,escaped:this.state.inRawBlock})}#o(e,n,t,r,s,o,a){let l=this.tokenizer,c=l.url===M.url&&l.inlineText===M.inlineText&&mn(l.rules.inline),d=e.length,p=c&&e.includes("@")?e.matchAll(c.bare):void 0,f=p?.next().value,b=!1,h="",P=1/0,m=-1;for(;e;){if(o&&(o.currentSrc=e),a&&(a.currentSrc=e),e.length<P)P=e.length;else{this.#r(e.charCodeAt(0));break}b||(h=""),b=!1;let u;if(this.options.extensions?.inline?.some(O=>(u=O.call({lexer:this},e,t))?(e=e.substring(u.raw.length),t.push(u),!0):!1))continue;let k=e.charCodeAt(0);if((!s||k===vn)&&(u=l.escape(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===lt)&&(u=l.tag(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ut||k===jn)&&(u=l.link(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ut||k===jn)&&(u=l.reflink(e,this.tokens.links))){e=e.substring(u.raw.length);let O=t.at(-1);u.type==="text"&&O?.type==="text"&&!!O.escaped==!!u.escaped?(O.raw+=u.raw,O.text+=u.text):t.push(u);continue}if(r&&(k===He||k===Ht)){let O=k===He?"*":"_",g=n.length-e.length,_=Xe(l,n,O);if(_<=g||g>=m){let T=!1;if(O==="_"&&p&&!this.state.inLink){for(;f&&f.index+f[0].length<=g;)f=p.next().value;T=!!f&&f.index+f[1].length<=g}if(!T){let R=1;for(;R<e.length&&e.charCodeAt(R)===k;)R++;if(_<=g){this.#s(t,e.substring(0,R)),e=e.substring(R),h=O,b=!0;continue}if(m=g+R,R>2){let C=Sn(l,n,O,g+R),H=R-C;if(H>0){this.#s(t,e.slice(0,H)),e=e.slice(H),O!=="_"&&(h=O),b=!0;continue}}}}}else if(r&&k===ct){let O=n.length-e.length;if(Ve(l,n)<=O){let _=1;for(;_<e.length&&e.charCodeAt(_)===ct;)_++;this.#s(t,e.substring(0,_)),e=e.substring(_),h="~",b=!0;continue}}if((!s||k===He||k===Ht)&&(u=l.emStrong(e,n,h))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===Wn)&&(u=l.codespan(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===Be||k===vn||k===Fn)&&(u=l.br(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ct)&&(u=l.del(e,n,h))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===lt)&&(u=l.autolink(e))){e=e.substring(u.raw.length),t.push(u);continue}let S=1/0,y=1/0;if(p&&!this.state.inLink){let O=d-e.length;for(;f&&f.index+f[0].length<=O;)f=p.next().value;f&&(S=f.index+f[1].length-O,y=f.index+f[0].length-O)}if(!this.state.inLink&&(!c||S<=0||(k===ws||k===Os||k===Ts||k===Rs||k===Ss||k===Ps||k===ys)&&c.urlStart.test(e))&&(u=l.url(e))){e=e.substring(u.raw.length),t.push(u);continue}let L=e;if(this.options.extensions?.startInline){let O=1/0,g=e.slice(1),_;this.options.extensions.startInline.forEach(T=>{_=T.call({lexer:this},g),typeof _=="number"&&_>=0&&(O=Math.min(O,_))}),O<1/0&&O>=0&&(L=e.substring(0,O+1))}if(S>0&&y<L.length&&(L=L.slice(0,S)),u=c?Bt(L,c.text,this.state.inRawBlock):l.inlineText(L),u){if(e=e.substring(u.raw.length),u.raw.slice(-1)!=="_"){let g=u.raw,_=g.charCodeAt(g.length-1);h=_>=56320&&_<=57343&&g.length>=2&&g.charCodeAt(g.length-2)>=55296&&g.charCodeAt(g.length-2)<=56319?g.slice(-2):g.slice(-1)}b=!0;let O=t.at(-1);O?.type==="text"&&!!O.escaped==!!u.escaped?(O.raw+=u.raw,O.text+=u.text):t.push(u);continue}if(e){this.#r(e.charCodeAt(0));break}}return t}#l(e,n,t){let{blockSkip:r,tag:s,autolink:o}=this.tokenizer.rules.inline,a=s===at,l=o===$t,c=t&&e!==n,d="",p=0,f;for(r.lastIndex=0;f=r.exec(e);){let b=f.index+(f[2]?f[2].length:0),h=f.index+f[0].length,P=f.groups?.b;if(P&&n[h-P.length-1]==="`"){r.lastIndex=b+P.length;continue}if(e.charAt(b)==="<"){let m=!a||!t||Ee(t,b),u=!l||!t||f[0]!=="<"||c&&(t.lastGt??=n.lastIndexOf(">"))>b;if(!m&&!u){r.lastIndex=b+1;continue}let k=n.slice(b),S=m&&s.exec(k)||u&&o.exec(k);if(!S){r.lastIndex=b+1;continue}h=b+S[0].length,r.lastIndex=h}d+=e.slice(p,b)+"["+"a".repeat(h-b-2)+"]",p=h}return d+e.slice(p)}#u(e,n,t){let r=e;if(Bs(this.tokens.links)&&e.includes("[")){let a=this.tokenizer.rules.inline.reflinkSearch,l=c=>{let d="",p=0,f,b=a.lastIndex;for(a.lastIndex=0;f=a.exec(c);){let h=f[0],P=f.index+(h.charAt(0)==="!"?1:0),m=0;for(;c[P-m-1]==="\\";)m++;if(m%2===1){a.lastIndex=P+1;continue}let u=h.lastIndexOf("[");if(!Object.hasOwn(this.tokens.links,Ie(h.slice(u+1,-1),this.options.pedantic)))continue;let k="["+"a".repeat(h.length-2)+"]";if(u>1&&h.charAt(0)!=="!"){let S=h.slice(1,u-1),y=a.lastIndex;a.lastIndex=0;let L=this.#i(S);a.lastIndex=y,L&&(k="["+l(S)+"]["+"a".repeat(h.length-u-2)+"]",a.lastIndex=y)}d+=c.slice(p,f.index)+k,p=f.index+h.length}return a.lastIndex=b,d+c.slice(p)};r=l(r)}let s=this.tokenizer.rules.inline,{anyPunctuationOutsideCode:o}=s;return n&&o===Mt?r=Hs(r):(o!==Mt||r.includes("\\")||r.includes("`"))&&(r=r.replace(o,(a,l,c)=>c?"+".repeat(a.length):l?l+a.slice(l.length,-l.length).replaceAll("`","+")+l:a)),(s.blockSkip!==Ms||r.includes("[")||r.includes("`")||r.includes("<"))&&(r=this.#l(r,e,t)),r=this.options.hooks?.emStrongMask?.call({lexer:this},r)??r,r}#r(e){let n="Infinite loop on byte: "+e;if(this.options.silent)console.error(n);else throw new Error(n)}};Me.blockTokens=q.prototype.blockTokens;Me.inline=q.prototype.inline;function zt(i,e=!1){let n;for(let t=0;t<i.length;t++){let r=i[t],s=r;if(r.type==="codespan"||r.type==="escape"||e&&r.type==="text"){let o=N(r.text,!0);o!==r.text&&(s={...r,text:o})}else if(r.type==="link"&&r.autolink){let o=N(r.text,!0),a=r.tokens,l=a&&(a.length===1&&a[0].type==="text"&&a[0].text===r.text?o!==r.text?[{...a[0],text:o}]:a:zt(a,!0));(o!==r.text||l!==a)&&(s=l!==a?{...r,text:o,tokens:l}:{...r,text:o})}else if("tokens"in r&&r.tokens){let o=zt(r.tokens,e);o!==r.tokens&&(s={...r,tokens:o})}s!==r?(n||(n=i.slice(0,t)),n.push(s)):n&&n.push(r)}return n||i}var oe=class{options;parser;constructor(e){this.options=e||W}space(e){return""}code({text:e,lang:n,escaped:t}){let r=(n||"").trim().match(w.notSpaceStart)?.[0],s=e?e.replace(w.endingNewline,"")+`
`:"";return r?'<pre><code class="language-'+N(r)+'">'+(t?s:N(s,!0))+`</code></pre>
`:"<pre><code>"+(t?s:N(s,!0))+`</code></pre>
`}blockquote({tokens:e}){return`<blockquote>
${this.parser.parse(e)}</blockquote>
`}html({text:e}){return e}def(e){return""}heading({tokens:e,depth:n}){return`<h${n}>${this.parser.parseInline(e)}</h${n}>
`}hr(e){return`<hr>
`}list(e){let n=e.ordered,t=e.start,r="";for(let a=0;a<e.items.length;a++){let l=e.items[a];r+=this.listitem(l)}let s=n?"ol":"ul",o=n&&t!==1?' start="'+t+'"':"";return"<"+s+o+`>
`+r+"</"+s+`>
`}listitem(e){return`<li>${this.parser.parse(e.tokens)}</li>
`}checkbox({checked:e}){return"<input "+(e?'checked="" ':"")+'disabled="" type="checkbox"> '}paragraph({tokens:e}){return`<p>${this.parser.parseInline(e)}</p>
`}table(e){let n="",t="";for(let s=0;s<e.header.length;s++)t+=this.tablecell(e.header[s]);n+=this.tablerow({text:t});let r="";for(let s=0;s<e.rows.length;s++){let o=e.rows[s];t="";for(let a=0;a<o.length;a++)t+=this.tablecell(o[a]);r+=this.tablerow({text:t})}return r&&(r=`<tbody>${r}</tbody>`),`<table>
<thead>
`+n+`</thead>
`+r+`</table>
`}tablerow({text:e}){return`<tr>
${e}</tr>
`}tablecell(e){let n=this.parser.parseInline(e.tokens),t=e.header?"th":"td";return(e.align?`<${t} align="${e.align}">`:`<${t}>`)+n+`</${t}>
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`<code>${N(e,!0)}</code>`}br(e){return"<br>"}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:n,text:t,tokens:r,autolink:s}){let o=s?N(t,!0):this.parser.parseInline(r),a=yt(e);if(a===null)return o;e=N(a,s);let l='<a href="'+e+'"';return n&&(l+=' title="'+N(n)+'"'),l+=">"+o+"</a>",l}image({href:e,title:n,text:t,tokens:r}){r&&(t=this.parser.parseInline(zt(r),this.parser.textRenderer));let s=yt(e);if(s===null)return N(t);e=s;let o=`<img src="${N(e)}" alt="${N(t)}"`;return n&&(o+=` title="${N(n)}"`),o+=">",o}text(e){return"tokens"in e&&e.tokens?this.parser.parseInline(e.tokens):"escaped"in e&&e.escaped?e.text:N(e.text)}};var ce=class{parser;strong({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}em({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}codespan({text:e}){return e}del({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}image({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}br(){return`
`}checkbox({raw:e}){return e}};var qt=new WeakSet;function Zn(i,e,n){let t=(n||W).renderer,r=t?.parser,s=t?.options,o=new j(n);if(!t)return e?o.parseInline(i):o.parse(i);qt.add(o);try{return e?o.parseInline(i):o.parse(i)}finally{qt.delete(o),r&&s&&qt.has(r)&&(t.parser=r,t.options=s)}}var j=class{options;renderer;textRenderer;constructor(e){this.options=e||W,this.options.renderer=this.options.renderer||new oe,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=this,this.textRenderer=new ce,this.textRenderer.parser=this}static parse(e,n){return Zn(e,!1,n)}static parseInline(e,n){return Zn(e,!0,n)}parse(e){this.renderer.parser=this;let n=this.options.extensions?.renderers,t="";for(let r=0;r<e.length;r++){let s=e[r];if(n&&Object.hasOwn(n,s.type)&&n[s.type]){let a=s,l=n[a.type].call({parser:this},a);if(l!==!1||!["space","hr","heading","code","table","blockquote","list","checkbox","html","def","paragraph","text"].includes(a.type)){t+=l===!1?"":l??"";continue}}let o=s;switch(o.type){case"space":{t+=this.renderer.space(o);break}case"hr":{t+=this.renderer.hr(o);break}case"heading":{t+=this.renderer.heading(o);break}case"code":{t+=this.renderer.code(o);break}case"table":{t+=this.renderer.table(o);break}case"blockquote":{t+=this.renderer.blockquote(o);break}case"list":{t+=this.renderer.list(o);break}case"checkbox":{t+=this.renderer.checkbox(o);break}case"html":{t+=this.renderer.html(o);break}case"def":{t+=this.renderer.def(o);break}case"paragraph":{t+=this.renderer.paragraph(o);break}case"text":{t+=this.renderer.text(o);break}default:{let a='Token with "'+o.type+'" type was not found.';if(this.options.silent)return console.error(a),"";throw new Error(a)}}}return t}parseInline(e,n=this.renderer){n.parser=this;let t=this.options.extensions?.renderers,r="";for(let s=0;s<e.length;s++){let o=e[s];if(t&&Object.hasOwn(t,o.type)&&t[o.type]){let l=t[o.type].call({parser:this},o);if(l!==!1||!["escape","html","link","image","checkbox","strong","em","codespan","br","del","text"].includes(o.type)){r+=l===!1?"":l??"";continue}}let a=o;switch(a.type){case"escape":{r+=n.text(a);break}case"html":{r+=n.html(a);break}case"link":{r+=n.link(a);break}case"image":{r+=n.image(a);break}case"checkbox":{r+=n.checkbox(a);break}case"strong":{r+=n.strong(a);break}case"em":{r+=n.em(a);break}case"codespan":{r+=n.codespan(a);break}case"br":{r+=n.br(a);break}case"del":{r+=n.del(a);break}case"text":{r+=n.text(a);break}default:{let l='Token with "'+a.type+'" type was not found.';if(this.options.silent)return console.error(l),"";throw new Error(l)}}}return r}};var ne=class{options;block;constructor(e){this.options=e||W}static passThroughHooks=new Set(["preprocess","postprocess","processAllTokens","emStrongMask"]);static passThroughHooksRespectAsync=new Set(["preprocess","postprocess","processAllTokens"]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?q.lex:q.lexInline}provideParser(e=this.block){return e?j.parse:j.parseInline}};var Ds=new Set(["options","parser"]),zs=new Set(["options","rules","lexer"]),qs=new Set(["options","block"]);function he(i,e){if(Array.isArray(e))for(let n=0;n<e.length;n++)i.push(e[n]);else i.push(e)}var De=class{#e=0;defaults=we();options=this.setOptions;parse=this.#t(!0);parseInline=this.#t(!1);Parser=j;Renderer=oe;TextRenderer=ce;Lexer=q;Tokenizer=z;Hooks=ne;constructor(...e){this.use(...e)}walkTokens(e,n){return this.walkTokensWithExtensions(e,n,this.defaults.extensions)}walkTokensWithExtensions(e,n,t){let r=[];for(let s of e)switch(he(r,n.call(this,s)),s.type){case"table":{let o=s;for(let a of o.header)he(r,this.walkTokensWithExtensions(a.tokens,n,t));for(let a of o.rows)for(let l of a)he(r,this.walkTokensWithExtensions(l.tokens,n,t));break}case"list":{let o=s;he(r,this.walkTokensWithExtensions(o.items,n,t));break}default:{let o=s,a=t?.childTokens&&Object.hasOwn(t.childTokens,o.type)?t.childTokens[o.type]:void 0;a?a.forEach(l=>{if(o[l]){let c=o[l].flat(1/0);he(r,this.walkTokensWithExtensions(c,n,t))}}):o.tokens&&he(r,this.walkTokensWithExtensions(o.tokens,n,t))}}return r}use(...e){return e.forEach(n=>{let t={...n};if(t.async=this.defaults.async||t.async||!1,n.extensions){let r=this.defaults.extensions||{renderers:Object.create(null),childTokens:Object.create(null)};n.extensions.forEach(s=>{if(!s.name)throw new Error("extension name required");if("renderer"in s&&s.renderer){let o=s.renderer,a=r.renderers[s.name];a?r.renderers[s.name]=function(...l){let c=o.apply(this,l);return c===!1&&(c=a.apply(this,l)),c}:r.renderers[s.name]=o}if("tokenizer"in s&&s.tokenizer){if(!s.level||s.level!=="block"&&s.level!=="inline")throw new Error("extension level must be 'block' or 'inline'");let o=r[s.level];o?o.unshift(s.tokenizer):r[s.level]=[s.tokenizer],s.start&&(s.level==="block"?r.startBlock?r.startBlock.push(s.start):r.startBlock=[s.start]:s.level==="inline"&&(r.startInline?r.startInline.push(s.start):r.startInline=[s.start]))}"childTokens"in s&&s.childTokens&&(r.childTokens[s.name]=s.childTokens)}),t.extensions=r}else"extensions"in t&&delete t.extensions;if(n.renderer){let r=this.defaults.renderer||new oe(this.defaults);for(let s in n.renderer){if(!(s in r)||s in Object.prototype)throw new Error(`renderer '${s}' does not exist`);if(Ds.has(s))continue;let o=s,a=n.renderer[o];if(a===void 0)continue;let l=r[o];r[o]=(...c)=>{let d=a.apply(r,c);return d===!1&&(d=l.apply(r,c)),d===!1?"":d??""}}t.renderer=r}else"renderer"in t&&delete t.renderer;if(n.tokenizer){let r=this.defaults.tokenizer||new z(this.defaults);for(let s in n.tokenizer){if(!(s in r)||s in Object.prototype)throw new Error(`tokenizer '${s}' does not exist`);if(zs.has(s))continue;let o=s,a=n.tokenizer[o];if(a===void 0)continue;let l=r[o];r[o]=(...c)=>{let d=a.apply(r,c);return d===!1&&(d=l.apply(r,c)),d}}t.tokenizer=r}else"tokenizer"in t&&delete t.tokenizer;if(n.hooks){let r=this.defaults.hooks||new ne;for(let s in n.hooks){if(!(s in r)||s in Object.prototype)throw new Error(`hook '${s}' does not exist`);if(qs.has(s))continue;let o=s,a=n.hooks[o];if(a===void 0)continue;let l=r[o];if(ne.passThroughHooks.has(s)){let c=ne.passThroughHooksRespectAsync.has(s);r[o]=function(d){let p=(this&&typeof this=="object"?"options"in this&&this.options?this:"lexer"in this?this.lexer?.options?.hooks:void 0:void 0)??r;if(c&&p.options.async)return(async()=>{let b=await a.call(p,d);return l.call(p,b)})();let f=a.call(p,d);return l.call(p,f)}}else r[o]=function(...c){let d=this&&typeof this=="object"&&this.options?this:r;if(d.options.async)return(async()=>{let f=await a.apply(d,c);return f===!1&&(f=await l.apply(d,c)),f})();let p=a.apply(d,c);return p===!1&&(p=l.apply(d,c)),p}}t.hooks=r}else"hooks"in t&&delete t.hooks;if(n.walkTokens){let r=this.defaults.walkTokens,s=n.walkTokens;t.walkTokens=function(o){let a=[];return he(a,s.call(this,o)),r&&he(a,r.call(this,o)),a}}else"walkTokens"in t&&delete t.walkTokens;this.defaults={...this.defaults,...t}}),this}setOptions(e){return this.defaults={...this.defaults,...e},this}lexer(e,n){return q.lex(e,n??this.defaults)}parser(e,n){return j.parse(e,n??this.defaults)}#t(e){return(t,r)=>{let s={...r},o={...this.defaults,...s},a=this.#n(!!o.silent,!!o.async);if(this.defaults.async===!0&&s.async===!1)return a(new Error("marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise."));if(typeof t>"u"||t===null)return a(new Error("marked(): input parameter is undefined or null"));if(typeof t!="string")return a(new Error("marked(): input parameter is of type "+Object.prototype.toString.call(t)+", string expected"));if(o.hooks&&((o.async||this.#e||o.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(o.hooks)===ne.prototype&&(o.hooks=Object.assign(Object.create(ne.prototype),o.hooks)),o.hooks.options=o,o.hooks.block=e),o.async)return(async()=>{let c=o.hooks?await o.hooks.preprocess(t):t,p=await(o.hooks?await o.hooks.provideLexer(e):e?q.lex:q.lexInline)(c,o),f=o.hooks?await o.hooks.processAllTokens(p):p;o.walkTokens&&await Promise.all(this.walkTokensWithExtensions(f,o.walkTokens,o.extensions));let h=await(o.hooks?await o.hooks.provideParser(e):e?j.parse:j.parseInline)(f,o);return o.hooks?await o.hooks.postprocess(h):h})().catch(a);let l=o.hooks;try{l&&(this.#e++,t=l.preprocess(t));let d=(o.hooks?o.hooks.provideLexer(e):e?q.lex:q.lexInline)(t,o);o.hooks&&(d=o.hooks.processAllTokens(d)),o.walkTokens&&this.walkTokensWithExtensions(d,o.walkTokens,o.extensions);let f=(o.hooks?o.hooks.provideParser(e):e?j.parse:j.parseInline)(d,o);return o.hooks&&(f=o.hooks.postprocess(f)),f}catch(c){return a(c)}finally{l&&this.#e--}}}#n(e,n){return t=>{let r=t instanceof Error?t:new Error(String(t)),s=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let o="<p>An error occurred:</p><pre>"+N(s,!0)+"</pre>";return n?Promise.resolve(o):o}try{r.message=s}catch{}if(n)return Promise.reject(r);throw r}}};var be=new De;function $(i,e){return be.parse(i,e)}function Fs(i,e){return be.parseInline(i,e)}$.options=$.setOptions=function(i){return be.setOptions(i),$.defaults=be.defaults,ht($.defaults),$};$.getDefaults=we;$.defaults=W;function js(...i){return be.use(...i),$.defaults=be.defaults,ht($.defaults),$}$.use=js;$.walkTokens=function(i,e){return be.walkTokens(i,e)};$.parseInline=Fs;$.Parser=j;$.parser=j.parse;$.Renderer=oe;$.TextRenderer=ce;$.Lexer=q;$.lexer=q.lex;$.Tokenizer=z;$.Hooks=ne;$.parse=$;var Ai=$.options,Ei=$.setOptions,$i=$.walkTokens,Mi=$.parseInline,Bi=(/* unused pure expression or super */ null && ($)),Hi=j.parse,Di=q.lex;
//# sourceMappingURL=marked.esm.js.map


/***/ })

};
