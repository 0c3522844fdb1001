import { availableParallelism } from 'node:os';
import type { Listener } from '../result.ts';
import { count, listed } from '../text.ts';
import { isTestFile } from '../verify/finding/test-files.ts';
import type { Sandbox } from '../workspace/sandbox/sandbox.ts';
import type { Workspace } from '../workspace/workspace.ts';

import { readClues } from './clues.ts';
import { describeRepair, type Repair } from './description.ts';
import { type Hit, Hunt } from './hunt.ts';
import { PROFILE_LIMITS, type Profile, takeProfile } from './profile.ts';
import { Queue } from './queue.ts';
import { Source } from './source.ts';
import { rankSuspects, syntaxSuspects } from './suspects.ts';
import { Trials } from './trials.ts';
import { installShim, Worker, WorkerGone } from './worker.ts';

const SEARCH_MS = 60_000;
const MOST_WORKERS = 16;

export interface SearchSpec {
  workspace: Workspace;
  sandbox: Sandbox;
  testCommand: string;
  mayChange(path: string): boolean;
  /** In the terms of `Date.now()`. The search also ends 60 seconds after it began. */
  deadline: number;
  signal: AbortSignal;
  listener: Listener;
}

export type SearchResult = ({ kind: 'found' } & Repair) | { kind: 'none'; reason: string };

/** Looks for one small edit that makes the failing Python tests pass. It leaves the working directory as it was. */
export async function searchRepair(spec: SearchSpec): Promise<SearchResult> {
  const { workspace } = spec;
  if (process.platform === 'win32') return none('The search for a fix forks Python, which needs WSL on Windows.');
  const files = [...(await workspace.files())].filter((path) => isEditable(path, spec));
  if (files.length === 0)
    return none('The search for a fix edits only Python, and found no Python file that may change.');
  return workspace.withTree(workspace.start, () => new Search(spec, files).run());
}

function isEditable(path: string, spec: SearchSpec): boolean {
  return path.endsWith('.py') && !isTestFile(path) && spec.mayChange(path);
}

function none(reason: string): SearchResult {
  return { kind: 'none', reason };
}

class Search {
  readonly #spec: SearchSpec;
  readonly #files: string[];
  readonly #sources = new Map<number, Source>();
  readonly #startedAt = Date.now();
  readonly #stop = new AbortController();
  #profile: Profile | undefined;
  #hunt: Hunt | undefined;

  constructor(spec: SearchSpec, files: string[]) {
    this.#spec = spec;
    this.#files = files;
  }

  async run(): Promise<SearchResult> {
    const { workspace, sandbox, testCommand, deadline } = this.#spec;
    const timer = setTimeout(() => this.#stop.abort(), Math.max(0, Math.min(SEARCH_MS, deadline - Date.now())));
    const signal = AbortSignal.any([this.#spec.signal, this.#stop.signal]);
    const folder = await installShim(sandbox, workspace.directory, this.#files);
    const start = (index: number): Worker => new Worker(sandbox, folder, testCommand, `w${index}`, signal);
    const others = Array.from({ length: Math.min(MOST_WORKERS, availableParallelism()) - 1 }, (_, at) => start(at + 1));
    const workers: [Worker, ...Worker[]] = [start(0), ...others];
    try {
      return await this.#search(workers);
    } catch (error) {
      if (!(error instanceof WorkerGone)) throw error;
      return signal.aborted || this.#hunt ? this.#cutShort() : this.#notFollowed(error.message);
    } finally {
      clearTimeout(timer);
      this.#stop.abort();
      await Promise.all(workers.map((worker) => worker.ended));
    }
  }

  readonly #sourceOf = (file: number): Source => {
    const source = this.#sources.get(file) ?? new Source(this.#spec.workspace.directory, this.#files[file] ?? '');
    this.#sources.set(file, source);
    return source;
  };

  async #search(workers: [Worker, ...Worker[]]): Promise<SearchResult> {
    const { workspace, listener } = this.#spec;
    listener({ kind: 'step', text: 'Finding the lines that the failing tests run' });
    // A worker that fails here fails again when it is first needed.
    for (const worker of workers.slice(1))
      worker.run({ purpose: 'try', warm: true, tests: [], ...PROFILE_LIMITS }).catch(() => {});
    const profile = await takeProfile(workers[0]);
    this.#profile = profile;
    if (profile.failing.length === 0) return none('No test fails, and the search for a fix has nothing else to go by.');
    const clues = readClues(profile.failing, workspace.directory, isTestFile);
    const suspects = syntaxSuspects(clues, this.#files) ?? rankSuspects(profile, clues, this.#sourceOf);
    if (suspects.length === 0) return none(`${this.#failing()} ran no Python code that may change.`);
    listener({ kind: 'step', text: `Trying small edits at ${count(suspects.length, 'statement')}` });
    const trials = new Trials(profile);
    const kinds = await trials.observe(workers.at(-1) ?? workers[0]);
    const queue = new Queue(suspects, { clues, kinds, sourceOf: this.#sourceOf });
    this.#hunt = new Hunt(queue, trials, this.#sourceOf);
    const hit = await this.#hunt.run(workers);
    return hit ? this.#found(hit, true) : this.#nothingPassed();
  }

  #found(hit: Hit, ranSuite: boolean): SearchResult {
    const { candidate } = hit;
    if (this.#hunt?.isGuess(hit)) {
      return none(
        'Several unlikely edits make the tests pass, so any one of them would be a guess. ' +
          'Add another failing test for this bug, or use a model.',
      );
    }
    const facts = { tried: this.#hunt?.tried ?? 0, rivals: (this.#hunt?.hits.length ?? 1) - 1, ranSuite };
    return { kind: 'found', ...describeRepair(candidate, this.#sourceOf(candidate.edit.file), facts) };
  }

  #cutShort(): SearchResult {
    if (this.#spec.signal.aborted) return none('The search for a fix was cancelled.');
    // The gate runs the whole suite in any case, so an edit that has passed all else is worth handing on.
    const hit = this.#hunt?.hits[0];
    if (hit) return this.#found(hit, false);
    if (this.#hunt) return this.#nothingPassed();
    return none(
      `The tests take longer than the ${this.#elapsed()} that the search for a fix has: narrow test-command.`,
    );
  }

  #nothingPassed(): SearchResult {
    const tried = count(this.#hunt?.tried ?? 0, 'small edit');
    return none(`None of ${tried} tried in ${this.#elapsed()} made the whole suite pass. This fix needs a model.`);
  }

  #notFollowed(output: string): SearchResult {
    const reason =
      'The search for a fix needs a test command that runs pytest, unittest or a script on Python 3.8 or later';
    return none(`${reason}, and \`${this.#spec.testCommand}\` ended without doing so.${output && `\n${output}`}`);
  }

  #failing(): string {
    const names = this.#profile?.failing.flatMap((step) => step.name || []) ?? [];
    return names.length > 0 ? `What fails (${listed(names, 3)})` : 'The tests fail while loading, and';
  }

  #elapsed(): string {
    return `${Math.max(1, Math.round((Date.now() - this.#startedAt) / 1000))} s`;
  }
}
