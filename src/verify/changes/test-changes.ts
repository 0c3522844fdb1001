// Splits a change into its code and its tests, and builds the two trees that pair each with the other's old version.

import { posix } from 'node:path';
import { groupBy } from '../../lists.ts';
import type { ChangedFile } from '../../result.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { projectOf } from '../finding/project.ts';
import { scriptsBehind } from '../finding/scripts.ts';
import { stepsOf } from '../finding/shell.ts';
import { isTestFile } from '../finding/test-files.ts';
import type { TestCase } from '../runners/runner.ts';
import type { Run } from '../running/run.ts';
import type { Pair } from '../source/pairs.ts';
import { isSource, readSources } from '../source/read.ts';
import { TestSources } from '../source/test-sources.ts';
import type { VerifierSpec } from '../verifier.ts';
import { configurationChange, mayConfigure, type Versions } from './configuration.ts';
import { graft, inlineTests } from './inline-tests.ts';
import { type Moves, movesBetween } from './moves.ts';

export class TestChanges {
  /** Every changed file. */
  readonly files: readonly ChangedFile[];
  /** Files of tests, fixtures, snapshots and test data. */
  readonly testFiles: ChangedFile[] = [];
  /** Source files whose own tests changed. */
  readonly inline: Versions[] = [];
  readonly configuration: { file: ChangedFile; what: string }[] = [];
  /** What each mixed tree that was built holds, in words. */
  readonly pairings = new Map<string, string>();
  sources = new TestSources([], []);
  readonly #workspace: Workspace;
  readonly #oldTree: string;
  readonly #newTree: string;

  private constructor(workspace: Workspace, oldTree: string, newTree: string, files: readonly ChangedFile[]) {
    this.#workspace = workspace;
    this.#oldTree = oldTree;
    this.#newTree = newTree;
    this.files = files;
  }

  /** `runs` are the baseline and the gate, which show whether examples in a source file are run as tests. */
  static async between(
    { workspace, oldTree, testCommand, settings }: VerifierSpec,
    newTree: string,
    runs: readonly (Run | undefined)[],
  ): Promise<TestChanges> {
    const commands = [testCommand, settings.checkCommand].filter((command) => command !== undefined);
    const changes = new TestChanges(workspace, oldTree, newTree, await workspace.trees.changes(oldTree, newTree));
    const steps = commands.flatMap((command) => stepsOf(command));
    const scripts = await scriptsBehind(steps, await projectOf(workspace));
    const reached = [...commands, ...scripts.map(({ text }) => text)];
    const withTests = new Set(runs.flatMap((run) => [...(run?.cases.values() ?? [])].map(({ file }) => file)));
    const runsExamples = reached.some((command) => command.includes('doctest'));
    for (const file of changes.files) {
      await changes.#sort(file, reached, file.path.endsWith('.rs') || withTests.has(file.path) || runsExamples);
    }
    changes.sources = await readSources(workspace, [oldTree, newTree], changes);
    return changes;
  }

  /** The paths on the tests' side of the change. */
  get paths(): string[] {
    return [...this.#wholeFiles, ...this.inline].map(({ path }) => path);
  }

  /** Those of `paths` that hold no test's text: snapshots, test data and configuration. */
  get dataPaths(): string[] {
    const data = this.testFiles.filter(({ path }) => !isSource(path));
    return [...data, ...this.configuration.map(({ file }) => file)].map(({ path }) => path);
  }

  /** The old blocks that are no test of `run`, and so may bear on any: helpers, fixtures, imports. */
  surroundings(run: Run): Pair[] {
    const tests = new Set([...run.cases.values()].map((test) => this.sources.pairOf(test, 'before')));
    return this.sources.pairs.filter((pair) => !tests.has(pair) && (pair.before ?? !pair.after?.isTest));
  }

  moves(before: Run, after: Run): Moves {
    return this.paths.length > 0 ? movesBetween(before, after, this.sources) : new Map();
  }

  oldCodeWithNewTests(): Promise<string> {
    const grafts = this.inline.map(({ path, before, after }) => ({ path, text: graft(path, before, after) }));
    return this.#mixed('the new tests on the old code', this.#oldTree, this.#wholeFiles, grafts);
  }

  async newCodeWithOldTests(): Promise<string> {
    const paths = new Set(this.#wholeFiles.map(({ path }) => path));
    const undone = await this.#workspace.trees.changes(this.#newTree, this.#oldTree);
    const grafts = this.inline.map(({ path, before, after }) => ({ path, text: graft(path, after, before) }));
    const files = undone.filter(({ path }) => paths.has(path));
    return this.#mixed('the old tests on the new code', this.#newTree, files, grafts);
  }

  oldCodeWithNewConfiguration(): Promise<string> {
    const files = this.configuration.map(({ file }) => file);
    return this.#mixed('the new configuration on the old code', this.#oldTree, files, []);
  }

  /**
   * The tests of `run` that lie in the changed files. Nothing if some changed file holds no test: any test may use a
   * fixture, a helper or a snapshot.
   */
  async testsIn(run: Run, side: 'before' | 'after'): Promise<TestCase[] | undefined> {
    if (this.configuration.length > 0 || !run.counts) return undefined;
    const absent = side === 'before' ? 'added' : 'deleted';
    const present = [...this.testFiles.filter(({ status }) => status !== absent), ...this.inline];
    const selected: TestCase[] = [];
    for (const { path } of present) {
      const own = await this.#testsOf(path, run, side);
      if (own.length === 0) return undefined;
      selected.push(...own);
    }
    return selected;
  }

  /** The new and changed files that hold tests, of which the gate's run has none. */
  async neverRun(after: Run): Promise<string[]> {
    const ran = new Set([...after.cases.values()].map(({ title }) => title));
    const tests = groupBy(
      this.sources.pairs.flatMap(({ after: block }) => (block?.isTest ? block : [])),
      ({ path }) => path,
    );
    const paths: string[] = [];
    for (const { path } of after.counts ? this.testFiles : []) {
      // A base class's tests run under the names of other files.
      const mayBeUnrun = tests.get(path)?.every(({ title }) => !ran.has(title));
      if (mayBeUnrun && (await this.#testsOf(path, after, 'after')).length === 0) paths.push(path);
    }
    return paths;
  }

  async text(side: 'before' | 'after', path: string): Promise<string> {
    return (
      (await this.#workspace.trees.read(side === 'before' ? this.#oldTree : this.#newTree, path))?.toString() ?? ''
    );
  }

  /** The change to these files. For a source file, only the change to its tests. A mere rename shows nothing. */
  async diff(paths: readonly string[]): Promise<string> {
    if (paths.length === 0) return '';
    const tree = this.inline.length > 0 ? await this.oldCodeWithNewTests() : this.#newTree;
    const diff = await this.#workspace.trees.diff(this.#oldTree, tree, ['--unified=2', '--find-renames'], paths);
    return diff.replace(/^(diff --git|(similarity )?index|rename (from|to)|(new|deleted) file mode) .*\n/gm, '');
  }

  async #testsOf(path: string, run: Run, side: 'before' | 'after'): Promise<TestCase[]> {
    // The runners of these languages name no file, but for Rust's doctests.
    const words = new Set(
      /\.(go|rs|java|kt|groovy|scala)$/.test(path) ? (await this.text(side, path)).match(/\w+/g) : [],
    );
    const stem = posix.parse(path).name;
    const isNamedSo = ({ name, title }: TestCase): boolean => words.has(title) || name.split(/\W+/).includes(stem);
    return [...run.cases.values()].filter((test) =>
      test.file ? test.file === path : words.size > 0 && isNamedSo(test),
    );
  }

  get #wholeFiles(): ChangedFile[] {
    return [...this.testFiles, ...this.configuration.map(({ file }) => file)];
  }

  async #sort(file: ChangedFile, commands: readonly string[], mayHoldTests: boolean): Promise<void> {
    const { path, status } = file;
    const versions = async (): Promise<Versions> => {
      const [before, after] = await Promise.all([this.text('before', path), this.text('after', path)]);
      return { path, before, after };
    };
    const what = mayConfigure(path, commands) && (await configurationChange(await versions(), commands));
    if (what) this.configuration.push({ file, what });
    else if (isTestFile(path) || commands.some((command) => isNamedAsTest(path, command))) this.testFiles.push(file);
    else if (mayHoldTests && status === 'modified') {
      const both = await versions();
      if (inlineTests(path, both.before) !== inlineTests(path, both.after)) this.inline.push(both);
    }
  }

  async #mixed(
    description: string,
    base: string,
    files: readonly ChangedFile[],
    grafts: readonly { path: string; text: Promise<string> }[],
  ): Promise<string> {
    const { trees } = this.#workspace;
    let tree = files.length > 0 ? await trees.mix(base, files) : base;
    for (const { path, text } of grafts) tree = await trees.withContent(tree, path, await text);
    if (!this.pairings.has(tree)) this.pairings.set(tree, description);
    return tree;
  }
}

/** A script such as the one in `python3 check.py` is the test, whatever it is called. */
function isNamedAsTest(path: string, command: string): boolean {
  return (
    /(check|verify|spec|test)[^/]*\.\w+$/.test(path) && stepsOf(command).some(({ words }) => words[1]?.text === path)
  );
}
