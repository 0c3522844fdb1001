import { groupBy } from '../lists.ts';
import { contentAt } from '../workspace/files.ts';
import type { Unit } from './protocol.ts';
import { ancestors, descendants, isStatement, type Node, nameOf, parse } from './syntax.ts';

export interface Span {
  start: number;
  end: number;
}

/** A Python file, held as one byte a character so that what is not edited is written back as it was. */
export class Source {
  readonly path: string;
  readonly text: string;
  readonly newline: string;
  readonly #lineStarts: number[];
  #tree: Node | undefined;
  #byType: Map<string, Node[]> | undefined;

  constructor(directory: string, path: string) {
    this.path = path;
    this.text = contentAt(directory, path)?.toString('latin1') ?? '';
    this.newline = /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
    const first = this.text.startsWith('\xef\xbb\xbf') ? 3 : 0;
    this.#lineStarts = [first, ...[...this.text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
  }

  get tree(): Node {
    this.#tree ??= parse(this.text);
    return this.#tree;
  }

  ofType(...types: string[]): Node[] {
    this.#byType ??= groupBy(descendants(this.tree), (node) => node.type);
    return types.flatMap((type) => this.#byType?.get(type) ?? []);
  }

  lineAt(offset: number): number {
    let [low, high] = [1, this.#lineStarts.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#lineStarts[middle - 1] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Whole lines, with the last one's line break. */
  lineSpan(first: number, last: number): Span {
    return { start: this.#lineStarts[first - 1] ?? this.text.length, end: this.#lineStarts[last] ?? this.text.length };
  }

  linesOf(span: Span): Span {
    return this.lineSpan(this.lineAt(span.start), this.lineAt(span.end));
  }

  slice(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  /** Nothing for a node that does not begin its line. */
  indentOf(node: Node): string | undefined {
    const before = this.text.slice(this.linesOf(node).start, node.start);
    return /^[ \t]*$/.test(before) ? before : undefined;
  }

  /** The statements that begin on a line, or the one whose `elif` does. */
  statementsOn(line: number): Node[] {
    const { start, end } = this.lineSpan(line, line);
    const search = (node: Node): Node[] => {
      const inner = node.children.filter((each) => each.start < end && each.end > start);
      const begins = isStatement(node) && (node.start >= start || inner[0]?.type === 'elif');
      return [...(begins ? [node] : []), ...inner.flatMap(search)];
    };
    return search(this.tree);
  }

  unitAround(node: Node): Unit | undefined {
    const outermost = ancestors(node).findLast((each) => each.type === 'FunctionDefinition');
    if (!outermost) return undefined;
    const whole = outermost.parent?.type === 'DecoratedStatement' ? outermost.parent : outermost;
    const owner = nameOf(ancestors(outermost).find((each) => each.type === 'ClassDefinition'));
    return { firstLine: this.lineAt(whole.start), lastLine: this.lineAt(whole.end), owner };
  }
}
