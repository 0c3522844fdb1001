// Preloaded into every Node process of a test command, however many scripts and package managers lie between.
// In one that turns out to be a test runner, it asks for a report: <pid>.json, beside this file.
// biome-ignore-all lint/style/noProcessEnv: this runs among the project's processes, not in GemPilot's.
const { ChildProcess } = require('node:child_process');
const { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');

const REPORT = join(__dirname, `${process.pid}.json`);
const RUNNING = join(__dirname, `${process.pid}.running`);
const JEST = /\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test\.js)$/;
const VITEST = /\/(\.bin\/vitest|vitest\/vitest\.mjs)$/;
const MOCHA = /\/(\.bin\/_?mocha|mocha\/(bin\/_?mocha(\.js)?|lib\/cli\/cli\.js))$/;
const RUNS_NO_TESTS = /^(--(version|help|clearCache|listTests|showConfig)|list|bench|init)$/;

/** @type {{ only?: { files: string[], filePatterns: string[], namePattern?: string }, stallSeconds?: number }} */
const { only, stallSeconds } = JSON.parse(readFileSync(join(__dirname, 'order'), 'utf8'));

/** @param {(args: string[], variables?: string[]) => string[]} change */
function changeChildren(change) {
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    return spawn.call(this, { ...options, args: change(options.args, options.envPairs) });
  };
}

/** Notes that a report is due, and leaves alone whatever the tests themselves start. */
function claimRun() {
  writeFileSync(join(__dirname, `${process.pid}.started`), '');
  const ours = process.env.NODE_OPTIONS ?? '';
  process.env.NODE_OPTIONS = ours.replaceAll(readFileSync(join(__dirname, 'options'), 'utf8').trim(), '').trim();
}

/** @param {string[]} options @param {string[] | undefined} files */
function addOptions(options, files) {
  const replaced = /^(--bail|-b|--outputFile(\.json)?)$/;
  const kept = process.argv.filter((word, at, words) => {
    const isValue =
      replaced.test(words[at - 1]) && /^\d+$|\.\w+$/.test(word) && (words[at - 1].includes('File') || word >= 0);
    return !isValue && !replaced.test(word.split('=')[0]);
  });
  const has = (pattern) => kept.some((word) => pattern.test(word));
  const narrowing = files && [
    ...(has(/^--pass-?with/i) ? [] : ['--passWithNoTests=true']),
    ...(only.namePattern && !has(/^(-t|--test-?name)/i) ? [`--testNamePattern=${only.namePattern}`] : []),
    ...files,
  ];
  process.argv = [...kept, ...options, '--bail=0', ...(narrowing ?? [])];
  claimRun();
}

/** The report tells of failing tests, so the script goes on to its next step and the next package. */
function absorbFailures() {
  const { emit } = process;
  process.emit = function (event, ...rest) {
    const result = emit.call(this, event, ...rest);
    const report = event === 'exit' && existsSync(REPORT) ? readFileSync(REPORT, 'utf8') : '';
    if (/"status": ?"failed"/.test(report)) process.exitCode = 0;
    return result;
  };
}

/** node:test starts a process for each file, which is the last argument. */
function prepareTestFile([node, ...args], variables) {
  if (!variables?.some((pair) => pair.startsWith('NODE_TEST_CONTEXT='))) return [node, ...args];
  if (only && !only.files.includes(resolve(args.at(-1)))) return [node, '--eval', '0'];
  const narrowing = only?.namePattern ? [`--test-name-pattern=${only.namePattern}`] : [];
  return [node, `--require=${__filename}`, ...narrowing, ...args];
}

/** A test in an endless loop sends no event, so its own process notes each one as it starts. */
function noteNodeTests() {
  // A process that the tests fork is none of the runner's.
  process.execArgv = process.execArgv.filter((word) => word !== `--require=${__filename}`);
  const tests = new Map();
  const init = (id, type, _trigger, test) => type === 'Test' && tests.set(id, test);
  const titles = (test) => (test.parent ? [...titles(test.parent), test.name] : []);
  const before = (id) => {
    const path = tests.has(id) ? titles(tests.get(id)) : [];
    if (path.length > 0) writeFileSync(RUNNING, [process.argv[1], ...path].join(' > '));
  };
  require('node:async_hooks').createHook({ init, before }).enable();
  process.on('exit', () => rmSync(RUNNING, { force: true }));
}

/** node:test gives a test no time limit of its own. */
function endWhenStalled() {
  const isStalled = (name) =>
    name.endsWith('.running') &&
    statSync(join(__dirname, name), { throwIfNoEntry: false })?.mtimeMs < Date.now() - 1000 * stallSeconds;
  const look = () => {
    if (!readdirSync(__dirname).some(isStalled)) return;
    writeFileSync(join(__dirname, 'stalled'), '');
    process.reallyExit(1);
  };
  setInterval(look, Math.min(1000, 1000 * stallSeconds)).unref();
}

/** Mocha takes one reporter only, so this listens beside it. It may hand the run on to another process. */
function watchMocha(script) {
  const prototype = prototypeOfMocha(script);
  const { loadFilesAsync, run } = prototype;
  prototype.loadFilesAsync = function (...args) {
    Object.assign(prototype, { loadFilesAsync });
    claimRun();
    return loadFilesAsync.apply(this, args);
  };
  prototype.run = function (...args) {
    Object.assign(prototype, { run });
    claimRun();
    // Each suite has taken over --bail by now.
    const goOn = (suite) => suite.bail(false).suites.forEach(goOn);
    goOn(this.suite);
    this.options.bail = false;
    return recordMocha(run.apply(this, args));
  };
}

/** A Mocha that is built otherwise still runs, and counts by its exit status. */
function prototypeOfMocha(script) {
  try {
    return require('node:module').createRequire(realpathSync(script))('mocha').prototype ?? {};
  } catch {
    return {};
  }
}

function recordMocha(runner) {
  const testResults = [];
  for (const [event, status] of Object.entries({ pass: 'passed', fail: 'failed', pending: 'pending' })) {
    runner.on(event, (test, error) => {
      const failureMessages = error ? [String(error.stack ?? error)] : [];
      const result = { ancestorTitles: test.titlePath().slice(0, -1), title: test.title, status, failureMessages };
      testResults.push({ name: test.file ?? process.cwd(), status, assertionResults: [result] });
    });
  }
  runner.on('test', (test) => writeFileSync(RUNNING, [test.file, ...test.titlePath()].join(' > ')));
  return runner.on('end', () => {
    rmSync(RUNNING, { force: true });
    writeFileSync(REPORT, JSON.stringify({ testResults }));
  });
}

function start() {
  const script = process.argv.some((word) => RUNS_NO_TESTS.test(word)) ? '' : (process.argv[1] ?? '');
  if (JEST.test(script)) addOptions(['--json', `--outputFile=${REPORT}`], only?.filePatterns);
  else if (VITEST.test(script)) {
    addOptions(['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`], only?.files);
  } else if (process.execArgv.includes('--test') && process.env.NODE_OPTIONS?.includes('node-reporter.cjs')) {
    claimRun();
    changeChildren(prepareTestFile);
    if (stallSeconds) endWhenStalled();
  } else if (MOCHA.test(script)) watchMocha(script);
  else {
    // A script that sets NODE_OPTIONS would drop this hook.
    const keep = (word) => word.replace(/\bNODE_OPTIONS=/g, 'NODE_OPTIONS="$NODE_OPTIONS "');
    changeChildren((args) => (args.includes('-c') ? args.map(keep) : args));
  }
  absorbFailures();
}

if (require('node:worker_threads').isMainThread) (process.env.NODE_TEST_CONTEXT ? noteNodeTests : start)();
