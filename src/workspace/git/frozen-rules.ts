import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.ts';
import { exactPattern, isCacheFile } from './ignore-rules.ts';

/** The ignore rules as they stood at the start, in one file that no command reaches. */
export class FrozenRules {
  readonly #git: Git;
  readonly #gitFolder: string;
  readonly #prefix: string;
  readonly #file: string;

  constructor(git: Git, gitFolder: string, prefix: string, patterns: readonly string[]) {
    this.#git = git;
    this.#gitFolder = gitFolder;
    this.#prefix = prefix;
    this.#file = join(gitFolder, 'frozen-ignore-rules');
    writeFileSync(this.#file, `${patterns.join('\n')}\n`);
  }

  add(paths: readonly string[]): void {
    appendFileSync(this.#file, paths.map((path) => `${exactPattern(this.#prefix + path)}\n`).join(''));
  }

  /** What is on disk, but neither in the index nor ignored. A nested repository ends in a slash. */
  untracked(): Promise<string[]> {
    return this.#others();
  }

  /** The files that the rules keep out, less caches and whatever lies in an ignored folder. */
  async ignoredFiles(): Promise<string[]> {
    return (await this.#others('--ignored', '--directory')).filter((path) => !path.endsWith('/') && !isCacheFile(path));
  }

  /** Whether the rules match a path, which need not exist. They do not apply to a file in the snapshot. */
  async match(path: string): Promise<boolean> {
    const matched = await this.#git.text(['check-ignore', '--no-index', '-z', '--stdin'], {
      input: `./${this.#prefix}${path}`,
      // In an empty work tree, no .gitignore but the frozen one has a say.
      env: { GIT_WORK_TREE: join(this.#gitFolder, 'refs') },
      config: [['core.excludesFile', this.#file]],
      allowExit: [1],
    });
    return matched !== '';
  }

  #others(...options: string[]): Promise<string[]> {
    return this.#git.records(['ls-files', '-z', '--others', ...options, `--exclude-from=${this.#file}`]);
  }
}
