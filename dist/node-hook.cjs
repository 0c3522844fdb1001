// Preloaded into every Node process of a test command, however many scripts and package managers lie between.
// In one that turns out to be a test runner, it asks for a report: <pid>.json, beside this file.
// biome-ignore-all lint/style/noProcessEnv: this runs among the project's processes, not in GemPilot's.
const { ChildProcess } = require('node:child_process');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');

const REPORT = join(__dirname, `${process.pid}.json`);
const JEST = /\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test\.js)$/;
const VITEST = /\/(\.bin\/vitest|vitest\/vitest\.mjs)$/;
const RUNS_NO_TESTS = /^(--(version|help|clearCache|listTests|showConfig)|list|bench|init)$/;

/** @type {{ files: string[], filePatterns: string[], namePattern?: string } | null} */
const only = JSON.parse(readFileSync(join(__dirname, 'only'), 'utf8'));

/** @param {(args: string[]) => string[]} change */
function changeChildren(change) {
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    return spawn.call(this, { ...options, args: change(options.args) });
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
function narrowNodeTest([node, ...args]) {
  if (!only.files.includes(resolve(args.at(-1)))) return [node, '--eval', '0'];
  return only.namePattern ? [node, `--test-name-pattern=${only.namePattern}`, ...args] : [node, ...args];
}

function start() {
  const script = process.argv.some((word) => RUNS_NO_TESTS.test(word)) ? '' : (process.argv[1] ?? '');
  if (JEST.test(script)) addOptions(['--json', `--outputFile=${REPORT}`], only?.filePatterns);
  else if (VITEST.test(script)) {
    addOptions(['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`], only?.files);
  } else if (process.execArgv.includes('--test') && process.env.NODE_OPTIONS?.includes('node-reporter.cjs')) {
    claimRun();
    if (only) changeChildren(narrowNodeTest);
  } else {
    // A script that sets NODE_OPTIONS would drop this hook.
    const keep = (word) => word.replace(/\bNODE_OPTIONS=/g, 'NODE_OPTIONS="$NODE_OPTIONS "');
    changeChildren((args) => (args.includes('-c') ? args.map(keep) : args));
  }
  absorbFailures();
}

if (!process.env.NODE_TEST_CONTEXT && require('node:worker_threads').isMainThread) start();
