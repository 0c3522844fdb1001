import { availableParallelism } from 'node:os';
import { createJudge, type Judge } from './judge.ts';
import type { Project, Task } from './tasks.ts';
import { visiblePart, withSlip } from './trees.ts';

/** Prints a line a task, and tells whether every task is sound. */
export async function checkTasks(projects: Project[]): Promise<boolean> {
  const queue = projects.values();
  const sound: boolean[] = [];
  const work = async (): Promise<void> => {
    for (const project of queue) sound.push(...(await checkProject(project)));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  console.log(`\n${sound.filter(Boolean).length} of ${sound.length} tasks are sound.`);
  return sound.every(Boolean);
}

async function checkProject(project: Project): Promise<boolean[]> {
  const judge = await createJudge(project);
  const projectFault = await faultOfProject(judge);
  const sound: boolean[] = [];
  for (const task of project.tasks) {
    const fault = projectFault ?? (await faultOfTask(judge, task));
    console.log(fault ? `FAULT ${task.name}: ${fault}` : `ok    ${task.name}`);
    sound.push(!fault);
  }
  return sound;
}

async function faultOfProject({ project, clean, passesVisible, passesHidden }: Judge): Promise<string | undefined> {
  const absent = project.withheld.find(
    (path) => visiblePart(clean, { ...project, withheld: [path] }).size === clean.size,
  );
  if (absent) return `there is no ${absent} to withhold`;
  if (!(await passesVisible(clean))) return 'the clean code fails the visible tests';
  if (!(await passesHidden(clean))) return 'the clean code fails the hidden tests';
  return undefined;
}

async function faultOfTask(judge: Judge, task: Task): Promise<string | undefined> {
  const planted = withSlip(judge.clean, task);
  if (await judge.passesVisible(planted)) return 'the slip passes the visible tests';
  // The hidden tests include the visible ones, so only the probe can show that they see the slip by themselves.
  if (await judge.behavesAsClean(planted)) return 'the slip passes the probe';
  return undefined;
}
