import type { TestCase } from '../runners/runner.ts';
import { isFailing, type Run } from '../running/run.ts';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/**
 * The failing test that a model means by a name. It may leave out the file or class, or put the parts in another
 * runner's order, as long as no other test fits as well.
 */
export function testMeant(typed: string, run: Run): TestCase | undefined {
  const exact = run.cases.get(typed.trim());
  if (exact) return exact;
  const given = new Set(wordsIn(typed));
  const scored = [...run.cases.values()].flatMap((test) => {
    const title = wordsIn(test.title);
    if (title.length === 0 || !title.every((word) => given.has(word))) return [];
    return { test, score: new Set(wordsIn(test.name).filter((word) => given.has(word))).size };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  const fitting = scored.filter(({ test, score }) => score === best && isFailing(test.state));
  return fitting.length === 1 ? fitting[0]?.test : undefined;
}
