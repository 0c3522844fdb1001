import type { Api } from './api.ts';
import type { Comparison, Pull } from './shapes.ts';

export function isFork({ head, base }: Pull): boolean {
  return !head.repo || head.repo.full_name !== base.repo?.full_name;
}

/** Newest first. They are found even after the branch is deleted. */
export async function pullsFrom(api: Api, branch: string, state: 'open' | 'all'): Promise<Pull[]> {
  const [owner] = api.repository.split('/');
  const pulls = await api.read<Pull[]>('pulls', { head: `${owner}:${branch}`, state, per_page: 100 });
  // An organisation can fork its own repository.
  return pulls.filter((pull) => !isFork(pull));
}

export function compare(api: Api, base: string, head: string): Promise<Comparison> {
  return api.read(`compare/${encodeURIComponent(base)}...${head}`);
}
