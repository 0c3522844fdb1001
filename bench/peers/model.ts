// One scripted model for every program: search only if the conversation does not name the file, read only if it does
// not show the text to replace, send the edit and the check in one turn, then answer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from './jobs.ts';
import type { Call, Program } from './programs.ts';

const MAX_REQUESTS = 10;

export interface ScriptedModel {
  url: string;
  traffic: { requests: number; bytes: number };
  close(): void;
}

export async function serveModel(program: Program, job: Job, delayMs: number): Promise<ScriptedModel> {
  const traffic = { requests: 0, bytes: 0 };
  let edited = false;
  const decide = (request: string): Call[] => {
    const shows = (words: string): boolean => request.includes(JSON.stringify(words).slice(1, -1));
    if (edited || traffic.requests > MAX_REQUESTS) return [];
    if (!shows(job.path)) return [program.search(job.pattern)];
    if (!shows(job.oldText)) return [program.read(job.path)];
    edited = true;
    return program.editAndCheck(job);
  };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!/generateContent/i.test(request.url ?? '')) return void response.writeHead(404).end();
    traffic.requests++;
    traffic.bytes += Buffer.byteLength(body);
    const calls = decide(body).map((functionCall) => ({ functionCall }));
    const [first = { text: 'Done.' }, ...rest] = calls;
    const content = { role: 'model', parts: [{ ...first, thoughtSignature: 'c2NyaXB0' }, ...rest] };
    const usageMetadata = { promptTokenCount: Math.ceil(body.length / 4), candidatesTokenCount: 50 };
    const reply = JSON.stringify({ candidates: [{ content, finishReason: 'STOP' }], usageMetadata });
    if (delayMs > 0) await sleep(delayMs);
    const streams = request.url?.includes('stream');
    response.writeHead(200, { 'content-type': streams ? 'text/event-stream' : 'application/json' });
    response.end(streams ? `data: ${reply}\n\n` : reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, traffic, close: () => server.close().closeAllConnections() };
}
