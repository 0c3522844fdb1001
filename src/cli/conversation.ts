import { createInterface } from 'node:readline';
import { UserError } from '../errors.ts';
import { printable } from '../printable.ts';
import type { Background, Result } from '../result.ts';
import type { Settings } from '../settings.ts';
import { listed, shortened } from '../text.ts';
import { type Display, runTask } from './run-task.ts';
import { stderr } from './terminal.ts';

const REMEMBERED_TURNS = 12;
const REMEMBERED_CHARS = 4000;
/** Lines that arrive this close together were pasted, and make one request. */
const PASTE_MS = 20;

export async function holdConversation(settings: Settings, display: Display): Promise<void> {
  stderr.line(
    stderr.paint('dim', `Working in ${printable(settings.workingDirectory)}. Ctrl-C stops a turn; Ctrl-D leaves.`),
  );
  const history: string[] = [];
  const background: Background[] = [];
  for (let request = await prompt(history); request !== undefined; request = await prompt(history)) {
    if (/^\/?(exit|quit)$/i.test(request)) return;
    if (!request) continue;
    try {
      const result = await runTask(
        { kind: 'fix', request, background: background.slice(-REMEMBERED_TURNS) },
        settings,
        display,
      );
      const text = `The user: ${shortened(request, REMEMBERED_CHARS)}\nYou: ${shortened(recap(result), REMEMBERED_CHARS)}`;
      background.push({ title: 'Earlier in this conversation', text });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      stderr.line(stderr.paint('red', printable(error.message)));
    }
  }
}

/** Nothing at the end of input. The terminal is let go afterwards, so that Ctrl-C is a signal again during the turn. */
function prompt(history: string[]): Promise<string | undefined> {
  stderr.line('');
  const reader = createInterface({
    input: process.stdin,
    output: process.stderr,
    history,
    prompt: `${stderr.paint('cyan', '›')} `,
  });
  const lines: string[] = [];
  let pause: NodeJS.Timeout | undefined;
  return new Promise((resolve) => {
    reader.on('line', (line) => {
      lines.push(line);
      clearTimeout(pause);
      // A paste whose last line is still open waits for Enter.
      pause = setTimeout(() => reader.line || reader.close(), PASTE_MS);
    });
    reader.on('SIGINT', () => {
      if (reader.line) lines.splice(0, lines.length, '');
      stderr.line('');
      reader.close();
    });
    reader.on('close', () => resolve(lines.length > 0 ? lines.join('\n').trim() : undefined));
    reader.prompt();
  });
}

function recap(result: Result): string {
  const { change } = result;
  const files = change
    ? `\nChanged ${listed(
        change.files.map((file) => file.path),
        20,
      )}:\n${change.patch}`
    : '';
  if (result.kind === 'failed') return `(did not finish: ${result.reason})${files}`;
  return (
    result.summary +
    (result.kind === 'changed' ? `\nVerdict: ${result.evidence.verdict}. ${result.evidence.reason}` : '') +
    files
  );
}
