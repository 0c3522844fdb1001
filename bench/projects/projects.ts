export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

export interface Project {
  /** On GitHub. */
  repository: string;
  commit: string;
  runner: string;
  /** The command that has to be detected. */
  command: string;
  setup?: string;
  /** A command that makes the runner print its own totals, where `command` does not. */
  ownCommand?: string;
  /** The totals in the runner's ordinary output. */
  countIn(output: string): Counts;
  /** The fault: the first of these operators on that line becomes the second. */
  fault: [path: string, line: number, from: string, to: string];
}

/** The sum of the numbers that a pattern captures. A match that captures none counts as one. */
const sum = (output: string, pattern: RegExp): number =>
  [...output.matchAll(pattern)].reduce((total, [, amount]) => total + Number(amount ?? 1), 0);

const counting =
  (passed: RegExp, failed: RegExp, skipped: RegExp) =>
  (output: string): Counts => ({
    passed: sum(output, passed),
    failed: sum(output, failed),
    skipped: sum(output, skipped),
  });

/** For runners that print a total, and what did not pass. */
const fromTotal =
  (total: RegExp, failed: RegExp, skipped: RegExp) =>
  (output: string): Counts => {
    const counts = counting(total, failed, skipped)(output);
    return { ...counts, passed: counts.passed - counts.failed - counts.skipped };
  };

const inSummary =
  (summary: RegExp) =>
  (output: string): Counts =>
    counting(
      /(\d+) passed/g,
      /(\d+) (?:failed|errors?)/g,
      /(\d+) (?:skipped|ignored|todo|xfailed)/g,
    )(output.match(summary)?.join() ?? '');

const cargo = {
  runner: 'Cargo',
  command: 'cargo test',
  setup: 'cargo fetch',
  ownCommand: 'cargo test --no-fail-fast',
  countIn: inSummary(/^test result.*/gm),
};
const pnpm = {
  command: 'pnpm test',
  // The pnpm on PATH serves every project, so none downloads the version that it names. The home is the sandbox's.
  setup: 'echo manage-package-manager-versions=false >> ~/.npmrc && pnpm install --frozen-lockfile',
  countIn: inSummary(/\bTests:? +\d.*/g),
};

export const PROJECTS: Project[] = [
  {
    repository: 'pallets/itsdangerous',
    commit: '672971d66a2ef9f85151e53283113f33d642dabd',
    runner: 'pytest',
    command: 'PYTHONPATH=src .venv/bin/python -m pytest',
    setup: 'python3 -m venv .venv && .venv/bin/pip install . pytest freezegun',
    countIn: inSummary(/^=+ \d.* in .*/gm),
    fault: ['src/itsdangerous/timed.py', 141, '>', '<'],
  },
  {
    repository: 'more-itertools/more-itertools',
    commit: '2fe1b2eeb9d75f994113fe3ac76d14b6bcd6fb10',
    runner: 'unittest',
    command: 'python3 -m unittest',
    countIn: fromTotal(/^Ran (\d+)/gm, /(?:failures|errors)=(\d+)/g, /skipped=(\d+)/g),
    fault: ['more_itertools/recipes.py', 826, '==', '!='],
  },
  {
    repository: 'vercel/ms',
    commit: '4b85938394832e62e6e25cca5c151bbc97fe26e2',
    runner: 'Jest',
    ...pnpm,
    fault: ['src/index.ts', 56, '===', '!=='],
  },
  {
    repository: 'unjs/ufo',
    commit: '11308c0bb5cb4a4bc3bfcbdc5c03177b097423e6',
    runner: 'Vitest',
    ...pnpm,
    fault: ['src/utils.ts', 298, '===', '!=='],
  },
  {
    repository: 'bombshell-dev/clack',
    commit: 'adb6af9f5fb39408934323a7415beb46b63ecd9a',
    runner: 'Vitest, pnpm workspace',
    ...pnpm,
    fault: ['packages/core/src/utils/cursor.ts', 12, ' < ', ' > '],
  },
  {
    repository: 'fastify/fastify-error',
    commit: '9470f997a06035d7e1dec2e2eceb7d2a3cca68e5',
    runner: 'node:test',
    command: 'npm test',
    setup: 'npm install',
    countIn: counting(/^[#ℹ] pass (\d+)/gm, /^[#ℹ] fail (\d+)/gm, /^[#ℹ] (?:skipped|todo) (\d+)/gm),
    fault: ['index.js', 36, '!==', '==='],
  },
  {
    repository: 'google/uuid',
    commit: '2d3c2a9cc518326daf99a383f07c4d3c44317e4d',
    runner: 'Go',
    command: 'go test ./...',
    ownCommand: 'go test -v ./...',
    countIn: counting(/^ *--- PASS/gm, /^ *--- FAIL/gm, /^ *--- SKIP/gm),
    fault: ['uuid.go', 256, '==', '!='],
  },
  {
    repository: 'dtolnay/semver',
    commit: '8591f2344b52b31d85b538de58b76a676fe9ff90',
    ...cargo,
    fault: ['src/eval.rs', 64, '>', '<'],
  },
  {
    repository: 'rapidfuzz/strsim-rs',
    commit: '43d44436d598e7d4de576e69b5c0c488026e2777',
    ...cargo,
    fault: ['src/lib.rs', 99, '==', '!='],
  },
  {
    repository: 'stleary/JSON-java',
    commit: '1795e8cf26229229e7ab6fe4aeab0f51ffecda5a',
    runner: 'Maven',
    command: 'mvn -B test',
    setup: 'mvn -B -q test -Dtest=CDLTest',
    countIn: (output) =>
      fromTotal(
        /run: (\d+)/g,
        /(?:Failures|Errors): (\d+)/g,
        /Skipped: (\d+)/g,
      )(output.match(/Tests run: .*/g)?.at(-1) ?? ''),
    fault: ['src/main/java/org/json/CDL.java', 58, '==', '!='],
  },
];
