import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { type CheckoutOptions, checkOut } from './github/checkout.ts';
import type { GitHub } from './github/github.ts';
import type { Trigger } from './github/triggers.ts';
import { obeyedCommands, readValues } from './github/workflow-commands.ts';
import { ENTRY, REPOSITORY, scratchFolder, writeFiles } from './project.ts';

export type JobOptions = {
  inputs?: Record<string, string>;
  env?: Record<string, string | undefined>;
  /** False leaves the workspace empty. */
  checkout?: CheckoutOptions | false;
  /** An earlier step of the job, given the checkout's folder. */
  prepare?: (folder: string) => void;
};

const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read' } as const;
const STEP_FILES = ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'ENV', 'PATH'];

const prefixed = (prefix: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, value]));

function githubVariables(github: GitHub, { name, actor, ref, sha, pull }: Trigger, runId: number) {
  const onPull = name === 'pull_request';
  return prefixed('GITHUB_', {
    ...{ ACTIONS: 'true', ACTION: 'gempilot', JOB: 'gempilot', WORKFLOW: 'GemPilot', EVENT_NAME: name },
    ...{ SERVER_URL: github.serverUrl, API_URL: github.apiUrl, GRAPHQL_URL: github.graphqlUrl },
    ...{ REPOSITORY: github.fullName, REPOSITORY_OWNER: github.owner },
    ...{ ACTOR: actor.login, ACTOR_ID: `${actor.id}`, TRIGGERING_ACTOR: actor.login },
    ...{ REF: ref, REF_NAME: ref.replace(/^refs\/\w+\//, ''), REF_TYPE: 'branch', SHA: sha },
    ...{ HEAD_REF: onPull ? pull.head : '', BASE_REF: onPull ? pull.base : '' },
    ...{ RUN_ID: `${runId}`, RUN_NUMBER: '1', RUN_ATTEMPT: '1' },
    WORKFLOW_REF: `${github.fullName}/.github/workflows/gempilot.yml@${ref}`,
  });
}

/** Every declared input is set, to the empty string if need be. */
function inputVariables(declared: Record<string, { default?: unknown }>, given: Record<string, string>, token: string) {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  const fallback = (name: string) => `${declared[name].default ?? ''}`.replace(/\$\{\{ *github\.token *\}\}/, token);
  return Object.fromEntries(
    Object.keys(declared).map((name) => [`INPUT_${name.toUpperCase()}`, given[name] ?? fallback(name)]),
  );
}

/** A job on a runner: the checkout, then the action's main and post steps. */
class Job {
  readonly runId: number;
  readonly workspace: string;
  readonly temp: string;
  /** The checkout's folder. */
  readonly folder: string;
  readonly finished: ReturnType<Job['run']>;
  #variables: Record<string, string | undefined>;
  #child: ChildProcess;

  constructor(github: GitHub, trigger: Trigger, { inputs = {}, env, checkout = {}, prepare }: JobOptions) {
    const action = parse(readFileSync(join(REPOSITORY, 'action.yml'), 'utf8'));
    const home = scratchFolder({ 'work/_temp/_github_workflow/event.json': JSON.stringify(trigger.payload) });
    this.runId = github.nextId();
    this.temp = join(home, 'work/_temp');
    this.workspace = join(home, 'work', github.repo, github.repo);
    mkdirSync(this.workspace, { recursive: true });
    this.folder = checkout ? checkOut(github, trigger, this.workspace, this.temp, checkout) : this.workspace;
    prepare?.(this.folder);
    const token = trigger.restricted ? github.addToken('actions', 'github-actions[bot]', READ_ONLY) : github.token;
    this.#variables = {
      ...{ PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', CI: 'true' },
      ...{ RUNNER_TEMP: this.temp, RUNNER_OS: 'Linux', RUNNER_ARCH: 'X64', RUNNER_ENVIRONMENT: 'github-hosted' },
      ...{ GITHUB_WORKSPACE: this.workspace, GITHUB_EVENT_PATH: join(this.temp, '_github_workflow/event.json') },
      ...githubVariables(github, trigger, this.runId),
      ...inputVariables(action.inputs, inputs, token),
      ...env,
      ...(trigger.restricted && { 'INPUT_GEMINI-API-KEY': '', GEMINI_API_KEY: '' }),
    };
    onTestFinished(() => this.kill());
    this.finished = this.run(action.runs);
  }

  /** As a runner cancels: SIGINT, SIGTERM after 7.5 seconds, and the end of the process tree after 10. */
  cancel() {
    const child = this.#child;
    child.kill('SIGINT');
    const timers = [setTimeout(() => child.kill('SIGTERM'), 7500), setTimeout(() => this.kill(), 10_000)];
    child.once('close', () => timers.forEach(clearTimeout));
  }

  /** Ends the running step without warning. The post step still runs. */
  kill() {
    if (this.#child.exitCode === null && this.#child.signalCode === null) process.kill(-this.#child.pid, 'SIGKILL');
  }

  async run(runs: { main: string; post?: string }) {
    const main = await this.#step('main', ENTRY, {});
    const script = runs.post === runs.main ? ENTRY : join(REPOSITORY, runs.post ?? '');
    const post = runs.post ? await this.#step('post', script, prefixed('STATE_', main.state)) : undefined;
    return { ...main, post, runId: this.runId, workspace: this.workspace, folder: this.folder, temp: this.temp };
  }

  async #step(name: string, script: string, state: object) {
    const file = (kind: string) => `_runner_file_commands/${name}_${kind}`;
    writeFiles(this.temp, Object.fromEntries(STEP_FILES.map((kind) => [file(kind), ''])));
    const files = Object.fromEntries(STEP_FILES.map((kind) => [`GITHUB_${kind}`, join(this.temp, file(kind))]));
    const env = { ...this.#variables, ...files, ...state };
    this.#child = spawn(process.execPath, [script], {
      cwd: this.workspace,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    const [code, signal] = await once(this.#child, 'close');
    const commands = obeyedCommands(output);
    return {
      ...{ code, signal, commands },
      // Not masked, so that a leak shows.
      log: output.replace(/^::add-mask::.*\n/gm, ''),
      errors: commands.filter((command) => command.name === 'error').map(({ text }) => text),
      outputs: readValues(files.GITHUB_OUTPUT),
      state: readValues(files.GITHUB_STATE),
      summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
    };
  }
}

export const startAction = (github: GitHub, trigger: Trigger, options: JobOptions = {}) =>
  new Job(github, trigger, options);

export const runAction = (github: GitHub, trigger: Trigger, options: JobOptions = {}) =>
  startAction(github, trigger, options).finished;
