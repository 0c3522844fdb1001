/** A problem that its reader can mend. The message names the cause and the remedy, and is shown with no stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `.catch()`: a path that does not exist gives `undefined`, and every other error stays one. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined;
  throw error;
}

/** For work that starts before it is needed: its failure counts only where it is awaited. */
export function early<Value>(work: Promise<Value>): Promise<Value> {
  work.catch(() => {});
  return work;
}
