import { jsonObject } from '../../json.ts';
import { anyOf, OUTPUT_FILE, type Reading, type Runner, type TestCase, titlesOf } from './runner.ts';

/** A line of `go test -json`. */
interface Event {
  Action: string;
  Package: string;
  Test: string;
  Output: string;
  ImportPath: string;
  FailedBuild: string;
}

/** A test, a package or a build, as far as its events have told. */
interface Progress {
  pkg: string;
  test: string | undefined;
  ending?: TestCase['state'];
  failedBuild?: string | undefined;
  output: string;
}

const ENDINGS: Record<string, TestCase['state']> = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- PASS)/;

function follow(output: string): { progress: Map<string, Progress>; log: string; plain: string } {
  const progress = new Map<string, Progress>();
  let [log, plain] = ['', ''];
  for (const line of output.split('\n').filter(Boolean)) {
    const event = jsonObject<Event>(line);
    const text = event.Action ? (event.Output ?? '') : `${line}\n`;
    if (FRAMING.test(text)) continue;
    log += text;
    if (event.Action) record(progress, event);
    else plain += text;
  }
  return { progress, log, plain };
}

function record(progress: Map<string, Progress>, event: Partial<Event>): void {
  const { Action = '', Package = '', ImportPath, Test: test, Output = '', FailedBuild } = event;
  const key = ImportPath ? `build ${ImportPath}` : [Package, test].filter(Boolean).join('.');
  const entry = progress.get(key) ?? { pkg: Package, test, output: '' };
  if (!Output.startsWith(`--- FAIL: ${test} `)) entry.output += Output;
  entry.failedBuild ??= FailedBuild;
  // With -count, one failure outweighs the passes.
  if (ENDINGS[Action] && entry.ending !== 'failed') entry.ending = ENDINGS[Action];
  progress.set(key, entry);
}

function readEvents(output: string, exitCode: number): Reading {
  const { progress, log, plain } = follow(output);
  const tests = [...progress].filter(
    ([name, { test }]) => test && (!test.startsWith('Benchmark') || progress.get(name)?.ending),
  );
  const cases = tests.map(([name, { test = '', ending = 'failed', output: detail }]): TestCase => {
    return { name, title: test.replace(/\/.*/s, ''), state: ending, detail };
  });
  const explained = new Set(tests.filter(([, { ending = 'failed' }]) => ending === 'failed').map(([, { pkg }]) => pkg));
  const packages = [...progress.values()].filter(({ pkg, test }) => pkg && !test);
  for (const { pkg, failedBuild, output: own } of packages.filter(
    (each) => each.ending === 'failed' && !explained.has(each.pkg),
  )) {
    const state = /\[(build|setup) failed\]/.test(own) ? 'did-not-load' : 'failed';
    const detail = progress.get(`build ${failedBuild}`)?.output ?? plain + own;
    cases.push({ name: pkg, title: pkg.replace(/.*\//, ''), state, isGroup: true, detail });
  }
  const isCutOff = tests.some(([, { pkg, ending }]) => !ending && progress.get(pkg)?.ending !== 'failed');
  const neverBuilt = packages.length === 0 && exitCode !== 0 && !plain.includes('no packages to test');
  return { cases, log, trouble: isCutOff ? 'ended-early' : neverBuilt ? 'did-not-load' : undefined };
}

export const go: Runner = {
  sources: /\.go$/,
  compiles: true,

  detect({ has, upwards, files }) {
    if (upwards.some((up) => has(`${up}go.mod`)))
      return files.some((path) => path.endsWith('.go')) ? 'go test ./...' : undefined;
    return has('go.work') ? "go test $(go list -m -f '{{.Dir}}/...')" : undefined;
  },

  matches: ([program, action]) => program === 'go' && action === 'test',

  prepare({ only }) {
    const selection = only && !only.some(({ isGroup }) => isGroup) ? ['-run', `^(${anyOf(titlesOf(only))})$`] : [];
    return { insert: [1, ['-json', ...selection]], without: /^--?failfast$/, keepsOutput: true };
  },

  read: async ({ folder, exitCode }) => readEvents((await folder.read(OUTPUT_FILE)) ?? '', exitCode),
};
