import { describe, expect, test } from 'vitest';
import { declarationsFor } from '../../../src/agent/tools/index.ts';
import { probeModel } from '../../../src/models/chain.ts';
import { openServer } from '../../../src/models/ollama/server.ts';
import type { RawSettings } from '../../../src/settings.ts';
import { errors } from '../../support/gemini.ts';
import { chainOf, openChat, useVariables } from '../../support/model-chat.ts';
import { ollamaError, ollamaSays, startOllama } from '../../support/ollama.ts';

const hi = ollamaSays({ content: 'Hi' });
const unavailable = (reason: string) => ({ kind: 'unavailable', reason: expect.stringContaining(reason) });

async function chatWith(server: ReturnType<typeof startOllama>, raw: RawSettings = {}, variables = {}) {
  const ollama = await server;
  useVariables({ OLLAMA_HOST: `:${ollama.port}`, ...variables });
  return { ...ollama, ...(await openChat({ model: 'ollama:coder', ...raw })) };
}

test('calls are native, the context is explicit and nothing may be dropped', async () => {
  const tool_calls = [
    { id: 'call_1', function: { index: 0, name: 'a', arguments: { x: 1 } } },
    { function: { index: 1, name: 'b', arguments: {} } },
  ];
  const script = [ollamaSays({ thinking: 'Hmm', tool_calls }, { prompt_eval_count: 90, eval_count: 9 }), hi];
  const chat = await chatWith(startOllama(script));

  expect(await chat.say()).toMatchObject({ text: '', calls: [{ name: 'a', args: { x: 1 } }, { name: 'b' }] });
  expect(await chat.answer({ output: 'one' }, { error: 'two' })).toMatchObject({ text: 'Hi' });
  expect(chat.use).toEqual({
    name: 'ollama:coder',
    requests: 2,
    tokens: { input: 90, cached: 0, output: 9 },
    costUsd: 0,
  });
  expect(chat.requests[1]).toMatchObject({
    stream: false,
    truncate: false,
    shift: false,
    options: { num_ctx: 65_536 },
  });
  expect(chat.requests[1].messages).toEqual([
    { role: 'system', content: 'You fix bugs.' },
    { role: 'user', content: 'Fix it.' },
    { role: 'assistant', content: '', thinking: 'Hmm', tool_calls },
    { role: 'tool', tool_name: 'a', tool_call_id: 'call_1', content: 'one' },
    { role: 'tool', tool_name: 'b', content: 'Error: two' },
  ]);
});

test.each(['fix', 'review'] as const)('the tools of a %s arrive whole', async (kind) => {
  const { requests } = await chatWith(startOllama([hi]));
  const tools = declarationsFor(kind);
  expect(await (await openChat({ model: 'ollama:coder' }, tools)).say()).toMatchObject({ text: 'Hi' });
  expect(requests[0].tools).toEqual(tools.map((tool) => ({ type: 'function', function: tool })));
});

test.each([
  [8192, '', 8192],
  [262_144, '16384', 16_384],
  [262_144, '131072', 131_072],
])('a model made for %i tokens, with OLLAMA_CONTEXT_LENGTH=%s, gets %i', async (context, wanted, num_ctx) => {
  const chat = await chatWith(startOllama([hi], [{ name: 'coder', context }]), {}, { OLLAMA_CONTEXT_LENGTH: wanted });
  await chat.say();
  expect(chat.requests[0].options).toEqual({ num_ctx });
});

test('a thinking level goes only to a model that takes it', async () => {
  const plain = await chatWith(startOllama([hi]), { thinking: 'low' });
  await plain.say();
  const noLevels = ollamaError(400, 'think value "low" is not supported for this model');
  const models = [{ name: 'coder', capabilities: ['tools', 'thinking'] }];
  const thinker = await chatWith(startOllama([noLevels, hi], models), { thinking: 'low' });

  expect(await thinker.say()).toMatchObject({ text: 'Hi' });
  expect([...plain.requests, ...thinker.requests].map(({ think }) => think)).toEqual([undefined, 'low', undefined]);
});

test('an answer may be JSON', async () => {
  const content = '{"name": "shop", "version": "1.0.0"}';
  const chat = await chatWith(startOllama([ollamaSays({ content })]));
  expect(await chat.say()).toEqual({ kind: 'turn', text: content, calls: [] });
});

describe('finding a model', () => {
  const others = [
    { name: 'large:cloud', remote_host: 'https://cloud.example' },
    { name: 'embedder', capabilities: ['embedding'] },
  ];

  test('with no name, it takes the first local one that has tools', async () => {
    const chat = await chatWith(startOllama([hi], [...others, { name: 'coder' }, { name: 'old' }]), {
      model: 'ollama',
    });
    await chat.say();
    expect([chat.use.name, chat.requests[0].model]).toEqual(['ollama:coder', 'coder']);
  });

  test.each([
    ['ollama', '0.24.0', 'no local model that supports tools'],
    ['ollama:embedder', '0.24.0', 'embedder does not support tools'],
    ['ollama:qwen3.5:9b', '0.24.0', 'run "ollama pull qwen3.5:9b"'],
    ['ollama', '0.9.6', 'upgrade to'],
  ])('%s on version %s: %s', async (model, version, reason) => {
    const chat = await chatWith(startOllama([], others, version), { model });
    expect(await chat.say()).toEqual(unavailable(reason));
    const probe = await probeModel(...chainOf({ model }), new AbortController().signal);
    expect(probe).toEqual({ ok: false, text: expect.stringContaining(reason) });
  });

  test('a server that is down is left at once', async () => {
    const chat = await chatWith(startOllama([]));
    chat.close();
    expect(await chat.say()).toEqual(unavailable(`ECONNREFUSED 127.0.0.1:${chat.port}): start it`));
    expect([chat.notices, chat.use.requests]).toEqual([[], 0]);
  });

  test.each([
    ['/v1/', { kind: 'turn', text: 'Hi', calls: [] }],
    ['/elsewhere', unavailable('check OLLAMA_HOST')],
  ])('an address that ends in %s', async (path, reply) => {
    const server = startOllama([hi]);
    const chat = await chatWith(server, {}, { OLLAMA_HOST: `http://127.0.0.1:${(await server).port}${path}` });
    expect(await chat.say()).toEqual(reply);
  });
});

test.each([
  ['', 'http://127.0.0.1:11434'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  [' "0.0.0.0:8080" ', 'http://127.0.0.1:8080'],
  ['gpu.example', 'http://gpu.example:11434'],
  ['gpu.example:80', 'http://gpu.example'],
  ['https://gpu.example/', 'https://gpu.example'],
  ['::1', 'http://[::1]:11434'],
  ['[::]:8080', 'http://[::1]:8080'],
])('OLLAMA_HOST=%s means %s', async (OLLAMA_HOST, origin) => {
  useVariables({ OLLAMA_HOST });
  expect((await openServer()).origin).toBe(origin);
});

describe('a failed request', () => {
  const full = { done_reason: 'length', prompt_eval_count: 65_000, eval_count: 536 };

  test.each([
    [ollamaError(400, 'the input length exceeds the context length'), { kind: 'overflow' }],
    [ollamaSays({ content: 'Ha' }, full), { kind: 'overflow' }],
    [ollamaError(400, 'coder does not support tools'), unavailable('does not support tools')],
    [ollamaError(404, "model 'coder' not found"), unavailable('ollama pull coder')],
    [ollamaError(500, 'model requires more system memory'), unavailable('OLLAMA_CONTEXT_LENGTH')],
    [ollamaError(500, 'llama runner process has terminated: signal: killed'), unavailable('a smaller model')],
    [{ status: 403, body: { error: { message: 'No key' } } }, unavailable('No key')],
    [ollamaError(401, 'unauthorized'), unavailable('401 ("unauthorized")')],
  ])('is final: %j', async (step, reply) => {
    const chat = await chatWith(startOllama([hi, step]));
    await chat.say();
    expect(await chat.say()).toEqual(reply);
    expect(chat.requests).toHaveLength(2);
  });

  test.each([
    ['empty', ollamaSays({ thinking: 'Hmm' })],
    ['ended early', ollamaSays({ content: 'Ha' }, { done: false })],
    ['cut off', ollamaSays({ content: 'Ha' }, { done_reason: 'length' })],
    ['malformed call', ollamaError(500, "error parsing tool call: raw='{\"context length'")],
    ['malformed call', ollamaError(500, 'XML syntax error on line 8: element <function> closed by </parameter>')],
    ['malformed call', ollamaError(500, 'expected element type <function> but have <parameter>')],
    ['malformed call', ollamaError(500, 'failed to parse JSON: unexpected end of JSON input')],
    ['malformed call', ollamaError(500, 'EOF')],
    ['malformed call', ollamaError(500, "tool 'read_memory' not found")],
    ['printed a call', ollamaSays({ content: '{"name": 1,  "arguments": {"file_path":"main.py"}}' })],
    ['printed a call', ollamaSays({ content: 'I will look.\n<function=read></function>\n</tool_call>' })],
    ['printed a call', ollamaSays({ content: '```json\n{"name": "get_file_content", "arguments": {}}\n```' })],
  ])('is not stored, and is tried again: %s', async (notice, step) => {
    const chat = await chatWith(startOllama([step, hi]));
    expect(await chat.say()).toMatchObject({ text: 'Hi' });
    expect(chat.notices).toEqual([expect.stringContaining(notice)]);
    expect(JSON.stringify(chat.requests[1])).not.toContain('assistant');
  });

  test.each([ollamaError(503, 'server busy'), ollamaError(200, 'runner stopped'), errors.reset])(
    'is waited out: %j',
    async (step) => {
      const chat = await chatWith(startOllama([step]));
      const stop = new AbortController();
      await chat.say('Fix it.', { signal: stop.signal, notify: (text) => stop.abort(text) });
      expect(stop.signal.reason).toMatch(/Trying again in/);
    },
  );
});
