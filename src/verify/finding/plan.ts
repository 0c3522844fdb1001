import type { Settings } from '../../settings.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { RUNNERS } from '../runners/index.ts';
import { interpreterOf } from '../runners/python.ts';
import { type Project, projectOf } from './project.ts';
import { scriptsBehind } from './scripts.ts';
import { stepsOf } from './shell.ts';

/** As a person would type it. Finding it runs nothing. */
export async function findTestCommand(workspace: Workspace, { testCommand }: Settings): Promise<string | undefined> {
  if (testCommand === 'none') return undefined;
  return testCommand ?? detect(await projectOf(workspace));
}

/** The project's Python as a shell word: its virtual environment's, or else the machine's. */
export async function findPython(workspace: Workspace): Promise<string> {
  return interpreterOf(await projectOf(workspace));
}

async function detect(project: Project): Promise<string | undefined> {
  const weighed = RUNNERS.map((runner) => ({
    runner,
    weight: project.files.filter((path) => runner.sources.test(path)).length,
  }));
  for (const { runner } of weighed.sort((a, b) => b.weight - a.weight)) {
    const command = await runner.detect(project);
    if (command) return command;
  }
  return (await scriptsBehind(stepsOf('make test'), project)).length > 0 ? 'make test' : undefined;
}
