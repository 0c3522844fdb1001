const ASKING =
  /^\W*(please\W+)?(how|what|why|where|which|who|when|is|are|does|explain|describe|summari[sz]e|list|read|tell)\b/i;
const NEEDS_TESTS = /\b(fix|add|create|write|change|update|remove|rename|make|implement|refactor|tests?|fail\w*)\b/i;

/** Such a request starts no baseline. If it leads to a change after all, the gate runs one then. */
export function isPlainQuestion(request: string): boolean {
  return ASKING.test(request) && !NEEDS_TESTS.test(request);
}
