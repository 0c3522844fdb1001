import { FLAGS } from './arguments.ts';

export function helpText(): string {
  const flags = Object.entries(FLAGS).map(
    ([name, { value, help }]) => `  ${`--${name} ${value ?? ''}`.padEnd(28)}${help}`,
  );
  return `GemPilot makes a change, tests it, and shows the evidence.

Usage:
  gempilot "task" [flags]     do it in place, test it, show the diff and the verdict
  gempilot                    a conversation, when on a terminal
  gempilot ask "question"     read only
  gempilot review [BASE]      review the changes since BASE
  gempilot init               write a workflow that fits this repository
  gempilot doctor             check key, models, sandbox and test command

Flags:
${flags.join('\n')}

Variables, which a .env file here can also set:
  GEMINI_API_KEY, AI_WORKING_DIR, AI_MAX_ITERS, MAX_CHARS

Exit status: 0 done, 1 failed or cut short, 2 bad usage or settings.`;
}
