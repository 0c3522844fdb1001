import { UserError } from '../../errors.ts';
import { compare } from '../comparison.ts';
import { fingerprint } from '../fingerprint.ts';
import { treeInTrailer } from '../markers.ts';
import { pullsFrom } from '../pulls.ts';
import type { BranchUpdate } from '../remote.ts';
import type { Pull } from '../shapes.ts';
import type { Site } from '../site.ts';
import { asOwnPull } from './pull-body.ts';

export interface WorkBranch extends BranchUpdate {
  /** The changes of its pull requests that were closed unmerged, by fingerprint. */
  declined: Map<string | undefined, Pull>;
}

type Branches = ReadonlyMap<string, string>;

/** What git refuses in a branch's name. */
const BAD_NAME = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[/-]|[/.]$|^(@|HEAD)$/u;

export function checkedBranchName(input: string, reserved: readonly string[]): string {
  const name = input.replace(/^refs\/heads\//, '');
  if (BAD_NAME.test(name) || !name) {
    throw new UserError(
      `The input branch is ${JSON.stringify(input)}, but it must be a name that git allows for a branch.`,
    );
  }
  if (!reserved.includes(name)) return name;
  throw new UserError(
    `The input branch is "${name}", but GemPilot never pushes to the default or the base branch: name another.`,
  );
}

/** The same from run to run, and different for each job of a matrix. `identity` is what tells such jobs apart. */
export function taskBranchName(task: string, identity: readonly string[]): string {
  const words = task.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const slug = words.slice(0, 5).join('-').slice(0, 40).replace(/-$/, '') || 'task';
  return `gempilot/${slug}-${fingerprint([task.replace(/\s+/g, ' '), ...identity].join('\n'))}`;
}

export function repairBranchName(failingBranch: string): string {
  return `gempilot/ci-${failingBranch.replaceAll('/', '--')}`;
}

export function unusedName(name: string, branches: Branches): string {
  let number = 1;
  while (branches.has(sibling(name, number))) number += 1;
  return sibling(name, number);
}

/**
 * The open pull request for this work, or else the branch for a new one. An old branch is reused when GemPilot alone
 * has committed to it since `start`. Otherwise `name--2` is tried, and so on.
 */
export async function findWork(
  site: Site,
  name: string,
  start: string,
  listing: Promise<Branches>,
): Promise<Pull | WorkBranch> {
  const closed: Pull[] = [];
  let free: BranchUpdate | undefined;
  for (let number = 1; ; number += 1) {
    const branch = sibling(name, number);
    const [pulls, branches] = await Promise.all([pullsFrom(site.api, branch, 'all'), listing]);
    const open = pulls.find((pull) => pull.state === 'open');
    if (open) return open;
    refuseObstacle(name, branches);
    closed.push(...pulls.filter((pull) => !pull.merged_at));
    const from = branches.get(branch);
    if (!free && (!from || (await isAllOwn(site, start, from)))) free = { branch, from };
    if (free && number >= lastSibling(name, branches)) {
      const own = await Promise.all(closed.map((pull) => asOwnPull(site.api, pull)));
      return { ...free, declined: new Map(own.flatMap((old) => (old ? [[old.facts.change, old.pull]] : []))) };
    }
  }
}

/** git cannot have both `gempilot` and `gempilot/issue-1`, and people do add the workflow on a branch of that name. */
function refuseObstacle(name: string, branches: Branches): void {
  const obstacle = [...branches.keys()].find((other) => name.startsWith(`${other}/`) || other.startsWith(`${name}/`));
  if (!obstacle) return;
  throw new UserError(
    `The branch ${obstacle} keeps git from making ${name}: rename or delete it, or set the input branch.`,
  );
}

function sibling(name: string, number: number): string {
  return number === 1 ? name : `${name}--${number}`;
}

function lastSibling(name: string, branches: Branches): number {
  const suffixes = [...branches.keys()].flatMap((other) => (other.startsWith(name) ? other.slice(name.length) : []));
  return Math.max(1, ...suffixes.map((suffix) => Number(/^--(\d\d?)$/.exec(suffix)?.[1] ?? 1)));
}

/** A branch that cannot be compared is left alone. */
function isAllOwn(site: Site, start: string, tip: string): Promise<boolean> {
  return compare(site, start, tip).then(
    ({ commits, complete }) => complete && commits.every(({ message, tree }) => treeInTrailer(message) === tree),
    () => false,
  );
}
