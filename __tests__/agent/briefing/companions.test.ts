import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { draftBriefing } from '../../../src/agent/briefing/briefing.ts';
import { scratchFolder } from '../../support/project.ts';
import { openWorkspace } from '../../support/workspace.ts';
import { briefer, OTHERS, steps, times } from './briefer.ts';

const checks = (count: number, call: string) =>
  times(count, (n) => `def test_${call}_${n}():\n    assert shop.${call}(${n})\n\n\n`).join('');
const HELPER = 'def _scan(items):\n    return _deeper(items)\n';
const SHOP = {
  ...OTHERS,
  'shop/__init__.py': 'from .sums import *\n',
  'shop/sums.py': [
    'def _deeper(items):\n    return items\n\n\n',
    `${HELPER}\n\n`,
    'def low_price(items):\n    # Unlike unrelated(), it scans.\n    return _scan(items)\n\n\n',
    'def high_price(items):\n    return max(items)\n\n\n',
    'def mean_price(items):\n    return sum(items)\n\n\n',
    'def unrelated():\n    pass\n\n\n',
  ].join(steps(40, 'filler')),
  'tests/test_sums.py': `import shop\n\n\n${checks(99, 'other')}`,
  'tests/test_all.py': `import shop\n\n\n${['first', 'low_price', 'middle', 'high_price'].map((name) => checks(40, name)).join('')}`,
  'CHANGES.rst': times(200, (n) => `- Entry ${n}.\n`).join(''),
  'README.md': '# Shop\n',
};
const PADDING = 'The customer wrote to us about it last week, and again today. '.repeat(8);

describe('the code', () => {
  it('is the whole of the best file, if that is small', async () => {
    const text = `${steps(70, 'filler')}def low_price(items):\n    pass\n`;
    const { excerpts } = await (await briefer({ ...OTHERS, 'shop/sums.py': text }))('fix low_price');
    expect(excerpts).toMatchObject([{ text, whole: true }]);
  });

  it.each(['fix low_price', `low_price is wrong\n${PADDING}`])('has what a named function calls: %#', async (task) => {
    const { excerpts } = await (await briefer(SHOP))(task);
    expect(excerpts[0]?.text).toContain(HELPER);
    expect(excerpts[0]?.text).not.toMatch(/def _deeper|def unrelated/);
  });

  it("has Rust's tests from the same file, with their macro", async () => {
    const filler = (name: string) => times(200, (n) => `fn ${name}${n}() {\n    go();\n}\n\n`).join('');
    const macro = '    macro_rules! assert_near {\n        ($a:expr) => {};\n    }\n';
    const test = '    #[test]\n    fn cheap() {\n        assert_near!(low_price());\n    }\n';
    const code = `fn low_price() {\n    go();\n}\n\n${filler('a')}mod tests {\n${macro}}\n${filler('b')}mod more {\n${test}}\n`;
    const { text } = await (await briefer({ 'src/lib.rs': code }))('make low_price round down');
    expect(text).toContain(test);
    expect(text).toContain(macro);
  });

  it('is not chosen by a prose word that looks like a name', async () => {
    const brief = await briefer({
      ...SHOP,
      'shop/ids.py': 'class SKUs:\n    pass\n',
      'shop/a.py': 'def item():\n    pass\n',
    });
    expect((await brief('low_price skips the item(s) with long SKUs')).paths).toEqual([
      'shop/sums.py',
      'tests/test_all.py',
    ]);
    expect((await brief('low_price skips `SKUs`')).paths).toContain('shop/ids.py');
  });

  it('may be in a changed file that was made after the start, unless that is ignored or hidden', async () => {
    const folder = scratchFolder({ ...OTHERS, '.gitignore': 'local.py\n' });
    const workspace = await openWorkspace(folder);
    await workspace.files();
    const changedPaths = ['shop/new.py', 'local.py', '.env'];
    for (const path of changedPaths) writeFileSync(join(folder, path), 'fresh = 1\n');
    await workspace.snapshot();
    const draft = await draftBriefing(workspace, { request: 'Go on.', background: '', changedPaths });
    const { excerpts, layout } = await draft.complete('');
    expect(excerpts).toMatchObject([{ path: 'shop/new.py', text: 'fresh = 1\n' }]);
    expect(layout).toContain('new.py');
    expect(layout).not.toMatch(/local|\.env/);
  });
});

describe('the test file', () => {
  it('is the one that uses the named functions, with its imports and tests of each', async () => {
    const { excerpts, paths } = await (await briefer(SHOP))('let low_price and high_price take a key');
    expect(paths).toEqual(['shop/sums.py', 'tests/test_all.py']);
    for (const part of ['import shop', 'shop.low_price(', 'shop.high_price('])
      expect(excerpts[1]?.text).toContain(part);
    expect(excerpts[1]?.text).not.toMatch(/first|middle/);
  });

  it('is otherwise the namesake, or else the nearest', async () => {
    expect((await (await briefer(SHOP))('let mean_price take a key')).paths).toEqual([
      'shop/sums.py',
      'tests/test_sums.py',
    ]);
    const brief = await briefer({
      'index.ts': 'function lookUp() {\n}\n',
      'test/test.js': "it('runs', () => {\n});\n",
    });
    expect((await brief('let lookUp take a list')).paths).toEqual(['index.ts', 'test/test.js']);
  });

  it('is not displaced by a test that fails for another reason', async () => {
    const failures = 'File "tests/test_sums.py", line 5, in test_other_0\nAssertionError';
    expect((await (await briefer(SHOP))('fix low_price', { failures })).paths).toContain('tests/test_all.py');
  });

  it('comes only when behaviour changes', async () => {
    const brief = await briefer(SHOP);
    for (const task of ['add a short docstring to low_price', 'Fix the typo in low_price', 'What does low_price do?']) {
      expect((await brief(task)).paths).toEqual(['shop/sums.py']);
    }
    for (const task of ['add support for comments to low_price', 'fix comment parsing in low_price']) {
      expect((await brief(task)).paths).toEqual(['shop/sums.py', 'tests/test_all.py']);
    }
  });

  it('takes the fifth place, unless that is a close suspect for a fault that could be anywhere', async () => {
    const module = 'def send():\n    return "late invoice"\n\n\n'.repeat(400);
    const brief = await briefer({
      ...Object.fromEntries(times(6, (n) => [`billing/m${n}.py`, module])),
      'tests/test_billing.py': `import billing\n\n\n${checks(70, 'send')}`,
    });
    const feature = await brief('Mark a late invoice in red');
    expect(feature.paths.slice(4)).toEqual(['tests/test_billing.py']);
    expect(feature.bytes).toBeLessThanOrEqual(24_000);
    expect((await brief('A late invoice is wrong')).paths).toEqual(times(5, () => expect.stringMatching(/^billing/)));
  });
});

describe('what a task asks for beside the code', () => {
  it.each(['add a changelog entry', 'note it in CHANGES', 'update CHANGES.rst'])(
    '"%s" gets the head',
    async (words) => {
      const { excerpts, paths } = await (await briefer(SHOP))(`Let low_price take a key, and ${words}.`);
      expect(paths).toEqual(['shop/sums.py', 'tests/test_all.py', 'CHANGES.rst']);
      expect(excerpts[2]?.ranges).toEqual([[1, 25]]);
    },
  );

  it('is no changelog for a link to one, or for the word "changes"', async () => {
    const { paths } = await (await briefer(SHOP))('low_price changes its input, see https://example.com/changelog');
    expect(paths).toEqual(['shop/sums.py', 'tests/test_all.py']);
  });

  it("is the package's index for an export", async () => {
    const { paths } = await (await briefer(SHOP))('Add a median beside mean_price, exported from the package');
    expect(paths).toContain('shop/__init__.py');
  });

  it('does not hide the code when only a document is named', async () => {
    const brief = await briefer(SHOP);
    const { paths } = await brief('Round the mean price, and say so in README.md');
    expect(paths).toEqual(expect.arrayContaining(['shop/sums.py', 'README.md']));
    expect((await brief('Fix the typo in README.md')).paths).toEqual(['README.md']);
  });
});
