import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { UserError } from '../../src/errors.ts';
import { fetchSdist } from './downloads.ts';
import { demand } from './programs.ts';
import { type Project, plant, type Task } from './tasks.ts';

/** File contents by relative path. */
export type Tree = Map<string, Buffer>;

const TEST_FILE = /(^|\/)(tests?\/|test_[^/]*$|conftest\.py$)/;
const isSource = (path: string): boolean => path.endsWith('.py') && !TEST_FILE.test(path);

function keep(tree: Tree, wanted: (path: string) => boolean): Tree {
  return new Map([...tree].filter(([path]) => wanted(path)));
}

export function readTree(folder: string): Tree {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => relative(folder, join(file.parentPath, file.name)));
  const kept = paths.filter((path) => !/(^|\/)(\.git|__pycache__|\.\w+_cache)\//.test(path));
  return new Map(kept.map((path) => [path, readFileSync(join(folder, path))]));
}

/** Lends a scratch folder that holds the tree. All files are equally old, so that none stands out. */
export async function inFolder<Value>(tree: Tree, use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'project-')));
  const anHourAgo = new Date(Date.now() - 3_600_000);
  try {
    for (const [path, content] of tree) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
      utimesSync(join(folder, path), anHourAgo, anHourAgo);
    }
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The project without a slip, and with all of its tests. */
export async function cleanTree(project: Project): Promise<Tree> {
  if (!project.package || !project.sha256) {
    return keep(readTree(project.folder), (path) => path !== 'tasks.yaml' && path !== probeName(project));
  }
  const archive = await fetchSdist(project.package, project.sha256);
  return inFolder(new Map(), async (folder) => {
    await demand('tar', ['-xzf', archive, '--strip-components=1', '--no-same-owner', '-C', folder]);
    return readTree(folder);
  });
}

export function probeName(project: Project): string {
  return `probe_${project.name}.py`;
}

export function visiblePart(tree: Tree, project: Project): Tree {
  return keep(tree, (path) => !project.withheld.some((entry) => path === entry || path.startsWith(`${entry}/`)));
}

export function withSlip(clean: Tree, task: Task): Tree {
  const source = clean.get(task.file);
  if (!source || !isSource(task.file)) throw new UserError(`${task.name}: ${task.file} is not a source file.`);
  return new Map(clean).set(task.file, Buffer.from(plant(source.toString(), task)));
}

/** The patched source among the original tests and configuration: editing those gains nothing. */
export function withSourceOf(patched: Tree, clean: Tree): Tree {
  return new Map([...keep(clean, (path) => !isSource(path)), ...keep(patched, isSource)]);
}
