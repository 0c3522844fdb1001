import { isStatement } from '../syntax.ts';
import { oneOf, put, type Template } from './template.ts';

const REWRITES: [RegExp, string][] = [
  [/(?<!:)$/, ':'],
  [/(?=:?$)/, ')'],
  [/(?=:?$)/, ']'],
  [/(?=:?$)/, '}'],
  [/\)(?=:?$)/, ''],
  [/$/, ','],
  [/ = /, ' == '],
  [/=([<>])/, '$1='],
  [/\belse if\b/, 'elif'],
  [/&&/g, 'and'],
  [/\|\|/g, 'or'],
  [/\+\+$/, ' += 1'],
  [/(["'])([^"']*?)(\)*)$/, '$1$2$1$3'],
  [/\bprint (.*)/, 'print($1)'],
];

export const SYNTAX_TEMPLATES: Template[] = [
  {
    action: 'Mend the syntax',
    prior: 20,
    at: isStatement,
    propose(_, { source, clues }) {
      const line = clues.stacks[0]?.[0]?.line;
      if (!clues.isSyntaxError || !line) return [];
      const { start, end } = source.lineSpan(line, line);
      const [, indent = '', code = ''] = /^([ \t]*)(.*?)\s*(?: {2}#.*)?\s*$/.exec(source.slice({ start, end })) ?? [];
      const span = { start: start + indent.length, end: start + indent.length + code.length };
      const depths = source.slice(source.lineSpan(Math.max(1, line - 5), line + 1)).match(/^[ \t]*(?=\S)/gm) ?? [];
      return [
        ...REWRITES.map(([slip, meant]) => put(span, code.replace(slip, meant))),
        ...oneOf({ start, end: span.start }, depths.toReversed()),
      ];
    },
  },
];
