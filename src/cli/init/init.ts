import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../errors.ts';
import { printable } from '../../printable.ts';
import type { Settings } from '../../settings.ts';
import { findTestCommand } from '../../verify/finding/plan.ts';
import { projectOf } from '../../verify/finding/project.ts';
import { confine } from '../../workspace/paths.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { FLAGS } from '../arguments.ts';
import { withRunFolders } from '../folders.ts';
import { stdout } from '../terminal.ts';
import { actionAddress } from './action-address.ts';
import { findToolchains } from './toolchains.ts';
import { type WorkflowPlan, workflowText } from './workflow.ts';

const WORKFLOW = '.github/workflows/gempilot.yml';

const REMAINING_STEPS = `What is left:
  1. Add your Gemini key as the Actions secret GEMINI_API_KEY:  gh secret set GEMINI_API_KEY
  2. In the repository's Settings > Actions > General, turn on
     "Allow GitHub Actions to create and approve pull requests".
  3. Commit the workflow to the default branch, then comment on an issue:  /gempilot fix`;

export async function init(settings: Settings, flags: ReadonlyMap<string, string>): Promise<void> {
  const action = await actionAddress(flags.get('action'));
  const { root, plan } = await withRunFolders(async (folders) => {
    const workspace = await Workspace.open(settings.workingDirectory, folders, () => {});
    return { root: workspace.root, plan: await planFor(workspace, settings, flags) };
  });
  if (!existsSync(join(root, '.git')))
    throw new UserError('This folder is not in a git repository: run init in a clone of yours.');
  const file = join(root, confine(root, WORKFLOW));
  const text = workflowText({ action, ...plan });
  const isThere = existsSync(file);
  if (isThere && readFileSync(file, 'utf8') !== text) {
    throw new UserError(`${WORKFLOW} exists and was left as it is: move it away to have a new one written.`);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  const commands = Object.entries(plan.inputs).flatMap(([name, value]) =>
    value ? `  ${name}: ${printable(value)}` : [],
  );
  const missing = plan.inputs['test-command']
    ? []
    : ['  No tests were found. Add a test-command, or every pull request is an untested draft.'];
  stdout.line(
    [stdout.paint('bold', isThere ? `${WORKFLOW} is up to date.` : `Wrote ${WORKFLOW}.`), ...commands, ...missing].join(
      '\n',
    ),
  );
  stdout.line(`\n${REMAINING_STEPS}`);
}

async function planFor(
  workspace: Workspace,
  settings: Settings,
  flags: ReadonlyMap<string, string>,
): Promise<Omit<WorkflowPlan, 'action'>> {
  const { prefix } = workspace;
  const [project, testCommand] = await Promise.all([projectOf(workspace), findTestCommand(workspace, settings)]);
  const toolchains = await findToolchains({ project, prefix, testCommand });
  const chained = (key: 'setup' | 'check'): string =>
    toolchains.flatMap((toolchain) => toolchain[key] ?? []).join(' && ');
  const given = [...flags].filter(([name]) => FLAGS[name]?.setting && name !== 'working-directory');
  const inputs = {
    'working-directory': prefix.slice(0, -1),
    'setup-command': chained('setup'),
    'test-command': toolchains.find((toolchain) => toolchain.test)?.test ?? testCommand,
    'check-command': chained('check'),
    ...Object.fromEntries(given),
  };
  return { steps: toolchains.flatMap((toolchain) => toolchain.steps), inputs };
}
