// Which block of the new tests is which of the old, through moves and renames.
import { groupBy } from '../../lists.ts';
import type { Block } from './outline.ts';
import type { Statement } from './statements.ts';

export interface Pair {
  before?: Block | undefined;
  after?: Block | undefined;
}

const IDENTITIES: ((block: Block) => unknown[])[] = [
  ({ path, groups, title }) => [path, groups, title],
  ({ groups, title }) => [groups, title],
  ({ title }) => [title],
];

export function pairsOf(before: readonly Block[], after: readonly Block[], keyOf: (each: Statement) => string): Pair[] {
  const heirs = new Map<Block, Block>();
  const arrived = new Set(after);
  const match = (findHeir: (old: Block) => Block | undefined): void => {
    for (const old of before.filter((block) => !heirs.has(block))) {
      const heir = findHeir(old);
      if (heir && arrived.delete(heir)) heirs.set(old, heir);
    }
  };
  for (const identity of IDENTITIES) {
    const namesakes = groupBy(arrived, (block) => JSON.stringify(identity(block)));
    match((old) => namesakes.get(JSON.stringify(identity(old)))?.shift());
  }
  // One that was renamed or split has all of its statements in new blocks. The rarest tells which is its heir.
  const placed = [...arrived].flatMap((block) => block.statements.map((each) => ({ block, key: keyOf(each) })));
  const holders = groupBy(placed, ({ key }) => key);
  match(({ statements, isTest }) => {
    const [rarest] = statements.map((each) => holders.get(keyOf(each)) ?? []).sort((a, b) => a.length - b.length);
    return rarest?.find(({ block }) => block.isTest === isTest && arrived.has(block))?.block;
  });
  return [
    ...before.map((old) => ({ before: old, after: heirs.get(old) })),
    ...[...arrived].map((each) => ({ after: each })),
  ];
}
