import { describe, expect, test } from 'vitest';
import { candidatesFor } from '../../src/repair/candidates.ts';
import { Source } from '../../src/repair/source.ts';
import { TEMPLATES } from '../../src/repair/templates/all.ts';
import { scratchFolder } from '../support/project.ts';

const HEAD =
  'import re\n\ndef clean(text, strict=False):\n    return text\n\ndef work(items, low, high, name, seen):\n';
const KINDS = { '0:work': { items: 'list', low: 'number', high: 'number', name: 'text', seen: 'dict' } } as const;
const CLUES = {
  stacks: [],
  isEndless: false,
  isSyntaxError: false,
  messages: 'KeyError: 3',
  blamed: new Set<string>(),
  testText: '',
  strings: ['received'],
  numbers: [],
};

const fileWith = (body: string) => `${HEAD}${body.replace(/^/gm, '    ')}\n`;

/** Every version of the file that some candidate makes, likeliest first on each line. */
function versions(text: string) {
  const source = new Source(scratchFolder({ 'lib.py': text }), 'lib.py');
  return text.split('\n').flatMap((_, index) => {
    const statement = { key: 0, file: 0, line: index + 1, lastLine: index + 1, functionName: 'work', steps: [] };
    const suspect = { statement, isCold: false, weight: 1, failingShare: 1 };
    const candidates = candidatesFor(suspect, TEMPLATES, { clues: CLUES, kinds: KINDS, sourceOf: () => source });
    return candidates.map(({ edit }) => text.slice(0, edit.start) + edit.text + text.slice(edit.end));
  });
}

describe('the templates', () => {
  test.each([
    ['return low < high', 'return low <= high'],
    ['return low not in items', 'return low in items'],
    ['return not low and high', 'return not low or high'],
    ['return not low and high', 'return low and high'],
    ['return low / 2', 'return low // 2'],
    ['low = 1', 'low += 1'],
    ['low -= 1', 'low += 1'],
    ['return low - high', 'return high - low'],
    ['return low + high // 2', 'return (low + high) // 2'],
    ['return len(items - 1)', 'return len(items) - 1'],
    ['return range(high)', 'return range(high + 1)'],
    ['return 2 * high', 'return 2 * (high - 1)'],
    ['return items[low + 1]', 'return items[low]'],
    ['return low', 'return low % high'],
    ['return low * 1000', 'return low * 1024'],
    ['return 0xFE', 'return 0xFF'],
    ['return "recieved it"', 'return "received it"'],
    ['return re.match(r"\\d*", name)', 'return re.match(r"\\d+", name)'],
    ['return "{low}"', 'return f"{low}"'],
    ['return items[low]', 'return items[high]'],
    ['return min(items)', 'return max(items)'],
    ['return name.lstrip()', 'return name.rstrip()'],
    ['return divmod(low, high)', 'return divmod(high, low)'],
    ['return clean(name)', 'return clean(name, strict=True)'],
    ['return sorted(items)', 'return sorted(items, reverse=True)'],
    ['return sorted(items)', 'return sorted(items, key=clean)'],
    ['return name', 'return clean(name)'],
    ['return items', 'return [name] + items'],
    ['return name', 'return name * low'],
    ['return [[0] * low] * high', 'return [[0] * low for _ in range(high)]'],
    ['if name not in seen:\n    pass', 'if name not in seen:\n    seen[name] = low\n    pass'],
    ['def add(to=[]):\n    return to', 'def add(to=None):\n    if to is None:\n        to = []\n    return to'],
    ['return low // 8', 'return (low + 8 - 1) // 8'],
    ['return items[low]', 'return items[low % len(items)]'],
    ['return items[-1]', 'return max(items)'],
    ['return name == "a"', 'return name.startswith("a")'],
    ['return name in ("a", "b")', 'return name in ("a", "b", "received")'],
    ['return low - high', 'return abs(low - high)'],
    ['low = high', 'low = max(low, high)'],
    ['return name.lower()', 'return name'],
    ['return items[:low]', 'return items[low:]'],
    ['return items[0]', 'return items[-1]'],
    ['return seen[name]', 'return seen.get(name, 0)'],
    ['return low if name else high', 'return high if name else low'],
    ['if low:\n    pass', 'if low is not None:\n    pass'],
    ['if low:\n    pass\nelif high > 1:\n    pass', 'if low:\n    pass\nelif high >= 1:\n    pass'],
    ['while items[low]:\n    pass', 'while low < len(items) and items[low]:\n    pass'],
    ['while low:\n    break', 'while low:\n    continue'],
    ['name.strip()\nreturn name', 'name = name.strip()\nreturn name'],
    ['clean(name)', 'return clean(name)'],
    ['try:\n    pass\nexcept OSError:\n    pass', 'try:\n    pass\nexcept (OSError, KeyError):\n    pass'],
    ['low = 0\nreturn low', 'return low'],
    ['low = 0\nhigh = low', 'high = low\nlow = 0'],
    ['while low:\n    low -= 1\n    return low', 'while low:\n    low -= 1\nreturn low'],
    ['while low:\n    clean(name)', 'while low:\n    clean(name)\n    low -= 1'],
    ['return items', 'items.append(name)\nreturn items'],
    ['return items[0]', 'if not items:\n    return None\nreturn items[0]'],
    ['seen[name] = low', 'if name not in seen:\n    seen[name] = low'],
  ])('turn %j into %j', (slip, meant) => {
    expect(versions(fileWith(slip)).includes(fileWith(meant))).toBe(true);
  });

  test("insert lines with the file's own indentation and line breaks", () => {
    const slip = 'def work(items):\r\n\treturn items[0]';
    const meant = 'def work(items):\r\n\tif not items:\r\n\t\treturn None\r\n\treturn items[0]';
    expect(versions(slip).includes(meant)).toBe(true);
  });

  test('leave docstrings, which may hold tests, and annotations alone', () => {
    const docstring = '""">>> work(1)\n    2\n    """';
    const all = versions(`def work(low: int = 1) -> int:\n    ${docstring}\n    return low + 2\n`);
    expect(all.length).toBeGreaterThan(20);
    expect(all.filter((text) => !text.includes(`-> int:\n    ${docstring}`) || !text.includes('low: int'))).toEqual([]);
  });
});
