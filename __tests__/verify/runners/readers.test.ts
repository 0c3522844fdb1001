import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cargo } from '../../../src/verify/runners/cargo.ts';
import { go } from '../../../src/verify/runners/go.ts';
import { maven } from '../../../src/verify/runners/jvm.ts';
import { node } from '../../../src/verify/runners/node.ts';
import { pytest } from '../../../src/verify/runners/pytest.ts';
import type { Runner } from '../../../src/verify/runners/runner.ts';
import { unittest } from '../../../src/verify/runners/unittest.ts';

interface Sample {
  title: string;
  state: 'passed' | 'failed' | 'skipped';
  /** What the test printed or asserted, which may look like a report itself. */
  said: string;
}

const SEEDED = { seed: 4, numRuns: 40 };
const LOOKALIKES = [
  'test x ... ok',
  '</testcase>',
  '<skipped/>',
  '{"Action":"pass"}',
  '--- FAIL: TestX',
  '&amp;',
  '"',
  'é',
  '\n',
];
const samples = fc.uniqueArray(
  fc.record<Sample>({
    title: fc.stringMatching(/^[a-z0-9_]{1,6}$/),
    state: fc.constantFrom('passed', 'failed', 'skipped'),
    said: fc.array(fc.constantFrom(...LOOKALIKES), { maxLength: 5 }).map((parts) => `said ${parts.join('')}.`),
  }),
  { selector: ({ title }) => title, minLength: 1 },
);

const each = (tests: Sample[], text: (test: Sample) => string) => tests.map(text).join('');
const inState = (tests: Sample[], state: string) => tests.filter((test) => test.state === state);
const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const junit = (tests: Sample[]) =>
  `<?xml version="1.0"?>\n<testsuite>${each(tests, ({ title, state, said }) => {
    const inner = { passed: '', failed: `<failure>${escaped(said)}</failure>`, skipped: '<skipped/>' }[state];
    return `<testcase classname="a" file="a.py" name="${title}">${inner}<system-out><![CDATA[${said}]]></system-out></testcase>`;
  })}</testsuite>`;

const goEvent = (event: object) => `${JSON.stringify({ Package: 'a', ...event })}\n`;

const FORMATS: Record<string, [Runner, file: string, write: (tests: Sample[]) => string]> = {
  pytest: [pytest, 'report.xml', junit],
  'Maven and Gradle': [maven, 'reports.xml', (tests) => junit([]) + junit(tests)],
  unittest: [
    unittest,
    'report.json',
    (tests) => JSON.stringify({ cases: tests.map((test) => ({ ...test, name: test.title, detail: test.said })) }),
  ],
  Node: [
    node,
    '7.json',
    (tests) => {
      const assertionResults = tests.map(({ title, state, said }) => ({
        ...{ title, ancestorTitles: [], failureMessages: [said] },
        status: state.replace('skipped', 'pending'),
      }));
      return JSON.stringify({ testResults: [{ name: '/app/a.js', status: 'passed', assertionResults }] });
    },
  ],
  Go: [
    go,
    'output',
    (tests) =>
      each(
        tests,
        ({ title: Test, said }) => goEvent({ Action: 'run', Test }) + goEvent({ Action: 'output', Test, Output: said }),
      ) +
      each(tests, ({ title: Test, state }) => goEvent({ Action: state.slice(0, 4), Test })) +
      goEvent({ Action: inState(tests, 'failed').length > 0 ? 'fail' : 'pass' }),
  ],
  Cargo: [
    cargo,
    'output',
    (tests) => {
      const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((state) => inState(tests, state));
      const words = { passed: 'ok', failed: 'FAILED', skipped: 'ignored' };
      const details = each(failed, ({ title, said }) => `---- ${title} stdout ----\n${said}\n\n`);
      return `     Running unittests src/lib.rs (target/debug/deps/a-0f)\n\nrunning ${tests.length} tests
${each(tests, ({ title, state }) => `test ${title} ... ${words[state]}\n`)}
${details && `failures:\n\n${details}\nfailures:\n${each(failed, ({ title }) => `    ${title}\n`)}\n`}\
test result: ok. ${passed.length} passed; ${failed.length} failed; ${skipped.length} ignored`;
    },
  ],
};

describe.each(Object.keys(FORMATS))('the reader for %s', (name) => {
  const [runner, file, write] = FORMATS[name];
  const read = (report: string) => {
    const folder = { path: '', write: async () => {}, list: async () => [file], read: async () => report };
    return runner.read({ folder, directory: '/app', exitCode: 0, log: '', isDirect: true });
  };

  test('gives back each result, whatever the tests print', () =>
    fc.assert(
      fc.asyncProperty(samples, async (tests) => {
        const expected = tests.map(({ title, state, said }) => ({
          ...{ title, state },
          ...(state === 'failed' && { detail: expect.stringContaining(said) }),
        }));
        const reading = await read(write(tests));
        expect(reading?.trouble).toBeUndefined();
        expect(reading?.cases).toMatchObject(expected);
      }),
      SEEDED,
    ));

  test('never takes a report that is cut off for a whole one that passes', () =>
    fc.assert(
      fc.asyncProperty(samples, fc.nat(), async (tests, length) => {
        const report = write([...tests, { title: 'the_last', state: 'failed', said: '' }]);
        const reading = await read(report.slice(0, length % report.length));
        const states = reading?.cases.map(({ state }) => state);
        expect(reading).toBeDefined();
        expect(Boolean(reading?.trouble) || !states?.includes('passed') || states.includes('failed')).toBe(true);
      }),
      SEEDED,
    ));
});
