import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { type Script, startGemini } from './gemini.ts';
import { startOllama } from './ollama.ts';
import { ENTRY, scratchFolder } from './project.ts';

type Variables = Record<string, string | undefined>;

const OWN_VARIABLES = /^(GITHUB_|RUNNER_|GEMINI_|GOOGLE_|OLLAMA_|AI_|MAX_CHARS$)/;

/** Starts `gempilot` in a folder, with none of the developer's own keys or state. */
export async function startCommandLine(cwd: string, args: string[], variables: Variables = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OWN_VARIABLES.test(name));
  // A stand-in with no models, so that no test reaches an Ollama that is really installed.
  const ollama = await startOllama([], []);
  const env = {
    ...Object.fromEntries(inherited),
    XDG_STATE_HOME: scratchFolder(),
    OLLAMA_HOST: `127.0.0.1:${ollama.port}`,
    ...variables,
  };
  const child = spawn(process.execPath, [ENTRY, ...args], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, done: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}

export const commandLine = async (cwd: string, args: string[], variables?: Variables) =>
  (await startCommandLine(cwd, args, variables)).done;

/** Runs `gempilot … --json` against a scripted model. `answers[n]` are the results of the calls in reply n. */
export async function withModel(cwd: string, args: string[], script: Script, variables: Variables = {}) {
  const gemini = await startGemini(script);
  const run = await commandLine(cwd, [...args, '--json'], { ...gemini.env, ...variables });
  const answers = gemini.requests.slice(1).map((request) => request.results.map((result) => result.text));
  return { ...run, json: JSON.parse(run.stdout), requests: gemini.requests, answers, key: gemini.key };
}
