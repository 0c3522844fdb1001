/** Not a number for no values. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (Number(sorted[Math.ceil(sorted.length / 2) - 1]) + Number(sorted[Math.floor(sorted.length / 2)])) / 2;
}
