import { stripVTControlCharacters } from 'node:util';
import { findSecrets, redact } from '../../secrets.ts';
import { count } from '../../text.ts';
import type { Sink } from '../process.ts';

/** Held beyond each cut, so that a secret lying across one is seen whole. */
const MARGIN_BYTES = 64 * 1024;

/** The head and tail of a stream of any length, as plain text without secrets. */
export class Output implements Sink {
  readonly #half: number;
  readonly #head: Buffer[] = [];
  #tail = Buffer.alloc(0);
  #headBytes = 0;
  #tailBytes = 0;
  #totalBytes = 0;

  constructor(keepBytes = 10_000) {
    this.#half = Math.ceil(keepBytes / 2);
  }

  write(chunk: Buffer): void {
    const room = this.#half + MARGIN_BYTES;
    this.#totalBytes += chunk.length;
    if (this.#headBytes < room) {
      this.#head.push(Buffer.from(chunk));
      this.#headBytes += chunk.length;
      return;
    }
    if (this.#tail.length === 0) this.#tail = Buffer.allocUnsafe(2 * room);
    const latest = chunk.subarray(-room);
    if (latest.length < chunk.length) this.#tailBytes = 0;
    if (this.#tailBytes + latest.length > this.#tail.length) {
      this.#tailBytes = this.#tail.copy(this.#tail, 0, this.#tailBytes - room, this.#tailBytes);
    }
    this.#tailBytes += latest.copy(this.#tail, this.#tailBytes);
  }

  text(): string {
    const isWhole = this.#headBytes + this.#tailBytes === this.#totalBytes;
    const latest = this.#tail.subarray(0, this.#tailBytes);
    const start = plain(isWhole ? [...this.#head, latest] : this.#head);
    if (isWhole && start.length <= 2 * this.#half) return redact(start);
    const end = isWhole ? start : plain([latest]);
    const head = start.slice(0, uncuttableAround(start, this.#half).from);
    const tail = end.slice(uncuttableAround(end, Math.max(0, end.length - this.#half)).to);
    const cut = this.#totalBytes - Buffer.byteLength(head) - Buffer.byteLength(tail);
    return `${redact(head)}\n[… ${count(Math.max(cut, 0), 'byte')} cut …]\n${redact(tail)}`;
  }
}

function plain(chunks: readonly Buffer[]): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
  return stripVTControlCharacters(Buffer.concat(chunks).toString()).replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g, '');
}

/** The secret or surrogate pair that a cut at `position` would split; otherwise the empty span there. */
function uncuttableAround(text: string, position: number): { from: number; to: number } {
  let to = 0;
  for (const secret of findSecrets(text)) {
    const from = text.indexOf(secret, to);
    to = from + secret.length;
    if (from < position && position < to) return { from, to };
  }
  const splitsPair = (text.codePointAt(position - 1) ?? 0) > 0xffff;
  return splitsPair ? { from: position - 1, to: position + 1 } : { from: position, to: position };
}
