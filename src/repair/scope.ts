import type { Clues } from './clues.ts';
import type { Kind } from './protocol.ts';
import type { Source } from './source.ts';
import {
  ancestors,
  child,
  descendants,
  isCallee,
  isExpression,
  isKeywordName,
  isTarget,
  items,
  type Node,
  nameOf,
} from './syntax.ts';

const LITERAL_KINDS: [RegExp, Kind][] = [
  [/^Number$/, 'number'],
  [/String$/, 'text'],
  [/^Boolean$/, 'bool'],
  [/^Array/, 'list'],
  [/^Tuple/, 'tuple'],
  [/^Set/, 'set'],
  [/^Dictionary/, 'dict'],
  [/^Lambda/, 'function'],
];
const RESULT_KINDS: [RegExp, Kind][] = [
  [/^(len|int|float|abs|round|sum|ord)$|\.(count|index|r?find)$/, 'number'],
  [/^(str|repr|chr)$|\.(join|format|[lr]?strip|lower|upper|replace)$/, 'text'],
  [/^(list|sorted|range|reversed|zip|enumerate)$|\.(r?split|splitlines|items|keys|values)$/, 'list'],
  [/^(isinstance|hasattr|any|all|bool|callable)$|\.(startswith|endswith|is\w+)$/, 'bool'],
];
const UNNAMED_FRAMES = ['<lambda>', '<genexpr>', '<dictcomp>', '<setcomp>', '<listcomp>'];
const MOST_VARIABLES = 24;

export interface Parameter {
  name: string;
  hasDefault: boolean;
}

/** What a template may know of the place where a statement stands. */
export class Scope {
  readonly source: Source;
  readonly clues: Clues;
  readonly function: Node | undefined;
  /** The nodes of the outermost function, or of the statement where there is none. */
  readonly nodes: Node[];
  /** Local names, and the attributes of `self` that the function uses, nearest first. */
  readonly variables: string[];
  readonly #statement: Node;
  readonly #kinds: Map<string, Kind>;
  #globals: string[] | undefined;

  constructor(source: Source, statement: Node, clues: Clues, kindsIn: (functionName: string) => Record<string, Kind>) {
    const functions = ancestors(statement).filter((node) => node.type === 'FunctionDefinition');
    this.source = source;
    this.clues = clues;
    this.function = functions[0];
    this.nodes = descendants(functions.at(-1) ?? statement);
    this.#statement = statement;
    const frames = [...UNNAMED_FRAMES, ...functions.toReversed().map(nameOf)];
    this.#kinds = new Map(frames.flatMap((name) => Object.entries(kindsIn(name))));
    this.variables = this.#findVariables();
  }

  /** The distinct texts of some nodes, nearest to the statement first. */
  nearest(nodes: Node[]): string[] {
    const distance = (node: Node): number =>
      Math.max(0, this.#statement.start - node.end, 1.5 * (node.start - this.#statement.start));
    return [...new Set(nodes.toSorted((a, b) => distance(a) - distance(b)).map((node) => node.text))];
  }

  /** What the file defines or imports at its top level. */
  globals(): string[] {
    const isInner = (node: Node): boolean =>
      node.type !== 'VariableName' && /Definition$/.test(node.parent?.type ?? '');
    this.#globals ??= this.nearest(descendants(this.source.tree, isInner).filter(isBinding));
    return this.#globals;
  }

  constants(): string[] {
    return this.globals().filter((name) => /^_?[A-Z][A-Z\d_]+$/.test(name));
  }

  /** The attributes that a failing test saw on an object. */
  membersOf(owner: string): string[] {
    return [...this.#kinds.keys()].flatMap((name) =>
      name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : [],
    );
  }

  /** The data that a failing test saw on `self`. */
  state(): string[] {
    return this.membersOf('self')
      .map((name) => `self.${name}`)
      .filter((name) => this.kindOfName(name) !== 'function');
  }

  kindOfName(name: string): Kind {
    return this.#kinds.get(name) ?? 'unknown';
  }

  kindOf(node: Node): Kind {
    const [first, second, third] = node.children;
    const literal = LITERAL_KINDS.find(([type]) => type.test(node.type));
    if (literal) return literal[1];
    if (!first || !second) return this.kindOfName(node.text);
    if (node.type === 'CallExpression') return RESULT_KINDS.find(([name]) => name.test(first.text))?.[1] ?? 'unknown';
    if (node.type === 'ParenthesizedExpression') return this.kindOf(second);
    if (node.type === 'UnaryExpression') return first.type === 'not' ? 'bool' : 'number';
    if (node.type === 'BinaryExpression' && third) return this.#kindOfOperation(first, second, third);
    return child(second, 'Slice') || this.kindOf(first) === 'text' ? this.kindOf(first) : this.kindOfName(node.text);
  }

  /** How well the node could be one of these kinds: 1 if it is, a little less if unknown, and 0 otherwise. */
  fit(subject: Node | string, ...kinds: Kind[]): number {
    const kind = typeof subject === 'string' ? this.kindOfName(subject) : this.kindOf(subject);
    if (kind === 'unknown') return 0.4;
    return kinds.includes(kind) ? 1 : 0;
  }

  /** As `fit`, for whether two nodes hold the same kind of value. */
  likeKinds(first: Node, second: Node): number {
    const kind = this.kindOf(second);
    return kind === 'unknown' ? 0.6 : this.fit(first, kind);
  }

  /** The variables that may be of these kinds. */
  variablesOf(...kinds: Kind[]): string[] {
    return this.variables.filter((name) => this.fit(name, ...kinds) > 0);
  }

  /** The parameters of the function or class that a call names, if this file defines it. */
  parametersOf(callee: string): Parameter[] {
    const name = callee.slice(callee.lastIndexOf('.') + 1);
    const found = this.source.ofType('FunctionDefinition', 'ClassDefinition').find((node) => nameOf(node) === name);
    const initialiser = child(found, 'Body')?.children.find((node) => nameOf(node) === '__init__');
    return items(child(initialiser ?? found, 'ParamList')).flatMap(([first, ...rest]) =>
      first?.type === 'VariableName' && !/^(self|cls)$/.test(first.text)
        ? { name: first.text, hasDefault: rest.some((node) => node.type === 'AssignOp') }
        : [],
    );
  }

  #kindOfOperation(left: Node, operator: Node, right: Node): Kind {
    if (/^(CompareOp|in|not|is)$/.test(operator.type)) return 'bool';
    if (/^(-|\/\/?|\*\*|<<|>>)$/.test(operator.text) && this.kindOf(left) !== 'set') return 'number';
    const kind = this.kindOf(left);
    return kind === 'unknown' && isExpression(right) ? this.kindOf(right) : kind;
  }

  #findVariables(): string[] {
    const around = this.function
      ? this.nodes
      : (this.#statement.parent?.children ?? []).flatMap((node) => node.children);
    const isVisible = (node: Node): boolean => {
      const owner = ancestors(node).find((each) => /^FunctionDefinition$|Comprehension|Lambda/.test(each.type));
      return !owner || (owner.start <= this.#statement.end && this.#statement.start <= owner.end);
    };
    const bindings = around.filter((node) => isBinding(node) && !/Definition$/.test(node.parent?.type ?? ''));
    const bound = new Set(
      [...bindings, ...descendants(this.#statement).filter(isBinding)].filter(isVisible).map((node) => node.text),
    );
    const isVariable = (node: Node): boolean =>
      node.type === 'VariableName' ? bound.has(node.text) : /^self\.\w+$/.test(node.text) && !isCallee(node);
    const names = this.nearest(around.filter((node) => isExpression(node) && isVariable(node)));
    return names.filter((name) => name !== '_').slice(0, MOST_VARIABLES);
  }
}

function isBinding(node: Node): boolean {
  return node.type === 'VariableName' && !isKeywordName(node) && isTarget(node);
}
