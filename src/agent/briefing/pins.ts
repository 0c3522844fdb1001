import type { Mention } from './mentions.ts';
import type { Survey } from './survey.ts';

const MAX_DEFINERS = 3;
const SURE = 0.3;

/** The files that a short request surely means: those it names, and those that define a rare name of it. */
export function pinnedFiles(
  survey: Survey,
  mentions: ReadonlyMap<string, Mention>,
  names: readonly string[],
): Set<string> {
  const readings = [...survey.readings.values()];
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
