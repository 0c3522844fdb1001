import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';

/** Keeps an API exchange or event payload for the check against GitHub's descriptions, when a folder is named. */
export function keepExchange(exchange: object) {
  const folder = process.env.GEMPILOT_EXCHANGES;
  if (folder) appendFileSync(join(folder, `${process.pid}-${threadId}.jsonl`), `${JSON.stringify(exchange)}\n`);
}

export function keptExchanges(folder: string) {
  const lines = readdirSync(folder).flatMap((name) =>
    readFileSync(join(folder, name), 'utf8').split('\n').slice(0, -1),
  );
  return lines.map((line) => JSON.parse(line));
}
