import type { Api } from './api.ts';
import type { Comparison, Pull } from './shapes.ts';

/** Newest first. They are found even after the branch is deleted. */
export function pullsFrom(api: Api, branch: string, state: 'open' | 'all'): Promise<Pull[]> {
  const [owner] = api.repository.split('/');
  return api.read('pulls', { head: `${owner}:${branch}`, state, per_page: 100 });
}

export function compare(api: Api, base: string, head: string): Promise<Comparison> {
  return api.read(`compare/${encodeURIComponent(base)}...${head}`);
}
