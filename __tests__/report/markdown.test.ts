import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { code, fence, plain, prose, table } from '../../src/report/markdown.ts';

const PIECES = [
  ...[
    '@octocat',
    '@org/team',
    'fixes #12',
    'o/r#3',
    'GH-4',
    '/gempilot fix',
    'https://example.com/x',
    'www.example.com',
  ],
  ...[
    '![alt](https://example.com/a.png)',
    '[x](y)',
    '[x]: https://example.com',
    '<img src=x>',
    '<!-- mark -->',
    '</details>',
  ],
  ...[
    '`',
    '``',
    '```',
    '```suggestion',
    '~~~',
    '\\',
    '*',
    '**',
    '_',
    '|',
    '| - |',
    '&#64;',
    '@',
    'a',
    '1',
    '#',
    '# ',
    '===',
  ],
  ...['\n', '\n\n', ' ', '    ', '> ', '- ', '1. ', '[!NOTE]', '\r'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }).map((parts) => parts.join(''));

function expectInert(markdown: string) {
  const html = marked.parse(`${markdown}\n\nEND`, { async: false });
  const outsideCode = html.replace(/<code[^>]*>[\s\S]*?<\/code>/g, '<code/>');
  expect(outsideCode).not.toMatch(/<(a |img|h\d|!--|\/details)|@\w|(?<!&)#\d|GH-\d|\/gempilot\b|:\/\/\w/);
  expect(html).not.toContain('language-suggestion');
  expect(html).toMatch(/<p>END<\/p>\n$/);
}

describe('outside text stays text', () => {
  it.each([
    ['prose', prose],
    ['plain', plain],
    ['code', (text: string) => code(text)],
    ['fence', (text: string) => fence(text)],
    ['a table cell', (text: string) => table(['a', 'b'], [[code(text), plain(text)]])],
  ])('in %s', (_name, render) => {
    fc.assert(
      fc.property(hostile, (text) => expectInert(render(text))),
      { seed: 3, numRuns: 2500 },
    );
  });

  it("keeps a model's ordinary formatting", () => {
    const text =
      'The **cause** was in `a < b` of my_file.py.\n\n- one\n  - two\n\n```python\n@cache\nx = a[1] * 2\n```';
    expect(prose(text)).toBe(text);
  });

  it('shows the same words that it was given', () => {
    expect(marked.parseInline(plain('3 + 7 * 2 <b> [x] __init__ costs $5'))).toBe(
      '3 + 7 * 2 &lt;b&gt; [x] __init__ costs $5',
    );
  });
});
