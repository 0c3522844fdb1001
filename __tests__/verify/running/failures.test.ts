import { expect, test } from 'vitest';
import { describeCases } from '../../../src/verify/running/failures.ts';

const PANIC = "thread 'tests::a' panicked at src/lib.rs:9:5:\nassertion failed";
const frame = (index: number, name: string) => `   ${index}: ${name}\n             at ./src/lib.rs:${index}:1\n`;

test('a Rust backtrace stays only where it shows the way from the test to the panic', () => {
  const shown = (frames: string) => {
    const detail = `${PANIC}\nstack backtrace:\n   0: core::panicking::panic\n${frames}`;
    return describeCases([{ name: 'a', title: 'a', state: 'failed', detail }], '/app').join();
  };
  const [inner, own] = [frame(1, 'app::divide'), frame(2, 'app::tests::a')];
  const closure = frame(3, 'app::tests::a::{{closure}}');
  expect(shown('')).toBe(`FAIL a\n${PANIC}`);
  expect(shown(own + closure)).toBe(`FAIL a\n${PANIC}`);
  expect(shown(inner + own + closure)).toBe(`FAIL a\n${PANIC}\nstack backtrace:\n${inner}${own}`.trimEnd());
});
