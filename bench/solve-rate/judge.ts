import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../src/errors.ts';
import { shellWord } from '../../src/text.ts';
import { openSandbox } from '../../src/workspace/sandbox/open.ts';
import type { CommandResult } from '../../src/workspace/sandbox/sandbox.ts';
import { WITH_PYTEST } from './downloads.ts';
import type { Project } from './tasks.ts';
import { cleanTree, inFolder, probeName, type Tree, visiblePart, withSourceOf } from './trees.ts';

const LIMITS = { timeoutMs: 60_000, keepBytes: 2 ** 24 };
const TEST_WORDS = {
  pytest: '-m pytest --exitfirst --quiet --assert=plain --tb=line',
  unittest: '-m unittest --failfast',
};

/** Runs one project's tests on any version of its source. */
export interface Judge {
  project: Project;
  clean: Tree;
  passesVisible(candidate: Tree): Promise<boolean>;
  /** The probe script, and then the project's whole suite, withheld files included. */
  passesHidden(candidate: Tree): Promise<boolean>;
  behavesAsClean(candidate: Tree): Promise<boolean>;
}

export async function createJudge(project: Project): Promise<Judge> {
  const clean = await cleanTree(project);
  const expected = await probe(project, clean);
  if (expected.exitCode !== 0 || !expected.stdout) {
    throw new UserError(`${probeName(project)} must print something for the clean code:\n${expected.stderr}`);
  }
  const passes = async (tree: Tree): Promise<boolean> =>
    (await python(tree, TEST_WORDS[project.framework])).exitCode === 0;
  const behavesAsClean = async (candidate: Tree): Promise<boolean> => {
    const seen = await probe(project, withSourceOf(candidate, clean));
    return seen.exitCode === 0 && seen.stdout === expected.stdout;
  };
  return {
    project,
    clean,
    behavesAsClean,
    passesVisible: (candidate) => passes(visiblePart(withSourceOf(candidate, clean), project)),
    passesHidden: async (candidate) => (await behavesAsClean(candidate)) && passes(withSourceOf(candidate, clean)),
  };
}

function probe(project: Project, tree: Tree): Promise<CommandResult> {
  const script = probeName(project);
  const withProbe = new Map(tree)
    .set(script, readFileSync(join(project.folder, script)))
    .set('probing.py', readFileSync(join(import.meta.dirname, 'probing.py')));
  return python(withProbe, shellWord(script));
}

// A model may have written this code, so it is confined as it was while GemPilot worked.
function python(tree: Tree, words: string): Promise<CommandResult> {
  return inFolder(tree, async (root) => {
    const sandbox = await openSandbox({
      root,
      workingDirectory: root,
      sandbox: 'on',
      passEnv: [],
      secretFiles: [],
      privateFolders: [],
      hostEnvironment: WITH_PYTEST,
    });
    try {
      return await sandbox.run(`PYTHONPATH=src PYTHONUTF8=1 python ${words}`, LIMITS);
    } finally {
      await sandbox.close();
    }
  });
}
