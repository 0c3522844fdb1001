// A stand-in for the answers that a real Ollama server gives only by chance. The system tests use the real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { deliver } from './gemini-server.ts';
import type { Json, Step } from './gemini-steps.ts';

interface Installed {
  name: string;
  capabilities?: string[];
  context?: number;
  remote_host?: string;
}

export const ollamaError = (status: number, error: string): Step => ({ status, body: { error } });

export const ollamaSays = (message: Json, rest: Json = {}): Step => ({
  status: 200,
  body: { message: { role: 'assistant', content: '', ...message }, done: true, done_reason: 'stop', ...rest },
});

export async function startOllama(script: Step[], models: Installed[] = [{ name: 'coder' }], version = '0.24.0') {
  const requests: Json[] = [];

  function answer(path: string | undefined, body: Json): Step {
    if (path === '/api/version') return { status: 200, body: { version } };
    if (path === '/api/tags') return { status: 200, body: { models } };
    if (path === '/api/chat') return script[requests.push(body) - 1] ?? ollamaError(400, 'the script ran out');
    if (path !== '/api/show') return { status: 404, body: '404 page not found', contentType: 'text/plain' };
    const model = models.find(({ name }) => name === body.model);
    if (!model) return ollamaError(404, `model '${body.model}' not found`);
    const { capabilities = ['completion', 'tools'], context = 262_144 } = model;
    const model_info = { 'general.architecture': 'llama', 'llama.context_length': context };
    return { status: 200, body: { capabilities, model_info } };
  }

  const server = createServer(async (request, response) => {
    deliver(answer(request.url, JSON.parse((await readText(request)) || '{}')), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { port: (server.address() as AddressInfo).port, requests, close };
}
