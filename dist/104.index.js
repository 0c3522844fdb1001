export const id = 104;
export const ids = [104];
export const modules = {

/***/ 5104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/errors.js
var errors = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/src/printable.js
var printable = __webpack_require__(7094);
// EXTERNAL MODULE: ./build/src/verify/finding/plan.js
var plan = __webpack_require__(7058);
// EXTERNAL MODULE: ./build/src/verify/finding/project.js
var finding_project = __webpack_require__(2008);
// EXTERNAL MODULE: ./build/src/workspace/paths.js
var paths = __webpack_require__(663);
// EXTERNAL MODULE: ./build/src/workspace/workspace.js + 2 modules
var workspace_workspace = __webpack_require__(8287);
// EXTERNAL MODULE: ./build/src/cli/arguments.js
var cli_arguments = __webpack_require__(752);
// EXTERNAL MODULE: ./build/src/cli/folders.js
var folders = __webpack_require__(2801);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(9342);
// EXTERNAL MODULE: ./build/src/workspace/git/git.js
var git_git = __webpack_require__(700);
// EXTERNAL MODULE: ./build/src/cli/installation.js
var installation = __webpack_require__(8498);
;// CONCATENATED MODULE: ./build/src/cli/init/action-address.js





const ADDRESS = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
const GITHUB_REMOTE = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/i;
/** GemPilot is published nowhere, so a guessed address could be a stranger's. It is given, or read from the clone. */
async function actionAddress(given) {
    const address = given
        ?.trim()
        .replace(/^https:\/\/github\.com\//i, '')
        .replace('.git@', '@') ?? (await addressOfClone());
    if (address && ADDRESS.test(address))
        return address;
    const problem = given === undefined ? 'This copy of GemPilot is not a clone from GitHub' : `--action is "${given}"`;
    throw new errors/* UserError */.yo(`${problem}: name the repository that holds the action, with --action OWNER/REPO@REF.`);
}
/** Pinned to the last commit that the remote is known to have. */
async function addressOfClone() {
    const folder = (0,installation/* installFolder */.S)();
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return undefined;
    const git = new git_git/* Git */.T(folder);
    const [remote, commit] = await Promise.all([
        git.text(['config', 'remote.origin.url'], { allowExit: [1, 128] }),
        git.text(['merge-base', 'HEAD', 'origin/HEAD'], { allowExit: [1, 128] }),
    ]);
    const repository = remote.match(GITHUB_REMOTE)?.[1];
    return repository && commit ? `${repository}@${commit}` : undefined;
}

// EXTERNAL MODULE: ./build/src/json.js
var json = __webpack_require__(4715);
// EXTERNAL MODULE: ./build/src/verify/finding/package-manager.js
var package_manager = __webpack_require__(723);
;// CONCATENATED MODULE: ./build/src/cli/init/toolchains.js


const VENV = '.venv/bin/';
async function python({ project, prefix, testCommand }) {
    const { has, files, read } = project;
    const requirements = files.filter((path) => /^(requirements([-_/](dev|tests?|base))?|(dev|test)[-_]requirements)\.txt$/.test(path));
    const isPackage = has('pyproject.toml') || has('setup.py');
    if (!isPackage && requirements.length === 0 && !testCommand?.includes('python'))
        return undefined;
    const pyproject = await read('pyproject.toml');
    const version = has('.python-version')
        ? { 'python-version-file': `${prefix}.python-version` }
        : { 'python-version': '3.x' };
    const steps = [{ uses: 'actions/setup-python@v6', with: version }];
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
    if (installs.length === 0)
        return { steps, test: testCommand?.replace(/\S*python3?(?= )/, 'python3') };
    return { steps, setup: `python3 -m venv .venv && ${VENV}pip install ${installs.join(' ')}`, ...inVenv };
}
/** Editable, so that the tests see each change. */
function ownPackage({ has }, pyproject) {
    if (!has('setup.py') && !/^\[(build-system|project)\]/m.test(pyproject))
        return [];
    const testSet = (table) => pyproject
        .split(`[${table}]`)[1]
        ?.split(/^\[/m)[0]
        ?.match(/^(tests?|testing|dev) *=/m)?.[1];
    const [extra, group] = [testSet('project.optional-dependencies'), testSet('dependency-groups')];
    return [extra ? `-e '.[${extra}]'` : '-e .', ...(group ? [`--group ${group}`] : [])];
}
async function node({ project, prefix }) {
    if (!project.has('package.json'))
        return undefined;
    const versionFile = ['.nvmrc', '.node-version'].find(project.has);
    const steps = [
        {
            uses: 'actions/setup-node@v6',
            with: versionFile ? { 'node-version-file': prefix + versionFile } : { 'node-version': '24' },
        },
    ];
    const name = await (0,package_manager/* packageManagerOf */.n)(project);
    const [lockfile, frozen] = {
        pnpm: ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
        yarn: ['yarn.lock', `yarn install ${(0,package_manager/* hasAbove */.M)(project, '.yarnrc.yml') ? '--immutable' : '--frozen-lockfile'}`],
        npm: ['package-lock.json', 'npm ci'],
    }[name];
    const setup = (0,package_manager/* hasAbove */.M)(project, lockfile) ? frozen : `${name} install`;
    if (name !== 'npm')
        steps.push({ run: 'npm install --global --force corepack && corepack enable' });
    const { scripts = {} } = (0,json/* jsonObject */.o)(await project.read('package.json'));
    // A script that rewrites files would check something other than the change, and the tests may run one already.
    const checks = ['lint', 'typecheck', 'type-check'].filter((script) => scripts[script] && !/--(fix|write)\b/.test(scripts[script]) && !scripts.test?.includes(script));
    return { steps, setup, check: checks.map((script) => `${name} run ${script}`).join(' && ') || undefined };
}
async function go({ project, prefix }) {
    if (!project.has('go.mod'))
        return undefined;
    const steps = [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': `${prefix}go.mod`, cache: 'false' } }];
    return { steps, setup: 'go mod download', check: 'go vet ./...' };
}
async function rust({ project }) {
    if (!project.has('Cargo.toml'))
        return undefined;
    const isPinned = project.has('rust-toolchain.toml') || project.has('rust-toolchain');
    return { steps: isPinned ? [{ run: 'rustup toolchain install' }] : [], setup: 'cargo fetch' };
}
async function java({ project, testCommand }) {
    if (!['pom.xml', 'build.gradle', 'build.gradle.kts'].some(project.has))
        return undefined;
    const steps = [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } }];
    // Maven and Gradle fetch some plugins only once tests really run. Whether they pass is for the baseline to say.
    return { steps, setup: testCommand && `{ ${testCommand.replace(/ (-o|--offline)\b/, '')} || true; }` };
}
/** One for each language that the project builds. */
async function findToolchains(findings) {
    const found = await Promise.all([python, node, go, rust, java].map((detect) => detect(findings)));
    return found.filter((toolchain) => toolchain !== undefined);
}

;// CONCATENATED MODULE: ./build/src/cli/init/workflow.js

const expression = (text) => `\${{ ${text} }}`;
function workflowText({ action, steps, inputs }) {
    return `name: GemPilot

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  issues:
    types: [labeled]

jobs:
  gempilot:
    # Other comments start no runner. GemPilot itself checks for write access.
    if: contains(github.event.comment.body || github.event.review.body, '/gempilot') || github.event.label.name == 'gempilot'
    runs-on: ubuntu-latest
    timeout-minutes: ${Math.ceil(Number(inputs['max-minutes'] ?? 50)) + 10}
    # Commands run side by side, and a change that lands second gets a pull request of its own. To queue them instead,
    # take these three lines together: without "queue", which actionlint 1.7.12 rejects, GitHub drops waiting commands.
    # concurrency:
    #   group: gempilot-${expression('github.event.issue.number || github.event.pull_request.number')}
    #   queue: max
    permissions:
      contents: write
      issues: write
      pull-requests: write
      actions: read
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${steps.map(stepText).join('')}      - id: gempilot
        uses: ${action}
        with:
          gemini-api-key: ${expression('secrets.GEMINI_API_KEY')}
${inputLines(inputs)}      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${expression('steps.gempilot.outputs.patch-path')}
`;
}
function stepText(step) {
    const head = step.uses ? `uses: ${step.uses}` : `run: ${step.run}`;
    return `      - ${head}\n${step.with ? `        with:\n${inputLines(step.with)}` : ''}`;
}
function inputLines(inputs) {
    return Object.entries(inputs)
        .map(([name, value]) => (value ? `          ${name}: ${scalar(value)}\n` : ''))
        .join('');
}
/** JSON is YAML, so it quotes whatever could be read as something else. */
function scalar(value) {
    if (value.includes('${{'))
        throw new errors/* UserError */.yo(`GitHub would evaluate the expression in ${value}: leave it out.`);
    const isPlain = /^[a-z.][\w ./&=,'[\]-]*$/i.test(value) && !/^(on|off|yes|no|null|true|\.\d+)$| $/i.test(value);
    return isPlain ? value : JSON.stringify(value);
}

;// CONCATENATED MODULE: ./build/src/cli/init/init.js














const WORKFLOW = '.github/workflows/gempilot.yml';
const REMAINING_STEPS = `What is left:
  1. Add your Gemini key as the Actions secret GEMINI_API_KEY:  gh secret set GEMINI_API_KEY
  2. In the repository's Settings > Actions > General, turn on
     "Allow GitHub Actions to create and approve pull requests".
  3. Commit the workflow to the default branch, then comment on an issue:  /gempilot fix`;
async function init(settings, flags) {
    const action = await actionAddress(flags.get('action'));
    const { root, plan } = await (0,folders/* withRunFolders */.D)(async (folders) => {
        const workspace = await workspace_workspace/* Workspace */.a.open(settings.workingDirectory, folders, () => { });
        return { root: workspace.root, plan: await planFor(workspace, settings, flags) };
    });
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')))
        throw new errors/* UserError */.yo('This folder is not in a git repository: run init in a clone of yours.');
    const file = (0,external_node_path_.join)(root, (0,paths/* confine */.D)(root, WORKFLOW));
    const text = workflowText({ action, ...plan });
    const isThere = (0,external_node_fs_.existsSync)(file);
    if (isThere && (0,external_node_fs_.readFileSync)(file, 'utf8') !== text) {
        throw new errors/* UserError */.yo(`${WORKFLOW} exists and was left as it is: move it away to have a new one written.`);
    }
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, text);
    const commands = Object.entries(plan.inputs).flatMap(([name, value]) => value ? `  ${name}: ${(0,printable/* printable */.g$)(value)}` : []);
    const missing = plan.inputs['test-command']
        ? []
        : ['  No tests were found. Add a test-command, or every pull request is an untested draft.'];
    terminal/* stdout */.U.line([terminal/* stdout */.U.paint('bold', isThere ? `${WORKFLOW} is up to date.` : `Wrote ${WORKFLOW}.`), ...commands, ...missing].join('\n'));
    terminal/* stdout */.U.line(`\n${REMAINING_STEPS}`);
}
async function planFor(workspace, settings, flags) {
    const { prefix } = workspace;
    const [project, testCommand] = await Promise.all([(0,finding_project/* projectOf */.v)(workspace), (0,plan/* findTestCommand */.J)(workspace, settings)]);
    const toolchains = await findToolchains({ project, prefix, testCommand });
    const chained = (key) => toolchains.flatMap((toolchain) => toolchain[key] ?? []).join(' && ');
    const given = [...flags].filter(([name]) => cli_arguments/* FLAGS */.W[name]?.setting && name !== 'working-directory');
    const inputs = {
        'working-directory': prefix.slice(0, -1),
        'setup-command': chained('setup'),
        'test-command': toolchains.find((toolchain) => toolchain.test)?.test ?? testCommand,
        'check-command': chained('check'),
        ...Object.fromEntries(given),
    };
    return { steps: toolchains.flatMap((toolchain) => toolchain.steps), inputs };
}


/***/ })

};
