import type { Tokens } from '../result.ts';

/** US dollars for a million tokens of each kind. */
type Price = Tokens;

const price = (input: number, cached: number, output: number): Price => ({ input, cached, output });

const HIGHEST = price(4, 0.2, 20);

// As of January 2027.
const PRICES = new Map<string, Price>([
  ['gemini-helium', price(1.5, 0.075, 7.5)],
  ['gemini-4-hydrogen', price(1.5, 0.075, 7.5)],
  ['gemini-4-neon', price(3, 0.15, 15)],
  ['gemini-4-carbon', HIGHEST],
  ['gemini-4-argon', HIGHEST],
  ['gemini-3.8-flash', price(1.5, 0.15, 7.5)],
  ['gemini-3.5-flash-lite', price(0.3, 0.03, 2.5)],
  ['gemini-3.1-flash-lite', price(0.25, 0.025, 1.5)],
  ['gemini-3.1-pro-preview', price(2, 0.2, 12)],
]);

const LONG_PROMPT_TOKENS = 200_000;
const LONG_PROMPT_PRICES = new Map<string, Price>([['gemini-3.1-pro-preview', price(4, 0.4, 18)]]);

/** The estimated cost of one request. An alias has the price of the model that served it. */
export function costOf(tokens: Tokens, id: string, servedBy = id): number {
  const model = PRICES.has(id) ? id : servedBy;
  const longPrompt = tokens.input > LONG_PROMPT_TOKENS ? LONG_PROMPT_PRICES.get(model) : undefined;
  const { input, cached, output } = longPrompt ?? PRICES.get(model) ?? HIGHEST;
  return ((tokens.input - tokens.cached) * input + tokens.cached * cached + tokens.output * output) / 1e6;
}
