import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { readIgnoreRules } from './ignore-rules.ts';
import { readIndex } from './index-entries.ts';
import { createPrivateGit } from './private-git.ts';
import { findRepository, findRoot } from './repository.ts';

/** Git's listings stop at a submodule or a nested repository, so each is searched apart. Returns absolute paths. */
export async function nestedSecretFiles(root: string, nested: readonly string[], scratch: string): Promise<string[]> {
  const found: string[] = [];
  for (const folder of nested.map((path) => join(root, path)).filter((path) => findRoot(path) === path)) {
    // Where git cannot tell what is tracked, every such file is hidden.
    const repository = await findRepository(folder).catch(() => undefined);
    const git = createPrivateGit(join(scratch, randomUUID()), folder, repository);
    const [rules, { submodules }] = await Promise.all([readIgnoreRules(git, folder, []), readIndex(git)]);
    const deeper = await nestedSecretFiles(folder, [...rules.nestedRepositories, ...submodules], scratch);
    found.push(...rules.secretFiles, ...deeper);
  }
  return found;
}
