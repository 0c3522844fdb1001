import * as z from 'zod/mini';
import { SCHEMA_KEYWORDS, type ToolDeclaration } from '../../models/model.ts';
import type { Task } from '../../result.ts';
import { addReviewComment } from './add-review-comment.ts';
import { editFile } from './edit-file.ts';
import { finish } from './finish.ts';
import { getFileContent } from './get-file-content.ts';
import { getFilesInfo } from './get-files-info.ts';
import { runCommand } from './run-command.ts';
import { runPythonFile } from './run-python-file.ts';
import { searchFiles } from './search-files.ts';
import type { Tool } from './tool.ts';
import { writeFile } from './write-file.ts';

const TOOLS = [
  getFilesInfo,
  getFileContent,
  searchFiles,
  writeFile,
  editFile,
  runPythonFile,
  runCommand,
  addReviewComment,
  finish,
];

export function toolsFor(kind: Task['kind']): Tool[] {
  return TOOLS.filter((tool) => (tool.changesFiles ? kind === 'fix' : (tool.onlyIn ?? kind) === kind));
}

export function declarationsFor(kind: Task['kind']): ToolDeclaration[] {
  return toolsFor(kind).map(({ name, description, parameters }) => {
    // Arguments are checked here, so no bound is lost with its keyword.
    const { $schema, ...schema } = z.toJSONSchema(parameters, {
      override: ({ jsonSchema }) => {
        for (const key of Object.keys(jsonSchema)) if (!SCHEMA_KEYWORDS.includes(key)) delete jsonSchema[key];
      },
    });
    return { name, description, parameters: schema };
  });
}
