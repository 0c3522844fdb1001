import { vi } from 'vitest';
import type { RunEvent, Task } from '../../src/result.ts';
import { parseSettings, type RawSettings } from '../../src/settings.ts';
import { solve } from '../../src/solve.ts';
import { calls, type Script, says, startGemini } from './gemini.ts';
import { scratchFolder } from './project.ts';

/** Calls `solve` in this process, against a scripted model. `answers[n]` are the results of the calls in reply n. */
export async function solveWith(folder: string, script: Script, settings: RawSettings = {}, task: Partial<Task> = {}) {
  const gemini = await startGemini(script);
  vi.stubEnv('GOOGLE_GEMINI_BASE_URL', gemini.url);
  const events: RunEvent[] = [];
  const result = await solve({
    task: { kind: 'fix', request: 'Do the task.', background: [], ...task },
    settings: parseSettings({ workingDirectory: folder, geminiApiKey: gemini.key, ...settings }),
    folders: { scratch: scratchFolder(), state: scratchFolder() },
    startedAt: Date.now(),
    signal: new AbortController().signal,
    listener: (event) => events.push(event),
  });
  const answers = gemini.requests.slice(1).map((request) => request.results.map((answer) => answer.text));
  return { result, events, answers, requests: gemini.requests };
}

/** What the model is told when it makes these calls in one reply. */
export async function answersTo(folder: string, ...batch: Parameters<typeof calls>) {
  return (await solveWith(folder, [calls(...batch), says('Done.')], { testCommand: 'none' })).answers[0];
}
