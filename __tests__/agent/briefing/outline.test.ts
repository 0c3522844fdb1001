import { expect, it } from 'vitest';
import { Outline } from '../../../src/agent/briefing/outline.ts';

it.each([
  ['Python', '    @property\n    async def target(\n        self,\n    ) -> int:\n        a = 1\n\n        return a\n'],
  ['Python with a string at the margin', 'def target():\n    text = """\nsome words\n"""\n    return text\n'],
  ['a constant', 'target: dict[str, int] = {\n    "a": 1,\n}\n'],
  ['TypeScript', '/**\n * Why.\n */\nexport default async function target<T>(a: T) {\n  return a;\n}\n'],
  ['an arrow function', 'export const target = (a) => {\n  return a;\n};\n'],
  ['a JavaScript method', "  async target(a = 'x', b = make()) {\n    return a;\n  }\n"],
  ['a private method', '  #target(a: number): void {\n    go(a);\n  }\n'],
  ['Go', '// Why.\nfunc (s *Server) target(a int) error {\nretry:\n\treturn nil\n}\n'],
  ['Rust', '#[inline]\npub(crate) async fn target<T>(a: T) -> T\nwhere\n    T: Copy,\n{\n    a\n}\n'],
  [
    'Java',
    '  @Override\n  public static Map<String, int[]> target(int a) throws IOException {\n    return null;\n  }\n',
  ],
  ['C', 'static char *target(int a,\n\t\tint b)\n{\n#ifdef A\n\tgo();\n#endif\nout:\n\treturn 0;\n}\n'],
  ['Ruby', '  def self.target(a)\n    a\n  end\n'],
  ['a shell function with CRLF', 'target() {\r\n  echo a\r\n}\r\n'],
])('finds the whole of a definition in %s', (_, definition) => {
  const outline = new Outline(`before();\n\n${definition}\nafter();\n`);
  expect(outline.definitionsOf(new Set(['target'])).map((range) => outline.text(range))).toEqual([definition]);
});

it('does not take a use for a definition', () => {
  const uses = [
    'target(a)',
    'return target(a)',
    'if (target(a)) {',
    'a = target(b,',
    'await target(',
    'target = 1',
    'if target(a) {',
  ];
  expect(new Outline(uses.map((use) => `  ${use}\n`).join('')).definedNames()).toEqual([]);
});

it('prefers a method to the class that is named with it', () => {
  const outline = new Outline('class Cart:\n    def add(self):\n        pass\n\n    def drop(self):\n        pass\n');
  expect(outline.definitionsOf(new Set(['Cart', 'drop']))).toEqual([[5, 6]]);
});
