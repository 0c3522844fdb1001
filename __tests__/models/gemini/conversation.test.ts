import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apiError, broken, calls, says, using } from '../../support/gemini.ts';
import { geminiChat } from '../../support/model-chat.ts';

const read = calls(['get_file_content', { file_path: 'a.py' }]);

describe('a conversation', () => {
  test('answers each call in one turn, and each request extends the last', async () => {
    const chat = await geminiChat([
      { parts: [{ text: 'Hmm', thought: true }, { text: 'Looking.' }, ...calls(['a', { x: 1 }], ['b']).parts] },
      says('Done.'),
      says('Yes.'),
    ]);

    const asked = [
      { name: 'a', args: { x: 1 } },
      { name: 'b', args: {} },
    ];
    expect(await chat.say()).toEqual({ kind: 'turn', text: 'Looking.', calls: asked });
    expect(await chat.answer({ output: 'one' }, { error: 'two' })).toEqual({ kind: 'turn', text: 'Done.', calls: [] });
    expect(await chat.say('Sure?')).toMatchObject({ text: 'Yes.' });

    expect(chat.requests[1].results).toMatchObject([{ output: 'one' }, { error: 'two' }]);
    const open = chat.requests.map(({ raw }) => raw.slice(0, raw.indexOf('],"systemInstruction"')));
    expect(open[1].startsWith(`${open[0]},`) && open[2].startsWith(`${open[1]},`)).toBe(true);
  });

  test('sends v1beta, the schema as it is, and no sampling settings', async () => {
    const chat = await geminiChat([says('Hi')]);
    await chat.say();

    const [{ path, system, body }] = chat.requests;
    expect([path, system]).toEqual(['/v1beta/models/gemini-3.8-flash:generateContent', 'You fix bugs.']);
    expect(body.generationConfig).toEqual({});
    expect(body.tools?.[0].functionDeclarations?.[0].parametersJsonSchema).toEqual({
      type: 'object',
      properties: { file_path: { type: 'string' } },
      required: ['file_path'],
    });
  });

  test('sends the thinking level', async () => {
    const chat = await geminiChat([says('Hi')], { thinking: 'High' });
    await chat.say();
    expect(chat.requests[0].body.generationConfig).toEqual({ thinkingConfig: { thinkingLevel: 'HIGH' } });
  });

  test('replays a call without an id, even after its arguments were changed', async () => {
    const chat = await geminiChat([{ ...read, withoutIds: true }, says('Done.')]);
    const reply = await chat.say();
    if (reply.kind === 'turn') Object.assign(reply.calls[0].args as object, { start_line: 1 });
    expect(await chat.answer({ output: '' })).toMatchObject({ text: 'Done.' });
  });

  test('mends text that was cut inside an emoji', async () => {
    const chat = await geminiChat([read, says('Done.')]);
    await chat.say('a🙂'.slice(0, 2));
    await chat.answer({ output: '🙂b'.slice(1) });
    expect([chat.requests[1].prompt, chat.requests[1].results[0].text]).toEqual(['a\uFFFD', '\uFFFDb']);
  });

  test('prints nothing', async () => {
    const spies = (['log', 'debug', 'info', 'warn', 'error'] as const).map((name) => vi.spyOn(console, name));
    onTestFinished(() => void vi.restoreAllMocks());
    const chat = await geminiChat([broken.cutOff, { parts: [{ text: 'Looking.' }, ...read.parts] }]);
    expect(await chat.say()).toMatchObject({ kind: 'turn' });
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });

  test('tells once that the model will retire', async () => {
    const candidates = [{ finishReason: 'OTHER' }];
    const retiring = { status: 200, body: { candidates, modelStatus: { retirementTime: '2027-05-07T00:00:00Z' } } };
    const chat = await geminiChat([retiring, retiring, says('Hi')]);
    await chat.say();
    expect(chat.notices.filter((text) => text.includes('retires on 2027-05-07'))).toHaveLength(1);
  });
});

describe('a 200 that is of no use', () => {
  const endings = [
    'MALFORMED_FUNCTION_CALL',
    'UNEXPECTED_TOOL_CALL',
    'MALFORMED_RESPONSE',
    'TOO_MANY_TOOL_CALLS',
    'OTHER',
  ];

  test.each([
    ['no parts', broken.empty],
    ['only thoughts', broken.onlyThoughts],
    ['only spaces', says(' \n')],
    ['no content', { status: 200, body: { candidates: [{ finishReason: 'STOP' }] } }],
    ['no candidates', { status: 200, body: {} }],
    ['a call with no name', calls([''])],
    ...endings.map((finishReason) => [finishReason, { ...read, finishReason }] as const),
  ])('%s is neither returned nor stored', async (_, step) => {
    const chat = await geminiChat([step, says('Hi'), says('Bye')]);
    expect(await chat.say()).toEqual({ kind: 'turn', text: 'Hi', calls: [] });
    await chat.say('Thanks');

    expect(chat.requests[1].raw).toBe(chat.requests[0].raw);
    expect(chat.requests[2].body.contents).toHaveLength(3);
  });

  test('gets advice when it repeats, and then the next model', async () => {
    const chat = await geminiChat(() => broken.empty);
    expect(await chat.say()).toEqual({ kind: 'unavailable', reason: 'The reply was empty. Gave up after 4 attempts.' });
    expect(chat.requests.map(({ text }) => text.includes('empty or malformed'))).toEqual([false, false, true, true]);
  });

  test.each(['MAX_TOKENS', 'CONTINUATION'])('after %s the model is told to do less', async (finishReason) => {
    const candidates = [{ content: { role: 'model', parts: read.parts }, finishReason, continuationToken: 'bW9yZQ==' }];
    const chat = await geminiChat([read, { status: 200, body: { candidates } }, read, says('Done.')]);
    await chat.say();
    await chat.answer({ output: 'code' });
    expect(await chat.answer({ output: 'more' })).toMatchObject({ text: 'Done.' });

    expect(chat.requests[2].results).toMatchObject([
      { output: 'code', notice: expect.stringContaining('output limit') },
    ]);
    expect(chat.requests[2].raw).not.toContain('continuationToken');
    expect(chat.use.requests).toBe(4);
  });

  test('thinking that used up the output is lowered for one request', async () => {
    const overthought = { parts: [], finishReason: 'MAX_TOKENS', usage: { thoughtsTokenCount: 65_536 } };
    const chat = await geminiChat([overthought, read, says('Done.')], { thinking: 'high' });
    await chat.say();
    await chat.answer({ output: 'code' });
    const levels = chat.requests.map(({ body }) => body.generationConfig?.thinkingConfig?.thinkingLevel);
    expect(levels).toEqual(['HIGH', 'LOW', 'HIGH']);
  });

  const final = 'SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII ESCALATION MODEL_ARMOR IMAGE_SAFETY';

  test.each([...final.split(' '), 'IMAGE_OTHER', 'PUP_LIMITED_DISABLED', 'MISSING_THOUGHT_SIGNATURE'])(
    '%s is not retried',
    async (finishReason) => {
      const chat = await geminiChat([{ ...says('Half'), finishReason }]);
      expect(await chat.say()).toEqual({ kind: 'unavailable', reason: expect.stringContaining(finishReason) });
    },
  );

  test('a blocked prompt is not retried', async () => {
    const chat = await geminiChat([broken.blockedPrompt]);
    expect(await chat.say()).toEqual({ kind: 'unavailable', reason: expect.stringContaining('PROHIBITED_CONTENT') });
  });
});

describe('use', () => {
  test('counts thinking as output, the cache at its price, and attempts that failed', async () => {
    const usage = {
      promptTokenCount: 100_000,
      cachedContentTokenCount: 80_000,
      candidatesTokenCount: 1000,
      thoughtsTokenCount: 3000,
    };
    const limited = apiError(429, 'RESOURCE_EXHAUSTED', 'Please retry in 1ms.');
    const chat = await geminiChat([limited, using(broken.empty, 10_000, 0), { ...says('Hi'), usage }]);
    await chat.say();

    expect(chat.use).toEqual({
      name: 'gemini-3.8-flash',
      requests: 3,
      tokens: { input: 110_000, cached: 80_000, output: 4000 },
      costUsd: expect.closeTo(0.045 + 0.012 + 0.03, 9),
    });
  });

  test.each([
    ['gemini-3.5-flash-lite', undefined, 100_000, 0.03 + 0.025],
    ['gemini-3.1-pro-preview', undefined, 200_000, 0.4 + 0.12],
    ['gemini-3.1-pro-preview', undefined, 250_000, 1 + 0.18],
    ['gemini-next', undefined, 100_000, 0.4 + 0.2],
    ['gemini-2.5-flash', 'gemini-3.5-flash-lite', 100_000, 0.03 + 0.025],
  ])('prices %s, served by %s, at %i tokens', async (model, modelVersion, input, cost) => {
    const chat = await geminiChat([{ ...using(says('Hi'), input, 10_000), modelVersion }], { model });
    await chat.say();
    expect([chat.use.servedBy, chat.use.costUsd]).toEqual([modelVersion, expect.closeTo(cost, 9)]);
  });

  test('is estimated when the service leaves it out', async () => {
    const chat = await geminiChat([{ status: 200, body: { candidates: [{ content: says('x'.repeat(400)) }] } }]);
    await chat.say('y'.repeat(40_000));
    expect(chat.use.tokens.input).toBeCloseTo(10_000, -3);
    expect(chat.use.tokens.output).toBeCloseTo(100, -2);
  });
});
