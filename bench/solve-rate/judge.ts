import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../src/errors.ts';
import { PYTHON } from './downloads.ts';
import { attempt, type Exit } from './programs.ts';
import type { Project } from './tasks.ts';
import { cleanTree, inFolder, probeName, type Tree, visiblePart, withSourceOf } from './trees.ts';

const TIMEOUT_MS = 60_000;
const TEST_ARGUMENTS = {
  pytest: ['-m', 'pytest', '--exitfirst', '--quiet', '--assert=plain', '--tb=line'],
  unittest: ['-m', 'unittest', '--failfast'],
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
  if (!expected.ok || !expected.stdout) {
    throw new UserError(`${probeName(project)} must print something for the clean code:\n${expected.stderr}`);
  }
  const passes = async (tree: Tree): Promise<boolean> => (await python(tree, TEST_ARGUMENTS[project.framework])).ok;
  const behavesAsClean = async (candidate: Tree): Promise<boolean> => {
    const seen = await probe(project, withSourceOf(candidate, clean));
    return seen.ok && seen.stdout === expected.stdout;
  };
  return {
    project,
    clean,
    behavesAsClean,
    passesVisible: (candidate) => passes(visiblePart(withSourceOf(candidate, clean), project)),
    passesHidden: async (candidate) => (await behavesAsClean(candidate)) && passes(withSourceOf(candidate, clean)),
  };
}

function probe(project: Project, tree: Tree): Promise<Exit> {
  const script = probeName(project);
  const withProbe = new Map(tree)
    .set(script, readFileSync(join(project.folder, script)))
    .set('probing.py', readFileSync(join(import.meta.dirname, 'probing.py')));
  return python(withProbe, [script]);
}

// A model may have written this code, so it gets none of the caller's variables.
function python(tree: Tree, args: string[]): Promise<Exit> {
  const env = { PYTHONPATH: 'src', PYTHONUTF8: '1' };
  return inFolder(tree, (cwd) => attempt(PYTHON, args, { cwd, env, timeout: TIMEOUT_MS }));
}
