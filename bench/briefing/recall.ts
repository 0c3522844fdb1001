// How often the briefing shows the file that the real fix changed, and what that costs.
// CLONES holds a full clone of each repository as OWNER/NAME. The clones are only read.
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { draftBriefing } from '../../src/agent/briefing/briefing.ts';
import { Workspace } from '../../src/workspace/workspace.ts';
import { rankByBm25 } from './bm25.ts';
import { type Case, exitWithUsage, git } from './cases.ts';

interface Measure {
  repository: string;
  first: boolean;
  shown: boolean;
  bm25: boolean;
  bytes: number;
  milliseconds: number;
}

async function measure(each: Case, clones: string, scratch: string): Promise<Measure> {
  const { repository } = each;
  const checkout = join(scratch, 'checkouts', repository);
  if (!existsSync(checkout)) git(scratch, 'clone', '-q', '--shared', '-n', resolve(clones, repository), checkout);
  git(checkout, 'checkout', '--quiet', '--force', '--detach', each.commit);
  const folder = mkdtempSync(join(scratch, 'run-'));
  const workspace = await Workspace.open(checkout, { scratch: folder, state: folder }, () => {});
  const start = performance.now();
  const draft = await draftBriefing(workspace, { request: each.issue, background: '', changedPaths: [] });
  const { excerpts } = await draft.complete('');
  const milliseconds = performance.now() - start;
  const place = excerpts.findIndex(({ path }) => path === each.fixed_file);
  const bm25 = (await rankByBm25(workspace, each)).slice(0, 5).includes(each.fixed_file);
  const bytes = Buffer.byteLength(excerpts.map(({ text }) => text).join(''));
  return { repository, first: place === 0, shown: place >= 0, bm25, bytes, milliseconds };
}

function row(label: string, measures: Measure[]): string {
  const share = (key: 'first' | 'shown' | 'bm25'): string =>
    `${Math.round((100 * measures.filter((each) => each[key]).length) / measures.length)}%`;
  const spread = (key: 'bytes' | 'milliseconds'): string => {
    const values = measures.map((each) => Math.round(each[key])).sort((a, b) => a - b);
    return `${values[Math.floor(values.length / 2)]}, ${values.at(-1)}`;
  };
  const shares = [share('shown'), share('first'), share('bm25')];
  return `| ${[label, measures.length, ...shares, spread('bytes'), spread('milliseconds')].join(' | ')} |`;
}

const [file, clones] = process.argv.slice(2);
if (!file || !clones) exitWithUsage('node bench/briefing/recall.ts CASES.jsonl CLONES');
const lines = readFileSync(file, 'utf8').split('\n');
const cases: Case[] = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
const repositories = [...new Set(cases.map(({ repository }) => repository))];
const missing = repositories.find((repository) => !existsSync(join(clones, repository)));
if (missing) exitWithUsage(`first clone ${missing} into ${join(clones, missing)}`);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gempilot-recall-')));
try {
  console.log("| Repository | Cases | Shown | Shown first | In BM25's five | Bytes: median, most | ms: median, most |");
  console.log('|---|---|---|---|---|---|---|');
  const all: Measure[] = [];
  for (const repository of repositories) {
    const start = all.length;
    for (const each of cases) if (each.repository === repository) all.push(await measure(each, clones, scratch));
    console.log(row(repository, all.slice(start)));
  }
  if (all.length > 0) console.log(row('All', all));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
