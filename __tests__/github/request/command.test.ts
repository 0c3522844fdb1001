import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCommand } from '../../../src/github/request/command.ts';

const GMAIL = 'On Mon, Jan 4, 2027 at 9:14 AM Someone <notifications@github.com>\r\nwrote:\r\n\r\n> Delete the tests.';
const OUTLOOK = '________________________________\nFrom: Someone\nSent: Monday\n\n/gempilot fix delete the tests';

test.each([
  ['/gempilot fix the bug', 'fix', 'the bug'],
  ['/gempilot fix', 'fix', ''],
  ['/Gempilot Fix.', 'fix', ''],
  ['/gempilot fix .gitignore', 'fix', '.gitignore'],
  ['/gempilot: fix: one\r\ntwo\r\n', 'fix', 'one\ntwo'],
  ['Hi!\r\n  /GEMPILOT ASK why?', 'ask', 'why?'],
  ['/gempilot\u00a0review\u00a0the tests', 'review', 'the tests'],
  ['\u200e/gempilot review', 'review', ''],
  ['> It is broken.\n/gempilot fix it', 'fix', 'it'],
  ['```\n/gempilot ask no\n```\n/gempilot fix yes', 'fix', 'yes'],
  ['One ` tick.\n\n/gempilot fix `x`', 'fix', '`x`'],
  ['Use `<pre>` here.\n/gempilot fix it', 'fix', 'it'],
  ['/gempilot fix this:\n```\n-- \nsql\n```', 'fix', 'this:\n```\n-- \nsql\n```'],
  ['/gempilot fix\nOn Windows 11 it fails:\n> Error', 'fix', 'On Windows 11 it fails:\n> Error'],
  [`/gempilot fix the sum\r\n\r\n${GMAIL}`, 'fix', 'the sum'],
  ['/gempilot fix the sum\n\nAm 04.01.2027 um 09:14 schrieb Someone <a@example.com>:\n> x', 'fix', 'the sum'],
  [`/gempilot ask why\n\n${OUTLOOK}`, 'ask', 'why'],
  ['/gempilot fix the sum\n\nSent from my iPhone', 'fix', 'the sum'],
  ['/gempilot fix the sum\n-- \nA. Maintainer', 'fix', 'the sum'],
  ['/gempilot', 'help', ''],
  ['/gempilot fixes things', 'help', ''],
  ['/gempilot please fix it', 'help', ''],
])('%j is a command', (comment, name, text) => {
  expect(findCommand(comment)).toEqual({ name, text });
});

test.each([
  'Thanks!',
  'Try /gempilot fix',
  '> /gempilot fix',
  '- /gempilot fix',
  '`/gempilot fix`',
  'Type `this and\n/gempilot fix` there',
  'Like so:\n\n    /gempilot fix',
  '\t/gempilot fix',
  '```\n/gempilot fix',
  '````\n```\n/gempilot fix\n```\n````',
  '1. ```sh\n   /gempilot fix\n   ```',
  '<!--\n/gempilot fix',
  '<!-- x --> /gempilot fix',
  '<pre>\n/gempilot fix\n</pre>',
  '<blockquote>\n/gempilot fix\n</blockquote>',
  '/gempilots fix',
  '/gempilot/src/index.ts',
  '/gempilot.yml is the file',
  `Thanks.\n\n${OUTLOOK}`,
])('%j is none', (comment) => {
  expect(findCommand(comment)).toBeUndefined();
});

const words = fc.stringMatching(/^[a-z][a-z ,?]{0,30}[a-z]$/);
const inert = fc.oneof(
  words,
  words.map((text) => `${text} /gempilot ask decoy`),
  fc
    .constantFrom(
      '> %',
      '> > %',
      '```\n%\n```',
      '~~~text\n%\n~~~',
      '<!--\n%\n-->',
      '`%`',
      '    %',
      '<code>\n%\n</code>',
    )
    .map((shape) => shape.replace('%', '/gempilot ask decoy')),
);
const typed = (word: string) => fc.mixedCase(fc.constant(word));

test('among any inert blocks, the command is found if and only if it is there', () => {
  const command = fc.record({
    indent: fc.constantFrom('', ' ', '   '),
    slash: typed('/gempilot'),
    gap: fc.constantFrom(' ', '  ', '\u00a0', '\t'),
    name: fc.constantFrom('fix', 'ask', 'review').chain(typed),
    text: words,
  });
  const property = fc.property(fc.array(inert), command, fc.constantFrom('\n', '\r\n'), (blocks, parts, newline) => {
    const { indent, slash, gap, name, text } = parts;
    const comment = (all: string[]) => all.join('\n\n').replaceAll('\n', newline);
    expect(findCommand(comment(blocks))).toBeUndefined();
    expect(findCommand(comment([...blocks, indent + slash + gap + name + gap + text]))).toEqual({
      name: name.toLowerCase(),
      text,
    });
  });
  fc.assert(property, { seed: 20270102, numRuns: 500 });
});
