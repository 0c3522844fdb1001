import type { Scope } from '../scope.ts';
import { ancestors, child, isStatement, type Node, sibling } from '../syntax.ts';
import { isInBlock, reindented, statementsIn } from './layout.ts';
import { after, oneOf, type Proposal, put, swap, type Template } from './template.ts';

const JUMPS = /^(Break|Continue|Pass)Statement$/;

function isSimple(node: Node): boolean {
  return (
    isInBlock(node) && /^(Assign|Update|Expression|Break|Continue|Return|Raise|Delete|Yield)Statement$/.test(node.type)
  );
}

export function isInLoop(node: Node): boolean {
  return /^(For|While)/.test(
    ancestors(node).find((each) => /^(For|While)Statement$|Definition$/.test(each.type))?.type ?? '',
  );
}

function movedTo(node: Node, model: Node | undefined, { source }: Scope, share = 1): Proposal[] {
  const indent = model && source.indentOf(model);
  return indent === undefined ? [] : [put(source.linesOf(node), reindented(node, indent, source), share)];
}

/** Takes a block's first statement out to stand before the block, or the one before it in. */
function hoisted(node: Node, { source }: Scope): Proposal[] {
  const [owner, next] = [node.parent?.parent, sibling(node, 1)];
  const lines = source.linesOf(node);
  const proposals: Proposal[] = [];
  const outer = owner && source.indentOf(owner);
  if (
    owner &&
    outer !== undefined &&
    next &&
    statementsIn(node.parent)[0] === node &&
    !/Definition$/.test(owner.type)
  ) {
    const { start } = source.linesOf(owner);
    proposals.push(
      put({ start, end: lines.end }, reindented(node, outer, source) + source.text.slice(start, lines.start)),
    );
  }
  const first = statementsIn(child(next, 'Body'))[0];
  const inner = first && source.indentOf(first);
  if (first && inner && !/Definition$/.test(next?.type ?? '')) {
    const end = source.linesOf(first).start;
    proposals.push(
      put({ start: lines.start, end }, source.text.slice(lines.end, end) + reindented(node, inner, source)),
    );
  }
  return proposals;
}

export const STATEMENT_TEMPLATES: Template[] = [
  {
    action: 'Change how a loop goes on',
    prior: 0.6,
    at: (node) => JUMPS.test(node.type) || (node.type === 'ReturnStatement' && isInLoop(node)),
    propose(node) {
      const jumps = ['continue', 'break', 'return', 'raise'].filter((text) => text !== node.text);
      return oneOf(node, jumps, node.type === 'ReturnStatement' && node.children.length > 1 ? 0.15 : 1);
    },
  },
  {
    action: 'Change a branch',
    prior: 0.3,
    at: (node) => /^(if|elif|while)$/.test(node.type) && /^(If|While)Statement$/.test(node.parent?.type ?? ''),
    propose(node) {
      if (node.type !== 'if' || !node.parent) return [put(node, 'if', node.type === 'elif' ? 1 : 0.3)];
      const previous = sibling(node.parent, -1);
      const canChain = previous?.type === 'IfStatement' && !child(previous, 'else');
      return [
        put(node, 'elif', canChain ? 1 : 0),
        put(
          node,
          'while',
          node.parent.children.length === 3 && !/\b(return|raise|break|continue)\b/.test(node.parent.text) ? 0.8 : 0,
        ),
      ];
    },
  },
  {
    action: 'Use a result that was dropped',
    prior: 0.5,
    at: 'ExpressionStatement',
    propose(node, scope) {
      const named = scope.variables.filter((name) => name !== 'self' && node.text.includes(name));
      const lead = (words: string[], share: number): Proposal[] =>
        oneOf(
          node,
          words.map((word) => `${word} ${node.text}`),
          share,
        );
      const hasEffect = /\.(append|extend|add|update|insert|remove|sort|write)\(/.test(node.text) ? 0.03 : 1;
      return [
        ...lead(['return'], hasEffect * (sibling(node, 1) ? 0.2 : 1.5)),
        ...lead(['raise'], /^\w*(Error|Exception)\(/.test(node.text) ? 4 : 0),
        ...lead(
          named.map((name) => `${name} =`),
          0.6 * hasEffect,
        ),
        ...lead(
          scope.variables.slice(0, 4).map((name) => `${name} +=`),
          0.05 * hasEffect,
        ),
        ...lead(['yield from', 'yield'], scope.function?.text.includes('yield') ? hasEffect : 0),
        ...oneOf(node, [node.text.replace(' == ', ' = ')], 3),
        ...oneOf(node, [node.text.replace(/^sorted\((\w+)(?:, )?/, '$1.sort(')], 1),
      ];
    },
  },
  {
    action: 'Change how a value is handed back',
    prior: 0.15,
    at: (node) => /^(return|yield|raise)$/.test(node.type),
    propose(node, scope) {
      const next = sibling(node, 1);
      if (!next)
        return oneOf(
          after(node),
          [...scope.variables.slice(0, 6), 'True', 'False', '0', '[]'].map((text) => ` ${text}`),
        );
      if (next.type === 'from') return [put({ start: node.start, end: next.end }, 'yield', 2)];
      if (node.type === 'yield') return oneOf(node, ['yield from', 'return'], 2);
      if (node.type === 'raise') return [put(node, 'return', 0.1)];
      return [
        put(node, 'raise', /^\w*(Error|Exception)\b/.test(next.text) ? 8 : 0),
        put(node, 'yield', scope.function?.text.includes('yield') ? 3 : 0),
      ];
    },
  },
  {
    action: 'Await a call',
    prior: 0.5,
    at: (node) => node.type === 'CallExpression' && node.parent?.type !== 'AwaitExpression',
    propose: (node, scope) => (child(scope.function, 'async') ? [put(node, `await ${node.text}`)] : []),
  },
  {
    action: 'Keep a value that a method changes in place',
    prior: 1,
    at: (node) =>
      /^(Assign|Return)Statement$/.test(node.type) && /\.(sort|reverse|append|extend|update)\(.*\)$/.test(node.text),
    propose: (node) =>
      oneOf(node, [
        node.text.replace(/([\w.]+)\.sort\((\)?)/, (_, name, close) => `sorted(${name}${close || ', '}`),
        node.text.replace(/^[\w.]+ = /, ''),
        node.text.replace(/\.reverse\(\)$/, '[::-1]'),
      ]),
  },
  {
    action: 'Catch another exception',
    prior: 0.4,
    at: 'TryStatement',
    propose(node, { clues }) {
      const raised = [...new Set(clues.messages.match(/\b[A-Z]\w*(Error|Exception|Iteration)\b/g))].filter(
        (name) => name !== 'AssertionError',
      );
      const caught = node.children.filter((each) => sibling(each, -1)?.type === 'except' && each.type !== 'Body');
      return caught.flatMap((each) =>
        oneOf(
          each,
          raised.map((name) => `(${each.text.replace(/^\((.*)\)$/s, '$1')}, ${name})`),
        ),
      );
    },
  },
  {
    action: 'Remove a statement',
    prior: 0.04,
    at: (node) => isSimple(node) || (isInBlock(node) && node.type === 'IfStatement' && node.children.length === 3),
    propose(node, { source }) {
      const share = node.type === 'IfStatement' ? 0.2 : 1;
      const isAlone = statementsIn(node.parent).length === 1 || source.indentOf(node) === undefined;
      return [isAlone ? put(node, 'pass', share / 4) : put(source.linesOf(node), '', share)];
    },
  },
  {
    action: 'Reorder two statements',
    prior: 0.1,
    at: (node) => isInBlock(node) && !/Definition$|^(Return|Import|Decorated)/.test(node.type),
    propose(node, scope) {
      const next = sibling(node, 1);
      if (!scope.function || !next || !isStatement(next) || next.type === 'ReturnStatement') return [];
      return [swap(node, next, scope, isSimple(node) && isSimple(next) ? 1 : 0.5)];
    },
  },
  {
    action: 'Move a statement into or out of a block',
    prior: 0.15,
    at: (node) => isInBlock(node) && !/Definition$|^(Import|Decorated)/.test(node.type),
    propose(node, scope) {
      if (!scope.function) return [];
      const owner = node.parent?.parent;
      const canLeave = statementsIn(node.parent).length > 1 && owner?.end === node.end && owner !== scope.function;
      const previous = sibling(node, -1)?.children.at(-1);
      return [
        ...(canLeave ? movedTo(node, owner, scope, node.type === 'ReturnStatement' ? 3 : 1) : []),
        ...(previous?.type === 'Body' ? movedTo(node, statementsIn(previous)[0], scope, 0.6) : []),
        ...(isSimple(node) ? hoisted(node, scope).map((each) => ({ ...each, share: 0.5 })) : []),
      ];
    },
  },
];
