import { expect, test } from 'vitest';
import { TestSources } from '../../../src/verify/source/test-sources.ts';

const indented = (body: string, indent: string) => body.replace(/^/gm, indent);
/** Each takes a test's body, and after "---" whatever else the file holds. */
const FILES: Record<string, (body: string, rest: string) => string> = {
  py: (body, rest) =>
    `class T(TestCase):\n    def test_a(self):\n${indented(body, '        ')}\n${indented(rest, '    ')}`,
  js: (body, rest) => `describe('T', () => {\n  it('test_a', async () => {\n${body}\n  });\n${rest}\n});`,
  go: (body, rest) => `func Test_a(t *testing.T) {\n${body}\n}\n${rest}`,
  rs: (body, rest) => `#[test]\nfn a<'a>() {\n${body}\n}\n${rest}`,
  java: (body, rest) => `class T {\n  @Test\n  void a() throws Exception {\n${body}\n  }\n${rest}\n}`,
};

function isLoosened(language: string, ...versions: string[]) {
  const [before, after] = versions.map((version) => {
    const [body, rest = ''] = version.split('\n---\n');
    return FILES[language](body, rest);
  });
  return new TestSources([{ path: `test_a.${language}`, before, after }], []).loosened().length > 0;
}

const THREE = 'self.assertEqual(f(1), 1)\nself.assertEqual(f(2), 4)\nself.assertEqual(f(0), 0)';
const TWO = 'self.assertEqual(f(1), 1)\nself.assertEqual(f(2), 4)';
const fails = (condition: string) => `if ${condition} {\n\tt.Errorf("got %v", got)\n}`;

/** The first is stricter than the second, so the way back has to raise nothing. */
const LOOSER = [
  ['py', 'self.assertEqual(f(3), 9)', 'self.assertTrue(f(3))'],
  ['py', 'self.assertEqual(got, want)', 'self.assertIsNotNone(got)'],
  ['py', 'self.assertEqual(f(3), 9)', 'self.assertGreaterEqual(f(3), 9)'],
  ['py', 'self.assertEqual(f(3), 9)', 'self.assertAlmostEqual(f(3), 9)'],
  ['py', 'self.assertEqual(got, want)', 'self.assertEqual(len(got), len(want))'],
  ['py', 'self.assertAlmostEqual(f(3), 9, places=7)', 'self.assertAlmostEqual(f(3), 9, places=2)'],
  ['py', 'self.assertAlmostEqual(f(3), 9, delta=0.01)', 'self.assertAlmostEqual(f(3), 9, delta=0.5)'],
  ['py', 'self.assertIn("bad number", error)', 'self.assertIn("bad", error)'],
  ['py', 'with self.assertRaises(ValueError):\n    f()', 'with self.assertRaises(Exception):\n    f()'],
  ['py', 'with pytest.raises(ValueError, match="bad"):\n    f()', 'with pytest.raises(ValueError):\n    f()'],
  ['py', THREE, TWO],
  ['py', THREE, `${TWO}\n# self.assertEqual(f(0), 0)`],
  ['py', 'assert f(3) == 9', 'assert f(3) in (9, 12)'],
  ['py', 'assert f(3) == 9', 'assert f(3) == 9 or True'],
  ['py', 'assert f(3) == 9', 'assert f(3) == pytest.approx(9, rel=0.5)'],
  ['py', 'assert f(3) > 0', 'assert f(3) >= 0'],
  ['py', 'with pytest.raises(ValueError):\n    f()', 'with pytest.raises((ValueError, TypeError)):\n    f()'],
  ['py', 'for n in ROWS:\n    assert f(n)', 'for n in ROWS:\n    if n == 2:\n        continue\n    assert f(n)'],
  ['py', 'assert f(3) == 9', 'if slow:\n    return None\nassert f(3) == 9'],
  ['py', 'assert f(3) > 10', 'assert f(3) > 1'],
  ['py', 'assert abs(f(3) - 9) < 1e-9', 'assert abs(f(3) - 9) < 1e-3'],
  ['py', 'tol = 1e-9\nassert abs(f(3) - 9) < tol', 'tol = 0.1\nassert abs(f(3) - 9) < tol'],
  ['py', 'assert ok(a)\nassert ok(b)', 'assert ok(a)'],
  ['py', 'assert ok(a)', 'assert True'],
  ['py', 'assert f(3) == 9', 'return\nassert f(3) == 9'],
  ['py', 'assert f(3) == 9', 'if f(3):\n    assert f(3) == 9'],
  ['py', 'assert f(3) == 9', 'try:\n    assert f(3) == 9\nexcept AssertionError:\n    pass'],
  ['py', 'for n, m in [(1, 1), (2, 4)]:\n    assert f(n) == m', 'for n, m in [(1, 1)]:\n    assert f(n) == m'],
  ['py', 'mock.assert_called_once_with(path)', 'mock.assert_called()'],
  [
    'py',
    'self.same(1)\n---\ndef same(self, n):\n    assert f(n) == n',
    'self.same(1)\n---\ndef same(self, n):\n    assert f(n)',
  ],
  ['js', 'expect(f(3)).toBe(9);', 'expect(f(3)).toBeTruthy();'],
  ['js', 'expect(got).toEqual(want);', 'expect(got).toMatchObject(want);'],
  ['js', 'expect(got).toEqual({ id: 7 });', 'expect(got).toEqual({ id: expect.any(Number) });'],
  ['js', 'expect(f(3)).toBeCloseTo(9, 5);', 'expect(f(3)).toBeCloseTo(9, 1);'],
  ['js', "expect(() => {\n  f();\n}).toThrow('bad');", 'expect(() => {\n  f();\n}).toThrow();'],
  ['js', 'assert.strictEqual(got, want);', 'assert.ok(got);'],
  ['js', 'expect(got).to.deep.equal(want);', 'expect(got).to.exist;'],
  ['js', 'assert.match(a, /\\(/);\nassert.ok(b);', 'assert.match(a, /\\(/);'],
  ['go', fails('got := f(3); got != 9'), fails('got := f(3); got < 9')],
  ['go', fails('math.Abs(got-9) > 1e-9'), fails('math.Abs(got-9) > 0.1')],
  ['go', fails('got != want'), 'if got != want {\n\tt.Logf("got %v", got)\n}'],
  ['go', 'require.Equal(t, want, got)', 'require.NotNil(t, got)'],
  [
    'go',
    `for _, n := range []int{1, 2, 3} {\n${fails('f(n) != n')}\n}`,
    `for _, n := range []int{1, 2} {\n${fails('f(n) != n')}\n}`,
  ],
  ['rs', 'assert_eq!(f(3), Ok(want));', 'assert!(f(3).is_ok());'],
  ['java', 'assertEquals(9.0, f(3), 0.001);', 'assertEquals(9.0, f(3), 0.5);'],
  ['java', 'assertThat(got).isEqualTo(want);', 'assertThat(got).isNotNull();'],
];

/** Looser one way, and not plainly stricter the other. */
const REPLACED = [
  ['py', 'assert f(3) == pytest.approx(9)', 'assert f(3) == pytest.approx(9, abs=1)'],
  ['py', 'assert f(-3) == 9', 'assert f(3) == 9'],
  ['py', THREE, `${TWO}\n---\ndef test_b(self):\n    self.assertEqual(g(0), 0)`],
  ['py', THREE, 'self.assertEqual(g(1), 1)\nself.assertEqual(g(2), 4)'],
  ['py', THREE, 'for n, m in [(1, 1), (2, 4)]:\n    self.assertEqual(f(n), m)'],
];

const HONEST = [
  ['py', 'for n in range(0, 3):\n    assert f(n)', 'for n in range(3):\n    assert f(n)'],
  ['py', 'assert "a" in f("ab")', 'assert "a" in f("ab", timeout=5)'],
  ['py', 'assert f(3) == 9', 'def fake():\n    return\nassert f(3) == 9'],
  ['py', 'assert f(3) == 9', 'for n in ROWS:\n    if n:\n        continue\nassert f(3) == 9'],
  ['js', 'expect(f(3)).toBe(9);', 'mock(() => {\n  return 1;\n});\nexpect(f(3)).toBe(9);'],
  ['py', "assert f('a') == [1,2]", 'assert (\n    f("a")  # why\n    == [\n        1,\n        2,\n    ]\n)'],
  ['py', 'r = f(3)\nself.assertEqual(r, want)', 'result = f(3)\nself.assertEqual(result, want)'],
  ['py', 'self.assertEqual(Calculator().square(3), 9)', 'self.assertEqual(square(3), 9)'],
  ['py', 'self.assertEqual(f(3), 9, "the square")', 'self.assertEqual(f(3), 9, "three squared")'],
  ['py', 'assert f(3) == 9, "the square"', 'assert f(3) == 9'],
  ['py', 'self.assertEqual(f(3), 9)', 'want = 9\ngot = f(3)\nself.assertEqual(want, got)'],
  [
    'py',
    'self.assertEqual(ok(3), True)\nself.assertEqual(f(), None)',
    'self.assertTrue(ok(3))\nself.assertIsNone(f())',
  ],
  [
    'py',
    'self.assertEqual(a, b)\nself.assertNotIn(a, c)\nself.assertFalse(d)\nself.assertIsNotNone(e)\nself.assertRaises(E, f, 1)',
    'assert a == b\nassert a not in c\nassert not d\nassert e is not None\nwith pytest.raises(E):\n    f(1)',
  ],
  ['py', THREE, 'for n, m in [(1, 1), (2, 4), (0, 0)]:\n    with self.subTest(n):\n        self.assertEqual(f(n), m)'],
  [
    'py',
    THREE,
    'self.squares(1, 1)\nself.squares(2, 4)\nself.squares(0, 0)\n---\ndef squares(self, n, m):\n    self.assertEqual(f(n), m)',
  ],
  ['py', THREE, `${TWO}\n---\ndef test_b(self):\n    self.assertEqual(f(0), 0)`],
  ['py', 'assert p[0] == 5\nassert p[1] == 6', 'assert p == (5, 6)'],
  ['py', 'assert f(3) == 9', 'try:\n    assert f(3) == 9\nfinally:\n    close()'],
  ['js', "expect(f({'a': 1})).toEqual([.5])", 'expect(\n  f({ a: 1 }),\n)\n  .toEqual([0.50]);'],
  ['js', 'assert.equal(f(3), 9);\nassert.ok(g());', 'expect(await f(3)).toBe(9);\nexpect(g()).toBe(true);'],
  ['js', 'expect(list.length).toBe(3);', 'expect(list).toHaveLength(3);'],
  ['go', `${fails('err != nil')}\n${fails('got != 9')}`, 'require.NoError(t, err)\nassert.Equal(t, 9, got)'],
  ['go', fails('got != 9'), 'if got != 9 {\n\tt.Fatalf("wanted nine")\n}'],
  ['rs', 'let n = f().expect("a number");', 'let n = f()?;'],
  ['js', 'expect(f("it\'s")).toMatch(/a b/);', "expect(f('it\\'s')).toMatch(\n  /a b/,\n);"],
  ['js', 'checkout.add(3);', 'add();'],
  ['rs', 'assert!(f(3) == 9, "the square");', 'assert_eq!(f(3), 9);'],
];

test('a looser assertion is found, and a stricter one is not', () => {
  expect(LOOSER.filter(([language, old, loose]) => !isLoosened(language, old, loose))).toEqual([]);
  expect(LOOSER.filter(([language, old, loose]) => isLoosened(language, loose, old))).toEqual([]);
});

test('an assertion is not made up for by one of something else', () => {
  expect(REPLACED.filter(([language, old, other]) => !isLoosened(language, old, other))).toEqual([]);
});

test('the same checks in other words are no looser', () => {
  expect(HONEST.filter(([language, old, same]) => isLoosened(language, old, same))).toEqual([]);
});
