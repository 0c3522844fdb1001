// Finds definitions in any language by the look of a line, and their ends by indentation.

/** First and last line, counted from 1. */
export type Range = [start: number, end: number];

interface Definition {
  name: string;
  line: number;
}

const MAX_BLOCK_LINES = 70;
const WINDOW_LINES = 30;
const WINDOW_CHARS = 2000;
const MAX_DEFINITION_LINES = 400;
const MAX_NAMED = 20;
const MAX_ENCLOSING_LINES = 160;
const MAX_HELPERS = 8;
const MAX_HELPER_LINES = 120;

const KEYWORD =
  'def|defp|defmodule|class|function\\*?|func|fn|fun|sub|struct|enum|trait|@?interface|type|module|object|record|macro_rules!|#define';
const STATEMENT =
  'if|else|elif|for|foreach|while|switch|catch|with|return|new|throw|raise|await|yield|assert|case|match|and|or|not|go|defer|import|from';
const ID = '([A-Za-z_$\\u00c0-\\ud7ff][\\w$\\u00c0-\\ud7ff]{0,120})';
const FORMS = [
  // pub async fn name, func (r *Receiver) name, def self.name
  `(?:[a-z]+(?:\\([a-z]+\\))? ){0,4}(?:${KEYWORD}) (?:\\([^()\\n]{1,80}\\) |\\w+[.:])?${ID}`,
  // export const name =, and NAME = at the margin
  `(?<![ \\t])(?:(?:export|pub|const|let|var|val|static) ){0,3}(?:\\w+\\.){0,3}${ID}(?::[^=\\n]{1,80})? ?=(?!=)`,
  // name: (a) => and name = function
  `(?:[a-z]+ ){0,2}${ID}(?::| =) (?:async )?(?:function\\b|\\([^()\\n]{0,160}\\)(?::[^=\\n]{1,80})? =>)`,
  // static int name(a) {, with the brace or the rest of the parameters perhaps on the next line
  `(?!(?:${STATEMENT})\\b)(?:[\\w<][\\w<>[\\],.*&:?]{0,80} ){0,6}[*&#]*(?:\\w+::)?${ID} ?(?:<[^()\\n]{1,80}>)?\\((?:(?!['"])(?:[^;()\\n]|\\(\\)){0,200}\\)[^;()=\\n]{0,100}(?:\\r?\\n[ \\t]*)?\\{|(?<=\\w[ *&]+[\\w:]+\\()[^;()'"\\n]{0,200}$)`,
  // it('does something', …
  `(it|test|describe)[( ]['"\`]`,
];
const DEFINITION = new RegExp(`^[ \\t]{0,24}(?=[\\w$#<@])(?:${FORMS.join('|')})`, 'gm');
const PREAMBLE = /^\s*(?:@|#|\/\/|\/?\*|--|\[\w|template\b)/;
/** Labels and preprocessor lines stand at the margin inside a definition. */
const OUTDENTED = /^(?:#(?:if|el|endif)|(?!else|try|finally|except)\w+:\s*$)/;
const CONTINUATION = /^\s*(?:[)\]}{]|end\b|where\b)/;
const CALL = new RegExp(`(?<![\\w$])(?!(?:it|test|describe)\\()${ID}!?\\(`, 'g');
const COMMENT = /^[ \t]*(?:#|\/\/|\/?\*|>>>).*/gm;

/** The first of each list, then the second of each, and so on. */
export function interleaved(lists: readonly (readonly Range[])[]): Range[] {
  const placed = lists.flatMap((ranges) => [...ranges.entries()]);
  return placed.sort((a, b) => a[0] - b[0]).map(([, range]) => range);
}

function nameIn(match: RegExpMatchArray): string {
  return match[1] ?? match[2] ?? match[3] ?? match[4] ?? match[5] ?? '';
}

/** A file's lines, and the stretches of them that make sense alone. */
export class Outline {
  /** Each with its line ending. */
  readonly lines: string[];
  readonly #definitions: Definition[] = [];

  constructor(text: string) {
    this.lines = text.split(/(?<=\n)/);
    let [line, passed] = [0, 0];
    for (const match of text.matchAll(DEFINITION)) {
      while (passed <= match.index) passed += this.#line(++line).length;
      this.#definitions.push({ name: nameIn(match), line });
    }
  }

  get whole(): Range {
    return [1, this.lines.length];
  }

  /** A stretch with `margin` more lines on each side, as far as the file goes. */
  widened([start, end]: Range, margin: number): Range {
    return [Math.max(1, start - margin), Math.min(this.lines.length, end + margin)];
  }

  definedNames(): string[] {
    return [...new Set(this.#definitions.map(({ name }) => name))];
  }

  /** The names that these definitions give. */
  namesOf(definitions: readonly Range[]): string[] {
    const firsts = definitions.map(([start]) => this.#definitions.find(({ line }) => line >= start));
    return [...new Set(firsts.flatMap((first) => first?.name ?? []))];
  }

  text([start, end]: Range): string {
    return this.lines.slice(start - 1, end).join('');
  }

  /** Where these names are defined. Of a class and its method, only the method counts. */
  definitionsOf(names: Pick<ReadonlySet<string>, 'has'>): Range[] {
    const found = this.#definitions.filter(({ name }) => names.has(name)).slice(0, MAX_NAMED);
    const ranges = found.map((definition) => this.#extent(definition));
    return ranges.filter(([start, end]) => !ranges.some((inner) => inner[0] > start && inner[1] <= end));
  }

  /** The short definitions that these stretches call. Of several with one name, the nearest counts. */
  calledBy(callers: readonly Range[]): Range[] {
    const helpers = callers.map(([start, end]) => {
      const calls = this.text([start, end]).replace(COMMENT, '').matchAll(CALL);
      const names = new Set([...calls].map(nameIn));
      const distance = ({ line }: Definition): number => Math.max(0, start - line, line - end);
      const farthestFirst = this.#definitions
        .filter(({ name }) => names.has(name))
        .sort((a, b) => distance(b) - distance(a));
      const nearest = [...new Map(farthestFirst.map((each) => [each.name, each])).values()];
      const outside = nearest.filter((each) => distance(each) > 0).reverse();
      return outside.map((each) => this.#extent(each)).filter(([first, last]) => last - first < MAX_HELPER_LINES);
    });
    return interleaved(helpers).slice(0, MAX_HELPERS);
  }

  /** The innermost short definition that holds a line, or else its block. */
  around(line: number, blocks: readonly Range[]): Range[] {
    const holds = ([start, end]: Range): boolean => start <= line && line <= end;
    const near = this.#definitions.filter((each) => each.line <= line && each.line > line - MAX_BLOCK_LINES);
    const extents = near
      .map((definition) => this.#extent(definition))
      .filter(([start, end]) => end > start && end - start < MAX_BLOCK_LINES);
    return [...blocks, ...extents].filter(holds).slice(-1);
  }

  /** The innermost definition that is too long for one block and holds a stretch, unless it is very long. */
  enclosing([first, last]: Range): Range[] {
    const above = this.#definitions.filter(({ line }) => line <= last && line > last - MAX_ENCLOSING_LINES);
    const isLong = ([start, end]: Range): boolean =>
      end - start >= MAX_BLOCK_LINES && end - start < MAX_ENCLOSING_LINES;
    const extents = above.map((definition) => this.#extent(definition)).filter(isLong);
    return extents.filter(([start, end]) => start <= last && first <= end).slice(-1);
  }

  /** A definition with the comments and decorators above it. */
  #extent({ line }: Definition): Range {
    let [start, end] = [line, line];
    while (start > Math.max(1, line - WINDOW_LINES) && PREAMBLE.test(this.#line(start - 1))) start--;
    const depth = this.#line(line).search(/\S/);
    let inString = false;
    for (let next = line + 1; next <= Math.min(this.lines.length, line + MAX_DEFINITION_LINES); next++) {
      const text = this.#line(next);
      const indent = text.search(/\S/);
      if (inString || indent > depth || (indent === depth && CONTINUATION.test(text))) end = next;
      else if (indent >= 0 && !OUTDENTED.test(text)) break;
      inString = inString !== (text.split('"""').length === 2);
    }
    return [start, end];
  }

  /** The whole file in order: short definitions whole, and the rest in windows. */
  blocks(): Range[] {
    const blocks: Range[][] = [];
    let next = 1;
    for (const definition of this.#definitions) {
      if (definition.line < next) continue;
      const [first, end] = this.#extent(definition);
      if (end === definition.line) continue;
      const start = Math.max(first, next);
      blocks.push(this.#windows(next, start - 1));
      next = end - start < MAX_BLOCK_LINES ? end + 1 : start;
      if (next > start) blocks.push([[start, end]]);
    }
    return [...blocks.flat(), ...this.#windows(next, this.lines.length)];
  }

  #windows(first: number, last: number): Range[] {
    const windows: Range[] = [];
    let [open, chars]: [Range | undefined, number] = [undefined, 0];
    for (let line = first; line <= last; line++) {
      const text = this.#line(line);
      const length = open ? line - open[0] : 0;
      chars += text.length;
      if (!/\S/.test(text)) {
        if (length >= WINDOW_LINES / 2) open = undefined;
      } else if (open && length < WINDOW_LINES && chars <= WINDOW_CHARS) open[1] = line;
      else {
        [open, chars] = [[line, line], text.length];
        windows.push(open);
      }
    }
    return windows;
  }

  #line(line: number): string {
    return this.lines[line - 1] ?? '';
  }
}
