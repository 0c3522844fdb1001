// The lines that code may lack, each with how likely it is.
import type { Scope } from '../scope.ts';
import type { Node } from '../syntax.ts';
import { isInLoop } from './statements.ts';

export type Rated = [line: string, share: number];

export function ranked(lines: string[], share: number): Rated[] {
  return [...new Set(lines)].map((line, rank) => [line, share / (1 + rank / 2)]);
}

/** Updates that keep a loop or an object in step, made from the variables at hand. */
export function updates(scope: Scope): Rated[] {
  const variables = [
    ...new Set([...scope.variables.filter((name) => name !== 'self').slice(0, 7), ...scope.state()]),
  ].slice(0, 11);
  return variables.flatMap((name, rank) => {
    const others = variables.filter((other) => other !== name);
    const alike = others.filter(
      (other) => scope.fit(other, scope.kindOfName(name)) > 0 || scope.kindOfName(name) === 'unknown',
    );
    const each = (share: number, lines: string[]): Rated[] => ranked(lines, share / (1 + rank / 3));
    const calls = (...methods: string[]): string[] =>
      methods.flatMap((method) => others.map((other) => `${name}.${method}(${other})`));
    const is = (kind: Parameters<Scope['fit']>[1]): number => scope.fit(name, kind) ** 2;
    return [
      ...each(
        1,
        alike.map((other) => `${name} = ${other}`),
      ),
      ...each(is('number'), [
        `${name} += 1`,
        `${name} -= 1`,
        `${name} = 0`,
        ...alike.flatMap((other) => [`${name} += ${other}`, `${name} -= ${other}`]),
      ]),
      ...each(is('bool'), [`${name} = True`, `${name} = False`]),
      ...each(is('list'), [...calls('append'), ...calls('extend')]),
      ...each(is('list') * 0.7, [
        `${name}.pop()`,
        `${name}.clear()`,
        `${name}.sort()`,
        `${name}.reverse()`,
        `${name} = []`,
      ]),
      ...each(is('set') * 1.5, [...calls('add'), ...calls('remove'), `${name}.clear()`]),
      ...each(is('text') * 0.4, [`${name} = ''`, ...alike.map((other) => `${name} += ${other}`)]),
      ...each(is('dict') * 0.7, [
        ...others.flatMap((key) => others.slice(0, 4).map((value) => `${name}[${key}] = ${value}`)),
      ]),
      ...each(is('dict') * 0.3, [...others.map((key) => `del ${name}[${key}]`), `${name}.clear()`]),
      ...each(is('object') * 0.3, [
        `${name} = None`,
        ...scope
          .membersOf(name)
          .slice(0, 4)
          .map((member) => `${name} = ${name}.${member}`),
      ]),
    ];
  });
}

/** What a guard may do: what the function does elsewhere, or the usual answers for a special case. */
export function exits(node: Node, scope: Scope): Rated[] {
  const own = scope.nearest(
    scope.nodes.filter((each) => /^(Return|Raise)Statement$/.test(each.type) && each.text.length < 30),
  );
  const expected = scope.clues.testText.match(/(?<=[rR]aises\w*\(\s*)[\w.]+/g) ?? [];
  const usual = [
    '0',
    'None',
    '[]',
    'False',
    'True',
    "''",
    '1',
    ...scope.variables.filter((name) => name !== 'self').slice(0, 2),
  ];
  return [
    ...(isInLoop(node) ? ranked(['continue', 'break'], 1.5) : []),
    ...ranked(
      expected.map((name) => `raise ${name.split('.').at(-1)}`),
      2,
    ),
    ...ranked(own.slice(0, 3), 0.6),
    ...ranked(
      usual.map((value) => `return ${value}`),
      0.6,
    ),
  ];
}
