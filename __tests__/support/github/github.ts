import { randomBytes } from 'node:crypto';
import { git, scratchFolder } from '../project.ts';
import { Person } from './person.ts';
import type { Check, Issue, Permissions, Pull, Run, Step, Token, User } from './records.ts';
import type { Changes } from './remote.ts';
import { serve } from './server.ts';
import { type Settings, State } from './state.ts';
import { type Fault, type Match, type Request, Traffic } from './traffic.ts';
import { Triggers } from './triggers.ts';

const PERMISSIONS: Permissions = {
  contents: 'write',
  issues: 'write',
  'pull-requests': 'write',
  actions: 'read',
  checks: 'read',
  statuses: 'read',
};

type NewJob = { name?: string; expired?: boolean; steps: (Partial<Step> & { name: string })[] };
type NewRun = { name?: string; event?: string; actor?: User; log?: string; jobs?: NewJob[] };

const outcome = (parts: { conclusion: string }[]) =>
  parts.find(({ conclusion }) => !['success', 'skipped'].includes(conclusion))?.conclusion ?? 'success';

/** One repository on a GitHub that lives on loopback until the test ends. */
export class GitHub extends State {
  readonly traffic = new Traffic();
  readonly requests = this.traffic.api;
  readonly gitRequests = this.traffic.git;
  readonly triggers = new Triggers(this);
  readonly maintainer = this.as('maintainer');
  readonly outsider = this.as('outsider');
  /** The job's GITHUB_TOKEN. */
  token: string;

  /** Acts as this account, which is made on first use. */
  as(login: string, details?: Partial<User>) {
    return new Person(this, Object.assign(this.user(login) ?? this.addUser(login, details), details));
  }

  /** `permissions` are changes to the usual ones: all that GemPilot can use. */
  addToken(kind: Token['kind'], login: string, permissions: Permissions = {}) {
    const random = (size: number) => randomBytes(size).toString('base64url');
    const token =
      kind === 'personal' ? `github_pat_${random(60)}` : `ghs_15368_eyJ${random(24)}.${random(60)}.${random(48)}`;
    this.tokens.set(token, { kind, user: this.as(login).user, permissions: { ...PERMISSIONS, ...permissions } });
    return token;
  }

  fail(match: Match, fault: Fault, { times = 1 } = {}) {
    this.traffic.fail(match, fault, times);
  }

  /** The request waits until `hook` has finished. */
  before(match: Match, hook: (request: Request) => unknown, { times = 1 } = {}) {
    this.traffic.before(match, hook, times);
  }

  /** A finished workflow run on the tip. By default one job, whose test step fails with `log`. */
  addRun(target: string | Pull, { name = 'CI', event, actor = this.maintainer.user, log = '', jobs }: NewRun = {}) {
    const usual = [{ name: 'actions/checkout@v7' }, { name: 'python3 tests.py', conclusion: 'failure', log }];
    const finished = (jobs ?? [{ steps: usual }]).map((job: NewJob) => {
      const steps = job.steps.map((step) => ({ conclusion: 'success', log: '', ...step }));
      return { id: this.nextId(), name: 'test', ...job, steps, conclusion: outcome(steps) };
    });
    const where =
      typeof target === 'string'
        ? { event: event ?? 'push', branch: target, sha: this.tip(target) }
        : { event: event ?? 'pull_request', branch: target.head, sha: target.headSha, fork: target.fork };
    const run: Run = {
      id: this.nextId(),
      name,
      actor,
      ...where,
      createdAt: this.now(),
      jobs: finished,
      conclusion: outcome(finished),
    };
    this.runs.push(run);
    for (const { id, name, conclusion } of finished) this.addCheck(run.sha, { id, name, conclusion, runId: run.id });
    return run;
  }

  /** A check run of some other app. */
  addCheck(sha: string, check: Partial<Check> & { name: string }) {
    this.checks.push({ id: this.nextId(), sha, conclusion: 'failure', createdAt: this.now(), ...check });
  }

  addStatus(sha: string, context: string, state = 'failure', description = '') {
    this.statuses.push({ id: this.nextId(), sha, context, state, description, createdAt: this.now() });
  }

  commentsOn({ number }: Issue) {
    return this.comments.filter((comment) => comment.number === number);
  }

  branches() {
    return this.remote.refs('refs/heads').map((ref) => ref.replace('refs/heads/', ''));
  }

  /** Runs git in the bare repository. */
  git(...args: string[]) {
    return this.remote.git(args);
  }

  read(revision: string, path: string) {
    return this.remote.bytes(['show', `${revision}:${path}`]).toString();
  }

  /** A fresh clone of a branch, made from disk: a blocking git call to `serverUrl` would wait for this process. */
  clone(branch = this.settings.defaultBranch) {
    const folder = scratchFolder();
    git(folder, 'clone', '--quiet', '--template=', '--branch', branch, this.remote.path, '.');
    return folder;
  }
}

export async function startGitHub(files: Changes, options: Partial<Settings> & { permissions?: Permissions } = {}) {
  const { permissions, ...settings } = options;
  const github = new GitHub(settings);
  github.token = github.addToken('actions', 'github-actions[bot]', permissions);
  github.maintainer.push(github.settings.defaultBranch, files, { message: 'Start' });
  github.serverUrl = await serve(github, github.traffic);
  return github;
}
