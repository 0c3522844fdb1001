import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { shellWord, shortened } from '../text.ts';
import type { ExchangeFolder, Sandbox } from '../workspace/sandbox/sandbox.ts';
import type { Job, Report } from './protocol.ts';

// One literal address each, which is how the bundler finds them.
const SHIM = {
  'sitecustomize.py': readFileSync(new URL('./shim/sitecustomize.py', import.meta.url)),
  'gempilot_code.py': readFileSync(new URL('./shim/gempilot_code.py', import.meta.url)),
  'gempilot_guard.py': readFileSync(new URL('./shim/gempilot_guard.py', import.meta.url)),
  'gempilot_kinds.py': readFileSync(new URL('./shim/gempilot_kinds.py', import.meta.url)),
  'gempilot_protocol.py': readFileSync(new URL('./shim/gempilot_protocol.py', import.meta.url)),
  'gempilot_pytest.py': readFileSync(new URL('./shim/gempilot_pytest.py', import.meta.url)),
  'gempilot_run.py': readFileSync(new URL('./shim/gempilot_run.py', import.meta.url)),
  'gempilot_server.py': readFileSync(new URL('./shim/gempilot_server.py', import.meta.url)),
  'gempilot_unittest.py': readFileSync(new URL('./shim/gempilot_unittest.py', import.meta.url)),
};

const LIFETIME_MS = 120_000;
const LONGEST_POLL_MS = 20;

/** The test command ended without taking a job, or the search was stopped. The message is the command's output. */
export class WorkerGone extends Error {}

export async function installShim(sandbox: Sandbox, directory: string, files: string[]): Promise<ExchangeFolder> {
  const folder = await sandbox.exchangeFolder();
  const setup = JSON.stringify({ directory, files, startedAt: Date.now() / 1000 });
  const entries = Object.entries({ ...SHIM, 'setup.json': setup });
  await Promise.all(entries.map(([name, content]) => folder.write(name, content)));
  return folder;
}

/** One copy of the test command, which the shim has turned into a server of jobs. */
export class Worker {
  /** Resolves when the command has ended. */
  readonly ended: Promise<void>;
  readonly #folder: ExchangeFolder;
  readonly #name: string;
  #batches = 0;
  #gone: Error | undefined;

  constructor(sandbox: Sandbox, folder: ExchangeFolder, testCommand: string, name: string, signal: AbortSignal) {
    this.#folder = folder;
    this.#name = name;
    const options = { timeoutMs: LIFETIME_MS, signal, env: { GEMPILOT_WORKER: name } };
    this.ended = sandbox.run(withShim(testCommand, folder.path), options).then(
      ({ stdout, stderr }) => {
        this.#gone = new WorkerGone(shortened((stderr || stdout).trim(), 400));
      },
      (error: Error) => {
        this.#gone = error;
      },
    );
  }

  async run(job: Job): Promise<Report> {
    const [report] = await this.runAll([job]);
    return report ?? { steps: [], complete: false };
  }

  /** Batches run in the order in which they were given. */
  async runAll(jobs: Job[]): Promise<Report[]> {
    const batch = `${this.#name}-${this.#batches++}`;
    await this.#folder.write(`${batch}.jobs`, JSON.stringify(jobs));
    const sentAt = Date.now();
    while (!this.#gone) {
      await sleep(Math.min(LONGEST_POLL_MS, 3 + (Date.now() - sentAt) / 20));
      const reports = await this.#folder.read(`${batch}.reports`);
      if (reports) return JSON.parse(reports);
    }
    throw this.#gone;
  }
}

/** Puts the shim first on the module path, also where the command sets that path itself. */
function withShim(command: string, folder: string): string {
  const shim = shellWord(folder);
  // Workers must agree on the order of sets, since tests can take their names from it.
  const variables = `PYTHONPATH=${shim}\${PYTHONPATH:+:$PYTHONPATH} PYTHONHASHSEED=\${PYTHONHASHSEED:-0}`;
  return `export ${variables}\n${command.replace(/(?<=^|[\s;(&])PYTHONPATH=/g, () => `PYTHONPATH=${shim}:`)}`;
}
