// A strict stand-in for the answers that a real Ollama server gives only by chance. The system tests use the real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { deliver } from './gemini-server.ts';
import type { Json, Step } from './gemini-steps.ts';
import { brokenChatRule, type ChatRequest } from './ollama-rules.ts';

interface Installed {
  name: string;
  capabilities?: string[];
  context?: number;
  remote_host?: string;
}

const NO_ROUTE = { status: 404, body: '404 page not found', contentType: 'text/plain' };

export const ollamaError = (status: number, error: string): Step => ({ status, body: { error } });

export const ollamaSays = (message: Json, rest: Json = {}): Step => ({
  status: 200,
  body: { message: { role: 'assistant', content: '', ...message }, done: true, done_reason: 'stop', ...rest },
});

/** The running test fails if a rule was broken or the script ran out. */
export async function startOllama(script: Step[], models: Installed[] = [{ name: 'coder' }], version = '0.24.0') {
  const requests: ChatRequest[] = [];
  const faults: string[] = [];

  function chat(request: ChatRequest, capabilities: string[]): Step {
    const step = script[requests.push(request) - 1];
    const fault = brokenChatRule(request, capabilities) ?? (step ? undefined : 'The script ran out.');
    if (!fault) return step;
    faults.push(fault);
    return ollamaError(400, fault);
  }

  function answer(route: string, body: ChatRequest): Step {
    if (route === 'GET /api/version') return { status: 200, body: { version } };
    if (route === 'GET /api/tags') return { status: 200, body: { models } };
    if (!/^POST \/api\/(chat|show)$/.test(route)) return NO_ROUTE;
    const model = models.find(({ name }) => name === body.model);
    if (!model) return ollamaError(404, `model '${body.model}' not found`);
    const { capabilities = ['completion', 'tools'], context = 262_144 } = model;
    if (route.endsWith('chat')) return chat(body, capabilities);
    const model_info = { 'general.architecture': 'llama', 'llama.context_length': context };
    return { status: 200, body: { capabilities, model_info } };
  }

  const server = createServer(async (request, response) => {
    deliver(answer(`${request.method} ${request.url}`, JSON.parse((await readText(request)) || '{}')), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  onTestFinished(() => {
    close();
    if (faults.length > 0) throw new Error(`The Ollama stand-in objects:\n${faults.join('\n')}`);
  });
  return { port: (server.address() as AddressInfo).port, requests, close };
}
