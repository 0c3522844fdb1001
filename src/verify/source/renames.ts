import type { Versions } from '../changes/configuration.ts';

const DEFINITIONS = [
  /\b(?:def|class|function|fn|fun|func(?: \([^)\n]*\))?|struct|enum|trait|interface) (\w+)/g,
  /\b(?:exports|self)\.(\w+) =/g,
  // A variable inside a function is nothing that a test can name.
  /^(?:export |pub )?(?:(?:const|type|var) )?(\w+)(?: *[:=]| struct| interface)/gm,
  // A method.
  /^[ \t]*(?:[\w<>[\],]+ )*(\w+)\(.*\{$/gm,
];

/** The folders and the stem of a path, which is how an import names it. */
export function partsOfPath(path: string): string[] {
  return path.replace(/\.\w+$/, '').split('/');
}

/** The names that the code defines on one side of a change only. None, unless some went and others came. */
export function renamedIn(code: readonly Versions[]): Set<string> {
  const namesOn = (side: 'before' | 'after'): Set<string> =>
    new Set(
      code.flatMap(({ path, [side]: text }) => [
        ...(text ? partsOfPath(path) : []),
        ...DEFINITIONS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name)),
      ]),
    );
  const [before, after] = [namesOn('before'), namesOn('after')];
  const [gone, arrived] = [
    [...before].filter((name) => !after.has(name)),
    [...after].filter((name) => !before.has(name)),
  ];
  return new Set(gone.length > 0 && arrived.length > 0 ? [...gone, ...arrived] : []);
}
