import { describeCall, oneLine, printable } from '../printable.ts';
import { duration } from '../report/usage.ts';
import type { RunEvent } from '../result.ts';
import { grouped } from '../text.ts';
import { stderr } from './terminal.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\x1b[2K';

/** Tells what a run is doing, on standard error: one line a call, and on a terminal a live line with the time. */
export class ProgressView {
  readonly #verbose: boolean;
  readonly #startedAt = Date.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #activity = 'Starting';
  #call = '';

  constructor(verbose: boolean) {
    this.#verbose = verbose;
    if (stderr.isLive) this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  show(event: RunEvent): void {
    if (event.kind === 'step') this.#activity = event.text;
    if (event.kind === 'call') this.#activity = this.#call = describeCall(event.name, event.args);
    const text = this.#verbose ? inFull(event) : this.#inBrief(event);
    if (text) stderr.line((stderr.isLive ? CLEAR_LINE : '') + text);
    if (stderr.isLive) this.#draw();
  }

  end(): void {
    clearInterval(this.#timer);
    if (stderr.isLive) stderr.write(CLEAR_LINE);
  }

  #inBrief(event: RunEvent): string | undefined {
    if (event.kind === 'notice') return notice(event.text);
    if (event.kind === 'step') return stderr.isLive ? undefined : oneLine(event.text, 200);
    if (event.kind !== 'result' || (event.name === 'finish' && event.ok)) return undefined;
    if (event.ok) return `${stderr.paint('green', '✓')} ${this.#call}`;
    const [first = '', ...rest] = event.text.split('\n');
    const cause = /^std(out|err):$/.test(first) ? (rest.at(-1) ?? '') : first;
    return `${stderr.paint('red', '✗')} ${this.#call}: ${stderr.paint('dim', oneLine(cause, 160))}`;
  }

  #draw(): void {
    const elapsed = Date.now() - this.#startedAt;
    const time = duration(elapsed / 1000);
    const mark = stderr.paint('cyan', SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length));
    const activity = oneLine(this.#activity, Math.max(10, stderr.columns - time.length - 4));
    // Wrapping is off while it is drawn, as wide characters could push it onto a second line.
    stderr.write(`${CLEAR_LINE}\x1b[?7l${mark} ${activity} ${stderr.paint('dim', time)}\x1b[?7h`);
  }
}

export function notice(text: string): string {
  return stderr.paint('yellow', printable(text));
}

function inFull(event: RunEvent): string | undefined {
  const indented = (text: string): string => printable(text).trimEnd().replace(/^/gm, '    ');
  switch (event.kind) {
    case 'step':
      return oneLine(event.text, 200);
    case 'notice':
      return notice(event.text);
    case 'reply': {
      const { input, cached, output } = event.tokens;
      const tokens = `${grouped(input)} prompt tokens (${grouped(cached)} cached), ${grouped(output)} response tokens`;
      const heading = stderr.paint(
        'dim',
        printable(`Turn ${event.turn}, ${event.model}: ${tokens}, ${duration(event.seconds)}`),
      );
      return event.text ? `${heading}\n${indented(event.text)}` : heading;
    }
    case 'call':
      return stderr.paint('cyan', printable(`→ ${event.name}(${JSON.stringify(event.args ?? {})})`));
    case 'result':
      return stderr.paint(event.ok ? 'dim' : 'red', indented(event.text));
    default:
      return undefined;
  }
}
