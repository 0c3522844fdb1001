import { onTestFinished } from 'vitest';
import { type Script, serveGemini } from './gemini-server.ts';

export type { GeminiRequest, Responder, Script } from './gemini-server.ts';
export { apiError, broken, calls, errors, type Step, says, using } from './gemini-steps.ts';

/** The stand-in, for the length of the running test, which fails if a rule was broken or the script ran out. */
export async function startGemini(script: Script) {
  const gemini = await serveGemini(script);
  onTestFinished(() => {
    gemini.close();
    if (gemini.faults.length > 0) throw new Error(`The Gemini stand-in objects:\n${gemini.faults.join('\n')}`);
  });
  return gemini;
}
