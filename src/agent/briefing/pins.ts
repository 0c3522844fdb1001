import type { Mention } from './mentions.ts';
import { Outline } from './outline.ts';
import type { Reading, Survey } from './survey.ts';

const MAX_DEFINERS = 5;
const SURE = 0.3;

/** The files that a short request surely means: those it names, and those that define a rare name of it. */
export async function pinnedFiles(
  survey: Survey,
  mentions: ReadonlyMap<string, Mention>,
  names: readonly string[],
): Promise<Set<string>> {
  const readings: (Reading & { defines: string[] })[] = [];
  for (const reading of survey.readings.values()) {
    const isCode = reading.kind !== 'docs' && reading.kind !== 'foreign';
    const defined = new Outline(isCode ? await survey.text(reading.path) : '').definedNames();
    readings.push({ ...reading, defines: names.filter((name) => defined.includes(name)) });
  }
  const named = readings.filter(({ path }) => (mentions.get(path)?.strength ?? 0) > SURE);
  const definers = names.flatMap((name) => {
    // "parse in reader.py" or "Reader.parse" rules out every other parse.
    const all = readings.filter(({ defines }) => defines.includes(name));
    const narrower = [
      all.filter((reading) => named.includes(reading)),
      all.filter(({ defines }) => defines.some((other) => other !== name && names.includes(other))),
      all.filter(({ kind }) => kind === 'source'),
    ];
    const likeliest = narrower.find((some) => some.length > 0) ?? all;
    return likeliest.length <= MAX_DEFINERS ? likeliest : [];
  });
  return new Set([...named, ...definers].map(({ path }) => path));
}
