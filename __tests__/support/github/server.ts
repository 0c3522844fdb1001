import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { answer, apiPath } from './api.ts';
import { keepExchange } from './exchanges.ts';
import { gitRequest, gitToken, serveGit } from './git-server.ts';
import type { Reply } from './routes/route.ts';
import type { State } from './state.ts';
import type { Request, Traffic } from './traffic.ts';

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function send(response: ServerResponse, { status, headers, body }: Reply) {
  const json = typeof body === 'object' && !Buffer.isBuffer(body);
  response.setHeader('content-type', `${json ? 'application/json' : 'text/plain'}; charset=utf-8`);
  response.writeHead(status, headers).end(json ? JSON.stringify(body) : body);
}

function describe(state: State, incoming: IncomingMessage, content: Buffer): Request {
  const { method, headers } = incoming;
  const url = new URL(incoming.url, state.serverUrl);
  const common = { method, url, headers, query: Object.fromEntries(url.searchParams) };
  const git = gitRequest(state, url);
  if (git) {
    const call = `GIT ${git.push ? 'push' : 'fetch'}${method === 'GET' ? ' refs' : ''}`;
    return { ...common, call, token: gitToken(incoming) };
  }
  const path = (apiPath(state, url) ?? url.pathname).replace(`/repos/${state.fullName}`, '') || '/';
  const body = content.length > 0 ? JSON.parse(content.toString()) : undefined;
  return {
    ...common,
    call: `${method} ${decodeURIComponent(path)}`,
    token: headers.authorization?.split(' ')[1],
    body,
  };
}

/** Logs lie at another origin, which must not be sent the token. Gives a function from a text to its address. */
async function serveDownloads() {
  const texts: string[] = [];
  const origin = await listen(({ headers, url }, response) => {
    if (headers.authorization) send(response, { status: 401, body: 'InvalidAuthenticationInfo' });
    else send(response, { status: 200, body: texts[Number.parseInt(url.slice(1), 10)] });
  });
  return (text: string) => `${origin}/${texts.push(text) - 1}.txt?sig=signature`;
}

function serveApi(state: State, request: Request, offer: (text: string) => string) {
  const { download, ...reply } = answer(state, request);
  if (download) reply.headers = { location: offer(download) };
  const { method, query, body, headers } = request;
  const path = apiPath(state, request.url);
  if (path)
    keepExchange({ method, path, query, body, agent: headers['user-agent'], status: reply.status, reply: reply.body });
  return reply;
}

/** Serves the API and git until the test ends. A fault of the stand-in or of a hook fails the test. */
export async function serve(state: State, traffic: Traffic) {
  const offer = await serveDownloads();
  const faults: unknown[] = [];
  onTestFinished(() => {
    if (faults.length > 0) throw faults[0];
  });
  const handle = async (incoming: IncomingMessage, response: ServerResponse, content: Buffer) => {
    const request = describe(state, incoming, content);
    const fault = await traffic.admit(request);
    const act = () =>
      gitRequest(state, request.url)
        ? serveGit(state, incoming, request.url, content)
        : serveApi(state, request, offer);
    const honest = !fault || fault.lands ? await act() : undefined;
    const reply = fault ? fault.reply : honest;
    request.status = reply?.status;
    if (reply) send(response, reply);
    else response.destroy();
  };
  return listen(async (incoming, response) => {
    // A client that is killed in mid-request is no fault.
    const content = await buffer(incoming).catch(() => undefined);
    if (!content) return;
    await handle(incoming, response, content).catch((error) => {
      faults.push(error);
      send(response, { status: 400, body: { message: `${error}` } });
    });
  });
}
