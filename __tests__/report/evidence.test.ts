import { expect, test } from 'vitest';
import { resultText } from '../../src/cli/result-view.ts';
import { verdictSection } from '../../src/report/sections.ts';
import type { Changed, Evidence } from '../../src/result.ts';

test('the table says which tests are new and which were changed, on GitHub and at a terminal', () => {
  const rows = [{ name: 'a', kind: 'new' }, { name: 'b', kind: 'changed' }, { name: 'c' }];
  const evidence = {
    verdict: 'confirmed',
    reason: '',
    rows: rows.map((row) => ({ ...row, without: 'failed', with: 'passed' })),
  } as Evidence;
  expect(verdictSection(evidence)).toMatch(/`a` \(new\) \|.*\n\| `b` \(changed\) \|.*\n\| `c` \|/);
  const result = {
    kind: 'changed',
    title: '',
    summary: '',
    change: { patch: Buffer.alloc(0) },
    evidence,
    cautions: [],
  };
  expect(resultText(result as unknown as Changed)).toMatch(/^a \(new\) +fails.*\nb \(changed\) +fails.*\nc +fails/m);
});
