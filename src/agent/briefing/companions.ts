// The files that a change needs beside the code: its test, the changelog, and the index that exports it.
import { posix } from 'node:path';
import { isChangelog, languageOf } from './kinds.ts';
import { type FileFinder, isFolderModule, nearest } from './mentions.ts';
import type { Range } from './outline.ts';
import { type Candidate, study } from './ranking.ts';
import type { Survey } from './survey.ts';
import type { Brief } from './task.ts';
import { glimpseOf, isNamedAsTest, testsOf, uses } from './tests.ts';

/** The most that is shown of each. A smaller file is shown whole. */
const BYTES = { test: 4000, changelog: 1500, index: 2000 };
const HEAD_LINES = 25;
const MAX_TESTS_TRIED = 8;
/** Of a file among the tests that may only serve them. */
const SUPPORT_WEIGHT = 0.5;
/** A document may outrank the code that it describes. */
const LEADERS = 3;

export interface Companion extends Pick<Candidate, 'path' | 'outline'> {
  /** Best first. */
  wanted: Range[];
  maxBytes: number;
}

interface Project {
  brief: Brief;
  finder: FileFinder;
  survey: Survey;
}

/** The most needed first. `failing` is a test file that failed before any change. */
export async function companionsOf(
  project: Project,
  ranked: readonly Candidate[],
  failing?: Candidate,
): Promise<Companion[]> {
  const { brief } = project;
  const leaders = ranked.slice(0, LEADERS).filter(({ kind }) => kind === 'source');
  const [code] = leaders;
  const companions = [
    await testFor(project, brief.needsTest ? leaders : [], failing),
    brief.needsChangelog ? await changelogFor(project, code?.path ?? '') : undefined,
    brief.needsExport && code ? await indexFor(project, code.path) : undefined,
  ];
  return companions.filter((companion) => companion !== undefined);
}

/** Where a regression test would go: the likeliest file that uses what the task names, or else the likeliest. */
async function testFor(project: Project, leaders: Candidate[], failing?: Candidate): Promise<Companion | undefined> {
  const { survey } = project;
  const [code] = leaders;
  const symbols = leaders.find((leader) => leader.symbols.length > 0)?.symbols ?? [];
  const paths = [...(failing ? [failing.path] : []), ...(code ? await likelyTests(project, code.path) : [])];
  const path = (await firstUser(survey, paths, symbols)) ?? paths[0];
  if (!path) return undefined;
  const test = path === failing?.path ? failing : await study(survey, { path, kind: 'test' }, new Map());
  return { ...test, wanted: glimpseOf(test, symbols), maxBytes: BYTES.test };
}

/** The namesake, then those with most of the task's words, or for want of any the nearest. */
async function likelyTests({ finder, survey }: Project, source: string): Promise<string[]> {
  const namesakes = testsOf(finder, source);
  await survey.read(namesakes, 0);
  const language = languageOf(source);
  const matching = [...survey.readings.values()]
    .filter(({ kind, path }) => kind === 'test' && languageOf(path) === language)
    .map(({ path, text }) => ({ path, score: survey.score(text) * (isNamedAsTest(path) ? 1 : SUPPORT_WEIGHT) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_TESTS_TRIED);
  const paths = [...namesakes.filter((path) => survey.readings.has(path)), ...matching.map(({ path }) => path)];
  if (paths.length > 0) return paths;
  const modules = [...survey.files].filter((path) => languageOf(path) === language && isNamedAsTest(path));
  return nearest(source, modules);
}

async function firstUser(survey: Survey, paths: string[], symbols: string[]): Promise<string | undefined> {
  for (const path of symbols.length > 0 ? paths : []) {
    const text = await survey.text(path);
    if (symbols.some((symbol) => uses(text, symbol))) return path;
  }
  return undefined;
}

/** A new entry goes at the top, in the style of those below it. */
async function changelogFor({ survey }: Project, source: string): Promise<Companion | undefined> {
  const [path] = nearest(source, [...survey.files].filter(isChangelog));
  if (!path) return undefined;
  const { outline } = await study(survey, { path, kind: 'docs' }, new Map());
  return { path, outline, wanted: [[1, Math.min(HEAD_LINES, outline.lines.length)]], maxBytes: BYTES.changelog };
}

async function indexFor({ survey }: Project, source: string): Promise<Companion | undefined> {
  const [folder, language] = [posix.dirname(source), languageOf(source)];
  const path = [...survey.files].find(
    (path) => posix.dirname(path) === folder && languageOf(path) === language && isFolderModule(path),
  );
  if (!path || path === source) return undefined;
  const { outline, passages } = await study(survey, { path, kind: 'source' }, new Map());
  return { path, outline, wanted: [...passages, outline.whole], maxBytes: BYTES.index };
}
