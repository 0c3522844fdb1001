type Schema = Record<string, unknown>;

const SCHEMA_LISTS = ['anyOf', 'oneOf', 'prefixItems'];
const SCHEMA_MAPS = ['properties', '$defs'];
const WORTH_TELLING = ['minimum', 'maximum', 'default'];

/** Keeps only the keywords that a service takes. A bound or default that it does not take moves to the description. */
export function schemaWithin(keywords: readonly string[], schema: Schema): Schema {
  // zod bounds every integer at the safe range, which says nothing and can be refused as too complex.
  const entries = Object.entries(schema).filter(
    ([, value]) => typeof value !== 'number' || Math.abs(value) < Number.MAX_SAFE_INTEGER,
  );
  const kept = entries
    .filter(([keyword]) => keywords.includes(keyword))
    .map(([keyword, value]) => [keyword, inner(keywords, keyword, value)]);
  const told = entries
    .filter(([keyword]) => !keywords.includes(keyword) && WORTH_TELLING.includes(keyword))
    .map(([keyword, value]) => `${keyword} ${JSON.stringify(value)}`);
  if (told.length > 0) kept.push(['description', `${schema.description ?? ''} (${told.join(', ')})`.trim()]);
  return Object.fromEntries(kept);
}

function inner(keywords: readonly string[], keyword: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const narrowed = (schema: Schema): Schema => schemaWithin(keywords, schema);
  if (Array.isArray(value)) return SCHEMA_LISTS.includes(keyword) ? value.map(narrowed) : value;
  if (!SCHEMA_MAPS.includes(keyword)) return narrowed(value as Schema);
  return Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, narrowed(schema)]));
}
