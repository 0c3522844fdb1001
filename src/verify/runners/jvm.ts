// Maven and Gradle. Both leave JUnit reports in their build folders, beside those of earlier runs.
import { shellWord } from '../../text.ts';
import { readJunit } from './junit.ts';
import { type Aftermath, type Call, type Reading, type Runner, STATUS_FILE, type TestCase } from './runner.ts';

const CRASH =
  /forked VM terminated|Could not complete execution for Gradle Test Executor|Test process encountered an unexpected/;

const gradleSetup = (filters: readonly string[]): string => `
allprojects {
  tasks.withType(Test).configureEach { task ->
    task.ignoreFailures = true
    task.outputs.upToDateWhen { false }
    task.outputs.doNotCacheIf('every test has to run') { true }
    // After System.exit(0), Gradle calls what was running skipped, and succeeds.
    task.addTestListener([beforeSuite: {}, beforeTest: {}, afterTest: { test, result -> }, afterSuite: { suite, result ->
      if (suite.name.startsWith('Gradle Test Executor') && result.resultType.name() == 'SKIPPED') println 'The forked VM terminated early.'
    }] as TestListener)
    task.doFirst { it.failFast = false };
    ${JSON.stringify(filters).replaceAll('$', '\\$')}.each {
      task.filter.includeTestsMatching(it)
      task.filter.failOnNoMatchingTests = false
    }
  }
}`;

/** Joins the reports that were written since the step began. */
function collectReports({ folder }: Call): string {
  const fresh = `-type f -name 'TEST-*.xml' -newer ${shellWord(`${folder.path}/${STATUS_FILE}`)}`;
  return `find . -name node_modules -prune -o ${fresh} -exec cat {} + >${shellWord(`${folder.path}/reports.xml`)} || :`;
}

/** Each wanted test as its class, and its method where the report names one. */
function selectors({ only = [] }: Call, separator: string): string[] {
  const selector = ({ name, title }: TestCase): string =>
    name.slice(0, name.indexOf('#')) + (/^\w+$/.test(title) ? separator + title : '');
  return [...new Set(only.map(selector))];
}

async function read({ folder, exitCode, log }: Aftermath): Promise<Reading> {
  const cases = ((await readJunit((await folder.read('reports.xml')) ?? '')) ?? []).map(
    ({ classname, name, state, detail }): TestCase => ({
      name: `${classname}#${name.replace(/\(\)$/, '')}`,
      title: name.replace(/(?<=\w)[([{].*/s, '') || classname.replace(/.*\./, ''),
      state,
      detail,
    }),
  );
  const neverBuilt =
    cases.length === 0 && exitCode !== 0 && !/did not discover any tests|No tests were executed/.test(log);
  return { cases, trouble: CRASH.test(log) ? 'ended-early' : neverBuilt ? 'did-not-load' : undefined };
}

const common = { sources: /\.(java|kt|scala|groovy)$/, compiles: true, absorbsFailures: true, read };

export const maven: Runner = {
  ...common,
  detect: ({ has }) => (has('pom.xml') ? `${has('mvnw') ? './mvnw' : 'mvn'} -B test` : undefined),
  matches: ([program = '', ...args]) =>
    /^mvn[wd]?$/.test(program) && args.some((goal) => /^(test|package|verify|install|surefire:test)$/.test(goal)),

  prepare(call) {
    const tests = selectors(call, '#');
    const selection = [`-Dtest=${tests.join()}`, '-DfailIfNoTests=false', '-Dsurefire.failIfNoSpecifiedTests=false'];
    // Otherwise a failing test keeps every later module from being tested.
    const append = ['-Dmaven.test.failure.ignore=true', ...(tests.length > 0 ? selection : [])];
    return { append, afterwards: collectReports(call) };
  },
};

export const gradle: Runner = {
  ...common,

  detect({ has }) {
    const isGradle = ['build', 'settings'].some((name) => has(`${name}.gradle`) || has(`${name}.gradle.kts`));
    return isGradle ? `${has('gradlew') ? './gradlew' : 'gradle'} test` : undefined;
  },

  matches: ([program = '', ...args]) =>
    /^gradlew?$/.test(program) && args.some((task) => /(^|:)(\w*[tT]est\w*|check|build)$/.test(task)),

  async prepare(call) {
    await call.folder.write('setup.gradle', gradleSetup(selectors(call, '.')));
    const options = ['--no-daemon', '--init-script', `${call.folder.path}/setup.gradle`];
    return { insert: [0, options], without: /^--(daemon|fail-fast)$/, afterwards: collectReports(call) };
  },
};
