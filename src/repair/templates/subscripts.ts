import { child, isCallee, isValue, type Node, tight } from '../syntax.ts';
import { after, oneOf, onOperation, put, swap, type Template } from './template.ts';

function isIndexing(node: Node): boolean {
  return node.type === 'MemberExpression' && child(node, 'Subscript') !== undefined;
}

export const SUBSCRIPT_TEMPLATES: Template[] = [
  {
    action: 'Change the end that is read',
    prior: 0.4,
    at: (node) => node.parent?.type === 'Subscript' && /^(0|-?1)$/.test(node.text),
    propose: (node) =>
      oneOf(
        node,
        ['0', '-1'].filter((text) => text !== node.text),
      ),
  },
  {
    action: 'Take the least or the greatest',
    prior: 0.06,
    at: (node) => isIndexing(node) && isValue(node) && /\[(0|-1)\]$/.test(node.text),
    propose: (node) =>
      oneOf(
        node,
        (node.text.endsWith('[0]') ? ['min', 'max'] : ['max', 'min']).map(
          (name) => `${name}(${node.children[0]?.text})`,
        ),
      ),
  },
  {
    action: 'Change a slice',
    prior: 0.25,
    at: 'Slice',
    propose(node, scope) {
      const [from = '', to = '', step] = node.text.split(':').map((part) => part.trim());
      const bounds = ['1', '-1', ...scope.variablesOf('number').slice(0, 5)];
      const slice = (start: string, end: string): string => [start, end, ...(step ? [step] : [])].join(':');
      return [
        ...oneOf(node, [
          slice(to, from),
          from || to,
          slice(from, ''),
          slice('', to),
          slice(to && `-${to}`, from && `-${from}`),
        ]),
        ...oneOf(node, [`${from}:${to}`, `${from}:${to}:-1`, `${from}:${to}:2`], 0.3),
        ...(from
          ? []
          : oneOf(
              node,
              bounds.map((bound) => slice(bound, to)),
              0.6,
            )),
        ...(to
          ? []
          : oneOf(
              node,
              bounds.map((bound) => slice(from, bound)),
              0.6,
            )),
        ...(from && to ? [put(node, slice(from, `${from} + ${to}`))] : []),
      ];
    },
  },
  {
    action: 'Take part of a sequence',
    isBlunt: true,
    prior: 0.05,
    at: (node) => isValue(node) && /^(VariableName|MemberExpression|CallExpression)$/.test(node.type),
    propose(node, scope) {
      const numbers = scope.variablesOf('number').slice(0, 4);
      const parts = [
        '[1:]',
        '[:-1]',
        '[0]',
        '[-1]',
        '[1]',
        ...numbers.flatMap((name) => [`[${name}]`, `[${name}:]`, `[:${name}]`]),
      ];
      const keys = scope.variables.slice(0, 5).map((name) => `[${name}]`);
      return [
        ...oneOf(after(node), parts, scope.fit(node, 'list', 'tuple', 'text')),
        ...oneOf(after(node), keys, scope.fit(node, 'dict') ** 2),
      ];
    },
  },
  {
    action: 'Use the whole value',
    isBlunt: true,
    prior: 0.1,
    at: (node) => node.type === 'MemberExpression' && !isCallee(node),
    propose: (node) => node.children.slice(0, 1).map((owner) => put(node, owner.text, owner.text === 'self' ? 0.1 : 1)),
  },
  {
    action: 'Swap two indices',
    prior: 0.4,
    at: isIndexing,
    propose({ children: [owner, second] }, scope) {
      const first = child(owner, 'Subscript');
      return first && second ? [swap(first, second, scope)] : [];
    },
  },
  {
    action: 'Allow for a missing key',
    prior: 0.15,
    at: (node) => isIndexing(node) && isValue(node),
    propose(node, scope) {
      const [owner, subscript] = node.children;
      if (!owner || !subscript || child(subscript, 'Slice')) return [];
      const key = subscript.text.slice(1, -1);
      const calls = [
        `get(${key})`,
        `get(${key}, 0)`,
        `setdefault(${key}, [])`,
        `get(${key}, [])`,
        `get(${key}, '')`,
        `pop(${key})`,
      ];
      const share = scope.fit(owner, 'dict') * (scope.clues.messages.includes('KeyError') ? 4 : 0.3);
      return [
        ...oneOf(
          node,
          calls.map((call) => `${tight(owner)}.${call}`),
          share,
        ),
        ...oneOf(subscript, [`[${key}:]`, `[:${key}]`], 0.4 * scope.fit(owner, 'list', 'tuple', 'text')),
      ];
    },
  },
  {
    action: 'Give each row a list of its own',
    prior: 2,
    ...onOperation(({ left, operator, right }, node) =>
      operator.text === '*' && /^\[[[{]/.test(left.text)
        ? [put(node, `${left.text.slice(0, -1)} for _ in range(${right.text})]`)]
        : [],
    ),
  },
  {
    action: 'Insist on a key',
    prior: 0.1,
    at: (node) => node.type === 'CallExpression' && /\.(get|pop)\([^,]+\)$/.test(node.text),
    propose: (node) => [put(node, node.text.replace(/\.(?:get|pop)\(([^,]+)\)$/, '[$1]'))],
  },
];
