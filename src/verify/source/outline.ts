// A file of tests as its tests, its other functions, and what stands outside them.
import { linesOf } from '../../workspace/file-text.ts';
import { isString, keyOf, nesting, type Statement, skeletonOf, statementsOf } from './statements.ts';

export interface Block {
  path: string;
  /** Empty for what stands outside every function. */
  title: string;
  isTest: boolean;
  /** The classes and suites around it. */
  groups: string[];
  /** Its header too, less the title. */
  statements: Statement[];
  imports: Statement[];
  /** The numbers of its lines, from 0. */
  lines: number[];
}

const FUNCTION = /\b(?:def|fn|fun|func|function|void) (?:\( [^)]*\) )?(\w+) [(<]/;
const TEST_CALL = /^(await )?(t \. )?(x?it|x?test|specify)( \. \w+)* (\(|"")/;
const SUITE_CALL = /^(x?describe|suite|context)( \. \w+)* (\(|"")/;
const CLASS = /^(?:\w+ )*(?:class|mod) (\w+)/;
const DECORATOR = /^(@|# \[)/;
const IMPORT = /^(import|from|use|package|require) [^.]|^(const|let|var) .*= require \( "" \)( \. \w+)?$/;

/** The first string among a call's own arguments. */
function titleIn(tokens: readonly string[]): string | undefined {
  let depth = 0;
  return tokens.find((token, at) => {
    depth += nesting(token);
    return isString(token) && depth <= 1 && (at === 1 || tokens[at - 1] === '(');
  });
}

const unquoted = (token: string): string => (isString(token) ? token.slice(1, -1) : token);

interface Scope {
  level: number;
  block: Block;
  groups: string[];
}

/** The block that a statement starts, if it is a test's or a function's header. */
function blockAt(header: Statement, decorators: readonly Statement[], { block, groups }: Scope): Block | undefined {
  const text = skeletonOf(header.tokens);
  const isCall = TEST_CALL.test(text);
  const name = isCall ? titleIn(header.tokens) : block.title ? undefined : text.match(FUNCTION)?.[1];
  if (!name) return undefined;
  const marks = [...decorators, header].map(({ tokens }) => skeletonOf(tokens)).join(' ');
  const isTest = isCall || /^test/i.test(name) || /@ \w*Test\b|# \[ [\w :]*test\b/.test(marks);
  const statements = [...decorators, { ...header, tokens: header.tokens.toSpliced(header.tokens.indexOf(name), 1) }];
  return { path: block.path, title: unquoted(name), isTest, groups, statements, imports: [], lines: [] };
}

function groupAt({ tokens }: Statement): string | undefined {
  const text = skeletonOf(tokens);
  return SUITE_CALL.test(text) ? titleIn(tokens) : text.match(CLASS)?.[1];
}

export function outlineOf(path: string, text: string): Block[] {
  const top: Block = { path, title: '', isTest: false, groups: [], statements: [], imports: [], lines: [] };
  const blocks = [top];
  const outermost: Scope = { level: -1, block: top, groups: [] };
  let scopes: Scope[] = [];
  let decorators: Statement[] = [];
  for (const statement of statementsOf(path, text)) {
    const { level, tokens } = statement;
    scopes = scopes.filter((scope) => scope.level < level);
    const scope = scopes.at(-1) ?? outermost;
    const block = blockAt(statement, decorators, scope);
    const group = groupAt(statement);
    if (block) {
      blocks.push(block);
      scopes.push({ ...scope, level, block });
    } else if (group) {
      // Of a suite's header, only a mark such as `describe.skip` bears on its tests.
      const marks = /^x|^\w+ \./.test(skeletonOf(tokens)) ? [{ ...statement, tokens: tokens.slice(0, 3) }] : [];
      scope.block.statements.push(...decorators, ...marks);
      scopes.push({ ...scope, level, groups: [...scope.groups, unquoted(group)] });
    } else if (DECORATOR.test(tokens.slice(0, 2).join(' '))) {
      decorators.push(statement);
      continue;
    } else scope.block[IMPORT.test(skeletonOf(tokens)) ? 'imports' : 'statements'].push(...decorators, statement);
    decorators = [];
  }
  shareLines(blocks, linesOf(text).length);
  return blocks.map((block) => ({ ...block, statements: block.statements.filter(keyOf) }));
}

/** Each line goes to the innermost block around it. */
function shareLines([top, ...blocks]: readonly Block[], lineCount: number): void {
  const owners = new Array<Block | undefined>(lineCount).fill(top);
  for (const block of blocks) {
    owners.fill(block, block.statements[0]?.firstLine, (block.statements.at(-1)?.lastLine ?? 0) + 1);
  }
  for (const [line, owner] of owners.entries()) owner?.lines.push(line);
}
