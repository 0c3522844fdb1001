import type { Kind } from '../protocol.ts';
import type { Scope } from '../scope.ts';
import { child, isCallee, isExpression, isValue, items, type Node, tight } from '../syntax.ts';
import { after, oneOf, type Proposal, pairs, put, spanOf, swap, type Template } from './template.ts';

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

/** Arguments that are often left out of calls to the language's library. */
const FORGOTTEN: [RegExp, string[]][] = [
  [/^sorted$|\.sort$/, ['reverse=True', 'key=len', 'key=str.lower', 'key=abs', 'key=int', 'key=lambda item: item[1]']],
  [/^(min|max)$/, ['default=0', 'default=None', 'key=len', 'key=abs', 'key=lambda item: item[1]']],
  [/^(enumerate|round)$|\.(r?split|replace|group)$/, ['1', '2']],
  [/\.(pop|get)$|^(next|getattr)$/, ['0', 'None', '[]', "''"]],
  [/^range$/, ['-1', '2']],
  [/^int$/, ['2', '16']],
  [/^re\./, ['flags=re.IGNORECASE', 'flags=re.MULTILINE', 'flags=re.DOTALL']],
  [/\.popitem$|\.move_to_end$/, ['last=False']],
];

const HAS_ITEMS = /^(ArgList|(Tuple|Array|Set|Dictionary)Expression|Subscript|ReturnStatement|YieldStatement)$/;

function calleeOf(list: Node): string {
  return list.parent?.children[0]?.text ?? '';
}

function isList(node: Node): boolean {
  return HAS_ITEMS.test(node.type) && !child(node, 'for');
}

/** The value of each item: `x` for `x`, `key=x` and `key: x`. */
function valuesOf(list: Node): Node[] {
  return items(list).flatMap((item) => item.slice(-1));
}

function appended(list: Node, texts: string[], share = 1): Proposal[] {
  const last = valuesOf(list).at(-1);
  const place = after(last ?? list.children[0] ?? list);
  return oneOf(
    place,
    texts.map((text) => (last ? `, ${text}` : text)),
    share,
  );
}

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
    action: 'Swap two values',
    isBlunt: true,
    prior: 0.5,
    at: isList,
    propose(node, scope) {
      if (node.type === 'SetExpression' || /^(min|max|isinstance)$/.test(calleeOf(node))) return [];
      const values = valuesOf(node);
      const share = (node.type === 'ArgList' ? 1 : 0.6) / Math.max(1, values.length / 3);
      return pairs(values).map(([first, second]) =>
        swap(first, second, scope, share * Math.max(0.15, scope.likeKinds(first, second))),
      );
    },
  },
  {
    action: 'Swap two values',
    isBlunt: true,
    prior: 0.4,
    at: (node) =>
      node.type === ',' && /^(AssignStatement|ForStatement|ParamList)$|Comprehension/.test(node.parent?.type ?? ''),
    propose(node, scope) {
      const all = node.parent?.children ?? [];
      const [first, second] = [all[all.indexOf(node) - 1], all[all.indexOf(node) + 1]];
      const isPair = first && second && isExpression(first) && isExpression(second) && first.text !== 'self';
      return isPair ? [swap(first, second, scope, node.parent?.type === 'ParamList' ? 0.2 : 1)] : [];
    },
  },
  {
    action: 'Swap a key and its value',
    isBlunt: true,
    prior: 0.3,
    at: 'DictionaryComprehensionExpression',
    propose: ({ children: [, key, , value] }, scope) => (key && value ? [swap(key, value, scope)] : []),
  },
  {
    action: 'Remove a value',
    prior: 0.07,
    at: isList,
    propose(node) {
      const spans = items(node).map(spanOf);
      return spans.map((span, index) => {
        const [previous, next] = [spans[index - 1], spans[index + 1]];
        const gone = previous
          ? { start: previous.end, end: span.end }
          : { start: span.start, end: next?.start ?? span.end };
        return put(gone, '', spans.length > 1 || node.type === 'ArgList' ? 1 : 0.1);
      });
    },
  },
  {
    action: 'Pass a missing argument',
    prior: 0.3,
    at: (node) => node.type === 'ArgList' && isList(node),
    propose(node, scope) {
      const callee = calleeOf(node);
      const given = items(node);
      const positional = given.filter((item) => item.length === 1).length;
      const missing = scope
        .parametersOf(callee)
        .slice(positional)
        .filter(({ name }) => !given.some(([first]) => first?.text === name && given.length > positional));
      const known = [...scope.variables, ...scope.membersOf('self').map((name) => `self.${name}`)];
      const namesakes = missing.flatMap(({ name, hasDefault }) =>
        known
          .filter((each) => each.replace(/^self\._*/, '') === name)
          .map((each) => (hasDefault || given.length > positional ? `${name}=${each}` : each)),
      );
      const flags = missing.flatMap(({ name }) => [`${name}=True`, `${name}=False`]);
      const variables = scope.variables.filter((name) => name !== 'self').slice(0, 8);
      const keywords = variables.flatMap((name) =>
        /^(kw|kwargs)$/.test(name) ? `**${name}` : `${name.replace(/^self\._*/, '')}=${name}`,
      );
      return [
        ...appended(node, namesakes, 2),
        ...appended(
          node,
          FORGOTTEN.flatMap(([name, texts]) => (name.test(callee) ? texts : [])),
        ),
        ...appended(node, flags, 0.15),
        ...appended(node, variables, missing.length > 0 ? 0.3 : 0.05),
        ...appended(node, keywords, 0.04),
        ...(callee === 'range' && given.length === 1
          ? oneOf(
              after(node.children[0] ?? node),
              ['1', ...scope.variablesOf('number')].map((text) => `${text}, `),
            )
          : []),
      ];
    },
  },
  {
    action: 'Add a missing member',
    prior: 0.04,
    at: (node) => /^(Tuple|Array|Set)Expression$/.test(node.type) && isValue(node) && items(node).length > 0,
    propose(node, scope) {
      const [first] = valuesOf(node);
      const quote = /^["']/.exec(first?.text ?? '')?.[0];
      if (quote)
        return appended(
          node,
          scope.clues.strings.slice(0, 10).map((text) => quote + text + quote),
        );
      const types = /^(isinstance|issubclass)$/.test(calleeOf(node.parent ?? node))
        ? ['tuple', 'list', 'float', 'int', 'set', 'str', 'bytes']
        : [];
      return appended(node, [...types, ...scope.variables.slice(0, 5)]);
    },
  },
  {
    action: 'Convert a value',
    prior: 0.1,
    at: isComputed,
    propose: (node, scope) =>
      WRAPPERS.flatMap(([kinds, wrappers]) => {
        const texts = wrappers
          .filter((each) => isImported(each, scope))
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
