import { expect, it } from 'vitest';
import { FileFinder } from '../../../src/agent/briefing/mentions.ts';

const finder = new FileFinder(
  new Set([
    'src/app/io/read.py',
    'src/app/net/read.py',
    'src/app/net/__init__.py',
    'src/lexer.rs',
    'java/org/x/Cart.java',
    'données/été.py',
    'my docs/user guide.md',
  ]),
);

it.each([
  ['File "/home/a/.venv/lib/site-packages/app/io/read.py", line 12, in go', 'src/app/io/read.py', [12]],
  ['https://example.com/o/r/blob/main/src/app/net/read.py#L7', 'src/app/net/read.py', [7]],
  ["thread 'main' panicked at ./src/lexer.rs:40:9:", 'src/lexer.rs', [40]],
  ['at org.x.Cart.add(Cart.java:31)', 'java/org/x/Cart.java', [31]],
  ['app.io.read.Reader.close() hangs', 'src/app/io/read.py', []],
  ['import app.net', 'src/app/net/__init__.py', []],
  ['crate::lexer::next_token', 'src/lexer.rs', []],
  ['Voir données/été.py.', 'données/été.py', []],
  ['请修改src/lexer.rs文件', 'src/lexer.rs', []],
  ['Shorten my docs/user guide.md, please', 'my docs/user guide.md', []],
])('finds the file in %s', (text, path, lines) => {
  expect([...finder.mentionedIn(text)].map(([found, mention]) => [found, mention.lines])).toEqual([[path, lines]]);
});

it("trusts a name less when it is shared, or when the path is another project's", () => {
  const strength = (text: string) => finder.mentionedIn(text).get('src/app/io/read.py')?.strength ?? 0;
  expect(strength('io/read.py')).toBeGreaterThan(strength('read.py'));
  expect(strength('read.py')).toBeGreaterThan(strength('/usr/lib/other/read.py'));
});

it('tells one of thousands of namesakes from the rest', () => {
  const paths = Array.from({ length: 3000 }, (_, n) => `packages/p${n}/src/index.js`);
  const many = new FileFinder(new Set(paths));
  expect([...many.mentionedIn(paths.map((path) => `/build/${path}:3`).join('\n')).keys()]).toEqual(paths);
  expect(many.mentionedIn('src/index.js').size).toBe(0);
});
