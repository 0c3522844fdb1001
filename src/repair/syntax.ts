import { parser } from '@lezer/python';

export interface Node {
  type: string;
  start: number;
  end: number;
  text: string;
  parent?: Node;
  children: Node[];
}

const EXPRESSION = /Expression$|^(VariableName|Number|String|FormatString|ContinuedString|None|Boolean)$/;
const STATEMENT = /Statement$|Definition$|^StatementGroup$/;
const LOOSE = /^(Binary|Unary|Conditional|Lambda|Named|Await|Yield)Expression$/;

/** `text` holds one byte a character, so that offsets count bytes in any encoding. */
export function parse(text: string): Node {
  const legible = text
    .replace(/^\xef\xbb\xbf/, '\n\n\n')
    .replace(/[\x80-\xff]/g, '\xff')
    .replaceAll('\\\r\n', ' \\\n');
  const cursor = parser.parse(legible).cursor();
  const read = (): Node => {
    const { name, from, to } = cursor;
    const children: Node[] = [];
    if (cursor.firstChild()) {
      do if (cursor.name !== 'Comment' && !cursor.type.isError) children.push(read());
      while (cursor.nextSibling());
      cursor.parent();
    }
    // A block takes in the blank lines and comments after it.
    const end = name === 'Body' || STATEMENT.test(name) ? (children.at(-1)?.end ?? to) : to;
    return bindNot(makeNode(text, name, from, end, children), text);
  };
  return read();
}

function makeNode(source: string, type: string, start: number, end: number, children: Node[]): Node {
  const node = { type, start, end, text: source.slice(start, end), children };
  for (const child of children) child.parent = node;
  return node;
}

/** The grammar reads `not a and b` as `not (a and b)`, which Python does not. */
function bindNot(node: Node, source: string): Node {
  const [not, operand] = node.children;
  const [left, operator, right] = operand?.type === 'BinaryExpression' ? operand.children : [];
  if (node.type !== 'UnaryExpression' || !not || !left || !right || !isLogical(operator)) return node;
  const negated = bindNot(makeNode(source, node.type, node.start, left.end, [not, left]), source);
  return makeNode(source, 'BinaryExpression', node.start, node.end, [negated, operator, right]);
}

export function isLogical(operator: Node | undefined): operator is Node {
  return operator?.type === 'and' || operator?.type === 'or';
}

export function isStatement(node: Node): boolean {
  return STATEMENT.test(node.type);
}

export function isDocstring(node: Node): boolean {
  return node.type === 'ExpressionStatement' && /String$/.test(node.children[0]?.type ?? '');
}

export function isExpression(node: Node): boolean {
  return EXPRESSION.test(node.type);
}

/** The node and all below it, less type annotations and whatever `isLeftOut` names. */
export function descendants(node: Node, isLeftOut?: (node: Node) => boolean, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) {
    if (child.type !== 'TypeDef' && !isLeftOut?.(child)) descendants(child, isLeftOut, found);
  }
  return found;
}

/** Innermost first. */
export function ancestors(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}

export function child(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((each) => each.type === type);
}

export function sibling(node: Node, offset: number): Node | undefined {
  const all = node.parent?.children ?? [];
  return all[all.indexOf(node) + offset];
}

export function nameOf(definition: Node | undefined): string {
  return child(definition, 'VariableName')?.text ?? '';
}

export function isKeywordName(node: Node): boolean {
  return node.parent?.type === 'ArgList' && sibling(node, 1)?.type === 'AssignOp';
}

/** The parameter, keyword or variable that an `=` gives this value to. */
export function receiverOf(value: Node): string | undefined {
  if (sibling(value, -1)?.text !== '=') return undefined;
  return sibling(value, sibling(value, -2)?.type === 'TypeDef' ? -3 : -2)?.text;
}

export function isCallee(node: Node): boolean {
  return node.parent?.type === 'CallExpression' && node.parent.children[0] === node;
}

/** Whether a value is stored here instead of read. */
export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (/^(Tuple|Array|Parenthesized)Expression$/.test(parent.type)) return isTarget(parent);
  const at = parent.children.indexOf(node);
  if (parent.children[at - 1]?.type === 'as' || /Definition$|^(Import|Scope)Statement$/.test(parent.type)) return true;
  if (parent.type === 'ParamList') return parent.children[at - 1]?.type !== 'AssignOp';
  const isAssignment = /^(AssignStatement|UpdateStatement|NamedExpression)$/.test(parent.type);
  if (isAssignment) return parent.children.slice(at).some((each) => /^(AssignOp|UpdateOp|TypeDef)$/.test(each.type));
  return parent.children.slice(0, at).findLast((each) => each.type === 'for' || each.type === 'in')?.type === 'for';
}

/** An expression that is evaluated for its value. */
export function isValue(node: Node): boolean {
  const isWhole = !/^(ExpressionStatement|ContinuedString|Decorator)$/.test(node.parent?.type ?? '');
  return isExpression(node) && isWhole && !isCallee(node) && !isKeywordName(node) && !isTarget(node);
}

/** The whole test of an `if`, `while` or the like. */
export function isCondition(node: Node): boolean {
  return isExpression(node) && /^(if|elif|while)$/.test(sibling(node, -1)?.type ?? '');
}

/** A condition, or a part of one that is taken as true or false. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (!isExpression(node) || !parent) return false;
  if (parent.type === 'ParenthesizedExpression') return isTested(parent);
  return isCondition(node) || isLogical(parent.children[1]) || parent.children[0]?.type === 'not';
}

/** The runs of children between commas, less brackets and a leading keyword. */
export function items(node: Node | undefined): Node[][] {
  const groups: Node[][] = [[]];
  for (const each of node?.children ?? []) {
    if (each.type === ',') groups.push([]);
    else if (!/^([()[\]{}]|return|yield)$/.test(each.type)) groups.at(-1)?.push(each);
  }
  return groups.filter((group) => group.length > 0);
}

/** The node's text, safe to put before `.` or `[`. */
export function tight(node: Node): string {
  return LOOSE.test(node.type) ? `(${node.text})` : node.text;
}
