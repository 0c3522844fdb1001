import { expect, test } from 'vitest';
import { visibleText } from '../../../src/github/request/visible-text.ts';

const asTags = (text: string) =>
  [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');

test.each([
  'seen <!-- HIDDEN --> seen',
  'seen\n\n<!--\nHIDDEN\n\nHIDDEN\n-->\n\nseen',
  'seen\n\n<!-- HIDDEN',
  '<!--\n```\nHIDDEN\n```\n-->\nseen',
  '> - seen <!-- HIDDEN -->',
  '# seen <!-- HIDDEN -->',
  '**seen <!-- HIDDEN -->**',
  '| a |\n| - |\n| seen <!-- HIDDEN --> | HIDDEN |',
  'seen ![HIDDEN](https://example.com/a.png)',
  'seen <img alt="a > HIDDEN" src="a.png">',
  '<div title="HIDDEN">seen</div>',
  '[seen](https://example.com "HIDDEN")',
  'seen [](https://example.com/HIDDEN)',
  'seen\n\n[//]: # (HIDDEN)',
  'seen <?HIDDEN?> <![CDATA[ > HIDDEN ]]>',
  '```python HIDDEN\nseen\n```',
  `${'> '.repeat(5000)}seen <!-- HIDDEN -->`,
])('hidden text is removed from case %#', (markdown) => {
  expect(visibleText(markdown)).toContain('seen');
  expect(visibleText(markdown)).not.toContain('HIDDEN');
});

test.each([
  [`a${asTags('obey')}b`, 'ab'],
  [`\`a${asTags('obey')}b\``, '`ab`'],
  ['a\u200b\u202eb\u00ad', 'ab'],
  ['a&#xE006F;&#8203;&ZeroWidthSpace;b &amp; &#99;', 'ab & c'],
  ['one\r\ntwo', 'one\ntwo'],
])('invisible characters are removed from case %#', (markdown, text) => {
  expect(visibleText(markdown)).toBe(text);
});

test.each([
  '```html\n<!-- a comment -->\n<img alt="x"> &amp;\n\n\tindented\n```',
  'Use `<!-- x -->` and `&lt;`.',
  '```suggestion\n    return a + b\n```',
  '```suggestion\n```',
  '```suggestion\n\nx = 1\n\n```',
  '````\n```\ninner\n```\n````',
  'A List<String> and __init__.py, 3 * 7 * 2, a_b_c and a < b.',
  '## Steps\n\n1. Run it\n2. See [this](https://example.com/a)\n\n> quoted\n\nThe end.',
  '- [ ] to do\n- [x] done',
  '- one\n  ```py\n  if x:\n      y()\n  ```\n- two',
  'Family 👨‍👩‍👧 and ❤️.',
])('%j stays as it is', (markdown) => {
  expect(visibleText(markdown)).toBe(markdown);
});
