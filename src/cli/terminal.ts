// The one way out to the terminal. Outside text goes through `printable` before it is given a colour.
import { styleText } from 'node:util';
import { environment } from '../environment.ts';
import { redact } from '../secrets.ts';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

class Channel {
  /** A person is watching, so a line may be redrawn. */
  readonly isLive: boolean;
  readonly #stream: NodeJS.WriteStream;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    this.isLive = stream.isTTY === true && !environment.NO_COLOR && environment.TERM !== 'dumb';
    // A reader such as `head` may leave early, and the run must still end in good order.
    stream.on('error', () => {});
  }

  get columns(): number {
    return this.#stream.columns || 100;
  }

  paint(style: Style, text: string): string {
    return this.isLive ? styleText(style, text, { validateStream: false }) : text;
  }

  write(text: string): void {
    // A runner obeys such lines in any step's output, and the command line may be one.
    const inert = environment.GITHUB_ACTIONS
      ? text.replace(/^(\s*)::/gm, '$1: :').replaceAll('##[', '#\\u0023[')
      : text;
    this.#stream.write(redact(inert));
  }

  line(text: string): void {
    this.write(`${text}\n`);
  }
}

export const stdout = new Channel(process.stdout);
export const stderr = new Channel(process.stderr);
