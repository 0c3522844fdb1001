import type { Scope } from '../scope.ts';
import { child, isDocstring, isStatement, type Node, receiverOf, sibling } from '../syntax.ts';
import { guardsFor } from './guards.ts';
import { indentStep, insertAfter, insertBefore, isInBlock, reindented, statementsIn } from './layout.ts';
import { exits, type Rated, ranked, updates } from './missing-lines.ts';
import { isInLoop } from './statements.ts';
import { type Proposal, put, type Template } from './template.ts';

const LIBRARIES = [
  'collections',
  'itertools',
  'functools',
  'math',
  'typing',
  'datetime',
  'pathlib',
  'dataclasses',
  'heapq',
];

function isInFunction(node: Node): boolean {
  return isInBlock(node) && node.parent?.type === 'Body' && node.parent.parent?.type !== 'ClassDefinition';
}

function endsFlow(node: Node): boolean {
  return /^(Return|Raise|Break|Continue)Statement$/.test(node.type);
}

/** Before a statement, and after it where no other follows. */
function around(node: Node, lines: Rated[], { source }: Scope): Proposal[] {
  const isLast = !sibling(node, 1) && !endsFlow(node);
  const present = statementsIn(node.parent).map((each) => each.text);
  return lines
    .filter(([line]) => !present.includes(line))
    .flatMap(([line, share]) => [
      ...insertBefore(node, [line], source, share),
      ...(isLast ? insertAfter(node, [line], source, 1.5 * share) : []),
    ]);
}

export const INSERTION_TEMPLATES: Template[] = [
  {
    action: 'Add a missing update',
    prior: 0.02,
    at: isInFunction,
    propose: (node, scope) => around(node, updates(scope), scope),
  },
  {
    action: 'Add a statement that similar code has',
    prior: 0.015,
    at: isInFunction,
    propose(node, scope) {
      const known = new Set([...scope.variables, ...scope.globals(), 'self', 'len', 'None', 'True', 'False']);
      const isUsable = ({ text }: Node): boolean =>
        /^\w.{0,70}$/.test(text) &&
        (text.match(/(?<![.\w'"])[A-Za-z_]\w*(?!\w*=)/g) ?? []).every((name) => known.has(name) || name === 'del');
      return around(
        node,
        ranked(
          scope
            .nearest(
              scope.source
                .ofType('AssignStatement', 'UpdateStatement', 'ExpressionStatement', 'DeleteStatement')
                .filter(isUsable),
            )
            .slice(0, 12),
          1,
        ),
        scope,
      );
    },
  },
  {
    action: 'Record what has been seen',
    prior: 0.2,
    at: isInFunction,
    propose(node, scope) {
      const lookUps = scope.nodes.filter((each) => each.type === 'BinaryExpression' && child(each, 'in'));
      const lines = lookUps.flatMap(({ children }): Rated[] => {
        const [key, store] = [children[0]?.text, children.at(-1)?.text ?? ''];
        const isFilled = scope.nodes.some(({ text }) => text === `${store}.add` || text === `${store}.append`);
        if (isFilled || !/^[\w.]+$/.test(store)) return [];
        const entries = scope.variables.slice(0, 4).map((name) => `${store}[${key}] = ${name}`);
        return [
          [`${store}.add(${key})`, scope.fit(store, 'set')],
          [`${store}.append(${key})`, 0.3 * scope.fit(store, 'list')],
          ...ranked(entries, 0.2 * scope.fit(store, 'dict')),
        ];
      });
      return around(node, lines, scope);
    },
  },
  {
    action: 'Stop sharing a default value',
    prior: 2,
    at: (node) => node.parent?.type === 'ParamList' && /^(\[\]|\{\}|set\(\))$/.test(node.text),
    propose(node, { source }) {
      const name = receiverOf(node);
      const first = statementsIn(child(node.parent?.parent, 'Body')).find((each) => !isDocstring(each));
      const guard = first
        ? insertBefore(first, [`if ${name} is None:`, `${indentStep(source)}${name} = ${node.text}`], source)
        : [];
      return guard.map(({ end, text }) =>
        put({ start: node.start, end }, `None${source.text.slice(node.end, end)}${text}`),
      );
    },
  },
  {
    action: 'Add a missing exit',
    prior: 0.1,
    at: (node) => isInFunction(node) && !sibling(node, 1) && !endsFlow(node),
    propose(node, scope) {
      const returns = [...scope.variables.slice(0, 6), 'True', 'False', '-1', '0'].map((value) => `return ${value}`);
      const isEnd = node.parent?.parent === scope.function;
      const lines = isEnd
        ? ranked(returns, 1)
        : [...ranked(isInLoop(node) ? ['break', 'continue', 'return'] : ['return'], 1), ...ranked(returns, 0.1)];
      return lines.flatMap(([line, share]) => insertAfter(node, [line], scope.source, share));
    },
  },
  {
    action: 'Add a guard',
    prior: 0.015,
    at: isInFunction,
    propose(node, scope) {
      const first = statementsIn(node.parent).find((each) => !isDocstring(each));
      const [step, leaving] = [indentStep(scope.source), exits(node, scope)];
      return guardsFor(node, scope).flatMap(([test, , likelihood]) =>
        leaving.flatMap(([line, share]) =>
          insertBefore(
            node,
            [`if ${test}:`, step + line],
            scope.source,
            likelihood * share * (node === first ? 3 : 0.6),
          ),
        ),
      );
    },
  },
  {
    action: 'Make a statement conditional',
    prior: 0.02,
    at: (node) => isInFunction(node) && !child(node, 'Body') && node.type !== 'ReturnStatement',
    propose(node, scope) {
      const { source } = scope;
      const indent = source.indentOf(node);
      if (indent === undefined) return [];
      const body = reindented(node, indent + indentStep(source), source);
      return guardsFor(node, scope).map(([, opposite, share]) =>
        put(source.linesOf(node), `${indent}if ${opposite}:${source.newline}${body}`, share),
      );
    },
  },
  {
    action: 'Declare or import a name',
    prior: 2,
    at: isStatement,
    propose(node, { clues, source, function: owner }) {
      const names = [...clues.blamed].filter((name) => new RegExp(`\\b${name}\\b`).test(node.text));
      const first = (block: Node | undefined): Node[] =>
        statementsIn(block)
          .filter((each) => !isDocstring(each) && !each.text.includes('__future__'))
          .slice(0, 1);
      const imports = (name: string): string[] =>
        node.text.includes(`${name}.`)
          ? [`import ${name}`]
          : LIBRARIES.map((library) => `from ${library} import ${name}`);
      return names.flatMap((name) => [
        ...(clues.messages.includes('UnboundLocalError') ? first(child(owner, 'Body')) : []).flatMap((place) =>
          [`nonlocal ${name}`, `global ${name}`, `${name} = 0`, `${name} = None`].flatMap((line) =>
            insertBefore(place, [line], source),
          ),
        ),
        ...(clues.messages.includes('NameError') ? first(source.tree) : []).flatMap((place) =>
          imports(name).flatMap((line) => insertBefore(place, [line], source)),
        ),
      ]);
    },
  },
];
