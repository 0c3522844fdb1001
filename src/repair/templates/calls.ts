import type { Kind } from '../protocol.ts';
import type { Scope } from '../scope.ts';
import { child, isCallee, isValue, type Node, tight } from '../syntax.ts';
import { isList, valuesOf } from './arguments.ts';
import { after, oneOf, put, type Template } from './template.ts';

/** What is forgotten around a value of each kind, the likeliest first. `$` is the value. */
const WRAPPERS: [Kind[], string[]][] = [
  [
    ['number'],
    [
      'abs($)',
      'int($)',
      'str($)',
      'round($)',
      'float($)',
      'max(0, $)',
      'round($, 2)',
      'max(1, $)',
      'range($)',
      '[$]',
      'chr($)',
      'math.sqrt($)',
      'math.ceil($)',
      'math.radians($)',
    ],
  ],
  [
    ['text'],
    [
      '$.strip()',
      '$.lower()',
      'int($)',
      '$.upper()',
      'len($)',
      '$.rstrip()',
      'float($)',
      '$.split()',
      '$.lstrip()',
      're.escape($)',
      '[$]',
      'list($)',
      '$[::-1]',
      'repr($)',
      'ord($)',
      '$.encode()',
      '$.decode()',
    ],
  ],
  [
    ['list', 'tuple'],
    [
      'list($)',
      'sorted($)',
      'len($)',
      'reversed($)',
      'set($)',
      'tuple($)',
      '$[::-1]',
      'sum($)',
      'enumerate($)',
      '[$]',
      'max($)',
      'min($)',
      "''.join($)",
      '*$',
      'copy.deepcopy($)',
    ],
  ],
  [['set'], ['sorted($)', 'set($)', 'list($)', 'len($)']],
  [['dict'], ['$.items()', 'dict($)', '$.values()', 'sorted($)', 'list($)', 'len($)', '**$', 'copy.deepcopy($)']],
  [['object'], ['list($)', 'str($)', '$.copy()', '[$]', 'bool($)', 'iter($)', 'next($)', 'type($)']],
  [['function'], ['$()']],
];

function isImported(wrapper: string, scope: Scope): boolean {
  const module = /^(\w+)\./.exec(wrapper)?.[1];
  return !module || scope.globals().includes(module);
}

/** A value that can be wrapped: no literal, and not the object whose attribute is read. */
function isComputed(node: Node): boolean {
  return (
    isValue(node) &&
    !/^(Number|String|Boolean|None|ParenthesizedExpression|LambdaExpression)$/.test(node.type) &&
    node.text !== 'self'
  );
}

export const CALL_TEMPLATES: Template[] = [
  {
    action: 'Convert a value',
    prior: 0.1,
    at: isComputed,
    propose: (node, scope) =>
      WRAPPERS.flatMap(([kinds, wrappers]) => {
        const texts = wrappers
          .filter((each) => isImported(each, scope) && (each[0] !== '*' || node.parent?.type === 'ArgList'))
          .map((each) => each.replace('$', () => (/^\**\$/.test(each) ? tight(node) : node.text)));
        return oneOf(node, texts, scope.fit(node, ...kinds) * (node.parent?.type === 'MemberExpression' ? 0.4 : 1));
      }),
  },
  {
    action: 'Bound a value',
    prior: 0.04,
    at: isComputed,
    propose(node, scope) {
      const target = node.parent?.type === 'AssignStatement' ? node.parent.children[0]?.text : undefined;
      const bounds = (names: string[]): string[] =>
        names
          .filter((name) => name !== node.text)
          .flatMap((name) => [`max(${name}, ${node.text})`, `min(${name}, ${node.text})`]);
      const fit = scope.fit(node, 'number');
      return [
        ...oneOf(node, bounds(target ? [target] : []), 5 * fit),
        ...oneOf(node, bounds(scope.variablesOf('number').slice(0, 6)), fit / 2),
      ];
    },
  },
  {
    action: 'Add a missing call',
    prior: 0.04,
    at: (node) => isComputed(node) && node.parent?.type !== 'MemberExpression',
    propose(node, scope) {
      const isUnary = (call: Node): boolean => call.children[1]?.children.length === 3;
      const callees = scope.nearest(
        scope.source
          .ofType('CallExpression')
          .filter(isUnary)
          .flatMap((call) => call.children.slice(0, 1)),
      );
      const isUsable = (name: string): boolean =>
        scope.parametersOf(name).filter((each) => !each.hasDefault).length === 1 ||
        scope.kindOfName(name) === 'function' ||
        (name.includes('.') && scope.globals().includes(name.split('.')[0] ?? ''));
      const names = [...new Set([...callees, ...scope.globals()])].filter((name) => /^[\w.]+$/.test(name));
      const calls = names
        .slice(0, 30)
        .filter(isUsable)
        .map((name) => `${name}(${node.text})`);
      return oneOf(node, calls.slice(0, 8));
    },
  },
  {
    action: 'Remove a call',
    prior: 0.12,
    at: (node) => node.type === 'CallExpression' && isValue(node),
    propose(node) {
      const [callee, list] = node.children;
      const owner = callee?.type === 'MemberExpression' ? callee.children.slice(0, 1) : [];
      const inner = list && isList(list) ? valuesOf(list) : [];
      const bare = callee && inner.length === 0 ? [callee] : [];
      const isOperand = /^(Binary|Unary|Member)Expression$/.test(node.parent?.type ?? '');
      const texts = [...(inner.length === 1 ? inner : []), ...owner, ...inner, ...bare].map((each) =>
        isOperand ? tight(each) : each.text,
      );
      return oneOf(node, texts);
    },
  },
  {
    action: 'Call a method',
    isBlunt: true,
    prior: 0.5,
    at: (node) => node.type === 'MemberExpression' && !isCallee(node) && child(node, 'PropertyName') !== undefined,
    propose(node, scope) {
      const isMethod = scope.kindOf(node) === 'function' || node.parent?.type === 'ExpressionStatement';
      return [put(after(node), '()', isMethod ? 1 : 0.1 * scope.fit(node))];
    },
  },
];
