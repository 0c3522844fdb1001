import type { ChangedFile } from '../../result.ts';
import { textOf } from '../../workspace/file-text.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Versions } from '../changes/configuration.ts';
import { inlineTestsInPlace } from '../changes/inline-tests.ts';
import { TestSources } from './test-sources.ts';

const SOURCE = /\.(py|[cm]?[jt]sx?|go|rs|java|kt|scala|groovy|cs|php|swift|rb|sh|bats|c|cc|cpp|exs|dart|lua)$/;
const DATA_FOLDER = /(^|\/)(test[-_]?data|(__)?fixtures(__)?|__snapshots__)\//;
/** A longer file is generated. */
const MAX_CHARS = 1_000_000;

export function isSource(path: string): boolean {
  return SOURCE.test(path) && !DATA_FOLDER.test(path);
}

interface Sorted {
  files: readonly ChangedFile[];
  testFiles: readonly ChangedFile[];
  inline: readonly Versions[];
}

/** Reads nothing for a change that leaves the tests alone. */
export async function readSources(
  { trees, prefix }: Workspace,
  sides: [oldTree: string, newTree: string],
  { files, testFiles, inline }: Sorted,
): Promise<TestSources> {
  const tests = new Set(testFiles.map(({ path }) => path).filter(isSource));
  if (tests.size + inline.length === 0) return new TestSources([], []);
  const paths = files.map(({ path }) => path).filter(isSource);
  const fromRoot = paths.map((path) => prefix + path);
  const [old, current] = await Promise.all(sides.map((tree) => trees.readFromRoot(tree, fromRoot)));
  const text = (bytes: Buffer | undefined): string => (bytes ? textOf(bytes) : '');
  const all = paths
    .map((path, at) => ({ path, before: text(old?.[at]), after: text(current?.[at]) }))
    .filter(({ before, after }) => Math.max(before.length, after.length) <= MAX_CHARS);
  const inSources = inline.map((file) => ({
    ...file,
    tests: { before: inlineTestsInPlace(file.path, file.before), after: inlineTestsInPlace(file.path, file.after) },
  }));
  const code = all.filter(({ path }) => !tests.has(path));
  return new TestSources([...all.filter(({ path }) => tests.has(path)), ...inSources], code);
}
