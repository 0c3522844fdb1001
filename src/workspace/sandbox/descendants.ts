import { freemem, totalmem } from 'node:os';
import { endProcess, runQuietly } from '../process.ts';
import { systemProgram } from './host.ts';

const WATCH_MS = 100;

interface Listed {
  pid: number;
  parent: number;
  bytes: number;
}

/** Reaches those that left the process group, where no namespace holds them. */
export async function endDescendants(pid: number): Promise<void> {
  for (const descendant of await family(pid)) endProcess(descendant.pid);
}

/** Leaves the machine enough to stay responsive. */
function memoryLimit(): number {
  return 0.8 * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

/**
 * Aborts `excess` if a process and its descendants come to hold more than the limit, before the machine swaps to a
 * halt or the kernel ends a whole service. Gives the function that stops watching.
 */
export function watchMemory(pid: number, excess: AbortController, givenLimit?: number): () => void {
  let isLooking = false;
  const timer = setInterval(async () => {
    const limit = givenLimit ?? memoryLimit();
    // Forked processes count shared pages many times over, so the machine's own figure must agree.
    if (isLooking || totalmem() - freemem() < limit) return;
    isLooking = true;
    if ((await family(pid)).reduce((sum, { bytes }) => sum + bytes, 0) > limit) excess.abort();
    isLooking = false;
  }, WATCH_MS);
  return () => clearInterval(timer);
}

/** Empty on a machine without `ps`. */
async function family(pid: number): Promise<Listed[]> {
  const ps = systemProgram('ps');
  const listing =
    ps && (await runQuietly([ps, '-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss=']).catch(() => undefined));
  const all = (listing ? listing.output.split('\n') : []).map((line): Listed => {
    const [id = 0, parent = 0, kibibytes = 0] = line.trim().split(/\s+/).map(Number);
    return { pid: id, parent, bytes: kibibytes * 1024 };
  });
  const members = all.filter((listed) => listed.pid === pid);
  for (const member of members) members.push(...all.filter((listed) => listed.parent === member.pid));
  return members;
}
