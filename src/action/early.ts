/** For work that starts before it is needed: its failure counts only where it is awaited. */
export function early<Value>(work: Promise<Value>): Promise<Value> {
  work.catch(() => {});
  return work;
}
