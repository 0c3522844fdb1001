import { posix } from 'node:path';
import { shellWord } from '../../text.ts';
import { type JunitCase, readJunit } from './junit.ts';
import { PYTHON, pythonCommand, testModules, wantsPytest } from './python.ts';
import { type Call, type Runner, type TestCase, titlesOf } from './runner.ts';

const INTERRUPTED_OR_CRASHED = [2, 3];

function options({ folder, only, stallSeconds }: Call): string[] {
  const titles = titlesOf(only ?? []);
  const canSelect = titles.length > 0 && titles.every((title) => /^[\w.-]+$/.test(title));
  return [
    ...[`--junitxml=${folder.path}/report.xml`, '-o', 'junit_family=xunit1', '--tb=short'],
    // Every test gets its turn: none is left out for an earlier failure, in this run or a past one.
    ...['--maxfail=0', '--continue-on-collection-errors', '--override-ini', `cache_dir=${folder.path}/cache`],
    ...(stallSeconds ? ['-o', `faulthandler_timeout=${stallSeconds}`, '-o', 'faulthandler_exit_on_timeout=true'] : []),
    ...(canSelect ? ['-k', titles.join(' or ')] : []),
  ];
}

function caseOf({ classname, name, file = '', state, message, detail }: JunitCase): TestCase {
  if (/^collection (failure|skipped)$/.test(message)) {
    const path = file || name;
    const group = { name: path, title: posix.basename(path), file, isGroup: true, detail };
    return { ...group, state: state === 'failed' ? 'did-not-load' : 'skipped' };
  }
  const module = file.replace(/\.\w+$/, '').replaceAll('/', '.');
  // An inherited test names the file of its base class.
  const isOwnFile = classname === module || classname.startsWith(`${module}.`);
  const [, ownModule = '', classes = ''] = isOwnFile
    ? ['', module, classname.slice(module.length)]
    : (classname.match(/^(.*?)((?:\.[A-Z]\w*)*)$/) ?? []);
  const path = isOwnFile ? file : `${ownModule.replaceAll('.', '/')}.py`;
  const title = name.replace(/\[.*/s, '');
  return { name: `${path}${classes.replaceAll('.', '::')}::${name}`, title, file: path, state, detail };
}

export const pytest: Runner = {
  sources: /\.py$/,

  async detect(project) {
    const modules = testModules(project);
    if (modules.length === 0 && !(await wantsPytest(project))) return undefined;
    // pytest does not look for these names by itself.
    const unusual = modules.filter((path) => !/(^|\/)test_[^/]*$|_test\.py$/.test(path));
    const named = unusual.length === modules.length && modules.length <= 5 ? modules.map(shellWord) : [];
    return [pythonCommand(project), '-m pytest', ...named].join(' ');
  },

  matches([program = '', ...args]) {
    if (/^py\.?test(-3)?$/.test(program)) return true;
    const isPython = PYTHON.test(program) || program === 'coverage';
    return isPython && args.some((word, at) => word === 'pytest' && args[at - 1] === '-m');
  },

  prepare(call) {
    const separator = call.args.indexOf('--');
    return separator < 0 ? { append: options(call) } : { insert: [separator, options(call)] };
  },

  prepareIndirect: (call) => ({ env: { PYTEST_ADDOPTS: `${options(call).map(shellWord).join(' ')} ` } }),

  async read({ folder, exitCode, log, isDirect }) {
    const entries = await readJunit((await folder.read('report.xml')) ?? '');
    const hasStarted = /test session starts|most recent call first/.test(log);
    if (!entries && !isDirect && !hasStarted) return undefined;
    if (!entries) return { cases: [], trouble: exitCode === 0 || hasStarted ? 'ended-early' : 'did-not-load' };
    // A test that fails and then fails its teardown is listed twice.
    const cases = new Map<string, TestCase>();
    for (const test of entries.filter(({ name }) => name).map(caseOf)) {
      if (cases.get(test.name)?.state !== 'failed') cases.set(test.name, test);
    }
    const wasStopped = /^!+ .*(outcomes\.Exit|Interrupt|stopping after).* !+$/m.test(log);
    const isCutOff = wasStopped || (isDirect && INTERRUPTED_OR_CRASHED.includes(exitCode));
    return { cases: [...cases.values()], trouble: isCutOff ? 'ended-early' : undefined };
  },
};
