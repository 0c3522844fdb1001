import type { Scope } from '../scope.ts';
import { child, descendants, isCondition, isLogical, isTested, isValue, type Node, tight } from '../syntax.ts';
import { after, oneOf, onOperation, type Proposal, pairs, put, swap, type Template } from './template.ts';

export interface Guard {
  /** True in the special case. */
  text: string;
  /** True otherwise. */
  opposite: string;
  share: number;
}

/** The special cases that code around `node` may have overlooked: empty, missing, zero, out of range. */
export function guardsFor(node: Node, scope: Scope): Guard[] {
  const inside = descendants(node, (each) => each.type === 'Body');
  const used = inside.filter(
    (each) => isValue(each) && /^[\w.]+$/.test(each.text) && /^(VariableName|MemberExpression)$/.test(each.type),
  );
  const isOwn = (text: string): boolean => text !== 'self' && scope.variables.includes(text.split('.')[0] ?? '');
  const subjects = [
    ...new Set([...used.map((each) => each.text).filter(isOwn), ...scope.variables.filter(isOwn)]),
  ].slice(0, 8);
  const guards: Guard[] = [];
  const add = (text: string, opposite: string, share: number): number => guards.push({ text, opposite, share });
  for (const [rank, name] of subjects.entries()) {
    const [near, isNumber] = [1 / (1 + rank / 2), scope.fit(name, 'number')];
    const isSized = scope.fit(name, 'list', 'tuple', 'text', 'set', 'dict');
    add(`not ${name}`, name, near * Math.max(isSized, scope.fit(name, 'bool'), 0.2));
    add(
      `${name} is None`,
      `${name} is not None`,
      near * (scope.clues.messages.includes('None') ? 1.5 : 0.3) * Math.max(0.3, scope.fit(name, 'object')),
    );
    add(`${name} == 0`, `${name} != 0`, near * isNumber * 0.7);
    add(`${name} < 0`, `${name} >= 0`, near * isNumber * 0.5);
    add(`${name} <= 0`, `${name} > 0`, near * isNumber * 0.4);
    add(`${name} <= 1`, `${name} > 1`, near * isNumber * 0.2);
    add(`len(${name}) <= 1`, `len(${name}) > 1`, near * isSized * 0.15);
  }
  for (const {
    children: [owner, subscript],
  } of inside.filter((each) => child(each, 'Subscript'))) {
    const key = subscript?.text.slice(1, -1) ?? '';
    if (!owner || key.includes(':')) continue;
    add(`${key} >= len(${owner.text})`, `${key} < len(${owner.text})`, scope.fit(owner, 'list', 'tuple', 'text'));
    add(`${key} not in ${owner.text}`, `${key} in ${owner.text}`, scope.fit(owner, 'dict'));
  }
  for (const [a, b] of pairs(subjects).flatMap(
    ([a, b]) =>
      [
        [a, b],
        [b, a],
      ] as const,
  )) {
    const isContainer = scope.kindOfName(b) !== scope.kindOfName(a) ? scope.fit(b, 'set', 'dict', 'list') : 0;
    const areNumbers = scope.fit(a, 'number') * scope.fit(b, 'number');
    add(`${a} in ${b}`, `${a} not in ${b}`, 0.25 * isContainer);
    add(`${a} > ${b}`, `${a} <= ${b}`, 0.12 * areNumbers);
    add(`${a} >= ${b}`, `${a} < ${b}`, 0.12 * areNumbers);
    if (a < b) add(`${a} == ${b}`, `${a} != ${b}`, 0.12 * scope.fit(a, scope.kindOfName(b)));
  }
  const tested = scope.nearest(
    scope.nodes.filter((each) => isTested(each) && !isLogical(each.children[1]) && !each.text.includes('\n')),
  );
  for (const text of tested.slice(0, 4)) add(text, `not (${text})`, 0.1);
  return guards.filter((guard) => guard.share > 0);
}

function widened(node: Node, scope: Scope): Proposal[] {
  const factor = node.children[1]?.type === 'or' ? tight(node) : node.text;
  const context = node.parent ?? node;
  return guardsFor(context, scope).flatMap(({ text, opposite, share }) => [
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
    prior: 0.5,
    at: (node) => isTested(node) || (isValue(node) && node.parent?.type === 'ReturnStatement'),
    propose(node, scope) {
      const share = isTested(node) ? 1 : 0.3 * scope.fit(node, 'bool');
      if (isLogical(node.children[1])) return [put(node, `not (${node.text})`, share * 0.15)];
      return isPlain(node) ? [put(node, `not ${node.text}`, share)] : [];
    },
  },
  {
    action: 'Tell None from an empty value',
    prior: 0.4,
    at: isTested,
    propose(node) {
      const [not, operand] = node.children;
      if (not?.type === 'not' && operand && isPlain(operand)) return [put(node, `${operand.text} is None`)];
      return isPlain(node) && node.parent?.children[0]?.type !== 'not'
        ? [put(after(node), ' is not None'), put(after(node), ' > 0', 0.1)]
        : [];
    },
  },
  {
    action: 'Test for an empty value',
    prior: 0.3,
    ...onOperation(({ left, operator, right }, node) => {
      if (right.type === 'None') return [put(node, /not|!/.test(operator.text) ? left.text : `not ${left.text}`)];
      return operator.text === 'or' && !isCondition(node)
        ? [put(node, `${left.text} if ${left.text} is not None else ${right.text}`)]
        : [];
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
      const tests = guardsFor(node, scope).flatMap(({ text, opposite, share }) => [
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
      guardsFor(node.parent ?? node, scope).flatMap(({ text, opposite, share }) =>
        [text, opposite].map((each) => put(node, each, share * (node.type === 'Boolean' ? 8 : 1))),
      ),
  },
  {
    action: 'Swap two branches',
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
        ...guardsFor(node, scope).map(({ opposite, share }) => put(after(last), ` if ${opposite}`, share)),
      ];
    },
  },
];
