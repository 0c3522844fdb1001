import { posix } from 'node:path';
import { kindOfPath } from './kinds.ts';
import { type FileFinder, isFolderModule, type Mention, note } from './mentions.ts';
import { Outline } from './outline.ts';
import { namesIn, Query } from './query.ts';
import { type Candidate, rank } from './ranking.ts';
import { Survey } from './survey.ts';
import { type Brief, gistOf } from './task.ts';
import { importsOf, subjectsOf } from './tests.ts';

const MAX_TEST_FILES = 3;
const MAX_TEST_CHARS = 4000;
/** In characters: the model's first request is waiting. */
const BUDGET = 2_000_000;
const HINTS = { frame: 1.5, subject: 1.2, imported: 0.6 };

/** Ranks the files around failing tests: their frames, imports, namesakes and neighbours, and then `others`. */
export async function rankByFailures(
  byTask: Survey,
  finder: FileFinder,
  { priors }: Brief,
  failures: string,
  others: readonly string[],
): Promise<Candidate[]> {
  const { workspace, files } = byTask;
  const report = gistOf(failures);
  const hints = finder.mentionedIn(report);
  for (const [path, hint] of hints) hint.strength *= HINTS.frame * priors[kindOfPath(path)];
  const tests = [...hints]
    .filter(([path]) => kindOfPath(path) === 'test')
    .sort((a, b) => b[1].strength - a[1].strength)
    .slice(0, MAX_TEST_FILES);
  const names = new Set(namesIn(report));
  const bodies: string[] = [];
  for (const [path, { lines }] of tests) {
    const text = await byTask.text(path);
    bodies.push(failingParts(new Outline(text), lines, names));
    for (const subject of subjectsOf(finder, path)) note(hints, subject, HINTS.subject);
    await noteImports(byTask, finder, hints, importsOf(finder, path, text));
  }
  const folders = new Set([...hints.keys()].map((path) => posix.dirname(path)));
  const neighbours = [...files].filter((path) => folders.has(posix.dirname(path)) && kindOfPath(path) === 'source');
  const survey = new Survey(workspace, files, new Query([[...bodies, report].join('\n')]));
  await survey.read([...hints.keys(), ...neighbours, ...others], BUDGET);
  return rank(survey, priors, hints);
}

function failingParts(outline: Outline, lines: readonly number[], names: ReadonlySet<string>): string {
  const blocks = outline.blocks();
  const ranges =
    lines.length > 0 ? lines.flatMap((line) => outline.around(line, blocks)) : outline.definitionsOf(names);
  return [...new Set(ranges.map((range) => outline.text(range)))].join('').slice(0, MAX_TEST_CHARS);
}

/** A package's index mostly passes names on, so its own imports count too. */
async function noteImports(
  survey: Survey,
  finder: FileFinder,
  hints: Map<string, Mention>,
  paths: string[],
): Promise<void> {
  for (const path of paths) {
    note(hints, path, isFolderModule(path) ? HINTS.imported / 2 : HINTS.imported);
    const text = isFolderModule(path) ? await survey.text(path) : '';
    for (const inner of importsOf(finder, path, text)) note(hints, inner, HINTS.imported);
  }
}
