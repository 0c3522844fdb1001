// What a run used, as plain text.
import type { EngineUse, Result } from '../result.ts';
import { count } from '../text.ts';

export function totalUse(engines: readonly EngineUse[]): { requests: number; tokens: number; costUsd: number } {
  const sum = (value: (use: EngineUse) => number): number => engines.reduce((total, use) => total + value(use), 0);
  return {
    requests: sum((use) => use.requests),
    tokens: sum((use) => use.tokens.input + use.tokens.output),
    costUsd: Number(sum((use) => use.costUsd).toFixed(6)),
  };
}

/** Those that did some of the work, as against those that were only tried. */
export function workingEngines(engines: readonly EngineUse[]): EngineUse[] {
  return engines.filter((use) => !use.leftBecause || use.tokens.output > 0);
}

/** Model, requests, tokens, cost, time and isolation. */
export function usageLine({ engines, seconds, isolation }: Result): string {
  const { requests, tokens, costUsd } = totalUse(engines);
  const working = workingEngines(engines);
  // A request that timed out may be billed, and a cost needs a name beside it.
  const names = engines.flatMap((use) => {
    if (!working.includes(use)) return use.costUsd > 0 ? `${use.name} (no answer)` : [];
    return use.servedBy ? `${use.name} (served by ${use.servedBy})` : use.name;
  });
  const nobody = requests > 0 ? 'no model answered' : 'no model';
  const cost = costUsd === 0 ? '$0' : `about $${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
  const parts = [names.join(', then ') || nobody, count(requests, 'request'), count(tokens, 'token'), cost];
  return [...parts, duration(seconds), `sandbox: ${isolation}`].join(' · ');
}

/** The run's notes, and why each model was left. */
export function notesOf({ engines, notes }: Result): string[] {
  return [...engines.flatMap((use) => (use.leftBecause ? `Left ${use.name}: ${use.leftBecause}` : [])), ...notes];
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}
