import { UserError } from '../../errors.ts';
import type { Step } from './toolchains.ts';

export interface WorkflowPlan {
  /** OWNER/REPO@REF */
  action: string;
  steps: readonly Step[];
  /** By input name. */
  inputs: Readonly<Record<string, string | undefined>>;
}

const expression = (text: string): string => `\${{ ${text} }}`;

export function workflowText({ action, steps, inputs }: WorkflowPlan): string {
  return `name: GemPilot

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  issues:
    types: [labeled]

jobs:
  gempilot:
    # Other comments start no runner. GemPilot itself checks for write access.
    if: contains(github.event.comment.body || github.event.review.body, '/gempilot') || github.event.label.name == 'gempilot'
    runs-on: ubuntu-latest
    timeout-minutes: ${Math.ceil(Number(inputs['max-minutes'] ?? 50)) + 10}
    # Commands run side by side, and a change that lands second gets a pull request of its own. To queue them instead,
    # take these three lines together: without "queue", which actionlint 1.7.12 rejects, GitHub drops waiting commands.
    # concurrency:
    #   group: gempilot-${expression('github.event.issue.number || github.event.pull_request.number')}
    #   queue: max
    permissions:
      contents: write
      issues: write
      pull-requests: write
      actions: read
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${steps.map(stepText).join('')}      - id: gempilot
        uses: ${action}
        with:
          gemini-api-key: ${expression('secrets.GEMINI_API_KEY')}
${inputLines(inputs)}      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${expression('steps.gempilot.outputs.patch-path')}
`;
}

function stepText(step: Step): string {
  const head = step.uses ? `uses: ${step.uses}` : `run: ${step.run}`;
  return `      - ${head}\n${step.with ? `        with:\n${inputLines(step.with)}` : ''}`;
}

function inputLines(inputs: WorkflowPlan['inputs']): string {
  return Object.entries(inputs)
    .map(([name, value]) => (value ? `          ${name}: ${scalar(value)}\n` : ''))
    .join('');
}

/** JSON is YAML, so it quotes whatever could be read as something else. */
function scalar(value: string): string {
  if (value.includes('${{')) throw new UserError(`GitHub would evaluate the expression in ${value}: leave it out.`);
  const isPlain = /^[a-z.][\w ./&=,'[\]-]*$/i.test(value) && !/^(on|off|yes|no|null|true|\.\d+)$| $/i.test(value);
  return isPlain ? value : JSON.stringify(value);
}
