import { jsonObject } from '../../json.ts';
import { hasAbove, packageManagerOf } from '../../verify/finding/package-manager.ts';
import type { Project } from '../../verify/finding/project.ts';

export interface Step {
  uses?: string;
  run?: string;
  with?: Record<string, string>;
}

/** Steps install only the toolchain. Dependencies go in `setup`, which GemPilot runs on the revision that it changes. */
export interface Toolchain {
  steps: Step[];
  setup?: string;
  check?: string;
  /** The test command as it reads on a runner. */
  test?: string;
}

interface Findings {
  project: Project;
  /** From the repository's root to the working directory. */
  prefix: string;
  testCommand: string | undefined;
}

const VENV = '.venv/bin/';

async function python({ project, prefix, testCommand }: Findings): Promise<Toolchain | undefined> {
  const { has, files, read } = project;
  const requirements = files.filter((path) =>
    /^(requirements([-_/](dev|tests?|base))?|(dev|test)[-_]requirements)\.txt$/.test(path),
  );
  const isPackage = has('pyproject.toml') || has('setup.py');
  if (!isPackage && requirements.length === 0 && !testCommand?.includes('python')) return undefined;
  const pyproject = await read('pyproject.toml');
  const version: Step['with'] = has('.python-version')
    ? { 'python-version-file': `${prefix}.python-version` }
    : { 'python-version': '3.x' };
  const steps: Step[] = [{ uses: 'actions/setup-python@v6', with: version }];
  const usesRuff = pyproject.includes('[tool.ruff') || has('ruff.toml') || has('.ruff.toml');
  const inVenv = {
    test: testCommand?.replace(/(\w+ run python|\S*python3?)(?= )/, `${VENV}python`),
    check: usesRuff ? `${VENV}ruff check .` : undefined,
  };
  const tools = [...(testCommand?.includes('pytest') ? ['pytest'] : []), ...(usesRuff ? ['ruff'] : [])];
  if (has('uv.lock')) {
    const setup = `uv sync --frozen --all-extras${tools.length > 0 ? ` && uv pip install ${tools.join(' ')}` : ''}`;
    return { steps: [...steps, { uses: 'astral-sh/setup-uv@v7' }], setup, ...inVenv };
  }
  if (has('poetry.lock')) {
    return {
      steps: [...steps, { run: 'pipx install poetry' }],
      setup: 'POETRY_VIRTUALENVS_IN_PROJECT=true poetry install',
      ...inVenv,
    };
  }
  const installs = [...requirements.map((path) => `-r ${path}`), ...ownPackage(project, pyproject), ...tools];
  if (installs.length === 0) return { steps, test: testCommand?.replace(/\S*python3?(?= )/, 'python3') };
  return { steps, setup: `python3 -m venv .venv && ${VENV}pip install ${installs.join(' ')}`, ...inVenv };
}

/** Editable, so that the tests see each change. */
function ownPackage({ has }: Project, pyproject: string): string[] {
  if (!has('setup.py') && !/^\[(build-system|project)\]/m.test(pyproject)) return [];
  const testSet = (table: string): string | undefined =>
    pyproject
      .split(`[${table}]`)[1]
      ?.split(/^\[/m)[0]
      ?.match(/^(tests?|testing|dev) *=/m)?.[1];
  const [extra, group] = [testSet('project.optional-dependencies'), testSet('dependency-groups')];
  return [extra ? `-e '.[${extra}]'` : '-e .', ...(group ? [`--group ${group}`] : [])];
}

async function node({ project, prefix }: Findings): Promise<Toolchain | undefined> {
  if (!project.has('package.json')) return undefined;
  const versionFile = ['.nvmrc', '.node-version'].find(project.has);
  const steps: Step[] = [
    {
      uses: 'actions/setup-node@v6',
      with: versionFile ? { 'node-version-file': prefix + versionFile } : { 'node-version': '24' },
    },
  ];
  const name = await packageManagerOf(project);
  const [lockfile, frozen] = {
    pnpm: ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
    yarn: ['yarn.lock', `yarn install ${hasAbove(project, '.yarnrc.yml') ? '--immutable' : '--frozen-lockfile'}`],
    npm: ['package-lock.json', 'npm ci'],
  }[name] as [string, string];
  const setup = hasAbove(project, lockfile) ? frozen : `${name} install`;
  if (name !== 'npm') steps.push({ run: 'npm install --global --force corepack && corepack enable' });
  const { scripts = {} } = jsonObject<{ scripts: Record<string, string> }>(await project.read('package.json'));
  // A script that rewrites files would check something other than the change, and the tests may run one already.
  const checks = ['lint', 'typecheck', 'type-check'].filter(
    (script) => scripts[script] && !/--(fix|write)\b/.test(scripts[script]) && !scripts.test?.includes(script),
  );
  return { steps, setup, check: checks.map((script) => `${name} run ${script}`).join(' && ') || undefined };
}

async function go({ project, prefix }: Findings): Promise<Toolchain | undefined> {
  if (!project.has('go.mod')) return undefined;
  const steps = [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': `${prefix}go.mod`, cache: 'false' } }];
  return { steps, setup: 'go mod download', check: 'go vet ./...' };
}

async function rust({ project }: Findings): Promise<Toolchain | undefined> {
  if (!project.has('Cargo.toml')) return undefined;
  const isPinned = project.has('rust-toolchain.toml') || project.has('rust-toolchain');
  return { steps: isPinned ? [{ run: 'rustup toolchain install' }] : [], setup: 'cargo fetch' };
}

async function java({ project, testCommand }: Findings): Promise<Toolchain | undefined> {
  if (!['pom.xml', 'build.gradle', 'build.gradle.kts'].some(project.has)) return undefined;
  const steps = [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } }];
  // Maven and Gradle fetch some plugins only once tests really run. Whether they pass is for the baseline to say.
  return { steps, setup: testCommand && `{ ${testCommand.replace(/ (-o|--offline)\b/, '')} || true; }` };
}

/** One for each language that the project builds. */
export async function findToolchains(findings: Findings): Promise<Toolchain[]> {
  const found = await Promise.all([python, node, go, rust, java].map((detect) => detect(findings)));
  return found.filter((toolchain) => toolchain !== undefined);
}
