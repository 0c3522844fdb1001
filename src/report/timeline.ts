import { describeCall } from '../printable.ts';
import { count, grouped } from '../text.ts';
import { code, folded, plain, table } from './markdown.ts';
import type { TimedEvent } from './transcript.ts';
import { duration } from './usage.ts';

/** Keeps the job summary well inside its 1 MiB. */
const MAX_ROWS = 600;

/** The turns, calls, times and tokens of a run, folded, for the job summary. */
export function timeline(events: readonly TimedEvent[]): string {
  let call = '';
  const rows = events.flatMap((event): string[][] => {
    const at = duration(event.at);
    switch (event.kind) {
      case 'step':
      case 'notice':
        return [[at, '', plain(event.text, 200), '', '']];
      case 'reply': {
        const { input, cached, output } = event.tokens;
        const tokens = `${grouped(input)} in (${grouped(cached)} cached), ${grouped(output)} out`;
        return [[at, `${event.turn}`, `Reply from ${code(event.model)}`, duration(event.seconds), tokens]];
      }
      case 'call':
        call = describeCall(event.name, event.args);
        return [];
      case 'result':
        return [[at, `${event.turn}`, code(call) + (event.ok ? '' : ' ❌'), duration(event.seconds), '']];
      default:
        return [];
    }
  });
  if (rows.length === 0) return '';
  const rest = rows.length > MAX_ROWS ? `\n\nThe transcript has ${count(rows.length - MAX_ROWS, 'more row')}.` : '';
  return folded('Timeline', table(['At', 'Turn', 'What', 'Took', 'Tokens'], rows.slice(0, MAX_ROWS)) + rest);
}
