import { expect, test } from 'vitest';
import { unused } from '../../src/models/use.ts';
import { usageLine } from '../../src/report/usage.ts';
import type { EngineUse } from '../../src/result.ts';

const namesIn = (...engines: EngineUse[]) =>
  usageLine({ kind: 'failed', reason: '', cautions: [], notes: [], isolation: 'off', seconds: 1, engines }).split(
    ' · ',
  )[0];

test('a cost always has the name of a model beside it', () => {
  const refused = { ...unused('gemini-a'), requests: 1, leftBecause: 'No quota.' };
  const silent = { ...refused, costUsd: 0.01 };
  expect(namesIn(silent)).toBe('gemini-a (no answer)');
  expect(namesIn(silent, unused('offline'))).toBe('gemini-a (no answer), then offline');
  expect(namesIn(refused, unused('offline'))).toBe('offline');
  expect(namesIn(refused)).toBe('no model answered');
  expect(namesIn()).toBe('no model');
});
