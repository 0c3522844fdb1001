import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, type Host, holds, isFolder, outermost, textOf } from '../host.ts';
import { CERTIFICATES, CREDENTIALS, SHARED, TOOLCHAINS } from './locations.ts';

/** Large, and their links stay among the system's folders. Under WSL, /mnt/c holds Windows' programs. */
const NOT_SEARCHED = /^(\/usr)?\/s?bin$|^\/mnt\/[a-z]\//;

/**
 * The folders and files that the host's tools need, outermost only. Nothing in the repository has a say: its links
 * and settings may be a stranger's.
 */
export function findToolchains(host: Host, root: string, privateFolders: readonly string[]): string[] {
  const search = new Search(host, root, privateFolders);
  for (const folder of host.searchPath) search.addProgramFolder(folder);
  search.addProgram(process.execPath);
  for (const location of [...TOOLCHAINS, ...CERTIFICATES]) search.add(host.expand(location));
  return outermost(search.found);
}

class Search {
  readonly found: string[] = [];
  readonly #searched = new Set<string>();
  readonly #host: Host;
  readonly #root: string;
  readonly #shared: string[];
  readonly #closed: string[];

  constructor(host: Host, root: string, privateFolders: readonly string[]) {
    this.#host = host;
    this.#root = root;
    this.#shared = [host.home, root, ...host.find(SHARED)];
    // Setup actions unpack tools in the runner's temporary folder, so what lies inside that may be shown.
    this.#closed = [
      root,
      ...privateFolders,
      ...host.find(CREDENTIALS.filter((location) => location !== '$RUNNER_TEMP')),
    ];
  }

  add(location: string | undefined): void {
    const path = this.#follow(location);
    if (path) this.found.push(path);
  }

  addProgram(link: string): void {
    const program = this.#follow(link);
    if (!program || isFolder(program)) return;
    if (this.#installationOf(dirname(program))) this.addProgramFolder(dirname(program));
    else this.found.push(program);
  }

  addProgramFolder(path: string): void {
    const folder = NOT_SEARCHED.test(path) ? undefined : this.#follow(path);
    if (!folder || this.#searched.has(folder)) return;
    this.#searched.add(folder);
    const installation = this.#installationOf(folder) ?? folder;
    this.found.push(installation);
    const links = attempt(() => readdirSync(folder, { withFileTypes: true }))?.filter((entry) =>
      entry.isSymbolicLink(),
    );
    for (const link of (links ?? []).map((entry) => join(folder, entry.name))) {
      if (!holds(installation, resolve(folder, attempt(() => readlinkSync(link)) ?? ''))) this.addProgram(link);
    }
    const basePython = /^home *= *(\/.*)/m.exec(textOf(join(folder, '../pyvenv.cfg')))?.[1];
    if (basePython) this.addProgramFolder(basePython);
  }

  #installationOf(folder: string): string | undefined {
    const installation = installationOf(folder);
    return installation && this.#mayShow(installation) ? installation : undefined;
  }

  #follow(path: string | undefined): string | undefined {
    const real = path && !holds(this.#root, path) ? this.#host.follow(path) : undefined;
    return real && this.#mayShow(real) ? real : undefined;
  }

  #mayShow(path: string): boolean {
    return !this.#shared.some((folder) => holds(path, folder)) && !this.#closed.some((folder) => holds(folder, path));
  }
}

/** The folder that holds the rest of the programs in `folder`, if there is one and it is not somebody's project. */
function installationOf(folder: string): string | undefined {
  const modules = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
  if (modules) return modules;
  const parent = dirname(folder);
  const has = (name: string): boolean => existsSync(join(parent, name));
  if (!/^(s?bin|shims)$/.test(basename(folder))) return undefined;
  const isPackageManager = has('Cellar') || has('shims');
  return isPackageManager || (['lib', 'libexec', 'conda-meta'].some(has) && !has('.git')) ? parent : undefined;
}
