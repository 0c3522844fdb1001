import * as z from 'zod/mini';
import type { Ending, Task } from '../../result.ts';
import type { Run } from '../run.ts';

export interface Outcome {
  /** `failed` ran but went wrong, like a command with an exit status; `refused` did nothing. */
  status: 'ok' | 'failed' | 'refused';
  text: string;
  /** Ends the run. */
  ending?: Ending;
}

export interface Tool<Parameters extends z.ZodMiniObject = z.ZodMiniObject> {
  name: string;
  /** Sent with every request, so each word must earn its place. */
  description: string;
  parameters: Parameters;
  /** Such a tool waits for the baseline, and is offered only in a fix. */
  changesFiles?: boolean;
  onlyIn?: Task['kind'];
  /** A string is a success. A thrown `UserError` goes back to the model. */
  run(args: z.output<Parameters>, run: Run): Promise<string | Outcome>;
}

export function defineTool<Parameters extends z.ZodMiniObject>(tool: Tool<Parameters>): Tool {
  return tool;
}

export const lineNumber = z.coerce.number().check(z.int(), z.gte(1));
export const someText = z.string().check(z.minLength(1));
export const someWords = z.string().check(z.trim(), z.minLength(1));
