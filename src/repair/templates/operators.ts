import type { Scope } from '../scope.ts';
import { ancestors, isCallee, isExpression, isLogical, isValue, type Node, sibling, tight } from '../syntax.ts';
import { grouped, oneOf, onOperation, type Proposal, put, swap, type Template } from './template.ts';

/** What each operator is written for by mistake, the likeliest first. */
const MISTAKEN_FOR: Record<string, string> = {
  '<': '<=,>,>=,!=,==',
  '<=': '<,>=,==,>,!=',
  '>': '>=,<,<=,!=,==',
  '>=': '>,<=,==,<,!=',
  '==': '!=,<=,>=,<,>,in,is',
  '!=': '==,<,>,<=,>=,not in,is not',
  is: 'is not,==,in',
  'is not': 'is,!=,not in',
  in: 'not in,==',
  'not in': 'in,!=',
  and: 'or',
  or: 'and',
  '+': '-,*,|,//,/,%',
  '-': '+,*,/,//,%,&,^',
  '*': '+,/,**,//,-,%',
  '/': '//,*,%,-,+',
  '//': '/,%,*,-,+',
  '%': '//,/,*,-,&',
  '**': '*,^,<<',
  '&': '|,^,%,-,and',
  '|': '&,^,+,-,or',
  '^': '&,|,**,-',
  '<<': '>>,**,*',
  '>>': '<<,//',
};

function alternatives(operator: string): string[] {
  return MISTAKEN_FOR[operator]?.split(',') ?? [];
}

function isArithmetic(node: Node | undefined): node is Node {
  return node?.type === 'BinaryExpression' && /^(ArithOp|BitOp)$/.test(node.children[1]?.type ?? '');
}

/** A number that is not a literal, weighted by how often its place is off by one. */
function asCount(node: Node, scope: Scope): number {
  const { type = '', parent, children = [] } = node.parent ?? {};
  if (node.type === 'Number' || /^(Member|Parenthesized)Expression$/.test(type) || /[+-] ?1$/.test(node.text)) return 0;
  const isBound = /^(Subscript|Slice)$/.test(type) || parent?.children[0]?.text === 'range';
  const isTerm = isArithmetic(node.parent) && /^[+-]$/.test(children[1]?.text ?? '');
  if (isTerm) return 0.05 * scope.fit(node, 'number');
  return scope.fit(node, 'number') * (isBound || node.text.startsWith('len(') ? 1 : 0.4);
}

function isInSortKey(node: Node): boolean {
  return ancestors(node).some((each) => each.type === 'LambdaExpression' && sibling(each, -2)?.text === 'key');
}

function plusOrMinus(node: Node, rest: string): string {
  return grouped(node, `${isArithmetic(node) && !/^[+-]/.test(rest) ? tight(node) : node.text} ${rest}`);
}

export const OPERATOR_TEMPLATES: Template[] = [
  {
    action: 'Move a boundary',
    prior: 1,
    at: (node) => node.type === 'CompareOp' && /^[<>]/.test(node.text),
    propose: (node) => oneOf(node, alternatives(node.text).slice(0, 1)),
  },
  {
    action: 'Round a division up',
    prior: 0.2,
    ...onOperation(({ left, operator, right }, node, scope) => {
      if (operator.text !== '//') return [];
      const exact = scope.globals().includes('math') ? [`math.ceil(${left.text} / ${right.text})`] : [];
      return oneOf(node, [...exact, `(${left.text} + ${right.text} - 1) // ${right.text}`]);
    }),
  },
  {
    action: 'Wrap an index around',
    prior: 0.1,
    at: (node) => node.parent?.type === 'Subscript' && isExpression(node) && node.type !== 'Number',
    propose(node, scope) {
      const size = `len(${node.parent?.parent?.children[0]?.text})`;
      const share = scope.fit(node, 'number') * (scope.clues.messages.includes('IndexError') ? 3 : 0.1);
      return oneOf(node, [`${tight(node)} % ${size}`, `min(${node.text}, ${size} - 1)`], share);
    },
  },
  {
    action: 'Change an operator',
    isBlunt: true,
    prior: 1,
    ...onOperation(({ operator }) =>
      alternatives(operator.text).map((text, index) => put(operator, text, 1 / (1 + index) ** 1.4)),
    ),
  },
  {
    action: 'Change an augmented assignment',
    isBlunt: true,
    prior: 0.6,
    at: 'UpdateOp',
    propose(node, { clues }) {
      const [first, ...others] = alternatives(node.text.slice(0, -1)).map((text) => `${text}=`);
      const isTally = node.parent?.text.endsWith('+= 1') && !clues.isEndless;
      return [put(node, '='), put(node, first ?? '=', isTally ? 0.3 : 0.8), ...oneOf(node, others, 0.2)];
    },
  },
  {
    action: 'Accumulate instead of overwriting',
    prior: 0.3,
    at: (node) => node.type === 'AssignOp' && node.parent?.type === 'AssignStatement',
    propose(node, scope) {
      const target = node.parent?.children[0];
      const earlier = scope.nodes.some((each) => each.text === target?.text && each.start < target.start);
      return earlier || target?.type === 'MemberExpression' ? oneOf(node, ['+=', '-=', '|=', '*=']) : [];
    },
  },
  {
    action: 'Remove a negation',
    isBlunt: true,
    prior: 0.6,
    at: 'UnaryExpression',
    propose: (node) => node.children.slice(1).map((operand) => put(node, operand.text)),
  },
  {
    action: 'Change a sign',
    isBlunt: true,
    prior: 0.05,
    at: isValue,
    propose: (node, scope) =>
      /^[+-]=?$/.test(sibling(node, -1)?.text ?? '') || node.text === '0'
        ? []
        : [
            put(
              node,
              `-${tight(node)}`,
              scope.fit(node, 'number') * (node.type === 'Number' ? 3 : 1) * (isInSortKey(node) ? 12 : 1),
            ),
          ],
  },
  {
    action: 'Swap two operands',
    isBlunt: true,
    prior: 0.35,
    ...onOperation(({ left, operator, right }, _, scope) => {
      if (/^(==|!=|\*|&|\^|is|is not|[<>]=?)$/.test(operator.text)) return [];
      const commutes = operator.text === '+' && (scope.kindOf(left) === 'number' || scope.kindOf(right) === 'number');
      return commutes ? [] : [swap(left, right, scope, /^(and|in|not in)$/.test(operator.text) ? 0.3 : 1)];
    }),
  },
  {
    action: 'Drop an operand',
    prior: 0.1,
    ...onOperation(({ left, right }, node) => {
      if (isLogical(node.children[1])) return oneOf(node, [left.text, right.text], 0.5);
      if (!isArithmetic(node)) return [];
      const whole = node.parent?.type === 'ParenthesizedExpression' && left.children.length === 0 ? node.parent : node;
      return [put(whole, left.text, right.text === '1' ? 7 : 1), put(node, right.text, left.text === '1' ? 4 : 0.7)];
    }),
  },
  {
    action: 'Correct an off-by-one',
    prior: 0.4,
    at: isValue,
    propose: (node, scope) => ['+ 1', '- 1'].map((rest) => put(node, plusOrMinus(node, rest), asCount(node, scope))),
  },
  {
    action: 'Add a missing term',
    isBlunt: true,
    prior: 0.025,
    at: (node) => isValue(node) && node.parent?.type !== 'MemberExpression',
    propose(node, scope) {
      const sizes = scope
        .variablesOf('list', 'text')
        .slice(0, 2)
        .map((name) => `len(${name})`);
      const numbers = scope.nearest(scope.nodes.filter((each) => each.type === 'Number' && Number(each.text) > 2));
      const variables = scope.variablesOf('number').slice(0, 8);
      const terms = [...variables, ...sizes, '2', '100', ...numbers.slice(0, 3), ...scope.constants().slice(0, 2)];
      const share = scope.fit(node, 'number') * (node.type === 'Number' ? 0.3 : 1);
      return [
        ...['+', '-', '*', '%', '/', '//'].flatMap((operator, index) =>
          oneOf(
            node,
            terms.map((term) => plusOrMinus(node, `${operator} ${term}`)),
            share / (1 + index / 2),
          ),
        ),
        ...oneOf(
          node,
          terms.map((term) => grouped(node, `${term} - ${tight(node)}`)),
          share / 2,
        ),
      ];
    },
  },
  {
    action: 'Add a missing part',
    isBlunt: true,
    prior: 0.03,
    at: (node) => isValue(node) && node.parent?.type !== 'MemberExpression',
    propose(node, scope) {
      const joined = (parts: string[], share: number): Proposal[] =>
        oneOf(
          node,
          parts
            .flatMap((part) => [`${tight(node)} + ${part}`, `${part} + ${tight(node)}`])
            .map((text) => grouped(node, text)),
          share,
        );
      const elements = scope.nearest(scope.nodes.filter((each) => isValue(each) && /^\w+\[[^[]+\]$/.test(each.text)));
      const members = [...scope.variables.slice(0, 6), ...elements.slice(0, 3)].map((each) => `[${each}]`);
      const repeats = scope
        .variablesOf('number')
        .slice(0, 4)
        .map((name) => plusOrMinus(node, `* ${name}`));
      const [isList, isText] = [scope.fit(node, 'list') ** 2, scope.fit(node, 'text') ** 2];
      return [
        ...joined(members, isList),
        ...joined(scope.variablesOf('list').slice(0, 4), isList),
        ...joined([...scope.variablesOf('text').slice(0, 5), "' '", "'\\n'"], isText),
        ...oneOf(node, repeats, Math.max(isList, isText) / 2),
      ];
    },
  },
  {
    action: 'Add parentheses',
    prior: 0.7,
    ...onOperation(({ left, operator, right }, node, { source }) => {
      const around = (from: Node | undefined, to: Node | undefined): Proposal[] => {
        const span = { start: from?.start ?? 0, end: to?.end ?? 0 };
        return from && to && isExpression(from) && isExpression(to) ? [put(span, `(${source.slice(span)})`)] : [];
      };
      const isKin = (side: Node): boolean =>
        side.type === node.type &&
        isArithmetic(side) === isArithmetic(node) &&
        isLogical(side.children[1]) === isLogical(node.children[1]);
      const negated = left.type === 'UnaryExpression' && operator.text !== '*' ? around(left.children[1], right) : [];
      return [
        ...negated,
        ...(isKin(left) ? around(left.children.at(-1), right) : []),
        ...(isKin(right) ? around(left, right.children[0]) : []),
      ];
    }),
  },
  {
    action: 'Remove parentheses',
    prior: 0.15,
    at: (node) => node.type === 'ParenthesizedExpression' && /^(Binary|Unary)/.test(node.parent?.type ?? ''),
    propose: (node) => [put(node, node.text.slice(1, -1))],
  },
  {
    action: 'Move an operation across a bracket',
    prior: 0.12,
    ...onOperation(({ left, operator, right }, node) => {
      if (!isArithmetic(node)) return [];
      const tail = ` ${operator.text} ${right.text}`;
      const inward = /[)\]]$/.test(left.text) ? [put(node, left.text.slice(0, -1) + tail + left.text.slice(-1))] : [];
      const holder = /^(ArgList|Subscript)$/.test(node.parent?.type ?? '') ? node.parent?.parent : undefined;
      if (!holder || holder.end !== node.end + 1 || isCallee(holder)) return inward;
      return [...inward, put({ start: left.end, end: holder.end }, holder.text.slice(-1) + tail)];
    }),
  },
];
