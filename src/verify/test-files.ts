const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata|test[-_](data|fixtures|suite|support|utils)|(unit|integration)[-_]?tests?|__fixtures__|__mocks__|__snapshots__|src\/\w+Test|src\/testFixtures)\//;

const TEST_NAMES = [
  /^(tests?|conftest|tests?_.*|.*_tests?)\.py$/,
  /^(tests?|test-.*|.*[._-](test|spec)(-d)?)\.[cm]?[jt]sx?$/,
  /_test\.go$/,
  /^(tests|.*_tests?)\.rs$/,
  /[a-z0-9](Tests?|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
  /^(tests?|tests?[_-].*|.*[_-](test|tests|spec|unittest))\.(rb|sh|c|cc|cpp|exs|dart|lua)$/,
  /\.(snap|ambr|golden|bats)$/,
];

/** Whether a path holds tests or what only tests use: fixtures, snapshots and test data. */
export function isTestFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(name));
}
