import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';

/** Keeps an API exchange or event payload for the check against GitHub's descriptions, when a folder is named. */
export function keepExchange(exchange: object) {
  const folder = process.env.GEMPILOT_EXCHANGES;
  if (folder) appendFileSync(join(folder, `${process.pid}-${threadId}.jsonl`), `${JSON.stringify(exchange)}\n`);
}
