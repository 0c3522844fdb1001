// The real Ollama server with SmolLM2-135M-Instruct, which .ci/install/ollama.sh provides.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test, vi } from 'vitest';
import { probeModel } from '../../src/models/chain.ts';
import { commandLine } from '../support/command-line.ts';
import { errors, startGemini } from '../support/gemini.ts';
import { chainOf, openChat, useVariables } from '../support/model-chat.ts';
import { scratchRepository } from '../support/project.ts';

const TOOLS = process.env.GEMPILOT_TOOLS ?? '/var/tmp/gempilot-tools';
const OLLAMA = join(TOOLS, 'bin/ollama');

const example = (path: string) => `MESSAGE user Read the file ${path}
MESSAGE assistant {"name": "get_file_content", "arguments": {"file_path": "${path}"}}`;

// The model was not trained on tools. The template lets the server parse calls, and the examples teach it one.
const WITH_TOOLS = `FROM without-tools
PARAMETER temperature 0
PARAMETER repeat_penalty 1
PARAMETER num_thread 1
PARAMETER num_predict 200
PARAMETER stop <|im_end|>
TEMPLATE """<|im_start|>system
{{ .System }}
{{- range .Tools }}
Tool {{ .Function.Name }}: {{ .Function.Description }}
{{- end }}<|im_end|>
{{- range .Messages }}
{{- if eq .Role "assistant" }}
<|im_start|>assistant
{{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls -}}
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
{{- end }}{{ end }}<|im_end|>
{{- else if ne .Role "system" }}
<|im_start|>user
{{ .Content }}<|im_end|>
{{- end }}
{{- end }}
<|im_start|>assistant
"""
${['a.py', 'notes.txt', 'setup.py'].map(example).join('\n')}
`;

let OLLAMA_HOST = '';

beforeAll(async () => {
  const home = mkdtempSync(join(tmpdir(), 'gempilot-ollama-'));
  const env = { HOME: home, OLLAMA_NO_CLOUD: '1' };
  const server = spawn(OLLAMA, ['serve'], { env: { ...env, OLLAMA_HOST: '127.0.0.1:0' }, stdio: 'pipe' });
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (log += chunk));
  await once(server, 'spawn');
  const closed = once(server, 'close');
  const stop = async () => {
    server.kill();
    await closed;
    rmSync(home, { recursive: true });
  };
  const create = async (name: string, modelfile: string) => {
    writeFileSync(join(home, 'Modelfile'), modelfile);
    await promisify(execFile)(OLLAMA, ['create', name], {
      cwd: home,
      env: { ...env, OLLAMA_HOST },
      maxBuffer: 2 ** 28,
    });
  };
  try {
    OLLAMA_HOST = await vi.waitUntil(() => /Listening on (\S+)/.exec(log)?.[1], { timeout: 60_000 });
    await create('without-tools', `FROM ${join(TOOLS, 'smollm2')}`);
    await create('tiny', WITH_TOOLS);
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
});

function chatWith(model: string, variables = {}) {
  useVariables({ OLLAMA_HOST, ...variables });
  return openChat({ model });
}

test('the model makes a native call and reads its result', async () => {
  const chat = await chatWith('ollama');

  const calls = [{ name: 'get_file_content', args: { file_path: 'main.py' } }];
  expect(await chat.say('Read the file main.py')).toEqual({ kind: 'turn', text: '', calls });
  const reply = await chat.answer({ output: 'What is the capital of France?' });
  expect(JSON.stringify(reply)).toContain('Paris');

  expect(chat.use).toMatchObject({ name: 'ollama:tiny:latest', requests: 2, costUsd: 0 });
  expect(chat.use.tokens.input).toBeGreaterThan(300);
  const running = await (await fetch(`http://${OLLAMA_HOST}/api/ps`)).json();
  expect(running).toMatchObject({ models: [{ context_length: 8192 }] });
});

test('a history that does not fit is an overflow, and is not cut', async () => {
  const chat = await chatWith('ollama:tiny', { OLLAMA_CONTEXT_LENGTH: '1024' });
  expect(await chat.say('Read the file main.py')).toMatchObject({ kind: 'turn' });
  // This would fit by itself, if the server dropped the messages before it.
  expect(await chat.answer({ output: 'word '.repeat(900) })).toEqual({ kind: 'overflow' });
});

test.each([
  ['ollama:without-tools', 'does not support tools'],
  ['ollama:absent', 'run "ollama pull absent"'],
])('%s is left with the remedy', async (model, reason) => {
  const chat = await chatWith(model);
  expect(await chat.say()).toEqual({ kind: 'unavailable', reason: expect.stringContaining(reason) });
  const probe = await probeModel(...chainOf({ model }), new AbortController().signal);
  expect(probe).toEqual({ ok: false, text: expect.stringContaining(reason) });
});

test("the command line goes on to Ollama when Gemini's quota is used up", async () => {
  const gemini = await startGemini(() => errors.perDay);
  const folder = scratchRepository({ 'main.py': 'print("Hello")\n' });
  const args = ['ask', 'Read the file main.py', '--max-iterations', '2', '--verbose', '--json'];
  const { stdout, stderr } = await commandLine(folder, args, { ...gemini.env, OLLAMA_HOST });

  // What so small a model makes of the real prompt is chance, so only the exchange is checked.
  expect(gemini.requests).toHaveLength(2);
  expect(JSON.parse(stdout).requests).toBeGreaterThan(2);
  expect(stderr).toMatch(/ollama:tiny:latest.* [1-9][\d,]* tokens/);
  expect(stderr).not.toContain('Ollama answered');
});
