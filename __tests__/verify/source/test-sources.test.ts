import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineTestsInPlace } from '../../../src/verify/changes/inline-tests.ts';
import { TestSources } from '../../../src/verify/source/test-sources.ts';

const edited = (path: string, before: string, from: string | RegExp, to: string) => ({
  path,
  before,
  after: before.replace(from, to),
});

test('a test follows only a name that the code has changed', () => {
  const code = 'func Add(a int) error { return ErrEmpty }';
  const tests = 'func TestAdd(t *testing.T) {\n\tassert.Equal(t, ErrEmpty, Add(1))\n}';
  const follows = (from: RegExp, to: string) => {
    const sources = new TestSources([edited('a_test.go', tests, from, to)], [edited('a.go', code, from, to)]);
    return sources.areSame(sources.pairs);
  };
  expect([follows(/Add/g, 'Plus'), follows(/ErrEmpty/g, 'ErrOther')]).toEqual([true, false]);
});

test('a name that goes and one that comes are a rename only if they are defined alike', () => {
  const follows = (before: string, after: string) => {
    const tests = edited('test_a.py', 'def test_a():\n    assert status() == OLD\n', 'OLD', 'NEW');
    const sources = new TestSources([tests], [{ path: 'a.py', before, after }]);
    return sources.areSame(sources.pairs);
  };
  expect(follows('OLD = "ok"\nREST = 1\n', 'NEW = "ok"\nREST = 2\n')).toBe(true);
  expect(follows('OLD = "ok"\n', 'NEW = "failed"\n')).toBe(false);
  expect(follows('OLD = [\n    1,\n]\n', 'NEW = [\n    2,\n]\n')).toBe(false);
  expect(follows('OLD = 1\nOTHER = 2\n', 'ELSE = 1\nNEW = 2\n')).toBe(false);
});

test('a text that a test expects is no name, even where the code has one like it', () => {
  const code = edited('a.py', 'def error(): return "error"', /error/g, 'warning');
  const sources = new TestSources(
    [edited('test_a.py', 'def test_a(): assert level() == "error"', 'error', 'warning')],
    [code],
  );
  expect(sources.areSame(sources.pairs)).toBe(false);
});

test('a test keeps its identity when its template or its documented function is renamed', () => {
  const tests = edited(
    'a.test.js',
    "it.each(rows)('keeps %i', (n) => {\n  expect(f(n)).toBe(n);\n});",
    'keeps',
    'retains',
  );
  const sources = new TestSources([tests], [edited('a.rs', 'fn twice() {}', 'twice', 'double')]);
  const identity = (title: string, file: string, side: 'before' | 'after') =>
    sources.identitiesOf({ name: title, title, file, state: 'passed' }, side)[0];
  expect(identity('retains 1', 'a.test.js', 'after')).toBe(identity('keeps 1', 'a.test.js', 'before'));
  expect(identity('other 1', 'a.test.js', 'after')).toBe('other 1');
  expect(identity('double', 'a.rs', 'after')).toBe(identity('twice', 'a.rs', 'before'));
});

test('an import may follow the code, but not leave it', () => {
  const isRedirected = (imports: string) =>
    new TestSources(
      [edited('test_a.py', 'from app import add, sub', ', sub', imports)],
      ['app.py', 'core.py'].map((path) => edited(path, '', '', '#')),
    ).redirectsImports;
  expect(isRedirected('\nfrom core import sub\nimport os')).toBe(false);
  expect(isRedirected('\nfrom operator import sub')).toBe(true);
});

test('an example that is taken out of a doctest is shown without the code', async () => {
  const before = 'def f(n):\n    """\n    >>> f(1)\n    1\n    >>> f(2)\n    4\n    """\n    return n * n\n';
  const file = edited('a.py', before, / {4}>>> f\(2[\s\S]*/, '    """\n    return n\n');
  const tests = { before: inlineTestsInPlace('a.py', before), after: inlineTestsInPlace('a.py', file.after) };
  const sources = new TestSources([{ ...file, tests }], []);
  expect((await sources.diff(sources.loosened())).match(/^[-+] .*/gm)).toEqual(['-    >>> f(2)', '-    4']);
});

test('text of any kind can be compared, and equals itself', async () => {
  const pieces = [
    'def test_a(',
    "it('a', () => {",
    'assert ',
    'expect(',
    'if ',
    '@',
    '"',
    "'",
    '`',
    '/[',
    ...'(){}:;,#1\n ',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((parts) => parts.join(''));
  const holds = fc.asyncProperty(fc.constantFrom('a.py', 'a.js', 'a.rs'), text, text, async (path, before, after) => {
    expect(new TestSources([{ path, before, after: before }], []).changed.size).toBe(0);
    const sources = new TestSources([{ path, before, after }], []);
    expect(await sources.diff(sources.loosened())).not.toContain('undefined');
  });
  await fc.assert(holds, { seed: 7, numRuns: 100 });
});
