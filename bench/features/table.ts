// Times GemPilot's processes, and prints each feature's median time and peak memory at each size.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { scratchFolder } from '../../__tests__/support/project.ts';
import { median } from '../median.ts';

interface Sample {
  seconds: number;
  mebibytes?: number;
}

const RUNS = Number(process.env.GEMPILOT_RUNS ?? 3);
const NOTES_MEMORY =
  "process.on('exit', () => require('node:fs').appendFileSync(__dirname + '/peaks', ' ' + process.resourceUsage().maxRSS))";

export class Table {
  /** Every size in turn, and then again, so that a slow spell of the machine falls on all. */
  readonly rounds: number[];
  readonly #rows = new Map<string, (Sample & { size: number })[]>();

  constructor(sizes: readonly number[], heading: (size: number) => string) {
    this.rounds = Array.from({ length: RUNS }, () => sizes).flat();
    afterAll(() => {
      console.log(`\n| | ${sizes.map(heading).join(' | ')} |\n|---|${'---|'.repeat(sizes.length)}`);
      for (const [feature, samples] of this.#rows) {
        const cells = sizes.map((size) => cell(samples.filter((sample) => sample.size === size)));
        console.log(`| ${feature} | ${cells.join(' | ')} |`);
      }
    });
  }

  record(feature: string, size: number, sample: Sample): void {
    this.#rows.set(feature, [...(this.#rows.get(feature) ?? []), { size, ...sample }]);
  }

  /** `start` launches GemPilot with these variables. What it does before it returns, such as a checkout, is not timed. */
  async measure<Value>(
    feature: string,
    size: number,
    start: (env: Record<string, string>) => Promise<Value>,
  ): Promise<Value> {
    const folder = scratchFolder({ 'memory.cjs': NOTES_MEMORY });
    const running = start({ NODE_OPTIONS: `--require=${join(folder, 'memory.cjs')}` });
    const started = performance.now();
    const value = await running;
    const seconds = (performance.now() - started) / 1000;
    const peaks = readFileSync(join(folder, 'peaks'), 'utf8').split(' ').map(Number);
    this.record(feature, size, { seconds, mebibytes: Math.max(...peaks) / 1024 });
    return value;
  }
}

function cell(samples: readonly Sample[]): string {
  const seconds = median(samples.map((sample) => sample.seconds));
  const memory = median(samples.map((sample) => sample.mebibytes ?? 0));
  return `${seconds.toFixed(seconds < 0.1 ? 3 : 2)} s${memory ? `, ${memory.toFixed(0)} MiB` : ''}`;
}
