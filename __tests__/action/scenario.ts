import { expect } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { calls, type Script, startGemini } from '../support/gemini.ts';
import { startGitHub } from '../support/github/github.ts';
import type { Issue } from '../support/github/records.ts';
import type { Trigger } from '../support/github/triggers.ts';
import type { Files } from '../support/project.ts';
import { type JobOptions, startAction } from '../support/runner.ts';

export const SOURCE = 'calculator/pkg/calculator.py';
export const CORRECT = calculatorFiles({ prefix: 'calculator/' });
export const BUGGY = calculatorFiles({ prefix: 'calculator/', bug: true });
export const LINE = BUGGY[SOURCE].split('\n').findIndex((line) => line.includes(PRECEDENCE_FIX.old_text)) + 1;

export const finish = (title = 'Give + its lower precedence', summary = 'Addition outranked multiplication.') =>
  ['finish', { title, summary }] as [string, unknown];
export const fixes = calls(['edit_file', PRECEDENCE_FIX], finish());
export const writes = (file_path: string, content: string) =>
  calls(['write_file', { file_path, content }], finish(`Add ${file_path}`, `Adds ${file_path}.`));

type Options = Parameters<typeof startGitHub>[1] & { files?: Files };

/** A repository with the calculator, by default with its bug, and a workflow that runs GemPilot on it. */
export async function scenario(script: Script = [], { files = BUGGY, ...settings }: Options = {}) {
  const [github, gemini] = await Promise.all([startGitHub(files, settings), startGemini(script)]);
  const { maintainer, triggers } = github;
  const start = (trigger: Trigger, options: JobOptions = {}) =>
    startAction(github, trigger, {
      ...options,
      inputs: { 'gemini-api-key': gemini.key, 'working-directory': 'calculator', ...options.inputs },
      env: { GOOGLE_GEMINI_BASE_URL: gemini.url, ...options.env },
    });
  const run = async (trigger: Trigger, options?: JobOptions) => {
    const job = await start(trigger, options).finished;
    const everything = JSON.stringify([job.log, job.summary, job.outputs, github.comments, github.issues]);
    expect(everything).not.toContain(github.token);
    expect(everything).not.toContain(gemini.key);
    expect(job.log).not.toMatch(/^\s+at .*:\d+/m);
    expect(job.code, job.log).toBe(job.outputs.outcome === 'failed' ? 1 : 0);
    expect(job.post.code, job.post.log).toBe(0);
    return job;
  };
  const comment = (text: string, on: Issue = maintainer.openIssue()) =>
    triggers.issueComment(maintainer.comment(on, text));
  return {
    ...{ github, gemini, maintainer, triggers, start, run, comment },
    command: (text: string, on?: Issue, options?: JobOptions) => run(comment(text, on), options),
    /** GemPilot's comments in the conversation tabs. */
    replies: () => github.comments.filter(({ body }) => body.startsWith('<!-- gempilot:')).map(({ body }) => body),
    /** A pull request that plants the bug in a correct calculator. */
    openBuggyPull: (author = maintainer, more = {}) => author.openPull({ files: { [SOURCE]: BUGGY[SOURCE] }, ...more }),
  };
}
