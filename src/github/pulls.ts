import type { Api } from './api.ts';
import type { Pull } from './shapes.ts';

export function isFork({ head }: Pull, repository: string): boolean {
  return head.repo?.full_name !== repository;
}

/** Newest first. They are found even after the branch is deleted. */
export async function pullsFrom(api: Api, branch: string, state: 'open' | 'all'): Promise<Pull[]> {
  const [owner] = api.repository.split('/');
  const pulls = await api.read<Pull[]>('pulls', { head: `${owner}:${branch}`, state, per_page: 100 });
  // An organisation can fork its own repository, and GitHub ignores a filter that it cannot read.
  return pulls.filter((pull) => pull.head.ref === branch && !isFork(pull, api.repository));
}
