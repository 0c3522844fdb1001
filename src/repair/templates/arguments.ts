import type { Scope } from '../scope.ts';
import { child, isExpression, isValue, items, type Node, nameOf } from '../syntax.ts';
import { otherStrings } from './strings.ts';
import { after, oneOf, type Proposal, pairs, put, spanOf, swap, type Template } from './template.ts';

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

export function isList(node: Node): boolean {
  return HAS_ITEMS.test(node.type) && !child(node, 'for');
}

/** The value of each item: `x` for `x`, `key=x` and `key: x`. */
export function valuesOf(list: Node): Node[] {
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

/** The file's functions of one argument. */
function ownUnary(scope: Scope): string[] {
  const isUnary = (name: string): boolean => scope.parametersOf(name).filter((each) => !each.hasDefault).length === 1;
  const unary = scope
    .globals()
    .slice(0, 30)
    .filter((name) => isUnary(name) && name !== nameOf(scope.function));
  return [...scope.variables.filter((name) => scope.kindOfName(name) === 'function'), ...unary].slice(0, 6);
}

export const ARGUMENT_TEMPLATES: Template[] = [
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
      const known = [...scope.variables, ...scope.state()];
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
        ...appended(
          node,
          /^(sorted|min|max)$|\.sort$/.test(callee) ? ownUnary(scope).map((name) => `key=${name}`) : [],
          1.5,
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
          otherStrings(scope).map((text) => quote + text + quote),
          3,
        );
      const types = /^(isinstance|issubclass)$/.test(calleeOf(node.parent ?? node))
        ? ['tuple', 'list', 'float', 'int', 'set', 'str', 'bytes']
        : [];
      return appended(node, [...types, ...scope.variables.slice(0, 5)]);
    },
  },
];
