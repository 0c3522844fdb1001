const LOOP = /^(for|while)\b/;
const BRANCH = /^(if|else|elif|try|except|catch|finally|with|switch|case|match)\b/;

interface Scope {
  level: number;
  /** A `detour` is a condition or handler. `other` stands for a function, since nothing else has statements inside. */
  kind: 'detour' | 'loop' | 'other';
  /** The ways past what follows inside it. */
  escapes: number;
}

/** Follows a test statement by statement, and counts the conditions, handlers and jumps that can pass one by. */
export class Escapes {
  readonly #detour: RegExp;
  #scopes: Scope[] = [{ level: -1, kind: 'other', escapes: 0 }];

  constructor(texts: readonly string[]) {
    this.#detour = texts.some((text) => /^(except|catch)\b/.test(text)) ? /^(if|try)\b/ : /^(if\b|with .*suppress)/;
  }

  /** Moves on to a statement at this level, and gives its count. */
  at(level: number): number {
    this.#scopes = this.#scopes.filter((scope) => scope.level < level);
    return this.#scopes.reduce((sum, { escapes }) => sum + escapes, 0);
  }

  /** Takes in a statement that is no assertion. */
  note(text: string, level: number): void {
    const jump = /\b(return|continue|break)\b/.exec(text)?.[1];
    const left = jump && this.#scopes.findLast(({ kind }) => kind === (jump === 'return' ? 'other' : 'loop'));
    if (left) left.escapes += 1;
    if (this.#detour.test(text)) this.#scopes.push({ level, kind: 'detour', escapes: 1 });
    else if (!BRANCH.test(text)) this.#scopes.push({ level, kind: LOOP.test(text) ? 'loop' : 'other', escapes: 0 });
  }
}
