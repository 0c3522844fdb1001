import { expect, test } from 'vitest';
import { registerSecret } from '../../../src/secrets.ts';
import { Output } from '../../../src/workspace/sandbox/output.ts';

function kept(text: string, keepBytes: number, chunkBytes = 4096) {
  const output = new Output(keepBytes);
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += chunkBytes)
    output.write(bytes.subarray(start, start + chunkBytes));
  return output.text();
}

test('short output is whole, however it was split, and has no terminal escapes', () => {
  expect(kept('\x1b[31mrød\x1b[0m\t\x1b]0;title\x07😀\x07\n', 100, 1)).toBe('rød\t😀\n');
});

test('long output keeps its head and tail and says how much was cut', () => {
  expect(kept(`head${'.'.repeat(1_000_000)}tail`, 8)).toBe('head\n[… 1,000,000 bytes cut …]\ntail');
  expect(kept('😀'.repeat(10), 6)).toBe('😀\n[… 32 bytes cut …]\n😀');
});

test('no cut leaves part of a secret', () => {
  registerSecret('ZYXWVUTSRQPONM');
  for (const secret of ['ZYXWVUTSRQPONM', 'ZYXWVUT\x1b[0mSRQPONM', `AIza${'Z'.repeat(35)}`]) {
    for (const middle of [' '.repeat(100), ' '.repeat(200_000)]) {
      for (let margin = 0; margin < 50; margin += 3) {
        const padding = ' '.repeat(margin);
        const text = kept(padding + secret + middle + secret + padding, 90);
        expect(text.replace(/\[REDACTED\]|\[….*…\]|\s/g, '')).toBe('');
      }
    }
  }
});
