const NOT_THERE =
  /ENOENT|No such file|NoSuchFile|FileNotFound|No module named|cannot import name|Cannot find (module|package)|Failed to (resolve|load)|: not found/i;

/** Whether the output complains that one of these files, or a folder of theirs, is not there. */
export function lacksOneOf(paths: readonly string[], output: string): boolean {
  const parts = new Set(paths.flatMap((path) => path.replace(/\.\w+$/, '').split('/')));
  // What follows names the importer or the folder, which may well be there.
  const complaints = output
    .split('\n')
    .filter((line) => NOT_THERE.test(line))
    .map((line) => line.replace(/ (imported )?from .*/, ''));
  const lastPart = (word: string): string[] => word.slice(word.lastIndexOf('/') + 1).split('.');
  return complaints.some((line) =>
    (line.match(/[^\s'"`:,]+/g) ?? []).flatMap(lastPart).some((part) => part && parts.has(part)),
  );
}
