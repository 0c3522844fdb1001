import { UserError } from '../errors.ts';
import type { Caution, Change, Ending } from '../result.ts';
import { findSecrets } from '../secrets.ts';
import { listed } from '../text.ts';
import { dependencyFiles } from '../verify/changes/dependencies.ts';
import { refuseOversizedChange } from '../workspace/limits.ts';
import { currentTree, type Run } from './run.ts';
import { runSetup } from './setup.ts';

export interface Proposal {
  title: string;
  summary: string;
  setAside?: readonly string[];
  cutShort?: boolean;
}

/** What the work comes to as it stands. Throws a `UserError` for a change that is over the limits. */
export async function conclude(run: Run, proposal: Proposal): Promise<Ending> {
  const { workspace, task, progress } = run;
  const { title, summary } = proposal;
  if (task.kind === 'review') return { kind: 'reviewed', summary, comments: progress.comments };
  let tree = await currentTree(run);
  const files = await workspace.trees.changes(workspace.start, tree);
  if (files.length === 0) return { kind: 'unchanged', summary };
  refuseOversizedChange(files.length, workspace.snapshots.sizeOf(files.map((file) => file.path)));

  const cleared = run.guard.clearUnpublishable();
  const dependencies = await dependencyFiles(workspace, files);
  const cautions = await reinstall(run, dependencies);
  if (progress.installed !== undefined) tree = await workspace.snapshot();
  const leak = task.willBePushed && (await secretIn(run, tree));
  if (leak) return unpublishable(leak, await workspace.changeTo(tree));

  // After a new install, the old code no longer has the dependencies that it was written for.
  const ranCommands = progress.ranCommands && progress.installed === undefined;
  const [evidence, change] = await Promise.all([
    run.verifier.gate(tree, { ...proposal, ranCommands }),
    workspace.changeTo(tree),
  ]);
  return {
    kind: 'changed',
    title,
    summary,
    change,
    evidence: {
      ...evidence,
      failures: withCleared(evidence.failures, cleared),
      cautions: [...evidence.cautions, ...cautions],
    },
  };
}

function withCleared(failures: string, cleared: readonly string[]): string {
  if (!failures || cleared.length === 0) return failures;
  return `${failures}\n\nRemoved before the tests, since no change can hold an ignored or secret file: ${listed(cleared)}.`;
}

function unpublishable(path: string, change: Change): Ending {
  const reason = `The change adds what looks like a credential to ${path}, so it cannot be pushed: take that out.`;
  return { kind: 'failed', reason, change };
}

/** Installs changed dependencies where the settings allow it, and otherwise says that they were not. */
async function reinstall(run: Run, paths: readonly string[]): Promise<Caution[]> {
  const { settings, workspace, guard, progress, budget } = run;
  // An install for an edit that was since taken back must be made again without it.
  if (paths.length === 0 && progress.installed === undefined) return [];
  const caution = (why: string): Caution[] => [
    { kind: 'dependencies', text: `Dependencies changed in ${listed(paths)} and were not installed again: ${why}` },
  ];
  if (settings.sandbox !== 'network' || !settings.setupCommand) {
    return caution('that takes a setup-command and sandbox: network.');
  }
  const state = (): Promise<string> => workspace.trees.diff(workspace.start, workspace.snapshots.latest, [], paths);
  if (progress.installed === (await state())) return [];
  // The old code must be tested with the old dependencies.
  await run.verifier.baseline();
  await run.verifier.settled();
  const { value: problem } = await guard.around(() => runSetup(run, budget.deadline));
  if (problem) throw new UserError(problem);
  progress.installed = await state();
  return [];
}

/** The first file to which the change adds a credential. One that was there before, such as a test's fake, may move. */
async function secretIn({ workspace }: Run, tree: string): Promise<string | undefined> {
  const diff = await workspace.trees.diff(workspace.start, tree, ['--text', '--unified=0']);
  const side = (text: string, sign: string): string =>
    text
      .split('\n')
      .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
      .join('\n');
  const known = new Set(findSecrets(side(diff, '-')));
  const leaking = diff
    .split(/^diff --git /m)
    .find((file) => findSecrets(side(file, '+')).some((secret) => !known.has(secret)));
  return leaking?.match(/ "?b\/(.*?)"?\n/)?.[1] ?? (leaking && 'a file');
}

/** A reply of plain text has no title, but its first sentence usually says what was done. */
export function titleFrom(summary: string): string {
  const [sentence = ''] = summary.replace(/^[#*\s]+/, '').split(/\n|[.:!](?:\s|$)/, 1);
  const title = sentence.replace(/^I(?: have|'ve)? /, '').replaceAll('**', '');
  return title.charAt(0).toUpperCase() + title.slice(1);
}
