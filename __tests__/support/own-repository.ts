import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ENTRY, REPOSITORY } from './project.ts';

function filesUnder(folder: string, name: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [join(name, relative(folder, path)), readFileSync(path)]));
}

/** What this repository's workflows consist of: the action with its bundle, the workflows and the examples. */
export const workflowFiles = () => ({
  'action.yml': readFileSync(join(REPOSITORY, 'action.yml')),
  ...filesUnder(dirname(ENTRY), 'dist'),
  ...filesUnder(join(REPOSITORY, '.github'), '.github'),
  ...filesUnder(join(REPOSITORY, 'examples'), 'examples'),
});
