import type { Scope } from '../scope.ts';
import type { Span } from '../source.ts';
import { isExpression, type Node } from '../syntax.ts';

export interface Proposal extends Span {
  text: string;
  /** Scales the template's prior. 0 withdraws the proposal. */
  share: number;
}

export interface Template {
  /** Begins a title, as in "Swap two arguments in parse". */
  action: string;
  /** How often a statement with such a node holds this slip, relative to a wrong `<` for `<=`. */
  prior: number;
  /** The slip spoils nearly every run of its statement, so it is unlikely where most tests pass. */
  isBlunt?: boolean;
  /** A node type, or a test for nodes. */
  at: string | ((node: Node) => boolean);
  propose(node: Node, scope: Scope): Proposal[];
}

export function put({ start, end }: Span, text: string, share = 1): Proposal {
  return { start, end, text, share };
}

/** One proposal for each text. The likelier come first, and a long list thins out. */
export function oneOf(span: Span, texts: readonly string[], share = 1): Proposal[] {
  return [...new Set(texts)].map((text, index) => put(span, text, share / (1 + index / 2)));
}

export function after({ end }: Span): Span {
  return { start: end, end };
}

export function spanOf(nodes: readonly Node[]): Span {
  return { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
}

export function swap(first: Span, second: Span, { source }: Scope, share = 1): Proposal {
  const between = source.text.slice(first.end, second.start);
  return put({ start: first.start, end: second.end }, source.slice(second) + between + source.slice(first), share);
}

export function pairs<Item>(list: readonly Item[]): [Item, Item][] {
  return list.flatMap((first, index) =>
    list.slice(index + 1, index + 4).map((second): [Item, Item] => [first, second]),
  );
}

/** Turns "a b c, d e" into a look-up of the others in each group that holds a word. */
export function families(table: string): (word: string) => string[] {
  const groups = table.split(',').map((group) => group.trim().split(/\s+/));
  return (word) =>
    groups.filter((group) => group.includes(word)).flatMap((group) => group.filter((each) => each !== word));
}

export interface Operation {
  left: Node;
  operator: Span & { text: string };
  right: Node;
}

/** A template for binary expressions. `not in` and `is not` count as one operator. */
export function onOperation(
  propose: (operation: Operation, node: Node, scope: Scope) => Proposal[],
): Pick<Template, 'at' | 'propose'> {
  return {
    at: 'BinaryExpression',
    propose(node, scope) {
      const [left, right, words] = [node.children[0], node.children.at(-1), node.children.slice(1, -1)];
      if (!left || !right || !isExpression(right)) return [];
      const operator = { ...spanOf(words), text: words.map((word) => word.text).join(' ') };
      return propose({ left, operator, right }, node, scope);
    },
  };
}

/** Text that takes a node's place, in parentheses where its neighbours would otherwise split it. */
export function grouped(node: Node, text: string): string {
  const { type = '', children = [] } = node.parent ?? {};
  const isOperand = /^(Unary|Member|Await)Expression$/.test(type) && children[0]?.type !== 'not';
  const isFactor = type === 'BinaryExpression' && /^(ArithOp|BitOp)$/.test(children[1]?.type ?? '');
  const isTerm = children[1]?.text === '+' || (children[1]?.text === '-' && children[0] === node);
  return isOperand || (isFactor && !isTerm) ? `(${text})` : text;
}

/** From 0 to 1: the share of letter pairs that two names have in common. */
export function likeness(first: string, second: string): number {
  const pairsOf = (name: string): Set<string> => {
    const padded = `^${name.toLowerCase()}$`;
    return new Set([...padded].slice(1).map((letter, index) => padded[index] + letter));
  };
  const [a, b] = [pairsOf(first), pairsOf(second)];
  return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
}
