// The plain words around a review comment, for the terminal and GitHub alike.
import type { ReviewComment, Suggestion } from '../result.ts';

export function lineRange({ startLine, endLine }: ReviewComment): string {
  return startLine === endLine ? `line ${endLine}` : `lines ${startLine}-${endLine}`;
}

export function suggestionResult({ verdict, reason }: Suggestion): string {
  return `${verdict === 'untested' ? 'Untested' : 'Tested alone'}: ${reason}`;
}
