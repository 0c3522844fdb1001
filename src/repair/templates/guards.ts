import type { Scope } from '../scope.ts';
import { child, descendants, isLogical, isTested, isValue, type Node } from '../syntax.ts';
import { pairs } from './template.ts';

/** A test that is true in a special case, its opposite, and how likely it is to be the missing one. */
type Guard = [text: string, opposite: string, share: number];

const MOST_SUBJECTS = 10;

/** The special cases that code around `node` may have overlooked: empty, missing, zero, out of range. */
export function guardsFor(node: Node, scope: Scope): Guard[] {
  const inside = descendants(node, (each) => each.type === 'Body');
  const used = inside.filter((each) => isValue(each) && /^[\w.]+$/.test(each.text)).map((each) => each.text);
  const isOwn = (text: string): boolean => text !== 'self' && scope.variables.includes(text.split('.')[0] ?? '');
  const subjects = [...new Set([...used, ...scope.variables, ...scope.state()])].filter(isOwn).slice(0, MOST_SUBJECTS);
  const tested = scope.nodes.filter(
    (each) => isTested(each) && !isLogical(each.children[1]) && !each.text.includes('\n'),
  );
  const guards = [
    ...subjects.flatMap((name, rank) => onOne(name, 1 / (1 + rank / 2), scope)),
    ...inside.flatMap((each) => onIndexing(each, scope)),
    ...pairs(subjects).flatMap(([a, b]) => [...onTwo(a, b, scope), ...onTwo(b, a, scope)]),
    ...scope
      .nearest(tested)
      .slice(0, 4)
      .map((text): Guard => [text, `not (${text})`, 0.1]),
  ];
  return guards.filter(([, , share]) => share > 0);
}

function onOne(name: string, nearness: number, scope: Scope): Guard[] {
  const isNumber = nearness * scope.fit(name, 'number');
  const isSized = nearness * scope.fit(name, 'list', 'tuple', 'text', 'set', 'dict');
  const isFlag = scope.kindOfName(name) === 'bool' ? 1.5 : 0.2 * nearness;
  const mayBeNone = nearness * Math.max(0.3, scope.fit(name, 'object'));
  return [
    [`not ${name}`, name, Math.max(isSized, isFlag)],
    [name, `not ${name}`, isFlag * scope.fit(name, 'bool')],
    [`${name} is None`, `${name} is not None`, mayBeNone * (scope.clues.messages.includes('None') ? 1.5 : 0.3)],
    [`${name} == 0`, `${name} != 0`, isNumber * 0.7],
    [`${name} < 0`, `${name} >= 0`, isNumber * 0.5],
    [`${name} <= 0`, `${name} > 0`, isNumber * 0.4],
    [`${name} <= 1`, `${name} > 1`, isNumber * 0.2],
    [`len(${name}) <= 1`, `len(${name}) > 1`, isSized * 0.15],
  ];
}

function onIndexing(node: Node, scope: Scope): Guard[] {
  const [owner] = node.children;
  const key = child(node, 'Subscript')?.text.slice(1, -1);
  if (!owner || !key || key.includes(':')) return [];
  return [
    [`${key} >= len(${owner.text})`, `${key} < len(${owner.text})`, scope.fit(owner, 'list', 'tuple', 'text')],
    [`${key} not in ${owner.text}`, `${key} in ${owner.text}`, scope.fit(owner, 'dict')],
  ];
}

function onTwo(a: string, b: string, scope: Scope): Guard[] {
  const isContainer = scope.kindOfName(b) === scope.kindOfName(a) ? 0 : scope.fit(b, 'set', 'dict', 'list');
  const areNumbers = scope.fit(a, 'number') * scope.fit(b, 'number');
  return [
    [`${a} in ${b}`, `${a} not in ${b}`, 0.3 * isContainer],
    [`${a} > ${b}`, `${a} <= ${b}`, 0.12 * areNumbers],
    [`${a} >= ${b}`, `${a} < ${b}`, 0.12 * areNumbers],
    [`${a} == ${b}`, `${a} != ${b}`, a < b ? 0.12 * scope.fit(a, scope.kindOfName(b)) : 0],
  ];
}
