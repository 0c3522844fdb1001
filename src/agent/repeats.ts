import { hash } from 'node:crypto';
import type { ToolCall } from '../models/model.ts';

const WARN_AT = 3;
const STOP_AT = 4;

/** Durations, clock times and addresses, which differ between runs of the same command. */
const NOISE = /\d+(\.\d+)? ?(ms|s|sec|seconds)\b|\d\d:\d\d:\d\d\S*|0x[\da-f]{6,}/gi;

/** Notices a model that goes round in circles: the same calls, with the same results, on the same tree. */
export class Repeats {
  readonly #counts = new Map<string, number>();

  /** Takes one turn, with the tree that it left. A turn that holds anything new is no repeat. */
  observe(turn: readonly { call: ToolCall; text: string }[], tree: string): 'fine' | 'warn' | 'stop' {
    const keys = turn.map(({ call, text }) => {
      const args = call.name === 'finish' ? [] : Object.entries(call.args ?? {}).sort();
      return hash('sha1', JSON.stringify([tree, call.name, args, text.replace(NOISE, '')]));
    });
    const counts = [...new Set(keys)].map((key) => {
      const times = (this.#counts.get(key) ?? 0) + 1;
      this.#counts.set(key, times);
      return times;
    });
    const fewest = Math.min(...counts);
    if (fewest >= STOP_AT) return 'stop';
    return fewest >= WARN_AT ? 'warn' : 'fine';
  }
}
