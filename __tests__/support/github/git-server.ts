import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { followBranches } from './issues.ts';
import type { Token } from './records.ts';
import { GIT_ENV } from './remote.ts';
import { allows } from './routes/route.ts';
import type { State } from './state.ts';

const UPDATE_HOOK = `#!/bin/sh
ref=$1 new=$3
refuse() { printf '%s\\n' "$@" >&2; exit 1; }
for branch in $PROTECTED_BRANCHES; do
  [ "$ref" != "refs/heads/$branch" ] ||
    refuse "error: GH006: Protected branch update failed for $ref." "- Changes must be made through a pull request."
done
case $new in *[!0]*) ;; *) exit 0 ;; esac
if [ "$WORKFLOWS" != write ]; then
  file=$(git log -c --format= --name-only "$new" --not --branches -- .github/workflows | grep -m 1 .)
  [ -z "$file" ] ||
    refuse "refusing to allow a GitHub App to create or update workflow \\\`$file\\\` without \\\`workflows\\\` permission"
fi
[ "$REQUIRE_SIGNATURES" != true ] || [ -z "$(git rev-list "$new" --not --branches)" ] ||
  refuse "error: GH013: Repository rule violations found for $ref." "- Commits must have verified signatures."
`;

const refusal = (status: number, body: string, headers = {}) => ({ status, body, headers });

/** For a git request, its path within the repository and whether it belongs to a push. */
export function gitRequest(state: State, url: URL) {
  const path = new RegExp(`^/${state.fullName}(?:\\.git)?(/info/refs|/git-\\w+-pack|/info/lfs/objects/\\w+)$`).exec(
    url.pathname,
  )?.[1];
  return path && { path, push: `${url.pathname}${url.search}`.endsWith('git-receive-pack') };
}

export function gitToken({ headers }: IncomingMessage) {
  const basic = /^basic (.+)/i.exec(headers.authorization ?? '')?.[1];
  return (
    basic &&
    Buffer.from(basic, 'base64')
      .toString()
      .replace(/^[^:]*:/, '')
  );
}

async function backend(state: State, token: Token, request: IncomingMessage, url: URL, body: Buffer) {
  const { headers, method } = request;
  const env = {
    ...GIT_ENV,
    GIT_PROJECT_ROOT: state.remote.path,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: `${headers['git-protocol'] ?? ''}`,
    PATH_INFO: gitRequest(state, url).path,
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: method,
    REMOTE_USER: token.user.login,
    CONTENT_TYPE: headers['content-type'],
    HTTP_CONTENT_ENCODING: headers['content-encoding'],
    WORKFLOWS: token.permissions.workflows,
    PROTECTED_BRANCHES: state.settings.protectedBranches.join(' '),
    REQUIRE_SIGNATURES: `${state.settings.requireSignatures}`,
  };
  const child = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  // The backend may answer before it has read everything.
  child.stdin.on('error', () => {}).end(body);
  const output = await buffer(child.stdout);
  const split = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, split).toString().split('\r\n');
  const { Status = '200', ...rest } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(split + 4) };
}

/** The download half of Git LFS. */
function serveLargeFiles({ largeFiles }: State, url: URL, body: Buffer) {
  if (!url.pathname.endsWith('/batch')) return { status: 200, body: largeFiles.get(url.pathname.split('/').at(-1)) };
  const objects = JSON.parse(body.toString()).objects.map((object) =>
    largeFiles.has(object.oid)
      ? { ...object, actions: { download: { href: new URL(object.oid, url).href } } }
      : { ...object, error: { code: 404, message: 'Object does not exist on the server' } },
  );
  return { status: 200, headers: { 'content-type': 'application/vnd.git-lfs+json' }, body: { objects } };
}

export async function serveGit(state: State, request: IncomingMessage, url: URL, body: Buffer) {
  if (request.headersDistinct.authorization?.length > 1) return refusal(400, 'Duplicate header: "Authorization"');
  const token = state.tokens.get(gitToken(request));
  if (!token) return refusal(401, 'Invalid username or token.', { 'www-authenticate': 'Basic realm="GitHub"' });
  if (!allows(state, token, 'contents', 'read')) return refusal(404, 'Repository not found.');
  if (url.pathname.includes('/info/lfs/')) return serveLargeFiles(state, url, body);
  if (!gitRequest(state, url).push) return backend(state, token, request, url, body);
  if (!allows(state, token, 'contents', 'write')) {
    const denied = `Permission to ${state.fullName}.git denied to ${token.user.login}.`;
    return refusal(403, state.settings.private ? 'Write access to repository not granted.' : denied);
  }
  if (mkdirSync(join(state.remote.path, 'hooks'), { recursive: true })) {
    writeFileSync(join(state.remote.path, 'hooks/update'), UPDATE_HOOK, { mode: 0o755 });
  }
  const reply = await backend(state, token, request, url, body);
  followBranches(state, token.user);
  return reply;
}
