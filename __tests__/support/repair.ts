import { searchRepair } from '../../src/repair/search.ts';
import { type Files, scratchFolder } from './project.ts';
import { sandboxFor } from './sandbox.ts';
import { openWorkspace } from './workspace.ts';

type Spec = Parameters<typeof searchRepair>[0];

/** Runs the search on a folder, or on a new one with these files. `text` is the repaired file, a byte a character. */
export async function repair(project: Files | string, testCommand: string, overrides: Partial<Spec> = {}) {
  const workspace = await openWorkspace(typeof project === 'string' ? project : scratchFolder(project));
  const result = await searchRepair({
    workspace,
    sandbox: await sandboxFor(workspace),
    testCommand,
    mayChange: () => true,
    deadline: Infinity,
    signal: new AbortController().signal,
    listener: () => {},
    ...overrides,
  });
  return { ...result, workspace, text: result.kind === 'found' ? result.content.toString('latin1') : result.reason };
}

/** A unittest script with one test for each line, which sees all of lib.py. */
export function unittestScript(...lines: string[]) {
  const tests = lines.map((line, index) => `    def test_${index}(self):\n        ${line}\n`);
  return `import unittest\nfrom lib import *\n\nclass Test(unittest.TestCase):\n${tests.join('')}\nunittest.main()\n`;
}
