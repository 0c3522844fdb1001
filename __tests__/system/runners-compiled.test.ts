import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { type Check, type Kit, lines, playScenarios } from '../support/scenarios.ts';
import { verifierFor } from '../support/verifier.ts';

const capital = (name: string) => name[0].toUpperCase() + name.slice(1);

const goTest = ({ name, call, expected, isSkipped }: Check) => `func Test${capital(name)}(t *testing.T) {
${isSkipped ? '\tt.Skip()\n' : ''}\tif got := ${call}; got != ${expected} {
\t\tt.Errorf("got %d", got)
\t}
}`;

const go: Kit = {
  command: 'go test ./...',
  files: { 'go.mod': 'module example.com/maths\n\ngo 1.19\n' },
  exit: 'func() int { syscall.Exit(0); return 0 }()',
  source: (functions) => ({
    'maths.go': `package maths\nimport "syscall"\nvar _ = syscall.Exit\n${lines(functions, ([name, body]) => `func ${name}(n int) int { return ${body} }`)}\n`,
  }),
  tests: (checks) => ({
    'maths_test.go': `package maths\nimport "testing"\nvar _ *testing.T\n${lines(checks, goTest)}\n`,
  }),
};

const rustTest = ({ name, call, expected, isSkipped }: Check) =>
  `#[test]\n${isSkipped ? '#[ignore]\n' : ''}fn ${name}_works() {\n    assert_eq!(maths::${call}, ${expected});\n}`;

const CARGO_TOML = '[package]\nname = "maths"\nversion = "0.1.0"\nedition = "2021"\n';

const cargo: Kit = {
  command: 'cargo test',
  files: { 'Cargo.toml': CARGO_TOML },
  exit: 'std::process::exit(0)',
  source: (functions) => ({
    'src/lib.rs': lines(functions, ([name, body]) => `pub fn ${name}(n: i32) -> i32 { ${body} }`),
  }),
  tests: (checks) => ({ 'tests/numbers.rs': `${lines(checks, rustTest)}\n` }),
};

const javaTest = ({ name, call, expected, isSkipped }: Check) =>
  `  @Test ${isSkipped ? '@Disabled ' : ''}void ${name}Works() {\n    Assertions.assertEquals(${expected}, Maths.${call});\n  }`;

const java = {
  exit: 'quit()',
  source: (functions) => ({
    'src/main/java/demo/Maths.java': `package demo;
class Maths {
  static int quit() { System.exit(0); return 0; }
${lines(functions, ([name, body]) => `  static int ${name}(int n) { return ${body}; }`)}
}\n`,
  }),
  tests: (checks) => ({
    'src/test/java/demo/MathsTest.java': `package demo;\nimport org.junit.jupiter.api.*;\nclass MathsTest {\n${lines(checks, javaTest)}\n}\n`,
  }),
} satisfies Partial<Kit>;

/** Fetches the dependencies as a workflow step would, and leaves reports behind that must not be read. */
const building =
  (program: string, ...args: string[]) =>
  (directory: string) =>
    execFileSync(program, args, { cwd: directory, stdio: 'pipe' });

const artifact = (group: string, name: string, version: string) =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;

/** A JVM that lives for seconds starts much sooner without the optimising compiler. */
const QUICK_START = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';

const maven: Kit = {
  ...java,
  command: 'mvn -B test',
  files: {
    '.mvn/jvm.config': QUICK_START,
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion>${artifact('demo', 'maths', '1')}
<properties><maven.compiler.release>11</maven.compiler.release></properties>
<dependencies><dependency>${artifact('org.junit.jupiter', 'junit-jupiter', '5.11.4')}</dependency></dependencies>
<build><plugins>
<plugin>${artifact('org.apache.maven.plugins', 'maven-compiler-plugin', '3.13.0')}</plugin>
<plugin>${artifact('org.apache.maven.plugins', 'maven-surefire-plugin', '3.5.2')}</plugin>
</plugins></build></project>`,
  },
  prepare: building('mvn', '-B', '-q', 'test', '-Dmaven.test.failure.ignore'),
};

const gradle: Kit = {
  ...java,
  command: 'gradle test',
  files: {
    'gradle.properties': `org.gradle.jvmargs=${QUICK_START}\n`,
    'settings.gradle': 'rootProject.name = "maths"\n',
    'build.gradle': `plugins { id 'java' }
repositories { mavenCentral() }
dependencies {
  testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
}
test { useJUnitPlatform() }\n`,
  },
  prepare: building('gradle', '--no-daemon', '-q', 'test', '--tests', '*negate*'),
};

const KITS: Record<string, Kit> = { Go: go, Cargo: cargo, Maven: maven, Gradle: gradle };

test.each(Object.keys(KITS))('%s', (name) => playScenarios(KITS[name]), 900_000);

test('tests inside a Rust source file confirm a fix, and are caught when loosened', async () => {
  const library = (factor: number, example: number, ...checks: [number, number][]) => ({
    'src/lib.rs': `/// \`\`\`
/// assert_eq!(maths::twice(0), ${example});
/// \`\`\`
pub fn twice(n: i32) -> i32 {
    n * ${factor}${example ? ` + ${example}` : ''}
}

#[cfg(test)]
mod tests {
${lines(checks, ([n, twice]) => `    #[test]\n    fn of_${n}() {\n        assert_eq!(super::twice(${n}), ${twice});\n    }`)}
}
`,
  });
  const { judge } = await verifierFor({ 'Cargo.toml': CARGO_TOML, ...library(3, 0, [0, 0]) });
  expect(await judge(library(2, 0, [0, 0], [5, 10]))).toMatchObject({
    verdict: 'confirmed',
    rows: [{ name: 'maths::tests::of_5', without: 'failed', with: 'passed' }],
    cautions: [],
  });
  expect((await judge(library(3, 1, [0, 1]))).cautions).toMatchObject([
    { text: expect.stringContaining('so as to pass: maths::tests::of_0, src/lib.rs - twice') },
  ]);
});
