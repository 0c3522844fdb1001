import * as z from 'zod/mini';
import { UserError } from '../../errors.ts';
import { shellWord } from '../../text.ts';
import { findPython } from '../../verify/finding/plan.ts';
import { activation } from '../../verify/runners/python.ts';
import { runShell } from './run-command.ts';
import { locateFile } from './text-files.ts';
import { defineTool } from './tool.ts';

export const runPythonFile = defineTool({
  name: 'run_python_file',
  description: 'Run a .py file, for up to 30 s.',
  parameters: z.strictObject({ file_path: z.string(), args: z.optional(z.array(z.coerce.string())) }),
  changesFiles: true,
  async run({ file_path, args = [] }, run) {
    const { path } = await locateFile(run.workspace, file_path);
    if (!path.endsWith('.py')) throw new UserError(`${file_path} is not a Python file: use run_command.`);
    const python = await findPython(run.workspace);
    return runShell(run, activation(python) + [python, ...[`./${path}`, ...args].map(shellWord)].join(' '));
  },
});
