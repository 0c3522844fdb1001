import type { Pull, User } from '../records.ts';
import type { State } from '../state.ts';

export const LONG_AGO = '2020-01-01T00:00:00Z';

export const nodeId = (prefix: string, id: number | string) =>
  `${prefix}_${Buffer.from(`${id}`).toString('base64url')}`;

/** `{ name_url: 'base/name' }` for each name. */
export const urls = (base: string, names: string) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));

export const filled = (names: string, value: unknown) =>
  Object.fromEntries(names.split(' ').map((name) => [name, value]));

export function userShape(state: State, { id, login, type }: User) {
  const url = `${state.apiUrl}/users/${encodeURIComponent(login)}`;
  return {
    ...{ login, id, node_id: nodeId('U', id), type, site_admin: false, gravatar_id: '', url },
    html_url: `${state.serverUrl}/${encodeURIComponent(login)}`,
    ...urls(url, 'avatar events followers following gists organizations received_events repos starred subscriptions'),
  };
}

export const profileShape = (state: State, user: User) => ({
  ...userShape(state, user),
  ...filled('name bio blog company email hireable location', null),
  ...filled('followers following public_gists public_repos', 0),
  ...filled('created_at updated_at', LONG_AGO),
  user_view_type: 'public',
});

const REPOSITORY_URLS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
  languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees`;

export function repositoryShape(state: State, fork?: Pull['fork']) {
  if (fork?.deleted) return null;
  const owner = fork?.owner ?? state.user(state.owner);
  const full_name = `${owner.login}/${state.repo}`;
  const [id, url, html_url] = [
    owner.id + 1_000_000,
    `${state.apiUrl}/repos/${full_name}`,
    `${state.serverUrl}/${full_name}`,
  ];
  return {
    ...{ id, node_id: nodeId('R', id), name: state.repo, full_name, url, html_url, fork: Boolean(fork) },
    owner: userShape(state, owner),
    private: state.settings.private,
    visibility: state.settings.private ? 'private' : 'public',
    default_branch: state.settings.defaultBranch,
    ...filled('clone_url git_url ssh_url svn_url', `${html_url}.git`),
    ...urls(url, REPOSITORY_URLS),
    ...filled('description homepage language license mirror_url', null),
    ...filled('forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count', 0),
    ...filled('archived disabled has_discussions has_downloads has_pages has_projects has_wiki', false),
    ...filled('created_at updated_at pushed_at', LONG_AGO),
    has_issues: true,
    topics: [],
  };
}
