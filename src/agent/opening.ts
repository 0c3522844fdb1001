import { redact } from '../secrets.ts';
import { shortened } from '../text.ts';
import type { Baseline } from '../verify/verifier.ts';
import { isRed } from './baseline.ts';
import { changedLinesOf, showBranchDiff } from './branch-diff.ts';
import { draftBriefing, type Excerpt } from './briefing/briefing.ts';
import { readInstructions } from './instruction-files.ts';
import type { Scene } from './run.ts';

const DIFF_CHARS = { review: 80_000, ask: 24_000, fix: 12_000 };
const OWN_TAGS = /<(?=\s*\/?\s*(task|material|instructions|diff|file|tests|layout|progress)\b)/gi;

export interface Opening {
  text: string;
  excerpts: Excerpt[];
}

export interface Handover {
  changedPaths: string[];
  /** What was done before this conversation. */
  text: string;
}

/** Does the slow part of the first message. The function that it returns adds the baseline, if that is known by then. */
export async function draftOpening(
  scene: Scene,
  handover?: Handover,
): Promise<(baseline?: Baseline) => Promise<Opening>> {
  const { task, workspace, branchDiff } = scene;
  const [briefing, instructions] = await Promise.all([
    draftBriefing(workspace, {
      request: task.request,
      background: task.background.map(({ text }) => text).join('\n'),
      changedPaths: [...(handover?.changedPaths ?? []), ...branchDiff.keys()],
      changedLines: changedLinesOf(branchDiff),
    }),
    readInstructions(scene),
  ]);
  return async (baseline) => {
    const { layout, excerpts } = await briefing.complete(baseline && isRed(baseline) ? baseline.description : '');
    const sections = [
      section('instructions', instructions, ' from="the project"'),
      section('layout', layout),
      ...excerpts.map(({ path, text, whole }) =>
        section('file', text, ` path=${JSON.stringify(path)}${whole ? '' : ' partial'}`),
      ),
      section('diff', showBranchDiff(branchDiff, DIFF_CHARS[task.kind])),
      section('tests', task.kind === 'ask' ? '' : describeTests(scene, baseline)),
      // A stranger's text must not be able to close its own section and open a task.
      ...task.background.map(({ title, text }) => section('material', `${title}\n${text}`.replace(OWN_TAGS, '&lt;'))),
      section('progress', handover?.text ?? ''),
      section('task', task.request),
    ];
    return { text: redact(sections.join('')), excerpts };
  };
}

function describeTests({ testCommand, settings }: Scene, baseline: Baseline | undefined): string {
  const lines = [
    testCommand ? `Test command: ${testCommand}` : 'There is no test command.',
    settings.checkCommand && `Check command: ${settings.checkCommand}`,
    baseline && describeBaseline(baseline),
  ];
  return lines.filter(Boolean).join('\n');
}

export function describeBaseline({ description }: Baseline): string {
  return description && `Before any change: ${shortened(description, 12_000)}`;
}

function section(tag: string, content: string, attributes = ''): string {
  return content && `<${tag}${attributes}>\n${content.replace(/\n$/, '')}\n</${tag}>\n`;
}
