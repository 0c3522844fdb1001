import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sharedEnds } from '../../src/lists.ts';
import { differenceOf, encodeLike, linesOf, textOf } from '../../src/workspace/file-text.ts';
import { replaceSpan } from '../../src/workspace/replace-span.ts';

const edit = (bytes: Buffer, oldText: string, newText: string) =>
  encodeLike(bytes, differenceOf(textOf(bytes), replaceSpan(textOf(bytes), oldText, newText).text));

describe('an edit', () => {
  it('leaves every other byte as it was, whatever the BOM, line endings and encoding', () => {
    const pieces = ['\n', '\r\n', '\r', ' ', '\t', 'x = 1', '$&', '\xE9', '\xC3\xA9', '\xFF\xFE', '\x82\xA0'];
    const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
    const bom = fc.constantFrom('', '\xEF\xBB\xBF');
    const words = fc.stringMatching(/^[a-z$&'` ]{1,8}$/);
    fc.assert(
      fc.property(bom, noise, noise, words, (start, before, after, word) => {
        const file = (middle: string) => Buffer.from(start + before + middle + after, 'latin1');
        expect(edit(file('TARGET'), 'TARGET', word)).toEqual(file(word));
      }),
      { seed: 11, numRuns: 2000 },
    );
  });

  it('is found to be the same lines as by comparing every line', () => {
    const text = fc.stringMatching(/^[ab\n]{0,12}$/);
    fc.assert(
      fc.property(text, text, text, text, (start, old, fresh, end) => {
        const versions = [start + old + end, start + fresh + end] as const;
        const [before, after] = versions.map(linesOf);
        const { head, tail } = sharedEnds(before, after);
        const [removed, added] = [before, after].map((lines) => lines.slice(head, lines.length - tail));
        expect(differenceOf(...versions)).toEqual({ head, removed, added });
      }),
      { seed: 11, numRuns: 1000 },
    );
  });

  it("gives new lines the file's own line ending", () => {
    expect(edit(Buffer.from('a\r\nb\r\nc'), 'a\nb', 'a\nnew\nb').toString()).toBe('a\r\nnew\r\nb\r\nc');
    expect(edit(Buffer.from('a\r\nc'), 'c', 'c\nd').toString()).toBe('a\r\nc\r\nd');
  });

  it('does not mix UTF-8 into a file of another encoding', () => {
    const latin1 = Buffer.from('# café\nx = 1\n', 'latin1');
    expect(() => edit(latin1, 'x = 1', 'x = "ü"')).toThrow('not UTF-8');
    expect(edit(latin1, '# caf\uFFFD', '# le caf\uFFFD')).toEqual(Buffer.from('# le café\nx = 1\n', 'latin1'));
  });

  const method = 'class A:\n    def f(self):\n        return 1\n';
  it.each([
    [
      'dedented',
      method,
      'def f(self):\n    return 1',
      'def f(self):\n    if x:\n        return 2',
      'class A:\n    def f(self):\n        if x:\n            return 2\n',
    ],
    [
      'indented too far',
      method,
      '        def f(self):\n            return 1\n',
      '        def g(self):\n            return 2\n',
      'class A:\n    def g(self):\n        return 2\n',
    ],
    [
      'spaces for tabs',
      'f {\n\tif a {\n\t\tb\n\t}\n}\n',
      '    if a {\n        b\n    }',
      '    if a {\n        if c {\n            b\n        }\n    }',
      'f {\n\tif a {\n\t\tif c {\n\t\t\tb\n\t\t}\n\t}\n}\n',
    ],
    ['trailing spaces in the file', '  a  \n  b\n', 'a\n  b', 'a\n  c', '  a  \n  c\n'],
    ['spaces within a line', 'y = f(a,b) + 1\n', 'f(a, b)', 'f(b, a)', 'y = f(b, a) + 1\n'],
    ['a deleted line', 'a\n  b( 1 )\nc\n', 'b(1)\n', '', 'a\nc\n'],
  ])('finds a span that differs in whitespace: %s', (_name, text, oldText, newText, expected) => {
    expect(replaceSpan(text, oldText, newText)).toEqual({ text: expected, tolerated: 'whitespace' });
  });

  it('finds a span that was escaped once too often', () => {
    expect(replaceSpan('say("a")\nend\n', 'say(\\"a\\")\\nend', 'say(\\"b\\")\\nend')).toEqual({
      text: 'say("b")\nend\n',
      tolerated: 'escaping',
    });
  });

  it('refuses to guess between places, and says where they are', () => {
    expect(() => replaceSpan('x = 1\ny\nx = 1\n', 'x = 1', '')).toThrow('(lines 1, 3)');
    expect(() => replaceSpan('x  = 1\ny\nx =  1\n', 'x = 1', '')).toThrow('(lines 1, 3)');
    expect(() => replaceSpan('a\nb\nc\nx\nd\ne\nx\n', 'x', '')).toThrow('\nLines 2-4:\nb\nc\nx\nLines 5-7:\nd\ne\nx');
  });

  it('shows the nearest real lines when there is no match', () => {
    const text = `${'pass\n'.repeat(20)}total = price * amount\n${'pass\n'.repeat(20)}`;
    expect(() => replaceSpan(text, 'total = price + amount', '')).toThrow(
      /lines 19-23:\n(pass\n){2}total = price \* amount/,
    );
  });
});
