// Prints cases for recall.ts from a clone's history: the latest fixes that changed one source file, each with its
// commit message as the issue. A message is written by someone who knows the cause, so it only stands in for an issue.
import { isTestFile } from '../../src/verify/finding/test-files.ts';
import { type Case, exitWithUsage, git } from './cases.ts';

const COMMITS_SEARCHED = 2500;
const MIN_ISSUE_CHARS = 160;
const SOURCE = /\.(py|go|rs|[cm]?[jt]sx?|java|kt|rb|php|cs|swift|c|cc|cpp|h)$/;
const FIX = '\\b(fix(e[sd])?|bug|crash|panic|regression)\\b';
const CHORE = /\b(typos?|docs?|docstrings?|documentation|lint|clippy|comments?|revert|bump)\b/i;
const TRAILER = /^[\w-]+-(by|id):.*$/gim;
/** "fix(parser): " and "parser: " would give the file away. */
const SCOPE = /^(\S+: )+/;

function caseOf(repository: string, record: string): Case[] {
  const [commit = '', message = '', changes = ''] = record.split('\x02');
  const issue = message.replace(TRAILER, '').replace(SCOPE, '').trim();
  const sources = changes
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([, path = '']) => SOURCE.test(path) && !isTestFile(path));
  const [status, path] = sources[0] ?? [];
  if (sources.length !== 1 || status !== 'M' || !path) return [];
  if (issue.length < MIN_ISSUE_CHARS || CHORE.test(message.split('\n')[0] ?? '')) return [];
  return [{ repository, commit, issue, fixed_file: path }];
}

const [clone, repository, most = '30'] = process.argv.slice(2);
if (!clone || !repository || !(Number(most) > 0)) {
  exitWithUsage('node bench/briefing/mine.ts CLONE OWNER/NAME [COUNT] > cases.jsonl');
}
const filter = ['--no-merges', '--min-parents=1', `--max-count=${COMMITS_SEARCHED}`, '-i', '-P', `--grep=${FIX}`];
const log = git(clone, 'log', ...filter, '--no-renames', '--name-status', '--format=%x01%P%x02%B%x02');
const cases = log.split('\x01').flatMap((record) => caseOf(repository, record));
for (const each of cases.slice(0, Number(most))) console.log(JSON.stringify(each));
