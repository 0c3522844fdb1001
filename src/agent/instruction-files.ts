import { shortened } from '../text.ts';
import type { Scene } from './run.ts';

const NAMES = ['AGENTS.md', 'GEMINI.md'];
const MAX_CHARS = 12_000;

/** From the repository's root. */
export function instructionPaths(prefix: string): string[] {
  return [...new Set(['', prefix])].flatMap((folder) => NAMES.map((name) => folder + name));
}

/** The project's instructions, from the root and the working directory. They come from a commit that a pull request cannot alter. */
export async function readInstructions({ workspace, task }: Scene): Promise<string> {
  const paths = instructionPaths(workspace.prefix);
  const files = await workspace.trees.readFromRoot(task.instructionsCommit ?? workspace.start, paths);
  const texts = new Set(files.flatMap((file) => file?.toString().trim() || []));
  return shortened([...texts].join('\n\n'), MAX_CHARS);
}
