import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { UserError } from '../../src/errors.ts';

export const SETS = ['tuning', 'kept-apart'] as const;
export type SetName = (typeof SETS)[number];

const slipSchema = z.strictObject({
  request: z.string().startsWith('fix '),
  file: z.string(),
  line: z.int().positive().optional(),
  right: z.string().min(1),
  wrong: z.string(),
});

const projectSchema = z
  .strictObject({
    package: z.string().includes('==').optional(),
    sha256: z.hash('sha256').optional(),
    framework: z.enum(['pytest', 'unittest']),
    testCommand: z.string().optional(),
    withheld: z.array(z.string()).default([]),
    tasks: z.record(z.string(), slipSchema),
  })
  .refine((project) => !project.package === !project.sha256, 'package and sha256 go together');

export type Task = z.output<typeof slipSchema> & { name: string };

export type Project = Omit<z.output<typeof projectSchema>, 'tasks'> & {
  name: string;
  set: SetName;
  folder: string;
  tasks: Task[];
};

/** `only` names a project, or a task as `project/task`. */
export function loadProjects(sets: readonly SetName[], only?: string): Project[] {
  const projects = sets
    .flatMap((set) => projectNames(set).map((name) => loadProject(set, name)))
    .map((project) => ({
      ...project,
      tasks: project.tasks.filter((task) => !only || only === project.name || only === task.name),
    }))
    .filter((project) => project.tasks.length > 0);
  if (projects.length === 0) throw new UserError(`No project or task in ${sets.join(' or ')} is named ${only}.`);
  return projects;
}

function projectNames(set: SetName): string[] {
  const entries = readdirSync(join(import.meta.dirname, set), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory() && /^[a-z]/.test(entry.name)).map((entry) => entry.name);
}

function loadProject(set: SetName, name: string): Project {
  const folder = join(import.meta.dirname, set, name);
  const parsed = projectSchema.safeParse(parse(readFileSync(join(folder, 'tasks.yaml'), 'utf8')));
  if (!parsed.success) throw new UserError(`${set}/${name}/tasks.yaml: ${z.prettifyError(parsed.error)}`);
  const tasks = Object.entries(parsed.data.tasks).map(([key, slip]) => ({ ...slip, name: `${name}/${key}` }));
  return { ...parsed.data, name, set, folder, tasks };
}

/** The source with the task's slip in it. A line that this leaves blank is dropped. */
export function plant(source: string, task: Task): string {
  const lines = source.split('\n');
  const places = lines.flatMap((text, index) =>
    task.line && task.line !== index + 1 ? [] : Array<number>(text.split(task.right).length - 1).fill(index),
  );
  const [place] = places;
  if (place === undefined || places.length > 1) {
    const where = task.line ? `line ${task.line} of ${task.file}` : task.file;
    throw new UserError(`${task.name}: "${task.right}" must occur once in ${where}, not ${places.length} times.`);
  }
  const planted = lines[place]?.replace(task.right, () => task.wrong);
  return lines.toSpliced(place, 1, ...(planted?.trim() ? [planted] : [])).join('\n');
}
