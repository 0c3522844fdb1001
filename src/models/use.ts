import type { EngineUse, Tokens } from '../result.ts';

export const NO_TOKENS: Tokens = { input: 0, cached: 0, output: 0 };

export function unused(name: string): EngineUse {
  return { name, requests: 0, tokens: NO_TOKENS, costUsd: 0 };
}

export function countRequest(use: EngineUse, { input, cached, output }: Tokens, costUsd = 0): void {
  const sum = use.tokens;
  use.requests += 1;
  use.tokens = { input: sum.input + input, cached: sum.cached + cached, output: sum.output + output };
  use.costUsd += costUsd;
}
