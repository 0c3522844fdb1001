// Whole runs through the model's faults, with the real waits.
import { expect, test } from 'vitest';
import { calculatorFiles, PRECEDENCE_FIX } from '../support/calculator.ts';
import { withModel } from '../support/command-line.ts';
import { broken, calls, errors, type Script, says } from '../support/gemini.ts';
import { scratchFolder } from '../support/project.ts';

const [FIRST, SECOND] = ['gemini-3.8-flash', 'gemini-3.5-flash-lite'];
const fixes = calls(['edit_file', PRECEDENCE_FIX], ['finish', { title: 'Mend precedence', summary: 'Mended.' }]);

const fix = (script: Script, ...flags: string[]) =>
  withModel(scratchFolder(calculatorFiles({ bug: true })), ['Fix the precedence', ...flags], script);

test.each([
  ['a retired model', errors.retiredModel, 1],
  ['a zero quota', errors.zeroQuota, 1],
  ['repeated 503s', errors.overloaded, 4],
  ['repeated resets', errors.reset, 4],
  ['silence', errors.silence, 1],
  ['a call that is always cut off', broken.cutOff, 3],
])('after %s the next model does the work, and is named', async (_, fault, attempts) => {
  const { json, requests } = await fix(({ model }) => (model === FIRST ? fault : fixes), '--max-minutes', '0.5');

  expect(requests.map(({ model }) => model)).toEqual([...Array(attempts).fill(FIRST), SECOND]);
  expect(json).toMatchObject({ verdict: 'confirmed', model: SECOND, files: ['pkg/calculator.py'], cautions: [] });
});

test('a per-minute limit is announced, waited out, and spends no turn', async () => {
  const { json, stderr } = await fix([errors.perMinute('1s'), fixes], '--max-iterations', '1');

  expect(stderr).toContain('Trying again in 1 s');
  expect(json).toMatchObject({ verdict: 'confirmed', model: FIRST, requests: 2, cautions: [] });
});

test('a call past the most that a reply may hold gets its response too', async () => {
  const { answers } = await fix([calls(...Array(101).fill(['get_files_info', {}])), says('Nothing to do.')]);

  expect(answers[0].map((answer) => answer.startsWith('Not run'))).toEqual([...Array(100).fill(false), true]);
});
