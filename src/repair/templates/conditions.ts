import type { Scope } from '../scope.ts';
import { ancestors, child, isCondition, isLogical, isTested, isValue, type Node, tight } from '../syntax.ts';
import { guardsFor } from './guards.ts';
import { otherStrings } from './strings.ts';
import { after, oneOf, onOperation, type Proposal, put, swap, type Template } from './template.ts';

function widened(node: Node, scope: Scope): Proposal[] {
  const factor = node.children[1]?.type === 'or' ? tight(node) : node.text;
  const context = node.parent ?? node;
  return guardsFor(context, scope).flatMap(([text, opposite, share]) => [
    put(node, `${opposite} and ${factor}`, share),
    put(node, `${text} or ${node.text}`, share),
    put(node, `${factor} and ${text}`, share * 0.3),
    put(node, `${node.text} or ${opposite}`, share * 0.2),
  ]);
}

function isPlain(node: Node): boolean {
  return /^(VariableName|MemberExpression|CallExpression)$/.test(node.type);
}

export const CONDITION_TEMPLATES: Template[] = [
  {
    action: 'Negate a condition',
    isBlunt: true,
    prior: 0.5,
    at: (node) => isTested(node) || (isValue(node) && node.parent?.type === 'ReturnStatement'),
    propose(node, scope) {
      const isFallback = isLogical(node.parent?.children[1]) && !ancestors(node).some(isCondition);
      const share = isTested(node) && !isFallback ? 1 : 0.3 * scope.fit(node, 'bool');
      if (isLogical(node.children[1])) return [put(node, `not (${node.text})`, share * 0.15)];
      return isPlain(node) ? [put(node, `not ${node.text}`, share)] : [];
    },
  },
  {
    action: 'Tell None from an empty value',
    prior: 0.4,
    at: isTested,
    propose(node, scope) {
      const [not, operand] = node.children;
      if (scope.kindOf(not?.type === 'not' && operand ? operand : node) === 'bool') return [];
      if (not?.type === 'not' && operand && isPlain(operand)) return [put(node, `${operand.text} is None`)];
      return isPlain(node) && node.parent?.children[0]?.type !== 'not'
        ? [put(after(node), ' is not None'), put(after(node), ' > 0', 0.1)]
        : [];
    },
  },
  {
    action: 'Test for an empty value',
    prior: 0.5,
    ...onOperation(({ left, operator, right }, node) => {
      if (right.type === 'None') return [put(node, /not|!/.test(operator.text) ? left.text : `not ${left.text}`)];
      return operator.text === 'or' && !isCondition(node)
        ? [put(node, `${left.text} if ${left.text} is not None else ${right.text}`)]
        : [];
    }),
  },
  {
    action: 'Widen a comparison with text',
    prior: 0.12,
    ...onOperation(({ left, operator, right }, node, scope) => {
      const not = /not|!/.test(operator.text) ? 'not ' : '';
      const ends = (whole: Node, part: Node): string[] =>
        ['startswith', 'endswith'].map((method) => `${not}${tight(whole)}.${method}(${part.text})`);
      if (/in$/.test(operator.text)) return oneOf(node, ends(right, left), scope.fit(right, 'text'));
      if (!/^[=!]=$/.test(operator.text) || right.type !== 'String') return [];
      const quote = right.text.slice(-1);
      const either = otherStrings(scope).map(
        (text) => `${left.text} ${not}in (${right.text}, ${quote}${text}${quote})`,
      );
      return [...oneOf(node, ends(left, right)), ...oneOf(node, either, 0.5)];
    }),
  },
  {
    action: 'Add a missing case to a condition',
    prior: 0.07,
    at: isCondition,
    propose: widened,
  },
  {
    action: 'Add a missing case to a result',
    prior: 0.04,
    at: (node) => isValue(node) && node.parent?.type === 'ReturnStatement',
    propose(node, scope) {
      if (scope.kindOf(node) !== 'bool') return [];
      const tests = guardsFor(node, scope).flatMap(([text, opposite, share]) => [
        put(node, text, share),
        put(node, opposite, share / 3),
      ]);
      return node.type === 'Boolean' ? tests : widened(node, scope);
    },
  },
  {
    action: 'Replace a condition',
    prior: 0.025,
    at: isCondition,
    propose: (node, scope) =>
      guardsFor(node.parent ?? node, scope).flatMap(([text, opposite, share]) =>
        [text, opposite].map((each) => put(node, each, share * (node.type === 'Boolean' ? 8 : 1))),
      ),
  },
  {
    action: 'Swap two branches',
    isBlunt: true,
    prior: 0.5,
    at: 'ConditionalExpression',
    propose: ({ children: [first, , , , second] }, scope) => (first && second ? [swap(first, second, scope)] : []),
  },
  {
    action: 'Supply a default',
    prior: 0.02,
    at: (node) => isValue(node) && isPlain(node) && !/^(Member|Binary|Unary)Expression$/.test(node.parent?.type ?? ''),
    propose(node, scope) {
      const share = scope.clues.messages.includes('None') ? 3 : 0.3;
      return isTested(node)
        ? []
        : oneOf(
            after(node),
            ['0', '[]', "''", '{}', '1', 'None'].map((text) => ` or ${text}`),
            share,
          );
    },
  },
  {
    action: 'Filter a comprehension',
    prior: 0.08,
    at: (node) => child(node, 'for') !== undefined && node.type !== 'ForStatement',
    propose(node, scope) {
      const last = node.children.at(-2);
      if (!last || child(node, 'if')) return [];
      const stripped = put(
        after(last),
        ` if ${node.children[node.children.findIndex((each) => each.type === 'for') + 1]?.text}.strip()`,
        0.3,
      );
      return [
        stripped,
        ...guardsFor(node, scope).map(([, opposite, share]) => put(after(last), ` if ${opposite}`, share)),
      ];
    },
  },
];
