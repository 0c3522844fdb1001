// How each program is started, and what it calls its tools.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Job } from './jobs.ts';

export interface Call {
  name: string;
  args: Record<string, unknown>;
}

export interface Program {
  name: string;
  /** What to install from npm. */
  package?: string;
  launch(job: Job, place: { url: string; home: string; bin: string }): { argv: string[]; env: Record<string, string> };
  search(pattern: string): Call;
  read(path: string): Call;
  /** The edit, and whatever runs the tests, in one turn. */
  editAndCheck(job: Job): Call[];
}

export const ENTRY = join(import.meta.dirname, '../../dist/index.js');
const MODEL = 'gemini-3.8-flash';

function saveJson(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
}

export const GEMPILOT: Program = {
  name: 'GemPilot',
  launch: (job, { url }) => ({
    argv: [ENTRY, job.task, '--model', MODEL, '--test-command', job.testCommand],
    env: { GOOGLE_GEMINI_BASE_URL: url },
  }),
  search: (pattern) => ({ name: 'search_files', args: { pattern } }),
  read: (file_path) => ({ name: 'get_file_content', args: { file_path } }),
  editAndCheck: (job) => [
    { name: 'edit_file', args: { file_path: job.path, old_text: job.oldText, new_text: job.newText } },
    { name: 'finish', args: { title: job.task, summary: 'Done.' } },
  ],
};

export const PEERS: Program[] = [
  {
    name: 'pi 1.11.0',
    package: '@earendil-works/pi-coding-agent@1.11.0',
    launch(job, { url, home, bin }) {
      saveJson(join(home, '.pi/agent/models.json'), { providers: { google: { baseUrl: `${url}/v1beta` } } });
      saveJson(join(home, '.pi/agent/settings.json'), { enableAnalytics: false });
      const argv = [join(bin, 'pi'), '--offline', '--provider', 'google', '--model', MODEL, '-p', job.task];
      return { argv, env: { PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1' } };
    },
    search: (pattern) => ({ name: 'bash', args: { command: `git grep -n '${pattern}'` } }),
    read: (path) => ({ name: 'read', args: { path } }),
    editAndCheck: (job) => [
      { name: 'edit', args: { path: job.path, edits: [{ oldText: job.oldText, newText: job.newText }] } },
      { name: 'bash', args: { command: job.testCommand } },
    ],
  },
  {
    name: 'gemini-cli 0.72.0',
    package: '@google/gemini-cli@0.72.0',
    launch(job, { url, home, bin }) {
      saveJson(join(home, '.gemini/settings.json'), {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      });
      const env = {
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_TELEMETRY_ENABLED: 'false',
      };
      return { argv: [join(bin, 'gemini'), '--approval-mode=yolo', '-m', MODEL, '-p', job.task], env };
    },
    search: (pattern) => ({ name: 'grep_search', args: { pattern } }),
    read: (file_path) => ({ name: 'read_file', args: { file_path } }),
    editAndCheck: (job) => [
      {
        name: 'replace',
        args: { file_path: job.path, instruction: job.task, old_string: job.oldText, new_string: job.newText },
      },
      { name: 'run_shell_command', args: { command: job.testCommand, wait_for_previous: true } },
    ],
  },
];
