import { expect, test } from 'vitest';
import { graft, inlineTests } from '../../../src/verify/changes/inline-tests.ts';

const rust = (code: string, ...tests: string[]) =>
  `${code}\n#[cfg(test)]\nmod tests {\n${tests.map((body) => `    #[test]\n    fn a() {\n${body}\n    }\n`).join('')}}\nfn last() {}\n`;

test('pairs Rust code with the tests of another version, whatever their strings hold', async () => {
  const tricky = 'let a = (r#"\n}"#, "\\"}", \'}\'); // }\nfn f<\'a>(x: &\'a str) {}';
  const [before, after] = [
    rust('fn one() {\n    1\n}', tricky),
    rust('fn one() {\n    2\n}\nfn two() {\n}', tricky, 'two();'),
  ];
  expect(await graft('a.rs', before, after)).toBe(rust('fn one() {\n    1\n}', tricky, 'two();'));
  expect(await graft('a.rs', after, before)).toBe(rust('fn one() {\n    2\n}\nfn two() {\n}', tricky));
  expect(inlineTests('a.rs', before)).not.toMatch(/one|last/);
});

test('leaves the example of a new function with that function', async () => {
  const documented = (name: string, example: string) =>
    `/// ${name}\n/// \`\`\`\n/// ${example}\n/// \`\`\`\nfn ${name}() {}\n`;
  const after = documented('one', 'new();') + documented('two', 'two();');
  expect(await graft('a.rs', documented('one', 'old();'), after)).toBe(documented('one', 'new();'));
});

test('finds Vitest’s in-source tests and Python’s examples', () => {
  expect(inlineTests('a.ts', 'let a;\nif (import.meta.vitest) {\n  it();\n}\nlet b;\n')).toBe(
    'if (import.meta.vitest) {\n  it();\n}\n',
  );
  expect(inlineTests('a.py', '"""Text\r\n>>> a()\r\n1\r\n\r\nMore\r\n"""\r\n')).toBe('>>> a()\r\n1\r\n');
});
