import { shortened } from '../text.ts';
import type { Scene } from './run.ts';

const NAMES = ['AGENTS.md', 'GEMINI.md'];
const MAX_CHARS = 12_000;

/** The project's instructions, from the root and the working directory. They come from a commit that a pull request cannot alter. */
export async function readInstructions({ workspace, task }: Scene): Promise<string> {
  const paths = [...new Set(['', workspace.prefix])].flatMap((folder) => NAMES.map((name) => folder + name));
  const files = await workspace.trees.readFromRoot(task.instructionsCommit ?? workspace.start, paths);
  const texts = new Set(files.flatMap((file) => file?.toString().trim() || []));
  return shortened([...texts].join('\n\n'), MAX_CHARS);
}
