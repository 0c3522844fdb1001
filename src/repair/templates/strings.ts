import { sharedEnds } from '../../lists.ts';
import type { Scope } from '../scope.ts';
import { ancestors, isValue, type Node } from '../syntax.ts';
import { families, likeness, type Proposal, put, type Template } from './template.ts';

const QUOTED = /^([a-z]*(?:"""|'''|"|'))(.*?)("""|'''|"|')$/is;

const LONGEST_STRING = 200;

const relatedStrings = families(
  'NFC NFD NFKC NFKD, utf-8 utf-8-sig ascii latin-1, r w a, rb wb ab, big little, strict ignore replace, left right',
);

/** Slips in regular expressions and format specifications, as what was written and what was meant. */
const PATTERN_SLIPS: [RegExp, string[]][] = [
  [/(?<!\\)\+/g, ['*', '', '+?', '?']],
  [/(?<!\\)\*/g, ['+', '*?', '?', '']],
  [/(?<![\\(])\?/g, ['', '*', '+']],
  [/\\[dwsDWS]/g, ['\\d', '\\w', '\\s', '\\S', '\\W']],
  [/(?<=\\[dws]|[\].)])(?![+*?{])/g, ['+', '?', '*']],
  [/^(?!\^)/g, ['^', '\\b', '-?']],
  [/(?<!\$)$/g, ['$', '\\b']],
  [/[$^]|\\b/g, ['']],
  [/(?<!\\)\./g, ['\\.']],
  [/(?<=\[)(?!\^)/g, ['^']],
  [/a-z|A-Z/g, ['a-zA-Z', 'a-z0-9', 'A-Z0-9']],
  [/(?=\])/g, ['_', '-', '\\d', '.', ' ', 'A-Z', 'a-z']],
];

const FORMAT_SLIPS: [RegExp, string[]][] = [
  [/(?<=[:%])(?=\d)/g, ['0', '.']],
  [/(?<=:.?)[<>^]/g, ['<', '>', '^']],
  [/(?<=%)[sr]|(?<=!)[sr]/g, ['s', 'r']],
  [/(?<=\{[\w.]+)(?=\})/g, ['!r', ':02d', ':.2f']],
  [/(?<=%)(?=[dx])/g, ['02']],
  [/(?<=%\d*)[a-zA-Z]/g, ['d', 'm', 'M', 'H', 'I', 'y', 'Y', 'x', 'X']],
];

/** A template for the text between a string's quotes. Docstrings are no values, so none is touched. */
function onString(
  propose: (inner: string, node: Node, scope: Scope) => [text: string, share: number][],
): Pick<Template, 'at' | 'propose'> {
  return {
    at: (node) => /^(Format)?String$/.test(node.type) && (isValue(node) || node.parent?.type === 'ContinuedString'),
    propose(node, scope): Proposal[] {
      const [, open = '', inner = '', close = ''] = QUOTED.exec(node.text) ?? [];
      if (inner.length > LONGEST_STRING) return [];
      return propose(inner, node, scope).map(([text, share]) => put(node, open + text + close, share));
    },
  };
}

function slips(text: string, table: [RegExp, string[]][]): [string, number][] {
  return table.flatMap(([pattern, meant]) =>
    [...text.matchAll(pattern)].flatMap(({ 0: written, index }) =>
      meant.map((each, rank): [string, number] => [
        text.slice(0, index) + each + text.slice(index + written.length),
        1 / (1 + rank),
      ]),
    ),
  );
}

/** The part that differs between two strings from a failure, with a character on either side where it is empty. */
function difference(actual: string, expected: string): [string, string] {
  let { head, tail } = sharedEnds(actual, expected);
  if (head + tail === actual.length) [head, tail] = head > 0 ? [head - 1, tail] : [head, tail - 1];
  return [actual.slice(head, actual.length - tail), expected.slice(head, expected.length - tail)];
}

/** Short strings that code may have overlooked: the failing tests', their punctuation, and those nearby. */
export function otherStrings(scope: Scope): string[] {
  const tested = scope.clues.strings.slice(0, 12);
  const marks = tested.join('').match(/[^\w\s'"\\\x80-\xff]/g) ?? [];
  const nearby = scope.nearest(scope.nodes.filter((each) => each.type === 'String')).map((text) => text.slice(1, -1));
  return [...new Set([...tested.slice(0, 6), ...marks, ...nearby])]
    .filter((text) => /^[^'"]{1,20}$/.test(text))
    .slice(0, 20);
}

function isPattern(node: Node): boolean {
  const isRegexCall = (each: Node): boolean => each.type === 'CallExpression' && /^re\./.test(each.text);
  return /^b?r/i.test(node.text) || ancestors(node).some(isRegexCall);
}

export const STRING_TEMPLATES: Template[] = [
  {
    action: 'Correct a string',
    prior: 0.3,
    ...onString((inner, _, scope) => {
      const others = scope.nearest(scope.source.ofType('String').filter((each) => each.text.length < LONGEST_STRING));
      const nearby = others.slice(0, 40).map((text) => QUOTED.exec(text)?.[2] ?? '');
      const rated = (texts: string[], share: number): [string, number][] =>
        texts.map((text, rank) => [text, share * (likeness(inner, text) ** 2 * 2 + 0.3 / (1 + rank))]);
      const separators = inner.length <= 2 ? ['', ' ', ',', ', ', '\\n', '-', '_', '.', '/', ':', '0'] : [];
      const variants = [
        inner.toLowerCase(),
        inner.toUpperCase(),
        inner.trim(),
        [...inner].reverse().join(''),
        `${inner} `,
        ` ${inner}`,
        inner.slice(1),
        inner.slice(0, -1),
      ];
      return [
        ...rated(relatedStrings(inner), 2),
        ...rated(nearby, 1),
        ...rated(scope.clues.strings.slice(0, 30), 0.6),
        ...rated(separators, 0.5),
        ...rated(variants, 0.08),
      ];
    }),
  },
  {
    action: 'Correct part of a string',
    prior: 0.3,
    ...onString((inner, _, { clues }) => {
      const quoted = clues.strings.slice(0, 12);
      const alike = quoted.flatMap((a) =>
        quoted.filter((b) => a !== b && likeness(a, b) > 0.5).map((b) => difference(a, b)),
      );
      const words = [...new Set(clues.strings.join(' ').match(/[A-Za-z]{3,}/g))];
      const misspelt = (inner.match(/[A-Za-z]{3,}/g) ?? []).flatMap((word) =>
        words.filter((other) => likeness(word, other) > 0.55).map((other) => [word, other]),
      );
      return [...alike, ...misspelt].flatMap(([was = '', meant = '']): [string, number][] =>
        was && inner.includes(was) ? [[inner.replace(was, () => meant), was.length > 2 ? 1 : 0.3]] : [],
      );
    }),
  },
  {
    action: 'Correct a pattern',
    prior: 0.15,
    ...onString((inner, node) => {
      const isFormat = /[{%]/.test(inner);
      const counts = [...inner.matchAll(/\d/g)].map(({ 0: digit, index }): [RegExp, string[]] => [
        new RegExp(`(?<=^.{${index}})\\d`, 'gs'),
        [Number(digit) + 1, Math.abs(Number(digit) - 1)].map(String),
      ]);
      const table = [...(isPattern(node) ? PATTERN_SLIPS : []), ...(isFormat ? FORMAT_SLIPS : [])];
      return table.length > 0 ? slips(inner, [...table, ...counts]) : [];
    }),
  },
  {
    action: 'Make a string an f-string',
    prior: 1,
    at: (node) => node.type === 'String' && isValue(node) && /^["'].*\{[a-z_]/is.test(node.text),
    propose: (node) => (node.parent?.type === 'MemberExpression' ? [] : [put(node, `f${node.text}`)]),
  },
];
