import type { Scope } from '../scope.ts';
import {
  ancestors,
  child,
  descendants,
  isCallee,
  isKeywordName,
  isTarget,
  isValue,
  type Node,
  nameOf,
  receiverOf,
} from '../syntax.ts';
import { BUILT_IN, LIBRARY_NAMES, siblings } from './library.ts';
import { likeness, oneOf, type Proposal, pairs, put, type Template } from './template.ts';

const MOST_NAMES = 16;

/** The likelier of some names to have been meant: near, spelt alike, and holding the same kind of value. */
function ranked(node: Node, names: string[], kindOf: (name: string) => string, share = 1): Proposal[] {
  const kind = kindOf(node.text);
  const rated = [...new Set(names)]
    .filter((name) => name !== node.text)
    .map((name, rank) => {
      const isUnsure = kind === 'unknown' || kindOf(name) === 'unknown';
      const fit = kindOf(name) === kind ? 1 : 0.08;
      return put(
        node,
        name,
        share * (isUnsure ? 0.5 : fit) * (1 / (2 + rank / 2) + 1.5 * likeness(node.text, name) ** 2),
      );
    });
  return rated.sort((a, b) => b.share - a.share).slice(0, MOST_NAMES);
}

/** The attributes of an object: those used on it in this file, those seen in the test, and those of the class. */
function attributesOf(owner: string, scope: Scope, isCalled: boolean): string[] {
  const uses = scope.source.ofType('PropertyName').filter((node) => node.parent && isCallee(node.parent) === isCalled);
  const own = scope.nearest(uses.filter((node) => node.parent?.children[0]?.text === owner));
  const seen = scope
    .membersOf(owner)
    .filter((name) => (scope.kindOfName(`${owner}.${name}`) === 'function') === isCalled);
  if (seen.length > 0) return [...own.filter((name) => seen.includes(name)), ...seen];
  const body = child(
    ancestors(scope.function ?? scope.source.tree).find((node) => node.type === 'ClassDefinition'),
    'Body',
  );
  const methods = /^(self|cls)$/.test(owner) ? (body?.children ?? []).map(nameOf).filter(Boolean) : [];
  return [...own, ...methods, ...scope.nearest(uses).slice(0, 6)];
}

/** The variables that elsewhere get this very literal as their value or default. */
function namesFor(literal: Node, scope: Scope): string[] {
  const twins = scope.source.ofType(literal.type).filter((each) => each.text === literal.text);
  const names = twins.flatMap((twin) => receiverOf(twin) ?? []);
  const isTelling = !/^(None|True|False|0|1)$/.test(literal.text);
  return [...scope.variables, ...scope.constants()].filter(
    (name) => isTelling && names.some((each) => name === each || name === `self.${each}`),
  );
}

function isName(node: Node): boolean {
  return (
    node.type === 'VariableName' &&
    !isKeywordName(node) &&
    !/Definition$|^ParamList$|^ImportStatement$/.test(node.parent?.type ?? '')
  );
}

export const NAME_TEMPLATES: Template[] = [
  {
    action: 'Use another variable',
    isBlunt: true,
    prior: 0.6,
    at: (node) => (isName(node) || /^self\.\w+$/.test(node.text)) && !isCallee(node),
    propose(node, scope) {
      const share = (isTarget(node) ? 0.4 : 1) * (node.text === 'self' ? 0.2 : 1);
      const variables = scope.variables.filter((name) => name !== 'self' || node.parent?.type === 'MemberExpression');
      return ranked(node, variables, (name) => scope.kindOfName(name), share);
    },
  },
  {
    action: 'Use another name',
    isBlunt: true,
    prior: 0.3,
    at: (node) => (isName(node) || (node.type === 'VariableName' && isValue(node))) && !isTarget(node),
    propose(node, scope) {
      const style = (name: string): string =>
        /^_*[A-Z][A-Z\d_]*$/.test(name) ? 'constant' : String(/^_*[A-Z]/.test(name));
      const isLocal = scope.variables.includes(node.text);
      const names = [...(isCallee(node) ? scope.variablesOf('function') : []), ...scope.globals()];
      return ranked(node, names, style, isLocal && !isCallee(node) ? 0.03 : 1);
    },
  },
  {
    action: 'Use a sibling function',
    prior: 0.7,
    at: (node) => node.type === 'PropertyName' || (node.type === 'VariableName' && !isTarget(node)),
    propose(node, scope) {
      const isLibrary = node.type === 'PropertyName' || isKeywordName(node) || !scope.variables.includes(node.text);
      const isThere = (name: string): boolean =>
        node.type === 'PropertyName' || isKeywordName(node) || BUILT_IN.test(name) || scope.globals().includes(name);
      return isLibrary ? oneOf(node, siblings(node.text).filter(isThere)) : [];
    },
  },
  {
    action: 'Use a sibling function',
    prior: 0.5,
    at: (node) => isCallee(node) && /^(round|int|math\.(floor|ceil|trunc))$/.test(node.text),
    propose: (node, scope) =>
      oneOf(node, [...(scope.globals().includes('math') ? ['math.ceil', 'math.floor'] : []), 'round', 'int']),
  },
  {
    action: 'Use another attribute',
    isBlunt: true,
    prior: 0.5,
    at: 'PropertyName',
    propose(node, scope) {
      const owner = node.parent?.children[0]?.text ?? '';
      const names = attributesOf(owner, scope, node.parent !== undefined && isCallee(node.parent));

      // A module's functions are taken for their siblings, seldom for any other.
      const share = scope.kindOfName(owner) === 'module' ? 0.15 : 1;
      return ranked(node, names, (name) => scope.kindOfName(`${owner}.${name}`), share);
    },
  },
  {
    action: 'Correct a misspelt name',
    prior: 3,
    at: (node) => node.type === 'PropertyName' || node.type === 'VariableName',
    propose(node, { clues, source }) {
      if (!clues.blamed.has(node.text)) return [];
      const suggested = clues.messages.match(/(?<=Did you mean:? ')\w+/g) ?? [];
      const known = new Set([...(`${LIBRARY_NAMES} ${source.text}`.match(/[A-Za-z_]\w*/g) ?? []), ...suggested]);
      const rated = [...known].map((name) => put(node, name, likeness(node.text, name) ** 2));
      return rated.filter(({ share }) => share > 0.2);
    },
  },
  {
    action: 'Use another keyword',
    prior: 0.2,
    at: isKeywordName,
    propose(node, scope) {
      const parameters = scope.parametersOf(node.parent?.parent?.children[0]?.text ?? '');
      return ranked(
        node,
        parameters.map(({ name }) => name),
        () => '',
      );
    },
  },
  {
    action: 'Use an attribute',
    isBlunt: true,
    prior: 0.1,
    at: (node) => isName(node) && node.text !== 'self',
    propose(node, scope) {
      const inner =
        scope.fit(node, 'object') > 0 && isValue(node) ? attributesOf(node.text, scope, false).slice(0, 6) : [];
      const own = scope.variables.includes('self') ? attributesOf('self', scope, isCallee(node)) : [];
      return [
        ...oneOf(
          node,
          inner.map((name) => `${node.text}.${name}`),
          scope.fit(node, 'object') ** 2,
        ),
        ...own.filter((name) => name.replace(/^_+/, '') === node.text).map((name) => put(node, `self.${name}`, 5)),
      ];
    },
  },
  {
    action: 'Use a variable instead of a fixed value',
    prior: 0.08,
    at: (node) => isValue(node) && /^(Number|String|Boolean|None)$/.test(node.type),
    propose(node, scope) {
      const kind = scope.kindOf(node);

      return [
        ...namesFor(node, scope).map((name) => put(node, name, 8)),
        ...oneOf(node, kind === 'unknown' ? scope.variables : scope.variablesOf(kind)),
        ...oneOf(node, scope.constants().slice(0, 4), 0.2),
      ];
    },
  },
  {
    action: 'Use another value from this function',
    isBlunt: true,
    prior: 0.05,
    at: (node) => isValue(node) && /^(VariableName|Number|(Member|Call|Binary)Expression)$/.test(node.type),
    propose(node, scope) {
      const kind = scope.kindOf(node);
      const isSmall = (each: Node): boolean =>
        each.children.length > 0 && each.text.length < 40 && !each.text.includes('\n');
      const donors = scope.nodes.filter(
        (each) =>
          isSmall(each) && isValue(each) && [kind, 'unknown'].includes(scope.kindOf(each)) && each.type !== 'String',
      );
      const texts = scope.nearest(donors.filter((each) => !ancestors(node).includes(each))).slice(0, 8);
      const variables = node.children.length > 0 ? scope.variablesOf(kind).slice(0, 8) : [];
      const lengths =
        kind === 'number'
          ? scope
              .variablesOf('list', 'text')
              .slice(0, 3)
              .map((name) => `len(${name})`)
          : [];
      return [...oneOf(node, variables), ...oneOf(node, [...texts, ...lengths], 0.6)];
    },
  },
  {
    action: 'Exchange two variables',
    isBlunt: true,
    prior: 0.12,
    at: (node) =>
      /^(Assign|Update|Return|Expression)Statement$/.test(node.type) ||
      (isValue(node) && /^(If|While)Statement$/.test(node.parent?.type ?? '')),
    propose(node, scope) {
      const uses = descendants(node).filter(
        (each) => isName(each) && scope.variables.includes(each.text) && each.text !== 'self',
      );
      const renamed = (rename: (name: string) => string): string =>
        uses.reduceRight(
          (text, use) => text.slice(0, use.start - node.start) + rename(use.text) + text.slice(use.end - node.start),
          node.text,
        );
      const names = [...new Set(uses.map((use) => use.text))];
      const repeated = names.filter((name) => uses.filter((use) => use.text === name).length > 1);
      return [
        ...pairs(names).map(([a, b]) =>
          put(
            node,
            renamed(
              (name) =>
                new Map([
                  [a, b],
                  [b, a],
                ]).get(name) ?? name,
            ),
            scope.fit(a, scope.kindOfName(b)),
          ),
        ),
        ...repeated.flatMap((old) =>
          oneOf(
            node,
            scope
              .variablesOf(scope.kindOfName(old))
              .slice(0, 5)
              .map((other) => renamed((name) => (name === old ? other : name))),
            0.5,
          ),
        ),
      ];
    },
  },
];
