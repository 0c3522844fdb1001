import { count } from '../text.ts';
import type { Candidate } from './candidates.ts';
import type { Source } from './source.ts';

export interface Repair {
  path: string;
  content: Buffer;
  title: string;
  /** Markdown. */
  description: string;
}

export interface SearchFacts {
  tried: number;
  /** How many other edits passed the tests that reach them. */
  rivals: number;
  ranSuite: boolean;
}

export function describeRepair({ edit, action, suspect }: Candidate, source: Source, facts: SearchFacts): Repair {
  const { path, text } = source;
  const { functionName, line } = suspect.statement;
  const passes = facts.ranSuite ? 'the whole suite' : 'the tests that reach this line';
  const rivals =
    facts.rivals > 0 ? ` It was preferred to ${count(facts.rivals, 'other edit')} that also did well.` : '';
  return {
    path,
    content: Buffer.from(text.slice(0, edit.start) + edit.text + text.slice(edit.end), 'latin1'),
    title: `${action} in ${functionName || path}`,
    description:
      `${action} at line ${line} of \`${path}\`.\n\n` +
      'A search found this edit. It worked from the failing tests, not from the words of the request: it ranked lines ' +
      `by which tests run them, tried ${count(facts.tried, 'small edit')}, and kept one that passes ${passes}.${rivals}`,
  };
}
