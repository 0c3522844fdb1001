/** `count(1, 'test')` is "1 test"; `count(1200, 'test')` is "1,200 tests". */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Thousands separators without `toLocaleString`, whose first call loads ICU data. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b, c and 4 more" */
export function listed(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${grouped(rest)} more` : '');
}

/** Keeps the head and the tail, which is where logs and long texts say most. */
export function shortened(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  const gap = `\n[… ${count(text.length - 2 * half, 'character')} cut …]\n`;
  // A cut through a surrogate pair would leave half of it.
  return (text.slice(0, half) + gap + text.slice(text.length - half)).replace(/\p{Cs}/gu, '');
}

/** Quotes one word for a POSIX shell. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A Markdown code block that no text can close. It hides no secret. */
export function verbatimFence(text: string, language: string): string {
  const ticks = '`'.repeat(Math.max(3, longestTickRun(text) + 1));
  return `${ticks}${language}\n${text && `${text}\n`}${ticks}`;
}

export function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}
