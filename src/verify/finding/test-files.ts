const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata|test[-_](data|fixtures|suite|support|utils)|(unit|integration)[-_]?tests?|__fixtures__|__mocks__|__snapshots__|src\/\w+Test|src\/testFixtures)\//;

const TEST_NAMES = [
  /^(tests?|tests?_.*|.*_tests?)\.py$/,
  /^(tests?|.*[._-](test|spec)(-d)?)\.[cm]?[jt]sx?$/,
  /_test\.go$/,
  /^(tests|.*_tests?)\.rs$/,
  /[a-z0-9](Tests?|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
  /^(tests?|tests?[_-].*|.*[_-](test|tests|spec|unittest))\.(rb|sh|c|cc|cpp|exs|dart|lua)$/,
  /\.bats$/,
];

const TEST_SUPPORT = /(^|\/)conftest\.py$|\.(snap|ambr|golden)$/;
/** Node's convention, which among a project's sources more often names a module about tests. */
const NODE_PREFIX = /^(?!(.*\/)?(src|lib)\/)(.*\/)?test-[^/]*\.[cm]?[jt]s$/;

/** Whether a path holds tests or what only tests use: fixtures, snapshots and test data. */
export function isTestFile(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_SUPPORT.test(path) || isTestModule(path);
}

/** Whether a file's name says that it holds tests. */
export function isTestModule(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return TEST_NAMES.some((pattern) => pattern.test(name)) || NODE_PREFIX.test(path);
}
