import { readFileSync } from 'node:fs';

/** Reads a GITHUB_OUTPUT or GITHUB_STATE file. */
export function readValues(path: string): Record<string, string> {
  const entries = readFileSync(path, 'utf8').matchAll(/([^=<\n]+)(?:<<([^\n]+)\n(.*?)\n\2|=([^\n]*))(?:\n|$)/gs);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

/** The commands that the runner would obey in a step's output. */
export function obeyedCommands(output: string) {
  const commands: { name: string; text: string }[] = [];
  let resume: string | undefined;
  for (const line of output.split(/\r\n|\r|\n/)) {
    const [, name, text] = /^\s*::([^\s:]+).*?::(.*)/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)/.exec(line) ?? [];
    if (!name) continue;
    if (resume) resume = name === resume ? undefined : resume;
    else if (name === 'stop-commands') resume = text;
    else commands.push({ name, text: text.replace(/%(0A|0D|25)/g, decodeURIComponent) });
  }
  return commands;
}
