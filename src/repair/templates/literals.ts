import { isValue } from '../syntax.ts';
import { families, oneOf, type Proposal, put, type Template } from './template.ts';

const EMPTY = ['None', '0', '[]', "''", '{}', 'False', 'True', '1', '-1', 'set()', '()', '[[]]', "float('inf')"];

const relatedNumbers = families(
  '10 100 1000, 1000 1024, 8 16 32 64, 255 256, 12 24 60, 60 3600 86400, 7 30 31 365 366, 90 180 360, 4 100 400, 2 8 10 16, 25 26',
);

function written(value: number, like: string): string {
  if (/^0x/i.test(like) && Number.isInteger(value) && value >= 0) {
    return `0x${/[A-F]/.test(like) ? value.toString(16).toUpperCase() : value.toString(16)}`;
  }
  const text = String(Number(value.toPrecision(12)));
  return like.includes('.') && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

export const LITERAL_TEMPLATES: Template[] = [
  {
    action: 'Correct a number',
    prior: 0.6,
    at: 'Number',
    propose(node, scope) {
      const value = Number(node.text.replaceAll('_', ''));
      const from = (values: number[], share: number): Proposal[] =>
        oneOf(
          node,
          values.filter(Number.isFinite).map((each) => written(each, node.text)),
          share,
        );
      const nearby = scope.nearest(scope.source.ofType('Number'));
      const step = 10 ** -(node.text.split('.')[1]?.length ?? 0);
      const reordered = [...node.text.slice(1)].map(
        (digit, at) => node.text.slice(0, at) + digit + node.text[at] + node.text.slice(at + 2),
      );
      return [
        // Offsets and bounds are mostly 0 or 1, so a 2 is seldom what was meant.
        ...from([value + 1], value === 1 ? 0.35 : 1),
        ...from([value - 1], value === 0 ? 0.4 : 1),
        ...from(relatedNumbers(node.text).map(Number), value > 9 ? 0.4 : 0.05),
        ...oneOf(node, nearby.filter((text) => text !== node.text).slice(0, 8), 0.25),
        ...from(
          [0, 1, value + 2, value - 2, value * 10, value / 10, value * 2, value / 2, value + step, value - step],
          0.15,
        ),
        ...from(reordered.map(Number), 0.1),
        ...from(scope.clues.numbers.slice(0, 8).map(Number), 0.02),
      ];
    },
  },
  {
    action: 'Invert a truth value',
    prior: 0.8,
    at: 'Boolean',
    propose: (node) => [put(node, node.text === 'True' ? 'False' : 'True')],
  },
  {
    action: 'Change a starting or default value',
    prior: 0.1,
    at: (node) => isValue(node) && EMPTY.includes(node.text.replaceAll('"', "'")),
    propose: (node, scope) => [
      ...oneOf(node, EMPTY, node.type === 'Number' ? 0.3 : 1),
      ...(node.text === '[]'
        ? oneOf(
            node,
            [...scope.variables.slice(0, 6), '0', '1', "''"].map((name) => `[${name}]`),
          )
        : []),
      ...oneOf(
        node,
        [
          "float('-inf')",
          ...scope
            .variablesOf('list')
            .slice(0, 2)
            .map((name) => `${name}[0]`),
        ],
        0.3,
      ),
    ],
  },
  {
    action: 'Use a constant',
    prior: 0.015,
    at: (node) =>
      isValue(node) &&
      /^(VariableName|MemberExpression|CallExpression)$/.test(node.type) &&
      node.parent?.type !== 'MemberExpression',
    propose: (node, scope) => [
      ...oneOf(node, ['0', '1', '2', '-1'], scope.fit(node, 'number')),
      ...oneOf(node, ['True', 'False'], scope.fit(node, 'bool')),
      ...(node.parent?.type === 'ReturnStatement' ? oneOf(node, EMPTY.slice(0, 4), 0.5) : []),
    ],
  },
];
